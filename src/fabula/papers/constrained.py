"""Constrained training: from labelled frames and their domains' exclusions to problem 27, and back to weights."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from fabula.domain.model import Choice, Value
from fabula.errors import InputError, suggest
from fabula.grounding.loglinear import Part, Scores, Table
from fabula.grounding.model import Model, weights_of
from fabula.grounding.network import Layout
from fabula.learning.design import Design, Integers
from fabula.learning.examples import Aligned, Example, action_examples, filler_examples
from fabula.learning.labels import Labelled
from fabula.learning.likelihood import maximise_likelihood
from fabula.learning.priors import Stiffness
from fabula.papers.cutting import solve
from fabula.papers.solvers import SOLVERS
from fabula.papers.subnormalised import Conflict, Problem, log_chances, log_sums
from fabula.world.act import Act

Lessons = Iterable[tuple[Layout, Sequence[Aligned]]]

_CONSTANT_STIFFNESS = 0.01  # next to none, but it keeps the objective strictly convex
_PARTS: tuple[Part, ...] = ("action", "slot")


@dataclass(frozen=True)
class Constraints:
    solver: str = "active-set"
    bound: float = 0.05  # on the product of two values' probabilities, where an exclusion keeps them apart

    def __post_init__(self) -> None:
        if self.solver not in SOLVERS:
            raise InputError(f"There is no solver '{self.solver}'. {suggest(self.solver, SOLVERS)}")
        if not 0 <= self.bound <= 1:
            raise InputError(f"The bound {self.bound} is not a probability. Give one above 0 and at most 1.")


@dataclass(frozen=True)
class _Observed:
    """A variable of one frame, with what its values stand for."""

    variable: str | None  # a slot's name, or None for the action
    values: Sequence[Value | None]
    examples: list[Example]  # all of one `Variable`, whose labels may be weighed in several ways


class Formulation:
    """The actions and the slots are one problem, because an exclusion ties them together.

    The paper asks one set of weights to normalise every frame at once, which its few features cannot: the weights
    shrink until no event is ever found. So each variable of each frame has a fixed constant, the one that normalises it
    at the likeliest weights. Those weights are then the optimum, unless an exclusion binds.
    """

    def __init__(self, lessons: Lessons, model: Model, stiffness: Stiffness, bound: float) -> None:
        observed, events = _observe(lessons)
        ordered = sorted(observed, key=lambda each: each.variable is not None)
        parts = [
            [e for each in ordered if (each.variable is None) == (p == "action") for e in each.examples] for p in _PARTS
        ]
        self._designs = [
            Design(examples, weights_of(model, part), general=True, named=True)
            for part, examples in zip(_PARTS, parts, strict=True)
        ]
        examples = [*parts[0], *parts[1]]
        sizes = [example.variable.size for example in examples]
        edges = np.cumsum([0, *sizes])
        numbers = {variable: at for at, variable in enumerate(dict.fromkeys(each.variable for each in ordered))}
        variables = np.array([numbers[each.variable] for each in ordered for _ in each.examples])
        constants = sparse.csr_array((np.ones(edges[-1]), np.repeat(variables, sizes), np.arange(edges[-1] + 1)))
        stiffnesses = [stiffness.precisions(design) for design in self._designs]
        self._scale = np.concatenate([np.full(len(numbers), _CONSTANT_STIFFNESS), *stiffnesses]) ** -0.5
        features = sparse.block_diag([design.matrix for design in self._designs])
        matrix = sparse.csr_array(sparse.hstack([constants, features], "csr") @ sparse.diags_array(self._scale))
        likeliest = np.concatenate([np.zeros(len(numbers)), *map(maximise_likelihood, self._designs, stiffnesses)])
        start, offsets = likeliest / self._scale, np.concatenate([design.offsets for design in self._designs])
        offsets -= np.repeat(log_sums(offsets + matrix @ start, edges), sizes)
        # Where any of several values will do, they share the example's weight, which keeps the objective linear.
        right = np.where(np.concatenate([design.right for design in self._designs]), offsets + matrix @ start, -np.inf)
        weights = np.array([example.weight for example in examples])
        gain = matrix.T @ (np.repeat(weights, sizes) * np.exp(log_chances(right, edges)))
        firsts = {id(example): first for example, first in zip(examples, edges.tolist(), strict=False)}
        conflicts = [conflict for layout, event in events for conflict in _conflicts(layout, event, firsts)]
        log_bound = math.log(bound) if bound else -math.inf
        self.problem = Problem(matrix, offsets, edges, weights, gain, variables, conflicts, log_bound, start)

    def tables(self, point: Scores) -> dict[Part, Table]:
        """The constants cancel out of every probability, so the model does without them."""
        actions, slots = (len(design.named) for design in self._designs)
        changes = np.split((point * self._scale)[len(point) - actions - slots :], [actions])
        return {part: design.table(change) for part, design, change in zip(_PARTS, self._designs, changes, strict=True)}


def fit_constrained(
    lessons: Lessons, model: Model, stiffness: Stiffness, constraints: Constraints
) -> dict[Part, Table]:
    if not (labelled := [(layout, aligned) for layout, aligned in lessons if aligned]):
        return {}
    formulation = Formulation(labelled, model, stiffness, constraints.bound)
    return formulation.tables(solve(formulation.problem, constraints.solver).point)


def excluded_labels(story: Labelled) -> Iterator[InputError]:
    text, source = story.narrative.text, story.narrative.source
    for label in story.labels:
        for exclusion in story.domain.exclusions:
            if label.action and exclusion.forbids(label.action, label.filled):
                yield InputError(
                    f"The label {Act(label.action, tuple(label.filled.items()))} on '{text[slice(*label.span)]}' "
                    f"breaks the exclusion '{exclusion.name}'. Mend the label, or narrow the exclusion.",
                    source,
                    text.count("\n", 0, label.span[0]) + 1,
                )


def _observe(lessons: Lessons) -> tuple[list[_Observed], list[tuple[Layout, dict[str | None, _Observed]]]]:
    """Every variable, and those of each labelled event. As in the paper, a slot's parent is the labelled action."""
    observed, events = [], []
    for layout, aligned in lessons:
        repertoire = layout.repertoire
        names = [*(action.name for action in repertoire.actions), None]
        for each, example in zip(aligned, action_examples(layout, aligned), strict=True):
            observed.append(chosen := _Observed(None, names, [example]))
            for name in dict.fromkeys(label.action for label in each.labels if label.action):
                action, labels = repertoire.index[name], [label for label in each.labels if label.action == name]
                event: dict[str | None, _Observed] = {None: chosen}
                for choice in layout.slot_variables(each.frame, action):
                    slot = choice.slot
                    if examples := list(filler_examples(choice, labels)):
                        event[slot.name] = _Observed(slot.name, choice.values, examples)
                        observed.append(event[slot.name])
                events.append((layout, event))
    return observed, events


def _conflicts(layout: Layout, event: Mapping[str | None, _Observed], firsts: Mapping[int, int]) -> list[Conflict]:
    def rows(choice: Choice) -> Integers:
        if (each := event.get(choice.variable)) is None:
            return np.zeros(0, np.int64)
        return firsts[id(each.examples[0])] + np.flatnonzero([value in choice.values for value in each.values])

    found = [Conflict(each.name, rows(each.first), rows(each.second)) for each in layout.domain.exclusions]
    return [conflict for conflict in found if len(conflict.first) and len(conflict.second)]
