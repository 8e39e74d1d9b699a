"""The whole page: its header, its notices, and one part at a time."""

import asyncio
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from urllib.parse import urlencode

from nicegui import ui

from fabula.api.resolving import DOMAIN_FILE
from fabula.errors import FabulaError
from fabula.workbench.desk import Desk
from fabula.workbench.exports import export_all, export_with_warning, file_name, formats_for
from fabula.workbench.folder import Folder
from fabula.workbench.page.actions import draw_actions
from fabula.workbench.page.cast import draw_cast
from fabula.workbench.page.constraints import Constraints
from fabula.workbench.page.editor import Editor
from fabula.workbench.page.notices import draw_notices
from fabula.workbench.page.reading import Reading
from fabula.workbench.page.tab import Tab, button, heading, icon_button
from fabula.workbench.page.teach import Teach
from fabula.workbench.page.texts import Texts
from fabula.workbench.page.watch import Watch
from fabula.workbench.project import Project, counted

_PARTS = ("Story", "Texts", "Cast", "Actions", "Constraints", "Teach", "Watch", "YAML")
_ALWAYS_OPEN = ("Story", "Texts", "YAML")  # the others need a script
_POLL = 1.0  # seconds between looks at whether the files have changed
_FORMAT_NAMES = {
    "table": "Table, to read",
    "jsonl": "JSON Lines",
    "xml": "XML",
    "script": "Script, from the actions' templates",
    "pddl": "PDDL plan",
    "html": "Animation, as a page",
    "glb": "Animation, as glTF",
}


async def show(folder: Folder, text: str | None) -> None:
    here = files("fabula.workbench.page")
    ui.add_head_html(f"<style>{(here / 'page.css').read_text('utf-8')}</style>")
    ui.add_head_html(f"<script>{(here / 'page.js').read_text('utf-8')}</script>")
    ui.colors(primary="#2f5d8a", negative="#b3261e")
    tab = Tab(Desk(folder, text))
    ui.on_exception(
        lambda: tab.complain(FabulaError("That failed, through a fault in fabula. The terminal has details."))
    )
    with tab.root:
        waiting = ui.label("Reading the story…").classes("sheet quiet")
    await ui.context.client.connected()
    await tab.work(tab.desk.refresh)
    waiting.delete()
    with tab.root:
        _Shell(tab)


