"""What a clause itself says of a planner's action, most of whose parameters no sentence would mention."""

import heapq
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fabula.domain.logic import literals
from fabula.domain.model import NUMBER, TEXT, Action
from fabula.domain.words import split_name
from fabula.grounding import fillers
from fabula.grounding.loglinear import log_softmax
from fabula.grounding.network import Scored

_MENTIONED = 0.1
_SURE = 0.6
_VALUES = 8  # for one slot
_PARTIAL = 32
_KEPT = 10
_REPEAT = -4.0
_NAMESAKE = -1.5  # the most by which the words alone favour one referent of a noun
_LEFT_OUT = {"subject": -3.0, "object": -2.0}  # for a mention that fills no slot
_OTHER_LEFT_OUT = -1.5
_NO_PATIENT = -1.0
_NOT_SO_NAMED = -4.0
_BY_WORDS = ("overlap", "of the kind", "of the type", "usually a synonym", "usually a wider word", "a narrower word")


class Sketch(NamedTuple):
    weight: float
    action: int
    values: tuple[int | None, ...]  # for each slot an index into its values, or None to leave it to the state


def is_planned(action: Action) -> bool:
    slots = [slot for slot in action.slots if slot.required and slot.type not in (NUMBER, TEXT)]
    return bool(action.preconditions) and len(slots) > 1


def sketches(scored: Scored, action: int) -> list[Sketch]:
    """The best ways to share the clause's mentions among the slots.

    The network fills each slot on its own, so "to the cellar" is its best guess for where one came from, too. Here a
    mention fills one slot, and all the values that are not mentioned count as one.
    """
    mentions, heads = list(_mentions(scored)), scored.frame.sentence.mentions
    mentioned = {name for _, names, _ in mentions for name in names}
    namesakes = [names for each, names, _ in mentions if each.link in heads and not heads[each.link].pronoun]
    partial: list[tuple[float, tuple[int | None, ...], frozenset[object]]] = [(0.0, (), frozenset())]
    for each, scores in scored.slots(action):
        free = not each.slot.required or each.slot.type in (NUMBER, TEXT)
        said = np.array([free or value in mentioned for value in each.values])
        best = [at for at in np.argsort(-scores, kind="stable").tolist() if said[at]][:_VALUES]
        choices: list[tuple[float, int | None, object]] = [(float(scores[at]), at, each.values[at]) for at in best]
        for rivals in namesakes:
            most = max((score for score, _, name in choices if name in rivals), default=0.0)
            choices = [(max(s, most + _NAMESAKE) if name in rivals else s, at, name) for s, at, name in choices]
        choices += [] if said.all() else [(float(np.logaddexp.reduce(scores[~said])), None, None)]
        grown = [
            (weight + score + _REPEAT * (name in used and name in mentioned), (*values, at), used | {name})
            for weight, values, used in partial
            for score, at, name in choices
        ]
        partial = heapq.nlargest(_PARTIAL, grown, key=lambda entry: entry[0])
    shares = log_softmax(np.array([weight for weight, _, _ in partial])).tolist()
    found = [
        Sketch(share + _misfit(scored, action, values, used), action, values)
        for share, (_, values, used) in zip(shares, partial, strict=True)
    ]
    return heapq.nlargest(_KEPT, (each for each in found if each.weight > -math.inf), key=lambda each: each.weight)


def _mentions(scored: Scored) -> Iterator[tuple[fillers.Standing, set[str], bool]]:
    """Each mention in or near the clause, with all that it may refer to, and whether it surely refers to one."""
    frame, cast = scored.frame, scored.layout.cast
    for standing in (each for each in fillers.standings(frame) if each.distance < 2):
        chances, mention = frame.linked.links[standing.link].entities, frame.sentence.mentions.get(standing.link)
        entities = {entity for entity, chance in chances.items() if chance > _MENTIONED}
        if mention and not mention.pronoun and mention.same_as is None:
            matches = cast.matches(mention.words, mention.lemma)
            overlap = max((matches.get(entity, {}).get("overlap", 0) for entity in entities), default=0)
            # Which gold or which terminal is meant is for the state to say, and so is where "home" is.
            entities |= {entity for entity, traits in matches.items() if traits.get("overlap", 0) >= overlap > 0}
            if "oblique" in standing.labels:
                entities = {e for e in entities if any(map(matches.get(e, {}).get, _BY_WORDS))}
        yield standing, {cast.names[entity] for entity in entities}, sum(chances.get(e, 0) for e in entities) > _SURE


def _misfit(scored: Scored, action: int, values: tuple[int | None, ...], used: frozenset[object]) -> float:
    """The price of the clause's arguments that the action has no use for, and of acting on nothing that it names."""
    layout, frame = scored.layout, scored.frame
    declared, roles = layout.repertoire.actions[action], layout.slots.roles(action)
    atoms = [*(e.atom for e in declared.effects), *(a for f in declared.preconditions for a, _ in literals(f))]
    built_in, words = {term for atom in atoms for term in atom.terms}, split_name(declared.name).split()
    # The state must not talk us out of what the text plainly says, or no plot hole would ever show.
    named = [frame.clause.lemma in meaning.name_verbs for meaning in layout.repertoire.meanings]
    plain = all(word.relation != "compound:prt" or word.head != frame.clause.trigger for word in frame.sentence.words)
    price = _NOT_SO_NAMED * (plain and any(named) and not named[action])
    for standing, names, sure in _mentions(scored):
        mention = frame.sentence.mentions.get(standing.link)
        if standing.distance or not sure or (mention and mention.lemma in words):
            continue
        fellows = [frame.linked.links[head].best for head in mention.conjuncts] if mention else []
        meant = {*names, *(layout.cast.names[entity] for referent in fellows for entity in referent)}
        if meant.isdisjoint(used | built_in):
            price += _LEFT_OUT.get(standing.labels[0], _OTHER_LEFT_OUT)
    patients = [at for slot, at in zip(declared.slots, values, strict=True) if roles.get(slot.name) == "patient"]
    return price + _NO_PATIENT * (bool(patients) and all(at is None for at in patients))
