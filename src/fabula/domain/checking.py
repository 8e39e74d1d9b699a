"""Finds what is allowed in a domain, but is probably a slip."""

from difflib import get_close_matches

from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Domain


def check_domain(domain: Domain) -> list[str]:
    """One warning for each entity that fits no slot, and for each type without which actions cannot be performed."""
    if not domain.actions:
        return ["The domain has no actions. Declare some, or add 'include: [storybook]'."]
    if not domain.entities:
        needed = any(slot.type not in (NUMBER, TEXT) for action in domain.actions.values() for slot in action.slots)
        return ["The domain has no entities. Declare a cast here, or in a file that includes this one."] * needed
    return _unused_entities(domain) + _impossible_actions(domain)


def _unused_entities(domain: Domain) -> list[str]:
    wanted = {slot.type for action in domain.actions.values() for slot in action.slots}
    wanted |= {slot.type for f in domain.fluents.values() if not f.static for slot in f.slots} - {ANY_TYPE}
    related = {name for fact in domain.relations for name in fact[1:]}
    declared = {name for child, parents in domain.types.items() for name in (child, *parents)}
    warnings = []
    for name, entity in domain.entities.items():
        fits = any(domain.types_of(one) & wanted for one in (name, *entity.members))
        if not fits and not (name in related and declared.issuperset(entity.types)):
            types = " or ".join(f"'{kind}'" for kind in entity.types)
            remedy = _nearest(entity.types[0], (wanted | declared) - set(entity.types), "Give it a type that one does.")
            warnings.append(f"The entity '{name}' fits no slot: no action takes the type {types}. {remedy}")
    return warnings


def _impossible_actions(domain: Domain) -> list[str]:
    blocked: dict[str, list[str]] = {}
    for action in domain.actions.values():
        for kind in dict.fromkeys(slot.type for slot in action.slots if slot.required):
            if kind not in (NUMBER, TEXT) and not domain.of_type(kind):
                blocked.setdefault(kind, []).append(action.name)
    present = {kind for name in domain.entities for kind in domain.types_of(name)}
    warnings = []
    for kind, actions in blocked.items():
        names = ", ".join(f"'{name}'" for name in actions[:5])
        if actions[5:]:
            names += f" and {len(actions) - 5} more"
        remedy = _nearest(kind, present, "Declare one.")
        warnings.append(f"Nobody can perform {names}: no entity has the type '{kind}'. {remedy}")
    return warnings


def _nearest(wrong: str, options: set[str], otherwise: str) -> str:
    return next((f"Did you mean '{name}'?" for name in get_close_matches(wrong, sorted(options), 1)), otherwise)
