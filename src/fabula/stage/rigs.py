"""Builds a jointed model from its description in `shapes/`.

A description is a list of statements, parted by `;` or a line end. Lengths are in metres and angles in degrees.

    FORM SIZE PLACE [TURN] COLOR [pair]        a box, ball, rod, cone, cup, gem, ring or roof; `pair` mirrors it in x
    line WIDTH[,WIDTH] FROM TO COLOR [pair]    a rod between two points
    use SHAPE [SCALE [PLACE [TURN]]] [COLOR]   another description
    joint NAME PARENT PLACE [SCALE]            a joint, which takes what follows; `arm_*` makes a left and a right one
    on JOINT                                   goes back to a joint
    spot NAME PLACE                            a point that others can hold on to

A colour written `glow:COLOR` gives light of its own.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

import numpy as np
from ruamel.yaml import YAML
from scipy.spatial.transform import Rotation

from fabula.stage import forms
from fabula.stage.forms import Floats, Solid

ROOT = "body"
_MIRROR = np.array([-1.0, 1, 1])
_KINDS = {
    "anatomy": "piece",
    "decor": "piece",
    "creatures": "creature",
    "props": "prop",
    "scenery": "scenery",
    "signs": "piece",
}
_COLORS = {"main": "cream", "trim": "cream", "paw": "cream", "outside": "sky", "lamplight": "ice"}
_DIRECTIONS = np.array([(x, y, z) for x in (-1, 0, 1) for y in (-1, 0, 1) for z in (-1, 0, 1) if x or y or z])


@dataclass(frozen=True)
class Shape:
    name: str
    parts: str
    kind: str = "piece"
    plan: str = "thing"
    size: float = 1.0
    colors: str = ""
    hair: str | None = None
    skin: str | None = None
    worn: str = "back"  # the spot that it goes on as clothing
    words: tuple[str, ...] = ()


@cache
def shapes() -> dict[str, Shape]:
    found = {}
    for file, kind in _KINDS.items():
        entries: dict[str, Any] = YAML(typ="safe").load((files(__package__) / "shapes" / f"{file}.yaml").read_bytes())
        for name, entry in entries.items():
            if isinstance(entry, str):
                found[name] = Shape(name, entry)
            else:
                words = (name.replace("_", " "), *entry.pop("words", ()))
                found[name] = Shape(name, words=words, **{"kind": kind, **entry})
    return found


@dataclass
class Joint:
    parent: str | None
    offset: Floats
    scale: float = 1.0  # of what is drawn on it; already applied to the vertices
    solids: list[tuple[Solid, Floats]] = field(
        default_factory=list
    )  # each with its colour; a fourth number marks a glow

    @cached_property
    def vertices(self) -> Floats:
        return np.concatenate([np.empty((0, 3)), *(vertices for (vertices, _), _ in self.solids)])

    @cached_property
    def outermost(self) -> Floats:
        """A few vertices, of which one is about the lowest however the joint is turned."""
        return np.asarray(self.vertices[np.unique((self.vertices @ _DIRECTIONS.T).argmax(axis=0))])


@dataclass
class Rig:
    """Joints, parents first, and named spots on them. It faces +z and stands on y = 0."""

    joints: dict[str, Joint]
    spots: dict[str, tuple[str, Floats]]

    def origin(self, joint: str | None) -> Floats:
        return np.zeros(3) if joint is None else self.joints[joint].offset + self.origin(self.joints[joint].parent)

    def spot(self, name: str) -> Floats:
        joint, offset = self.spots[name]
        return self.origin(joint) + offset

    @cached_property
    def vertices(self) -> Floats:
        return np.concatenate([joint.vertices + self.origin(name) for name, joint in self.joints.items()])

    @cached_property
    def bounds(self) -> tuple[Floats, Floats]:
        return self.vertices.min(axis=0), self.vertices.max(axis=0)


def build(parts: str, colors: Mapping[str, str] | None = None, size: float = 1.0) -> Rig:
    """The rig that `parts` describes. `colors` gives main, trim, paw, skin and hair."""
    builder = _Builder(size)
    builder.run(parts, {**_COLORS, **(colors or {})}, np.eye(3), np.zeros(3))
    return builder.rig


@cache
def piece(name: str, color: str = "", dark: bool = False) -> Joint:
    """A shape as one mesh, which all its copies in the sets share. After dark its windows change."""
    colors = own_colors(shapes()[name]) | ({"main": color} if color else {})
    rig = build(shapes()[name].parts, colors | ({"outside": "#1b2550", "lamplight": "glow:#ffd978"} if dark else {}))
    solids = [
        ((vertices + rig.origin(part), triangles), paint)
        for part, joint in rig.joints.items()
        for (vertices, triangles), paint in joint.solids
        if part != "glow"
    ]
    return Joint(None, np.zeros(3), 1.0, solids)


@cache
def scattered(name: str, extent: tuple[float, float, float], count: int) -> Joint:
    """Copies of a piece, strewn through a box."""
    places = np.random.default_rng(7).uniform(0, extent, (count, 3))
    solids = [((points + at, faces), color) for at in places for (points, faces), color in piece(name).solids]
    return Joint(None, np.zeros(3), 1.0, solids)


def own_colors(shape: Shape) -> dict[str, str]:
    return dict(zip(("main", "trim", "paw"), shape.colors.split(), strict=False))


def _turn(angles: Floats) -> Floats:
    return np.asarray(Rotation.from_euler("YXZ", angles[[1, 0, 2]], degrees=True).as_matrix())


@cache
def _statements(parts: str) -> list[tuple[str, list[str], list[Floats]]]:
    """Each statement's verb, words and numbers."""
    parsed = []
    for verb, *rest in filter(None, map(str.split, re.split(r"[;\n]", parts))):
        numbers = [token for token in rest if re.match(r"-?[\d.]", token)]
        words = [token for token in rest if token not in numbers]
        parsed.append((verb, words, [np.array(token.split(","), dtype=float) for token in numbers]))
    return parsed


