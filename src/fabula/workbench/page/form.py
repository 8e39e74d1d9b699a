"""A dialog that stays open, with what was typed in it, until saving works."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nicegui import ui

from fabula.errors import FabulaError
from fabula.workbench.page.tab import Tab, button


@contextmanager
def form(tab: Tab, title: str, save: Callable[[], None], delete: Callable[[], None] | None = None) -> Iterator[None]:
    def complain(error: FabulaError) -> None:
        problem.set_text(error.problem if error.line else tab.describe(error))

    async def submit(job: Callable[[], None]) -> None:
        if await tab.work(lambda: job() if dialog.value else None, complain):
            dialog.close()

    with tab.root, ui.dialog(value=True).props("no-backdrop-dismiss") as dialog, ui.card().classes("form"):
        ui.label(title).classes("title")
        fields, problem = ui.element().classes("stack"), ui.label().classes("problem").props("role=alert")
        with ui.element().classes("bar"):
            if delete:
                button("Delete", lambda: submit(delete)).props("color=negative")
            ui.element().classes("grow")
            button("Cancel", dialog.close)
            button("Save", lambda: submit(save), primary=True, key="Ctrl+Enter")
        fields.on("keydown.ctrl.enter", lambda: submit(save)).on("keydown.meta.enter", lambda: submit(save))
    dialog.on("hide", dialog.delete)
    with fields:
        yield
