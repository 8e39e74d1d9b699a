"""What a mention may refer to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from fabula.grounding.cast import Referent
from fabula.grounding.loglinear import Variable
from fabula.reading.cues import Clause, Sentence

NOBODY: Referent = ()
_LEAST_REMEMBERED = 0.35


@dataclass(slots=True)
class Link:
    referents: Mapping[Referent, float]  # the likeliest first
    # The choice behind it, for training. A link that follows from another has none.
    candidates: list[Referent] = field(default_factory=list)
    variable: Variable | None = None
    best: Referent = field(init=False)
    entities: dict[int, float] = field(init=False)

    def __post_init__(self) -> None:
        referent, chance = next(iter(self.referents.items()), (NOBODY, 0.0))
        self.best, self.entities = referent if chance >= _LEAST_REMEMBERED else NOBODY, {}
        for referent, chance in self.referents.items():
            for entity in referent:
                self.entities[entity] = self.entities.get(entity, 0.0) + chance


class Position(NamedTuple):
    """Where a mention stands."""

    sentence: Sentence
    links: dict[int, Link]
    clause: Clause | None
    function: str
