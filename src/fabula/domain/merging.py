"""Lays domain files over each other, so that a later one refines what an earlier one declares."""

from collections.abc import Mapping
from typing import Any, TypeVar

from fabula.domain.names import name_key, refusal
from fabula.domain.schema import ActionEntry, DomainFile, Entry, FluentEntry, RuleEntry
from fabula.domain.syntax import parse_pattern

_E = TypeVar("_E", bound=Entry)
_CUMULATIVE = ("aliases", "kinds", "examples", "phrases", "relations")
_TABLES = ("types", "entities", "fluents", "roles", "exclusions", "rules")


def merged(earlier: DomainFile, later: DomainFile) -> DomainFile:
    actions = dict(earlier.actions)
    names = {name_key(name): name for name in actions}
    reshaped = set()
    for name, entry in later.actions.items():
        if (old_name := names.get(name_key(name))) is None:
            actions[name] = entry
            continue
        old = actions[old_name]
        other_params = set(map(name_key, entry.params)) != set(map(name_key, old.params))
        if not entry.inherit or ("params" in entry.model_fields_set and other_params):
            del actions[old_name]
            actions[name] = entry
            reshaped.add(name_key(name))
            continue
        actions[old_name] = new = _refined(old, entry)
        if _slots(old) - _slots(new):
            # What the earlier file said about the slots no longer fits.
            stale = {key: getattr(entry, key) for key in ("roles", "preconditions", "effects", "template")}
            actions[old_name] = new.model_copy(update=stale)
            reshaped.add(name_key(name))
    rules = {name: rule for name, rule in earlier.rules.items() if not (reshaped and reshaped & _actions_in(rule))}
    redeclared = {name_key(name): (name, entry) for name, entry in later.fluents.items() if entry.params}
    fluents = {
        name: _renamed(entry, *redeclared[name_key(name)]) if name_key(name) in redeclared and entry.params else entry
        for name, entry in earlier.fluents.items()
    }
    earlier = earlier.model_copy(update={"rules": rules, "fluents": fluents})
    return _refined(earlier, later).model_copy(update={"actions": actions})


def _renamed(old: FluentEntry, name: str, new: FluentEntry) -> FluentEntry:
    """The earlier file's formulas go by position, so a later one may rename a fluent's slots but not add any."""
    if len(old.params) != len(new.params):
        problem = f"An included file already has the fluent {name}({', '.join(old.params)})."
        raise refusal(f"{problem} Keep that number of slots, or choose another name.", name)
    slots = dict(zip(map(name_key, old.params), new.params, strict=True))
    return old.model_copy(update={"single": old.single and slots.get(name_key(old.single), old.single)})


def _refined(earlier: _E, later: _E) -> _E:
    update = {}
    for key in later.model_fields_set:
        old, new = getattr(earlier, key), getattr(later, key)
        if key in _CUMULATIVE:
            new = [*old, *new]
        elif key in _TABLES:
            new = _overlaid(old, new)
        elif isinstance(old, Entry):
            new = _refined(old, new)
        update[key] = new
    return earlier.model_copy(update=update)


def _overlaid(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> dict[str, Any]:
    table = dict(earlier)
    names = {name_key(name): name for name in earlier}
    for name, new in later.items():
        name = names.get(name_key(name), name)
        old = table.get(name)
        table[name] = _refined(old, new) if isinstance(old, Entry) and not isinstance(old, RuleEntry) else new
    return table


def _slots(action: ActionEntry) -> set[str]:
    return {name_key(name) for name in (*action.params, *action.optional)}


def _actions_in(rule: RuleEntry) -> set[str]:
    return {name_key(parse_pattern(text).action) for text in (rule.cause, rule.result) if text}
