"""Finds the cast's names among the words of a line. Terse lines parse badly, so this does not wait for the parser."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from fabula.domain.words import split_name
from fabula.grounding.cast import Cast, name_words
from fabula.grounding.frames import Linked
from fabula.reading import lexicon
from fabula.reading.cues import Span, Word
from fabula.reading.phrases import FUNCTION_WORDS

_LONGEST = 5  # words in a name
_FARTHEST = 8  # words, from the first to the last of a name that is broken up
_SHORTEST_MISSPELT = 5  # letters
_LEAST_LINK = 0.15


@dataclass(frozen=True, slots=True)
class Spot:
    """Words that stand for an entity, or for one of several."""

    start: int
    end: int
    span: Span
    entities: Mapping[int, float]
    how: str  # "name", "description" or "pronoun"
    broken_up: bool = False  # other words stand within the name: "a corner for the pink team"


class Spotter:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._by_spelling: dict[str, dict[int, float]] = {}
        self._by_word: dict[str, list[tuple[int, frozenset[str]]]] = {}
        for entity, declared in enumerate(cast.entities):
            for name in (declared.name, *declared.aliases):
                words = name_words(name)
                for spelling in ("".join(words), "".join(_parts(split_name(name)))):
                    self._by_spelling.setdefault(spelling, {}).update(dict.fromkeys(cast.referent(entity), 1.0))
                for word in dict.fromkeys(words) if len(set(words)) > 1 else ():
                    self._by_word.setdefault(word, []).append((entity, frozenset(words)))
        self._corrected = lru_cache(maxsize=2**12)(self._correct)

    def spots(self, linked: Linked) -> list[Spot]:
        """From left to right: the names, and the other mentions that are linked to someone."""
        found = list(self._names(linked.sentence.words))
        found += self._broken_up(linked.sentence.words, found)
        for head, mention in linked.sentence.mentions.items():
            entities = {e: chance for e, chance in linked.links[head].entities.items() if chance >= _LEAST_LINK}
            if len(linked.links[head].best) > 1:
                continue  # a line has one event, so a group cannot fill a slot
            if entities and not any(spot.start - 1 <= head < spot.end for spot in found if spot.how == "name"):
                found.append(
                    Spot(head, head + 1, mention.span, entities, "pronoun" if mention.pronoun else "description")
                )
        return sorted(found, key=lambda spot: spot.start)

    def scattered(self, words: list[Word]) -> dict[int, float]:
        """For names of several words, the share that the line has in any order."""
        present = dict.fromkeys(part for word in words for form in (word.lower, word.lemma) for part in _parts(form))
        shares: dict[int, float] = {}
        for word in present:
            for entity, name in self._by_word.get(word, ()):
                shares[entity] = max(len(name.intersection(present)) / len(name), shares.get(entity, 0))
        return shares

    def _broken_up(self, words: list[Word], names: list[Spot]) -> list[Spot]:
        """The longest name that the other words hold, though not side by side."""
        taken = {at for spot in names for at in range(spot.start, spot.end)}
        places: dict[str, int] = {}
        for at, word in enumerate(words):
            for part in (*_parts(word.lower), *_parts(word.lemma)) if at not in taken else ():
                places.setdefault(part, at)
        whole = [
            (entity, sorted(places[part] for part in name))
            for part in places
            for entity, name in self._by_word.get(part, ())
            if name <= places.keys() and not any(map(str.isdigit, name))  # "two pink players" are not pink2
        ]
        whole = [(e, at) for e, at in whole if at[-1] - at[0] < _FARTHEST and taken.isdisjoint(range(at[0], at[-1]))]
        if not whole:
            return []
        entity, (first, *_, last) = max(whole, key=lambda pair: len(pair[1]))
        entities = dict.fromkeys(self._cast.referent(entity), 1.0)
        return [Spot(first, last + 1, (words[first].span[0], words[last].span[1]), entities, "name", broken_up=True)]

    def _names(self, words: list[Word]) -> Iterator[Spot]:
        """The longest name wins, however it is spaced: "night stand" is `nightstand`."""
        parts, start = ["".join(_parts(word.lower)) for word in words], 0
        while start < len(words):
            entities, end = None, start + 1
            if parts[start] and words[start].lower not in FUNCTION_WORDS:
                for end in range(min(start + _LONGEST, len(words)), start, -1):
                    whole = all(parts[at] or words[at].text == "-" for at in range(start, end)) and parts[end - 1]
                    if whole and (entities := self._by_spelling.get("".join(parts[start:end]))):
                        break
                entities = entities or self._by_spelling.get(self._corrected(words[start].lower))
            if entities:
                yield Spot(start, end, (words[start].span[0], words[end - 1].span[1]), entities, "name")
            start = end

    def _correct(self, word: str) -> str:
        """The spelling that an unknown word misses by one letter. Another number makes another name."""
        known = any(lexicon.frequency(lexicon.lemma(word, part), part) >= 0 for part in ("noun", "verb"))
        if len(word) < _SHORTEST_MISSPELT or known:
            return ""
        near = process.extract(word, self._by_spelling.keys(), scorer=DamerauLevenshtein.distance, score_cutoff=1)
        fitting = (name for name, _, _ in near if name[0] == word[0] and _digits(name) == _digits(word))
        return next(fitting, "")


@lru_cache(maxsize=2**15)
def _parts(text: str) -> tuple[str, ...]:
    return tuple(part for word in split_name(text).split() for part in name_words(word))


def _digits(word: str) -> list[str]:
    return [letter for letter in word if letter.isdigit()]
