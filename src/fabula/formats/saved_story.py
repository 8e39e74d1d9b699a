"""The file of a live story. It holds words, names and events, and nothing that depends on the reader's weights."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, NonNegativeInt, ValidationError

from fabula.decoding.events import Event, Skipped
from fabula.decoding.pipeline import SentenceStart
from fabula.domain.arguments import entity_problem, event_problem
from fabula.domain.model import Domain, Gender
from fabula.errors import InputError
from fabula.files import read_bytes
from fabula.grounding.facts import Stated
from fabula.outputs import replacing
from fabula.texts.segments import Span

VERSION = 1


class Member(BaseModel, from_attributes=True):
    """A drafted entity."""

    name: str
    types: list[str]
    gender: Gender | None = None
    aliases: list[str] = []
    kinds: list[str] = []
    owner: str | None = None
    members: list[str] = []
    relations: list[tuple[str, str]] = []
    speaks_as: str | None = None


class Addition(BaseModel):
    """A part of the text as it was fed, and whom the head word of each of its mentions meant."""

    start: NonNegativeInt
    end: NonNegativeInt
    meant: list[tuple[Span, tuple[str, ...]]]


class Entry(BaseModel):
    """It has one of the four."""

    sentence: SentenceStart | None = None
    event: Event | None = None
    fact: Stated | None = None
    skipped: Skipped | None = None

    @classmethod
    def of(cls, told: SentenceStart | Event | Stated | Skipped) -> "Entry":
        key = {SentenceStart: "sentence", Event: "event", Stated: "fact", Skipped: "skipped"}[type(told)]
        return cls.model_validate({key: told})

    @property
    def told(self) -> SentenceStart | Event | Stated | Skipped | None:
        return self.sentence or self.event or self.fact or self.skipped


class _Header(BaseModel):
    format: Literal["fabula-live-story"]
    version: int


class SavedStory(_Header):
    source: str
    text: str
    cast: list[Member]
    entries: list[Entry]
    recent: list[Addition]

    def write(self, path: Path) -> None:
        content = self.model_dump(exclude_defaults=True, exclude={"entries": {"__all__": {"event": {"doubts"}}}})
        with replacing(path) as stream:
            stream.write(json.dumps(content, default=sorted).encode())

    @classmethod
    def read(cls, path: Path) -> "SavedStory":
        try:
            stored = json.loads(read_bytes(path))
            if (version := _Header.model_validate(stored).version) > VERSION:
                raise InputError(f"This story has format {version}, from a later fabula. Upgrade fabula.", path)
            return cls.model_validate(stored)
        except (ValueError, RecursionError, ValidationError):
            raise InputError("This is not a saved live story, or it is damaged. Name another file.", path) from None

    def problem(self, domain: Domain) -> str | None:
        """The first thing that the story has and the domain lacks."""
        events = (event_problem(e.event.action, e.event.args, domain) for e in self.entries if e.event)
        names = (entity_problem(name, domain) for each in self.recent for _, meant in each.meant for name in meant)
        facts = (each.fact.fact for each in self.entries if each.fact)
        arities = {name: len(fluent.slots) + 1 for name, fluent in domain.fluents.items()}
        fluents = (f"The domain has no such fluent as '{f[0]}'." for f in facts if f and arities.get(f[0]) != len(f))
        return next(filter(None, (*events, *names, *fluents)), None)
