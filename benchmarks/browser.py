"""How long a large HTML report takes to open in Chromium, until its explorer can be used."""

import shutil

from playwright.sync_api import sync_playwright

import dtrgraph as dg
from benchmarks import shapes
from benchmarks.harness import Bench, seconds


def run(bench: Bench) -> None:
    name, chromium = "open the HTML report of 100,000 nodes", shutil.which("chromium")
    if not chromium or not bench.wants(name):
        return
    (path,) = dg.report(dg.load(shapes.wide_tree(100_000))).save(bench.folder / "large.html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)

        def opened() -> None:
            with browser.new_page() as page:
                page.goto(path.as_uri())
                page.wait_for_selector("html.interactive")

        (spent,) = seconds(opened)
    size = path.stat().st_size / 1e6
    bench.target(name, f"{spent:.3g} s", "3 s", spent / 3, 1)
    bench.target("the same, size", f"{size:.1f} MB", "10 MB", size / 10, 1)
