"""A user's own `.glb` model, which takes the place of a figure or a prop."""

import struct
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from fabula.errors import DomainError
from fabula.files import read_bytes
from fabula.stage import rigs
from fabula.stage.forms import Floats
from fabula.stage.glb import Glb
from fabula.stage.rigs import Rig

_COMPRESSIONS = {
    "KHR_draco_mesh_compression",
    "EXT_meshopt_compression",
    "KHR_meshopt_compression",
    "KHR_texture_basisu",
}
_LEFT_OUT = {"KHR_lights_punctual", "KHR_materials_variants", "EXT_mesh_gpu_instancing", "KHR_animation_pointer"}
# The keys whose values are indices, and the list that each points into.
_REFERENCES = {
    "children": "nodes", "joints": "nodes", "skeleton": "nodes", "mesh": "meshes", "skin": "skins",
    "material": "materials", "index": "textures", "source": "images", "sampler": "samplers",
    "indices": "accessors", "inverseBindMatrices": "accessors", "attributes": "accessors", "targets": "accessors",
    "bufferView": "bufferViews",
}  # fmt: skip
_SHOULDERS = 0.45  # of an upright figure's height; its rest pose may have its arms out
PATHS = {"translation": slice(0, 3), "rotation": slice(3, 7), "scale": slice(7, 10)}


class Clip(NamedTuple):
    length: float
    channels: list[tuple[int, str, Floats, Floats, bool]]  # a node, a path, times, values, and whether it steps


@dataclass(eq=False)
class Model:
    file: Glb
    roots: list[int]
    parents: dict[int, int | None]  # of each node in its scene
    rest: Floats  # [node, translation and rotation and scale]
    low: Floats
    high: Floats
    clips: dict[str, Clip]  # none unless it has a skin

    @property
    def nodes(self) -> list[dict[str, Any]]:
        return list(self.file.json["nodes"])

    def lineage(self, node: int | None) -> list[int]:
        """From its root down to it."""
        return [] if node is None else [*self.lineage(self.parents[node]), node]

    def world(self, node: int, poses: Floats) -> Floats:
        """The node's matrix for each of the poses, which are shaped as `rest`."""
        total = np.eye(4)
        for index in self.lineage(node):
            local = np.tile(np.eye(4), (len(poses), 1, 1))
            local[:, :3, :3] = Rotation.from_quat(poses[:, index, 3:7]).as_matrix() * poses[:, index, None, 7:]
            local[:, :3, 3] = poses[:, index, :3]
            matrix = self.file.json["nodes"][index].get("matrix")
            total = total @ (np.broadcast_to(np.reshape(matrix, (4, 4)).T, local.shape) if matrix else local)
        return total


class Fitted(NamedTuple):
    """A model at the size of the shape that it replaces."""

    source: Model
    scale: float
    shift: Floats  # which, after scaling, stands it on the origin


def load(path: str) -> Model:
    data = read_bytes(Path(path), DomainError)
    try:
        file = Glb.parse(data)
        _check_is_plain(file.json, path)
        return _model(file)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, struct.error):
        raise DomainError("This is not a whole binary glTF model with a mesh. Export it again as .glb.", path) from None


def _check_is_plain(json: dict[str, Any], path: str) -> None:
    if _COMPRESSIONS.intersection(json.get("extensionsUsed", ())):
        raise DomainError("This model is compressed. Export it without mesh or texture compression.", path)
    images = (image.get("uri", "data:") for image in json.get("images", ()))
    if any("uri" in buffer for buffer in json["buffers"]) or any(not uri.startswith("data:") for uri in images):
        raise DomainError("This model refers to other files. Export it with its textures embedded.", path)


def _model(file: Glb) -> Model:
    json = file.json
    if any(view.get("byteOffset", 0) + view["byteLength"] > len(file.blob) for view in json["bufferViews"]):
        raise ValueError("cut short")
    roots = json["scenes"][json.get("scene", 0)]["nodes"]
    parents = dict(pair for root in roots for pair in _descent(json["nodes"], root, None))
    rest = np.array(
        [
            [*n.get("translation", (0, 0, 0)), *n.get("rotation", (0, 0, 0, 1)), *n.get("scale", (1, 1, 1))]
            for n in json["nodes"]
        ],
        dtype=float,
    )
    animations = json.get("animations", ()) if json.get("skins") else ()
    clips = {each.get("name") or f"clip {number}": _clip(file, each) for number, each in enumerate(animations, 1)}
    model = Model(file, roots, parents, rest, np.zeros(3), np.zeros(3), clips)
    corners = np.concatenate([corners for node in parents for corners in _corners(model, node)])
    model.low, model.high = corners.min(axis=0), corners.max(axis=0)
    Graft(model, Glb({})).roots()  # which follows every reference
    return model


def _descent(nodes: list[dict[str, Any]], node: int, parent: int | None) -> Iterator[tuple[int, int | None]]:
    yield node, parent
    for child in nodes[node].get("children", ()):
        yield from _descent(nodes, child, node)


