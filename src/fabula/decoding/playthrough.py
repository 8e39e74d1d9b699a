"""Plays a story's events through its world: the state after each, the gaps between them, and the plot holes."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import fsum
from typing import Any, Literal, TypeVar

from fabula.decoding.events import Event, Skipped
from fabula.domain.logic import conjuncts
from fabula.domain.model import Fact
from fabula.domain.syntax import show
from fabula.grounding.facts import Stated
from fabula.texts.segments import Span
from fabula.world.act import Act
from fabula.world.gaps import DEFAULT_BOUND, Bound, Mend, mends, preconditions
from fabula.world.state import State
from fabula.world.world import World, bound_variables

_CHANGES_REMEMBERED = 2000  # how far back a hole is traced, so that a whole book plays in fixed memory

Told = TypeVar("Told")
Outcome = Literal["reached", "missed", "unknown", "none"]
_OUTCOMES: dict[bool | None, Outcome] = {True: "reached", False: "missed", None: "unknown"}


def sentence_number(sentences: Sequence[Span], offset: int) -> int:
    """From 1. A stage direction lies inside its line's span, and may be told before it."""
    begun = ((offset < end, start, number) for number, (start, end) in enumerate(sentences, 1) if start <= offset)
    return max(begun, default=(0,))[-1]


@dataclass(frozen=True)
class Hole:
    """A precondition that was false when its event happened."""

    event: Event
    condition: str  # ground and readable, such as "alive(wolf)"
    cause: Event | Stated | None  # what made it false; None if it never held, as far back as is remembered
    cut_short: bool = False  # whether the search for a mend ran out of nodes

    def describe(self, sentences: Sequence[Span]) -> str:
        sentence_at = partial(sentence_number, sentences)
        if self.cause is None:
            reason = "that does not hold"
        elif isinstance(self.cause, Stated):
            reason = f"sentence {sentence_at(self.cause.offset)} says otherwise"
        else:
            reason = f"{self.cause} ended that in sentence {sentence_at(self.cause.sentence[0])}"
        limit = " (the search for a mend reached its bound)" if self.cut_short else ""
        return (
            f"sentence {sentence_at(self.event.sentence[0])}: {self.event} needs {self.condition}, but {reason}{limit}"
        )


@dataclass(frozen=True)
class Step:
    """An event or a stated fact, and the world just after it."""

    what: Event | Stated
    state: State
    changes: Mapping[Fact, bool | None]
    holes: tuple[Hole, ...] = ()


@dataclass(frozen=True)
class Verdict:
    goal: Outcome
    unmet: tuple[str, ...]  # the parts of the goal that are not known to hold at the end
    gaps: tuple[Event, ...]
    holes: tuple[Hole, ...]

    @property
    def playable(self) -> bool:
        return not self.holes


def _start(event: Event | Skipped) -> int:
    return (event.span or event.sentence)[0]


def interleaved(
    events: Iterable[Told], facts: Iterable[Stated], start: Callable[[Any], int] = _start
) -> Iterator[Told | Stated]:
    """The events in their own order, each after the facts that the text states before its trigger."""
    waiting = deque(sorted(facts, key=lambda stated: stated.offset))
    for event in events:
        while waiting and waiting[0].offset < start(event):
            yield waiting.popleft()
        yield event
    yield from waiting


def replay(
    world: World, story: Iterable[Event | Stated], *, fill_gaps: bool = False, bound: Bound = DEFAULT_BOUND
) -> Iterator[Step]:
    """One step for each item and each gap, as soon as the item arrives. Each event's `broken` is worked out anew.

    An event with a hole still has its effects, so one slip does not spoil the rest. Of several first states it
    follows the likeliest that the story has contradicted least.
    """
    player = _Player(world)
    for item in story:
        if isinstance(item, Stated):
            yield player.tell(item)
            continue
        if item.time:
            yield Step(item, player.states[0], {})
            continue
        act = act_of(world, item)
        player.narrow(act)
        found = mends(world, player.states[0], act, bound) if fill_gaps else None
        for gap in _gap_events(item, found.best) if found and found.best else ():
            yield player.play(gap)
        yield player.play(item, cut_short=found is not None and found.cut_short)


