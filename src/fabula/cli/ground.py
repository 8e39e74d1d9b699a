"""`fabula ground`."""

import shutil
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from fabula.cli.common import (
    BAD_INPUT,
    FILE,
    common_options,
    corrections_option,
    decoding_options,
    is_file,
    keep_if_all_failed,
    output_option,
    progress_bar,
    reserve,
    spreading_options,
    tell,
    writing,
)
from fabula.cli.live import ground_live
from fabula.errors import InputError


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(allow_dash=True))
@common_options
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "jsonl", "xml", "pddl", "script"]),
    default="table",
    show_default=True,
)
@output_option
@click.option("--all", "skipped", is_flag=True, help="Also list each clause that gave no event, with the reason.")
@click.option("--states", is_flag=True, help="Add what each event changed in the world.")
@click.option("--fill-gaps", is_flag=True, help="Insert the steps that the text skips, and report plot holes.")
@click.option("--all-times", is_flag=True, help="Keep flashbacks, habits and dreams in a script.")
@click.option("--top", type=click.IntRange(min=1), default=1, metavar="K", help="Give each event's K best readings.")
@decoding_options
@corrections_option
@spreading_options
@click.option("--gpu", is_flag=True, help="Run the reader's network on a CUDA device. Needs onnxruntime-gpu.")
@click.option("--live", is_flag=True, help="Answer each line of standard input at once, in JSON Lines, as one story.")
@click.option("--save", type=FILE, help="With --live, go on with the story in this file, if any, and keep it there.")
def ground(
    inputs: tuple[str, ...], form: str, output: Path | None, skipped: bool, states: bool, **options: Any
) -> None:
    """Turn texts into events.

    INPUT is a text file, - for standard input, or a corpus (.jsonl or .jsonl.gz with an id and a text in each row).
    It may also be a cues file, as `fabula read` writes.
    A bad row is reported, and the rest go on. With -o, repeat an interrupted command to resume it.

    \b
    Example:
      fabula ground story.txt --domain cast.yaml
      fabula ground story.txt --format jsonl -o events.jsonl
      fabula ground library.jsonl.gz --format jsonl -o events.jsonl --workers 8
      my-game | fabula ground - --live --save campaign.json
    """
    live, save = options.pop("live"), options.pop("save")
    if live:
        return ground_live(inputs, form, save, skipped, states, options)
    if save:
        raise InputError("--save keeps a live story. Add --live, or write events to a file with -o.")
    from fabula.api.runs import Form, planned, run
    from fabula.formats.writers import wrapping
    from fabula.running.journal import journal_beside
    from fabula.running.workers import pool_of

    reserve(output)
    workers, scheduler = options.pop("workers"), options.pop("scheduler")
    all_times = options.pop("all_times")
    texts, jobs = planned(inputs, **options)
    width = max(shutil.get_terminal_size((120, 0)).columns, 60) * (form == "table")
    shape = Form(form, skipped, states, width, all_times)
    to_file, done, failed = is_file(output), 0, 0
    if not texts.count:
        tell(f"Warning: {inputs[0]}: This corpus has no rows.")
    with (
        journal_beside(output) if output and to_file and texts.count > 1 else nullcontext() as journal,
        pool_of(workers, scheduler) as pool,
        writing(output) as write,
        progress_bar(to_file or not sys.stdout.isatty()) as progress,
    ):
        head, tail = around = wrapping(form)
        for kind, value in run(jobs, shape, pool, journal):
            if kind == "output":
                write(head + value)
                head = ""
            elif kind == "wrapping":
                if tuple(value) != around:  # texts that share a header and footer make one script
                    head, around, tail = head + tail + value[0], tuple(value), value[1]
            elif kind == "progress":
                progress("Grounding", done := done + value, texts.size)
            else:
                failed += kind == "failure"
                tell(f"Error: {value}" if kind == "failure" else value)
        keep_if_all_failed(output, failed, texts.count)
        write(head + tail)
    if failed:
        sys.exit(BAD_INPUT)
    return None
