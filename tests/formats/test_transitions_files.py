import pytest

import dtrgraph as dg
from tests.support import findings, model

TABLE = """
    start: {well: 0.5, ill: rest}
    horizon: 2
    transitions:
      - {state: well, action: wait, next: well, p: 0.75, reward: 4}
      - {state: well, action: wait, next: ill, p: rest, reward: 0}
      - {state: ill, action: wait, next: ill, reward: 1}
      - {state: ill, action: leave, reward: 1.5}
"""


def test_each_stage_and_state_is_one_node():
    solution = dg.solve(model(TABLE))
    last = {"well": 3, "ill": 1.5}
    well, ill = 0.75 * (4 + last["well"]) + 0.25 * last["ill"], 1 + last["ill"]
    assert solution.value == (well + ill) / 2
    decisions = [(d.name, d.best, d.reach) for d in solution.decisions]
    assert decisions == [
        ("A1", "wait", 0.5),
        ("A2", "wait", 0.375),
        ("A2", "leave", 0.625),
        ("A1", "wait", 0.5),
    ]


def test_size_grows_with_the_table_and_not_with_the_paths():
    graph = model(TABLE.replace("horizon: 2", "horizon: 500"))
    assert len(graph) < 6 * 500


def test_a_table_in_its_own_file_with_a_column_for_each_outcome(tmp_path):
    (tmp_path / "rows.csv").write_text("stage,state,action,cost,qaly\n1,s,a,10,2\n1,s,b,,1\n")
    (tmp_path / "m.yaml").write_text("objective: maximize 5 * qaly - cost\ntransitions: rows.csv")
    graph = dg.load(tmp_path / "m.yaml")
    assert dg.solve(graph).decisions[0].values == {"a": 0, "b": 5}
    assert len(graph.graph["inputs"]) == 2


def test_one_faulty_row_is_one_finding_however_many_stages_repeat_it():
    text = TABLE.replace("horizon: 2", "horizon: 50").replace("p: rest", "p: 0.2")
    (finding,) = findings(text, "probability-sum")
    assert finding.line == 4
    assert "0.95" in finding.message
    assert "49 other places" in finding.message


def test_a_misspelt_next_state_is_an_error():
    (finding,) = findings(TABLE.replace("next: ill, p", "next: il, p"), "missing-branches")
    assert finding.line == 5
    assert '"il"' in finding.message


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("horizon: 2", "", "no horizon"),
        ("horizon: 2", "horizon: 2.5", "whole number"),
        ("horizon: 2", "horizon: 1e12", "limit"),
        ("well: 0.5", "wel: 0.5", 'Did you mean "well"'),
        ("start: {well: 0.5, ill: rest}", "", "first state is not given"),
        ("action: leave", "stage: 1, action: leave", "no stage"),
        ("action: leave, ", "", '"action" is missing'),
        ("next: well", "nxt: well", 'Did you mean "next"'),
    ],
)
def test_bad_tables(old, new, said):
    with pytest.raises(dg.InputError, match=said):
        model(TABLE.replace(old, new))
