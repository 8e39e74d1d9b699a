"""Writes a timeline as binary glTF: a named node for each body and joint, one animation, a camera and lights."""

from typing import Any

import numpy as np

from fabula.stage import camera, lighting
from fabula.stage.baking import TINY, Channel, bake, continuous, thinned
from fabula.stage.bodies import Body
from fabula.stage.director import Timeline
from fabula.stage.forms import Floats
from fabula.stage.glb import Glb
from fabula.stage.kinematics import FRAME_RATE, rotation
from fabula.stage.meshes import Meshes
from fabula.stage.models import PATHS, Fitted, Graft, Model
from fabula.stage.puppets import Puppet
from fabula.stage.rigs import ROOT

_LIGHTS = "KHR_lights_punctual"
_INSTANT = 0.002  # seconds


def _stepped(path: str, keys: list[tuple[float, Any]]) -> Channel:
    """Holds each value until the next. The first is at time 0."""
    times = np.array([(time, time + _INSTANT) for time, _ in keys]).ravel()[1:]
    values = np.repeat(np.array([value for _, value in keys], dtype=float), 2, axis=0)[:-1]
    times[0] = 0
    later = times > np.maximum.accumulate(np.concatenate([[-1], times[:-1]]))
    return Channel(None, path, *thinned(times[later], values[later]))


class _Writer:
    def __init__(self, title: str, timeline: Timeline) -> None:
        self.timeline = timeline
        self.scene: dict[str, Any] = {"name": title, "nodes": []}
        self.animation: dict[str, Any] = {"name": "story", "channels": [], "samplers": []}
        self.file = Glb(
            {
                "asset": {"version": "2.0", "generator": "fabula"},
                "scene": 0,
                "scenes": [self.scene],
                "animations": [self.animation],
                "extensionsUsed": [_LIGHTS],
            }
        )
        self.meshes = Meshes(self.file)
        self.grafts: dict[Model, Graft] = {}

    def node(self, name: str, parent: int | None, **fields: Any) -> int:
        index = self.file.add("nodes", {"name": name, **fields})
        siblings = self.scene["nodes"] if parent is None else self.file.json["nodes"][parent].setdefault("children", [])
        siblings.append(index)
        return index

    def animate(self, node: int, channel: Channel) -> None:
        self.file.json["nodes"][node][channel.path] = channel.values[0].round(7).tolist()
        if len(channel.times) > 1:
            times = self.file.store(channel.times.astype("<f4"), bounded=True)
            samplers, target = self.animation["samplers"], {"node": node, "path": channel.path}
            self.animation["channels"].append({"sampler": len(samplers), "target": target})
            samplers.append({"input": times, "output": self.file.store(channel.values.astype("<f4"))})

    def body(self, body: Body) -> int:
        whole = self.node(body.name, None)
        nodes: dict[str | None, int] = {None: whole}
        for name, joint in body.rig.joints.items():
            title = f"{body.name}.{name}"
            mesh = {"mesh": self.meshes.of(title, joint)} if joint.solids and not body.model else {}
            nodes[name] = self.node(title, nodes[joint.parent], translation=joint.offset.tolist(), **mesh)
        for piece in body.decor:
            place, scale = [round(each, 2) for each in piece.place], [round(piece.scale, 2)] * 3
            mesh_index = self.meshes.of(piece.name, piece.mesh)
            self.node(f"set.{piece.name}", nodes[ROOT], mesh=mesh_index, translation=place, scale=scale)
        if body.model:
            self._model(body, body.model, nodes[ROOT])
        for channel in bake(body, self.timeline.duration, self.timeline.jumps):
            self.animate(nodes[channel.joint], channel)
        return whole

    def _model(self, body: Body, model: Fitted, parent: int) -> None:
        graft = self.grafts.setdefault(model.source, Graft(model.source, self.file))
        fields = {"children": graft.roots(), "scale": [model.scale] * 3, "translation": model.shift.tolist()}
        self.node(f"{body.name}.model", parent, **fields)
        if body.puppet:
            self._clips(body, body.puppet, model.source, graft)

    def _clips(self, body: Body, puppet: Puppet, model: Model, graft: Graft) -> None:
        times = np.arange(0, self.timeline.duration, 1 / FRAME_RATE)
        times = times[np.convolve(body.scale.at(times)[:, 0] > 0, np.ones(3), "same") + (times == 0) > 0]
        poses = puppet.poses(times)
        for spot in ("hand", "other_hand"):  # its own sword makes way for what the story hands it
            for node in puppet.belongings(spot):
                poses[self._is_holding(body, spot, times), node, PATHS["scale"]] = TINY
        for node in (node for node in model.parents if "matrix" not in model.nodes[node]):
            for path, columns in PATHS.items():
                values = continuous(poses[:, node, columns]) if path == "rotation" else poses[:, node, columns]
                if np.abs(values - model.rest[node, columns]).max() > 1e-4:
                    self.animate(graft.index("nodes", node), Channel(None, path, *thinned(times, values)))

    def _is_holding(self, holder: Body, spot: str, times: Floats) -> Any:
        holding = np.zeros(len(times), dtype=bool)
        for body in (body for body in self.timeline.bodies if holder in body.hosts):
            held = np.array([False, *((link.host, link.spot) == (holder, spot) for link in body.links)])
            current = np.searchsorted([link.start for link in body.links], times, "right")
            holding |= held[current] & (body.scale.at(times)[:, 0] > 0)
        return holding

    def camera(self, path: camera.CameraPath) -> None:
        lens = {"aspectRatio": camera.ASPECT, "yfov": float(camera.FIELD_OF_VIEW), "znear": 0.3, "zfar": 300.0}
        self.file.add("cameras", {"name": "camera", "type": "perspective", "perspective": lens})
        focus = self.node("camera_focus", None)
        eye = self.node("camera", focus, camera=0)
        # The focus keeps all its keys, so the animation lasts as long as the story even if nothing moves at its end.
        self.animate(focus, Channel(None, "translation", path.times, path.focus))
        self.animate(focus, Channel(None, "rotation", *thinned(path.times, rotation(path.angles).as_quat())))
        self.animate(eye, Channel(None, "translation", *thinned(path.times, np.outer(path.distance, (0, 0, 1)))))

    def lights(self) -> None:
        used = [(cut.time, lighting.light_of(cut.visit)) for cut in self.timeline.cuts]
        lights = {"fill": lighting.FILL} | {name: lighting.LIGHTS[name] for _, name in used}
        entries = [
            {"name": name, "type": "directional", "color": light.color, "intensity": light.intensity}
            for name, light in lights.items()
        ]
        self.file.json["extensions"] = {_LIGHTS: {"lights": entries}}
        parent = self.node("lights", None)
        for number, (name, light) in enumerate(lights.items()):
            on, off = rotation(np.array([light.angles, lighting.OFF])).as_quat()
            node = self.node(f"light.{name}", parent, extensions={_LIGHTS: {"light": number}})
            self.animate(
                node, _stepped("rotation", [(time, on if name in ("fill", lit) else off) for time, lit in used])
            )

    def markers(self) -> None:
        """Each is a node that has its full size while it lasts, for engines that do not read `extras`."""
        parent, markers = self.node("markers", None), _markers(self.timeline)
        self.scene["extras"] = {"markers": markers}
        for marker in markers:
            keys = [(0.0, TINY), (marker["start"], 1.0), (marker["end"], TINY)][marker["start"] == 0 :]
            node = self.node(marker["name"], parent, extras=marker)
            self.animate(node, _stepped("scale", [(time, [size] * 3) for time, size in keys]))


