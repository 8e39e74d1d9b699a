"""Formal queries, written like a domain's formulas: `at(ball, ?where)`, or `alive(wolf) and not asleep(wolf)`."""

import re
from typing import NamedTuple

from fabula.domain.logic import Exists, Formula, Variables, free_variables, literals
from fabula.domain.model import ANY_TYPE, Domain
from fabula.domain.syntax import parse_formula
from fabula.domain.vocabulary import Vocabulary, scope_of
from fabula.errors import DomainError, InputError
from fabula.world.state import State
from fabula.world.world import World


class Query(NamedTuple):
    formula: Formula
    variables: Variables  # those asked for, in the order written


class QueryResult(NamedTuple):
    value: bool | None  # whether the formula holds, for some value of its variables
    bindings: tuple[dict[str, str], ...]  # each known answer, by variable name without its `?`


def parse_query(domain: Domain, text: str) -> Query:
    text = text.strip().rstrip("?. ")
    try:
        # The spaces keep `?place` from being found inside `?place2`.
        words = re.sub(r"[\s(),=!]", " ", f"{text} ")
        scope = scope_of(sorted(free_variables(parse_formula(text)), key=lambda name: words.find(f"{name} ")))
        formula = Vocabulary(domain).formula(text, scope)
    except DomainError as failure:
        raise InputError(failure.problem) from None
    return Query(formula, tuple((name, _type_of(name, formula, domain)) for name in scope.values()))


def _type_of(variable: str, formula: Formula, domain: Domain) -> str:
    """The type of the slots in which it stands, so that `not alive(?who)` does not list the furniture."""
    types = [
        slot.type
        for atom, _ in literals(formula)
        for term, slot in zip(atom.terms, domain.fluents[atom.name].slots, strict=True)
        if term == variable
    ]
    covering = (
        kind for kind in types if all(set(domain.of_type(other)) <= set(domain.of_type(kind)) for other in types)
    )
    return next(covering, ANY_TYPE)


def run_query(world: World, state: State, text: str) -> QueryResult:
    """Raises `InputError` for a query that cannot be read."""
    formula, variables = parse_query(world.domain, text)
    if not variables:
        return QueryResult(world.holds(state, formula), ())
    rows = sorted({tuple(found[name] for name, _ in variables) for found in world.solutions(state, variables, formula)})
    bindings = tuple({name[1:]: value for (name, _), value in zip(variables, row, strict=True)} for row in rows)
    return QueryResult(True if rows else world.holds(state, Exists(variables, formula)), bindings)
