"""Plot holes: what is at odds with what, how sure that is, and whether it has been said already."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from math import inf
from typing import NamedTuple

from fabula.decoding.events import Alternative, Event
from fabula.domain.logic import Atom, Formula, Not, free_variables, literals
from fabula.domain.model import Fact
from fabula.domain.syntax import show
from fabula.grounding.facts import Stated
from fabula.grounding.natures import slot_roles, type_natures
from fabula.grounding.places import is_fixture, may_lie_in
from fabula.texts.segments import Span
from fabula.world.act import Act
from fabula.world.evaluation import Binding
from fabula.world.gaps import Mends, is_out_of_reach, needed_facts, preconditions
from fabula.world.leeway import Leeway
from fabula.world.state import State
from fabula.world.world import World, bound_variables

SURE = 0.35  # the least probability of a hole; below that it is a doubt
_EXCUSED = 0.2  # what is left of it, if the two ends may not be about one thing, or not in this order
_LIKELY = 0.15  # the share at which another referent is likelier than a slip of the writer's
_JUST_TOLD = 3  # steps that "meanwhile" goes back
_CHANGES_REMEMBERED = 2000  # how far back a hole is traced, so that a whole book plays in fixed memory

Told = Event | Stated


def sentence_number(sentences: Sequence[Span], offset: int) -> int:
    """From 1. A stage direction lies inside its line's span, and may be told before it."""
    begun = ((offset < end, start, number) for number, (start, end) in enumerate(sentences, 1) if start <= offset)
    return max(begun, default=(0,))[-1]


def sentence_of(sentences: Sequence[Span], told: Told) -> int:
    return sentence_number(sentences, told.offset if isinstance(told, Stated) else told.sentence[0])


@dataclass(frozen=True)
class Hole:
    """A precondition that was false when its event happened, or a stated fact that cannot have come about."""

    event: Told
    condition: str  # ground and readable, such as "alive(wolf)"
    cause: Told | None  # what made it false; None if it never held, as far back as is remembered
    cut_short: bool = False  # whether the search for a mend ran out of nodes
    probability: float = 1.0  # that both ends were read in a way that clashes
    mending: Callable[[], Mends] | None = field(default=None, compare=False, repr=False)  # if none was tried
    replaces: "Hole | None" = field(default=None, compare=False, repr=False)  # the same slip, seen in a shakier event

    @cached_property
    def is_skipped_step(self) -> bool:
        """Whether it is a hole only because gaps were not filled."""
        return self.mending is not None and bool(self.mending().best)

    def describe(self, sentences: Sequence[Span]) -> str:
        number = partial(sentence_of, sentences)
        if self.cause is None:
            reason = "that does not hold"
        elif isinstance(self.cause, Stated):
            reason = f"sentence {number(self.cause)} says otherwise"
        else:
            reason = f"{self.cause} ended that in sentence {number(self.cause)}"
        claim = "the text says" if isinstance(self.event, Stated) else f"{self.event} needs"
        limit = " (the search for a mend reached its bound)" if self.cut_short else ""
        return f"sentence {number(self.event)}: {claim} {self.condition}, but {reason}{limit}"


def act_of(world: World, event: Event) -> Act:
    slots = world.domain.actions[event.action].slots
    return Act(event.action, tuple((slot.name, event.args[slot.name]) for slot in slots if slot.name in event.args))


def leeway_of(world: World, act: Act, established: Set[Fact] = frozenset()) -> Leeway:
    slots, characters = _actors(world)
    return Leeway(world, slots, characters, dict(act.args).get(slots.get(act.action, "")), established)


@lru_cache(maxsize=8)
def _actors(world: World) -> tuple[dict[str, str], frozenset[str]]:
    domain, natures = world.domain, type_natures(world.domain)
    roles = {name: slot_roles(action, natures) for name, action in domain.actions.items()}
    slots = {
        name: s for name, action in domain.actions.items() for s in action.slots if roles[name].get(s.name) == "agent"
    }
    characters = frozenset(name for slot in slots.values() for name in domain.of_type(slot.type))
    return {name: slot.name for name, slot in slots.items()}, characters


class _Change(NamedTuple):
    number: int
    what: Told
    before: State
    after: State


