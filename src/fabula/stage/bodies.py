"""Anything on stage: its model, its state at the moment being staged, and the record of how it moves."""

from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fabula.stage.forms import Floats
from fabula.stage.gestures import Gesture, gesture
from fabula.stage.rigs import Joint, Rig, Shape

if TYPE_CHECKING:
    from fabula.stage.models import Fitted
    from fabula.stage.puppets import Puppet

POSTURE, GAIT, STATE, GESTURE = range(4)  # a later kind of layer overrides an earlier one
FADE = 0.22
LYING = ("lie", "sleep", "sprawl", "dead")
SEATS = ("chair", "sofa", "bed", "side_table", "toilet")


class Track:
    """A value that changes linearly between keys."""

    def __init__(self, *value: float) -> None:
        self.times, self.values = [0.0], [np.array(value, dtype=float)]

    @property
    def last(self) -> Floats:
        return self.values[-1]

    def move(self, start: float, end: float, value: Floats | float) -> None:
        start = max(start, self.times[-1])
        self.times += [start, max(end, start + 1e-3)]
        self.values += [self.last, np.ones_like(self.last) * value]

    def at(self, times: Floats) -> Floats:
        return np.stack([np.interp(times, self.times, column) for column in np.array(self.values).T], axis=1)

    def changes(self) -> list[tuple[float, float]]:
        changed = np.flatnonzero(np.diff(self.values, axis=0).any(axis=1))
        return [(self.times[index], self.times[index + 1]) for index in changed]


@dataclass
class Layer:
    gesture: Gesture
    kind: int
    start: float
    end: float = inf
    period: float | None = None  # of a cycle; without one the keys play once
    fade: float = FADE
    deed: tuple[str, str] | None = None  # the action and the motion whose heart this is
    raised: bool = False  # whether the body is on a seat or a mount

    def during(self, times: Floats) -> tuple[slice, Floats, Floats]:
        """The part of the ordered times that it covers, the seconds since its start, and its weight as a column."""
        window = slice(*np.searchsorted(times, (self.start, self.end)))
        since = times[window] - self.start
        share = np.clip(np.minimum(since, self.end - times[window]) / self.fade, 0, 1)[:, None]
        return window, since, share * share * (3 - 2 * share)


class Decor(NamedTuple):
    name: str
    mesh: Joint
    place: tuple[float, float, float]
    scale: float = 1.0


@dataclass(frozen=True)
class Link:
    """From `start` the body goes over to a spot of `host`, or back to its own track, and is there by `end`."""

    start: float
    end: float
    host: "Body | None"
    spot: str = ""
    offset: tuple[float, float, float] = (0, 0, 0)
    arc: float = 0.0


