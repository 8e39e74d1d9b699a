"""From a text's events to the bytes of an animation."""

from collections.abc import Mapping, Sequence
from typing import Literal

from fabula.decoding.events import Event
from fabula.decoding.scenes import Scene
from fabula.domain.model import Domain
from fabula.errors import InputError
from fabula.stage import gltf, page
from fabula.stage.director import direct
from fabula.texts.segmentation import segment
from fabula.texts.segments import Segment, Span


def render(
    text: str,
    domain: Domain,
    events: Sequence[Event],
    kind: Literal["html", "glb"],
    title: str,
    sentences: Sequence[Segment] | None = None,
    scenes: Mapping[Span, Scene | None] | None = None,
) -> bytes:
    """A page that plays the events, or the glTF alone. The events' offsets point into `text`.

    `sentences` are the text's, if its content alone does not tell how to read it. `scenes` are those of its sentences.
    """
    if not events:
        raise InputError("There are no events, so there is nothing to animate.", title)
    timeline = direct(text, domain, events, list(segment(text)) if sentences is None else sentences, scenes)
    glb, nodes = gltf.write(timeline, title)
    return glb if kind == "glb" else page.write(text, title, timeline, glb, nodes)
