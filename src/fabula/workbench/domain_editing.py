"""The changes that the page can make to a domain file: from its text to its new text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from fabula.api.resolving import DOMAIN_FILE
from fabula.domain.document import read_document
from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Domain, Look, Slot
from fabula.domain.names import Names, name_key
from fabula.domain.schema import DomainFile, validate
from fabula.domain.words import split_name
from fabula.errors import InputError
from fabula.workbench.yaml_editing import Data, Node, outline, put, remove, rewritten, written

ACTION = "action"  # the side of an exclusion that is not a slot


@dataclass(frozen=True)
class Source:
    """A domain file, with what it means and what is written in it and under it."""

    yaml: str
    domain: Domain
    included: DomainFile
    merged: DomainFile


@dataclass(frozen=True)
class Member:
    """What the page shows of an entity."""

    name: str
    types: tuple[str, ...]
    gender: str | None = None
    aliases: tuple[str, ...] = ()
    look: Look = field(default_factory=Look)

    @classmethod
    def of(cls, domain: Domain, name: str) -> "Member":
        entity = domain.entities[name]
        return cls(name, entity.types, entity.gender, entity.aliases, entity.look)


def type_names(domain: Domain) -> list[str]:
    names = {name for child, parents in domain.types.items() for name in (child, *parents)}
    names |= {name for entity in domain.entities.values() for name in entity.types}
    names |= {slot.type for action in domain.actions.values() for slot in action.slots}
    return sorted(names - {NUMBER, TEXT, ANY_TYPE})


def own_names(yaml: str, section: str) -> set[str]:
    """The folded names that this file has an entry for, as opposed to the files that it includes."""
    node = outline(yaml).at(section)
    return {name_key(key.value) for key, _ in node.pairs} if node else set()


def own_list(yaml: str, *path: str) -> list[str]:
    node = outline(yaml).at(*path)
    return [scalar.value for scalar in node.scalars()] if node else []


def is_own_entity(source: Source, name: str) -> bool:
    """Whether it would be gone without this file."""
    entry = outline(source.yaml).at("entities", name)
    is_typed = entry is not None and (entry.kind != "map" or entry.at("type") or entry.at("<<"))
    return bool(is_typed) and Names("entity", source.included.entities).get(name) is None


def add_entity(yaml: str, domain: Domain, member: Member) -> str:
    check_new(member.name, "entity", domain.entities)
    entry = _entry(member) | {"look": {key: value for key, value in _look(member).items() if value}}
    return put(yaml, ("entities", member.name), {key: value for key, value in entry.items() if value})


def change_entity(yaml: str, domain: Domain, name: str, member: Member) -> str:
    """A new name reaches every place that uses the old one, which stays as an alias so that the text still links."""
    old, new, path = _entry(Member.of(domain, name)), _entry(member), ("entities", name)
    if name_key(split_name(member.name)) != name_key(split_name(name)):
        new["aliases"] = list(dict.fromkeys([*member.aliases, split_name(name)]))
    node, looks = outline(yaml).at(*path), (_look(Member.of(domain, name)), _look(member))
    if node and node.kind in ("scalar", "list") and (old != new or looks[0] != looks[1]):
        yaml = put(yaml, path, {"type": old["type"]})
    yaml = put_changes(put_changes(yaml, path, old, new), (*path, "look"), *looks)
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
    yaml = change_entity(yaml, domain, into, replace(kept, gender=kept.gender or gone.gender, aliases=aliases))
    return _redirected(remove(yaml, ("entities", name)), domain, name, into)


def delete_entity(yaml: str, domain: Domain, name: str) -> str:
    """With what only tells how others stand to it."""
    for other in (each for each in domain.entities.values() if each.name != name):
        old: dict[str, Data] = {"owner": other.owner or "", "part_of": other.part_of or "", "members": other.members}
        new = {key: "" for key, value in old.items() if value == name}
        members = tuple(member for member in other.members if member != name)
        yaml = put_changes(yaml, ("entities", other.name), old, new | {"members": members})
    relations = validate(read_document(yaml, DOMAIN_FILE), DOMAIN_FILE).relations
    kept = [text for text in relations if not _term_pattern(name).search(text)]
    yaml = put_changes(yaml, (), {"relations": relations}, {"relations": kept})
    for key, value in (("narrator", domain.narrator), ("addressee", domain.addressee)):
        yaml = remove(yaml, (key,)) if value == name else yaml
    return remove(yaml, ("entities", name))


def put_changes(yaml: str, path: Sequence[str], old: Mapping[str, Data], new: Mapping[str, Data]) -> str:
    """Writes just the keys that differ, and removes those that are now empty."""
    for key, value in new.items():
        if value != old.get(key):
            yaml = put(yaml, (*path, key), value) if value else remove(yaml, (*path, key))
    return yaml


def save_type(source: Source, name: str, parents: Sequence[str]) -> str:
    """A type with no parents keeps an entry, so that it exists and has none from an included file."""
    check_new(name, "type", ())
    return put(source.yaml, ("types", name), parents[0] if len(parents) == 1 else parents)


def add_exclusion(yaml: str, domain: Domain, name: str, sides: Sequence[tuple[str, Sequence[str]]]) -> str:
    """Each side is a key, as the file has it, with its values."""
    if len({key for key, values in sides if values}) < 2:
        raise InputError("A constraint needs two sets, of different parts of an event. Choose some of each.")
    check_new(name, "constraint", (exclusion.name for exclusion in domain.exclusions))
    return put(yaml, ("exclusions", name), dict(sides))


def delete_entry(yaml: str, section: str, name: str, included: DomainFile) -> str:
    """For an exclusion or a rule. An empty entry turns off one that is included."""
    is_included = Names("name", getattr(included, section)).get(name)
    return put(yaml, (section, name), {}) if is_included else remove(yaml, (section, name))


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


def _look(member: Member) -> dict[str, Data]:
    look = member.look
    return {"shape": look.shape or "", "color": look.color or "", "size": f"{look.size:g}" if look.size else ""}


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
    pattern = _term_pattern(old)
    for scalar, slots in _formulas(root, domain):
        if name_key(old) not in slots and pattern.search(scalar.value):
            value = pattern.sub(lambda found: found[1] + term, scalar.value)
            changes.append((scalar, written(value) if scalar.flow else " ".join(value.split())))
    return rewritten(yaml, changes)


def _term_pattern(name: str) -> re.Pattern[str]:
    # A term follows a bracket, comma or equals sign. In a list in brackets, YAML has cut the formula at its commas.
    ending = r"(?=\s*(?:[),]|$|\s(?:and|or|if|for)\b))"
    return re.compile(rf"(^|[(,=]\s*)(['\"]?){re.escape(name)}\2{ending}", re.IGNORECASE)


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
