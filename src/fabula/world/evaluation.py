"""Compiles formulas to functions of a state, in three-valued logic. Variables are found by joining on facts."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import permutations

from fabula.domain.logic import (
    And,
    Atom,
    Equals,
    Exists,
    ForAll,
    Formula,
    Not,
    Or,
    Variables,
    conjuncts,
    dependencies,
    free_variables,
)
from fabula.domain.model import NUMBER, TEXT, Domain, Fact
from fabula.world.fixpoint import Fixpoint
from fabula.world.state import State
from fabula.world.store import Store, Terms

Binding = Mapping[str, str]  # each variable, with its `?`, to its value
Test = Callable[[State, Binding], bool | None]
Search = Callable[[State, Binding], Iterator[Binding]]
_Step = Callable[[State, Binding], Iterable[Binding]]
_UNMENTIONED = "\0"  # stands for every number or text of which nothing has been said


def ground(atom: Atom, binding: Binding) -> Fact:
    return (atom.name, *[binding.get(term, term) for term in atom.terms])


class Evaluator:
    def __init__(self, domain: Domain, store: Store) -> None:
        self._domain, self._store = domain, store
        self.derived = dependencies(domain.derivations)
        self._fixpoint = Fixpoint(self.derived, self._derive)
        self._rules = cache(self._compile_rules)

    def value(self, state: State, fact: Fact) -> bool | None:
        return self._fixpoint.value(state, fact) if fact[0] in self.derived else self._store.value(state, fact)

    def matches(self, state: State, name: str, terms: Terms, sure: bool = True) -> Iterable[Fact]:
        """The facts that fit `terms` and are true or, unless `sure`, unknown.

        Numbers and texts are endless, so where one is left open these are only the facts that have been made true.
        """
        default = self._store.default(state, name)
        if name not in self.derived and (
            default is False or (sure and default is None) or self._store.is_endless(name, terms)
        ):
            return self._store.known(state, name, terms)
        wanted = (True,) if sure else (True, None)
        return (fact for fact in self._store.well_typed(name, terms) if self.value(state, fact) in wanted)

    def test(self, formula: Formula) -> Test:
        """A function that needs a value for each free variable."""
        match formula:
            case Atom(name):
                read = self._fixpoint.value if name in self.derived else self._store.value
                return lambda state, binding: read(state, ground(formula, binding))
            case Equals(left, right):
                return lambda _, binding: binding.get(left, left) == binding.get(right, right)
            case Not(operand):
                inner = self.test(operand)
                return lambda state, binding: None if (value := inner(state, binding)) is None else not value
            case And(operands) | Or(operands):
                return _connective([self.test(operand) for operand in operands], decisive=isinstance(formula, Or))
            case ForAll(variables, body):
                return self.test(Not(Exists(variables, _negated(body))))
            case Exists(variables, body):
                return self._exists(variables, body)

    def search(self, variables: Variables, formula: Formula, sure: bool = True) -> Search:
        """A function that extends a binding in each way that makes the formula true or, unless `sure`, unknown."""
        steps = self._plan(dict(variables), list(conjuncts(formula)), sure)
        if len(steps) == 1:
            return lambda state, binding: iter(steps[0](state, binding))

        def run(state: State, binding: Binding) -> Iterator[Binding]:
            stack = [iter((binding,))]
            while stack:
                if (found := next(stack[-1], None)) is None:
                    stack.pop()
                elif len(stack) > len(steps):
                    yield found
                else:
                    stack.append(iter(steps[len(stack) - 1](state, found)))

        return run

    def _exists(self, variables: Variables, body: Formula) -> Test:
        # Each is planned when first needed, or else nested quantifiers would double the work at each level.
        search = cache(lambda sure: self.search(variables, body, sure))
        endless = [name for name, kind in variables if kind in (NUMBER, TEXT)]

        def exists(state: State, binding: Binding) -> bool | None:
            if next(search(True)(state, binding), None) is not None:
                return True
            if not all(self._is_listed(state, binding, name, variables, body) for name in endless):
                return None
            return False if state.complete or next(search(False)(state, binding), None) is None else None

        return exists

    def _is_listed(self, state: State, binding: Binding, name: str, variables: Variables, body: Formula) -> bool:
        """Whether `body` needs stored facts about the variable, and each rules out the values that nothing mentions."""
        probe = {**binding, **{each: _UNMENTIONED if kind in (NUMBER, TEXT) else None for each, kind in variables}}
        atoms = [part for part in conjuncts(body) if isinstance(part, Atom) and part.name not in self.derived]
        probes = [(atom.name, tuple(probe.get(t, t) for t in atom.terms)) for atom in atoms if name in atom.terms]
        return bool(probes) and not any(any(self.matches(state, *each, sure=False)) for each in probes)

    def _plan(self, unbound: dict[str, str], parts: list[Formula], sure: bool) -> list[_Step]:
        steps: list[_Step] = []
        while parts or unbound:
            if ready := [part for part in parts if not unbound.keys() & free_variables(part)]:
                steps.append(_filter(self.test(And(tuple(ready))), sure))
                parts = [part for part in parts if part not in ready]
            elif equal := next(_equated(parts, unbound), None):
                steps.append(self._copy(*equal, unbound.pop(equal[0])))
            elif atoms := [part for part in parts if isinstance(part, Atom)]:
                atom = min(atoms, key=lambda atom: self._effort(atom, unbound))
                parts.remove(atom)
                found = {term: unbound.pop(term) for term in atom.terms if term in unbound}
                steps.append(self._join(atom, found, sure))
            else:
                name = next(iter(unbound))
                steps.append(_range(name, self._domain.of_type(unbound.pop(name))))
        return steps

    def _copy(self, variable: str, term: str, kind: str) -> _Step:
        def copy(_: State, binding: Binding) -> list[Binding]:
            value = binding.get(term, term)
            return [{**binding, variable: value}] if self._domain.admits(kind, value) else []

        return copy

    def _effort(self, atom: Atom, unbound: Mapping[str, str]) -> tuple[bool, bool, int]:
        """Atoms that can be looked up come first, and of them those that are narrowed by a known argument."""
        fluent = self._domain.fluents.get(atom.name)
        open_terms = sum(term in unbound for term in atom.terms)
        return atom.name in self.derived or bool(fluent and fluent.default), open_terms == len(atom.terms), open_terms

    def _join(self, atom: Atom, found: Mapping[str, str], sure: bool) -> _Step:
        places = [(i, term, found[term]) for i, term in enumerate(atom.terms, 1) if term in found]

        def join(state: State, binding: Binding) -> Iterator[Binding]:
            terms = tuple(None if term in found else binding.get(term, term) for term in atom.terms)
            for fact in self.matches(state, atom.name, terms, sure):
                new: dict[str, str] = {}
                if all(new.setdefault(v, fact[i]) == fact[i] and self._domain.admits(t, fact[i]) for i, v, t in places):
                    yield {**binding, **new}

        return join

    def _compile_rules(self, name: str) -> list[tuple[Atom, dict[str, str], Test]]:
        rules = []
        for rule in self._domain.derivations:
            if rule.head.name == name:
                hidden = tuple(pair for pair in rule.variables if pair[0] not in rule.head.terms)
                body = Exists(hidden, rule.body) if hidden else rule.body
                rules.append((rule.head, dict(rule.variables), self.test(body)))
        return rules

    def _derive(self, state: State, fact: Fact) -> bool | None:
        result: bool | None = False
        for head, types, body in self._rules(fact[0]):
            binding = {term: value for term, value in zip(head.terms, fact[1:], strict=True) if term in types}
            if ground(head, binding) == fact and all(self._domain.admits(types[v], binding[v]) for v in binding):
                if value := body(state, binding):
                    return True
                result = None if value is None else result
        return self._domain.fluents[fact[0]].default if result is None else result


def _connective(tests: list[Test], decisive: bool) -> Test:
    def connective(state: State, binding: Binding) -> bool | None:
        result: bool | None = not decisive
        for test in tests:
            if (value := test(state, binding)) is decisive:
                return decisive
            if value is None:
                result = None
        return result

    return tests[0] if len(tests) == 1 else connective


def _equated(parts: list[Formula], unbound: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each variable for an entity that must equal a known term, with that term."""
    for part in parts:
        for one, other in permutations((part.left, part.right)) if isinstance(part, Equals) else ():
            if unbound.get(one, TEXT) not in (NUMBER, TEXT) and other not in unbound:
                yield one, other


def _filter(test: Test, sure: bool) -> _Step:
    wanted = (True,) if sure else (True, None)
    return lambda state, binding: (binding,) if test(state, binding) in wanted else ()


def _range(variable: str, values: tuple[str, ...]) -> _Step:
    return lambda _, binding: ({**binding, variable: value} for value in values)


def _negated(formula: Formula) -> Formula:
    """The negation, as a conjunction where it can be, so that its atoms can be joined on."""
    if isinstance(formula, Or):
        return And(tuple(map(_negated, formula.operands)))
    return formula.operand if isinstance(formula, Not) else Not(formula)
