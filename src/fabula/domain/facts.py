"""Builds the relations and first states of merged files."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from math import prod

from fabula.domain.logic import TRUE, Atom
from fabula.domain.model import ANY_TYPE, Domain, Fact, FirstState, Fluent, Slot
from fabula.domain.names import name_key, refusal
from fabula.domain.schema import StateEntry
from fabula.domain.syntax import parse_effect, show
from fabula.domain.vocabulary import Vocabulary

MAX_FACTS_PER_LINE = 100_000


def with_relations_declared(domain: Domain, relations: Iterable[str]) -> Domain:
    """Declares each relation that is only used."""
    fluents = dict(domain.fluents)
    known = set(map(name_key, fluents))
    for text in relations:
        atom = parse_effect(text).atom
        if name_key(atom.name) not in known:
            known.add(name_key(atom.name))
            slots = tuple(Slot(f"arg{position + 1}", ANY_TYPE) for position in range(len(atom.terms)))
            fluents[atom.name] = Fluent(atom.name, slots, static=True)
    return replace(domain, fluents=fluents)


def relations(texts: Iterable[str], domain: Domain, vocabulary: Vocabulary) -> frozenset[Fact]:
    return domain.relations.union(fact for fact, value in _facts(texts, True, domain, vocabulary).items() if value)


def first_state(entry: StateEntry, base: FirstState, domain: Domain, vocabulary: Vocabulary) -> FirstState:
    """`base` is the `:init` of an included PDDL problem, which the entry overrides fact by fact."""
    facts = _facts(entry.facts, False, domain, vocabulary)
    moved = {_subject(fact, domain) for fact, value in facts.items() if value}
    kept = {fact: value for fact, value in base.facts.items() if _subject(fact, domain) not in moved}
    return FirstState(kept | facts, entry.weight, base.complete if entry.complete is None else entry.complete)


def _facts(texts: Iterable[str], static: bool, domain: Domain, vocabulary: Vocabulary) -> dict[Fact, bool]:
    facts: dict[Fact, bool] = {}
    holders: dict[Fact, Fact] = {}
    for text in texts:
        for fact, value in _expanded(text, static, domain, vocabulary):
            if facts.setdefault(fact, value) != value:
                raise refusal(f"{_shown(fact)} is given as both true and false. Remove one.", text)
            if value and (rival := holders.setdefault(_subject(fact, domain), fact)) != fact:
                single = domain.fluents[fact[0]].single
                problem = f"{_shown(fact)} contradicts {_shown(rival)}: '{fact[0]}' has one '{single}' at a time."
                raise refusal(f"{problem} Remove one.", text)
    return facts


def _expanded(text: str, static: bool, domain: Domain, vocabulary: Vocabulary) -> Iterator[tuple[Fact, bool]]:
    effect = vocabulary.effect(text, {})
    name = effect.atom.name
    if effect.value is None or effect.condition != TRUE:
        raise refusal(f"'{text}' is not a plain fact. Remove the 'if' or 'unknown'.", text)
    if any(derivation.head.name == name for derivation in domain.derivations):
        raise refusal(f"'{name}' is derived from other facts. List those instead.", text)
    if domain.fluents[name].static != static:
        remedy = "'first_state', or mark it 'static: true'" if static else "'relations'"
        raise refusal(f"'{name}' is {'not ' * static}a static relation. List it under {remedy}.", text)
    ranges = [domain.of_type(kind) for _, kind in effect.variables]
    if prod(map(len, ranges)) > MAX_FACTS_PER_LINE:
        raise refusal(f"'{text}' stands for over {MAX_FACTS_PER_LINE:,} facts. Give the fluent a 'default'.", text)
    for values in product(*ranges):
        binding = {variable: value for (variable, _), value in zip(effect.variables, values, strict=True)}
        yield (name, *(binding.get(term, term) for term in effect.atom.terms)), effect.value


def _subject(fact: Fact, domain: Domain) -> Fact:
    """The fact without its single value. Two true facts cannot share this."""
    fluent = domain.fluents[fact[0]]
    return (fact[0], *(term for term, slot in zip(fact[1:], fluent.slots, strict=False) if slot.name != fluent.single))


def _shown(fact: Fact) -> str:
    return show(Atom(fact[0], fact[1:]))
