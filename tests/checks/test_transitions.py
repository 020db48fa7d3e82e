"""Each transitions rule on planted faults and on legitimate lookalikes, and `suggest`."""

import itertools
import random

import pytest

import dtrgraph as dg
from tests.support import EXAMPLES, findings, model, status


def arms(declared, old_a, old_b, young_a, young_b):
    def arm(p):
        return f"{{chance: cure, branches: {{y: {{p: {p}, reward: 10}}, n: {{p: rest}}}}}}"

    return f"""
parameters: {{one: 0.35, other: 0.35}}
{declared and f"variables: {{cure: {{depends_on: [{declared}]}}}}"}
tree:
  chance: age
  branches:
    old: {{p: 0.5, decision: drug, branches: {{a: {arm(old_a)}, b: {arm(old_b)}}}}}
    young: {{p: 0.5, decision: drug, branches: {{a: {arm(young_a)}, b: {arm(young_b)}}}}}
"""


def table(declared, treated="0.65"):
    return f"""
start: {{well: 0.5, ill: 0.5}}
horizon: 4
variables: {{L3: {{depends_on: [{declared}]}}, L4: {{depends_on: [L3, A3]}}}}
transitions:
  - {{state: well, action: wait, next: well, p: 0.9, reward: 1}}
  - {{state: well, action: wait, next: ill, p: rest}}
  - {{state: well, action: treat, next: well, p: 0.95, reward: 0.5}}
  - {{state: well, action: treat, next: ill, p: rest}}
  - {{state: ill, action: wait, next: well, p: 0.25}}
  - {{state: ill, action: wait, next: ill, p: rest}}
  - {{state: ill, action: treat, next: ill, p: rest}}
  - {{state: ill, action: treat, next: well, p: {treated}}}
"""


def test_a_row_that_differs_outside_depends_on_is_found_with_both_consequences():
    [finding] = findings(arms("drug", 0.3, 0.6, 0.9, 0.6), "undeclared-dependence")
    assert finding.path == ["young", "a"] and 'add "age"' in finding.remedy
    assert "6 instead of 7.5" in finding.consequence and "9 instead of 7.5" in finding.consequence


def test_the_odd_row_out_is_the_one_marked():
    [finding] = findings(arms(" ", 0.4, 0.3, 0.3, 0.3), "undeclared-dependence")
    assert finding.path == ["old", "a"]


def test_small_risks_are_told_apart():
    assert findings(arms("drug", 1e-6, 0.6, 5e-6, 0.6), "undeclared-dependence")


@pytest.mark.parametrize(
    "text",
    [
        arms("drug", "1/3", 0.6, 0.333333, "60%"),
        arms("age, drug", 0.1, 0.2, 0.3, 0.4),
        arms("age", 0.1, 0.1, 0.3, 0.3),
        table("L2, A2"),
        table("L1, A1, L2, A2"),
    ],
)
def test_rows_that_follow_depends_on_pass(text):
    assert status(text, "undeclared-dependence") == "passed"


@pytest.mark.parametrize("declared", ["A2", "L2", "L1, A1, A2"])
def test_shared_states_are_compared_on_every_way_to_them(declared):
    assert len(findings(table(declared), "undeclared-dependence")) == 1


@pytest.mark.parametrize(
    "text",
    [
        arms("drug", 0.3, 0.3, 0.3, 0.3),
        arms("age, drug", 0.3, 0.3, 0.5, 0.5),
        arms("age, drug", 0.35, 0.35, 0.5, 0.7),
        arms("drug", "one", "one", "one", "one"),
        table("L2, A2", treated="0.25"),
    ],
)
def test_a_pasted_arm_is_one_warning(text):
    assert [each.severity for each in findings(text, "pasted-probabilities")] == ["warning"]


@pytest.mark.parametrize(
    "text",
    [
        arms("drug", "one", "other", "one", "other"),
        arms("age, drug", 1, 1, 0.5, 0.7),
        arms("age, drug", 0.3, 0.5, 0.5, 0.3),
        table("L2, A2"),
    ],
)
def test_equal_rows_that_were_not_pasted_pass(text):
    assert status(text, "pasted-probabilities") == "passed"


def screening(ppv, npv_complement, prevalence=0.3, lost=0.0):
    def disease(p):
        return f"chance: disease, branches: {{ill: {{p: {p}}}, well: {{p: rest, reward: 1}}}}"

    return f"""
variables: {{disease: {{unaffected_by: [plan]}}}}
tree:
  decision: plan
  branches:
    home: {{reward: 0.1}}
    wait: {{{disease(prevalence)}}}
    test:
      chance: result
      branches:
        lost: {{p: {lost}}}
        positive:
          p: {0.25 * (1 - lost)}
          decision: act
          branches: {{stop: {{}}, go: {{{disease(ppv)}}}}}
        negative: {{p: rest, {disease(npv_complement)}}}
"""


