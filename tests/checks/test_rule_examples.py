import pytest

import dtrgraph as dg
from dtrgraph.checks.explanations import all_rules
from tests.support import findings, model

RULES = [rule for group in all_rules().values() for rule in group]
NO_FILE_FAILS = {"branches-after-end", "repeated-action", "forward-sum", "policy-enumeration"}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_the_faulty_example_is_found_and_its_repair_is_clean(rule):
    assert rule.explanation.count("\n\n") >= 1, "say what it checks, then why that matters"
    if rule.name in NO_FILE_FAILS:
        return
    assert findings(model(rule.faulty), rule.name)
    assert not findings(model(rule.repaired), rule.name)
    assert not dg.audit(model(rule.repaired)).errors


def test_explain(run):
    shown = run("explain", "probability-sum").stdout
    assert "-     none: {p: 0.4, reward: 2}\n+     none: {p: 0.5, reward: 2}" in shown
    assert all(rule.name in run("explain").stdout for rule in RULES[:3])
    assert 'Did you mean "cycle"' in run("explain", "cicle").stderr
