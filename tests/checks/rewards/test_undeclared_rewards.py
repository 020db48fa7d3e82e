"""The rules about rewards that need no declaration, and those about names."""

import json

import pytest

import dtrgraph as dg
from tests.support import findings, model, status


def surgery(first, yes, no=None, **keys):
    outcomes = {"yes": {"p": 0.2, "reward": yes}, "no": {"p": "rest", "reward": no or {}}}
    branches = {
        "surgery": {"reward": first, "chance": "complication", "branches": outcomes},
        "drug": {"reward": {"cost": 5200}},
    }
    parameters = {"op": 4000, "care": 2500, "both": "op + care", "same": "op", "free": 0}
    tree = {"decision": "treatment", "branches": branches}
    return dg.load({"objective": "minimize cost", "parameters": parameters, "tree": tree} | keys)


def one_outcome(name, objective, amounts=(2, 9)):
    branches = {f"option {i}": {"reward": {name: each}} for i, each in enumerate(amounts)}
    return dg.load({"objective": objective, "tree": {"decision": "d", "branches": branches}})


@pytest.mark.parametrize(
    ("first", "later"),
    [("op", "op + care"), ("op", "both"), ("op", "care - (0 - op)"), ("op + op - 4000", "care")],
)
def test_a_parameter_added_twice(first, later):
    (found,) = findings(surgery({"cost": first}, {"cost": later}), "parameter-twice")
    assert '"op" (4,000) is added twice' in found.message
    assert ("4,500" if first == "op" else "500") in found.consequence


def test_a_repeated_sum_is_one_finding_and_is_taken_off_once():
    (found,) = findings(surgery({"cost": "both"}, {"cost": "both"}), "parameter-twice")
    assert "5,200" in found.consequence
    cheap = surgery({"cost": "both - 2000"}, {"cost": "both"})
    assert "4,500" in findings(cheap, "parameter-twice")[0].consequence


@pytest.mark.parametrize(
    ("first", "later", "rewards"),
    [
        ({"cost": "op"}, {"cost": "-op"}, {}),  # a refund
        ({"cost": "op"}, {"cost": "0.5 * op"}, {}),
        ({"cost": "op"}, {"cost": "discount(op, 0.03, 1)"}, {}),
        ({"cost": "op"}, {"cost": "same"}, {}),
        ({"cost": "free"}, {"cost": "free"}, {}),
        ({"cost": "op"}, {"payer": "op"}, {}),
        ({"cost": "op"}, {"cost": "op + care"}, {"cost": {"count": [1, 2]}}),
        ({"a": "op"}, {"b": "op"}, {n: {"adds_to": "cost", "count": [0, 1]} for n in "ab"}),
    ],
)
def test_lookalikes_of_a_parameter_added_twice(first, later, rewards):
    assert not findings(surgery(first, later, rewards=rewards), "parameter-twice")


def test_a_table_may_add_a_parameter_at_each_stage_but_not_twice_in_a_row():
    text = """
        parameters: {fee: 3}
        horizon: 5
        transitions: [{state: s, action: a, next: s, reward: %s}]
    """
    assert status(text % "fee", "parameter-twice") == "passed"
    (found,) = findings(text % "fee + fee", "parameter-twice")
    assert "15" in found.consequence and "30" in found.consequence


@pytest.mark.parametrize(
    ("yes", "value"),
    [
        ({"cost": 4000}, "4,000"),
        ({"cost": "4000 + 2500"}, "4,500"),
        ({"cost": "4000 + care"}, "4,500"),
    ],
)
def test_every_leaf_repeats_the_reward_above(yes, value):
    (found,) = findings(surgery({"cost": 4000}, yes, {"cost": 4000}), "repeated-at-leaves")
    assert value in found.consequence and '"surgery"' in found.consequence


def test_lookalikes_of_repeating_leaves():
    def is_quiet(*rewards, **keys):
        return status(surgery(*({"cost": r} for r in rewards), **keys), "repeated-at-leaves")

    assert is_quiet(4000, 4000, 100) == "passed"  # a single leaf
    assert is_quiet(0, 0, 0) == "passed"
    assert is_quiet(4000, 4000, 4000, rewards={"cost": {"count": [1, 2]}}) == "passed"
    year_by_year = """
        tree:
          chance: year 1
          branches:
            dies: {p: 0.1}
            lives:
              p: rest
              reward: 1
              chance: year 2
              branches: {well: {p: 0.5, reward: 1}, ill: {p: rest, reward: 1}}
    """
    assert status(year_by_year, "repeated-at-leaves") == "passed"


@pytest.mark.parametrize(
    "name",
    ["cost", "Total costs", "totalCost", "Mortality", "INJ", "DALYs", "Lesión mortal", "Coût",
     "Todesfälle", "ICU_deaths", "30-day mortality", "死亡率"],
)  # fmt: skip
def test_a_maximised_harm(name):
    (found,) = findings(one_outcome(name, "maximize"), "maximised-harm")
    assert "2" in found.consequence and "-2" not in found.consequence
    assert not findings(one_outcome(name, "minimize"), "maximised-harm")


