"""Writes a timeline as binary glTF: a named node for each body and joint, one animation and a camera."""

from typing import Any

import numpy as np
import pygltflib as gl
from numpy.typing import NDArray

from fabula.stage import camera, models
from fabula.stage.baking import Channel, bake, thinned
from fabula.stage.bodies import Body
from fabula.stage.director import Timeline
from fabula.stage.rigs import ROOT, Joint

_COMPONENTS = {"float32": gl.FLOAT, "uint16": gl.UNSIGNED_SHORT, "uint32": gl.UNSIGNED_INT}
_TYPES = {1: gl.SCALAR, 3: gl.VEC3, 4: gl.VEC4}


class _Writer:
    def __init__(self, title: str) -> None:
        matte = gl.PbrMetallicRoughness(metallicFactor=0.0, roughnessFactor=1.0)
        self.file = gl.GLTF2(
            asset=gl.Asset(generator="fabula"),
            scene=0,
            scenes=[gl.Scene(name=title)],
            materials=[gl.Material(name="painted", pbrMetallicRoughness=matte, alphaCutoff=None)],
            animations=[gl.Animation(name="story")],
            buffers=[gl.Buffer()],
        )
        self.blob = bytearray()

    def _append(self, data: bytes) -> int:
        offset = len(self.blob)
        self.blob += data + bytes(-len(data) % 4)
        return offset

    def _accessor(self, array: NDArray[Any], target: int | None = None, bounded: bool = False) -> int:
        rows = array.reshape(len(array), -1)
        view = gl.BufferView(buffer=0, byteOffset=self._append(rows.tobytes()), byteLength=rows.nbytes, target=target)
        self.file.bufferViews.append(view)
        accessor = gl.Accessor(
            bufferView=len(self.file.bufferViews) - 1,
            componentType=_COMPONENTS[rows.dtype.name],
            count=len(rows),
            type=_TYPES[rows.shape[1]],
        )
        if bounded:
            accessor.min, accessor.max = rows.min(axis=0).tolist(), rows.max(axis=0).tolist()
        self.file.accessors.append(accessor)
        return len(self.file.accessors) - 1

    def node(self, name: str, parent: int | None, **fields: Any) -> int:
        self.file.nodes.append(gl.Node(name=name, **fields))
        index = len(self.file.nodes) - 1
        (self.file.scenes[0].nodes if parent is None else self.file.nodes[parent].children).append(index)
        return index

    def _mesh(self, name: str, joint: Joint) -> int:
        """It has no normals, which tells a viewer to shade each facet flat."""
        counts = [len(vertices) for (vertices, _), _ in joint.solids]
        starts = np.cumsum([0, *counts])
        triangles = np.concatenate([solid[1] + start for (solid, _), start in zip(joint.solids, starts, strict=False)])
        colors = np.repeat([color for _, color in joint.solids], counts, axis=0)
        attributes = gl.Attributes(
            POSITION=self._accessor(joint.vertices.astype("<f4"), gl.ARRAY_BUFFER, bounded=True),
            COLOR_0=self._accessor(colors.astype("<f4"), gl.ARRAY_BUFFER),
        )
        indices = self._accessor(
            triangles.ravel().astype("<u2" if starts[-1] < 2**16 else "<u4"), gl.ELEMENT_ARRAY_BUFFER
        )
        self.file.meshes.append(
            gl.Mesh(name=name, primitives=[gl.Primitive(attributes=attributes, indices=indices, material=0)])
        )
        return len(self.file.meshes) - 1

    def animate(self, node: int, channel: Channel) -> None:
        setattr(self.file.nodes[node], channel.path, channel.values[0].tolist())
        if len(channel.times) > 1:
            animation = self.file.animations[0]
            times = self._accessor(channel.times.astype("<f4"), bounded=True)
            animation.samplers.append(
                gl.AnimationSampler(input=times, output=self._accessor(channel.values.astype("<f4")))
            )
            target = gl.AnimationChannelTarget(node=node, path=channel.path)
            animation.channels.append(gl.AnimationChannel(sampler=len(animation.samplers) - 1, target=target))

    def body(self, body: Body, duration: float) -> int:
        whole = self.node(body.name, None)
        nodes: dict[str | None, int] = {None: whole}
        for name, joint in body.rig.joints.items():
            title = f"{body.name}.{name}"
            mesh = self._mesh(title, joint) if joint.solids and not body.model else None
            nodes[name] = self.node(title, nodes[joint.parent], translation=joint.offset.tolist(), mesh=mesh)
        if body.model:
            model = models.load(body.model)
            scale = float(np.ptp(body.rig.vertices, axis=0).max() / (model.high - model.low).max())
            foot = (model.low + model.high) / 2 * (1, 0, 1) + model.low * (0, 1, 0)
            children = models.graft(model, self.file, self._append(model.gltf.binary_blob()))
            self.node(
                f"{body.name}.model",
                nodes[ROOT],
                children=children,
                scale=[scale] * 3,
                translation=(-foot * scale).tolist(),
            )
        for channel in bake(body, duration):
            self.animate(nodes[channel.joint], channel)
        return whole

    def camera(self, path: camera.CameraPath) -> None:
        lens = gl.Perspective(aspectRatio=camera.ASPECT, yfov=float(camera.FIELD_OF_VIEW), znear=0.3, zfar=300.0)
        self.file.cameras.append(gl.Camera(name="camera", type="perspective", perspective=lens))
        tilt = np.radians(path.tilt)
        focus = self.node("camera_focus", None)
        eye = self.node(
            "camera", focus, camera=0, rotation=[-float(np.sin(tilt / 2)), 0.0, 0.0, float(np.cos(tilt / 2))]
        )
        # The focus keeps all its keys, so the animation lasts as long as the story even if nothing moves at its end.
        self.animate(focus, Channel(None, "translation", path.times, path.focus))
        offsets = path.distance[:, None] * np.array([0, np.sin(tilt), np.cos(tilt)])
        self.animate(eye, Channel(None, "translation", *thinned(path.times, offsets)))


def write(timeline: Timeline, title: str) -> tuple[bytes, dict[Body, int]]:
    """The file, and the index of each body's node in it."""
    writer = _Writer(title)
    nodes = {body: writer.body(body, timeline.duration) for body in timeline.bodies}
    writer.camera(camera.follow(timeline))
    writer.file.set_binary_blob(bytes(writer.blob))
    return b"".join(writer.file.save_to_bytes()), nodes
