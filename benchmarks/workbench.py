"""The workbench: how soon an edit shows, how far one correction carries, and what reviewing the least sure mends.

python -m benchmarks.workbench DATA [edit] [teaching] [review]
"""

import json
import random
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

import fabula
from fabula.api.resolving import Domains
from fabula.cli.main import tune_process
from fabula.decoding.pins import NO_PINS, Pins
from fabula.grounding.model import Model, shipped_model
from fabula.learning.evaluation import Case, is_right, judged, pair, story_figures
from fabula.learning.labels import Labelled, in_slot_order
from fabula.reading.cues import Sentence
from fabula.reading.reader import read
from fabula.texts.segments import Span, overlap
from fabula.workbench import correcting
from fabula.workbench.desk import Desk
from fabula.workbench.folder import Folder
from fabula.workbench.page.markup import story_markup
from fabula.workbench.script import Beat, Grounder, Script, differences
from fabula.workbench.teaching import teach
from fabula.workbench.tracking import Splice
from fabula.world.act import Act

WORDS, EDITS, CLAUSE = 2000, 9, "The wolf laughed, and "
SHARES = (0.1, 0.2, 0.3, 0.5)

# The first of each is in the taught sentence, and the others only in new ones.
ACTORS = ["Ann", "Tom", "the soldier", "Mira", "the old sailor"]
FILLERS = {
    "direction": ["the barn", "the tower", "the mill", "the hut", "the castle"],
    "item": ["the basket", "the parcel", "the cake", "the crate", "the lantern"],
    "object": ["Ben", "the guard", "Lucy", "the troll", "the farmer"],
}
SENTENCES = [
    "{} {} {}.",
    "Then {} {} {}.",
    "Without a word, {} {} {} and smiled.",
    "When the bell rang, {} quickly {} {}.",
    "It was late, so {} {} {} before dawn.",
]


def long_story(data: Path) -> str:
    """The longest dev stories, cut at the first paragraph end after 2,000 words."""
    texts = sorted((path.read_text("utf-8") for path in data.glob("stories/dev/*/story.txt")), key=len, reverse=True)
    kept: list[str] = []
    for paragraph in "\n\n".join(texts).split("\n\n"):
        if len(" ".join(kept).split()) < WORDS:
            kept.append(paragraph)
    return "\n\n".join(kept)


def open_desk(folder: Path, text: str, yaml: str) -> Desk:
    (folder / "story.txt").write_text(text, "utf-8")
    (folder / "domain.yaml").write_text(yaml, "utf-8")
    desk = Desk(Folder(folder))
    desk.refresh()
    return desk


