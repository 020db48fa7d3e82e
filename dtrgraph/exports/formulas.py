"""One of our expressions as a spreadsheet formula with the same value."""

from __future__ import annotations

import ast
from collections.abc import Mapping

from dtrgraph.model.errors import InputError
from dtrgraph.model.expressions import parse
from dtrgraph.model.wording import quoted

_SIGNS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Pow: "^",
    ast.Eq: "=",
    ast.NotEq: "<>",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_RENAMED = {"log": "LN", "floor": "INT"}
_SAME = ("abs", "sqrt", "exp", "ln", "log10", "sin", "cos", "mod", "min", "max", "if")
_FORMS = {
    ("ceil", 1): "(-INT(-{0}))",
    ("round", 1): "ROUND({0},0)",
    ("round", 2): "ROUND({0},{1})",
    ("logit", 1): "LN({0}/(1-{0}))",
    ("logistic", 1): "(1/(1+EXP(-{0})))",
    ("discount", 3): "({0}/(1+{1})^{2})",
    ("rate_to_prob", 1): "(1-EXP(-{0}))",
    ("rate_to_prob", 2): "(1-EXP(-{0}*{1}))",
    ("prob_to_rate", 1): "(-LN(1-{0}))",
    ("prob_to_rate", 2): "(-LN(1-{0})/{1})",
}


def formula(text: str, cells: Mapping[str, str]) -> str:
    """The formula, without its `=`. `cells` gives the reference that stands for each name.

    >>> formula("-a^2 + discount(b, 3%, 2)", {"a": "A1", "b": "B1"})
    '(-(A1^2))+(B1/(1+0.03)^2)'
    """

    def operand(node: ast.expr) -> str:
        is_bare = isinstance(node, ast.Constant | ast.Name | ast.Call)
        return written(node) if is_bare else f"({written(node)})"

    def written(node: ast.expr) -> str:
        match node:
            case ast.Constant(float(value)):
                return repr(value).removesuffix(".0").upper()
            case ast.Name(name):
                return cells[name]
            case ast.BinOp(left, op, right):
                chained = isinstance(op, ast.Add | ast.Sub) and isinstance(left, ast.BinOp)
                return (
                    f"{(written if chained else operand)(left)}{_SIGNS[type(op)]}{operand(right)}"
                )
            case ast.UnaryOp(ast.Not(), inside):
                return f"IF({written(inside)},0,1)"
            case ast.UnaryOp(op, inside):
                return f"{'-' if isinstance(op, ast.USub) else ''}{operand(inside)}"
            case ast.BoolOp(op, parts):
                return f"IF({type(op).__name__.upper()}({','.join(map(written, parts))}),1,0)"
            case ast.Compare(left, [ast.In() | ast.NotIn() as op], [right]):
                items = right.elts if isinstance(right, ast.List | ast.Tuple) else [right]
                tests = ",".join(f"{operand(left)}={operand(item)}" for item in items)
                return f"IF(OR({tests}),{'1,0' if isinstance(op, ast.In) else '0,1'})"
            case ast.Compare(left, ops, rights):
                sides = [operand(side) for side in (left, *rights)]
                pairs = zip(sides, ops, sides[1:], strict=False)
                return f"IF(AND({','.join(a + _SIGNS[type(op)] + b for a, op, b in pairs)}),1,0)"
            case ast.Call(ast.Name(name), parts) if name in _SAME or name in _RENAMED:
                return f"{_RENAMED.get(name, name.upper())}({','.join(map(written, parts))})"
            case ast.Call(ast.Name(name), parts) if (name, len(parts)) in _FORMS:
                return _FORMS[name, len(parts)].format(*map(operand, parts))
        raise InputError(f"{quoted(text)} has no spreadsheet formula.", "Put its value there.")

    return written(parse(text).tree)
