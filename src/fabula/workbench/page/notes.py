"""What the writer should know about a sentence, to stand beside it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from fabula.decoding.playthrough import Step
from fabula.grounding.facts import Stated
from fabula.learning.labels import Label
from fabula.texts.segments import Span
from fabula.workbench import correcting
from fabula.workbench.page.cast import welcome
from fabula.workbench.page.tab import Tab
from fabula.workbench.script import Beat, Script
from fabula.workbench.view import SetAside


class Offer(NamedTuple):
    key: str  # the same for the same offer, so that a click on an older drawing never does something else
    words: str
    run: Callable[[], object]


class Note(NamedTuple):
    kind: str
    words: str
    offers: tuple[Offer, ...] = ()


def plot_holes(script: Script, beat: Beat) -> Iterator[str]:
    for hole in beat.holes:
        sentences = [each.sentence.span for each in script.lines if each.number]
        yield f"Plot hole: this {hole.describe(sentences).partition(f'{hole.event} ')[2]}."


def notes_of(tab: Tab) -> dict[Span | None, list[Note]]:
    """By sentence."""
    view, notes = tab.view, defaultdict[Span | None, list[Note]](list)
    for each in view.set_aside:
        notes[each.sentence].append(set_aside_note(tab, each))
    for beat in view.grounded.beats:
        notes[beat.sentence] += [Note("hole", words) for words in plot_holes(view.grounded, beat)]
    sentences = [each.sentence.span for each in view.grounded.lines if each.number]
    for step in (item for item in view.grounded.items if isinstance(item, Step)):
        for hole in step.holes:
            if isinstance(hole.event, Stated):
                words = f"Plot hole: {hole.describe(sentences).partition(': ')[2]}."
                notes[hole.event.sentence].append(Note("hole", words))
    offers = defaultdict[tuple[Span, bool], list[Offer]](list)
    for new in view.newcomers:
        offer = Offer(f"+{new.drafted.name}", f"Add {new.drafted.name}", partial(welcome, tab, new))
        offers[new.sentence, new.drafted.is_being].append(offer)
    for (sentence, is_being), some in offers.items():
        notes[sentence].append(Note("newcomer" if is_being else "things", "Not in the cast:", tuple(some)))
    return notes


def set_aside_note(tab: Tab, each: SetAside) -> Note:
    row, key = each.row, hash(each.row.model_dump_json())
    what = (row.action or "no event") if isinstance(row, Label) else ", ".join(row.entities) or "nobody"
    offers = [Offer(f"-{key}", "Delete it", partial(tab.work, partial(tab.desk.discard, row)))]
    if correcting.is_keepable(tab.view, row):
        offers.insert(0, Offer(f"={key}", "Keep it", partial(tab.work, partial(tab.desk.keep, row))))
    return Note("warning", f"A correction ({what}) is set aside. {each.why}", tuple(offers))
