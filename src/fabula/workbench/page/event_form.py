"""The dialog in which an event is written out in full."""

from collections.abc import Mapping, Sequence

from nicegui import ui

from fabula.domain.model import NUMBER, TEXT, Domain, Slot, Value
from fabula.errors import InputError
from fabula.learning.anchors import Place
from fabula.texts.segments import Span, overlap
from fabula.workbench import correcting
from fabula.workbench.page.choice import Choice
from fabula.workbench.page.form import form
from fabula.workbench.page.markup import show
from fabula.workbench.page.tab import Tab, field
from fabula.workbench.script import Beat, Line
from fabula.world.act import Act

Input = ui.select | ui.input | ui.number


def event_form(tab: Tab, line: Line, beat: Beat | None = None) -> None:
    """Changes `beat`, or else adds an event to the sentence."""
    view, domain, spans = tab.view, tab.view.grounded.domain, _possible_triggers(line)

    def save() -> None:
        if not action.value or (word and word.value is None):
            raise InputError("Choose an action, and the word that tells of it." if word else "Choose an action.")
        act = Act(action.value, tuple(slots.values().items()))
        if word:
            tab.desk.correct(correcting.add_event(view, Place(line.sentence.span, spans[word.value]), act))
        elif beat:
            tab.desk.correct(correcting.replace_event(view, beat, act))

    start = beat.act if beat else None
    with form(tab, "Change the event" if start else "Add an event", save):
        show("sentence", view.text, line.sentence.span, beat.place.span if beat else None)
        skipped = next((spans.index(each.span) for each in line.beats if each.span and not each.event), None)
        words = {at: view.text[slice(*span)] for at, span in enumerate(spans)}
        word = None if beat else Choice("The word that tells of it", words, skipped).props("autofocus")
        action = Choice("Action", sorted(domain.actions), start and start.action).props("" if word else "autofocus")
        nearby = [entity for reference in line.references for entity in reference.entities]
        slots = _Slots(domain, nearby, dict(start.args if start else ()))
        action.on_value_change(lambda: slots.draw(action.value))
        action.redraws_others()
        slots.draw(action.value)


def _possible_triggers(line: Line) -> list[Span]:
    triggers = {each.span for each in line.beats if each.span}
    words = (word.span for word in line.sentence.words if word.text[0].isalpha())
    return sorted(triggers | {span for span in words if not any(overlap(span, other) for other in triggers)})


class _Slots:
    """An input for each slot of the chosen action. A value is kept when another action has a slot of that name."""

    def __init__(self, domain: Domain, nearby: Sequence[str], start: Mapping[str, Value]) -> None:
        self._domain, self._nearby, self._kept = domain, nearby, dict(start)
        self._inputs: dict[str, Input] = {}
        self._place = ui.element().classes("stack")

    def values(self) -> dict[str, Value]:
        given = {name: each.value for name, each in self._inputs.items() if each.value not in (None, "")}
        return {name: int(v) if isinstance(v, float) and v.is_integer() else v for name, v in given.items()}

    def draw(self, action: str | None) -> None:
        self._kept.update({name: each.value for name, each in self._inputs.items()})
        self._inputs.clear()
        with self._place.clear():
            if action:
                ui.label(self._domain.actions[action].description).classes("quiet")
                for slot in self._domain.actions[action].slots:
                    self._inputs[slot.name] = self._input(slot, self._kept.get(slot.name))

    def _input(self, slot: Slot, value: Value | None) -> Input:
        label = slot.name if slot.required else f"{slot.name} (optional)"
        if slot.type == NUMBER:
            return ui.number(label, value=None if isinstance(value, str) else value).props("outlined dense")
        if slot.values:
            return Choice(
                label, list(slot.values), value if value in slot.values else None, clearable=not slot.required
            )
        if slot.type == TEXT:
            return field(label, str(value or ""))
        fitting = sorted(self._domain.of_type(slot.type), key=lambda entity: entity not in self._nearby)
        is_actor = slot.required and not self._inputs
        guess = next((entity for entity in self._nearby if entity in fitting), None) if is_actor else None
        return Choice(label, fitting, value if value in fitting else guess, clearable=not slot.required)
