"""Seeded models that have no fault and declare all that can be declared."""

import itertools
import random

from tests.checks.planting.documents import Sample

FAMILIES = ("tree", "hand-built", "shared", "arguments", "hidden", "table")
SCALES = {
    "small whole numbers": lambda rng: rng.randint(0, 5),
    "scores": lambda rng: rng.randint(0, 100),
    "round sums": lambda rng: 50 * rng.randint(0, 100),
    "decimals": lambda rng: round(rng.random(), 2),
}
OBJECTIVES = [  # the objective, its sign, and each outcome's weight
    ("maximize", 1, {"score": 1}),
    ("minimize cost", -1, {"cost": 1}),
    ("maximize benefit - cost", 1, {"cost": -1, "benefit": 1}),
    ("minimize cost", -1, {"cost": 1, "admissions": 0}),
    ({"cost": "cost", "effect": "qaly", "willingness_to_pay": 20}, 1, {"cost": -1, "qaly": 20}),
]


def clean_model(seed):
    rng = random.Random(seed)
    family = FAMILIES[seed % len(FAMILIES)]
    return (_Table if family == "table" else _Tree)(rng, family).sample


def distribution(rng, size, unlike=()):
    """Probabilities in hundredths, none of them 0."""
    while True:
        cuts = [0, *sorted(rng.sample(range(2, 99), size - 1)), 100]
        if (row := [(b - a) / 100 for a, b in itertools.pairwise(cuts)]) not in unlike:
            return row


class _Maker:
    def __init__(self, rng, family):
        objective, sign, weights = rng.choice(OBJECTIVES)
        self.rng, self.outcomes = rng, list(weights)
        self.document = {"objective": objective, "parameters": {}, "rewards": {}, "variables": {}}
        self.sample = Sample(family, self.document, weights, sign)
        self.scale = SCALES[rng.choice(list(SCALES))]
        self.named = rng.choice([0, 0, 0.5, 1])  # the share of amounts that are parameters

    def amount(self):
        value, parameters = self.scale(self.rng), self.document["parameters"]
        if self.rng.random() >= self.named:
            return value
        parameters[name := f"x{len(parameters)}"] = value
        return name

    def typed(self, row):
        return [*row[:-1], "rest"] if self.rng.random() < 0.6 else row


