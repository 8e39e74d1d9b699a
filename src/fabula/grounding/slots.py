"""From a slot's pointer to the chance of each value. A slot points at a mention, and a mention at an entity."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from fabula.domain.model import NUMBER, TEXT, Role, Slot, Value
from fabula.grounding.encoding import EncodedDomain
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import softmax
from fabula.grounding.pointers import MISFIT, shares_of, spread_over_fellows
from fabula.grounding.referents import IN_A_GROUP
from fabula.grounding.scores import Pointers, Trigger
from fabula.reading.cues import Sentence
from fabula.reading.vectors import Vector, embed, word_vector
from fabula.reading.windows import Integers
from fabula.texts.numbers import numbered_words
from fabula.texts.segments import SPEECH, Span

_STATED = 0.25  # the share of a value's chance that must come from the sentence, for the sentence to state it
_ALONE = 0.8  # the chance with which a mention means one member of a group, and so gives their order
_UNRELATED, _LIKENESS = 0.15, 15.0  # a cosine that unrelated words reach, and the log-odds of each unit above it


@dataclass(frozen=True, slots=True)
class Choices:
    """What the reader makes of one slot."""

    values: list[Value | None]  # None is empty
    chances: Vector
    stated: Vector  # the part of each chance that comes through the words of the sentence
    words: dict[int, int] = field(default_factory=dict)  # for a stated entity, the word that it comes through
    spans: dict[int, Span] = field(default_factory=dict)  # for any stated value
    group: tuple[int, ...] = ()  # values that come together. The first has the chance of them all
    stranger: float = 0.0  # the chance that a required slot holds someone or something that the cast lacks


def slot_choices(domain: EncodedDomain, frame: Frame, action: int, roles: dict[str, Role]) -> Iterator[Choices]:
    if not (slots := domain.repertoire.actions[action].slots):
        return
    trigger = frame.linked.trigger(frame.clause_for(action))
    pointers = trigger.pointers(domain, action)
    shares = shares_of(domain, frame, action, pointers, roles)
    entities = _Entities(domain, frame.sentence, trigger, pointers, shares)
    for at, slot in enumerate(slots):
        if slot.values:
            yield _listed(domain, frame.sentence, slot, pointers.queries[at], pointers.scores[at, -2])
        elif slot.type in (NUMBER, TEXT):
            yield _literal(frame.sentence, slot, shares[at], trigger)
        else:
            yield entities.choices(at, slot)


class _Entities:
    """Follows all of an action's slots through the links at once. Each array is [slots, …]."""

    def __init__(
        self, domain: EncodedDomain, sentence: Sentence, trigger: Trigger, pointers: Pointers, shares: Vector
    ) -> None:
        self._domain, self._sentence, self._trigger, self._pointers = domain, sentence, trigger, pointers
        self._fellows = spread_over_fellows(shares, pointers.fitting, sentence, trigger)
        self._shares, links, own = shares, trigger.links[:, :-1], trigger.own
        # A slot's type chooses among a mention's referents, but does not make a stranger one of the cast.
        misfits = MISFIT + (1 - MISFIT) * trigger.links[:, -1] ** 2
        through = shares[:, :-2] / ((1 - MISFIT) * pointers.fitting + misfits)
        self._chances, self._stated = through @ links, through[:, own] @ links[own]
        self._lacked = _lacked(sentence, trigger)
        self._words: list[list[int]] = [[] for _ in shares]  # through which each of the `meant` entities comes
        if meant := trigger.meant:
            self._words = trigger.words[own][(through[:, own, None] * links[own][:, meant]).argmax(1)].tolist()

    def choices(self, at: int, slot: Slot) -> Choices:
        cast, chances, stated = self._domain.cast, self._chances[at], self._stated[at]
        entities, positions = cast.fitting(slot.type)
        if slot.required:  # an optional slot that nothing in the text speaks for stays empty
            guesses = softmax((self._domain.entities @ self._pointers.queries[at])[entities])
            chances[entities] += self._shares[at, -1] * guesses
        if self._lacked:
            chances[self._lacked] = stated[self._lacked] = 0
        said = {
            positions[entity]: word
            for entity, word in zip(self._trigger.meant, self._words[at], strict=True)
            if entity in positions and stated.item(entity) > _STATED * chances.item(entity)
        }
        spans = {value: span for value, word in said.items() if (span := _phrase(self._sentence, word))}
        chances, stated = chances[entities], stated[entities]
        group = self._group(at, entities, chances, said)
        for each in (chances, stated) if group else ():
            each[group[0]], each[list(group[1:])] = each[list(group)].sum(), 0
        total, values = float(chances.sum()), cast.values(slot.type, slot.required)
        rest = max(1 - total, 0)
        if slot.required:
            return Choices(values, chances / max(total, 1e-9), stated, said, spans, group, rest)
        return Choices(values, np.concatenate([chances, [rest]]), np.concatenate([stated, [0]]), said, spans, group)

    def _group(self, at: int, entities: Integers, chances: Vector, said: dict[int, int]) -> tuple[int, ...]:
        """In the order in which the text names them. Later sentences give none."""
        members = (chances >= IN_A_GROUP * chances.max(initial=1e-3)).nonzero()[0].tolist()
        if len(members) < 2 or chances[members].sum() <= IN_A_GROUP:
            return ()
        trigger, pointed = self._trigger, self._shares[at, :-2].argmax()
        several = self._fellows[at] or self._pointers.several[at] > 0 or trigger.several[pointed] == 1
        if not several and not self._domain.cast.is_group({int(entities[m]): float(chances[m]) for m in members}):
            return ()
        so_far = trigger.links[: trigger.own.max(initial=-1) + 1] > _ALONE
        latest = {member: np.flatnonzero(so_far[:, entities[member]])[-1:].tolist() for member in members}
        return tuple(sorted(members, key=lambda member: (said.get(member, -1), *latest[member])))


