"""The constraint editor of Ludwig et al.: two sets that no event may combine."""

from collections.abc import Iterable
from functools import partial

from nicegui import ui

from fabula.domain.model import NUMBER, TEXT, Domain
from fabula.domain.model import Choice as Side
from fabula.workbench import domain_editing
from fabula.workbench.desk import DomainEdit
from fabula.workbench.domain_editing import ACTION, Source, type_names
from fabula.workbench.page.choice import Choice
from fabula.workbench.page.markup import show
from fabula.workbench.page.tab import Tab, button, field, heading, icon_button
from fabula.workbench.project import counted

_LISTED = 8


def _parts(domain: Domain) -> dict[str, str]:
    """By their keys in a domain file."""
    slots = (
        slot.name for action in domain.actions.values() for slot in action.slots if slot.type not in (NUMBER, TEXT)
    )
    return {f"?{slot}" if slot.lower() == ACTION else slot: slot for slot in slots} | {ACTION: "action"}


def _values(domain: Domain, part: str) -> dict[str, str]:
    if part == ACTION:
        kinds = {kind: f"any way to {kind}" for action in domain.actions.values() for kind in action.kinds}
        return kinds | {name: name for name in sorted(domain.actions)}
    types = {slot.type for action in domain.actions.values() for slot in action.slots if slot.name == part.lstrip("?")}
    fitting = {entity for name in types for entity in domain.of_type(name)}
    sets = {name: f"any {name}" for name in type_names(domain) if fitting.intersection(domain.of_type(name))}
    return sets | {name: name for name in domain.entities if name in fitting and name not in sets}


def _listed(names: Iterable[str]) -> str:
    listed = list(names)
    return ", ".join(listed[:_LISTED]) + f" and {len(listed) - _LISTED} more" * (len(listed) > _LISTED)


def _described(side: Side) -> str:
    return f"{side.variable or ACTION} {_listed(sorted(side.values)) or '(nobody yet)'}"


class Constraints:
    def __init__(self, tab: Tab) -> None:
        self._tab, self._sides = tab, []
        heading("Constraints", "Choose two sets that no event may combine, such as any animal with talk and ask.")
        for words, order in (("No event whose", "First"), ("and whose", "Second")):
            with ui.element().classes("bar"):
                ui.label(words).style("width: 104px")
                part = ui.select([]).props(f'outlined dense aria-label="{order} part"').style("flex: 0 1 150px")
                ui.label("is")
                values = Choice(None, [], [], multiple=True, on_change=self._preview)
                values.props(f'use-chips aria-label="{order} set"').style("flex-basis: 240px")
                part.on_value_change(partial(self._offer, part, values))
                self._sides.append((part, values))
        self._outcome = ui.element().classes("stack preview")
        self._saved = ui.element().classes("stack tight")

    def draw(self) -> None:
        domain = self._tab.view.grounded.domain
        parts = _parts(domain)
        for (part, values), usual in zip(self._sides, (next(iter(parts)), ACTION), strict=True):
            part.set_options(parts, value=part.value if part.value in parts else usual)
            self._offer(part, values)
        self._outcome.clear()  # it was of the story and the domain as they were
        self._tab.soon(self._preview)
        with self._saved.clear():
            ui.label("Saved constraints").classes("subtitle").set_visibility(bool(domain.exclusions))
            for each in domain.exclusions:
                with ui.element().classes("bar constraint"):
                    with ui.element().classes("grow"):
                        ui.label(each.name)
                        ui.label(f"Never {_described(each.first)} with {_described(each.second)}").classes("quiet")
                    icon_button(f"Delete {each.name}", "delete_outline", partial(self._delete, each.name))

    def _offer(self, part: ui.select, values: ui.select) -> None:
        offered = _values(self._tab.view.grounded.domain, part.value or ACTION)
        values.set_options(offered, value=[value for value in values.value if value in offered])

    def _chosen(self) -> list[tuple[str, list[str]]]:
        return [(part.value, list(values.value)) for part, values in self._sides]

    async def _preview(self) -> None:
        sides, tab = self._chosen(), self._tab
        self._outcome.clear()
        view = tab.view
        found = await tab.work(lambda: tab.desk.preview(sides)) if all(values for _, values in sides) else []
        if not found or sides != self._chosen() or view is not tab.view:
            return
        preview, (first, second) = found[0], (found[0].exclusion.first, found[0].exclusion.second)
        with self._outcome.clear():
            changes = f"{counted(sum(each.events for each in preview.changed), 'event')} of this story would change"
            ui.label(f"This forbids {counted(preview.pairs, 'pair')}, and {changes}.").classes("title")
            ui.label(f"Each {_described(first)} with each {_described(second)}.").classes("quiet")
            if preview.overruled:
                broken = _listed(str(beat.act) for beat in preview.overruled)
                ui.label(f"What you pinned stays, although it breaks this: {broken}.").classes("problem")
            with ui.element().classes("bar"):
                name = field("Name", " never with ".join(" or ".join(values[:_LISTED]) for _, values in sides))
                button("Save constraint", lambda: self._save(name.value.strip(), sides), primary=True)
            show("differences", preview.changed, tab.view.text)

    async def _save(self, name: str, sides: list[tuple[str, list[str]]]) -> None:
        edit = DomainEdit(
            "adding a constraint", lambda now: domain_editing.add_exclusion(now.yaml, now.domain, name, sides)
        )
        if await self._tab.edit_domain(edit):
            for _, values in self._sides:
                values.set_value([])

    async def _delete(self, name: str) -> None:
        def deleted(now: Source) -> str:
            return domain_editing.delete_entry(now.yaml, "exclusions", name, now.included)

        await self._tab.edit_domain(DomainEdit("deleting a constraint", deleted))
