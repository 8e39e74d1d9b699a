"""How each word of a window matches each entity's declared names. The linker learns what the matches are worth."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from fabula import lexicon
from fabula.grounding.cast import Cast, name_words
from fabula.lexicon import FUNCTION_WORDS
from fabula.reading.vectors import WIDTH, word_vector
from fabula.texts.segments import Word

_BY_NAME = (
    "in a name",
    "ends a name",
    "whole name",
    "longest name",
    "part of a longer name",
    "share nearby",
    "best share",
    "share among namesakes",
    "misspelt",
)
_BY_MEANING = ("synonym", "wider word", "narrower word", "rarer sense", "kind", "type", "cosine", "closest")
MATCHES = (*_BY_NAME, *_BY_MEANING, "declared speaker")
WHOLE_NAME = MATCHES.index("longest name")

_LONGEST_NAME = 6  # words
_NEARBY = 4  # words on each side
_SHORTEST_MISSPELT = 4  # letters
MYSELF = frozenset("i me my mine myself".split())
_FIRST_PERSON = MYSELF | frozenset("we us our ours ourselves".split())
_SECOND_PERSON = frozenset("you your yours yourself yourselves thou thee thy ye".split())


class NameMatcher:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._by_spelling: dict[str, set[int]] = {}
        self._by_word: dict[str, list[tuple[int, tuple[str, ...]]]] = {}
        for entity, spellings in enumerate(cast.spellings):
            for words in filter(None, spellings):
                self._by_spelling.setdefault("".join(words), set()).add(entity)
                for word in dict.fromkeys(words):
                    self._by_word.setdefault(word, []).append((entity, words))
        self._openings = {spelling[:end] for spelling in self._by_spelling for end in range(1, len(spelling) + 1)}
        self._parts = lru_cache(maxsize=2**14)(self._spelt)
        self._meaning = lru_cache(maxsize=2**22 // (len(cast.names) + 64))(self._by_meaning)

    def by_name(self, words: Sequence[Word]) -> dict[int, dict[int, list[float]]]:
        """For each word that is in a name: the entities of that name, each with its measures."""
        parts = [self._parts(word.lower) for word in words]
        whole: dict[int, dict[int, int]] = {}  # word: {entity: the length of its name that covers the word}
        for start, end, entity in self._whole_names(words, [own for own, _ in parts]):
            for at in (at for at in range(start, end) if parts[at][0]):
                whole.setdefault(at, {})[entity] = max(end - start, whole.get(at, {}).get(entity, 0))
        found = {}
        for at, (own, misspelt) in enumerate(parts):
            lengths = whole.get(at, {})
            sharing = [each for part in own for each in self._by_word.get(part, ())]
            if not lengths and (not sharing or words[at].lower in FUNCTION_WORDS):
                continue
            nearby = {part for other, _ in parts[max(at - _NEARBY, 0) : at + _NEARBY + 1] for part in other}
            shares, ending = dict.fromkeys(lengths, 1.0), {e for e, name in sharing if name[-1] == own[-1]}
            for entity, name in sharing:
                shares[entity] = max(len(nearby.intersection(name)) / len(set(name)), shares.get(entity, 0))
            longest, best = max(lengths.values(), default=0), max(shares.values())
            found[at] = {
                entity: [
                    1,
                    entity in ending or (entity in lengths and entity not in whole.get(at + 1, ())),
                    entity in lengths,
                    lengths.get(entity, -1) == longest,
                    lengths.get(entity, 0) < longest,
                    share,
                    share == best,
                    1 / len(shares),
                    misspelt,
                ]
                for entity, share in shares.items()
            }
        return found

    def shares(self, words: Sequence[str]) -> dict[int, float]:
        """For each entity that has a phrase's last word in a name, the share of that name that the phrase holds."""
        named = self.by_name([Word(word, (0, 0), word) for word in words]).get(len(words) - 1, {})
        return {entity: measures[_BY_NAME.index("share nearby")] for entity, measures in named.items()}

    def matches(
        self, words: Sequence[Word], named: dict[int, dict[int, list[float]]], rows: Sequence[int]
    ) -> NDArray[np.float32]:
        """[rows, entities, MATCHES]. `named` is what `by_name` gave."""
        domain, index = self._cast.domain, self._cast.index
        matrix = np.zeros((len(rows), len(index), len(MATCHES)), np.float32)
        for at, row in enumerate(rows):
            word = words[row].lower
            for entity, measures in named.get(row, {}).items():
                matrix[at, entity, : len(_BY_NAME)] = measures
            if word in _FIRST_PERSON or word in _SECOND_PERSON:
                if speaker := domain.narrator if word in _FIRST_PERSON else domain.addressee:
                    matrix[at, index[speaker], -1] = 1
            elif word.isalpha() and word not in FUNCTION_WORDS:
                matrix[at, :, len(_BY_NAME) : -1] = self._meaning(word)
        return matrix

    def _whole_names(self, words: Sequence[Word], parts: list[tuple[str, ...]]) -> Iterator[tuple[int, int, int]]:
        """However they are spaced: "night stand" is `nightstand`."""
        for start in (start for start, own in enumerate(parts) if own):
            spelling = ""
            for end in range(start, min(start + _LONGEST_NAME, len(words))):
                is_filler = end > start and (words[end].lower in FUNCTION_WORDS or words[end].text in ("-", "'s"))
                longer = spelling + "".join(parts[end])
                if parts[end] and longer in self._openings:
                    spelling = longer
                    # An entity called `a` or `it` is not every "a" and "it" that a noun follows.
                    if end > start or words[end].lower not in FUNCTION_WORDS or _stands_alone(words, end):
                        yield from ((start, end + 1, entity) for entity in self._by_spelling.get(spelling, ()))
                elif not is_filler:
                    break

    def _spelt(self, word: str) -> tuple[tuple[str, ...], bool]:
        """The word's parts, and whether it had to be mended by a letter. Another number makes another name."""
        parts = () if word == "'s" else name_words(word)
        if (
            not parts
            or len(parts[0]) < _SHORTEST_MISSPELT
            or parts[0] in self._by_word
            or parts[0] in self._by_spelling
        ):
            return parts, False
        if any(lexicon.frequency(lexicon.lemma(parts[0], part), part) > 0 for part in ("noun", "verb")):
            return parts, False
        known = [*self._by_word, *self._by_spelling]
        near = process.extractOne(parts[0], known, scorer=DamerauLevenshtein.distance, score_cutoff=1)
        least = _SHORTEST_MISSPELT + word_vector(word).any()
        if near and len(near[0]) >= least and near[0][0] == word[0] and near[0].isalpha():
            return (near[0], *parts[1:]), True
        return parts, False

    def _by_meaning(self, word: str) -> NDArray[np.float32]:
        """[entities, _BY_MEANING]"""
        cast, lemma = self._cast, lexicon.lemma(word, "noun")
        matrix = np.zeros((len(cast.names), len(_BY_MEANING)), np.float32)
        for entity, relation in cast.kindred(lemma):
            matrix[entity, _BY_MEANING.index(relation)] = 1
        for entity in cast.of_kind((lemma,)):
            matrix[entity, _BY_MEANING.index("kind" if cast.entities[entity].kinds else "type")] = 1
        cosines = cast.vectors.reshape(-1, WIDTH) @ word_vector(word)
        matrix[:, -2], matrix[:, -1] = cosines, (cosines == cosines.max(initial=0)) * cosines
        return matrix


def prominence(matches: NDArray[np.float32]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """For each entity, from `matches`: how much of its name some word gives, and how like it in meaning one is."""
    best = matches.max(0)
    named = np.maximum(best[:, MATCHES.index("share nearby")] * best[:, MATCHES.index("best share")], best[:, -1])
    return named, best[:, len(_BY_NAME) : -1].mean(1)


def _stands_alone(words: Sequence[Word], at: int) -> bool:
    following = words[at + 1].lower if at + 1 < len(words) else "."
    return not following[0].isalpha() or following in FUNCTION_WORDS or (at > 0 and words[at].text.isupper())
