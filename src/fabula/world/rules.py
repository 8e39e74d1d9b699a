"""Common-sense rules: the events that other events imply."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fabula.domain.model import NUMBER, Domain, Rule, Slot, Timing, Value
from fabula.world.act import Act

_STEPS: dict[Timing, tuple[int, ...]] = {"before": (-1,), "with": (), "after": (1,)}


class Consequence(NamedTuple):
    cause: int  # the index of the given act from which it follows, directly or through other rules
    act: Act
    timing: Timing  # when it happens, relative to that act


def consequences(domain: Domain, acts: Sequence[Act], known: Iterable[Act] = ()) -> list[Consequence]:
    """The acts that the rules add to `acts`, as `(cause, act, timing)`, with timing "before", "with" or "after".

    They come by cause, and then in the order in which they happen. An act is left out if it is ill-typed, is forbidden
    by an exclusion, or says no more than one in `acts`, in `known` or already added. Since rules bring in no new
    values, that also ends every loop.
    """
    if not domain.rules:
        return []
    told: dict[str, list[set[tuple[str, Value]]]] = {}
    for act in (*acts, *known):
        told.setdefault(act.action, []).append(set(act.args))
    added: list[tuple[int, tuple[int, ...], Act]] = []
    # A path is the steps back (-1) or on (1) from the cause. With a 0 behind them, paths sort in order of time.
    waiting: deque[tuple[int, tuple[int, ...], Act]] = deque((index, (), act) for index, act in enumerate(acts))
    while waiting:
        index, path, act = waiting.popleft()
        for rule in domain.rules:
            if rule.cause.action != act.action or (result := _result(rule, act, domain)) is None:
                continue
            if not any(args.issuperset(result.args) for args in told.setdefault(result.action, [])):
                told[result.action].append(set(result.args))
                added.append((index, path + _STEPS[rule.timing], result))
                waiting.append(added[-1])
    return [
        Consequence(index, act, "with" if not path else "before" if path[0] < 0 else "after")
        for index, path, act in sorted(added, key=lambda item: (item[0], (*item[1], 0)))
        if not any(args > set(act.args) for args in told[act.action])
    ]


def _result(rule: Rule, cause: Act, domain: Domain) -> Act | None:
    filled = dict(cause.args)
    binding: dict[Value, Value] = {}
    for slot, term in rule.cause.args:
        if slot not in filled:
            return None
        is_variable = isinstance(term, str) and term.startswith("?")
        if (binding.setdefault(term, filled[slot]) if is_variable else term) != filled[slot]:
            return None
    name = rule.result.action
    args = {slot: binding.get(term, term) for slot, term in rule.result.args}
    well_typed = all(_fits(args[slot.name], slot, domain) for slot in domain.actions[name].slots if slot.name in args)
    allowed = well_typed and not any(exclusion.forbids(name, args) for exclusion in domain.exclusions)
    return Act(name, tuple(args.items())) if allowed else None


def _fits(value: Value, slot: Slot, domain: Domain) -> bool:
    if slot.values:
        return value in slot.values
    return slot.type != NUMBER and domain.admits(slot.type, value) if isinstance(value, str) else slot.type == NUMBER
