import numpy as np
import pandas as pd

import dtrgraph as dg
from dtrgraph.learning.simulated import simulate_smart
from tests.trials import found, one_stage, smart

CELLS = pd.DataFrame(
    [(0, 0, 5, 30), (0, 1, 3, 30), (1, 0, 8, 10), (2, 0, 1, 40), (2, 1, 2, 2), (77, 0, 1, 1)],
    columns=["state", "a", "y", "n"],
)
ALWAYS = {"weight": "n", "regimes": {"always": {"a": 1}}}
DESIGN = [{"if": "state in [1, 77]", "actions": {0: 1, 1: 0}}, {"actions": {0: 0.5, 1: 0.5}}]


def test_empty_cells_are_sparse_data_ranked_by_reach_and_never_a_positivity_failure():
    study = one_stage(CELLS, ALWAYS, observed=["state"], actions=[0, 1])
    (finding,) = found(study, "sparse-cell")
    assert [row[:4] for row in finding.table[1:]] == [
        ("state = 2", "42", "1", "2"),
        ("state = 1", "10", "1", "0"),
    ]
    assert finding.table[2][4] == "26%"  # 1 - 0.05 ** (1 / 10)
    audit = dg.audit(study)
    assert not audit.errors
    assert not any("positivity" in each.message for each in audit.findings)
    assert "cannot be estimated" in found(study, "small-effective-sample")[0].message


def test_a_cell_that_the_design_leaves_empty_fails_only_a_regime_that_needs_it():
    design = {"observed": ["state"], "actions": DESIGN}
    (error,) = dg.audit(one_stage(CELLS, ALWAYS, **design)).errors
    assert error.rule == "positivity-failure" and "11 patients" in error.message
    careful = {"a": [{"if": "state in [0, 2]", "action": 1}, {"action": 0}]}
    study = one_stage(
        CELLS.query("state != 2"), ALWAYS | {"regimes": {"careful": careful}}, **design
    )
    assert not found(study, "positivity-failure") and not found(study, "sparse-cell")


def test_a_regime_need_not_cover_patients_who_face_no_decision():
    cases = [{"if": "responded == 'no'", "action": "switch"}]
    assert not found(smart(regimes={"r": {"second_line": cases}}), "regime-cannot-be-followed")
    cases = [{"if": "adherence > 0.5", "action": "switch"}]
    assert found(smart(regimes={"r": {"second_line": cases}}), "regime-cannot-be-followed")


def observational(strength):
    random = np.random.default_rng(0)
    x = random.normal(size=1000)
    data = pd.DataFrame({"x": x, "a": 1 * (strength * x + random.logistic(size=1000) > 0), "y": x})
    against = {"a": [{"if": "x < 0", "action": 1}, {"action": 0}]}
    data["y"] += random.normal(size=1000)
    return one_stage(data, {"regimes": {"against": against}}, observed=["x"], tailor="x")


def test_strong_confounding_is_flagged_and_moderate_confounding_is_not():
    for rule in ("poor-overlap", "small-effective-sample"):
        assert found(observational(6), rule)
        assert not found(observational(1), rule)


def test_an_action_that_one_category_never_received_cannot_be_estimated():
    data = simulate_smart(400)
    data["site"] = np.where((data.first_line == "therapy") & (data.index < 40), "north", "south")
    first = {"observed": ["age", "severity", "site"]}
    (error,) = dg.audit(smart(data, first=first | {"tailor": "site"})).errors
    assert error.rule == "contrast-not-estimable" and '"medication"' in error.message
    assert not found(smart(data, first=first | {"adjust": "site"}), "contrast-not-estimable")
