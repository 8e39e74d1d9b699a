"""Stories in an untyped PDDL world, from text to plans, answers and verdicts."""

import json

import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main
from fabula.grounding.natures import slot_roles, type_natures

DOMAIN = """(define (domain manor)
  (:predicates (person ?x) (room ?x) (at ?x ?y) (has ?x ?y) (alive ?x) (joins ?x ?y) (weapon ?x))
  (:action walk :parameters (?who ?a ?b)
    :precondition (and (person ?who) (alive ?who) (room ?a) (room ?b) (at ?who ?b) (joins ?b ?a))
    :effect (and (not (at ?who ?b)) (at ?who ?a)))
  (:action take :parameters (?who ?what ?c)
    :precondition (and (person ?who) (alive ?who) (at ?who ?c) (at ?what ?c) (not (person ?what)))
    :effect (and (not (at ?what ?c)) (has ?who ?what)))
  (:action kill :parameters (?who ?whom ?d ?c)
    :precondition (and (person ?who) (person ?whom) (weapon ?d) (has ?who ?d) (at ?who ?c) (at ?whom ?c))
    :effect (not (alive ?whom))))"""
PROBLEM = """(define (problem night) (:domain manor)
  (:objects ann tom hall kitchen cellar dagger ark)
  (:init (person ann) (person tom) (alive ann) (alive tom) (room hall) (room kitchen) (room cellar) (weapon dagger)
    (joins hall kitchen) (joins kitchen hall) (joins kitchen cellar) (joins cellar kitchen)
    (at ann hall) (at tom kitchen) (at dagger kitchen) (at ark cellar))
  (:goal (has ann ark)))"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manor")
    (folder / "domain.pddl").write_text(DOMAIN)
    (folder / "problem.pddl").write_text(PROBLEM)
    return folder


@pytest.fixture(scope="module")
def manor(folder):
    return fabula.load_domain(folder / "domain.pddl", folder / "problem.pddl")


def plan(text, domain, **options):
    return [" ".join([event.action, *event.args.values()]) for event in fabula.ground(text, domain, **options)]


def test_types_and_roles_follow_from_preconditions_and_effects(manor):
    assert [slot.type for slot in manor.actions["take"].slots] == ["person", "object", "room"]
    roles = {name: list(slot_roles(action, type_natures(manor)).values()) for name, action in manor.actions.items()}
    assert roles == {
        "walk": ["agent", "destination", "source"],
        "take": ["agent", "patient", "location"],
        "kill": ["agent", "patient", "instrument", "location"],
    }


def test_the_state_supplies_what_the_text_leaves_out(manor):
    text = "Ann walked to the kitchen. Ann took the dagger. Ann killed Tom."
    assert plan(text, manor) == ["walk ann kitchen hall", "take ann dagger kitchen", "kill ann tom dagger kitchen"]


def test_the_setting_is_the_states_whatever_else_the_sentence_names(manor):
    assert plan("Tom took the dagger from the shelf.", manor) == ["take tom dagger kitchen"]


def test_a_verb_of_state_with_a_doer_may_be_an_event(tmp_path):
    (domain := tmp_path / "domain.yaml").write_text(
        "include: storybook\nentities: {ghost: character, ann: person, key: item}\n"
        "actions: {possess: {description: take control of someone, params: {spirit: character, victim: person}}}"
    )
    assert plan("Suddenly Ann was possessed by the ghost.", domain) == ["possess ghost ann"]
    assert plan("The key was owned by Ann.", domain) == []


def test_a_move_is_known_by_its_effects(manor):
    assert plan("Ann left the hall. Ann entered the cellar.", manor) == [
        "walk ann kitchen hall",
        "walk ann cellar kitchen",
    ]


def test_a_stated_fact_moves_its_subject_for_the_decoder_too(manor):
    text = "Ann was in the cellar. Ann walked to the kitchen."
    assert plan(text, manor) == ["walk ann kitchen cellar"]
    assert plan(text, manor, facts=False) == ["walk ann kitchen hall"]
    assert (
        fabula.ask("Tom had the Ark. Tom was in the hall.", "at(?x, cellar) or at(?x, kitchen)", manor).text == "dagger"
    )


def test_a_long_way_is_a_jump_or_a_gap(manor):
    assert plan("Ann walked to the cellar.", manor) == ["walk ann cellar hall"]
    assert plan("Ann walked to the cellar.", manor, fill_gaps=True) == [
        "walk ann kitchen hall",
        "walk ann cellar kitchen",
    ]


@pytest.fixture(scope="module")
def corpus(folder):
    texts = {"won": "Ann took the Ark.", "lost": "Tom took the dagger. Tom killed Ann. Ann took the Ark."}
    rows = [
        {"id": name, "text": text, "domain": "domain.pddl", "problem": "problem.pddl"} for name, text in texts.items()
    ]
    (folder / "stories.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder / "stories.jsonl"


def test_each_row_gets_a_verdict(corpus):
    won, lost = fabula.verify(corpus)
    assert (won.playable, won.goal, [gap.args["a"] for gap in won.gaps]) == (True, "reached", ["kitchen", "cellar"])
    assert not lost.playable
    assert (3, "alive(ann)") in [(hole.sentence, hole.needs) for hole in lost.holes]
    assert not next(fabula.verify(corpus, fill_gaps=False)).playable


def test_the_command_goes_on_past_a_bad_row(corpus):
    broken = corpus.with_name("broken.jsonl")
    broken.write_text('{"id": "x", "text": "Hi.", "domain": "missing.pddl"}\n' + corpus.read_text())
    run = CliRunner().invoke(main, ["verify", str(broken), "--format", "jsonl"])
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    assert (run.exit_code, [(row["source"], row["playable"]) for row in rows]) == (2, [("won", True), ("lost", False)])
    assert "broken.jsonl:1" in run.stderr
    table = CliRunner().invoke(main, ["verify", str(corpus)]).stdout.splitlines()
    assert table[1].split() == ["yes", "reached", "1", "2", "0", "won"]


def test_ask_prints_the_answer_and_then_its_sentences(folder):
    (folder / "tale.txt").write_text("Tom took the dagger.\nTom walked to the hall.")
    world = ["--domain", str(folder / "domain.pddl"), "--problem", str(folder / "problem.pddl")]
    run = CliRunner().invoke(main, ["ask", str(folder / "tale.txt"), "where is the dagger", *world])
    assert run.stdout == "hall\n   1  Tom took the dagger.\n   2  Tom walked to the hall.\n"
    run = CliRunner().invoke(main, ["ask", str(folder / "tale.txt"), "Why?", *world])
    assert (run.exit_code, run.stdout) == (2, "")
