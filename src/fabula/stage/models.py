"""A user's own `.glb` model, which takes the place of a figure or a prop."""

import struct
import warnings
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pygltflib import GLTF2
from scipy.spatial.transform import Rotation

from fabula.errors import DomainError
from fabula.files import read_bytes
from fabula.stage import rigs
from fabula.stage.forms import Floats
from fabula.stage.rigs import Rig

_COMPRESSIONS = {
    "KHR_draco_mesh_compression",
    "EXT_meshopt_compression",
    "KHR_meshopt_compression",
    "KHR_texture_basisu",
}


class Model(NamedTuple):
    gltf: Any
    roots: list[int]
    low: Floats
    high: Floats


def load(path: str) -> Model:
    """A fresh copy, which the caller may change."""
    data = read_bytes(Path(path), DomainError)
    try:
        with warnings.catch_warnings(action="ignore"):
            gltf = GLTF2.load_from_bytes(data)
        roots = gltf.scenes[gltf.scene or 0].nodes
        corners = np.concatenate([corners for root in roots for corners in _corners(gltf, root, np.eye(4))])
        whole = all(view.byteOffset + view.byteLength <= len(gltf.binary_blob()) for view in gltf.bufferViews)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, struct.error):
        whole = False
    if not whole:
        raise DomainError("This is not a whole binary glTF model with a mesh. Export it again as .glb.", path)
    if _COMPRESSIONS.intersection(gltf.extensionsUsed):
        raise DomainError("This model is compressed. Export it without mesh or texture compression.", path)
    if any(buffer.uri for buffer in gltf.buffers) or any(
        image.uri and image.uri[:5] != "data:" for image in gltf.images
    ):
        raise DomainError("This model refers to other files. Export it with its textures embedded.", path)
    return Model(gltf, roots, corners.min(axis=0), corners.max(axis=0))


def _corners(gltf: Any, index: int, outer: Floats) -> list[Floats]:
    node, local = gltf.nodes[index], np.eye(4)
    local[:3, :3] = Rotation.from_quat(node.rotation or (0, 0, 0, 1)).as_matrix() * (node.scale or 1)
    local[:3, 3] = node.translation or 0
    matrix = outer @ (np.reshape(node.matrix, (4, 4)).T if node.matrix else local)
    found = [corners for child in node.children for corners in _corners(gltf, child, matrix)]
    for primitive in gltf.meshes[node.mesh].primitives if node.mesh is not None else ():
        positions = gltf.accessors[primitive.attributes.POSITION]
        box = np.array(list(product(*zip(positions.min, positions.max, strict=True))))
        found.append(box @ matrix[:3, :3].T + matrix[:3, 3])
    return found


def stand_in(path: str, height: float) -> Rig:
    """A box of the model's proportions, no longer than three times `height`, for the staging to reckon with."""
    model = load(path)
    extent = np.maximum(model.high - model.low, 1e-6)
    x, y, z = extent * min(height / extent[1], 3 * height / extent.max())
    return rigs.build(
        f"box {x:f},{y:f},{z:f} 0,{y / 2:f},0 grey; spot top 0,{y:f},0; spot back 0,{y:f},0;"
        f"spot hand {-x / 4:f},{y / 2:f},{z / 2 + 0.05:f}; spot above 0,{y - 0.3:f},0"
    )


def graft(model: Model, into: Any, byte_offset: int) -> list[int]:
    """Adds the model, without its animations, cameras and lights, to a file whose buffer takes its bytes at
    `byte_offset`. Returns the new indices of its root nodes."""
    source = model.gltf
    lists = "nodes meshes materials textures images samplers skins accessors bufferViews".split()
    base = {name: len(getattr(into, name)) for name in lists}

    def shift(owner: Any, **targets: str) -> None:
        fields = owner if isinstance(owner, dict) else vars(owner)
        for key, target in targets.items():
            if (value := fields.get(key)) is not None:
                fields[key] = (
                    [index + base[target] for index in value] if isinstance(value, list) else value + base[target]
                )

    def shift_textures(owner: Any) -> None:
        fields = owner if isinstance(owner, dict) else getattr(owner, "__dict__", {})
        for key, value in fields.items():
            if key.endswith("Texture") and value:
                shift(value, index="textures")
            elif key != "extras":
                shift_textures(value)

    for node in source.nodes:
        shift(node, children="nodes", mesh="meshes", skin="skins")
        node.camera, node.extensions = None, {}
    for primitive in (primitive for mesh in source.meshes for primitive in mesh.primitives):
        shift(primitive, indices="accessors", material="materials")
        primitive.extensions = {}
        for attributes in (primitive.attributes, *(primitive.targets or ())):
            shift(
                attributes,
                **dict.fromkeys(attributes if isinstance(attributes, dict) else vars(attributes), "accessors"),
            )
    for material in source.materials:
        shift_textures(material)
    for texture in source.textures:
        for owner in (texture, *texture.extensions.values()):
            shift(owner, source="images", sampler="samplers")
    for skin in source.skins:
        shift(skin, joints="nodes", skeleton="nodes", inverseBindMatrices="accessors")
    for accessor in source.accessors:
        for owner in (accessor, *((accessor.sparse.indices, accessor.sparse.values) if accessor.sparse else ())):
            shift(owner, bufferView="bufferViews")
    for image in source.images:
        shift(image, bufferView="bufferViews")
    for view in source.bufferViews:
        view.byteOffset += byte_offset
    for name in lists:
        getattr(into, name).extend(getattr(source, name))
    for name in ("extensionsUsed", "extensionsRequired"):
        setattr(into, name, sorted({*getattr(into, name), *getattr(source, name)} - {"KHR_lights_punctual"}))
    return [root + base["nodes"] for root in model.roots]
