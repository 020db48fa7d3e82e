import numpy as np
import pandas as pd
import pytest

import dtrgraph as dg
from dtrgraph.learning.simulated import simulate_smart
from tests.trials import found, one_stage, smart


def spoilt(column, value, rows=(5, 9)):
    data = simulate_smart(400).astype({column: object})
    data.loc[list(rows), column] = value
    return data


@pytest.mark.parametrize(
    ("rule", "column", "value"),
    [
        ("repeated-id", "patient", "P-secret"),
        ("not-a-number", "age", "secret"),
        ("not-a-number", "improvement", np.inf),
        ("missing-value", "severity", None),
        ("missing-value", "improvement", None),
        ("infeasible-action", "first_line", "secret"),
    ],
)
def test_a_fault_is_one_error_with_its_rows_apart_from_its_message(rule, column, value):
    (error,) = dg.audit(smart(spoilt(column, value), id="patient")).errors
    assert error.rule == rule and "2 rows" in error.message
    assert len(error.rows) == 2 and "5" in error.rows[0] and "9" in error.rows[1]
    assert "secret" not in error.message + error.remedy


def test_what_the_analysis_does_not_need_may_be_blank_or_text():
    data = simulate_smart(400).assign(comment="n/a")
    data["adherence"] = data.adherence.mask(data.responded == "yes")
    assert not dg.audit(smart(data, id="patient")).errors


def test_patients_who_are_dropped_are_counted_in_a_note():
    (note,) = found(smart(spoilt("age", None), missing={"age": "drop"}), "missing-value")
    assert note.severity == "note" and '2 patients without "age" left out' in note.message


def test_declared_probabilities_are_tested_exactly():
    def arms(treated):
        data = pd.DataFrame({"a": [0, 1], "y": [1, 2], "n": [100 - treated, treated]})
        return one_stage(data, {"weight": "n"}, actions={0: 0.5, 1: 0.5})

    # Of 100 fair tosses, 63 heads have a two-sided p of 0.012, and 64 one of 0.0066.
    assert not found(arms(63), "assignment-shares")
    assert "64%, declared 50%" in found(arms(64), "assignment-shares")[0].message


@pytest.mark.parametrize(
    "keys", [{"second": {"lost": {"missing": "improvement"}}}, {"missing": {"improvement": "drop"}}]
)
def test_attrition_is_flagged_when_it_differs_by_arm_and_not_when_it_is_merely_high(keys):
    data, draw = simulate_smart(600), np.random.default_rng(0).random(600)
    uneven = data.improvement.mask(draw < np.where(data.first_line == "therapy", 0.3, 0.05))
    (finding,) = found(smart(data.assign(improvement=uneven), **keys), "uneven-attrition")
    assert '"first_line"' in finding.message
    even = data.improvement.mask(draw < 0.3)
    assert not found(smart(data.assign(improvement=even), **keys), "uneven-attrition")


def test_a_code_for_unknown_stands_out_and_a_long_tail_or_a_rare_event_does_not():
    (finding,) = found(smart(spoilt("severity", 999).infer_objects()), "extreme-value")
    assert finding.rows == ("5", "9") and "999" not in finding.message
    skewed = np.random.default_rng(0).lognormal(0, 1, 400)
    data = simulate_smart(400).assign(age=skewed, improvement=1000 * (np.arange(400) % 100 == 0))
    assert not found(smart(data), "extreme-value")
