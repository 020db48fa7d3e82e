"""Each timing rule on planted faults and on legitimate lookalikes."""

import networkx as nx
import pytest

import dtrgraph as dg
from tests.support import findings, model, status

DISEASE_FIRST = """
tree:
  chance: disease
  branches:
    viral: {p: 0.7, decision: drug, branches: {a: {reward: 10}, b: {reward: 0}}}
    bacterial: {p: rest, decision: drug, branches: {a: {reward: 0}, b: {reward: 8}}}
"""
DISEASE_LAST = """
tree:
  decision: drug
  branches:
    a: {chance: disease, branches: {viral: {p: 0.7, reward: 10}, bacterial: {p: rest}}}
    b: {chance: disease, branches: {viral: {p: 0.70}, bacterial: {p: 0.30, reward: 8}}}
"""
TESTED = """
timeline: [test, drug, disease]
tree:
  chance: disease
  branches:
    viral: {p: 0.7, decision: test, branches: {do: {reward: -1, goto: v}, skip: {goto: v}}}
    bacterial: {p: rest, decision: test, branches: {do: {reward: -1, goto: b}, skip: {goto: b}}}
subtrees:
  v: {decision: drug, branches: {a: {reward: 10}, b: {reward: 0}}}
  b: {decision: drug, branches: {a: {reward: 0}, b: {reward: 8}}}
"""
TABLE = """
start: {well: 0.5, ill: 0.5}
transitions:
  - {state: well, action: wait, next: well, p: 0.9, reward: 1}
  - {state: well, action: wait, next: ill, p: 0.1, reward: 1}
  - {state: well, action: treat, next: well, reward: 0.5}
  - {state: ill, action: wait, next: ill, reward: 0}
  - {state: ill, action: treat, next: well, reward: 0.2}
"""
BLIND = "timeline: [drug, disease]\n"


def timing(text):
    return [each for each in dg.audit(model(text)).findings if each.area == "timing"]


@pytest.mark.parametrize("timeline", ["[drug, disease]", "[[drug, disease]]", "[[disease, drug]]"])
def test_a_decision_cannot_use_what_comes_later_or_at_the_same_time(timeline):
    [finding] = timing(f"timeline: {timeline}{DISEASE_FIRST}")
    assert (finding.rule, finding.severity, finding.path) == (
        "hidden-information",
        "error",
        ["viral"],
    )
    assert "would be 7 instead of 9.4" in finding.consequence
    assert '"drug" would be "a" in every case' in finding.consequence


@pytest.mark.parametrize(
    "text",
    [
        f"timeline: [disease, drug]{DISEASE_FIRST}",
        BLIND + DISEASE_LAST,
        f"timeline: [[disease, drug]]{DISEASE_LAST}",
        BLIND + "variables: {disease: {hidden: true}}" + DISEASE_FIRST,
        "horizon: 30" + TABLE,
    ],
)
def test_models_in_order_pass(text):
    assert timing(text) == []
    assert status(text, "hidden-information") == "passed"


@pytest.mark.parametrize("change", [("b: {reward: 8}", "b: {reward: 0}"), ("p: 0.7", "p: 1")])
def test_a_leak_that_is_tied_or_impossible_is_a_note(change):
    assert [f.severity for f in timing(BLIND + DISEASE_FIRST.replace(*change))] == ["note"]


def test_three_nodes_can_agree_in_pairs_and_still_share_no_action():
    [finding] = timing("""
        timeline: [drug, type]
        tree:
          chance: type
          branches:
            x: {p: 1/3, decision: drug, branches: {a: {reward: 3}, b: {reward: 3}, c: {}}}
            y: {p: 1/3, decision: drug, branches: {a: {reward: 3}, b: {}, c: {reward: 3}}}
            z: {p: 1/3, decision: drug, branches: {a: {}, b: {reward: 3}, c: {reward: 3}}}
    """)
    assert len(finding.nodes) == 3 and "would be 2 instead of 3" in finding.consequence


@pytest.mark.parametrize("declared", ["", "variables: {disease: {hidden: true}}"])
def test_the_actions_on_offer_cannot_depend_on_what_is_unknown(declared):
    [finding] = timing(BLIND + declared + DISEASE_FIRST.replace("b: {reward: 8}", "c: {}"))
    assert finding.severity == "error" and "on offer" in finding.message


