"""Each search by name."""

from typing import Literal

from fabula.grounding.network import Scored
from fabula.grounding.readings import Reading
from fabula.grounding.search.exact import exact_search
from fabula.grounding.search.ga import ga
from fabula.grounding.search.landscape import Explorer, Landscape, generator_for
from fabula.grounding.search.rrhc import rrhc
from fabula.grounding.search.sga import sga

SearchName = Literal["exact", "sga", "ga", "rrhc"]
_EXPLORERS: dict[SearchName, Explorer] = {"sga": sga, "ga": ga, "rrhc": rrhc}


def search(name: SearchName, scored: Scored, limit: int, floor: float, seed: int) -> list[Reading]:
    """What `exact_search` gives, or as much of it as the named search finds."""
    if name == "exact":
        return exact_search(scored, limit, floor)
    landscape = Landscape(scored, floor)
    if landscape.sizes[0]:
        _EXPLORERS[name](landscape, generator_for(scored, seed))
    return landscape.readings(limit)
