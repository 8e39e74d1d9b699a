"""Whom each mention means. It names an entity, means nobody, or repeats another; one solve follows the chains."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fabula.domain.model import NUMBER
from fabula.domain.words import split_name
from fabula.grounding.cast import Referent
from fabula.grounding.declared import declared_referent, numbered_referent
from fabula.grounding.encoding import EncodedDomain
from fabula.grounding.inputs import Places, pair_codes, places
from fabula.grounding.loglinear import Fixed, Identity, Names, Variable, Weights, floored, softmax
from fabula.grounding.names import MYSELF, prominence
from fabula.grounding.natures import noun_nature
from fabula.reading.cues import Mention, Sentence
from fabula.reading.encoder import shipped_encoder
from fabula.reading.outputs import mention_rows
from fabula.reading.vectors import Vector
from fabula.reading.windows import Integers
from fabula.texts.numbers import numbered_words
from fabula.texts.segments import Span

DAMPING = 0.98  # so that two mentions which only point at each other still have a solution
NOBODY: Referent = ()
IN_A_GROUP = 0.35  # of the likeliest member's chance

_REMEMBERED = 96  # mentions; each entity's latest is kept beyond these
_SHORTLIST = 24  # entities that a window may mean, or more if it names or remembers more
_LEAST_LISTED, _LEAST_BEST = 0.02, 0.35


class Link(NamedTuple):
    entities: Mapping[int, float]  # the likeliest first; each member of a group has the group's chance
    best: Referent
    variable: Variable | None = None  # over the entities and then nobody, for a noun that a user's model can learn

    @property
    def chance(self) -> float:
        return self.entities[self.best[0]] if self.best else 0.0


@dataclass(frozen=True, eq=False)
class Referents:
    """The mentions that a window can see: some from before it, and then its own."""

    vectors: Vector  # [mentions, width]
    places: Places
    links: Vector  # [mentions, entities + 1], nobody last; the members of a group share its chance
    several: Vector  # [mentions], the chance of meaning more than one
    rows: Integers  # [own mentions]
    words: Places  # of all the window's rows

    @property
    def remembered(self) -> int:
        return len(self.vectors) - len(self.rows)


class Linker:
    """Serves one text, a window at a time."""

    def __init__(self, domain: EncodedDomain, weights: Weights, pins: Mapping[Span, tuple[str, ...]]) -> None:
        self._domain, self._cast, self._weights, self._pins = domain, domain.cast, weights, pins
        self._names = Names([*map(split_name, self._cast.names), "(nobody)"])
        self._counts = any(slot.type == NUMBER for action in domain.repertoire.actions for slot in action.slots)
        self._last: Referents | None = None
        self._words_before = self._sentences_before = 0

    def link(self, sentences: Sequence[Sentence]) -> tuple[Referents, list[dict[int, Link]]]:
        """For one window's sentences. Each gets the links of its mentions and quotations, by word."""
        window, encoded = sentences[0].window, sentences[0].encoded
        named = self._domain.matcher.by_name(window.words)
        chosen = mention_rows(window, encoded.nominal, encoded.chances("mention")[:, 1])
        chosen[[0, *named, *(each.rows[at] for each in sentences for at in self._candidates(each))]] = True
        rows, words = np.flatnonzero(chosen), places(window, self._words_before, self._sentences_before)
        self._words_before += len(window.words)
        self._sentences_before += len(window.sentences)
        own = encoded.vectors[rows].astype(np.float32), encoded.chances("several")[rows, 1]
        found = self._with_memory(*own, rows, words)
        if self._cast.names:
            self._resolve(found, sentences, self._domain.matcher.matches(window.words, named, rows.tolist()))
        self._last, numbers = found, dict(zip(rows.tolist(), range(found.remembered, len(found.links)), strict=True))
        return found, [
            {
                at: self._link(found, numbers[row], each.mentions.get(at))
                for at, row in enumerate(each.rows)
                if row in numbers
            }
            for each in sentences
        ]

    def follow(self, other: "Linker") -> None:
        """Takes over the memory of a linker whose cast is the first part of this one's."""
        self._words_before, self._sentences_before = other._words_before, other._sentences_before
        if (last := other._last) is not None:
            newcomers = [-1] * (len(self._cast.names) - len(other._cast.names))
            self._last = replace(last, links=np.insert(last.links, newcomers, 0, 1) if newcomers else last.links)

    def _candidates(self, sentence: Sentence) -> list[int]:
        numerals = [at for covered, _ in numbered_words(sentence.words) for at in covered] if self._counts else []
        return [*sentence.mentions, *numerals]

    def _with_memory(self, vectors: Vector, several: Vector, rows: Integers, words: Places) -> Referents:
        links = np.zeros((len(rows), len(self._cast.names) + 1), np.float32)
        links[:, -1] = 1
        if (last := self._last) is None:
            return Referents(vectors, words.of(rows), links, several, rows, words)
        best, count = last.links.argmax(1), len(last.links)
        latest = {int(entity): at for at, entity in enumerate(best) if last.links[at, entity] > 0.5}
        kept = sorted({*range(max(count - _REMEMBERED, 0), count), *sorted(latest.values())[-_REMEMBERED // 4 :]})
        joined = last.places.of(kept).then(words.of(rows))
        pairs = (last.vectors[kept], vectors), (last.links[kept], links), (last.several[kept], several)
        vectors, links, several = (np.concatenate(pair) for pair in pairs)
        return Referents(vectors, joined, links, several, rows, words)

    def _resolve(self, found: Referents, sentences: Sequence[Sentence], matches: Vector) -> None:
        """Fills in the links. What the user has settled replaces a mention's own scores, so others follow it."""
        encoder, first = shipped_encoder(), found.remembered
        own, same = found.vectors[first:], np.eye(len(found.rows), dtype=np.float32)
        codes = pair_codes(found.places.of(slice(first, None)), found.places)
        antecedents, _ = encoder.run("antecedents", own, found.vectors, codes)
        direct, agreement = self._by_entity(own, matches, found.links[:first])
        antecedents[:, first:] -= 1e4 * same
        earlier, among, outright = np.split(softmax(np.hstack([antecedents, direct])), [first, len(found.links)], 1)
        outright += DAMPING * earlier @ found.links[:first]

        def solve() -> None:
            links = np.linalg.solve(same - DAMPING * among, outright).clip(1e-8) * np.exp(agreement)
            found.links[first:] = self._shared(links / links.sum(1, keepdims=True))

        solve()
        for settling in (self._pinned, self._declared):
            if settled := self._settle(found, sentences, settling):
                for at, referent in settled.items():
                    among[at], outright[at], agreement[at], found.several[first + at] = 0, 0, 0, len(referent) > 1
                    outright[at, list(referent) or [-1]] = 1 / max(len(referent), 1)
                solve()

    def _by_entity(self, own: Vector, matches: Vector, remembered: Vector) -> tuple[Vector, Vector]:
        """Scores [mentions, entities + 1] for naming each, and for agreeing with it. Of a large cast, most get none."""
        named, alike = prominence(matches)
        surely = np.maximum(named, remembered[:, :-1].max(0, initial=0))
        ranked = np.argsort(-(surely + alike), kind="stable")
        kept = np.union1d(ranked[:_SHORTLIST], np.flatnonzero(surely > _LEAST_BEST))
        direct, agreement = np.full((2, len(own), len(ranked) + 1), [[[-1e4]], [[0]]], np.float32)
        scores = shipped_encoder().run("links", own, self._domain.entities[kept], matches[:, kept])
        direct[:, [*kept, -1]], agreement[:, [*kept, -1]] = scores
        return direct, agreement

    def _shared(self, links: Vector) -> Vector:
        for group in (at for at, entity in enumerate(self._cast.entities) if entity.members):
            members = list(self._cast.referent(group))
            if self._cast.stands_for_members(group):
                links[:, members] += links[:, [group]] / len(members)
                links[:, group] = 0
        return links

    def _settle(self, found: Referents, sentences: Sequence[Sentence], settling: "_Settling") -> dict[int, Referent]:
        """By the number of the window's own mention. Each word of a name means what its head does."""
        numbers, settled = {row: at for at, row in enumerate(found.rows.tolist())}, dict[int, Referent]()

        def link(sentence: Sentence, head: int) -> Link:
            at = numbers[sentence.rows[head]]
            if at in settled:
                return Link(dict.fromkeys(settled[at], 1.0), settled[at])
            return self._link(found, found.remembered + at, sentence.mentions[head])

        for sentence in sentences:
            for mention in sentence.mentions.values():
                if (referent := settling(sentence, mention, link)) is not None:
                    rows = (sentence.rows[at] for at in mention.parts)
                    settled |= {numbers[row]: referent for row in rows if row in numbers}
        return settled

    def _pinned(self, sentence: Sentence, mention: Mention, _: "_LinkOf") -> Referent | None:
        names = self._pins.get(sentence.words[mention.head].span)
        return (
            None if names is None else tuple(e for name in names for e in self._cast.referent(self._cast.index[name]))
        )

    def _declared(self, sentence: Sentence, mention: Mention, link: "_LinkOf") -> Referent | None:
        if (word := sentence.words[mention.head]).span in self._pins:
            return None
        if mention.pronoun:
            narrator = self._cast.domain.narrator if word.lower in MYSELF else None
            return self._cast.referent(self._cast.index[narrator]) if narrator else None
        if _context(mention) in self._weights.table and (variable := link(sentence, mention.head).variable):
            taught = int(variable.scores(self._weights).argmax())
            if taught != variable.scores(Weights({})).argmax():
                return self._cast.referent(taught) if taught < len(self._cast.names) else NOBODY
        if (
            sentence.speaker
            and mention.span[1] <= sentence.speaker[1]
            and self._is_stranger(sentence, sentence.speaker)
        ):
            return NOBODY
        if (numbered := numbered_referent(self._cast, mention)) or not self._cast.has_background:
            return numbered or None
        owners = {} if mention.possessor is None else link(sentence, mention.possessor).entities
        return declared_referent(self._cast, mention, owners) or None

    def _is_stranger(self, sentence: Sentence, cue: Span) -> bool:
        """A script's cue that is no name of the cast means nobody, unless it may describe someone, as "MUM" does."""
        name = [word for word in sentence.words if word.span[0] < cue[1]]
        describes = any(word.word_class in ("PRON", "DET") or noun_nature(word.lower) == "being" for word in name)
        return not describes and not self._domain.matcher.by_name(name)

    def _link(self, found: Referents, at: int, mention: Mention | None) -> Link:
        chances = found.links[at, :-1]
        listed = sorted(np.flatnonzero(chances > _LEAST_LISTED).tolist(), key=lambda entity: -chances[entity])
        entities, best = {entity: float(chances[entity]) for entity in listed}, tuple(listed[:1])
        if listed and (found.several[at] > 0.5 or self._cast.is_group(entities)):
            best = tuple(entity for entity in listed if chances[entity] >= IN_A_GROUP * chances[listed[0]])
            entities |= dict.fromkeys(best, sum(map(entities.__getitem__, best)))
        variable = None
        if mention and not mention.pronoun:
            variable = Variable(
                len(chances) + 1, [Fixed(floored(found.links[at])), Identity((_context(mention),), self._names)]
            )
        # A mention that is torn between members of the cast is still no stranger.
        is_known = best and entities[best[0]] >= min(_LEAST_BEST, found.links[at, -1])
        return Link(entities, best if is_known else NOBODY, variable)


def _context(mention: Mention) -> str:
    return f"noun={mention.lemma}"


_LinkOf = Callable[[Sentence, int], Link]
_Settling = Callable[[Sentence, Mention, _LinkOf], Referent | None]
