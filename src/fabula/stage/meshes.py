"""Turns solids into glTF meshes, with normals and a material for each colour."""

from typing import Any

import numpy as np

from fabula.stage.forms import PALETTE, Floats, Solid, linear_color
from fabula.stage.glb import INDICES, VERTICES, Glb
from fabula.stage.rigs import Joint

_SMOOTH = np.cos(np.radians(33))  # facets that lean less than this from a vertex's mean are shaded as one surface
_NAMES = {tuple(color): name for name in PALETTE if (color := linear_color(name)) is not None}


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-20))


def _shaded(solids: list[Solid]) -> tuple[Floats, Floats, Any]:
    """Positions, normals and indices. A vertex on a sharp edge is split."""
    starts = np.cumsum([0, *(len(vertices) for vertices, _ in solids)])
    vertices = np.concatenate([vertices for vertices, _ in solids])
    triangles = np.concatenate([faces + start for (_, faces), start in zip(solids, starts, strict=False)])
    corners = vertices[triangles]
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    drawn = np.linalg.norm(areas, axis=1) > 1e-14
    triangles, flat = triangles[drawn], _unit(areas[drawn])[:, None]
    mean = np.zeros_like(vertices)
    np.add.at(mean, triangles, flat)
    mean = _unit(mean)[triangles]
    is_round = (mean * flat).sum(axis=2, keepdims=True) > _SMOOTH
    normals = np.where(is_round.all(axis=1, keepdims=True), mean, flat).reshape(-1, 3)
    keys = triangles.ravel() * 2**24 + (np.rint(normals * 100).astype(np.int64) + 100) @ (1, 2**8, 2**16)
    _, first, indices = np.unique(keys, return_index=True, return_inverse=True)
    return vertices[triangles.ravel()[first]], normals[first], indices


class Meshes:
    def __init__(self, file: Glb) -> None:
        self._file = file
        self._materials: dict[tuple[float, ...], int] = {}
        self._meshes: dict[int, int] = {}
        self._geometry: dict[bytes, dict[str, Any]] = {}

    def of(self, name: str, joint: Joint) -> int:
        if id(joint) not in self._meshes:
            by_color: dict[tuple[float, ...], list[Solid]] = {}
            for solid, color in joint.solids:
                by_color.setdefault(tuple(color), []).append(solid)
            primitives = [
                self._drawn(solids) | {"material": self._material(color)} for color, solids in by_color.items()
            ]
            self._meshes[id(joint)] = self._file.add("meshes", {"name": name, "primitives": primitives})
        return self._meshes[id(joint)]

    def _drawn(self, solids: list[Solid]) -> dict[str, Any]:
        key = b"".join(array.tobytes() for solid in solids for array in solid)
        if key not in self._geometry:
            positions, normals, indices = _shaded(solids)
            self._geometry[key] = {
                "attributes": {
                    "POSITION": self._file.store(positions.astype("<f4"), VERTICES, bounded=True),
                    "NORMAL": self._file.store(normals.astype("<f4"), VERTICES),
                },
                "indices": self._file.store(indices.astype("<u2" if len(positions) < 2**16 - 1 else "<u4"), INDICES),
            }
        return self._geometry[key]

    def _material(self, color: tuple[float, ...]) -> int:
        if color not in self._materials:
            rgb, glows = list(color[:3]), len(color) > 3
            matte = {"baseColorFactor": [0, 0, 0, 1] if glows else [*rgb, 1], "metallicFactor": 0, "roughnessFactor": 1}
            name = _NAMES.get(color[:3], f"paint_{len(self._materials)}") + "_glow" * glows
            material = {"name": name, "pbrMetallicRoughness": matte} | ({"emissiveFactor": rgb} if glows else {})
            self._materials[color] = self._file.add("materials", material)
        return self._materials[color]