def verdict(world: World, steps: Iterable[Step]) -> Verdict:
    state = likeliest_first(world)[0]
    gaps: list[Event] = []
    holes: list[Hole] = []
    for step in steps:
        state = step.state
        holes += step.holes
        if isinstance(step.what, Event) and step.what.origin == "gap":
            gaps.append(step.what)
    if (goal := world.domain.goal) is None:
        return Verdict("none", (), tuple(gaps), tuple(holes))
    unmet = tuple(show(part) for part in conjuncts(goal) if not world.holds(state, part))
    reached = world.holds(state, goal)
    return Verdict(
        "reached" if reached else "unknown" if reached is None else "missed", unmet, tuple(gaps), tuple(holes)
    )


def act_of(world: World, event: Event) -> Act:
    slots = world.domain.actions[event.action].slots
    return Act(event.action, tuple((slot.name, event.args[slot.name]) for slot in slots if slot.name in event.args))


def _gap_events(event: Event, best: list[Mend]) -> Iterator[Event]:
    """A gap is as likely as the event that needs it, times the share of the cheapest mends that include it.

    Mends that differ only in their arguments split one share, so that a large cast of possible givers does not
    outweigh simply taking a thing.
    """
    kinds = [tuple(sorted(act.action for act in acts)) for acts in best]
    sizes = Counter(kinds)
    shares = [1 / (len(sizes) * sizes[kind]) for kind in kinds]
    for number, act in enumerate(best[0], 1):
        yield Event(
            source=event.source,
            id=f"{event.id}-gap{number}",
            sentence=event.sentence,
            span=None,
            action=act.action,
            args=dict(act.args),
            probability=event.probability
            * fsum(share for share, acts in zip(shares, best, strict=True) if act in acts),
            origin="gap",
            scene=event.scene,
        )


def likeliest_first(world: World) -> list[State]:
    return [state for state, _ in sorted(world.first_states(), key=lambda pair: -pair[1])]


class _Player:
    def __init__(self, world: World) -> None:
        self._world = world
        self.states = likeliest_first(world)  # where each first state that is still in question has led
        self._history: deque[tuple[State, Event | Stated]] = deque(maxlen=_CHANGES_REMEMBERED)

    def narrow(self, act: Act) -> None:
        self._keep_least([len(self._world.check(state, act).broken) for state in self.states])

    def tell(self, stated: Stated) -> Step:
        if stated.value is not None:
            self._keep_least([self._world.value(state, stated.fact) is (not stated.value) for state in self.states])
        return self._advance(stated, [self._world.tell(state, stated.fact, stated.value) for state in self.states])

    def play(self, event: Event, cut_short: bool = False) -> Step:
        world, state, act = self._world, self.states[0], act_of(self._world, event)
        event = replace(event, broken=world.check(state, act).broken)
        binding = bound_variables(act.args)
        holes = []
        for part in preconditions(world, act) if event.broken else ():
            if world.holds(state, part, binding) is False:
                causes = (what for before, what in self._history if world.holds(before, part, binding) is not False)
                holes.append(Hole(event, show(part, binding), next(causes, None), cut_short))
        step = self._advance(event, [world.progress(each, act, event.from_) for each in self.states])
        return replace(step, holes=tuple(holes))

    def _keep_least(self, conflicts: Sequence[int]) -> None:
        least = min(conflicts)
        self.states = [state for state, count in zip(self.states, conflicts, strict=True) if count == least]

    def _advance(self, what: Event | Stated, states: list[State]) -> Step:
        before, self.states = self.states[0], states
        if states[0] != before:
            self._history.appendleft((before, what))
        return Step(what, states[0], self._world.changes(before, states[0]))
