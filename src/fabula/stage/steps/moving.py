"""Steps that take a figure somewhere."""

from itertools import pairwise

import numpy as np

from fabula.stage.bodies import GAIT, LYING, POSTURE, SEATS, Body
from fabula.stage.floor import ELBOW_ROOM, bearing, distance, point, spot_of
from fabula.stage.forms import Floats
from fabula.stage.gestures import gesture
from fabula.stage.scene import Scene

_LONGEST_TRIP = 4.0  # seconds: a longer way is covered faster
_EARSHOT = 4.5
_WATERS = ("pond", "river", "sea", "bridge", "bathtub")


def pose(scene: Scene, who: Body, time: float, posture: str) -> float:
    if posture == who.posture or not who.alive:
        return time
    if who.posture == "sleep":
        scene.sign("snore", who).show(time, False)
    who.set_state(who.posture, False, time)
    if posture != "stand":
        who.set_state(posture, True, time, POSTURE)
    if posture in LYING and who.posture not in LYING and not who.host:
        side = 90 if who.yaw % 360 < 180 else -90
        if who.site and who.site.shape.kind == "furniture":  # with its head on the pillow
            side = 90 if who.shape.plan == "person" else -90
        who.face(side, time, 0.45)
    if posture == "sleep":
        scene.sign("snore", who).show(time + 0.5)
    who.posture = posture
    return time + (0.45 if posture == "stand" else 0.9)


def face(scene: Scene, who: Body, time: float, target: Body) -> float:
    """Turns to the target, but a little towards the audience, as an actor does."""
    if who.posture in LYING or who.host or not who.alive or target.carrier is who or target is who.site:
        return time
    goal = spot_of(target, "entrance", "in", "top") if target.fixed else target.at
    if distance(who.at, goal) < 0.05:
        return time
    yaw = bearing(who.at, goal)
    if scene.setting.kind != "pitch":
        yaw = float(np.copysign(min(abs(yaw), max(65, min(abs(yaw) - 22, 95 if target.alive else 122))), yaw))
    return who.face(yaw, max(time, who.busy_until))


def present(who: Body, time: float) -> float:
    return time if who.host or not who.alive else who.face(42 * who.ahead, time)


def stride(who: Body, time: float, corners: list[Floats], gait: str, longest: float = _LONGEST_TRIP) -> float:
    """Moves along the corners on foot, or through the air."""
    lengths = [float(np.linalg.norm(end - start)) for start, end in pairwise(corners)]
    if sum(lengths) < 0.12:
        return time
    if gait == "walk" and sum(lengths) > 14:
        gait = "run"
    duration = min(longest, max(0.4, sum(lengths) / gesture(gait, who.shape.plan).speed))
    who.play(gait, time, duration + 0.1, GAIT)
    for (start, end), length in zip(pairwise(corners), lengths, strict=True):
        took = duration * length / sum(lengths)
        if gait not in ("clamber", "back") and distance(start, end) > 0.05:
            who.face(bearing(start, end), time, min(0.25, took))
        who.position.move(time, time + took, end)
        time += took
    who.busy_until = time
    return time


def arc(who: Body, time: float, goal: Floats, height: float, duration: float) -> float:
    start = who.at
    for before, after in pairwise(np.linspace(0, 1, 11)):
        place = start + after * (goal - start) + point(0, 0, 4 * height * after * (1 - after))
        who.position.move(time + before * duration, time + after * duration, place)
    who.busy_until = time + duration
    return time + duration


def leap(who: Body, time: float, goal: Floats, gesture_name: str = "leap") -> float:
    if distance(who.at, goal) > 0.3:
        who.face(bearing(who.at, goal), time, 0.2)
    who.play(gesture_name, time, 1.0)
    return arc(who, time + 0.15, goal, 0.5 + 0.25 * abs(goal[1] - who.at[1]), 0.75)


def flight(who: Body, time: float, goal: Floats) -> float:
    start, lift = who.at, min(1.8, 0.4 * distance(who.at, goal))
    shares = np.linspace(0, 1, 9)
    return stride(
        who, time, [start + s * (goal - start) + point(0, 0, lift * np.sin(np.pi * s)) for s in shares], "fly"
    )


