"""The actions: what each means, its slots, what it needs and does, and its command for an engine."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from nicegui import ui

from fabula.domain.loading import storybook
from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Domain, Slot
from fabula.domain.names import name_key
from fabula.drafting.likes import proposed_likes
from fabula.workbench import action_editing, action_sets
from fabula.workbench.action_editing import Definition
from fabula.workbench.desk import DomainEdit
from fabula.workbench.domain_editing import Source, own_names, type_names
from fabula.workbench.ledger import Ledger
from fabula.workbench.page.action_source import BUILT_IN, OWN_LIST, ActionSource
from fabula.workbench.page.choice import Choice
from fabula.workbench.page.form import form
from fabula.workbench.page.markup import markup
from fabula.workbench.page.tab import CLICKED_KEY, Tab, button, field, heading, icon_button, lines_field, lines_of


def draw_actions(tab: Tab) -> None:
    script, source = tab.view.grounded, tab.source
    actions, uses = script.domain.actions, Counter(event.action for event in script.events)
    own = own_names(source.yaml, "actions")

    def draw_table() -> None:
        wanted = name_key(search.value or "")
        found = (
            each for each in actions.values() if wanted in name_key(f"{each.name} {each.description} {each.examples}")
        )
        table.set_content(
            markup("actions", sorted(found, key=lambda a: (name_key(a.name) not in own, -uses[a.name])), uses)
        )

    with ui.element().classes("bar"):
        with ui.element().classes("grow"):
            heading("Actions", "What can be done in your world. If one is missed in the text, give it example phrases.")
        button("Choose the set", lambda: _set_form(tab), "swap_horiz")
        button("Add", lambda: _form(tab, None), "add", primary=True)
    if off := action_editing.turned_off(source):
        with ui.element().classes("bar"):
            ui.label("Turned off:").classes("quiet")
            for name in off:
                turn_on = DomainEdit(f"turning on {name}", partial(action_editing.turn_on, name=name))
                button(f"Turn on {name}", partial(tab.edit_domain, turn_on))
    if likes := proposed_likes(source.domain):
        with ui.element().classes("bar"):
            pairs = ", ".join(f"{name} like {model}" for name, model in likes.items())
            ui.label(f"With a built-in world, these get questions and plot holes: {pairs}.").classes("quiet grow")
            liken = DomainEdit("likening actions", partial(action_editing.liken, likes=likes))
            button("Use these", partial(tab.edit_domain, liken))
    search = field("Find an action").props("clearable").on_value_change(draw_table)
    table = ui.html(sanitize=False).on("click", lambda event: _form(tab, event.args), js_handler=CLICKED_KEY)
    draw_table()


def _set_form(tab: Tab) -> None:
    with form(tab, "Choose the set of actions", lambda: choice.save()):
        ui.label("A list or a file takes the place of the built-in actions. Those that you added stay.").classes(
            "quiet"
        )
        choice = ActionSource(tab, OWN_LIST if action_sets.has_builtin(tab.view.yaml) else BUILT_IN)


def _form(tab: Tab, name: str | None) -> None:
    seen = tab.source

    def as_defined(source: Source) -> object:
        return source.domain.actions.get(name or "")

    def edit(label: str, yaml: Callable[..., str], mend: Callable[[Ledger], Ledger] | None = None) -> None:
        tab.desk.edit_domain(DomainEdit(f"{label} {name}", partial(yaml, name=name), mend, (as_defined, seen)))

    def save() -> None:
        new = fields.definition()
        if name is None:
            tab.desk.edit_domain(DomainEdit(f"adding {new.name}", partial(action_editing.add_action, new=new)))
            return
        is_renamed = new.name != name or any(old != now for old, now in new.slot_names.items())
        mend = partial(Ledger.with_action_renamed, old=name, new=new.name, slots=new.slot_names)
        edit("changing", partial(action_editing.change_action, new=new), mend if is_renamed else None)

    removals = {"Turn off": partial(edit, "turning off", action_editing.turn_off)} if name else {}
    if name and action_editing.is_own(seen, name):
        removals["Delete"] = partial(edit, "deleting", action_editing.delete_action)
    usual = Counter(each.slots[0] for each in seen.domain.actions.values() if each.slots).most_common(1)
    start = Definition.of(seen, name) if name else Definition("", slots=tuple(slot for slot, _ in usual))
    with form(tab, name or "Add an action", save, removals):
        fields = _Fields(start, seen.domain)


class _Fields:
    def __init__(self, start: Definition, domain: Domain) -> None:
        self._types = [*type_names(domain), ANY_TYPE, NUMBER, TEXT]
        self._rows: list[tuple[Slot, ui.input, Choice, ui.checkbox]] = []
        self._name = field("Name", start.name).props("autofocus")
        self._description = field("What it means", start.description)
        self._examples = lines_field("Example phrases, one a line", start.examples)
        self._slots = ui.element().classes("stack tight")
        for slot in start.slots:
            self._add_slot(slot)
        with ui.element().classes("bar"):
            button("Add a slot", lambda: self._add_slot(Slot("", "", required=False)), "add")
        self._like = Choice(
            "Like the built-in action (optional)", list(storybook().actions), start.like or None, clearable=True
        )
        self._preconditions = lines_field("Preconditions, one a line", start.preconditions).classes("formulas")
        self._effects = lines_field("Effects, one a line", start.effects).classes("formulas")
        facts = (f"{each.name}({', '.join(s.name for s in each.slots)})" for each in domain.fluents.values())
        ui.label(f"The facts of this world: {', '.join(facts) or 'none is declared'}.").classes("quiet")
        ui.label("Preconditions and effects follow a slot that you rename, and go with one that you remove.").classes(
            "quiet"
        )
        self._template = lines_field("Template: your engine's command", [start.template]).classes("formulas")
        self._template.props["placeholder"] = "<<walk {who} {to}>>"
        self._motion = field("Motion in the animation (optional)", start.motion)

    def _add_slot(self, slot: Slot) -> None:
        with self._slots, ui.element().classes("bar") as row:
            name = field("Slot", slot.name)
            kind = Choice("takes", list(self._types), slot.type or None, new_value_mode="add-unique")
            self._rows.append((slot, name, kind, ui.checkbox("optional", value=not slot.required)))
            icon_button("Remove this slot", "close", row.delete)

    def definition(self) -> Definition:
        slots = [
            (old.name, replace(old, name=_typed(name), type=kind.value or "", required=not optional.value))
            for old, name, kind, optional in self._rows
            if not name.is_deleted
        ]
        return Definition(
            _typed(self._name),
            _typed(self._description),
            lines_of(self._examples),
            tuple(slot for _, slot in slots),
            lines_of(self._preconditions),
            lines_of(self._effects),
            self._template.value or "",
            _typed(self._motion),
            {old: slot.name for old, slot in slots if old},
            self._like.value or "",
        )


def _typed(box: ui.input) -> str:
    return (box.value or "").strip()
