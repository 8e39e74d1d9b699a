"""A script in each format that the command line writes."""

from typing import Literal

from fabula.api.story import Story
from fabula.formats.output import Output
from fabula.formats.writers import WRITERS, wrapping
from fabula.stage.export import render
from fabula.workbench.view import View

ANIMATIONS: tuple[Literal["html", "glb"], ...] = ("html", "glb")
_TEXTS = ("table", "script")
FORMATS = (*WRITERS, *ANIMATIONS)


def story_of(view: View) -> Story:
    script = view.grounded
    return Story(script.source, view.text, script.domain, script.items)


def export(view: View, form: str, title: str) -> bytes:
    script = view.grounded
    for kind in ANIMATIONS:
        if form == kind:
            return render(view.text, script.domain, [e for e in script.events if not e.time], kind, title)
    lines = WRITERS[form](script.items, Output(script.source, view.text, script.domain))
    head, tail = wrapping(form, script.domain)
    return "".join((head, *lines, tail)).encode(errors="replace")


def file_name(form: str) -> str:
    return f"story.{form}" if form in ANIMATIONS else f"{form}.txt" if form in _TEXTS else f"events.{form}"
