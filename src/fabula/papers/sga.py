"""The genetic algorithm of Ludwig et al. It breeds only the variables that have children, and solves for the rest.

That leaves one gene, the action, because the decoder settles the previous action.
"""

import numpy as np

from fabula.papers.evolution import Evolution, evolve
from fabula.papers.landscape import Landscape

_INDIVIDUALS_PER_ACTION = 2
_LEAST_INDIVIDUALS = 40  # the paper's number, which misses most of a long list's actions


def sga(landscape: Landscape, generator: np.random.Generator, evolution: Evolution | None = None) -> None:
    individuals = max(_LEAST_INDIVIDUALS, _INDIVIDUALS_PER_ACTION * int(landscape.sizes[0]))
    evolution = evolution or Evolution(individuals, generations=3, pressure=3.0, mutation=0.4)
    evolve(landscape.fitness_of_actions, landscape.sizes[:1], evolution, generator)
