"""The faults. Each plants itself at a random place, or raises Unfit if the model has none.

A planter marks the branch or row that it spoils with a note, which the loader keeps on the edge.
"""

import copy
from collections.abc import Callable
from typing import NamedTuple

from tests.checks.planting.clean import distribution

AT_BRANCH, AT_NODE = "planted on this branch", "planted at this branch's node"


class Unfit(Exception):
    """The model has no place for this fault."""


class Fault(NamedTuple):
    name: str
    area: str
    provable: bool
    plant: Callable
    in_declaration: bool  # it vanishes with the declarations


FAULTS = []


def fault(name, area, *, provable=True, in_declaration=False):
    def register(plant):
        FAULTS.append(Fault(name, area, provable, plant, in_declaration))
        return plant

    return register


def pick(rng, choices):
    if not (choices := list(choices)):
        raise Unfit
    return rng.choice(choices)


def only(sample, *families):
    if sample.family not in families:
        raise Unfit


def no_table(sample):
    if sample.family == "table":
        raise Unfit


def branches(sample):
    return sample.document.get("transitions") or sample.branches()


def draws(sample):
    """The branches of each chance node whose probabilities are typed in place."""
    if sample.family != "table":
        return [list(node["branches"].values()) for node, _ in sample.rows]
    groups = {}
    for row in sample.document["transitions"]:
        groups.setdefault((row.get("stage"), row["state"], row["action"]), []).append(row)
    return list(groups.values())


def is_end(branch):
    return "branches" not in branch and "goto" not in branch


def uses_arguments(branch):
    return str(branch.get("p")).startswith("p")


def mark_node(node):
    next(iter(node["branches"].values()))["note"] = AT_NODE


def set_row(group, row):
    for branch, p in zip(group, row, strict=True):
        branch["p"] = p
    group[0]["note"] = AT_NODE


def row_of(group):
    typed = [branch["p"] for branch in group]
    return [*typed[:-1], round(1 - sum(typed[:-1]), 2)]


@fault("A branch leads back to the start", "structure")
def cycle(sample, rng):
    only(sample, "tree", "shared", "hand-built")
    sample.drop("claim", "total")
    document = sample.document
    pick(rng, filter(is_end, sample.branches())).update(goto="start", note=AT_BRANCH)
    document.setdefault("subtrees", {})["start"] = document["tree"]
    document["tree"] = {"goto": "start"}


@fault("Nothing leads to a subtree", "structure")
def unreachable(sample, rng):
    no_table(sample)
    spare = {"decision": "A1", "branches": {"a1_0": {}, "a1_1": {}}}
    sample.document.setdefault("subtrees", {})[AT_NODE] = spare


@fault("A node has no branches", "structure")
def no_branches(sample, rng):
    no_table(sample)
    sample.drop("total")
    end = pick(rng, filter(is_end, sample.branches()))
    end.update({rng.choice(["decision", "chance"]): "unfinished", "note": AT_BRANCH})


@fault("A reward divides by zero", "structure")
def non_finite(sample, rng):
    branch = pick(rng, (b for b in branches(sample) if "reward" in b))
    name = pick(rng, branch["reward"])
    branch["reward"][name], branch["note"] = f"({branch['reward'][name]} + 1) / 0", AT_BRANCH


@fault("A probability is missing", "probabilities")
def missing_probability(sample, rng):
    no_table(sample)
    branch = pick(rng, pick(rng, draws(sample)))
    branch["note"] = AT_NODE
    del branch["p"]


@fault("A percentage stands beside rest", "probabilities")
def percentage(sample, rng):
    branch = pick(rng, (group[0] for group in draws(sample) if group[-1]["p"] == "rest"))
    branch.update(p=100 * branch["p"], note=AT_NODE)


@fault("Probabilities do not add up to 1", "probabilities")
def wrong_sum(sample, rng):
    row = row_of(group := pick(rng, draws(sample)))
    set_row(group, [row[0] + rng.choice([-0.01, 0.001, 0.00001]), *row[1:]])


@fault("An outcome is left off one arm", "probabilities", provable=False)
def missing_outcome(sample, rng):
    only(sample, "tree", "hand-built")
    names = [node["chance"] for node, _ in sample.rows]
    node = pick(rng, (node for node, _ in sample.rows if names.count(node["chance"]) > 1))
    del node["branches"][pick(rng, node["branches"])]
    list(node["branches"].values())[-1].update(p="rest", note=AT_NODE)


def swap(sample, node, outer, inner):
    """Exchange a node with the layer after it, keeping every path's rewards."""
    layer = node["branches"]
    first = next(iter(layer.values()))
    swapped = {}
    for late, template in first["branches"].items():
        onward = {}
        for early, step in layer.items():
            branch = copy.deepcopy(step["branches"][late])
            branch["reward"] = step.get("reward", {}) | branch.get("reward", {})
            branch.pop("p", None)
            onward[early] = branch | ({"p": step["p"]} if outer == "chance" else {})
        swapped[late] = {outer: node[outer], "branches": onward}
        swapped[late] |= {"p": template["p"]} if inner == "chance" else {}
    del node[outer]
    node.update({inner: first[inner], "branches": swapped})
    sample.drop("claim")


