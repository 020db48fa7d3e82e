"""Each rule's own text, as Markdown. `explain` and the manual's rule pages both show it."""

from __future__ import annotations

import textwrap
from difflib import ndiff

from dtrgraph.checks import waivers
from dtrgraph.checks.catalogue import rules_for
from dtrgraph.checks.example_trial import DESCRIPTION
from dtrgraph.checks.rule import AREAS, Rule
from dtrgraph.model.errors import InputError, nearest
from dtrgraph.model.wording import quoted

_GIVES = {"error": "an error", "warning": "a warning", "note": "a note"}


def all_rules() -> dict[str, list[Rule]]:
    """The built-in rules for models and for studies."""
    models = sorted([*rules_for("models"), waivers.check], key=lambda rule: AREAS.index(rule.area))
    return {"models": models, "studies": list(rules_for("studies"))}


def explain(name: str) -> str:
    """What a rule checks, why that matters, a faulty example and its repair."""
    rules = [rule for group in all_rules().values() for rule in group]
    if not (named := [rule for rule in rules if rule.name == name]):
        cause = f"There is no rule {quoted(name)}."
        raise InputError(cause, nearest(name, (rule.name for rule in rules)))
    table = [textwrap.fill(DESCRIPTION, 88) + "\n"] * any("trial.csv" in r.faulty for r in named)
    return "\n".join([*map(explanation, named), *table])


def explanation(rule: Rule, level: int = 1) -> str:
    parts = [
        f"{'#' * level} {rule.name}",
        f"{rule.title}. Area: {rule.area}. It gives {_GIVES[rule.severity]}.",
        *(textwrap.fill(paragraph, 88) for paragraph in rule.explanation.split("\n\n")),
    ]
    if rule.faulty:
        changes = ndiff(rule.faulty.splitlines(), rule.repaired.splitlines())
        repair = "\n".join(line for line in changes if line[0] in "+-")
        parts += ["A file with this fault:", f"```yaml\n{rule.faulty}```"]
        parts += ["Its repair:", f"```diff\n{repair}\n```"]
    return "\n\n".join(parts) + "\n"


def manual() -> str:
    """The manual's page of rules."""
    lead = f"`dtrgraph explain RULE` prints any one of these. In their examples, {DESCRIPTION}"
    parts = ["# Rules\n", textwrap.fill(lead, 88) + "\n"]
    for subject, rules in all_rules().items():
        parts += [f"## For {subject}\n", *(explanation(rule, level=3) for rule in rules)]
    return "\n".join(parts)


def index() -> str:
    """One line for each rule."""
    lines = []
    for subject, rules in all_rules().items():
        width = max(len(rule.name) for rule in rules)
        lines += [f"Rules for {subject}:", *(f"  {r.name:{width}}  {r.title}" for r in rules), ""]
    return "\n".join(lines)
