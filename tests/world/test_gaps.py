import random
from itertools import product

import pytest

from fabula.domain.loading import parse_domain
from fabula.domain.logic import TRUE, And, Atom, Derivation, Effect, Exists, ForAll, Not, Or
from fabula.domain.model import Action, Domain, Entity, FirstState, Fluent, Slot
from fabula.world.act import Act
from fabula.world.gaps import Bound, mends
from fabula.world.world import World

FARM = """
entities: {bea: person, ann: person, yard: place, barn: place, pie: food, bun: food}
fluents:
  at: {params: {who: object, place: place}, single: place}
  has: {params: {who: person, food: food}}
  near: {params: {who: person, other: person}}
  alive: {params: {who: person}, default: true}
actions:
  eat: {params: {who: person, food: food}, preconditions: ["alive(who)", "has(who, food)"]}
  sweep: {params: {who: person, place: place}, preconditions: ["at(who, place)"]}
  hide: {params: {who: person}, preconditions: ["not at(who, yard)"]}
  dance: {params: {who: person, other: person}, preconditions: ["near(who, other)", "at(who, barn)"]}
  walk:
    params: {who: person}
    optional: {other: person, place: place}
    effects: ["at(who, place)", "near(who, other)"]
  beg: {params: {who: person, food: food, other: person}, effects: ["has(who, food)"], cost: 2}
  take:
    params: {who: person, food: food, place: place}
    preconditions: ["at(who, place)", "at(food, place)"]
    effects: ["has(who, food)"]
first_state:
  complete: true
  facts: ["at(ann, yard)", "at(pie, yard)", "at(bun, barn)", "not alive(bea)"]
"""


def act(action, **args):
    return Act(action, tuple(args.items()))


def mend(*arguments):
    return next(map(list, mends(*arguments).best), None)


def start(text):
    world = World(parse_domain(text))
    return world, world.first_states()[0][0]


@pytest.mark.parametrize(
    ("needy", "expected"),
    [
        (act("sweep", who="ann", place="yard"), []),
        (act("sweep", who="ann", place="barn"), [act("walk", who="ann", place="barn")]),
        (act("hide", who="ann"), [act("walk", who="ann", place="barn")]),
        (act("dance", who="ann", other="bea"), [act("walk", who="ann", other="bea", place="barn")]),
        (act("eat", who="ann", food="pie"), [act("take", who="ann", food="pie", place="yard")]),
        # As cheap as walking and taking, but shorter. Of the two who could be asked, it drags in nobody new.
        (act("eat", who="ann", food="bun"), [act("beg", who="ann", food="bun", other="ann")]),
        (act("eat", who="bea", food="pie"), None),
    ],
)
def test_the_natural_mend(needy, expected):
    assert mend(*start(FARM), needy) == expected


def test_a_longer_mend_wins_if_it_is_cheaper_and_within_the_depth():
    world, state = start(FARM.replace("cost: 2", "cost: 2.5"))
    eat = act("eat", who="ann", food="bun")
    assert [each.action for each in mend(world, state, eat)] == ["walk", "take"]
    assert [each.action for each in mend(world, state, eat, Bound(depth=1))] == ["beg"]
    assert mends(world, state, eat, Bound(nodes=1)) == ([], True)


def test_the_action_that_does_least_besides_is_preferred():
    world, state = start("""
        fluents: {asleep: {}, hurt: {}}
        actions:
          talk: {preconditions: [not asleep]}
          fall: {effects: [hurt, not asleep]}
          wake: {effects: [not asleep]}
        first_state: [asleep]
        """)
    assert mends(world, state, Act("talk")).best == [(Act("wake"),), (Act("fall"),)]


def test_a_number_is_taken_from_the_missing_fact_and_never_invented():
    safe = """
        fluents: {dial: {params: {at: number}, default: false}}
        actions:
          crack: {params: {code: number}, preconditions: ["dial(code)"]}
          turn: {params: {to: number}, effects: ["dial(to)"]}
        """
    assert mend(*start(safe), act("crack", code=0)) == [act("turn", to=0)]
    assert mend(*start(safe.replace("{to: number}", "{to: number, times: number}")), act("crack", code=0)) is None


def test_an_unknown_fact_is_no_gap():
    assert mend(*start(FARM.replace("complete: true", "complete: false")), act("eat", who="ann", food="bun")) == []


def test_it_prepares_for_what_a_later_step_will_undo():
    world, state = start("""
        fluents: {home: {}, key: {}, milk: {}}
        actions:
          drink: {preconditions: [home, milk]}
          pocket: {preconditions: [home], effects: [key]}
          shop: {effects: [milk, not home]}
          unlock: {preconditions: [key], effects: [home]}
        first_state: {complete: true, facts: [home]}
        """)
    assert mend(world, state, Act("drink")) == [Act("pocket"), Act("shop"), Act("unlock")]


