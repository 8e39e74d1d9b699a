"""Keeps labels on their words through the edits that the page's own text box reports."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fabula.learning.anchors import Anchor, Anchors, Place
from fabula.texts.kinds import kind_by_ending
from fabula.texts.segments import Span, overlap
from fabula.workbench.ledger import Entry, Json, Ledger, placed


class Splice(NamedTuple):
    """One edit. It counts code points, and a line end is one, as in a text box."""

    start: int
    end: int
    length: int  # of what takes the place of those

    def widened(self, span: Span) -> Span:
        """Where the span is afterwards, with whatever was typed in it or against it."""
        shift = self.length - self.end + self.start
        if self.start > span[1]:
            return span
        if self.end < span[0]:
            return span[0] + shift, span[1] + shift
        return min(span[0], self.start), max(span[1], self.end) + shift


def checked(splices: Sequence[Splice] | None, old: str, new: str) -> Sequence[Splice]:
    """Edits that are unknown, or that do not lead from the one text to the other, count as a new text."""
    before, after = (len(text.replace("\r\n", "\n").removeprefix("\ufeff")) for text in (old, new))
    is_whole = splices is not None and before + sum(length - end + start for start, end, length in splices) == after
    return splices if splices is not None and is_whole else [Splice(0, before, after)]


class _Mark(NamedTuple):
    """Where a label's words are, or else what has taken their place."""

    span: Span
    intact: bool

    def after(self, splice: Splice) -> "_Mark":
        (start, end), shift = self.span, splice.length - splice.end + splice.start
        if self.intact and splice.start >= end:
            return self
        if self.intact and splice.end <= start:
            return _Mark((start + shift, end + shift), True)
        return _Mark(splice.widened(self.span), False)


class Spell(NamedTuple):
    """A spell of typing. Labels are always moved on from where it began, so half-typed text never leads one astray."""

    ledger: Ledger
    marks: Sequence[_Mark | None]  # for each entry
    typed: Sequence[Span] = ()  # what is new

    @classmethod
    def begin(cls, ledger: Ledger) -> "Spell":
        ledger = ledger.all_quoted()
        return cls(ledger, [_first_mark(entry, ledger.text) for entry in ledger.entries])

    def after(self, splices: Iterable[Splice]) -> "Spell":
        marks, typed = self.marks, self.typed
        for splice in splices:
            marks = [mark and mark.after(splice) for mark in marks]
            typed = _joined([*map(splice.widened, typed), (splice.start, splice.start + splice.length)])
        return Spell(self.ledger, marks, typed)

    def ledger_for(self, text: str) -> Ledger:
        anchors, typed = Anchors(text, kind_by_ending(self.ledger.name)), [_in_file(span, text) for span in self.typed]
        rows = []
        for entry, mark in zip(self.ledger.entries, self.marks, strict=True):
            anchor, mark = entry.row and entry.row.anchor, mark and mark._replace(span=_in_file(mark.span, text))
            rows.append(_moved(entry.raw, anchor, mark, typed, anchors) if anchor else entry.raw)
        return Ledger.of(list(enumerate(rows, 1)), self.ledger.name, text)


def _first_mark(entry: Entry, text: str) -> _Mark | None:
    if entry.row is None or (span := entry.row.gap if entry.row.lost else entry.row.span) is None:
        return None
    start, end = (min(at, len(text)) - text.count("\r\n", 0, at) for at in span)
    return _Mark((start, end), not entry.row.lost)


def _in_file(span: Span, text: str) -> Span:
    """The page saves a text with one kind of line end throughout."""
    if "\r\n" not in text:
        return span
    as_typed = text.replace("\r\n", "\n")
    return span[0] + as_typed.count("\n", 0, span[0]), span[1] + as_typed.count("\n", 0, span[1])


def _joined(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(span for span in spans if span[0] < span[1]):
        if joined and start <= joined[-1][1]:
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, end))
    return joined


def _moved(raw: Json, anchor: Anchor, mark: _Mark | None, typed: Sequence[Span], anchors: Anchors) -> Json:
    if mark and mark.intact:
        place = anchors.place_of(mark.span)
    else:
        place = _restored(anchor, mark and mark.span, typed, anchors)
    return placed(raw, place, anchors) if place else raw | {"lost": True, "gap": mark and mark.span}


def _restored(anchor: Anchor, gap: Span | None, typed: Sequence[Span], anchors: Anchors) -> Place | None:
    """The words may have been typed again where they stood, or their sentence pasted anywhere."""

    def is_new(place: Place) -> bool:
        first, last = place.sentence
        is_pasted = any(2 * (min(last, end) - max(first, start)) > last - first for start, end in typed)
        return is_pasted or (gap is not None and overlap(gap, place.span))

    # Twins are in question only where a whole passage was replaced.
    is_wide = gap is not None and gap[1] - gap[0] > 2 * (anchor.place.sentence[1] - anchor.place.sentence[0])
    return anchors.find(anchor._replace(repeated=anchor.repeated and is_wide, lost=False), is_new)