@pytest.mark.parametrize("condition", ["test == 'do'", "test != 'skip'"])
def test_a_hidden_variable_is_known_once_its_test_is_chosen(condition):
    text = f"variables: {{disease: {{hidden: true, known_if: {condition}}}}}{TESTED}"
    assert dg.solve(model(text)).decisions[0].values == pytest.approx({"do": 8.4, "skip": 7})


def test_known_if_excuses_only_the_tested_arm():
    [finding] = timing(f"variables: {{disease: {{known_if: test == 'do'}}}}{TESTED}")
    assert "test = skip" in finding.message and "8.4 instead of 9.4" in finding.consequence


def test_a_graph_built_by_hand_is_checked():
    graph = nx.DiGraph(timeline=["drug", "disease"])
    graph.add_node("disease", kind="chance")
    for disease, cure in ("viral", "a"), ("bacterial", "b"):
        graph.add_node(disease, kind="decision", name="drug")
        graph.add_edge("disease", disease, p=0.5)
        for drug in "ab":
            graph.add_edge(disease, (disease, drug), label=drug, reward=4 * (drug == cure))
    with pytest.raises(dg.AuditError, match="uses"):
        dg.solve(graph)
    graph.graph["variables"] = {"disease": {"hidden": True}}
    assert dg.solve(graph).value == 2


def test_a_leak_at_every_stage_of_a_table_is_one_finding_with_a_bound():
    timeline = ", ".join(f"{x}{stage}" for x in "AL" for stage in range(1, 61))
    [finding] = timing(f"horizon: 60\ntimeline: [{timeline}, L61]{TABLE}")
    assert "This is a bound" in finding.consequence


def test_without_a_timeline_the_check_offers_one():
    [check] = [c for c in dg.audit(model(DISEASE_FIRST)).checks if c.rule == "hidden-information"]
    assert (check.status, check.lines_to_add) == ("not-checked", "timeline: [disease, drug]")


def test_unused_information_gives_the_value_lost():
    [finding] = timing(f"timeline: [disease, drug]{DISEASE_LAST}")
    assert (finding.rule, finding.severity) == ("unused-information", "warning")
    assert "9.4 instead of 7, so 2.4 is being lost" in finding.consequence


def test_unused_information_below_the_root_of_a_minimised_model():
    [finding] = timing("""
        objective: minimize
        timeline: [age, disease, drug]
        tree: {chance: age, branches: {old: {p: 0.5, reward: 1, goto: s}, young: {p: 0.5}}}
        subtrees:
          s:
            decision: drug
            branches:
              none: {reward: 6}
              a: {chance: disease, branches: {viral: {p: 0.5, reward: 10}, other: {p: 0.5}}}
    """)
    assert "would be 2 instead of 3" in finding.consequence  # (1 + (6 + 0) / 2) / 2


def test_what_an_action_changes_cannot_have_been_known_before_it():
    [finding] = timing(f"timeline: [disease, drug]{DISEASE_LAST.replace('p: 0.7,', 'p: 0.2,')}")
    assert "differ by action" in finding.message and not finding.consequence


def test_decisions_out_of_order_are_one_error_unless_they_share_a_moment():
    tree = """
tree:
  decision: b
  branches:
    x: {decision: a, branches: {u: {}, v: {reward: 1}}}
    y: {decision: a, branches: {u: {}}}
"""
    assert [each.rule for each in timing(f"timeline: [a, b]{tree}")] == ["decision-order"]
    assert timing(f"timeline: [[a, b]]{tree}") == []


@pytest.mark.parametrize(
    "declared",
    [
        "timeline: [drug, desease]",
        "variables: {desease: {hidden: true}}",
        "variables: {disease: {depends_on: [drugs]}}",
        "variables: {disease: {unaffected_by: [drugs]}}",
        "variables: {disease: {unaffected_by: [disease]}}",
        "variables: {drug: {hidden: true}}",
        "timeline: [drug, desease]\nvariables: {desease: {hidden: true}}",
    ],
)
def test_a_name_that_the_model_lacks_is_one_error(declared):
    assert [(f.rule, f.severity) for f in timing(declared + DISEASE_FIRST)] == [
        ("unknown-name", "error")
    ]


def test_an_extra_name_in_a_complete_timeline_is_a_warning():
    assert [f.severity for f in timing(f"timeline: [disease, drug, home]{DISEASE_FIRST}")] == [
        "warning"
    ]


def test_an_omitted_variable_is_never_a_pass():
    text = f"timeline: [drug]{DISEASE_FIRST}"
    assert [(f.rule, f.severity) for f in timing(text)] == [("timeline-gap", "warning")]
    assert status(text, "hidden-information") == "not-checked"
    text = f"timeline: [drug]{DISEASE_LAST}"
    assert timing(text) == [] and status(text, "unused-information") == "not-checked"


