"""Plays a story's events through its world: the state after each, the gaps between them, and the plot holes."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import fsum
from typing import Any, Literal, TypeVar

from fabula.decoding.events import Event, Skipped
from fabula.decoding.holes import SURE, Continuity, Hole, act_of, leeway_of
from fabula.domain.logic import conjuncts
from fabula.domain.model import Fact
from fabula.domain.syntax import show
from fabula.grounding.facts import Stated
from fabula.world.act import Act
from fabula.world.gaps import DEFAULT_BOUND, Bound, Mend, mends
from fabula.world.state import State
from fabula.world.world import World

Told = TypeVar("Told")
Outcome = Literal["reached", "missed", "unknown", "none"]
_OUTCOMES: dict[bool | None, Outcome] = {True: "reached", False: "missed", None: "unknown"}


@dataclass(frozen=True)
class Step:
    """An event or a stated fact, and the world just after it."""

    what: Event | Stated
    state: State
    changes: Mapping[Fact, bool | None]
    holes: tuple[Hole, ...] = ()
    doubts: tuple[Hole, ...] = ()  # what would be holes, if the text were more surely read

    @property
    def contradictions(self) -> tuple[Hole, ...]:
        """The holes that no skipped step explains."""
        return tuple(hole for hole in self.holes if not hole.is_skipped_step)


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
    world: World,
    story: Iterable[Event | Stated],
    *,
    fill_gaps: bool = False,
    bound: Bound = DEFAULT_BOUND,
    player: "Player | None" = None,
) -> Iterator[Step]:
    """One step for each item and each gap, as soon as the item arrives. Each event's `broken` is worked out anew.

    An event with a hole still has its effects, so one slip does not spoil the rest. Of several first states it
    follows the likeliest that the story has contradicted least. A `player` goes on from where it stopped.
    """
    player = player or Player(world)
    for item in story:
        if isinstance(item, Stated):
            yield player.tell(item)
            continue
        if item.time:
            yield Step(item, player.states[0], {})
            continue
        act = act_of(world, item)
        player.narrow(act)
        if not world.check(player.states[0], act).broken:
            yield player.play(item)
            continue
        leeway = leeway_of(world, act, frozenset(player.continuity.established))
        mending = partial(mends, world, player.states[0], act, bound, leeway)
        if fill_gaps:
            found = mending()
            yield from map(player.play, _gap_events(item, found.best) if found.best else ())
            yield player.play(item, cut_short=found.cut_short)
        else:
            step = player.play(item)
            yield replace(step, holes=tuple(replace(hole, mending=mending) for hole in step.holes))


def verdict(world: World, steps: Iterable[Step]) -> Verdict:
    state = likeliest_first(world)[0]
    gaps: list[Event] = []
    holes: list[Hole] = []
    for step in steps:
        state = step.state
        for hole in step.holes:
            holes = [*(each for each in holes if each != hole.replaces), hole]
        if isinstance(step.what, Event) and step.what.origin == "gap":
            gaps.append(step.what)
    if (goal := world.domain.goal) is None:
        return Verdict("none", (), tuple(gaps), tuple(holes))
    unmet = tuple(show(part) for part in conjuncts(goal) if not world.holds(state, part))
    reached = world.holds(state, goal)
    return Verdict(
        "reached" if reached else "unknown" if reached is None else "missed", unmet, tuple(gaps), tuple(holes)
    )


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


class Player:
    def __init__(self, world: World) -> None:
        self._world = world
        self.states = likeliest_first(world)  # where each first state that is still in question has led
        self.continuity = Continuity(world)

    def moved_to(self, world: World) -> "Player":
        """At the same point of the story, in a world with a larger cast."""
        moved = Player(world)
        moved.states = [State(state.cells, state.complete) for state in self.states]  # without what was worked out
        moved.continuity.established = self.continuity.established
        return moved

    def narrow(self, act: Act) -> None:
        self._keep_least([len(self._world.check(state, act).broken) for state in self.states])

    def tell(self, stated: Stated) -> Step:
        if stated.value is not None:
            self._keep_least([self._world.value(state, stated.fact) is (not stated.value) for state in self.states])
        clashes = list(self.continuity.of_statement(stated, self.states[0]))
        states = [self._world.tell(state, stated.fact, stated.value) for state in self.states]
        return self._advance(stated, states, clashes)

    def play(self, event: Event, cut_short: bool = False) -> Step:
        world, state, act = self._world, self.states[0], act_of(self._world, event)
        event = replace(event, broken=world.check(state, act).broken)
        clashes = list(self.continuity.of_event(event, state, cut_short)) if event.broken else []
        return self._advance(event, [world.progress(each, act, event.from_) for each in self.states], clashes)

    def _keep_least(self, conflicts: Sequence[int]) -> None:
        least = min(conflicts)
        self.states = [state for state, count in zip(self.states, conflicts, strict=True) if count == least]

    def _advance(self, what: Event | Stated, states: list[State], clashes: list[Hole]) -> Step:
        before, self.states = self.states[0], states
        self.continuity.note(what, before, states[0])
        holes = tuple(each for each in clashes if each.probability >= SURE)
        doubts = tuple(each for each in clashes if each.probability < SURE)
        return Step(what, states[0], self._world.changes(before, states[0]), holes, doubts)
