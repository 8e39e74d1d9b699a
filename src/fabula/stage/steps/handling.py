"""Steps that move a thing, or another figure."""

import numpy as np

from fabula.stage.bodies import Body, Track
from fabula.stage.floor import bearing, distance, point, spot_of
from fabula.stage.scene import Scene
from fabula.stage.steps import moving
from fabula.stage.steps.moving import free_hands, go, set_down

_BONDS = ("net", "cage", "rope")
HANDS = ("hand", "other_hand", "arms")


def _grasp(scene: Scene, who: Body, time: float, thing: Body, duration: float = 0.35) -> float:
    """The newest thing takes the hand, and what was there moves on to the other hand or the back."""
    if thing.carries(who):
        time = moving.descend(scene, who, time)
    bulky = thing.height > 0.8 * who.height or thing.girth > 0.45 if "grip" not in thing.rig.spots else False
    person = who.shape.plan == "person"
    spot = ("arms" if person else "back") if bulky and (thing.alive or person) else "hand"
    if thing.host is who and thing.spot == spot:
        return time
    for held in [body for body in who.load if body.spot == spot and body.visible]:
        spare = person and not any(body.spot == "other_hand" and body is not thing for body in who.load)
        held.link(time, time + 0.3, who, "other_hand" if spare else "back")
    giver = thing.host
    thing.link(time, time + duration, who, spot)
    for body in filter(None, (giver, who)):
        free_hands(body, time)
    return time + duration


def conjure(scene: Scene, who: Body, time: float, thing: Body) -> float:
    """Makes a thing turn up in the hand, for the story takes it to be there."""
    thing.placed, thing.eater = True, None
    _grasp(scene, who, time, thing, 0)
    scene.bring_back(thing, time)
    thing.show(time)
    free_hands(who, time)
    return time + 0.35


def _open_up(site: Body | None, time: float) -> float:
    if site is None or site.shape.kind == "building" or "opened" in site.states:
        return time
    if site.rig.joints.keys().isdisjoint(("door", "lid")):
        return time
    site.set_state("opened", True, time)
    return time + 0.5


def _reaching(who: Body, height: float) -> str:
    above = (height - who.at[1]) / who.height
    return "stoop" if above < 0.2 else "reach" if above < 1.05 else "reach_up"


def take(scene: Scene, who: Body, time: float, thing: Body | None, gait: str = "walk") -> float:
    if thing is None:
        return who.play("stoop", time)
    is_grabbed = thing.alive and thing.posture == "stand" and thing.height > 0.9 * who.height and not thing.host
    if thing.fixed or thing.shape.kind == "vehicle" or (is_grabbed and scene.beat.motion.name != "carry"):
        return who.play("tug", go(scene, who, time, thing, gait))
    if not thing.visible:
        return conjure(scene, who, time, thing)
    if thing.host is who:
        return _grasp(scene, who, time, thing)
    time = _open_up(thing.site or thing.host, go(scene, who, time, thing, gait))
    height = thing.at[1] + (0.55 * thing.carrier.height if thing.host and thing.carrier.alive else 0)
    end = who.play(_reaching(who, height), time)
    _grasp(scene, who, (time + end) / 2, thing)
    return end + 0.15


def hold(scene: Scene, who: Body, time: float, thing: Body) -> float:
    """Like `take`, but a thing that is not yet on stage turns up in the hand: see `entrances._in_hand`."""
    return take(scene, who, time, thing)


def wield(scene: Scene, who: Body, time: float, tool: Body) -> float:
    """A tool that is not to hand is borrowed, since fetching it would be an event of its own."""
    if tool.fixed or tool.alive:
        return time
    if tool.visible and (tool.host is who or distance(tool.at, who.at) < 3):
        return take(scene, who, time, tool)
    if not tool.visible:
        scene.borrowed.append(tool)
    return conjure(scene, who, time, tool)


