"""Learns which of several entities a shared name means, from the lines that name one of them in full.

Where "table" may be the dining table or the side table, the world cannot tell them apart. But each line that says "side
table" shows what is usually around one.
"""

from collections.abc import Iterator

from fabula.domain.words import split_name
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Frame
from fabula.grounding.line_features import spots_of, surroundings
from fabula.grounding.loglinear import Identity, Names, Variable
from fabula.learning.examples import Example


class Namesakes:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        sharing: dict[tuple[str, ...], dict[int, None]] = {}
        for entity, spellings in enumerate(cast.spellings):
            for spelling in spellings:
                sharing.setdefault(spelling, {})[entity] = None
        self._groups: dict[int, list[tuple[tuple[int, ...], Names, set[str]]]] = {}
        for group in dict.fromkeys(tuple(entities) for entities in sharing.values() if len(entities) > 1):
            names = Names(split_name(cast.names[entity]) for entity in group)
            telling = {word for entity in group for spelling in cast.spellings[entity] for word in spelling}
            for entity in group:
                self._groups.setdefault(entity, []).append((group, names, telling | {cast.names[e] for e in group}))

    def examples(self, frame: Frame) -> Iterator[Example]:
        for spot in spots_of(frame):
            if spot.how == "name" and len(spot.entities) == 1:
                (entity,) = spot.entities
                for group, names, telling in self._groups.get(entity, ()):
                    around = surroundings(frame, self._cast)
                    contexts = tuple(context for context, word in around.items() if word not in telling)
                    yield Example(Variable(len(group), [Identity(contexts, names)]), (group.index(entity),))
