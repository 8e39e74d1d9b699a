"""What stands between the camera and those whom it should show."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from fabula.stage.bodies import Body
from fabula.stage.forms import Floats
from fabula.stage.kinematics import GROWING, boxes, pose

_SLIGHT = 0.2  # metres: a prop smaller than this hides nobody


class Sightlines:
    """The stage as boxes, at some ordered times. Each body is worked out only for those at which it is shown."""

    def __init__(self, bodies: Sequence[Body], times: Floats) -> None:
        self._marks: dict[Body, dict[int, Floats]] = {}  # by moment, [point, axis]
        self._solids: list[list[tuple[Body, Floats]]] = [[] for _ in times]  # each [box, corner, axis]
        self._stage = lru_cache(maxsize=8)(self._gathered)
        for body in (body for body in bodies if body.shape.kind != "piece"):
            shown = np.flatnonzero(body.scale.at(times)[:, 0] > 0.5)
            if len(shown) and body.fixed:
                self._fixture(body, times[shown], shown)
            elif len(shown) and (body.alive or max(body.height, body.girth) > _SLIGHT):
                parts = boxes(body, times[shown])
                self._add(body, shown, np.stack(list(parts.values()), axis=1))
                marked = [parts[name] for name in ("head", "torso") if name in parts]
                low, high = np.swapaxes(next(iter(parts.values())), 0, 1)
                whole = [low + (high - low) * (0.5, level, 0.5) for level in (0.8, 0.5)]
                marks = np.stack([box.mean(axis=1) for box in marked] or whole, axis=1)
                self._marks[body] = dict(zip(shown.tolist(), marks, strict=True))

    def _add(self, body: Body, moments: NDArray[np.intp], solids: Iterable[Floats]) -> None:
        for moment, own in zip(moments.tolist(), solids, strict=False):
            self._solids[moment].append((body, own))

    def _fixture(self, body: Body, times: Floats, shown: NDArray[np.intp]) -> None:
        opened = pose(body, times).get("shell", np.zeros((len(times), 3)))[:, 0] < -0.5
        for name, joint in body.rig.joints.items():
            if name == "door" and joint.parent != "shell":  # it swings
                self._add(body, shown, boxes(body, times)[name][:, None])
            elif joint.solids and (name == "shell" or name not in GROWING):
                bounds = np.array([(points.min(axis=0), points.max(axis=0)) for (points, _), _ in joint.solids])
                lifts = "shell" in (name, joint.parent)
                self._add(body, shown[~(opened & lifts)], repeat(bounds + body.at + body.rig.origin(name)))

    def _gathered(self, moment: int) -> tuple[Floats, NDArray[np.intp]]:
        """All boxes as [corner, axis, box], and the `id` of each one's body."""
        bodies, solids = zip(*self._solids[moment], strict=True)
        owners = np.repeat(list(map(id, bodies)), list(map(len, solids)))
        return np.ascontiguousarray(np.concatenate(solids).transpose(1, 2, 0)), owners

    def hidden(self, body: Body, moment: int, eye: Floats) -> float:
        """How much of the body's head and trunk cannot be seen from `eye`: from 0 to 1, with the head counting most."""
        if (marks := self._marks.get(body, {}).get(moment)) is None:
            return 0.0
        (bounds, owners), rays = self._stage(moment), marks - eye
        low, high = (bounds - eye[:, None])[:, None] / np.where(rays == 0, 1e-9, rays)[..., None]
        enters, leaves = np.minimum(low, high).max(axis=1), np.maximum(low, high).min(axis=1)
        before = enters < 1 - 0.1 / np.linalg.norm(rays[0])
        blocked = ((enters < leaves) & (leaves > 0) & before & (owners != id(body))).any(axis=1)
        return float(np.average(blocked, weights=(3, 1)[: len(marks)]))
