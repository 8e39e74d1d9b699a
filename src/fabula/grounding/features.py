"""The feature sets that a model can be trained with."""

from collections.abc import Callable
from functools import cached_property
from typing import Protocol

from fabula.domain.model import Slot
from fabula.grounding.action_features import ActionFeatures
from fabula.grounding.background import Background
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Frame
from fabula.grounding.line_features import LineFeatures
from fabula.grounding.loglinear import Block, Identity
from fabula.grounding.paper_features import PaperFeatures
from fabula.grounding.repertoire import Repertoire
from fabula.grounding.slot_features import SlotFeatures


class Features(Protocol):
    def action(self, frame: Frame) -> list[Block]:
        """Over the repertoire's actions, and then no event."""

    def transition(self, previous: int | None) -> Block:
        """What joins the action of the last event, if there was one, to each of those."""

    def slot(self, frame: Frame, action: int, slot: Slot) -> list[Block]:
        """Over the entities that fit the slot, and then empty, if the slot is optional."""


class FullFeatures:
    def __init__(self, cast: Cast, repertoire: Repertoire, actions: ActionFeatures, slots: SlotFeatures) -> None:
        self._cast, self._repertoire, self._actions, self._slots = cast, repertoire, actions, slots
        self._background = Background(cast, repertoire, slots)

    @cached_property
    def _lines(self) -> LineFeatures:
        return LineFeatures(self._cast, self._repertoire, self._slots)

    def action(self, frame: Frame) -> list[Block]:
        blocks = self._actions.blocks(frame) + self._background.action(frame)
        return self._lines.action(frame, blocks) if frame.whole_line else blocks

    def transition(self, previous: int | None) -> Block:
        name = "the start" if previous is None else self._repertoire.keys[previous]
        return Identity((f"after {name}",), self._repertoire.names)

    def slot(self, frame: Frame, action: int, slot: Slot) -> list[Block]:
        blocks = self._slots.entity_blocks(frame, action, slot) + self._background.slot(frame, action, slot)
        return self._lines.slot(frame, action, slot, blocks) if frame.whole_line else blocks


FEATURE_SETS: dict[str, Callable[[Cast, Repertoire, ActionFeatures, SlotFeatures], Features]] = {
    "full": FullFeatures,
    "paper": PaperFeatures,
}
