"""The library of sets in `sets.yaml`, and the choice of one for a place."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from ruamel.yaml import YAML

from fabula import lexicon
from fabula.domain.model import Entity
from fabula.domain.names import refusal
from fabula.errors import suggest
from fabula.reading.vectors import embed
from fabula.stage.looks import endings

_FURTHEST_KIND = 2  # steps up WordNet
_ALIKE = 0.4  # the least likeness in meaning between a place and a set's word


@dataclass(frozen=True)
class Design:
    name: str
    colors: str = ""
    words: tuple[str, ...] = ()
    within: tuple[str, ...] = ()
    signs: tuple[str, ...] = ()
    shapes: tuple[str, ...] = ()
    row: tuple[str, ...] = ()
    hung: tuple[str, ...] = ()
    far: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    small: tuple[str, ...] = ()
    strips: tuple[str, ...] = ()
    door: str = "brown"
    roofed: bool = False

    @property
    def inside(self) -> bool:
        return len(self.colors.split()) == 3


PITCH = Design("pitch")


@cache
def library() -> dict[str, Design]:
    entries = YAML(typ="safe").load((files(__package__) / "sets.yaml").read_bytes())
    return {
        name: Design(name, **{key: _frozen(value) for key, value in entry.items()}) for name, entry in entries.items()
    }


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def asked(entity: Entity) -> Design | None:
    if (name := entity.look.set) is None:
        return None
    if design := library().get(name.lower()):
        return design
    raise refusal(f"The entity '{entity.name}' asks for the unknown set '{name}'. {suggest(name, library())}", name)


def _forms(name: str) -> list[str]:
    return [form for phrase in endings(name) for form in (phrase, lexicon.lemma(phrase, "noun", True))]


def themes(names: Iterable[str], shapes: Collection[str]) -> list[Design]:
    """The sets that a story's places and things suggest, the most particular first."""
    forms = {form for name in names for form in _forms(name)}
    return [
        design
        for design in sorted(library().values(), key=lambda design: -len(design.within))
        if design.signs and (forms.intersection(design.words) or any(sign in shapes for sign in design.signs))
    ]


def named(name: str, suggested: Iterable[Design] = ()) -> Design | None:
    for form in _forms(name):
        meant = (design for design in suggested if form in design.within)
        if design := next(meant, None) or next((each for each in library().values() if form in each.words), None):
            return design
    return None


@cache
def _by_sense() -> dict[int, Design]:
    found: dict[int, Design] = {}
    for design in library().values():
        for sense in filter(None, (_place_sense(word) for word in design.words)):
            found.setdefault(sense, design)
    return found


def _place_sense(word: str) -> int | None:
    usual = list(lexicon.senses(lexicon.lemma(word, "noun"), "noun"))[:1]
    return next((one for one in usual if lexicon.synset(one).category in ("artifact", "location", "object")), None)


def inherited(name: str) -> Design | None:
    """A boudoir is a bedroom."""
    for sense in filter(None, map(_place_sense, endings(name))):
        for ancestor, steps in lexicon.ancestors(sense).items():
            if steps <= _FURTHEST_KIND and ancestor in _by_sense():
                return _by_sense()[ancestor]
    return None


def nearest(name: str, inside: bool) -> Design | None:
    words = [(word, design) for design in library().values() if design.inside == inside for word in design.words]
    likeness = embed([word for word, _ in words]) @ embed([name])[0]
    return words[int(np.argmax(likeness))][1] if likeness.max() >= _ALIKE else None


def interior(shape: str) -> Design:
    return next((design for design in library().values() if shape in design.shapes), library()["home"])
