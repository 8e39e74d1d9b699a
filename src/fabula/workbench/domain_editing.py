"""The changes that the page can make to a domain file: from its text to its new text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from fabula.domain.model import Domain, Slot
from fabula.domain.names import Names, name_key
from fabula.domain.words import split_name
from fabula.errors import InputError
from fabula.workbench.yaml_editing import Data, Node, outline, put, remove, rewritten, written

ACTION = "action"  # the side of an exclusion that is not a slot


@dataclass(frozen=True)
class Member:
    """What the page shows of an entity."""

    name: str
    types: tuple[str, ...]
    gender: str | None = None
    aliases: tuple[str, ...] = ()

    @classmethod
    def of(cls, domain: Domain, name: str) -> "Member":
        entity = domain.entities[name]
        return cls(name, entity.types, entity.gender, entity.aliases)


def own_names(yaml: str, section: str) -> set[str]:
    """The folded names that this file has an entry for, as opposed to the files that it includes."""
    node = outline(yaml).at(section)
    return {name_key(key.value) for key, _ in node.pairs} if node else set()


def own_list(yaml: str, *path: str) -> list[str]:
    node = outline(yaml).at(*path)
    return [scalar.value for scalar in node.scalars()] if node else []


def add_entity(yaml: str, domain: Domain, member: Member) -> str:
    check_new(member.name, "entity", domain.entities)
    return put(yaml, ("entities", member.name), {key: value for key, value in _entry(member).items() if value})


def change_entity(yaml: str, domain: Domain, name: str, member: Member) -> str:
    """A new name reaches every place that uses the old one, which stays as an alias so that the text still links."""
    old, new, path = _entry(Member.of(domain, name)), _entry(member), ("entities", name)
    if name_key(split_name(member.name)) != name_key(split_name(name)):
        new["aliases"] = list(dict.fromkeys([*member.aliases, split_name(name)]))
    node = outline(yaml).at(*path)
    if node and node.kind in ("scalar", "list") and old != new:
        yaml = put(yaml, path, {"type": old["type"]})
    for key, value in new.items():
        if value != old[key]:
            yaml = put(yaml, (*path, key), value) if value else remove(yaml, (*path, key))
    if member.name == name:
        return yaml
    check_new(member.name, "entity", (other for other in domain.entities if other != name))
    entities = outline(yaml).at("entities")
    assert entities is not None
    keys = [(key, written(member.name)) for key, _ in entities.pairs if name_key(key.value) == name_key(name)]
    return _redirected(rewritten(yaml, keys), domain, name, member.name)


def merge_entity(yaml: str, domain: Domain, name: str, into: str) -> str:
    gone, kept = Member.of(domain, name), Member.of(domain, into)
    aliases = tuple(dict.fromkeys([*kept.aliases, split_name(name), *gone.aliases]))
    yaml = change_entity(yaml, domain, into, Member(into, kept.types, kept.gender or gone.gender, aliases))
    return _redirected(remove(yaml, ("entities", name)), domain, name, into)


def delete_entity(yaml: str, domain: Domain, name: str) -> str:
    for key, value in (("narrator", domain.narrator), ("addressee", domain.addressee)):
        yaml = remove(yaml, (key,)) if value == name else yaml
    return remove(yaml, ("entities", name))


def save_action(
    yaml: str, domain: Domain, name: str, description: str, examples: Sequence[str], slots: Sequence[Slot]
) -> str:
    """Adds the action, or writes just the keys that differ. `examples` are this file's own."""
    action, path = domain.actions.get(name), ("actions", name)
    if action is None:
        yaml = put(yaml, path, {})
    if len({name_key(slot.name) for slot in slots}) < len(slots) or not all(slot.name and slot.type for slot in slots):
        raise InputError("Each slot needs a name of its own and a type. Fill them in, or remove the slot.")
    if description != (action.description if action else ""):
        yaml = put(yaml, (*path, "description"), description)
    if list(examples) != own_list(yaml, *path, "examples"):
        yaml = put(yaml, (*path, "examples"), examples) if examples else remove(yaml, (*path, "examples"))
    listed = {(slot.name, slot.type): list(slot.values) for slot in (action.slots if action else ())}
    for key, required in (("params", True), ("optional", False)):
        old, new = (
            {slot.name: listed.get((slot.name, slot.type)) or slot.type for slot in some if slot.required == required}
            for some in (action.slots if action else (), slots)
        )
        yaml = yaml if old == new else put(yaml, (*path, key), new)
    return yaml


