"""The two solvers of constrained training, on the same problems.

Usage: python -m benchmarks.solvers DATA/stories/train
"""

import random
import sys
import time
from pathlib import Path

import numpy as np

from benchmarks.one_story import table
from benchmarks.story_exclusions import with_true_exclusions
from fabula.api.resolving import Domains
from fabula.grounding.model import Model, with_tables
from fabula.learning.priors import FROM_SCRATCH
from fabula.learning.supervised import prepare
from fabula.papers.constrained import Constraints, Formulation
from fabula.papers.cutting import solve
from fabula.papers.solvers import SOLVERS
from fabula.papers.subnormalised import Problem, log_sums

STORIES = 10


def likeliest_pair(problem: Problem, point: np.ndarray) -> float:
    """The highest product of probabilities that an excluded pair has, once each variable is normalised."""
    scores = problem.scores(point)
    logs = scores - np.repeat(log_sums(scores, problem.edges), np.diff(problem.edges))
    return float(np.exp(max(logs[each.first].max() + logs[each.second].max() for each in problem.conflicts)))


def main(folder: Path) -> None:
    stories, rows = with_true_exclusions(random.Random(0).sample(Domains().labelled(folder), STORIES)), []
    for features in ("paper", "full"):
        start = time.process_time()
        lessons = prepare(stories, features, False)
        model = with_tables(Model(), {}, features)
        aligned = [(lesson.layout, lesson.aligned(model)) for lesson in lessons]
        problem = Formulation(aligned, model, FROM_SCRATCH, Constraints.bound).problem
        before = time.process_time() - start
        constraints = len(problem.variables) + sum(len(each.first) * len(each.second) for each in problem.conflicts)
        print(
            f"{features}: {len(problem.gain):,} weights, {constraints:,} constraints, {before:.1f} s to read and set up"
        )
        for solver in SOLVERS:
            start = time.process_time()
            solution = solve(problem, solver)
            seconds, objective = time.process_time() - start, problem.objective(solution.point)
            gap = "" if solution.least is None else f"{objective - solution.least:.1f}"
            pairs = f"{likeliest_pair(problem, problem.start):.2f} → {likeliest_pair(problem, solution.point):.2f}"
            violation = f"{problem.violation(solution.point):.0e}"
            rows.append([features, solver, f"{objective:.3f}", gap, violation, solution.cuts, pairs, f"{seconds:.1f}"])
    print(f"{sum(len(story.labels) for story in stories)} labels, {len(stories[0].domain.exclusions)} exclusions\n")
    header = ["Features", "Solver", "Objective", "Duality gap", "Worst violation", "Cuts", "Likeliest excluded pair"]
    table([*header, "CPU s"], rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
