"""Samples the timeline into keyframes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fabula.stage.backdrops import FALL
from fabula.stage.bodies import Body
from fabula.stage.forms import Floats
from fabula.stage.kinematics import FRAME_RATE, GROWING, active_frames, locate, pose, rotation
from fabula.stage.rigs import ROOT

TINY = 1e-4  # stands for a scale of zero, which has no inverse
_TOLERANCE = 0.004  # in metres, or about half a degree


class Channel(NamedTuple):
    joint: str | None  # None for the body as a whole
    path: str  # as in glTF: translation, rotation or scale
    times: Floats
    values: Floats


def thinned(times: Floats, values: Floats) -> tuple[Floats, Floats]:
    """Without the keys that their neighbours imply. A constant keeps one."""
    if np.abs(values - values[0]).max() < 1e-5:
        return times[:1], values[:1]
    still = np.abs(np.diff(values, axis=0)).max(axis=1) < 1e-6
    keep = np.concatenate([[True], ~(still[1:] & still[:-1]), [True]])
    times, values = times[keep], values[keep]
    for _ in range(3):  # every other key at a time, so that a key's neighbours are still there
        inner = np.arange(1, len(times) - 1, 2)
        share = ((times[inner] - times[inner - 1]) / (times[inner + 1] - times[inner - 1]))[:, None]
        implied = values[inner - 1] + share * (values[inner + 1] - values[inner - 1])
        spare = inner[np.abs(implied - values[inner]).max(axis=1) < _TOLERANCE]
        times, values = np.delete(times, spare), np.delete(values, spare, axis=0)
    return times, values


def continuous(quaternions: Floats) -> Floats:
    flips = np.where((quaternions[1:] * quaternions[:-1]).sum(axis=1) < 0, -1, 1)
    return np.asarray(quaternions * np.concatenate([[1], np.cumprod(flips)])[:, None])


def _channels(body: Body, duration: float, jumps: Sequence[float]) -> Iterator[Channel]:
    keys = np.clip(body.scale.times, 0, duration)
    changes = keys[np.append(np.diff(keys) > 5e-4, True)]
    yield Channel(None, "scale", changes, np.maximum(body.scale.at(changes), TINY) * np.ones(3))
    if body.drift:
        starts = np.arange(0, duration - 0.01, FALL / body.drift)
        keys = np.stack([starts, starts + FALL / body.drift - 0.002], axis=1).ravel()
        keys = np.minimum(keys, duration)
        yield Channel(ROOT, "translation", keys, np.outer((keys + 1e-6) * body.drift % FALL, (0, -1, 0)))
    if body.shape.name in ("set", "weather"):
        return
    active = active_frames(body, int(duration * FRAME_RATE) + 1)
    times = np.arange(len(active)) / FRAME_RATE
    shown = np.convolve(body.scale.at(times)[:, 0] > 0, np.ones(3), "same") > 0
    # While it is out of sight, where it is does not matter.
    times = times[(active & shown) | (np.convolve(shown, np.ones(5), "same") % 5 > 0)]
    times = np.unique(np.concatenate([[0], times, np.subtract(jumps, 0.001), np.add(jumps, 0.003)]).round(3))
    places, turns = locate(body, times)
    yield Channel(None, "translation", times, places)
    yield Channel(None, "rotation", times, continuous(turns))
    values = pose(body, times)
    yield Channel(ROOT, "translation", times, body.rig.joints[ROOT].offset + values.pop("shift"))
    for joint in body.rig.joints:
        if joint in GROWING:
            growth = np.maximum(GROWING[joint] + values.get(joint, np.zeros((len(times), 3)))[:, :1], TINY)
            flat = joint in ("eyes", "mouth")
            yield Channel(joint, "scale", times, np.where((not flat, True, not flat), growth, 1.0))
        elif joint in values:
            yield Channel(joint, "rotation", times, continuous(rotation(values[joint]).as_quat()))
    if body.alive and "torso" in body.rig.joints:
        yield _breathing(body, duration)


def _breathing(body: Body, duration: float) -> Channel:
    times = np.arange(0, duration, 1.2 + len(body.name) % 5 / 10)
    depth = np.arange(len(times)) % 2 * 0.025
    for layer in body.layers:
        if "crosses" in layer.gesture.keys:
            depth[(times > layer.start - 1) & (times < layer.end)] = 0
    return Channel("torso", "scale", times, 1 + depth[:, None] * np.ones(3))


def bake(body: Body, duration: float, jumps: Sequence[float]) -> list[Channel]:
    channels = _channels(body, duration, jumps)
    return [Channel(joint, path, *thinned(times, values)) for joint, path, times, values in channels]
