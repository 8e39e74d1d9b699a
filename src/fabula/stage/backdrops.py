"""The ground, the walls, the sky and all the scenery that the story does not name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle

import numpy as np

from fabula.stage import rigs, sets
from fabula.stage.bodies import Body, Decor
from fabula.stage.locations import Visit
from fabula.stage.rigs import Shape
from fabula.stage.sets import Design
from fabula.stage.setting import PITCH, Setting

FALL = 3.0  # metres after which the pattern of rain or snow repeats
_SKIES = {"day": "#a9d8f5", "dusk": "#f2a878", "night": "#141c40"}
_OVERCAST = "#9aa6b4"
_DROPS = {"rain": ("raindrop", 7.0), "snow": ("snowflake", 1.0)}  # with their speed


def sky(visit: Visit) -> str:
    if visit.location.design.roofed:
        return "#2a2730"
    return _OVERCAST if visit.weather and visit.light != "night" else _SKIES[visit.light]


def build(visit: Visit, setting: Setting) -> list[Body]:
    """The backdrop, and the weather if there is any."""
    design, decor = visit.location.design, list[Decor]()
    fixtures = list(visit.location.fixtures.values())
    if design is sets.PITCH:
        parts = _pitch(decor)
    elif design.inside:
        turn = sum(map(ord, visit.location.name)) % len(design.row)  # so that two rooms of a kind differ
        design = replace(design, row=design.row[turn:] + design.row[:turn])
        parts = _room(design, setting, fixtures, decor, visit.light == "night")
    else:
        design = sets.library()["snow"] if visit.weather == "snow" and design.name == "field" else design
        parts = _land(design, setting) + _sky(setting, visit, decor)
        decor += _scenery(design, setting, fixtures, visit.light != "day")
    name = ".".join(filter(None, ("set", visit.location.name, visit.light.replace("day", ""), visit.weather)))
    bodies = [Body(name, Shape("set", ""), rigs.build(";".join(parts)), decor=decor)]
    return bodies + ([_weather(f"{name}.fall", visit.weather, setting)] if visit.weather else [])


def _piece(entry: str, x: float, y: float, z: float, scale: float = 1.0, dark: bool = False) -> Decor:
    name, _, color = entry.partition(" ")
    return Decor(name, rigs.piece(name, color, dark), (float(x), float(y), float(z)), float(scale))


def _row(
    entries: Sequence[str], left: float, right: float, y: float, back: float, gap: float, dark: bool
) -> Iterator[Decor]:
    """Side by side, with their backs at `back`."""
    for entry in cycle(entries):
        piece = _piece(entry, 0, 0, 0, dark=dark)
        low, high = piece.mesh.vertices.min(axis=0), piece.mesh.vertices.max(axis=0)
        if left + high[0] - low[0] > right:
            return
        yield piece._replace(place=(float(left - low[0]), y, float(back - low[2])))
        left += high[0] - low[0] + gap


def _room(design: Design, setting: Setting, fixtures: Sequence[Body], decor: list[Decor], dark: bool) -> list[str]:
    floor, wall, band = design.colors.split()
    back = min((body.at[2] + body.rig.bounds[0][2] for body in fixtures), default=-0.4) - 1.3
    width, middle = setting.right - setting.left + 60, (setting.left + setting.right) / 2
    door = setting.entrance[0]
    decor.append(_piece(f"room_door {design.door}", door, 0, back + 0.12))
    for left, right in ((setting.left - 9, door - 0.9), (door + 1.0, setting.right + 10)):
        decor += _row(design.row, left, right, 0.0, back + 0.12, 0.45, dark)
        decor += _row(design.hung, left + 0.2, right, 1.95, back + 0.11, 0.7, dark)
    return [
        f"box {width:.1f},.2,40 {middle:.1f},-.1,{back + 20:.2f} {floor}",
        f"box {width:.1f},12,.2 {middle:.1f},6,{back:.2f} {wall}",
        f"box {width:.1f},.9,.22 {middle:.1f},.45,{back:.2f} {band}",
        f"box {width:.1f},.07,.26 {middle:.1f},.92,{back:.2f} white",
        *(f"box {width:.1f},.004,.015 {middle:.1f},0,{z:.2f} {band}" for z in np.arange(back, back + 10, 1.0)),
    ]


def _land(design: Design, setting: Setting) -> list[str]:
    ground, *hills = design.colors.split()
    width, middle = setting.right - setting.left + 200, (setting.left + setting.right) / 2
    parts = [f"box {width:.1f},.2,130 {middle:.1f},-.1,-10 {ground}"]
    for color, far, near in (strip.split() for strip in design.strips):
        depth = float(near) - float(far)
        height = 0.02 if depth < 1 else 0.01  # a line lies on a band
        parts.append(f"box {width:.1f},{height},{depth:.2f} {middle:.1f},0,{float(far) + depth / 2:.2f} {color}")
    for index, x in enumerate(np.arange(setting.left - 40, setting.right + 40, 19) if hills else ()):
        parts.append(f"ball {28 + index % 3 * 4},{4 + index * 2 % 3},14 {x:.1f},0,{-42 - 6 * (index % 2)} {hills[0]}")
    return parts


def _sky(setting: Setting, visit: Visit, decor: list[Decor]) -> list[str]:
    chance = np.random.default_rng(7)
    left, right = setting.left - 40, setting.right + 40
    middle = (left + right) / 2
    parts = [f"box {right - left + 200:.1f},60,.2 {middle:.1f},29,-70 glow:{sky(visit)}"]
    if visit.light == "night" and not visit.weather:
        parts.append(f"ball 3,3,.2 {middle - 8:.1f},8,-68 glow:cream")
        stars = chance.uniform((left, 3), (right, 18), (70, 2))
        return parts + [f"roof .3,.3,.1 {x:.1f},{y:.1f},-69 glow:white" for x, y in stars]
    for x in np.arange(left, right, 15) if visit.light != "night" else ():
        decor.append(_piece("cloud", x + chance.uniform(0, 8), chance.uniform(6, 10), -55, chance.uniform(1, 1.8)))
    return parts


def _scenery(design: Design, setting: Setting, fixtures: Sequence[Body], dark: bool) -> Iterator[Decor]:
    chance = np.random.default_rng(7)
    taken = [(body.at + body.rig.bounds[0], body.at + body.rig.bounds[1]) for body in fixtures]
    back = max(-9.0, min([-2.0, *(low[2] for low, _ in taken)]))
    yield from _row(design.row, setting.left - 14, setting.right + 16, 0.0, back - 5, 0.0, dark)
    bands = (
        (design.far, 3.2, -10, -19, 1.3, 18),
        (design.near, 1.7, -2.6, -3.6 if design.row else -7, 1.2, 8),
        (design.small, 0.55, 5, -3.5, 0.2, 4),
    )
    for entries, spacing, near, far, margin, beyond in (band for band in bands if band[0]):
        left, right = setting.left - beyond, setting.right + beyond
        for x in np.arange(left, right, max(spacing, (right - left) / 100)):
            x, z = x + chance.uniform(0, spacing), chance.uniform(far, near)
            if not any(a[0] - margin < x < b[0] + margin and a[2] - margin < z < b[2] + margin for a, b in taken):
                yield _piece(entries[chance.integers(len(entries))], x, 0, z, chance.uniform(0.8, 1.25), dark)


def _weather(name: str, weather: str, setting: Setting) -> Body:
    drop, speed = _DROPS[weather]
    sheet = rigs.scattered(drop, (8.0, FALL, 9.0), 70)
    decor = [
        Decor(drop, sheet, (float(x), level * FALL, -4.0))
        for x in np.arange(setting.left - 6, setting.right + 6, 8)
        for level in range(4)
    ]
    return Body(name, Shape("weather", ""), rigs.build(""), decor=decor, drift=speed)


def _pitch(decor: list[Decor]) -> list[str]:
    length, width = PITCH
    parts = ["box 200,.2,140 0,-.11,0 moss", f"box .1,.02,{2 * width} 0,0,0 white", "ring 5,.12,5 0,-.035,0 white"]
    for index, x in enumerate(np.arange(1.5 - length, length, 3)):
        parts.append(f"box 3,.01,{2 * width} {x},-.003,0 {('#5fb554', '#6cc05e')[index % 2]}")
    parts += [f"box .1,.02,{2 * width} {length},0,0 white pair", f"box .1,.02,9 {length - 4},0,0 white pair"]
    for side in (1, -1):
        parts += [
            f"box {2 * length},.02,.1 0,0,{side * width} white",
            f"box 4,.02,.1 {length - 2},0,{side * 4.5} white pair",
        ]
        parts.append(f"use goal 1 {side * length},0,0 0,{-90 * side},0")
    chance = np.random.default_rng(7)
    for row, color in enumerate(("silver", "steel", "silver", "steel")):
        height, z = 0.7 * (row + 1), -width - 4 - 1.2 * row
        parts.append(f"box {2 * length + 6},{height:.1f},1.2 0,{height / 2:.2f},{z:.1f} {color}")
        for x in np.arange(-length - 2, length + 2, 1.1) + chance.uniform(0, 0.5):
            shirt = chance.choice(["red", "blue", "yellow", "white", "purple", "pink", "teal"])
            decor.append(_piece(f"fan {shirt}", x, height, z))
    return parts
