from __future__ import annotations

from typing import Any

import click

from dtrgraph.cli import options


@click.command("solve")
@click.argument("file")
@options.input_options
@options.format_option()
@options.strict_option
def command(file: str, style: str, strict: bool, **reading: Any) -> None:
    """Print the best policy and its value, unless the audit finds an error."""
    subject = options.open_subject(file, reading)
    audit = subject.audit
    answer = {} if audit.errors else subject.solution.to_dict()
    options.print_json({**answer, "findings": audit.to_dict()["findings"]})
    options.finish([audit], strict)