def rest(scene: Scene, thing: Body, time: float, place: Body | None, by: Body, height: float, duration: float) -> float:
    """Sends a thing to lie on or in `place`, or else on the ground beside `by`."""
    spot = place.first_spot("in", "top") if place else ""
    if place and not place.fixed and not thing.carries(place):
        holder = thing.host
        thing.link(time, time + duration, place, spot or "top", height)
        if holder:
            free_hands(holder, time + 0.2)
        return time + duration
    if place and spot and place.fixed and place.shape.kind != "building":
        goal, site, room = scene.floor.perch(thing, place, spot), place, place.room
    else:
        ahead, room = by.ahead * (by.radius + thing.girth + 0.1), by.carrier.room
        goal, site = scene.floor.free(thing, by.ground + point(0 if by.fixed else ahead, 0.2), room), None
    end = set_down(thing, time, goal, height, duration)
    if "grip" in thing.rig.spots:
        thing.turn.move(time, time, np.array([0, 90]))
    thing.site, thing.room = site, room
    return end


def put(scene: Scene, who: Body, time: float, thing: Body, place: Body | None) -> float:
    if thing.host is not who:
        return time
    place = place or (who.beside if who.beside and who.beside.shape.kind == "furniture" else None)
    if place and place.shape.kind == "building":
        time = moving.settle(scene, who, time, place)
    elif place:
        time = _open_up(place, go(scene, who, time, place))
    height = 0.0 if place is None else who.height / 2 if place.host else spot_of(place.carrier, "in", "top")[1]
    end = who.play(_reaching(who, height), time)
    return max(end, rest(scene, thing, (time + end) / 2 - 0.1, place, who, 0.15, 0.45)) + 0.15


def drop(scene: Scene, who: Body, time: float, thing: Body, place: Body | None = None) -> float:
    if thing.host is None:
        return time + 0.6
    if place and distance(place.at, who.at) > 4:
        time = go(scene, who, time, place)
    who.play("flinch" if scene.beat.motion.name == "drop" else "nod", time, 0.6)
    return rest(scene, thing, time + 0.15, place, who, 0.3, 0.7) + 0.4


def unload(scene: Scene, who: Body, time: float) -> float:
    held = [body for body in who.load if body.spot in HANDS and body.visible]
    return max([time, *(rest(scene, body, time, None, who, 0.1, 0.45) for body in held)])


def give(scene: Scene, who: Body, time: float, thing: Body, other: Body) -> float:
    if thing in scene.borrowed:
        scene.borrowed.remove(thing)
    if thing.host is not who or thing.carries(other):
        return time
    end = _grasp(scene, other, time, thing, 0.5)
    return wear(scene, other, end + 0.3, thing) if thing.shape.worn == "hat" else end


def toss(scene: Scene, who: Body, time: float, thing: Body, target: Body | None) -> float:
    if thing.host is not who:
        return time
    if target:
        return rest(scene, thing, time, target if not target.alive else None, target, 1.1, 0.8)
    goal = scene.floor.free(thing, who.ground + point(3 * who.ahead, 0), who.room)
    return set_down(thing, time, goal, 1.1, 0.8)


def launch(scene: Scene, who: Body, time: float, missile_name: str, target: Body) -> float:
    is_firearm = (tool := scene.beat.roles.get("tool")) and tool.shape.name in ("gun", "blaster")
    missile = scene.cast.extra("sparkle" if is_firearm else missile_name)
    start, goal = (body.at + point(0, 0, 0.6 * min(body.height, 2)) for body in (who, target))
    missile.position = Track(*start)
    missile.turn = Track(bearing(start, goal) + 90, 90) if "grip" in missile.rig.spots else missile.turn
    missile.show(time, duration=0.05)
    end = moving.arc(missile, time, goal, 0.25, 0.5)
    missile.show(end, False, 0.1)
    return end


def shove(scene: Scene, who: Body, time: float, target: Body) -> float:
    if target.fixed or target.host:
        return target.play("shake", time)
    goal = scene.floor.free(target, target.ground + point(np.copysign(1.2, target.at[0] - who.at[0]), 0), target.room)
    target.site = None
    target.play("flinch", time)
    return moving.arc(target, time, goal, 0.15, 0.5)


def haul(scene: Scene, who: Body, time: float, target: Body) -> float:
    if target.fixed or target.host or target.site or target.eater:
        return free(scene, who, time, target)
    if who.site or who.host:
        return time
    goal = scene.floor.free(who, who.ground + point(np.copysign(1.3, who.at[0] - target.at[0]), 0), who.room)
    shift = goal - who.at
    end = moving.stride(who, time, [who.at, goal], "back")
    target.position.move(time, end, scene.floor.free(target, target.at + shift, target.room))
    return end