def edit(data: Path, folder: Path) -> None:
    text = long_story(data)
    desk = open_desk(folder, text, fabula.draft(text))
    lines, events = [line for line in desk.view.grounded.lines if line.number], len(desk.view.grounded.events)
    edited, exact, afresh, differing = [], [], [], 0
    # Each adds a clause with a new mention, which changes what is in mind for the rest of the story.
    for line in reversed(lines[:: len(lines) // EDITS][:EDITS]):
        old, start, began = desk.view.text, line.sentence.span[0], time.process_time()
        desk.write_story(old[:start] + CLAUSE + old[start:], old, [Splice(start, start, len(CLAUSE))])
        story_markup(desk.view.grounded.lines, desk.view.text, {})
        edited.append(time.process_time() - began)
        hasty, began = desk.view.grounded, time.process_time()
        differing += sum(each.events for each in differences(hasty, desk.current().grounded))
        exact.append(time.process_time() - began)
    for _ in range(2):
        began = time.process_time()
        fabula.ground(folder / "story.txt")
        afresh.append(time.process_time() - began)
    print(f"{len(text.split())} words, {len(lines)} sentences, {events} events\n")
    print("| New events for the whole story | Median | Slowest |\n|---|---|---|")
    print(f"| The workbench | {median(edited):.2f} s | {max(edited):.2f} s |")
    print(f"| Then the exact pass ({differing} events changed in all) | {median(exact):.2f} s | {max(exact):.2f} s |")
    print(f"| Baseline: `fabula.ground` afresh, in a warm process | {afresh[-1]:.2f} s | |\n")


class Use(NamedTuple):
    text: str
    verb: Span
    act: Act


def entity(phrase: str) -> str:
    return phrase.split()[-1].lower()


def uses() -> Iterator[list[Use]]:
    """For each wording, the sentence that is corrected, and then new ones with other people and things."""
    lines = (Path(__file__).parent / "wordings.txt").read_text("utf-8").splitlines()
    for action, wording, slot in (line.split(" | ") for line in lines if not line.startswith("#")):
        found = []
        for sentence, actor, filler in zip(SENTENCES, ACTORS, FILLERS[slot], strict=True):
            text = sentence.format(actor, wording, filler)
            verb = text.index(wording), text.index(wording) + len(wording.split()[0])
            found.append(Use(text, verb, Act(action, (("subject", entity(actor)), (slot, entity(filler))))))
        yield found


def wordings_domain() -> str:
    types = {"direction": "place", "item": "item", "object": "person"}
    entities = dict.fromkeys(map(entity, ACTORS), "person")
    entities |= {entity(phrase): types[slot] for slot, phrases in FILLERS.items() for phrase in phrases}
    return json.dumps({"include": ["storybook"], "entities": entities})


def taught_model(folder: Path, taught: Sequence[Use]) -> Model:
    """One correction for each wording, and one press of Teach."""
    desk = open_desk(folder, "\n\n".join(use.text for use in taught), wordings_domain())
    for use in taught:
        start = desk.view.text.index(use.text)
        place = desk.view.anchors.place_of((start + use.verb[0], start + use.verb[1]))
        assert place
        desk.correct(correcting.pin(desk.view, "", place, [use.act]))
    teach(desk, lambda *_: None)
    return desk.view.grounded.model


class Story:
    """A labelled story, read once."""

    def __init__(self, labelled: Labelled) -> None:
        self.labelled, self._grounder = labelled, Grounder()
        self._sentences: list[Sentence] = list(labelled.narrative.sentences())

    def script(self, model: Model, pins: Pins = NO_PINS) -> Script:
        return self._grounder.script("", self._sentences, self.labelled.domain, model, pins)

    def case(self, model: Model, pins: Pins = NO_PINS) -> Case:
        return self.labelled.labels, self.script(model, pins).events


@cache
def stories_in(folder: Path) -> list[Story]:
    return [Story(each) for each in Domains().labelled(folder)]


def teaching(data: Path, folder: Path) -> None:
    wordings = list(uses())
    model, new = taught_model(folder, [each[0] for each in wordings]), [use for each in wordings for use in each[1:]]
    domain = fabula.load_domain(folder / "domain.yaml")
    cues = [(use, list(read(use.text))) for use in new]
    print(f"{len(wordings)} wordings, {len(new)} new sentences\n")
    print(
        "| Model | As taught | Whole event | `modern/dev` action F1 | Event F1 | `stories/dev` action F1 | Event F1 |"
    )
    print("|---|---|---|---|---|---|---|")
    for label, each in (("Taught", model), ("Baseline: shipped", shipped_model())):
        grounder, actions, events = Grounder(), 0, 0
        for use, sentences in cues:
            beats = grounder.script("", sentences, domain, each, NO_PINS).beats
            acts = [beat.act for beat in beats if beat.act and beat.span and overlap(beat.span, use.verb)]
            actions += [act.action for act in acts] == [use.act.action]
            events += acts == [use.act]
        cells = [actions / len(new), events / len(new)]
        for part in ("modern/dev", "stories/dev"):
            figures = story_figures(story.case(each) for story in stories_in(data / part))
            cells += [figures["action"]["f1"], figures["event"]["f1"]]
        print(f"| {label} | {' | '.join(f'{cell:.3f}' for cell in cells)} |")
    print()


def errors(case: Case) -> int:
    """Events that are not wholly right, and labels that got no event. One that is merely flawed counts once."""
    pairs = judged(*case)
    answered = {id(label) for _, label in pairs}
    missed = [label for label in case[0] if label.action and not label.optional and id(label) not in answered]
    return sum(not is_right(*each) for each in pairs) + len(missed)


def corrected(story: Story, script: Script, beats: Sequence[Beat]) -> Pins:
    """Each trigger gets the labels of its words, and those that its events answer from elsewhere in the sentence."""
    labels, domain = story.labelled.labels, story.labelled.domain
    answers = {at: script.events[position].span for at, position in pair(labels, script.events).items()}
    pins = {}
    for span in (beat.place.span for beat in beats):
        own = [each for at, each in enumerate(labels) if overlap(answers.get(at) or each.span, span)]
        pins[span] = tuple(in_slot_order(each.action, each.filled, domain) for each in own if each.action)
    return Pins(pins)


def review(data: Path, _: Path) -> None:
    stories, model = stories_in(data / "modern/dev"), shipped_model()
    scripts = {story: story.script(model) for story in stories}
    marked = [(story, beat) for story, script in scripts.items() for beat in script.beats if beat.span]
    before = sum(errors((story.labelled.labels, script.events)) for story, script in scripts.items())
    orders = {
        "Least sure first": sorted(marked, key=lambda each: each[1].sureness),
        "Baseline: at random": random.Random(0).sample(marked, len(marked)),
    }
    events = sum(beat.event is not None for _, beat in marked)
    print(f"{events} events, {len(marked) - events} skipped clauses, {before} errors\n")
    print(f"| Errors removed by correcting | {' | '.join(f'{share:.0%}' for share in SHARES)} |")
    print("|---" * (len(SHARES) + 1) + "|")
    for label, order in orders.items():
        cells = []
        for share in SHARES:
            chosen, left = order[: round(share * len(order))], 0
            for story, script in scripts.items():
                left += errors(story.case(model, corrected(story, script, [b for s, b in chosen if s is story])))
            cells.append(f"{1 - left / before:.0%}")
        print(f"| {label} | {' | '.join(cells)} |")
    print()


if __name__ == "__main__":
    tune_process()  # as `fabula serve` does
    parts = {"edit": edit, "teaching": teaching, "review": review}
    for name in sys.argv[2:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(sys.argv[1]), Path(scratch))
