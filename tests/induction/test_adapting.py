"""The value of adapting and the best policy that ignores history, against arithmetic by hand."""

import pytest

import dtrgraph as dg
from dtrgraph.induction.adapting import adaptations
from dtrgraph.induction.fixed_policy import best_fixed_policy
from tests.support import EXAMPLES, model


def solved(name):
    return dg.solve(dg.load(EXAMPLES / f"{name}.yaml"))


def values(solution):
    return [pytest.approx((each.adaptive, each.fixed, each.gain)) for each in adaptations(solution)]


def test_each_first_action_has_its_own_value_of_adapting_and_the_chosen_one_is_first():
    solution = solved("two-stages")
    assert values(solution) == [(6.6, 0.2 * 3 + 0.8 * 7, 0.4), (6.5, 1 + 0.75 * 5 + 0.25 * 4, 0.75)]
    assert [each.followed for each in adaptations(solution)] == [True, False]


def test_a_baseline_variable_counts_from_the_start():
    assert values(solved("one-decision")) == [(5.4, 4.6, 0.8)]


def test_a_scan_is_valued_on_the_revised_tree():
    [scan] = adaptations(solved("diagnostic-test"))
    assert (scan.observed, scan.action) == (["scan"], "anticoagulate")
    assert (scan.adaptive, scan.fixed) == pytest.approx((96.18, 93.2 - 0.5))


CHOICES = """
objective: minimize
tree:
  chance: age
  branches:
    old: {p: 0.5, decision: care, branches: {a: {reward: 4}, b: {reward: 2}, c: {reward: 0}}}
    young: {p: 0.25, decision: care, branches: {a: {reward: 0}, b: {reward: 8}}}
    frail: {p: 0.25, decision: care, branches: {d: {reward: 4}}}
"""


def test_only_actions_offered_wherever_there_is_a_choice_can_be_fixed():
    solution = dg.solve(model(CHOICES))
    assert values(solution) == [(1, 3, 2)]
    fixed = best_fixed_policy(solution)
    assert (fixed.actions, fixed.value, fixed.gain) == ({"care": "a"}, 3, 2)


def test_no_fixed_policy_exists_without_a_common_action():
    solution = dg.solve(model(CHOICES.replace("a: {reward: 0}, b:", "e: {reward: 0}, f:")))
    assert best_fixed_policy(solution) is None and adaptations(solution) == []


def test_the_best_fixed_policy_of_the_worked_examples():
    assert best_fixed_policy(solved("two-stages")).value == pytest.approx(6.2)
    assert best_fixed_policy(solved("three-stages")).value == pytest.approx(
        1 + 0.25 * (0.2 * 2 + 0.8 * 8) + 0.75 * (1 + 0.1 * 2 + 0.9 * 8)
    )


def test_too_many_policies_give_none():
    rows = [{"state": "s", "action": a, "next": "s", "reward": 1} for a in "ab"]
    assert best_fixed_policy(dg.solve(dg.load({"horizon": 200, "transitions": rows}))) is None


def test_a_model_without_decisions_has_nothing_to_adapt():
    solution = dg.solve(model("tree: {chance: c, branches: {a: {p: 1, reward: 2}}}"))
    assert adaptations(solution) == [] and best_fixed_policy(solution).actions == {}
