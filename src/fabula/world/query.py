"""Formal queries, written like a domain's formulas: `at(ball, ?where)`, or `alive(wolf) and not asleep(wolf)`."""

import re
from typing import NamedTuple

from fabula.domain.logic import Exists, Formula, Variables, free_variables, literals
from fabula.domain.model import ANY_TYPE, Domain
from fabula.domain.syntax import parse_formula
from fabula.domain.vocabulary import Vocabulary, scope_of, variable_key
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
        written, vocabulary = parse_formula(text), Vocabulary(domain)
        names = sorted(free_variables(written), key=lambda name: words.find(f"{name} "))
        scope = scope_of((name, _type_of(name, written, domain, vocabulary)) for name in names)
        return Query(vocabulary.formula(text, scope), tuple(scope.values()))
    except DomainError as failure:
        raise InputError(failure.problem) from None


def _type_of(variable: str, written: Formula, domain: Domain, vocabulary: Vocabulary) -> str:
    """The type of the slots in which it stands, so that `not alive(?who)` does not list the furniture."""
    types = [
        slot.type
        for atom, _ in literals(written)
        if (fluent := vocabulary.fluents.get(atom.name))
        for term, slot in zip(atom.terms, domain.fluents[fluent].slots, strict=False)
        if variable_key(term) == variable_key(variable)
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
