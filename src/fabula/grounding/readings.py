"""A reading gives each variable of a frame a value. It stands for one event, or one for each member of a group."""

from collections.abc import Mapping
from itertools import islice, product
from typing import NamedTuple

from fabula.grounding.network import Scored
from fabula.texts.segments import Span
from fabula.world.act import Act

_MAX_ACTS = 256  # for one trigger

Values = tuple[int, ...]  # for each slot, an index into its values


class Reading(NamedTuple):
    log_probability: float  # the network's joint, for the frame on its own
    action: int
    values: Values


class Filled(NamedTuple):
    act: Act
    mentions: Mapping[str, Span]


def act_of(scored: Scored, action: int, values: tuple[int | None, ...]) -> Act:
    """A slot that is empty, or whose value is left open, is left out."""
    chosen = zip(scored.slots(action), values, strict=True)
    args = ((each.slot.name, None if at is None else each.values[at]) for (each, _), at in chosen)
    name = scored.layout.repertoire.actions[action].name
    return Act(name, tuple((slot, value) for slot, value in args if value is not None))


def is_allowed(scored: Scored, action: int, values: Values) -> bool:
    exclusions = scored.layout.domain.exclusions
    if not exclusions or action == scored.layout.repertoire.nothing:
        return True
    act = act_of(scored, action, values)
    return not any(exclusion.forbids(act.action, dict(act.args)) for exclusion in exclusions)


def fill(scored: Scored, action: int, values: Values) -> list[Filled]:
    """The reading's events. A member for whom the event is forbidden, or who would act on itself, is left out."""
    if action == scored.layout.repertoire.nothing:
        return []
    slots = [each for each, _ in scored.slots(action)]
    groups = [() if scored.frame.whole_line else each.choices.group for each in slots]
    members = [group if group[:1] == (at,) else (at,) for group, at in zip(groups, values, strict=True)]
    filled = []
    for own in (own for own in islice(product(*members), _MAX_ACTS) if is_allowed(scored, action, own)):
        spans = {
            each.slot.name: each.choices.spans[at]
            for each, at in zip(slots, own, strict=True)
            if at in each.choices.spans
        }
        filled.append(Filled(act_of(scored, action, own), spans))
    return [each for each in filled if not repeats(each.act)] or filled[:1]


def repeats(act: Act) -> bool:
    names = [value for _, value in act.args if isinstance(value, str)]
    return len(set(names)) < len(names)
