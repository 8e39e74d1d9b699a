"""Scores a text again after a change, and keeps what was scored to show and explain it."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from fabula.grounding.frames import Frame, Linked
from fabula.grounding.loglinear import Scores
from fabula.grounding.model import Model
from fabula.grounding.network import Layout, Network, Scored, SlotVariable
from fabula.reading.cues import Sentence
from fabula.texts.segments import Span, overlap

LinkPins = Mapping[Span, tuple[str, ...]]


class _Moved(Scored):
    """The scores that a clause had before an edit in an earlier window. They are nearly right, and cost nothing."""

    def __init__(self, old: Scored, frame: Frame) -> None:
        self._old: Scored = old._old if isinstance(old, _Moved) else old
        super().__init__(self._old.network, frame)
        self._moved: dict[int, list[tuple[SlotVariable, Scores]]] = {}

    def actions(self, previous: int | None = None) -> Scores:
        return self._old.actions(previous)

    def slots(self, action: int) -> list[tuple[SlotVariable, Scores]]:
        if action not in self._moved:
            self._moved[action] = [(self._shifted(each), scores) for each, scores in self._old.slots(action)]
        return self._moved[action]

    def _shifted(self, slot: SlotVariable) -> SlotVariable:
        shift = self.frame.span[0] - self._old.frame.span[0]
        spans = {at: (start + shift, end + shift) for at, (start, end) in slot.choices.spans.items()}
        return replace(slot, choices=replace(slot.choices, spans=spans))


class Rescorer(Network):
    """Serves one text, run after run."""

    def __init__(self, layout: Layout, model: Model) -> None:
        super().__init__(layout, model)
        self.in_haste = False  # whether scores that are nearly right will do
        self.linked: list[Linked] = []
        self.scores: dict[Span, Scored] = {}
        self._sentences: Iterable[Sentence] | None = None
        self._pins: LinkPins = {}
        self._exact: dict[Span, Scored] = {}
        self._near: dict[Hashable, Scored] = {}

    def link(self, sentences: Iterable[Sentence], pins: LinkPins | None = None) -> Iterator[Linked]:
        """Each run begins here."""
        pins = pins or {}
        relinked = [span for span, _ in self._pins.items() ^ pins.items()]
        is_same = sentences is self._sentences and not relinked  # as when an event is pinned
        linked, self._sentences = self.linked if is_same else list(super().link(sentences, pins)), sentences
        kept = _unchanged([each.sentence for each in self.linked], [each.sentence for each in linked], relinked)
        exact = ((span, each) for span, each in self.scores.items() if not isinstance(each, _Moved))
        self._exact = {span: each for span, each in exact if each.frame.sentence.span in kept}
        self._near = {_content(each.frame): each for each in self.scores.values()} if self.in_haste else {}
        self.linked, self.scores, self._pins = linked, {}, pins
        return iter(linked)

    def scored(self, frame: Frame) -> Scored:
        found = self._exact.get(frame.span)
        if found is None and self._near and (near := self._near.get(_content(frame))):
            found = _Moved(near, frame)
        self.scores[frame.span] = found or super().scored(frame)
        return self.scores[frame.span]


def _content(frame: Frame) -> Hashable:
    """Its window, its place there and in its sentence, and whom that sentence's mentions mean."""
    sentence = frame.sentence
    place = sentence.rows[frame.clause.trigger], *(edge - frame.span[0] for edge in (*sentence.span, frame.span[1]))
    return sentence.encoded, place, tuple(link.best for link in frame.linked.links.values())


def _unchanged(before: Sequence[Sentence], after: Sequence[Sentence], relinked: Sequence[Span]) -> set[Span]:
    """A clause's scores depend on the words and links of its window and of those before, and on no pinned event."""
    pairs = list(zip(before, after, strict=False))
    changed = next((new.window for old, new in pairs if not _is_same(old, new, relinked)), None)
    return {new.span for _, new in takewhile(lambda pair: pair[1].window is not changed, pairs)}


def _is_same(old: Sentence, new: Sentence, relinked: Sequence[Span]) -> bool:
    is_alike = old.encoded is new.encoded and all(
        getattr(old, part) == getattr(new, part) for part in ("span", "kind", "words", "quotations", "speaker")
    )
    return is_alike and not any(overlap(span, new.span) for span in relinked)
