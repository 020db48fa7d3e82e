"""Model files as dicts: walking them, and working out their values without dtrgraph."""

from dataclasses import dataclass, field


@dataclass
class Sample:
    """A model file, with what its generator knows and the file does not say."""

    family: str
    document: dict
    weights: dict = field(default_factory=dict)  # of each outcome in the objective
    sign: int = 1
    rows: list = field(default_factory=list)  # each chance node, with the values it depends on

    def nodes(self, kind=None):
        """Each node that is written out, once."""
        found = [self.document["tree"], *self.document.get("subtrees", {}).values()]
        for node in found:
            found.extend(node.get("branches", {}).values())
        return [node for node in found if "branches" in node and (kind is None or kind in node)]

    def branches(self):
        return [branch for node in self.nodes() for branch in node["branches"].values()]

    def node_of(self, branch):
        return self.document["subtrees"][branch["goto"]] if "goto" in branch else branch

    def routes(self, branch=None):
        """Every path, as its branches. These models are small enough to list them."""
        node = self.node_of(branch or self.document["tree"])
        if "branches" not in node:
            return [[]]
        return [[b, *rest] for b in node["branches"].values() for rest in self.routes(b)]

    def number(self, typed, arguments=None):
        if not isinstance(typed, str):
            return typed
        known = {**self.document.get("parameters", {}), **(arguments or {})}
        terms = typed.split(" + ")
        return sum(self.number(known[term]) if term in known else float(term) for term in terms)

    def outcome(self, component):
        return self.document["rewards"].get(component, {}).get("adds_to", component)

    def amounts(self, route):
        """What a path adds to each outcome."""
        totals, arguments = dict.fromkeys(self.weights, 0), {}
        for branch in route:
            for name, typed in branch.get("reward", {}).items():
                totals[self.outcome(name)] += self.number(typed, arguments)
            arguments = branch.get("with", {})
        return totals

    def reward(self, branch, arguments=None):
        return sum(
            self.weights[self.outcome(name)] * self.number(typed, arguments)
            for name, typed in branch.get("reward", {}).items()
        )

    def chances(self, node, arguments=None):
        typed = [branch["p"] for branch in node["branches"].values()]
        rest = 1 - sum(self.number(p, arguments) for p in typed if p != "rest")
        return [rest if p == "rest" else self.number(p, arguments) for p in typed]

    def worth(self, branch, arguments=None, slip=(None, 0)):
        """A branch's reward plus the value of what follows, with one branch's worth replaced."""
        if branch is slip[0]:
            return slip[1]
        own, node, inner = self.reward(branch, arguments), self.node_of(branch), branch.get("with")
        onward = [self.worth(each, inner, slip) for each in node.get("branches", {}).values()]
        if "chance" in node:
            return own + sum(p * q for p, q in zip(self.chances(node, inner), onward, strict=True))
        return own + self.sign * max((self.sign * q for q in onward), default=0)

    def best(self, node):
        """The labels of a decision's best actions."""
        worth = {label: self.sign * self.worth(b) for label, b in node["branches"].items()}
        return {label for label, q in worth.items() if q >= max(worth.values()) - 1e-6}

    def state_claims(self, decimals, slip=(None, 0)):
        """Work out every claim afresh, carrying a slip up to the root."""
        for branch in [self.document["tree"], *self.branches()]:
            if "claim" in branch:
                branch["claim"] = f"{self.worth(branch, slip=slip):.{decimals}f}"

    def drop(self, *keys):
        if "tree" in self.document:
            for branch in [self.document["tree"], *self.branches()]:
                for key in keys:
                    branch.pop(key, None)

    def undeclare(self):
        """Remove all that is stated a second time. What the value depends on stays."""
        document = self.document
        self.drop("claim", "total")
        branches = document.get("transitions") or self.branches()
        used = {name for branch in branches for name in branch.get("reward", {})}
        parts = (name for name in document["rewards"] if name in used - self.weights.keys())
        document["rewards"] = {name: {"adds_to": self.outcome(name)} for name in parts}
        if self.family != "hidden":
            document.pop("timeline", None)
        hidden = [name for name, entry in document.pop("variables").items() if "hidden" in entry]
        document["variables"] = {name: {"hidden": True} for name in hidden}
