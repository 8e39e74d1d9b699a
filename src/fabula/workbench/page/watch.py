"""The player, and a box for questions about the story."""

from nicegui import ui

from fabula.api.asking import ask
from fabula.errors import FabulaError
from fabula.workbench.exports import export, story_of
from fabula.workbench.page.markup import markup
from fabula.workbench.page.tab import CLICKED_KEY, Tab, button, field


class Watch:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        with ui.element().classes("bar"):
            self._question = field("Ask about the story").style("flex-grow: 4").on("keydown.enter", self._ask)
            self._at = ui.number("After sentence", min=1, precision=0, placeholder="the last")
            self._at.props("outlined dense stack-label").style("flex: 0 1 130px").on("keydown.enter", self._ask)
            button("Ask", self._ask, primary=True)
        self._answer = ui.element().classes("stack tight").props("role=status")
        self._stage = ui.element().classes("stack")
        ui.label("Sentences. Select one to ask about the world after it.").classes("subtitle")
        self._sentences = ui.html(sanitize=False)
        self._sentences.on("click", lambda event: self._at.set_value(int(event.args)), js_handler=CLICKED_KEY)

    def draw(self) -> None:
        someone = next((value for event in self._tab.view.grounded.events for value in event.args.values()), None)
        self._question.props["placeholder"] = f"Where is {someone}?" if someone else ""
        self._answer.clear()
        self._sentences.set_content(markup("numbered", self._tab.view.grounded.lines, self._tab.view.text))
        with self._stage.clear():
            ui.label("Setting the stage…").classes("quiet")
            ui.timer(0, self._play, once=True)

    def leave(self) -> None:
        """A player that nobody sees should not keep the processor busy."""
        self._stage.clear()

    async def _play(self) -> None:
        tab = self._tab

        def complain(error: FabulaError) -> None:
            note.set_text(error.problem)

        note = next(child for child in self._stage if isinstance(child, ui.label))
        for page in await tab.work(lambda: export(tab.view, "html", tab.desk.folder.root.name), complain):
            if not note.is_deleted:
                with self._stage.clear():
                    player = ui.element("iframe").classes("player").props("title=Animation allow=fullscreen")
                    player.props.update(sandbox="allow-scripts allow-downloads", srcdoc=page.decode())

    async def _ask(self) -> None:
        tab, question, at = self._tab, self._question.value, self._at.value and int(self._at.value)

        def complain(error: FabulaError) -> None:
            with self._answer.clear():
                ui.label(error.problem).classes("problem")

        for answer in await tab.work(lambda: ask(story_of(tab.view), question, at=at), complain):
            with self._answer.clear():
                ui.label(answer.text).classes("answer")
                for number, sentence in answer.support:
                    ui.label(f"Sentence {number}: {sentence}").classes("quiet")
