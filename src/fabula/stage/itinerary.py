"""Decides where each beat is played. A script's headings say so; in prose the film follows whoever acts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fabula.decoding.scenes import Scene
from fabula.stage.bodies import Body
from fabula.stage.casting import Beat, Cast
from fabula.stage.facts import Sight
from fabula.stage.locations import Atlas, Location, Visit
from fabula.stage.motions import parse_steps

_LIGHTS = {"night": "night", "dusk": "dusk", "evening": "dusk", "dawn": "dusk"}
_GOING = ("travel", "enter", "follow", "flee")
_ALSO_INDOORS = ("signpost", "wall", "fire", "pit", "nest", "haystack", "rocket")
_ALSO_OUTDOORS = ("table", "side_table", "chair", "sofa", "bin", "ladder", "stairs", "vent", "lamp", "console")


def plan(
    cast: Cast,
    beats: list[Beat],
    first: list[Sight],
    sights: Mapping[int, list[Sight]],
    weather: Sequence[tuple[int, str]],
) -> list[Visit]:
    """The visit of each beat. The beats lose the places that have become sets, and gain what those supply."""
    planner, visits = _Planner(cast, beats), list[Visit]()
    planner.learn(first)
    changes, falling = list(reversed(weather)), ""
    for index, beat in enumerate(beats):
        before = planner.scene, planner.light
        planner.place(beat, follows=not index or beats[index - 1].event is not beat.event)
        planner.learn(sights.get(id(beat.event), []))
        if before[0] and before[1] != planner.light:
            falling = ""
        while changes and changes[-1][0] <= beat.event.sentence[0]:
            falling = changes.pop()[1]
        design = planner.here.design
        visit = Visit(planner.here, planner.scene, planner.light, "" if design.inside or design.roofed else falling)
        visits.append(
            visits[-1] if visits and visit.continues(visits[-1]) and visit.weather == visits[-1].weather else visit
        )
    return visits


def _is_outdoors(body: Body) -> bool:
    return body.shape.kind in ("scenery", "building") and body.shape.name not in _ALSO_INDOORS


class _Planner:
    def __init__(self, cast: Cast, beats: list[Beat]) -> None:
        self.cast = cast
        scenes = list(dict.fromkeys(beat.event.scene for beat in beats if beat.event.scene))
        self.atlas = Atlas(cast, [scene for scene in scenes if scene.heading])
        self.scene: Scene | None = None
        self.light = "day"
        self.where: dict[Body, Location] = {}
        self.doorsteps: dict[Body | None, Body] = {}  # the building that each figure has just gone up to
        self.outdoors: Location | None = None  # the last that was seen
        self.here = self.atlas.anywhere(self._opens_indoors(beats))
        # What comes before the first scene, such as a title, is shown over that.
        opening = next((beat.event.scene for beat in beats if beat.event.scene or beat.roles), None)
        if opening:
            self._open(opening)

    def _opens_indoors(self, beats: list[Beat]) -> bool:
        fixtures = [
            body for beat in beats for body in beat.roles.values() if body.fixed and body.shape.name != "signpost"
        ]
        first = next((beat for beat in beats if "actor" in beat.roles), None)
        wakes = first and first.motion.name == "wake" and first.roles["actor"].shape.plan == "person"
        if wakes or any(design.name == "station" for design in self.atlas.themes):
            return True
        if any(
            _is_outdoors(body) and not ((whole := self.atlas.whole(body)) and whole.design.inside) for body in fixtures
        ):
            return fixtures[0].shape.kind == "furniture" and fixtures[0].shape.name not in _ALSO_OUTDOORS
        return bool(fixtures) or self.cast.unnamed_actor

    def learn(self, sights: list[Sight]) -> None:
        """Takes from the world's state who is where."""
        for sight in (sight for sight in sights if sight.kind == "at"):
            for host in self.cast.known(sight.host):
                if location := self.atlas.whole(host):
                    self.where |= dict.fromkeys(self.cast.known(sight.subject), location)

    def _open(self, scene: Scene) -> None:
        self.scene, last = scene, self.here
        self.light = _LIGHTS.get(scene.time, "day") if scene.time else self.light
        place = self._named(scene)
        if scene.heading:
            self.here = self.atlas.headed(scene)
        elif place and (whole := self.atlas.whole(place)):
            self.here = whole
        elif place and place.shape.kind == "building" and scene.setting == "inside":
            self.here = self.atlas.interior(place)
        elif place and _is_outdoors(place):
            self.here = self.atlas.home_of(place) or self._out()
            self.atlas.localise(place, self.here)
        elif scene.setting and (scene.setting == "inside") != last.design.inside:
            self.here = self.atlas.anywhere(True) if scene.setting == "inside" else self._out()
        if self.here is not last or scene.heading:
            self.where.clear()

    def _named(self, scene: Scene) -> Body | None:
        if scene.heading or scene.place is None or scene.place not in self.cast.domain.entities:
            return None
        return next((body for body in self.cast.group(scene.place, "place") if body.fixed), None)

    def _out(self) -> Location:
        if not self.here.design.inside:
            return self.here
        return self.here.outside or self.outdoors or self.atlas.anywhere(False)

    def place(self, beat: Beat, follows: bool) -> None:
        if beat.event.scene and beat.event.scene != self.scene:
            self._open(beat.event.scene)
        actor, goal = beat.roles.get("actor"), None
        started = self.where.get(actor) if actor else None
        if not (self.scene and self.scene.heading) and follows:
            goal = self._follow(beat)
        if not self.here.design.inside:
            self.outdoors = self.here
        self._dress(beat, started)
        figures = [body for body in (*beat.roles.values(), *beat.company) if body.alive]
        self.where |= dict.fromkeys(figures, goal or self.here)
        if actor and beat.motion.has("leave", "flee") and self.here.design.inside:
            self.where[actor] = self.here.outside or self.here
        if actor and beat.motion.has(*_GOING, "leave"):
            self.doorsteps.pop(actor, None)
        if actor and (place := beat.roles.get("place")) and place.shape.kind == "building":
            self.doorsteps[actor] = next(own for own, copy in self.here.fixtures.items() if copy is place)

    def _follow(self, beat: Beat) -> Location | None:
        """Moves the film to the beat. Returns where a ride, which is seen on the way, will end."""
        actor, other = beat.roles.get("actor"), beat.roles.get("other")
        if other in self.where and other and (actor not in self.where or beat.motion.has(*_GOING, "go", "near")):
            self.here = self.where[other] if not beat.motion.has("flee") else self.here
        elif actor in self.where and actor:
            self.here = self.where[actor]
        if (source := beat.roles.get("source")) and (origin := self.atlas.whole(source)):
            self.here = origin
        goal = self._goal(beat)
        if beat.motion.has("mount") and goal is not self.here and "place" in beat.roles:
            self.here = self.here if self.here.design.name == "station" else self._out()
            return goal
        if goal.design.inside and goal is not self.here and not self.here.design.inside:
            goal.outside = self.here
        self.here = goal
        return None

    def _goal(self, beat: Beat) -> Location:
        place, motion = beat.roles.get("place"), beat.motion
        if motion.name == "change_scene":
            place = place or beat.roles.get("thing")
            return self.atlas.interior(place) if place and place.fixed else self.here
        if place is None and motion.name == "enter":
            place = self.doorsteps.get(beat.roles.get("actor"))
        if place is None or not place.fixed or not motion.has(*_GOING, "go", "settle", "put", "hide", "climb", "jump"):
            return self.here
        if place is not beat.roles.get("thing") or motion.has(*_GOING):
            if whole := self.atlas.whole(place):
                return whole
            if place.shape.kind == "building" and motion.has("enter", "settle", "hide"):
                return self.atlas.interior(place)
        if _is_outdoors(place):
            return self.here if place.name in self.here.places else self.atlas.home_of(place) or self._out()
        return self._around(place, beat.roles.get("actor"))

    def _around(self, fixture: Body, actor: Body | None) -> Location:
        """Whoever uses a bed or a stove is indoors."""
        if fixture.shape.kind != "furniture" or self.here.design.inside or self.here.design.roofed:
            return self.here
        if actor in self.doorsteps:
            return self.atlas.interior(self.doorsteps[actor])
        if fixture.shape.name in _ALSO_OUTDOORS:
            return self.atlas.home_of(fixture) or self.here
        return self.atlas.home_of(fixture) or self.atlas.anywhere(True)

    def _dress(self, beat: Beat, started: Location | None) -> None:
        here, roles = self.here, beat.roles
        named = {role: body for role, body in roles.items() if self._is_no_fixture(body, role) and role != "actor"}
        for role in named:
            del roles[role]
        goal = named.get("place")
        is_here = goal is not None and (goal.name in here.places or self.atlas.whole(goal) is here)
        comes = is_here or (beat.motion.has("enter") and here.design.inside and "place" not in roles)
        if comes and started is not here and beat.motion.has(*_GOING) and not beat.motion.has("mount"):
            _arrive(beat)
        elif goal and not is_here and beat.motion.name in ("walk", "run", "return", "enter"):
            beat.motion = replace(beat.motion, steps=parse_steps("leave walk place?"))
        beat.arrives |= started not in (None, here) and beat.motion.has(*_GOING)
        self.cast.supply_needs(beat, here.design.inside)
        roles |= {role: self.atlas.localise(body, here) for role, body in roles.items() if body.fixed}

    def _is_no_fixture(self, body: Body, role: str) -> bool:
        """The set itself, another set, or what cannot stand in a room."""
        here = self.here
        if body.alive or body in here.fixtures:
            return False
        if body.name in here.places and (body.fixed or role in ("place", "source")):
            return True
        whole = self.atlas.whole(body)
        if whole and (role != "thing" or body.shape.name in ("signpost", "room")):
            return body.shape.kind != "building" or body.shape.name == "room" or here.design.inside
        return here.design.inside and _is_outdoors(body)


def _arrive(beat: Beat) -> None:
    gaits = [step.arguments[0] for step in beat.motion.steps if step.name in ("travel", "follow")]
    gait = "run" if beat.motion.has("flee") else next(iter(gaits), "walk")
    steps = "hold thing|other; travel walk place?" if beat.motion.has("hold") else f"travel {gait} other?"
    beat.motion, beat.arrives = replace(beat.motion, steps=parse_steps(steps)), True
