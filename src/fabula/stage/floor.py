"""Finds room to stand, and ways around whoever is already standing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from fabula.stage.bodies import Body
from fabula.stage.forms import Floats
from fabula.stage.rigs import ROOT
from fabula.stage.setting import PITCH, ROOM, Setting

ELBOW_ROOM = 0.28  # between two figures, so that one can stoop or strike
_SHALLOW = np.array([1, 0, 0.6])  # one who stands in front of another hides them, so depth counts for less
_GRID = np.array([(x, 0, z) for x in np.arange(-6, 6.1, 0.25) for z in np.arange(-3, 4.1, 0.25)])
_CLOSE_GRID = np.concatenate([_GRID * 0.3, _GRID])


def point(x: float, z: float, y: float = 0.0) -> Floats:
    return np.array([x, y, z], dtype=float)


def distance(first: Floats, second: Floats) -> float:
    return float(np.hypot(first[0] - second[0], first[2] - second[2]))


def bearing(origin: Floats, target: Floats) -> float:
    return float(np.degrees(np.arctan2(target[0] - origin[0], target[2] - origin[2])))


def spot_of(body: Body, *names: str) -> Floats:
    """The first of these spots that a piece of scenery has, or else its middle."""
    return body.at + (body.rig.spot(name) if (name := body.first_spot(*names)) else 0)


class Floor:
    def __init__(self, setting: Setting, bodies: Sequence[Body]) -> None:
        self.setting, self.bodies = setting, bodies
        self.now = 0.0  # when the current beat starts, at which those who move in it are still where they were
        self._used: dict[Body, list[tuple[Floats, float]]] = {}

    def _standing(self, without: Body) -> list[Body]:
        return [
            body
            for body in self.bodies
            if body.placed and body.visible and body is not without and not (body.fixed or body.host or body.site)
        ]

    def limits(self, body: Body, room: Body | None) -> tuple[Floats, Floats]:
        margin = min(body.radius, 0.6)
        if room:
            width, depth = np.array(ROOM) * room.rig.joints[ROOT].scale
            back = margin - depth + 0.4
            return room.at + point(margin - width, back), room.at + point(width - margin, depth - margin)
        if self.setting.kind == "pitch":
            return -point(*PITCH), point(*PITCH)
        return point(self.setting.left - 4, margin + 0.05), point(self.setting.right + 4, 5.5)

    def free(self, body: Body, wish: Floats, room: Body | None, around: Body | None = None) -> Floats:
        """The clear spot nearest to `wish`, and about as far from `around` as that is."""
        low, high = self.limits(body, room)
        options = np.clip(np.clip(wish, low, high) + _CLOSE_GRID, low, high)
        cost = np.linalg.norm((options - wish) * (1, 0, 1.3), axis=1)
        if around:
            cost += 3 * np.abs(np.linalg.norm((options - around.at) * (1, 0, 1), axis=1) - distance(wish, around.at))
        for other in self._standing(body):
            spare = 0.04 + ELBOW_ROOM * (body.alive and other.alive)
            moves = not body.placed and other.position.times[-1] > self.now
            for at in (other.at, *(other.position.at(np.array([self.now])) if moves else ())):
                if distance(at, wish) < 9:
                    apart = np.linalg.norm((options - at) * _SHALLOW, axis=1)
                    cost += 30 * np.maximum(0, body.radius + other.radius + spare - apart)
        for closet in (each for each in self.bodies if each.placed and each.shape.kind in ("furniture", "fitting")):
            if "door" in closet.rig.joints and body.alive:  # it swings out
                swing = closet.at + closet.rig.origin("door") + point(-0.2, 0.5)
                cost += 10 * np.maximum(0, body.radius + 0.3 - np.linalg.norm((options - swing) * _SHALLOW, axis=1))
        return np.asarray(options[cost.argmin()])

    def _perches(self, body: Body, site: Body, spot: str) -> list[tuple[float, Floats]]:
        """Positions on or in a piece of scenery, each with how far it falls short of being clear."""
        middle = spot_of(site, spot)
        if spot == "in":
            middle[1] -= (0.42 if body.alive else 0.35) * body.height
        width = site.rig.bounds[1][0]
        reach = max(0.15, width - 0.15 if site.shape.kind == "furniture" else 0.62 * width)
        sides = (0.42, -0.42) if site.shape.name == "sofa" and body.alive else (0, 0.3, -0.3, 0.55, -0.55, 0.8, -0.8)
        options = [middle + point(x, z) for z in (0, -0.25) for x in sides if abs(x) <= reach or x == sides[0]]
        others = [other for other in self.bodies if other.site is site and other is not body and other.visible]
        taken = [(other.at, other.girth) for other in others if other.alive or not body.alive]
        # A new thing has lain there since the start, so it must also keep clear of those that are gone by now.
        taken += [] if body.placed or body.alive else self._used.get(site, [])
        return [(max([0, *(body.girth + size - distance(each, at) for at, size in taken)]), each) for each in options]

    def has_room(self, body: Body, site: Body, spot: str) -> bool:
        return not body.alive or min(lack for lack, _ in self._perches(body, site, spot)) < 0.1

    def perch(self, body: Body, site: Body, spot: str) -> Floats:
        best = min(self._perches(body, site, spot), key=lambda option: option[0])[1]
        self._used.setdefault(site, []).append((best, body.girth))
        return best

    def doorstep(self, building: Body, outside: bool = True) -> Floats:
        return spot_of(building, "entrance") + point(0, 0.9 if outside else -0.6)

    def route(self, body: Body, goal: Floats, room: Body | None) -> list[Floats]:
        """The corners of a way to `goal`, through doors and around others."""
        corners = [body.at]
        if room is not body.room:
            if body.room:
                corners += [self.doorstep(body.room, outside=False), self.doorstep(body.room)]
            if room:
                corners += [self.doorstep(room), self.doorstep(room, outside=False)]
        corners.append(goal)
        others = [other for other in self._standing(body) if other.alive or other.height > 0.3]
        legs = pairwise(corners)
        return [corners[0], *(corner for start, end in legs for corner in self._leg(body, start, end, others))]

    def _leg(self, body: Body, start: Floats, end: Floats, others: list[Body]) -> Iterator[Floats]:
        length = distance(start, end)
        if length > 0.5:
            along = (end - start) * (1, 0, 1) / length
            across = point(-along[2], along[0]) * (1 if along[0] >= 0 else -1)  # towards the audience
            for other in sorted(others, key=lambda other: float((other.at - start) @ along)):
                ahead, aside = (other.at - start) @ along, (other.at - start) @ across
                clearance = 0.7 * (other.radius + body.girth) + 0.15
                if 0.3 < ahead < length - 0.3 and abs(aside) < clearance:
                    behind = other.at - across * clearance
                    fits = aside > 0 and behind[2] > self.limits(body, other.room)[0][2]
                    corner = behind if fits else other.at + across * clearance
                    if ahead > 2 * clearance:
                        yield corner - along * clearance
                    yield corner
                    yield from self._leg(body, corner, end, [rest for rest in others if rest is not other])
                    return
        yield end
