"""count, includes, range and total: planted faults and their legitimate lookalikes."""

import random

import networkx as nx
import pytest

import dtrgraph as dg
from tests.support import findings, model, status

SURGERY = """
objective: minimize cost
parameters: {price: 4000}
rewards: %(rewards)s
tree:
  decision: treatment
  branches:
    surgery:
      reward: %(first)s
      chance: complication
      branches:
        "yes": {p: 0.2, %(yes)s}
        "no": {p: rest, %(no)s}
    drug: {reward: {cost: 5200}}
"""


def surgery(rewards="{}", first="{cost: price}", yes="reward: {cost: 2500}", no="note: none"):
    return SURGERY % {"rewards": rewards, "first": first, "yes": yes, "no": no}


def layered(stages, **attributes):
    """Two ways through each stage, so 2^stages paths."""
    graph = nx.MultiDiGraph(**attributes)
    for stage in range(stages):
        graph.add_node(stage, kind="decision", name=f"step {stage}")
        for label in "ab":
            graph.add_edge(stage, stage + 1, key=label, label=label)
    return graph


def test_a_repeat_is_shown_as_a_ledger_with_the_value_without_it():
    rewards = "{operation: {adds_to: cost, count: [0, 1]}}"
    text = surgery(rewards, "{operation: price}", "reward: {operation: price, cost: 2500}")
    (found,) = findings(text, "reward-count")
    assert (found.path, found.line) == (["surgery", "yes"], 11)
    assert found.table[1:] == (
        ("treatment = surgery", "operation", "price = 4,000", "4,000"),
        ("complication = yes", "operation", "price = 4,000", "8,000"),
    )
    # 4000 + 0.2 × 2500 against the drug; as typed, surgery costs 5300.
    assert "4,500" in found.consequence and "5,200" in found.consequence
    assert '"surgery"' in found.consequence


def test_an_explicit_zero_is_present_and_nothing_is_missing():
    rewards = "{care: {adds_to: cost, count: 1}}"
    text = surgery(rewards, yes="reward: {care: 2500}", no="reward: {care: 0}")
    (found,) = findings(text, "reward-count")
    assert found.path == ["drug"] and "missing" in found.message
    assert status(text.replace("{cost: 5200}", "{cost: 5200, care: 0}"), "reward-count") == "passed"


def test_a_total_is_present_through_its_parts():
    rewards = "{cost: {count: [1, 2]}, operation: {adds_to: cost}}"
    assert status(surgery(rewards, "{operation: price}"), "reward-count") == "passed"


def test_a_missing_declaration_is_never_a_pass():
    checks = {check.rule: check for check in dg.audit(model(surgery())).checks}
    for rule in ("reward-count", "reward-range", "path-total", "claim"):
        assert checks[rule].status == "not-checked" and checks[rule].lines_to_add


def test_one_repeat_above_a_billion_paths_is_one_finding_at_the_repeat():
    graph = layered(30, rewards={"reward": {"count": 1}})
    for label in "ab":
        graph[29][30][label]["reward"] = 5
    graph[3][4]["b"]["reward"] = 2
    (found,) = dg.audit(graph).errors
    assert found.nodes[0] == 4 and "twice" in found.message
    assert "5" in found.consequence and "7" in found.consequence


def test_rewards_are_counted_though_a_probability_is_wrong():
    text = surgery("{cost: {count: 1}}").replace("p: 0.2", "p: 20")
    (found,) = findings(text, "reward-count")
    assert found.consequence == ""


TABLE = """
start: well
horizon: 40
rewards: {terminal care: {adds_to: cost, count: [0, 1]}}
objective: minimize cost
transitions:
  - {state: well, action: wait, next: well, p: 0.9, reward: {cost: 1}}
  - {state: well, action: wait, next: dead, p: 0.1, reward: {terminal care: 30}}
  - {state: dead, action: none, next: dead, p: %s}
  - {state: dead, action: none, next: well, p: %s}
"""


def test_a_table_row_that_cannot_happen_joins_no_paths():
    assert status(TABLE % (1, 0), "reward-count") == "passed"
    (found,) = findings(TABLE % (0.9, 0.1), "reward-count")
    assert len(found.table) <= 18 and len(found.message) < 700


@pytest.mark.parametrize(
    ("rewards", "first", "expected"),
    [
        ("{all: {adds_to: cost, includes: bed}, bed: {adds_to: cost}}", "{all: 4000}", 1),
        ("{all: {adds_to: cost, includes: x}, x: {adds_to: cost, includes: bed}, "
         "bed: {adds_to: cost}}", "{all: 4000}", 1),
        ("{all: {adds_to: cost, includes: stay}, stay: {adds_to: cost}, bed: {adds_to: stay}}",
         "{all: 4000}", 1),
        ("{cost: {includes: bed}, bed: {adds_to: cost}}", "{cost: 4000}", 1),
        ("{cost: {includes: bed}, bed: {adds_to: cost}, fee: {adds_to: cost}}", "{fee: 4000}", 0),
        ("{all: {adds_to: cost, includes: bed}, bed: {adds_to: cost}}", "{all: 0}", 0),
        ("{all: {adds_to: cost, includes: bed}, bed: {}}", "{all: 4000}", 0),  # only tracked
    ],
)  # fmt: skip
def test_includes(rewards, first, expected):
    found = findings(surgery(rewards, first, "reward: {bed: 7000}"), "reward-includes")
    assert len(found) == expected
    assert all("4,000" in each.consequence and "5,200" in each.consequence for each in found)


