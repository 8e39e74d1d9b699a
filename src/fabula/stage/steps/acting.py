"""Steps that are performed on the spot: gestures, speech, and changes of state."""

from fabula.stage.bodies import Body
from fabula.stage.scene import Scene, Speech
from fabula.stage.steps import handling, moving

_SECONDS_A_WORD = 0.26
_LONGEST_SPEECH = 14.0


def reading_time(words: str) -> float:
    return min(_LONGEST_SPEECH, 1.7 + _SECONDS_A_WORD * len(words.split()))


def play(scene: Scene, who: Body, time: float, gesture: str) -> float:
    return who.play(gesture if who.alive else "shake", time)


def sign(scene: Scene, who: Body, time: float, name: str, duration: float = 1.3) -> float:
    body = scene.sign(name, who)
    body.show(time + 0.05, duration=0.2)
    body.show(time + duration - 0.2, False, 0.2)
    return time + duration


def say(scene: Scene, who: Body, time: float, gesture: str, sign_name: str) -> float:
    words = scene.beat.words
    duration = reading_time(words)
    if words:
        scene.speeches.append(Speech(time, time + duration, who, words, silent=gesture == "think"))
    if (listener := scene.beat.listener) and listener.visible:
        moving.face(scene, who, time, listener)
        moving.face(scene, listener, time, who)
    sign(scene, who, time, sign_name, duration)
    return who.play(gesture, time, duration)


def announce(scene: Scene, who: Body, time: float) -> float:
    return scene.announce(time, 1.5)


def wake(scene: Scene, who: Body, time: float, sleeper: Body | None) -> float:
    if sleeper:
        time = who.play("knock", time) - 0.3
        if sleeper.posture == "dead":
            return time
    woken = sleeper or who
    if woken.posture != "sleep" and scene.beat.event.origin == "rule":  # the event before it has shown this
        return time
    time = moving.rise(scene, woken, time, None)
    sign(scene, woken, time, "surprise")
    return woken.play("stretch", moving.present(woken, time))


def die(scene: Scene, who: Body, time: float) -> float:
    handling.unload(scene, who, time)
    for rider in [body for body in who.load if body.alive and body.visible]:
        handling.rest(scene, rider, time, None, who, 0.3, 0.5)
    was_up = who.site is not None and who.at[1] > 1
    end = moving.pose(scene, who, time, "dead")
    if not who.host and (was_up or not who.site):
        who.site = None
        end = max(end, moving.arc(who, time, scene.floor.free(who, who.ground, who.room), 0.2, 0.6))
    return end + 0.6


def switch(scene: Scene, who: Body, time: float, thing: Body, state: str, position: str = "") -> float:
    on = position == "on" if position else state not in thing.states
    thing.set_state(state, on, time)
    if not {"door", "lid", "glow"} & thing.rig.joints.keys():
        sign(scene, thing, time, "sparkle", 0.9)
        thing.play("shake", time)
    return time + 0.7


def ruin(scene: Scene, who: Body, time: float, thing: Body) -> float:
    """Scenery is left as a heap, and anything smaller is gone."""
    sign(scene, thing, time, "dust")
    end = thing.play("shake", time)
    if thing.shape.kind == "building":
        scene.ruins.add(thing)
        thing.set_state("cutaway", True, end - 0.3)
    elif not thing.fixed:
        thing.show(end - 0.4, False)
        if thing.host:
            moving.free_hands(thing.host, end)
    return end + 0.3


def erect(scene: Scene, who: Body, time: float, thing: Body) -> float:
    """It grows out of whatever the builder carries and has no more use for. He moves in if someone will call."""
    scene.ruins.discard(thing)
    if thing.visible:
        return time + 1.0
    thing.scale.move(time, time + 1.2, 1.0)
    for material in [body for body in who.load if body.spot in handling.HANDS and body not in scene.borrowed]:
        if not (material.alive or material is thing or "grip" in material.rig.spots or scene.is_needed(material)):
            material.show(time, False, 1.0)
    moving.free_hands(who, time + 1)
    visitors = [beat.roles.get("actor") for beat in scene.beats[scene.index :] if thing in beat.roles.values()]
    if thing.shape.kind == "building" and set(visitors) != {who}:
        return moving.enter(scene, who, time + 1.6, thing)
    return time + 1.6
