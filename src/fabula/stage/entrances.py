"""Puts each body on stage when the story first needs it, where the story implies that it was."""

import numpy as np

from fabula.stage.bodies import Body
from fabula.stage.casting import Beat
from fabula.stage.facts import Sight
from fabula.stage.floor import distance, point, spot_of
from fabula.stage.forms import Floats
from fabula.stage.scene import Scene
from fabula.stage.steps import handling, moving

_FORGOTTEN = 8  # beats without a figure, after which the story may find it elsewhere
_EARLY = 0.1  # seconds before its beat at which a body comes on, which is when the camera cuts
_OFFSTAGE = 4.5  # how far from its goal a figure starts


def _approaches(beat: Beat) -> bool:
    return beat.motion.has("travel", "enter", "follow", "climb", "jump", "go", "take", "hide", "mount")


def _is_found_there(beat: Beat) -> bool:
    """Whether the others are already at the beat's place, as opposed to going there with the actor."""
    place = beat.roles.get("place")
    return place is not None and place.fixed and not beat.motion.has("hold", "follow", "flee", "mount")


def _put(scene: Scene, body: Body, place: Floats, room: Body | None = None, site: Body | None = None) -> None:
    if body.host:  # who is in another set
        holder = body.host
        body.link(scene.opened, scene.opened, None)
        moving.free_hands(holder, scene.opened)
    body.room, body.site, body.beside, body.placed = room, site, site, True
    yaw = 30 if body.alive else 90 if body.shape.kind == "vehicle" else 0
    body.jump(scene.opened, place, yaw, 90 * ("grip" in body.rig.spots))
    if body.alive and body.posture != "dead":
        body.home = None
        moving.pose(scene, body, scene.opened - 0.45, "sit" if body.seated else "stand")


def _appear(scene: Scene, body: Body, time: float) -> None:
    """At a cut, or just before one, so that it is whole in the first frame of its shot."""
    scene.bring_back(body, time)
    if not body.visible:
        body.cut(time)


def put_at(scene: Scene, body: Body, place: Body, upon: bool = False) -> None:
    """A figure stands by the place, unless it is `upon` it or a bird. A thing lies on it."""
    floor = scene.floor
    if not place.placed:
        _put_near(scene, place, scene.last_actor, 2.0)
        _appear(scene, place, scene.opened)
    spot = place.first_spot("in", "top")
    if place.shape.kind == "building":
        _put(scene, body, floor.free(body, place.at + point(1, 0.6), place), place)
    elif not place.fixed and not body.alive and not body.carries(place):
        _put(scene, body, place.at)
        body.link(scene.opened, scene.opened, place, spot or "top")
    elif place.fixed and "fruit" in place.rig.spots and not body.alive:
        _put(scene, body, spot_of(place, "fruit"), None, place)
    elif (
        place.fixed
        and spot
        and (upon or not body.alive or body.shape.plan == "bird")
        and floor.has_room(body, place, spot)
    ):
        _put(scene, body, floor.perch(body, place, spot), place.room, place)
    else:
        _put(scene, body, floor.free(body, place.ground + point(-0.8, 0), place.room), place.room)
        body.beside = place if place.fixed else None


def _put_near(scene: Scene, body: Body, anchor: Body | None, away: float, indoors: bool = True) -> None:
    if anchor is None or not anchor.placed:
        first = next((other for other in scene.cast.bodies if other.fixed and other.placed and other.at[0] < 4), None)
        _put(scene, body, scene.floor.free(body, point(-1.5 if first else 0, 1.3), None))
        return
    room = anchor.carrier.room if indoors else None
    side, last = anchor.carrier.ahead, scene.last_actor
    if anchor.fixed:
        side = 1 if last and last.at[0] < anchor.at[0] + 1 and distance(last.at, anchor.at) < 7 else -1
    depth = 1.3 if anchor.fixed or anchor.site or room is not anchor.room else anchor.at[2]
    _put(scene, body, scene.floor.free(body, point(anchor.at[0] + side * away, depth), room), room)
    if body.alive:
        body.jump(scene.opened, body.at, -55 * side)