def test_a_large_cast_costs_few_nodes():
    crowd = ", ".join(f"p{n}: person, f{n}: food, r{n}: place" for n in range(300))
    world, state = start(FARM.replace("entities: {", f"entities: {{{crowd}, ").replace("cost: 2", "cost: 9"))
    found = mends(world, state, act("eat", who="ann", food="pie"), Bound(nodes=1000))
    assert found == ([(act("take", who="ann", food="pie", place="yard"),)], False)
    assert mends(world, state, act("eat", who="bea", food="pie"), Bound(nodes=1)) == ([], False)


def random_domain(generator):
    """Two things, a few fluents and actions, and every kind of formula."""
    arities = {"p": 0, "q": 1, "r": 1, "s": 1, "link": 2, "where": 2}

    def atom(terms, names):
        name = generator.choice(names)
        return Atom(name, tuple(generator.choice(terms) for _ in range(arities.get(name, 1))))

    def formula(terms, names=(*arities, "derived")):
        kind = generator.random()
        if kind < 0.1:
            return Or((formula(terms, names), formula(terms, names)))
        if kind < 0.2 and "?z" not in terms:
            return generator.choice([Exists, ForAll])((("?z", "thing"),), formula([*terms, "?z"], names))
        return Not(atom(terms, names)) if kind < 0.45 else atom(terms, names)

    def action(name):
        slots = tuple(Slot(slot, "thing") for slot in "xy"[: generator.randint(0, 2)])
        terms = ["a", "b", *(f"?{slot.name}" for slot in slots * 2)]
        changing = ["p", "q", "r", "s", "where"]
        effects = tuple(
            Effect(
                atom(terms, changing), generator.random() < 0.6, formula(terms) if generator.random() < 0.2 else TRUE
            )
            for _ in range(generator.randint(1, 3))
        )
        conditions = tuple(formula(terms) for _ in range(generator.randint(1, 2)))
        return Action(name, slots, preconditions=conditions, effects=effects, cost=generator.choice([1, 1, 2, 5]))

    slots = (Slot("x", "thing"), Slot("y", "thing"))
    fluents = {
        name: Fluent(name, slots[: arities.get(name, 1)], static=name == "link") for name in (*arities, "derived")
    }
    fluents["where"] = Fluent("where", slots, single="y")
    facts = [(name, *terms) for name in "pqrs" for terms in product("ab", repeat=arities[name])]
    goal = Action("goal", preconditions=tuple(formula(["a", "b"]) for _ in range(3)))
    return Domain(
        types={"thing": ()},
        entities={name: Entity(name, ("thing",)) for name in "ab"},
        actions={each.name: each for each in (*map(action, "ABCDEF"), goal)},
        fluents=fluents,
        relations=frozenset(("link", *pair) for pair in product("ab", repeat=2) if generator.random() < 0.7),
        derivations=(Derivation(Atom("derived", ("?x",)), (("?x", "thing"),), formula(["?x"], list(arities))),),
        axioms=(Effect(Atom("p"), True, And((atom("ab", "qr"), atom("ab", "rs")))),) * generator.randint(0, 1),
        first_states=(FirstState({fact: True for fact in facts if generator.random() < 0.4}, complete=True),),
    )


def cheapest_by_brute_force(world, state, depth):
    acts = [
        (Act(action.name, tuple(zip("xy", values, strict=False))), action.cost)
        for action in world.domain.actions.values()
        for values in product("ab", repeat=len(action.slots))
    ]
    costs = {state: 0}
    for _ in range(depth):
        for before, spent in list(costs.items()):
            for each, cost in acts:
                if not world.check(before, each).broken:
                    after = world.progress(before, each)
                    costs[after] = min(costs.get(after, spent + cost), spent + cost)
    return min((cost for end, cost in costs.items() if not world.check(end, Act("goal")).broken), default=None)


def test_agrees_with_brute_force_on_random_worlds():
    lengths = []
    for seed in range(300):
        world = World(random_domain(random.Random(seed)))
        [(state, _)] = world.first_states()
        found = mend(world, state, Act("goal"), Bound(depth=4, nodes=10**6))
        cost = None if found is None else sum(world.domain.actions[each.action].cost for each in found)
        assert cost == cheapest_by_brute_force(world, state, 4), seed
        if found is not None:
            lengths.append(len(found))
            for each in (*found, Act("goal")):
                assert not world.check(state, each).broken
                state = world.progress(state, each)
    assert set(lengths) >= {0, 1, 2, 3}
