import random
import re
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabula.domain.logic import And, Atom, Derivation, Effect, Equals, Exists, ForAll, Not, Or
from fabula.domain.model import Slot
from fabula.domain.pddl import read_pddl
from fabula.errors import DomainError, FabulaWarning

DOMAIN = """\
(define (domain heist)
  (:requirements :adl)
  (:types thief guard - Person room tool)
  (:constants Hall - room)
  (:predicates
    ;; where someone is
    (at ?who - person ?room - room)
    (door ?a ?b - room) ; a door joins them
    (has ?who - person ?tool - tool)
    (awake ?who - guard))
  ;;;;;;;;;;;;
  ;; Someone creeps
  ;; to the next room.
  (:action Sneak
    :parameters (?Who - (either thief guard) ?from ?to - room)
    :precondition (and (at ?who ?from) (not (= ?from ?to)) (imply (door ?from hall) (door ?from ?to)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)
                 (forall (?g - guard) (when (at ?g ?to) (awake ?g))))))
"""
PROBLEM = """\
(define (problem night) (:domain heist)
  (:objects
    ; Zoë, the Cat
    Zoé - thief
    ; the night watch
    max - guard
    rex - guard ; old Rex
    vault - room ; nobody has been in here for many years
    ; tools
    pick - tool)
  (:init (AT zoé hall) (door hall vault) (not (awake max)))
  (:goal (exists (?r - room) (forall (?t - thief) (at ?t ?r)))))
"""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pddl")

    def read(domain=DOMAIN, problem=PROBLEM, encoding="utf-8"):
        (folder / "d.pddl").write_bytes(domain.encode(encoding))
        (folder / "p.pddl").write_bytes((problem or "").encode(encoding))
        return read_pddl(folder / "d.pddl", None if problem is None else folder / "p.pddl")

    return read


def small(body):
    return f"(define (domain d) (:constants a b) (:predicates (p ?x) (q ?x) (r ?x ?y))\n{body})"


@pytest.mark.filterwarnings("error")
def test_reads_a_typed_world(read):
    domain = read()
    sneak = domain.actions["Sneak"]
    assert sneak.slots == (Slot("Who", "guard or thief"), Slot("from", "room"), Slot("to", "room"))
    assert domain.of_type("guard or thief") == domain.of_type("Person") == ("Zoé", "max", "rex")
    assert sneak.preconditions == (
        Atom("at", ("?Who", "?from")),
        Not(Equals("?from", "?to")),
        Or((Not(Atom("door", ("?from", "Hall"))), Atom("door", ("?from", "?to")))),
    )
    wakes = Effect(Atom("awake", ("?g",)), True, And((Atom("at", ("?g", "?to")),)), (("?g", "guard"),))
    assert sneak.effects == (Effect(Atom("at", ("?Who", "?from")), False), Effect(Atom("at", ("?Who", "?to"))), wakes)
    assert domain.goal == And((Exists((("?r", "room"),), ForAll((("?t", "thief"),), Atom("at", ("?t", "?r")))),))
    assert [name for name, fluent in domain.fluents.items() if fluent.static] == ["door", "has"]
    assert domain.relations == {("door", "Hall", "vault")}
    [first] = domain.first_states
    assert (first.facts, first.complete) == ({("at", "Zoé", "Hall"): True}, True)


def test_comments_give_words_but_headings_and_remarks_give_no_alias(read):
    domain = read()
    assert domain.actions["Sneak"].description == "Someone creeps to the next room."
    assert [fluent.description for fluent in domain.fluents.values()] == [
        "where someone is",
        "a door joins them",
        "",
        "",
    ]
    aliases = {name: entity.aliases for name, entity in domain.entities.items() if entity.aliases}
    assert aliases == {"Zoé": ("Zoë", "the Cat"), "rex": ("old Rex",)}


@pytest.mark.parametrize(
    ("encoding", "old", "new"),
    [
        ("utf-8-sig", "\n", "\r\n"),
        ("utf-8", "\n", "\r"),
        ("utf-8", " ", "\xa0"),
        ("utf-8", "é", "e\u0301"),
        ("utf-8", " - ", " -"),
        ("utf-8", " - ", " – "),
        ("utf-8", " ?", "?"),
        ("utf-8", "(at ", "(at\u200b "),
    ],
)
def test_files_as_people_save_them(read, encoding, old, new):
    assert read(DOMAIN.replace(old, new), PROBLEM.replace(old, new), encoding) == read()


