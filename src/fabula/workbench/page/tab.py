"""What the parts of one open page share: its desk, and one way to work on it."""

import asyncio
import json
import warnings
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

from nicegui import ui

from fabula.errors import FabulaError, FabulaWarning
from fabula.workbench.correcting import Correction
from fabula.workbench.desk import Desk, DomainEdit
from fabula.workbench.domain_editing import Source
from fabula.workbench.folder import Change
from fabula.workbench.view import View

Result = TypeVar("Result")
Complaint = Callable[[FabulaError], None]

# One handler serves a whole block of markup, and hears the key of the part that was clicked.
CLICKED_KEY = "(event) => { const part = event.target.closest('[data-key]'); if (part) emit(part.dataset.key); }"


_WARNINGS_SHOWN = 3
_warned: ContextVar[list[str]] = ContextVar("warned")


def route_warnings() -> None:
    """From now on, a warning that a tab's job gives is shown in that tab."""
    usual = warnings.showwarning

    def show(message: Warning | str, *details: Any, **more: Any) -> None:
        if isinstance(message, FabulaWarning) and (warned := _warned.get(None)) is not None:
            warned.append(str(message))
        else:
            usual(message, *details, **more)

    warnings.showwarning = show
    warnings.simplefilter("always", FabulaWarning)


class Tab:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.view = desk, desk.view
        self.on_change: list[Callable[[], None]] = []
        self.root = ui.element().classes("workbench")
        with self.root:
            self._busy = ui.element().classes("busy")
        self.dialog: ui.dialog | None = None  # the one that is open
        self._turn = asyncio.Lock()

    @property
    def is_busy(self) -> bool:
        return self._turn.locked()

    @property
    def source(self) -> Source:
        """The domain as the page shows it."""
        return self.desk.viewer.source(self.view.yaml)

    def describe(self, error: FabulaError | str) -> str:
        """With a file's name in place of its path."""
        return str(error).removeprefix(str(self.desk.folder.root)).lstrip("/\\")

    def complain(self, error: FabulaError) -> None:
        with self.root:
            ui.notify(self.describe(error), type="negative", multi_line=True, timeout=8000)

    async def work(self, job: Callable[[], Result], complain: Complaint | None = None) -> list[Result]:
        """Runs one job at a time, off the page's thread, and then redraws. If it fails, there is no result."""
        async with self._turn:
            results, failure = [], None
            _warned.set(warned := list[str]())
            if not self.root.is_deleted:
                self._busy.classes("on")
            try:
                results.append(await asyncio.to_thread(job))
            except FabulaError as error:
                failure = error
            if self.root.is_deleted:
                raise asyncio.CancelledError  # the page was closed: the job is done, and nobody is left to tell
            self._redraw(warned)
            if failure:
                (complain or self.complain)(failure)
            return results

    def _redraw(self, warned: list[str]) -> None:
        self._busy.classes(remove="on")
        with self.root:
            for warning in list(dict.fromkeys(warned))[:_WARNINGS_SHOWN]:
                ui.notify(self.describe(warning), type="warning", multi_line=True, timeout=8000)
            if self.view is not self.desk.view:
                self.view = self.desk.view
                for redraw in self.on_change:
                    redraw()

    async def change(self, make: Callable[[View], Change]) -> bool:
        return bool(await self.work(lambda: self.desk.apply(make(self.desk.current()))))

    async def correct(self, make: Callable[[], Correction]) -> bool:
        return bool(await self.work(lambda: self.desk.correct(make())))

    async def edit_domain(self, edit: DomainEdit) -> bool:
        return bool(await self.work(lambda: self.desk.edit_domain(edit)))

    def soon(self, job: Callable[[], object]) -> None:
        """Runs it once the page is drawn."""
        with self.root:
            ui.timer(0, job, once=True)

    def release_keys(self, selector: str | None = None) -> None:
        """Keys that the browser held back go to what `selector` names, once that is on the page."""
        self.root.client.run_javascript(f"releaseKeys({json.dumps(selector)})")


def button(
    text: str, on_click: Callable[..., Any] | None, icon: str | None = None, primary: bool = False, key: str = ""
) -> ui.button:
    made = ui.button(text, on_click=on_click, icon=icon).props(f"no-caps {'unelevated' if primary else 'flat'}")
    if key:
        made.props["title"] = f"Key: {key}"
    return made


def icon_button(name: str, icon: str, on_click: Callable[..., Any]) -> ui.button:
    made = ui.button(icon=icon, on_click=on_click, color="grey-8").props("flat round dense")
    made.props.update({"aria-label": name, "title": name})
    return made


def field(label: str, value: str = "") -> ui.input:
    return ui.input(label, value=value).props("outlined dense")


def lines_field(label: str, lines: Iterable[str] = ()) -> ui.textarea:
    return ui.textarea(label, value="\n".join(lines)).props("outlined dense autogrow")


def lines_of(box: ui.textarea) -> tuple[str, ...]:
    return tuple(line.strip() for line in (box.value or "").splitlines() if line.strip())


def heading(title: str, explanation: str = "") -> None:
    ui.label(title).classes("title").props("role=heading aria-level=2")
    if explanation:
        ui.label(explanation).classes("quiet")
