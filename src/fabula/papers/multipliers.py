"""Narrows a problem with thousands of weights to the few directions that its optimum lies in.

Both solvers factorise dense matrices, which the full feature set would make far too large. The method of multipliers
needs only sparse products. Its last iterates span the directions, and its dual value bounds what they leave out.
"""

import numpy as np
from scipy.linalg import orth
from scipy.optimize import minimize

from fabula.grounding.loglinear import Scores
from fabula.papers.subnormalised import Pair, Problem, log_chances, log_sums

_PENALTY = 10.0
_ROUNDS = 30
_STEPS = 40  # of L-BFGS in a round
_KEPT = 4  # iterates
_GAP = 5e-3  # for each example, between a feasible objective and the dual bound


class _Lagrangian:
    """With a multiplier for each example, and then one for each pair that has broken the bound so far."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.pairs = problem, dict[Pair, None]()
        self.multipliers = problem.weights
        self._transposed, self._rows = problem.matrix.T.tocsr(), np.zeros((2, 0), np.int64)

    def add_violated(self, point: Scores) -> None:
        known = len(self.pairs)
        self.pairs |= dict.fromkeys(self.problem.exceeding(self.problem.scores(point), 0))
        self.multipliers = np.append(self.multipliers, np.zeros(len(self.pairs) - known))
        self._rows = np.array(list(self.pairs), np.int64).reshape(-1, 2).T

    def at(self, point: Scores) -> tuple[Scores, Scores, Scores]:
        """The constraints' values, the multipliers that they call for, and the gradient under those."""
        problem, sizes = self.problem, np.diff(self.problem.edges)
        scores = problem.scores(point)
        sums = log_sums(scores, problem.edges)
        values = np.concatenate([sums, scores[self._rows].sum(0) - problem.log_bound])
        pulls = np.maximum(self.multipliers + _PENALTY * values, 0)
        by_row = np.repeat(pulls[: len(sums)], sizes) * np.exp(scores - np.repeat(sums, sizes))
        by_row += np.bincount(self._rows.ravel(), np.tile(pulls[len(sums) :], 2), len(scores))
        return values, pulls, point - problem.gain + self._transposed @ by_row

    def augmented(self, scaled: Scores, scale: Scores) -> tuple[float, Scores]:
        _, pulls, gradient = self.at(scaled * scale)
        return self.problem.objective(scaled * scale) + float(pulls @ pulls) / (2 * _PENALTY), gradient * scale


def promising_directions(problem: Problem) -> tuple[Scores, float]:
    """Orthonormal columns, the constants first, and a value that no feasible objective is below."""
    lagrangian, squares = _Lagrangian(problem), problem.matrix.power(2).T
    points, least = [problem.start], -np.inf
    for _ in range(_ROUNDS):
        lagrangian.add_violated(points[-1])
        scores = problem.scores(points[-1])
        chances = np.exp(log_chances(scores, problem.edges))
        scale = 1 / np.sqrt(1 + squares @ chances)  # evens out the curvature, as in `maximise_likelihood`
        options = {"maxiter": _STEPS, "ftol": 1e-12}
        found = minimize(lagrangian.augmented, points[-1] / scale, (scale,), "L-BFGS-B", True, options=options)
        points = [*points, found.x * scale][-_KEPT:]
        values, lagrangian.multipliers, gradient = lagrangian.at(points[-1])
        # The Lagrangian is at least as curved as the prior, so its minimum is at most this far below.
        dual = problem.objective(points[-1]) + float(lagrangian.multipliers @ values - gradient @ gradient / 2)
        least = max(least, dual)
        if problem.objective(problem.made_feasible(points[-1])) - least < _GAP * len(problem.variables):
            break
    rest = np.array(points).T
    rest[: problem.constants] = 0
    return np.hstack([np.eye(len(rest), problem.constants), orth(rest)]), least
