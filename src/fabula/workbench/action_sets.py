"""Where a domain's actions come from: the built-in set, a pasted list, or a file."""

import re
from dataclasses import replace

from fabula.domain.loading import builtin_path, declarations
from fabula.domain.model import ANY_TYPE, Slot
from fabula.domain.names import name_key
from fabula.drafting.cast import DEFAULT_ACTIONS
from fabula.errors import InputError
from fabula.workbench.action_editing import Definition
from fabula.workbench.domain_editing import Source, own_list, own_names, type_names
from fabula.workbench.yaml_editing import Data, outline, put, remove

_ACTOR = "character"
_ACTION = re.compile(r"(?:[-*•]\s+)?(\w[\w .'-]*?)\s*(?:\(([^()]*)\))?\s*[,;]?(?:\s*(?:[:#—–]|\s-\s|//)\s*(.*))?")
_SLOT = re.compile(r"(\w[\w -]*?)\s*(?::\s*(\w[\w -]*))?")
_SHAPE = "Write one action a line, like 'Give(who, what, to)' or 'Pay(who: person, coins: number) - hand over money'."


def parse_list(text: str) -> list[Definition]:
    """A first slot must be filled, and has no type yet if the list gives none. The others may stay empty."""
    found: dict[str, Definition] = {}
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        action = _ACTION.fullmatch(line)
        slots = (
            [_SLOT.fullmatch(part.strip()) for part in (action[2] or "").split(",") if part.strip()] if action else []
        )
        if not action or not all(slots):
            raise InputError(f"Line {number} of the list cannot be read: '{line}'. {_SHAPE}")
        if name_key(action[1]) in found:
            raise InputError(f"Line {number} of the list has '{action[1]}' again. Keep one of the two.")
        named = tuple(
            Slot(slot[1], slot[2] or ("" if at == 0 else ANY_TYPE), at == 0) for at, slot in enumerate(slots) if slot
        )
        if len({name_key(slot.name) for slot in named}) < len(named):
            raise InputError(f"Line {number} of the list has a slot twice. Give each its own name.")
        found[name_key(action[1])] = Definition(action[1], action[3] or "", slots=named)
    if not found:
        raise InputError(f"The list is empty. {_SHAPE}")
    return list(found.values())


def has_builtin(yaml: str) -> bool:
    return DEFAULT_ACTIONS in map(name_key, own_list(yaml, "include"))


def use_builtin(source: Source) -> str:
    """The writer's own actions stay, and one that has the name of a built-in one takes its place."""
    if has_builtin(source.yaml):
        return source.yaml
    yaml, path = source.yaml, builtin_path(DEFAULT_ACTIONS)
    assert path
    builtin = set(map(name_key, declarations(path.read_text("utf-8"), path)[1].actions))
    for name in own_names(yaml, "actions") & builtin - set(map(name_key, source.included.actions)):
        yaml = put(yaml, ("actions", name, "inherit"), "false")
    return put(yaml, ("include",), [DEFAULT_ACTIONS, *_includes(yaml)])


def use_list(source: Source, actions: list[Definition]) -> str:
    """The built-in types and fluents stay, for the cast and for the writer's own effects."""
    yaml = _without_builtin(source)
    if has_builtin(source.yaml):
        yaml = _with_builtin_world(source, yaml)
    actor = _ACTOR if _ACTOR in type_names(source.domain) else ANY_TYPE
    for listed in actions:
        action = replace(listed, slots=tuple(replace(slot, type=slot.type or actor) for slot in listed.slots))
        path, keys = ("actions", action.name), {key: value for key, value in action.keys().items() if value}
        if outline(yaml).at(*path) is None:
            yaml = put(yaml, path, keys)
            continue
        for key in ("params", "optional"):
            yaml = remove(yaml, (*path, key))
        for key, value in keys.items():
            yaml = put(yaml, (*path, key), value)
    return yaml


def use_file(source: Source, name: str) -> str:
    yaml = _without_builtin(source)
    return put(yaml, ("include",), [*_includes(yaml), name])


def _includes(yaml: str) -> list[Data]:
    """Without the built-in set. A PDDL domain and its problem, one after the other, are read as a pair."""
    names = (name.strip() for text in own_list(yaml, "include") for name in text.split(","))
    return [name for name in names if name_key(name) != DEFAULT_ACTIONS]


def _without_builtin(source: Source) -> str:
    """What only refines a built-in action goes with it."""
    yaml = source.yaml
    if not has_builtin(yaml):
        return yaml
    for name in source.included.actions:
        entry = outline(yaml).at("actions", name)
        if entry and not entry.at("inherit") and not entry.at("params"):
            yaml = remove(yaml, ("actions", name))
    return put(yaml, ("include",), _includes(yaml))


def _with_builtin_world(source: Source, yaml: str) -> str:
    for name in source.included.types:
        yaml = put(yaml, ("types", name), [str(parent) for parent in source.domain.types[name]])
    for name in source.included.fluents:
        entry = source.merged.fluents[name]
        keys = {key: getattr(entry, key) for key in type(entry).model_fields if key in entry.model_fields_set}
        yaml = put(yaml, ("fluents", name), {k: str(v).lower() if isinstance(v, bool) else v for k, v in keys.items()})
    return yaml
