"""Actions and fluents that give way to those of the same name in another file."""

import re
from collections.abc import Sequence

from fabula.domain.model import Domain
from fabula.domain.schema import ActionEntry, DomainFile
from fabula.domain.words import split_name


def without_displaced(files: Sequence[DomainFile], base: Domain) -> list[DomainFile]:
    """`base` is the PDDL world that the files include, or else empty."""
    spare = {name for file in files for name, entry in file.actions.items() if entry.fallback}
    if not spare and not any(entry.fallback for file in files for entry in file.fluents.values()):
        return list(files)
    actions = [name for file in files for name, entry in file.actions.items() if _is_own(entry, name in spare)]
    fluents = [
        name
        for file in files
        for name, entry in file.fluents.items()
        if not entry.fallback and (entry.params or entry.means or not entry.model_fields_set)
    ]
    fluents += [text.partition("(")[0] for file in files for text in file.relations]
    taken = set(map(split_name, (*base.actions, *actions))), set(map(split_name, (*base.fluents, *fluents)))
    return [_given_way(file, *taken) for file in files]


def _is_own(entry: ActionEntry, spelt_alike: bool) -> bool:
    """An entry that only adds to an action, such as a template or examples, declares none."""
    keys = entry.model_fields_set
    if entry.fallback or ("inherit" in keys and entry.inherit):
        return False
    return not spelt_alike or not keys or not keys.isdisjoint(("description", "params", "optional", "inherit"))


def _given_way(file: DomainFile, actions: set[str], fluents: set[str]) -> DomainFile:
    """A displaced fluent goes on under another name, since the file's own formulas need it."""
    kept = {name: each for name, each in file.actions.items() if not (each.fallback and split_name(name) in actions)}
    moved = [name for name, each in file.fluents.items() if each.fallback and split_name(name) in fluents]
    if not moved:
        return file.model_copy(update={"actions": kept})

    def renamed(text: str) -> str:
        return re.sub(rf"\b({'|'.join(map(re.escape, moved))})(?=\(|$)", r"included_\1", text)

    for name, action in kept.items():
        formulas = action.model_fields_set & {"preconditions", "effects"}
        kept[name] = action.model_copy(update={key: list(map(renamed, getattr(action, key))) for key in formulas})
    table = {}
    for name, fluent in file.fluents.items():
        changes = {"means": renamed(fluent.means)} if fluent.means else {}
        wordless = {"phrases": [], "description": ""} if name in moved else {}
        table[renamed(name) if name in moved else name] = fluent.model_copy(update=changes | wordless)
    return file.model_copy(update={"actions": kept, "fluents": table})
