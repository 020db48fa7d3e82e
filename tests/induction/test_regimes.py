import pytest
from pytest import approx

import dtrgraph as dg
from tests.support import findings, model

SHARED = """
    tree:
      chance: age group
      branches: {young: {p: 0.25, goto: care}, old: {p: rest, goto: care}}
    subtrees:
      care:
        decision: dose
        branches:
          010: {reward: 8, goto: review}
          10: {reward: 4, goto: review}
      review:
        decision: review
        branches: {stop: {reward: 0}, go on: {reward: 1}}
    regimes:
"""

TABLE = """
    start: well
    horizon: 3
    transitions:
      - {state: well, action: wait, next: ill, reward: 1}
      - {state: well, action: guard, next: well, reward: 0.5}
      - {state: ill, action: wait, next: ill, reward: 0}
      - {state: ill, action: treat, next: well, reward: -2}
    regimes:
"""


def regime(rules, text=SHARED):
    return dg.solve(model(f"{text}      mine: {rules}")).regimes["mine"]


def test_a_condition_tells_apart_the_histories_of_a_shared_node():
    rules = "{dose: [{if: '`age group` == young', action: 010}, {action: 10}], review: stop}"
    assert regime(rules).value == 0.25 * 8 + 0.75 * 4


def test_labels_that_read_as_one_number_stay_apart():
    review = """[{if: "dose == '010'", action: go on}, {action: stop}]"""
    rules = f"{{dose: {{010: 0.5, 10: rest}}, review: {review}}}"
    assert regime(rules).value == 0.5 * 9 + 0.5 * 4


def test_a_decision_left_out_is_taken_optimally_and_named():
    found = regime("{dose: 10}")
    assert (found.value, found.taken_optimally) == (5, ["review"])


@pytest.mark.parametrize(
    ("rules", "value"),
    [
        ("{A: wait}", 1),
        ("{A: [{if: L == 'ill', action: treat}, {action: wait}]}", 1 - 2 + 1),
        ("{A: wait, A1: guard}", 0.5 + 1),
        ("{A1: wait, A2: treat, A3: [{if: L2 == 'ill' and L1 == 'well', action: guard}]}", -0.5),
    ],
)
def test_regimes_on_a_table(rules, value):
    assert regime(rules, TABLE).value == approx(value)


def test_a_regime_over_many_stages_remembers_only_what_it_reads():
    cases = "[{{if: L{} == 'well', action: guard}}, {{action: wait}}]"
    rules = ", ".join(f"A{stage}: {cases.format(stage - 1)}" for stage in range(2, 301))
    text = TABLE.replace("horizon: 3", "horizon: 300")
    assert regime(f"{{A1: guard, {rules}}}", text).value == 300 * 0.5


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("{doze: 10}", 'Did you mean "dose"'),
        ("{review: stpo}", 'Did you mean "stop"'),
        ("{review: {stop: 0.5, go on: 0.4}}", "add up to 1"),
        ("""{review: [{if: "`age group` == 'yuong'", action: stop}]}""", 'Did you mean "young"'),
        ("{review: [{if: dos == 10, action: stop}]}", 'Did you mean "dose"'),
        ("{review: [{action: stop}, {action: go on}]}", "only its last"),
    ],
)
def test_a_misspelt_regime_is_refused(rules, said):
    with pytest.raises(dg.InputError, match=f"line 14: .*{said}"):
        regime(rules)


def test_a_regime_that_cannot_act_where_it_leads_is_an_error():
    (finding,) = findings(f"{TABLE}      mine: {{A1: wait, A2: guard}}", "regime-gap")
    assert finding.path == ["wait", "ill"]
    assert '"guard"' in finding.message
    assert not findings(f"{TABLE}      mine: {{A: guard}}", "regime-gap")