def _markers(timeline: Timeline) -> list[dict[str, Any]]:
    ends = [*(cut.time for cut in timeline.cuts[1:]), timeline.duration - 0.01]
    spans: dict[str, list[tuple[float, float, str, dict[str, Any]]]] = {
        "scene": [
            (cut.time, end, cut.visit.location.name, {"set": cut.visit.location.design.name, "light": cut.visit.light})
            for cut, end in zip(timeline.cuts, ends, strict=True)
        ],
        "event": [
            (each.start, each.end, each.event.action, {"action": each.event.action, "args": dict(each.event.args)})
            for each in timeline.moments
            if each.event.action
        ],
        "speech": [
            (each.start, each.end, who, {"speaker": who, "words": each.words})
            for each in timeline.speeches
            for who in [each.speaker.name if each.speaker else each.voice or "call"]
        ],
        "shot": [(each.start, each.end, each.direction, {}) for each in timeline.moments if each.direction],
    }
    return [
        {"name": f"{kind}_{number:03}_{name}", "start": round(start, 3), "end": round(end, 3), **fields}
        for kind, each in spans.items()
        for number, (start, end, name, fields) in enumerate(each, 1)
    ]


def write(timeline: Timeline, title: str) -> tuple[bytes, dict[Body, int]]:
    """The file, and the index of each body's node in it."""
    writer = _Writer(title, timeline)
    nodes = {body: writer.body(body) for body in timeline.bodies}
    writer.camera(camera.follow(timeline))
    writer.lights()
    writer.markers()
    return bytes(writer.file), nodes
