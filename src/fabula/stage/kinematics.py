"""Where a body and its joints are at given times, worked out from its tracks, layers and links."""

from dataclasses import replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from fabula.stage.bodies import Body, Link
from fabula.stage.forms import Floats
from fabula.stage.gestures import sample
from fabula.stage.rigs import ROOT

FRAME_RATE = 20
GROWING = {"eyes": 1.0, "mouth": 1.0, "shell": 1.0, "crosses": 0.0, "glow": 0.0}  # with their scale at rest
_WEIGHTLESS = ("tail", "wing", "hat", "skirt", *GROWING)  # these may dip into the ground


def rotation(angles: Floats) -> Rotation:
    """About z, then x, then y. `Rotation.from_euler` does the same, but took a quarter of an export's time."""
    (sx, sy, sz), (cx, cy, cz) = np.sin(np.radians(angles.T) / 2), np.cos(np.radians(angles.T) / 2)
    x, y = cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz
    return Rotation.from_quat(np.stack([x, y, cy * cx * sz - sy * sx * cz, cy * cx * cz + sy * sx * sz], axis=1))


def pose(body: Body, times: Floats) -> dict[str, Floats]:
    """The angles of each joint that moves, and under "shift" the offset of the whole. `times` are in order."""
    values: dict[str, Floats] = {"shift": np.zeros((len(times), 3))}
    layers = body.puppet.left_over() if body.puppet else body.layers
    first, end = np.searchsorted(times, [[layer.start for layer in layers], [layer.end for layer in layers]])
    for layer in sorted(compress(layers, first < end), key=lambda layer: layer.kind):
        window, since, weight = layer.during(times)
        phase = since / (layer.period or layer.end - layer.start)
        for joint, keys in layer.gesture.keys.items():
            if joint == "shift" or joint in body.rig.joints:
                under = values.setdefault(joint, np.zeros((len(times), 3)))[window]
                over = sample(keys, phase, layer.period is not None)
                under += weight * (over if joint in (ROOT, "shift") else over - under)
    values["shift"] *= body.height
    if body.alive:
        lowest = np.full(len(times), np.inf)
        for name, (place, matrix) in _chain(body, values, len(times)).items():
            if body.rig.joints[name].solids and not name.startswith(_WEIGHTLESS):
                heights = matrix[:, 1] @ body.rig.joints[name].outermost.T
                lowest = np.minimum(lowest, place[:, 1] + heights.min(axis=1))
        values["shift"][:, 1] += body.lift - lowest
    if body.puppet:
        values["shift"] += body.puppet.onto_seat(times)
    return values


def _chain(body: Body, values: dict[str, Floats], count: int) -> dict[str, tuple[Floats, Floats]]:
    """Each joint's place and rotation matrix within the body, before the shift."""
    chain: dict[str, tuple[Floats, Floats]] = {}
    start = np.zeros((count, 3)), np.broadcast_to(np.eye(3), (count, 3, 3))
    for name, joint in body.rig.joints.items():
        place, matrix = chain[joint.parent] if joint.parent else start
        turned = name in values and name not in GROWING
        chain[name] = place + matrix @ joint.offset, matrix @ rotation(values[name]).as_matrix() if turned else matrix
    return chain


def boxes(body: Body, times: Floats) -> dict[str, Floats]:
    """Each joint's bounds in the world, as [time, low or high, axis]."""
    values = pose(body, times)
    places, turns = locate(body, times)
    heading, scale = Rotation.from_quat(turns).as_matrix(), body.scale.at(times)[:, :, None]
    found = {}
    for name, (place, matrix) in _chain(body, values, len(times)).items():
        if body.rig.joints[name].solids and name not in GROWING:
            points = (place + values["shift"])[:, :, None] + matrix @ body.rig.joints[name].outermost.T
            points = places[:, :, None] + scale * (heading @ points)
            found[name] = np.stack([points.min(axis=2), points.max(axis=2)], axis=1)
    return found


def locate(body: Body, times: Floats, carried: tuple[Body, ...] = ()) -> tuple[Floats, Floats]:
    """The body's places and quaternions in the world. `carried` are the bodies whose places hang on this answer."""
    starts, ends, arcs = np.array([(-np.inf, -np.inf, 0), *((k.start, k.end, k.arc) for k in body.links)]).T
    current = np.searchsorted(starts, times, side="right") - 1
    places, turns = _linked(body, times, current, carried)
    if len(rows := np.flatnonzero(times < ends[current])):
        link = current[rows]
        # A body's own track is frozen, since it may already have jumped to where the body will be put down.
        loose = np.array([True, *(k.host is None for k in body.links)])[link - 1]
        old_places, old_turns = _linked(body, np.where(loose, starts[link] - 1e-3, times[rows]), link - 1, carried)
        share = ((times[rows] - starts[link]) / (ends[link] - starts[link]))[:, None]
        places[rows] = old_places + share * (places[rows] - old_places)
        places[rows, 1] += 4 * arcs[link] * (share * (1 - share))[:, 0]
        sign = np.where((old_turns * turns[rows]).sum(axis=1, keepdims=True) < 0, -1, 1)
        mixed = (1 - share) * sign * old_turns + share * turns[rows]
        turns[rows] = mixed / np.linalg.norm(mixed, axis=1, keepdims=True)
    return places, turns


