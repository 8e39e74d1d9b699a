"""Strikes one set and opens the next."""

from math import ceil

from fabula.stage import backdrops
from fabula.stage.bodies import Body
from fabula.stage.kinematics import FRAME_RATE
from fabula.stage.locations import Visit
from fabula.stage.scene import Scene
from fabula.stage.setting import lay_out


def cut_to(scene: Scene, visit: Visit, time: float) -> float:
    """Returns the time of the cut, which waits until everything has come to rest."""
    last = scene.visit if scene.index else None
    if last:
        tracks = (track for body in scene.cast.bodies for track in (body.position, body.turn, body.scale))
        time = ceil(max([time, *(track.times[-1] for track in tracks)]) * FRAME_RATE) / FRAME_RATE
    scene.visit = visit
    if last is None or not visit.continues(last):
        if last:
            _strike(scene, last, time)
        scene.opened, scene.first_index, scene.last_actor = time, scene.index, None
        _open(scene, visit, time)
    _hang(scene, visit, time)
    return time


def _strike(scene: Scene, visit: Visit, time: float) -> None:
    for body in scene.cast.bodies:
        if body.visible:
            scene.stored[body] = visit, float(body.scale.last[0])
            body.cut(time, 0)
        body.placed = body.placed and body.eater is not None


def _open(scene: Scene, visit: Visit, time: float) -> None:
    location = visit.location
    if location not in scene.settings:
        fixtures = list(location.fixtures.values())
        scene.settings[location] = lay_out(fixtures, location.design.inside)
        for fixture in fixtures:
            fixture.placed = True
            if not _is_built_later(scene, fixture):
                fixture.cut(time)
    scene.setting = scene.floor.setting = scene.settings[location]
    for body, (left, _) in list(scene.stored.items()):
        if left and left.location is location and not body.host and _has_stayed(scene, body, left):
            scene.bring_back(body, time)
    for fixture in location.fixtures.values():
        fixture.placed = True


def _is_built_later(scene: Scene, fixture: Body) -> bool:
    first = next((beat for beat in scene.beats if fixture in beat.roles.values()), None)
    return first is not None and first.motion.has("erect") and first.roles.get("thing") is fixture


def _has_stayed(scene: Scene, body: Body, left: Visit) -> bool:
    """Things stay where they were left. So do figures, until a new scene that they have no part in."""
    if not body.alive or body.posture == "dead":
        return True
    first = next((beat for beat in scene.ahead(0) if body in (*beat.roles.values(), *beat.company)), None)
    if first:
        return not (first.arrives and first.roles.get("actor") is body)
    return not scene.visit.scripted and (left.scene == scene.visit.scene or body.posture == "sleep")


def _hang(scene: Scene, visit: Visit, time: float) -> None:
    """Shows the backdrop and the weather."""
    key = visit.location, visit.light, visit.weather
    if key not in scene.backdrops:
        scene.backdrops[key] = backdrops.build(visit, scene.setting)
    for each, bodies in scene.backdrops.items():
        for body in (body for body in bodies if body.visible != (each == key)):
            body.cut(time, float(each == key))
