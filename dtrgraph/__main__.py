from dtrgraph.cli.main import main

main()
