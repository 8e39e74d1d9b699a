"""Plays a rigged model's own clips in place of the gestures, blending from one to the next."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from fabula.domain.words import split_name
from fabula.stage import clips
from fabula.stage.bodies import GAIT, LYING, POSTURE, STATE, Layer
from fabula.stage.forms import Floats
from fabula.stage.models import PATHS, Fitted

_RATE = 30  # frames a second at which a clip is resampled
_HELPERS = {"ik", "control", "ctrl", "pole", "target", "thumb", "index", "middle", "ring", "pinky", "finger"}
_SIDES = {"hand": {"r", "right"}, "other_hand": {"l", "left"}}
_MUZZLE = ("mouth", "jaw", "chin", "nose", "head")


def _aligned(poses: Floats, others: Floats) -> Floats:
    """With each quaternion on the same side as the other's, so that blending takes the short way."""
    poses = poses.copy()
    poses[..., 3:7] *= np.where((poses[..., 3:7] * others[..., 3:7]).sum(axis=-1, keepdims=True) < 0, -1, 1)
    return poses


class Puppet:
    def __init__(self, model: Fitted, layers: list[Layer], named: dict[str, str], plan: str) -> None:
        self._fitted, self._model, self._layers, self._named, self._plan = model, model.source, layers, named, plan
        self._idle = named.get(clips.IDLE) or clips.nearest(self._model.clips, [clips.IDLE, "breathe"])
        self._chosen: dict[tuple[str, tuple[str, str] | None, bool], str | None] = {}
        self._frames: dict[tuple[str, bool], Floats] = {}

    def clip_of(self, layer: Layer) -> str | None:
        key = layer.gesture.name, layer.deed, layer.raised
        if key not in self._chosen:
            is_state = layer.kind == STATE
            self._chosen[key] = None if is_state else clips.choose(list(self._model.clips), self._named, *key)
        return self._chosen[key]

    def left_over(self) -> list[Layer]:
        """Without a clip for it, the model lies down as one piece."""
        return [layer for layer in self._layers if layer.gesture.name in LYING and not self.clip_of(layer)]

    def _resampled(self, name: str, in_place: bool) -> Floats:
        if (name, in_place) not in self._frames:
            clip = self._model.clips[name]
            times = np.linspace(0, clip.length, max(2, int(clip.length * _RATE) + 1))
            frames = np.tile(self._model.rest, (len(times), 1, 1))
            for node, path, keys, values, steps in clip.channels:
                if path == "rotation":
                    flips = np.where((values[1:] * values[:-1]).sum(axis=1) < 0, -1, 1)
                    values = values * np.concatenate([[1], np.cumprod(flips)])[:, None]
                at = keys[np.maximum(np.searchsorted(keys, times, "right") - 1, 0)] if steps else times
                frames[:, node, PATHS[path]] = np.stack([np.interp(at, keys, column) for column in values.T], axis=1)
            if in_place:  # the staging moves the figure, so a walk's own travel is taken out
                frames[..., :3] -= (times / clip.length)[:, None, None] * (frames[-1, :, :3] - frames[0, :, :3])
            self._frames[name, in_place] = frames
        return self._frames[name, in_place]

    def _at(self, name: str, phase: Floats, in_place: bool = False) -> Floats:
        frames = self._resampled(name, in_place)
        position = np.clip(phase, 0, 1) * (len(frames) - 1)
        before = np.minimum(position.astype(int), len(frames) - 2)
        return np.asarray(frames[before] + (position - before)[:, None, None] * (frames[before + 1] - frames[before]))

    def poses(self, times: Floats) -> Floats:
        """[time, node, translation and rotation and scale]. `times` are in order."""
        poses = np.tile(self._model.rest, (len(times), 1, 1))
        if self._idle:
            poses = self._at(self._idle, times / self._model.clips[self._idle].length % 1)
        for layer in sorted(self._layers, key=lambda layer: layer.kind):
            window, since, weight = layer.during(times)
            if len(since) and (name := self.clip_of(layer)) and not self._is_resting(layer):
                over = self._at(name, self._phase(layer, since, self._model.clips[name].length), layer.kind == GAIT)
                poses[window] += weight[:, :, None] * (_aligned(over, poses[window]) - poses[window])
        poses[..., 3:7] /= np.linalg.norm(poses[..., 3:7], axis=-1, keepdims=True)
        return poses

    def _is_resting(self, layer: Layer) -> bool:
        """A clip moves the whole body, so a gesture would stand up one who sits or lies."""
        held = (each for each in self._layers if each.kind == POSTURE and each.gesture.name in ("sit", *LYING))
        return layer.kind != POSTURE and any(each.start <= layer.start and layer.end <= each.end for each in held)

    @staticmethod
    def _phase(layer: Layer, since: Floats, length: float) -> Floats:
        if layer.kind == GAIT:
            return since / length % 1
        if layer.kind == POSTURE:  # it ends in the posture, and stays there
            return since / length
        duration = layer.end - layer.start
        return since / duration * max(1, round(duration / length)) % 1

    @cached_property
    def _bones(self) -> dict[int, set[str]]:
        nodes = self._model.nodes
        named = {
            node: re.sub(r"(?i)hand", " hand ", split_name(nodes[node].get("name", ""))) for node in self._model.parents
        }
        words = {node: set(name.split()) for node, name in named.items() if "mesh" not in nodes[node]}
        return {node: each for node, each in words.items() if _HELPERS.isdisjoint(each)}

    def hand(self, spot: str) -> int | None:
        """The bone that holds things: the deepest of the hand, which may be a slot made for that, or a beast's jaw."""
        hands = [node for node, words in self._bones.items() if "hand" in words and words & _SIDES.get(spot, set())]
        if hands and self._plan == "person":
            return max(hands, key=lambda node: len(self._model.lineage(node)))
        jaws = (node for word in _MUZZLE for node, words in self._bones.items() if word in words)
        return next(jaws, None) if spot == "hand" and self._plan != "person" else None

    def belongings(self, spot: str) -> Iterator[int]:
        """The model's own meshes in that hand."""
        bone, nodes = self.hand(spot), self._model.nodes
        for node in self._model.parents if self._plan == "person" else ():
            if "mesh" in nodes[node] and "skin" not in nodes[node] and bone in self._model.lineage(node)[:-1]:
                yield node

    def _locate(self, bone: int, times: Floats) -> tuple[Floats, Floats]:
        matrices = self._model.world(bone, self.poses(times))
        turns = matrices[:, :3, :3] / np.maximum(np.linalg.norm(matrices[:, :3, :3], axis=1, keepdims=True), 1e-9)
        return matrices[:, :3, 3] * self._fitted.scale + self._fitted.shift, turns * np.linalg.det(turns)[:, None, None]

    def holding(self, spot: str, times: Floats) -> tuple[Floats, Floats] | None:
        """The places and rotation matrices of that spot's bone, if it has one."""
        if (bone := self.hand(spot)) is None:
            return None
        places, turns = self._locate(bone, times)
        return places, turns if self._plan == "person" else np.broadcast_to(np.eye(3), turns.shape)

    def onto_seat(self, times: Floats) -> Floats:
        """The shift that puts its hips on a seat, whatever the height of the chair that its clip was made for."""
        shift = np.zeros((len(times), 3))
        hips = next((node for node, words in self._bones.items() if words & {"hips", "hip", "pelvis"}), None)
        for layer in self._layers if self._plan == "person" else ():
            if layer.gesture.name == "sit" and layer.raised and self.clip_of(layer) and hips is not None:
                window, since, weight = layer.during(times)
                if len(since):
                    shift[window] += weight * (np.array([0, 0.1, 0]) - self._locate(hips, times[window])[0])
        return shift
