"""The generations of Algorithm 1 of Ludwig et al., which both genetic searches share."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fabula.grounding.loglinear import Scores
from fabula.papers.landscape import Genes


@dataclass(frozen=True)
class Evolution:
    individuals: int
    generations: int
    pressure: float  # how much selection favours the fittest; near 0, not at all
    mutation: float  # the chance that a gene is drawn anew; the paper has none, so that a lost value never returns


def parent_ranks(uniform: Scores, individuals: int, pressure: float) -> Genes:
    """Line 21, with the fittest at rank 0."""
    ranks: Genes = np.rint((individuals - 1) * np.expm1(pressure * uniform) / np.expm1(pressure)).astype(np.int64)
    return ranks


def evolve(
    fitness: Callable[[Genes], Scores], sizes: Genes, evolution: Evolution, generator: np.random.Generator
) -> None:
    """`sizes` is the number of values of each gene. It is for `fitness` to remember the best."""
    shape = evolution.individuals, len(sizes)
    population = generator.integers(sizes, size=shape)
    for _ in range(evolution.generations):
        ranked = population[np.argsort(-fitness(population), kind="stable")]
        ranks = parent_ranks(generator.random((2, evolution.individuals)), evolution.individuals, evolution.pressure)
        children = np.where(generator.random(shape) < 0.5, ranked[ranks[0]], ranked[ranks[1]])
        mutated = generator.random(shape) < evolution.mutation
        population = np.where(mutated, generator.integers(sizes, size=shape), children)
