"""Joins a text's mentions into chains, one for each character, thing and place, with no cast to go by."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np

from fabula import lexicon
from fabula.domain.words import split_name
from fabula.grounding.inputs import Places, pair_codes, places
from fabula.grounding.loglinear import softmax
from fabula.grounding.natures import is_character
from fabula.reading.cues import Mention, Sentence
from fabula.reading.encoder import shipped_encoder
from fabula.reading.outputs import GENDERS, KINDS, is_being
from fabula.reading.vectors import Vector
from fabula.texts.numbers import ORDINALS
from fabula.texts.segments import Span, overlap

Words = tuple[str, ...]

_REMEMBERED = 96  # mentions
_A_HEADING, _A_PRONOUN = 5, 3  # how many other mentions each outweighs, on the kind and on the gender
_SAME = 0.5  # the chance that joins a mention to a chain
_LEAST = 0.03  # the chance of being something to stage that lets a mention into a chain


@dataclass(eq=False)
class Chain:
    names: Counter[Words] = field(default_factory=Counter)
    nouns: Counter[Words] = field(default_factory=Counter)
    adjectives: Counter[Words] = field(default_factory=Counter)
    pronouns: Counter[str] = field(default_factory=Counter)
    functions: Counter[str] = field(default_factory=Counter)  # prepositions, and relations such as "obj"
    owners: Counter[tuple[str, "Chain"]] = field(default_factory=Counter)  # with the noun: ("sister", Martin)
    members: list["Chain"] = field(default_factory=list)
    kinds: Vector = field(default_factory=lambda: np.zeros(len(KINDS), np.float32))  # summed chances
    genders: Vector = field(default_factory=lambda: np.zeros(len(GENDERS), np.float32))
    worth: float = 0.0  # the best chance, among its mentions, of being something to stage
    heads: list[Span] = field(default_factory=list)


@dataclass(frozen=True)
class _Seen:
    sentence: Sentence
    mention: Mention

    @property
    def row(self) -> int:
        """Of its head; or, in a name such as "Mrs. Orr", of the word that most surely means someone."""
        rows = [self.sentence.rows[at] for at in (self.mention.parts if self.name else [self.mention.head])]
        return rows[int(self.sentence.encoded.chances("kind")[rows, -1].argmin())]

    @property
    def is_cue(self) -> bool:
        return self.sentence.speaker is not None and overlap(self.sentence.speaker, self.mention.span)

    @property
    def name(self) -> Words:
        """Empty for a description, even one with a name in it, as "the London train" has."""
        words = [self.sentence.words[at] for at in self.mention.parts]
        named = [word for word in words if word.word_class == "PROPN" or self.is_cue]
        head = self.sentence.words[self.mention.head]
        is_name = head in named or any(word.relation == "flat" for word in named)
        return tuple(word.lower.rstrip(".") for word in words if word in named or word is head) if is_name else ()

    def words(self, *relations: str) -> Words:
        words = (self.sentence.words[at] for at in self.mention.parts if at != self.mention.head)
        return tuple(word.lower for word in words if word.relation in relations)

    @property
    def noun(self) -> Words:
        return (*self.words("compound"), self.sentence.words[self.mention.head].lower)


def find_chains(sentences: Iterable[Sentence]) -> list[Chain]:
    """In the order of their first mentions."""
    joiner = _Joiner()
    for _, seen in groupby(_antecedents(joiner.without_headings(sentences)), lambda pair: id(pair[0].sentence)):
        own: dict[int, tuple[_Seen, Chain]] = {}
        for each, antecedents in seen:
            if chain := joiner.add(each, antecedents, _in_apposition(each, own)):
                own[each.mention.head] = each, chain
        _relate(own)
    return joiner.chains


def _in_apposition(seen: _Seen, earlier: dict[int, tuple[_Seen, Chain]]) -> Chain | None:
    """The chain of "her partner", for "Lee" in "her partner, Lee"."""
    word = seen.sentence.words[seen.mention.head]
    if word.relation != "appos" or word.head not in earlier or seen.mention.conjuncts:
        return None
    other, chain = earlier[word.head]
    is_one = other.mention.plural == seen.mention.plural and not (seen.name and chain.names)
    return chain if is_one and is_being(chain.kinds) else None


def _relate(own: dict[int, tuple[_Seen, Chain]]) -> None:
    """Notes "her brother" and "the twins, Ada and Eva"."""
    for head, (seen, chain) in own.items():
        mention, word = seen.mention, seen.sentence.words[head]
        if mention.possessor in own and (owner := own[mention.possessor][1]) is not chain:
            chain.owners[mention.lemma, owner] += 1
        if word.relation == "appos" and word.head in own and own[word.head][0].mention.plural:
            group = own[word.head][1]
            members = [own[at][1] for at in mention.conjuncts if at in own and own[at][1] is not group]
            group.members = members if members[1:] else group.members


def _antecedents(sentences: Iterable[Sentence]) -> Iterator[tuple[_Seen, Vector]]:
    """Each mention, with the chance that it repeats each of the last few, the latest last."""
    memory: tuple[Vector, Places] | None = None
    words_before = sentences_before = 0
    for window, same in groupby(sentences, lambda sentence: sentence.window):
        seen = [_Seen(sentence, mention) for sentence in same for mention in sentence.mentions.values()]
        where = places(window, words_before, sentences_before).of([each.row for each in seen])
        words_before, sentences_before = words_before + len(window.words), sentences_before + len(window.sentences)
        if not seen:
            continue
        own = seen[0].sentence.encoded.vectors[[each.row for each in seen]].astype(np.float32)
        vectors, known = (np.concatenate([memory[0], own]), memory[1].then(where)) if memory else (own, where)
        scores, firsts = shipped_encoder().run("antecedents", own, vectors, pair_codes(where, known))
        for at, each in enumerate(seen):
            earlier = scores[at, : len(vectors) - len(own) + at][-_REMEMBERED:]
            yield each, softmax(np.append(earlier, firsts[at]))[:-1]
        memory = vectors[-_REMEMBERED:], known.of(slice(-_REMEMBERED, None))


class _Joiner:
    def __init__(self) -> None:
        self.chains: list[Chain] = []
        self._recent: deque[Chain | None] = deque(maxlen=_REMEMBERED)
        self._by_word: dict[str, dict[Chain, None]] = defaultdict(dict)

    def without_headings(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """A scene heading has a grammar of its own, and names nothing but places."""
        for sentence in sentences:
            places = (
                [tuple(split_name(place).replace(" s ", "s ").split()) for place in sentence.slug.places]
                if sentence.slug
                else []
            )
            for noun in filter(None, places):
                chain = next((each for each in self._by_word[noun[-1]] if each.nouns[noun]), None) or self._new()
                chain.nouns[noun] += 1
                chain.kinds[KINDS.index("place")] += _A_HEADING
                chain.worth, self._by_word[noun[-1]][chain] = 1.0, None
                chain.heads.append(sentence.span)
            if not places:
                yield sentence

    def _new(self) -> Chain:
        self.chains.append(Chain())
        return self.chains[-1]

    def add(self, seen: _Seen, antecedents: Vector, beside: Chain | None) -> Chain | None:
        mention, encoded = seen.mention, seen.sentence.encoded
        word, kinds = seen.sentence.words[mention.head], encoded.chances("kind")[seen.row]
        worth = 1.0 if is_character(seen.sentence, mention) else 1 - float(kinds[-1])
        chain = self._chain(seen, kinds, antecedents, beside) if worth > _LEAST or beside else None
        self._recent.append(chain)
        if chain is None:
            return None
        if mention.pronoun:
            chain.pronouns[word.lower] += 1
        elif seen.name:
            chain.names[seen.name] += 1
            chain.nouns.update((noun,) for noun in seen.words("compound") if noun not in seen.name)
        else:
            chain.nouns[seen.noun] += 1
            chain.adjectives[seen.words("amod")] += 1
        for key in () if mention.pronoun else seen.name or seen.noun[-1:]:
            self._by_word[key][chain] = None
        verb = seen.sentence.words[word.head].lemma
        is_reached = word.relation == "obj" and lexicon.category(verb, "verb") == "motion"  # "climbed an oak"
        chain.functions["to" if is_reached else mention.preposition or word.relation] += 1
        chain.kinds += kinds
        chain.genders += encoded.chances("gender")[seen.row] * (_A_PRONOUN if mention.pronoun else 1)
        chain.worth = max(chain.worth, worth)
        chain.heads.append(word.span)
        return chain

    def _chain(self, seen: _Seen, kinds: Vector, antecedents: Vector, beside: Chain | None) -> Chain:
        """A name is one entity's throughout, however far apart. A noun is where the reader has no other idea."""
        namesakes = self._namesakes(seen)
        if seen.name and len(exact := [each for each in namesakes if seen.name in each.names] or namesakes) == 1:
            return exact[0]
        if beside:
            return beside
        support = defaultdict[Chain, float](float)
        for chain, chance in zip(self._recent, antecedents.tolist(), strict=True):
            if chain:
                support[chain] += chance
        for chain in (chain for chain in support if support[chain] > _SAME):
            if chain in namesakes or _may_join(chain, seen, kinds):
                return chain
        return max(namesakes, key=lambda chain: chain.heads[-1]) if namesakes else self._new()

    def _namesakes(self, seen: _Seen) -> list[Chain]:
        if seen.mention.pronoun:
            return []
        if seen.name:
            return [
                chain
                for chain in self._by_word[seen.name[-1]] | self._by_word[seen.name[0]]
                if _is_named(chain, seen.name)
            ]
        return [chain for chain in self._by_word[seen.noun[-1]] if _fits_description(chain, seen)]


