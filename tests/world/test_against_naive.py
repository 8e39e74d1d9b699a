"""The world against one that spells out every ground fact and tries every binding."""

import random
from itertools import product

import pytest

from fabula.domain.logic import (
    TRUE,
    And,
    Atom,
    Derivation,
    Effect,
    Equals,
    Exists,
    ForAll,
    Not,
    Or,
    conjuncts,
    free_variables,
)
from fabula.domain.model import Action, Domain, Entity, FirstState, Fluent, Slot
from fabula.world.act import Act
from fabula.world.world import World

THINGS = ("a", "b", "c")
X, Y = Slot("x", "t"), Slot("y", "t")
FLUENTS = {
    fluent.name: fluent
    for fluent in (
        Fluent("p", (X,)),
        Fluent("r", (X, Y)),
        Fluent("yes", (X,), default=True),
        Fluent("at", (X, Y), single="y"),
        Fluent("own", (X, Y), single="x", default=False),
        Fluent("link", (X, Y), static=True),
        Fluent("d", (X,)),
    )
}
CHANGING = ["p", "r", "yes", "at", "own"]
STORED = [*CHANGING, "link"]


def facts_of(names):
    return [(name, *terms) for name in names for terms in product(THINGS, repeat=len(FLUENTS[name].slots))]


def bindings(variables, binding):
    names = [name for name, _ in variables]
    return [binding | dict(zip(names, values, strict=True)) for values in product(THINGS, repeat=len(names))]


def ground(atom, binding):
    return (atom.name, *(binding.get(term, term) for term in atom.terms))


def evaluate(facts, formula, binding):
    """0 is false, 0.5 unknown and 1 true."""
    match formula:
        case Atom():
            return facts[ground(formula, binding)]
        case Equals(left, right):
            return binding.get(left, left) == binding.get(right, right)
        case Not(operand):
            return 1 - evaluate(facts, operand, binding)
        case And(operands):
            return min((evaluate(facts, operand, binding) for operand in operands), default=1)
        case Or(operands):
            return max(evaluate(facts, operand, binding) for operand in operands)
    values = [evaluate(facts, formula.body, each) for each in bindings(formula.variables, binding)]
    return max(values) if isinstance(formula, Exists) else min(values)


class Naive:
    def __init__(self, domain):
        self.domain, (self.first,) = domain, domain.first_states
        self.facts = {fact: self.silent(fact) for fact in facts_of(STORED)}
        for fact, value in self.first.facts.items():
            self.set(fact, value)
        self.derive()

    def silent(self, fact):
        fluent = FLUENTS[fact[0]]
        if fluent.static:
            return fact in self.domain.relations
        return fluent.default if fluent.default is not None else 0 if self.first.complete else 0.5

    def set(self, fact, value):
        single = FLUENTS[fact[0]].single
        rivals = [(fact[0], other, fact[2]) if single == "x" else (*fact[:2], other) for other in THINGS if single]
        if value is not None:
            self.facts |= dict.fromkeys(rivals if value else [], 0) | {fact: value}
        elif self.facts[fact] == 1:
            self.facts |= {each: self.silent(each) for each in (fact, *rivals)}
        elif all(self.facts[rival] != 1 for rival in rivals):
            self.facts[fact] = self.silent(fact)

    def derive(self):
        self.facts |= dict.fromkeys(facts_of(["d"]), 0)
        for fact in facts_of(["d"]) * 7:
            self.facts[fact] = evaluate(self.facts, self.domain.derivations[0].body, {"?x": fact[1]})

    def preconditions(self, action, binding):
        return [formula for formula in action.preconditions if free_variables(formula) <= binding.keys()]

    def progress(self, action, binding):
        for part in conjuncts(And(tuple(self.preconditions(action, binding)))):
            atom = part.operand if isinstance(part, Not) else part
            if isinstance(atom, Atom) and atom.name in CHANGING and self.facts[ground(atom, binding)] == 0.5:
                self.set(ground(atom, binding), atom is part)
        self.derive()
        fired = [
            (ground(effect.atom, each), value)
            for value in (None, False, True)
            for effect in action.effects
            if effect.value is value
            for each in bindings(effect.variables, binding)
            if free_variables(And((effect.atom, effect.condition))) <= each.keys()
            and evaluate(self.facts, effect.condition, each) == 1
        ]
        for fact, value in fired:
            self.set(fact, value)
        self.derive()


