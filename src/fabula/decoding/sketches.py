"""What a sentence itself says of an action, and how the state supplies the rest: "he shoots", "she flew to Rome"."""

import heapq
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fabula.decoding.evidence import played
from fabula.grounding.loglinear import Scores, log_softmax
from fabula.grounding.network import Scored, SlotVariable
from fabula.grounding.readings import Values, act_of, is_allowed
from fabula.world.act import Act
from fabula.world.state import State
from fabula.world.world import World

_LEAST_OPEN = 0.01  # the chance that a slot is unstated, however sure the reader is
_COMPLETIONS, _GUESSES = 6, 3
_TRIED = 24  # values for a slot that the state cannot fill


class Sketch(NamedTuple):
    weight: float  # the log-probability of its arguments
    action: int
    values: tuple[int | None, ...]  # for each slot an index into its values, or None to leave it to the state


def _stated(scored: Scored, each: SlotVariable, scores: Scores) -> Scores:
    """The part of each value's chance that the sentence's own words account for."""
    shares = (each.choices.stated / np.maximum(each.choices.chances, 1e-9)).clip(max=1)
    shares[list(each.choices.spans)] = 1  # earlier mentions of the same entity only bear it out
    if scored.frame.whole_line:  # all of it is about one event
        cast, links = scored.layout.cast, scored.frame.linked.links.values()
        positions = cast.fitting(each.slot.type).positions
        for entity, chance in (pair for link in links for pair in link.entities.items() if pair[0] in positions):
            shares[positions[entity]] = max(shares[positions[entity]], min(chance, 1))
    stated: Scores = np.exp(scores) * shares
    return stated


def sketches(scored: Scored, action: int, limit: int) -> list[Sketch]:
    """The best ways to fill the slots, where all the values that are left to the state count as one.

    The reader points for each slot apart, but one phrase fills only one: the chances are conditioned on that.
    """
    partial: list[tuple[float, tuple[int | None, ...], frozenset[object]]] = [(0.0, (), frozenset())]
    supplied = scored.layout.encoded.supplied(action)
    for each, scores in scored.slots(action):
        stated, spans = (
            _stated(scored, each, scores) if each.slot.name in supplied else np.exp(scores),
            each.choices.spans,
        )
        choices: list[tuple[float, int | None, set[object]]] = [
            (float(stated[at]), at, {(each.values[at], spans[at])} if at in spans else set())
            for at in np.argsort(-stated, kind="stable")[:limit].tolist()
            if stated[at] > 0
        ]
        if each.slot.name in supplied:
            choices.append((max(1 - float(stated.sum()), _LEAST_OPEN), None, set()))
        grown = [
            (weight + math.log(chance), (*values, at), used | phrase)
            for weight, values, used in partial
            for chance, at, phrase in choices
            if used.isdisjoint(phrase)
        ]
        partial = heapq.nlargest(limit, grown, key=lambda entry: entry[0])
    total = float(np.logaddexp.reduce([weight for weight, *_ in partial]))
    return [Sketch(weight - total, action, values) for weight, values, _ in partial]


def sketch_of(scored: Scored, act: Act) -> Sketch | None:
    """None if the frame offers no such action or value."""
    action, args = scored.layout.repertoire.index.get(act.action), dict(act.args)
    if action is None or any(args.get(each.slot.name) not in each.values for each, _ in scored.slots(action)):
        return None
    values = tuple(each.values.index(args.get(each.slot.name)) for each, _ in scored.slots(action))
    weight = sum(float(scores[at]) for (_, scores), at in zip(scored.slots(action), values, strict=True))
    return Sketch(weight, action, values)


