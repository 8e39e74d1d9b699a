"""Solves problem 27 by cutting planes: a solver sees only the constraints that an earlier solution broke.

An exclusion's constraint is linear already. A broken normalisation constraint is added as its tangent, which keeps
every subproblem a small quadratic program. Exponential cones reach the same optimum far more slowly.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from fabula.errors import ModelError
from fabula.grounding.loglinear import Scores
from fabula.learning.design import Integers
from fabula.papers.multipliers import promising_directions
from fabula.papers.solvers import SOLVERS
from fabula.papers.subnormalised import Problem, log_chances, log_sums

_TOLERANCE = 1e-6
_WIDEST = 100  # weights that a solver is given as they are
_NEW_CUTS = 12  # in a round, for each variable and for the exclusions
_ROUNDS = 300


@dataclass(frozen=True)
class Solution:
    point: Scores
    cuts: int
    least: float | None = None  # a bound on the optimum, if the solver saw only some directions


def solve(problem: Problem, solver: str, widest: int = _WIDEST) -> Solution:
    if problem.conflicts and problem.log_bound == -np.inf:
        names = ", ".join(f"'{name}'" for name in dict.fromkeys(conflict.name for conflict in problem.conflicts))
        raise ModelError(f"The problem is infeasible: no weights keep {names} to a bound of 0. Give a bound above 0.")
    if len(problem.gain) <= widest:
        point, cuts = _cutting_planes(problem, solver)
        return Solution(problem.made_feasible(point), cuts)
    basis, least = promising_directions(problem)
    point, cuts = _cutting_planes(problem.within(basis), solver)
    return Solution(problem.made_feasible(basis @ point), cuts, least)


def _cutting_planes(problem: Problem, solver: str) -> tuple[Scores, int]:
    # The sum of a variable's tangents at the start is implied by them, and keeps the first solution near.
    scores = problem.scores(problem.start)
    slopes, limits = _tangents(problem, scores, np.arange(len(problem.variables)))
    shares = (problem.variables == np.unique(problem.variables)[:, None]) * problem.weights
    shares /= shares.sum(1, keepdims=True)
    matrix, limits = shares @ slopes, shares @ limits
    for _ in range(_ROUNDS):
        if (point := SOLVERS[solver](problem.gain, matrix, limits)) is None:
            break
        new_matrix, new_limits = _cuts(problem, problem.scores(point))
        # What is already there and still seems broken is the solver's rounding, which `made_feasible` mends.
        rounding = max(float((matrix @ point - limits).max()), 0)
        if (new_matrix @ point - new_limits <= _TOLERANCE + min(rounding, 1e-4)).all():
            return point, len(limits)
        matrix, limits = np.vstack([matrix, new_matrix]), np.concatenate([limits, new_limits])
    other = next(name for name in SOLVERS if name != solver)
    raise ModelError(f"The {solver} solver did not converge. Try --solver {other}, or a higher --bound.")


def _cuts(problem: Problem, scores: Scores) -> tuple[Scores, Scores]:
    """For the constraints that these scores break most."""
    sums, taken, examples = log_sums(scores, problem.edges), Counter[int](), []
    for example in np.argsort(-sums, kind="stable")[: np.count_nonzero(sums > _TOLERANCE)].tolist():
        taken[problem.variables[example]] += 1
        if taken[problem.variables[example]] <= _NEW_CUTS:
            examples.append(example)
    slopes, limits = _tangents(problem, scores, np.array(examples, np.int64))
    excesses = problem.exceeding(scores, _TOLERANCE)
    first, second = np.array(sorted(excesses, key=lambda pair: -excesses[pair])[:_NEW_CUTS], np.int64).reshape(-1, 2).T
    return (
        np.vstack([slopes, (problem.matrix[first] + problem.matrix[second]).toarray()]),
        np.concatenate([limits, problem.log_bound - problem.offsets[first] - problem.offsets[second]]),
    )


def _tangents(problem: Problem, scores: Scores, examples: Integers) -> tuple[Scores, Scores]:
    """A log-sum-exp is at least the mean score under any distribution, plus that distribution's entropy."""
    logs = log_chances(scores, problem.edges)
    chances = sparse.csr_array((np.exp(logs), np.arange(len(logs)), problem.edges))[examples]
    return (chances @ problem.matrix).toarray(), chances @ (logs - problem.offsets)
