"""A reading gives each variable of a frame a value. It stands for one event, or one for each member of a group."""

from collections.abc import Mapping
from itertools import islice, product
from typing import NamedTuple

from fabula.domain.model import NUMBER, TEXT, Value
from fabula.grounding import fillers
from fabula.grounding.network import Scored, SlotVariable
from fabula.reading.cues import Span
from fabula.world.act import Act

_MAX_ACTS = 256  # for one trigger


class Reading(NamedTuple):
    log_probability: float  # the network's joint, for the frame on its own
    action: int
    values: tuple[int, ...]  # for each slot, an index into its values


class Filled(NamedTuple):
    act: Act
    mentions: Mapping[str, Span]


def is_allowed(scored: Scored, action: int, values: tuple[int, ...]) -> bool:
    exclusions, repertoire = scored.layout.domain.exclusions, scored.layout.repertoire
    if not exclusions or action == repertoire.nothing:
        return True
    chosen = ((each.slot.name, each.values[at]) for (each, _), at in zip(scored.slots(action), values, strict=True))
    args = {slot: value for slot, value in chosen if value is not None}
    return not any(exclusion.forbids(repertoire.actions[action].name, args) for exclusion in exclusions)


def fill(scored: Scored, action: int, values: tuple[int, ...]) -> list[Filled]:
    """The reading's events. A member for whom the event is forbidden, or who would act on itself, is left out."""
    layout = scored.layout
    if action == layout.repertoire.nothing:
        return []
    name = layout.repertoire.actions[action].name
    slots = [each for each, _ in scored.slots(action)]
    choices = [_members(scored, action, each, at) for each, at in zip(slots, values, strict=True)]
    filled = []
    for combination in islice(product(*choices), _MAX_ACTS):
        chosen = [(each.slot.name, *pair) for each, pair in zip(slots, combination, strict=True) if pair[0] is not None]
        args = {slot: value for slot, value, _ in chosen if value is not None}
        if not any(exclusion.forbids(name, args) for exclusion in layout.domain.exclusions):
            filled.append(Filled(Act(name, tuple(args.items())), {slot: span for slot, _, span in chosen if span}))
    return [each for each in filled if not repeats(each.act)] or filled[:1]


def unstated_slots(scored: Scored, action: int, act: Act) -> list[str]:
    """The required slots that are empty, or hold what the text rules out."""
    args, layout = dict(act.args), scored.layout
    denied = {layout.cast.names[entity] for entity in fillers.denied(scored.frame)}
    return [
        slot.name
        for slot in layout.repertoire.actions[action].slots
        if slot.required
        and (
            slot.name not in args
            or (args[slot.name] in denied and layout.slots.roles(action)[slot.name] == "instrument")
        )
    ]


def repeats(act: Act) -> bool:
    names = [value for _, value in act.args if isinstance(value, str)]
    return len(set(names)) < len(names)


def reuses_a_mention(scored: Scored, action: int, filled: list[Filled]) -> bool:
    """Whether a group acts on itself because one word, such as "them", fills two slots."""
    if len(filled) < 2:
        return False
    slots = [slot.name for slot in scored.layout.repertoire.actions[action].slots if slot.type not in (NUMBER, TEXT)]
    spans = [span for slot, span in filled[0].mentions.items() if slot in slots]
    return len(set(spans)) < len(spans)


def _members(scored: Scored, action: int, each: SlotVariable, at: int) -> list[tuple[Value | None, Span | None]]:
    value, frame, layout = each.values[at], scored.frame, scored.layout
    if value is None or each.slot.type in (NUMBER, TEXT):
        return [(value, None if value is None else each.spans[at])]
    entity = layout.cast.index[str(value)]
    source = fillers.source_of(frame, entity, layout.slots.roles(action)[each.slot.name] == "agent")
    if source is None:
        return [(value, None)]
    links, mentions = frame.linked.links, frame.sentence.mentions
    fellows = [source.link]
    if source.distance == 0 and source.labels[0] == "subject":
        fellows = frame.subjects
    elif source.link in mentions:
        fellows = list(mentions[source.link].conjuncts or fellows)
    fitting = layout.slots.fitting(each.slot.type, each.slot.required).positions
    members: dict[Value | None, Span | None] = {}
    for head in fellows:
        referent = next(r for r in links[head].referents if entity in r) if head == source.link else links[head].best
        for member in (member for member in referent if member in fitting):
            members.setdefault(layout.cast.names[member], mentions[head].span if head in mentions else None)
    return list(members.items())