class Continuity:
    """Remembers what one story has established, and finds what goes against it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.established: set[Fact] = set()
        self._history: deque[_Change] = deque(maxlen=_CHANGES_REMEMBERED)  # the latest first
        self._count = 0
        self._traced: dict[str, tuple[int, int]] = {}  # by condition: how far its cause was sought, and where found
        self._renewed: dict[object, int] = {}  # when each entity was last brought in as another of its kind
        self._slips: deque[tuple[int | str, frozenset[str], Hole]] = deque(maxlen=_CHANGES_REMEMBERED)

    def note(self, what: Told, before: State, after: State) -> None:
        self._count += 1
        changed = self._world.changes(before, after)
        if after != before or isinstance(what, Stated):
            self._history.appendleft(_Change(self._count, what, before, after))
        self.established.difference_update(changed)
        if isinstance(what, Stated):
            self.established.update([what.fact])
            return
        self._renewed |= dict.fromkeys(what.doubts.anew, self._count)
        if what.origin != "gap":
            # That Ann cut with the knife suggests that she has it, but does not tell it.
            assumed = set(needed_facts(self._world, act_of(self._world, what)))
            self.established.update(
                f for f, value in changed.items() if value is not None and (f, value) not in assumed
            )

    def of_event(self, event: Event, state: State, cut_short: bool) -> Iterator[Hole]:
        """One for each slip that the event is the first to show."""
        broken = list(self._broken(state, act_of(self._world, event)))
        causes = [self._cause(part, binding) for part, binding in broken]
        # A slip's other symptoms, and the steps that could not be mended because of it, are not slips of their own.
        for (part, binding), cause in sorted(zip(broken, causes, strict=True), key=lambda pair: pair[1] is None)[:1]:
            chance = _chance(event, partial(self._also_broken, state, show(part, binding), cause))
            yield from self._hole(event, part, binding, cause, chance, cut_short)

    def of_statement(self, stated: Stated, state: State) -> Iterator[Hole]:
        world, atom = self._world, Atom(stated.fact[0], stated.fact[1:])
        if stated.value is None or world.value(state, stated.fact) is not (not stated.value):
            return
        claim = atom if stated.value else Not(atom)
        if (cause := self._in_two_places(stated, state)) is None:
            cause = None if world.domain.fluents[atom.name].fleeting else self._cause(claim, {})
            if cause is None or not is_out_of_reach(world, state, stated.fact, stated.value):
                return
            cause = self._root(stated, cause)
        yield from self._hole(stated, claim, {}, cause, stated.chance)

    def _root(self, stated: Stated, cause: _Change) -> _Change:
        """The letter was not on the table since it was picked up, but it cannot be since it was burnt."""
        later = [change for change in self._history if change.number >= cause.number]
        fateful = (c for c in later if not is_out_of_reach(self._world, c.before, stated.fact, bool(stated.value)))
        return next(fateful, cause)

    def _in_two_places(self, stated: Stated, state: State, until: float = inf) -> _Change | None:
        """What gave a single-valued fluent another value at the very time of the statement."""
        name, *terms = stated.fact
        fluent = self._world.domain.fluents[name]
        if not stated.value or not fluent.single or not terms[1:]:
            return None
        at = [slot.name for slot in fluent.slots].index(fluent.single)
        for other in self._world.true_facts(state, name, [*terms[:at], None, *terms[at + 1 :]]):
            places = terms[at], other[at + 1]
            cause = next((c for c in self._history if c.number < until and self._brings(c, other)), None)
            if cause and is_fixture(places[1]) and self._count - cause.number < _JUST_TOLD:
                return self._in_two_places(stated, cause.before, cause.number)  # a bed says nothing of the house
            if cause and not may_lie_in(*places) and not may_lie_in(*places[::-1]) and self._is_at_once(stated, cause):
                return cause
        return None

    def _brings(self, change: _Change, fact: Fact) -> bool:
        is_told = isinstance(change.what, Stated) and change.what.fact == fact
        return bool(self._world.value(change.after, fact)) and (is_told or not self._world.value(change.before, fact))

    def _is_at_once(self, stated: Stated, cause: _Change) -> bool:
        if stated.when == "meanwhile":
            return self._count - cause.number < _JUST_TOLD
        if not isinstance(cause.what, Stated) or stated.when == "later":
            return False
        if stated.when:
            return stated.when == cause.what.when
        return cause.number == self._count and stated.sentence[0] - cause.what.sentence[1] <= 1

    def _broken(self, state: State, act: Act) -> Iterator[tuple[Formula, Binding]]:
        binding = bound_variables(act.args)
        parts = preconditions(self._world, act)
        return ((part, binding) for part in parts if self._world.holds(state, part, binding) is False)

    def _cause(self, part: Formula, binding: Binding) -> _Change | None:
        """The latest change before which it was not false. A long story asks this again and again of one slip."""
        holds, (searched, found) = self._world.holds, self._traced.get(condition := show(part, binding), (0, 0))
        unseen = (change for change in self._history if change.number > searched or change.number == found)
        cause = next((change for change in unseen if holds(change.before, part, binding) is not False), None)
        self._traced[condition] = self._count, cause.number if cause else 0
        return cause

    def _also_broken(self, state: State, condition: str, cause: _Change | None, rival: Alternative) -> bool:
        broken = [each for act in _acts(rival) for each in self._broken(state, act)]
        return any(show(*each) == condition or (cause is not None and self._cause(*each) is cause) for each in broken)

    def _also_breaks(self, part: Formula, binding: Binding, state: State, rival: Alternative) -> bool:
        for act in _acts(rival):
            state = self._world.progress(state, act)
        return self._world.holds(state, part, binding) is False

    def _hole(
        self, told: Told, part: Formula, binding: Binding, cause: _Change | None, chance: float, cut_short: bool = False
    ) -> Iterator[Hole]:
        named = {term for atom, _ in literals(part) for term in atom.terms if not term.startswith("?")}
        about, condition = frozenset(named.union(map(binding.__getitem__, free_variables(part)))), show(part, binding)
        slip = cause.number if cause else condition
        seen = [hole for other, names, hole in self._slips if slip == other and (about & names or about == names)]
        if seen and (not _is_shaky(seen[-1].event) or _is_shaky(told)):
            return
        if cause is not None and _is_retold(told, cause.what):
            return
        if cause is not None:
            rivals = partial(self._also_breaks, part, binding, cause.before)
            chance *= cause.what.chance if isinstance(cause.what, Stated) else _chance(cause.what, rivals)
            chance *= _EXCUSED if self._is_excused(told, cause, about) else 1
        hole = Hole(told, condition, cause and cause.what, cut_short, round(chance, 4), replaces=next(iter(seen), None))
        if chance >= SURE:
            self._slips.append((slip, about, hole))
        yield hole

    def _is_excused(self, told: Told, cause: _Change, about: frozenset[str]) -> bool:
        ended = cause.what
        if any(self._renewed.get(name, 0) > cause.number for name in about):
            return True
        if isinstance(ended, Event) and about & ended.doubts.in_part:
            return True
        if isinstance(told, Stated):
            return bool(about & told.anew)
        return told.doubts.aside or bool(about & told.doubts.anew)


def _is_shaky(told: Told) -> bool:
    return isinstance(told, Event) and told.probability < 0.5


def _is_retold(told: Told, cause: Told) -> bool:
    """One deed, told for each who takes part in it."""
    if isinstance(told, Stated) or isinstance(cause, Stated) or cause.origin == "gap":
        return False
    return (told.sentence, told.action) == (cause.sentence, cause.action) and told.span in (cause.span, None)


def _acts(reading: Alternative) -> list[Act]:
    return [Act(action, tuple(args.items())) for action, args in reading.events]


def _chance(event: Event, clashes: Callable[[Alternative], bool]) -> float:
    """That the event is right, or else that the right reading of its words clashes too."""
    if event.origin == "gap":
        return 1.0  # it was not read, and the events are played with it
    rivals = event.doubts.rivals
    alike = sum(rival.share for rival in rivals if clashes(rival)) / max(sum(rival.share for rival in rivals), 1e-9)
    mistaken = sum(rival.share for rival in rivals if _means_another(event, rival) and not clashes(rival))
    return (event.probability + (1 - event.probability) * alike) * (_EXCUSED if mistaken > _LIKELY else 1)


def _means_another(event: Event, rival: Alternative) -> bool:
    """Whether it is the same deed with someone or something else in a slot, as when a pronoun is linked otherwise."""
    guessed = {slot: value for slot, value in event.args.items() if slot not in event.doubts.named}
    return any(
        action == event.action and any(args.get(slot, value) != value for slot, value in guessed.items())
        for action, args in rival.events
    )
