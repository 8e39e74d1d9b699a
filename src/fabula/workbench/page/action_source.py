"""The choice of a set of actions: the built-in one, the writer's own list, or a file."""

from functools import partial

from nicegui import events, ui

from fabula.errors import InputError
from fabula.files import decode
from fabula.workbench import action_sets
from fabula.workbench.desk import DomainEdit
from fabula.workbench.folder import INCLUDABLE
from fabula.workbench.page.notices import file_button
from fabula.workbench.page.tab import Tab, lines_field

BUILT_IN, OWN_LIST, FILE = "The built-in actions", "My own list", "A file"

_LIST = ".txt"
_EXAMPLE = "Give(who, what, to)\nPay(who: person, coins: number) - hand over money"


class ActionSource:
    def __init__(self, tab: Tab, start: str = BUILT_IN) -> None:
        self._tab = tab
        self._file: tuple[str, bytes] | None = None
        self.way = ui.radio([BUILT_IN, OWN_LIST, FILE], value=start).props("inline")
        self._list = lines_field("Your actions, one a line").bind_visibility_from(self.way, "value", value=OWN_LIST)
        self._list.props("stack-label").props["placeholder"] = _EXAMPLE
        hint = "The first slot is for the character who acts, and the others take anything, unless you give a type."
        ui.label(hint).classes("quiet").bind_visibility_from(self._list, "visible")
        with ui.element().classes("bar").bind_visibility_from(self.way, "value", value=FILE):
            file_button(tab, "Choose a file", (*INCLUDABLE[:-1], _LIST), self._receive)
            self._chosen = ui.label("A domain in YAML or PDDL, or a list in a .txt file.").classes("quiet")

    def save(self) -> None:
        desk, listed = self._tab.desk, self._list.value or ""
        if self.way.value == BUILT_IN:
            desk.edit_domain(DomainEdit("using the built-in actions", action_sets.use_builtin, keeps_drafting=True))
            return
        if self.way.value == FILE:
            if self._file is None:
                raise InputError("No file is chosen. Choose one.")
            if not self._file[0].lower().endswith(_LIST):
                desk.include(*self._file)
                return
            listed = decode(self._file[1], self._file[0])
        change = partial(action_sets.use_list, actions=action_sets.parse_list(listed))
        desk.edit_domain(DomainEdit("using your own actions", change, keeps_drafting=True))

    async def _receive(self, upload: events.UploadEventArguments) -> None:
        self._file = upload.file.name, await upload.file.read()
        self._chosen.set_text(upload.file.name)
