"""The command line: one module a command. They hold no logic of their own."""
