"""One tab's work on a folder: what it sees, what it changes, and what it can undo."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fabula.api.checking import check
from fabula.api.resolving import DOMAIN_FILE
from fabula.domain.loading import declarations
from fabula.domain.model import Exclusion
from fabula.errors import DomainError, FabulaError
from fabula.files import decode
from fabula.learning.labels import Label, Relink, gold_name
from fabula.narratives import STORY_FILE
from fabula.workbench import action_sets, changes, correcting, domain_editing
from fabula.workbench.dangling import Dangling, pruned
from fabula.workbench.domain_editing import Source
from fabula.workbench.folder import INCLUDABLE, TEXTS, Change, Conflict, Folder
from fabula.workbench.ledger import Ledger
from fabula.workbench.script import Beat, Difference, differences
from fabula.workbench.tracking import Spell, Splice, checked
from fabula.workbench.view import SHARED_FILES, View, Viewer, files_of

_UNDONE_AT_MOST = 200
_UNREACHABLE = re.compile(r"'(.+)' is outside the folder|There is no file '(.+)' relative to this one")


@dataclass(frozen=True)
class Preview:
    """What a constraint would do."""

    exclusion: Exclusion
    changed: list[Difference]
    overruled: list[Beat]  # corrections that break it, and stay as they are

    @property
    def pairs(self) -> int:
        return len(self.exclusion.first.values) * len(self.exclusion.second.values)


@dataclass(frozen=True)
class DomainEdit:
    """It is made on the domain as it is when saved, so that another tab's change to something else does no harm."""

    label: str
    yaml: Callable[[Source], str]
    mend: Callable[[Ledger], Ledger] | None = None  # for the corrections of each text
    rests_on: tuple[Callable[[Source], object], Source] | None = None  # what must still be as it was in that source
    prunes: bool = False  # whether constraints and rules lose the names that it takes away
    keeps_drafting: bool = False  # whether a drafted cast stays unsaved, to be drafted anew in the new domain's types


def wanted_file(error: FabulaError) -> str | None:
    """The include that a domain could not reach, which an upload can supply."""
    found = _UNREACHABLE.match(error.problem) if isinstance(error, DomainError) else None
    return found and (found[1] or found[2])


def _own_files(view: View) -> object:
    return view.name, view.files.get(view.name), view.files.get(view.gold_name)


