"""The default features for choosing what fills a slot of an action."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from fabula.domain.model import NUMBER, TEXT, Slot
from fabula.domain.words import split_name
from fabula.grounding import fillers
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import Block, Grid, Identity, Names, Rows, Traits, flags
from fabula.grounding.natures import slot_roles
from fabula.grounding.repertoire import Repertoire
from fabula.reading import lexicon
from fabula.reading.phrases import embed

EMPTY = "(empty)"
_AFFINITIES = Names(["goes with the action", "goes with the slot", "one of many", "of several natures"])
_PREPOSITIONS = ("at", "for", "from", "in", "into", "on", "to", "with")
_RANKED = 2
_NAMED = 0.7  # the chance of a link


@dataclass(frozen=True)
class Fitting:
    """The entities of one type, which are a slot's first values. Empty comes after them, if it is allowed."""

    entities: list[int]
    positions: dict[int, int]
    names: Names


@dataclass(frozen=True)
class _Plan:
    general: tuple[str, ...]
    named: tuple[str, ...]
    affinities: NDArray[np.float32]


class SlotFeatures:
    def __init__(self, cast: Cast, repertoire: Repertoire) -> None:
        self._cast, self._repertoire = cast, repertoire
        self.fitting = cache(self._fitting)
        self.roles = cache(lambda action: slot_roles(repertoire.actions[action], cast.type_natures))
        self._plan = cache(self._make_plan)

    def _fitting(self, type_name: str, required: bool) -> Fitting:
        """A group stands for its members, so it is no value itself unless none of them fits."""
        cast = self._cast
        typed = {cast.index[name] for name in cast.domain.of_type(type_name)}
        entities = [e for e in sorted(typed) if cast.referent(e) == (e,) or not typed.intersection(cast.referent(e))]
        names = Names([split_name(cast.names[entity]) for entity in entities] + [EMPTY] * (not required))
        return Fitting(entities, {entity: position for position, entity in enumerate(entities)}, names)

    def _make_plan(self, action: int, slot: Slot) -> _Plan:
        cast, meaning, key = self._cast, self._repertoire.meanings[action], self._repertoire.keys[action]
        name = f"slot {split_name(slot.name)}"
        if slot.type in (NUMBER, TEXT):
            literal = (slot.type, f"{slot.type} {'required' if slot.required else 'optional'}")
            return _Plan(literal, (f"{name} of {key}",), np.zeros((0, 0), np.float32))
        roles, nature = self.roles(action), cast.type_natures[slot.type]
        kind = f"{nature} {roles[slot.name]}"
        others = [
            s for s in self._repertoire.actions[action].slots if s != slot and roles.get(s.name, "agent") != "agent"
        ]
        verb = max(meaning.name_verbs, key=meaning.name_verbs.__getitem__, default="")
        part = "agent" if roles[slot.name] == "agent" else "not the agent"
        declared = self._repertoire.actions[action]
        words = split_name(f"{declared.name} {declared.description}").split()
        prepositions = [word for word in _PREPOSITIONS if word in words and part != "agent"]  # as in "look for"
        general = (
            part,
            kind,
            f"{part} {'required' if slot.required else 'optional'}",
            f"{kind} in {lexicon.category(verb, 'verb')}",
            *(f"{part} of an action with {word}" for word in prepositions),
            *sorted(
                {f"{kind} beside {cast.type_natures[s.type]} {roles[s.name]}" for s in others} or {f"{kind} alone"}
            ),
        )
        entities = self.fitting(slot.type, slot.required).entities
        affinities = np.zeros((len(entities) + (not slot.required), len(_AFFINITIES.names)), np.float32)
        affinities[: len(entities)] = np.array(
            [
                cast.vectors[entities] @ (meaning.name_vector + meaning.description_vector),
                cast.vectors[entities] @ embed([slot.name])[0],
                np.full(len(entities), np.log(max(len(entities), 1)) / 2),
                [len(cast.natures[entity]) > 1 for entity in entities],
            ]
        ).T
        return _Plan(general, (f"{name} for a {nature}", f"{kind} of {verb}", f"{name} of {key}"), affinities)

    def entity_blocks(self, frame: Frame, action: int, slot: Slot) -> list[Block]:
        plan, fitting = self._plan(action, slot), self.fitting(slot.type, slot.required)
        rows = self._rows(frame, slot, fitting)
        return [
            Rows(plan.general, rows),
            Grid(plan.general[:3], _AFFINITIES, plan.affinities),
            Rows(plan.named, rows, named=True),
            Identity(plan.named[-1:], fitting.names),
        ]

    def literal_blocks(self, frame: Frame, action: int, slot: Slot, literals: list[fillers.Literal]) -> list[Block]:
        """Empty comes last, and is always allowed, since a sentence may give no number."""
        plan, words = self._plan(action, slot), split_name(slot.name).split()
        rows = {at: literal.traits | {"like the slot": literal.likeness(words)} for at, literal in enumerate(literals)}
        rows[len(literals)] = {"empty": 1}
        return [Rows(plan.general, rows), Rows(plan.named, rows, named=True)]

    def _rows(self, frame: Frame, slot: Slot, fitting: Fitting) -> dict[int, Traits]:
        key = f"rows {slot.type} {slot.required}"
        if key not in frame.cache:
            if "entities" not in frame.cache:
                frame.cache["entities"] = fillers.entity_traits(frame)
            known: dict[int, Traits] = frame.cache["entities"]
            rows = {fitting.positions[e]: traits for e, traits in known.items() if e in fitting.positions}
            absent = [e for e in frame.linked.in_mind if e in fitting.positions and "subject" not in known[e]]
            for rank, entity in enumerate(absent[:_RANKED]):
                rows[fitting.positions[entity]] = known[entity] | {f"fitting rank {rank}": 1}
            if not slot.required:
                rows[len(fitting.entities)] = self._passed_over(frame, fitting) or _empty_traits(frame, len(absent))
            frame.cache[key] = rows
        rows_of_type: dict[int, Traits] = frame.cache[key]
        return rows_of_type

    def _passed_over(self, frame: Frame, fitting: Fitting) -> Traits:
        """To leave out an entity that the clause names is rare, however often the verb goes without one."""
        passed: Traits = {}
        for standing in fillers.standings(frame):
            if standing.distance == 0 and standing.link not in frame.subjects:
                function, link = standing.labels[0].split()[0], frame.linked.links[standing.link]
                for entity in (e for e in link.best if e in fitting.positions and link.entities[e] > _NAMED):
                    kind = "of several natures" if len(self._cast.natures[entity]) > 1 else "of one nature"
                    despite = ("a name", f"{function} {kind}", standing.labels[0])
                    passed |= flags("empty", *(f"empty despite {what}" for what in despite))
        return passed


def _empty_traits(frame: Frame, rivals: int) -> Traits:
    clause = frame.clause
    unlinked = [
        s.labels[0] for s in fillers.standings(frame) if s.distance == 0 and not frame.linked.links[s.link].best
    ]
    return flags(
        "empty",
        f"empty after {frame.verb}",
        f"empty among {min(rivals, 3)}",
        clause.quotation is not None and "empty in speech",
        not clause.having("object") and "empty without an object",
        *(f"empty with an unknown {label}" for label in unlinked),
        *(f"empty with {particle}" for particle in clause.particles),
    )
