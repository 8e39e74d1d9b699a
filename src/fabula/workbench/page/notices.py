"""What the writer should know about the folder, above every part of the page."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import PureWindowsPath

from nicegui import events, ui

from fabula.errors import DomainError, FabulaError, InputError, ModelError
from fabula.workbench import changes
from fabula.workbench.desk import DomainEdit, wanted_file
from fabula.workbench.folder import INCLUDABLE
from fabula.workbench.page.tab import Tab, button
from fabula.workbench.project import counted

_OF_THE_DOMAIN = ("Cast", "Actions", "YAML")
_LARGEST_UPLOAD = 64 * 2**20
_LISTED = 3


@contextmanager
def _notice(kind: str, text: str) -> Iterator[None]:
    with ui.element().classes(f"notice bar {kind}").props(f"role={'alert' if kind == 'error' else 'status'}"):
        ui.label(text).classes("grow")
        yield


def file_button(
    tab: Tab,
    words: str,
    endings: Sequence[str],
    receive: Callable[[events.UploadEventArguments], Awaitable[None]],
    multiple: bool = False,
) -> ui.button:
    refusal = InputError(f"Choose a {' or '.join(endings)} file of at most {_LARGEST_UPLOAD // 2**20} MB.")
    picker = ui.upload(
        on_upload=receive,
        on_rejected=lambda: tab.complain(refusal),
        auto_upload=True,
        multiple=multiple,
        max_file_size=_LARGEST_UPLOAD,
    )
    picker.props(f"accept={','.join(endings)}").style("display: none")
    pick = f"() => {{ const picker = getElement({picker.id}).$refs.qRef; picker.reset(); picker.pickFiles(); }}"
    return button(words, None, "upload").on("click", js_handler=pick)


def upload_offer(tab: Tab, error: FabulaError, yaml: str | None = None, then: Callable[[], None] | None = None) -> None:
    if (wanted := wanted_file(error)) is None:
        return

    async def receive(upload: events.UploadEventArguments) -> None:
        content = await upload.file.read()
        if await tab.work(lambda: tab.desk.supply(error, upload.file.name, content, yaml)) and then:
            then()

    file_button(tab, f"Upload {PureWindowsPath(wanted).name}", INCLUDABLE, receive)


def draw_notices(tab: Tab, part: str, go: Callable[[str], object]) -> None:
    view = tab.view
    for error in view.errors:
        with _notice("error", tab.describe(error)):
            upload_offer(tab, error)
            if isinstance(error, ModelError):
                button("Use the shipped model", partial(tab.change, changes.use_shipped_model))
            if isinstance(error, DomainError) and part != "YAML":
                button("Edit the domain", lambda: go("YAML"))
    if view.script and view.is_drafted:
        drafted = "The cast was drafted from the text. Check it first: only its members can take part in events."
        with _notice("", drafted):
            if part != "Cast":
                button("Check the cast", lambda: go("Cast"))
            button(
                "Accept cast",
                partial(tab.edit_domain, DomainEdit("accepting the cast", lambda now: now.yaml)),
                primary=True,
            )
    if part in _OF_THE_DOMAIN:
        _draw_warnings(view.warnings)
    if len(rows := [each.row for each in view.set_aside]) > _LISTED:
        with _notice("warning", f"{counted(len(rows), 'correction')} are set aside, each beside its sentence."):
            button("Delete all", partial(tab.work, partial(tab.desk.discard, *rows)))


def _draw_warnings(warnings: Sequence[str]) -> None:
    for warning in warnings[:_LISTED]:
        with _notice("warning", warning):
            pass
    if rest := warnings[_LISTED:]:
        with ui.expansion(counted(len(rest), "more warning")).props("dense").classes("notice warning"):
            for warning in rest:
                ui.label(warning)