def _found_resting(scene: Scene, body: Body) -> Body | None:
    """The place where the body will sit or lie, if it goes nowhere before that."""
    for beat in scene.ahead(0):
        if beat.roles.get("actor") is body:
            if beat.motion.has("settle") and "place" in beat.roles:
                return beat.roles["place"]
            if (
                beat.motion.has("travel", "enter", "leave", "flee", "follow", "climb", "jump")
                and beat.motion.name != "carry"
            ):
                return None
    return None


def _place_figure(scene: Scene, body: Body, beat: Beat) -> None:
    roles, acts = beat.roles, beat.roles.get("actor") is body
    place = roles.get("place")
    goal = next((roles[role] for role in ("other", "thing", "place") if role in roles and roles[role].placed), None)
    resting = _found_resting(scene, body)
    caller = roles.get("other" if acts else "actor")
    origin = roles.get("source") or (place if beat.motion.has("climb") and beat.particle == "down" else None)
    if acts and beat.arrives and not origin:
        _put(scene, body, scene.floor.free(body, scene.setting.entrance, None))
    elif acts and origin:
        put_at(scene, body, origin, upon=True)
    elif caller and caller.beside and caller.beside.shape.kind == "building" and not (acts and _approaches(beat)):
        put_at(scene, body, resting if resting and resting.room is caller.beside else caller.beside, upon=True)
    elif resting and (body.shape.plan == "bird" or not acts or resting.shape.kind != "scenery"):
        put_at(scene, body, resting, upon=resting.shape.kind == "furniture")
    elif not acts:
        if place and _is_found_there(beat):
            put_at(scene, body, place, upon=beat.motion.has("haul", "free"))
        else:
            apart = 1.2 + body.radius + roles["actor"].radius + 3 * beat.arrives
            _put_near(scene, body, roles["actor"], apart)
    elif goal and _approaches(beat):
        away = _OFFSTAGE * (2 if beat.motion.has("mount") else 1)
        _put_near(scene, body, goal, away, indoors=not beat.motion.has("travel", "enter"))
    elif goal and goal.fixed and "other" not in roles:
        put_at(scene, body, goal)
    else:
        _put_near(scene, body, goal or scene.last_actor, 3.2)


def _place_thing(scene: Scene, thing: Body, beat: Beat, time: float) -> None:
    actor, other = beat.roles["actor"], beat.roles.get("other")
    place = beat.roles.get("source") or beat.roles.get("place")
    if other and beat.motion.has("take") and beat.motion.name != "eat":
        handling.conjure(scene, other, time, thing)
        return
    if place and place is not thing and beat.motion.has("take"):
        put_at(scene, thing, place)
    elif (site := actor.site or actor.beside) and (site is actor.site or site.shape.kind == "furniture"):
        put_at(scene, thing, site)
    else:
        _put_near(scene, thing, actor, 0.9 + actor.radius + thing.girth)
    if not beat.motion.has("erect"):
        _appear(
            scene, thing, scene.opened if thing.site or scene.fresh or not _trodden(scene, thing) else time - _EARLY
        )


def _trodden(scene: Scene, thing: Body) -> bool:
    """Whether anyone has been where the thing now is, so that it cannot have lain there all along."""
    for body in scene.cast.bodies:
        if body.alive and body.placed and body is not thing:
            trail = body.position.at(
                scene.opened + np.arange(0.01, max(0, body.position.times[-1] - scene.opened) + 0.1, 0.1)
            )
            if np.linalg.norm((trail - thing.at)[:, ::2], axis=1).min() < body.girth + thing.girth:
                return True
    return False


def _in_hand(beat: Beat, role: str) -> bool:
    """Whether the motion takes it for granted that the actor has what fills this role."""
    for step in beat.motion.steps:
        options = step.arguments[0].rstrip("?").split("|") if step.arguments else []
        if step.name in ("hold", "wield") and next((name for name in options if name in beat.roles), None) == role:
            return True
    return role == "tool" and not beat.motion.has("take")