def add_exclusion(yaml: str, domain: Domain, name: str, sides: Sequence[tuple[str, Sequence[str]]]) -> str:
    """Each side is a key, as the file has it, with its values."""
    if len({key for key, values in sides if values}) < 2:
        raise InputError("A constraint needs two sets, of different parts of an event. Choose some of each.")
    check_new(name, "constraint", (exclusion.name for exclusion in domain.exclusions))
    return put(yaml, ("exclusions", name), dict(sides))


def delete_exclusion(yaml: str, name: str) -> str:
    """An empty entry turns off one that is included."""
    own = name_key(name) in own_names(yaml, "exclusions")
    return remove(yaml, ("exclusions", name)) if own else put(yaml, ("exclusions", name), {})


def repoint(yaml: str, old: str, new: str) -> str:
    """Includes the file `new` in place of `old`, or shows it in place of that model."""
    root = outline(yaml)
    nodes = [root.at("include"), *(entity.at("look", "model") for _, entity in _entries(root, "entities"))]
    found = [scalar for node in nodes if node for scalar in node.scalars() if scalar.value == old]
    return rewritten(yaml, [(scalar, written(new)) for scalar in found])


def _entry(member: Member) -> dict[str, Data]:
    if not member.types:
        raise InputError(f"'{member.name}' has no type. Choose at least one.")
    types = member.types if member.types[1:] else member.types[0]
    return {"type": types, "gender": member.gender or "", "aliases": list(member.aliases)}


def check_new(name: str, kind: str, taken: Iterable[str]) -> None:
    if not name.strip():
        raise InputError(f"The {kind} has no name. Give it one.")
    if other := Names(kind, taken).get(name):
        raise InputError(f"The name '{other}' is taken. Choose another{', or merge the two' * (kind == 'entity')}.")


def _entries(root: Node, section: str) -> list[tuple[Node, Node]]:
    node = root.at(section)
    return node.pairs if node else []


def _redirected(yaml: str, domain: Domain, old: str, new: str) -> str:
    root, changes = outline(yaml), []
    names = [root.at("narrator"), root.at("addressee")]
    names += [entity.at(key) for _, entity in _entries(root, "entities") for key in ("members", "owner", "part_of")]
    names += [side for _, sides in _entries(root, "exclusions") for key, side in sides.pairs if key.value != ACTION]
    for scalar in (scalar for node in names if node for scalar in node.scalars()):
        changes += [(scalar, written(new))] * (name_key(scalar.value) == name_key(old))
    term = new if re.fullmatch(r"\w+", new) else f'"{new}"' if "'" in new else f"'{new}'"
    # A term follows a bracket, comma or equals sign. In a list in brackets, YAML has cut the formula at its commas.
    ending = r"(?=\s*(?:[),]|$|\s(?:and|or|if|for)\b))"
    pattern = re.compile(rf"(^|[(,=]\s*)(['\"]?){re.escape(old)}\2{ending}", re.IGNORECASE)
    for scalar, slots in _formulas(root, domain):
        if name_key(old) not in slots and pattern.search(scalar.value):
            value = pattern.sub(lambda found: found[1] + term, scalar.value)
            changes.append((scalar, written(value) if scalar.flow else " ".join(value.split())))
    return rewritten(yaml, changes)


def _formulas(root: Node, domain: Domain) -> Iterator[tuple[Node, set[str]]]:
    """Each with the slots that hide an entity of the same name."""
    holders: list[tuple[Node | None, Sequence[Slot]]] = [
        (root.at(key), ()) for key in ("relations", "first_state", "goal", "rules")
    ]
    for section, declared, keys in (
        ("actions", domain.actions, ("preconditions", "effects")),
        ("fluents", domain.fluents, ("means",)),
    ):
        slots: Mapping[str, Sequence[Slot]] = {name_key(name): each.slots for name, each in declared.items()}
        for name, entry in _entries(root, section):
            holders += [(entry.at(key), slots.get(name_key(name.value), ())) for key in keys]  # the name may be "<<"
    for node, hiding in holders:
        yield from ((scalar, {name_key(slot.name) for slot in hiding}) for scalar in (node.scalars() if node else ()))
