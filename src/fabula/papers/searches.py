"""The paper's searches, each giving as much of what exact search does as it finds."""

from functools import partial

from fabula.grounding.network import Scored
from fabula.grounding.readings import Reading
from fabula.papers.ga import ga
from fabula.papers.landscape import Explorer, Landscape, generator_for
from fabula.papers.rrhc import rrhc
from fabula.papers.sga import sga


def search(explorer: Explorer, scored: Scored, limit: int, floor: float, seed: int) -> list[Reading]:
    landscape = Landscape(scored, floor)
    if landscape.sizes[0]:
        explorer(landscape, generator_for(scored, seed))
    return landscape.readings(limit)


by_sga, by_ga, by_rrhc = (partial(search, explorer) for explorer in (sga, ga, rrhc))