def layers(sample, outer, inner):
    """Nodes whose branches all lead to nodes of the other kind, with the same labels."""
    only(sample, "tree", "hand-built")
    for node in sample.nodes(outer):
        after = list(node["branches"].values())
        labels = {tuple(each.get("branches", ())) for each in after}
        if len(after) > 1 and all(inner in each for each in after) and len(labels) == 1:
            yield node, after


def share_no_best(sample, decisions):
    return not set.intersection(*(sample.best(each) for each in decisions))


@fault("A decision sees a later result", "timing")
def sees_the_future(sample, rng):
    def is_one_draw(after):
        return len({tuple(round(p, 9) for p in sample.chances(each)) for each in after}) == 1

    node = pick(rng, (n for n, after in layers(sample, "decision", "chance") if is_one_draw(after)))
    swap(sample, node, "decision", "chance")
    if not share_no_best(sample, node["branches"].values()):
        raise Unfit  # the leak is harmless
    for decision in node["branches"].values():
        mark_node(decision)


@fault("A known result is drawn after the decision", "timing", provable=False)
def unused_information(sample, rng):
    fit = (n for n, after in layers(sample, "chance", "decision") if share_no_best(sample, after))
    swap(sample, node := pick(rng, fit), "chance", "decision")
    mark_node(node)


@fault("Decisions are out of timeline order", "timing", in_declaration=True)
def decision_order(sample, rng):
    only(sample, "tree", "hand-built", "shared", "arguments")
    timeline = sample.document["timeline"]
    later = pick(rng, (name for name in timeline if name[0] == "A" and name != "A1"))
    first, second = timeline.index("A1"), timeline.index(later)
    timeline[first], timeline[second] = later, "A1"


@fault("A regime reads a later result", "timing")
def regime_reads_ahead(sample, rng):
    no_table(sample)
    name = pick(rng, (n for n in sample.document["timeline"] if n[0] == "L" and n != "L0"))
    cases = [{"if": f"{name} == '{name.lower()}_1'", "action": "a1_0"}, {"action": "a1_1"}]
    sample.document["regimes"] = {"guided": {"A1": cases}}


@fault("A row differs where it is declared not to", "transitions")
def undeclared_dependence(sample, rng):
    if sample.family == "table":
        is_passive = len(sample.document["variables"]["L2"]["depends_on"]) == 1
        group = pick(rng, draws(sample) if is_passive else [])
    else:
        keys = [(node["chance"], row) for node, row in sample.rows]
        twins = (node for node, row in sample.rows if keys.count((node["chance"], row)) > 1)
        group = list(pick(rng, twins)["branches"].values())
    set_row(group, distribution(rng, len(group), [row_of(group)]))


@fault("A prevalence differs between arms", "transitions")
def prevalence_differs(sample, rng):
    only(sample, "tree", "hand-built")
    variables = sample.document["variables"]
    name = pick(rng, (name for name in variables if "unaffected_by" in variables[name]))
    del variables[name]["depends_on"]
    first = pick(rng, (node for node in sample.nodes("decision") if node["decision"] == "A1"))
    arm = pick(rng, first["branches"].values())
    below = {id(branch) for route in sample.routes(arm) for branch in route}
    groups = [list(node["branches"].values()) for node, _ in sample.rows if node["chance"] == name]
    usual = row_of(groups[0])
    rows = (distribution(rng, len(usual)) for _ in range(100))
    row = pick(rng, (each for each in rows if abs(each[0] - usual[0]) > 0.11))  # past rounding
    for group in (each for each in groups if id(each[0]) in below):
        set_row(group, row)
    mark_node(first)


@fault("A row is pasted from the other arm", "transitions", provable=False)
def pasted_row(sample, rng):
    if sample.family == "table":
        groups = draws(sample)
        at = pick(rng, (i for i, group in enumerate(groups) if group[0]["action"] == "a1"))
        if row_of(groups[at]) == row_of(groups[at - 1]):
            raise Unfit
        set_row(groups[at], row_of(groups[at - 1]))
        return
    node, row = pick(rng, sample.rows)
    decision = pick(rng, (name for name in row if name[0] == "A"))
    same = [(n, r) for n, r in sample.rows if n["chance"] == node["chance"]]
    others = (n for n, r in same if r != row and r | {decision: row[decision]} == row)
    source = row_of(list(pick(rng, others)["branches"].values()))
    for each in (n for n, r in same if r == row):
        set_row(list(each["branches"].values()), source)


def repeatable(sample, wanted=lambda typed: True):
    """Each (earlier branch, later branch, reward) where the later could repeat the reward."""
    no_table(sample)
    return [
        (early, late, name)
        for route in sample.routes()
        for at, early in enumerate(route)
        for name, typed in early.get("reward", {}).items()
        if wanted(typed) and name not in ("visit", "follow-up")
        for late in route[at + 1 :]
    ]


