"""The dialog in which an event is written out in full."""

from nicegui import ui

from fabula.domain.model import NUMBER, TEXT, Slot, Value
from fabula.errors import InputError
from fabula.learning.anchors import Place
from fabula.workbench import changes
from fabula.workbench.folder import Change
from fabula.workbench.page.form import form
from fabula.workbench.page.markup import show
from fabula.workbench.page.tab import Tab, choice, field
from fabula.workbench.script import Beat, Line


def event_form(tab: Tab, line: Line, beat: Beat | None = None) -> None:
    """Changes `beat`, or else adds an event to the sentence."""
    view, domain = tab.view, tab.view.grounded.domain
    inputs: dict[str, ui.select | ui.input | ui.number] = {}
    triggers = [each.span for each in line.beats if each.span]
    others = [
        w.span for w in line.sentence.words if w.text[0].isalpha() and not any(a <= w.span[0] < b for a, b in triggers)
    ]
    spans = sorted({*triggers, *others})
    nearby = [entity for reference in line.references for entity in reference.entities]

    def values() -> dict[str, Value]:
        given = {name: each.value for name, each in inputs.items() if each.value not in (None, "")}
        return {name: int(v) if isinstance(v, float) and v.is_integer() else v for name, v in given.items()}

    def slot_input(slot: Slot, value: Value | None) -> ui.select | ui.input | ui.number:
        label = slot.name if slot.required else f"{slot.name} (optional)"
        if slot.type == NUMBER:
            return ui.number(label, value=None if isinstance(value, str) else value).props("outlined dense")
        if slot.type == TEXT:
            return field(label, str(value or ""))
        fitting = sorted(domain.of_type(slot.type), key=lambda entity: entity not in nearby)
        guess = next((entity for entity in nearby if entity in fitting), None) if slot.required and not inputs else None
        return choice(label, fitting, value if value in fitting else guess, clearable=not slot.required)

    def draw_slots() -> None:
        kept.update({name: each.value for name, each in inputs.items()})
        inputs.clear()
        with slots.clear():
            if action.value:
                ui.label(domain.actions[action.value].description).classes("quiet")
                for slot in domain.actions[action.value].slots:
                    inputs[slot.name] = slot_input(slot, kept.get(slot.name))

    def make() -> Change:
        if not action.value or (word and word.value is None):
            raise InputError("Choose an action, and the word that tells of it." if word else "Choose an action.")
        act = changes.act_of(view, action.value, values())
        if beat:
            return changes.replace_event(view, beat, act)
        assert word
        return changes.add_event(view, Place(line.sentence.span, spans[word.value]), act)

    start = beat.act if beat else None
    kept: dict[str, Value | None] = dict(start.args if start else ())
    title = "Change the event" if beat and beat.event else "Add an event"
    with form(tab, title, lambda: tab.desk.apply(make())):
        show("sentence", view.text, line.sentence.span, beat.place.span if beat else None)
        skipped = next((spans.index(each.span) for each in line.beats if each.span and not each.event), None)
        words = {at: view.text[slice(*span)] for at, span in enumerate(spans)}
        word = None if beat else choice("The word that tells of it", words, skipped).props("autofocus")
        action = choice("Action", sorted(domain.actions), start and start.action, on_change=draw_slots)
        action.props("" if word else "autofocus")
        slots = ui.element().classes("stack")
        draw_slots()
