"""What the writer should know about the folder, above every part of the page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PureWindowsPath

from nicegui import events, ui

from fabula.errors import DomainError, FabulaError, InputError, ModelError
from fabula.learning.labels import Label
from fabula.workbench import changes
from fabula.workbench.desk import wanted_file
from fabula.workbench.folder import INCLUDABLE
from fabula.workbench.page.tab import Tab, button, counted

_LARGEST_UPLOAD = 64 * 2**20
_LISTED = 3


@contextmanager
def _notice(kind: str, text: str) -> Iterator[None]:
    with ui.element().classes(f"notice bar {kind}").props(f"role={'alert' if kind == 'error' else 'status'}"):
        ui.label(text).classes("grow")
        yield


def upload_offer(tab: Tab, error: FabulaError, yaml: str | None = None, then: Callable[[], None] | None = None) -> None:
    if (wanted := wanted_file(error)) is None:
        return

    async def receive(upload: events.UploadEventArguments) -> None:
        content = await upload.file.read()
        if await tab.work(lambda: tab.desk.supply(error, upload.file.name, content, yaml)) and then:
            then()

    refusal = InputError(f"Choose a {' or '.join(INCLUDABLE)} file of at most {_LARGEST_UPLOAD // 2**20} MB.")
    picker = ui.upload(
        on_upload=receive, on_rejected=lambda: tab.complain(refusal), auto_upload=True, max_file_size=_LARGEST_UPLOAD
    )
    picker.props(f"accept={','.join(INCLUDABLE)}").style("display: none")
    offer = button(f"Upload {PureWindowsPath(wanted).name}", None, "upload", primary=True)
    offer.on("click", js_handler=f"() => getElement({picker.id}).$refs.qRef.pickFiles()")


def draw_notices(tab: Tab, part: str, go: Callable[[str], object]) -> None:
    view = tab.view
    for error in view.errors:
        with _notice("error", tab.describe(error)):
            upload_offer(tab, error)
            if isinstance(error, ModelError):
                button("Restore the earlier model", partial(tab.change, partial(changes.restore_model, view)))
            if isinstance(error, DomainError) and part != "YAML":
                button("Edit the domain", lambda: go("YAML"))
    if view.script and view.is_drafted:
        drafted = "The cast was drafted from the text. Check it first: only its members can take part in events."
        with _notice("", drafted):
            if part != "Cast":
                button("Check the cast", lambda: go("Cast"))
            button("Accept cast", lambda: tab.change_domain("accepting the cast", lambda view: view.yaml), primary=True)
    unusable = view.unusable()
    for row, why in unusable[:_LISTED]:
        what = (row.action or "no event") if isinstance(row, Label) else ", ".join(row.entities) or "nobody"
        with _notice("warning", f"A correction ({what}) is set aside. {why}"):
            button("Delete it", partial(tab.change, partial(changes.discard, view, row)))
    if unusable[_LISTED:]:
        with _notice("warning", f"{counted(len(unusable) - _LISTED, 'more correction')} set aside."):
            button("Delete all", partial(tab.change, partial(changes.discard, view, *(row for row, _ in unusable))))
