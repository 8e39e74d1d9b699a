"""What each thing that a writer does changes in the folder's files."""

from collections.abc import Sequence
from importlib.resources import files

from fabula.api.folders import TAUGHT_MODEL
from fabula.api.resolving import DOMAIN_FILE
from fabula.errors import InputError
from fabula.narratives import STORY_FILE
from fabula.workbench.folder import Change, Conflict, Contents
from fabula.workbench.ledger import Ledger
from fabula.workbench.tracking import Spell
from fabula.workbench.view import EARLIER_MODEL, View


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
        if error.file == view.name:
            raise error


def write_story(view: View, text: str, spell: Spell | None) -> Change:
    _check_story_is_readable(view)
    content = _encoded(text.removeprefix("\ufeff"), view.text)
    after: dict[str, bytes | None] = {view.name: content}
    if spell and spell.ledger.entries:
        after[view.gold_name] = spell.ledger_for(content.decode()).encoded()
    return _change(view, f"editing {view.name}", after)


def use_example(view: View) -> Change:
    _check_story_is_readable(view)
    if view.text.strip():
        raise Conflict(view.name)
    example = files("fabula") / "example"
    cast = {DOMAIN_FILE: (example / DOMAIN_FILE).read_bytes()} if view.files[DOMAIN_FILE] is None else {}
    return _change(view, "opening the example", {view.name: (example / STORY_FILE).read_bytes()} | cast)


def write_domain(view: View, label: str, yaml: str) -> Change:
    return _change(view, label, {DOMAIN_FILE: _encoded(yaml, view.yaml)})


def write_ledger(view: View, label: str, ledger: Ledger) -> Change:
    """Corrections name entities, so a cast that was only drafted is saved with the first of them."""
    cast = {DOMAIN_FILE: view.yaml.encode()} if view.is_drafted else {}
    return _change(view, label, cast | {view.gold_name: ledger.encoded()}, (view.name, DOMAIN_FILE))


def adopt_model(view: View, label: str, model: bytes | None) -> Change:
    """None is the shipped model. A taught one that is put aside becomes the earlier one."""
    earlier = view.files[EARLIER_MODEL] if view.files[TAUGHT_MODEL] in (None, model) else view.files[TAUGHT_MODEL]
    return _change(view, label, {EARLIER_MODEL: None if earlier == model else earlier, TAUGHT_MODEL: model})


def use_shipped_model(view: View) -> Change:
    return adopt_model(view, "using the shipped model", None)


def use_earlier_model(view: View) -> Change:
    return adopt_model(view, "using the earlier model", view.files[EARLIER_MODEL])
