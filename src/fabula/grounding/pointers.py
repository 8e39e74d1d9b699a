"""The share of each slot that goes to each mention. The reader points for each slot apart, so they are weighed here."""

from collections.abc import Sequence

import numpy as np

from fabula.domain.model import Role, Slot
from fabula.grounding.encoding import EncodedDomain
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import softmax
from fabula.grounding.scores import Pointers, Trigger
from fabula.reading.cues import Sentence
from fabula.reading.mentions import fellows_of
from fabula.reading.vectors import Vector

MISFIT = 0.15  # what a mention's other referents count for, beside those of the slot's type

_TWICE = 0.2  # what a second slot for one mention counts for
_OVERRULED, _RECEIVER = 20.0, 3.0  # in log-odds


def shares_of(domain: EncodedDomain, frame: Frame, action: int, pointers: Pointers, roles: dict[str, Role]) -> Vector:
    """[slots, mentions + 2]: each mention in reach, then staying empty, then holding what is not mentioned."""
    clause, slots = frame.clause_for(action), domain.repertoire.actions[action].slots
    trigger, scores = frame.linked.trigger(clause), pointers.scores.copy()
    # An indirect object takes part in its verb's event, so some required slot after the doer's holds it.
    receivers = trigger.at(at for at, relation in frame.dependents.items() if relation == "iobj")
    for at, (slot, own) in enumerate(zip(slots, scores, strict=True)):
        if clause.roles:
            _overrule(own, clause.roles, trigger, roles.get(slot.name))
        if slot.required:
            own[-2] = -np.inf
            if at and receivers and not frame.whole_line:
                own[receivers] += _RECEIVER
    shares = softmax(scores)
    if not frame.whole_line:  # a line's own features and its world settle which name goes where
        shares = _one_slot_each(_in_text_order(shares, slots, pointers.fitting, trigger), trigger.several)
    if supplied := [at for at, slot in enumerate(slots) if slot.name in domain.supplied(action)]:
        shares[supplied] = _left_to_the_state(shares, pointers.fitting, trigger)[supplied]
    return shares


def spread_over_fellows(shares: Vector, fitting: Vector, sentence: Sentence, trigger: Trigger) -> list[bool]:
    """A slot that points at one of "Ann and Bea", or at a helper or the one helped, holds both. Says which slots do."""
    spread = []
    for own, fits, pointed in zip(shares, fitting, trigger.words[shares[:, :-2].argmax(1)].tolist(), strict=True):
        fellows = [at for at in trigger.at(fellows_of(sentence, pointed, trigger.word)) if fits[at] > 0.5]
        spread.append(len(fellows) > 1 and own[fellows].sum() >= own[-2])
        if spread[-1]:
            own[fellows] = own[fellows].mean()
    return spread


def _overrule(scores: Vector, given: dict[int, str], trigger: Trigger, role: Role | None) -> None:
    """Another labeller's agent fills the agent's slot and no other, and its patient the patient's."""
    agents, patients = (trigger.at(at for at in given if given[at] == name) for name in ("ARG0", "ARG1"))
    scores[agents] += _OVERRULED if role == "agent" else -_OVERRULED
    scores[patients] += _OVERRULED * (role == "patient")


def _in_text_order(shares: Vector, slots: Sequence[Slot], fitting: Vector, trigger: Trigger) -> Vector:
    """Slots named `x` and `y` tell the reader nothing, so they take the sentence's mentions in turn."""
    nameless = [at for at, slot in enumerate(slots) if slot.required and len(slot.name) == 1]
    for kind in {slots[at].type for at in nameless}:
        alike = [at for at in nameless if slots[at].type == kind]
        named = trigger.own[fitting[alike[0], trigger.own] > 0.5]
        if len(named) == len(alike) > 1:
            shares[alike] *= MISFIT
            shares[alike, named] += 1 - MISFIT
    return shares


def _one_slot_each(shares: Vector, several: Vector) -> Vector:
    """A mention of one entity seldom fills two slots."""
    free = 1 + _TWICE - shares[:, :-2] * (several < 0.5)
    shares[:, :-2] *= free.prod(0) / free
    shares /= shares.sum(1, keepdims=True)
    return shares


def _left_to_the_state(shares: Vector, fitting: Vector, trigger: Trigger) -> Vector:
    """A misfit that fills another slot, or stands in another sentence, shows that a slot is unstated: no stranger."""
    fit = fitting / (fitting + MISFIT * (1 - fitting))
    claims = shares[:, :-2] * fit
    elsewhere = np.maximum(2 * (claims.sum(0) - claims), trigger.words < 0).clip(max=1)
    moved = shares[:, :-2] * elsewhere * (1 - fit)
    return np.column_stack([shares[:, :-2] - moved, shares[:, -2], shares[:, -1] + moved.sum(1)]).astype(np.float32)
