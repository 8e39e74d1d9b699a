"""Events beside their sentences, for a person to read."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from rich.cells import cell_len

from fabula.decoding.events import Event, Skipped
from fabula.decoding.pipeline import Item, SentenceStart
from fabula.decoding.playthrough import Step
from fabula.formats.jsonl import fact_text
from fabula.formats.output import Output, printable
from fabula.world.act import Act

_SENTENCE_SHARE = 0.42
_TRUTH = {True: "", False: "not ", None: "unknown whether "}


def table_lines(items: Iterable[Item], output: Output) -> Iterator[str]:
    skipped, events = Counter[str](), 0
    number, sentence, notes = 0, "", list[str]()
    scene = None
    for item in items:
        if isinstance(item, SentenceStart):
            yield from _row(number, sentence, notes, output.width)
            number, sentence, notes = number + 1, output.text[slice(*item.span)], []
            notes += [f"      {item.scene}"] if item.scene != scene and item.scene and item.scene.heading else []
            scene = item.scene
        elif isinstance(item, Skipped):
            skipped[item.reason] += 1
            words = textwrap.shorten(output.text[slice(*item.span)], 40, placeholder="…")
            notes += [f"  –   {words}: {item.reason}"] * output.skipped
        else:
            events += isinstance(item.what, Event)
            notes += _notes(item, output)
    yield from _row(number, sentence, notes, output.width)
    reasons = ", ".join(f"{count} {reason}" for reason, count in skipped.most_common())
    summary = f"{printable(output.source)}: {events} event{'s' * (events != 1)}"
    yield textwrap.fill(f"{summary}; skipped {reasons}" if reasons else summary, output.width) + "\n"


def _notes(step: Step, output: Output) -> Iterator[str]:
    if isinstance(event := step.what, Event):
        marks = (
            event.origin != "stated" and event.origin,
            event.time,
            event.from_ and f"from {event.from_}",
            event.read_by,
        )
        yield f"{event.probability:.2f}  {event}" + "".join(f"  [{mark}]" for mark in marks if mark)
        for other in event.alternatives[1:]:
            acts = " + ".join(str(Act(action, tuple(args.items()))) for action, args in other.events)
            yield f"      or {acts} ({other.share:.2f})"
        yield from (f"      but {_denied(condition)}" for condition in event.broken)
    if output.states:
        yield from (f"      → {_TRUTH[value]}{fact_text(fact)}" for fact, value in step.changes.items())


def _denied(condition: str) -> str:
    if " and " in condition or " or " in condition:
        return f"not ({condition})"
    return condition.removeprefix("not ") if condition.startswith("not ") else f"not {condition}"


def _row(number: int, sentence: str, notes: list[str], width: int) -> Iterator[str]:
    if not notes:
        return
    left = int(width * _SENTENCE_SHARE)
    right = [
        line
        for note in notes
        for line in textwrap.wrap(note[:6] + printable(note[6:]), width - left - 8, subsequent_indent=" " * 8)
    ]
    labels = [str(number or "")]
    for label, words, note in zip_longest(labels, textwrap.wrap(printable(sentence), left), right, fillvalue=""):
        yield f"{label:>4}  {words}{' ' * (left - cell_len(words))}  {note}".rstrip() + "\n"
    yield "\n"
