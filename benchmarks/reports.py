"""The report, as HTML and as PDF."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import dtrgraph as dg
from benchmarks import shapes
from benchmarks.harness import IMPORTS, Bench, Work, command
from benchmarks.sensitivity import EXAMPLE
from benchmarks.solving import SHAPES, SMALL_MODEL

LARGE = {  # a report takes seconds, so these are less than the sizes that are solved
    "wide tree (nodes)": 1_000,
    "chain (nodes)": 200,
    "table (stages)": 3,
}


def run(bench: Bench) -> None:
    outputs = "-o", bench.folder / "report.html", "-o", bench.folder / "report.pdf"
    for what, file in (("a small model", SMALL_MODEL), ("the cost-effectiveness example", EXAMPLE)):
        name, work = f"`report`, HTML and PDF of {what}", command("report", file, *outputs)
        bench.ratio(name, work, IMPORTS, against="import networkx, numpy", at_most=10)
    if bench.wants(name := "HTML report on 100,000 nodes, size"):
        size = len(dg.report(dg.load(shapes.wide_tree(100_000))).html().encode()) / 1e6
        bench.target(name, f"{size:.2f} MB", "10 MB", size / 10, 1)
    for shape, large_size in LARGE.items():
        make, small_size, _ = SHAPES[shape]
        prepare = partial(_rendering, make)
        bench.scaling(f"HTML and PDF report, {shape}", prepare, small_size, large_size)


def _rendering(make: Callable[[int], shapes.Document], size: int) -> Work:
    graph = dg.load(make(size))
    return lambda: ((report := dg.report(graph)).html(), report.pdf())