def random_atom(rng, names, variables):
    name = rng.choice(names)
    return Atom(name, tuple(rng.choice([*variables, *variables, *THINGS[:2]]) for _ in FLUENTS[name].slots))


def random_formula(rng, names, variables, depth=2):
    kind = rng.choice([Atom, Atom, Equals, *[Not, And, Or, Exists, ForAll] * (depth > 0)])
    if kind is Atom:
        return random_atom(rng, names, variables)
    if kind is Equals:
        return Equals(rng.choice([*variables, "a"]), rng.choice([*variables, "b"]))
    if kind in (Exists, ForAll):
        return kind(((f"?v{depth}", "t"),), random_formula(rng, names, [*variables, f"?v{depth}"], depth - 1))
    parts = tuple(random_formula(rng, names, variables, depth - 1) for _ in range(2))
    return Not(parts[0]) if kind is Not else kind(parts)


def random_effect(rng):
    value, variables = rng.choice([True, True, False, None]), rng.choice([(), (("?z", "t"),)])
    scope = ["?x", "?y", *(name for name, _ in variables)]
    # Which of several values a single-valued fluent would keep is not defined.
    names = CHANGING[:3] if value and variables else CHANGING
    condition = rng.choice([TRUE, random_formula(rng, list(FLUENTS), scope)])
    return Effect(random_atom(rng, names, scope), value, condition, variables)


def random_domain(rng):
    step = Exists((("?w", "t"),), And((Atom(rng.choice(["r", "at", "link"]), ("?x", "?w")), Atom("d", ("?w",)))))
    return Domain(
        entities={name: Entity(name, ("t",)) for name in THINGS},
        fluents=FLUENTS,
        relations=frozenset(rng.sample(facts_of(["link"]), 3)),
        derivations=(Derivation(Atom("d", ("?x",)), (("?x", "t"),), Or((step, random_formula(rng, STORED, ["?x"])))),),
        first_states=(
            FirstState({fact: rng.random() < 0.6 for fact in rng.sample(facts_of(CHANGING), 6)}, 1, rng.random() < 0.3),
        ),
        actions={
            name: Action(
                name,
                (X, Y),
                preconditions=tuple(random_formula(rng, list(FLUENTS), ["?x", "?y"]) for _ in range(2)),
                effects=tuple(random_effect(rng) for _ in range(3)),
            )
            for name in "uvw"
        },
    )


@pytest.mark.parametrize("seed", range(80))
def test_random_worlds(seed):
    rng = random.Random(seed)
    domain = random_domain(rng)
    world, naive = World(domain), Naive(domain)
    ((state, _),) = world.first_states()
    states, truth = {}, {0: False, 0.5: None, 1: True}
    for _ in range(20):
        expected = {fact: truth[value] for fact, value in naive.facts.items()}
        assert {fact: world.value(state, fact) for fact in expected} == expected
        assert {fact for name in FLUENTS for fact in world.true_facts(state, name)} == {
            f for f in expected if expected[f]
        }
        assert states.setdefault(frozenset(expected.items()), state) == state
        formula = random_formula(rng, list(FLUENTS), ["?x"], 3)
        assert world.holds(state, formula, {"x": "c"}) is truth[evaluate(naive.facts, formula, {"?x": "c"})]

        action = rng.choice(list(domain.actions.values()))
        act = Act(action.name, tuple((slot, rng.choice(THINGS)) for slot in "xy" if rng.random() < 0.8))
        binding = {f"?{slot}": value for slot, value in act.args}
        values = [evaluate(naive.facts, each, binding) for each in naive.preconditions(action, binding)]
        met, unknown, broken = world.check(state, act)
        assert (met, unknown, len(broken)) == (values.count(1), values.count(0.5), values.count(0))

        before, state = state, world.progress(state, act)
        naive.progress(action, binding)
        changed = {
            fact: truth[naive.facts[fact]] for fact in facts_of(STORED) if truth[naive.facts[fact]] != expected[fact]
        }
        reported = world.changes(before, state)
        assert reported.items() <= changed.items()
        assert all(fact[0] == "at" and not changed[fact] for fact in changed.keys() - reported.keys())