class Desk:
    def __init__(self, folder: Folder, name: str | None = None) -> None:
        texts = folder.texts() or [STORY_FILE]
        self.folder, self.viewer, self.view = folder, Viewer(folder), View(name if name in texts else texts[0])
        self.done: deque[Change] = deque(maxlen=_UNDONE_AT_MOST)
        self.undone: list[Change] = []
        self._stamps: object = None
        self._typing: tuple[Change, Spell | None] | None = None  # the step that more typing will join
        self._typed_on: object = None  # the files as that step left them

    @property
    def is_stale(self) -> bool:
        return self._stamps_of(self.view.name) != self._stamps

    @property
    def source(self) -> Source:
        return self.viewer.source(self.view.yaml)

    def refresh(self, in_haste: bool = False) -> None:
        self.open(self.view.name, in_haste)

    def open(self, name: str, in_haste: bool = False) -> None:
        """A text that is gone gives way to the first that is left."""
        texts = self.folder.texts() or [STORY_FILE]
        name = name if name in texts else texts[0]
        self._stamps = self._stamps_of(name)
        self.view = self.viewer.look(name, in_haste)

    def current(self, in_haste: bool = False) -> View:
        if self.is_stale or (self.view.is_hasty and not in_haste):
            self.refresh()
        return self.view

    def apply(self, change: Change, in_haste: bool = False) -> None:
        """When this returns, the change is on the disk."""
        self._write(change, in_haste)
        if not change.after.items() <= change.before.items():
            self.done.append(change)
            self.undone.clear()

    def undo(self) -> None:
        if self.done:
            self._write(self.done[-1].reversed())
            self.undone.append(self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self._write(self.undone[-1])
            self.done.append(self.undone.pop())

    def correct(self, correction: correcting.Correction) -> None:
        view = self.current()
        self.apply(changes.write_ledger(view, correction.label, correction.ledger_for(view)))

    def discard(self, *rows: Label | Relink) -> None:
        view = self.current()
        self.apply(changes.write_ledger(view, "removing a correction", view.corrections.without(rows.__contains__)))

    def keep(self, row: Label | Relink) -> None:
        view = self.current()
        self.apply(changes.write_ledger(view, "keeping a correction", correcting.kept(view, row)))

    def write_story(self, text: str, base: str, splices: Sequence[Splice] | None = None) -> None:
        """The `splices` made `text` of `base`. Without them, all of it counts as replaced.

        With them the writer is typing, so the view is made in haste, and `current` makes the exact one.
        """
        view = self.current(in_haste=True)
        if base != view.text:
            raise Conflict(view.name)
        step, spell = self._typing or (None, None)
        is_unbroken = step and self.done and self.done[-1] is step and self._typed_on == _own_files(view)
        if not is_unbroken:
            step, spell = None, Spell.begin(correcting.with_fillers(view)) if view.ledger else None
        spell = spell and spell.after(checked(splices, base, text))
        change = changes.write_story(view, text, spell)
        self.apply(change, in_haste=splices is not None)
        if self.done and self.done[-1] is change:
            if step:  # one step undoes a spell of typing
                self.done.pop()
                self.done[-1] = step.joined(change)
            self._typing, self._typed_on = (self.done[-1], spell), _own_files(self.view)

    def end_typing(self) -> None:
        self._typing = None

    def add_text(self, given: str, content: bytes) -> None:
        """A name without an ending is a plain text's."""
        given = given.strip() if Path(given.strip()).suffix else f"{given.strip()}.txt"
        name = self.folder.free_name(given, TEXTS, *(f"readme{ending}" for ending in TEXTS))
        decode(content, name)
        self.apply(Change(f"adding {name}", {name: None}, {name: content}))
        self.open(name)

    def write_domain(self, yaml: str, base: str) -> None:
        view = self.current()
        if base != view.yaml:
            raise Conflict(DOMAIN_FILE)
        self._check_domain(yaml)
        self.apply(changes.write_domain(view, "editing the domain", yaml))

    def edit_domain(self, edit: DomainEdit) -> None:
        view = self.current()
        source = self.viewer.source(view.saved_yaml if edit.keeps_drafting else view.yaml)
        if edit.rests_on and edit.rests_on[0](source) != edit.rests_on[0](edit.rests_on[1]):
            raise Conflict(DOMAIN_FILE)
        yaml, users = self._without_dangling(edit.yaml(source))
        if users and not edit.prunes:
            raise Dangling(users, partial(self.edit_domain, replace(edit, prunes=True)))
        self._check_domain(yaml)
        change = changes.write_domain(view, edit.label, yaml)
        for name in view.texts:
            if edit.mend and (before := self.folder.read(gold := gold_name(name))):
                ledger = self.viewer.ledger(name, decode(self.folder.read(name) or b"", name))
                change = change.joined(Change("", {gold: before}, {gold: edit.mend(ledger).encoded()}))
        self.apply(change)

    def include(self, uploaded: str, content: bytes, prunes: bool = False) -> None:
        """Saves a file of actions in the folder, and includes it in place of the built-in ones."""
        name = self.folder.free_name(uploaded, INCLUDABLE[:-1], *SHARED_FILES)
        upload = Change(f"adding {name}", {name: None}, {name: content})
        self.folder.apply(upload)
        try:
            including = partial(action_sets.use_file, name=name)
            self.edit_domain(DomainEdit(upload.label, including, prunes=prunes, keeps_drafting=True))
        except FabulaError as error:
            self._write(upload.reversed())
            if isinstance(error, Dangling):
                error.anyway = partial(self.include, uploaded, content, prunes=True)
            raise
        self.done[-1] = upload.joined(self.done[-1])

    def _without_dangling(self, yaml: str) -> tuple[str, list[str]]:
        try:
            self.viewer.domain(yaml)
        except DomainError:
            return pruned(
                yaml, *declarations(yaml, self.folder.path(DOMAIN_FILE), self.folder.root), self.viewer.domain
            )
        return yaml, []

    def _check_domain(self, yaml: str) -> None:
        """A domain that `check` refuses is not saved, unless it had that fault before and can still be used."""
        domain = self.viewer.domain(yaml)
        try:
            check(domain)
        except DomainError as error:
            if error.problem not in self.view.warnings:
                raise

    def supply(self, error: FabulaError, uploaded: str, content: bytes, yaml: str | None = None) -> None:
        """Saves an upload in the folder, and includes it in place of the file that `error` is about.

        `yaml` is an edit of the domain that is not saved yet, if that is where the error lies.
        """
        name, wanted = self.folder.free_name(uploaded, INCLUDABLE, *SHARED_FILES), wanted_file(error)
        assert wanted and error.file
        including = Path(error.file).relative_to(self.folder.root)
        file, is_domain = str(including), including == Path(DOMAIN_FILE)
        saved = self.view.files[file] if is_domain else self.folder.read(file)
        text = yaml if yaml and is_domain else decode(saved or b"", file)
        text = domain_editing.repoint(text, wanted, "../" * (len(including.parts) - 1) + name)
        self.apply(Change(f"adding {name}", {name: None, file: saved}, {name: content, file: text.encode()}))

    def preview(self, sides: Sequence[tuple[str, Sequence[str]]]) -> Preview:
        view, script, name = self.current(), self.view.grounded, "(the constraint on trial)"
        domain = self.viewer.domain(domain_editing.add_exclusion(view.yaml, script.domain, name, sides))
        exclusion = next(each for each in domain.exclusions if each.name == name)
        changed = differences(script, self.viewer.script(view, domain, script.model))
        pinned = (beat for beat in script.beats if beat.pinned)
        broken = [beat for beat in pinned if beat.event and exclusion.forbids(beat.event.action, beat.event.args)]
        return Preview(exclusion, changed, broken)

    def _stamps_of(self, name: str) -> object:
        return self.folder.stamps(*files_of(name)), self.folder.texts()

    def _write(self, change: Change, in_haste: bool = False) -> None:
        try:
            self.folder.apply(change)
        finally:
            self.refresh(in_haste)
