"""A clause's options in a planner's world, where the state supplies most arguments and knows every fact."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from fabula.decoding.options import Option, Options, Path
from fabula.decoding.sketches import Sketch, sketches
from fabula.domain.logic import free_variables, literals
from fabula.grounding.loglinear import log_softmax
from fabula.grounding.readings import is_allowed, repeats
from fabula.world.act import Act
from fabula.world.gaps import Bound, mends, preconditions
from fabula.world.state import State
from fabula.world.world import World, bound_variables

_ACTIONS = 6
_MARGIN = 5.0  # in log-probability; wider than usual, since the state rules most rivals out
_COMPLETIONS = 6
_TRIED = 24  # values for a slot that the state cannot fill
_MENDED = 4  # fillings whose gaps are searched for
_QUICK = Bound(nodes=5000)
_LEAST_DOUBT = 0.15  # of the price of a broken precondition: all that it counts towards there being no event

Values = tuple[int, ...]


class _Outcome(NamedTuple):
    option: Option
    state: State
    weight: float  # of the words
    doubt: float  # in broken preconditions


class PlannedOptions(Options):
    """The state chooses among the events that a clause may mean, but hardly tells against its meaning one.

    Otherwise a story that skips a step would lose the very event that shows the gap.
    """

    def expand(self, path: Path) -> Iterator[tuple[Option, Path, float]]:
        actions, price = self.scored.actions(path.previous), self._weights(("world",))["broken"]
        best: dict[Option, tuple[float, _Outcome]] = {}
        top, top_doubt = -math.inf, 0.0
        for sketch in self._sketches:
            hope = sketch.weight + float(actions[sketch.action])
            if hope < top - _MARGIN and self._settings.top == 1:
                continue
            for outcome in self._outcomes(path.state, sketch, worth_mending=hope + price > top - 1):
                weight = hope + outcome.weight + price * outcome.doubt
                if weight > top:
                    top, top_doubt = weight, outcome.doubt
                earlier = best.get(outcome.option, (-math.inf, outcome))[0]
                best[outcome.option] = (float(np.logaddexp(earlier, weight)), outcome)
        for option, (weight, outcome) in best.items():
            yield option, Path(outcome.state, option.action), weight
        yield self._nothing, path, float(actions[-1]) + self._bias + price * max(top_doubt - _LEAST_DOUBT, 0)

    @cached_property
    def _sketches(self) -> list[Sketch]:
        if not self.readings:
            return []
        actions, threshold = self.scored.actions()[:-1], self._settings.threshold
        likely = [at for at in np.argsort(-actions)[:_ACTIONS].tolist() if actions[at] > actions.max() - _MARGIN]
        found = sorted(
            (s for at in likely for s in sketches(self.scored, at)), key=lambda s: -s.weight - actions[s.action]
        )
        return [each for each in found if math.exp(each.weight + actions[each.action]) >= threshold]

    def _outcomes(self, state: State, sketch: Sketch, worth_mending: bool) -> list[_Outcome]:
        fillings = [
            v for v in self._fillings(state, sketch, worth_mending) if is_allowed(self.scored, sketch.action, v)
        ]
        if not fillings:
            return []
        slots = self.scored.slots(sketch.action)
        guesses = [sum(float(scores[at]) for (_, scores), at in zip(slots, values, strict=True)) for values in fillings]
        outcomes = []
        for values, share in zip(fillings, log_softmax(np.array(guesses) / 2).tolist(), strict=True):
            option, after, doubt = self._candidate(sketch.action, values).option, state, 0.0
            for act in option.acts:
                after, own = _played(self._world, after, act, self._settings.fill_gaps and worth_mending)
                doubt += own / len(option.acts)
            # A sketch has paid for the repeats among its own values.
            if any(map(repeats, option.acts)) and not repeats(self._act(sketch.action, sketch.values)):
                share += self._weights(("reading",))["repeat"]
            outcomes.append(_Outcome(option, after, share, doubt))
        return outcomes

    def _act(self, action: int, values: tuple[int | None, ...]) -> Act:
        chosen = zip(self.scored.slots(action), values, strict=True)
        args = ((each.slot.name, None if at is None else each.values[at]) for (each, _), at in chosen)
        name = self.scored.layout.repertoire.actions[action].name
        return Act(name, tuple((slot, value) for slot, value in args if value is not None))

    def _fillings(self, state: State, sketch: Sketch, worth_mending: bool) -> list[Values]:
        """Those that meet the preconditions, or else those that come nearest."""
        slots, partial = self.scored.slots(sketch.action), self._act(sketch.action, sketch.values)
        said = {value for _, value in partial.args}
        ranked = {
            at: sorted(range(len(each.values)), key=lambda i: (each.values[i] in said, -scores[i]))
            for at, (each, scores) in enumerate(slots)
            if sketch.values[at] is None
        }
        found = []
        wanted = [slots[at][0].slot.name for at in ranked]
        for act in self._world.completions(state, partial, wanted, _COMPLETIONS) or [partial]:
            args = dict(act.args)
            supplied = {at: args.get(slots[at][0].slot.name) for at in ranked}
            chosen = {at: slots[at][0].values.index(v) for at, v in supplied.items() if v in slots[at][0].values}
            for at in ranked.keys() - chosen.keys():
                unused = (index for index in ranked[at] if slots[at][0].values[index] not in args.values())
                chosen[at] = next(unused, ranked[at][0])
            found.append(tuple(chosen[at] if value is None else value for at, value in enumerate(sketch.values)))
        if not ranked or not worth_mending or not self._world.check(state, self._act(sketch.action, found[0])).broken:
            return found

        def strain(values: Values) -> float:
            return _strain(self._world, state, self._act(sketch.action, values), self._settings.fill_gaps)

        tried = {values: strain(values) for values in found}
        for turn, at in enumerate([*ranked, *ranked] if len(ranked) > 1 else ranked):
            start = found[0] if turn < len(ranked) else min(tried, key=tried.__getitem__)
            tried |= {(v := (*start[:at], value, *start[at + 1 :])): strain(v) for value in ranked[at][:_TRIED]}
        return [values for values, amount in tried.items() if amount == min(tried.values())][:_MENDED]


@lru_cache(maxsize=2**12)
def _strain(world: World, state: State, act: Act, filling_gaps: bool) -> float:
    """How badly an act fits the state.

    If gaps are filled, what matters is that it can be made to fit, best by the actor's own doing. If not, it should
    start from where things are, though no road leads on from there.
    """
    if not world.check(state, act).broken:
        return 0
    domain, binding, total = world.domain, bound_variables(act.args), 0.0
    used_up = {effect.atom for effect in domain.actions[act.action].effects if effect.value is False}
    for part in preconditions(world, act):
        if world.holds(state, part, binding) is False:
            needs = {(atom.name, value) for atom, value in literals(part)}
            own = next(iter(binding)) in free_variables(part)
            if filling_gaps:
                total += 1 + 0.1 * (not own) + 2 * needs.isdisjoint(_attainable(world))
            else:
                total += 1 + 0.1 * own + 0.5 * (part in used_up) + 2 * (not needs)
    return round(total, 3)


@lru_cache(maxsize=8)
def _attainable(world: World) -> set[tuple[str, bool | None]]:
    domain = world.domain
    effects = (*domain.axioms, *(effect for action in domain.actions.values() for effect in action.effects))
    derived = {(each.head.name, value) for each in domain.derivations for value in (True, False)}
    return {(effect.atom.name, effect.value) for effect in effects} | derived


@lru_cache(maxsize=2**10)
def _played(world: World, state: State, act: Act, filling_gaps: bool) -> tuple[State, float]:
    """The state after the act, and the doubt that it raises. One slip often breaks several preconditions."""
    doubt = float(len(world.check(state, act).broken) ** 0.7)
    if doubt and filling_gaps:
        found = mends(world, state, act, _QUICK)
        for step in found.best[0] if found.best else ():
            state = world.progress(state, step)
        doubt = 0.5 + 0.05 * len(found.best[0]) if found.best else doubt - 0.1 * found.cut_short
    return world.progress(state, act), doubt