@dataclass(eq=False)
class Body:
    name: str
    shape: Shape
    rig: Rig
    label: str = ""  # empty for what the story does not name
    model: "Fitted | None" = None  # a user's .glb, drawn in place of the rig
    puppet: "Puppet | None" = None  # plays the model's own clips
    decor: list[Decor] = field(default_factory=list)
    drift: float = 0.0  # how fast rain or snow falls

    position: Track = field(default_factory=lambda: Track(0, 0, 0))
    turn: Track = field(default_factory=lambda: Track(0, 0))  # degrees of yaw, and of tilt onto its side
    scale: Track = field(default_factory=lambda: Track(0))
    layers: list[Layer] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)

    placed: bool = False
    entered: float = 0.0
    posture: str = "stand"
    states: dict[str, Layer] = field(default_factory=dict)
    host: "Body | None" = None  # who or what carries it
    spot: str = ""
    site: "Body | None" = None  # the scenery that it is on or in
    room: "Body | None" = None  # the building that it is inside
    beside: "Body | None" = None  # the scenery that it last went up to
    home: "Body | None" = None  # the building that it was last inside
    eater: "Body | None" = None
    load: "list[Body]" = field(default_factory=list)
    busy_until: float = 0.0

    @property
    def alive(self) -> bool:
        return self.shape.kind == "creature"

    @property
    def fixed(self) -> bool:
        return self.shape.kind in ("scenery", "building", "furniture", "fitting")

    @property
    def visible(self) -> bool:
        return bool(self.scale.last[0] > 0)

    @property
    def seated(self) -> bool:
        """Whether it is a person on furniture that nobody stands on."""
        return self.shape.plan == "person" and self.site is not None and self.site.shape.name in SEATS

    @property
    def carrier(self) -> "Body":
        """The body that stands on its own feet under this one."""
        return self.host.carrier if self.host else self

    @property
    def hosts(self) -> "set[Body | None]":
        """All that have ever held it."""
        return {link.host for link in self.links}

    @property
    def at(self) -> Floats:
        return self.carrier.position.last

    @property
    def ground(self) -> Floats:
        """The point of the floor under it."""
        return self.at * (1, 0, 1)

    @property
    def yaw(self) -> float:
        return float(self.turn.last[0])

    @property
    def ahead(self) -> int:
        """The sign of x on the side that it faces."""
        return 1 if self.yaw % 360 <= 180 else -1

    @cached_property
    def height(self) -> float:
        return float(self.rig.bounds[1][1] - (self.rig.bounds[0][1] if self.alive else 0))

    @cached_property
    def lift(self) -> float:
        """How high it hovers."""
        return float(self.rig.spot("lift")[1]) if "lift" in self.rig.spots else 0.0

    @cached_property
    def girth(self) -> float:
        low, high = self.rig.bounds
        if "grip" in self.rig.spots:
            return 0.4 * self.height
        return float(max(high[0] - low[0], 0.8 * (high[2] - low[2])) / 2)

    @property
    def radius(self) -> float:
        return max(self.girth, 0.5 * self.height) if self.posture in LYING else self.girth

    def first_spot(self, *names: str) -> str:
        """Empty if it has none of these."""
        return next((name for name in names if name in self.rig.spots), "")

    def carries(self, other: "Body | None") -> bool:
        """Whether `other` moves with this body, which therefore cannot be linked to it."""
        return other is not None and (other is self or self.carries(other.host))

    def play(self, name: str, start: float, duration: float | None = None, kind: int = GESTURE) -> float:
        move = gesture(name, self.shape.plan)
        duration = duration or move.time
        period = move.time / move.times if move.times > 1 or kind == GAIT else None
        self.layers.append(Layer(move, kind, start, start + duration, period, min(FADE, duration / 3)))
        return start + duration

    def set_state(self, name: str, on: bool, time: float, kind: int = STATE) -> None:
        if on and name not in self.states:
            self.states[name] = Layer(gesture(name, self.shape.plan), kind, time, fade=0.45)
            self.states[name].raised = bool(self.site or self.host)
            self.layers.append(self.states[name])
        elif not on and name in self.states:
            layer = self.states.pop(name)
            layer.end = max(time, layer.start) + layer.fade

    def show(self, time: float, visible: bool = True, duration: float = 0.35) -> None:
        if time <= 0 and len(self.scale.times) == 1:
            self.scale = Track(visible)
        elif visible != self.visible:
            self.scale.move(time, time + duration, float(visible))

    def cut(self, time: float, scale: float = 1.0) -> None:
        """Is there, or gone, from one frame to the next."""
        if time <= 0 and len(self.scale.times) == 1:
            self.scale = Track(scale)
        else:
            self.scale.move(time, time, scale)

    def jump(self, time: float, place: Floats, yaw: float, tilt: float = 0.0) -> None:
        if self.scale.changes() or self.visible:
            self.position.move(time, time, place)
            self.turn.move(time, time, np.array([yaw, tilt]))
        else:  # it has never been seen, so it has no past to keep
            self.position, self.turn = Track(*place), Track(yaw, tilt)

    def face(self, yaw: float, start: float, duration: float = 0.3) -> float:
        change = (yaw - self.yaw + 180) % 360 - 180
        if abs(change) < 4:
            return start
        self.turn.move(start, start + duration, self.turn.last + np.array([change, 0]))
        return start + duration

    def link(self, start: float, end: float, host: "Body | None", spot: str = "", arc: float = 0.0) -> None:
        if self.host:
            self.host.load.remove(self)
        if self.spot == "around" and self.visible:  # it was stretched to fit
            self.scale.move(start, max(end, start + 0.2), 1.0)
        neighbours = sum(other.spot == spot for other in host.load) if host else 0
        self.host, self.spot = host, spot
        if host:
            host.load.append(self)
            self.site = None
        start = max(start, self.links[-1].start if self.links else 0)
        offset = self._beside(host, spot, neighbours) if host else (0, 0, 0)
        self.links.append(Link(start, max(start, end), host, spot, offset, arc))

    def _beside(self, host: "Body", spot: str, neighbours: int) -> tuple[float, float, float]:
        """Its offset from a spot. Riders sit one behind another, and a carried figure keeps clear of its bearer."""
        side = (-1) ** neighbours * ((neighbours + 1) // 2)
        if not self.alive and host.shape.plan == "person" and spot in ("back", "arms"):  # below the face
            return 0.12 * side, min(0.0, 0.2 - self.height), -0.5 * self.girth * (spot == "back")
        if not self.alive:
            return 0.12 * side, 0.05 * neighbours, 0
        if host.shape.plan != "person":
            return 0, 0, -(2 * self.girth + 0.1) * neighbours
        if spot == "arms":  # it lies across them, turned a quarter
            return -0.8 * self.girth, -0.15, 2 * self.girth * side
        return 2 * self.girth * side, 0, -self.girth if spot == "back" else 0
