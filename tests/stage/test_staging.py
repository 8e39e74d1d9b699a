import random
from itertools import combinations

import numpy as np
import pytest

from fabula.domain.loading import load_domain, parse_domain
from fabula.stage import camera
from fabula.stage.kinematics import locate, pose, rotation
from fabula.stage.setting import PITCH


def test_places_do_not_overlap_and_leave_the_lane_clear(play):
    places = ["tree", "river", "cottage", "well"]
    seen = play(*(f"walk subject=ann direction={place}" for place in places))
    spans = [[seen.at(name)[0] + corner[0] for corner in seen.bodies[name].rig.bounds] for name in places]
    assert all(first[1] < second[0] for first, second in combinations(spans, 2))
    for event, name in enumerate(places):
        assert seen.at(name)[2] < 0 < seen.at("ann", event)[2]
        assert spans[event][0] - 1 < seen.at("ann", event)[0] < spans[event][1] + 1


def test_an_actor_goes_up_to_the_other_and_faces_them(play):
    seen = play("walk subject=bob direction=tree", "walk subject=ann direction=river", "hug subject=ann object=bob")
    assert seen.apart("ann", "bob", 1) > 4
    assert 0.5 < seen.apart("ann", "bob") < 1.3
    facing = np.sin(np.radians(seen.bodies["ann"].yaw))
    assert facing * np.sign(seen.at("bob")[0] - seen.at("ann")[0]) > 0.85


def test_a_prop_is_picked_up_carried_handed_over_and_dropped(play):
    seen = play(
        "take subject=ann item=apple direction=table",
        "walk subject=ann direction=tree",
        "give subject=ann object=bob item=apple",
        "drop subject=bob item=apple",
    )
    assert locate(seen.bodies["apple"], np.zeros(1))[0][0][1] == pytest.approx(0.74)
    assert [seen.holder("apple", event) for event in range(4)] == ["ann", "ann", "bob", None]
    assert seen.apart("apple", "ann", 1) < 0.7 and 0.4 < seen.at("apple", 1)[1] < 1.1
    assert seen.at("apple")[1] == 0 and seen.apart("apple", "bob") < 1.5


def test_what_is_in_a_basket_goes_with_it(play):
    seen = play("put subject=ann item=apple direction=basket", "carry subject=ann item=basket direction=river")
    assert (seen.holder("apple"), seen.holder("basket")) == ("basket", "ann")
    assert seen.apart("apple", "basket") < 0.05 and seen.apart("apple", "river") < 4


def test_simultaneous_events_and_groups_play_together(play):
    seen = play("walk subject=pair direction=tree", "sing subject=ann", "+dance subject=bob", "laugh subject=ann")
    starts = [moment.start for moment in seen.timeline.moments]
    assert starts[0] == starts[1] < starts[2] == starts[3] < starts[4]
    assert seen.apart("ann", "bob") > 0.6


def test_two_who_reach_for_one_thing_take_turns(play):
    seen = play("take subject=ann item=apple", "+take subject=bob item=apple")
    first, second = seen.timeline.moments
    assert first.end < second.start and seen.holder("apple") == "bob"


def test_the_dead_stay_down(play):
    seen = play("take subject=bob item=apple", "kill subject=wolf object=bob", "run subject=bob direction=river")
    assert seen.joint("bob", "body")[0] < -80 and seen.joint("bob", "crosses")[0] == 1
    assert np.array_equal(seen.at("bob", 1), seen.at("bob", 2))
    assert seen.holder("apple") is None


def test_the_swallowed_are_gone_until_freed(play):
    seen = play("eat subject=wolf object=ann", "sleep subject=wolf", "release subject=bob object=ann")
    assert [seen.shown("ann", event) for event in range(3)] == [False, False, True]
    assert seen.at("ann")[1] == 0


def test_a_net_stays_on_its_catch_until_it_is_cut(play):
    seen = play("catch subject=bob object=wolf tool=net", "roar subject=wolf", "cut subject=ann item=net")
    assert [seen.holder("net", event) for event in range(3)] == ["wolf", "wolf", None]
    net = seen.bodies["net"]
    assert net.height * net.scale.at(seen.times(1))[0, 0] > seen.bodies["wolf"].height and net.scale.last == 1


def test_things_found_on_one_table_do_not_overlap(play):
    seen = play("take subject=ann item=knife direction=table", "take subject=ann item=apple direction=table")
    knife, apple = (seen.bodies[name].position.values[0] for name in ("knife", "apple"))
    assert abs(knife[0] - apple[0]) > 0.4 and knife[1] == apple[1] == pytest.approx(0.74)


def test_one_climbs_up_and_down_sinks_in_water_and_rides(play):
    seen = play(
        "climb subject=ann direction=tree",
        "climb subject=ann direction=tree",
        "fall subject=ann direction=river",
        "ride subject=ann object=horse direction=cottage",
    )
    heights = [seen.at("ann", event)[1] for event in range(4)]
    assert heights[0] > 1.9 and heights[1] == 0 and heights[2] < -0.4 and heights[3] > 1
    assert seen.holder("ann") == "horse" and seen.apart("horse", "cottage") < 5


def test_a_story_that_opens_with_a_ride_starts_away_from_its_goal(play):
    seen = play("ride subject=ann object=horse direction=cottage")
    start = locate(seen.bodies["horse"], np.zeros(1))[0][0]
    assert start[2] > 0 and abs(seen.at("horse")[0] - start[0]) > 1.5 and seen.bodies["horse"].room is None


