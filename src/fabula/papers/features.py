"""The features of Tables III to IX of Ludwig et al., with a constant for no event and one for an empty slot.

A word "equals" an entity if the linker takes it for a mention of that entity. The constant that each variable needs in
constrained training cancels out of every probability, so it belongs to `papers/subnormalised.py`.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fabula.domain.model import NUMBER, TEXT, Slot
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import Block, Fixed, Grid, Names, floored
from fabula.grounding.network import Layout
from fabula.grounding.slots import Choices
from fabula.lexicon import FUNCTION_WORDS
from fabula.reading.roles import roles_of
from fabula.reading.tree import Tree
from fabula.reading.vectors import unit, verb_vector, word_vector

Column = NDArray[np.float32]

_ACTION = Names(["like the verb", "transitive with A1", "like another word", "like the verb and the next", "no event"])
_TRANSITION = Names(["like the previous action"])
_THING = ("in A2", "not in A3", "in the sentence", "like the action", "before the verb")
_PASSIVE = ("forms of be", "cross term")
_TABLES = {
    "subject": Names(["in A0", "not in A1 or A2", "in the sentence", "after the verb", *_PASSIVE, "empty"]),
    "object": Names(["in A1 or A2", "not in A0", "in the sentence", "before the verb", *_PASSIVE, "empty"]),
    "item": Names([*_THING, "empty"]),
    "tool": Names([*_THING, "empty"]),
    "direction": Names(["in A4", "in AM-DIR", "not in A2 or A3", *_THING[2:], "empty"]),
}
_WORDS_PER_UNIT = 10  # so that the regulariser treats distances like the other features


@dataclass(frozen=True)
class _Cues:
    """For each entity: how often each role mentions it, how often the sentence does, and how far after the verb."""

    roles: defaultdict[str, Counter[int]]
    mentions: Counter[int]
    distances: dict[int, int]


class PaperFeatures:
    def __init__(self, layout: Layout) -> None:
        self._cast, self._repertoire, self._roles = layout.cast, layout.repertoire, layout.roles
        self._cues = lru_cache(maxsize=8)(_cues)
        self._transitive = np.array(
            [self._is_transitive(action) for action in range(layout.repertoire.nothing)], np.float32
        )

    def action(self, frame: Frame) -> list[Block]:
        """Table III."""
        clause, words, vectors = frame.clause, frame.sentence.words, self._repertoire.name_vectors
        verb = verb_vector(clause.lemma)
        others = [w.lemma for w in words if w.word_class not in ("VERB", "AUX") and w.lower not in FUNCTION_WORDS]
        # The paper's example of successive verbs is "takes care", so the second may be any word.
        following = [word.lemma for word in words[clause.trigger + 1 : clause.trigger + 2] if word.text.isalpha()]
        complement = [word.lemma for word in words if word.head == clause.trigger and word.relation == "xcomp"]
        second = "".join(complement[:1]) or "".join(word for word in following if word not in FUNCTION_WORDS)
        matrix = np.zeros((len(vectors) + 1, len(_ACTION.names)), np.float32)
        matrix[:-1, 0] = vectors @ verb
        matrix[:-1, 1] = self._transitive * ("ARG1" in roles_of(frame.sentence, clause).values())
        matrix[:-1, 2] = (vectors @ np.array([word_vector(word) for word in others or [""]]).T).max(1)
        matrix[:-1, 3] = vectors @ unit(verb + verb_vector(second))
        matrix[-1, -1] = 1
        return [Grid(("action",), _ACTION, matrix)]

    def transition(self, previous: int | None) -> Block:
        vectors = self._repertoire.name_vectors
        matrix = np.zeros((len(vectors) + 1, 1), np.float32)
        if previous is not None:
            matrix[:-1, 0] = vectors @ vectors[previous]
        return Grid(("action",), _TRANSITION, matrix)

    def slot(self, frame: Frame, action: int, slot: Slot, choices: Choices) -> list[Block]:
        """Tables V to IX."""
        if slot.type in (NUMBER, TEXT):
            return [Fixed(floored(choices.chances))]
        table, entities = self._table(action, slot), self._cast.fitting(slot.type).entities.tolist()
        names = _TABLES[table]
        likeness = self._cast.vectors[entities] @ self._repertoire.name_vectors[action]
        columns: dict[str, Column] = _columns(frame, self._cues(frame), entities) | {"like the action": likeness}
        if "cross term" in names.positions:
            distance = columns["after the verb" if table == "subject" else "before the verb"]
            columns["cross term"] = (1 - 2 * columns["forms of be"]) * distance
        matrix = np.zeros((len(entities) + (not slot.required), len(names.names)), np.float32)
        matrix[: len(entities), :-1] = np.array([columns[name] for name in names.names[:-1]]).T
        matrix[len(entities) :, -1] = 1
        return [Grid((table,), names, matrix)]

    def _table(self, action: int, slot: Slot) -> str:
        """A slot that has none of the paper's five names gets the table of the one that it is most like."""
        role, nature = self._roles(action)[slot.name], self._cast.type_natures[slot.type]
        if role == "agent":
            return "subject"
        if slot.name in _TABLES:
            return slot.name
        return {"being": "object", "place": "direction"}.get(nature, "tool" if role == "instrument" else "item")

    def _is_transitive(self, action: int) -> bool:
        return "patient" in self._roles(action).values()


def _columns(frame: Frame, cues: _Cues, entities: list[int]) -> dict[str, Column]:
    def among(*roles: str) -> Column:
        return np.array([sum(cues.roles[role][entity] for role in roles) for entity in entities], np.float32)

    after = np.array([cues.distances.get(entity, 0) / _WORDS_PER_UNIT for entity in entities], np.float32)
    return {
        "in A0": among("ARG0"),
        "in A2": among("ARG2"),
        "in A4": among("ARG4"),
        "in AM-DIR": among("ARGM-DIR"),
        "in A1 or A2": among("ARG1", "ARG2"),
        "not in A0": -among("ARG0"),
        "not in A3": -among("ARG3"),
        "not in A1 or A2": -among("ARG1", "ARG2"),
        "not in A2 or A3": -among("ARG2", "ARG3"),
        "in the sentence": np.array([cues.mentions[entity] for entity in entities], np.float32),
        "after the verb": after,
        "before the verb": -after,
        "forms of be": np.full(len(entities), sum(word.lemma == "be" for word in frame.sentence.words), np.float32),
    }


def _cues(frame: Frame) -> _Cues:
    tree, trigger, roles = Tree(frame.sentence.words), frame.clause.trigger, roles_of(frame.sentence, frame.clause)
    cues = _Cues(defaultdict(Counter), Counter(), {})
    for head in sorted(frame.sentence.mentions, key=lambda head: abs(head - trigger)):
        # A role is a whole phrase. The verb's own arguments are no part of a noun that the verb describes.
        role = next((roles.get(above, "") for above in (head, *tree.ancestors(head)) if above in (*roles, trigger)), "")
        for entity in frame.linked.links[head].best:
            cues.roles[role][entity] += 1
            cues.mentions[entity] += 1
            cues.distances.setdefault(entity, head - trigger)
    return cues
