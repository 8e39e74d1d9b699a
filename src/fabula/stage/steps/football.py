"""Steps for a ball game."""

import numpy as np

from fabula.stage.bodies import Body
from fabula.stage.floor import distance, point
from fabula.stage.scene import Scene
from fabula.stage.setting import PITCH
from fabula.stage.steps import moving

_BALL_SPEED = 11.0


def _send(ball: Body, time: float, player: Body) -> float:
    if ball.host is player:
        return time
    length = distance(ball.at, player.at)
    ball.link(time, time + min(1.3, 0.3 + length / _BALL_SPEED), player, "feet", 0.06 * length * (length > 6))
    return ball.links[-1].end


def receive(scene: Scene, who: Body, time: float, ball: Body) -> float:
    """The player runs onto a loose ball. One that is far off comes to him, for commentary skips some of the play."""
    if ball.host is None and distance(ball.at, who.at) < 9:
        time = moving.go(scene, who, time, ball, "run")
    return _send(ball, time, who)


def roll(scene: Scene, who: Body, time: float, ball: Body, player: Body | None = None) -> float:
    """Plays the ball to a player, or else up the pitch."""
    if player:
        moving.face(scene, player, time, ball)
        return _send(ball, time, player)
    side = scene.setting.attacks.get(who, 1)
    who.face(90 * side, time - 0.3)
    wish = point(np.clip(who.at[0] + 6 * side, 2 - PITCH[0], PITCH[0] - 2), 0.6 * who.at[2] + 0.8)
    return moving.set_down(ball, time, scene.floor.free(ball, wish, None), 0.8, 0.9)


def advance(scene: Scene, who: Body, time: float) -> float:
    goal = scene.floor.free(who, who.at + point(4 * scene.setting.attacks.get(who, 1), 0), None)
    return moving.walk_to(scene, who, time, goal, None, "run")


def score(scene: Scene, who: Body, time: float, ball: Body) -> float:
    side = scene.setting.attacks.get(who, 1)
    time = who.play("kick", who.face(90 * side, time)) - 0.3
    scene.announce(time + 0.8, 2.2)
    return moving.set_down(ball, time, point(side * (PITCH[0] + 0.6), 1.2), 1.2, 1.0)


def restart(scene: Scene, who: Body, time: float, ball: Body) -> float:
    return moving.set_down(ball, time, point(0, 0), 1.0, 1.0)


def regroup(scene: Scene, time: float) -> None:
    """Players who have strayed, and are not needed just now, jog back to their positions."""
    needed = {body for beat in scene.beats[scene.index : scene.index + 2] for body in beat.roles.values()}
    for player, home in scene.setting.homes.items():
        if player not in needed and not player.load and distance(player.at, home) > 2 and player.posture != "dead":
            end = moving.walk_to(scene, player, time, scene.floor.free(player, home, None), None, "run")
            player.face(60 * scene.setting.attacks[player], end)
