from __future__ import annotations

from typing import Any

import click

from dtrgraph.checks import code_hosts
from dtrgraph.checks.findings import Audit, Finding
from dtrgraph.cli import options, terminal
from dtrgraph.model.errors import InputError


@click.command("audit")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@options.input_options
@options.format_option("sarif", "github")
@options.strict_option
@click.option("--suggest", is_flag=True, help="Print the declarations that the model implies.")
def command(
    files: tuple[str, ...], style: str, strict: bool, suggest: bool, **reading: Any
) -> None:
    """Check models and studies, and print what is wrong with them."""
    if suggest:
        _suggest(files, style, reading)
        return
    audits: dict[str, Audit] = {}
    unreadable = False
    for file in files:
        try:
            audits[file] = options.open_subject(file, reading).audit
        except InputError as error:
            if len(files) == 1 and style in ("text", "json"):
                raise
            terminal.say(f"error: {error}", err=True)
            audits[file], unreadable = _refusal(error), True
    _print(audits, style)
    if unreadable:
        click.get_current_context().exit(2)
    options.finish(list(audits.values()), strict)


def _print(audits: dict[str, Audit], style: str) -> None:
    if style == "json":
        files = [{"file": file, **audit.to_dict()} for file, audit in audits.items()]
        findings = [finding for file in files for finding in file["findings"]]
        options.print_json(files[0] if len(files) == 1 else {"files": files, "findings": findings})
    elif style == "sarif":
        options.print_json(code_hosts.sarif(audits))
    elif style == "github":
        for line in code_hosts.github(audits):
            click.echo(line)
    else:
        for file, audit in audits.items():
            if audit.checks:  # a file that could not be read has had its message
                terminal.print_findings(audit)
                if len(audits) == 1:
                    terminal.print_unchecked(audit)
                terminal.say(f"{file}: {terminal.summary(audit)}", bold=True)


def _refusal(error: InputError) -> Audit:
    """A file that cannot be read must not look clean among those that can."""
    place = vars(error.place)
    finding = Finding(error.cause, error.remedy, "", "unreadable", "structure", "error", **place)
    return Audit([], [finding])


def _suggest(files: tuple[str, ...], style: str, reading: dict[str, Any]) -> None:
    from dtrgraph.checks.suggest import suggest

    if len(files) > 1 or style != "text":
        raise InputError("--suggest prints YAML for one model.", "Give one file, and no --format.")
    subject = options.open_subject(files[0], reading)
    if not hasattr(subject, "model"):
        raise InputError("--suggest is for models.", "A study's stages declare its timing already.")
    click.echo(suggest(subject).rstrip())
