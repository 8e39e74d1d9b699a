"""One button that trains on the corrections."""

from collections.abc import Callable, Sequence

from nicegui import ui

from fabula.api.folders import TAUGHT_MODEL
from fabula.learning.labels import Relink
from fabula.workbench import changes
from fabula.workbench.folder import Change
from fabula.workbench.page.markup import show
from fabula.workbench.page.tab import Tab, button, heading
from fabula.workbench.project import counted
from fabula.workbench.script import Difference, differences
from fabula.workbench.teaching import teach
from fabula.workbench.view import EARLIER_MODEL, View


class Teach:
    def __init__(self, tab: Tab) -> None:
        self._tab, self._stage = tab, ""
        heading(
            "Teach",
            "Trains the model on what you pinned, in every text. The rest counts neither for nor against.",
        )
        self._status = ui.label()
        with ui.element().classes("bar"):
            self._teach = button("Teach", self._run, "school", primary=True)
            self._shipped = button("Use the shipped model", lambda: self._use(changes.use_shipped_model), "restart_alt")
            self._earlier = button(
                "Use the earlier taught model", lambda: self._use(changes.use_earlier_model), "history"
            )
        with ui.element().classes("stack tight").bind_visibility_from(self, "_stage", bool):
            ui.linear_progress(show_value=False).props("indeterminate")
            ui.label().classes("quiet").bind_text_from(self, "_stage")
        self._outcome = ui.element().classes("stack outcome")

    def draw(self) -> None:
        view = self._tab.view
        rows, others = (view.ledger.corrections, view.ledger.other_labels) if view.ledger else ([], 0)
        relinks, is_taught = sum(isinstance(row, Relink) for row in rows), view.files[TAUGHT_MODEL] is not None
        status = (
            f"This text has {counted(len(rows) - relinks, 'pinned event')} and {counted(relinks, 'relinked mention')}. "
        )
        status += f"{view.gold_name} also has {counted(others, 'label')} from elsewhere, which count too. " * bool(
            others
        )
        self._status.set_text(f"{status}The {'taught' if is_taught else 'shipped'} model is in use.")
        self._teach.set_enabled(bool(rows or others or view.texts[1:]))
        self._shipped.set_visibility(is_taught)
        self._earlier.set_visibility(view.files[EARLIER_MODEL] is not None)
        self._outcome.clear()

    def _progress(self, task: str, done: int, total: int) -> None:
        self._stage = f"{task}…"

    async def _run(self) -> None:
        self._progress("Reading", 0, 1)
        self._teach.disable()
        outcomes = await self._tab.work(lambda: teach(self._tab.desk, self._progress))
        self._stage = ""
        self._teach.enable()
        for changed in outcomes:
            self._report("Taught", changed)

    async def _use(self, make: Callable[[View], Change]) -> None:
        tab, before = self._tab, self._tab.view
        if await tab.change(make) and before.script and tab.view.script and tab.view.text == before.text:
            self._report("Done", differences(before.script, tab.view.script))

    def _report(self, what: str, changed: Sequence[Difference]) -> None:
        count = counted(sum(each.events for each in changed), "unpinned event")
        with self._outcome.clear():
            ui.label(f"{what}. {count} of this text changed.").classes("title")
            show("differences", changed, self._tab.view.text)
