import pickle
from dataclasses import replace

import pytest

from fabula.domain.loading import parse_domain
from fabula.domain.logic import Atom, Effect
from fabula.errors import DomainError, InputError
from fabula.world.act import Act
from fabula.world.query import run_query
from fabula.world.rules import consequences
from fabula.world.world import World

TEXT = """
entities: {ann: person, bo: person, rex: dog, usa: place, tanis: place, cairo: place, key: item, map: item}
types: {person: being, dog: being}
fluents:
  at: {params: {who: being, where: place}, single: where}
  has: {params: {who: person, what: item}}
  alive: {params: {who: being}, default: true}
  score: {params: {points: number}, single: points}
  near:
    params: {a: being, b: being}
    means: a != b and any(at(a, p) and at(b, p) for p in place)
  leads:
    params: {a: place, b: place}
    means: road(a, b) or any(road(a, c) and leads(c, b) for c in place)
relations: [road(tanis, cairo), road(cairo, tanis), road(cairo, usa)]
first_state: [at(ann, tanis), has(ann, key)]
actions:
  travel:
    params: {who: being}
    optional: {from: place, to: place}
    preconditions: [alive(who), at(who, from), road(from, to)]
    effects: [not at(who, from), at(who, to)]
  give:
    params: {who: person}
    optional: {what: item, to: person}
    preconditions: [has(who, what), alive(to)]
    effects: [has(to, what), not has(who, what)]
  count: {params: {points: number}, preconditions: score(points), effects: score(points)}
  talk: {params: {who: being}, optional: {to: being}}
  listen: {params: {who: being}, optional: {to: being}}
  nod: {params: {who: person}}
exclusions:
  dogs do not talk: {who: dog, action: talk}
rules:
  heard: {if: listen(X, Y), then: talk(Y, X), when: before}
  heeded: {if: talk(X, Y), then: listen(Y, X), when: with}
  polite: {if: listen(X), then: nod(X)}
"""
WORLD = World(parse_domain(TEXT))
((START, _),) = WORLD.first_states()


def act(action, **args):
    return Act(action, tuple((name.rstrip("_"), value) for name, value in args.items()))


def test_check_counts_and_skips_empty_slots():
    assert WORLD.check(START, act("travel", who="bo")) == (1, 0, ())
    assert WORLD.check(START, act("travel", who="bo", from_="usa", to="cairo")) == (1, 1, ("road(usa, cairo)",))
    assert WORLD.check(START, act("travel", who="ann", from_="cairo")) == (1, 0, ("at(ann, cairo)",))


def test_effects_hold_after_a_broken_precondition_and_adding_wins():
    after = WORLD.progress(START, act("travel", who="ann", from_="cairo", to="usa"))
    assert WORLD.changes(START, after) == {("at", "ann", "tanis"): False, ("at", "ann", "usa"): True}
    assert WORLD.progress(START, act("give", who="ann", what="key", to="ann")) == START


def test_an_unknown_precondition_becomes_known():
    after = WORLD.progress(START, act("count", points=3.0))
    assert WORLD.true_facts(after, "score") == (("score", "3"),)
    assert WORLD.completions(after, act("count"), ["points"], 5) == [act("count", points=3)]
    after = WORLD.progress(START, act("travel", who="bo", from_="usa"))
    assert [WORLD.value(after, ("at", "bo", place)) for place in ("usa", "cairo")] == [False, False]


def test_paths_to_the_same_facts_meet():
    there = WORLD.progress(START, act("travel", who="ann", to="cairo"))
    back = WORLD.progress(there, act("travel", who="ann", to="tanis"))
    assert len({START, there, back}) == 2
    world, state = pickle.loads(pickle.dumps((WORLD, there)))
    assert world.true_facts(state, "at") == (("at", "ann", "cairo"),)


def test_no_longer_there_leaves_other_places_open():
    state = WORLD.tell(START, ("at", "ann", "tanis"), False)
    assert [WORLD.value(state, ("at", "ann", place)) for place in ("tanis", "usa")] == [False, None]
    assert WORLD.tell(START, ("at", "ann", "usa"), False) == START
    assert WORLD.tell(START, ("road", "usa", "tanis"), True) == START


def test_derived_facts_can_be_recursive_or_unknown():
    assert [f[2] for f in WORLD.true_facts(START, "leads", ("tanis", None))] == ["cairo", "tanis", "usa"]
    assert WORLD.value(START, ("leads", "usa", "tanis")) is False
    assert WORLD.value(START, ("near", "ann", "bo")) is None
    assert WORLD.true_facts(WORLD.tell(START, ("at", "bo", "tanis"), True), "near") == (
        ("near", "ann", "bo"),
        ("near", "bo", "ann"),
    )


def test_a_long_chain_of_derived_facts_needs_no_deep_stack():
    places = "".join(f"p{i}: place, " for i in range(1200))
    roads = "".join(f"road(p{i}, p{i + 1}), " for i in range(1199))
    world = World(parse_domain(TEXT.replace("usa: ", places + "usa: ").replace("relations: [", "relations: [" + roads)))
    assert world.value(world.first_states()[0][0], ("leads", "p0", "p1199")) is True


def test_completions_come_from_known_facts():
    def complete(partial, *slots):
        return WORLD.completions(START, partial, slots, 5)

    assert complete(act("travel", who="ann"), "from", "to") == [act("travel", who="ann", from_="tanis", to="cairo")]
    assert complete(act("travel", who="ann", to="usa"), "from") == [act("travel", who="ann", from_="tanis", to="usa")]
    assert complete(act("give", who="ann"), "what", "to") == [act("give", who="ann", what="key")]
    assert complete(act("give", who="bo"), "what", "to") == []
    assert complete(act("travel", who="bo"), "from") == []
    assert complete(act("talk", who="bo"), "to") == []
    state = WORLD.tell(START, ("has", "ann", "map"), True)
    assert [len(WORLD.completions(state, act("give", who="ann"), ["what"], limit)) for limit in (1, 9)] == [1, 2]