@pytest.mark.parametrize("timeline", ["", "timeline: [drug]", "timeline: [disease]"])
def test_a_hidden_variable_without_its_timing_gives_no_value(timeline):
    with pytest.raises(dg.AuditError, match="timeline"):
        dg.solve(model(f"{timeline}\nvariables: {{disease: {{hidden: true}}}}{DISEASE_FIRST}"))


def test_a_name_for_two_occasions_is_not_taken_for_a_leak():
    [finding] = timing("""
        timeline: [drug, response]
        tree:
          decision: drug
          branches:
            a:
              chance: response
              branches:
                good: {p: 0.5, decision: drug, branches: {a: {reward: 1}, b: {}}}
                poor: {p: 0.5, decision: drug, branches: {a: {}, b: {reward: 1}}}
    """)
    assert (finding.rule, finding.severity) == ("timeline-gap", "warning")


BY_DISEASE = "regimes: {r: {drug: [{if: disease == 'viral', action: a}, {action: b}]}}\n"


@pytest.mark.parametrize(
    "text",
    [
        DISEASE_LAST,
        BLIND + DISEASE_LAST,
        f"timeline: [disease, drug]{DISEASE_LAST}",
        BLIND + DISEASE_FIRST,
        BLIND + "variables: {disease: {hidden: true}}" + DISEASE_FIRST,
        f"variables: {{disease: {{hidden: true}}}}{TESTED}",
    ],
)
def test_a_regime_cannot_read_what_is_not_known(text):
    assert len(findings(BY_DISEASE + text, "regime-reads-ahead")) == 1


def test_a_regime_may_read_what_a_test_reveals():
    regime = BY_DISEASE.replace("{drug:", "{test: do, drug:")
    text = f"{regime}variables: {{disease: {{hidden: true, known_if: test == 'do'}}}}{TESTED}"
    assert dg.solve(model(text)).regimes["r"].value == pytest.approx(8.4)
    assert status(BY_DISEASE + DISEASE_FIRST, "regime-reads-ahead") == "not-checked"


@pytest.mark.parametrize(("reads", "faults"), [("L", 0), ("L1", 0), ("L3", 1)])
def test_a_rule_for_every_stage_reads_only_earlier_states(reads, faults):
    regime = f"regimes: {{r: {{A: [{{if: {reads} == 'ill', action: treat}}, {{action: wait}}]}}}}"
    assert len(findings(f"horizon: 5\n{regime}{TABLE}", "regime-reads-ahead")) == faults


@pytest.mark.parametrize(("test", "faults"), [("do", 0), ("skip", 1)])
def test_a_regime_that_skips_the_test_cannot_read_its_result(test, faults):
    regime = BY_DISEASE.replace("{drug:", f"{{test: {test}, drug:")
    text = f"{regime}variables: {{disease: {{known_if: test == 'do'}}}}{TESTED}"
    assert len(findings(text, "regime-reads-ahead")) == faults


ONLY_THE_ILL = """
tree:
  chance: disease
  branches:
    present: {p: 0.1, goto: ill}
    absent: {p: rest, reward: 10}
subtrees:
  ill: {decision: drug, branches: {a: {reward: 8}, b: {reward: 2}}}
"""


@pytest.mark.parametrize("declared", ["", "variables: {disease: {hidden: true}}"])
def test_a_decision_that_only_the_ill_reach_is_one_warning(declared):
    [finding] = timing(BLIND + declared + ONLY_THE_ILL)
    assert (finding.rule, finding.path) == ("revealing-decision", ["absent"])


def test_a_decision_that_a_symptom_prompts_reveals_nothing():
    text = ONLY_THE_ILL.replace("goto: ill", "chance: pain, branches: {y: {p: 1, goto: ill}}")
    declared = "timeline: [pain, drug, disease]\nvariables: {disease: {hidden: true}}"
    assert timing(declared + text) == []


def test_a_regime_may_name_a_decision_on_a_branch_that_cannot_occur():
    declared = "timeline: [rescue, drug, disease]\nvariables: {disease: {hidden: true}}\n"
    never = "    other: {p: 0, decision: rescue, branches: {x: {}, y: {}}}\n"
    text = declared + "regimes: {r: {rescue: x, drug: b}}" + DISEASE_FIRST + never
    assert dg.solve(model(text)).regimes["r"].value == pytest.approx(0.3 * 8)
