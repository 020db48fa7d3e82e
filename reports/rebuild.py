"""Rebuild the report of every example, and the README's tree: `python reports/rebuild.py`."""

from pathlib import Path

import dtrgraph as dg

REPORTS = Path(__file__).resolve().parent
EXAMPLES = REPORTS.parent / "examples"


def main() -> None:
    for example in sorted(EXAMPLES.glob("*.yaml")):
        paths = [REPORTS / f"{example.stem}.{suffix}" for suffix in ("html", "pdf")]
        dg.report(dg.load(example)).save(*paths)
        print(*(path.name for path in paths))
    dg.draw(dg.load(EXAMPLES / "depression.yaml"), policy=True).save(REPORTS / "depression.svg")


if __name__ == "__main__":
    main()
