"""A text with its markup taken out, which still knows where each character came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from fabula.texts.segments import Segment, Span


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str = ""


class Revision:
    def __init__(self, text: str, earlier: "Revision | None" = None) -> None:
        self.text, self._earlier = text, earlier
        self._edits: list[Edit] = []
        self._starts: list[int] = []  # of each replacement, in this text

    def revised(self, edits: Iterable[Edit]) -> "Revision":
        """An edit that starts inside another is dropped."""
        later, pieces, done, size = Revision("", self), [], 0, 0
        for edit in sorted(edits, key=lambda edit: edit.start):
            if edit.start >= done:
                pieces += [self.text[done : edit.start], edit.replacement]
                later._edits.append(edit)
                later._starts.append(size + edit.start - done)
                done, size = edit.end, later._starts[-1] + len(edit.replacement)
        later.text = "".join([*pieces, self.text[done:]])
        return later if pieces else self

    def source(self, span: Span) -> Span:
        """Where these characters stand in the first text."""
        if self._earlier is None:
            return span
        end = self._offset(span[1], bisect_left(self._starts, span[1]), is_end=True)
        start = self._offset(span[0], bisect_right(self._starts, span[0]), is_end=False)
        return self._earlier.source((start if span[0] < span[1] else end, end))

    def restored(self, segment: Segment) -> Segment:
        """Moves a segment of this text, in place, to the first text."""
        if self._earlier is not None:
            segment.span, segment.speaker = self.source(segment.span), segment.speaker and self.source(segment.speaker)
            for word in (*segment.words, *(word for each in segment.quotations for word in each.words)):
                word.span = self.source(word.span)
            for quotation in segment.quotations:
                quotation.parts = [self.source(part) for part in quotation.parts]
        return segment

    def _offset(self, at: int, edits_before: int, is_end: bool) -> int:
        if not edits_before:
            return at
        edit = self._edits[edits_before - 1]
        beyond = at - self._starts[edits_before - 1] - len(edit.replacement)
        return edit.end + max(beyond, 0) if beyond >= 0 or is_end else edit.start
