"""What each correction does to a text's ledger."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from fabula.domain.arguments import entity_problem, event_problem, respelt, slots_problem
from fabula.domain.model import Value
from fabula.errors import InputError
from fabula.learning.anchors import Place, has_words
from fabula.learning.labels import Label, Relink, checked_row, in_slot_order
from fabula.texts.segments import Span, overlap
from fabula.workbench.folder import Conflict
from fabula.workbench.ledger import Json, Ledger
from fabula.workbench.script import Beat, Reference
from fabula.workbench.view import View
from fabula.world.act import Act


@dataclass(frozen=True)
class Correction:
    """It is made on what the writer saw, and carried over whatever else has changed since."""

    label: str
    seen: View
    place: Place
    kind: type[Label] | type[Relink]
    edit: Callable[[View, Ledger, Place], Ledger]

    def ledger_for(self, view: View) -> Ledger:
        place: Place | None = self.place
        if view.text != self.seen.text:
            place = view.anchors.find(self.seen.anchors.anchor(self.place))
        if place is None or view.name != self.seen.name:
            raise Conflict(self.seen.name)
        ledger = self.edit(view, with_fillers(view), place)
        saw, now = _settled(self.seen.corrections, self.place, self.kind), _settled(view.corrections, place, self.kind)
        if now not in (saw, _settled(ledger, place, self.kind)):
            raise Conflict(view.gold_name)
        return ledger


def _settled(ledger: Ledger, place: Place, kind: type[Label] | type[Relink]) -> list[object]:
    return [row.model_dump(include={"action", "args", "entities"}) for row in ledger.settled(place.span, kind)]


def act_of(view: View, action: str, args: Mapping[str, Value]) -> Act:
    domain = view.grounded.domain
    if problem := event_problem(action, args, domain) or slots_problem(action, args, domain):
        raise InputError(problem)
    return in_slot_order(action, args, domain)


def pin(seen: View, label: str, place: Place, acts: Sequence[Act]) -> Correction:
    def edit(view: View, ledger: Ledger, place: Place) -> Ledger:
        checked = dict.fromkeys(act_of(view, act.action, dict(act.args)) for act in acts)
        return ledger.pin(place, [_row(view, place, act) for act in checked])

    return Correction(label, seen, place, Label, edit)


def _row(view: View, place: Place, act: Act) -> Json:
    """A value that the writer put in place of the model's rests on the word that the model's did."""
    args, span, beats = dict(act.args), place.span, view.grounded.line_at(place.span[0]).beats
    events = (beat.event for beat in beats if beat.event and beat.span and overlap(beat.span, span))
    read = {slot: _head(view, at) for event in events for slot, at in event.mentions.items()}
    read |= {slot: word for row in view.corrections.settled(span, Label) for slot, word in row.fillers.items()}
    fillers = {slot: word for slot, word in read.items() if slot in args} | _linked(view, span, args)
    return {"action": act.action, "args": args, "fillers": _inside(view, place.sentence, fillers)}


def _head(view: View, phrase: Span) -> str:
    heads = (each.place.span for each in view.grounded.line_at(phrase[0]).references if each.phrase == phrase)
    return view.text[slice(*next(heads, phrase))]


def _linked(view: View, span: Span, args: Mapping[str, Value]) -> dict[str, str]:
    """For each value, the word nearest to the trigger that means it."""
    references = sorted(view.grounded.line_at(span[0]).references, key=lambda r: -abs(r.place.span[0] - span[0]))
    words = {entity: view.text[slice(*each.place.span)] for each in references for entity in each.entities}
    return {slot: words[value] for slot, value in args.items() if value in words}


def _inside(view: View, sentence: Span, fillers: dict[str, str]) -> dict[str, str]:
    return {slot: word for slot, word in fillers.items() if has_words(view.text[slice(*sentence)], word)}


def with_fillers(view: View) -> Ledger:
    """The ledger, with the words that its pinned events now rest on."""

    def current(row: Label) -> list[Json] | None:
        if view.script is None or row.action is None:
            return None
        respelt_row, problem = checked_row(row, view.text, view.script.domain)
        if problem or not isinstance(respelt_row, Label):
            return None
        return [{"fillers": row.fillers | _inside(view, row.sentence, _linked(view, row.span, respelt_row.filled))}]

    return view.corrections.with_events(current)


def accept(view: View, beat: Beat) -> Correction:
    return pin(view, "accepting an event", beat.place, _siblings(view, beat))


def replace_event(view: View, beat: Beat, act: Act) -> Correction:
    acts = [act if other == beat.act else other for other in _siblings(view, beat)]
    return pin(view, "changing an event", beat.place, acts or [act])


def add_event(view: View, place: Place, act: Act) -> Correction:
    return pin(view, "adding an event", place, [*view.grounded.acts.get(place, ()), act])


def delete_event(view: View, beat: Beat) -> Correction:
    return pin(view, "deleting an event", beat.place, [act for act in _siblings(view, beat) if act != beat.act])


def _siblings(view: View, beat: Beat) -> list[Act]:
    if beat.span is None:
        raise InputError("A rule added this event, so it follows the event that caused it. Correct that one.")
    return view.grounded.acts[beat.place]


def unpin(seen: View, target: Beat | Reference) -> Correction:
    def edit(view: View, ledger: Ledger, place: Place) -> Ledger:
        if isinstance(target, Beat):
            return ledger.unpin(place.span, Label)
        for row in ledger.settled(place.span, Relink):
            ledger = ledger if row.was is None else _following(view, ledger, place, target.entities, row.was)
        return ledger.unpin(place.span, Relink)

    return Correction("removing a correction", seen, target.place, Label if isinstance(target, Beat) else Relink, edit)


def relink(seen: View, reference: Reference, entities: Sequence[str]) -> Correction:
    """The events that are not pinned follow by themselves. Those that are, and took a value from here, are mended."""

    def edit(view: View, ledger: Ledger, place: Place) -> Ledger:
        for problem in filter(None, (entity_problem(name, view.grounded.domain) for name in entities)):
            raise InputError(problem)
        was = next((row.was for row in ledger.settled(place.span, Relink) if row.was is not None), reference.entities)
        return _following(view, ledger, place, reference.entities, entities).relink(place, entities, was)

    return Correction("relinking a mention", seen, reference.place, Relink, edit)


def _following(view: View, ledger: Ledger, place: Place, old: Sequence[str], new: Sequence[str]) -> Ledger:
    """A slot that nobody fits is left empty but keeps its word, so that the next relink fills it again."""
    domain, word = view.grounded.domain, view.text[slice(*place.span)]

    def mended(action: str, args: dict[str, Value], fillers: Mapping[str, str]) -> Iterator[Json]:
        slots = (slot for slot in domain.actions[action].slots if fillers.get(slot.name) == word)
        values: dict[str, Sequence[str | None]] = {
            slot.name: [entity for entity in new if domain.admits(slot.type, entity)] or [None]
            for slot in slots
            if args.get(slot.name) in (None, *old)
        }
        for chosen in product(*values.values()):
            yield {"args": dict.fromkeys(fillers) | args | dict(zip(values, chosen, strict=True))}

    def change(row: Label) -> Iterator[Json] | None:
        if row.lost or row.action is None or word not in row.fillers.values() or not overlap(row.sentence, place.span):
            return None
        action, args = respelt(row.action, row.filled, domain)
        return mended(action, args, row.fillers) if action in domain.actions else None

    return ledger.with_events(change)


def is_keepable(view: View, row: Label | Relink) -> bool:
    """Whether all that is wrong with it is that its sentence no longer has the words that it rested on."""
    bare = row.model_copy(update={"fillers": {}})
    return isinstance(row, Label) and checked_row(bare, view.text, view.grounded.domain)[1] is None


def kept(view: View, row: Label | Relink) -> Ledger:
    def confirmed(other: Label) -> list[Json] | None:
        if other != row or other.action is None:
            return None
        act = act_of(view, *respelt(other.action, other.filled, view.grounded.domain))
        return [_row(view, Place(other.sentence, other.span), act)]

    return view.corrections.with_events(confirmed)