def test_one_file_may_hold_both(read):
    assert read(DOMAIN + PROBLEM, None) == read()


def test_an_untidy_world_loads_with_one_warning(read):
    domain = """(define (domain d) (:predicates (alive ?x))
      (:action shoot :parameters (?who ?gun) :precondition (and (gun ?gun) (in ?gun shed))
        :effect (and (not (alive ?who)) (intends ?who (alive ?who))) :agents (?who)))"""
    problem = "(define (problem 01) (:objects Ann COLT shed)\n(:init (gun colt) (alive bob) (intends ann (gun colt))))"
    with pytest.warns(FabulaWarning) as caught:
        world = read(domain, problem)
    [warning] = caught
    assert str(warning.message).endswith(
        "Ignored: :agents, intentions, a fact about 'bob', which is not in :objects (p.pddl:2). "
        "Used without being in :predicates: gun, in."
    )
    assert world.actions["shoot"].slots == (Slot("who", "object"), Slot("gun", "gun"))
    assert world.of_type("gun") == ("COLT",)
    with pytest.warns(FabulaWarning):
        assert list(read(domain, None).entities) == ["shed"]


def test_a_predicate_declared_twice_takes_both_types_and_text_is_an_ordinary_type(read):
    domain = read(
        "(define (domain d) (:types cat text) (:constants c - cat t - text)(:predicates (in ?x - cat) (in ?x - text)))",
        None,
    )
    assert domain.of_type(domain.fluents["in"].slots[0].type) == ("c", "t")
    assert domain.of_type("text") == ()


def test_an_inner_variable_does_not_capture_an_outer_one(read):
    body = "(:action go :parameters (?x) :effect (when (p ?x) (forall (?x) (when (q ?x) (forall (?x) (p ?x))))))"
    [effect] = read(small(body), None).actions["go"].effects
    assert effect.condition == And((Atom("p", ("?x",)), Atom("q", ("?x'",))))
    assert effect.atom == Atom("p", ("?x''",))


def test_an_axiom_defines_a_predicate_unless_it_switches_it(read):
    defining = "(:axiom :vars (?x ?y) :context (r ?x ?y) :implies (p ?x))"
    body = Exists((("?y", "object"),), And((Atom("r", ("?x", "?y")),)))
    assert read(small(defining), None).derivations == (Derivation(Atom("p", ("?x",)), (("?x", "object"),), body),)
    switching = read(small(defining + "(:axiom :vars (?x) :context (q ?x) :implies (not (p ?x)))"), None)
    assert ([axiom.value for axiom in switching.axioms], switching.derivations) == ([True, False], ())
    assert not switching.fluents["p"].static


def test_costs(read):
    body = "(:functions (total-cost)) (:action dear :effect (and (p a) (increase (total-cost) 2.5))) (:action free)"
    domain = read(small(body), "(define (problem p) (:init (= (total-cost) 0)) (:metric minimize (total-cost)))")
    assert [action.cost for action in domain.actions.values()] == [2.5, 0]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("(:durative-action go)", "not supported"),
        ("(:action \x1b[32mgo)", "control character U.001B"),
        ("(:acton go)", "Did you mean ':action'"),
        ("(:action go :preconditions (p a))", "Did you mean ':precondition'"),
        ("(:action go :effect (p a) (p b))", r"Join several with \(and"),
        ("(:action go :effect (decrease (fuel) 1))", "Numeric fluents"),
        ("(:action go :precondition (> (fuel) 1))", "Numeric fluents"),
        ("(:action go :effect (oneof (p a) (p b)))", "Uncertain"),
        ("(:action go :effect (or (p a) (p b)))", "Only a plain fact"),
        ("(:action go :precondition (intends a (p a)))", "intentions"),
        ("(:action go :parameters (?who) :effect (p ?woh))", r"Did you mean '\?who'"),
        ("(:action go :parameters (?x ?X))", "not a new variable"),
        ("(:action go :effect (p c))", "not in :objects"),
        ("(:action go :effect (p a b))", "2 argument"),
        ("(:action go :effect (increase (total-cost) -1))", "not a cost"),
        ("(:action go) (:action GO)", "already an action"),
        ("(:types x - y y - x)", "descend from each other"),
        ("(:derived (p ?x) (not (q ?x))) (:derived (q ?x) (p ?x))", "own negation"),
        ("(:derived (p ?x) (q ?x)) (:action go :effect (p a))", "is derived"),
        ("(:action go :precondition " + "(not " * 200 + "(p a)" + ")" * 201, "more than 100 deep"),
    ],
)
def test_what_would_change_meaning_is_refused_with_its_line(read, body, message):
    with pytest.raises(DomainError, match=rf"d\.pddl:2: .*{message}"):
        read(small(body), "(define (problem p))")


