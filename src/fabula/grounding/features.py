"""The feature sets that a model can be trained with."""

from collections.abc import Callable
from typing import Protocol

from fabula.domain.model import Slot
from fabula.grounding.action_features import ActionFeatures
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import Block
from fabula.grounding.repertoire import Repertoire
from fabula.grounding.slot_features import SlotFeatures


class Features(Protocol):
    def action(self, frame: Frame) -> list[Block]:
        """Over the repertoire's actions, and then no event."""

    def slot(self, frame: Frame, action: int, slot: Slot) -> list[Block]:
        """Over the entities that fit the slot, and then empty, if the slot is optional."""


class FullFeatures:
    def __init__(self, cast: Cast, repertoire: Repertoire, actions: ActionFeatures, slots: SlotFeatures) -> None:
        self._actions, self._slots = actions, slots

    def action(self, frame: Frame) -> list[Block]:
        return self._actions.blocks(frame)

    def slot(self, frame: Frame, action: int, slot: Slot) -> list[Block]:
        return self._slots.entity_blocks(frame, action, slot)


FEATURE_SETS: dict[str, Callable[[Cast, Repertoire, ActionFeatures, SlotFeatures], Features]] = {"full": FullFeatures}
