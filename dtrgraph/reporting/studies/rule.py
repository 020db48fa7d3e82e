"""The learned rule in full: for each stage its words, equations, cut-points and contrast plots."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from dtrgraph.figures.studies.contrast import contrast_chart
from dtrgraph.figures.studies.labels import action_name
from dtrgraph.learning.sampling import Estimate
from dtrgraph.model.wording import number, percent, plural
from dtrgraph.reporting.blocks import Block, Items, Paragraph, Row, Section, Table, Text, strong
from dtrgraph.reporting.parts import left_out
from dtrgraph.reporting.studies import words
from dtrgraph.reporting.studies.analysis import Analysis, figure
from dtrgraph.reporting.studies.histories import histories_table

if TYPE_CHECKING:
    from dtrgraph.learning.stage_fit import StageFit
    from dtrgraph.uncertainty.bootstrap import StageBootstrap

_ROWS_A_PLOT = 100  # turns `max_rows` into a number of plots


def rule_section(analysis: Analysis) -> Section:
    bootstrap, stages = analysis.bootstrap, analysis.fit.stages
    blocks: list[Block] = [] if bootstrap else [Paragraph(analysis.bootstrap_obstacle, small=True)]
    for stage in stages:
        resampled = bootstrap.stages[stage.index] if bootstrap else None
        if analysis.study.tabular:
            own = [
                _counts(analysis, stage, resampled),
                *histories_table(analysis, stage, resampled),
            ]
        else:
            own = list(_regression(analysis, stage, resampled))
        title = f"Stage {stage.index + 1}: {stage.action}"
        blocks.append(Section(f"stage-{stage.index + 1}", title, own))
    return Section("rule", "The rule, stage by stage", blocks)


def _regression(
    analysis: Analysis, stage: StageFit, resampled: StageBootstrap | None
) -> Iterator[Block]:
    yield Items(stage.sentences)
    if cuts := resampled.cut_points if resampled else []:
        yield Paragraph(" ".join(map(words.cut_point, cuts)))
    yield _counts(analysis, stage, resampled)
    if stage.contrasts:
        yield _contrasts(analysis, stage, resampled)
    sign = analysis.study.declared.objective.sign
    charts = list(filter(None, (contrast_chart(c, stage, sign) for c in stage.curves())))
    most = max(1, analysis.settings.max_rows // _ROWS_A_PLOT // len(analysis.fit.stages))
    for count, chart in enumerate(charts[:most], start=1):
        yield figure(chart, f"contrast-{stage.index + 1}-{count}")
    if omitted := left_out(len(charts) - most, "plot"):
        yield Paragraph(omitted, small=True)


def _counts(analysis: Analysis, stage: StageFit, resampled: StageBootstrap | None) -> Table:
    count, weight = analysis.subject.count, analysis.fit.patients.weight
    has_test = not np.isnan(stage.margin_se).all()
    rows = []
    for code, action in enumerate(stage.actions):
        best = stage.best == code
        row = [
            action_name(stage.action, action),
            *(number(count(x)) for x in (stage.data.received == code, best)),
        ]
        row.append(number(count(best & stage.close_call)) if has_test else "–")
        if resampled:
            changed = (
                np.average(resampled.changed[best], weights=weight[best]) if best.any() else None
            )
            row.append("–" if changed is None else percent(round(changed, 3)))
        rows.append(row)
    header = ["Action", "Received it", "Best for", "Close calls", *["Changes"] * bool(resampled)]
    caption = "In a close call the best action cannot be told from the next: either is reasonable."
    if resampled:
        caption += " Changes: how often a bootstrap resample recommends another to these patients."
    return Table(header, rows, "w", caption)


def _contrasts(analysis: Analysis, stage: StageFit, resampled: StageBootstrap | None) -> Table:
    critical = analysis.fit.recursion.sample.critical
    resampled_rows = resampled.contrasts.itertuples() if resampled else None
    rows: list[Row | list[Text]] = []
    for each in stage.contrasts:
        rows.append(Row([[strong(words.contrast(stage, each)), f" = {each.equation}"]]))
        for term, estimate, se in zip(each.terms, each.estimates, each.se, strict=True):
            wald = Estimate(estimate, se, estimate - critical * se, estimate + critical * se)
            ends = next(resampled_rows) if resampled_rows else wald
            rows.append([term, words.point(ends), words.interval(ends)])
    caption = "Wald intervals, which are too narrow at an earlier stage when a later one is close."
    if resampled and analysis.bootstrap:
        unit = "cluster" if analysis.study.cluster else "patient"
        resamples = plural(analysis.bootstrap.resamples, "bootstrap resample")
        caption = f"Intervals are from {resamples} of {plural(resampled.m, unit)}."
    return Table(["Contrast and term", "Estimate", "95% interval"], rows, "w", caption)
