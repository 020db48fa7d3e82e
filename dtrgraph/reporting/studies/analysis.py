"""What the sections of a study's report share, each computed once."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from dtrgraph.checks.resamples import resamples_for
from dtrgraph.checks.study_subject import StudySubject
from dtrgraph.figures.charts import Chart
from dtrgraph.reporting.blocks import Figure
from dtrgraph.reporting.parts import Settings
from dtrgraph.uncertainty.parallel import DEFAULT_SEED

if TYPE_CHECKING:
    from dtrgraph.learning.values.held_out import HeldOut
    from dtrgraph.uncertainty.bootstrap import Bootstrap


class Analysis:
    def __init__(self, subject: StudySubject, settings: Settings) -> None:
        self.subject, self.settings = subject, settings
        self.fit, self.study = subject.solution, subject.study
        self._seed = None if settings.seed == DEFAULT_SEED else settings.seed  # as the audit's
        self._resamples, self.bootstrap_obstacle = resamples_for(subject, settings.draws)

    @cached_property
    def held_out(self) -> HeldOut | None:
        return self.fit.held_out_value(self._seed)

    @cached_property
    def bootstrap(self) -> Bootstrap | None:
        resamples = self._resamples
        return (
            self.fit.bootstrap(resamples, self._seed, self.settings.workers) if resamples else None
        )


def figure(chart: Chart, id: str) -> Figure:
    return Figure(chart.svg(f"{id}-"), chart.sentence, id=id)