@pytest.mark.parametrize(
    ("ends", "said"),
    [("[4000, 6500]", None), ("[0, 6499]", "6,500, above"), ("[4001, 9000]", "4,000, below")],
)
def test_range(ends, said):
    found = findings(surgery(f"{{cost: {{range: {ends}}}}}"), "reward-range")
    assert [said in each.message for each in found] == [True] * bool(said)


def test_a_total_out_of_range_gives_a_bound_on_the_value():
    text = surgery("{cost: {range: [0, 7000]}}", yes="reward: {cost: 25000}")
    (found,) = findings(text, "reward-range")
    assert "bound" in found.consequence and "4,600" in found.consequence  # 4000 + 0.2 × 3000


def test_rewards_may_be_declared_not_to_overlap():
    for declared, expected in (("{}", "not-checked"), ("{bed: {includes: []}}", "not-applicable")):
        assert status(surgery(declared, yes="reward: {bed: 1}"), "reward-includes") == expected


@pytest.mark.parametrize(
    ("rule", "keys", "rewards"),
    [
        ("claim", {"claim": 7}, {}),
        ("path-total", {"total": 7}, {}),
        ("reward-range", {}, {"reward": {"range": [-1e12, 4]}}),
    ],
)
def test_a_huge_penalty_on_another_branch_hides_nothing(rule, keys, rewards):
    graph = layered(1, rewards=rewards)
    graph[0][1]["a"]["reward"] = -1e12
    graph[0][1]["b"].update(reward=5, **keys)
    assert [each.path for each in findings(graph, rule)] == [["b"]]


def test_range_allows_for_rounding_and_for_a_reward_that_may_be_absent():
    text = surgery("{x: {range: [0, 0.3]}}", "{x: 0.1}", "reward: {x: 0.2}")
    assert status(text, "reward-range") == "passed"
    optional = "{bed: {adds_to: cost, count: [0, 1], range: [1000, 3000]}}"
    assert status(surgery(optional, yes="reward: {bed: 2500}"), "reward-range") == "passed"
    assert status(surgery(optional, yes="reward: {bed: 25}"), "reward-range") == "failed"


@pytest.mark.parametrize(
    ("total", "expected"),
    [
        ("6500", "passed"),
        ("6500.4", "passed"),
        ("6500.0", "failed"),
        ("6.5e3", "passed"),
        ("{cost: 6500}", "passed"),
        ("price + 2500.4", "passed"),
        ("price + 2500", "failed"),
        (".nan", "failed"),
    ],
)
def test_a_total_is_judged_at_the_precision_typed(total, expected):
    assert (
        status(surgery(yes=f"reward: {{cost: 2500.4}}, total: {total}"), "path-total") == expected
    )


def test_totals_that_one_reward_shifts_are_one_finding():
    text = surgery(first="{cost: 400}", yes="reward: {cost: 2500}, total: 6500", no="total: 4000")
    (found,) = dg.audit(model(text)).errors
    assert 'Every total after "treatment = surgery"' in found.message
    assert "4,500" in found.consequence and "900" in found.consequence


def test_a_bare_total_of_several_outcomes_is_the_objective():
    text = surgery(yes="reward: {gain: 500}, total: %s").replace("ize cost", "ize cost - 2 * gain")
    assert status(text % 3000, "path-total") == "passed"
    assert status(text % 4000, "path-total") == "failed"


def test_totals_are_skipped_when_a_parameter_is_set():
    assert status(model(surgery(no="total: 4000"), price=10), "path-total") == "not-checked"


def test_a_total_of_an_unknown_reward_is_refused_with_its_line():
    with pytest.raises(dg.InputError, match='line 12.*Did you mean "cost"'):
        dg.audit(model(surgery(no="total: {cots: 4000}")))


def test_no_total_fits_a_branch_that_different_sums_share():
    graph = layered(2)
    graph[0][1]["a"]["reward"] = 1
    graph[1][2]["a"].update(reward=2, total=3)
    (found,) = findings(graph, "path-total")
    assert "share this branch" in found.message and not found.consequence


@pytest.mark.parametrize("seed", range(60))
def test_passes_agree_with_a_list_of_all_paths(seed):
    rng = random.Random(seed)
    graph = nx.MultiDiGraph(parameters={"k": 1}, objective="maximize x + y")
    for node in range(6):
        graph.add_node(node, kind="decision")
        for label, child in enumerate([node + 1, rng.randint(node + 1, 6)]):
            reward = {name: rng.choice([1, 2, -1, "k"]) for name in "xy" if rng.random() < 0.2}
            graph.add_edge(node, child, label=label, reward=reward)
    paths = [[graph.edges[e]["reward"] for e in p] for p in nx.all_simple_edge_paths(graph, 0, 6)]
    xs = [[reward["x"] for reward in path if "x" in reward] for path in paths]
    ys = [[reward["y"] for reward in path if "y" in reward] for path in paths]
    totals = [sum(1 if each == "k" else each for each in x) for x in xs]
    cases = [
        ("reward-count", {"count": [1, 2]}, any(not 1 <= len(x) <= 2 for x in xs)),
        ("reward-count", {"count": 1}, any(len(x) != 1 for x in xs)),
        ("reward-count", {"count": [0, 1]}, any(len(x) > 1 for x in xs)),
        ("reward-range", {"range": [0, 2]}, any(not 0 <= total <= 2 for total in totals)),
        ("reward-includes", {"includes": ["y"]}, any(x and y for x, y in zip(xs, ys, strict=True))),
        ("parameter-twice", {}, any(each.count("k") > 1 for each in xs + ys)),
    ]
    for rule, declared, is_faulty in cases:
        graph.graph["rewards"] = {"x": declared, "y": {}}
        assert bool(findings(graph, rule)) == is_faulty, rule
