import numpy as np
import pytest

from fabula.decoding.scenes import Scene
from fabula.domain.loading import parse_domain
from fabula.stage import camera, outline
from fabula.stage.kinematics import locate
from fabula.texts.segmentation import segment

WORLD = """
include: [storybook]
entities:
  ann: {type: person, gender: female}
  bob: {type: person, gender: male}
  cy: {type: person}
  key: item
  school: place
  kitchen: place
  forest: place
  bridge: place
  chair: place
  bench: place
  zone_9: {type: place, look: {set: cell}}
actions:
  FadeOut: {params: {}}
"""
SCRIPT = """FADE IN:

INT. SALOON - NIGHT

Ann sits. The clock ticks.

ANN
Where is it?

BOB
Here.

CY (V.O.)
He lied.

CLOSE ON BOB.

EXT. BEACH - DAY

It is raining. Bob runs.

FADE OUT.
"""


@pytest.fixture(scope="module")
def world():
    return parse_domain(WORLD)


@pytest.fixture
def script_played(play, world):
    lines = ["sit subject=ann @ sits", "ask subject=ann: Where is it? @ Where", "talk subject=bob: Here. @ Here"]
    return play(*lines, "talk subject=cy: He lied. @ lied", "run subject=bob @ runs", domain=world, text=SCRIPT)


def test_the_film_follows_the_actor_and_leaves_the_others_where_they_are(play, world):
    seen = play(
        "walk subject=ann direction=school",
        "give subject=bob object=ann item=key",
        "walk subject=ann direction=kitchen",
        "drop subject=ann item=key",
        "laugh subject=bob",
        "run subject=ann direction=forest",
        "walk subject=bob direction=kitchen",
        "walk subject=bob direction=zone_9",
        domain=world,
    )
    assert seen.sets == ["school", "kitchen", "school", "forest", "kitchen", "cell"]
    shown = [" ".join(name for name in ("ann", "bob", "key") if seen.shown(name, event)) for event in range(8)]
    assert shown == ["ann", "ann bob key", "ann key", "ann key", "bob", "ann", "bob key", "bob"]
    assert np.array_equal(seen.at("key", 3), seen.at("key", 6))


def test_a_bridge_is_a_room_only_in_space(play, world):
    assert play("walk subject=ann direction=bridge", domain=world).sets == ["field"]
    space = parse_domain(WORLD.replace("school", "airlock"))
    assert play("walk subject=ann direction=bridge", domain=space).sets == ["station"]


def test_a_scene_of_prose_gives_the_set_and_the_light(play, world):
    [cut] = play("laugh subject=ann", domain=world, scene=Scene(1, "forest", "outside", "night")).timeline.cuts
    assert (cut.visit.location.design.name, cut.visit.light) == ("forest", "night")


def test_headings_give_the_sets_the_light_and_who_is_there(script_played):
    visits = [
        (cut.visit.location.design.name, cut.visit.light, cut.visit.weather) for cut in script_played.timeline.cuts
    ]
    assert visits == [("tavern", "night", ""), ("shore", "day", ""), ("shore", "day", "rain")]
    assert [script_played.shown(name, -2) for name in ("ann", "bob")] == [False, True]


def test_every_sentence_gets_its_time_and_a_voice_over_no_figure(script_played):
    moments = script_played.timeline.moments
    assert [moment.event.sentence for moment in moments] == [each.span for each in segment(SCRIPT)]
    assert all(moment.end - moment.start > 1 for moment in moments)
    assert [moment.direction for moment in moments if moment.direction] == ["fade_in", "close_up", "fade_out"]
    assert "cy" not in script_played.bodies and script_played.timeline.speeches[-1].voice == "CY"


def test_the_camera_opens_wide_holds_both_speakers_and_closes_up(script_played):
    timeline, path = script_played.timeline, camera.follow(script_played.timeline)
    asking = next(moment for moment in timeline.moments if moment.event.action == "ask")
    close = next(moment for moment in timeline.moments if moment.direction == "close_up")
    wide, both, tight = np.interp([0.5, asking.end, close.end], path.times, path.distance)
    assert [body.name for body in (*asking.bodies, *close.bodies)] == ["ann", "bob", "bob"]
    assert wide > 1.3 * both > 2 * tight


def test_a_direction_needs_no_actor(play, world):
    seen = play("laugh subject=ann", "FadeOut", domain=world)
    assert "robot" not in seen.bodies and seen.timeline.moments[-1].direction == "fade_out"


@pytest.mark.parametrize(
    ("text", "weather"),
    [
        ("One rainy day she left. The rain stopped.", ["rain", ""]),
        ("It was snowing.", ["snow"]),
        ('Snow White was as white as snow. "It may rain," she said.', []),
    ],
)
def test_weather_is_what_the_narration_names(text, weather):
    assert [name for _, name in outline.weather(list(segment(text)))] == weather


def test_nobody_stands_on_a_chair_or_sits_in_another(play, world):
    sitting = (f"sit subject={name} direction=bench" for name in ("ann", "bob", "cy"))
    seen = play("enter subject=ann direction=chair", "stand subject=ann", *sitting, domain=world)
    assert seen.joint("ann", "leg_l", 0)[0] < -80 and seen.at("ann", 1)[1] == 0
    assert seen.at("ann")[1] == seen.at("bob")[1] > seen.at("cy")[1] == 0 and seen.apart("ann", "bob") > 0.8


def test_two_who_walk_at_once_pass_each_other(play):
    seen = play(
        "walk subject=ann direction=tree",
        "walk subject=bob direction=well",
        "walk subject=ann direction=well",
        "+walk subject=bob direction=tree",
    )
    times = np.arange(seen.timeline.moments[-1].start, seen.timeline.duration, 0.05)
    ann, bob = (locate(seen.bodies[name], times)[0] for name in ("ann", "bob"))
    assert np.linalg.norm(ann - bob, axis=1).min() > 0.55


def test_what_the_world_says_one_still_has_comes_along(play):
    taking = (f"take subject=ann item={item}" for item in ("apple", "knife", "basket"))
    seen = play(*taking, "dance subject=ann", "walk subject=ann direction=river")
    assert [seen.holder(item) for item in ("apple", "knife", "basket")] == ["ann"] * 3


def test_one_who_is_found_on_a_seat_was_not_there_with_the_last_sitter(play, world):
    lines = "sit subject=ann direction=chair", "run subject=ann", "sit subject=bob direction=chair"
    seen = play(*lines, domain=world)
    assert [seen.shown("bob", event) for event in (0, 2)] == [False, True]
