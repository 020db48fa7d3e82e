"""The first page's answer: the learned rule, and its value on patients whom it had not seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dtrgraph.checks.studies.data.missing_value import handling
from dtrgraph.model.wording import number, plural, quoted
from dtrgraph.reporting.blocks import (
    Block,
    Items,
    KeyFigure,
    KeyFigures,
    Paragraph,
    Section,
    Text,
    link,
    muted,
    strong,
)
from dtrgraph.reporting.models.policy import policy_sentences
from dtrgraph.reporting.parts import Part
from dtrgraph.reporting.studies import words
from dtrgraph.reporting.studies.analysis import Analysis
from dtrgraph.reporting.studies.tree import ShownTree

if TYPE_CHECKING:
    from dtrgraph.learning.stage_fit import StageFit

_FIRST_STAGES, _FIRST_SENTENCES, _FIRST_CUTS = 4, 10, 3


def answer_part(analysis: Analysis, shown: ShownTree) -> Part:
    rule = _by_history(analysis, shown) if analysis.study.tabular else _by_stage(analysis)
    answer = [
        Section("policy", "Recommended rule", rule),
        Section("value", "What it is worth", _value(analysis)),
    ]
    return Part(answer, _caveats(analysis))


def _by_stage(analysis: Analysis) -> list[Block]:
    stages = analysis.fit.stages[:_FIRST_STAGES]
    items: list[Text] = []
    for stage in stages:
        shown = stage.sentences[: _FIRST_SENTENCES // len(stages)]
        more = len(stage.sentences) - len(shown)
        rest: Text = [" See ", link(plural(more, "more case"), f"stage-{stage.index + 1}"), "."]
        closeness = muted(f" {words.close_calls(stage)}")
        items.append([strong(_who(stage)), " ", " ".join(shown), rest if more else "", closeness])
    if later := len(analysis.fit.stages) - len(stages):
        items.append(["See ", link(plural(later, "later stage"), "rule"), "."])
    return [Items(items)]


def _who(stage: StageFit) -> str:
    eligible = words.condition(stage.data.spec.eligible)
    return f"Stage {stage.index + 1}{f', if {eligible}' if eligible else ''}."


def _by_history(analysis: Analysis, shown: ShownTree) -> list[Block]:
    sentences = policy_sentences(shown.tree).sentences if shown.tree.decisions else []
    blocks: list[Block] = [Items(sentences[:_FIRST_SENTENCES])] if sentences else []
    said = [
        f"At {quoted(stage.action)}: {close[0].lower()}{close[1:]} "
        for stage in analysis.fit.stages[:_FIRST_STAGES]
        if (close := words.close_calls(stage, beside_rule=False))
    ]
    if shown.hidden or len(sentences) > _FIRST_SENTENCES:
        said.insert(0, "This is a part of the rule. ")
    return [*blocks, Paragraph([muted("".join(said)), link("See each history.", "rule")])]


def _value(analysis: Analysis) -> list[Block]:
    fit, held_out = analysis.fit, analysis.held_out
    measure = f"Values are the mean {words.outcome_name(fit.study)}; {words.direction(fit.study)}."
    observed = f"The care observed gave {words.with_interval(fit.observed_value)}."
    plug_in = f"The plug-in value, {number(fit.value, 4)}, tends to flatter the rule"
    if held_out is None:
        lead: Text = [strong("The rule has no held-out value. "), fit.held_out_obstacle]
        return [Paragraph(lead), Paragraph(f"{measure} {observed} {plug_in}, so do not quote it.")]
    figures = {
        "Held-out value": held_out,
        "Gain over the best fixed regime": held_out.gain_over_fixed,
        "Gain over the care observed": held_out.gain_over_observed,
    }
    keys = [
        KeyFigure(label, words.point(each), f"95% interval {words.interval(each)}")
        for label, each in figures.items()
        if each is not None
    ]
    fixed = f" The best fixed regime is {quoted(held_out.best_fixed or '', 120)}."
    said = (
        f"{measure} The held-out value comes from {plural(held_out.n, 'patient')}, each scored "
        f"with a rule learned from others. Both gains are measured on the same patients."
        f"{fixed * bool(held_out.best_fixed)} {plug_in}."
    )
    doubt = [Paragraph(strong(text)) for text in [words.gain_in_doubt(held_out)] if text]
    return [KeyFigures(keys), *doubt, Paragraph(said, small=True)]


def _caveats(analysis: Analysis) -> list[Text]:
    fit, caveats = analysis.fit, list[Text]()
    for stage in analysis.bootstrap.stages if analysis.bootstrap else ():
        caveats += map(words.cut_point, stage.cut_points)
    del caveats[_FIRST_CUTS:]
    if not all(stage.randomised for stage in fit.study.stages):
        caveats.append(
            "The file does not give every assignment probability. Unless treatment was randomised, "
            "something unrecorded may explain the differences."
        )
    if lost := sum(analysis.subject.count(stage.lost) for stage in fit.patients.stages):
        left = plural(lost, "patient was", "patients were")
        caveats.append(f"{left} lost to follow-up. Similar ones who stayed stand in for them.")
    if treated := handling(fit.patients):
        caveats.append(treated)
    return caveats
