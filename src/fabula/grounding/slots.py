"""From a slot's pointer to the chance of each value. A slot points at a mention, and a mention at an entity."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from fabula.domain.model import NUMBER, TEXT, Role, Slot, Value
from fabula.grounding.encoding import EncodedDomain
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import softmax
from fabula.grounding.referents import IN_A_GROUP
from fabula.grounding.scores import Pointers, Trigger
from fabula.reading.cues import Sentence
from fabula.reading.mentions import fellows_of
from fabula.reading.vectors import Vector, embed, word_vector
from fabula.texts.numbers import numbered_words
from fabula.texts.segments import SPEECH, Span

MISFIT = 0.15  # what a mention's other referents count for, beside those of the slot's type

_STATED = 0.25  # the share of a value's chance that must come from the sentence, for the sentence to state it
_MEANT = 0.03  # the least chance with which one of its words must mean the value
_ALONE = 0.8  # the chance with which a mention means one member of a group, and so gives their order
_UNRELATED, _LIKENESS = 0.15, 15.0  # a cosine that unrelated words reach, and the log-odds of each unit above it
_TWICE = 0.2  # what a second slot for one mention counts for
_OVERRULED, _RECEIVER = 20.0, 3.0  # in log-odds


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
    clause, slots = frame.clause_for(action), domain.repertoire.actions[action].slots
    if not slots:
        return
    trigger = frame.linked.trigger(clause)
    pointers, places = trigger.pointers(domain, action), {row: at for at, row in enumerate(frame.sentence.rows)}
    words = np.array([places.get(row, -1) for row in trigger.rows.tolist()])
    scores: np.ndarray = pointers.mentions
    if clause.roles:
        scores = scores + [_overruling(clause.roles, words, roles.get(slot.name)) for slot in slots]
    required = np.array([slot.required for slot in slots])
    if not frame.whole_line:
        scores = scores + np.outer(required & (np.arange(len(slots)) > 0), _receivers(frame, words))
    pointed = softmax(np.column_stack([scores, np.where(required, -np.inf, pointers.empty), pointers.unmentioned]))
    if not frame.whole_line:  # a line's own features and its world settle which name goes where
        pointed = _one_slot_each(_in_text_order(pointed, slots, pointers.fitting, words), trigger.several)
    if supplied := [at for at, slot in enumerate(slots) if slot.name in domain.supplied(action)]:
        pointed[supplied] = _left_to_the_state(pointed, pointers.fitting, words)[supplied]
    for slot, own, shares in zip(slots, map(Pointers._make, zip(*pointers, strict=True)), pointed, strict=True):
        if slot.values:
            yield _listed(domain, frame.sentence, slot, own)
        elif slot.type in (NUMBER, TEXT):
            yield _literal(frame.sentence, slot, shares, words)
        else:
            own = _with_fellows(own._replace(mentions=shares), frame.sentence, clause.trigger, words)
            yield _entity(domain, frame.sentence, slot, trigger, own, words)


def _receivers(frame: Frame, words: np.ndarray) -> Vector:
    """An indirect object takes part in its verb's event, so some required slot after the doer's holds it."""
    found = [at for at, relation in frame.dependents.items() if relation == "iobj"]
    return np.isin(words, found).astype(np.float32) * _RECEIVER


def _in_text_order(shares: Vector, slots: Sequence[Slot], fitting: Vector, words: np.ndarray) -> Vector:
    """Slots named `x` and `y` tell the reader nothing, so they take the sentence's mentions in turn."""
    nameless = [at for at, slot in enumerate(slots) if slot.required and len(slot.name) == 1]
    for kind in {slots[at].type for at in nameless}:
        alike = [at for at in nameless if slots[at].type == kind]
        named = np.flatnonzero((words >= 0) & (fitting[alike[0]] > 0.5))
        if len(named) == len(alike) > 1:
            shares[alike] *= MISFIT
            shares[alike, named] += 1 - MISFIT
    return shares


def _one_slot_each(shares: Vector, several: Vector) -> Vector:
    """The reader points for each slot apart. But a mention of one entity seldom fills two."""
    free = np.log(1 - shares[:, :-2].astype(np.float64) * (several < 0.5) + _TWICE)
    others = np.pad(free.sum(0) - free, ((0, 0), (0, 2)))
    return softmax(np.log(shares + 1e-30) + others)


def _left_to_the_state(shares: Vector, fitting: Vector, words: np.ndarray) -> Vector:
    """A misfit that fills another slot, or stands in another sentence, shows that a slot is unstated: no stranger."""
    fit = fitting / (fitting + MISFIT * (1 - fitting))
    claims = shares[:, :-2] * fit
    elsewhere = np.maximum(2 * (claims.sum(0) - claims), words < 0).clip(max=1)
    moved = shares[:, :-2] * elsewhere * (1 - fit)
    return np.column_stack([shares[:, :-2] - moved, shares[:, -2], shares[:, -1] + moved.sum(1)]).astype(np.float32)


