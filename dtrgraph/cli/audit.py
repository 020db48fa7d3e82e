from __future__ import annotations

from typing import Any

import click

from dtrgraph.cli import options


@click.command("audit")
@click.argument("file")
@options.input_options
@options.format_option()
@options.strict_option
def command(file: str, style: str, strict: bool, **reading: Any) -> None:
    """Check a model or a study, and print what is wrong with it."""
    audit = options.open_subject(file, reading).audit
    options.print_json(audit.to_dict())
    options.finish([audit], strict)