def _clip(file: Glb, animation: dict[str, Any]) -> Clip:
    channels = []
    for channel in animation["channels"]:
        target, sampler = channel["target"], animation["samplers"][channel["sampler"]]
        if target["path"] in PATHS and "node" in target:
            times, values, kind = (
                file.read(sampler["input"])[:, 0],
                file.read(sampler["output"]),
                sampler.get("interpolation"),
            )
            values = values[1::3] if kind == "CUBICSPLINE" else values
            values = values.reshape(len(times), 4 if target["path"] == "rotation" else 3)
            channels.append((target["node"], target["path"], times, values, kind == "STEP"))
    return Clip(float(max([1e-3, *(channel[2][-1] for channel in channels)])), channels)


def _corners(model: Model, index: int) -> Iterator[Floats]:
    json, node = model.file.json, model.file.json["nodes"][index]
    if "mesh" not in node:
        return
    if "skin" in node:  # its bones place it, and its own transform is ignored
        skin = json["skins"][node["skin"]]
        bind = (
            model.file.read(skin["inverseBindMatrices"])[0].reshape(4, 4).T
            if "inverseBindMatrices" in skin
            else np.eye(4)
        )
        matrix = model.world(skin["joints"][0], model.rest[None])[0] @ bind
    elif json.get("skins") and any(up in skin["joints"] for skin in json["skins"] for up in model.lineage(index)):
        return  # a sword in its hand does not make it wider
    else:
        matrix = model.world(index, model.rest[None])[0]
    for primitive in json["meshes"][node["mesh"]]["primitives"]:
        positions = json["accessors"][primitive["attributes"]["POSITION"]]
        yield (
            np.array(list(product(*zip(positions["min"], positions["max"], strict=True)))) @ matrix[:3, :3].T
            + matrix[:3, 3]
        )


def fit(model: Model, height: float) -> Fitted:
    """As high as `height`, unless that makes it three times as long."""
    extent = np.maximum(model.high - model.low, 1e-6)
    scale = float(min(height / extent[1], 3 * height / extent.max()))
    return Fitted(model, scale, -scale * ((model.low + model.high) / 2 * (1, 0, 1) + model.low * (0, 1, 0)))


def stand_in(model: Fitted, upright: bool) -> Rig:
    """A box of the model's proportions, for the staging to reckon with."""
    x, y, z = np.maximum(model.source.high - model.source.low, 1e-6) * model.scale
    x = min(x, _SHOULDERS * y) if upright and model.source.clips else x
    return rigs.build(
        f"box {x:f},{y:f},{z:f} 0,{y / 2:f},0 grey; spot top 0,{y:f},0; spot back 0,{y:f},0;"
        f"spot hand {-x / 4:f},{y / 2:f},{z / 2 + 0.05:f}; spot other_hand {x / 4:f},{y / 2:f},{z / 2 + 0.05:f};"
        f"spot arms 0,{y / 3:f},{z / 2 + 0.1:f}; spot hat 0,{y:f},0; spot above 0,{y - 0.3:f},0"
    )


class Graft:
    """Copies a model's scene into another file, without its animations, cameras and lights."""

    def __init__(self, model: Model, into: Glb) -> None:
        self._model, self._into = model, into
        self._copied: dict[tuple[str, int], int] = {}

    def roots(self) -> list[int]:
        """Of a new copy, which shares meshes and textures with the earlier ones."""
        self._copied = {key: index for key, index in self._copied.items() if key[0] not in ("nodes", "skins")}
        for key in ("extensionsUsed", "extensionsRequired"):
            if names := {*self._model.file.json.get(key, ())} - _LEFT_OUT:
                self._into.json[key] = sorted({*self._into.json.get(key, ()), *names})
        return [self.index("nodes", root) for root in self._model.roots]

    def index(self, kind: str, index: int) -> int:
        if (kind, index) not in self._copied:
            source = self._model.file
            entry = source.json[kind][index]
            if kind == "bufferViews":
                start = entry.get("byteOffset", 0)
                self._copied[kind, index] = self._into.view(source.blob[start : start + entry["byteLength"]], entry)
            else:
                copy: dict[str, Any] = {}
                self._copied[kind, index] = self._into.add(kind, copy)
                copy.update(self._moved(entry, None))
        return self._copied[kind, index]

    def _moved(self, value: Any, kind: str | None) -> Any:
        if isinstance(value, list):
            return [self._moved(each, kind) for each in value]
        if isinstance(value, dict):
            # An attribute's name is free, and a sparse accessor's `indices` are not an index.
            named = kind if kind == "accessors" and "bufferView" not in value else None
            return {
                key: deepcopy(each) if key == "extras" else self._moved(each, named or _REFERENCES.get(key))
                for key, each in value.items()
                if key != "camera" and key not in _LEFT_OUT
            }
        return self.index(kind, value) if kind else value
