from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from dtrgraph.checks.findings import Finding
from dtrgraph.checks.models.rewards._books import DIGITS, Books, times
from dtrgraph.checks.models.rewards._mending import consequence
from dtrgraph.checks.models.rewards._paths import MOST
from dtrgraph.checks.models.rewards._terms import terms
from dtrgraph.checks.rule import WHOLE, Result, not_applicable, rule
from dtrgraph.checks.subject import Subject, one_per_cause
from dtrgraph.model.parameters import Parameters
from dtrgraph.model.wording import listing, number, quoted

_ALLOWED = 2.0**-30  # the weight of a use that a count allows: such uses alone never pass 1
_MOST_NESTED = 50  # terms of a parameter that are followed into the parameters that use it


@dataclass
class _Uses:
    """Where one parameter is added, with one sign, to one outcome."""

    name: str
    sign: int
    outcome: str
    parts: list[tuple[np.ndarray, float]] = field(default_factory=list)  # entries, and how often

    def entries(self) -> np.ndarray:
        return np.concatenate([rows for rows, _ in self.parts])

    def column(self, books: Books, *, whole: bool = False) -> np.ndarray:
        """How often each edge adds it, with uses that a count allows taken as `whole` or not."""
        weights = np.concatenate([np.full(len(rows), each) for rows, each in self.parts])
        weights = np.where(weights < 1, weights / _ALLOWED, weights) if whole else weights
        return np.bincount(books.entries.edge[self.entries()], weights, len(books.model.edges))


@rule(
    "parameter-twice",
    area="rewards",
    severity="warning",
    title="No parameter is added twice along a path",
    unit="parameter",
    needs=(*WHOLE, "non-finite-number"),
    faulty="""
        objective: minimize cost
        parameters: {c_surgery: 4000, c_complication: 2500}
        tree:
          decision: treatment
          branches:
            surgery:
              reward: {cost: c_surgery}
              chance: complication
              branches:
                "yes": {p: 0.2, reward: {cost: c_surgery + c_complication}}
                "no": {p: rest}
            drug: {reward: {cost: 5200}}
    """,
    repair=("c_surgery + c_complication", "c_complication"),
)
def check(subject: Subject) -> Result:
    """Looks for a path on which one parameter is added twice to the same outcome, also inside
    another parameter that is a sum. A factor such as 0.9 * day is not an addition, and a refund is
    not a repeat. Rewards whose count allows the repeat pass, and so do the stages of a table.

    It needs no declaration, and catches the commonest way of paying twice: writing at the end of a
    path everything that happened along it.
    """
    books: Books = subject.shared(Books)
    if not (added := _added(books)):
        return not_applicable("No reward adds a parameter.")
    suspects = [uses for uses in added if _may_repeat(books, uses)]
    batches = books.paths.batches(suspects)
    repeated = [uses for batch in batches for uses in _repeated(books, batch)]
    causes: dict[bytes, list[_Uses]] = {}  # parameters that are repeated together are one cause
    for uses in repeated:
        causes.setdefault(_repeats(books, uses).tobytes(), []).append(uses)
    groups = list(causes.values())
    findings = one_per_cause(range(len(groups)), int, lambda at: _describe(books, groups[at]))
    return Result(len({uses.name for uses in added}), findings)


def _added(books: Books) -> list[_Uses]:
    parameters, found = books.model.declared.parameters, dict[tuple[str, int, str], _Uses]()
    inside = _sums_of(parameters)
    for text, rows in books.entries.amounts.expressions.items():
        counts = _expanded(text, inside)
        alone = len(list(terms(text))) == 1
        for code in set(books.entries.component[rows].tolist()) if counts else ():
            component = books.entries.components[code]
            own = rows[books.entries.component[rows] == code]
            weight = _ALLOWED if _is_allowed(books, component, alone) else 1
            for (sign, name), count in counts.items():
                if parameters.values[name]:
                    key = name, sign, books.outcome_of(component)
                    found.setdefault(key, _Uses(*key)).parts.append((own, count * weight))
    return list(found.values())


def _is_allowed(books: Books, component: str, alone: bool) -> bool:
    """A count speaks for a reward that may recur, and for one that is just this parameter."""
    count = books.allowed(component)
    return count is not None and (alone or count[1] > 1)


