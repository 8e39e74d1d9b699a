"""The actions of a domain that someone can perform, indexed by what their names and descriptions mean."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from fabula import lexicon
from fabula.domain.model import NUMBER, TEXT, Action, Domain, Slot
from fabula.domain.words import split_name
from fabula.grounding.loglinear import Names
from fabula.grounding.natures import implied_examples
from fabula.lexicon import FUNCTION_WORDS
from fabula.reading.vectors import WIDTH, Vector, mean_vector, verb_vector, word_vector

NOTHING = "(nothing)"

_FIELDS = ("name", "description")
_RELATIONS = ("same", "mentioned", "synonym", "parent", "ancestor", "child", "sibling", "related", "gloss", "category")
_SCALARS = [f"{field} {relation}" for field in _FIELDS for relation in (*_RELATIONS, "cosine", "closest")]
_SCALARS += ["meaning cosine", "meaning closest", "only one so named"]
LIKENESS = tuple(_SCALARS)
_LIGHT_VERBS = frozenset("be have do make get use".split())
_CACHED_CELLS = 2**23
_PHRASE_START = re.compile(r"[,;:.()/]|\b(?:or|and|to|then)\b")


@dataclass(frozen=True)
class Meaning:
    """The words by which an action is known."""

    names: tuple[str, ...]  # its own, as plain words, and each example and kind
    name_verbs: dict[str, float]
    name_words: tuple[str, ...]
    description_verbs: dict[str, float]
    description_words: tuple[str, ...]
    name_vector: Vector
    description_vector: Vector


@lru_cache(maxsize=2**15)
def lemma_of(word: str) -> str:
    verb = lexicon.lemma(word, "verb")
    return verb if lexicon.senses(verb, "verb") else lexicon.lemma(word, "noun")


def _verbs(words: list[str]) -> dict[str, float]:
    """The verb that a phrase starts with; a phrasal verb outweighs its first word."""
    verb = lexicon.lemma(words[0], "verb") if words and words[0] not in FUNCTION_WORDS else ""
    if not lexicon.senses(verb, "verb"):
        return {}
    rest = [word for word in words[1:4] if word not in ("a", "an", "the", "someone", "something", "oneself")]
    phrasal = [" ".join([verb, *rest[:size]]) for size in (2, 1) if len(rest) >= size]
    phrasal = [phrase for phrase in phrasal if lexicon.senses(phrase, "verb")][:1]
    plain = 0.4 if verb in _LIGHT_VERBS and rest else 0.6 if phrasal and rest[0] not in ("to", "at", "for") else 1.0
    return {verb: plain} | dict.fromkeys(phrasal, 1.0)


def respelt(word: str) -> str:
    """`posess` as "possess": an unknown word that is a verb once a letter is doubled or undoubled."""

    def is_known(spelling: str, *parts: lexicon.Part) -> bool:
        return any(lexicon.senses(lexicon.lemma(spelling, part), part) for part in parts)

    if len(word) < 6 or is_known(word, "verb", "noun") or lexicon.stored_vector(word):
        return word
    near = (word[:at] + sign * (word[at + 1 : at + 2] != sign) * 2 + word[at + 1 :] for at, sign in enumerate(word))
    return next((spelling for spelling in near if is_known(spelling, "verb")), word)


def _skeleton(word: str) -> str:
    return word[0] + re.sub(r"(.)\1", r"\1", re.sub(r"[aeiou]|c(?=k)", "", word[1:]))


@cache
def _by_skeleton() -> dict[str, str]:
    return {"".join(map(_skeleton, verb.split())): verb for verb in reversed(lexicon.common_verbs())}


def _unabbreviated(word: str) -> list[str]:
    """`lstn` as "listen" and `pkup` as "pick up". It is a guess, so the word itself follows."""
    is_known = any(lexicon.frequency(lexicon.lemma(word, part), part) > 0 for part in ("verb", "noun"))
    if is_known or not word[1:].isalpha() or (re.search("[aeiouy]", word[1:]) and word_vector(word).any()):
        return [word]
    return [*_by_skeleton().get(word, "").split(), word]


def _unjoined(word: str) -> list[str]:
    """`pickup` as "pick up"."""
    splits = ([word[:end], word[end:]] for end in range(2, len(word) - 1))
    unknown = not lexicon.senses(lexicon.lemma(word, "verb"), "verb")
    return next((two for two in splits if unknown and lexicon.senses(" ".join(two), "verb")), [word])


def _content(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(lemma_of(word) for word in words if word not in FUNCTION_WORDS and not word.isdigit())


@lru_cache(maxsize=2**12)
def _meaning(name: str, description: str, phrases: tuple[str, ...]) -> Meaning:
    words = [part for word in name.split() for each in _unjoined(respelt(word)) for part in _unabbreviated(each)]
    name_verbs: dict[str, float] = {}
    for start in reversed(range(len(words))):
        noun_like = lexicon.frequency(words[start], "noun") > 2 * lexicon.frequency(lemma_of(words[start]), "verb")
        share = 1.0 if start == 0 else 0.4 if noun_like or words[start] in ("up", "down", "out", "off") else 0.8
        name_verbs |= {verb: weight * share for verb, weight in _verbs(words[start:]).items()}
    name_vector = _phrase_vector(name_verbs, _content(words))
    for phrase in (split_name(phrase).split() for phrase in phrases):
        first = next((at for at, word in enumerate(phrase) if _is_mostly_verb(word)), 0)
        verbs = _verbs(phrase[first:])
        name_verbs |= {verb: weight for verb, weight in verbs.items() if weight > name_verbs.get(verb, 0)}
    described = _content(split_name(description).split())
    description_verbs: dict[str, float] = {}
    for part in reversed(_PHRASE_START.split(description)):
        description_verbs |= _verbs(split_name(part).split())
    vectors = name_vector, _phrase_vector(description_verbs, described)
    return Meaning((" ".join(words), *phrases), name_verbs, _content(words), description_verbs, described, *vectors)


def _phrase_vector(verbs: Mapping[str, float], words: Iterable[str]) -> Vector:
    return mean_vector(
        [weight * verb_vector(verb) for verb, weight in verbs.items()]
        + [0.5 * word_vector(word) for word in words if word not in verbs]
    )


def _is_mostly_verb(word: str) -> bool:
    as_verb = lexicon.frequency(lexicon.lemma(word, "verb"), "verb")
    return word not in FUNCTION_WORDS and as_verb >= max(lexicon.frequency(lexicon.lemma(word, "noun"), "noun"), 0)


def _plain_names(actions: list[Action]) -> list[str]:
    """Without a prefix or suffix that most of them share, such as `anim_`."""
    names = [split_name(action.name).split() for action in actions]
    ends = Counter(word for words in names if words[1:] for word in {words[0], words[-1]})
    shared = {word for word, count in ends.items() if count >= max(4, 0.6 * len(names))}
    return [" ".join([word for word in words if word not in shared] or words) for words in names]


def _terms(verbs: Mapping[str, float], words: Iterable[str]) -> Iterator[tuple[tuple[str, str | int], float]]:
    for word in words:
        yield ("word", word), 1.0
    for verb, weight in verbs.items():
        yield ("verb", verb), weight
        for category, share in lexicon.categories(verb, "verb").items():
            yield ("category", category), weight * share
        for sense, share in lexicon.senses(verb, "verb").items():
            yield ("sense", sense), weight * share**0.5
            for parent in lexicon.synset(sense).parents:
                yield ("parent", parent), weight * share**0.5


def _probes(verb: str) -> Iterator[tuple[str, tuple[str, str | int], float]]:
    """For each relation, the terms that an action would have if it stood in that relation to the verb."""
    yield "same", ("verb", verb), 1.0
    yield "mentioned", ("word", verb), 1.0
    for category, share in lexicon.categories(verb, "verb").items():
        yield "category", ("category", category), share
    for sense, share in lexicon.senses(verb, "verb").items():
        synset, weight = lexicon.synset(sense), share**0.5
        yield "child", ("parent", sense), weight
        for ancestor, steps in lexicon.ancestors(sense).items():
            yield ("synonym", "parent", "ancestor")[min(steps, 2)], ("sense", ancestor), weight / max(steps - 1, 1)
        for parent in synset.parents:
            yield "sibling", ("parent", parent), weight
        for other in synset.related:
            yield "related", ("sense", other), weight
        for position, word in enumerate(_content(synset.gloss)):
            yield "gloss", ("verb", word), weight / (1 + 0.5 * position)


class Repertoire:
    """Actions are numbered in declared order, and the number after the last stands for no event."""

    def __init__(self, actions: tuple[Action, ...]) -> None:
        self.actions = list(actions)
        self.nothing = len(self.actions)
        self.index = {action.name: position for position, action in enumerate(self.actions)}
        # `PickUp` and `pick_up` are one name, unless a domain has both.
        words = [split_name(action.name) for action in self.actions]
        counts = Counter(words)
        self.keys = [key if counts[key] == 1 else action.name for key, action in zip(words, self.actions, strict=True)]
        self.names = Names([*self.keys, NOTHING])
        self.meanings = [
            _meaning(name, action.description, action.examples + action.kinds + implied_examples(action, actions))
            for name, action in zip(_plain_names(self.actions), self.actions, strict=True)
        ]
        self.name_vectors = np.array([m.name_vector for m in self.meanings], np.float32).reshape(-1, WIDTH)
        self.description_vectors = np.array([m.description_vector for m in self.meanings], np.float32).reshape(
            -1, WIDTH
        )
        self._fields = [
            _Field([(m.name_verbs, m.name_words) for m in self.meanings]),
            _Field([(m.description_verbs, m.description_words) for m in self.meanings]),
        ]
        self._examples: dict[str, list[tuple[int, frozenset[str]]]] = {}
        self.named: dict[str, list[int]] = {}  # the actions whose whole name is one verb
        for action, meaning in enumerate(self.meanings):
            self.named.setdefault(lemma_of(meaning.names[0]), []).append(action)
            for phrase in (frozenset(_content(split_name(name).split())) for name in meaning.names[1:]):
                for lemma in phrase:
                    self._examples.setdefault(lemma, []).append((action, phrase))
        self.likeness = lru_cache(_CACHED_CELLS // (len(LIKENESS) * (self.nothing + 1)))(self._likeness)

    def told_by_example(self, verb: str, words: Iterable[str]) -> Iterator[int]:
        """The actions with an example or kind that has this verb, and no word that is not among these."""
        if examples := self._examples.get(verb):
            present = {verb, *_content(words)}
            yield from (action for action, phrase in examples if phrase <= present)

    def _likeness(self, verb: str) -> NDArray[np.float32]:
        """[actions, LIKENESS]: how the verb is related to each action."""
        if not self.actions:
            return np.zeros((0, len(LIKENESS)), np.float32)
        probes, vector = _probes_of(verb), verb_vector(verb)
        columns = [column for field in self._fields for column in field.compare(probes, vector)]
        meaning = ((self.name_vectors @ vector + self.description_vectors @ vector) / 2).astype(np.float32)
        columns += [meaning, _closeness(meaning), columns[0] / np.float32(np.count_nonzero(columns[0]) or 1)]
        return np.array(columns, np.float32).T


_probes_of = lru_cache(maxsize=2**11)(lambda verb: list(_probes(verb)))
_shared = lru_cache(maxsize=8)(Repertoire)


def repertoire_of(domain: Domain) -> Repertoire:
    """Stories with different casts often have one list of actions, which is then indexed once."""

    def can_fill(slot: Slot) -> bool:
        return not slot.required or slot.type in (NUMBER, TEXT) or bool(domain.of_type(slot.type))

    return _shared(tuple(action for action in domain.actions.values() if all(map(can_fill, action.slots))))


def _closeness(cosines: Vector) -> Vector:
    """1 for the nearest action, and nothing for those far behind it."""
    near: Vector = np.maximum(1 - (cosines.max() - cosines) / 0.12, 0) * (cosines > 0.15)
    return near


class _Field:
    """An index of the actions' names, or of their descriptions."""

    def __init__(self, texts: list[tuple[dict[str, float], tuple[str, ...]]]) -> None:
        self._size = len(texts)
        self.terms: dict[tuple[str, str | int], dict[int, float]] = {}
        for action, (verbs, words) in enumerate(texts):
            for term, weight in _terms(verbs, words):
                weights = self.terms.setdefault(term, {})
                weights[action] = max(weight, weights.get(action, 0.0))
        self._arrays = {term: (np.array(list(w)), np.array(list(w.values()))) for term, w in self.terms.items()}
        vectors = [[w**0.5 * verb_vector(verb) for verb, w in verbs.items()] or [word_vector("")] for verbs, _ in texts]
        self._starts = np.cumsum([0, *map(len, vectors)])[:-1]
        self._vectors = np.array([vector for own in vectors for vector in own], np.float32)

    def compare(self, probes: list[tuple[str, tuple[str, str | int], float]], vector: Vector) -> list[Vector]:
        columns = {relation: np.zeros(self._size, np.float32) for relation in _RELATIONS}
        for relation, term, weight in probes:
            if term in self._arrays:
                actions, weights = self._arrays[term]
                columns[relation][actions] = np.maximum(columns[relation][actions], weight * weights)
        cosines = np.maximum.reduceat(self._vectors @ vector, self._starts)
        return [*columns.values(), cosines, _closeness(cosines)]