def _linked(body: Body, times: Floats, numbers: NDArray[np.intp], carried: tuple[Body, ...]) -> tuple[Floats, Floats]:
    """Where each of the numbered links puts the body. They count from 1, and 0 is its own track."""
    places, turns = _own(body, times)
    alike: dict[Link, list[int]] = {}
    for number in np.unique(numbers[numbers > 0]):
        if (link := body.links[number - 1]).host and link.host not in carried:
            alike.setdefault(replace(link, start=0, end=0, arc=0), []).append(number)
    for link, group in alike.items():
        rows = np.isin(numbers, group)
        places[rows], turns[rows] = _held(body, link, times[rows], (*carried, body))
    return places, turns


def _own(body: Body, times: Floats) -> tuple[Floats, Floats]:
    yaw, tilt = body.turn.at(times).T
    places, turns = body.position.at(times), rotation(np.stack([0 * yaw, yaw, tilt], axis=1))
    if tilt.any():  # it lies on its side around its middle
        places += np.sin(np.radians(tilt))[:, None] * (np.array([0, 0.05, 0]) - turns.apply([0, body.height / 2, 0]))
    return places, turns.as_quat()


def _held(body: Body, link: Link, times: Floats, carried: tuple[Body, ...]) -> tuple[Floats, Floats]:
    host = link.host
    assert host is not None
    level = 1.0 if link.spot != "around" else 0.4 if body.shape.name == "rope" else 0.0
    joint, offset = host.rig.spots.get(link.spot, (ROOT, np.array([0, level * host.height, 0]) - host.rig.origin(ROOT)))
    values = pose(host, times)
    inner, matrix = _chain(host, values, len(times))[joint]
    bone = host.puppet.holding(link.spot, times) if host.puppet else None
    if bone:
        inner, matrix, offset = *bone, np.zeros(3)
    origins, quaternions = locate(host, times, carried)
    heading = Rotation.from_quat(quaternions)
    places = origins + heading.apply(inner + values["shift"] + matrix @ offset)
    if body.shape.kind == "piece":  # a sign, which floats upright and faces the audience
        clearance = 0.42 * host.rig.joints[joint].scale if host.alive else 0.1
        return places + np.array([0, clearance, -0.1]), np.tile((0.0, 0, 0, 1), (len(times), 1))
    turns, grip = heading, np.zeros(3)
    if link.spot in ("hat", "chest"):
        turns = heading * Rotation.from_matrix(matrix)
        if link.spot == "chest":
            grip[1] = body.height / 2
            turns = turns if host.shape.plan == "person" else turns * rotation(np.array([(90, 0, 0)]))
    elif link.spot in ("top", "back") and "grip" in body.rig.spots:
        turns, grip = heading * rotation(np.array([(0, 0, 80)])), np.array([-0.04, body.height / 2, 0])
    elif link.spot == "in":
        grip[1] = min(0.45 * body.height, 0.8 * host.height)
    elif link.spot in ("hand", "other_hand") and "grip" in body.rig.spots:
        angles = (0 if bone else 100, 0, 0) if host.shape.plan == "person" else (0, 0, 90)
        turns = heading * Rotation.from_matrix(matrix) * rotation(np.array([angles]))
        grip = body.rig.spot("grip")
    elif link.spot in ("hand", "other_hand"):
        by_handle = "handle" in body.rig.spots
        level = max(0.4 * body.height, min(body.height - 0.2, 0.7 * host.height * (host.shape.plan == "person") - 0.4))
        grip = body.rig.spot("handle") if by_handle else np.array([0, level, -0.4 * body.girth])
    elif body.alive and link.spot == "arms":
        turns = heading * rotation(np.array([(0, 90, 0)]))
    return places + turns.apply(link.offset - grip), turns.as_quat()


def active_frames(body: Body, count: int, first: int = 0, last: int | None = None) -> NDArray[np.bool_]:
    """The frames in which anything about the body may change, with one to spare on each side."""
    spans = [*body.position.changes(), *body.turn.changes(), *((link.start, link.end) for link in body.links)]
    for layer in body.layers:
        still = all(len(keys) == 1 for keys in layer.gesture.keys.values())
        edges = [(layer.start, layer.start + layer.fade), (layer.end - layer.fade, layer.end)]
        spans += edges if still else [(layer.start, layer.end)]
    active = np.full(count, body.puppet is not None)
    active[[0, -1]] = True
    for start, end in spans:
        if np.isfinite(end):
            active[max(0, int(start * FRAME_RATE) - 1) : int(end * FRAME_RATE) + 2] = True
    frames = [*(int(link.start * FRAME_RATE) for link in body.links), count]
    for link, begin, finish in zip(body.links, frames, frames[1:], strict=False):
        begin, finish = max(begin, first), min(finish, count if last is None else last)
        if link.host and begin < finish:
            active[begin:finish] |= active_frames(link.host, count, begin, finish)[begin:finish]
    return active
