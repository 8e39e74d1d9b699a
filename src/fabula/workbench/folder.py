"""The only code of the workbench that touches files: inside one folder, and never over someone else's change."""

import os
import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PureWindowsPath

from fabula.decoding.settings import Settings
from fabula.errors import InputError
from fabula.files import read_bytes
from fabula.narratives import STORY_FILE
from fabula.outputs import replacing

Contents = Mapping[str, bytes | None]  # by file name; None is a file that does not exist

INCLUDABLE = (".yaml", ".yml", ".pddl", ".glb")
TEXTS = (".txt", ".fountain", ".md")
_LONGEST_STEM = 60


class Conflict(InputError):
    def __init__(self, name: str) -> None:
        super().__init__("This file was changed in another tab or an editor, so nothing was saved.", name)


@dataclass(frozen=True)
class Change:
    label: str  # completes "Undo …"
    before: Contents  # what it rests on, which includes every file that it writes
    after: Contents

    def joined(self, other: "Change") -> "Change":
        return Change(self.label, {**other.before, **self.before}, {**self.after, **other.after})

    def reversed(self) -> "Change":
        return Change(self.label, self.after, {name: self.before[name] for name in self.after})


class Folder:
    """All tabs share one, so that of two changes to a file the second always sees the first."""

    def __init__(self, root: Path, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()  # under which its texts are grounded
        self.root = root.resolve()
        self._writing = threading.Lock()

    def path(self, name: str) -> Path:
        path = self.root / name
        if not Path(os.path.realpath(path)).is_relative_to(self.root):
            raise InputError(f"This leads outside the folder '{self.root.name}'. Put the file itself there.", name)
        return path

    def read(self, name: str) -> bytes | None:
        path = self.path(name)
        if path.exists() and not path.is_file():
            raise InputError("This is not a plain file. Move it away.", name)
        return read_bytes(path) if path.exists() else None

    def texts(self) -> list[str]:
        """A story.txt comes first, and "scene 2" before "scene 10"."""

        def order(name: str) -> tuple[bool, str]:
            return name != STORY_FILE, re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())

        paths = (path for path in self.root.glob("[!.]*") if path.suffix.lower() in TEXTS and not path.is_dir())
        return sorted((path.name for path in paths if path.stem.lower() != "readme"), key=order)

    def stamps(self, *names: str) -> dict[str, tuple[int, int, int]]:
        """What differs once one of these files has changed, or one that a domain may include."""
        stamps = {}
        for path in (*(self.root / name for name in names), *self.root.glob("*.*ml"), *self.root.glob("*.pddl")):
            try:
                status = path.stat()
            except OSError:
                continue
            stamps[path.name] = (status.st_ino, status.st_mtime_ns, status.st_size)
        return stamps

    def apply(self, change: Change) -> None:
        with self._writing:
            for name, expected in change.before.items():
                if self.read(name) != expected:
                    raise Conflict(name)
            for name, content in change.after.items():
                if content is None:
                    self.path(name).unlink(missing_ok=True)
                elif content != change.before[name]:
                    with replacing(self.path(name)) as stream:
                        stream.write(content)

    def free_name(self, given: str, endings: Sequence[str], *reserved: str) -> str:
        """A plain name for a new file, which no file has yet."""
        name = PureWindowsPath(given)  # which knows both kinds of slash
        if name.suffix.lower() not in endings:
            raise InputError(f"This kind of file cannot be used here. Choose a {' or '.join(endings)} file.", name.name)
        stem = re.sub(r"[^\w-]+", "_", name.stem).strip("_-")[:_LONGEST_STEM] or "unnamed"
        names = (f"{stem}{f'-{number}' * (number > 1)}{name.suffix.lower()}" for number in count(1))
        return next(each for each in names if each.lower() not in reserved and not os.path.lexists(self.root / each))
