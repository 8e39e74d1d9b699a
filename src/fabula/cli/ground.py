"""`fabula ground`."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fabula.cli.common import (
    check_output,
    common_options,
    corrections_option,
    decoding_options,
    output_option,
    progress_bar,
    tell,
    writing,
)
from fabula.errors import FabulaError, InputError

if TYPE_CHECKING:
    from fabula.decoding.pipeline import Item


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(allow_dash=True))
@common_options
@click.option("--format", "form", type=click.Choice(["table", "jsonl", "pddl"]), default="table", show_default=True)
@output_option
@click.option("--all", "skipped", is_flag=True, help="Also list each clause that gave no event, with the reason.")
@click.option("--states", is_flag=True, help="Add what each event changed in the world.")
@click.option("--fill-gaps", is_flag=True, help="Insert the steps that the text skips, and report plot holes.")
@click.option("--top", type=click.IntRange(min=1), default=1, metavar="K", help="Give each event's K best readings.")
@decoding_options
@corrections_option
def ground(
    inputs: tuple[str, ...], form: str, output: Path | None, skipped: bool, states: bool, **options: Any
) -> None:
    """Turn texts into events.

    INPUT is a text file, - for standard input, or a corpus (.jsonl or .jsonl.gz with an id and a text in each row).

    \b
    Example:
      fabula ground story.txt --domain cast.yaml
      fabula ground story.txt --format jsonl -o events.jsonl
    """
    from fabula.api.folders import items_for
    from fabula.api.resolving import Domains, given_model
    from fabula.decoding.settings import Settings
    from fabula.formats.output import Output
    from fabula.formats.writers import WRITERS
    from fabula.narratives import read_input

    check_output(output, *inputs, options["domain"], options["problem"], options["model"])
    domains, model = Domains(options.pop("domain"), options.pop("problem")), given_model(options.pop("model"))
    encoding = options.pop("encoding")
    settings = Settings(**options)
    narratives = [narrative for name in inputs for narrative in read_input(name, encoding)]
    total = sum(len(narrative.text) for narrative in narratives if not isinstance(narrative, InputError))
    width, done, failures = max(shutil.get_terminal_size((120, 0)).columns, 60), 0, 0
    with writing(output) as write, progress_bar(output is not None or not sys.stdout.isatty()) as progress:
        for narrative in narratives:
            try:
                if isinstance(narrative, InputError):
                    raise narrative
                domain = domains.of(narrative)
            except FabulaError as error:
                if not isinstance(narrative, InputError) and not narrative.row.keys() & {"domain", "problem"}:
                    raise
                tell(f"Error: {error}" if error is narrative else f"Error: row '{narrative.source}': {error}")  # type: ignore[union-attr]
                failures += 1
                continue
            items = items_for(narrative, domain, model, settings)
            watched = _watched(
                items, lambda offset, done=done: progress("Grounding", done + offset, total), settings.fill_gaps
            )  # type: ignore[misc]
            for line in WRITERS[form](
                watched, Output(narrative.source, narrative.text, domain, skipped, states, width)
            ):
                write(line)
            done += len(narrative.text)
    if failures:
        sys.exit(2)


def _watched(items: "Iterable[Item]", reached: Callable[[int], None], report_holes: bool) -> "Iterator[Item]":
    from bisect import bisect_right

    from fabula.decoding.pipeline import SentenceStart
    from fabula.decoding.playthrough import Step

    starts: list[int] = []
    for item in items:
        if isinstance(item, SentenceStart):
            starts.append(item.span[0])
            reached(item.span[0])
        for hole in item.holes if isinstance(item, Step) and report_holes else ():
            tell(f"Plot hole: {hole.event.source}: {hole.describe(lambda offset: bisect_right(starts, offset))}")
        yield item
