"""Whole commands on growing inputs, a documentation build among them."""

import json
from functools import partial
from pathlib import Path

from benchmarks import shapes
from benchmarks.harness import Bench, Process, command
from benchmarks.sensitivity import uncertain_tree
from dtrgraph.learning.simulated import simulate_smart

STUDY = Path(__file__).parent.parent / "examples" / "smart.yaml"


def _site(folder: Path, diagrams: int) -> Process:
    """A MkDocs site with one page for each diagram."""
    (pages := folder / f"site-{diagrams}" / "docs").mkdir(parents=True)
    for number in range(diagrams):
        shapes.saved(shapes.wide_tree(31 + 2 * (number % 8)), pages / f"{number}.yaml")
        (pages / f"{number}.md").write_text(f"```dtrgraph\nsource: {number}.yaml\n```\n", "utf-8")
    settings = pages.parent / "mkdocs.yml"
    settings.write_text(json.dumps({"site_name": "Trees", "plugins": ["dtrgraph"]}), "utf-8")
    return Process(("-m", "mkdocs", "build", "-f", str(settings)))


def _diff(folder: Path, nodes: int) -> Process:
    old, new = (shapes.saved(shapes.wide_tree(nodes), folder / f"{n}.json") for n in ("old", "new"))
    new.write_text(new.read_text("utf-8").replace('"reward": ', '"reward": 1', 1), "utf-8")
    return command("diff", old, new)


def _recommend(folder: Path, patients: int) -> Process:
    simulate_smart(patients).to_csv(folder / "new.csv", index=False)
    return command("recommend", STUDY, folder / "new.csv", "-o", folder / "advice.csv")


def _on_a_tree(folder: Path, name: str, suffixes: list[str], nodes: int) -> Process:
    path = shapes.saved(uncertain_tree(nodes), folder / "uncertain.yaml")
    return command(name, path, *(f"--output={folder / name}.{suffix}" for suffix in suffixes))


def run(bench: Bench) -> None:
    folder = bench.folder
    bench.scaling("`mkdocs build` (diagrams)", partial(_site, folder), 1, 5)
    bench.scaling("`diff` (nodes)", partial(_diff, folder), 63, 3_000)
    bench.scaling("`recommend` (patients)", partial(_recommend, folder), 100, 10_000)
    for name, suffixes in {"draw": ["svg"], "report": ["html", "pdf"], "sensitivity": []}.items():
        bench.scaling(f"`{name}` (nodes)", partial(_on_a_tree, folder, name, suffixes), 15, 300)