def test_a_problem_for_another_domain_gets_a_warning(read):
    with pytest.warns(FabulaWarning, match="for the domain 'picnic', not 'heist'"):
        read(problem=PROBLEM.replace("heist", "picnic"))


def test_swapped_files_are_named(read):
    with pytest.raises(DomainError, match=r"d\.pddl: This file has no \(define \(domain"):
        read(PROBLEM, DOMAIN)


@pytest.mark.parametrize(("effect", "message"), [("(and (p a)", "never closed"), ("(p a))", "too many")])
def test_a_bracket_error_points_at_the_part_that_has_it(read, effect, message):
    with pytest.raises(DomainError, match=rf"d\.pddl:4: .*{message}"):
        read(small(f"(:action one)\n(:action two\n:effect {effect})\n(:action three)\n"), None)


TERMS = st.sampled_from(["a", "b", "?x"])
FORMULAS = st.recursive(
    st.builds(lambda x, y: (f"(r {x} {y})", Atom("r", (x, y))), TERMS, TERMS)
    | st.builds(lambda x, y: (f"(= {x} {y})", Equals(x, y)), TERMS, TERMS),
    lambda inner: (
        inner.map(lambda f: (f"(not {f[0]})", Not(f[1])))
        | st.lists(inner, max_size=3).map(
            lambda fs: (f"(or {' '.join(text for text, _ in fs)})", Or(tuple(formula for _, formula in fs)))
        )
    ),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(FORMULAS, st.sampled_from([" ", "\t", "\n", " ; a (comment\r\n"]), st.sampled_from([str, str.upper]))
def test_formulas_survive_any_spacing_and_case(read, pair, space, case):
    text, formula = pair
    domain = read(small(f"(:action go :parameters (?x) :precondition {case(text).replace(' ', space)})"), None)
    assert domain.actions["go"].preconditions == (formula,)


def test_a_damaged_file_loads_or_names_its_line(read):
    generator, refused = random.Random(0), 0
    tokens = re.findall(r";.*\n|[()]|[^\s()]+", DOMAIN + PROBLEM)
    for _ in range(400):
        damaged = list(tokens)
        for _ in range(generator.randint(1, 2)):
            damaged[generator.randrange(len(tokens))] = generator.choice(["", "()", "?", generator.choice(tokens)])
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", FabulaWarning)
            try:
                read(" ".join(damaged), None)
            except DomainError as error:
                assert error.line is not None
                refused += 1
    assert 200 < refused < 400


def test_an_object_of_an_undeclared_type_is_refused(read):
    with pytest.raises(DomainError, match=r"'max' has the type 'gaurd'.*Did you mean 'guard'") as caught:
        read(DOMAIN, PROBLEM.replace("max - guard", "max - gaurd"))
    assert caught.value.line == 6


@pytest.mark.parametrize(
    ("field", "effect", "metric", "ignored"),
    [
        (":consent (?a)", "", "minimize", ":consent"),
        ("", "(intends ?a ?task)", "minimize", "intentions"),
        ("", "(not (intends ?a (busy ?a)))", "minimize", "intentions"),
        ("", "", "maximize", ":metric"),
    ],
)
def test_what_only_steers_a_planner_is_ignored_with_a_warning(tmp_path, field, effect, metric, ignored):
    (tmp_path / "inn.pddl").write_text(f"""
(define (domain inn) (:types person) (:predicates (busy ?a - person))
  (:action work :parameters (?a - person ?task - expression) {field} :effect (and (busy ?a) {effect})))
(define (problem day) (:domain inn) (:objects ida - person) (:metric {metric} (total-cost)))""")
    with pytest.warns(FabulaWarning, match=f"Ignored: {ignored}\\.$"):
        domain = read_pddl(tmp_path / "inn.pddl")
    assert domain.actions["work"].effects == (Effect(Atom("busy", ("?a",))),)
