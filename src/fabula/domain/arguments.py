"""Checks an event that someone wrote, an action's name with its arguments, against the domain."""

from collections.abc import Iterable, Mapping

from fabula.domain.model import NUMBER, TEXT, Domain, Value
from fabula.domain.names import Names
from fabula.errors import suggest


def respelt(action: str, args: Mapping[str, Value], domain: Domain) -> tuple[str, dict[str, Value]]:
    """As in a domain, a name is the same whatever its letter case, spacing and encoding of accents."""
    action = spelt(action, domain.actions)
    types = {slot.name: slot.type for slot in domain.actions[action].slots} if action in domain.actions else {}
    by_slot = {spelt(slot, types): value for slot, value in args.items()}
    return action, {
        slot: value if types.get(slot) in (NUMBER, TEXT) else spelt(str(value), domain.entities)
        for slot, value in by_slot.items()
    }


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
    for slot, value in args.items():
        if slot not in types:
            return f"The action '{action}' has no slot '{slot}'. {suggest(slot, types)}"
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
        if slot.type in (NUMBER, TEXT):
            continue
        if value is None and slot.required:
            return f"The action '{action}' needs its '{slot.name}'. Fill that in."
        if value is not None and slot.type not in domain.types_of(str(value)):
            return f"The '{slot.name}' of '{action}' takes the type '{slot.type}'. Give that to '{value}'."
    return None
