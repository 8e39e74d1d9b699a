"""The short strings in which formulas, effects and events are written. Names are not yet looked up."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from fabula.domain.logic import TRUE, And, Atom, Effect, Equals, Exists, ForAll, Formula, Not, Or, Variables
from fabula.domain.model import Pattern, Value
from fabula.domain.names import refusal

MAX_FORMULA_DEPTH = 32
QUOTE = '"'  # starts a term that was in quotes, and so is never a variable
WILDCARD = "_"

_NAME = r"[^\s(),=!?'\"‘“][^\s(),=!]*"
_KEYWORDS = ("not", "and", "or", "if", "for", "in", "any", "all", "unknown", "without")
_GRAMMAR = rf"""
?formula: conjunction ("or"i conjunction)*
?conjunction: negation ("and"i negation)*
?negation: "not"i negation -> negated
    | atom
    | term ("=" | "==") term -> equal
    | term "!=" term -> unequal
    | "(" formula ")"
    | "any"i "(" formula ranges [condition] ")" -> exists
    | "all"i "(" formula ranges [condition] ")" -> for_all
atom: term ("(" (term ("," term)*)? ")")?
ranges: ("for"i term "in"i term)+
?condition: "if"i formula
precondition: formula [without]
effect: change [ranges] [condition] [without]
without: "without"i term ("or"i term)*
change: atom -> added | "not"i atom -> deleted | "unknown"i atom -> forgotten
pattern: term ("(" (argument ("," argument)*)? ")")?
argument: [term "="] term
term: WORD+ -> words | QUOTED -> quoted | VARIABLE -> words
WORD: /{_NAME}/i
VARIABLE: /\?{_NAME}/
QUOTED: /'[^']*'|"[^"]*"|‘[^’]*’|“[^”]*”/
%ignore /\s+/
"""
_EXAMPLES = {
    "formula": "at(ann, home) and not asleep(ann)",
    "precondition": "at(ann, home) and not asleep(ann)",
    "effect": "not holds(subject, x) for x in item if heavy(x)",
    "pattern": "listen(subject=X, object=Y)",
}


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def words(self, *words: str) -> str:
        return " ".join(words)

    def quoted(self, text: str) -> str:
        return QUOTE + text[1:-1]

    def atom(self, name: str, *terms: str) -> Atom:
        return Atom(name.removeprefix(QUOTE), terms)

    def formula(self, *operands: Formula) -> Formula:
        return Or(operands)

    def conjunction(self, *operands: Formula) -> Formula:
        return And(operands)

    def negated(self, operand: Formula) -> Formula:
        return operand.operand if isinstance(operand, Not) else Not(operand)

    def equal(self, left: str, right: str) -> Formula:
        return Equals(left, right)

    def unequal(self, left: str, right: str) -> Formula:
        return Not(Equals(left, right))

    def ranges(self, *names: str) -> Variables:
        bare = [name.lstrip("?" + QUOTE) for name in names]
        return tuple((f"?{name}", kind) for name, kind in zip(bare[::2], bare[1::2], strict=True))

    def exists(self, body: Formula, variables: Variables, condition: Formula | None) -> Formula:
        return Exists(variables, And((condition, body)) if condition else body)

    def for_all(self, body: Formula, variables: Variables, condition: Formula | None) -> Formula:
        return ForAll(variables, Or((self.negated(condition), body)) if condition else body)

    def added(self, atom: Atom) -> Effect:
        return Effect(atom, True)

    def deleted(self, atom: Atom) -> Effect:
        return Effect(atom, False)

    def forgotten(self, atom: Atom) -> Effect:
        return Effect(atom, None)

    def without(self, *slots: str) -> tuple[str, ...]:
        return slots

    def precondition(self, formula: Formula, without: tuple[str, ...] | None) -> tuple[Formula, tuple[str, ...]]:
        return formula, without or ()

    def effect(
        self, change: Effect, variables: Variables | None, condition: Formula | None, without: tuple[str, ...] | None
    ) -> Effect:
        return replace(change, variables=variables or (), condition=condition or TRUE, without=without or ())

    def argument(self, slot: str | None, term: str) -> tuple[str, str]:
        return (slot or "").removeprefix(QUOTE), term

    def pattern(self, action: str, *args: tuple[str, str]) -> Pattern:
        return Pattern(action.removeprefix(QUOTE), args)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", start=list(_EXAMPLES), transformer=_Builder())


@lru_cache(maxsize=16384)
def _parsed(text: str, start: str) -> Any:
    return _parser().parse(text, start=start)


def _parse(text: str, start: str) -> Any:
    depth = 0
    for bracket in re.findall("[()]", text):
        depth += 1 if bracket == "(" else -1
        if depth > MAX_FORMULA_DEPTH:
            raise refusal(f"This formula is nested more than {MAX_FORMULA_DEPTH} levels deep. Split it.", text)
    try:
        return _parsed(str(text), start)
    except UnexpectedInput as failure:
        rest = "" if getattr(failure, "token", None) == "" else text[failure.pos_in_stream :]
        fault = f"'{rest}' cannot stand there" if rest else "it ends too soon"
        remedy = f"Write it like '{_EXAMPLES[start]}', and quote a name that is also a word such as 'or'."
        raise refusal(f"Cannot read '{text}': {fault}. {remedy}", text) from None


def parse_formula(text: str) -> Formula:
    formula: Formula = _parse(text, "formula")
    return formula


def parse_precondition(text: str) -> tuple[Formula, tuple[str, ...]]:
    """With the slots that must be empty for it to apply."""
    parts: tuple[Formula, tuple[str, ...]] = _parse(text, "precondition")
    return parts


def parse_effect(text: str) -> Effect:
    effect: Effect = _parse(text, "effect")
    return effect


def parse_pattern(text: str) -> Pattern:
    """An argument that is given by position has an empty slot name."""
    pattern: Pattern = _parse(text, "pattern")
    return pattern


def _shown_term(values: Mapping[str, Value], name: str) -> str:
    if name.startswith("?") and name not in values:
        return WILDCARD if name.startswith("?_") else name[1:]
    text = str(values.get(name, name))
    plain = text and all(re.fullmatch(_NAME, word) and word.lower() not in _KEYWORDS for word in text.split(" "))
    return text if plain else f'"{text}"' if "'" in text else f"'{text}'"


def show(formula: Formula, binding: Mapping[str, Value] | None = None) -> str:
    """The formula as a domain file would write it, with the values of the variables (such as `?x`) in `binding`."""
    values = binding or {}

    term = partial(_shown_term, values)

    def tight(operand: Formula) -> str:
        text = show(operand, values)
        return f"({text})" if isinstance(operand, And | Or) and len(operand.operands) > 1 else text

    match formula:
        case Atom(name, terms):
            return f"{name}({', '.join(map(term, terms))})" if terms else name
        case Equals(left, right):
            return f"{term(left)} = {term(right)}"
        case Not(Equals(left, right)):
            return f"{term(left)} != {term(right)}"
        case Not(operand):
            return f"not {tight(operand)}"
        case And(operands):
            return " and ".join(map(tight, operands)) or "true"
        case Or(operands):
            return " or ".join(map(tight, operands)) or "false"
        case Exists(variables, body) | ForAll(variables, body):
            inner = show(body, {name: value for name, value in values.items() if name not in dict(variables)})
            ranges = "".join(f" for {name[1:]} in {kind}" for name, kind in variables if not name.startswith("?_"))
            return f"{'any' if isinstance(formula, Exists) else 'all'}({inner}{ranges})" if ranges else inner
