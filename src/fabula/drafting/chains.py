"""Joins a text's mentions into chains, one for each character, thing and place, with no cast to go by."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np

from fabula.grounding.inputs import Places, pair_codes, places
from fabula.grounding.loglinear import softmax
from fabula.reading.cues import Mention, Sentence
from fabula.reading.encoder import shipped_encoder
from fabula.reading.outputs import GENDERS, KINDS
from fabula.reading.vectors import Vector
from fabula.texts.segments import Span

_REMEMBERED = 96  # mentions
_SAME = 0.5
_BEINGS = slice(0, KINDS.index("thing"))


@dataclass(eq=False)
class Chain:
    names: Counter[tuple[str, ...]] = field(default_factory=Counter)
    nouns: Counter[tuple[str, ...]] = field(default_factory=Counter)
    pronouns: Counter[str] = field(default_factory=Counter)
    prepositions: Counter[str] = field(default_factory=Counter)
    kinds: Vector = field(default_factory=lambda: np.zeros(len(KINDS), np.float32))  # summed chances
    genders: Vector = field(default_factory=lambda: np.zeros(len(GENDERS), np.float32))
    heads: list[Span] = field(default_factory=list)

    @property
    def is_being(self) -> bool:
        return _is_being(self.kinds)


def _is_being(kinds: Vector) -> bool:
    return bool(kinds[_BEINGS].sum() > kinds[_BEINGS.stop : -1].sum())


@dataclass(frozen=True)
class _Seen:
    sentence: Sentence
    mention: Mention

    @property
    def row(self) -> int:
        return self.sentence.rows[self.mention.head]

    @property
    def name(self) -> tuple[str, ...]:
        words = [self.sentence.words[at] for at in self.mention.parts]
        return tuple(word.lower.rstrip(".") for word in words if word.word_class == "PROPN")


def find_chains(sentences: Iterable[Sentence]) -> list[Chain]:
    """In the order of their first mentions."""
    joiner = _Joiner()
    for seen, antecedents in _antecedents(sentences):
        joiner.add(seen, antecedents)
    return joiner.chains


def _antecedents(sentences: Iterable[Sentence]) -> Iterator[tuple[_Seen, Vector]]:
    """Each mention, with the chance that it repeats each of the last few, the latest last."""
    memory: tuple[Vector, Places] | None = None
    words_before = sentences_before = 0
    for window, same in groupby(sentences, lambda sentence: sentence.window):
        seen: Sequence[_Seen] = [
            _Seen(sentence, mention) for sentence in same for mention in sentence.mentions.values()
        ]
        where = places(window, words_before, sentences_before).of([each.row for each in seen])
        words_before, sentences_before = words_before + len(window.words), sentences_before + len(window.sentences)
        if not seen:
            continue
        own = seen[0].sentence.encoded.vectors[[each.row for each in seen]].astype(np.float32)
        vectors, known = own, where
        if memory:
            vectors, known = (
                np.concatenate([memory[0], own]),
                Places(*map(np.concatenate, zip(memory[1], where, strict=True))),
            )
        scores, firsts = shipped_encoder().run("antecedents", own, vectors, pair_codes(where, known))
        for at, each in enumerate(seen):
            earlier = scores[at, : len(vectors) - len(own) + at][-_REMEMBERED:]
            yield each, softmax(np.append(earlier, firsts[at]))[:-1]
        memory = vectors[-_REMEMBERED:], known.of(slice(-_REMEMBERED, None))


class _Joiner:
    def __init__(self) -> None:
        self.chains: list[Chain] = []
        self._recent: deque[Chain | None] = deque(maxlen=_REMEMBERED)
        self._by_words: dict[tuple[str, ...], Chain] = {}

    def add(self, seen: _Seen, antecedents: Vector) -> None:
        mention, encoded = seen.mention, seen.sentence.encoded
        word, kinds = seen.sentence.words[mention.head], encoded.chances("kind")[seen.row]
        key = seen.name or (word.lower,)
        chain = self._chain(seen, key, kinds, antecedents) if kinds[-1] < 0.9 or seen.name else None
        self._recent.append(chain)
        if chain is None:
            return
        if mention.pronoun:
            chain.pronouns[word.lower] += 1
        else:
            (chain.names if seen.name else chain.nouns)[key] += 1
            if seen.name and word.word_class != "PROPN":
                chain.nouns[word.lower,] += 1
            if seen.name or not chain.names:
                self._by_words.setdefault(key, chain)
        chain.prepositions[mention.preposition or word.relation] += 1
        chain.kinds += kinds
        chain.genders += encoded.chances("gender")[seen.row]
        chain.heads.append(word.span)

    def _chain(self, seen: _Seen, key: tuple[str, ...], kinds: Vector, antecedents: Vector) -> Chain:
        if seen.name and key in self._by_words:
            return self._by_words[key]
        support = defaultdict[Chain, float](float)
        for chain, chance in zip(self._recent, antecedents.tolist(), strict=True):
            if chain and chain.is_being == _is_being(kinds) and _may_be_named(chain, seen.name):
                support[chain] += chance
        if max(support.values(), default=0) > _SAME:
            return max(support, key=support.__getitem__)
        if not seen.mention.pronoun and key in self._by_words:
            return self._by_words[key]
        self.chains.append(Chain())
        return self.chains[-1]


def _may_be_named(chain: Chain, name: tuple[str, ...]) -> bool:
    return (
        not name or not chain.names or any(set(name) <= set(other) or set(other) <= set(name) for other in chain.names)
    )
