"""Proposes the built-in action that each of a domain's own is like."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from fabula.domain.likeness import matched_slots
from fabula.domain.loading import parse_domain, storybook
from fabula.domain.model import Action, Domain
from fabula.domain.words import split_name
from fabula.grounding.model import shipped_model
from fabula.grounding.natures import Nature, type_natures
from fabula.grounding.network import Network
from fabula.grounding.repertoire import Repertoire
from fabula.reading.reader import read
from fabula.reading.vectors import Vector

_STAND_INS = {"thing": "the box", "being": "the man", "place": "there"}
_SURE = 0.35
_MOST_READ = 100  # actions; a longer list gets proposals by name alone


def proposed_likes(domain: Domain) -> dict[str, str]:
    """For the actions that have no world yet. A domain with fluents of its own gets none, as those would be ignored."""
    built_in = storybook()
    own = (fluent for fluent in domain.fluents.values() if not fluent.static)
    if any(
        fluent.name not in built_in.fluents or len(fluent.slots) != len(built_in.fluents[fluent.name].slots)
        for fluent in own
    ):
        return {}
    bare = tuple(each for each in domain.actions.values() if each.slots and not (each.preconditions or each.effects))
    names = {split_name(name): action for name, action in built_in.actions.items()}
    models, natures = dict[str, Action](), type_natures(domain)
    for action, meaning in zip(bare, Repertoire(bare).meanings, strict=True) if bare else ():
        phrases = [f"{meaning.names[0]} {_objects(action, natures)}".strip(), action.description, *action.examples[:2]]
        if model := names.get(meaning.names[0]) or (len(bare) <= _MOST_READ and _read_as(phrases)):
            models[action.name] = model
    matched = matched_slots(domain, models)
    return {name: model.name for name, model in models.items() if "subject" in matched[name]}


def _objects(action: Action, natures: Mapping[str, Nature]) -> str:
    """Words for what the action is done to, since "grab the box" is not "grab the man"."""
    kinds = [natures.get(slot.type) for slot in action.slots[1:]]
    return next((words for nature, words in _STAND_INS.items() if nature in kinds), "")


@cache
def _network() -> Network:
    return Network.of(parse_domain("include: storybook\nentities: {ann: person}"), shipped_model())


def _read_as(phrases: list[str]) -> Action | None:
    """The action that the reader takes the phrases for, when someone is said to do them."""
    chances = [each for phrase in filter(None, phrases) if (each := _chances(phrase)) is not None]
    mean = np.mean(chances, 0) if chances else np.zeros(1)
    return _network().layout.repertoire.actions[int(mean.argmax())] if mean.max() > _SURE else None


@cache
def _chances(phrase: str) -> Vector | None:
    links = _network().link(read(f"Then they {phrase[0].lower()}{phrase[1:].rstrip('.')}.", kind="prose"))
    triggers = [linked.trigger(clause).actions[:-1] for linked in links for clause in linked.sentence.clauses]
    events: Vector | None = max(triggers, key=np.sum, default=None)
    return None if events is None else events / max(events.sum(), 0.2)