def set_down(who: Body, time: float, goal: Floats, height: float = 0.3, duration: float = 0.5) -> float:
    """Lets a body go from whatever holds it, to `goal`."""
    if who.host is None:
        return arc(who, time, goal, height, duration)
    host = who.host
    who.link(time, time + duration, None, arc=height)
    who.position.move(time, time, goal)
    who.face(host.carrier.yaw if who.alive else 0, time, 0)
    who.room = host.carrier.room
    free_hands(host, time + 0.2)
    return time + duration


def free_hands(who: Body, time: float) -> None:
    spots = {body.spot for body in who.load if body.visible}
    for state, spot in (("holding", "hand"), ("holding_other", "other_hand"), ("holding_both", "arms")):
        who.set_state(state, spot in spots and who.alive, time)


def descend(scene: Scene, who: Body, time: float, wish: Floats | None = None) -> float:
    """Gets onto its own feet, on the ground."""
    time = max(time, who.busy_until)
    if who.host:
        goal = scene.floor.free(who, who.at + point(1, 0.3), who.carrier.room)
        time = set_down(who, time, goal, 0.4)
    if who.seated:
        pose(scene, who, time, "stand")
        goal, who.site = scene.floor.free(who, who.ground, who.room), None
        return arc(who, time, goal, 0.05, 0.45)
    time = pose(scene, who, time, "stand")
    if site := who.site:
        goal = scene.floor.free(who, who.ground if wish is None else wish, who.room)
        who.site = None
        if who.shape.plan == "bird":
            return flight(who, time, goal)
        if site.shape.name == "tree":
            trunk = site.at + point(0.15, 0.3 + 0.6 * who.girth)
            time = stride(who, time, [who.at, trunk + point(0, 0, who.at[1] - 0.3)], "walk")
            time = stride(who, who.face(-150, time), [who.at, trunk], "clamber")
            return stride(who, time, [who.at, goal], "walk")
        return leap(who, time, goal)
    return time


def rise(scene: Scene, who: Body, time: float, place: Body | None) -> float:
    """Stands up, and off a seat."""
    if place and place is not who.site and place.shape.name not in SEATS:
        time = settle(scene, who, time, place)
    return descend(scene, who, time) if who.seated else pose(scene, who, time, "stand")


def walk_to(scene: Scene, who: Body, time: float, goal: Floats, room: Body | None, gait: str = "walk") -> float:
    time = max(time, who.busy_until)
    if (
        who.beside
        and who.beside.shape.kind == "furniture"
        and not any(body.site is who.beside for body in scene.cast.bodies)
    ):
        who.beside.set_state("opened", False, time)
    who.beside = None
    takes_wing = who.shape.plan == "bird" and gait != "sneak" and (who.site or distance(who.at, goal) > 3)
    if room is who.room and not who.host and (gait == "fly" or takes_wing):
        who.site = None
        return flight(who, pose(scene, who, time, "stand"), goal)
    time = descend(scene, who, time)
    corners = scene.floor.route(who, goal, room)
    end = stride(who, time, corners, gait, 1.5 if scene.setting.kind == "pitch" else _LONGEST_TRIP)
    for building in (who.room, room) if room is not who.room else ():
        if building:
            building.set_state("opened", True, time if building is who.room else max(time, end - 2))
            building.set_state("opened", False, end + 0.2)
    if room and room is not who.room:
        room.set_state("cutaway", True, max(time, end - 0.7))
    who.room, who.home = room, room or who.room or who.home
    return end


