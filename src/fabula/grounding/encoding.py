"""A domain as the heads see it. It is encoded once, apart from any text, so that a thousand actions cost little."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache

import numpy as np

from fabula.domain.model import Action
from fabula.grounding.cast import Cast
from fabula.grounding.inputs import ActionMeasures, slot_fits
from fabula.grounding.names import NameMatcher
from fabula.grounding.natures import slot_roles
from fabula.grounding.phrases import Phrase, action_phrases, entity_phrase, phrase_inputs, slot_phrase, value_phrase
from fabula.grounding.repertoire import Repertoire
from fabula.reading.encoder import shipped_encoder
from fabula.reading.vectors import Vector
from fabula.world.completion import suppliable

_AT_ONCE = 256  # phrases
_MOST_NAMES = 12  # of one action, with its examples and kinds


def encode(phrases: Sequence[Phrase]) -> Vector:
    """[phrases, width]"""
    encoder = shipped_encoder()
    batches = (phrases[first : first + _AT_ONCE] for first in range(0, len(phrases), _AT_ONCE))
    return np.concatenate([encoder.run("phrases", *phrase_inputs(batch, encoder.embedded))[0] for batch in batches])


def _with_directions(action: Action, cast: Cast) -> Action:
    """PDDL cannot declare which slot is the source and which the destination, but its effects show it."""
    roles = slot_roles(action, cast.type_natures) if action.preconditions else {}
    directions = {name: role for name, role in roles.items() if role in ("source", "destination")}
    return replace(action, slots=tuple(replace(s, role=directions.get(s.name, s.role)) for s in action.slots))


class EncodedActions:
    def __init__(self, repertoire: Repertoire) -> None:
        self.measures = ActionMeasures(repertoire)
        pairs = zip(repertoire.actions, repertoire.meanings, strict=True)
        phrases = [action_phrases(*pair)[:_MOST_NAMES] for pair in pairs]
        encoded, counts = encode([each for own in phrases for each in own]), np.array([len(own) for own in phrases])
        # An action with fewer names repeats its last.
        names = (counts.cumsum() - counts)[:, None] + np.minimum(np.arange(counts.max()), counts[:, None] - 1)
        self.static: Vector = np.hstack([repertoire.name_vectors, repertoire.description_vectors])
        self.vectors: Vector = encoded[names[:, 0]]  # [actions, width]
        (keys,) = shipped_encoder().run("action_keys", encoded, self.static.repeat(counts, 0))
        self.keys: Vector = keys[names]  # [actions, names, width]


_shared = lru_cache(maxsize=8)(EncodedActions)  # stories with different casts often have one list of actions


class EncodedDomain:
    def __init__(self, cast: Cast, repertoire: Repertoire) -> None:
        self.cast, self.repertoire, self.matcher = cast, repertoire, NameMatcher(cast)
        self.slots, self.allowed = cache(self._slots), cache(self._allowed)
        self.supplied = cache(lambda action: suppliable(repertoire.actions[action], cast.domain))
        self.values = cache(lambda values: encode([value_phrase(value) for value in values]))

    @cached_property
    def actions(self) -> EncodedActions:
        return _shared(self.repertoire)

    @cached_property
    def entities(self) -> Vector:
        """[entities, width]"""
        return encode([entity_phrase(entity, self.cast.domain) for entity in self.cast.entities])

    @cached_property
    def fits(self) -> Vector:
        return slot_fits(self.cast, self.repertoire)

    def _slots(self, action: int) -> Vector:
        """[slots, width]"""
        declared = _with_directions(self.repertoire.actions[action], self.cast)
        own = encode([slot_phrase(declared, slot, self.cast.domain) for slot in declared.slots])
        return shipped_encoder().run("slot_keys", np.hstack([own, self.actions.vectors[[action] * len(own)]]))[0]

    def _allowed(self, action: int) -> Vector:
        """[slots, entities]: 1 where the types agree."""
        slots = self.repertoire.actions[action].slots
        allowed = np.zeros((len(slots), len(self.cast.names)), np.float32)
        for row, slot in zip(allowed, slots, strict=True):
            row[self.cast.fitting(slot.type).entities] = 1
        return allowed
