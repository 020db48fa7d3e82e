"""The `dtrgraph` command: finds each subcommand, and turns errors into exit codes."""

from __future__ import annotations

import atexit
import gc
import importlib
import io
import sys
from typing import Any, NoReturn

import click

from dtrgraph import __version__
from dtrgraph.model.errors import InputError
from dtrgraph.model.wording import printable

COMMANDS = (
    *("new", "solve", "audit", "draw", "report"),
    *("sensitivity", "recommend", "diff", "convert", "explain", "schema"),
)


class _Commands(click.Group):
    """Imports only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"dtrgraph.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            _stop(2, f"error: {error}")
        except MemoryError:
            _stop(2, "error: There is not enough memory for this input. Make it smaller.")
        except KeyboardInterrupt:
            _stop(130, "Stopped.")
        except OSError as error:  # files have errors of their own, so this is standard output
            sys.stdout = None  # or Python would try it again as it exits
            if isinstance(error, BrokenPipeError):
                _stop(141, "")
            _stop(2, f"error: The output cannot be written: {error.strerror}. Send it elsewhere.")


def _stop(code: int, message: str) -> NoReturn:
    click.echo(printable(message), err=True, nl=bool(message))
    raise click.exceptions.Exit(code)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="dtrgraph")
def cli() -> None:
    """Solve, audit, draw and report decision trees.

    Exit codes: 0 done, 1 the audit found an error, 2 the input could not be read.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    gc.set_threshold(200_000, 50, 50)  # a large graph is many small dicts, none of them garbage
    atexit.register(gc.freeze)  # nor is it worth collecting on the way out
    cli(prog_name="dtrgraph")