def position_by(scene: Scene, who: Body, target: Body, gap: float = 0.0) -> tuple[Floats, Body | None]:
    """Where to stand to act on the target, and the building that this is in."""
    anchor = target.carrier
    side = 1.0 if who.at[0] > anchor.at[0] else -1.0
    if anchor.shape.kind == "building":
        if who.room is anchor:
            return who.at, anchor
        if anchor.shape.name == "room":
            return scene.floor.free(who, anchor.at + point(0, 0.8), anchor), anchor
        return scene.floor.free(who, scene.floor.doorstep(anchor) + point(0.85 * side, -0.4), None), None
    seat = anchor.site or anchor
    if seat.shape.kind == "furniture" and any(body.alive and body.site is seat for body in scene.cast.bodies):
        side = float(np.sign(seat.room.at[0] - seat.at[0]) or side) if seat.room else side
        wish = point(seat.at[0] + side * (seat.rig.bounds[1][0] + 1.4 * who.girth), seat.at[2])
        return scene.floor.free(who, wish, seat.room), seat.room
    if anchor.fixed:
        side = 1.0 if "door" in anchor.rig.joints else side
        wish = spot_of(anchor, "in") * (1, 0, 1) + point(side * (0.5 + who.girth), 0)
        return scene.floor.free(who, wish, anchor.room), anchor.room
    front = float(who.rig.bounds[1][2])
    reach = max(front + 0.12, who.radius) + anchor.radius + 0.12 + max(gap, ELBOW_ROOM * anchor.alive)
    if anchor.site:
        wish = anchor.ground + point(side * min(reach, 0.5 + who.girth + gap), 0)
        return scene.floor.free(who, wish, anchor.room), anchor.room
    return scene.floor.free(who, anchor.ground + point(side * reach, 0), anchor.room, anchor), anchor.room


def go(scene: Scene, who: Body, time: float, target: Body, gait: str = "walk", gap: float = 0.0) -> float:
    """Goes up to the target and faces it."""
    anchor = target.carrier
    if anchor is who.carrier or anchor is who.site or (who.site and who.site is anchor.site) or target.eater:
        return face(scene, who, time, target)
    goal, room = position_by(scene, who, target, gap)
    near_enough = not anchor.fixed and distance(who.at, anchor.at) <= distance(goal, anchor.at) + 0.25
    if who.site or room is not who.room or not (near_enough or (anchor is who.beside and anchor.fixed)):
        time = walk_to(scene, who, time, goal, room, gait)
    elif who.posture in ("sleep", "sprawl"):
        time = pose(scene, who, time, "stand")
    who.beside = anchor if anchor.fixed else anchor.site
    return face(scene, who, time, target)


def near(scene: Scene, who: Body, time: float, target: Body) -> float:
    """Comes within earshot. A door between them is no hindrance."""
    if distance(who.at, target.at) > (_EARSHOT if who.room is target.carrier.room else 7):
        return go(scene, who, time, target, gap=1.0)
    return face(scene, who, time, target)


def _wander(scene: Scene, who: Body, time: float, gait: str, side: float, length: float) -> float:
    if not scene.setting.left < who.at[0] + side * length < scene.setting.right:
        side = -side
    room = who.room if length < 4 and "source" not in scene.beat.roles else None
    goal = scene.floor.free(who, point(who.at[0] + side * length, who.at[2] if room else 1.6), room)
    return walk_to(scene, who, time, goal, room, gait)


def _onward(scene: Scene, who: Body, default: float) -> float:
    ahead = scene.next_goal(who)
    return float(np.sign(ahead.at[0] - who.at[0])) if ahead and distance(ahead.at, who.at) > 3 else default


def travel(scene: Scene, who: Body, time: float, gait: str, target: Body | None) -> float:
    mount = who.carrier if who.host and who.spot in ("back", "top") and scene.beat.motion.has("mount") else who
    if target is None and scene.beat.motion.name == "return" and (who.site or who.home):
        return present(who, descend(scene, who, time)) if who.site else enter(scene, who, time, who.home)
    if target is None:
        length = 2.0 if "source" in scene.beat.roles else 3.5 if mount is who else 7
        side = 1 if scene.beat.arrives else _onward(scene, who, 1)
        return present(mount, _wander(scene, mount, time, gait, side, length))
    if target.fixed and (gait == "fly" or target.shape.name == "cave") and "top" in target.rig.spots:
        return settle(scene, mount, time, target)
    if target is mount.home and target is not mount.room:
        return enter(scene, mount, time, target)
    if target is mount.site:
        return descend(scene, mount, time)
    end = go(scene, mount, time, target, gait, 0.25 * target.alive)
    if end - time < 0.5 and (
        target.shape.kind == "scenery" or mount is not who
    ):  # it is there already, so it walks about
        end = _wander(scene, mount, end, gait, float(np.sign(target.at[0] - mount.at[0]) or 1), 2.5)
    return present(mount, end) if target.shape.kind in ("scenery", "building") else end


