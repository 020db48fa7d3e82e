"""A networkx graph as flat lists and a shape, with no Python-level loop over a large graph."""

from __future__ import annotations

import difflib
from collections.abc import Hashable, Sequence
from itertools import chain, repeat
from operator import methodcaller
from typing import Any, NamedTuple

import networkx as nx
import numpy as np

from dtrgraph.induction.shape import KINDS, TERMINAL, Shape
from dtrgraph.model.builder import Attributes, Graph
from dtrgraph.model.errors import InputError, nearest
from dtrgraph.model.wording import quoted

_KIND_CODES = {kind: code for code, kind in enumerate(KINDS)}
_NUMBER_NAMES = ("reward", "payoff", "utility", "p", "prob", "probability")


class Extracted(NamedTuple):
    shape: Shape
    ids: list[Hashable]
    nodes: list[Attributes]
    edges: list[Attributes]
    edge_keys: set[Any]  # every attribute that some edge has


def column(rows: Sequence[Attributes], key: str, default: Any = None) -> list[Any]:
    return list(map(dict.get, rows, repeat(key), repeat(default)))


def extract(graph: Graph) -> Extracted:
    """Number a graph's nodes and edges, with each node's edges in file order."""
    if not isinstance(graph, nx.DiGraph) or not len(graph):
        cause = "A model must be a networkx DiGraph or MultiDiGraph with at least one node."
        raise InputError(cause, "Use dtrgraph.load(path) to read one from a file.")
    ids, neighbours = map(list, zip(*graph.adjacency(), strict=True))
    nodes = list(map(graph._node.__getitem__, ids))
    parent = np.repeat(np.arange(len(ids)), _lengths(neighbours))
    number = dict(zip(ids, range(len(ids)), strict=True))
    child = np.fromiter(map(number.__getitem__, chain.from_iterable(neighbours)), int, len(parent))
    edges = _values(neighbours)
    if graph.is_multigraph():
        parallel = _lengths(edges)
        parent, child, edges = parent.repeat(parallel), child.repeat(parallel), _values(edges)
    edge_keys = set(chain.from_iterable(edges))
    if "order" in edge_keys and (moved := _file_order(parent, edges)) is not None:
        child, edges = child[moved], list(map(edges.__getitem__, moved.tolist()))
    first = np.searchsorted(parent, np.arange(len(ids) + 1))
    _refuse_stray_numbers(ids, nodes, edge_keys)
    return Extracted(Shape(_kinds(ids, nodes, first), first, child), ids, nodes, edges, edge_keys)


def _lengths(tables: Sequence[Any]) -> np.ndarray:
    return np.fromiter(map(len, tables), int, len(tables))


def _values(tables: Sequence[Any]) -> list[Any]:
    is_plain = not tables or type(tables[0]) is dict  # a subgraph view has other mappings
    return list(
        chain.from_iterable(map(dict.values if is_plain else methodcaller("values"), tables))
    )


def _file_order(parent: np.ndarray, edges: list[Attributes]) -> np.ndarray | None:
    """How to move the edges so that they follow `order`, or None if they do."""
    try:
        order = np.array(column(edges, "order", np.inf), float)
    except (TypeError, ValueError):
        raise InputError("An edge's order is not a number.", "Number them from 0.") from None
    out_of_order = (order[1:] < order[:-1]) & (parent[1:] == parent[:-1])
    return np.lexsort((order, parent)) if out_of_order.any() else None


def _kinds(ids: list[Hashable], nodes: list[Attributes], first: np.ndarray) -> np.ndarray:
    typed = column(nodes, "kind")
    kinds = np.fromiter(map(_KIND_CODES.get, typed, repeat(-1)), np.int8, len(nodes))
    for node in np.flatnonzero(kinds < 0).tolist():
        if typed[node] is not None or first[node] < first[node + 1]:
            kind = "no kind" if typed[node] is None else f"the kind {quoted(str(typed[node]))}"
            cause = f"The node {quoted(str(ids[node]))} has {kind}."
            raise InputError(cause, nearest(str(typed[node] or ""), KINDS))
    return np.where(kinds < 0, TERMINAL, kinds)


def _refuse_stray_numbers(
    ids: list[Hashable], nodes: list[Attributes], edge_keys: set[Any]
) -> None:
    """Other attributes are the user's own, but a number that would be ignored is a wrong answer."""
    remedy = "Put probabilities and rewards on edges, as p and reward."
    for key in sorted(set(chain.from_iterable(nodes)).intersection(_NUMBER_NAMES)):
        holder = next(name for name, node in zip(ids, nodes, strict=True) if key in node)
        raise InputError(f"The node {quoted(str(holder))} has {quoted(key)}.", remedy)
    for key in sorted(map(str, edge_keys - {"reward", "p"})):
        if difflib.get_close_matches(key.lower(), _NUMBER_NAMES, n=1, cutoff=0.85):
            raise InputError(f"An edge has {quoted(key)}, which would not be counted.", remedy)
