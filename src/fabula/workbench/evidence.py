"""Why a trigger was read as it was, and how else it or a mention could be."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fabula.domain.logic import conjuncts
from fabula.domain.syntax import show
from fabula.domain.words import split_name
from fabula.grounding.network import Scored, SlotVariable
from fabula.grounding.readings import fill, is_allowed, repeats
from fabula.grounding.search import exact_search
from fabula.reading.outputs import CLASSES
from fabula.workbench.script import Beat, Reference, Script
from fabula.world.act import Act
from fabula.world.world import bound_variables

_SEARCHED, _ACTIONS_TRIED, _FOR_THE_BEST = 24, 6, 3
_TRAITS = ("kind", "gender")
_NOTABLE = 0.1  # a difference in chance that is worth a line


@dataclass(frozen=True)
class Clue:
    about: str  # "action", "world" or a slot
    words: str
    chance: float | None = None
    against: bool = False


def readings(scored: Scored) -> list[tuple[Act, ...]]:
    """The likeliest first, with only a few for one action, so that other actions get a look in. None is excluded."""
    found = {(each.action, each.values): each.log_probability for each in exact_search(scored, _SEARCHED)}
    for action in np.argsort(-scored.actions()[:-1], kind="stable")[:_ACTIONS_TRIED].tolist():
        slots = [scores for _, scores in scored.slots(action)]
        if all(map(len, slots)) and is_allowed(scored, action, values := tuple(int(s.argmax()) for s in slots)):
            found[action, values] = float(scored.actions()[action] + sum(scores.max() for scores in slots))
    shares: dict[tuple[Act, ...], float] = defaultdict(float)
    for (action, values), log_probability in found.items():
        acts = tuple(filled.act for filled in fill(scored, action, values))
        if acts and not any(map(repeats, acts)):
            shares[acts] += float(np.exp(log_probability))
    seen, kept = Counter[str](), []
    for acts in sorted(shares, key=lambda acts: -shares[acts]):
        seen[acts[0].action] += 1
        if seen[acts[0].action] <= (_FOR_THE_BEST if len(seen) == 1 else 1):
            kept.append(acts)
    return kept


def clues(script: Script, beat: Beat, text: str) -> list[Clue]:
    """The scores of the action, the mention and score of each value, and what the world says of each precondition."""
    if beat.act is None or beat.span is None or (scored := script.scored.get(beat.span)) is None:
        return []
    action, args = scored.layout.repertoire.index[beat.act.action], dict(beat.act.args)
    found = list(_of_action(scored, action, text[slice(*beat.span)]))
    for each, scores in scored.slots(action):
        if (value := args.get(each.slot.name)) is not None and value in each.values:
            at, group = each.values.index(value), each.choices.group
            chance = float(np.exp(scores[group[0] if at in group else at]))
            found.append(Clue(each.slot.name, f"{each.slot.name}: {_source(each, at, text)}", chance, chance < 0.5))
    return [*found, *_of_world(script, beat, beat.act)]


def _of_action(scored: Scored, action: int, verb: str) -> Iterator[Clue]:
    name, happens = split_name(scored.layout.repertoire.actions[action].name), scored.frame.clause.happens
    read, weighed = float(scored.frame.actions[action]), float(np.exp(scored.actions()[action]))
    yield Clue("action", f"“{verb}” means {name} here", read, read < 0.5)
    if happens < 1 - _NOTABLE:
        yield Clue("action", "it really happens", happens, happens < 0.5)
    if abs(weighed - read) > _NOTABLE:
        yield Clue("action", "with the example phrases and what was taught", weighed, weighed < read)


def _source(slot: SlotVariable, at: int, text: str) -> str:
    value, span = slot.values[at], slot.choices.spans.get(at)
    return f"{value}, from “{text[slice(*span)]}”" if span else f"{value}, not mentioned in this sentence"


def _of_world(script: Script, beat: Beat, act: Act) -> Iterator[Clue]:
    state, binding = script.state_before(beat), bound_variables(act.args)
    formulas = script.domain.actions[act.action].preconditions_within(binding.keys())
    for part in (part for formula in formulas for part in conjuncts(formula)):
        if (holds := script.world.holds(state, part, binding)) is not None:
            yield Clue(
                "world", f"needs {show(part, binding)}, which {'holds' if holds else 'is false'}", None, not holds
            )


def rivals(script: Script, reference: Reference) -> list[str]:
    """Whom else a mention might mean: first those of its kind and gender, then the likeliest, then the latest."""
    line, domain = script.line_of(reference.place.sentence), script.domain
    sentence = line.sentence
    row = next(
        row for word, row in zip(sentence.words, sentence.rows, strict=True) if word.span == reference.place.span
    )
    kinds, genders = (dict(zip(CLASSES[key], sentence.encoded.chances(key)[row], strict=True)) for key in _TRAITS)
    beings = _beings(script)
    is_being = sum(kinds[kind] for kind in ("person", "animal", "being")) > 0.5 or beings.intersection(
        reference.entities
    )
    before = (each for other in script.lines for each in other.references if each.place.span < reference.place.span)
    lately = reversed([entity for each in before for entity in each.entities])

    def misfits(name: str) -> tuple[bool, bool]:
        gender = domain.entities[name].gender
        return (name in beings) != bool(is_being), gender is not None and genders[gender] < _NOTABLE

    names = dict.fromkeys((*reference.likely, *lately, *domain.entities))
    return sorted((name for name in names if (name,) != reference.entities), key=misfits)


def _beings(script: Script) -> set[str]:
    """Those who have a sex, or who share a type with one who acts in the story."""
    entities = script.domain.entities
    actors = {next(iter(event.args.values()), None) for event in script.events}
    types = {kind for name in actors if name in entities for kind in entities[str(name)].types}
    return {
        name for name, each in entities.items() if each.gender in ("male", "female") or types.intersection(each.types)
    }
