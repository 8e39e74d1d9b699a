"""The arrays that the heads take, beside the encoder's vectors. Training builds them with the same functions."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fabula import lexicon
from fabula.domain.model import NUMBER, TEXT
from fabula.domain.words import split_name
from fabula.grounding.cast import Cast
from fabula.grounding.repertoire import LIKENESS, Repertoire, lemma_of
from fabula.reading.vectors import WIDTH, Vector, verb_vector, word_vector
from fabula.reading.windows import Integers, Window
from fabula.texts.segments import SPEECH, Word

_DISTANCES = np.array([1, 2, 3, 4, 5, 7, 10, 15, 22, 35, 60, 100, 200])
_FAR = _DISTANCES[-1]
_BAND = np.searchsorted(_DISTANCES, abs(_APART := np.arange(-_FAR, _FAR + 1)), "right") * np.sign(_APART)
PAIR_CODES = (2 * len(_DISTANCES) + 1, 9, 11, 4)  # how many values each part of a pair's code has
SHARED_WORDS = ("whole name", "share of the name", "particle of the name", "words of the description", "like a noun")
ACTION_MEASURES = 2 * len(LIKENESS) + len(SHARED_WORDS)
REACH = (44, 20)  # how many mentions before its trigger, and after it, can fill a slot
_AROUND = (3, 6)  # the words before and after a trigger that may repeat an action's name


class Places(NamedTuple):
    """Where some words stand in the whole text. Each is [words]."""

    position: Integers
    sentence: Integers
    paragraph: Integers
    spelling: Integers  # equal for equal words
    spoken: Integers

    def of(self, rows: Sequence[int] | Integers | slice) -> "Places":
        return Places(*(column[rows] for column in self))

    def then(self, later: "Places") -> "Places":
        return Places(*map(np.concatenate, zip(self, later, strict=True)))


def places(window: Window, words_before: int, sentences_before: int) -> Places:
    paragraphs = np.array([sentence.paragraph for sentence in window.sentences], np.int64)
    return Places(
        words_before + np.arange(len(window.words)),
        sentences_before + window.sentence_of,
        paragraphs[window.sentence_of],
        np.array([hash(word.lower) for word in window.words], np.int64),
        (~window.narrated).astype(np.int64),
    )


def pair_codes(these: Places, those: Places) -> Integers:
    """[these, those]: how far apart two words are in words, sentences and paragraphs, and what they share."""
    words, sentences, paragraphs = (mine[:, None] - theirs for mine, theirs in zip(these[:3], those[:3], strict=True))
    shared = (these.spelling[:, None] == those.spelling) + 2 * those.spoken
    parts = _BAND.take(words + _FAR, mode="clip") + len(_DISTANCES), sentences + 2, paragraphs + 2, shared
    return np.ravel_multi_index(parts, PAIR_CODES, "clip").astype(np.int64, copy=False)


def within_reach(triggers: Integers, mentions: Integers) -> NDArray[np.bool_]:
    """[triggers, mentions], from their positions."""
    ranks = np.arange(len(mentions)) - np.searchsorted(mentions, triggers)[:, None]
    return (ranks >= -REACH[0]) & (ranks < REACH[1])


def verb_of(word: Word) -> str:
    return "say" if word.text == SPEECH else lexicon.lemma(word.lower, "verb")


def phrasal_verb(words: Sequence[Word], at: int) -> str:
    """The longest dictionary entry that the word starts, such as "pick up" or "catch sight"."""
    verb, following = verb_of(words[at]), [word.lower for word in words[at + 1 : at + 5]]
    endings = [" ".join(following[:size]) for size in (3, 2)] + following
    return next((phrase for ending in endings if (phrase := f"{verb} {ending}") in lexicon.phrasal_verbs(verb)), "")


def trigger_vectors(words: Sequence[Word], rows: Sequence[int]) -> Vector:
    """[rows, 2 × WIDTH]: the lexicon's vectors of the verb, and of the phrasal verb that it starts."""
    both = [(verb_vector(verb_of(words[row])), verb_vector(phrasal_verb(words, row))) for row in rows]
    return np.array(both, np.float32).reshape(len(rows), 2 * WIDTH)


class ActionMeasures:
    """What a trigger and the words around it share with each action's name and description."""

    def __init__(self, repertoire: Repertoire) -> None:
        self._repertoire = repertoire
        self._names: dict[str, list[tuple[int, int, frozenset[str]]]] = {}
        self._described: dict[str, list[int]] = {}
        for action, meaning in enumerate(repertoire.meanings):
            for name in meaning.names:
                lemmas = [lemma_of(word) for word in split_name(name).split() if not word.isdigit()]
                for place, lemma in enumerate(lemmas):
                    self._names.setdefault(lemma, []).append((action, place, frozenset(lemmas)))
            for lemma in set(meaning.description_words):
                self._described.setdefault(lemma, []).append(action)
        self._like = lru_cache(maxsize=2**10)(lambda word: repertoire.name_vectors @ word_vector(word))

    def __call__(self, words: Sequence[Word], rows: Sequence[int]) -> Vector:
        """[rows, actions, ACTION_MEASURES]"""
        repertoire = self._repertoire
        matrix = np.zeros((len(rows), repertoire.nothing, ACTION_MEASURES), np.float32)
        for own, row in zip(matrix, rows, strict=True):
            own[:, : len(LIKENESS)] = repertoire.likeness(verb_of(words[row]))
            if phrase := phrasal_verb(words, row):
                own[:, len(LIKENESS) : 2 * len(LIKENESS)] = repertoire.likeness(phrase)
            self._share(own[:, 2 * len(LIKENESS) :], words, row)
        return matrix

    def _share(self, shared: Vector, words: Sequence[Word], row: int) -> None:
        following = [lemma_of(word.lower) for word in words[row + 1 : row + _AROUND[1]]]
        verb = verb_of(words[row])
        around = {verb, *following, *(lemma_of(word.lower) for word in words[max(row - _AROUND[0], 0) : row])}
        for lemma in around:
            for action, place, name in self._names.get(lemma, ()):
                share = len(name & around) / len(name)
                found = (share == 1 and verb in name, share, place > 0 and lemma in following[:3])
                shared[action, :3] = np.maximum(shared[action, :3], found)
            if described := self._described.get(lemma):
                shared[described, 3] += len(described) ** -0.5
        for lemma in following[:4]:
            shared[:, 4] = np.maximum(shared[:, 4], self._like(lemma))


def slot_fits(cast: Cast, repertoire: Repertoire) -> Vector:
    """[entities + 1, actions, 3]: whether each fits the first slot, another, or a required one. Nobody fits none."""
    fits = np.zeros((len(cast.names) + 1, repertoire.nothing, 3), np.float32)
    for at, action in enumerate(repertoire.actions):
        for position, slot in enumerate(slot for slot in action.slots if slot.type not in (NUMBER, TEXT)):
            fitting = cast.fitting(slot.type).entities
            fits[fitting, at, min(position, 1)] = 1
            fits[fitting, at, 2] += slot.required and position > 0
    return fits
