"""A camera that keeps each moment's figures in view."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from fabula.stage.bodies import Body
from fabula.stage.director import Timeline
from fabula.stage.forms import Floats
from fabula.stage.kinematics import locate

FIELD_OF_VIEW, ASPECT = np.radians(30), 16 / 9
_RATE = 5  # keys a second
_TILTS = {"outdoors": 13.0, "indoors": 13.0, "pitch": 32.0}
_TOGETHER = 7.0  # whatever is further than this from the actor stays out of the picture; a figure may be further


@dataclass(frozen=True)
class CameraPath:
    times: Floats
    focus: Floats
    distance: Floats
    tilt: float  # degrees below the horizon


def _box(body: Body, times: Floats) -> tuple[Floats, Floats]:
    if body.fixed:  # of large scenery, only the middle of its front
        (left, _, _), (right, top, front) = body.rig.bounds
        depth, top = max(0.0, front - 1), min(top, 4.2 if body.shape.kind == "building" else 2.4)
        low, high = (max(left, -3), 0, depth), (min(right, 3), top, depth)
    else:  # with room for a sign over a figure's head
        reach = max(body.girth, 0.45 * body.height)
        low, high = (-reach, 0, 0), (reach, body.lift + body.height + 0.7 * body.alive, 0)
    places = locate(body, times)[0]
    return places + low, places + high


def _frames(timeline: Timeline, times: Floats, pitch: bool) -> tuple[Floats, Floats]:
    """The bounds of what is to be seen at each time: the actor, or on a pitch the ball, and those near it."""
    casts: dict[float, list[Body]] = {}
    for moment in timeline.moments:
        casts.setdefault(moment.start, []).extend(moment.bodies)
    shots = np.maximum(np.searchsorted(list(casts), times + 0.2, side="right") - 1, 0)
    leads = [next((body for body in cast if pitch and not body.alive), cast[0]) for cast in casts.values()]
    low, high = np.zeros((2, len(times), 3))
    boxes = []
    for body in dict.fromkeys(body for cast in casts.values() for body in cast):
        if len(rows := np.flatnonzero(np.array([body in cast for cast in casts.values()])[shots])):
            box = _box(body, times[rows])
            leading = np.array([body is lead for lead in leads])[shots[rows]]
            low[rows[leading]], high[rows[leading]] = box[0][leading], box[1][leading]
            boxes.append((body, rows, *box))
    middle = (low + high) / 2
    for body, rows, own_low, own_high in boxes:
        apart = np.linalg.norm(((own_low + own_high) / 2 - middle[rows])[:, ::2], axis=1)
        seen = (apart < _TOGETHER * (1.8 if pitch else 1.5 if body.alive else 1)) & (
            body.scale.at(times[rows] + 1)[:, 0] > 0
        )
        low[rows[seen]], high[rows[seen]] = np.minimum(low[rows], own_low)[seen], np.maximum(high[rows], own_high)[seen]
    return low, high


def follow(timeline: Timeline) -> CameraPath:
    times = np.linspace(0, timeline.duration, int(timeline.duration * _RATE) + 1)
    pitch = timeline.setting.kind == "pitch"
    low, high = _frames(timeline, times, pitch)
    tilt = _TILTS[timeline.setting.kind]
    size = high - low
    focus = gaussian_filter1d((low + high) / 2, 0.36 * _RATE, axis=0, mode="nearest")
    tall = (size[:, 1] + size[:, 2] * np.sin(np.radians(tilt))) / 2
    half_height = np.maximum(1.14 * tall + 0.36, (size[:, 0] / 2 + 0.9) / ASPECT)
    distance = np.maximum(half_height, 4.2 if pitch else 1.2) / np.tan(FIELD_OF_VIEW / 2) + size[:, 2] / 2
    distance = gaussian_filter1d(maximum_filter1d(distance, 2 * _RATE + 1), 0.55 * _RATE, mode="nearest")
    return CameraPath(times, focus, distance, tilt)
