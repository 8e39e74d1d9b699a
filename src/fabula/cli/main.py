"""The `fabula` command."""

import atexit
import errno
import gc
import logging
import os
import sys
import warnings
from functools import cache
from typing import Any

import click

from fabula.cli.animate import animate
from fabula.cli.ask import ask
from fabula.cli.common import BAD_INPUT, INTERRUPTED, tell
from fabula.cli.domains import check, draft
from fabula.cli.ground import ground
from fabula.cli.learn import learn
from fabula.cli.read import read
from fabula.cli.serve import serve
from fabula.cli.tooling import completion, schema
from fabula.cli.training import evaluate, train
from fabula.cli.verify import verify
from fabula.errors import FabulaError

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(record.getMessage())


_NOTES = _Notes()


@cache
def tune_process() -> None:
    """A library must leave these settings alone, but the command has its process to itself."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on small matrices its threads only take the reader's cores
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)  # nearly all that is allocated stays, or is freed by its count
    atexit.register(gc.freeze)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        tune_process()
        logging.getLogger("fabula").addHandler(_NOTES)
        logging.getLogger("fabula").setLevel(logging.INFO)
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: tell(f"Warning: {message}")
            try:
                return super().invoke(ctx)
            except FabulaError as error:
                tell(f"Error: {error}")
                sys.exit(BAD_INPUT)
            except KeyboardInterrupt:
                tell("Interrupted.")
                sys.exit(INTERRUPTED)
            except OSError as error:
                if error.errno == errno.EPIPE:
                    raise  # click ends quietly on a closed pipe
                tell(f"Error: {error.filename or 'output'}: {error.strerror}. Check the path and the free space.")
                sys.exit(BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="fabula")
def main() -> None:
    """Turn narrative text into the actions of your own world.

    \b
    Example:
      fabula draft story.txt -o cast.yaml
      fabula ground story.txt --domain cast.yaml
    """


for command in (ground, ask, verify, animate, draft, read, check, train, learn, evaluate, schema, completion, serve):
    main.add_command(command)
