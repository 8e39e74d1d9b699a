"""A list that narrows as one types."""

from typing import Any

from nicegui import ui


class Choice(ui.select, component="choice.js"):
    def __init__(self, label: str | None, options: Any, value: Any = None, **more: Any) -> None:
        super().__init__(options, label=label, value=value, with_input=True, **more)
        self.props("outlined dense options-dense")
        self.on("unmatched", lambda event: self._refuse(f"'{event.args}' is not on the list. Choose from it."))
        self.on("focus", lambda: self._refuse(None))
        self.on_value_change(lambda: self._refuse(None))

    def redraws_others(self) -> None:
        """Keys that follow a choice then wait for the fields that it brings."""
        self.props("redraws").on("chosen", lambda: self.client.run_javascript("releaseKeys()"))

    def _refuse(self, problem: str | None) -> None:
        if problem != self.error:
            self.error = problem
