"""Who and what a text has that the cast lacks."""

from collections.abc import Sequence
from typing import NamedTuple

from fabula.domain.names import name_key
from fabula.domain.words import split_name
from fabula.drafting.cast import draft_cast
from fabula.reading.cues import Sentence
from fabula.texts.segments import Span
from fabula.workbench.domain_editing import Member, type_names
from fabula.workbench.script import Script

_BEINGS = {"person", "animal", "character"}


class Newcomer(NamedTuple):
    member: Member  # without the types that the domain does not know
    sentence: Span  # the first that names it
    is_being: bool


def newcomers(script: Script, sentences: Sequence[Sentence], text: str) -> list[Newcomer]:
    """A new character is offered even where the model took it for an old one. A thing, only if it means nothing yet."""
    domain, types = script.domain, type_names(script.domain)
    known = {_spoken(name) for each in domain.entities.values() for name in (each.name, *each.aliases)}
    references = [(name_key(text[slice(*r.place.span)]), r) for line in script.lines for r in line.references]
    found = []
    for each in draft_cast(sentences):
        names, is_being = [_spoken(name) for name in (each.name, *each.aliases)], not _BEINGS.isdisjoint(each.types)
        words = {word for name in names for word in name.split()}
        naming = [r for word, r in references if word in words and not (r.pinned and r.entities)]
        naming = [r for r in naming if not r.entities or (is_being and not _names(r.entities, words))]
        if naming and known.isdisjoint(names):
            member = Member(each.name, tuple(t for t in each.types if t in types), each.gender, tuple(each.aliases))
            found.append(Newcomer(member, naming[0].place.sentence, is_being))
    return found


def _spoken(name: str) -> str:
    return name_key(split_name(name))


def _names(entities: Sequence[str], words: set[str]) -> bool:
    return any(words.intersection(_spoken(entity).split()) for entity in entities)
