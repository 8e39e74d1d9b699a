"""Who and what a text has that the cast lacks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fabula.domain.logic import Atom
from fabula.domain.names import name_key
from fabula.domain.syntax import show
from fabula.domain.words import split_name
from fabula.drafting.cast import Drafted, draft_cast
from fabula.reading.cues import Sentence
from fabula.texts.segments import Span
from fabula.workbench.domain_editing import Member
from fabula.workbench.script import Reference, Script
from fabula.workbench.yaml_editing import Data, put, put_all


class Newcomer(NamedTuple):
    drafted: Drafted
    sentence: Span  # the first that mentions it

    @property
    def member(self) -> Member:
        return Member(self.drafted.name, tuple(self.drafted.types), self.drafted.gender, tuple(self.drafted.aliases))


def newcomers(script: Script, sentences: Sequence[Sentence]) -> list[Newcomer]:
    """The script's own links say who is in the cast already, since they follow the corrections."""
    domain = script.domain
    known = {_spoken(name) for each in domain.entities.values() for name in (each.name, *each.aliases)}
    references = {each.place.span: each for line in script.lines for each in line.references}
    found = []
    for each in draft_cast(sentences, replace(domain, entities={})):
        mentions = [references[head] for head in each.chain.heads if head in references]
        if mentions and known.isdisjoint(map(_spoken, (each.name, *each.aliases))) and _is_new(each, mentions, known):
            alone = replace(each, owner=None, members=[], relations=[])
            found.append(Newcomer(alone, mentions[0].place.sentence))
    return found


def _is_new(drafted: Drafted, mentions: Sequence[Reference], known: set[str]) -> bool:
    """A character is new even where the model, for want of a better, took its name or noun for an old one."""
    if any(each.pinned and each.entities for each in mentions):
        return False
    words = {word for name in known for word in name.split()}
    if (
        drafted.is_being
        and (drafted.chain.names or drafted.chain.nouns)
        and words.isdisjoint(_spoken(drafted.name).split())
    ):
        return True
    return 2 * sum(not each.entities for each in mentions) > len(mentions)


def _spoken(name: str) -> str:
    return name_key(split_name(name))


def with_drafted(yaml: str, cast: Sequence[Drafted]) -> str:
    """The domain file with these entities too."""
    entries: dict[str, Data] = {}
    for each in cast:
        keys: dict[str, Data] = {"type": each.types if each.types[1:] else each.types[0]}
        keys |= {key: getattr(each, key) for key in ("gender", "aliases", "kinds", "owner", "members")}
        entries[each.name] = {key: value for key, value in keys.items() if value}
        yaml = put(yaml, (each.speaks_as,), each.name) if each.speaks_as else yaml
    yaml = put_all(yaml, "entities", entries)
    relations = [show(Atom(noun, (each.name, other))) for each in cast for noun, other in each.relations]
    return put(yaml, ("relations",), relations) if relations else yaml