def _bring_figures(scene: Scene, time: float) -> None:
    beat = scene.beat
    actor = beat.roles["actor"]
    figures = [body for body in (*beat.roles.values(), *beat.company, beat.listener) if body and body.alive]
    # Someone whom the actor finds at a place comes first, so that the actor can start out near them.
    for body in sorted(figures, key=lambda body: (body is actor) == _is_found_there(beat)):
        if body.placed or (body.host in figures and body.spot in handling.HANDS and body is not actor):
            continue
        _place_figure(scene, body, beat)
        comes = body is actor and (beat.arrives or beat.motion.has("enter", "travel"))
        was_there = (body.site or (scene.visit.scripted and not comes)) and not _trodden(scene, body)
        _appear(scene, body, scene.opened if scene.fresh or was_there else time - _EARLY)
        body.entered = time
    for body, partner in ((other, actor), (actor, other)) if (other := beat.roles.get("other")) else ():
        if _has_moved_on(scene, body, partner):
            _relocate(scene, body, time)
            break


def show_things(scene: Scene, time: float) -> None:
    """For a beat that has no actor."""
    for body in scene.beat.roles.values():
        if not body.placed:
            _put_near(scene, body, scene.last_actor, 1.2 + body.girth)
            _appear(scene, body, max(scene.opened, time - _EARLY))


def introduce(scene: Scene, time: float) -> None:
    """Brings on whoever and whatever the current beat needs."""
    beat = scene.beat
    actor = beat.roles["actor"]
    _bring_figures(scene, time)
    if not actor.placed:  # a thing that acts
        show_things(scene, time)
    for role in ("source", "place", "thing", "tool"):
        thing = beat.roles.get(role)
        if thing is None or thing.alive or thing.fixed:
            continue
        if role == "thing" and _is_another(actor, thing, beat):
            thing = _replace(scene, thing)
        if not thing.placed and not _in_hand(beat, role):
            _place_thing(scene, thing, beat, time)
        elif not thing.placed and beat.motion.name in ("drop", "carry") and not _has_held(scene, actor):
            handling.conjure(scene, actor, actor.entered, thing)


def _has_held(scene: Scene, body: Body) -> bool:
    return any(body in other.hosts for other in scene.cast.bodies if other.shape.kind != "piece")


def _has_moved_on(scene: Scene, body: Body, partner: Body) -> bool:
    """Whether a figure long out of the story now turns up far from where it was left."""
    recent = scene.beats[max(0, scene.index - _FORGOTTEN) : scene.index]
    forgotten = not any(body in beat.roles.values() for beat in recent) and body.entered < partner.busy_until
    at_large = body.posture == "stand" and not (body.host or body.site or body.room or body.eater)
    sought = scene.beat.motion.has("travel", "follow") and body is not scene.beat.roles["actor"]
    far = scene.setting.kind != "pitch" and distance(body.at, partner.at) > 10
    return forgotten and at_large and far and not sought


def _relocate(scene: Scene, body: Body, time: float) -> None:
    """Moves a figure in an instant, as the camera cuts."""
    opened, scene.opened = scene.opened, time - _EARLY
    _place_figure(scene, body, scene.beat)
    scene.opened = opened
    scene.jumps.append(time - _EARLY)


def _is_another(actor: Body, thing: Body, beat: Beat) -> bool:
    """Whoever walks to a shelf and takes "the cup", when one was left on the table, takes a second cup."""
    here = actor.beside
    elsewhere = thing.site is not None and here is not None and here is not thing.site
    return beat.motion.name == "take" and elsewhere and here is not None and here.shape.kind == "furniture"


def _replace(scene: Scene, thing: Body) -> Body:
    twin = scene.cast.twin(thing)
    for beat in scene.beats[scene.index :]:
        beat.roles.update({role: twin for role, body in beat.roles.items() if body is thing})
    return twin


def open_with(scene: Scene, sights: list[Sight]) -> None:
    """Arranges what has not been seen yet as the world's first state has it."""
    for sight in sorted(sights, key=lambda sight: ("at", "held", "dead", "revived").index(sight.kind)):
        host = next((body for body in scene.here(sight.host) if body.placed or scene.is_in(body)), None)
        for body in scene.cast.known(sight.subject):
            unseen = not (body.placed or body.fixed or body.scale.changes()) and (body.alive or scene.is_in(body, True))
            if sight.kind == "dead" and body.alive and not scene.index:
                body.set_state("dead", True, -1, 0)
                body.posture = "dead"
            elif not unseen or host is None or host is body:
                continue
            elif sight.kind == "at" and not host.alive:
                put_at(scene, body, host)
                body.cut(scene.opened)
            elif sight.kind == "held" and host.alive and host.placed:
                handling.conjure(scene, host, scene.opened, body)
