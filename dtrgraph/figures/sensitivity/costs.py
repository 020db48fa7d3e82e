"""The cost-effectiveness plane, for the policies and for the draws, and acceptability curves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from dtrgraph.figures import style
from dtrgraph.figures.charts import Chart, legend, line_style, marker_style, short
from dtrgraph.figures.sensitivity import layout
from dtrgraph.figures.sensitivity.layout import GUIDE, MOST_LINES
from dtrgraph.model.wording import number, percent, plural, quoted
from dtrgraph.uncertainty.acceptability import Acceptability
from dtrgraph.uncertainty.cost_effectiveness import DOMINATED, EXTENDED, FRONTIER, CostEffectiveness
from dtrgraph.uncertainty.listings import TITLES

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_DOTS = 400
_MOST_NAMED = 12


def frontier(analysis: CostEffectiveness) -> Chart:
    """Points carry the numbers of the table's rows, and the key names those on the frontier."""
    rows, terms = analysis.rows, analysis.terms
    named = {i: row for i, row in enumerate(rows, start=1) if row["status"] == FRONTIER}
    named = dict(enumerate(rows, start=1)) if len(rows) <= 5 else named
    named = {i: row for i, row in named.items() if len(named) <= _MOST_NAMED or row["optimal"]}
    best = next(row for row in rows if row["optimal"])

    def paint(axes: Axes) -> None:
        from matplotlib.lines import Line2D

        key: list[tuple[Any, str]] = []
        looks = {
            FRONTIER: marker_style(0) | line_style(0),
            EXTENDED: marker_style(3, markerfacecolor=style.PAPER),
            DOMINATED: marker_style(1, marker="x"),
        }
        for status, look in looks.items():
            if own := [(row["effect"], row["cost"]) for row in rows if row["status"] == status]:
                key.append((axes.plot(*np.array(own).T, **look, markersize=5)[0], status))
        for place, row in enumerate(rows, start=1):
            if len(rows) <= 30 or place in named:
                dx, dy = (6, -6) if row["status"] == FRONTIER else (-5, 5)
                layout.note(axes, str(place), row["effect"], row["cost"], dx, dy)
        axes.margins(0.08)
        point = best["effect"], best["cost"]
        price = axes.axline(point, slope=terms.price, **GUIDE, linestyle=(0, (3, 2)))
        key.append((price, f"{number(terms.price)} {terms.price_unit}"))
        key += [(Line2D([], [], linestyle=""), f"{i}  {row['policy']}") for i, row in named.items()]
        axes.set(xlabel=short(terms.effect_label, 400), ylabel=short(terms.cost_label))
        legend(axes, key)

    return Chart(TITLES["cost_effectiveness"], analysis.sentence, paint)


def plane(analysis: Acceptability) -> Chart:
    best, rival, cost, effect = analysis.increments
    terms = analysis.terms
    price = f"{number(terms.price)} {terms.price_unit}"

    def paint(axes: Axes) -> None:
        look = marker_style(0, markersize=2.6, markeredgewidth=0, alpha=0.55)
        (dots,) = axes.plot(effect[:_MOST_DOTS], cost[:_MOST_DOTS], **look)
        look = marker_style(3, color=style.INK, markerfacecolor=style.PAPER)
        (mean,) = axes.plot(effect.mean(), cost.mean(), **look)
        axes.axhline(0, **GUIDE)
        axes.axvline(0, **GUIDE)
        line = axes.axline((0, 0), slope=terms.price, **line_style(1))
        extra = [
            f"Extra {text[0].lower()}{text[1:]}" for text in (terms.effect_label, terms.cost_label)
        ]
        axes.set(xlabel=short(extra[0], 400), ylabel=short(extra[1]))
        shown = plural(min(len(cost), _MOST_DOTS), "draw")
        legend(axes, [(dots, shown), (mean, "mean"), (line, f"{price}; below it, worth the cost")])

    sentence = (
        f"Against {quoted(rival)}, {quoted(best)} does more in {percent((effect > 0).mean())} of "
        f"draws, costs less in {percent((cost < 0).mean())}, and is the better buy at {price} in "
        f"{percent((terms.price * effect > cost).mean())}."
    )
    if analysis.varied.chooses.sum() > 1:
        sentence += " Here each keeps to one later policy in all draws."
    return Chart("Extra cost and effect in each draw", sentence, paint)


def acceptability(analysis: Acceptability) -> Chart:
    actions, chances, prices = analysis.varied.first_actions, analysis.chances, analysis.prices
    rank = chances.max(1) + np.isin(np.arange(len(actions)), analysis.best)
    rank[analysis.best[np.searchsorted(prices, analysis.terms.price)]] += 1
    shown = sorted(np.argsort(-rank, kind="stable")[:MOST_LINES].tolist())

    def paint(axes: Axes) -> None:
        key = [
            (axes.plot(prices, chances[i], **line_style(series))[0], actions[i])
            for series, i in enumerate(shown)
        ]
        look = marker_style(0, color=style.INK, markersize=3.5, clip_on=False)
        (dots,) = axes.plot(prices, chances[analysis.best, np.arange(len(prices))], **look)
        layout.mark_x(axes, analysis.terms.price, "base case")
        axes.set(xlim=prices[[0, -1]], ylim=(-0.02, 1.02), ylabel="Chance of being best")
        axes.set_xlabel(short(f"Willingness to pay ({analysis.terms.price_unit})", 400))
        layout.as_percent(axes.yaxis)
        legend(axes, [*key, (dots, "best on average")])

    more = layout.not_shown(len(actions), MOST_LINES, "other action")
    return Chart(TITLES["acceptability"], analysis.sentence + more, paint)
