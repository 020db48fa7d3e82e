"""An expression as the signed terms that it adds up."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from dtrgraph.model.expressions import parse


def terms(text: str) -> Iterator[tuple[int, str | float]]:
    """The names and numbers that are added or subtracted whole. A product is neither.

    >>> list(terms("fee - (refund + 20) + 2 * day"))
    [(1, 'fee'), (-1, 'refund'), (-1, 20.0)]
    """
    pending = [(1, parse(text).tree)]
    while pending:
        sign, node = pending.pop()
        match node:
            case ast.Name(name):
                yield sign, name
            case ast.Constant(float(value)):
                yield sign, value
            case ast.UnaryOp(ast.USub() | ast.UAdd() as op, operand):
                pending.append((-sign if isinstance(op, ast.USub) else sign, operand))
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
                pending += [(-sign if isinstance(op, ast.Sub) else sign, right), (sign, left)]
