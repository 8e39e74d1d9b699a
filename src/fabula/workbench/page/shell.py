"""The whole page: its header, its notices, and one part at a time."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files

from nicegui import ui

from fabula.api.resolving import DOMAIN_FILE
from fabula.errors import FabulaError
from fabula.workbench.desk import Desk
from fabula.workbench.exports import FORMATS, export, file_name
from fabula.workbench.folder import Folder
from fabula.workbench.page.actions import draw_actions
from fabula.workbench.page.cast import draw_cast
from fabula.workbench.page.constraints import Constraints
from fabula.workbench.page.editor import Editor
from fabula.workbench.page.notices import draw_notices
from fabula.workbench.page.reading import Reading
from fabula.workbench.page.tab import Tab, button, heading, icon_button
from fabula.workbench.page.teach import Teach
from fabula.workbench.page.watch import Watch

_PARTS = ("Story", "Cast", "Actions", "Constraints", "Teach", "Watch", "YAML")
_ALWAYS_OPEN = ("Story", "YAML")  # the others need a script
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


async def show(folder: Folder) -> None:
    here = files("fabula.workbench.page")
    ui.add_head_html(f"<style>{(here / 'page.css').read_text('utf-8')}</style>")
    ui.add_head_html(f"<script>{(here / 'page.js').read_text('utf-8')}</script>")
    ui.colors(primary="#2f5d8a", negative="#b3261e")
    tab = Tab(Desk(folder))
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
        self._tab = tab
        self._header()
        self._notices = ui.element().classes("notices stack")
        self._panels = {part: ui.element().classes("" if part == "Story" else "sheet stack") for part in _PARTS}
        with self._panels["Story"]:
            self._reading = Reading(tab)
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
        tab = self._tab
        with ui.element("header").classes("top"):
            ui.label("fabula").classes("brand")
            ui.label(tab.desk.folder.root.name).classes("folder")
            with ui.tabs().props("no-caps align=left active-color=primary") as self._tabs:
                self._handles = {part: ui.tab(part) for part in _PARTS}
            self._tabs.set_value("Story")
            self._tabs.on_value_change(self._draw)
            self._undo = icon_button("Undo", "undo", lambda: self._press("u"))
            self._redo = icon_button("Redo", "redo", lambda: self._press("r"))
            with button("Export", None, "download") as self._export, ui.menu():
                for form in FORMATS:
                    ui.menu_item(_FORMAT_NAMES.get(form, form), partial(self._download, form))

    def _source(self) -> None:
        heading(DOMAIN_FILE, "The file behind the cast, actions and constraints. You never have to edit it here.")
        editor = Editor(self._tab, DOMAIN_FILE, lambda view: view.yaml, self._tab.desk.write_domain)
        editor.box.props("rows=22 spellcheck=false").classes("source")
        with ui.element().classes("bar"):
            button("Save", editor.save, primary=True)
            button("Discard my edit", editor.revert)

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
        self._export.set_enabled(has_script)
        for name, control, steps in (("Undo", self._undo, desk.done), ("Redo", self._redo, desk.undone)):
            control.set_enabled(bool(steps))
            control.props["title"] = f"{name} {steps[-1].label}" if steps else name
        with self._notices.clear():
            draw_notices(self._tab, shown, self._tabs.set_value)
        self._watch.leave()
        self._draws[shown]()

    async def _press(self, key: str) -> None:
        if key in ("u", "r"):
            await self._tab.work(self._tab.desk.undo if key == "u" else self._tab.desk.redo)
        else:
            await self._reading.press(key)

    async def _download(self, form: str) -> None:
        tab = self._tab
        for content in await tab.work(lambda: export(tab.view, form, tab.desk.folder.root.name)):
            ui.download.content(content, file_name(form))

    async def _follow_files(self) -> None:
        if not self._tab.is_busy and self._tab.desk.is_stale:
            await self._tab.work(self._tab.desk.refresh)
