"""The panel beside the story, about whatever is selected."""

from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from fabula.decoding.playthrough import Step
from fabula.domain.model import Domain, Fact
from fabula.formats.jsonl import fact_text
from fabula.workbench import correcting, evidence
from fabula.workbench.page.choice import Choice
from fabula.workbench.page.event_form import event_form
from fabula.workbench.page.markup import show
from fabula.workbench.page.notes import plot_holes
from fabula.workbench.page.tab import Tab, button, icon_button
from fabula.workbench.script import Beat, Line, Reference, Script

_OFFERED = 5
_FACTS_SHOWN = 40

Commands = dict[str, Callable[[], object]]  # by key


class Inspector:
    """Draws itself once, and lists what the keys now do."""

    def __init__(self, tab: Tab, close: Callable[[], None], advance: Callable[[Beat], None]) -> None:
        self._tab, self._view, self._close, self._advance = tab, tab.view, close, advance
        self.commands: Commands = {}

    def help(self) -> None:
        ui.label("Select an event or a word").classes("title")
        ui.label("You will see why it was read so, and can correct it. Every change is saved at once.").classes("quiet")
        _subtitle("In the text")
        show("legend")
        _subtitle("Keys")
        show("keys")

    def sentence(self, line: Line) -> None:
        self._top(f"Sentence {line.number}" if line.number else "A heading")
        if line.sentence.words:
            with ui.element().classes("bar"):
                self._command("Add an event", "i", lambda: event_form(self._tab, line), "add")

    def beat(self, beat: Beat) -> None:
        tab, view, script = self._tab, self._view, self._view.grounded
        line, words = script.line_of(beat.sentence), view.text[slice(*beat.place.span)]
        self._top(f"Sentence {line.number}" + (f" · “{_short(words)}”" if beat.span else ""))
        show("acts", [beat.act] if beat.act else []).classes("chosen")
        ui.label(_standing(beat)).classes("quiet")
        for problem in plot_holes(script, beat):
            ui.label(problem).classes("problem")
        with ui.element().classes("bar"):
            if beat.pinned:
                self._command("Unpin", "", partial(tab.correct, partial(correcting.unpin, view, beat)))
                self.commands["a"] = partial(self._advance, beat)
            elif beat.span:
                self._command("Accept", "a", partial(self._accept, beat), primary=True)
            if beat.span and beat.event:
                self._command("Change", "c", lambda: event_form(tab, line, beat))
                self._command("Delete", "d", partial(tab.correct, partial(correcting.delete_event, view, beat)))
                self.commands["delete"] = self.commands["d"]
            self._command("Add", "i", lambda: event_form(tab, line, None if beat.event else beat))
            self.commands.setdefault("c", self.commands["i"])
        if scored := script.scored.get(beat.span or (0, 0)):
            current = set(script.acts[beat.place])
            others = [reading for reading in evidence.readings(scored) if set(reading) != current][:_OFFERED]
            _subtitle(f"{'Other' if beat.event else 'Possible'} readings, likeliest first", bool(others))
            for number, reading in enumerate(others, 1):
                take = partial(correcting.pin, view, "changing an event", beat.place, reading)
                with self._option(number, partial(tab.correct, take)):
                    show("acts", reading).classes("grow")
            if clues := evidence.clues(script, beat, view.text):
                _subtitle("Evidence")
                show("clues", clues)
        if beat.step and script.domain.fluents:
            _subtitle("The world after this")
            show("facts", _facts(script, beat.step))

    def reference(self, reference: Reference) -> None:
        tab, view, script = self._tab, self._view, self._view.grounded
        line = script.line_of(reference.place.sentence)

        async def relink(*entities: str) -> None:
            await tab.correct(partial(correcting.relink, view, reference, entities))

        self._top(f"Sentence {line.number} · “{_short(view.text[slice(*reference.phrase)])}”")
        ui.label(f"means {' and '.join(reference.entities) or 'nobody in the cast'}").classes("title")
        ui.label("You chose this." if reference.pinned else "If not, relink it, and its events follow.").classes(
            "quiet"
        )
        offers = [(name,) for name in evidence.rivals(script, reference)[: _OFFERED - 1]] + [()] * bool(
            reference.entities
        )
        _subtitle("It means instead")
        for number, entities in enumerate(offers, 1):
            with self._option(number, partial(relink, *entities)):
                ui.label(entities[0] if entities else "nobody in the cast").classes("act")
        with ui.element().classes("bar"):
            picked = Choice("Others, or several", list(script.domain.entities), [], multiple=True).props("use-chips")
            button("Relink", lambda: relink(*picked.value)).bind_enabled_from(picked, "value", bool)

        self.commands["i"] = lambda: event_form(tab, line)
        if reference.pinned:
            with ui.element().classes("bar"):
                button("Unpin", partial(tab.correct, partial(correcting.unpin, view, reference)))

    async def _accept(self, beat: Beat) -> None:
        if await self._tab.correct(partial(correcting.accept, self._view, beat)):
            self._advance(beat)

    def _top(self, text: str) -> None:
        with ui.element().classes("bar"):
            ui.label(text).classes("quiet grow")
            icon_button("Close", "close", self._close).props("size=sm")

    def _command(
        self, text: str, key: str, run: Callable[[], Any], icon: str | None = None, primary: bool = False
    ) -> None:
        self.commands[key] = run
        button(text, lambda: run(), icon, primary, key.upper())

    def _option(self, number: int, run: Callable[[], Any]) -> ui.element:
        self.commands[str(number)] = run
        with ui.element("button").classes("option").on("click", lambda: run()) as option:
            ui.html(str(number), tag="kbd")
        return option


