"""`like: take` gives an action the preconditions, effects and motion of a built-in one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fabula.domain.logic import (
    And,
    Atom,
    Effect,
    Equals,
    Exists,
    ForAll,
    Formula,
    Not,
    Or,
    Variables,
    dependencies,
    free_variables,
    literals,
)
from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Action, Domain, Slot
from fabula.domain.names import Names, name_key, refusal
from fabula.domain.schema import DomainFile
from fabula.domain.words import split_name

CHARACTER, ITEM, TOOL, PLACE = "character", "item", "tool", "place"
# The built-in slot that a declared role stands for: for a character, and for anything else.
_BY_ROLE = {
    "agent": ("subject", "subject"),
    "patient": ("object", "item"),
    "recipient": ("object", "direction"),
    "instrument": ("object", "tool"),
    "source": ("object", "direction"),
    "destination": ("object", "direction"),
    "location": ("object", "direction"),
}
_TYPE_NAMES = {
    CHARACTER: "character person animal npc player actor agent creature",
    ITEM: "item tool thing prop",
    PLACE: "place location room area zone",
}
_SLOT_NAMES = {
    "direction": "direction to into onto where destination from",
    "tool": "tool with using weapon instrument",
}
_TYPE_OF = {"subject": CHARACTER, "object": CHARACTER, "item": ITEM, "tool": TOOL, "direction": PLACE}


def with_likes(domain: Domain, file: DomainFile, storybook: Domain) -> Domain:
    """With the fluents that those actions need. What an action's own entry says is laid over this later."""
    known, built_in = Names("action", domain.actions), Names("built-in action", storybook.actions)
    entries = {known.resolve(name): entry for name, entry in file.actions.items() if entry.like}
    places = {name: entry.like or "" for name, entry in entries.items()}
    models = {name: storybook.actions[built_in.resolve(like)] for name, like in places.items()}
    matched = matched_slots(domain, models)
    needed = {atom.name for model in models.values() for atom in _atoms(model)}
    reach = dependencies(storybook.derivations)
    needed |= {other for name in needed for other in reach.get(name, ())}
    borrowing = _Borrowing(domain, storybook, needed, next(iter(places.values())))
    things = {own["item"].type for own in matched.values() if "item" in own}  # not all of which are tools
    actions, types = dict(domain.actions), dict(domain.types)
    for name, model in models.items():
        if "subject" not in matched[name]:
            remedy = "Add one under 'params', or mark it with 'roles: {who: agent}'."
            raise refusal(f"'{name}' is like '{model.name}', but has no slot for who does it. {remedy}", places[name])
        actions[name] = borrowing.action(actions[name], model, matched[name])
        if "gap" not in entries[name].model_fields_set and model.gap == "never":
            actions[name] = replace(actions[name], gap="never")
        for role, slot in matched[name].items():
            _descend(
                types, slot.type, borrowing.types[ITEM if role == TOOL and slot.type in things else _TYPE_OF[role]]
            )
    _descend(types, borrowing.types[TOOL], borrowing.types[ITEM])
    return replace(borrowing.domain(), actions=actions, types=types)


def matched_slots(domain: Domain, models: Mapping[str, Action]) -> dict[str, dict[str, Slot]]:
    """For each action, its own slot for each of its model's. Those that leave no choice show what the types are."""
    kinds: dict[str, str] = {}
    for name in models:
        slots = _entity_slots(domain.actions[name])
        doers = [slot for slot in slots if slot.role == "agent"] or [slot for slot in slots[:1] if slot.role is None]
        kinds |= {slot.type: CHARACTER for slot in doers if _kind(domain, slot.type, kinds) is None}
    matched: dict[str, dict[str, Slot]] = {}
    for name in sorted(models, key=lambda name: len({slot.type for slot in models[name].slots} - {CHARACTER})):
        matched[name] = _matched(domain, domain.actions[name], models[name], kinds)
        for role, slot in matched[name].items():
            kinds.setdefault(slot.type, ITEM if role == "tool" else _TYPE_OF[role])
    return matched


def _entity_slots(action: Action) -> list[Slot]:
    return [slot for slot in action.slots if slot.type not in (NUMBER, TEXT)]


def _lineage(types: Mapping[str, tuple[str, ...]], name: str) -> list[str]:
    return [name, *(above for parent in types.get(name, ()) for above in _lineage(types, parent))]


def _kind(domain: Domain, type_name: str, kinds: Mapping[str, str]) -> str | None:
    for name in () if type_name == ANY_TYPE else _lineage(domain.types, type_name):
        named = (kind for kind, words in _TYPE_NAMES.items() if split_name(name) in words.split())
        if kind := next(named, kinds.get(name)):
            return kind
    return None


