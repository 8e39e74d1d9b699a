"""The cast and its types: accept, add, rename, retype, merge and delete."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from nicegui import ui

from fabula.domain.model import ANY_TYPE, Gender, Look
from fabula.domain.names import name_key
from fabula.errors import InputError
from fabula.stage.forms import PALETTE
from fabula.stage.rigs import shapes
from fabula.workbench import domain_editing
from fabula.workbench.desk import DomainEdit
from fabula.workbench.domain_editing import Member, Source, own_names, type_names
from fabula.workbench.ledger import Ledger
from fabula.workbench.newcomers import Newcomer, with_drafted
from fabula.workbench.page.choice import Choice
from fabula.workbench.page.form import form
from fabula.workbench.page.markup import show
from fabula.workbench.page.tab import CLICKED_KEY, Tab, button, field, heading
from fabula.workbench.yaml_editing import remove

_SUGGESTED = 20


def draw_cast(tab: Tab) -> None:
    view, script, domain = tab.view, tab.view.grounded, tab.view.grounded.domain
    with ui.element().classes("bar"):
        with ui.element().classes("grow"):
            heading("Cast", "Only these can take part in events. Select one to rename, retype or merge it.")
        button("Add", lambda: _form(tab, None, Member("", ())), "add", primary=True)
    mentions = Counter(entity for line in script.lines for each in line.references for entity in each.entities)
    table = show("cast", domain.entities.values(), mentions)
    table.on("click", lambda event: _form(tab, event.args, Member.of(domain, event.args)), js_handler=CLICKED_KEY)
    if view.newcomers:
        ui.label("In the text, but not in the cast").classes("subtitle")
        with ui.element().classes("bar"):
            for each in view.newcomers[:_SUGGESTED]:
                button(each.member.name, partial(welcome, tab, each), "add")
    with ui.element().classes("bar"):
        with ui.element().classes("grow"):
            heading("Types", "A slot that takes a type also takes every kind of it.")
        button("Add a type", lambda: _type_form(tab, None), "add")
    names = type_names(domain)
    types = show("types", names, domain.types, {name: len(domain.of_type(name)) for name in names})
    types.on("click", lambda event: _type_form(tab, event.args), js_handler=CLICKED_KEY)


async def welcome(tab: Tab, newcomer: Newcomer) -> None:
    """Asks first only if none of the domain's types fits."""

    def added(now: Source) -> str:
        domain_editing.check_new(newcomer.drafted.name, "entity", now.domain.entities)
        return with_drafted(now.yaml, [newcomer.drafted])

    if newcomer.member.types == (ANY_TYPE,):
        _form(tab, None, replace(newcomer.member, types=()))
    else:
        await tab.edit_domain(DomainEdit(f"adding {newcomer.drafted.name}", added))


def _addition(member: Member) -> DomainEdit:
    return DomainEdit(f"adding {member.name}", lambda now: domain_editing.add_entity(now.yaml, now.domain, member))


def _form(tab: Tab, old: str | None, member: Member) -> None:
    seen = tab.source

    def edit(label: str, yaml: Callable[[Source], str], new_name: str) -> None:
        def renamed(ledger: Ledger) -> Ledger:
            return ledger.renamed(member.name, new_name, seen.domain)

        if new_name != old and not own:
            raise InputError(f"'{old}' is declared in an included file. Rename or merge it there.")
        mend = None if new_name == old else renamed
        tab.desk.edit_domain(DomainEdit(label, yaml, mend, (lambda now: now.domain.entities.get(member.name), seen)))

    def save() -> None:
        new, into = fields.member(), same.value if same else None
        if old is None:
            tab.desk.edit_domain(_addition(new))
        elif into:
            edit(f"merging {old}", lambda now: domain_editing.merge_entity(now.yaml, now.domain, old, into), into)
        else:
            edit(f"changing {old}", lambda now: domain_editing.change_entity(now.yaml, now.domain, old, new), new.name)

    def delete() -> None:
        edit(
            f"deleting {old}", lambda now: domain_editing.delete_entity(now.yaml, now.domain, member.name), member.name
        )

    own = old is not None and domain_editing.is_own_entity(seen, old)
    with form(tab, old or "Add to the cast", save, {"Delete": delete} if own else None):
        with ui.element("fieldset").classes("stack") as group:
            fields = _Fields(member, type_names(seen.domain))
        same = None
        if own:
            ui.label("If this is only another name for one that is listed, merge the two.").classes("quiet")
            same = Choice("Merge into", [other for other in seen.domain.entities if other != old], clearable=True)
            group.bind_visibility_from(same, "value", lambda value: not value)


class _Fields:
    def __init__(self, member: Member, types: list[str]) -> None:
        self._member, look = member, member.look
        self._name = field("Name", member.name).props("autofocus")
        self._types = Choice("Type", types, list(member.types), multiple=True, new_value_mode="add-unique")
        self._types.props("use-chips")
        self._gender = Choice("Gender", list(get_args(Gender)), member.gender, clearable=True)
        self._aliases = field("Also called (with commas between)", ", ".join(member.aliases))
        ui.label("Look in the animation, if not that of its name").classes("subtitle")
        with ui.element().classes("bar"):
            known = sorted(name for name, shape in shapes().items() if shape.kind != "piece")
            self._shape, self._color = (
                Choice(label, list(dict.fromkeys(filter(None, (*names, value)))), value, clearable=True, **more)
                for label, names, value, more in (
                    ("Shape", known, look.shape and str(look.shape), {}),
                    ("Colour", PALETTE, look.color and str(look.color), {"new_value_mode": "add-unique"}),
                )
            )
            self._size = ui.number("Size", value=look.size, placeholder="1").props("outlined dense")

    def member(self) -> Member:
        old, typed = self._member, self._aliases.value or ""
        also = old.aliases if typed == ", ".join(old.aliases) else tuple(filter(None, map(str.strip, typed.split(","))))
        look: Look = replace(old.look, shape=self._shape.value, color=self._color.value, size=self._size.value)
        return Member((self._name.value or "").strip(), tuple(self._types.value), self._gender.value, also, look)


def _type_form(tab: Tab, old: str | None) -> None:
    domain = tab.view.grounded.domain

    def save() -> None:
        called = old or (name.value or "").strip()
        if old is None:
            domain_editing.check_new(called, "type", type_names(domain))
        change = partial(domain_editing.save_type, name=called, parents=list(parents.value))
        tab.desk.edit_domain(DomainEdit(f"changing {called}", change))

    def delete() -> None:
        tab.desk.edit_domain(DomainEdit(f"deleting {old}", lambda now: remove(now.yaml, ("types", str(old)))))

    is_spare = old and name_key(old) in own_names(tab.view.yaml, "types") and not domain.of_type(old)
    with form(tab, old or "Add a type", save, {"Delete": delete} if is_spare else None):
        name = field("Name").props("" if old else "autofocus")
        name.set_visibility(old is None)
        others, start = [each for each in type_names(domain) if each != old], list(domain.types.get(old or "", ()))
        parents = Choice(
            "Is a kind of", list(dict.fromkeys([*others, *start])), start, multiple=True, new_value_mode="add-unique"
        )
        parents.props("use-chips").props("autofocus" if old else "")