@pytest.mark.parametrize(
    "name",
    ["deaths averted", "cost savings", "relapse-free years", "time to death", "muertes evitadas",
     "costume", "pharmacy income", "weight loss", "qaly", "harm reduction", "infections detected"],
)  # fmt: skip
def test_names_that_only_look_like_harms(name):
    assert not findings(one_outcome(name, "maximize"), "maximised-harm")


@pytest.mark.parametrize(
    ("objective", "amounts", "expected"),
    [
        ("maximize cost", (-2, -9), 0),
        ("maximize -cost", (2, 9), 0),
        ("minimize -cost", (2, 9), 1),
        ("minimize cost", (-2, -9), 0),  # savings
    ],
)
def test_the_net_sign_decides(objective, amounts, expected):
    assert len(findings(one_outcome("cost", objective, amounts), "maximised-harm")) == expected


def test_a_negative_cost_that_is_subtracted_and_a_positive_one_that_is_added():
    text = """
        objective: %s
        rewards: %s
        tree: {decision: d, branches: {dig: {reward: {income: 9, cost: %s}}, sell: {}}}
    """
    parts = "{income: {adds_to: net}, cost: {adds_to: net}}"
    for objective, rewards, right in (("maximize income - cost", "{}", 3), ("maximize", parts, -3)):
        assert not findings(text % (objective, rewards, right), "maximised-harm")
        (found,) = findings(text % (objective, rewards, -right), "maximised-harm")
        assert "6" in found.consequence and "12" in found.consequence


@pytest.mark.parametrize("typo", ["cots", "Cost", "costs", "cst", "co st"])
def test_a_misspelt_reward_stops_the_solver(typo):
    with pytest.raises(dg.AuditError) as raised:
        dg.solve(surgery({typo: 4000}, {"cost": 2500}))
    (found,) = raised.value.findings
    assert found.rule == "reward-misspelt" and found.path == ["surgery"]
    assert "4,500" in found.consequence and "500" in found.consequence


@pytest.mark.parametrize("name", ["cost2", "cost_uk", "lost", "cost to patient", "qaly", "days"])
def test_outcomes_that_are_tracked_on_purpose(name):
    assert not dg.audit(surgery({name: 4}, {"cost": 2500})).errors


def test_a_similar_name_is_meant_if_it_is_declared_or_stands_beside_the_other():
    assert not dg.audit(surgery({"costs": 4}, {"cost": 25}, rewards={"costs": {}})).errors
    assert not dg.audit(surgery({"costs": 4, "cost": 1}, {"cost": 25})).errors


def test_other_ways_to_lose_a_reward():
    assert "has no name" in findings(surgery(4000, {"cost": 1}), "reward-misspelt")[0].message
    assert not findings(surgery(0, {"cost": 1}), "reward-misspelt")
    lost = surgery({"op": 4000}, {"cost": 1}, rewards={"op": {"adds_to": "cots"}})
    assert '"op" adds to it' in findings(lost, "reward-misspelt")[0].message
    tracked = surgery({"qaly": 1}, {"qlay": 1}, {"qaly": 1})
    assert [each.severity for each in findings(tracked, "reward-misspelt")] == ["warning"]


@pytest.mark.parametrize(
    ("rewards", "severities"),
    [
        ({"travel": {"adds_to": "cost"}}, ["warning"]),
        ({"travel": {"adds_to": "private"}, "private": {}}, ["warning"]),
        ({"travel": {"adds_to": "cost", "count": 0}}, []),
        ({"cost": {"includes": ["bed day"]}, "bed days": {"adds_to": "cost"}}, ["warning"]),
        ({"cost": {"includes": ["anaesthesia"]}}, ["note"]),
        ({"cost": {"includes": ["anaesthesia"]}, "anaesthesia": {"adds_to": "cost"}}, []),
    ],
)
def test_declared_names_that_no_branch_uses(rewards, severities):
    graph = surgery({"cost": 1}, {"bed days": 2}, rewards=rewards)
    assert [each.severity for each in findings(graph, "reward-unused")] == severities


@pytest.mark.parametrize(
    ("second", "said"),
    [
        (["cured", "ill"], 'no branch for "dies"'),
        (["cured", "Ill", "dies"], 'no branch for "ill"'),
        (["dies", "ill", "cured"], None),
        (["good", "bad"], None),  # another event under the same name
    ],
)
def test_an_outcome_missing_on_one_arm(second, said):
    def arm(labels):
        return {
            "chance": "result",
            "branches": {each: {"p": f"1/{len(labels)}"} for each in labels},
        }

    arms = {"a": arm(["cured", "ill", "dies"]), "b": arm(second), "c": arm(second)}
    graph = model(json.dumps({"tree": {"decision": "d", "branches": arms}}))
    found = findings(graph, "outcome-missing")
    assert [(said in each.message, each.path) for each in found] == [(True, ["b"])] * bool(said)
