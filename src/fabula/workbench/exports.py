"""A script in each format that the command line writes."""

import io
import warnings
import zipfile
from collections.abc import Iterable
from typing import Literal

from fabula.api.story import Story
from fabula.errors import DomainError, FabulaWarning
from fabula.formats.output import Output
from fabula.formats.writers import WRITERS, wrapping
from fabula.stage.checking import check_staging
from fabula.stage.export import render
from fabula.workbench.project import counted
from fabula.workbench.view import View

ANIMATIONS: tuple[Literal["html", "glb"], ...] = ("html", "glb")
_TEXTS = ("table", "script")
FORMATS = (*WRITERS, *ANIMATIONS)


def story_of(view: View) -> Story:
    script = view.grounded
    return Story(script.source, view.text, script.domain, script.items)


def formats_for(view: View) -> list[str]:
    """Those that can work."""
    script = view.grounded
    works: dict[str, bool] = dict.fromkeys(ANIMATIONS, bool(script.events) and _can_be_staged(view))
    works["script"] = any(action.template for action in script.domain.actions.values())
    return [form for form in FORMATS if works.get(form, True)]


def _can_be_staged(view: View) -> bool:
    try:
        if view.warnings:  # a look or a motion that is unknown is among them
            check_staging(view.grounded.domain)
    except DomainError:
        return False
    return True


def export_all(views: Iterable[View], form: str) -> bytes:
    """A zip archive with a file for each text."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for view in views:
            if view.errors:
                raise view.errors[0]
            if view.script and form in formats_for(view):
                archive.writestr(f"{view.name}.{file_name(form)}", export_with_warning(view, form, view.name))
            else:
                warnings.warn(f"{view.name} has no events, so it is left out.", FabulaWarning, 2)
    return stream.getvalue()


def export_with_warning(view: View, form: str, title: str) -> bytes:
    if count := len(view.set_aside):
        warnings.warn(f"{view.name} is exported without {counted(count, 'correction')} set aside.", FabulaWarning, 2)
    return export(view, form, title)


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
