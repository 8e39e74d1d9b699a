"""What a frame can mean in a given state of the world, and how much each option weighs."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import mul
from pkgutil import resolve_name
from typing import NamedTuple

import numpy as np

from fabula.decoding.evidence import played
from fabula.decoding.settings import SEARCHES, Settings
from fabula.decoding.sketches import Sketch, fillings, sketch_of, sketches
from fabula.decoding.viterbi import log_add
from fabula.grounding.facts import only_states
from fabula.grounding.features import overrules_doubt
from fabula.grounding.model import weights_of
from fabula.grounding.network import Scored
from fabula.grounding.readings import Filled, Reading, Values, fill, repeats
from fabula.reading.cues import Clause, Sentence
from fabula.world.act import Act
from fabula.world.state import State
from fabula.world.world import World

_ACTIONS = 5
_NARROW, _WIDE = (6, 4.0), (8, 5.0)  # how many readings are weighed, and how far behind the best in log-probability
_TINY = 1e-6


class Option(NamedTuple):
    action: int
    acts: tuple[Act, ...]  # none if the frame gives no event; the action then says what it lacked


class Path(NamedTuple):
    """All that later frames depend on."""

    state: State
    previous: int


def world_context(one_per_line: bool) -> str:
    """A log skips events more often than a story does, and is wrong less often, so each has weights of its own."""
    return "line world" if one_per_line else "world"


def _has_doer(sentence: Sentence, clause: Clause) -> bool:
    """With one, as in "was held by the guard", a verb of state may tell a deed. That is for the reader to say."""
    doers = (each for each in sentence.mentions.values() if each.preposition == "by")
    return sentence.is_passive(clause) and any(sentence.words[each.head].head == clause.trigger for each in doers)


class Options:
    pinned = False  # whether a person has settled the frame
    is_learning = False  # then, as on a line, the world has more say, and may lift a reading from further behind
    advised: Option | None = None  # how a language model reads the frame, if one was asked

    def __init__(self, scored: Scored, world: World, settings: Settings, offered: Iterable[Act] = ()) -> None:
        """The `offered` events are options too, however little the network thinks of them."""
        self.scored, self._world, self._settings, self._offered = scored, world, settings, offered
        self._weights = weights_of(scored.network.model, "decoder").summed
        self._of_world = self._weights((world_context(scored.frame.whole_line),))
        self._uses_world = settings.world and bool(world.domain.fluents) and not scored.frame.time
        readings, self._margin = _WIDE if self.is_learning or scored.frame.whole_line else _NARROW
        self._limit = max(readings, settings.top)
        self._made: dict[tuple[int, Values], tuple[Option, float]] = {}
        self._weighed: dict[tuple[int | None, State | None], dict[Option, float]] = {}
        self.nothing = Option(scored.layout.repertoire.nothing, ())
        self.filled: dict[Option, list[Filled]] = {self.nothing: []}
        self.lacking: dict[int, str] = {}  # by action, a required slot for which the words give no value

    @property
    def may_happen(self) -> bool:
        return bool(self.sketches)

    def expand(self, path: Path) -> Iterator[tuple[Option, Path, float]]:
        """To say nothing breaks no precondition. So the world chooses among events, but a plot hole is still told."""
        if not self.may_happen:
            yield self.nothing, path, 0.0
            return
        *events, (_, eventless) = self.by_words(path).items()
        fitted = [(option, weight, *self._played(path.state, option)) for option, weight in events]
        best_fit = max(fitted, key=lambda each: each[1] + each[3], default=(0, 0, 0, 0.0))[3]
        for option, weight, state, fit in fitted:
            yield option, Path(state, option.action if option.acts else path.previous), weight + fit
        yield self.nothing, path, eventless + (1 - self._of_world["say on nothing"]) * best_fit

    def by_words(self, path: Path) -> dict[Option, float]:
        """Each option's weight before the world judges it, no event last. The state only supplies what is unstated."""
        is_open = any(None in sketch.values for sketch in self.sketches)
        key = self.scored.network.as_weighed(path.previous), path.state if is_open else None
        if key not in self._weighed:
            self._weighed[key] = self._weigh(path)
        return self._weighed[key]

    def _weigh(self, path: Path) -> dict[Option, float]:
        scored, actions = self.scored, self.scored.actions(path.previous)
        weights: dict[Option, float] = {}
        best = (-math.inf, 0.0)
        for sketch in self.sketches:
            for values, share in fillings(scored, self._world, path.state, sketch, self._settings.fill_gaps).items():
                option, penalty = self._option(sketch.action, values)
                weight = actions.item(sketch.action) + sketch.weight + share + penalty
                weights[option] = log_add(weights.get(option, -math.inf), weight)
                best = max(best, (weights[option], weights[option] - actions.item(sketch.action) - penalty))
        # No event competes with a frame's action, not with the doubt about that action's arguments.
        return weights | {self.nothing: self._eventless(path.previous) + best[1]}

    @cached_property
    def sketches(self) -> list[Sketch]:
        if not self.scored.layout.repertoire.actions or self._is_vetoed():
            return []
        found = self._likeliest()
        offered = filter(None, (sketch_of(self.scored, act) for act in self._offered))
        return [*found, *(each for each in offered if all(each[1:] != other[1:] for other in found))]

    def _likeliest(self) -> list[Sketch]:
        scored, settings, actions = self.scored, self._settings, self.scored.actions()
        least = -math.inf if settings.top > 1 else float(actions.max()) - self._margin
        likely = [at for at in np.argsort(-actions[:-1], kind="stable")[:_ACTIONS].tolist() if actions[at] > least]
        if not likely:
            return []
        floor = max(math.log(settings.threshold or 1e-300), least + scored.best_arguments(likely[0]))
        supplied = [at for at in likely if self._uses_world and scored.layout.encoded.supplied(at)]
        searched = (r for r in self._search(floor) if r.action not in supplied)
        found = [Sketch(r.log_probability - actions[r.action], r.action, r.values) for r in searched]
        found += [each for at in supplied for each in sketches(scored, at, self._limit)]
        return [each for each in found if each.weight + actions[each.action] >= floor]

    def _is_vetoed(self) -> bool:
        scored, frame = self.scored, self.scored.frame
        if frame.unreal:
            return not overrules_doubt(weights_of(scored.network.model, "action"), frame)
        facts, cast = frame.linked.facts, scored.layout.cast
        return all(only_states(each, facts, cast) and not _has_doer(frame.sentence, each) for each in frame.clauses)

    def _search(self, floor: float) -> list[Reading]:
        settings, limit = self._settings, self._limit
        while True:
            readings: list[Reading] = resolve_name(SEARCHES[settings.search])(self.scored, limit, floor, settings.seed)
            # The members of a group give the same events, so it may take more than K readings to get K that differ.
            if len(readings) < limit or len({self._option(r.action, r.values)[0] for r in readings}) >= settings.top:
                return readings
            limit *= 2

    def _eventless(self, previous: int) -> float:
        """An action that needs someone whom the cast lacks gives no event either."""
        actions = np.exp(self.scored.actions(previous))
        outside = sum(actions[at] * (1 - self.scored.in_cast(at)) for at in {each.action for each in self.sketches})
        return math.log(actions[-1] + outside + 1e-30) + self._of_world["nothing"]

    def _played(self, state: State, option: Option) -> tuple[State, float]:
        """Where the option leads, and the weight of how it fits the state."""
        fit = 0.0
        for act in option.acts if self._uses_world else ():
            state, traits = played(self._world, state, act, self._settings.fill_gaps)
            fit += sum(map(mul, map(self._of_world.__getitem__, traits), traits.values())) / len(option.acts)
        return state, fit

    def _repeat(self, action: int) -> float:
        return self._weights(("reading", f"reading of {self.scored.layout.repertoire.keys[action]}"))["repeat"]

    def _option(self, action: int, values: Values) -> tuple[Option, float]:
        """With what its arguments cost together, beyond their own chances."""
        if (action, values) not in self._made:
            filled = fill(self.scored, action, values)
            # The reading keeps its weight, so that a clause which lacks a value is skipped, not given a worse action.
            for (each, _), at in zip(self.scored.slots(action), values, strict=True):
                if each.slot.required and each.values[at] is None:
                    self.lacking[action], filled = each.slot.name, []
            option = Option(action, tuple(each.act for each in filled))
            self.filled.setdefault(option, filled)
            penalty = self._repeat(action) * any(map(repeats, option.acts))
            self._made[action, values] = option, penalty + math.log(self.scored.in_cast(action) + _TINY)
        return self._made[action, values]
