"""How a topic plugs into the report: a function from a subject and the settings to a `Part`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from dtrgraph.reporting.blocks import Assumption, Block, Section, Text


@dataclass(frozen=True)
class Settings:
    """What the user asked of the analyses in a report."""

    seed: int = 0
    draws: int | None = None  # of parameters or of resamples; None leaves it to the analysis
    patient_rows: bool = False  # whether findings may name patients' rows and ids


@dataclass(frozen=True)
class Part:
    """What one topic adds. The frame adds the verdict, checks, findings, parameters and hashes.

    When the audit has found an error, the frame drops `answer` and `caveats`, and whatever a part
    puts in `sections` and `appendix` must give no value and no recommendation.
    """

    answer: Sequence[Block] = ()  # first page: the policy and its value
    caveats: Sequence[Text] = ()  # first page: a sentence each, under "What could change this"
    sections: Sequence[Section] = ()  # between the first page and the checks
    appendix: Sequence[Section] = ()
    assumptions: Sequence[Assumption] = ()  # for a person to sign, with the file's own