def _sums_of(parameters: Parameters) -> dict[str, Counter[tuple[int, str]]]:
    """The parameters that each is a sum of. One that merely equals another is a new quantity."""
    inside: dict[str, Counter[tuple[int, str]]] = {}
    for name in parameters.values:  # each comes after those that it reads
        if isinstance(text := parameters.by_name[name].value, str):
            added = [term for _, term in terms(text) if isinstance(term, str)]
            if len(added) > 1 and len(counts := _expanded(text, inside)) <= _MOST_NESTED:
                inside[name] = Counter({term: 1 for term in counts if term[0] > 0})
    return inside


def _expanded(text: str, inside: dict[str, Counter[tuple[int, str]]]) -> Counter[tuple[int, str]]:
    counts: Counter[tuple[int, str]] = Counter()
    for sign, term in terms(text):
        if isinstance(term, str):
            counts[sign, term] += 1
            counts.update((sign, name) for _, name in inside.get(term, ()))
    return counts


def _may_repeat(books: Books, uses: _Uses) -> bool:
    """A quick test that spares most parameters a pass: branches at one depth share no path."""
    edges = books.entries.edge[uses.entries()]
    if max(weight for _, weight in uses.parts) < 1:
        return False
    if len(uses.parts) == 1 and uses.parts[0][1] == 1 and books.paths.is_table:
        return False
    depths = books.model.shape.depth[books.model.shape.parent[edges]]
    several = max(weight for _, weight in uses.parts) > 1 or len(np.unique(edges)) < len(edges)
    return several or (not books.paths.is_table and depths.min() < depths.max())


def _repeated(books: Books, batch: Sequence[_Uses]) -> list[_Uses]:
    own = np.column_stack([uses.column(books) for uses in batch])
    if books.paths.is_table:
        most = own.max(axis=0)
    else:
        most = books.paths.most_below(own)[books.model.shape.root]
    return [uses for uses, each in zip(batch, most, strict=True) if each > 1]


def _repeats(books: Books, uses: _Uses) -> np.ndarray:
    """The edges that add the parameter when some path to them has it already."""
    own = uses.column(books)
    if not books.paths.is_table:
        before = books.paths.most_above(own[:, None])[books.model.shape.parent, 0]
        own = np.where(own > 0, own + before, 0)
    return np.flatnonzero(own > 1)


def _describe(books: Books, group: list[_Uses]) -> Finding:
    uses, parameters = group[0], books.model.declared.parameters
    own, repeats = uses.column(books, whole=True), _repeats(books, uses)
    route = books.paths.sums(uses.column(books)).route(int(repeats[0]), MOST)
    if books.paths.is_table:
        route = route[: route.index(repeats[0]) + 1]
    carriers = [edge for edge in route if own[edge]][-1 if books.paths.is_table else 0 :]
    others = repeats[~np.isin(repeats, route)]
    names = [f"{quoted(u.name)} ({number(parameters.values[u.name], DIGITS)})" for u in group]
    shown = np.zeros(len(books.amounts), bool)
    shown[uses.entries()] = True
    subject = f"The parameter {names[0]} is" if len(names) == 1 else f"{listing(names)} are each"
    return books.finding(
        repeats[0],
        route,
        shown,
        f"{subject} {'added' if uses.sign > 0 else 'subtracted'} {times(own[carriers].sum())} "
        f"on the path {books.path(route)}: at {books.steps(carriers)}.{books.elsewhere(others)}",
        "A branch's reward is only what that branch adds, so remove the repeat. If it really "
        "recurs, give it a name under rewards with a count such as [0, 2].",
        also=np.append(carriers[:4], others),
        consequence=_consequence(books, group, repeats),
    )


def _consequence(books: Books, group: list[_Uses], repeats: np.ndarray) -> str:
    """Only where the repeats can be taken off exactly, and no sum is taken off with its terms."""
    parameters, parent = books.model.declared.parameters, books.model.shape.parent
    inside = _sums_of(parameters)
    nested = {name for uses in group for _, name in inside.get(uses.name, ())}
    change = {uses.outcome: np.zeros(len(parent)) for uses in group}
    for uses in (each for each in group if each.name not in nested):
        own = uses.column(books, whole=True)
        least, most = books.paths.sums(own).before(parent[repeats])
        had = (most > 0) & (not books.paths.is_table)
        if (had & (least == 0)).any():
            return ""
        extra = own[repeats] - 1 + had
        change[uses.outcome][repeats] -= extra * uses.sign * parameters.values[uses.name]
    return consequence(books.subject, change, "Counted once")
