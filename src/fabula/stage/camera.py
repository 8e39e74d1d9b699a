"""A camera that tells the story: a wide shot opens each scene, and each beat is framed so that its actor is seen."""

from dataclasses import dataclass, field
from itertools import groupby

import numpy as np
from scipy.ndimage import gaussian_filter1d

from fabula.stage import sets
from fabula.stage.bodies import Body
from fabula.stage.director import Moment, Timeline
from fabula.stage.forms import Floats
from fabula.stage.kinematics import locate, rotation
from fabula.stage.sightlines import Sightlines

FIELD_OF_VIEW, ASPECT = np.radians(30), 16 / 9
_SPREAD = np.tan(FIELD_OF_VIEW / 2) * np.array([ASPECT, 1])
_RATE = 5  # keys a second
_LEAD = 0.1  # seconds by which a cut comes before its beat
_OUTCOME = 1.5  # the last seconds of a long deed, such as a hand-over after a walk, may get a closer shot
_TOGETHER = 7.0  # whatever is further than this from the actor stays out of the picture; a figure may be further
_STILL = 4.0  # an actor who goes further than this is tracked
_LOOSEST = 1.35  # a shot is held while it is at most this much wider than the next beat needs
# Degrees below the horizon and to the side, in the order in which they are tried.
_ANGLES = [
    (10, 0), (10, 18), (10, -18), (24, 0), (14, 36), (14, -36),
    (28, 28), (28, -28), (42, 0), (18, 58), (18, -58), (60, 0),
]  # fmt: skip
_PITCH_ANGLES = [(32, 0), (32, 25), (32, -25), (50, 0)]
_CORNERS = np.array([(x, y, z) for x in (0, 1) for y in (0, 1) for z in (0, 1)])


@dataclass(frozen=True)
class CameraPath:
    times: Floats
    focus: Floats
    distance: Floats
    angles: Floats  # degrees about x, y and z


@dataclass
class _Shot:
    start: float
    moments: list[Moment]
    kind: str = ""  # or "wide" or "close"
    times: Floats = field(default_factory=lambda: np.zeros(0))
    bounds: dict[Body, Floats] = field(default_factory=dict)  # [time, low or high, axis], where it is on stage


@dataclass(frozen=True)
class _Framing:
    focus: Floats  # one point, or one for each time
    distance: float
    angle: tuple[int, int]

    @property
    def axes(self) -> Floats:
        return np.asarray(rotation(np.array([(-self.angle[0], self.angle[1], 0)])).as_matrix()[0])

    def needs(self, bounds: Floats) -> float:
        """The distance from which all of the bounds are in the picture."""
        points = bounds[:, :1] + (bounds[:, 1:] - bounds[:, :1]) * _CORNERS
        seen = (points - self.focus[:, None]) @ self.axes
        return float(((np.abs(seen[..., :2]) / _SPREAD).max(axis=2) + seen[..., 2]).max())


def _shots(timeline: Timeline) -> list[_Shot]:
    shots: list[_Shot] = []
    opened = None
    for start, together in groupby(timeline.moments, lambda moment: moment.start):
        moments, cut = list(together), timeline.cut_at(start)
        has_subject = any(moment.bodies for moment in moments)
        kind = "close" if has_subject and moments[0].direction == "close_up" else ""
        if cut is not opened and (cut.establishes or not has_subject):
            shots.append(_Shot(cut.time, [], "wide"))
        elif cut is not opened:
            start = cut.time + _LEAD
        if has_subject:
            shots.append(_Shot(start - _LEAD, moments, kind))
            end = max(moment.end for moment in moments)
            if end - start > 2 * _OUTCOME and moments[0].bodies[1:] and not moments[0].event.speech:
                shots.append(_Shot(end - _OUTCOME, moments, kind))
        elif shots[-1].kind == "close":
            shots.append(_Shot(start - _LEAD, [], "wide"))
        opened = cut
    for shot, end in zip(shots, [*(shot.start for shot in shots[1:]), timeline.duration], strict=True):
        shot.times = np.linspace(shot.start + 0.003, end, max(2, int((end - shot.start) * _RATE) + 1))
    return shots


def _extent(body: Body) -> Floats:
    if body.fixed:  # of large scenery, only the middle of its front
        (left, _, _), (right, top, front) = body.rig.bounds
        depth, top = max(0.0, front - 1), min(top, 4.2 if body.shape.kind == "building" else 2.4)
        return np.array([(max(left, -3), 0, depth), (min(right, 3), top, depth)])
    reach = max(body.girth, 0.45 * body.height) + 0.25
    # With room for a sign over a figure's head, and its name under its feet.
    return np.array([(-reach, -0.2, 0), (reach, body.lift + body.height + 0.7 * body.alive, 0)])


def _measure(timeline: Timeline, shots: list[_Shot]) -> None:
    """A wide shot takes in the figures on stage and the nearest fixtures, and any other those of its beat."""
    for body in (body for body in timeline.bodies if body.shape.kind != "piece"):
        own = [
            shot
            for shot in shots
            if (shot.kind == "wide" or any(body in moment.bodies for moment in shot.moments))
            and (body.scale.at(shot.times).any() or any(moment.bodies[:1] == (body,) for moment in shot.moments))
        ]
        if own:
            places = locate(body, np.concatenate([shot.times for shot in own]))[0]
            for shot, part in zip(own, np.split(places, np.cumsum([len(s.times) for s in own])), strict=False):
                shot.bounds[body] = part[:, None] + _extent(body)


