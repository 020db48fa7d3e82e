"""A slow, obvious solver in exact fractions: list every policy and walk every path."""

import itertools
from fractions import Fraction

from hypothesis import strategies as st

rewards = st.fractions(-9, 9, max_denominator=10)


@st.composite
def distributions(draw, size):
    weights = draw(st.lists(st.integers(0, 5), min_size=size, max_size=size).filter(any))
    return [Fraction(weight, sum(weights)) for weight in weights]


@st.composite
def trees(draw):
    """Subtrees that may lead to any later one, so that nodes are shared at uneven depths."""
    count = draw(st.integers(1, 7))
    subtrees = {}
    for number in range(count):
        size = draw(st.integers(1, 3))
        branches = {}
        kind = draw(st.sampled_from(["decision", "chance"]))
        for label, p in zip("abc", draw(distributions(size)), strict=False):
            branches[label] = {"reward": str(draw(rewards))}
            if kind == "chance":
                branches[label]["p"] = str(p)
            if (target := draw(st.integers(number + 1, count))) < count:
                branches[label]["goto"] = f"n{target}"
        subtrees[f"n{number}"] = {kind: f"n{number}", "branches": branches}
    used = {"n0"}
    for name, body in subtrees.items():
        if name in used:
            used |= {branch.get("goto") for branch in body["branches"].values()}
    return {
        "objective": draw(st.sampled_from(["maximize", "minimize"])),
        "tree": {"goto": "n0"},
        "subtrees": {name: body for name, body in subtrees.items() if name in used},
    }


def paths(document, choose, name="n0", history=()):
    """Each path's probability, total and history, where `choose` gives actions' probabilities."""
    if name is None:
        yield Fraction(1), Fraction(0), history
        return
    body = document["subtrees"][name]
    for label, branch in body["branches"].items():
        p = Fraction(branch["p"]) if "chance" in body else choose(name, dict(history)).get(label, 0)
        onward = paths(document, choose, branch.get("goto"), (*history, (name, label))) if p else ()
        for below, total, whole in onward:
            yield p * below, Fraction(branch["reward"]) + total, whole


def value_of(document, choose, start="n0"):
    return sum(p * total for p, total, _ in paths(document, choose, start))


def fixed(policy):
    return lambda name, history: {policy[name]: 1}


def best_value(document, start="n0"):
    offered = {
        n: body["branches"] for n, body in document["subtrees"].items() if "decision" in body
    }
    policies = (dict(zip(offered, c, strict=True)) for c in itertools.product(*offered.values()))
    best = max if document["objective"] == "maximize" else min
    return best(value_of(document, fixed(policy), start) for policy in policies)


@st.composite
def tables(draw):
    """A transitions file, and the same problem written out as subtrees."""
    stages = draw(st.integers(1, 3))
    rows, subtrees = [], {}
    for stage, state in itertools.product(range(1, stages + 1), "xy"):
        actions = {}
        for action in draw(st.sampled_from(["a", "ab"])):
            outcomes = {}
            for following, p in zip(["x", "y", ""], draw(distributions(3)), strict=True):
                numbers = {"p": str(p), "reward": str(draw(rewards))}
                where = {"stage": stage, "state": state, "action": action, "next": following}
                rows.append(where | numbers)
                goes_on = following and stage < stages
                outcomes[following] = numbers | (
                    {"goto": f"{stage + 1}{following}"} if goes_on else {}
                )
            subtrees[f"{stage}{state}{action}"] = {"chance": "next", "branches": outcomes}
            actions[action] = {"reward": "0", "goto": f"{stage}{state}{action}"}
        subtrees[f"{stage}{state}"] = {"decision": "act", "branches": actions}
    start = dict(zip("xy", map(str, draw(distributions(2))), strict=True))
    first = {state: {"p": p, "reward": "0", "goto": f"1{state}"} for state, p in start.items()}
    subtrees["n0"] = {"chance": "start", "branches": first}
    objective = {"objective": draw(st.sampled_from(["maximize", "minimize"]))}
    return objective | {"start": start, "transitions": rows}, objective | {"subtrees": subtrees}
