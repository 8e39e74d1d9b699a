"""One button that trains on the corrections."""

from nicegui import ui

from fabula.api.folders import TAUGHT_MODEL
from fabula.learning.labels import GOLD_FILE, Relink
from fabula.workbench import changes
from fabula.workbench.page.markup import show
from fabula.workbench.page.tab import Tab, button, counted, heading
from fabula.workbench.script import differences
from fabula.workbench.teaching import teach
from fabula.workbench.view import EARLIER_MODEL

_STAGES = 4  # reading, two of fitting, and comparing


class Teach:
    def __init__(self, tab: Tab) -> None:
        self._tab, self._stage, self._share = tab, "", 0.0
        heading(
            "Teach", "Trains the model on what you accepted and corrected. The rest counts neither for nor against."
        )
        self._status = ui.label()
        with ui.element().classes("bar"):
            self._teach = button("Teach", self._run, "school", primary=True)
            self._restore = button("Restore the earlier model", self._swap, "history")
        with ui.element().classes("stack tight").bind_visibility_from(self, "_stage", bool):
            ui.linear_progress(show_value=False).bind_value_from(self, "_share")
            ui.label().classes("quiet").bind_text_from(self, "_stage")
        self._outcome = ui.element().classes("stack outcome")

    def draw(self) -> None:
        view = self._tab.view
        rows, others = (view.ledger.corrections, view.ledger.other_labels) if view.ledger else ([], 0)
        relinks, is_taught = sum(isinstance(row, Relink) for row in rows), view.files[TAUGHT_MODEL] is not None
        status = f"You have {counted(len(rows) - relinks, 'pinned event')} and {counted(relinks, 'relinked mention')}. "
        status += f"{GOLD_FILE} also has {counted(others, 'label')} from elsewhere, which count too. " * bool(others)
        self._status.set_text(f"{status}The {'taught' if is_taught else 'shipped'} model is in use.")
        self._teach.set_enabled(bool(rows or others))
        self._restore.set_visibility(is_taught or view.files[EARLIER_MODEL] is not None)
        self._restore.set_text("Restore the earlier model" if is_taught else "Use the taught model again")
        self._outcome.clear()

    def _progress(self, task: str, done: int, total: int) -> None:
        self._share = min(self._share + (self._stage != f"{task}…") / (_STAGES + 1), 1)
        self._stage = f"{task}…"

    async def _run(self) -> None:
        self._progress("Reading", 0, 1)
        self._teach.disable()
        outcomes = await self._tab.work(lambda: teach(self._tab.desk, self._progress))
        self._stage, self._share = "", 0.0
        self._teach.enable()
        for outcome in outcomes:
            with self._outcome.clear():
                ui.label(f"Taught. {counted(len(outcome.changed), 'other event')} changed.").classes("title")
                known = f"{outcome.known_after} of {outcome.corrected}, against {outcome.known_before} before"
                ui.label(f"Of the clauses that you pinned, the model alone now gets {known}.")
                show("differences", outcome.changed, outcome.text)

    async def _swap(self) -> None:
        tab, before = self._tab, self._tab.view
        if await tab.change(lambda: changes.restore_model(before)) and before.script and tab.view.script:
            changed = differences(before.script, tab.view.script)
            with self._outcome.clear():
                ui.label(f"Restored. {counted(len(changed), 'event')} changed.").classes("title")
                show("differences", changed, before.text)
