"""Text to sentences with their cues."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from fabula import lexicon
from fabula.reading.clauses import find_clauses
from fabula.reading.cues import Sentence
from fabula.reading.encoder import Encoded, shipped_encoder
from fabula.reading.mentions import find_mentions
from fabula.reading.tree import Tree
from fabula.reading.windows import Window, windows
from fabula.texts.segmentation import segment
from fabula.texts.segments import SPEECH, Kind, Segment

Encode = Callable[[Window], Encoded]

_THREADS = min(os.cpu_count() or 1, 4)
_SHORT_FORMS = {"'s": "be", "'re": "be", "'m": "be", "'ve": "have"}


def read(
    text: str, one_per_line: bool = False, encode: Encode | None = None, kind: Kind | None = None
) -> Iterator[Sentence]:
    return analyse(segment(text, one_per_line, kind), encode)


def analyse(segments: Iterable[Segment], encode: Encode | None = None) -> Iterator[Sentence]:
    """The encoder runs ahead of the caller, on other threads."""
    encode = encode or shipped_encoder().encode
    waiting: deque[tuple[Window, Future[Encoded]]] = deque()
    with ThreadPoolExecutor(_THREADS) as threads:
        for window in windows(each for each in segments if each.words):
            waiting.append((window, threads.submit(encode, window)))
            if len(waiting) > _THREADS:
                first, encoded = waiting.popleft()
                yield from _sentences(first, encoded.result())
        for window, encoded in waiting:
            yield from _sentences(window, encoded.result())


def _sentences(window: Window, encoded: Encoded) -> Iterator[Sentence]:
    for row, word in enumerate(window.words):
        word.word_class, word.tag = ("X", "QUOTE") if word.text == SPEECH else encoded.tags[row]
        word.lemma = _lemma(word.lower, word.word_class, word.tag)
    for bare, rows in zip(window.sentences, window.rows, strict=True):
        places = {row: at for at, row in enumerate(rows)}
        for word, row in zip(bare.words, rows, strict=True):
            word.head, word.relation = places[int(encoded.heads[row])], encoded.relations[row]
        parts = bare.span, bare.words, bare.paragraph, bare.kind, bare.quotations, bare.speaker
        sentence = Sentence(*parts, bare.simultaneous, bare.slug, window=window, encoded=encoded, rows=rows)
        if sentence.kind != "heading":
            tree = Tree(sentence.words)
            sentence.mentions = find_mentions(tree)
            sentence.mention_of = {at: each for each in reversed(sentence.mentions.values()) for at in each.parts}
            sentence.clauses = find_clauses(sentence, tree)
        yield sentence


def read_window(window: Window, encode: Encode) -> list[Sentence]:
    return list(_sentences(window, encode(window)))


def _lemma(word: str, word_class: str, tag: str) -> str:
    if word_class in ("VERB", "AUX"):
        return _SHORT_FORMS.get(word) or lexicon.lemma(word, "verb", inflected=tag not in ("VB", "VBP", "MD"))
    if word_class in ("NOUN", "PROPN"):
        return lexicon.lemma(word, "noun", inflected=tag.endswith("S"))
    return word
