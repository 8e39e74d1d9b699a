import jsonschema
import pytest

import fabula
from fabula import Scene
from fabula.domain.loading import parse_domain
from fabula.formats.event_schema import event_schema
from fabula.formats.jsonl import event_row
from fabula.texts.segments import Slug
from fabula.texts.sluglines import slug_block

DOMAIN = parse_domain("""
entities:
  ola: {type: person, gender: female}
  imre: {type: person, gender: male}
  ship: {type: place}
  galley: {type: place}
  deck: {type: place}
actions:
  Say: {params: {who: person}}
  Sit: {params: {who: person}, optional: {where: place}}
  Rest: {params: {who: person}}
rules:
  resting: {if: Sit(who=X), then: Rest(who=X)}
""")
TEXT = """FADE IN:

INT. SHIP - GALLEY - NIGHT

Ola sits down.

OLA
Soup.

IMRE ^
Stew.

EXT. DECK - CONTINUOUS

IMRE
Cold.

EXT. THE MOON
"""


@pytest.fixture(scope="module")
def story():
    return fabula.ground(TEXT, DOMAIN)


def test_each_sentence_knows_its_scene(story):
    galley = Scene(1, "galley", "inside", "night", "INT. SHIP - GALLEY - NIGHT")
    deck = Scene(2, "deck", "outside", "night", "EXT. DECK - CONTINUOUS")
    assert story.scenes == (None, *[galley] * 4, deck, deck, Scene(3, None, "outside", None, "EXT. THE MOON"))


def test_each_event_knows_its_scene_and_dual_dialogue_is_simultaneous(story):
    found = [(event.action, event.scene.place, event.with_) for event in story]
    assert found == [
        ("Sit", "galley", None),
        ("Rest", "galley", None),
        ("Say", "galley", None),
        ("Say", "galley", story.events[2].id),
        ("Say", "deck", None),
    ]
    jsonschema.validate(row := event_row(story.events[-1]), event_schema())
    assert row["scene"]["number"] == 2 and row["scene"]["setting"] == "outside"


def test_prose_takes_the_place_of_its_opening_sentence():
    (scene,) = fabula.ground("Ola sat down in the galley.", DOMAIN).scenes
    assert (scene.number, scene.place, scene.heading) == (1, "galley", None)


@pytest.mark.parametrize(
    ("heading", "setting", "time"),
    [
        ("INT. NIGHT CLUB - DAY", "inside", "day"),
        ("INT. MORNING ROOM", "inside", None),
        ("EXT FIELD DAWN", "outside", "dawn"),
        ("INT./EXT. CAR -- LATE EVENING (RAIN)", None, "evening"),
        ("12 EXT. ST. OLAF'S, MIDNIGHT", "outside", "night"),
    ],
)
def test_a_heading_gives_its_setting_and_time(heading, setting, time):
    assert slug_block(heading, (0, len(heading))).slug == Slug(heading, setting, time)


def test_a_line_of_someone_outside_the_cast_goes_to_nobody_else():
    story = fabula.ground("OLA\nWho is it?\n\nVOSS (O.S.)\nI sat down.\n\nOLA\nCome in.", DOMAIN)
    assert [(event.args["who"], event.speech) for event in story] == [("ola", "Who is it?"), ("ola", "Come in.")]
    assert "an actor who is not in the cast" in [each.reason for each in story.skipped]
