"""Cuts a text into the windows that the encoder reads. A window's scores depend on its own words alone."""

import re
import zlib
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from fabula.texts.segments import SPEECH, Quotation, Segment, Word

Integers = NDArray[np.int64]

_SHORTEST, _LONGEST, _CONTEXT = 220, 380, 56  # words and marks
_SPEECH_START, _SPEECH_END = 26, 10  # the words that are shown of a longer speech
_LONGEST_WORD = 32  # characters
_CLINGS_BACK = re.compile(r"[.,;:!?)\]%-]|\.\.\.|n't|'(?:s|d|m|ll|re|ve)", re.IGNORECASE)
_CLINGS_ON = frozenset("([$#-")


@dataclass(frozen=True)
class Pieces:
    """What the encoder takes."""

    ids: Integers  # [pieces], those of the context first
    first: Integers  # [rows], each word's first piece
    last: Integers  # [rows]; for a quotation's stand-in, the two are its marks


class Window:
    """Some sentences, with a row for each word of their narration and for each shown word of their speech."""

    def __init__(self, sentences: Sequence[Segment], context: Sequence[Segment] = ()) -> None:
        self.sentences = list(sentences)
        self.words: list[Word] = []
        self.rows: list[list[int]] = []  # for each sentence, those of its narration
        self._text, self._spans, self._clings = "", list[list[int]](), True
        paragraph = None
        for sentence in (*context, *sentences):
            if paragraph not in (None, sentence.paragraph):
                self._text, self._clings = self._text + "\n", True
            paragraph = sentence.paragraph
            self._show(sentence)
        skipped = sum(map(_size, context))
        self.words, self._spans = self.words[skipped:], self._spans[skipped:]
        self.rows = [[row - skipped for row in rows] for rows in self.rows[len(context) :]]

    @property
    def text(self) -> str:
        """Spaced and quoted in one way, however it was typed."""
        return self._text.encode(errors="replace").decode()

    @cached_property
    def content(self) -> Hashable:
        """All that the encoder is shown, which leaves out where the window stands."""
        return self.text, "\n".join(word.text for word in self.words), self.word_of.astype(np.int32).tobytes()

    @cached_property
    def sentence_of(self) -> Integers:
        """[rows]"""
        return np.repeat(np.arange(len(self.sentences)), [_size(sentence) for sentence in self.sentences])

    @cached_property
    def word_of(self) -> Integers:
        """[rows], each one's place in its sentence; -1 inside speech."""
        places = np.full(len(self.words), -1)
        places[[row for rows in self.rows for row in rows]] = [at for rows in self.rows for at in range(len(rows))]
        return places

    @cached_property
    def narrated(self) -> NDArray[np.bool_]:
        """[rows], false inside speech."""
        return self.word_of >= 0

    @cached_property
    def stand_ins(self) -> NDArray[np.bool_]:
        """[rows], true for the word that stands for a quotation."""
        return np.array([word.text == SPEECH for word in self.words], bool)

    def pieces(self, tokenizer: Tokenizer) -> Pieces:
        encoded = tokenizer.encode(self.text, add_special_tokens=False)
        offsets, spans = np.array(encoded.offsets).reshape(-1, 2), np.array(self._spans).reshape(-1, 2)
        first = np.searchsorted(offsets[:, 1], spans[:, 0], "right").clip(max=len(offsets) - 1)
        last = np.maximum(np.searchsorted(offsets[:, 0], spans[:, 1]) - 1, first)
        return Pieces(np.array(encoded.ids, np.int64), first, last)

    def _show(self, sentence: Segment) -> None:
        spoken, rows = {quotation.word: quotation for quotation in sentence.quotations}, []
        for at, word in enumerate(sentence.words):
            rows.append(row := len(self.words))
            self._add(word, '"' if at in spoken else word.text)
            if at in spoken:
                self._clings = True
                for inner in _shown(spoken[at]):
                    self._add(inner, inner.text)
                self._text, self._clings = self._text + '"', False
                self._spans[row][1] = len(self._text)
        self.rows.append(rows)

    def _add(self, word: Word, shown: str) -> None:
        self._text += "" if self._clings or _CLINGS_BACK.fullmatch(shown) else " "
        start, self._text, self._clings = len(self._text), self._text + shown[:_LONGEST_WORD], shown in _CLINGS_ON
        self.words.append(word)
        self._spans.append([start, len(self._text)])


def _shown(quotation: Quotation) -> list[Word]:
    """Who speaks, and to whom, shows at the ends of a speech."""
    words = quotation.words
    return words if len(words) <= _SPEECH_START + _SPEECH_END else words[:_SPEECH_START] + words[-_SPEECH_END:]


def _size(sentence: Segment) -> int:
    return len(sentence.words) + sum(len(_shown(quotation)) for quotation in sentence.quotations)


def windows(sentences: Iterable[Segment]) -> Iterator[Window]:
    """The words themselves choose each cut, so after an edit the cuts soon fall where they did before."""
    waiting: list[Segment] = []
    context: list[Segment] = []
    size = 0
    for sentence in sentences:
        waiting.append(sentence)
        size += _size(sentence)
        while size > _LONGEST and waiting[1:]:
            cut = _best_cut(waiting)
            own, waiting = waiting[:cut], waiting[cut:]
            yield Window(own, context)
            context = own[len(own) - sum(total <= _CONTEXT for total in accumulate(map(_size, reversed(own)))) :]
            size = sum(map(_size, waiting))
    if waiting:
        yield Window(waiting, context)


def _best_cut(sentences: list[Segment]) -> int:
    sizes = [0, *accumulate(map(_size, sentences))]

    def rank(cut: int) -> tuple[int, bool, int]:
        words = " ".join(word.text for word in sentences[cut - 1].words).encode(errors="replace")
        short = max(_SHORTEST - sizes[cut], 0)
        return short, sentences[cut].paragraph == sentences[cut - 1].paragraph, zlib.crc32(words)

    return min(range(1, len(sentences)), key=rank)
