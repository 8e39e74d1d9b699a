"""The story beside its events, or the welcome while there is none."""

import json
from inspect import isawaitable

from nicegui import ui

from fabula.api.resolving import DOMAIN_FILE
from fabula.workbench import changes
from fabula.workbench.page.action_source import BUILT_IN, ActionSource
from fabula.workbench.page.editor import Editor
from fabula.workbench.page.inspector import Inspector
from fabula.workbench.page.markup import markup, pieces, story_markup
from fabula.workbench.page.notes import Offer, notes_of
from fabula.workbench.page.tab import CLICKED_KEY, Tab, button, heading
from fabula.workbench.project import Summary, counted
from fabula.workbench.script import Beat, Reference
from fabula.workbench.view import View


def _story(view: View) -> tuple[str, str]:
    return view.name, view.text


def _offset(key: str) -> int:
    return int(key[1:].partition("-")[0])


class _Welcome:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        with ui.element().classes("sheet stack") as self._sheet:
            heading("Paste your story", "fabula drafts its cast and turns it into events, which you can then correct.")
            self._editor = Editor(tab, "Your story", _story, tab.desk.write_story)
            self._editor.box.classes("prose first")
            with ui.element().classes("stack tight") as self._choosing:
                ui.label("What can be done in your world").classes("subtitle")
                self._actions = ActionSource(tab)
            with ui.element().classes("bar"):
                button("Read it", self._read, primary=True)
                self._example = button("Try the example story", lambda: tab.change(changes.use_example))

    def draw(self, is_shown: bool) -> None:
        view = self._tab.view
        if is_shown:
            self._sheet.client.run_javascript("focusOn('.first textarea')")
        self._sheet.set_visibility(is_shown)
        self._choosing.set_visibility(view.files.get(DOMAIN_FILE) is None)
        self._example.set_visibility(not view.texts[1:])

    async def _read(self) -> None:
        is_own = self._choosing.visible and self._actions.way.value != BUILT_IN
        if (not is_own or await self._tab.work(self._actions.save)) and await self._editor.save():
            self._tab.desk.end_typing()
            await self._tab.work(self._tab.desk.current)


