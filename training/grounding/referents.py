"""Examples for the linker, from texts in which every mention is labelled with its referent."""

import json
import random
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from fabula.grounding.cast import Cast, Referent
from fabula.grounding.linking import Linker
from fabula.grounding.links import NOBODY, Link, Position
from fabula.grounding.loglinear import Weights
from fabula.grounding.model import Model, weights_of
from fabula.grounding.network import Layout
from fabula.learning.examples import Example
from fabula.learning.supervised import Lesson
from fabula.reading.cues import Mention
from training.grounding.relabelled import story_name

Referents = Mapping[int, list[str]]  # by the offset of a mention's head word; none is nobody


@cache
def _labels() -> dict[str, dict[str, str]]:
    labels: dict[str, dict[str, str]] = json.loads(
        (Path(__file__).parents[1] / "labels" / "referents.json").read_bytes()
    )
    return labels


def story_referents(lesson: Lesson) -> Referents:
    return {int(offset): names.split() for offset, names in _labels()[story_name(lesson)].items()}


def _referent(cast: Cast, names: list[str]) -> Referent:
    return tuple(dict.fromkeys(member for name in names for member in cast.referent(cast.index[name])))


class _GuidedLinker(Linker):
    """Remembers the right referent of each mention, whatever it chose."""

    def __init__(self, cast: Cast, weights: Weights, referents: Referents) -> None:
        super().__init__(cast, weights)
        self._referents = referents

    def _link(self, mention: Mention, where: Position) -> Link:
        link, names = super()._link(mention, where), self._referents.get(where.sentence.words[mention.head].span[0])
        if names is None:
            return link
        return replace(link, referents={referent: 1.0} if (referent := _referent(self.cast, names)) else {})


def with_fewer_genders(lesson: Lesson, rng: random.Random) -> Lesson:
    """Labelled casts give a gender to everyone who gets a pronoun, but users' casts give it to some."""
    domain = lesson.labelled.domain
    entities = {
        name: replace(entity, gender=None) if entity.gender in ("male", "female") and rng.random() < 0.5 else entity
        for name, entity in domain.entities.items()
    }
    domain = replace(domain, entities=entities)
    return replace(lesson, labelled=replace(lesson.labelled, domain=domain), layout=Layout(domain))


def referent_examples(lesson: Lesson) -> Iterator[Example]:
    """The features show the right earlier links. Showing a model's own mistakes instead lowers held-out accuracy."""
    cast, referents = lesson.layout.cast, story_referents(lesson)
    linker = _GuidedLinker(cast, weights_of(Model(), "link"), referents)
    for sentence in lesson.sentences:
        for head, link in linker.link(sentence).items() if sentence.words else ():
            if link.variable and (names := referents.get(sentence.words[head].span[0])) is not None:
                wanted = set(_referent(cast, names))
                right = [at for at, candidate in enumerate(link.candidates) if set(candidate) == wanted]
                partly = [at for at, candidate in enumerate(link.candidates) if candidate and set(candidate) < wanted]
                if right or partly:
                    yield Example(link.variable, tuple(right or [*partly, link.candidates.index(NOBODY)]))