def _subtitle(text: str, shown: bool = True) -> None:
    if shown:
        ui.label(text).classes("subtitle")


def _short(words: str) -> str:
    return words if len(words) < 36 else f"{words[:32]}…"


def _standing(beat: Beat) -> str:
    if beat.pinned:
        return "Pinned by you. It stays, whatever the model learns."
    if beat.event is None:
        return f"Skipped: {beat.reason}." + f" It is {1 - beat.sureness:.0%} likely to be an event." * beat.doubtful
    if beat.span is None:
        return "A rule of the domain adds this to an event that the text states."
    return f"{'Doubtful: ' * beat.doubtful}{beat.event.probability:.0%} likely to be wholly right."


def _facts(script: Script, step: Step) -> list[tuple[str, bool]]:
    """What just changed, and then what else is known, without what merely holds by default."""
    domain, changed = script.domain, step.changes
    found = [(_worded(domain, fact, True), True) for fact, value in changed.items() if value]
    found += [(_worded(domain, fact, False), True) for fact, value in changed.items() if value is False]
    for fluent in (fluent for fluent in domain.fluents.values() if not fluent.static):
        if fluent.default:
            cells = (cell for cell, value in step.state.cells.items() if cell[0] == fluent.name and value is False)
            found += [(_worded(domain, fact, False), False) for fact in cells if fact not in changed]
        else:
            facts = script.world.true_facts(step.state, fluent.name)
            found += [(_worded(domain, fact, True), False) for fact in facts if fact not in changed]
    return found[:_FACTS_SHOWN] + [(f"and {len(found) - _FACTS_SHOWN} more", False)] * (len(found) > _FACTS_SHOWN)


def _worded(domain: Domain, fact: Fact, value: bool) -> str:
    phrases = domain.fluents[fact[0]].phrases
    if not phrases or len(fact) not in (2, 3):
        return "not " * (not value) + fact_text(fact)
    verb, _, rest = phrases[0].partition(" ")
    phrase = phrases[0] if value else f"is not {rest}" if verb == "is" else f"no longer {phrases[0]}"
    return " ".join((fact[1], phrase, *fact[2:]))
