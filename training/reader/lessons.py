"""A story cut into windows, with its labels moved from offsets to rows."""

import random
from dataclasses import dataclass, field, replace

import numpy as np

from fabula.domain.model import ANY_TYPE, NUMBER, TEXT
from fabula.grounding.inputs import Places, places
from fabula.reading.outputs import CLASSES
from fabula.reading.windows import Window, windows
from fabula.texts.numbers import numbered_words
from fabula.texts.segmentation import segment
from fabula.texts.segments import SPEECH, Segment, Span, overlap
from training.reader.stories import Row, Story, View

UNKNOWN = -100  # a label that teaches nothing
_LOWER_CASE, _UPPER_CASE = 0.04, 0.01  # the shares of texts that are shown as some people type them


@dataclass
class Lesson:
    story: Story
    windows: list[Window] = field(default_factory=list)

    def __post_init__(self) -> None:
        sentences = list(segment(self.story.text))
        case = random.random()
        if case < _LOWER_CASE + _UPPER_CASE:
            for word in (word for each in sentences for word in each.words):
                word.text = word.text.lower() if case < _LOWER_CASE else word.text.upper()
        self.windows = list(windows(sentences))
        self.words = [word for window in self.windows for word in window.words]
        self.narrated = np.concatenate([window.narrated for window in self.windows])
        self.stand_ins = np.concatenate([window.stand_ins for window in self.windows])
        self.sentences: list[tuple[Segment, list[int]]] = []
        parts, before = [], 0
        for window in self.windows:
            parts.append(places(window, before, len(self.sentences)))
            self.sentences += [
                (s, [before + r for r in rows]) for s, rows in zip(window.sentences, window.rows, strict=True)
            ]
            before += len(window.words)
        self.places = Places(*map(np.concatenate, zip(*parts, strict=True)))
        self._starts = {word.span[0]: row for row, word in enumerate(self.words) if word.text != SPEECH}
        self.referents = {self._starts[at]: names for at, names in self.story.mentions.items() if at in self._starts}
        for span, speaker in self.story.speakers:
            for row in (row for row in np.flatnonzero(self.stand_ins).tolist() if overlap(span, self.words[row].span)):
                self.referents[row] = [speaker] if speaker else []
        self.numerals = [
            rows[at] for s, rows in self.sentences for covered, _ in numbered_words(s.words) for at in covered
        ]
        self.events = [self._by_trigger(view) for view in self.story.views]

    def _by_trigger(self, view: View) -> dict[int, list[Row]]:
        found: dict[int, list[Row]] = {}
        for event in view.events:
            if (row := self._trigger(event["span"])) is not None:
                found.setdefault(row, []).append(event)
        return found

    def _trigger(self, span: Span) -> int | None:
        """The name before a script's line stands for its first speech."""
        for sentence, rows in self.sentences:
            if sentence.speaker and sentence.quotations and overlap(sentence.speaker, span):
                return rows[sentence.quotations[0].word]
            for row in rows if overlap(sentence.span, span) else ():
                if overlap(self.words[row].span, span):
                    return row
        return None

    def rows_holding(self, value: object, trigger: int) -> list[int]:
        """The words of the trigger's sentence that may stand for a number or a text."""
        sentence, rows = self.sentences[self.places.sentence[trigger]]
        if not isinstance(value, str):
            return [rows[at] for covered, number in numbered_words(sentence.words) if number == value for at in covered]
        wanted = str(value).casefold().strip(" .,!?")
        spoken = [rows[each.word] for each in sentence.quotations if wanted in each.text.casefold()]
        return spoken or [row for row in rows if self.words[row].lower in wanted.split()]

    def classes(self) -> dict[str, np.ndarray]:
        """For each of the encoder's classes, [rows]."""
        story, size = self.story, len(self.words)
        labels = {name: np.full(size, UNKNOWN) for name in CLASSES}
        for view, events in zip(story.views, self.events, strict=True):
            if view.complete:
                labels["trigger"][labels["trigger"] == UNKNOWN] = 0
            for row, own in ((row, own) for row, own in events.items() if own[0]["action"] not in (None, "-")):
                labels["trigger"][row] = 1
                if view.has_status or not own[0].get("optional"):
                    labels["status"][row] = CLASSES["status"].index(own[0].get("status", "now"))
        if story.real is not None:
            labels["real"] = np.array([word.span[0] in story.real for word in self.words], np.int64)
            labels["real"][self.stand_ins] = UNKNOWN
        self._label_mentions(labels)
        for sentence, rows in self.sentences if story.scenes else ():
            for row in rows[:1]:
                new = [scene for scene in story.scenes if sentence.span[0] <= scene["start"] < sentence.span[1]]
                labels["scene"][row] = bool(new)
                for name in (name for name in ("setting", "time") if new and new[0][name] in CLASSES[name]):
                    labels[name][row] = CLASSES[name].index(new[0][name])
        return labels

    def _label_mentions(self, labels: dict[str, np.ndarray]) -> None:
        story = self.story
        if story.all_mentions:
            labels["mention"][:], labels["kind"][self.narrated] = 0, CLASSES["kind"].index("nothing")
        for row, names in self.referents.items():
            entities = [story.views[0].domain.entities[name] for name in names]
            labels["several"][row] = len(names) > 1 or any(entity.members for entity in entities)
            labels["mention"][row], labels["kind"][row] = (1 if names else UNKNOWN), UNKNOWN
            if names and story.kinds:
                labels["kind"][row] = CLASSES["kind"].index(story.kinds[names[0]])
            if gender := "plural" if names[1:] else next((entity.gender for entity in entities), None):
                labels["gender"][row] = CLASSES["gender"].index(gender)

    def reporters(self) -> dict[int, int]:
        """For a quotation, the nearest trigger in its sentence that has its speaker speak, or else itself."""
        found = {}
        for sentence, rows in self.sentences if self.story.views[0].has_status else ():
            for row in (row for row in rows if self.words[row].text == SPEECH and self.referents.get(row)):
                speaker = self.referents[row][0]
                own = [
                    other
                    for events in self.events
                    for other in rows
                    if any(
                        speaker in event["args"].values() and "status" not in event for event in events.get(other, ())
                    )
                ]
                if own:
                    best = min(own, key=lambda other: abs(rows.index(other) - rows.index(row)))
                    found[row] = row if self.stand_ins[best] or sentence.speaker else best
        return found


def without_genders(view: View, share: float) -> View:
    """Labelled casts give a gender to everyone who gets a pronoun, but users' casts give it to some."""
    entities = view.domain.entities.items()
    kept = {name: replace(each, gender=None) if random.random() < share else each for name, each in entities}
    return replace(view, domain=replace(view.domain, entities=kept))


def without_types(view: View) -> View:
    """A pasted list of commands, or an untyped PDDL domain, lets anything fill any slot."""
    actions = {
        name: replace(each, slots=tuple(s if is_literal(s.type) else replace(s, type=ANY_TYPE) for s in each.slots))
        for name, each in view.domain.actions.items()
    }
    return replace(view, domain=replace(view.domain, actions=actions))


def is_literal(kind: str) -> bool:
    return kind in (NUMBER, TEXT)