def test_going_into_a_house_cuts_to_its_room(play):
    seen = play(
        "knock subject=ann item=door",
        "enter subject=ann direction=cottage",
        "sleep subject=ann direction=bed",
        "walk subject=bob direction=tree",
    )
    assert "door" not in seen.bodies and seen.sets == ["field", "home", "field"]
    shown = [[name for name in ("ann", "bob", "bed", "cottage") if seen.shown(name, event)] for event in range(4)]
    assert shown == [["ann", "cottage"], ["ann", "bed"], ["ann", "bed"], ["bob", "cottage"]]
    assert seen.at("ann", 2)[1] == pytest.approx(0.48)


def test_a_house_opens_for_talk_through_its_door(play):
    seen = play("knock subject=wolf item=cottage", "talk subject=ann object=wolf", "walk subject=bob direction=tree")
    starts = np.array([moment.start for moment in seen.timeline.moments])
    assert pose(seen.bodies["cottage"], starts + 0.6)["shell"][:, 0].tolist() == [0, -1, 0]


def test_a_story_without_places_still_has_a_set(play):
    seen = play("talk subject=ann object=villagers")
    assert seen.sets == ["field"] and len(seen.bodies["set.field"].decor) > 30
    figures = [body for body in seen.timeline.bodies if body.alive]
    assert len(figures) == 4
    assert all(seen.apart(one.name, other.name) > 0.6 for one, other in combinations(figures, 2))


def test_the_worlds_states_are_shown_where_no_motion_says_so(play):
    world = parse_domain(
        """
        entities:
          ann: {type: person}
          bob: {type: person}
          crown: {type: item}
          well: {type: place}
        fluents:
          alive: {params: {who: person}, default: true}
          has: {params: {who: person, what: item}}
          at: {params: {who: person, where: place}}
        first_state: ["at(bob, well)", "has(bob, crown)"]
        actions:
          glare: {params: {who: person, victim: person}, motion: look, effects: [not alive(victim)]}
          inherit: {params: {who: person, what: item, where: place}, motion: think, effects: ["has(who, what)"]}
        """
    )
    seen = play("glare who=ann victim=bob", "inherit who=ann what=crown where=well", domain=world)
    assert seen.bodies["crown"].links[0].host.name == "bob" and seen.apart("bob", "well") < 2.5
    assert seen.bodies["bob"].posture == "dead" and seen.holder("crown") == "ann"


def test_football_is_played_on_a_pitch(play):
    seen = play(
        "pass passer=purple7 receiver=purple10",
        "turnover loser=purple10 winner=pink3",
        "steal player=purple10",
        "playmode mode=goal_l",
        "playmode mode=kick_off_r",
        domain=load_domain("robocup"),
    )
    assert seen.sets == ["pitch"]
    assert [seen.holder("ball", event) for event in range(3)] == ["purple10", "pink3", "purple10"]
    assert seen.at("ball", 3)[0] > PITCH[0] and not seen.at("ball").any()
    assert [speech.words for speech in seen.timeline.speeches] == ["goal", "kick off"]


def test_a_robot_follows_instructions_indoors(play):
    seen = play(
        "GotoLocation place=countertop",
        "PickupObject object=egg",
        "HeatObject object=egg",
        "PutObject object=egg receptacle=fridge",
        "GotoLocation place=countertop",
        "PickupObject object=egg",
        domain=load_domain("household"),
    )
    assert seen.sets == ["home"] and seen.apart("robot", "microwave", 2) < 1.5
    assert seen.apart("egg", "fridge") < 0.5 and seen.holder("egg_2") == "robot"


@pytest.mark.parametrize("seed", range(4))
def test_any_events_give_a_timeline_with_the_actor_in_view(domain, play, seed):
    chance, lines = random.Random(seed), []
    for action in chance.sample(list(domain.actions.values()), 40):
        slots = [slot for slot in action.slots if slot.required or chance.random() < 0.6]
        lines.append(" ".join([action.name, *(f"{s.name}={chance.choice(domain.of_type(s.type))}" for s in slots)]))
    timeline = play(*lines).timeline
    path = camera.follow(timeline)
    for moment in timeline.moments:
        for time in (moment.start, (moment.start + moment.end) / 2):
            key = np.searchsorted(path.times, time)
            offset = locate(moment.bodies[0], np.array([time]))[0][0] + np.array([0, 0.4, 0]) - path.focus[key]
            x, y, z = rotation(path.angles[key : key + 1]).inv().apply(offset)[0]
            half = (path.distance[key] - z) * np.tan(camera.FIELD_OF_VIEW / 2)
            assert abs(x) < half * camera.ASPECT and abs(y) < half, moment.event


def test_one_who_sits_in_a_carried_basket_gets_out_to_take_it(play):
    seen = play("enter subject=ann direction=basket", "take subject=bob item=basket", "take subject=ann item=basket")
    assert (seen.holder("ann", 1), seen.holder("basket", 1)) == ("basket", "bob")
    assert (seen.holder("ann"), seen.holder("basket")) == (None, "ann")


def test_whoever_is_not_drawn_takes_no_part(play):
    world = parse_domain(
        """
        include: [storybook]
        addressee: ghost
        entities:
          ann: person
          ghost: {type: person, look: {shape: nowhere}}
          pair: {type: person, members: [ann, ghost]}
        actions:
          wait: {params: {}, optional: {}}
        """
    )
    seen = play("dance subject=pair", "wait", domain=world)
    assert [moment.bodies[0].name for moment in seen.timeline.moments] == ["ann", "robot"]


def test_a_crowd_opens_in_the_same_order_every_time(play):
    world = parse_domain(
        "include: [storybook]\nentities: {men: {type: person, gender: plural}, well: place}\nfirst_state: at(men, well)"
    )
    plays = [play("look subject=men direction=well", domain=world) for _ in range(4)]
    assert len({tuple(seen.bodies[name].position.values[0][0] for name in ("men", "men_2")) for seen in plays}) == 1