class Reading:
    def __init__(self, tab: Tab) -> None:
        self._tab, self._selected, self._editing = tab, "", False
        self._inspector = Inspector(tab, self.unselect, self._advance)
        self._offers: dict[str, Offer] = {}
        self._welcome = _Welcome(tab)
        with ui.element().classes("reading") as self._reading:
            with ui.element().classes("story"):
                with ui.element().classes("bar"):
                    self._summary = ui.label().classes("quiet grow summary")
                    self._doubts = button("Next doubtful", self._next_doubtful, key="N").classes("repeats")
                    self._edit = button("Edit text", self._start_editing, "edit", key="E")
                self._script = ui.html(sanitize=False).classes("script")
                self._script.on("click", lambda event: self._click(event.args), js_handler=CLICKED_KEY)
            self._side = ui.element().classes("side stack tight")
            with ui.element().classes("side stack writing") as self._writing:
                with ui.element().classes("bar"):
                    ui.label("Saved and read as you type.").classes("quiet grow")
                    button("Done", self.stop_editing, primary=True)
                self._editor = Editor(tab, "Story text", _story, tab.desk.write_story)
                self._editor.box.classes("prose").on("typed", lambda: self._editor.save()).on("restored", self._resume)
                self._editor.box.on("keydown.esc", self.stop_editing, args=[])

    def draw(self) -> None:
        view, script = self._tab.view, self._tab.view.script
        is_empty = not view.text.strip() and not self._editing
        self._welcome.draw(is_empty and bool(view.files))
        self._reading.set_visibility(not is_empty)
        self._reading.classes(add="editing") if self._editing else self._reading.classes(remove="editing")
        self._writing.set_visibility(self._editing)
        self._side.set_visibility(not self._editing and script is not None)
        self._edit.set_visibility(not self._editing)
        notes, summary = notes_of(self._tab) if script else {}, Summary.of(view)
        self._offers = {offer.key: offer for some in notes.values() for note in some for offer in note.offers}
        self._script.set_content(story_markup(script.lines, view.text, notes) if script else markup("plain", view.text))
        counts = [counted(summary.events, "event"), f"{summary.pinned} pinned" * bool(summary.pinned), *summary.left]
        self._summary.set_text(" · ".join(filter(None, counts)))
        self._doubts.set_visibility(bool(self._doubtful()) and not self._editing)
        self._select("" if self._editing else self._selected, False)

    async def press(self, key: str) -> None:
        steps = {"arrowdown": 1, "arrowup": -1, "arrowright": 1, "arrowleft": -1}
        own = {"n": self._next_doubtful, "e": self._start_editing, "escape": self.unselect}
        if key in steps:
            self._move(steps[key], self._events() if key in ("arrowdown", "arrowup") else self._marks())
        elif (command := own.get(key) or self._inspector.commands.get(key)) and isawaitable(outcome := command()):
            await outcome
        if key in ("c", "e", "i"):  # after which the browser holds keys back
            self._tab.release_keys(self._typing_place(key))

    def _typing_place(self, key: str) -> str | None:
        if self._tab.dialog and self._tab.dialog.value:
            return ".q-dialog input"
        if self._editing:
            return ".writing textarea"
        return ".side input" if key == "c" and self._selected.startswith("m") else None

    async def _click(self, key: str) -> None:
        if key in self._offers:
            if isawaitable(outcome := self._offers[key].run()):
                await outcome
        elif not self._editing or await self.stop_editing():
            self._select(key)

    def _select(self, key: str, scroll: bool = True) -> None:
        script, related = self._tab.view.script, []
        target = script and (script.by_key.get(key) or script.by_key.get(f"{key.partition('-')[0]}-1"))
        line = script and next((line for line in script.lines if f"s{line.sentence.span[0]}" == key), None)
        self._selected = target.key if target else key if line else ""
        self._inspector = Inspector(self._tab, self.unselect, self._advance)
        self._side.classes(remove="idle") if self._selected else self._side.classes(add="idle")
        with self._side.clear():
            if isinstance(target, Beat) and script:
                self._inspector.beat(target)
                spans = target.event.mentions.values() if target.event else ()
                related = [each.key for each in script.line_of(target.sentence).references if each.phrase in spans]
            elif isinstance(target, Reference):
                self._inspector.reference(target)
            elif line:
                self._inspector.sentence(line)
            else:
                self._inspector.help()
        self._side.client.run_javascript(f"markSelected(...{json.dumps([self._selected, related, scroll])})")

    def unselect(self) -> None:
        self._select("")

    def _events(self) -> list[str]:
        script = self._tab.view.script
        return [beat.key for beat in (script.beats if script else ()) if beat.event or beat.pinned]

    def _marks(self) -> list[str]:
        view, keys = self._tab.view, []
        for line in view.script.lines if view.script else ():
            marked = [
                piece.reference or piece.beats[0] for piece in pieces(line, view.text) if piece.reference or piece.beats
            ]
            keys += [each.key for each in marked] or [f"s{line.sentence.span[0]}"]
        return keys

    def _move(self, step: int, keys: list[str], around: bool = False) -> None:
        """From a selection that is not among the keys, it goes by the place in the text."""
        keys = keys[::step]
        if self._selected in keys:
            ahead = keys[keys.index(self._selected) + 1 :]
        else:
            ahead = [key for key in keys if not self._selected or (_offset(key) - _offset(self._selected)) * step > 0]
        for key in (ahead or keys * around)[:1]:
            self._select(key)

    def _advance(self, beyond: Beat) -> None:
        self._selected = beyond.key
        self._move(1, self._events())

    def _doubtful(self) -> list[str]:
        view, keys = self._tab.view, list[str]()
        flagged = {each.sentence for each in view.set_aside}
        for line in view.script.lines if view.script else ():
            keys += [f"s{line.sentence.span[0]}"] * (line.sentence.span in flagged)
            keys += [beat.key for beat in line.beats if beat.doubtful]
        return keys

    def _next_doubtful(self) -> None:
        self._move(1, self._doubtful(), around=True)

    async def _resume(self) -> None:
        """The browser still has what was typed when the page was last open."""
        self._editing = True
        self.draw()
        await self._editor.save()

    def _start_editing(self) -> None:
        caret = len(self._tab.view.text[: _offset(self._selected or "s0")].replace("\r\n", "\n"))
        self._editing = True
        self.draw()
        self._side.client.run_javascript(f"placeCaret({caret})")

    async def stop_editing(self) -> bool:
        if self._editing and await self._editor.save():
            self._tab.desk.end_typing()
            await self._tab.work(self._tab.desk.current)
            self._editing = False
            self.draw()
        return not self._editing