class _Shell:
    def __init__(self, tab: Tab) -> None:
        self._tab, self._project = tab, Project(tab.desk)
        self._keys, self._polled = asyncio.Lock(), tab.view
        self._header()
        self._notices = ui.element().classes("notices stack")
        self._panels = {part: ui.element().classes("" if part == "Story" else "sheet stack") for part in _PARTS}
        with self._panels["Story"]:
            self._reading = Reading(tab)
        with self._panels["Texts"]:
            self._texts = Texts(tab, self._project, self._open)
        with self._panels["Constraints"]:
            constraints = Constraints(tab)
        with self._panels["Teach"]:
            teach = Teach(tab)
        with self._panels["Watch"].classes("theatre"):
            self._watch = Watch(tab)
        with self._panels["YAML"]:
            self._source()
        self._draws: dict[str, Callable[[], None]] = {
            "Story": self._reading.draw,
            "Texts": self._texts.draw,
            "Cast": partial(self._anew, "Cast", draw_cast),
            "Actions": partial(self._anew, "Actions", draw_actions),
            "Constraints": constraints.draw,
            "Teach": teach.draw,
            "Watch": self._watch.draw,
            "YAML": lambda: None,
        }
        tab.on_change.append(self._draw)
        self._draw()
        ui.on("shortcut", lambda event: self._press(event.args))
        ui.timer(_POLL, self._follow_files)

    def _header(self) -> None:
        with ui.element("header").classes("top"):
            ui.label("fabula").classes("brand")
            self._title = ui.label().classes("folder")
            with ui.tabs().props("no-caps align=left active-color=primary") as self._tabs:
                self._handles = {part: ui.tab(part) for part in _PARTS}
            self._tabs.set_value("Story")
            self._tabs.on_value_change(self._draw).on_value_change(self._leave_story)
            self._undo = icon_button("Undo", "undo", lambda: self._press("u")).classes("repeats")
            self._redo = icon_button("Redo", "redo", lambda: self._press("r")).classes("repeats")
            with button("Export", None, "download") as self._export:
                self._menu = ui.menu().props("auto-close transition-duration=0")
        self._offered: object = None

    def _source(self) -> None:
        heading(DOMAIN_FILE, "The file behind the cast, actions and constraints. You never have to edit it here.")
        desk = self._tab.desk
        editor = Editor(
            self._tab,
            DOMAIN_FILE,
            lambda view: (DOMAIN_FILE, view.yaml),
            lambda new, old, _: desk.write_domain(new, old),
        )
        editor.box.props("numbered").classes("source").on("restored", lambda: self._tabs.set_value("YAML"))
        with ui.element().classes("bar"):
            button("Save", lambda: editor.save(), primary=True)
            button("Discard my edit", editor.revert)

    def _draw_menu(self) -> None:
        view = self._tab.view
        forms, aside, several = formats_for(view) if view.script else [], len(view.set_aside), bool(view.texts[1:])
        self._export.set_enabled(bool(forms))
        if self._offered == (offered := (forms, aside, several)):
            return
        self._offered = offered
        with self._menu.clear():
            if aside:
                ui.label(f"{counted(aside, 'correction')} set aside will be left out.").classes("notice warning bar")
            for form in forms:
                with ui.menu_item(on_click=partial(self._download, form)).classes("bar"):
                    ui.label(_FORMAT_NAMES.get(form, form)).classes("grow format")
                    if several:
                        button("All texts", None).props("dense").on("click.stop", partial(self._download_all, form))

    def _anew(self, part: str, draw: Callable[[Tab], None]) -> None:
        with self._panels[part].clear():
            draw(self._tab)

    def _draw(self) -> None:
        desk, has_script, shown = self._tab.desk, self._tab.view.script is not None, str(self._tabs.value)
        if not has_script and shown not in _ALWAYS_OPEN:
            self._tabs.set_value("Story")
            return
        for part, panel in self._panels.items():
            panel.set_visibility(part == shown)
            self._handles[part].set_enabled(has_script or part in _ALWAYS_OPEN)
        self._draw_menu()
        view, root = self._tab.view, desk.folder.root.name
        if (title := f"{root} / {view.name}" if view.texts[1:] else root) != self._title.text:
            self._title.set_text(title)
            ui.navigate.history.replace(f"/?{urlencode({'text': view.name})}" if view.texts[1:] else "/")
        for name, control, steps in (("Undo", self._undo, desk.done), ("Redo", self._redo, desk.undone)):
            control.set_enabled(bool(steps))
            control.props["title"] = f"{name} {steps[-1].label}" if steps else name
        with self._notices.clear():
            draw_notices(self._tab, shown, self._tabs.set_value)
        self._watch.leave()
        self._texts.leave()
        self._draws[shown]()

    async def _press(self, key: str) -> None:
        """Keys take effect in the order pressed, however long each takes."""
        async with self._keys:
            if key in ("u", "r"):
                await self._tab.work(self._tab.desk.undo if key == "u" else self._tab.desk.redo)
            else:
                await self._reading.press(key)

    async def _leave_story(self) -> None:
        if self._tabs.value != "Story":
            await self._reading.stop_editing()

    async def _open(self, name: str) -> None:
        if await self._reading.stop_editing():
            self._reading.unselect()
            await self._tab.work(partial(self._tab.desk.open, name))
        self._tabs.set_value("Story")

    async def _download(self, form: str) -> None:
        tab = self._tab
        for content in await tab.work(lambda: export_with_warning(tab.desk.current(), form, tab.desk.folder.root.name)):
            ui.download.content(content, file_name(form))

    async def _download_all(self, form: str) -> None:
        desk = self._tab.desk
        self._menu.close()
        for content in await self._tab.work(lambda: export_all(map(self._project.view, desk.folder.texts()), form)):
            ui.download.content(content, f"{desk.folder.root.name}-{form}.zip")

    async def _follow_files(self) -> None:
        """Also makes the exact view, once the writer has stopped typing."""
        tab, seen = self._tab, self._polled
        self._polled = tab.view
        if not tab.is_busy and (tab.desk.is_stale or (tab.view.is_hasty and tab.view is seen)):
            await tab.work(tab.desk.current)
