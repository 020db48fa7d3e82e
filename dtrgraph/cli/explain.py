from __future__ import annotations

import click

from dtrgraph.checks import explanations


@click.command("explain")
@click.argument("rule", required=False)
def command(rule: str | None) -> None:
    """Explain one of the audit's rules, or list them all."""
    click.echo((explanations.explain(rule) if rule else explanations.index()).rstrip())
