"""Maximum likelihood, with a Gaussian prior around the weights so far."""

import numpy as np
from scipy.optimize import minimize

from fabula.grounding.loglinear import Scores
from fabula.learning.design import Design

_ITERATIONS = 80


def maximise_likelihood(design: Design, stiffness: Scores, iterations: int = _ITERATIONS) -> Scores:
    """The change to each weight. `stiffness` is the prior's precision for each."""
    if not design.matrix.shape[1]:
        return np.zeros(0)
    row_weights = design.weights[design.example_of]
    soft = np.add.reduceat(design.shares, design.starts) > 0
    # Common and rare features differ in curvature by many orders, which would stall L-BFGS. This scale evens them out.
    chances = np.exp(design.log_probabilities(np.zeros(len(stiffness))))
    spread = row_weights * (chances * (1 - chances) + 0.1 * design.right)
    scale = 1 / np.sqrt(stiffness + design.matrix.power(2).T @ spread.astype(np.float32))

    def loss(scaled: Scores) -> tuple[float, Scores]:
        change = scaled * scale
        chances = np.exp(logs := np.maximum(design.log_probabilities(change), -60))
        right = np.add.reduceat(chances * design.right, design.starts)
        wanted = np.where(soft[design.example_of], design.shares, chances * design.right / right[design.example_of])
        errors = row_weights * (chances - wanted)
        value = -(design.weights * ~soft) @ np.log(right) - (row_weights * design.shares) @ logs
        value += 0.5 * stiffness @ change**2
        return float(value), (design.matrix.T @ errors.astype(np.float32) + stiffness * change) * scale

    options = {"maxiter": iterations, "ftol": 1e-5}
    change: Scores = minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options=options).x * scale
    return change
