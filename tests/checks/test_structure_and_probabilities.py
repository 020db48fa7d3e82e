import networkx as nx
import pytest

import dtrgraph as dg
from tests.support import findings, model, status


def chance(*probabilities):
    listed = ", ".join(f"o{i}: {{{p and f'p: {p}'}}}" for i, p in enumerate(probabilities))
    return f"tree: {{chance: event, branches: {{{listed}}}}}"


@pytest.mark.parametrize(
    ("probabilities", "rule", "said"),
    [
        (("0.5", "0.499998"), "probability-sum", "0.999998"),
        (("0.33", "0.33", "0.33"), "probability-sum", "0.33 + 0.33 + 0.33"),
        (("-0.25", "rest"), "probability-range", '"o0" is -0.25'),
        (("0.7", "0.6", "rest"), "probability-range", "1 − 1.3 = -0.3"),
        (("0.5", "", "rest"), "probability-missing", 'no probability for "o1"'),
        (("rest", "rest"), "probability-missing", "each take the rest"),
        (("0/0", "rest"), "non-finite-number", "not a number"),
        ((".inf", "0"), "non-finite-number", "infinity"),
    ],
)
def test_one_faulty_node_gives_one_error(probabilities, rule, said):
    (error,) = dg.audit(model(chance(*probabilities))).errors
    assert error.rule == rule
    assert said in error.message


@pytest.mark.parametrize(
    "probabilities",
    [("0.7", "0.2", "0.1", "rest"), ("0.333333",) * 3, ("1/3", "2/3", "0"), ("1",), ("40%", "60%")],
)
def test_sound_probabilities(probabilities):
    assert not dg.audit(model(chance(*probabilities))).errors


def test_local_checks_run_beside_a_cycle_and_checks_of_values_do_not():
    text = """
        tree: {goto: s}
        subtrees: {s: {chance: c, branches: {a: {p: 0.5, goto: s}, b: {p: 0.4}}}}
    """
    statuses = [status(text, rule) for rule in ("cycle", "probability-sum", "regime-gap")]
    assert statuses == ["failed", "failed", "not-checked"]
    with pytest.raises(dg.AuditError, match="never ends") as raised:
        dg.solve(model(text))
    assert len(raised.value.findings) == 2


def test_a_parameter_that_is_not_finite_is_one_cause():
    text = (
        "parameters: {x: 1/0}\ntree: {decision: d, branches: {a: {reward: x}, b: {reward: 2 * x}}}"
    )
    (finding,) = findings(text, "non-finite-number")
    assert 'parameter "x" is infinity' in finding.message


def test_many_separate_faults_are_counted():
    inner = "{chance: c, branches: {a: {p: 0.5}}}"
    text = "tree:\n decision: d\n branches:\n" + "".join(f"  a{i}: {inner}\n" for i in range(50))
    found = findings(text, "probability-sum")
    assert len(found) == 20
    assert "30 more faults" in found[-1].message


@pytest.mark.parametrize(
    ("spoil", "rule"),
    [
        (lambda g: g.add_edge("start", "other", label="a"), "repeated-action"),
        (
            lambda g: (g.add_node("end", kind="terminal"), g.add_edge("end", "x")),
            "branches-after-end",
        ),
        (lambda g: (g.add_node("x", kind="decision"), g.add_edge("x", "end")), "unreachable-node"),
        (lambda g: g.add_node("stray"), "unreachable-node"),
        (lambda g: g.add_edge("start", "start", label="again"), "cycle"),
    ],
)
def test_faults_that_only_a_hand_built_graph_can_have(spoil, rule):
    graph = nx.DiGraph()
    graph.add_node("start", kind="decision")
    graph.add_edge("start", "end", label="a")
    spoil(graph)
    assert [error.rule for error in dg.audit(graph).errors] == [rule]