@pytest.mark.parametrize(
    "text", [screening(0.9, 0.1), screening(0.9, 0.1, lost=0.2), screening(0.86, 0.11)]
)
def test_a_prevalence_that_agrees_to_the_precision_typed_passes(text):
    assert status(text, "distribution-differs") == "passed"


def test_a_prevalence_that_differs_is_found_with_its_arithmetic():
    [finding] = findings(screening(0.6, 0.1), "distribution-differs")
    assert "0.25 × 0.6 + 0.75 × 0.1 = 0.225" in finding.message
    assert "0.7 instead of 0.775" in finding.consequence


def test_more_decimals_leave_less_room():
    assert findings(screening(0.8601, 0.1101, prevalence=0.3051), "distribution-differs")


@pytest.mark.parametrize(
    "rule", ["undeclared-dependence", "distribution-differs", "pasted-probabilities"]
)
def test_nothing_declared_is_not_a_pass(rule):
    assert status(arms("", 0.1, 0.2, 0.3, 0.4), rule) == "not-checked"


@pytest.mark.parametrize(
    ("rows", "causes"),
    [
        ((0.1, 0.1, 0.1, 0.1), ""),
        ((0.1, 0.2, 0.1, 0.2), "drug"),
        ((0.1, 0.1, 0.2, 0.2), "age"),
        ((0.1, 0.2, 0.3, 0.4), "age, drug"),
    ],
)
def test_suggestions_are_the_least_that_fit_and_pass_once_pasted(rows, causes):
    text = arms("", *rows)
    suggested = dg.suggest(model(text))
    assert (
        "timeline: [age, drug, cure]" in suggested
        and f"cure: {{depends_on: [{causes}]" in suggested
    )
    assert "reward: {count: [0, 1]}" in suggested and 'PATHS DISAGREE on "reward"' in suggested
    assert not dg.audit(model(suggested + text)).errors
    assert status(suggested + text, "hidden-information") == "passed"


def test_suggest_points_at_a_lone_exception():
    suggested = dg.suggest(model(arms("", 0.3, 0.3, 0.8, 0.3)))
    assert 'but for "cure" after age = young → drug = a' in suggested


def test_suggest_marks_paths_in_different_orders_and_quotes_awkward_names():
    text = """
tree:
  decision: "plan: #1"
  branches:
    x: {decision: "a, b", branches: {u: {decision: "no", branches: {v: {reward: 1}}}}}
    y: {decision: "no", branches: {u: {decision: "a, b", branches: {v: {reward: 2}}}}}
"""
    suggested = dg.suggest(model(text))
    assert "PATHS DISAGREE" in suggested
    assert model(suggested + text).graph["timeline"] == ["plan: #1", "a, b", "no"]


def test_suggest_keeps_what_is_declared():
    suggested = dg.suggest(dg.load(EXAMPLES / "diagnostic-test.yaml"))
    assert "timeline: [strategy, scan, treatment, thrombosis]" in suggested
    assert "thrombosis: {hidden: true, depends_on: [], unaffected_by: [strategy]}" in suggested


def test_unaffected_by_is_not_asked_of_what_depends_on_a_decision():
    assert status(arms("drug", 0.1, 0.2, 0.1, 0.2), "distribution-differs") == "not-applicable"


def test_depends_on_in_shared_states_agrees_with_a_list_of_all_paths():
    def rows_by_context(graph, node, variable, names, history):
        edges = [(child, edge) for _, child, edge in graph.out_edges(node, data=True)]
        if (name := graph.nodes[node].get("name")) == variable:
            yield tuple(history.get(each) for each in names), tuple(e["p"] for _, e in edges)
        for child, edge in edges:
            yield from rows_by_context(
                graph, child, variable, names, history | {name: edge["label"]}
            )

    verdicts = []
    for seed in range(120):
        draw, rows = random.Random(seed), []
        for stage, state, action in itertools.product([1, 2, 3], "st", "ab"):
            p = draw.choice([0.25, 0.25, 0.25, 0.5])
            row = {"stage": stage, "state": state, "action": action}
            rows += [row | {"next": "s", "p": p}, row | {"next": "t", "p": 1 - p}]
        names = draw.sample(["A1", "L2", "A2", "L3", "A3"], draw.randrange(5))
        variables = {"L4": {"depends_on": names}}
        graph = dg.load({"start": "s", "transitions": rows, "variables": variables})
        seen = set(rows_by_context(graph, 0, "L4", names, {}))
        verdicts.append(len(seen) > len(dict(seen)))
        assert bool(findings(graph, "undeclared-dependence")) == verdicts[-1], seed
    assert 20 < sum(verdicts) < 100
