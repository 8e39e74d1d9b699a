"""What grounding a text gives: its events, and the clauses that gave none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from fabula.decoding.scenes import Scene
from fabula.domain.model import Value
from fabula.reading.cues import Time
from fabula.texts.segments import Span
from fabula.world.act import Act


@dataclass(frozen=True)
class Alternative:
    """One reading of a trigger: its events, each an action with its arguments, and its share among all readings."""

    events: tuple[tuple[str, Mapping[str, Value]], ...]
    share: float


@dataclass(frozen=True)
class Doubts:
    """What might excuse an event that is at odds with another."""

    rivals: tuple[Alternative, ...] = ()  # the other likely readings of its trigger; one with no events says nothing
    in_part: frozenset[Value] = frozenset()  # the arguments of which only some is meant: "a slice of the cake"
    anew: frozenset[Value] = frozenset()  # those that may be another of their kind: "an apple"
    named: frozenset[str] = frozenset()  # the slots that a name or a noun fills, and not a pronoun or a guess
    aside: bool = False  # whether it is only referred to, and may lie anywhere in time: "the man who sold it"


@dataclass(frozen=True, kw_only=True)
class Event:
    """One action of the domain with its arguments, and the words that it came from."""

    source: str
    id: str
    sentence: Span
    span: Span | None
    action: str
    args: Mapping[str, Value]
    probability: float
    origin: Literal["stated", "rule", "gap"] = "stated"
    with_: str | None = None  # the id of an event that happens at the same time
    mentions: Mapping[str, Span] = field(default_factory=dict)
    speech: str | None = None
    scene: Scene | None = None
    broken: tuple[str, ...] = ()  # the preconditions that were false
    alternatives: tuple[Alternative, ...] = ()  # the best readings of its trigger, its own first, if asked for
    time: Time | None = None  # None for the story's present, which no other event changes or is checked against
    from_: str | None = None  # the place that it leads out of, as in "ran out of the office"
    read_by: str | None = None  # where a language model is in use: its name, "fabula" or "correction"
    doubts: Doubts = field(default=Doubts(), compare=False, repr=False)

    def __str__(self) -> str:
        return str(Act(self.action, tuple(self.args.items())))


@dataclass(frozen=True, kw_only=True)
class Skipped:
    """A clause that gave no event."""

    source: str
    sentence: Span
    span: Span
    reason: str
