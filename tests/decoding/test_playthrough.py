import random
from itertools import count

import pytest
from unified_planning.engines import SequentialPlanValidator, ValidationResultStatus
from unified_planning.io import PDDLReader

from fabula.decoding.events import Event
from fabula.decoding.holes import sentence_number
from fabula.decoding.playthrough import interleaved, replay, verdict
from fabula.domain.loading import load_domain, parse_domain
from fabula.formats.plan import plan_lines
from fabula.grounding.facts import Stated
from fabula.world.world import World

WOOD = """
entities: {wolf: animal, cake: food, den: place, glade: place}
fluents:
  alive: {params: {who: animal}, default: true}
  has: {params: {who: animal, food: food}, default: false}
  at: {params: {who: animal, place: place}, single: place}
  full: {params: {who: animal}}
actions:
  die: {params: {who: animal}, effects: ["not alive(who)"]}
  eat: {params: {who: animal, food: food}, preconditions: ["alive(who)", "has(who, food)"], effects: ["full(who)"]}
  take: {params: {who: animal, food: food}, effects: ["has(who, food)"]}
  steal: {params: {who: animal, food: food, place: place}, effects: ["has(who, food)"]}
  sleep: {params: {who: animal, place: place}, preconditions: ["at(who, place)"]}
goal: full(wolf)
"""


def event(sentence, action, **args):
    """Each sentence is ten characters long."""
    start = 10 * (sentence - 1)
    place = {"sentence": (start, start + 10), "span": (start + 4, start + 6)}
    return Event(source="s", id=f"e{sentence}", **place, action=action, args=args, probability=0.8)


SENTENCES = [(start, start + 10) for start in range(0, 200, 10)]


def test_a_stage_direction_keeps_its_number_inside_its_line():
    direction_first = [(0, 8), (15, 22), (9, 30), (31, 40)]
    assert [sentence_number(direction_first, offset) for offset in (3, 9, 15, 25, 31)] == [1, 3, 2, 3, 4]


def judge(world, story, **options):
    return verdict(world, replay(world, story, **options))


@pytest.fixture(scope="module")
def wood():
    return World(parse_domain(WOOD))


def test_a_gap_shares_its_probability_with_its_rivals(wood):
    eat = event(3, "eat", who="wolf", food="cake")
    gap, stated = replay(wood, [eat], fill_gaps=True)
    place = {"source": "s", "id": "e3-gap1", "sentence": (20, 30), "span": None}
    assert gap.what == Event(**place, action="take", args=eat.args, probability=0.4, origin="gap")
    assert (gap.changes, stated.changes) == ({("has", "wolf", "cake"): True}, {("full", "wolf"): True})
    result = verdict(wood, [gap, stated])
    assert (result.playable, result.goal, result.gaps) == (True, "reached", (gap.what,))


def test_without_filling_a_gap_is_a_hole(wood):
    [step] = replay(wood, [event(1, "eat", who="wolf", food="cake")])
    assert step.what.broken == ("has(wolf, cake)",)
    assert [hole.describe(SENTENCES) for hole in step.holes] == [
        "sentence 1: eat(who=wolf, food=cake) needs has(wolf, cake), but that does not hold"
    ]


def test_a_hole_names_the_event_that_made_it(wood):
    meal = {"who": "wolf", "food": "cake"}
    story = [event(12, "die", who="wolf"), event(13, "take", **meal), event(14, "eat", **meal)]
    result = judge(wood, story, fill_gaps=True)
    assert (result.playable, result.gaps) == (False, ())
    assert [hole.describe(SENTENCES) for hole in result.holes] == [
        "sentence 14: eat(who=wolf, food=cake) needs alive(wolf), but die(who=wolf) ended that in sentence 12"
    ]


def test_stated_facts_take_their_place_among_the_events(wood):
    early, late = Stated(2, ("at", "wolf", "glade"), True), Stated(18, ("full", "wolf"), False)
    sleep = event(2, "sleep", who="wolf", place="den")
    story = list(interleaved([sleep], [late, early]))
    assert story == [early, sleep, late]
    result = judge(wood, story)
    assert result.holes[0].describe(SENTENCES).endswith("needs at(wolf, den), but sentence 1 says otherwise")
    assert (result.goal, result.unmet) == ("missed", ("full(wolf)",))


def test_a_goal_may_be_unknown_or_absent(wood):
    assert judge(wood, []).goal == "unknown"
    assert judge(World(parse_domain(WOOD.replace("goal: full(wolf)", ""))), []).goal == "none"


def test_a_story_settles_which_first_state_it_began_in():
    starts = 'first_state: [{facts: ["at(wolf, den)"], weight: 9}, {facts: ["at(wolf, glade)"]}]'
    story = [event(1, "sleep", who="wolf", place="glade"), event(2, "sleep", who="wolf", place="den")]
    assert [hole.event.id for hole in judge(World(parse_domain(WOOD + starts)), story).holes] == ["e2"]


def test_it_streams(wood):
    endless = (event(number, "die", who="wolf") for number in count(1))
    assert next(replay(wood, endless)).changes == {("alive", "wolf"): False}


def pddl_world(folder, domain, problem):
    (folder / "domain.pddl").write_text(domain)
    (folder / "problem.pddl").write_text(problem)
    return World(load_domain(folder / "domain.pddl", folder / "problem.pddl"))


