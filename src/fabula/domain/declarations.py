"""Builds the types, entities, actions and fluents of merged files, over those of a PDDL world if there is one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Action, Domain, Entity, Fluent, Look, Script, Slot
from fabula.domain.names import Names, Unquoted, name_key, refusal
from fabula.domain.schema import ActionEntry, DomainFile, EntityEntry, Entry, FluentEntry, LookEntry
from fabula.domain.syntax import WILDCARD
from fabula.domain.templates import parse_template
from fabula.errors import suggest

MAX_CHAIN = 100
_Declared = Mapping[str, str | list[str]]  # each slot's type, or the values that it lists
_STAGED = ("motion", "shape", "color", "set")  # only the stage can check these, so they keep their lines


def declare(file: DomainFile, base: Domain) -> Domain:
    """The domain without the files' formulas, which can only be read once all names are known."""
    types = _Types(base)
    # Slots settle the spelling of types, so that a cast which says `Place` does not rename an included `place`.
    for action in file.actions.values():
        for kind in (*action.params.values(), *action.optional.values()):
            types.of_slots(kind if isinstance(kind, str) else TEXT)
    parents = {**base.types}
    for child, names in file.types.items():
        parents[types.of_entities(child)] = tuple(map(types.of_entities, names))
    _refuse_cycles(parents, file.types, "The type '{}' descends from itself")

    cast = Names("entity", [*base.entities, *file.entities])
    entities = dict(base.entities)
    for name, entity in file.entities.items():
        old = entities.get(cast.resolve(name))
        if old is None and not entity.type:
            known = [*base.entities, *(other for other, entry in file.entities.items() if entry.type)]
            hint = f" Or, to add to an included entity, use its name. {suggest(name, known)}" if file.include else ""
            raise refusal(f"The entity '{name}' has no type. Add one, as in 'type: person'.{hint}", name)
        entities[cast.resolve(name)] = _entity(old or Entity(_name(name), ()), entity, types, cast)
    _refuse_cycles({name: e.members for name, e in entities.items()}, file.entities, "The group '{}' contains itself")
    wholes = {name: [entity.part_of] for name, entity in entities.items() if entity.part_of}
    _refuse_cycles(wholes, file.entities, "'{}' is a part of itself")

    actions, known_actions = dict(base.actions), Names("action", base.actions)
    for name, action in file.actions.items():
        spelling = known_actions.get(name) or _name(name)
        actions[spelling] = _action(actions.get(spelling) or Action(spelling), action, types)
    fluents, known_fluents = dict(base.fluents), Names("fluent", base.fluents)
    for name, fluent in file.fluents.items():
        spelling = known_fluents.get(name) or _name(name)
        fluents[spelling] = _fluent(fluents.get(spelling) or Fluent(spelling), fluent, types, name)
    return replace(
        base,
        types=parents,
        entities=entities,
        actions=actions,
        fluents=fluents,
        narrator=cast.resolve(file.narrator) if file.narrator else base.narrator,
        addressee=cast.resolve(file.addressee) if file.addressee else base.addressee,
        script=Script(**_given(file.script, "style", "header", "footer", "indent")) if file.script else base.script,
    )


class _Types:
    """A type needs no declaration, so its first spelling is the one that counts."""

    def __init__(self, base: Domain) -> None:
        names = (*base.types, *(name for parents in base.types.values() for name in parents), ANY_TYPE, NUMBER, TEXT)
        self._spellings = {name_key(name): name for name in names}

    def knows(self, name: str) -> bool:
        return name_key(name) in self._spellings

    def of_slots(self, name: str) -> str:
        if not name or "," in name or "|" in name:
            raise refusal(f"'{name}' is not one type. Give those types a common parent under 'types'.", name)
        if name.endswith("}") and "{" not in name:
            raise refusal("A colon is missing before the brace. Write it like 'apple: {type: item}'.", name)
        if name.endswith((".", ";")):
            raise refusal(f"The type '{name}' ends in '{name[-1]}', which would make it a new type. Remove that.", name)
        return self._spellings.setdefault(name_key(name), str(name))

    def of_entities(self, name: str) -> str:
        if name_key(name) in (NUMBER, TEXT):
            raise refusal(f"'{name}' is the type of slots whose value comes from the sentence. Use another name.", name)
        return self.of_slots(name)


def _name(name: str) -> str:
    if name.startswith("?") or name == WILDCARD:
        raise refusal(f"'{name}' would read as a variable. Choose another name.", name)
    return str(name)


def _look(old: Look, entry: LookEntry) -> Look:
    clips = tuple({**dict(old.clips), **entry.clips}.items())
    return replace(old, clips=clips, **_given(entry, "shape", "color", "size", "model", "set"))


def _given(entry: Entry, *keys: str) -> dict[str, Any]:
    values = {key: getattr(entry, key) for key in keys if key in entry.model_fields_set}
    return {key: str(v) if isinstance(v, str) and key not in _STAGED else v for key, v in values.items()}


def _joined(old: tuple[str, ...], new: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*old, *map(str, new))))


