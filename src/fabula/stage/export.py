"""From a text's events to the bytes of an animation."""

from collections.abc import Sequence
from typing import Literal

from fabula.decoding.events import Event
from fabula.domain.model import Domain
from fabula.errors import InputError
from fabula.stage import gltf, page
from fabula.stage.director import direct


def render(text: str, domain: Domain, events: Sequence[Event], kind: Literal["html", "glb"], title: str) -> bytes:
    """A page that plays the events, or the glTF alone. The events' offsets point into `text`."""
    if not events:
        raise InputError("There are no events, so there is nothing to animate.", title)
    timeline = direct(text, domain, events)
    glb, nodes = gltf.write(timeline, title)
    return glb if kind == "glb" else page.write(text, title, timeline, glb, nodes)
