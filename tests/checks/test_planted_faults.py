"""The short form of the fault-planting study. A failure lists the seeds to run again."""

import pytest

from tests.checks.planting.faults import FAULTS
from tests.checks.planting.study import detection, false_alarms


@pytest.mark.parametrize("declared", [True, False])
def test_clean_models_give_no_error_and_few_warnings(declared):
    tally = false_alarms(300, declared=declared)
    assert tally["error"] == []
    assert len(tally["warning"]) < 0.02 * 300, tally.rules


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.plant.__name__)
def test_a_planted_fault_is_found_in_its_area_and_at_its_node(fault):
    tally = detection(fault, 18)
    assert tally["found"] == tally["tried"]
    assert tally["placed"] == tally["has_node"]
