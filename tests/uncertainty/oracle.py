"""Small random models as plain dicts, and the slow, obvious way to solve them."""

import itertools
import random


def random_tree(seed, depth=4, shared=False):
    """Decisions and chance nodes in turn. With `shared`, some branches lead to one subtree."""
    draw, subtrees = random.Random(seed), {}

    def node(level):
        count = draw.choice([2, 2, 3])
        branches = {f"b{i}": branch(level) for i in range(count)}
        if level % 2 == 0:
            return {"decision": f"d{level}", "branches": branches}
        shares = [draw.uniform(0.2, 1) for _ in branches]
        for own, share in zip(branches.values(), shares, strict=True):
            own["p"] = share / sum(shares)
        return {"chance": f"c{level}", "branches": branches}

    def branch(level):
        own = {"reward": round(draw.uniform(1, 20), 4)}
        if level + 1 == depth or (level and draw.random() < 0.25):
            return own
        if shared and level == 1 and draw.random() < 0.6:
            subtrees.setdefault("later", None)
            return own | {"goto": "later"}
        return own | node(level + 1)

    tree = node(0)
    return {"tree": tree, **({"subtrees": {"later": node(2)}} if subtrees else {})}


def branches_of(document):
    """Each branch's dict, with the dict of its node."""
    pending = [document["tree"], *document.get("subtrees", {}).values()]
    for node in pending:
        for branch in node.get("branches", {}).values():
            pending.append(branch)
            yield node, branch


def follows(document, branch):
    return document["subtrees"][branch["goto"]] if "goto" in branch else branch


def policies(document, node=None, path=()):
    """Every policy that may use the whole history, as {path: action}."""
    node = follows(document, document["tree"] if node is None else node)
    below = {
        label: policies(document, branch, (*path, label))
        for label, branch in node.get("branches", {}).items()
    }
    if "decision" in node:
        return [{path: label} | rest for label in below for rest in below[label]]
    return [
        dict(kv for each in parts for kv in each.items())
        for parts in itertools.product(*below.values())
    ]


def paths(document, policy, number=lambda x: x, node=None, path=()):
    """The (probability, total) of each path under a policy."""
    node = follows(document, document["tree"] if node is None else node)
    if "branches" not in node:
        return [(1.0, 0.0)]
    found = []
    for label, branch in node["branches"].items():
        if "chance" in node or policy[path] == label:
            own, reward = number(branch.get("p", 1)), number(branch.get("reward", 0))
            rest = paths(document, policy, number, branch, (*path, label))
            found += [(own * p, reward + total) for p, total in rest]
    return found


def value(document, policy, number=lambda x: x):
    return sum(p * total for p, total in paths(document, policy, number))


def best(document, sign=1, node=None, path=()):
    """The best value and policy, by recursion."""
    node = follows(document, document["tree"] if node is None else node)
    options = []
    for label, branch in node.get("branches", {}).items():
        worth, policy = best(document, sign, branch, (*path, label))
        options.append((branch.get("reward", 0) + worth, policy, label, branch.get("p")))
    if "decision" in node:
        worth, policy, label, _ = max(options, key=lambda option: sign * option[0])
        return worth, {path: label} | policy
    return sum(o[0] * o[3] for o in options), {k: v for o in options for k, v in o[1].items()}
