"""An event holds only what the text, the domain or the state gives, and can be called as declared."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import fabula
from fabula.domain.loading import parse_domain

GAME = """
entities: {Merla: {type: unit, gender: female}, guard: unit, potion: pickup, well: place}
actions:
  Quaff: {description: drink a potion, params: {who: unit, what: pickup}}
  Pay: {params: {payer: unit, payee: unit, amount: number}}
  Walk: {params: {who: unit, to: place}}
"""
DOMAIN = parse_domain(GAME)
# Gaps are tempted to add events for which nothing gives a number, a text or a key.
WORLD = parse_domain("""
entities: {Merla: {type: unit, gender: female}, guard: unit, potion: pickup, well: place}
fluents: {paid: {params: {who: unit}, default: false}}
actions:
  Quaff: {description: drink a potion, params: {who: unit, what: pickup}, preconditions: paid(who)}
  Pay: {params: {payer: unit, payee: unit, amount: number}, effects: paid(payer)}
  Walk: {params: {who: unit, to: place}, optional: {times: number}}
  Shout: {params: {who: unit, words: text}}
  Unlock: {params: {who: unit, key: key}}
""")
CRATES = """
(define (domain crates) (:requirements :strips :typing) (:types crate)
  (:predicates (on ?x ?y - crate) (floor ?x - crate) (free ?x - crate) (held ?x - crate))
  (:action lift :parameters (?x - crate)
    :precondition (and (floor ?x) (free ?x)) :effect (and (held ?x) (not (floor ?x))))
  (:action stack :parameters (?x ?y - crate)
    :precondition (and (held ?x) (free ?y)) :effect (and (on ?x ?y) (not (held ?x)) (not (free ?y)))))
(define (problem pile) (:domain crates) (:objects a b c - crate)
  (:init (floor a) (floor b) (floor c) (free a) (free b) (free c)) (:goal (and (on b a) (on c b))))
"""
by_line = pytest.mark.parametrize("one_per_line", [False, True])


@by_line
@pytest.mark.parametrize(
    ("amount", "right"),
    [
        ("two or three", (2, 3)),
        ("5 or 6", (5, 6)),
        ("2k", (2000,)),
        ("10 000", (10_000,)),
        ("1 500", (1500,)),
        ("half a dozen", (6,)),
        ("2 billion", (2 * 10**9,)),
        ("two hundred and five", (205,)),
    ],
)
def test_a_number_is_one_that_the_text_gives(amount, right, one_per_line):
    (event,) = fabula.ground(f"Merla paid the guard {amount} gold.", DOMAIN, one_per_line=one_per_line)
    assert event.args["amount"] in right


@by_line
def test_a_clause_without_a_required_number_is_skipped_with_the_reason(one_per_line):
    story = fabula.ground("Merla paid the guard.", DOMAIN, one_per_line=one_per_line)
    assert (list(story), [row.reason for row in story.skipped]) == ([], ["no value for the required slot 'amount'"])


@by_line
@pytest.mark.parametrize(
    "text", ["Merla did not drink the potion.", "Do not drink the potion", "Merla never drank it."]
)
def test_what_is_denied_does_not_happen(text, one_per_line):
    story = fabula.ground(text, DOMAIN, one_per_line=one_per_line)
    assert (list(story), [row.reason for row in story.skipped]) == ([], ["negated"])


sentences = st.builds(
    "{} {}{}.".format,
    st.sampled_from(["Merla", "She", "The guard", "Merla and the guard"]),
    st.sampled_from(["paid", "paid the guard", "drank the potion", "walked to the well", "shouted", "unlocked it"]),
    st.sampled_from(["", " twice", " 5 gold", ' "Halt"', " a lot"]),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(sentences, min_size=1, max_size=3), st.booleans(), st.booleans(), st.sampled_from([1, 3]))
@example(["Merla drank the potion.", "Merla walked to the well."], False, True, 1)
def test_every_event_can_be_called_as_declared(lines, one_per_line, fill_gaps, top):
    story = fabula.ground("\n".join(lines), WORLD, one_per_line=one_per_line, fill_gaps=fill_gaps, top=top)
    calls = [(event.action, event.args) for event in story]
    calls += [call for event in story for reading in event.alternatives for call in reading.events]
    for action, args in calls:
        slots = {slot.name: slot for slot in WORLD.actions[action].slots}
        assert {name for name, slot in slots.items() if slot.required} <= args.keys() <= slots.keys()
        for name, value in args.items():
            assert isinstance(value, str) == (slots[name].type != "number") and WORLD.admits(slots[name].type, value)


@pytest.mark.parametrize(
    "text", ["Lift B. Stack B on A. Lift C. Stack C on B.", "Lift b. Stack b on a. Then lift c. Stack it on b."]
)
def test_a_one_letter_object_may_end_a_sentence(tmp_path, text):
    (tmp_path / "crates.pddl").write_text(CRATES)
    story = fabula.ground(text, tmp_path / "crates.pddl")
    assert list(map(str, story)) == ["lift(x=b)", "stack(x=b, y=a)", "lift(x=c)", "stack(x=c, y=b)"]


@pytest.mark.parametrize("name", ["J. Smith", "Mr. B. Brown", "John F. Baker", "J. R. Hartley"])
def test_an_initial_ends_none(name):
    assert len(fabula.ground(f"Merla met {name} at the well. {name} ran.", DOMAIN).sentences) == 2
