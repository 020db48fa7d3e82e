"""The value of adapting: what each observation is worth to the decision that follows it."""

from __future__ import annotations

from dtrgraph.induction.adapting import Adaptation, adaptations
from dtrgraph.induction.solution import Solution
from dtrgraph.model.wording import digits_to_tell_apart, gap, listing, number
from dtrgraph.reporting.blocks import Paragraph, Section, Table, Text, muted, strong
from dtrgraph.reporting.models.nodes import Nodes

_MOST = 12


def adapting_sections(solution: Solution) -> list[Section]:
    """One section, or none if no decision follows an observation."""
    if not (found := adaptations(solution, most=_MOST + 1)):
        return []
    lead = Paragraph(
        "Does a test or a visit earn its place? Each row compares choosing after the result is "
        "seen, E[max Q], with giving everyone the best single action, max E[Q]. A gain of 0 means "
        "that the result does not change this decision. The cost of observing is not taken off."
    )
    header = ["Decision", "Observed", "Best single action", "Adapted", "Same for all", "Gain"]
    caption = f"Only the {_MOST} likeliest are shown." if len(found) > _MOST else ""
    nodes = Nodes(solution)
    table = Table(header, [_row(nodes, each) for each in found[:_MOST]], "wll", caption)
    return [Section("adapting", "The value of adapting", [lead, table])]


def _row(nodes: Nodes, adaptation: Adaptation) -> list[Text]:
    labels = [label for _, label in adaptation.after]
    after = f" {nodes.after(labels)}" if labels else ""
    aside = "" if adaptation.followed else " (not on the policy)"
    digits = digits_to_tell_apart([adaptation.adaptive, adaptation.fixed])
    return [
        [strong(adaptation.decision), muted(after + aside)],
        listing(adaptation.observed, most=3),
        adaptation.action,
        number(adaptation.adaptive, digits),
        number(adaptation.fixed, digits),
        strong(gap(adaptation.gain, adaptation.adaptive, digits)),
    ]