def _with_fellows(own: Pointers, sentence: Sentence, trigger: int, words: np.ndarray) -> Pointers:
    """A slot that points at one of "Ann and Bea", or at a helper or the one helped, holds both."""
    pointed = int(words[own.mentions[:-2].argmax()])
    fellows = np.flatnonzero(np.isin(words, fellows_of(sentence, pointed, trigger)) & (own.fitting > 0.5))
    if len(fellows) < 2 or own.mentions[fellows].sum() < own.mentions[-2]:
        return own
    own.mentions[fellows] = own.mentions[fellows].mean()
    return own._replace(several=np.ones_like(own.several))


def _overruling(given: dict[int, str], words: np.ndarray, role: Role | None) -> Vector:
    """Another labeller's agent fills the agent's slot and no other, and its patient the patient's."""
    agents, patients = (np.isin(words, [at for at in given if given[at] == name]) for name in ("ARG0", "ARG1"))
    signs = agents if role == "agent" else patients * (role == "patient") - 1.0 * agents
    return np.array(signs, np.float32) * _OVERRULED


def _entity(
    domain: EncodedDomain, sentence: Sentence, slot: Slot, trigger: Trigger, own: Pointers, words: np.ndarray
) -> Choices:
    cast, shares = domain.cast, own.mentions
    entities = cast.fitting(slot.type).entities
    links, own_words = trigger.links[:, entities], words >= 0
    # A slot's type chooses among a mention's referents, but does not make a stranger one of the cast.
    misfits = MISFIT * (1 - own.fitting) + (1 - MISFIT) * trigger.links[:, -1] ** 2
    through = (shares[:-2] / (own.fitting + misfits))[:, None] * links
    chances, stated = through.sum(0), through[own_words].sum(0)
    if slot.required:  # an optional slot that nothing in the text speaks for stays empty
        chances += shares[-1] * softmax(domain.entities[entities] @ own.queries)
    lacked = _lacked(sentence, links, words)
    chances[lacked] = stated[lacked] = 0
    is_said = (stated > _STATED * chances) & (links[own_words] > _MEANT).any(0)
    said = {at: int(words[(through[:, at] * own_words).argmax()]) for at in np.flatnonzero(is_said).tolist()}
    spans = {at: span for at, word in said.items() if (span := _phrase(sentence, word))}
    group = _group(domain, entities, chances, bool(own.several > 0 or trigger.several[shares[:-2].argmax()] == 1))
    so_far = links[: np.flatnonzero(own_words).max(initial=-1) + 1] > _ALONE  # later sentences give no order
    group = tuple(sorted(group, key=lambda at: (said.get(at, -1), *np.flatnonzero(so_far[:, at])[-1:].tolist())))
    for each in (chances, stated) if group else ():
        each[group[0]], each[list(group[1:])] = each[list(group)].sum(), 0
    rest, values = max(1 - float(chances.sum()), 0), cast.values(slot.type, slot.required)
    if slot.required:
        return Choices(values, chances / max(chances.sum(), 1e-9), stated, said, spans, group, rest)
    return Choices(values, np.append(chances, rest), np.append(stated, 0), said, spans, group)


def _lacked(sentence: Sentence, links: Vector, words: np.ndarray) -> list[int]:
    """What a sentence only does without fills no slot, however much a required one needs it."""
    own = {int(word): at for at, word in enumerate(words) if word in sentence.mentions}
    if not (heads := [head for head in own if sentence.mentions[head].preposition == "without"]) or not links.size:
        return []
    lacked, others = (links[[own[head] for head in own if (head in heads) == side]] > 0.5 for side in (True, False))
    return [int(at) for at in np.flatnonzero(lacked.any(0) & ~others.any(0))]


def _group(domain: EncodedDomain, entities: list[int], chances: Vector, several: bool) -> tuple[int, ...]:
    members = sorted(np.flatnonzero(chances >= IN_A_GROUP * chances.max(initial=1e-3)).tolist())
    declared = domain.cast.is_group({entities[at]: float(chances[at]) for at in members})
    return tuple(members) if members[1:] and (several or declared) and chances[members].sum() > IN_A_GROUP else ()


def _phrase(sentence: Sentence, word: int) -> Span | None:
    if sentence.words[word].text == SPEECH:
        return sentence.speaker
    return next((each.span for each in sentence.mentions.values() if word in each.parts), sentence.words[word].span)


def _listed(domain: EncodedDomain, sentence: Sentence, slot: Slot, own: Pointers) -> Choices:
    """Few labels list values, so the lexicon's likeness of each to the sentence's own words is added to its score."""
    words = np.array([word_vector(word.lower) for word in sentence.words])
    likeness = ((embed(slot.values) @ words.T).max(1) - _UNRELATED).clip(0) * _LIKENESS
    chances = softmax(
        np.append(domain.values(slot.values) @ own.queries + likeness, [] if slot.required else own.empty)
    )
    return Choices([*slot.values, *([] if slot.required else [None])], chances, chances)


def _literal(sentence: Sentence, slot: Slot, shares: Vector, words: np.ndarray) -> Choices:
    """Empty comes last, even for a required slot, since a sentence may give no number."""
    found = list(_numbers(sentence) if slot.type == NUMBER else _texts(sentence))
    chances = np.array([shares[:-2][np.isin(words, covered)].sum() for *_, covered in found], np.float32)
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
