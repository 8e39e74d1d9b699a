"""What a clause can mean in a given state of the world, and how much each option weighs."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fabula.decoding.settings import Settings
from fabula.domain.model import NUMBER, TEXT
from fabula.grounding import fillers
from fabula.grounding.facts import only_states
from fabula.grounding.loglinear import log_softmax
from fabula.grounding.model import weights_of
from fabula.grounding.network import Scored
from fabula.grounding.readings import Filled, Reading, fill, is_allowed, repeats, reuses_a_mention, unstated_slots
from fabula.grounding.search.choosing import search
from fabula.grounding.vetoes import veto
from fabula.world.act import Act
from fabula.world.state import State
from fabula.world.world import World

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


class Candidate(NamedTuple):
    option: Option
    weight: float  # of its arguments
    values: tuple[int, ...]


class Options:
    pinned = False  # whether a person has settled the frame
    _most_readings = 4
    _margin = 2.3  # in log-probability, behind the best action
    _bias_context, _world_context = "clause", "world"

    def __init__(self, scored: Scored, world: World, settings: Settings) -> None:
        self.scored, self._world, self._settings = scored, world, settings
        self._weights = weights_of(scored.network.model, "decoder").summed
        self._uses_world = settings.world and bool(world.domain.fluents)
        self._made: dict[tuple[int, tuple[int, ...]], tuple[Option, float]] = {}
        self._nothing = Option(scored.layout.repertoire.nothing, ())
        self.filled: dict[Option, list[Filled]] = {self._nothing: []}
        self.lacking: dict[int, str] = {}  # by action, a required slot for which the words give no value
        self.readings = self._search()
        self._candidates = [self._candidate(reading.action, reading.values) for reading in self.readings]
        self._bias = self._weights((self._bias_context,))["nothing"]

    def expand(self, path: Path) -> Iterator[tuple[Option, Path, float]]:
        if not self.readings:
            yield self._nothing, path, 0.0
            return
        nothing = float(self.scored.actions(path.previous)[-1]) + self._arguments + self._bias
        for rank, (option, weight) in enumerate(self._weighed(path).items()):
            after, fit = self._played(path.state, option)
            nothing += 0 if rank else fit  # the world chooses among a clause's events, but a plot hole is still told
            yield option, after, weight + fit
        yield self._nothing, path, nothing

    @cached_property
    def _arguments(self) -> float:
        """No event competes with a clause's action, not with the doubt about that action's arguments."""
        return self.scored.best_arguments(int(self.scored.actions()[:-1].argmax())) if self.readings else 0.0

    def _weighed(self, path: Path) -> dict[Option, float]:
        """By the words alone."""
        actions, weights = self.scored.actions(path.previous), dict[Option, float]()
        for option, weight, _ in self._in_state(path.state) if self._uses_world else self._candidates:
            weights[option] = float(np.logaddexp(weights[option], weight)) if option in weights else weight
        return {option: weight + float(actions[option.action]) for option, weight in weights.items()}

    def _played(self, state: State, option: Option) -> tuple[Path, float]:
        """Where the option leads, and the weight of how it fits the state."""
        weights, fit = self._weights((self._world_context,)), 0.0
        # Whoever asks for gaps expects preconditions to fail.
        broken = weights["broken"] * (_WITH_GAPS if self._settings.fill_gaps else 1)
        for act in option.acts if self._uses_world else ():
            check = self._world.check(state, act)
            fit += (broken * len(check.broken) + weights["met"] * check.met) / len(option.acts)
            state = self._world.progress(state, act)
        return Path(state, option.action), fit

    def _is_eventless(self) -> bool:
        frame = self.scored.frame
        return bool(veto(frame)) or only_states(frame.clause, frame.linked.facts, self.scored.layout.cast)

    def _search(self) -> list[Reading]:
        scored, threshold, top = self.scored, self._settings.threshold, self._settings.top
        if not scored.layout.repertoire.actions or self._is_eventless():
            return []
        actions, floor = scored.actions(), math.log(threshold) if threshold else -math.inf
        if top == 1:
            best = int(actions[:-1].argmax())
            if actions[best] < actions[-1] - self._margin:
                return []
            floor = max(floor, float(max(actions[best], actions[-1])) + scored.best_arguments(best) - self._margin)
        limit = max(self._most_readings, top)
        while True:
            readings = search(self._settings.search, scored, limit, floor, self._settings.seed)
            # The members of a group give the same events, so it may take more than K readings to get K that differ.
            if len(readings) < limit or len({self._candidate(r.action, r.values).option for r in readings}) >= top:
                return readings
            limit *= 2

    def _candidate(self, action: int, values: tuple[int, ...], shift: float = 0.0) -> Candidate:
        if (action, values) not in self._made:
            self._made[action, values] = self._option(action, values)
        option, weight = self._made[action, values]
        return Candidate(option, weight + shift, values)

    def _option(self, action: int, values: tuple[int, ...]) -> tuple[Option, float]:
        filled = self._filled(action, values)
        # The reading keeps its weight, so that a clause which lacks a value is skipped and not given a worse action.
        if lacking := [slot for each in filled for slot in unstated_slots(self.scored, action, each.act)]:
            self.lacking[action], filled = lacking[0], []
        option = Option(action, tuple(each.act for each in filled))
        self.filled.setdefault(option, filled)
        weight = sum(float(scores[at]) for (_, scores), at in zip(self.scored.slots(action), values, strict=True))
        if any(map(repeats, option.acts)) or reuses_a_mention(self.scored, action, filled):
            weight += self._weights(("reading", f"reading of {self.scored.layout.repertoire.keys[action]}"))["repeat"]
        return option, weight

    def _filled(self, action: int, values: tuple[int, ...]) -> list[Filled]:
        return fill(self.scored, action, values)

    @cached_property
    def _open(self) -> list[dict[int, float]]:
        return list(map(self._open_slots, self.readings))

    def _open_slots(self, reading: Reading) -> dict[int, float]:
        """The required slots whose values the clause does not state, each with the log-chance that it states none."""
        if not self.scored.layout.repertoire.actions[reading.action].preconditions:
            return {}
        stated = self._stated
        return {
            position: float(np.logaddexp.reduce(scores[[value not in stated for value in each.values]]))
            for position, (each, scores) in enumerate(self.scored.slots(reading.action))
            if each.slot.required
            and each.slot.type not in (NUMBER, TEXT)
            and each.values[reading.values[position]] not in stated
        }

    @cached_property
    def _stated(self) -> set[str]:
        frame, names = self.scored.frame, self.scored.layout.cast.names
        near = [standing.link for standing in fillers.standings(frame) if standing.distance < 2]
        return {names[entity] for entity, chance in frame.chances(near).items() if chance > _MENTIONED}

    def _in_state(self, state: State) -> Iterator[Candidate]:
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

    def _completions(self, state: State, reading: Reading, unstated: dict[int, float]) -> list[Candidate]:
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
