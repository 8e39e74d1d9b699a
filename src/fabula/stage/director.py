"""Plays the beats one after another, and so makes the timeline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fabula.decoding.events import Event
from fabula.domain.model import Domain
from fabula.stage import entrances, facts, setting
from fabula.stage.bodies import Body
from fabula.stage.casting import Beat, Cast
from fabula.stage.facts import Sight
from fabula.stage.floor import Floor, distance
from fabula.stage.motions import ROLES, Step
from fabula.stage.scene import Scene, Speech
from fabula.stage.setting import Setting
from fabula.stage.steps import acting, football, handling, moving

_STEPS = {
    moving: "pose face go near travel leave flee follow settle enter climb jump fall paddle mount",
    handling: "take hold wield put drop unload give toss launch shove haul free seize bind sever wear devour hide",
    acting: "play sign say announce wake die switch ruin erect",
    football: "receive roll advance score restart",
}
STEPS: dict[str, Callable[..., float]] = {
    name: getattr(module, name) for module, names in _STEPS.items() for name in names.split()
}
_OPENING, _CLOSING, _PAUSE, _SHORTEST = 0.8, 1.2, 0.25, 1.1  # seconds
_CAMERA_MOVE = 0.8


@dataclass(frozen=True)
class Moment:
    """The time that one event takes, and who is in it."""

    start: float
    end: float
    event: Event
    bodies: tuple[Body, ...]  # the actor first


@dataclass(frozen=True)
class Timeline:
    setting: Setting
    bodies: list[Body]
    moments: list[Moment]
    speeches: list[Speech]
    duration: float


def direct(text: str, domain: Domain, events: Sequence[Event]) -> Timeline:
    cast = Cast(text, domain, events)
    beats = cast.beats(events)
    if cast.genre == "game":
        place = setting.lay_out_pitch(
            [body for body in cast.bodies if body.alive], [body for body in cast.bodies if body.fixed]
        )
        setting.stand(cast.supply("ball"), 0, 0)
    else:
        place = setting.lay_out(beats, cast.unnamed_actor)
    scene = Scene(cast, place, Floor(place, cast.bodies), beats)
    first, changes = facts.follow(domain, events)
    sights = {id(event): change for event, change in zip(events, changes, strict=True)}
    entrances.open_with(scene, first)
    moments: list[Moment] = []
    clock = _OPENING
    for scene.index, beat in enumerate(beats):
        if "actor" not in beat.roles:  # a referee's call, or the ball's own doing
            beat.roles["actor"] = scene.last_actor or beat.roles["thing"]
        partner = _partner(beat, moments)
        start = partner.start if partner else clock
        end = _perform(scene, start, partner, sights[id(beat.event)])
        cast_in = (beat.roles["actor"], *(body for role, body in beat.roles.items() if role != "actor"), *beat.company)
        moments.append(Moment(start, end, beat.event, cast_in))
        clock = max(clock, end + _PAUSE)
    on_stage = [body for body in cast.bodies if body.scale.changes() or body.visible]
    return Timeline(place, [setting.backdrop(place, on_stage), *on_stage], moments, scene.speeches, clock + _CLOSING)


def _partner(beat: Beat, moments: list[Moment]) -> Moment | None:
    """The moment just before, if this beat is to be played along with it."""
    event, actor = beat.event, beat.roles["actor"]
    together = [moment for moment in moments if moment.start == moments[-1].start]
    if not any(
        moment.event is event
        or moment.event.id == event.with_
        or moment.event.with_ == event.id
        or (event.span and (event.span, event.action) == (moment.event.span, moment.event.action))
        for moment in together
    ):
        return None
    # One can talk while walking, but not go two ways at once, nor can two handle the same thing.
    on_the_spot = all(step.name in ("play", "sign", "say", "face", "near") for step in beat.motion.steps)
    wanted = {body for role, body in beat.roles.items() if role in ("actor", "thing", "tool") and not body.fixed}
    if beat.motion.has("die", "devour", "seize", "give") and "other" in beat.roles:
        wanted.add(beat.roles["other"])
    if on_the_spot and actor.placed:
        speaking = any(moment.bodies[0] is actor and moment.event.speech for moment in together)
        return None if speaking and beat.motion.has("say") else together[-1]
    return None if any(wanted.intersection(moment.bodies) for moment in together) else together[-1]


def _perform(scene: Scene, start: float, partner: Moment | None, sights: list[Sight]) -> float:
    beat, previous = scene.beat, scene.last_actor
    actor = beat.roles["actor"]
    time = entrances.introduce(scene, start)
    if partner is None:
        _open_buildings(scene, start)
        if scene.setting.kind == "pitch":
            football.regroup(scene, start)
        elif previous and distance(previous.at, actor.at) > 6:
            time += _CAMERA_MOVE
    for sight in sights:
        for body in scene.cast.known(sight.subject):
            if sight.kind == "revived" and body.posture == "dead":
                time = moving.pose(scene, body, time, "stand")
    marks = {body: (len(body.links), len(body.position.times)) for body in beat.roles.values()}
    if actor.posture != "dead":
        only_emerges = actor.eater and beat.motion.has("leave", "jump", "flee", "climb")
        time = _ready(scene, actor, time)
        time = time if only_emerges else _steps(scene, time)
    time = max([time, *(_reconcile(scene, sight, time, marks) for sight in sights)])
    for tool in scene.borrowed:
        if holder := tool.host:
            tool.show(time, False, 0.25)
            moving.free_hands(holder, time)
    scene.borrowed.clear()
    if actor.alive:
        scene.last_actor = actor
    return max(time, start + _SHORTEST)


def _ready(scene: Scene, actor: Body, time: float) -> float:
    """Brings the actor out from where it was swallowed, asleep or down."""
    motion = scene.beat.motion
    if actor.eater:
        time = handling.emerge(scene, actor, time)
    if actor.posture == "sleep" and motion.name not in ("sleep", "wake", "think", "die", "lie_down"):
        time = moving.pose(scene, actor, time, "lie" if motion.has("say", "face") else "stand")
    if actor.posture in ("kneel", "crouch") and not motion.has("say", "face", "pose"):
        time = moving.pose(scene, actor, time, "stand")
    return time


def _steps(scene: Scene, time: float) -> float:
    begun = finished = end = time
    for step in scene.beat.motion.steps:
        begin = {";": end, "+": begun, ">": (begun + finished) / 2}[step.timing]
        ends = [STEPS[step.name](scene, who, begin, *arguments) for who, arguments in _calls(scene.beat, step)]
        if ends or step.timing == ";":
            begun, finished = begin, max([begin, *ends])
            end = max(end, finished)
    return end


def _calls(beat: Beat, step: Step) -> list[tuple[Body, list[Body | str | None]]]:
    def filler(options: str) -> Body | None:
        return next((beat.roles[role] for role in options.rstrip("?").split("|") if role in beat.roles), None)

    arguments = [filler(token) if token.rstrip("?").split("|")[0] in ROLES else token for token in step.arguments]
    who = filler(step.performer)
    if who is None or any(
        value is None and token[-1] != "?" for value, token in zip(arguments, step.arguments, strict=True)
    ):
        return []
    performers = [who, *beat.company] if who is beat.roles.get("other") else [who]
    return [(body, arguments) for body in performers if body.posture != "dead" and not body.eater]


def _open_buildings(scene: Scene, time: float) -> None:
    rooms = {body.carrier.room for body in scene.beat.roles.values() if not body.fixed} | scene.ruins
    for body in scene.cast.bodies:
        if body.shape.kind == "building":
            body.set_state("cutaway", body in rooms, time if scene.index else -1)


def _reconcile(scene: Scene, sight: Sight, time: float, marks: dict[Body, tuple[int, int]]) -> float:
    """Shows an effect that the world has and the motion did not."""
    end = time
    host = next((body for body in scene.cast.known(sight.host) if body.placed), None)
    for body in scene.cast.known(sight.subject):
        untouched = marks.get(body) == (len(body.links), len(body.position.times))
        if sight.kind == "dead" and body.alive and body.placed and body.posture != "dead" and not body.eater:
            end = acting.die(scene, body, time)
        elif body.fixed or body.eater or host is None or body.carries(host) or not untouched:
            continue
        elif sight.kind == "held" and host.alive and body.host is not host and host.posture != "dead":
            end = handling.take(scene, host, time, body)
        elif sight.kind == "at" and host.fixed and body.placed and not body.host and distance(body.at, host.at) > 7:
            if body.alive and body.posture != "dead":
                end = max(end, moving.go(scene, body, time, host))
            elif not body.alive:
                end = max(end, handling.rest(scene, body, time, host, host, 1.0, 1.0))
    return end
