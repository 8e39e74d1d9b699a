from functools import cache

import pytest

from fabula.api.resolving import model_of
from fabula.decoding.pipeline import Pipeline
from fabula.decoding.playthrough import Step
from fabula.decoding.settings import Settings
from fabula.domain.loading import parse_domain
from fabula.formats.jsonl import fact_text
from fabula.grounding.facts import Stated

CABIN = """
include: [storybook]
entities:
  ann: {type: person, gender: female}
  tuk: {type: person, gender: male, aliases: [hunter]}
  wolf: animal
  key: item
  knife: tool
  door: item
  chest: {type: [item, place]}
  table: place
  barn: place
  office: place
fluents:
  locked: {params: {thing: item}}
  coins: {params: {who: person, count: number}, single: count}
  fears: {params: {who: character, what: character}, phrases: [is afraid of]}
  soggy: {params: {thing: item}, description: the thing is wet}
"""


@cache
def pipeline(facts=True):
    return Pipeline(parse_domain(CABIN, "cabin"), model_of(None), Settings(facts=facts))


def happenings(text, facts=True):
    return [item.what for item in pipeline(facts).run("", text) if isinstance(item, Step)]


def stated(text):
    found = (what for what in happenings(text) if isinstance(what, Stated))
    return sorted(("" if each.value else "not ") + fact_text(each.fact) for each in found)


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("The key was in the chest.", ["at(key, chest)"]),
        ("There was a key in the chest.", ["at(key, chest)"]),
        ("In the chest was a key.", ["at(key, chest)"]),
        ("Inside the chest was a rusty key.", ["at(key, chest)"]),
        ("In the office were Ann and Tuk.", ["at(ann, office)", "at(tuk, office)"]),
        ("The chest contained a key.", ["at(key, chest)"]),
        ("The key lay on the table.", ["at(key, table)"]),
        ("Ann is no longer in the office.", ["not at(ann, office)"]),
        ("Ann was not in the office.", ["not at(ann, office)"]),
        ("There was no key in the chest.", ["not at(key, chest)"]),
        ("Ann and Tuk were in the barn.", ["at(ann, barn)", "at(tuk, barn)"]),
        ("Ann was asleep in the barn.", ["asleep(ann)", "at(ann, barn)"]),
        ("The door was open.", ["open(door)"]),
        ("The door stood open.", ["open(door)"]),
        ("The door was shut.", ["not open(door)"]),
        ("The door was locked.", ["locked(door)"]),
        ("The door was unlocked.", ["not locked(door)"]),
        ("The wolf was dead.", ["not alive(wolf)"]),
        ("The wolf was not dead.", ["alive(wolf)"]),
        ("The key was wet.", ["soggy(key)"]),
        ("The hunter had a knife.", ["holds(tuk, knife)"]),
        ("Tuk had no knife.", ["not holds(tuk, knife)"]),
        ("Tuk did not have a knife.", ["not holds(tuk, knife)"]),
        ("Tuk was holding the knife.", ["holds(tuk, knife)"]),
        ("The knife was held by Tuk.", ["holds(tuk, knife)"]),
        ("Ann had three coins.", ["coins(ann, 3)"]),
        ("Ann was afraid of the wolf.", ["fears(ann, wolf)"]),
        ("Ann feared the wolf.", ["fears(ann, wolf)"]),
        ("The door opened.", ["open(door)"]),
        ("A falling branch broke the chest.", ["broken(chest)"]),
        ("In the barn, Ann sharpened the knife.", ["at(ann, barn)"]),
        ("Tuk walked away with the key.", ["holds(tuk, key)"]),
        ("Ann sat at the table in the office.", ["at(ann, table)", "at(table, office)"]),
        ("Ann saw that the key was in the chest.", ["at(key, chest)"]),
    ],
)
def test_a_statement_gives_its_facts(text, facts):
    assert stated(text) == facts


@pytest.mark.parametrize(
    "text",
    [
        "Was the key in the chest?",
        '"The key is in the chest," said Ann.',
        "Ann said that the key was in the chest.",
        "Ann thought that the key was in the chest.",
        "Ann did not know that the key was in the chest.",
        "If the key was in the chest, Ann would find it.",
        "The key might be in the chest.",
        "Perhaps the key was in the chest.",
        "The key had been in the chest.",
        "Years ago the key was in the chest.",
        "Ann wanted to be in the barn.",
        "Ann was in the barn or the office.",
        "Ann was not asleep in the barn.",
        "Tuk had an idea.",
        "Tuk had to go.",
        "The key was on the moon.",
    ],
)
def test_what_the_narrator_does_not_vouch_for_is_no_fact(text):
    assert stated(text) == []


def test_a_fact_is_no_event_and_can_be_left_out():
    assert happenings("Tuk had a knife.") == [Stated(4, ("holds", "tuk", "knife"), True)]
    assert happenings("The key was in the chest.", facts=False) == []


def test_facts_take_their_turn_among_the_events():
    kinds = [type(what).__name__ for what in happenings("The door was open, and Ann closed the door.")]
    assert kinds == ["Stated", "Event"]