def test_first_states_are_weighted_and_settled_by_axioms():
    domain = parse_domain(
        "fluents: {rain: , wet: , cold: }\n"
        "first_state: [{facts: [rain, cold], weight: 2}, {facts: [rain, wet, cold]}, {facts: cold, complete: true}]"
    )
    world = World(replace(domain, axioms=(Effect(Atom("wet"), condition=Atom("rain")),)))
    assert [([world.value(s, (name,)) for name in domain.fluents], p) for s, p in world.first_states()] == [
        ([True, True, True], 0.75),
        ([False, False, True], 0.25),
    ]


@pytest.mark.parametrize(
    ("query", "value", "bindings"),
    [
        ("at(Ann, ?where)?", True, ({"where": "tanis"},)),
        ("has(?who, ?what) and at(?who, tanis)", True, ({"who": "ann", "what": "key"},)),
        ("at(bo, ?where)", None, ()),
        ("not alive(?who)", False, ()),
        ("all(alive(x) for x in being)", True, ()),
        ("at(ann, usa)", False, ()),
        ("has(_, map)", None, ()),
    ],
)
def test_queries(query, value, bindings):
    assert run_query(WORLD, START, query) == (value, bindings)


def test_answers_come_in_the_order_in_which_the_variables_are_written():
    [answer] = run_query(WORLD, START, "has(?x1, ?x)").bindings
    assert list(answer.items()) == [("x1", "ann"), ("x", "key")]


@pytest.mark.parametrize(
    ("query", "words"), [("at(anne, ?p)", "Did you mean 'ann'"), ("at(ann", "Cannot read"), ("", "Cannot read")]
)
def test_a_bad_query_is_refused(query, words):
    with pytest.raises(InputError, match=words):
        run_query(WORLD, START, query)


def test_rules_chain_in_order_of_time_and_stop():
    acts = [act("nod", who="bo"), act("listen", who="ann", to="bo")]
    assert consequences(WORLD.domain, acts) == [
        (1, act("talk", who="bo", to="ann"), "before"),
        (1, act("nod", who="ann"), "after"),
    ]
    assert consequences(WORLD.domain, [act("talk", who="ann", to="bo")]) == [
        (0, act("listen", who="bo", to="ann"), "with"),
        (0, act("nod", who="bo"), "after"),
    ]


def test_rules_add_nothing_known_forbidden_or_ill_typed():
    nod = act("nod", who="ann")
    assert consequences(WORLD.domain, [act("listen", who="ann", to="rex")], [nod]) == []
    assert consequences(WORLD.domain, [act("listen", who="rex")]) == []
    domain = parse_domain(TEXT + "  chatty: {if: nod(X), then: talk(X)}\n")
    assert consequences(domain, [nod]) == [(0, act("talk", who="ann"), "after")]
    assert consequences(domain, [nod], [act("talk", who="ann", to="bo")]) == []


COUNTING = """
entities: {ann: person}
fluents:
  n: {params: {k: number}, single: k}
  said: {params: {words: text}, default: false}
  lucky: {params: {k: number}}
actions:
  knock:
    params: {times: number, words: text}
    preconditions: [times != 0, "'be gone' != words"]
    effects:
      - n(times)
      - said(words)
      - said(twice) if times = 2.0
  hush: {effects: not said(_)}
"""


def test_a_number_or_a_text_is_compared_with_a_literal():
    world = World(parse_domain(COUNTING))
    ((start, _),) = world.first_states()
    assert world.check(start, act("knock", times=0, words="be gone")).broken == ("0 != 0", "be gone != be gone")
    knock = act("knock", times=2, words="hi")
    assert world.check(start, knock) == (2, 0, ())
    after = world.progress(start, knock)
    assert world.true_facts(after, "said") == (("said", "hi"), ("said", "twice"))
    assert world.true_facts(world.progress(after, act("hush")), "said") == ()


@pytest.mark.parametrize(
    ("query", "before", "after"),
    [
        ("not n(?k)", None, None),
        ("n(?k)", None, True),
        ("not n(_)", None, False),
        ("n(?k) and ?k != 3", None, False),
        ("lucky(?k) and n(?k)", None, None),
        ("n(?k) and not lucky(?k)", None, None),
        ("said(?words)", False, True),
        ("said(?words) and ?words = bye", False, False),
    ],
)
def test_a_query_over_numbers_or_texts_is_false_only_if_all_are_ruled_out(query, before, after):
    world = World(parse_domain(COUNTING))
    ((start, _),) = world.first_states()
    states = start, world.progress(start, act("knock", times=3, words="hi"))
    assert [run_query(world, state, query).value for state in states] == [before, after]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("said(twice)", "said('?!')", "cannot start with '\\?'"),
        ("actions:", "rules:\n  r:\n    if: knock(1, '?x')\n    then: hush\nactions:", "cannot start with '\\?'"),
        ("times != 0", "times != ann", "neither a parameter nor a number"),
        ("times != 0", "times > 0", "Only '=' and '!='"),
        ("times != 0", "times >= 1", "Only '=' and '!='"),
    ],
)
def test_a_literal_that_cannot_work_is_refused(old, new, words):
    with pytest.raises(DomainError, match=words):
        parse_domain(COUNTING.replace(old, new))