def _union(bounds: list[Floats]) -> Floats:
    return np.stack([np.min(bounds, axis=0)[:, 0], np.max(bounds, axis=0)[:, 1]], axis=1)


def _subject(shot: _Shot, pitch: bool) -> Floats:
    """The bounds of what is to be seen at each time."""
    actors = [moment.bodies[0] for moment in shot.moments if moment.bodies]
    lead = (
        actors[0]
        if actors
        else min(shot.bounds, key=lambda body: (not body.alive, body.at[0] * body.fixed), default=None)
    )
    if lead is None or lead not in shot.bounds:
        return np.tile([(-3.0, 0, 0), (3.0, 2, 0)], (len(shot.times), 1, 1))
    own = shot.bounds[lead]
    if shot.kind == "close":
        middle = own[:, :1] + (own[:, 1:] - own[:, :1]) * (0.5, 0.56, 0.5)
        return np.asarray(middle + np.array([(-1, -1, 0), (1, 1, 0)]) * (0.2 + 0.2 * min(lead.height, 3)))
    kept = [own]
    for body, bounds in shot.bounds.items():
        apart = np.linalg.norm((bounds - own).mean(axis=1)[:, ::2], axis=1)
        near = apart < _TOGETHER * (1.8 if pitch else 1.5 if body.alive else 1)
        if body in actors or near.all():
            kept.append(bounds)
        elif near.any():  # it comes into the picture as the actor gets there
            kept.append(np.where((apart < 3)[:, None, None], bounds, own))
    return _union(kept)


def _framed(bounds: Floats, angle: tuple[int, int], least: float) -> _Framing:
    middles = bounds.mean(axis=1)
    if np.ptp(middles, axis=0).max() > _STILL:
        focus = gaussian_filter1d(middles, 0.3 * _RATE, axis=0, mode="nearest")
    else:
        focus = (bounds[:, 0].min(axis=0) + bounds[:, 1].max(axis=0))[None] / 2
    return _Framing(focus, max(1.05 * _Framing(focus, 0, angle).needs(bounds), least / _SPREAD[1]), angle)


class _Operator:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.pitch = timeline, timeline.cuts[0].visit.location.design is sets.PITCH
        self.times = np.unique([time for moment in timeline.moments for time in _checks(moment)])
        self.sightlines = Sightlines(timeline.bodies, self.times)

    def frame(self, shot: _Shot, held: _Framing | None) -> _Framing:
        bounds = _subject(shot, self.pitch)
        angles = _PITCH_ANGLES if self.pitch else _ANGLES
        if shot.kind == "wide":
            inside = self.timeline.cut_at(shot.times[0]).visit.location.design.inside
            bounds[:, 1, 1] = np.maximum(bounds[:, 1, 1], 3.2 if inside else 5)
            return _framed(bounds, angles[0] if self.pitch or inside else (6, 0), 2.5 if inside else 4.2)
        least = 4.2 if self.pitch else 0.4 if shot.kind == "close" else 1.45
        best = _framed(bounds, angles[0], least)
        fits = held and len(held.focus) == 1 and held.needs(bounds) <= held.distance <= _LOOSEST * best.distance
        if held and fits and not self._hidden(shot, held):
            return held
        fewest = np.inf
        for angle in angles:
            framing = _framed(bounds, angle, least)
            if (hidden := self._hidden(shot, framing)) + 0.01 * angles.index(angle) < fewest:
                best, fewest = framing, hidden + 0.01 * angles.index(angle)
            if hidden < 0.1:
                break
        return best

    def _hidden(self, shot: _Shot, framing: _Framing) -> float:
        """The actor counts most, and most of all in the middle of the deed."""
        total, back = 0.0, framing.axes[:, 2] * framing.distance
        for moment in shot.moments:
            for time, weight in zip(_checks(moment), (0.5, 1.0, 0.5), strict=True):
                if not shot.times[0] <= time <= shot.times[-1]:
                    continue
                key = min(int(np.searchsorted(shot.times, time)), len(framing.focus) - 1)
                for body in (body for body in moment.bodies[:3] if body.alive and body in shot.bounds):
                    share = self.sightlines.hidden(
                        body, int(np.searchsorted(self.times, time)), framing.focus[key] + back
                    )
                    total += weight * share * (1 if body is moment.bodies[0] else 0.25)
        return total


def _checks(moment: Moment) -> tuple[float, float, float]:
    return moment.start, moment.middle, moment.peak


def follow(timeline: Timeline) -> CameraPath:
    shots, operator = _shots(timeline), _Operator(timeline)
    _measure(timeline, shots)
    framings: list[_Framing] = []
    for shot in shots:
        jumps = any(abs(time - shot.start) < 0.01 for time in timeline.jumps)
        framings.append(operator.frame(shot, framings[-1] if framings and not jumps else None))
    counts = [len(shot.times) for shot in shots]
    times = np.concatenate([shot.times for shot in shots])
    times[0] = 0
    return CameraPath(
        times,
        np.concatenate([np.broadcast_to(each.focus, (count, 3)) for each, count in zip(framings, counts, strict=True)]),
        np.repeat([each.distance for each in framings], counts),
        np.repeat([(-each.angle[0], each.angle[1], 0.0) for each in framings], counts, axis=0),
    )
