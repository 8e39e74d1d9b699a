"""The folder's texts, with what is left to review in each."""

from collections.abc import Awaitable, Callable
from functools import partial

from nicegui import events, ui

from fabula.errors import InputError
from fabula.workbench.folder import TEXTS
from fabula.workbench.page.form import form
from fabula.workbench.page.markup import markup
from fabula.workbench.page.notices import file_button
from fabula.workbench.page.tab import CLICKED_KEY, Tab, button, field, heading
from fabula.workbench.project import Project, Summary


class Texts:
    def __init__(self, tab: Tab, project: Project, go: Callable[[str], Awaitable[None]]) -> None:
        """`go` opens the text of that name."""
        self._tab, self._project, self._go = tab, project, go
        self._summaries: dict[str, Summary] = {}
        with ui.element().classes("bar"):
            with ui.element().classes("grow"):
                heading("Texts", "They share the cast, the actions and the taught model. Each has its own corrections.")
            file_button(tab, "Add files", TEXTS, self._receive, multiple=True)
            button("New text", self._new, "add", primary=True)
        self._table = ui.html(sanitize=False).on("click", lambda event: go(event.args), js_handler=CLICKED_KEY)

    def draw(self) -> None:
        self._summaries = {}
        self._fill()
        self._tab.soon(self._read)

    def leave(self) -> None:
        self._summaries = {}

    def _fill(self) -> None:
        self._table.set_content(markup("texts", self._tab.view.texts, self._summaries, self._tab.view.name))

    async def _read(self) -> None:
        """One text at a time, so that the page stays usable."""
        summaries = self._summaries
        for name in self._tab.view.texts:
            found = await self._tab.work(partial(self._project.summary, name))
            if summaries is not self._summaries:
                return
            summaries.update((name, each) for each in found)
            self._fill()

    async def _receive(self, upload: events.UploadEventArguments) -> None:
        content = await upload.file.read()
        await self._tab.work(lambda: self._tab.desk.add_text(upload.file.name, content))

    def _new(self) -> None:
        def save() -> None:
            if not (name.value or "").strip():
                raise InputError("The text has no name. Give it one.")
            self._tab.desk.add_text(name.value or "", b"")
            added.append(self._tab.desk.view.name)

        added: list[str] = []
        with form(self._tab, "New text", save):
            name = field("Name").props("autofocus")
            ui.label("End the name in .fountain for a screenplay, or .md for Markdown.").classes("quiet")
        assert self._tab.dialog
        self._tab.dialog.on_value_change(lambda: self._go(added[0]) if added else None)
