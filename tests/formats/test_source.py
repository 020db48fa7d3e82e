import json

import pytest

import dtrgraph as dg
from tests.formats import test_amua as amua
from tests.formats import test_silver as silver
from tests.formats.test_sheets import BRANCHES
from tests.support import findings


@pytest.fixture
def load(tmp_path):
    def load(declarations, name, content, **options):
        (tmp_path / name).write_text(content, encoding="utf-8")
        (tmp_path / "audit.yaml").write_text(f"source: {name}\n{declarations}")
        return dg.load(tmp_path / "audit.yaml", **options)

    return load


def test_declarations_bring_the_whole_audit_to_another_file(load):
    graph = load("timeline: [care, rescue, response]", "tree.csv", BRANCHES)
    [finding] = dg.audit(graph).findings
    assert (finding.area, finding.file[-8:]) == ("timing", "tree.csv")
    assert len(graph.graph["inputs"]) == 2


def test_a_table_gets_its_parameters_and_objective(load):
    declared = "parameters: {cure: 0.5}\nobjective: minimize"
    graph = load(declared, "tree.csv", BRANCHES.replace("0.25", "cure"), set={"cure": 0})
    assert dg.solve(graph).value == -1 + 2


def test_a_range_joins_an_imported_value_and_unnamed_nodes_get_names(load):
    declared = "parameters: {pCure: {range: [0.5, 0.9]}}\nnames: {response: [Ill, Cured]}"
    graph = load(declared, "m.amua", amua.amua(amua.trial(), amua.CURE))
    assert graph.graph["parameters"]["pCure"] == {"value": "1 - pFail", "range": ["0.5", "0.9"]}
    assert graph.nodes[1]["name"] == "response"


def test_stored_results_do_not_outlive_their_values(load):
    file = json.dumps(silver.document(silver.lottery("5/2", p="q"), code="q = 0.25"))
    graph = load("parameters: {q: 0.5}", "tree.json", file)
    assert not findings(graph, "claim")
    assert dg.solve(graph).value == 5


@pytest.mark.parametrize(
    ("declared", "name", "content", "said"),
    [
        ("timelin: [a]", "t.csv", BRANCHES, 'audit.yaml, line 2: .*Did you mean "timeline"'),
        ("names: {x: [a]}", "t.csv", BRANCHES, "No unnamed node"),
        ("", "other.yaml", "source: audit.yaml", "which source cannot name"),
    ],
)
def test_refusals(load, declared, name, content, said):
    with pytest.raises(dg.InputError, match=said):
        load(declared, name, content)


@pytest.mark.parametrize(
    ("reward", "said"), [("cots", '"cots" is not defined'), ("open(1)", "open")]
)
def test_loading_refuses_an_expression_at_its_line(tmp_path, reward, said):
    text = f"tree:\n  decision: d\n  branches:\n    a:\n      reward: {reward}\n"
    (path := tmp_path / "model.yaml").write_text(text)
    with pytest.raises(dg.InputError, match=f"line 4: .*{said}"):
        dg.load(path)


def test_a_misspelt_column_of_transitions_is_not_ignored(tmp_path):
    (tmp_path / "rows.csv").write_text("state,action,rewrad\na,b,1\n")
    with pytest.raises(dg.InputError, match='rows.csv, line 1: .*Did you mean "reward"'):
        dg.load({"transitions": str(tmp_path / "rows.csv")})


def test_a_next_state_saved_as_a_float_is_the_same_state(tmp_path):
    (tmp_path / "rows.csv").write_text("stage,state,action,next,reward\n1,0,a,1.0,2\n2,1,a,,3\n")
    assert dg.solve(dg.load({"transitions": str(tmp_path / "rows.csv")})).value == 5
