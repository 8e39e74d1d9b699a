"""A dialog that stays open, with what was typed in it, until saving works."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from nicegui import ui

from fabula.errors import FabulaError, InputError
from fabula.workbench.dangling import Dangling
from fabula.workbench.page.choice import Choice
from fabula.workbench.page.tab import Tab, button

Job = Callable[[], None]

_CLOSED = "body:not(:has(.q-dialog))"


@contextmanager
def form(tab: Tab, title: str, save: Job, removals: Mapping[str, Job] | None = None) -> Iterator[None]:
    """Each of the `removals` gets a button of its own."""

    def complain(error: FabulaError) -> None:
        with trouble.clear():
            ui.label(error.problem if error.line else tab.describe(error)).classes("problem grow").props("role=alert")
            if isinstance(error, Dangling):
                button("Remove both", partial(submit, error.anyway)).props("color=negative")

    def save_if_whole() -> None:
        for each in fields.descendants():
            if isinstance(each, Choice) and each.error:
                raise InputError(each.error)
        save()

    async def submit(job: Job) -> None:
        if await tab.work(lambda: job() if dialog.value else None, complain):
            dialog.close()
        tab.release_keys(None if dialog.value else _CLOSED)

    if tab.dialog and not tab.dialog.is_deleted:
        tab.dialog.close()
    with tab.root, ui.dialog(value=True) as dialog, ui.card().classes("form"):
        ui.label(title).classes("title")
        fields, trouble = ui.element().classes("stack fields"), ui.element().classes("bar")
        with ui.element().classes("bar"):
            for words, job in (removals or {}).items():
                button(words, partial(submit, job)).props("color=negative")
            ui.element().classes("grow")
            button("Cancel", dialog.close)
            button("Save", partial(submit, save_if_whole), primary=True, key="Ctrl+Enter").classes("save")
    tab.dialog = dialog.props("no-backdrop-dismiss no-refocus transition-duration=0").on("hide", dialog.delete)
    with fields:
        yield
