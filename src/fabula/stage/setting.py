"""Lays out the set, as in a theatre: places in a row at the back, and a clear lane in front of them.

The audience looks along -z. The lane is z > 0, so nothing stands between the camera and the action.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from fabula.domain.words import split_name
from fabula.stage.bodies import Body, Track
from fabula.stage.forms import Floats

PITCH = (15.0, 9.0)  # half its length and half its width
ROOM = (2.85, 2.0)  # half the width and half the depth of a building's floor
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

    @property
    def entrance(self) -> Floats:
        """Where those who come from another set come on: in a room, before its door."""
        return np.array([-3.4, 0, 0.7 if self.kind == "indoors" else 1.3])


def stand(body: Body, x: float, z: float, yaw: float = 0.0) -> None:
    body.position, body.turn, body.placed = Track(x, 0, z), Track(yaw, 0), True
    body.show(0)


def footprint(body: Body) -> tuple[Floats, Floats]:
    """The bounds of what cannot be walked over or under."""
    heights = body.rig.vertices[:, 1]
    solid = body.rig.vertices[(heights > 0.02) & (heights < max(1.4, body.height / 2))]
    return (solid.min(axis=0), solid.max(axis=0)) if len(solid) else body.rig.bounds


def lay_out(fixtures: Sequence[Body], indoors: bool) -> Setting:
    edge, gap = 0.0, 1.3 if indoors else 1.6
    for body in fixtures:
        low, high = body.rig.bounds
        body.position = Track(edge - low[0], 0, -footprint(body)[1][2])
        edge += high[0] - low[0] + gap
    margin = 4.5 if indoors else 9.0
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
