"""Conditions and effects. A term is an entity's name, or a variable: a slot's name behind `?`."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Atom:
    name: str
    terms: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Equals:
    left: str
    right: str


@dataclass(frozen=True, slots=True)
class Not:
    operand: "Formula"


@dataclass(frozen=True, slots=True)
class And:
    operands: tuple["Formula", ...] = ()


@dataclass(frozen=True, slots=True)
class Or:
    operands: tuple["Formula", ...] = ()


Variables = tuple[tuple[str, str], ...]  # each variable with its type


@dataclass(frozen=True, slots=True)
class Exists:
    variables: Variables
    body: "Formula"


@dataclass(frozen=True, slots=True)
class ForAll:
    variables: Variables
    body: "Formula"


Formula = Atom | Equals | Not | And | Or | Exists | ForAll
TRUE = And()


@dataclass(frozen=True, slots=True)
class Effect:
    """Sets `atom` to `value` for each binding of `variables` under which `condition` held before the event."""

    atom: Atom
    value: bool | None = True  # None makes the fact unknown
    condition: Formula = TRUE
    variables: Variables = ()
    without: tuple[str, ...] = ()  # the variables of slots that must be empty: to hide a key is not to hide oneself


@dataclass(frozen=True, slots=True)
class Derivation:
    """`head` holds wherever `body` does. It is computed from the state and never stored."""

    head: Atom
    variables: Variables
    body: Formula


def literals(formula: Formula, value: bool = True) -> Iterator[tuple[Atom, bool]]:
    """Each atom, with the value that helps `formula` to have `value`."""
    match formula:
        case Atom():
            yield formula, value
        case Not(operand):
            yield from literals(operand, not value)
        case And(operands) | Or(operands):
            for operand in operands:
                yield from literals(operand, value)
        case Exists(_, body) | ForAll(_, body):
            yield from literals(body, value)


def free_variables(formula: Formula) -> frozenset[str]:
    match formula:
        case Atom(_, terms):
            return frozenset(term for term in terms if term.startswith("?"))
        case Equals(left, right):
            return free_variables(Atom("=", (left, right)))
        case Not(operand):
            return free_variables(operand)
        case And(operands) | Or(operands):
            return frozenset().union(*map(free_variables, operands))
        case Exists(variables, body) | ForAll(variables, body):
            return free_variables(body).difference(name for name, _ in variables)


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    if isinstance(formula, And):
        return tuple(part for operand in formula.operands for part in conjuncts(operand))
    return (formula,)


def dependencies(derivations: tuple[Derivation, ...]) -> dict[str, set[str]]:
    """For each derived fluent, the fluents that it is computed from, directly or not."""
    reach: dict[str, set[str]] = {}
    for derivation in derivations:
        reach.setdefault(derivation.head.name, set()).update(atom.name for atom, _ in literals(derivation.body))
    for middle, onward in reach.items():
        for reached in reach.values():
            if middle in reached:
                reached |= onward
    return reach
