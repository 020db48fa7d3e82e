"""Models as people tend to draw them, with values worked out by hand."""

import networkx as nx
import pytest

import dtrgraph as dg
from dtrgraph.model.errors import InputError
from tests.support import findings, model, status

TREATED = """
subtrees:
  ill: {decision: treat, branches: {drug: {reward: 8}, wait: {reward: 2}}}
  well: {decision: treat, branches: {drug: {reward: 9}, wait: {reward: 10}}}
"""
TWO_ARMS = """
tree:
  decision: treat
  branches:
    a: {reward: -0.1, chance: result, branches: {good: {p: 0.7, reward: 1}, bad: {p: 0.3}}}
    b: {chance: result, branches: {good: {p: 0.7, reward: 1}, bad: {p: 0.3}}}
"""


def result(name, goto, **shares):
    branches = ", ".join(f"{label}: {{p: {p}, goto: {goto}}}" for label, p in shares.items())
    return f"chance: {name}, branches: {{{branches}}}"


def disease_first(present, absent, timeline="[test, treat, disease]", hidden="true"):
    return f"""
timeline: {timeline}
variables: {{disease: {{hidden: {hidden}}}}}
tree:
  chance: disease
  branches:
    present: {{p: 0.2, {present}}}
    absent: {{p: 0.8, {absent}}}
{TREATED}"""


ILL = result("test", "ill", pos=0.8, neg=0.2)


@pytest.mark.parametrize("hidden", ["true", "false"])
@pytest.mark.parametrize(
    ("absent", "timeline"),
    [
        (result("test", "well", false_pos=0.1, true_neg=0.9), "[test, treat, disease]"),
        (result("other", "well", pos=0.1, neg=0.9), "[[test, other], treat, disease]"),
        ("goto: well", "[test, treat, disease]"),
    ],
)
def test_a_result_that_names_the_disease_is_a_warning(absent, timeline, hidden):
    (found,) = findings(disease_first(ILL, absent, timeline, hidden), "revealing-result")
    assert (found.severity, found.path) == ("warning", ["present"])
    assert "9.6" in found.consequence  # 0.2 × 8 + 0.8 × 10, as with a perfect test


@pytest.mark.parametrize(
    ("present", "absent", "value"),
    [
        (ILL, result("test", "well", neg=0.9, pos=0.1), 0.16 * 8 + 0.08 * 9 + 0.04 * 2 + 7.2),
        (result("test", "ill", pos=1), result("test", "well", neg=1), 9.6),
        (result("test", "ill", early=0.5, late=0.5), result("test", "well", clear=1), 9.6),
    ],
)
def test_an_ordinary_or_a_perfect_test_passes(present, absent, value):
    text = disease_first(present, absent)
    assert status(text, "revealing-result") == "passed"
    assert dg.solve(model(text)).value == pytest.approx(value)


def test_a_timeline_in_the_order_of_the_tree_hides_nothing():
    (found,) = findings(
        disease_first("goto: ill", "goto: well", "[disease, treat]"), "timeline-gap"
    )
    assert "declared hidden" in found.message
    assert not findings(
        disease_first("goto: ill", "goto: well", "[treat, disease]"), "timeline-gap"
    )


def test_a_close_call_on_the_revised_tree_marks_a_typed_node_of_its_history():
    text = disease_first(ILL, result("test", "well", neg=0.5, pos=0.5)) + "tie_margin: 0.5"
    (found,) = findings(text, "near-tie")  # after neg: 3.92 / 0.44 against 4.08 / 0.44
    assert found.path == ["neg"]
    assert model(text).nodes[found.nodes[0]]["name"] == "treat"


def test_a_claim_that_sees_the_disease_is_named():
    text = disease_first("goto: ill", "goto: well", "[treat, disease]")
    (found,) = findings(text.replace("tree:\n", "tree:\n  claim: 9.6\n"), "claim")
    assert "comes to 8.8. That is the figure one gets if decisions can see" in found.message


def test_a_regime_cannot_leave_a_decision_to_see_ahead():
    text = """
    timeline: [first, second, disease]
    tree:
      chance: disease
      branches:
        present: {p: 0.5, goto: f, with: {a: 10, b: 0}}
        absent: {p: 0.5, goto: f, with: {a: 0, b: 10}}
    subtrees:
      f:
        decision: first
        branches:
          a: {decision: second, branches: {stop: {reward: a}, rescue: {reward: 20}}}
          b: {decision: second, branches: {stop: {reward: b}, rescue: {reward: 15}}}
    regimes: {no rescue: {second: stop}}
    """
    (found,) = findings(text, "regime-reads-ahead")
    assert "5 instead of 10" in found.consequence
    fixed = text.replace("{second: stop}", "{first: a, second: stop}")
    assert dg.solve(model(fixed)).regimes["no rescue"].value == 5


