"""Checks an event that someone wrote, an action's name with its arguments, against the domain."""

import re
from collections.abc import Iterable, Mapping

from fabula.domain.model import NUMBER, TEXT, Domain, Slot, Value
from fabula.domain.names import Names
from fabula.errors import suggest

_NUMBER = re.compile(r"[+-]?(\d{1,15}|[1-9]\d{0,2}(,\d{3}){1,4})(\.\d+)?")


def respelt(action: str, args: Mapping[str, Value], domain: Domain) -> tuple[str, dict[str, Value]]:
    """As in a domain, a name is the same whatever its letter case, spacing and encoding of accents."""
    action = spelt(action, domain.actions)
    slots = {slot.name: slot for slot in domain.actions[action].slots} if action in domain.actions else {}
    by_slot = {spelt(slot, slots): value for slot, value in args.items()}
    return action, {slot: _value(value, slots.get(slot), domain) for slot, value in by_slot.items()}


def _value(value: Value, slot: Slot | None, domain: Domain) -> Value:
    if not slot or slot.type != NUMBER:
        return spelt(str(value), dict.fromkeys(slot.values) if slot and slot.type == TEXT else domain.entities)
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):  # as a spreadsheet or a form gives it
        return int(number) if (number := float(value.replace(",", ""))).is_integer() else number
    return value


def spelt(name: str, declared: Mapping[str, object]) -> str:
    """The declared spelling of `name`, or `name` itself if it is not declared."""
    return name if name in declared else Names("name", declared).get(name) or name


def event_problem(
    action: str | None, args: Mapping[str, Value], domain: Domain, also: Iterable[str] = ()
) -> str | None:
    """What keeps this from being an event of the domain, with the remedy."""
    for name in filter(None, (action, *also)):
        if name not in domain.actions:
            return f"The domain has no action '{name}'. {suggest(name, domain.actions)}"
    types = {slot.name: slot.type for slot in domain.actions[action].slots} if action else {}
    listed = {slot.name: slot.values for slot in domain.actions[action].slots} if action else {}
    for slot, value in args.items():
        if slot not in types:
            return f"The action '{action}' has no slot '{slot}'. {suggest(slot, types)}"
        if types[slot] == NUMBER and isinstance(value, str):
            return f"The '{slot}' of '{action}' is '{value}', which is not a number. Write one such as 1500 or 0.5."
        if listed[slot] and value not in listed[slot]:
            return f"The '{slot}' of '{action}' cannot be '{value}'. {suggest(str(value), listed[slot])}"
        if types[slot] not in (NUMBER, TEXT) and (problem := entity_problem(value, domain)):
            return problem
    return None


def entity_problem(name: Value, domain: Domain) -> str | None:
    if name in domain.entities:
        return None
    return f"The domain has no entity '{name}'. {suggest(str(name), domain.entities)}"


def slots_problem(action: str, args: Mapping[str, Value], domain: Domain) -> str | None:
    """A required slot that is empty, or an entity of the wrong type."""
    for slot in domain.actions[action].slots:
        value = args.get(slot.name)
        if value is None and slot.required:
            return f"The action '{action}' needs its '{slot.name}'. Fill that in."
        if value is not None and not domain.admits(slot.type, str(value)):
            return f"The '{slot.name}' of '{action}' takes the type '{slot.type}'. Give that to '{value}'."
    return None