CASTLE = """(define (domain castle) (:requirements :adl :typing)
  (:types knight room thing - object key gem - thing)
  (:predicates (at ?k - knight ?r - room) (lies ?t - thing ?r - room) (has ?k - knight ?t - thing)
    (door ?a ?b - room) (locked ?r - room) (seen ?t - thing))
  (:action go :parameters (?k - knight ?from ?to - room)
    :precondition (and (at ?k ?from) (or (door ?from ?to) (door ?to ?from)) (not (locked ?to)))
    :effect (and (not (at ?k ?from)) (at ?k ?to) (forall (?t - thing) (when (lies ?t ?to) (seen ?t)))))
  (:action take :parameters (?k - knight ?t - thing ?r - room)
    :precondition (and (at ?k ?r) (lies ?t ?r) (seen ?t)) :effect (and (has ?k ?t) (not (lies ?t ?r))))
  (:action unlock :parameters (?k - knight ?from ?to - room)
    :precondition (and (at ?k ?from) (door ?from ?to) (exists (?t - key) (has ?k ?t))) :effect (not (locked ?to)))
  (:action give :parameters (?k ?to - knight ?t - thing ?r - room)
    :precondition (and (not (= ?k ?to)) (has ?k ?t) (at ?k ?r) (at ?to ?r))
    :effect (and (has ?to ?t) (not (has ?k ?t)))))"""
QUEST = """(define (problem quest) (:domain castle)
  (:objects Kay Bors - knight gate hall tower crypt - room brass - key ruby - gem)
  (:init (at Kay gate) (at Bors tower) (door gate hall) (door hall tower) (door hall crypt) (locked crypt)
    (lies brass hall) (lies ruby crypt))
  (:goal (has Bors ruby)))"""
STEPS = ["go Kay gate hall", "take Kay brass hall", "unlock Kay hall crypt", "go Kay hall crypt", "take Kay ruby crypt"]
STEPS += ["go Kay crypt hall", "go Bors tower hall", "give Kay Bors ruby hall"]


def story_of(world, steps):
    for number, (action, *values) in enumerate(map(str.split, steps), 1):
        names = [slot.name for slot in world.domain.actions[action].slots]
        yield event(number, action, **dict(zip(names, values, strict=True)))


@pytest.mark.filterwarnings("ignore:'parseString' deprecated")
def test_an_independent_validator_accepts_filled_plans_and_agrees_on_unfilled_ones(tmp_path):
    world, reader = pddl_world(tmp_path, CASTLE, QUEST), PDDLReader()
    problem = reader.parse_problem_string(CASTLE, QUEST)
    generator, gaps = random.Random(0), 0
    for _ in range(8):
        kept = [STEPS[at] for at in sorted(generator.sample(range(7), generator.randint(3, 6)))] + STEPS[-1:]
        for fill_gaps in (False, True):
            steps = list(replay(world, story_of(world, kept), fill_gaps=fill_gaps))
            plan = "".join(plan_lines([step.what for step in steps], world.domain, "(go) ;\n" * 20))
            status = SequentialPlanValidator().validate(problem, reader.parse_plan_string(problem, plan)).status
            result = verdict(world, steps)
            assert (status == ValidationResultStatus.VALID) == result.playable == fill_gaps
            gaps += len(result.gaps)
    assert gaps > 16


ARMED = "(exists (?t - key) (has ?k ?t))"


@pytest.mark.parametrize(
    "rules",
    [
        f"(:derived (armed ?k - knight) {ARMED})",
        "(:axiom :vars (?k - knight ?t - key) :context (has ?k ?t) :implies (armed ?k))",
        f"""(:axiom :vars (?k - knight) :context (and (not (armed ?k)) {ARMED}) :implies (armed ?k))
            (:axiom :vars (?k - knight) :context (and (armed ?k) (not {ARMED})) :implies (not (armed ?k)))""",
    ],
)
def test_axioms_hold_from_the_start_and_gaps_see_through_them(tmp_path, rules):
    boast = "(:action boast :parameters (?k - knight) :precondition (armed ?k))"
    domain = CASTLE.replace("(:predicates", "(:predicates (armed ?k - knight)")[:-1] + rules + boast + ")"
    world = pddl_world(tmp_path, domain, QUEST.replace("(lies brass hall)", "(has Kay brass)"))
    story = list(story_of(world, ["boast Kay", "boast Bors"]))
    steps = list(replay(world, story, fill_gaps=True))
    assert [step.what.action for step in steps] == ["boast", "go", "go", "give", "boast"]
    [hole] = judge(world, [*(step.what for step in steps), story[0]]).holes
    assert (hole.condition, hole.cause.action) == ("armed(Kay)", "give")


def test_gaps_see_through_a_recursive_definition(tmp_path):
    domain = """(define (domain d) (:predicates (near ?a ?b) (bridge ?a ?b) (linked ?a ?b))
      (:derived (linked ?a ?b) (or (bridge ?a ?b) (exists (?c) (and (linked ?a ?c) (linked ?c ?b)))))
      (:action build :parameters (?a ?b) :precondition (near ?a ?b) :effect (bridge ?a ?b))
      (:action cross :parameters (?a ?b) :precondition (linked ?a ?b)))"""
    islands = "w x y z " + " ".join(f"far{number}" for number in range(16))
    problem = f"(define (problem p) (:objects {islands}) (:init (near w x) (bridge x y) (near y z) (near y w)))"
    world = pddl_world(tmp_path, domain, problem)
    gaps = judge(world, story_of(world, ["cross w z"]), fill_gaps=True).gaps
    assert sorted(map(str, gaps)) == ["build(a=w, b=x)", "build(a=y, b=z)"]
