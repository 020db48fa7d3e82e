"""One stage's rule in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from dtrgraph.learning.rule.contrasts import Contrast
from dtrgraph.learning.rule.tailoring import Group
from dtrgraph.model.wording import listing, percent, plural

if TYPE_CHECKING:
    from dtrgraph.learning.stage_fit import StageFit

CLOSE_CALL = "either action is reasonable"
MOST_HISTORIES = 16


def sentences_of(stage: StageFit) -> list[str]:
    """The simplest true form: one action, cut-points, histories, an equation, or else counts."""
    used = [action for action, count in stage.recommended.items() if count]
    if len(used) == 1:
        who = "everyone" if stage.data.eligible.all() else "everyone who faces this decision"
        close = bool(stage.close_call[stage.data.rows].all())
        return [_when("", f"{stage.action} = {used[0]} for {who}", close)]
    if stage.cells is not None:
        return _by_history(stage)
    if stage.tailoring and stage.tailoring.groups:
        return [_by_cut_point(stage.action, group) for group in stage.tailoring.groups]
    if stage.contrasts:
        sign = stage.recursion.patients.study.declared.objective.sign
        return [_by_equation(stage, contrast, sign) for contrast in stage.contrasts]
    shares = [f"{action} for {percent(stage.recommended[action] / stage.n)}" for action in used]
    return [f"The model has no equation. It chooses {stage.action} = {listing(shares)}."]


def _when(given: str, advice: str, close: bool = False) -> str:
    advice += f" (a close call: {CLOSE_CALL})" if close else ""
    return f"If {given}, choose {advice}." if given else f"Choose {advice}."


def _by_cut_point(name: str, group: Group) -> str:
    if not (cuts := group.cut_points):
        return _when(group.given, f"{name} = {group.best}")
    parts = [f"{name} = {group.best} when {cuts[0].variable} is {cuts[0].under}"]
    for cut, following in zip(cuts, [*cuts[1:], None], strict=True):
        limit = f" and {following.under}" if following else ""
        parts.append(f"{cut.above} when it is {cut.over}{limit}")
    return _when(group.given, f"{', '.join(parts[:-1])}, and {parts[-1]}")


def _by_equation(stage: StageFit, contrast: Contrast, sign: int) -> str:
    test = f"{contrast.equation} is {'above' if sign > 0 else 'below'} 0"
    if len(stage.actions) == 2 and stage.link.feasible.all():
        choice = f"{stage.action} = {contrast.action}"
        return f"Choose {choice} when {test}, and otherwise {contrast.versus}."
    pair = f"{stage.action} = {contrast.action} to {contrast.versus}"
    return f"Where both are feasible, prefer {pair} when {test}."


def _by_history(stage: StageFit) -> list[str]:
    cells = stage.cells
    assert cells is not None
    sizes = cells.counts.sum(axis=0)
    faced = np.flatnonzero(sizes)
    sentences = []
    commonest = np.argsort(-sizes, kind="stable")[:MOST_HISTORIES]
    for history in np.sort(commonest[sizes[commonest] > 1]):  # one patient's history is their row
        given = " and ".join(f"{name} = {label}" for name, label in cells.labels(history))
        row = cells.example[history]
        advice = f"{stage.action} = {stage.actions[stage.best[row]]}"
        if stage.unsupported[:, row].any():
            untried = [
                a for a, no in zip(stage.actions, stage.unsupported[:, row], strict=True) if no
            ]
            advice += f" (nobody here had {listing(untried, 'or')})"
        sentences.append(_when(given, advice, stage.close_call[row]))
    if (left := len(faced) - len(sentences)) > 0:
        sentences.append(f"The tree has {plural(left, 'rarer history', 'rarer histories')}.")
    return sentences
