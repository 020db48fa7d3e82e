"""Finding each node and branch of one version in the other, by the labels that lead to it."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple

from dtrgraph.versions.identity import Identity


class Pair(NamedTuple):
    """A node in both versions, and what became of its branches."""

    old: int
    new: int
    kept: list[tuple[int, int]]  # the old edge and the new, which may have been renamed
    removed: list[int]
    added: list[int]


def pair_nodes(old: Identity, new: Identity) -> list[Pair]:
    """Walk both versions together. A shared node pairs with each of its counterparts once."""
    stack = [(old.model.shape.root, new.model.shape.root)]
    seen, pairs = set(stack), []
    while stack:
        pairs.append(pair := _pair_branches(old, new, *stack.pop()))
        for before, after in reversed(pair.kept):
            if (children := (old.child[before], new.child[after])) not in seen:
                seen.add(children)
                stack.append(children)
    return pairs


def _pair_branches(old: Identity, new: Identity, old_node: int, new_node: int) -> Pair:
    before = range(old.first[old_node], old.first[old_node + 1])
    after = range(new.first[new_node], new.first[new_node + 1])
    labels = new.model.labels[after.start : after.stop]
    if labels == old.model.labels[before.start : before.stop] and len(set(labels)) == len(labels):
        return Pair(old_node, new_node, list(zip(before, after, strict=True)), [], [])
    pair = Pair(old_node, new_node, [], list(before), list(after))
    if len(set(labels)) < len(labels) or len(before) != len(after):
        _match(pair, old, new, lambda side, edge: (side.model.labels[edge], side.forms[edge]))
    _match(pair, old, new, lambda side, edge: side.model.labels[edge])
    if pair.removed and pair.added:  # a new label on the same content is a renaming
        _match(pair, old, new, _content)
    pair.kept.sort(key=lambda edges: edges[1])
    return pair


def _content(side: Identity, edge: int) -> Hashable:
    return side.forms[edge], side.subtree_hashes[side.child[edge]]


def _match(
    pair: Pair, old: Identity, new: Identity, sign: Callable[[Identity, int], Hashable]
) -> None:
    """Move the branches that have the same sign from `removed` and `added` to `kept`."""
    waiting: dict[Hashable, list[int]] = {}
    for edge in reversed(pair.removed):
        waiting.setdefault(sign(old, edge), []).append(edge)
    added = []
    for edge in pair.added:
        if alike := waiting.get(sign(new, edge)):
            pair.kept.append((alike.pop(), edge))
        else:
            added.append(edge)
    pair.added[:] = added
    pair.removed[:] = sorted(edge for edges in waiting.values() for edge in edges)