def _entity(old: Entity, entry: EntityEntry, types: _Types, cast: Names) -> Entity:
    return replace(
        old,
        types=_joined((), map(types.of_entities, entry.type)) or old.types,
        gender=entry.gender or old.gender,
        aliases=_joined(old.aliases, entry.aliases),
        members=_joined((), map(cast.resolve, entry.members)) or old.members,
        kinds=_joined(old.kinds, entry.kinds),
        owner=cast.resolve(entry.owner) if entry.owner else old.owner,
        part_of=cast.resolve(entry.part_of) if entry.part_of else old.part_of,
        look=_look(old.look, entry.look) if entry.look else old.look,
    )


def _slots(old: tuple[Slot, ...], params: _Declared, optional: _Declared, types: _Types) -> list[Slot]:
    """`old` holds the slots from PDDL, which its formulas need, so a YAML file can only change or add to them."""
    slots = {name_key(slot.name): slot for slot in old}
    given = set()
    for table in (params, optional):
        for name, kind in table.items():
            key = name_key(name.removeprefix("?"))
            if key in given:
                raise refusal(f"The slot '{name}' is declared twice. Keep it under 'params' or 'optional'.", name)
            given.add(key)
            bare = name.removeprefix("?")
            if not bare or bare.startswith("?") or bare == WILDCARD:
                raise refusal(f"'{name}' cannot name a slot. Use a word, such as 'who'.", name)
            spelling = slots[key].name if key in slots else str(bare)
            values = () if isinstance(kind, str) else _values(name, kind, types)
            slots[key] = Slot(
                spelling, types.of_slots(kind) if isinstance(kind, str) else TEXT, table is params, values=values
            )
    return list(slots.values())


def _values(slot: str, values: list[str], types: _Types) -> tuple[str, ...]:
    if not values or not all(value.strip() for value in values):
        raise refusal(f"The slot '{slot}' needs a type, or values as in [happy, sad]. Fill in what is empty.", slot)
    if len(set(map(name_key, values))) < len(values):
        raise refusal(f"The slot '{slot}' lists a value twice. Remove one.", slot)
    if all(isinstance(value, Unquoted) and types.knows(value) for value in values):
        remedy = "Give those types a common parent under 'types', or put them in quotes if they are its values."
        raise refusal(f"The slot '{slot}' lists types, but takes just one. {remedy}", slot)
    return tuple(map(str, values))


def _action(old: Action, entry: ActionEntry, types: _Types) -> Action:
    slots = _slots(old.slots, entry.params, entry.optional, types)
    names = Names(f"slot of '{old.name}' named", (slot.name for slot in slots))
    roles = {names.resolve(name.removeprefix("?"), name): role for name, role in entry.roles.items()}
    if entry.template:
        parse_template(entry.template, names)
    return replace(
        old,
        slots=tuple(replace(slot, role=roles[slot.name]) if slot.name in roles else slot for slot in slots),
        examples=_joined(old.examples, entry.examples),
        kinds=_joined(old.kinds, entry.kinds),
        **_given(entry, "description", "cost", "gap", "motion", "template"),
    )


def _fluent(old: Fluent, entry: FluentEntry, types: _Types, place: str) -> Fluent:
    slots = _slots(old.slots, entry.params, {}, types)
    if old.slots and len(slots) != len(old.slots):
        names = ", ".join(slot.name for slot in old.slots)
        raise refusal(f"The PDDL predicate '{old.name}' has the slots {names}. Use those, or omit 'params'.", place)
    options = Names(f"slot of '{old.name}' named", (slot.name for slot in slots))
    fluent = replace(
        old,
        slots=tuple(slots),
        phrases=_joined(old.phrases, entry.phrases),
        single=options.resolve(entry.single.removeprefix("?"), entry.single) if entry.single else old.single,
        **_given(entry, "description", "static", "default", "fleeting"),
    )
    features = {"single": fluent.single, "default: true": fluent.default, "static": fluent.static, "means": entry.means}
    if len(clashing := [key for key, value in features.items() if value]) > 1 and clashing != ["single", "static"]:
        raise refusal(f"'{place}' cannot have both '{clashing[0]}' and '{clashing[-1]}'. Remove one.", place)
    return fluent


def _refuse_cycles(links: Mapping[str, Iterable[str]], places: Iterable[str], problem: str) -> None:
    def place(name: str) -> str:
        return next((typed for typed in places if name_key(typed) == name_key(name)), name)

    try:
        order = list(TopologicalSorter({name: onward for name, onward in links.items() if onward}).static_order())
    except CycleError as failure:
        cycle = failure.args[1][::-1]
        message = f"{problem.format(cycle[0])}: {' → '.join(cycle)}. Remove one of these links."
        raise refusal(message, place(cycle[0])) from None
    depths: dict[str, int] = {}
    for name in order:
        depths[name] = 1 + max((depths[onward] for onward in links.get(name, ())), default=0)
        if depths[name] > MAX_CHAIN:
            raise refusal(f"'{name}' ends a chain of more than {MAX_CHAIN} levels. Flatten it.", place(name))
