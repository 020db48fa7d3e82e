"""The options of commands that make long random runs."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import click

from dtrgraph.uncertainty.parallel import DEFAULT_SEED, Workers

_OPTIONS = (
    click.option(
        "--seed",
        type=click.IntRange(min=0),
        default=DEFAULT_SEED,
        show_default=True,
        help="The same seed gives the same result, whatever the workers.",
    ),
    click.option("--workers", type=click.IntRange(min=1), help="How many.  [default: one a core]"),
    click.option("--processes", is_flag=True, help="Use processes in place of threads."),
    click.option("--cluster", metavar="ADDRESS", help="Run on the Dask cluster at this address."),
)


def run_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Give a command the arguments `seed` and `workers`."""

    @functools.wraps(command)
    def run(workers: int | None, processes: bool, cluster: str | None, **others: Any) -> Any:
        return command(workers=Workers(workers, processes, cluster), **others)

    return functools.reduce(lambda made, option: option(made), reversed(_OPTIONS), run)
