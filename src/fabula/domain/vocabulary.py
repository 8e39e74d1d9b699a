"""Looks up the names in a formula, an effect or an event, and checks them against the domain."""

import re
from collections.abc import Iterable, Mapping

from fabula.domain.logic import And, Atom, Effect, Equals, Exists, ForAll, Formula, Not, Or, Variables
from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Domain, Pattern, Slot, Value
from fabula.domain.names import Names, name_key, refusal
from fabula.domain.syntax import QUOTE, WILDCARD, parse_effect, parse_formula, parse_pattern, parse_precondition
from fabula.errors import suggest

Scope = Mapping[str, tuple[str, str]]  # each variable in reach with its type, by the key of its name
_RULE_VARIABLE = re.compile(r"[A-Z]\d*|\?.+")


def scope_of(variables: Iterable[tuple[str, str]]) -> Scope:
    return {variable_key(name): ("?" + name.removeprefix("?"), kind) for name, kind in variables}


def variable_key(term: str) -> str:
    return name_key(term.removeprefix("?"))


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

    def precondition(self, text: str, scope: Scope) -> tuple[Formula, tuple[str, ...]]:
        """With the variables of the slots that must be empty for it to apply."""
        formula, without = parse_precondition(text)
        return self._formula(formula, scope, text), _slot_variables(without, scope, text)

    def effect(self, text: str, scope: Scope) -> Effect:
        effect = parse_effect(text)
        without = _slot_variables(effect.without, scope, text)
        variables = self._variables(effect.variables, scope, text)
        scope = {**scope, **scope_of(variables)}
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
            elif slot.values:
                args[slot.name] = Names(f"'{slot.name}' named", slot.values).resolve(_text(term, text), text)
            elif slot.type == TEXT:
                args[slot.name] = _text(term, text)
            else:
                args[slot.name] = self._entity(term, slot, text, ("X", "Y"))
        return Pattern(action.name, tuple((name, args[name]) for name in slots if name in args))

    def _formula(self, formula: Formula, scope: Scope, text: str) -> Formula:
        match formula:
            case Atom():
                atom, wildcards = self._atom(formula, scope, text)
                return Exists(wildcards, atom) if wildcards else atom
            case Equals(left, right):
                types = [scope[key][1] for key in map(variable_key, (left, right)) if key in scope]
                slot = Slot("", next((kind for kind in types if kind in (NUMBER, TEXT)), ANY_TYPE))
                return Equals(self._term(left, slot, scope, text), self._term(right, slot, scope, text))
            case Not(operand):
                return Not(self._formula(operand, scope, text))
            case And(operands) | Or(operands):
                return type(formula)(tuple(self._formula(operand, scope, text) for operand in operands))
            case Exists(variables, body) | ForAll(variables, body):
                variables = self._variables(variables, scope, text)
                inner = {**scope, **scope_of(variables)}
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
            _refuse_ordering(atom.name, text)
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
        if (key := variable_key(term)) in scope:
            return scope[key][0]
        variables = [name for name, _ in scope.values()]
        if term.startswith("?"):
            raise refusal(f"The variable '{term}' is not a parameter. {suggest(term, variables)}", text)
        if slot.type == NUMBER:
            return str(_number(term, text))
        if slot.type == TEXT:
            return _text(term, text)
        return self._entity(term, slot, text, [name[1:] for name in variables])

    def _entity(self, term: str, slot: Slot, text: str, variables: Iterable[str]) -> str:
        written, term = term, term.removeprefix(QUOTE)
        if (name := self.entities.get(term)) is None:
            _refuse_ordering(written, text)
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


def _slot_variables(names: Iterable[str], scope: Scope, text: str) -> tuple[str, ...]:
    slots = Names("slot", (variable[1:] for variable, _ in scope.values()))
    return tuple("?" + slots.resolve(name.lstrip("?" + QUOTE), text) for name in names)


def _number(term: str, text: str) -> int | float:
    term = term.removeprefix(QUOTE)
    if not re.fullmatch(r"-?\d{1,15}(\.\d+)?", term):
        raise refusal(f"'{term}' is neither a parameter nor a number. Write a number such as 3 or 0.5.", text)
    return int(number) if (number := float(term)).is_integer() else number


def _text(term: str, text: str) -> str:
    if (words := term.removeprefix(QUOTE)).startswith("?"):
        raise refusal(f"The text '{words}' cannot start with '?', which marks a variable. Begin it otherwise.", text)
    return words


def _refuse_ordering(name: str, text: str) -> None:
    """The grammar takes the signs in `times > 0` for part of a name."""
    if not name.startswith(QUOTE) and re.search("[<>≤≥]", name):
        raise refusal(f"'{text}' asks which value is larger. Only '=' and '!=' can compare values.", text)


def _signature(name: str, slots: tuple[Slot, ...]) -> str:
    return f"{name}({', '.join(slot.name for slot in slots)})"
