"""What follows from a domain's relations, owners, parts and kinds, whether or not any weights have met the like."""

from functools import cache

import numpy as np

from fabula.domain.model import Slot
from fabula.domain.words import split_name
from fabula.grounding import fillers
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import Block, Fixed
from fabula.grounding.repertoire import Repertoire
from fabula.grounding.slot_features import SlotFeatures
from fabula.reading import lexicon
from fabula.reading.arguments import SHARES_THE_WORK

_DECISIVE = 14.0  # in log-odds; the shipped weights favour an empty slot over an unmentioned tool by up to 11
_BY_MEANS_OF = ("with", "by", "using")


class Background:
    """Scores that are added to the learned ones."""

    def __init__(self, cast: Cast, repertoire: Repertoire, slots: SlotFeatures) -> None:
        self._cast, self._repertoire, self._slots = cast, repertoire, slots
        self._can_help = any(verb in meaning.name_verbs for meaning in repertoire.meanings for verb in SHARES_THE_WORK)
        self._declared_tools = cache(self._tools_for)

    def action(self, frame: Frame) -> list[Block]:
        if not (self._is_part_of_a_kind(frame) or self._only_introduces_shared_work(frame)):
            return []
        return [Fixed(_DECISIVE * (np.arange(self._repertoire.nothing + 1) == self._repertoire.nothing))]

    def slot(self, frame: Frame, action: int, slot: Slot) -> list[Block]:
        role = self._slots.roles(action)[slot.name]
        if role == "instrument":
            return self._tool(frame, action, slot)
        return [] if role == "agent" else self._each_other(frame, slot)

    def _each_other(self, frame: Frame, slot: Slot) -> list[Block]:
        """Those who act are otherwise seldom those who are acted on."""
        heads = [a.mention for a in frame.clause.arguments if frame.sentence.mentions[a.mention].reciprocal]
        if not heads or self._cast.type_natures[slot.type] != "being":
            return []
        fitting, group = self._slots.fitting(slot.type, slot.required), frame.linked.links[heads[0]].best
        scores = np.zeros(len(fitting.names.names))
        scores[[fitting.positions[entity] for entity in group if entity in fitting.positions]] = _DECISIVE
        return [Fixed(scores)]

    def _tool(self, frame: Frame, action: int, slot: Slot) -> list[Block]:
        """A tool that is declared for the action fills in, unless the text has anything to say about the means."""
        fitting, denied = self._slots.fitting(slot.type, slot.required), fillers.denied(frame)
        if denied & fitting.positions.keys():
            tools, score = list(denied & fitting.positions.keys()), -2 * _DECISIVE
        else:
            tools, score = self._declared_tools(action, slot), _DECISIVE
            own = [standing.link for standing in fillers.standings(frame) if standing.distance == 0]
            mentions = [frame.sentence.mentions[head] for head in own if head in frame.sentence.mentions]
            if (
                not tools
                or fillers.lacking(frame)
                or any(each.preposition in _BY_MEANS_OF for each in mentions if each.head not in frame.subjects)
                or any(entity in fitting.positions for head in own for entity in frame.linked.links[head].best)
                or any(clause.lemma == "use" for clause in frame.sentence.clauses)
            ):
                return []
        scores = np.zeros(len(fitting.names.names))
        scores[[fitting.positions[tool] for tool in tools]] = score
        return [Fixed(scores)]

    def _tools_for(self, action: int, slot: Slot) -> list[int]:
        """Those with a kind that names the action, as "sewing tool" does."""
        verbs = self._repertoire.meanings[action].name_verbs
        verb = max(verbs, key=verbs.__getitem__, default="")
        return [
            tool
            for tool in self._slots.fitting(slot.type, slot.required).entities
            if any(
                word.endswith("ing") and lexicon.lemma(word, "verb", True) == verb
                for kind in self._cast.entities[tool].kinds
                for word in split_name(kind).split()
            )
        ]

    def _only_introduces_shared_work(self, frame: Frame) -> bool:
        """In "Ann helped Bea row", both row, and a world with no action for helping has nothing more to show."""
        clause = frame.clause
        if self._can_help or clause.lemma not in SHARES_THE_WORK:
            return False
        later = (other for other in frame.sentence.clauses if other.governor == clause.trigger)
        return any(set(clause.having("subject")) & set(other.having("subject")) for other in later)

    def _is_part_of_a_kind(self, frame: Frame) -> bool:
        """Nobody sews in "her sewing things"."""
        word = frame.sentence.words[frame.clause.trigger]
        link = frame.linked.links.get(word.head) if word.relation in ("compound", "amod") else None
        kinds = (kind for entity in (link.best if link else ()) for kind in self._cast.entities[entity].kinds)
        return any(word.lower in split_name(kind).split() for kind in kinds)
