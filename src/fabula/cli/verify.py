"""`fabula verify`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fabula.cli.common import (
    BAD_INPUT,
    common_options,
    corrections_option,
    decoding_options,
    keep_if_all_failed,
    output_option,
    progress_bar,
    reserve,
    tell,
    writing,
)
from fabula.errors import FabulaError

if TYPE_CHECKING:
    from fabula.api.jobs import Job
    from fabula.api.runs import Piece
    from fabula.api.verifying import Verdict

_HEADING = "playable  goal     events  gaps  holes  story\n"


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(allow_dash=True))
@common_options
@click.option("--format", "form", type=click.Choice(["table", "jsonl"]), default="table", show_default=True)
@output_option
@click.option("--fill-gaps/--no-fill-gaps", default=True, help="Whether skipped steps are mended. [default: they are]")
@decoding_options
@corrections_option
def verify(inputs: tuple[str, ...], form: str, output: Path | None, **options: Any) -> None:
    """Say whether stories can be played and reach their goals.

    Each story's gaps and plot holes are listed under it. A corpus row may name its own domain and problem, relative
    to the corpus. A bad row is reported, and the rest go on.

    \b
    Example:
      fabula verify story.txt --domain domain.pddl --problem problem.pddl
      fabula verify stories.jsonl --format jsonl -o verdicts.jsonl
    """
    from fabula.api.runs import Piece, planned

    reserve(output)
    (texts, jobs), tally = planned(inputs, **options), Counter[str]()
    with writing(output) as write, progress_bar(output is not None or not sys.stdout.isatty()) as progress:
        for done, job in enumerate(jobs):
            progress("Playing", done, texts.count)
            if isinstance(verdict := _verdict_or_failure(job), Piece):
                tell(f"Error: {verdict.value}")
                tally.update(failed=1)
                continue
            write(_row(verdict) if form == "jsonl" else _HEADING * (not tally["stories"]) + "".join(_lines(verdict)))
            tally.update(stories=1, playable=verdict.playable, reached=verdict.goal == "reached")
        keep_if_all_failed(output, tally["failed"], texts.count)
        if form == "table" and tally["stories"] > 1:
            write(f"\n{tally['stories']} stories: {tally['playable']} playable, {tally['reached']} reach the goal\n")
    if tally["failed"]:
        sys.exit(BAD_INPUT)


def _verdict_or_failure(job: "Job | list[Piece]") -> "Verdict | Piece":
    from fabula.api.runs import failure_of
    from fabula.api.verifying import verdict_of

    if isinstance(job, list):
        return job[0]
    try:
        return verdict_of(job)
    except FabulaError as error:
        if job.narrative.line is None:
            raise
        return failure_of(job.narrative, str(error))


def _lines(verdict: "Verdict") -> Iterator[str]:
    from fabula.formats.output import printable

    counts = f"{len(verdict.events) - len(verdict.gaps):>6}  {len(verdict.gaps):>4}  {len(verdict.holes):>5}"
    yield f"{'yes' if verdict.playable else 'no':<8}  {verdict.goal:<7}  {counts}  {printable(verdict.source)}\n"
    notes = [f"gap: {gap}" for gap in verdict.gaps] + [f"hole: {hole.message}" for hole in verdict.holes]
    for note in notes + [f"unmet: {part}" for part in verdict.unmet]:
        yield f"    {printable(note)}\n"


def _row(verdict: "Verdict") -> str:
    from fabula.formats.jsonl import event_row

    row = {
        "source": verdict.source,
        "playable": verdict.playable,
        "goal": verdict.goal,
        "unmet": verdict.unmet,
        "events": len(verdict.events) - len(verdict.gaps),
        "gaps": [event_row(gap) for gap in verdict.gaps],
        "holes": [hole._asdict() | {"event": event_row(hole.event)} for hole in verdict.holes],
    }
    return json.dumps(row) + "\n"
