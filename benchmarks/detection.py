"""The long form of the fault-planting study. It prints the tables of docs/detection.md."""

import click

from tests.checks.planting.faults import FAULTS
from tests.checks.planting.study import detection, false_alarms


def rate(part: list[int], whole: list[int], decimals: int = 1) -> str:
    if not whole:
        return "–"
    return f"{100 * len(part) / len(whole):.{decimals}f}".rstrip("0").rstrip(".") + "%"


def row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


@click.command()
@click.option("--faulty", default=500, help="Models for each kind of fault.")
@click.option("--clean", default=5000, help="Models without a fault.")
def main(faulty: int, clean: int) -> None:
    """Plant each kind of fault in seeded models, and audit clean models too."""
    row("area", "fault", "provable", "found", "at its node", "found without declarations")
    row(*["---"] * 6)
    for fault in FAULTS:
        tally = detection(fault, faulty)
        row(
            fault.area,
            fault.name,
            "yes" if fault.provable else "no",
            rate(tally["found"], tally["tried"]),
            rate(tally["placed"], tally["has_node"]),
            rate(tally["bare"], [] if fault.in_declaration else tally["tried"]),
        )
    click.echo()
    row("clean models", "any error", "a timing, rewards or transitions warning")
    row(*["---"] * 3)
    for name, declared in (("with declarations", True), ("without", False)):
        tally = false_alarms(clean, declared=declared)
        row(name, *(rate(tally[key], tally["tried"], 2) for key in ("error", "warning")))


if __name__ == "__main__":
    main()
