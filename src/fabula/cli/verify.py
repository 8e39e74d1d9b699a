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
    from fabula.api.verifying import PlotHole, Verdict

_HEADING = "playable  goal     events  gaps  holes  story\n"
_PLAYABLE = {True: "yes", False: "no", None: "unknown"}
_HAS_HOLES = 1
_UNREAD_LISTED = 12


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(allow_dash=True))
@common_options
@click.option("--format", "form", type=click.Choice(["table", "jsonl"]), default="table", show_default=True)
@output_option
@click.option("--fill-gaps/--no-fill-gaps", default=True, help="Whether skipped steps are mended. [default: they are]")
@click.option("--strict", is_flag=True, help="Exit with status 1 if any story has a plot hole.")
@decoding_options
@corrections_option
def verify(inputs: tuple[str, ...], form: str, output: Path | None, strict: bool, **options: Any) -> None:
    """Say whether stories can be played and reach their goals.

    Each story's gaps, plot holes and unread clauses are listed under it. A corpus row may name its own domain and
    problem, relative to the corpus. A bad row is reported, and the rest go on.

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
            tally.update(stories=1, playable=bool(verdict.playable), holes=len(verdict.holes))
            tally.update(reached=verdict.goal == "reached")
        keep_if_all_failed(output, tally["failed"], texts.count)
        if form == "table" and tally["stories"] > 1:
            write(f"\n{tally['stories']} stories: {tally['playable']} playable, {tally['reached']} reach the goal\n")
    if tally["failed"]:
        sys.exit(BAD_INPUT)
    if strict and tally["holes"]:
        sys.exit(_HAS_HOLES)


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
    yield f"{_PLAYABLE[verdict.playable]:<8}  {verdict.goal:<7}  {counts}  {printable(verdict.source)}\n"
    yield from (f"    gap: {printable(str(gap))}\n" for gap in verdict.gaps)
    for hole in verdict.holes:
        yield f"    hole: {printable(hole.message)} (probability {hole.probability:.2f})\n"
        ends = {hole.cause_sentence: hole.cause_text, hole.sentence: hole.text}
        yield from (f"    {number:>6}  {printable(text)}\n" for number, text in ends.items() if text)
    notes = [f"doubt: {doubt.message} (probability {doubt.probability:.2f})" for doubt in verdict.doubts]
    notes += [f"unmet: {part}" for part in verdict.unmet]
    if verdict.unchecked:
        notes.append(f"not checked: {verdict.unchecked}")
    notes += [f"not read: sentence {at}: '{words}': {why}" for at, words, why in verdict.unread[:_UNREAD_LISTED]]
    if more := verdict.unread[_UNREAD_LISTED:]:
        notes.append(f"not read: {len(more)} more, which --format jsonl lists")
    yield from (f"    {printable(note)}\n" for note in notes)


def _row(verdict: "Verdict") -> str:
    from fabula.formats.jsonl import event_row

    def hole_row(hole: "PlotHole") -> dict[str, Any]:
        return hole._asdict() | {"event": hole.event and event_row(hole.event)}

    row = {
        "source": verdict.source,
        "playable": verdict.playable,
        "goal": verdict.goal,
        "unmet": verdict.unmet,
        "events": len(verdict.events) - len(verdict.gaps),
        "gaps": [event_row(gap) for gap in verdict.gaps],
        "holes": [hole_row(hole) for hole in verdict.holes],
        "doubts": [hole_row(doubt) for doubt in verdict.doubts],
        "checked": verdict.checked,
        "unchecked": verdict.unchecked,
        "unread": [clause._asdict() for clause in verdict.unread],
    }
    return json.dumps(row) + "\n"
