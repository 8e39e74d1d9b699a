"""What each thing that a writer does changes in the folder's files."""

from collections.abc import Sequence
from importlib.resources import files

from fabula.api.folders import TAUGHT_MODEL
from fabula.api.resolving import DOMAIN_FILE
from fabula.domain.arguments import event_problem, slots_problem
from fabula.domain.model import Value
from fabula.errors import InputError
from fabula.learning.anchors import Place
from fabula.learning.labels import GOLD_FILE, Label, Relink, in_slot_order
from fabula.narratives import STORY_FILE
from fabula.workbench.folder import Change, Conflict, Contents
from fabula.workbench.ledger import Ledger
from fabula.workbench.script import Beat, Reference
from fabula.workbench.view import EARLIER_MODEL, View
from fabula.world.act import Act

TYPING = "editing the story"


def _change(view: View, label: str, after: Contents, rests_on: Sequence[str] = ()) -> Change:
    if not view.files:
        raise view.errors[0]
    return Change(label, {name: view.files[name] for name in (*after, *rests_on)}, after)


def _encoded(text: str, like: str) -> bytes:
    """A browser's text box knows only one kind of line end."""
    if "\0" in text:
        raise InputError("The text holds a null character, so it is not plain text. Paste it again as text.")
    text = text.replace("\r\n", "\n").replace("\n", "\r\n") if "\r\n" in like else text
    return text.encode(errors="replace")


def _check_story_is_readable(view: View) -> None:
    """What cannot be shown must not be replaced."""
    for error in view.errors:
        if error.file == STORY_FILE:
            raise error


def write_story(view: View, text: str) -> Change:
    _check_story_is_readable(view)
    content = _encoded(text.removeprefix("\ufeff"), view.text)
    after: dict[str, bytes | None] = {STORY_FILE: content}
    if view.ledger and view.ledger.entries:
        after[GOLD_FILE] = view.ledger.moved_to(content.decode()).encoded()
    return _change(view, TYPING, after)


def use_example(view: View) -> Change:
    _check_story_is_readable(view)
    if view.text.strip():
        raise Conflict(STORY_FILE)
    example = files("fabula") / "example"
    names = [STORY_FILE, DOMAIN_FILE] if view.is_drafted else [STORY_FILE]
    return _change(view, "opening the example", {name: (example / name).read_bytes() for name in names})


def write_domain(view: View, label: str, yaml: str, renamed: tuple[str, str] | None = None) -> Change:
    after: dict[str, bytes | None] = {DOMAIN_FILE: _encoded(yaml, view.yaml)}
    if renamed and view.corrections.entries:
        after[GOLD_FILE] = view.corrections.renamed(*renamed, view.grounded.domain).encoded()
    return _change(view, label, after)


def _correction(view: View, label: str, ledger: Ledger) -> Change:
    """Corrections name entities, so a cast that was only drafted is saved with the first of them."""
    cast = {DOMAIN_FILE: view.yaml.encode()} if view.is_drafted else {}
    return _change(view, label, cast | {GOLD_FILE: ledger.encoded()}, (STORY_FILE, DOMAIN_FILE))


def act_of(view: View, action: str, args: dict[str, Value]) -> Act:
    domain = view.grounded.domain
    if problem := event_problem(action, args, domain) or slots_problem(action, args, domain):
        raise InputError(problem)
    return in_slot_order(action, args, domain)


def pin(view: View, label: str, place: Place, acts: Sequence[Act]) -> Change:
    return _correction(view, label, view.corrections.pin(place, list(dict.fromkeys(acts))))


def accept(view: View, beat: Beat) -> Change:
    return pin(view, "accepting an event", beat.place, _siblings(view, beat))


def replace_event(view: View, beat: Beat, act: Act) -> Change:
    acts = [act if other == beat.act else other for other in _siblings(view, beat)]
    return pin(view, "changing an event", beat.place, acts or [act])


def add_event(view: View, place: Place, act: Act) -> Change:
    return pin(view, "adding an event", place, [*view.grounded.acts.get(place, ()), act])


def delete_event(view: View, beat: Beat) -> Change:
    return pin(view, "deleting an event", beat.place, [act for act in _siblings(view, beat) if act != beat.act])


def _siblings(view: View, beat: Beat) -> list[Act]:
    if beat.span is None:
        raise InputError("A rule added this event, so it follows the event that caused it. Correct that one.")
    return view.grounded.acts[beat.place]


def unpin(view: View, target: Beat | Reference) -> Change:
    ledger = view.corrections.unpin(target.place.span, Label if isinstance(target, Beat) else Relink)
    return _correction(view, "removing a correction", ledger)


def discard(view: View, *rows: Label | Relink) -> Change:
    return _correction(view, "removing a correction", view.corrections.without(lambda row: row in rows))


def relink(view: View, reference: Reference, entities: Sequence[str]) -> Change:
    """The events that are not pinned follow by themselves. Those that are, and took a value from here, are mended."""
    script, ledger = view.grounded, view.corrections.relink(reference.place, entities)
    beats = [beat for beat in script.beats if beat.pinned and beat.sentence == reference.place.sentence]
    for place in dict.fromkeys(beat.place for beat in beats):
        acts = [act for beat in beats if beat.place == place for act in _following(view, beat, reference, entities)]
        if acts != script.acts[place]:
            ledger = ledger.pin(place, list(dict.fromkeys(acts)))
    return _correction(view, "relinking a mention", ledger)


def _following(view: View, beat: Beat, reference: Reference, entities: Sequence[str]) -> list[Act]:
    if beat.event is None or beat.act is None:
        return []
    domain, mentions = view.grounded.domain, beat.event.mentions
    slots = [slot for slot in domain.actions[beat.act.action].slots if mentions.get(slot.name) == reference.phrase]
    names = {slot.name for slot in slots}
    fitting = [entity for entity in entities if all(slot.type in domain.types_of(entity) for slot in slots)]
    if slots and fitting:
        return [Act(beat.act.action, tuple((s, e if s in names else v) for s, v in beat.act.args)) for e in fitting]
    if any(slot.required for slot in slots):
        return []
    return [Act(beat.act.action, tuple(arg for arg in beat.act.args if arg[0] not in names))]


def adopt_model(view: View, model: bytes) -> Change:
    return _change(view, "teaching", {EARLIER_MODEL: view.files[TAUGHT_MODEL], TAUGHT_MODEL: model})


def restore_model(view: View) -> Change:
    """The two models change places. Where there is no file, the model is the shipped one."""
    swapped = {EARLIER_MODEL: view.files[TAUGHT_MODEL], TAUGHT_MODEL: view.files[EARLIER_MODEL]}
    return _change(view, "restoring the earlier model", swapped)
