"""What a mention may refer to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from fabula.grounding.cast import Referent
from fabula.grounding.loglinear import Variable
from fabula.reading.cues import Clause, Sentence

NOBODY: Referent = ()
_LEAST_REMEMBERED = 0.35


@dataclass(frozen=True)
class Link:
    referents: Mapping[Referent, float]  # the likeliest first
    # The choice behind it, for training. A link that follows from another has none.
    candidates: list[Referent] = field(default_factory=list)
    variable: Variable | None = None

    @property
    def best(self) -> Referent:
        referent, chance = next(iter(self.referents.items()), (NOBODY, 0.0))
        return referent if chance >= _LEAST_REMEMBERED else NOBODY

    @cached_property
    def entities(self) -> dict[int, float]:
        chances: dict[int, float] = {}
        for referent, chance in self.referents.items():
            for entity in referent:
                chances[entity] = chances.get(entity, 0.0) + chance
        return chances


@dataclass(frozen=True, slots=True)
class Position:
    """Where a mention stands."""

    sentence: Sentence
    links: dict[int, Link]
    clause: Clause | None
    function: str
