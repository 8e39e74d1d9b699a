"""The story beside its events, or the welcome while there is none."""

import asyncio
import json
from inspect import isawaitable

from nicegui import ui

from fabula.workbench import changes
from fabula.workbench.page.editor import Editor
from fabula.workbench.page.inspector import Inspector
from fabula.workbench.page.markup import markup, pieces, story_markup
from fabula.workbench.page.tab import CLICKED_KEY, Tab, button, counted, heading
from fabula.workbench.script import Beat, Reference

_PAUSE = 150  # milliseconds without typing, after which the story is saved and read


def _offset(key: str) -> int:
    return int(key[1:].partition("-")[0])


class Reading:
    def __init__(self, tab: Tab) -> None:
        self._tab, self._selected, self._editing = tab, "", False
        self._inspector = Inspector(tab, self._unselect, self._advance)
        self._keys = asyncio.Lock()
        with ui.element().classes("sheet stack") as self._welcome:
            heading("Paste your story", "fabula drafts its cast and turns it into events, which you can then correct.")
            first = Editor(tab, "Your story", lambda view: view.text, tab.desk.write_story)
            first.box.props("autofocus rows=14").classes("prose")
            with ui.element().classes("bar"):
                button("Read it", first.save, primary=True).bind_enabled_from(
                    first.box, "value", lambda v: bool(v.strip())
                )
                button("Try the example story", lambda: tab.change(lambda: changes.use_example(tab.view)))
        with ui.element().classes("reading") as self._reading:
            with ui.element().classes("story"):
                with ui.element().classes("bar"):
                    self._summary = ui.label().classes("quiet grow summary")
                    self._doubts = button("Next doubtful", self._next_doubtful, key="N")
                    self._edit = button("Edit text", self._start_editing, "edit", key="E")
                self._script = ui.html(sanitize=False).classes("script")
                self._script.on("click", lambda event: self._select(event.args), js_handler=CLICKED_KEY)
            self._side = ui.element().classes("side stack tight")
            with ui.element().classes("side stack writing") as self._writing:
                with ui.element().classes("bar"):
                    ui.label("Saved and read as you type.").classes("quiet grow")
                    button("Done", self._stop_editing, primary=True)
                self._editor = Editor(tab, "Story text", lambda view: view.text, tab.desk.write_story)
                self._editor.box.props(f"debounce={_PAUSE}").classes("prose").on_value_change(self._editor.save)
                self._editor.box.on("keydown.esc", self._stop_editing)

    def draw(self) -> None:
        view, script = self._tab.view, self._tab.view.script
        is_empty = not view.text.strip() and not self._editing
        self._welcome.set_visibility(is_empty and bool(view.files))
        self._reading.set_visibility(not is_empty)
        self._reading.classes(add="editing") if self._editing else self._reading.classes(remove="editing")
        self._writing.set_visibility(self._editing)
        self._side.set_visibility(not self._editing and script is not None)
        self._edit.set_visibility(not self._editing)
        self._script.set_content(story_markup(script.lines, view.text) if script else markup("plain", view.text))
        beats = script.beats if script else []
        doubtful, pinned = sum(beat.doubtful for beat in beats), sum(b.pinned and bool(b.event) for b in beats)
        holes = sum(bool(beat.step and beat.step.holes) for beat in beats)
        counts = [
            counted(len(script.events), "event") if script else "No events",
            f"{doubtful} doubtful" * bool(doubtful),
        ]
        counts += [f"{pinned} pinned" * bool(pinned), counted(holes, "plot hole") * bool(holes)]
        self._summary.set_text(" · ".join(filter(None, counts)))
        self._doubts.set_visibility(bool(doubtful) and not self._editing)
        self._select("" if self._editing else self._selected, False)

    async def press(self, key: str) -> None:
        """Keys take effect in the order pressed, however long each takes."""
        async with self._keys:
            steps = {"arrowdown": 1, "arrowup": -1, "arrowright": 1, "arrowleft": -1}
            own = {"n": self._next_doubtful, "e": self._start_editing, "escape": self._unselect}
            if key in steps:
                self._move(steps[key], self._events() if key in ("arrowdown", "arrowup") else self._marks())
            elif (command := own.get(key) or self._inspector.commands.get(key)) and isawaitable(outcome := command()):
                await outcome

    def _select(self, key: str, scroll: bool = True) -> None:
        if key and self._editing:
            self._editing = self._editor.is_dirty
            self._selected = key
            self.draw()
            return
        script, related = self._tab.view.script, []
        target = script and (script.by_key.get(key) or script.by_key.get(f"{key.partition('-')[0]}-1"))
        line = script and next((line for line in script.lines if f"s{line.sentence.span[0]}" == key), None)
        self._selected = target.key if target else key if line else ""
        self._inspector = Inspector(self._tab, self._unselect, self._advance)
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

    def _unselect(self) -> None:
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

    def _next_doubtful(self) -> None:
        script = self._tab.view.script
        self._move(1, [beat.key for beat in (script.beats if script else ()) if beat.doubtful], around=True)

    def _start_editing(self) -> None:
        caret = len(self._tab.view.text[: _offset(self._selected or "s0")].replace("\r\n", "\n"))
        self._editing = True
        self.draw()
        self._side.client.run_javascript(f"placeCaret({caret})")

    async def _stop_editing(self) -> None:
        if await self._editor.save():
            self._editing = False
            self.draw()