def _fits_description(chain: Chain, seen: _Seen) -> bool:
    """ "The iron key" is not "the brass key", nor "a small dog" "a big dog". "The key" may be either."""
    is_new = seen.mention.determiner in ("a", "an", "another")
    if _is_another_in_line(chain, seen):
        return False
    if chain.names:
        return seen.mention.determiner == "the" and bool(chain.nouns[seen.noun])
    own = {*seen.words("compound"), *(seen.words("amod") if is_new else ())}
    known = {word for words in (*chain.adjectives, *(noun[:-1] for noun in chain.nouns)) for word in words}
    return not own or not known or not own.isdisjoint(known)


def _is_another_in_line(chain: Chain, seen: _Seen) -> bool:
    """ "The second pig" is not "the first pig", nor one that had no number."""
    own = {ORDINALS[word] for word in seen.words("amod") if word in ORDINALS}
    known = {ORDINALS[word] for words in chain.adjectives for word in words if word in ORDINALS}
    return bool(own) and not chain.names and own.isdisjoint(known or {1})


def _is_named(chain: Chain, name: Words) -> bool:
    """ "Reyes" is "Captain Reyes", but "Mr. Orr" is not "Mrs. Orr"."""
    own = {*name}
    return bool(chain.names or chain.nouns[name]) and all(own <= {*other} or {*other} <= own for other in chain.names)


def _may_join(chain: Chain, seen: _Seen, kinds: Vector) -> bool:
    is_alike = is_being(chain.kinds) == is_being(kinds)
    return is_alike and not (seen.name and chain.names) and not _is_another_in_line(chain, seen)