def _lacked(sentence: Sentence, trigger: Trigger) -> list[int]:
    """What a sentence only does without fills no slot, however much a required one needs it."""
    mentions = sentence.mentions
    if not (heads := [head for head, mention in mentions.items() if mention.preposition == "without"]):
        return []
    lacked, others = (trigger.links[trigger.at(own), :-1] > 0.5 for own in (heads, mentions.keys() - heads))
    return [int(at) for at in np.flatnonzero(lacked.any(0) & ~others.any(0))]


def _phrase(sentence: Sentence, word: int) -> Span | None:
    if sentence.words[word].text == SPEECH:
        return sentence.speaker
    return (sentence.mention_of.get(word) or sentence.words[word]).span


def _listed(domain: EncodedDomain, sentence: Sentence, slot: Slot, query: Vector, empty: float) -> Choices:
    """Few labels list values, so the lexicon's likeness of each to the sentence's own words is added to its score."""
    words = np.array([word_vector(word.lower) for word in sentence.words])
    likeness = ((embed(slot.values) @ words.T).max(1) - _UNRELATED).clip(0) * _LIKENESS
    chances = softmax(np.append(domain.values(slot.values) @ query + likeness, [] if slot.required else empty))
    return Choices([*slot.values, *([] if slot.required else [None])], chances, chances)


def _literal(sentence: Sentence, slot: Slot, shares: Vector, trigger: Trigger) -> Choices:
    """Empty comes last, even for a required slot, since a sentence may give no number."""
    found = list(_numbers(sentence) if slot.type == NUMBER else _texts(sentence))
    chances = np.array([shares[trigger.at(covered)].sum() for *_, covered in found], np.float32)
    if slot.required:
        chances = (chances + 1e-3) / (chances + 1e-3).sum()
    chances = np.append(chances, max(1 - chances.sum(), 0))
    return Choices(
        [*(value for value, *_ in found), None], chances, chances, spans=dict(enumerate(x[1] for x in found))
    )


def _numbers(sentence: Sentence) -> Iterator[tuple[Value, Span, list[int]]]:
    """A slot may point at a numeral or at the noun that it counts. "A sword" counts one."""
    words, numbered = sentence.words, numbered_words(sentence.words)
    for covered, value in numbered:
        counted = [each for each in sentence.mentions.values() if covered[-1] in each.parts]
        span = counted[0].span if counted else (words[covered[0]].span[0], words[covered[-1]].span[1])
        yield value, (min(span[0], words[covered[0]].span[0]), span[1]), [*covered, *(each.head for each in counted)]
    for mention in sentence.mentions.values() if not numbered else ():
        if mention.determiner in ("a", "an") and words[mention.head].relation == "obj":
            yield 1, mention.span, [mention.head]


def _texts(sentence: Sentence) -> Iterator[tuple[Value, Span, list[int]]]:
    stand_ins = [at for at, word in enumerate(sentence.words) if word.text == SPEECH]
    for quotation in sentence.quotations:
        own = [at for at in stand_ins if quotation.word <= at and sentence.words[at].span[0] <= quotation.parts[-1][0]]
        yield quotation.said, quotation.parts[0], own
    for mention in (mention for mention in sentence.mentions.values() if not mention.pronoun):
        inside = sentence.words[mention.parts[0] : mention.parts[-1] + 1]
        yield " ".join(word.text for word in inside), mention.span, list(mention.parts)
