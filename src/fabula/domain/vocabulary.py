"""Looks up the names in a formula, an effect or an event, and checks them against the domain."""

import re
from collections.abc import Iterable, Mapping

from fabula.domain.logic import And, Atom, Effect, Equals, Exists, ForAll, Formula, Not, Or, Variables
from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Domain, Pattern, Slot, Value
from fabula.domain.names import Names, name_key, refusal
from fabula.domain.syntax import QUOTE, WILDCARD, parse_effect, parse_formula, parse_pattern
from fabula.errors import suggest

Scope = Mapping[str, str]  # each variable in reach, by its folded name
_RULE_VARIABLE = re.compile(r"[A-Z]\d*|\?.+")


def scope_of(names: Iterable[str]) -> Scope:
    return {name_key(name.removeprefix("?")): "?" + name.removeprefix("?") for name in names}


class Vocabulary:
    """The names that a domain declares."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self.entities = Names("entity", domain.entities)
        self.actions = Names("action", domain.actions)
        self.fluents = Names("fluent", domain.fluents)
        slotted = [action.slots for action in domain.actions.values()] + [f.slots for f in domain.fluents.values()]
        used = [
            *(name for child, parents in domain.types.items() for name in (child, *parents)),
            *(name for entity in domain.entities.values() for name in entity.types),
            *(slot.type for slots in slotted for slot in slots),
        ]
        self.types = Names("type", dict.fromkeys([*used, ANY_TYPE]))

    def formula(self, text: str, scope: Scope) -> Formula:
        return self._formula(parse_formula(text), scope, text)

    def effect(self, text: str, scope: Scope) -> Effect:
        effect = parse_effect(text)
        slots = Names("slot", (variable[1:] for variable in scope.values()))
        without = tuple("?" + slots.resolve(name.lstrip("?" + QUOTE), text) for name in effect.without)
        variables = self._variables(effect.variables, scope, text)
        scope = {**scope, **scope_of(name for name, _ in variables)}
        atom, wildcards = self._atom(effect.atom, scope, text)
        return Effect(atom, effect.value, self._formula(effect.condition, scope, text), variables + wildcards, without)

    def pattern(self, text: str) -> Pattern:
        pattern = parse_pattern(text)
        action = self._domain.actions[self.actions.resolve(pattern.action, text)]
        slots = {slot.name: slot for slot in action.slots}
        if len(pattern.args) > len(slots):
            raise refusal(f"'{text}' has too many arguments. Write {_signature(action.name, action.slots)}.", text)
        args: dict[str, Value] = {}
        for (name, value), in_turn in zip(pattern.args, slots, strict=False):
            term = str(value)
            slot = slots[Names(f"slot of '{action.name}' named", slots).resolve(name or in_turn, text)]
            if slot.name in args:
                raise refusal(f"'{text}' fills the slot '{slot.name}' twice. Remove one.", text)
            if _RULE_VARIABLE.fullmatch(term):
                args[slot.name] = "?" + term.removeprefix("?")
            elif slot.type == NUMBER:
                args[slot.name] = _number(term, text)
            elif slot.type == TEXT:
                args[slot.name] = term.removeprefix(QUOTE)
            else:
                args[slot.name] = self._entity(term, slot, text, ("X", "Y"))
        return Pattern(action.name, tuple((name, args[name]) for name in slots if name in args))

    def _formula(self, formula: Formula, scope: Scope, text: str) -> Formula:
        match formula:
            case Atom():
                atom, wildcards = self._atom(formula, scope, text)
                return Exists(wildcards, atom) if wildcards else atom
            case Equals(left, right):
                return Equals(*(self._term(term, Slot("", ANY_TYPE), scope, text) for term in (left, right)))
            case Not(operand):
                return Not(self._formula(operand, scope, text))
            case And(operands) | Or(operands):
                return type(formula)(tuple(self._formula(operand, scope, text) for operand in operands))
            case Exists(variables, body) | ForAll(variables, body):
                variables = self._variables(variables, scope, text)
                inner = {**scope, **scope_of(name for name, _ in variables)}
                return type(formula)(variables, self._formula(body, inner, text))

    def _variables(self, variables: Variables, scope: Scope, text: str) -> Variables:
        taken = set(scope)
        for name, _ in variables:
            if name_key(name[1:]) in taken or name.startswith("?_"):
                raise refusal(f"The variable name '{name[1:]}' is taken. Choose another after 'for'.", text)
            taken.add(name_key(name[1:]))
        return tuple((name, self.types.resolve(kind, text)) for name, kind in variables)

    def _atom(self, atom: Atom, scope: Scope, text: str) -> tuple[Atom, Variables]:
        """The atom with a new variable for each `_`, and those variables."""
        if (name := self.fluents.get(atom.name)) is None:
            remedy = suggest(atom.name, self._domain.fluents)
            raise refusal(f"There is no fluent '{atom.name}' under 'fluents'. {remedy}", text)
        slots = self._domain.fluents[name].slots
        if len(atom.terms) != len(slots):
            raise refusal(f"'{name}' has the wrong number of arguments. Write {_signature(name, slots)}.", text)
        terms, wildcards = [], []
        for position, (term, slot) in enumerate(zip(atom.terms, slots, strict=True)):
            if term == WILDCARD:
                wildcards.append((f"?_{position}", slot.type))
            terms.append(wildcards[-1][0] if term == WILDCARD else self._term(term, slot, scope, text))
        return Atom(name, tuple(terms)), tuple(wildcards)

    def _term(self, term: str, slot: Slot, scope: Scope, text: str) -> str:
        if variable := scope.get(name_key(term.removeprefix("?"))):
            return variable
        if term.startswith("?"):
            raise refusal(f"The variable '{term}' is not a parameter. {suggest(term, scope.values())}", text)
        if slot.type == NUMBER:
            return str(_number(term, text))
        if slot.type == TEXT:
            return term.removeprefix(QUOTE)
        return self._entity(term, slot, text, [name[1:] for name in scope.values()])

    def _entity(self, term: str, slot: Slot, text: str, variables: Iterable[str]) -> str:
        term = term.removeprefix(QUOTE)
        if (name := self.entities.get(term)) is None:
            kind = "neither a parameter nor an entity" if variables else "not an entity"
            raise refusal(f"'{term}' is {kind}. {suggest(term, [*variables, *self._domain.entities])}", text)
        if slot.type not in self._domain.types_of(name):
            types = " and ".join(f"'{kind}'" for kind in self._domain.entities[name].types)
            raise refusal(
                f"In '{text}', the slot '{slot.name}' takes the type '{slot.type}', but '{name}' is {types}. "
                "Check the order of the arguments, and the spelling of the type.",
                text,
            )
        return name


def _number(term: str, text: str) -> int | float:
    if not re.fullmatch(r"-?\d{1,15}(\.\d+)?", term):
        raise refusal(f"'{term}' is neither a parameter nor a number. Write a number such as 3 or 0.5.", text)
    return int(number) if (number := float(term)).is_integer() else number


def _signature(name: str, slots: tuple[Slot, ...]) -> str:
    return f"{name}({', '.join(slot.name for slot in slots)})"
