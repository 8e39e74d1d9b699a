"""What a frame can mean in a given state of the world, and how much each option weighs."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fabula.decoding import lines
from fabula.decoding.settings import Settings
from fabula.domain.model import NUMBER, TEXT
from fabula.grounding import fillers
from fabula.grounding.facts import only_states
from fabula.grounding.loglinear import log_softmax
from fabula.grounding.model import weights_of
from fabula.grounding.network import Scored
from fabula.grounding.readings import Filled, Reading, fill, is_allowed, repeats
from fabula.grounding.search.choosing import search
from fabula.grounding.vetoes import veto
from fabula.world.act import Act
from fabula.world.state import State
from fabula.world.world import World

_READINGS = {False: 6, True: 12}  # for a clause, and for a whole line
_MARGIN = {False: 3.5, True: 6.0}  # in log-probability, behind the best action
_COMPLETIONS = 6
_WITH_GAPS = 0.4
_MENTIONED = 0.15


class Option(NamedTuple):
    action: int
    acts: tuple[Act, ...]


class Path(NamedTuple):
    """All that later frames depend on."""

    state: State
    previous: int


class _Candidate(NamedTuple):
    option: Option
    weight: float  # of its arguments
    values: tuple[int, ...]


class Options:
    pinned = False  # whether a person has settled the frame

    def __init__(self, scored: Scored, world: World, settings: Settings) -> None:
        self.scored, self._world, self._settings = scored, world, settings
        self._weights = weights_of(scored.network.model, "decoder").summed
        self._uses_world = settings.world and bool(world.domain.fluents)
        self._made: dict[tuple[int, tuple[int, ...]], tuple[Option, float]] = {}
        self._nothing = Option(scored.layout.repertoire.nothing, ())
        self.filled: dict[Option, list[Filled]] = {self._nothing: []}
        self.readings = self._search()
        self._candidates = [self._candidate(reading.action, reading.values) for reading in self.readings]
        self._open = [self._open_slots(reading) for reading in self.readings]
        self._bias = self._weights(("line" if scored.frame.whole_line else "clause",))["nothing"]
        # No event competes with a clause's action, not with the doubt about that action's arguments. A line, though,
        # is scored as right or wrong, arguments and all.
        self._arguments = 0.0
        if self.readings and not scored.frame.whole_line:
            self._arguments = sum(
                float(scores.max()) for _, scores in scored.slots(int(scored.actions()[:-1].argmax()))
            )

    def expand(self, path: Path) -> Iterator[tuple[Option, Path, float]]:
        actions = self.scored.actions(path.previous)
        uses_world, whole_line = self._uses_world, self.scored.frame.whole_line
        weights = self._weights((lines.WORLD if whole_line else "world",))
        # Whoever asks for gaps expects preconditions to fail.
        broken = weights["broken"] * (_WITH_GAPS if self._settings.fill_gaps else 1)
        in_state = self._with_supplied if whole_line else self._in_state
        candidates = list(in_state(path.state)) if uses_world else self._candidates
        best: dict[Option, float] = {}
        for option, weight, _ in candidates:
            earlier = best.get(option)
            best[option] = weight if earlier is None else float(np.logaddexp(earlier, weight))
        ranked = [(option, weight + float(actions[option.action])) for option, weight in best.items()]
        top = nothing = float(actions[-1]) + self._arguments + self._bias
        for option, weight in sorted(ranked, key=lambda pair: -pair[1]) if whole_line else ranked:
            state, stated = path.state, weight
            if whole_line and weight < top - _MARGIN[True] and self._settings.top == 1:
                break
            for act in option.acts if uses_world else ():
                check = self._world.check(state, act)
                weight += (broken * len(check.broken) + weights["met"] * check.met) / len(option.acts)
                state = self._world.progress(state, act)
            top = max(top, weight)
            if not whole_line and option == ranked[0][0]:
                nothing += weight - stated  # the world chooses among a clause's events, but a plot hole is still told
            yield option, Path(state, option.action), weight
        yield self._nothing, path, nothing

    def _search(self) -> list[Reading]:
        scored, frame = self.scored, self.scored.frame
        if not scored.layout.repertoire.actions or veto(frame):
            return []
        if not frame.whole_line and only_states(frame.clause, frame.linked.facts, scored.layout.cast):
            return []
        actions, threshold = scored.actions(), self._settings.threshold
        floor = math.log(threshold) if threshold else -math.inf
        if actions[:-1].max() < actions[-1] - _MARGIN[frame.whole_line] and self._settings.top == 1:
            return []
        if self._settings.top == 1:
            arguments = sum(float(scores.max()) for _, scores in scored.slots(int(actions[:-1].argmax())))
            floor = max(floor, float(actions.max()) + arguments - _MARGIN[frame.whole_line])
        top = self._settings.top
        limit = max(_READINGS[frame.whole_line], top)
        while True:
            readings = search(self._settings.search, scored, limit, floor, self._settings.seed)
            # The members of a group give the same events, so it may take more than K readings to get K that differ.
            if len(readings) < limit or len({self._candidate(r.action, r.values).option for r in readings}) >= top:
                return readings
            limit *= 2

    def _candidate(self, action: int, values: tuple[int, ...], shift: float = 0.0) -> _Candidate:
        if (action, values) not in self._made:
            self._made[action, values] = self._option(action, values)
        option, weight = self._made[action, values]
        return _Candidate(option, weight + shift, values)

    def _option(self, action: int, values: tuple[int, ...]) -> tuple[Option, float]:
        whole_line = self.scored.frame.whole_line
        filled = [lines.line_event(self.scored, action, values)] if whole_line else fill(self.scored, action, values)
        option = Option(action, tuple(each.act for each in filled))
        self.filled.setdefault(option, filled)
        weight = sum(float(scores[at]) for (_, scores), at in zip(self.scored.slots(action), values, strict=True))
        if any(map(repeats, option.acts)):
            weight += self._weights(("reading", f"reading of {self.scored.layout.repertoire.keys[action]}"))["repeat"]
        if whole_line and self._uses_world:
            weight += self._weights((lines.WORLD,))["impossible"] * lines.impossibilities(self._world, option.acts[0])
        return option, weight

    def _open_slots(self, reading: Reading) -> dict[int, float]:
        """The required slots whose values the clause does not state, each with the log-chance that it states none."""
        layout, frame = self.scored.layout, self.scored.frame
        if not layout.repertoire.actions[reading.action].preconditions:
            return {}
        if frame.whole_line:
            return {}
        near = [s.link for s in fillers.standings(frame) if s.distance < 2]
        stated = {layout.cast.names[entity] for entity, chance in frame.chances(near).items() if chance > _MENTIONED}
        return {
            position: float(np.logaddexp.reduce(scores[[value not in stated for value in each.values]]))
            for position, (each, scores) in enumerate(self.scored.slots(reading.action))
            if each.slot.required
            and each.slot.type not in (NUMBER, TEXT)
            and each.values[reading.values[position]] not in stated
        }

    def _in_state(self, state: State) -> Iterator[_Candidate]:
        """Where the state can supply what the text leaves out, its values replace the network's guesses."""
        seen = set()
        for reading, candidate, unstated in zip(self.readings, self._candidates, self._open, strict=True):
            stated = (reading.action, *(None if at in unstated else value for at, value in enumerate(reading.values)))
            completed = self._completions(state, reading, unstated) if unstated else []
            if not completed:
                yield candidate
            elif stated not in seen:
                seen.add(stated)
                yield from completed

    def _with_supplied(self, state: State) -> Iterable[_Candidate]:
        """A line's readings, and those that the state completes. The former stay, since the state may be wrong."""
        found = {candidate.option: candidate for candidate in self._candidates}
        for action, values in self._supplier.completions(state):
            supplied = self._candidate(action, values, self._supplier.gain(action, values))
            found[supplied.option] = supplied
        return found.values()

    @cached_property
    def _supplier(self) -> lines.Supplier:
        return lines.Supplier(self.scored, self._world, self.readings)

    def _completions(self, state: State, reading: Reading, unstated: dict[int, float]) -> list[_Candidate]:
        slots = self.scored.slots(reading.action)
        name = self.scored.layout.repertoire.actions[reading.action].name
        stated = [
            (each.slot.name, each.values[reading.values[at]])
            for at, (each, _) in enumerate(slots)
            if at not in unstated
        ]
        partial = Act(name, tuple((slot, value) for slot, value in stated if value is not None))
        found, supplied = [], set()
        for act in self._world.completions(state, partial, [slots[at][0].slot.name for at in unstated], _COMPLETIONS):
            args, values = dict(act.args), list(reading.values)
            for at in unstated:
                each = slots[at][0]
                if args.get(each.slot.name) in each.values:
                    values[at] = each.values.index(args[each.slot.name])
                    supplied.add(at)
            if is_allowed(self.scored, reading.action, tuple(values)):
                found.append(tuple(values))
        if not found:
            return []
        own = np.array([sum(slots[at][1][values[at]] for at in supplied) for values in found], np.float64)
        shifts = log_softmax(own) + sum(unstated[at] for at in supplied) - own
        return [self._candidate(reading.action, v, shift) for v, shift in zip(found, shifts.tolist(), strict=True)]