def leave(scene: Scene, who: Body, time: float, gait: str, target: Body | None) -> float:
    if target and target.fixed and target is not who.room and distance(who.at, target.at) > 5:
        return travel(scene, who, time, gait, target)  # it is not there, so that must be where it leaves for
    away = float(np.sign(who.at[0] - target.at[0]) or 1) if target else 1.0
    side = away if target and target.alive else _onward(scene, who, away)
    goes = scene.beat.motion.has("leave", "flee") and not any(scene.is_needed_here(body) for body in (who, *who.load))
    if scene.setting.kind == "indoors" and scene.beat.motion.has("leave"):
        end = walk_to(scene, who, time, scene.floor.free(who, scene.setting.entrance, None), None, gait)
        end = stride(who, end, [who.at, who.at * (1, 0, 0) + point(0, -1.2)], gait) if goes else end
    else:
        end = _wander(scene, who, time, gait, side, 5.5)
    if goes and who is scene.beat.roles["actor"]:
        scene.send_off(who, max(end, time + 1) - 0.2)
    return present(who, end)


def flee(scene: Scene, who: Body, time: float, threat: Body | None, refuge: Body | None) -> float:
    if refuge and refuge is not who.room and distance(who.at, refuge.at) > 2.5:
        return travel(scene, who, time, "run", refuge)
    return leave(scene, who, time, "run", threat or refuge)


def follow(scene: Scene, who: Body, time: float, gait: str, leader: Body | None, place: Body | None) -> float:
    if leader is None:
        return travel(scene, who, time, gait, place)
    idle = leader.busy_until <= time and leader.posture == "stand" and not (leader.host or leader.site)
    ended = time
    if idle and distance(who.at, leader.at) < 4:
        ended = travel(scene, leader, time, gait, place) if place else leave(scene, leader, time, gait, who)
    return max(ended, go(scene, who, time + 0.4, leader, gait, 0.9))


def _onto(scene: Scene, who: Body, time: float, site: Body, spot: str, manner: str = "leap") -> float:
    if not scene.floor.has_room(who, site, spot):
        return present(who, walk_to(scene, who, time, scene.floor.free(who, site.ground, site.room), site.room))
    goal = scene.floor.perch(who, site, spot)
    if who.shape.plan == "bird" and who.room is site.room and not who.host and manner == "leap":
        time = flight(who, pose(scene, who, max(time, who.busy_until), "stand"), goal)
    elif site.shape.name == "tree":
        trunk = site.at + point(0.15, 0.3 + 0.6 * who.girth)
        time = who.face(-150, walk_to(scene, who, time, trunk, None))
        time = stride(who, time, [trunk, trunk + point(0, 0, goal[1] - 0.3)], "clamber")
        time = stride(who, time, [who.at, goal], "walk")
    else:
        if distance(who.at, goal) > (6 if who.site else 2.5) or who.room is not site.room or who.host:
            time = go(scene, who, time, site)
        time = max(time, who.busy_until)
        if site.shape.name in SEATS and who.shape.plan == "person" and not scene.beat.motion.has("climb", "jump"):
            who.site, who.beside, who.room = site, site, site.room
            pose(scene, who, time, "sit")
            who.face(20 * who.ahead, time)
            return arc(who, time, goal, 0.1, 0.5)
        time = leap(who, pose(scene, who, time, "stand"), goal, manner)
    who.site, who.beside, who.room = site, site, site.room
    if spot == "in" and site.shape.name in _WATERS:
        splash = scene.sign("splash", who)
        splash.show(time - 0.1)
        splash.show(time + 0.7, False)
        pose(scene, who, time, "afloat")
    return present(who, time)


