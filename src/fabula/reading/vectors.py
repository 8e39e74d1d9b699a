"""Vectors for words and short phrases, from a table distilled from MiniLM. Similar meanings have a high dot product."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fabula import lexicon
from fabula.domain.words import split_name
from fabula.lexicon import FUNCTION_WORDS

Vector = NDArray[np.float32]

WIDTH = 256


def unit(vector: Vector) -> Vector:
    return vector / max(math.sqrt(vector @ vector), 1e-6)


def _stored(entries: Iterable[str]) -> Vector:
    stored = next(filter(None, map(lexicon.stored_vector, entries)), bytes(WIDTH))
    return unit(np.frombuffer(stored, np.int8).astype(np.float32))


@lru_cache(maxsize=2**14)
def word_vector(word: str) -> Vector:
    """Zero for a word that the table lacks."""
    return _stored((word, lexicon.lemma(word, "noun"), f"to {lexicon.lemma(word, 'verb')}"))


@lru_cache(maxsize=2**14)
def verb_vector(lemma: str) -> Vector:
    return _stored((f"to {lemma}", lemma))


def mean_vector(vectors: Iterable[Vector]) -> Vector:
    return unit(sum(vectors, np.zeros(WIDTH, np.float32)))


def embed(texts: Sequence[str]) -> Vector:
    """One unit vector for each name or phrase. "to climb" is read as a verb."""

    def phrase(text: str) -> Vector:
        words = split_name(text).split()
        return mean_vector(
            verb_vector(word) if before == "to" else word_vector(word)
            for before, word in zip(["", *words], words, strict=False)
            if word not in FUNCTION_WORDS or len(words) == 1
        )

    return np.array([phrase(text) for text in texts], np.float32).reshape(len(texts), WIDTH)