def sever(scene: Scene, who: Body, time: float, thing: Body) -> float:
    """Whoever was tied or netted with it, or with anything like it, is let go."""
    bound = [body.host for body in scene.cast.bodies if body.spot == "around" and body.host and body.visible]
    if thing.shape.name in _BONDS and bound:
        return free(scene, who, time, min(bound, key=lambda body: distance(body.at, who.at))) + 0.5
    return time


def free(scene: Scene, who: Body, time: float, target: Body) -> float:
    """Gets the target out of whatever holds it."""
    if target.fixed:
        return target.play("shake", time)
    for bond in [body for body in target.load if body.spot == "around"]:
        rest(scene, bond, time, None, target, 0.1, 0.4)
    if target.eater:
        emerge(scene, target, time)
    if target.host or target.site:
        if target.posture != "dead":
            moving.pose(scene, target, time, "stand")
        wish = who.ground + point(np.copysign(who.radius + target.radius + 0.2, target.at[0] - who.at[0]), 0.3)
        target.site, target.room = None, who.room
        time = set_down(target, time, scene.floor.free(target, wish, who.room), 0.7, 0.8)
        return max(moving.face(scene, target, time, who), moving.face(scene, who, time, target))
    return time


def emerge(scene: Scene, who: Body, time: float) -> float:
    """Comes back out of whoever swallowed it."""
    eater, who.eater = who.eater, None
    assert eater is not None
    who.show(time)
    goal = scene.floor.free(who, eater.ground + point(-1, 0.6), eater.carrier.room)
    return set_down(who, time, goal, 0.8, 0.8)


def seize(scene: Scene, who: Body, time: float, target: Body, tool: Body | None) -> float:
    if tool and tool.shape.name in _BONDS and target.alive and target.posture != "dead":
        return max(bind(scene, who, time, tool, target), target.play("flail", time + 0.3))
    if target.fixed or (target.alive and target.height > 0.7 * who.height):
        return target.play("flail" if target.posture != "dead" else "shake", time)
    if target.alive and target.posture != "dead":
        target.play("flail", time)
    return _grasp(scene, who, time, target) + 0.8


def bind(scene: Scene, who: Body, time: float, bond: Body, target: Body) -> float:
    if bond.fixed or bond.host is not who or bond.carries(target):
        return time
    if bond in scene.borrowed:
        scene.borrowed.remove(bond)
    bond.link(time, time + 0.4, target, "around")
    bond.scale.move(time, time + 0.4, (0.9 if bond.shape.name == "rope" else 1.35) * target.girth / bond.girth)
    if bond.shape.name != "rope" and bond.shape.name in _BONDS:
        bond.scale.move(time + 0.4, time + 0.6, max(bond.scale.last[0], 1.2 * target.height / bond.height))
    free_hands(who, time)
    return time + 0.8


def wear(scene: Scene, who: Body, time: float, thing: Body) -> float:
    if thing.host is who:
        thing.link(time, time + 0.4, who, thing.shape.worn)
        free_hands(who, time)
    return time + 0.6


def devour(scene: Scene, who: Body, time: float, food: Body | None) -> float:
    end = who.play("eat", time)
    if food and not food.fixed and not food.carries(who):
        if food.alive:
            unload(scene, food, time)
            food.play("flail", time, 1.0)
        if food.posture == "sleep":
            moving.pose(scene, food, time, "stand")
        food.link(time + 0.3 * food.alive, time + 0.9 * food.alive, who, "hand")
        food.show(time + 0.5, False, end - time - 0.7)
        food.eater = who
        free_hands(who, end - 0.3)
    return end


def hide(scene: Scene, who: Body, time: float, thing: Body | None, place: Body | None) -> float:
    if thing and not thing.fixed:
        return put(scene, who, take(scene, who, time, thing), thing, place)
    if place := place or thing:
        time = moving.enter(scene, who, time, place)
    return who.play("search", moving.pose(scene, who, time, "stand" if who.site and who.at[1] < 0.2 else "crouch"))
