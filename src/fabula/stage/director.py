"""Plays the beats one after another, and so makes the timeline."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from fabula.decoding.events import Event
from fabula.decoding.scenes import Scene as StoryScene
from fabula.domain.model import Domain
from fabula.stage import cuts, dialogue, dodging, entrances, facts, itinerary, outline, sets, setting
from fabula.stage.bodies import STATE, Body
from fabula.stage.casting import Beat, Cast
from fabula.stage.facts import Sight
from fabula.stage.floor import Floor, distance
from fabula.stage.locations import Location, Visit
from fabula.stage.motions import ROLES, Step
from fabula.stage.scene import Scene, Speech
from fabula.stage.setting import Setting
from fabula.stage.steps import acting, football, handling, moving
from fabula.texts.segments import Segment, Span

_STEPS = {
    moving: "pose face go near travel leave flee follow settle enter climb jump fall paddle mount rise",
    handling: "take hold wield put drop unload give toss launch shove haul free seize bind sever wear devour hide",
    acting: "play sign say announce wake die switch ruin erect",
    football: "receive roll advance score restart",
}
STEPS: dict[str, Callable[..., float]] = {
    name: getattr(module, name) for module, names in _STEPS.items() for name in names.split()
}
_ESTABLISHING, _CLOSING, _PAUSE, _SHORTEST = 1.6, 1.2, 0.25, 1.1  # seconds


@dataclass(frozen=True)
class Moment:
    """The time that one event, or a sentence without any, takes, and who is in it."""

    start: float
    end: float
    event: Event
    bodies: tuple[Body, ...]  # the actor first
    direction: str = ""  # a close-up or a fade

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    @property
    def peak(self) -> float:
        """The time that best shows what it comes to."""
        return max(self.middle, self.end - 0.6)


@dataclass(frozen=True)
class Cut:
    time: float
    visit: Visit
    establishes: bool  # whether it opens with a wide shot


@dataclass(frozen=True)
class Timeline:
    bodies: list[Body]
    moments: list[Moment]
    speeches: list[Speech]
    cuts: list[Cut]
    jumps: list[float]  # the times at which something moves in an instant
    duration: float

    def cut_at(self, time: float) -> Cut:
        return self.cuts[max(0, bisect_right(self.cuts, time, key=lambda cut: cut.time) - 1)]


def direct(
    text: str,
    domain: Domain,
    events: Sequence[Event],
    sentences: Sequence[Segment] = (),
    scenes: Mapping[Span, StoryScene | None] | None = None,
) -> Timeline:
    events = outline.outline(events, sentences, scenes or {})
    cast = Cast(text, domain, events)
    beats = cast.beats(events)
    first, changes = facts.follow(domain, events)
    sights = {id(event): change for event, change in zip(events, changes, strict=True)}
    if cast.genre == "game":
        scene = _on_a_pitch(cast, beats)
    else:
        visits = itinerary.plan(cast, beats, first, sights, outline.weather(sentences))
        dialogue.arrange(text, beats, visits)
        place = Setting("outdoors")
        scene = Scene(cast, place, Floor(place, cast.bodies), beats, visits, visits[0])
    moments, edits, clock = list[Moment](), list[Cut](), 0.0
    for scene.index, beat in enumerate(beats):
        partner = None
        if not edits or scene.visits[scene.index] is not scene.visit:
            edits.append(_cut(scene, clock, edits, first))
            clock = edits[-1].time + (_ESTABLISHING if edits[-1].establishes and beat.roles else _PAUSE)
        elif "actor" in beat.roles:
            partner = _partner(beat, moments)
        moments.append(_play(scene, clock, partner, sights[id(beat.event)]))
        clock = max(clock, moments[-1].end + _PAUSE)
    backdrops = [body for bodies in scene.backdrops.values() for body in bodies]
    on_stage = [body for body in cast.bodies if body.scale.changes() or body.visible]
    dodging.make_way(on_stage, clock + _CLOSING)
    jumps = sorted({*scene.jumps, *(cut.time for cut in edits[1:])})
    return Timeline([*backdrops, *on_stage], moments, scene.speeches, edits, jumps, clock + _CLOSING)


def _on_a_pitch(cast: Cast, beats: list[Beat]) -> Scene:
    for beat in beats:
        cast.supply_needs(beat, indoors=False)
    fixtures = list(dict.fromkeys(body for beat in beats for body in beat.roles.values() if body.fixed))
    pitch = setting.lay_out_pitch([body for body in cast.bodies if body.alive], fixtures)
    setting.stand(cast.supply("ball"), 0, 0)
    visit = Visit(Location("pitch", sets.PITCH))
    scene = Scene(cast, pitch, Floor(pitch, cast.bodies), beats, [visit] * len(beats), visit)
    scene.settings[visit.location] = pitch
    return scene


def _cut(scene: Scene, clock: float, earlier: list[Cut], first: list[Sight]) -> Cut:
    visit = scene.visits[scene.index]
    time = cuts.cut_to(scene, visit, clock)
    if scene.opened == time:
        entrances.open_with(scene, first)
    seen = any((cut.visit.location, cut.visit.scene) == (visit.location, visit.scene) for cut in earlier)
    return Cut(time, visit, not seen)


def _play(scene: Scene, clock: float, partner: Moment | None, sights: list[Sight]) -> Moment:
    beat, start = scene.beat, partner.start if partner else clock
    scene.floor.now = start
    if "actor" not in beat.roles and scene.setting.kind == "pitch" and beat.event.action:
        beat.roles["actor"] = scene.last_actor or beat.roles["thing"]  # a referee's call, or the ball's own doing
    end = _perform(scene, start, partner, sights) if "actor" in beat.roles else _let_happen(scene, start)
    bodies = (beat.roles.get("actor"), *beat.roles.values(), *beat.company, beat.listener)
    return Moment(start, end, beat.event, tuple(dict.fromkeys(filter(None, bodies))), beat.direction)


def _let_happen(scene: Scene, start: float) -> float:
    """A beat that nobody on stage performs lasts as long as its words take to read."""
    beat = scene.beat
    entrances.show_things(scene, start)
    words = beat.words or scene.cast.text[slice(*beat.event.sentence)]
    end = start + (acting.reading_time(words) if beat.words or not beat.event.action else _ESTABLISHING)
    if beat.words:
        scene.speeches.append(Speech(start, end, None, beat.words, voice=beat.voice or "…"))
    for step in (step for step in beat.motion.steps if step.name == "switch"):
        for thing in list(beat.roles.values())[:1]:
            acting.switch(scene, thing, start, thing, *step.arguments[1:])
    return max(end, _steps(scene, start))


def _partner(beat: Beat, moments: list[Moment]) -> Moment | None:
    """The moment just before, if this beat is to be played along with it."""
    event, actor = beat.event, beat.roles["actor"]
    together = [moment for moment in moments if moment.start == moments[-1].start and moment.bodies]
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


def _perform(scene: Scene, time: float, partner: Moment | None, sights: list[Sight]) -> float:
    beat, start = scene.beat, time
    actor = beat.roles["actor"]
    entrances.introduce(scene, start)
    if partner is None:
        _open_buildings(scene, start)
        if scene.setting.kind == "pitch":
            football.regroup(scene, start)
    for body in (body for sight in sights if sight.kind == "revived" for body in scene.cast.known(sight.subject)):
        time = moving.pose(scene, body, time, "stand") if body.posture == "dead" else time
    earlier = len(actor.layers)
    marks = {body: (len(body.links), len(body.position.times)) for body in beat.roles.values()}
    if actor.posture != "dead":
        only_emerges = actor.eater and beat.motion.has("leave", "jump", "flee", "climb")
        time = _gather(scene, actor, _ready(scene, actor, time), sights)
        time = time if only_emerges else _steps(scene, time)
    for layer in [layer for layer in actor.layers[earlier:] if layer.kind != STATE][-1:]:
        layer.deed = beat.event.action, beat.motion.name
    if actor.seated and actor.posture == "stand" and not beat.motion.has("climb", "jump"):
        time = moving.descend(scene, actor, time)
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
    if scene.beat.direction == "close_up" and actor.posture == "stand" and not actor.host:
        actor.face(25 * actor.ahead, time - _PAUSE, 0.2)
    if actor.eater:
        time = handling.emerge(scene, actor, time)
    if actor.posture == "sleep" and motion.name not in ("sleep", "wake", "think", "die", "lie_down"):
        time = moving.pose(
            scene, actor, time, "sit" if actor.seated else "lie" if motion.has("say", "face") else "stand"
        )
    if actor.posture in ("kneel", "crouch") and not motion.has("say", "face", "pose"):
        time = moving.pose(scene, actor, time, "stand")
    return time


def _gather(scene: Scene, actor: Body, time: float, sights: list[Sight]) -> float:
    """Picks up what the actor laid aside to sleep or dance, if the world says that it goes along."""
    for thing in (body for sight in sights if sight.kind == "at" for body in scene.cast.known(sight.subject)):
        laid_aside = thing.visible and not thing.host and actor in thing.hosts and not thing.alive
        if laid_aside and thing not in scene.beat.roles.values():
            time = handling.take(scene, actor, time, thing)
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
        if body.shape.kind == "building" and body.placed:
            body.set_state("cutaway", body in rooms, scene.opened - 1 if scene.fresh else time - 0.5)


def _reconcile(scene: Scene, sight: Sight, time: float, marks: dict[Body, tuple[int, int]]) -> float:
    """Shows an effect that the world has and the motion did not."""
    end = time
    host = next((body for body in scene.here(sight.host) if body.placed), None)
    for body in scene.cast.known(sight.subject):
        untouched = marks.get(body) == (len(body.links), len(body.position.times))
        if sight.kind == "dead" and body.alive and body.placed and body.posture != "dead" and not body.eater:
            end = acting.die(scene, body, time)
        elif body.fixed or body.eater or host is None or body.carries(host) or not untouched:
            continue
        elif (
            sight.kind == "held"
            and host.alive
            and (body.placed or not body.alive)
            and body.host is not host
            and host.posture != "dead"
        ):
            end = handling.take(scene, host, time, body)
        elif sight.kind == "at" and host.fixed and body.placed and not body.host and distance(body.at, host.at) > 7:
            if body.alive and body.posture != "dead":
                end = max(end, moving.go(scene, body, time, host))
            elif not body.alive:
                end = max(end, handling.rest(scene, body, time, host, host, 1.0, 1.0))
    return end
