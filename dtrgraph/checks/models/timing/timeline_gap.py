from dtrgraph.checks.models.timing._shared import cannot_run, unplaced_before_decisions
from dtrgraph.checks.rule import WHOLE, Result, rule
from dtrgraph.checks.subject import Subject, at_place
from dtrgraph.checks.typed_order import timeline_line
from dtrgraph.induction.shape import DECISION
from dtrgraph.model.wording import listing, quoted


@rule(
    "timeline-gap",
    area="timing",
    severity="error",
    title="The timeline places every decision and all that comes before one",
    unit="variable",
    needs=(*WHOLE, "unknown-name"),
    faulty="""
        timeline: [treatment]
        variables: {infection: {hidden: true}}
        tree:
          chance: infection
          branches:
            viral: {p: 0.6, decision: treatment, branches: {drug: {reward: 7}, wait: {reward: 9}}}
            bacterial: {p: 0.4, decision: treatment, branches: {drug: {reward: 8}, wait: {}}}
    """,
    repair=("[treatment]", "[treatment, infection]"),
)
def check(subject: Subject) -> Result:
    """Looks for a decision, or a chance variable that comes before one, which the timeline leaves
    out, and for a name that stands for two different times on one path.

    Its timing cannot be checked, which is a warning. It is an error where a hidden variable needs
    that timing, since the value depends on when the variable becomes known.
    """
    timeline, model = subject.timeline, subject.model
    if (result := cannot_run(subject)) and not (timeline.hidden and result.lines_to_add):
        return result
    unplaced = subject.shared(unplaced_before_decisions)
    needed = {
        name
        for name in (unplaced if timeline.hidden else ())
        if name in timeline.hidden
        or (model.shape.kind[timeline.ancestry.nodes(name)] == DECISION).any()
    }
    place = subject.declared.place("timeline" if timeline.moments else "variables")
    findings = []

    def report(names: list[str], fault: str, remedy: str) -> None:
        harm = "so nothing checks that each decision uses only what is known by then"
        if not (harmless := needed.isdisjoint(names)):
            hidden = listing([quoted(name) for name in sorted(timeline.hidden)])
            harm = f"so it is not clear which decisions are taken without knowing {hidden}"
        message = f"{fault} {listing([quoted(name) for name in names])}, {harm}."
        findings.append(at_place(place, message, remedy, severity="warning" if harmless else None))

    if omitted := [name for name in unplaced if name not in timeline.moments]:
        remedy = "List everything in the order in which it is decided or becomes known"
        if len(line := subject.shared(timeline_line)) < 300:
            remedy += f". Check and use: {line}"
        report(omitted, "The timeline does not list", remedy if ":" in remedy else f"{remedy}.")
    if timeline.repeated:
        remedy = "Give each occasion a name of its own, and list each in the timeline."
        report(timeline.repeated, "The timeline gives one time, but a path meets twice", remedy)
    return Result(len(model.variables), findings)
