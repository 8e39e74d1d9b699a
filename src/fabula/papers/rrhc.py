"""Random-restart hill climbing. All the climbers move together, so that their neighbours are scored at once."""

import numpy as np

from fabula.papers.landscape import Landscape

RESTARTS = 50  # as in the paper


def rrhc(landscape: Landscape, generator: np.random.Generator, restarts: int = RESTARTS) -> None:
    """A climber tries every value of one variable after another, and stops after a round with no gain.

    The action comes last. Under random arguments, every climber would leave for the action that has fewest slots.
    """
    climbers = landscape.random(restarts, generator)
    heights = landscape.fitness(climbers).copy()
    while len(climbers):
        before = heights.copy()
        for gene, size in reversed(list(enumerate(landscape.sizes.tolist()))):
            moving = np.flatnonzero(landscape.matters(climbers, gene))
            neighbours = np.repeat(climbers[moving], size, axis=0)
            neighbours[:, gene] = np.tile(np.arange(size), len(moving))
            fitness = landscape.fitness(neighbours).reshape(len(moving), size)
            higher = fitness.max(1) > heights[moving]
            climbers[moving[higher], gene], heights[moving[higher]] = fitness.argmax(1)[higher], fitness.max(1)[higher]
        climbers, heights = climbers[heights > before], heights[heights > before]