class _Tree(_Maker):
    """A staged process in which each distribution and reward reads a few earlier variables."""

    def __init__(self, rng, family):
        super().__init__(rng, family)
        self.stages = rng.choice([1, 2, 2, 3])
        self.order = ["L0"] * (family == "hidden" or rng.random() < 0.3)
        self.order += [f"{x}{t}" for t in range(1, self.stages + 1) for x in "AL"]
        widths = (
            [2, 2, 3, 4] if self.stages == 1 else [2, 2, 3] if self.stages == 2 else [2] * 5 + [3]
        )
        self.labels = {
            name: [f"{name.lower()}_{i}" for i in range(rng.choice(widths))] for name in self.order
        }
        self.reads = {name: self.some_before(name) for name in self.order if name[0] == "L"}
        self.fatal = {n for n in self.order[1:-1] if n[0] == "L" and rng.random() < 0.25}
        self.narrowed = {n for n in self.order[2:] if n[0] == "A" and rng.random() < 0.3}
        self.components = dict(self.choose_components())
        self.tables = {}
        last = f"{self.outcomes[0]} at {self.order[-1]}"  # only paths that end early lack it
        self.document["rewards"][last]["includes"] = ["follow-up"]
        self.document["rewards"]["follow-up"] = {"adds_to": self.outcomes[0]}
        if self.stages > 1 and rng.random() < 0.1:  # one fee that is rightly paid at each decision
            self.document["parameters"]["fee"] = self.scale(rng)
            self.document["rewards"]["visit"] = {"adds_to": self.outcomes[0]}
        self.document["tree"] = self.node(0, {})
        self.declare()

    def some_before(self, name):
        earlier = self.order[: self.order.index(name)]
        return [
            each for each in earlier if self.rng.random() < (0.6 if each in earlier[-2:] else 0.2)
        ]

    def choose_components(self):
        """Each reward, with the variable on whose branches it stands and the ones that it reads."""
        for name in self.order:
            is_last = name == self.order[-1]
            if is_last or (name != "L0" and self.rng.random() < (0.8 if name[0] == "A" else 0.4)):
                for outcome in self.outcomes if is_last else [self.rng.choice(self.outcomes)]:
                    component = f"{outcome} at {name}"
                    self.document["rewards"][component] = {"adds_to": outcome}
                    reads = [name, *self.order[-2:-1]] if is_last else [name]
                    if is_last and self.sample.family == "hidden":
                        reads.append("L0")
                    yield component, (name, reads)

    def look_up(self, table, reads, history, make):
        entries = self.tables.setdefault(table, {})
        if (key := tuple(history[name] for name in reads)) not in entries:
            entries[key] = make()
        return entries[key]

    def node(self, at, history):
        name = self.order[at]
        labels = self.labels[name]
        if name in self.narrowed and history[self.order[at - 1]].endswith("_1"):
            labels = labels[1:]
        branches = {label: self.branch(at, history | {name: label}) for label in labels}
        if name[0] == "A":
            return {"decision": name, "branches": branches}
        reads = self.reads[name]
        row = self.look_up(name, reads, history, lambda: distribution(self.rng, len(labels)))
        for branch, p in zip(branches.values(), self.typed(row), strict=True):
            branch["p"] = p
        return {
            "chance": name,
            "branches": branches,
            "row": {each: history[each] for each in reads},
        }

    def branch(self, at, history):
        name = self.order[at]
        reward = {
            component: self.look_up(component, reads, history, self.amount)
            for component, (holder, reads) in self.components.items()
            if holder == name
        }
        if name[0] == "A" and "visit" in self.document["rewards"]:
            reward["visit"] = "fee"
        if is_fatal := name in self.fatal and history[name].endswith("_0"):
            reward["follow-up"] = self.look_up("follow-up", [], history, self.amount)
        branch = {"reward": reward} if reward else {}
        if name == self.order[-1] or is_fatal:
            return branch
        if self.sample.family == "arguments" and at == len(self.order) - 2:
            return branch | self.with_arguments(self.node(at + 1, history))
        if self.sample.family in ("shared", "hidden"):
            return branch | self.shared(at + 1, history)
        return branch | self.node(at + 1, history)

    def shared(self, at, history):
        """One subtree for all histories that agree on whatever is read later."""
        later = self.order[at:]
        read = {each for name in later for each in self.reads.get(name, ())}
        read |= {each for holder, r in self.components.values() if holder in later for each in r}
        read |= {self.order[at - 1]} if later[0] in self.narrowed else set()
        name = " ".join([later[0], *(history[each] for each in history if each in read)])
        if name not in (subtrees := self.document.setdefault("subtrees", {})):
            subtrees[name] = self.node(at, history)
        return {"goto": name}

    def with_arguments(self, node):
        """The last chance node as one subtree, whose numbers are all arguments."""
        arguments, branches = {}, {}
        for at, (label, branch) in enumerate(node["branches"].items()):
            names = {component: f"r{at}_{i}" for i, component in enumerate(branch["reward"])}
            arguments |= {names[component]: typed for component, typed in branch["reward"].items()}
            branches[label] = {"reward": names, "p": f"p{at}"}
            arguments[f"p{at}"] = round(self.sample.chances(node)[at], 2)
        self.document["subtrees"] = {"course": {"chance": node["chance"], "branches": branches}}
        return {"goto": "course", "with": arguments}

    def declare(self):
        sample, document, rng = self.sample, self.document, self.rng
        sample.rows = [(node, node.pop("row")) for node in sample.nodes("chance") if "row" in node]
        document["timeline"] = list(self.order)
        for name, reads in self.reads.items():
            document["variables"][name] = {"depends_on": reads}
            if not reads and name != "L0":
                document["variables"][name]["unaffected_by"] = ["A1"]
        if sample.family == "hidden":
            document["timeline"] = [*self.order[1:], "L0"]
            document["variables"]["L0"]["hidden"] = True
        routes = sample.routes()
        for name in document["rewards"].keys() - {"follow-up"}:
            counts = [sum(name in b.get("reward", {}) for b in route) for route in routes]
            document["rewards"][name]["count"] = [min(counts), max(counts)]
        totals = [sample.amounts(route) for route in routes]
        for name in self.outcomes:
            ends = [each[name] for each in totals]
            document["rewards"][name] = {"range": [0, round(max(ends) * rng.choice([1, 1.5]), 6)]}
        if "subtrees" not in document:
            for route, total in zip(routes, totals, strict=True):
                route[-1]["total"] = {name: f"{amount:.2f}" for name, amount in total.items()}
        if sample.family != "hidden":
            for branch in [document["tree"], *sample.branches()]:
                if ("branches" in branch or "goto" in branch) and rng.random() < 0.8:
                    branch["claim"] = ""
            sample.state_claims(decimals=rng.randint(1, 3))


class _Table(_Maker):
    """States and actions, with a table for each stage or one table and a horizon."""

    def __init__(self, rng, family):
        super().__init__(rng, family)
        self.states = [f"s{i}" for i in range(rng.randint(2, 4))]
        self.actions = [f"a{i}" for i in range(rng.randint(2, 3))]
        self.is_passive = rng.random() < 0.3  # the action changes the reward alone
        is_repeated = rng.random() < 0.5
        stages = rng.choice([2, 3, 10, 30] if is_repeated else [2, 3, 4])
        document = self.document
        if is_repeated:
            document |= {"horizon": stages, "transitions": list(self.rows())}
        else:
            rows = ({"stage": t + 1, **row} for t in range(stages) for row in self.rows())
            document["transitions"] = list(rows)
        document["start"] = dict(zip(self.states, distribution(rng, len(self.states)), strict=True))
        for name in self.outcomes:
            most = max(self.sample.number(row["reward"][name]) for row in document["transitions"])
            document["rewards"][name] = {"count": stages, "range": [0, round(stages * most, 6)]}
        for t in range(1, stages + 1):
            reads = [f"L{t}"] if self.is_passive else [f"L{t}", f"A{t}"]
            document["variables"][f"L{t + 1}"] = {"depends_on": reads}

    def rows(self):
        by_row = self.rng.random() < 0.5
        for state in self.states:
            used = []
            for action in self.actions:
                if not (self.is_passive and used):
                    used.append(distribution(self.rng, len(self.states)))
                reward = None
                for target, p in zip(self.states, self.typed(used[-1]), strict=True):
                    if by_row or not reward:
                        reward = {name: self.amount() for name in self.outcomes}
                    row = {"state": state, "action": action, "next": target, "p": p}
                    yield row | {"reward": dict(reward)}