@fault("A reward is entered again later", "rewards")
def reward_twice(sample, rng):
    early, late, name = pick(rng, repeatable(sample))
    late.setdefault("reward", {})[name], late["note"] = early["reward"][name], AT_BRANCH


@fault("A reward is left off a branch", "rewards")
def reward_omitted(sample, rng):
    def is_required(name):
        count = sample.document["rewards"][name].get("count", [0, 1])
        return isinstance(count, int) or count[0] == count[1]

    places = [(b, n) for b in branches(sample) for n in b.get("reward", {}) if is_required(n)]
    branch, name = pick(rng, (each for each in places if not uses_arguments(each[0])))
    del branch["reward"][name]
    branch["note"] = AT_BRANCH


@fault("A part is added beside the reward that includes it", "rewards")
def included_part(sample, rng):
    no_table(sample)
    whole = next(n for n, entry in sample.document["rewards"].items() if "includes" in entry)

    def adds_whole(route):
        return sample.number(route[-1].get("reward", {}).get(whole, 0), route[-2].get("with"))

    routes = list(filter(adds_whole, sample.routes()))
    branch = pick(rng, pick(rng, routes))
    branch.setdefault("reward", {})["follow-up"], branch["note"] = rng.randint(1, 5), AT_BRANCH


@fault("An amount is on the wrong scale", "rewards")
def out_of_range(sample, rng):
    sample.drop("total")
    branch = pick(rng, (b for b in branches(sample) if "reward" in b))
    name = pick(rng, branch["reward"])
    high = sample.document["rewards"][sample.outcome(name)]["range"][1]
    branch["reward"][name] = f"{branch['reward'][name]} + {high + rng.randint(1, 1000)}"
    branch["note"] = AT_BRANCH


def carry_down(sample, route, outcome, *, replace):
    """Put on a last branch what its path has collected, beside its own amount or in its place."""
    earlier, end = round(sample.amounts(route[:-1])[outcome], 6), route[-1]
    own = [name for name in end.get("reward", {}) if sample.outcome(name) == outcome]
    if not earlier or not own:
        raise Unfit
    total = earlier if replace else round(earlier + sample.number(end["reward"][own[0]]), 6)
    end["reward"][own[0]], end["note"] = total, AT_BRANCH


@fault("A last branch holds its path's total", "rewards")
def total_as_reward(sample, rng):
    only(sample, "tree", "hand-built")
    carry_down(sample, pick(rng, sample.routes()), pick(rng, sample.weights), replace=False)


@fault("A parameter is added again later", "rewards", provable=False)
def parameter_twice(sample, rng):
    parameters = sample.document["parameters"]
    early, late, name = pick(rng, repeatable(sample, parameters.get))
    own = pick(
        rng, (n for n in late.get("reward", {}) if sample.outcome(n) == sample.outcome(name))
    )
    late["reward"][own] = f"{late['reward'][own]} + {early['reward'][name]}"
    late["note"] = AT_BRANCH


@fault("Every last branch of a node repeats the rewards above", "rewards", provable=False)
def leaves_repeat(sample, rng):
    only(sample, "tree", "hand-built")
    outcome, routes = pick(rng, sample.weights), sample.routes()
    top = pick(rng, pick(rng, routes)[:-1])
    for route in routes:
        if any(branch is top for branch in route):
            carry_down(sample, route, outcome, replace=True)


@fault("A cost is maximised", "rewards", provable=False)
def maximised_cost(sample, rng):
    if not isinstance(objective := sample.document["objective"], str) or "cost" not in objective:
        raise Unfit
    sample.document["objective"] = objective.replace("minimize", "maximize").replace("-", "+")
    sample.drop("claim")


@fault("A reward's name is misspelt", "rewards")
def misspelt(sample, rng):
    if sample.document["objective"] == "maximize":
        raise Unfit  # the loader refuses a second outcome
    branch = pick(rng, (b for b in branches(sample) if "reward" in b))
    counted = (name for name in branch["reward"] if sample.weights[sample.outcome(name)])
    name, at = pick(rng, counted), rng.randint(1, 2)
    typo = rng.choice(
        [name[:at] + name[at + 1] + name[at] + name[at + 2 :], name[:at] + name[at + 1 :]]
    )
    if typo == name:
        raise Unfit  # it swapped a double letter
    branch["reward"][typo], branch["note"] = branch["reward"].pop(name), AT_BRANCH


@fault("A claim slips, and those above inherit it", "arithmetic", in_declaration=True)
def claim_slip(sample, rng):
    no_table(sample)
    branch = pick(rng, (b for b in sample.branches() if "claim" in b))
    own, right, node = sample.reward(branch), sample.worth(branch), sample.node_of(branch)
    onward = [sample.worth(each, branch.get("with")) for each in node["branches"].values()]
    slips = [right - own, right + own, own + min(onward), own + max(onward), right * 1.1]
    slips.append(own + sum(onward) / len(onward))
    slip = pick(rng, (each for each in slips if abs(each - right) > 0.02))
    sample.state_claims(decimals=2, slip=(branch, slip))
    branch["note"] = AT_BRANCH