@pytest.mark.parametrize(("name", "severity"), [("baseline", "warning"), ("reslut", "error")])
def test_an_extra_name_in_the_timeline_is_an_error_only_as_a_slip(name, severity):
    (found,) = findings(f"timeline: [treat, {name}]" + TWO_ARMS, "unknown-name")
    assert found.severity == severity


@pytest.mark.parametrize(
    ("name", "declared", "severity"),
    [("liver", "", "warning"), ("Live", "", "error"), ("liver", "rewards: {lives: {}}", "error")],
)
def test_a_similar_outcome_is_an_error_only_with_more_evidence(name, declared, severity):
    text = f"""
    objective: maximize lives
    {declared}
    tree: {{decision: d, branches: {{a: {{reward: {{lives: 2}}}}, b: {{reward: {{{name}: 1}}}}}}}}
    """
    assert [each.severity for each in findings(text, "reward-misspelt")] == [severity]


@pytest.mark.parametrize(("skip", "severity"), [("{reward: -fee}", "note"), ("{}", "warning")])
def test_a_fee_at_every_decision_is_a_note(skip, severity):
    text = f"""
    parameters: {{fee: 3}}
    tree:
      decision: first
      branches:
        skip: {skip}
        go: {{reward: -fee, decision: second, branches: {{a: &f {{reward: -fee}}, b: *f}}}}
    """
    assert [each.severity for each in findings(text, "parameter-twice")] == [severity]


def test_a_pasted_row_says_what_is_at_stake():
    text = "variables: {result: {depends_on: [treat]}}" + TWO_ARMS
    (found,) = findings(text, "pasted-probabilities")
    assert "from 0.6 to 1, and could change the recommendation" in found.consequence


@pytest.mark.parametrize(
    ("onward", "said"),
    [("goto: ill", "would not change the value"), (ILL, "may change")],
)
def test_decisions_out_of_order_say_whether_it_matters(onward, said):
    text = f"timeline: [treat, refer]\ntree: {{decision: refer, branches: {{a: {{{onward}}}}}}}"
    (found,) = findings(text + TREATED.split("  well")[0], "decision-order")
    assert said in found.consequence


def test_nothing_names_the_best_action_beside_an_error():
    text = """
    tie_margin: 5
    tree: {decision: d, claim: 99, branches: {a: {reward: {cost: 2}}, b: {reward: {cost: 1}}}}
    """
    assert status(text, "near-tie") == "not-checked"
    assert [each.consequence for each in findings(text, "maximised-harm")] == [""]
    assert status(text.replace("99", "2"), "near-tie") == "failed"


def test_a_fair_gamble_is_worth_exactly_nothing():
    bet = "{u: {p: 0.1, reward: 1}, v: {p: 0.2, reward: 1}, w: {p: 0.3, reward: -1}, z: {p: 0.4}}"
    text = f"tree: {{decision: d, branches: {{pass: {{}}, bet: {{chance: x, branches: {bet}}}}}}}"
    solution = dg.solve(model(text))
    assert (solution.value, solution.decisions[0].values) == (0, {"pass": 0, "bet": 0})
    assert dg.solve(model("tree: {decision: d, branches: {a: {reward: 1e-20}}}")).value == 1e-20


def test_a_quoted_merge_key_is_a_label():
    text = 'tree: {decision: d, branches: {"<<": &low {reward: 1}, b: {<<: *low, claim: 1}}}'
    assert dg.solve(model(text)).decisions[0].values == {"<<": 1, "b": 1}


def hand_built(key="reward", amount=3, **declared):
    graph = nx.DiGraph(**declared)
    graph.add_node("treat", kind="decision", state="drafted")
    graph.add_edges_from([("treat", "a", {key: amount}), ("treat", "b", {key: 5})])
    return graph


@pytest.mark.parametrize(
    ("graph", "said"),
    [
        (hand_built(objectve="minimize"), 'Did you mean "objective"'),
        (hand_built("cost"), '"cost", which would not be counted'),
        (hand_built("value"), '"value", which would not be counted'),
        (hand_built(amount=[1]), 'edge "treat" → "a": A number'),
    ],
)
def test_a_hand_built_graph_loses_nothing_silently(graph, said):
    with pytest.raises(InputError, match=said):
        dg.solve(graph)


def test_a_hand_built_graph_may_have_attributes_of_its_own():
    graph = hand_built(amount=5, name="mine", author="me")
    graph.edges["treat", "a"]["weight"] = 9
    assert dg.solve(graph).value == 5
    assert findings(graph, "near-tie")[0].message.startswith('At "treat", ')
