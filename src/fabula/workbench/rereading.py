"""Reads a text again after an edit. A sentence's cues depend on its words alone, so only new sentences cost time."""

from collections.abc import Hashable
from dataclasses import replace

from fabula.reading.cues import Sentence, Span, Word
from fabula.reading.reader import analyse
from fabula.texts.segmentation import segment


class Rereader:
    def __init__(self) -> None:
        self._known: dict[Hashable, Sentence] = {}  # the sentences of the last text

    def read(self, text: str) -> list[Sentence]:
        bare = [(_wording(sentence, text), sentence) for sentence in segment(text)]
        new = {key: sentence for key, sentence in bare if key not in self._known}
        known = self._known | dict(zip(new, analyse(new.values()), strict=True))
        sentences = [_moved(known[key], sentence) for key, sentence in bare]
        self._known = {key: sentence for (key, _), sentence in zip(bare, sentences, strict=True)}
        return sentences


def _wording(sentence: Sentence, text: str) -> Hashable:
    """All that segmenting tells of a sentence, but for where it stands."""
    start = sentence.span[0]
    words = tuple((word.text, word.span[0] - start) for word in sentence.words)
    return sentence.kind, text[slice(*sentence.span)], words, tuple(each.continues for each in sentence.quotations)


def _moved(known: Sentence, to: Sentence) -> Sentence:
    shift = to.span[0] - known.span[0]
    if not shift and known.paragraph == to.paragraph:
        return known

    def span(old: Span) -> Span:
        return old[0] + shift, old[1] + shift

    def words(old: list[Word]) -> list[Word]:
        return [replace(word, span=span(word.span)) for word in old]

    return replace(
        known,
        span=to.span,
        paragraph=to.paragraph,
        words=words(known.words),
        quotations=[replace(q, parts=[span(part) for part in q.parts], words=words(q.words)) for q in known.quotations],
        mentions={head: replace(mention, span=span(mention.span)) for head, mention in known.mentions.items()},
        clauses=[replace(clause, span=span(clause.span)) for clause in known.clauses],
    )
