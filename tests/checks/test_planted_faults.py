"""The short form of the fault-planting study. A failure lists the seeds to run again."""

import pytest

from tests.checks.planting.faults import FAULTS
from tests.checks.planting.study import detection, false_alarms


def test_clean_models_give_no_error_and_few_warnings():
    tally = false_alarms(1500, declared=True)  # fewer could not tell a rate near 1% from 2%
    assert tally["error"] == []
    assert len(tally["warning"]) < 0.02 * 1500, tally.rules


def test_without_declarations_few_clean_models_are_doubted():
    tally = false_alarms(200, declared=False)
    assert tally["error"] == []
    assert len(tally["warning"]) < 0.02 * 200, tally.rules


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.plant.__name__)
def test_a_planted_fault_is_found_in_its_area_and_at_its_node(fault):
    tally = detection(fault, 12)
    if fault.provable:
        assert tally["found"] == tally["tried"]
    assert len(tally["found"]) > 12 / 2  # a warning holds back where chance could explain it
    assert tally["placed"] == [seed for seed in tally["has_node"] if seed in tally["found"]]
