"""What stands between the camera and those whom it should show."""

from collections.abc import Sequence

import numpy as np

from fabula.stage.bodies import Body
from fabula.stage.forms import Floats
from fabula.stage.kinematics import GROWING, boxes, pose

_SLIGHT = 0.2  # metres: a prop smaller than this hides nobody


class Sightlines:
    """The stage as boxes, at some ordered times."""

    def __init__(self, bodies: Sequence[Body], times: Floats) -> None:
        self._marks: dict[Body, Floats] = {}  # [time, point, axis]
        self._solids: list[tuple[Body, Floats, Floats]] = []  # with where it is shown, and [time, box, corner, axis]
        for body in (body for body in bodies if body.shape.kind != "piece"):
            shown = body.scale.at(times)[:, 0]
            if body.fixed:
                self._fixture(body, times, shown)
            elif body.alive or max(body.height, body.girth) > _SLIGHT:
                parts = boxes(body, times)
                self._solids.append((body, shown, np.stack(list(parts.values()), axis=1)))
                marked = [parts[name] for name in ("head", "torso") if name in parts]
                low, high = np.swapaxes(next(iter(parts.values())), 0, 1)
                whole = [low + (high - low) * (0.5, level, 0.5) for level in (0.8, 0.5)]
                self._marks[body] = np.stack([box.mean(axis=1) for box in marked] or whole, axis=1)

    def _fixture(self, body: Body, times: Floats, shown: Floats) -> None:
        opened = pose(body, times).get("shell", np.zeros((len(times), 3)))[:, 0] < -0.5
        for name, joint in body.rig.joints.items():
            if name == "door" and joint.parent != "shell":  # it swings
                self._solids.append((body, shown, boxes(body, times)[name][:, None]))
            elif joint.solids and (name == "shell" or name not in GROWING):
                bounds = np.array([(points.min(axis=0), points.max(axis=0)) for (points, _), _ in joint.solids])
                bounds += body.at + body.rig.origin(name)
                lifts = "shell" in (name, joint.parent)
                self._solids.append(
                    (body, shown * ~(opened & lifts), np.broadcast_to(bounds, (len(times), *bounds.shape)))
                )

    def hidden(self, body: Body, moment: int, eye: Floats) -> float:
        """How much of the body's head and trunk cannot be seen from `eye`: from 0 to 1, with the head counting most."""
        others = [each[moment] for other, shown, each in self._solids if other is not body and shown[moment] > 0.5]
        if body not in self._marks or not others:
            return 0.0
        marks, bounds = self._marks[body][moment], np.concatenate(others)
        rays = marks - eye
        shares = (bounds[None] - eye) / np.where(rays == 0, 1e-9, rays)[:, None, None]
        enters, leaves = shares.min(axis=2).max(axis=2), shares.max(axis=2).min(axis=2)
        blocked = ((enters < leaves) & (leaves > 0) & (enters < 1 - 0.1 / np.linalg.norm(rays[0]))).any(axis=1)
        return float(np.average(blocked, weights=(3, 1)[: len(marks)]))
