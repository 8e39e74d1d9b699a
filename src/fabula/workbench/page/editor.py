"""A text box for one file, which never loses what was typed and never overwrites another's change unasked."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256

from nicegui import ui

from fabula.errors import FabulaError
from fabula.workbench.folder import Conflict
from fabula.workbench.page.notices import upload_offer
from fabula.workbench.page.tab import Tab, button
from fabula.workbench.tracking import Splice
from fabula.workbench.view import View

_PATIENCE = 20.0  # seconds for the browser to answer


class _TextBox(ui.element, component="text_box.js"):
    pass


def _revision(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


class Editor:
    """The browser holds the draft, so that it outlasts the server."""

    def __init__(
        self,
        tab: Tab,
        label: str,
        file: Callable[[View], tuple[str, str]],
        write: Callable[[str, str, Sequence[Splice] | None], None],
    ) -> None:
        """`file` gives the name and the content. `write` takes the new text, the old one, and the edits between."""
        self._tab, self._file, self._write, self._saving = tab, file, write, asyncio.Lock()
        self._trouble = ui.element().classes("stack")
        self.box = _TextBox()
        self.box.props["label"] = label
        self._follow()
        tab.on_change.append(self._follow)

    async def save(self, overwrite: bool = False) -> bool:
        async with self._saving:
            try:
                draft = await self.box.run_method("take", timeout=_PATIENCE)
            except TimeoutError:
                return False

            def write() -> str:
                name, base = self._file(self._tab.desk.current(in_haste=True))
                if draft["revision"] != _revision(base) and not overwrite:
                    raise Conflict(name)
                self._write(draft["text"], base, None if overwrite else [Splice(*each) for each in draft["splices"]])
                return _revision(self._file(self._tab.desk.view)[1])

            revisions = await self._tab.work(write, partial(self._complain, draft["text"])) if draft else []
            if draft and not revisions:
                return False
            for revision in revisions:
                self.box.run_method("stored", revision)
            self._calm()
            return True

    def revert(self) -> None:
        self.box.run_method("discard")
        self._calm()

    def mark(self, error: FabulaError | None) -> None:
        name = self._file(self._tab.view)[0]
        is_here = error is not None and self._tab.describe(error).startswith(f"{name}:")
        self.box.props["marked"] = error.line if error and is_here and error.line else 0

    def _calm(self) -> None:
        self._trouble.clear()
        self.mark(next(iter(self._tab.view.errors), None))

    def _follow(self) -> None:
        name, content = self._file(self._tab.view)
        key = _revision(f"{self._tab.desk.folder.root / name} {self.box.props['label']}")
        as_typed = content.replace("\r\n", "\n").replace("\r", "\n")
        self.box.props["saved"] = {"key": key, "text": as_typed, "revision": _revision(content)}
        if not list(self._trouble):
            self._calm()

    def _complain(self, text: str, error: FabulaError) -> None:
        self.mark(error)
        with self._trouble.clear(), ui.element().classes("notice error bar").props("role=alert"):
            ui.label(f"{self._tab.describe(error)} Your edit is still here.").classes("grow")
            if isinstance(error, Conflict):
                button("Save mine over it", lambda: self.save(overwrite=True))
                button("Load theirs", self.revert)
            upload_offer(self._tab, error, text, self.revert)
