"""Doing a job again whenever a file that it read is saved."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NoReturn

from dtrgraph.cli import terminal
from dtrgraph.formats.files import PathLike
from dtrgraph.model.errors import InputError

_PAUSE = 0.2  # seconds between looks


def watch(job: Callable[[], Iterable[PathLike]], files: Iterable[PathLike]) -> NoReturn:
    """Run a job, which returns the files that it read, until Ctrl-C. Bad input does not stop it."""
    watched = set(map(Path, files))
    while True:
        before = _stamps(watched)  # first, so that a save during the job is not missed
        try:
            watched.update(map(Path, job()))
        except InputError as error:
            terminal.say(f"error: {error}", err=True)
            terminal.say("The last report was left as it was.", err=True)
            watched.update([Path(error.place.file)] if error.place.file else [])
        seen = _stamps(watched) | before
        terminal.say("Watching for changes. Ctrl-C stops.", dim=True)
        while _stamps(watched) == seen:
            time.sleep(_PAUSE)
        _let_settle(watched)


def _let_settle(files: set[Path]) -> None:
    """An editor may save in several steps."""
    last = None
    while (now := _stamps(files)) != last:
        last = now
        time.sleep(_PAUSE)


def _stamps(files: set[Path]) -> dict[Path, tuple[int, int] | None]:
    return {file: _stamp(file) for file in files}


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
