"""Lays out the set, as in a theatre: places in a row at the back, and a clear lane in front of them.

The audience looks along -z. The lane is z > 0, so nothing stands between the camera and the action.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from fabula.domain.words import split_name
from fabula.stage import rigs
from fabula.stage.bodies import Body, Track
from fabula.stage.casting import Beat
from fabula.stage.forms import Floats
from fabula.stage.rigs import Shape

PITCH = (15.0, 9.0)  # half its length and half its width
ROOM = (2.85, 2.0)  # half the width and half the depth of a building's floor
_ROOM_SLOTS = (1.85, -1.9, 0.0)
# Where players stand in their own half, by shirt number, as shares of PITCH.
_FORMATION = [
    (-0.93, 0), (-0.66, -0.62), (-0.7, -0.22), (-0.7, 0.22), (-0.66, 0.62), (-0.3, 0), (-0.22, -0.55), (-0.22, 0.55),
    (0.42, -0.42), (0.42, 0.42), (0.5, 0),
]  # fmt: skip


@dataclass
class Setting:
    kind: Literal["outdoors", "indoors", "pitch"]
    left: float = -9.0
    right: float = 9.0
    homes: dict[Body, Floats] = field(default_factory=dict)  # each player's position
    attacks: dict[Body, int] = field(default_factory=dict)  # the sign of x at the goal that each player attacks


def stand(body: Body, x: float, z: float, yaw: float = 0.0) -> None:
    body.position, body.turn, body.placed = Track(x, 0, z), Track(yaw, 0), True
    body.show(0)


def footprint(body: Body) -> tuple[Floats, Floats]:
    """The bounds of what cannot be walked over or under."""
    heights = body.rig.vertices[:, 1]
    solid = body.rig.vertices[(heights > 0.02) & (heights < max(1.4, body.height / 2))]
    return (solid.min(axis=0), solid.max(axis=0)) if len(solid) else body.rig.bounds


def lay_out(beats: Sequence[Beat], unnamed_actor: bool) -> Setting:
    fixtures = list(dict.fromkeys(body for beat in beats for body in beat.roles.values() if body.fixed))
    furniture = [body for body in fixtures if body.shape.kind == "furniture"]
    outdoors = any(body.shape.kind in ("scenery", "building") and body.shape.name != "signpost" for body in fixtures)
    indoors = not outdoors and bool(furniture or unnamed_actor)
    for piece in furniture:
        order = fixtures.index(piece)
        for building in (*reversed(fixtures[:order]), *fixtures[order:]):
            if building.shape.kind == "building" and sum(other.room is building for other in furniture) < 3:
                piece.room = building
                break
    edge, gap = 0.0, 1.3 if indoors else 1.6
    for body in fixtures:
        if body.room is None:
            low, high = body.rig.bounds
            stand(body, edge - low[0], -footprint(body)[1][2])
            edge += high[0] - low[0] + gap
    for building in fixtures:
        for piece, slot in zip([piece for piece in furniture if piece.room is building], _ROOM_SLOTS, strict=False):
            size = building.rig.joints[rigs.ROOT].scale
            stand(piece, building.at[0] + slot * size, building.at[2] - ROOM[1] * size - piece.rig.bounds[0][2])
    margin = 3.5 if indoors else 9.0
    return Setting("indoors" if indoors else "outdoors", -margin, edge + margin)


def lay_out_pitch(players: Sequence[Body], fixtures: Sequence[Body]) -> Setting:
    """Names that differ only in their numbers make a team, and the first team plays from the left."""
    setting = Setting("pitch", -PITCH[0], PITCH[0])
    teams: dict[str, list[tuple[int, Body]]] = {}
    for player in players:
        words = split_name(player.name).split()
        number = next((int(word) for word in words if word.isdecimal()), 0)
        teams.setdefault(" ".join(word for word in words if not word.isdecimal()), []).append((number, player))
    free = {side: list(range(len(_FORMATION))) for side in (1, -1)}
    for index, team in enumerate(teams.values()):
        side = -1 if index % 2 else 1
        for number, player in team:
            slot = number - 1 if number - 1 in free[side] else free[side][-1] if free[side] else None
            if slot is None:
                x, z = side * (len(setting.homes) - 21) * 1.1 % 28 - 14, -PITCH[1] - 1  # on the bench
            else:
                free[side].remove(slot)
                x, z = side * _FORMATION[slot][0] * PITCH[0], _FORMATION[slot][1] * PITCH[1]
            stand(player, x, z, 60 * side)
            setting.homes[player], setting.attacks[player] = player.at, side
    for index, body in enumerate(fixtures):
        stand(body, 8.0 * index - PITCH[0], -PITCH[1] - 2 - footprint(body)[1][2])
    return setting


def backdrop(setting: Setting, bodies: Sequence[Body]) -> Body:
    """The ground and all the scenery that the story does not name."""
    parts = {"outdoors": _countryside, "indoors": _room, "pitch": _pitch}[setting.kind](setting, bodies)
    body = Body("set", Shape("set", ""), rigs.build(";".join(parts)))
    body.show(0)
    return body


def _countryside(setting: Setting, bodies: Sequence[Body]) -> list[str]:
    chance = np.random.default_rng(7)
    left, right = setting.left - 22, setting.right + 22
    taken = [(body.at + body.rig.bounds[0], body.at + body.rig.bounds[1]) for body in bodies if body.fixed]
    parts = [f"box {right - left + 160:.1f},.2,130 {(left + right) / 2:.1f},-.1,-10 grass"]

    def scatter(choices: list[str], spacing: float, near: float, far: float, margin: float) -> None:
        for x in np.arange(left, right, max(spacing, (right - left) * spacing / 150)):
            x, z = x + chance.uniform(0, spacing), chance.uniform(far, near)
            if not any(
                low[0] - margin < x < high[0] + margin and low[2] - margin < z < high[2] + margin for low, high in taken
            ):
                name, *color = choices[chance.integers(len(choices))].split()
                parts.append(f"use {name} {chance.uniform(0.8, 1.25):.2f} {x:.2f},0,{z:.2f} 0,0,0 {''.join(color)}")

    scatter(["round_tree", "pine", "pine"], 3.2, -10, -19, 1.3)
    scatter(["tuft", "tuft", "daisy white", "daisy yellow", "daisy pink"], 0.4, 7, -8, 0.2)
    for index, x in enumerate(np.arange(left - 20, right + 20, 15)):
        size = chance.uniform(0.7, 1.2)
        color = ("#7db86a", "#6aab72")[index % 2]
        parts.append(f"ball {30 * size:.1f},{8 * size:.1f},14 {x:.1f},0,{-37 - 6 * (index % 2)} {color}")
        parts.append(f"use cloud {1.5 * size:.2f} {x + chance.uniform(0, 8):.1f},{chance.uniform(6, 10):.1f},-44")
    return parts


def _room(setting: Setting, bodies: Sequence[Body]) -> list[str]:
    back = min((body.at[2] + body.rig.bounds[0][2] for body in bodies if body.fixed), default=-0.8) - 0.12
    width, middle = setting.right - setting.left + 40, (setting.left + setting.right) / 2
    parts = [
        f"box {width:.1f},.2,30 {middle:.1f},-.1,{back + 15:.2f} #d9b382",
        f"box {width:.1f},9,.2 {middle:.1f},4.5,{back:.2f} #efdcc0",
        f"box {width:.1f},.9,.22 {middle:.1f},.45,{back:.2f} #b9d4cf",
        f"box {width:.1f},.07,.26 {middle:.1f},.92,{back:.2f} white",
    ]
    parts += [f"box {width:.1f},.004,.025 {middle:.1f},0,{z:.2f} #bf9664" for z in np.arange(back, back + 12, 0.6)]
    for index, x in enumerate(np.arange(setting.left - 6, setting.right + 8, 2.9)):
        parts.append(
            f"use {('pane 1', 'picture 1.3')[index % 2]} {x:.2f},{2.45 - 0.3 * (index % 2):.2f},{back + 0.11:.2f}"
        )
    return parts


def _pitch(setting: Setting, bodies: Sequence[Body]) -> list[str]:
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
            parts.append(f"use fan 1 {x:.1f},{height:.1f},{z:.1f} 0,0,0 {shirt}")
    return parts
