"""The cast: accept, add, rename, retype, merge and delete."""

from collections import Counter
from functools import partial
from typing import get_args

from nicegui import ui

from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Domain, Gender
from fabula.domain.names import name_key
from fabula.domain.words import split_name
from fabula.drafting.cast import draft_cast
from fabula.workbench import domain_editing
from fabula.workbench.domain_editing import Member
from fabula.workbench.page.form import form
from fabula.workbench.page.markup import show
from fabula.workbench.page.tab import CLICKED_KEY, Tab, button, choice, field, heading

_SUGGESTED = 20


def type_names(domain: Domain) -> list[str]:
    names = {name for child, parents in domain.types.items() for name in (child, *parents)}
    names |= {name for entity in domain.entities.values() for name in entity.types}
    names |= {slot.type for action in domain.actions.values() for slot in action.slots}
    return sorted(names - {NUMBER, TEXT, ANY_TYPE})


def draw_cast(tab: Tab) -> None:
    view, script = tab.view, tab.view.grounded
    references = [reference for line in script.lines for reference in line.references]
    with ui.element().classes("bar"):
        with ui.element().classes("grow"):
            heading("Cast", "Only these can take part in events. Select one to rename, retype or merge it.")
        button("Add", lambda: _form(tab, None, Member("", ())), "add", primary=True)
    mentions = Counter(entity for reference in references for entity in reference.entities)
    table = show("cast", script.domain.entities.values(), mentions)
    table.on(
        "click", lambda event: _form(tab, event.args, Member.of(script.domain, event.args)), js_handler=CLICKED_KEY
    )
    unlinked = {name_key(view.text[slice(*each.place.span)]) for each in references if not each.entities}
    known = {
        name_key(split_name(name)) for each in script.domain.entities.values() for name in (each.name, *each.aliases)
    }
    drafted = [(each, name_key(split_name(each.name))) for each in draft_cast(view.sentences)]
    missing = [each for each, name in drafted if name not in known and name.rpartition(" ")[2] in unlinked]
    if missing:
        ui.label("In the text, but not in the cast").classes("subtitle")
        with ui.element().classes("bar"):
            for each in missing[:_SUGGESTED]:
                types = tuple(name for name in each.types if name in type_names(script.domain))
                button(each.name, partial(_form, tab, None, Member(each.name, types, each.gender)), "add")


def _form(tab: Tab, old: str | None, member: Member) -> None:
    view, domain = tab.view, tab.view.grounded.domain

    def save() -> None:
        also = tuple(filter(None, map(str.strip, aliases.value.split(","))))
        also = member.aliases if aliases.value == ", ".join(member.aliases) else also
        new = Member(name.value.strip(), tuple(types.value), gender.value, also)
        if old is None:
            tab.desk.change_domain(view, f"adding {new.name}", domain_editing.add_entity(view.yaml, domain, new))
        elif same and same.value:
            merged = domain_editing.merge_entity(view.yaml, domain, old, same.value)
            tab.desk.change_domain(view, f"merging {old}", merged, (old, same.value))
        else:
            changed = domain_editing.change_entity(view.yaml, domain, old, new)
            tab.desk.change_domain(view, f"changing {old}", changed, None if new.name == old else (old, new.name))

    def delete() -> None:
        tab.desk.change_domain(view, f"deleting {old}", domain_editing.delete_entity(view.yaml, domain, member.name))

    own = old is not None and name_key(old) in domain_editing.own_names(view.yaml, "entities")
    with form(tab, old or "Add to the cast", save, delete if own else None):
        name = field("Name", member.name).props("autofocus")
        types = choice("Type", type_names(domain), list(member.types), multiple=True, new_value_mode="add-unique")
        types.props("use-chips")
        gender = choice("Gender", list(get_args(Gender)), member.gender, clearable=True)
        aliases = field("Also called (with commas between)", ", ".join(member.aliases))
        same = None
        if own:
            ui.label("If this is only another name for one that is listed, merge the two.").classes("quiet")
            same = choice("Merge into", [other for other in domain.entities if other != old], clearable=True)
            for each in (name, types, gender, aliases):
                each.bind_enabled_from(same, "value", lambda value: not value)