@cache
def _solid(parts: str, index: int) -> Solid:
    form, _, numbers = _statements(parts)[index]
    if form == "line":
        return forms.line(*numbers)
    vertices, triangles = forms.solid(form, numbers[0] * np.ones(3))
    return (vertices @ _turn(numbers[2]).T if numbers[2:] else vertices) + numbers[1], triangles


def _mirrored(solid: Solid) -> Solid:
    return solid[0] * _MIRROR, solid[1][:, ::-1]


class _Builder:
    def __init__(self, size: float) -> None:
        self.rig = Rig({ROOT: Joint(None, np.zeros(3), size)}, {})
        self.size, self.current = size, ROOT

    def run(self, parts: str, colors: Mapping[str, str], matrix: Floats, shift: Floats) -> None:
        for index, (verb, words, numbers) in enumerate(_statements(parts)):
            if verb == "on":
                self.current = words[0]
            elif verb == "joint":
                self._joint(words[0], words[1], numbers[0], float(numbers[1][0]) if numbers[1:] else 1.0)
            elif verb == "spot":
                if not shift.any() and np.allclose(matrix, np.eye(3)):  # a forest has not the perch of one of its pines
                    self.rig.spots[words[0]] = self.current, numbers[0] * self.rig.joints[self.current].scale
            elif verb == "use":
                self._use(words, numbers, colors, matrix, shift)
            else:
                solid = _solid(parts, index)
                for vertices, triangles in [solid, _mirrored(solid)] if "pair" in words else [solid]:
                    self._draw((vertices @ matrix.T + shift, triangles), colors.get(words[0], words[0]))

    def _use(
        self, words: list[str], numbers: list[Floats], colors: Mapping[str, str], matrix: Floats, shift: Floats
    ) -> None:
        shape = shapes()[words[0]]
        scale, place, angles = numbers + [np.ones(1), np.zeros(3), np.zeros(3)][len(numbers) :]
        if shape.kind != "creature":
            colors = {**colors, **own_colors(shape), **({"main": words[1]} if words[1:] else {})}
        self.run(shape.parts, colors, matrix @ _turn(angles) * scale, matrix @ place + shift)

    def _joint(self, name: str, parent: str, place: Floats, scale: float) -> None:
        self.current = name
        if name == ROOT:
            self.rig.joints[ROOT].offset = place * self.size
            return
        for side, flip in (("l", np.ones(3)), ("r", _MIRROR)) if "*" in name else (("", np.ones(3)),):
            above = parent.replace("*", side)
            outer = self.rig.joints[above].scale
            self.rig.joints[name.replace("*", side)] = Joint(above, place * flip * outer, outer * scale)

    def _draw(self, solid: Solid, color_name: str) -> None:
        color = forms.linear_color(color_name.removeprefix("glow:"))
        assert color is not None, color_name
        color = np.append(color, 1.0) if color_name.startswith("glow:") else color
        sides = (("l", solid), ("r", _mirrored(solid))) if "*" in self.current else (("", solid),)
        for side, (vertices, triangles) in sides:
            joint = self.rig.joints[self.current.replace("*", side)]
            joint.solids.append(((vertices * joint.scale, triangles), color))
