"""Seeded models of awkward shapes, as the dicts of their files."""

import random

WORDS = [
    "no",
    "watch",
    "escalate",
    "Wide_MMMM_WWWW",
    "immunosuppression",
    "Ωμέγα",
    "дозировка",
    "0",
    "(per/day)",
    "q12h",
]


def random_model(seed, *, shared=False, faulty=False):
    """Uneven depths, long labels, several outcomes and, on request, shared nodes and faults."""
    draw = random.Random(seed)
    outcomes = ["cost", "quality of life"][: draw.choice([1, 2])]
    subtrees = {}

    def phrase():
        return " ".join(draw.choices(WORDS, k=draw.choice([1, 1, 2, 9])))

    def node(depth):
        kind, count = draw.choice(["decision", "chance"]), draw.randint(1, 4)
        branches = {}
        for index in range(count):
            amounts = {name: round(draw.gauss(0, 10 ** draw.randint(0, 5)), 3) for name in outcomes}
            branch = {"reward": amounts} if draw.random() < 0.6 else {}
            if kind == "chance":
                branch["p"] = f"1/{count + (faulty and draw.random() < 0.2)}"
            if shared and subtrees and draw.random() < 0.3:
                branch["goto"] = draw.choice(list(subtrees))
            elif depth < 3 and draw.random() < 0.6:
                branch |= node(depth + 1)
            branches[f"{phrase()} {index}"] = branch
        body = {kind: f"{kind} {depth} {draw.choice(WORDS[:2])}", "branches": branches}
        if shared and depth and draw.random() < 0.5:
            subtrees[name := f"state {len(subtrees)}"] = body
            return {"goto": name}
        return body

    objective = " - ".join(f"`{name}`" for name in outcomes)
    declared = {"objective": f"minimize {objective}", "rewards": dict.fromkeys(outcomes, {})}
    return {"title": phrase(), **declared, "tree": node(0), "subtrees": subtrees}


def binary_tree(levels):
    """Decisions and fair coins in turn. Action b is always the better one."""

    def node(level, total):
        if level == levels:
            return {"reward": total}
        low, high = node(level + 1, 2 * total), node(level + 1, 2 * total + 1)
        if level % 2 == 0:
            return {"decision": f"step {level}", "branches": {"a": low, "b": high}}
        branches = {"tails": {"p": 0.5, **low}, "heads": {"p": 0.5, **high}}
        return {"chance": f"step {level}", "branches": branches}

    return {"tree": node(0, 0)}


def shuffled(value, draw):
    """The same file with every mapping in another order."""
    if isinstance(value, dict):
        return {key: shuffled(value[key], draw) for key in draw.sample(list(value), len(value))}
    return value
