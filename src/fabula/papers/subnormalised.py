"""Problem 27 of Ludwig et al.: raise the right values' scores, while no variable's scores sum to more than 1.

Two things are added to it. The weights have a Gaussian prior, and each variable has a free constant, without which
nothing might be feasible. Weights are scaled so that the prior is half their squared length.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from fabula.grounding.loglinear import Scores
from fabula.learning.design import Integers

Pair = tuple[int, int]  # two rows


@dataclass(frozen=True)
class Conflict:
    """One exclusion in one labelled event. Each row of the first set is constrained with each of the second."""

    name: str
    first: Integers
    second: Integers


@dataclass(frozen=True)
class Problem:
    """Minimise ½|x|² - gain·x. A row is one value of one example, and its score is `offsets + matrix @ x`."""

    matrix: sparse.csr_array
    offsets: Scores
    edges: Integers  # the first row of each example, and then the number of rows
    weights: Scores  # of the examples
    gain: Scores
    variables: Integers  # the variable of each example; the first columns are the constants of these
    conflicts: Sequence[Conflict]
    log_bound: float
    start: Scores  # the optimum if there were no conflicts

    @property
    def constants(self) -> int:
        """How many of the first columns are the variables' constants."""
        return int(self.variables.max()) + 1

    def objective(self, point: Scores) -> float:
        return float(point @ point / 2 - self.gain @ point)

    def scores(self, point: Scores) -> Scores:
        scores: Scores = self.offsets + self.matrix @ point
        return scores

    def exceeding(self, scores: Scores, tolerance: float) -> dict[Pair, float]:
        """The worst pair of each conflict that breaks the bound, and by how much."""
        worst = (
            (int(each.first[scores[each.first].argmax()]), int(each.second[scores[each.second].argmax()]))
            for each in self.conflicts
        )
        excesses = {pair: float(scores[pair[0]] + scores[pair[1]]) - self.log_bound for pair in worst}
        return {pair: excess for pair, excess in excesses.items() if excess > tolerance}

    def violation(self, point: Scores) -> float:
        """The most by which any constraint fails."""
        scores = self.scores(point)
        return max(0.0, float(log_sums(scores, self.edges).max()), *self.exceeding(scores, 0).values())

    def made_feasible(self, point: Scores) -> Scores:
        """Lowers the constants by what is left of the violations."""
        lowered = point.copy()
        lowered[: self.constants] -= self.violation(point) / self.matrix[0, self.variables[0]]
        return lowered

    def within(self, basis: Scores) -> "Problem":
        """The same problem over the span of these orthonormal columns."""
        return replace(
            self, matrix=sparse.csr_array(self.matrix @ basis), gain=self.gain @ basis, start=self.start @ basis
        )


def log_sums(scores: Scores, edges: Integers) -> Scores:
    """The log-sum-exp of each example's scores."""
    highest = np.maximum.reduceat(scores, edges[:-1])
    sums: Scores = highest + np.log(np.add.reduceat(np.exp(scores - np.repeat(highest, np.diff(edges))), edges[:-1]))
    return sums


def log_chances(scores: Scores, edges: Integers) -> Scores:
    """The log-softmax of each example's scores."""
    logs: Scores = scores - np.repeat(log_sums(scores, edges), np.diff(edges))
    return logs