def settle(scene: Scene, who: Body, time: float, place: Body) -> float:
    """Gets on or into the place if that is what one does with it, and else goes up to it."""
    if place is who.site or place is who.room or place is who.host:
        return time
    spot = place.first_spot("top", "in")
    perches = who.shape.plan == "bird" or place.shape.name not in ("tree", "pine", "table", "desk", "fire", "fireplace")
    if place.shape.kind == "building" or (spot and perches and place.shape.name not in (*_WATERS[:3], "well")):
        return enter(scene, who, time, place, spot or "in")
    return present(who, go(scene, who, time, place))


def enter(scene: Scene, who: Body, time: float, place: Body | None, spot: str = "in") -> float:
    if place is None:
        return travel(scene, who, time, "walk", None)
    if place is who.site:
        return time
    if place.shape.kind == "building":
        return present(who, walk_to(scene, who, time, scene.floor.free(who, place.at + point(-0.6, 0.7), place), place))
    spot = place.first_spot(spot, "in", "top")
    if spot and place.fixed:
        return _onto(scene, who, time, place, spot)
    if spot and not who.carries(place):
        time = go(scene, who, time, place)
        is_taken = any(body.alive and body.spot == spot for body in place.load) and "back" in place.rig.spots
        who.link(time, time + 0.7, place, "back" if is_taken else spot, 0.6)
        return pose(scene, who, time, "sit") if place.shape.kind == "vehicle" else who.play("leap", time)
    return present(who, go(scene, who, time, place))


def climb(scene: Scene, who: Body, time: float, place: Body | None) -> float:
    """Up, or down if it is already up."""
    if scene.beat.particle == ("up" if who.site else "down") and place in (None, who.site, who.beside):
        return who.play("clamber" if who.site else "pause", time, 1.0)
    if who.site and place in (None, who.site):
        return present(who, descend(scene, who, time))
    if place is None:
        return who.play("clamber", time, 1.5)
    if place.shape.kind == "building":
        return _onto(scene, who, time, place, "top")
    return enter(scene, who, time, place, "top")


def jump(scene: Scene, who: Body, time: float, target: Body | None) -> float:
    if target is None or target is who.site:
        if who.site or who.host:
            return present(who, descend(scene, who, time))
        return who.play("hop", pose(scene, who, time, "stand"))
    if target.alive or target.shape.kind == "building":
        return who.play("pounce", go(scene, who, time, target, "run"))
    return enter(scene, who, time, target)


def fall(scene: Scene, who: Body, time: float, place: Body | None) -> float:
    if place and place.fixed and place is not who.site and "in" in place.rig.spots:
        return who.play("flail", _onto(scene, who, time, place, "in", "flail"))
    if place and place is not who.site and not who.site:
        time = go(scene, who, time, place)
    if place and "in" in place.rig.spots and not place.fixed and not who.carries(place):
        who.link(time, time + 0.7, place, "in", 0.6)
        return who.play("flail", time)
    who.play("flail", time, 0.9)
    if who.host or (who.site and who.at[1] > 0):
        goal, who.site = scene.floor.free(who, who.ground, who.carrier.room), None
        time = set_down(who, time + 0.2, goal, 0.5, 0.7) - 0.4
    return pose(scene, who, time + 0.3, "sprawl") + 0.3


def paddle(scene: Scene, who: Body, time: float) -> float:
    if who.site is None:
        return who.play("swim", time, 1.5)
    start = who.at
    turn = start + point(0.9 if start[0] <= who.site.at[0] else -0.9, -0.3)
    return present(who, stride(who, time, [start, turn, start], "swim"))


def mount(scene: Scene, who: Body, time: float, steed: Body | None) -> float:
    if steed is None or steed.fixed or who.carries(steed) or who.host is steed:
        return time
    time = descend(scene, who, go(scene, who, time, steed))
    is_passenger = who is not scene.beat.roles["actor"] and "back" in steed.rig.spots
    who.link(time, time + 0.6, steed, "back" if steed.alive or is_passenger else "top", 0.5)
    return pose(scene, who, time + 0.2, "sit")
