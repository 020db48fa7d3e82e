"""Cost-effectiveness, risk profiles and scenarios."""

import itertools
from collections import Counter

import numpy as np
import pytest
from scipy import stats

import dtrgraph as dg
from dtrgraph.uncertainty import risk
from tests.support import model
from tests.uncertainty import oracle

PRICED = {"objective": {"cost": "cost", "effect": "qaly", "willingness_to_pay": 50}}


def choice(**points):
    branches = {name: {"reward": {"cost": c, "qaly": q}} for name, (c, q) in points.items()}
    return PRICED | {"tree": {"decision": "d", "branches": branches}}


def test_dominance_extended_dominance_and_ratios():
    points = {
        "e": (500, 8),
        "a": (0, 1),
        "b": (90, 2),
        "c": (120, 5),
        "d": (200, 4),
        "f": (120, 4.5),
    }
    table = dg.sensitivity(dg.load(choice(**points))).cost_effectiveness.set_index("policy")
    assert table["status"].to_dict() == {
        **dict.fromkeys("ace", "frontier"),
        **dict.fromkeys("df", "dominated"),
        "b": "extendedly dominated",
    }
    assert table.index.tolist() == list("abcfde")
    assert table["icer"].dropna().to_dict() == pytest.approx({"c": 30, "e": 380 / 3})
    assert table.index[table["optimal"]].tolist() == ["c"]


def test_rounding_makes_no_dominance_and_no_huge_ratio():
    points = {"a": (0, 0), "b": ("0.1 + 0.2", 0.3), "c": (0.3, "0.1 + 0.2"), "d": (0.6, 0.6)}
    table = dg.sensitivity(dg.load(choice(**points))).cost_effectiveness
    assert set(table["status"]) == {"frontier"}
    assert table["icer"].dropna().tolist() == pytest.approx([1, 1, 1])


@pytest.mark.parametrize("seed, shared", list(itertools.product(range(4), [False, True])))
def test_the_frontier_of_sequential_policies_against_listing_them_all(seed, shared):
    document, rng = oracle.random_tree(seed, 5, shared), np.random.default_rng(seed)
    for _, branch in oracle.branches_of(document):
        branch["reward"] = {"cost": int(rng.integers(4)) * 50, "qaly": branch["reward"]}

    def expected(policy, key):
        return oracle.value(document, policy, lambda x: x[key] if isinstance(x, dict) else x)

    points = np.array(
        [[expected(p, k) for k in ("cost", "qaly")] for p in oracle.policies(document)]
    )
    table = dg.sensitivity(dg.load(document | PRICED)).cost_effectiveness
    frontier = table[table["status"] == "frontier"]
    for price in [1e-6, *frontier["icer"].dropna(), 1e6]:
        best = (price * points[:, 1] - points[:, 0]).max()
        assert (price * frontier["effect"] - frontier["cost"]).max() == pytest.approx(best)
    assert table["policy"].is_unique


def test_acceptability_against_a_closed_form():
    document = choice(old=(0, 0), new=("extra", 2))
    document["parameters"] = {"extra": {"value": 80, "distribution": "normal(80, 30)"}}
    table = dg.sensitivity(dg.load(document), draws=20_000).acceptability
    new = table[table["action"] == "new"]
    price = new["willingness_to_pay"]
    assert new["p_best"].tolist() == pytest.approx(stats.norm(80, 30).cdf(2 * price), abs=0.012)
    assert (new["best_on_average"] == (price > 40))[price != 40].all()


@pytest.mark.parametrize("seed, shared", list(itertools.product(range(3), [False, True])))
def test_the_risk_profile_against_listing_the_paths(seed, shared):
    document, wanted = oracle.random_tree(seed, 6, shared), Counter()
    for p, total in oracle.paths(document, oracle.best(document)[1]):
        wanted[round(total, 8)] += p
    table = dg.sensitivity(dg.load(document)).risk
    own = table[table["policy"] == table["policy"][0]]
    assert dict(zip(own["total"].round(8), own["probability"], strict=True)) == pytest.approx(
        wanted
    )


COINS = """
    start: s
    horizon: 60
    transitions:
      - {state: s, action: toss, next: s, p: 0.3, reward: 1}
      - {state: s, action: toss, next: t, p: 0.7}
      - {state: t, action: toss, next: s, p: 0.3, reward: 1}
      - {state: t, action: toss, next: t, p: 0.7}
"""


def test_more_paths_than_can_be_listed(monkeypatch):
    table = dg.sensitivity(model(COINS)).risk
    assert table["cumulative"].tolist() == pytest.approx(stats.binom(60, 0.3).cdf(range(61)))
    monkeypatch.setattr(risk, "_MOST_FLOWS", 40)
    rough = dg.sensitivity(model(COINS))
    assert rough.dominance[["mean", "exact"]].values.tolist() == [[pytest.approx(18), False]]
    assert "merged" in rough.sentence("risk")


@pytest.mark.parametrize("sign", [1, -1])
def test_stochastic_dominance(sign):
    def gamble(low, high):
        sides = {"low": {"p": 0.5, "reward": sign * low}, "high": {"p": 0.5, "reward": sign * high}}
        return {"chance": "c", "branches": sides}

    branches = {
        "a": gamble(4, 8),
        "worse": gamble(3, 8),
        "wider": gamble(1, 10),
        "sure": gamble(5, 5),
    }
    tree = {"decision": "d", "branches": branches}
    graph = dg.load({"objective": "max" if sign > 0 else "min", "tree": tree})
    table = dg.sensitivity(graph).dominance.set_index("policy")
    assert table["dominated_by"].to_dict() == {"a": (), "worse": ("a",), "wider": (), "sure": ()}
    assert set(table["second_order_dominated_by"]["wider"]) == {"a", "worse"}
    assert table["second_order_dominated_by"]["sure"] == ()


def test_scenarios():
    text = """
        parameters: {p: 0.8, gain: 10, sure: 6}
        scenarios:
          gloomy: {p: p / 2, sure: 5}
          rosy: {gain: 20}
          slip: {p: 80}
        tree:
          decision: d
          branches:
            wait: {reward: sure}
            act: {chance: c, branches: {win: {p: p, reward: gain}, lose: {p: rest}}}
    """
    table = dg.sensitivity(model(text)).scenarios
    assert table["value"][:3].tolist() == pytest.approx([8, 5, 16])
    assert table["best"][:3].tolist() == ["act", "wait", "act"]
    assert table["loss"][:3].tolist() == pytest.approx([0, 1, 0])
    assert table["problem"][3].endswith("is 80")
    with pytest.raises(dg.InputError, match='line 4: .*Did you mean "gain"'):
        dg.audit(model(text.replace("{gain: 20}", "{gian: 20}")))


def test_more_effect_is_priced_at_the_next_step_even_where_that_ties():
    text = """
        objective: {cost: c, effect: q, willingness_to_pay: 100}
        tree:
          decision: d
          branches:
            none: {reward: {c: 0, q: 1}}
            some: {reward: {c: 100, q: 2}}
            all: {reward: {c: 600, q: 3}}
    """
    assert "More effect would cost 100 " in dg.sensitivity(model(text)).sentence(
        "cost_effectiveness"
    )
