"""Run each module of this folder that defines `run(bench)`, and print Markdown tables."""

import compileall
import importlib
import pkgutil
import tempfile
from pathlib import Path

import click

import benchmarks
import dtrgraph
from benchmarks.harness import Bench


@click.command()
@click.argument("topics", nargs=-1)
@click.option("--only", default="", help="Run just the cases whose name holds this text.")
@click.option("--no-memory", is_flag=True, help="Skip the extra run that measures memory.")
def main(topics: tuple[str, ...], only: str, no_memory: bool) -> None:
    """Time every feature, or those in the modules named as TOPICS."""
    compileall.compile_dir(Path(dtrgraph.__file__).parent, quiet=1)  # as pip does on install
    every = [found.name for found in pkgutil.iter_modules(benchmarks.__path__)]
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), only, not no_memory)
        for topic in topics or [name for name in every if not name.startswith("_")]:
            if run := getattr(importlib.import_module(f"benchmarks.{topic}"), "run", None):
                run(bench)
        click.echo(bench.tables())


if __name__ == "__main__":
    main()
