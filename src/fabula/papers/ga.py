"""The plain genetic algorithm, with a gene for every variable."""

import numpy as np

from fabula.papers.evolution import Evolution, evolve
from fabula.papers.landscape import Landscape

DEFAULT = Evolution(individuals=800, generations=30, pressure=6.0, mutation=0.3)


def ga(landscape: Landscape, generator: np.random.Generator, evolution: Evolution = DEFAULT) -> None:
    evolve(landscape.fitness, landscape.sizes, evolution, generator)
