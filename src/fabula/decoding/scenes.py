"""Where and when each sentence happens."""

from dataclasses import dataclass

from fabula.grounding.cast import Cast
from fabula.grounding.frames import Linked
from fabula.reading.outputs import CLASSES
from fabula.texts.segments import Slug

_SURE = 0.85  # the reader has no class for "the text does not say"


@dataclass(frozen=True)
class Scene:
    """What the text does not tell is None."""

    number: int  # from 1
    place: str | None = None  # an entity
    setting: str | None = None  # "inside" or "outside"
    time: str | None = (
        None  # "day" or "night"; a heading may also give "dawn", "morning", "afternoon", "dusk", "evening"
    )
    heading: str | None = None

    def __str__(self) -> str:
        known = ", ".join(filter(None, (self.place, self.setting, self.time)))
        return f"scene {self.number}: {known}" if known else f"scene {self.number}"


class Scenes:
    """Serves one text. From its first scene heading on, only a heading starts a scene."""

    def __init__(self, cast: Cast, scene: Scene | None = None) -> None:
        self._cast, self._scene = cast, scene

    def of(self, linked: Linked) -> Scene | None:
        """For each sentence in turn. A title, or the "FADE IN:" before a first heading, is in no scene."""
        sentence, last = linked.sentence, self._scene
        number = last.number + 1 if last else 1
        if sentence.slug:
            self._scene = self._headed(linked, sentence.slug, number)
        elif not (last and last.heading) and self._opens(linked):
            self._scene = Scene(number, self._place(linked), _sure(linked, "setting"), _sure(linked, "time"))
        return self._scene

    def _headed(self, linked: Linked, slug: Slug, number: int) -> Scene:
        time = slug.time or (self._scene.time if self._scene and slug.continues else None)
        if slug.is_free:
            return Scene(number, self._place(linked), _sure(linked, "setting"), _sure(linked, "time"), slug.heading)
        return Scene(number, self._place(linked, narrowest=True), slug.setting, time, slug.heading)

    def _opens(self, linked: Linked) -> bool:
        is_title = linked.sentence.kind == "heading" and not self._place(linked)
        if self._scene is None:
            return not is_title and not (linked.after and linked.after.sentence.slug)
        # A heading and the sentence under it open one scene between them.
        is_opened = self._scene.place and linked.before and linked.before.sentence.kind == "heading"
        is_opened = is_opened and linked.before and self._place(linked.before) == self._scene.place
        return not is_title and not is_opened and _sure(linked, "scene", 0.5) == "new"

    def _place(self, linked: Linked, narrowest: bool = False) -> str | None:
        """In "INT. SHIP - GALLEY" the narrowest comes last. A heading names nothing but places, whatever their type."""
        cast = self._cast
        named = [link.best[0] for _, link in sorted(linked.links.items()) if link.best]
        places = [entity for entity in named if "place" in cast.natures[entity]]
        if narrowest:
            places = (places or [entity for entity in named if "being" not in cast.natures[entity]])[::-1]
        return cast.names[places[0]] if places else None


def _sure(linked: Linked, name: str, least: float = _SURE) -> str | None:
    chances = linked.sentence.encoded.chances(name)[linked.sentence.rows[0]]
    return CLASSES[name][int(chances.argmax())] if chances.max() >= least else None