def _matched(domain: Domain, action: Action, model: Action, kinds: Mapping[str, str]) -> dict[str, Slot]:
    def choices(slot: Slot) -> list[str]:
        kind = _kind(domain, slot.type, kinds)
        if slot.role:
            return [_BY_ROLE[slot.role][kind != CHARACTER]]
        if kind == CHARACTER:
            return ["subject", "object"]
        named = [role for role, words in _SLOT_NAMES.items() if split_name(slot.name) in words.split()]
        if kind == PLACE or named == ["direction"]:
            return ["direction"]
        return [*named, "item", "tool", "direction", *(["object"] if kind is None else [])]

    free, matched = {slot.name for slot in model.slots}, dict[str, Slot]()
    # A place that is left is the last to be taken for where the action leads.
    for slot in sorted(_entity_slots(action), key=lambda s: (_is_source(s), s.role is None, len(choices(s)) > 2)):
        role = next((role for role in choices(slot) if role in free - matched.keys()), None)
        if role and not (role == "direction" and _is_source(slot) and _leads_there(model)):
            matched[role] = slot
    return matched


def _is_source(slot: Slot) -> bool:
    return slot.role == "source" or (slot.role is None and split_name(slot.name) in ("from", "source", "origin"))


def _leads_there(model: Action) -> bool:
    return any(effect.value and "?direction" in effect.atom.terms for effect in model.effects)


def _descend(types: dict[str, tuple[str, ...]], child: str, parent: str) -> None:
    if child != ANY_TYPE and parent not in _lineage(types, child) and child not in _lineage(types, parent):
        types[child] = (*types.get(child, ()), parent)


def _atoms(action: Action) -> Iterator[Atom]:
    for formula in (*action.preconditions, *(part for e in action.effects for part in (e.atom, e.condition))):
        yield from (atom for atom, _ in literals(formula))


class _Borrowing:
    """Puts `storybook`'s formulas in a domain's own names."""

    def __init__(self, domain: Domain, storybook: Domain, needed: set[str], place: str) -> None:
        self._domain, self._storybook = domain, storybook
        own = Names("fluent", domain.fluents)
        self._fluents = {name: own.get(name) or name for name in storybook.fluents if name in needed}
        for name, spelling in self._fluents.items():
            slots = storybook.fluents[name].slots
            if spelling in domain.fluents and len(domain.fluents[spelling].slots) != len(slots):
                wanted = f"{name}({', '.join(slot.name for slot in slots)})"
                raise refusal(f"'like' needs the fluent {wanted}. Give yours those slots, or another name.", place)
        # A type of the domain's own must not come to take more than it did.
        used = {name_key(slot.type) for action in domain.actions.values() for slot in action.slots}
        shared = all(name in domain.fluents for name in ("at", "holds", "alive", "asleep"))
        self.types = {kind: f"any {kind}" if kind in used and not shared else kind for kind in _TYPE_OF.values()}

    def domain(self) -> Domain:
        missing = {name for name, spelling in self._fluents.items() if spelling not in self._domain.fluents}
        fluents = {
            name: replace(fluent, slots=tuple(replace(s, type=self.types.get(s.type, s.type)) for s in fluent.slots))
            for name, fluent in self._storybook.fluents.items()
            if name in missing
        }
        derivations = tuple(
            replace(each, variables=self._typed(each.variables, {}), body=self._formula(each.body, {}))
            for each in self._storybook.derivations
            if each.head.name in missing
        )
        own = self._domain
        return replace(own, fluents={**own.fluents, **fluents}, derivations=(*own.derivations, *derivations))

    def action(self, action: Action, model: Action, matched: Mapping[str, Slot]) -> Action:
        """What mentions a slot that the action lacks is left out, as it would be for an empty one."""
        names = {f"?{role}": f"?{slot.name}" for role, slot in matched.items()}
        lacking = {f"?{slot.name}" for slot in model.slots} - names.keys()
        # The model's own variables, such as `x`, must not meet a slot of that name.
        taken = {f"?{slot.name}" for slot in action.slots}
        names = {variable: variable + "'" for variable in taken} | names

        def kept(variables: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(names[variable] for variable in variables if variable not in lacking)

        effects = [
            Effect(
                self._atom(effect.atom, names),
                effect.value,
                self._formula(effect.condition, names),
                self._typed(effect.variables, names),
                kept(effect.without),
            )
            for effect in model.effects
            if lacking.isdisjoint(free_variables(And((effect.atom, effect.condition))))
        ]
        usable = [formula for formula in model.preconditions if lacking.isdisjoint(free_variables(formula))]
        return replace(
            action,
            preconditions=tuple(self._formula(formula, names) for formula in usable),
            waivers=tuple((self._formula(formula, names), kept(without)) for formula, without in model.waivers),
            effects=tuple(effects),
            motion=action.motion or model.name,
            like=model.name,
        )

    def _typed(self, variables: Variables, names: Mapping[str, str]) -> Variables:
        return tuple((names.get(name, name), self.types.get(kind, kind)) for name, kind in variables)

    def _atom(self, atom: Atom, names: Mapping[str, str]) -> Atom:
        return Atom(self._fluents[atom.name], tuple(names.get(term, term) for term in atom.terms))

    def _formula(self, formula: Formula, names: Mapping[str, str]) -> Formula:
        match formula:
            case Atom():
                return self._atom(formula, names)
            case Equals(left, right):
                return Equals(names.get(left, left), names.get(right, right))
            case Not(operand):
                return Not(self._formula(operand, names))
            case And(operands) | Or(operands):
                return type(formula)(tuple(self._formula(operand, names) for operand in operands))
            case Exists(variables, body) | ForAll(variables, body):
                return type(formula)(self._typed(variables, names), self._formula(body, names))
