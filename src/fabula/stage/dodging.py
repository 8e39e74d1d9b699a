"""Makes figures step aside for each other. A route is planned around those who stand, not those who also walk."""

from collections.abc import Sequence

import numpy as np
from scipy.ndimage import find_objects, label

from fabula.stage.bodies import Body
from fabula.stage.forms import Floats

_STEP = 0.1  # seconds between samples
_EASING = 4  # samples over which a figure leaves its line, and comes back
_SPACE = 1.1  # of the sum of two figures' girths


def _places(body: Body, times: Floats) -> Floats:
    """NaN while it is unseen or carried."""
    carried = np.array([False, *(link.host is not None for link in body.links)])
    away = carried[np.searchsorted([link.start for link in body.links], times, "right")]
    return np.where((away | (body.scale.at(times)[:, 0] < 0.5))[:, None], np.nan, body.position.at(times))


def make_way(bodies: Sequence[Body], duration: float) -> None:
    times = np.arange(0, duration, _STEP)
    places = {body: _places(body, times) for body in bodies if body.alive}
    for body, own in places.items():
        pace = np.gradient(own, axis=0) * (1, 0, 1)
        speed = np.linalg.norm(pace, axis=1)
        walking = np.flatnonzero((speed > 0.03) & (speed < 1.5) & ((own[:, 1] < 0.05) | (body.shape.plan == "bird")))
        shift = np.zeros_like(own)
        # Twice, since a step away from one may be a step towards another.
        for other, theirs in [pair for pair in places.items() if pair[0] is not body] * 2:
            space, close = _SPACE * (body.girth + other.girth), np.zeros(len(times), dtype=bool)
            close[walking] = np.linalg.norm(own[walking] + shift[walking] - theirs[walking], axis=1) < space
            for (run,) in find_objects(label(close)[0]) if close.any() else ():
                _sidestep(shift, run, own[run] + shift[run] - theirs[run], pace[run], space)
        if shift.any():
            _bend(body, times, shift)
            own += shift


def _sidestep(shift: Floats, run: slice, apart: Floats, pace: Floats, space: float) -> None:
    nearest = int(np.linalg.norm(apart, axis=1).argmin())
    across = np.cross(pace[nearest], (0, 1, 0)) / np.linalg.norm(pace[nearest])
    # One who has already stepped aside keeps to that side, and so goes around a crowd.
    side = shift[run][nearest] @ across or apart[nearest] @ across + 0.01
    across *= 1 if side > 0 else -1
    rows = np.arange(max(0, run.start - _EASING), min(len(shift), run.stop + _EASING))
    share = np.interp(rows, (run.start - _EASING, run.start, run.stop - 1, run.stop + _EASING - 1), (0, 1, 1, 0))
    shift[rows] += np.outer(share, across) * (space - apart[nearest] @ across)


def _bend(body: Body, times: Floats, shift: Floats) -> None:
    track = body.position
    bent = times[np.convolve(shift.any(axis=1), np.ones(3), "same") > 0]
    keys = np.concatenate([track.times, bent])
    values = np.concatenate([track.values, track.at(bent)])
    values += np.stack([np.interp(keys, times, column) for column in shift.T], axis=1)
    order = np.argsort(keys, kind="stable")
    track.times, track.values = list(keys[order]), list(values[order])
