from __future__ import annotations

import click

from dtrgraph.api.starting import new
from dtrgraph.cli import terminal


@click.command("new")
@click.argument("file", default="model.yaml")
def command(file: str) -> None:
    """Write a commented starter file. FILE is model.yaml unless you name another."""
    path = new(file)
    terminal.say(f"Wrote {path}. Edit it, then run: dtrgraph report {path}")
