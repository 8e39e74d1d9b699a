"""The library of joint movements in `gestures.yaml`."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from ruamel.yaml import YAML

from fabula.stage.forms import Floats


@dataclass(frozen=True)
class Gesture:
    name: str
    keys: dict[str, Floats]  # each joint's keys, evenly spread over the time
    time: float
    times: int
    speed: float


@cache
def library() -> dict[str, dict[str, Any]]:
    return dict(YAML(typ="safe").load((files(__package__) / "gestures.yaml").read_bytes()))


@cache
def gesture(name: str, plan: str) -> Gesture:
    entry = library()[name]
    keys = {}
    for variant in ("any", *(() if plan in ("person", "thing") else ("animal",)), plan):
        for joint, *tokens in filter(None, map(str.split, entry.get(variant, "").split(";"))):
            values = np.array([[*token.split(","), 0, 0][:3] for token in tokens], dtype=float)
            keys[joint.replace("*", "l")] = values
            if "*" in joint:
                keys[joint.replace("*", "r")] = values * (1, -1, -1)
    return Gesture(name, keys, entry.get("time", 1.0), entry.get("times", 1), entry.get("speed", 0.0))


def sample(keys: Floats, phase: Floats, cyclic: bool) -> Floats:
    """The keys at each phase, where 1 is their end, eased from one to the next."""
    count = len(keys)
    position = phase % 1 * count if cyclic else np.clip(phase, 0, 1) * (count - 1)
    before = position.astype(int)
    blend = (1 - np.cos(np.pi * (position - before)))[:, None] / 2
    return np.asarray(keys[before % count] * (1 - blend) + keys[(before + 1) % count] * blend)
