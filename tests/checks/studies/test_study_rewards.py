import numpy as np
import pytest

from dtrgraph.learning.simulated import simulate_smart
from tests.trials import found, smart


def trial(**columns):
    random = np.random.default_rng(0)
    u0, u1, u2 = 5 + random.normal(size=(3, 400))
    return simulate_smart(400).assign(u0=u0, u1=u1, u2=u2).assign(**columns)


def rewarded(early, late, data=None, **keys):
    data = trial() if data is None else data
    return smart(data, first={"reward": early}, second={"reward": late}, **keys)


@pytest.mark.parametrize(
    ("early", "late"),
    [
        ("u1", "u1 + u2"),
        ("u1 - u0", "u2 - u0"),
        ("100 * (u1 - u0) / u0", "100 * (u2 - u0) / u0"),
        ("-u1", "-total"),
        ("u1", "discount(total, 0.03, 1)"),
        ("u0 + u1", "u1 + u2"),
    ],
)
def test_a_part_that_two_stages_add_is_an_error(early, late):
    (finding,) = found(rewarded(early, late, derived={"total": "u1 + u2"}), "column-counted-twice")
    assert finding.severity == "error"


@pytest.mark.parametrize(
    ("early", "late"),
    [
        ("u1 - u0", "u2 - u1"),
        ("(u1 - u0) / u0", "(u2 - u1) / u0"),
        ("4 * (u0 + u1) / 2", "8 * (u1 + u2) / 2"),
        ("u1", "total - u1"),
        ("u2 * (responded == 'yes')", "u2 * (responded == 'no')"),
        ("u1 / age", "u2 / age"),
    ],
)
def test_changes_trapezoids_and_exclusive_rewards_are_sound(early, late):
    assert not found(rewarded(early, late, derived={"total": "u1 + u2"}), "column-counted-twice")


def test_two_functions_of_one_outcome_are_a_warning():
    assert found(rewarded("u2", "max(u2, 0)"), "column-counted-twice")[0].severity == "warning"


@pytest.mark.parametrize("decimals", [0, 2, 15])
def test_a_total_is_found_within_the_rounding_of_the_data(decimals):
    exact = trial(u1=lambda d: 100 * d.u1, u2=lambda d: 100 * d.u2, total=lambda d: d.u1 + d.u2)
    data = exact.round(dict.fromkeys(["u1", "u2", "total"], decimals))
    (finding,) = found(rewarded("u1", "total", data), "reward-holds-earlier")
    assert "equals u1 + u2" in finding.message
    assert "reward: -u2" in found(rewarded("-u1", "-total", data), "reward-holds-earlier")[0].remedy
    assert not found(rewarded("u1", "u2", data), "reward-holds-earlier")


def test_a_copy_of_an_earlier_reward_is_found():
    assert found(rewarded("u1", "copy", trial(copy=lambda d: d.u1)), "reward-holds-earlier")


def test_correlated_binary_and_nearly_matching_outcomes_are_sound():
    noise = np.random.default_rng(1).normal(size=400)
    slope_of_one = trial(y=lambda d: d.u1 + d.u2 + 0.05 * noise)
    binary = trial(u1=lambda d: 1 * (d.u1 > 5), u2=lambda d: 1 * (d.u2 > 5), y=1 * (noise > 0))
    one_row_off = trial(y=lambda d: d.u1 + d.u2 + 0.1 * (d.index == 399))
    for data in (slope_of_one, binary, one_row_off):
        assert not found(rewarded("u1", "y", data), "reward-holds-earlier")


def test_a_harm_is_flagged_only_when_more_of_it_is_sought():
    data = trial(cost=lambda d: d.u1, baseline_cost=lambda d: d.u0)
    assert found(smart(data, second={"reward": "cost"}), "harm-as-reward")
    assert not found(smart(data, second={"reward": "cost"}, objective="minimize"), "harm-as-reward")
    for reward in ("improvement - 0.1 * cost", "baseline_cost - cost"):
        assert not found(smart(data, second={"reward": reward}), "harm-as-reward")
