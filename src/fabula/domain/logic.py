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
    value: bool = True
    condition: Formula = TRUE
    variables: Variables = ()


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
