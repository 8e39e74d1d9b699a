"""What is particular to a whole line: it holds one event at most, and weights of its own judge the world."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np

from fabula.decoding.options import Candidate, Option, Options, Path
from fabula.domain.logic import Formula, literals
from fabula.domain.model import NUMBER, TEXT
from fabula.grounding.line_features import spots_of
from fabula.grounding.loglinear import Scores
from fabula.grounding.network import Scored
from fabula.grounding.readings import Filled, Reading, is_allowed
from fabula.world.act import Act
from fabula.world.state import State
from fabula.world.world import World

WORLD = "line world"  # the context of those weights
_COMPLETIONS = 4
_PARTIAL_READINGS = 4


class LineOptions(Options):
    _most_readings, _margin = 12, 6.0
    _bias_context, _world_context = "line", WORLD
    _arguments = 0.0  # a line is right or wrong, arguments and all

    def expand(self, path: Path) -> Iterator[tuple[Option, Path, float]]:
        top = nothing = float(self.scored.actions(path.previous)[-1]) + self._bias
        for option, weight in sorted(self._weighed(path).items(), key=lambda pair: -pair[1]):
            if weight < top - self._margin and self._settings.top == 1:
                break
            after, fit = self._played(path.state, option)
            top = max(top, weight + fit)
            yield option, after, weight + fit
        yield self._nothing, path, nothing

    def _is_eventless(self) -> bool:
        """Terse commentary says "tries to pass" of a real, bad pass, but what a line denies did not happen."""
        return self.scored.frame.clause.unreal == "negated"

    def _option(self, action: int, values: tuple[int, ...]) -> tuple[Option, float]:
        option, weight = super()._option(action, values)
        if self._uses_world and option.acts:
            weight += self._weights((WORLD,))["impossible"] * impossibilities(self._world, option.acts[0])
        return option, weight

    def _filled(self, action: int, values: tuple[int, ...]) -> list[Filled]:
        return [line_event(self.scored, action, values)]

    def _in_state(self, state: State) -> Iterator[Candidate]:
        """A line's readings, and those that the state completes. The former stay, since the state may be wrong."""
        found = {candidate.option: candidate for candidate in self._candidates}
        for action, values in self._supplier.completions(state):
            supplied = self._candidate(action, values, self._supplier.gain(action, values))
            found[supplied.option] = supplied
        yield from found.values()

    @cached_property
    def _supplier(self) -> "_Supplier":
        return _Supplier(self.scored, self._world, self.readings)


def line_event(scored: Scored, action: int, values: tuple[int, ...]) -> Filled:
    args, mentions, index = [], {}, scored.layout.cast.index
    for (each, _), at in zip(scored.slots(action), values, strict=True):
        if (value := each.values[at]) is None:
            continue
        args.append((each.slot.name, value))
        if each.slot.type in (NUMBER, TEXT):
            mentions[each.slot.name] = each.spans[at]
        elif spans := [spot.span for spot in spots_of(scored.frame) if index[str(value)] in spot.entities]:
            mentions[each.slot.name] = spans[0]
    return Filled(Act(scored.layout.repertoire.actions[action].name, tuple(args)), mentions)


class _Supplier:
    """Lets the state fill the slots that a line leaves open: "he shoots", "put it down"."""

    def __init__(self, scored: Scored, world: World, readings: Sequence[Reading]) -> None:
        self._scored, self._world = scored, world
        names = scored.layout.cast.names
        self._named = {
            names[entity] for spot in spots_of(scored.frame) if spot.how == "name" for entity in spot.entities
        }
        pronouns = (spot for spot in spots_of(scored.frame) if spot.how == "pronoun")
        self._guessed = {names[entity] for spot in pronouns for entity in spot.entities}
        self._gains: dict[tuple[int, int], Scores] = {}
        partial: dict[Act, tuple[Reading, dict[str, int]]] = {}
        for reading in readings:
            action, slots = scored.layout.repertoire.actions[reading.action], scored.slots(reading.action)
            chosen = [(each.slot, each.values[at]) for (each, _), at in zip(slots, reading.values, strict=True)]
            unnamed = {
                slot.name: at
                for at, (slot, value) in enumerate(chosen)
                if slot.required and slot.type not in (NUMBER, TEXT) and value not in self._named
            }
            if unnamed and action.preconditions:
                given = tuple((slot.name, v) for slot, v in chosen if slot.name not in unnamed and v is not None)
                partial.setdefault(Act(action.name, given), (reading, unnamed))
        self._partial = list(partial.items())[:_PARTIAL_READINGS]

    def completions(self, state: State) -> Iterator[tuple[int, tuple[int, ...]]]:
        """Each as an action and its values."""
        for partial, (reading, unnamed) in self._partial:
            slots = self._scored.slots(reading.action)
            for act in self._world.completions(state, partial, unnamed, _COMPLETIONS):
                values = list(reading.values)
                for slot, value in act.args:
                    if slot in unnamed and value in (allowed := slots[unnamed[slot]][0].values):
                        values[unnamed[slot]] = allowed.index(value)
                if is_allowed(self._scored, reading.action, tuple(values)):
                    yield reading.action, tuple(values)

    def gain(self, action: int, values: tuple[int, ...]) -> float:
        """The network spreads its chance over all the values that the line does not name. The state gathers it again.

        The gain is the same for each such value, so the network's ranking of them still counts. That is unless it ranks
        them by its guess at a pronoun, which the state knows better.
        """
        slots = self._scored.slots(action)
        unnamed = (at for at, (each, _) in enumerate(slots) if each.values[values[at]] not in self._named)
        return sum(float(self._gain(action, at)[values[at]]) for at in unnamed)

    def _gain(self, action: int, position: int) -> Scores:
        if (action, position) not in self._gains:
            each, scores = self._scored.slots(action)[position]
            rest = scores[[value not in self._named for value in each.values]]
            is_open = each.slot.required and each.slot.type not in (NUMBER, TEXT)
            by_pronoun = each.values[int(scores.argmax())] in self._guessed - self._named
            gains = np.logaddexp.reduce(rest) - (scores if by_pronoun else np.full(len(scores), rest.max()))
            self._gains[action, position] = gains * is_open
        return self._gains[action, position]


@lru_cache(maxsize=2**12)
def impossibilities(world: World, act: Act) -> int:
    """How many preconditions fail in every state. A text that skips an event cannot explain those."""
    state, args = world.first_states()[0][0], dict(act.args)
    return sum(world.holds(state, formula, args) is False for formula in _unchanging(world, act.action))


@lru_cache(maxsize=2**10)
def _unchanging(world: World, action: str) -> list[Formula]:
    fluents, preconditions = world.domain.fluents, world.domain.actions[action].preconditions
    return [formula for formula in preconditions if all(fluents[atom.name].static for atom, _ in literals(formula))]
