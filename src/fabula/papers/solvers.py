"""Two maintained solvers for one task: the point nearest to a target that satisfies `matrix @ point <= limits`."""

from collections.abc import Callable

import clarabel
import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from fabula.grounding.loglinear import Scores


def interior_point(target: Scores, matrix: Scores, limits: Scores) -> Scores | None:
    """Clarabel. None if it fails."""
    settings = clarabel.DefaultSettings()
    settings.verbose, settings.max_threads = False, 1
    identity, cones = sparse.eye_array(len(target), format="csc"), [clarabel.NonnegativeConeT(len(limits))]
    solution = clarabel.DefaultSolver(identity, -target, sparse.csc_array(matrix), limits, cones, settings).solve()
    solved = solution.status in (clarabel.SolverStatus.Solved, clarabel.SolverStatus.AlmostSolved)
    return np.array(solution.x) if solved else None


def active_set(target: Scores, matrix: Scores, limits: Scores) -> Scores | None:
    """SciPy's SLSQP. None if it fails."""
    unit = max(float(np.linalg.norm(target)), 1.0)  # its subproblem loses digits unless the target is near
    near, steep = target / unit, matrix * unit
    result = minimize(
        lambda point: (point @ point / 2 - near @ point, point - near),
        np.zeros(len(target)),
        jac=True,
        method="SLSQP",
        constraints={"type": "ineq", "fun": lambda point: limits - steep @ point, "jac": lambda _: -steep},
        options={"ftol": 1e-9},
    )
    # Status 8 is a line search that finds no descent, as happens within rounding of the optimum.
    return np.array(result.x) * unit if result.status in (0, 8) else None


SOLVERS: dict[str, Callable[[Scores, Scores, Scores], Scores | None]] = {
    "interior-point": interior_point,
    "active-set": active_set,
}
