"""One tab's work on a folder: what it sees, what it changes, and what it can undo."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fabula.api.resolving import DOMAIN_FILE
from fabula.domain.model import Exclusion
from fabula.errors import DomainError, FabulaError, InputError
from fabula.files import decode
from fabula.narratives import STORY_FILE
from fabula.workbench import changes, domain_editing
from fabula.workbench.folder import Change, Conflict, Folder
from fabula.workbench.script import Beat, Difference, differences
from fabula.workbench.view import FILES, View, Viewer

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


def wanted_file(error: FabulaError) -> str | None:
    """The include that a domain could not reach, which an upload can supply."""
    found = _UNREACHABLE.match(error.problem) if isinstance(error, DomainError) else None
    return found and (found[1] or found[2])


class Desk:
    def __init__(self, folder: Folder) -> None:
        self.folder, self.viewer, self.view = folder, Viewer(folder), View()
        self.done: deque[Change] = deque(maxlen=_UNDONE_AT_MOST)
        self.undone: list[Change] = []
        self._stamps: object = None

    @property
    def is_stale(self) -> bool:
        return self.folder.stamps(*FILES) != self._stamps

    def refresh(self) -> None:
        self._stamps = self.folder.stamps(*FILES)
        self.view = self.viewer.look()

    def apply(self, change: Change) -> None:
        """When this returns, the change is on the disk."""
        last = self.done[-1] if self.done else None
        if change == last and change.after.items() <= self.view.files.items():
            return  # a double click
        self._write(change)
        if change.after.items() <= change.before.items():
            return
        if last and last.label == change.label == changes.TYPING and last.before[STORY_FILE]:
            # One step undoes a spell of typing, unless someone else wrote in between.
            change = replace(change, before=self.done.pop().before) if last.after == change.before else change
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

    def write_story(self, text: str, base: str) -> None:
        """`base` is the story as it was when the writer began this edit."""
        if base != self.view.text:
            raise Conflict(STORY_FILE)
        self.apply(changes.write_story(self.view, text))

    def write_domain(self, yaml: str, base: str) -> None:
        if base != self.view.yaml and not self.view.is_drafted:
            raise Conflict(DOMAIN_FILE)
        self.change_domain(self.view, "editing the domain", yaml)

    def change_domain(self, view: View, label: str, yaml: str, renamed: tuple[str, str] | None = None) -> None:
        """A domain that cannot be read is never saved."""
        domain = self.viewer.domain(yaml)
        if renamed and (renamed[0] in domain.entities or renamed[1] not in domain.entities):
            raise InputError(f"'{renamed[0]}' is declared in an included file. Rename or merge it there.")
        self.apply(changes.write_domain(view, label, yaml, renamed))

    def supply(self, error: FabulaError, uploaded: str, content: bytes, yaml: str | None = None) -> None:
        """Saves an upload in the folder, and includes it in place of the file that `error` is about.

        `yaml` is an edit of the domain that is not saved yet, if that is where the error lies.
        """
        name, wanted = self.folder.free_name(uploaded, *FILES), wanted_file(error)
        assert wanted and error.file
        including = Path(error.file).relative_to(self.folder.root)
        file, is_domain = str(including), including == Path(DOMAIN_FILE)
        saved = self.view.files[file] if is_domain else self.folder.read(file)
        text = yaml if yaml and is_domain else decode(saved or b"", file)
        text = domain_editing.repoint(text, wanted, "../" * (len(including.parts) - 1) + name)
        self.apply(Change(f"adding {name}", {name: None, file: saved}, {name: content, file: text.encode()}))

    def preview(self, sides: Sequence[tuple[str, Sequence[str]]]) -> Preview:
        view, script, name = self.view, self.view.grounded, "(the constraint on trial)"
        domain = self.viewer.domain(domain_editing.add_exclusion(view.yaml, script.domain, name, sides))
        exclusion = next(each for each in domain.exclusions if each.name == name)
        changed = differences(script, self.viewer.script(view, domain, script.model))
        pinned = (beat for beat in script.beats if beat.pinned)
        broken = [beat for beat in pinned if beat.event and exclusion.forbids(beat.event.action, beat.event.args)]
        return Preview(exclusion, changed, broken)

    def _write(self, change: Change) -> None:
        try:
            self.folder.apply(change)
        finally:
            self.refresh()
