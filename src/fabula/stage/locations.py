"""The story's locations: which set each place is, and what stands in it."""

from dataclasses import dataclass, field

from fabula.decoding.scenes import Scene
from fabula.domain.model import Domain, Entity
from fabula.domain.words import split_name
from fabula.stage import looks, sets
from fabula.stage.bodies import Body
from fabula.stage.casting import Cast
from fabula.stage.sets import Design
from fabula.texts.sluglines import slug_block

_VAGUE = ("signpost", "room")  # shapes that say nothing of what a place is like


@dataclass(eq=False)
class Location:
    name: str
    design: Design
    label: str = ""
    places: set[str] = field(default_factory=set)  # the entities that it stands for
    fixtures: dict[Body, Body] = field(default_factory=dict)  # each with the copy that stands here
    outside: "Location | None" = None  # where its door leads


@dataclass(frozen=True, eq=False)
class Visit:
    """A stretch of the film in one location, in one light and weather."""

    location: Location
    scene: Scene | None = None
    light: str = "day"  # or "dusk" or "night"
    weather: str = ""  # or "rain" or "snow"

    @property
    def scripted(self) -> bool:
        return bool(self.scene and self.scene.heading)

    def continues(self, last: "Visit") -> bool:
        """Whether everyone stays where they are, as when only the weather changes."""
        return (last.location, last.light) == (self.location, self.light) and (
            last.scene == self.scene or not self.scripted
        )


class Atlas:
    def __init__(self, cast: Cast, scenes: list[Scene]) -> None:
        self._cast = cast
        self._locations: dict[tuple[str, bool], Location] = {}
        names = [*cast.domain.entities, *(part for scene in scenes for part in _heading_parts(scene))]
        self.themes = sets.themes(names, {body.shape.name for body in cast.bodies})

    def location(self, name: str, design: Design, label: str = "") -> Location:
        return self._locations.setdefault((name, design.inside), Location(name, design, label, {name}))

    def anywhere(self, inside: bool) -> Location:
        """For when the text does not say."""
        fitting = (design for design in self.themes if design.inside == inside and design.name != "ship")
        design = next(fitting, sets.library()["home" if inside else "field"])
        return self.location(design.name, design)

    def whole(self, body: Body) -> Location | None:
        """The location of a place that one is in as soon as one gets there: a kitchen, a forest, school."""
        entity = self._cast.domain.entities.get(body.name)
        if entity is None or body.alive:
            return None
        design = sets.asked(entity)
        if (
            not design
            and body.shape.kind in ("scenery", "building", "fitting")
            and not (entity.look.shape or body.model)
        ):
            names = (entity.name, *entity.kinds)
            design = next(filter(None, (sets.named(name, self.themes) for name in names)), None)
            if not design and body.shape.name in _VAGUE:
                design = sets.inherited(entity.name) or (sets.interior("room") if body.shape.name == "room" else None)
        return self.location(entity.name, design, body.label) if design else None

    def interior(self, building: Body) -> Location:
        return self.whole(building) or self.location(building.name, sets.interior(building.shape.name), building.label)

    def headed(self, scene: Scene) -> Location:
        parts = _heading_parts(scene)
        entities = self._cast.domain.entities
        meant = [name for name, entity in entities.items() if _is_called(entity, parts[-1])]
        meant += [scene.place] if scene.place in entities and scene.place else []
        asked = next(filter(None, (sets.asked(entities[name]) for name in meant)), None)
        place = Entity(parts[-1], ())
        shape = looks.shape_of(place, Domain(entities={place.name: place}), "place")
        design = asked or self._design(parts[::-1], scene.setting, shape.name if shape.kind == "building" else "")
        location = self.location("_".join(" ".join(parts).split()) or design.name, design, parts[-1])
        location.places.update(meant)
        is_landmark = shape.kind in ("scenery", "building") and shape.name != "signpost"
        if is_landmark and not design.inside and not location.fixtures and sets.named(parts[-1]) is not design:
            own = next((body for name in meant for body in self._cast.known(name) if body.fixed), None)
            self.localise(own or self._cast.extra(shape.name), location)
        return location

    def _design(self, parts: list[str], setting: str | None, building: str) -> Design:
        options = [*(sets.named(part, self.themes) for part in parts), *map(sets.inherited, parts)]
        inside = setting != "outside"
        for design in filter(None, options):
            if setting is None or design.inside == inside or design.roofed:
                return design
        if building and inside:
            return sets.interior(building)
        if not inside and any(design and design.name == "ship" for design in options):
            return sets.library()["shore"]
        if not inside and any(design and design.name in ("shop", "office", "school", "tavern") for design in options):
            return sets.library()["street"]
        return sets.nearest(parts[0], inside) or self.anywhere(inside).design

    def home_of(self, fixture: Body) -> Location | None:
        return next((each for each in self._locations.values() if each.fixtures.get(fixture) is fixture), None)

    def localise(self, fixture: Body, location: Location) -> Body:
        """A fixture stands where it is first used, and any other location that needs it gets a copy."""
        if fixture not in location.fixtures:
            location.fixtures[fixture] = self._cast.twin(fixture) if self.home_of(fixture) else fixture
        return location.fixtures[fixture]


def _heading_parts(scene: Scene) -> list[str]:
    """The places that a heading names, the widest first."""
    heading = scene.heading or ""
    slug = slug_block(heading, (0, len(heading))).slug
    parts = list(slug.places) if slug and slug.places else [scene.place or heading]
    # What follows a place may be a remark, as in "GALLEY - AFTER THE ALARM".
    known = [at for at, part in enumerate(parts) if sets.named(part)]
    return [split_name(part) for part in parts[: max(known, default=0) + 1]]


def _is_called(entity: Entity, words: str) -> bool:
    return any(split_name(name) == words for name in (entity.name, *entity.aliases))
