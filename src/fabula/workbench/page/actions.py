"""The actions: what each means, its example phrases and its slots."""

from collections import Counter

from nicegui import ui

from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Action, Slot
from fabula.domain.names import name_key
from fabula.workbench import domain_editing
from fabula.workbench.page.cast import type_names
from fabula.workbench.page.form import form
from fabula.workbench.page.markup import markup
from fabula.workbench.page.tab import CLICKED_KEY, Tab, button, choice, field, heading, icon_button
from fabula.workbench.yaml_editing import outline, remove


def draw_actions(tab: Tab) -> None:
    script = tab.view.grounded
    actions, uses = script.domain.actions, Counter(event.action for event in script.events)
    own = domain_editing.own_names(tab.view.yaml, "actions")

    def draw_table() -> None:
        found = [
            a
            for a in actions.values()
            if name_key(search.value or "") in name_key(f"{a.name} {a.description} {a.examples}")
        ]
        table.set_content(
            markup("actions", sorted(found, key=lambda a: (name_key(a.name) not in own, -uses[a.name])), uses)
        )

    with ui.element().classes("bar"):
        with ui.element().classes("grow"):
            heading("Actions", "What can be done in your world. If one is missed in the text, give it example phrases.")
        button("Add", lambda: _form(tab, None), "add", primary=True)
    search = field("Find an action").props("clearable").on_value_change(draw_table)
    table = ui.html(sanitize=False).on("click", lambda event: _form(tab, actions[event.args]), js_handler=CLICKED_KEY)
    draw_table()


def _form(tab: Tab, action: Action | None) -> None:
    view, domain = tab.view, tab.view.grounded.domain
    types = [*type_names(domain), ANY_TYPE, NUMBER, TEXT]
    rows: list[tuple[ui.input, ui.select, ui.checkbox]] = []
    own = domain_editing.own_list(view.yaml, "actions", action.name, "examples") if action else []

    def add_slot(slot: Slot) -> None:
        with slots, ui.element().classes("bar") as row:
            kind = choice("takes", types, slot.type or None, new_value_mode="add-unique")
            rows.append(
                (field("Slot", slot.name).move(target_index=0), kind, ui.checkbox("optional", value=not slot.required))
            )
            icon_button("Remove this slot", "close", row.delete)

    def save() -> None:
        given = [Slot(a.value.strip(), b.value or "", not c.value) for a, b, c in rows if not a.is_deleted]
        phrases = [line.strip() for line in examples.value.splitlines() if line.strip()]
        called = action.name if action else name.value.strip()
        if action is None:
            domain_editing.check_new(called, "action", domain.actions)
        yaml = domain_editing.save_action(view.yaml, domain, called, description.value.strip(), phrases, given)
        tab.desk.change_domain(view, f"changing {called}", yaml)

    def delete() -> None:
        assert action
        tab.desk.change_domain(view, f"deleting {action.name}", remove(view.yaml, ("actions", action.name)))

    is_own = action and outline(view.yaml).at("actions", action.name)
    with form(tab, action.name if action else "Add an action", save, delete if is_own else None):
        name = field("Name").props("autofocus")
        name.set_visibility(action is None)
        description = field("What it means", action.description if action else "")
        examples = ui.textarea("Example phrases, one a line", value="\n".join(own)).props("outlined dense rows=3")
        if included := [phrase for phrase in (action.examples if action else ()) if phrase not in own]:
            ui.label(f"It also has: {', '.join(included)}").classes("quiet")
        slots = ui.element().classes("stack tight")
        usual = Counter(each.slots[0] for each in domain.actions.values() if each.slots).most_common(1)
        for slot in action.slots if action else [slot for slot, _ in usual]:
            add_slot(slot)
        with ui.element().classes("bar"):
            button("Add a slot", lambda: add_slot(Slot("", "", required=False)), "add")