def exchanges(scored: Scored, sketch: Sketch) -> Iterator[tuple[int | None, ...]]:
    """The sketch's values, with those of two slots of one type changing places."""
    slots = [each for each, _ in scored.slots(sketch.action)]
    stated = {at: slots[at].values[value] for at, value in enumerate(sketch.values) if value is not None}
    for one, other in combinations(stated, 2):
        moved = {one: stated[other], other: stated[one]}
        is_pair = slots[one].slot.type == slots[other].slot.type and stated[one] != stated[other]
        if is_pair and all(value is not None and value in slots[at].values for at, value in moved.items()):
            yield tuple(slots[at].values.index(moved[at]) if at in moved else v for at, v in enumerate(sketch.values))


def fillings(scored: Scored, world: World, state: State, sketch: Sketch, filling_gaps: bool) -> dict[Values, float]:
    """The ways to fill a sketch's open slots, each with its log-share: those that the state allows, or else guesses."""
    slots, partial = scored.slots(sketch.action), act_of(scored, sketch.action, sketch.values)
    unstated = {at: _unstated(scored, *slots[at], partial) for at, value in enumerate(sketch.values) if value is None}
    if not unstated:
        return {values: 0.0 for values in [_completed(sketch, {})] if is_allowed(scored, sketch.action, values)}
    supplied = []
    for act in world.completions(state, partial, [slots[at][0].slot.name for at in unstated], _COMPLETIONS):
        named = {at: dict(act.args).get(slots[at][0].slot.name) for at in unstated}
        if known := {at: slots[at][0].values.index(name) for at, name in named.items() if name in slots[at][0].values}:
            supplied.append(_completed(sketch, {at: int(scores.argmax()) for at, scores in unstated.items()} | known))
    found = [values for values in supplied if is_allowed(scored, sketch.action, values)]
    if not found or (filling_gaps and _broken(world, state, act_of(scored, sketch.action, found[0]))):
        near = (v for v in _nearest(scored, world, state, sketch, unstated) if is_allowed(scored, sketch.action, v))
        doubts = {
            v: played(world, state, act_of(scored, sketch.action, v), filling_gaps)[1]["broken"]
            for v in (*found, *near)
        }
        found = [values for values, doubt in doubts.items() if doubt == min(doubts.values())]
    guesses = np.array([sum(scores[values[at]] for at, scores in unstated.items()) for values in found])
    return dict(zip(found, log_softmax(guesses).tolist(), strict=True)) if found else {}


def _unstated(scored: Scored, each: SlotVariable, scores: Scores, partial: Act) -> Scores:
    """The network's guess, given that the sentence does not say. What fills another slot seldom fills this one."""
    rest = np.log(np.maximum(np.exp(scores) - _stated(scored, each, scores), 0) + 1e-4)
    cast = scored.layout.cast
    taken = (cast.index.get(value, -1) for _, value in partial.args if isinstance(value, str))
    rest[[at for at in map(cast.fitting(each.slot.type).positions.get, taken) if at is not None]] -= 4.0
    return log_softmax(rest)


def _completed(sketch: Sketch, supplied: dict[int, int]) -> Values:
    return tuple(supplied[at] if value is None else value for at, value in enumerate(sketch.values))


def _nearest(scored: Scored, world: World, state: State, sketch: Sketch, unstated: dict[int, Scores]) -> list[Values]:
    """The network's guesses that break the fewest preconditions, found by changing one slot at a time."""
    ranked = {at: np.argsort(-scores, kind="stable")[:_TRIED].tolist() for at, scores in unstated.items()}
    best = _completed(sketch, {at: order[0] for at, order in ranked.items()})
    tried = {best: _broken(world, state, act_of(scored, sketch.action, best))}
    for at, order in ranked.items():
        best = min(tried, key=tried.__getitem__)
        for values in ((*best[:at], value, *best[at + 1 :]) for value in order[: None if tried[best] else _GUESSES]):
            tried[values] = _broken(world, state, act_of(scored, sketch.action, values))
    return [values for values, count in tried.items() if count == min(tried.values())][:_GUESSES]


@lru_cache(maxsize=2**12)
def _broken(world: World, state: State, act: Act) -> int:
    return len(world.check(state, act).broken)
