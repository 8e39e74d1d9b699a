"""A text box for one file, which never loses what was typed and never overwrites another's change unasked."""

from collections.abc import Callable

from nicegui import ui

from fabula.errors import FabulaError
from fabula.workbench.folder import Conflict
from fabula.workbench.page.notices import upload_offer
from fabula.workbench.page.tab import Tab, button
from fabula.workbench.view import View


def _as_typed(text: str) -> str:
    return text.replace("\r\n", "\n")


class Editor:
    def __init__(self, tab: Tab, name: str, content: Callable[[View], str], write: Callable[[str, str], None]) -> None:
        """`write` takes the new text, and the text that the edit began from."""
        self._tab, self._content, self._write = tab, content, write
        self._base = content(tab.view)
        self._trouble = ui.element().classes("stack")
        self.box = ui.textarea(value=_as_typed(self._base), on_change=self._mark).props("outlined")
        self.box.props["aria-label"] = name
        tab.on_change.append(self._follow)

    @property
    def is_dirty(self) -> bool:
        return bool(self.box.value != _as_typed(self._base))

    async def save(self) -> bool:
        def write() -> None:
            if self.is_dirty:
                self._write(self.box.value, self._base)
                self._base = self._content(self._tab.desk.view)

        if saved := bool(await self._tab.work(write, self._complain)):
            self._trouble.clear()
        self._mark()
        return saved

    def revert(self) -> None:
        self._base = self._content(self._tab.view)
        self.box.set_value(_as_typed(self._base))
        self._trouble.clear()
        self._mark()

    def _mark(self) -> None:
        self.box.classes(add="unsaved") if self.is_dirty else self.box.classes(remove="unsaved")

    def _follow(self) -> None:
        current = self._content(self._tab.view)
        if current != self._base and (not self.is_dirty or self.box.value == _as_typed(current)):
            self.revert()

    async def _overwrite(self) -> None:
        self._base = self._content(self._tab.view)
        await self.save()

    def _complain(self, error: FabulaError) -> None:
        with self._trouble.clear(), ui.element().classes("notice error bar").props("role=alert"):
            ui.label(f"{self._tab.describe(error)} Your edit is still here.").classes("grow")
            if isinstance(error, Conflict):
                button("Save mine over it", self._overwrite)
                button("Load theirs", self.revert)
            upload_offer(self._tab, error, self.box.value, self.revert)
