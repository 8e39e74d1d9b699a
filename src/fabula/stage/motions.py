"""The library of motions in `motions.yaml`, and the choice of one for an action."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

import numpy as np
from ruamel.yaml import YAML

from fabula import lexicon
from fabula.domain.model import Action, Domain
from fabula.domain.names import refusal
from fabula.domain.words import split_name
from fabula.errors import suggest
from fabula.reading.vectors import embed

Genre = Literal["story", "game", "film"]
ROLES = ("actor", "other", "thing", "tool", "place")
_FILLERS = {"object", "item", "location", "target", "a", "the", "action", "do"}


@dataclass(frozen=True)
class Step:
    timing: str  # ";" after all before it, "+" with the last, ">" at the climax of the last
    performer: str
    name: str
    arguments: tuple[str, ...]


@dataclass(frozen=True)
class Motion:
    name: str
    steps: tuple[Step, ...]
    words: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()  # a role, and the shape that fills it if the event does not

    @property
    def is_direction(self) -> bool:
        """Whether it is the film's own doing, and so needs no actor."""
        return self.name in library()["film"]

    def has(self, *names: str) -> bool:
        return any(step.name in names for step in self.steps)


def parse_steps(source: str) -> tuple[Step, ...]:
    steps = []
    for timing, body in re.findall(r"([;+>])([^;+>]+)", ";" + source):
        tokens = body.split()
        performer, name, *arguments = tokens if tokens[0].split("|")[0] in ROLES else ("actor", *tokens)
        steps.append(Step(timing, performer, name, tuple(arguments)))
    return tuple(steps)


@cache
def library() -> dict[str, dict[str, Motion]]:
    sections = YAML(typ="safe").load((files(__package__) / "motions.yaml").read_bytes())
    return {
        genre: {
            name: Motion(
                name,
                parse_steps(entry["steps"]),
                (split_name(name), *entry.get("words", ())),
                tuple(entry.get("needs", "").split()),
            )
            for name, entry in entries.items()
        }
        for genre, entries in sections.items()
    }


@cache
def _by_words(genre: Genre) -> dict[str, Motion]:
    motions = library()[genre].values()
    return {word.replace(" ", ""): motion for motion in motions for word in motion.words} | {
        motion.words[0].replace(" ", ""): motion for motion in motions
    }


def named(name: str, genre: Genre) -> Motion | None:
    """The motion that is called so. `PickupObject` and `Picking_Up` both name "pick up"."""
    words = [word for word in split_name(name).split() if word not in _FILLERS and len(word) > 1]
    if not words:
        return None
    spellings = ("".join(words), "".join([lexicon.lemma(words[0], "verb"), *words[1:]]))
    return next((_by_words(genre)[spelling] for spelling in spellings if spelling in _by_words(genre)), None)


def genre_of(domain: Domain) -> Genre:
    names = [action.motion or action.name for action in domain.actions.values()]
    playing = [motion.name for name in names if (motion := named(name, "game"))]
    return "game" if "pass" in playing and 2 * len(playing) > len(names) else "story"


def choose(actions: Iterable[Action], genre: Genre) -> dict[str, Motion]:
    """For each action the motion that it asks for, or else the one of its name, or else the nearest in meaning."""
    chosen, unknown = {}, []
    for action in actions:
        name = action.motion or action.name
        if motion := named(name, genre) or named(name, "story") or named(name, "film"):
            chosen[action.name] = motion
        elif action.motion:
            remedy = suggest(name, [*library()[genre], *library()["story"], *library()["film"]])
            raise refusal(f"The action '{action.name}' asks for the unknown motion '{name}'. {remedy}", name)
        else:
            unknown.append(action)
    if unknown:
        phrases = [(word, motion) for motion in library()[genre].values() for word in motion.words]
        vectors = embed([f"to {word}" for word, _ in phrases])
        for action in unknown:
            name = split_name(action.name)
            meanings = embed([f"to {phrase}" for phrase in (name, action.description or name, *action.examples[:3])])
            chosen[action.name] = phrases[int(np.argmax((vectors @ meanings.T).mean(axis=1)))][1]
    return chosen
