"""The errors that bad input raises. Each message names the place and the remedy."""

from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike

_OPTIONS_LISTED = 12


class FabulaError(Exception):
    """Something that the user can mend. The command prints it and exits 2."""

    def __init__(self, problem: str, file: str | PathLike[str] | None = None, line: int | None = None) -> None:
        self.problem, self.file, self.line = problem, None if file is None else str(file), line
        place = "" if file is None else f"{file}: " if line is None else f"{file}:{line}: "
        super().__init__(place + problem)


class InputError(FabulaError):
    """A text, corpus, label file, question or option cannot be used."""


class OverwriteError(InputError):
    """The output is a file that the command reads. It ends the run, even if only one row names the file."""


class DomainError(FabulaError):
    """A domain cannot be used."""


class ModelError(FabulaError):
    """A model cannot be opened or fitted."""


class FabulaWarning(UserWarning):
    """Input that can be used, but probably not as its author meant."""


def suggest(wrong: str, options: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest valid one, or else some that there are."""
    spellings = {option.casefold(): option for option in options}
    for nearest in get_close_matches(wrong.casefold(), spellings, n=1):
        return f"Did you mean '{spellings[nearest]}'?"
    if not spellings:
        return "None is declared."
    names = list(spellings.values())
    return f"Use one of: {', '.join(names[:_OPTIONS_LISTED])}{', …' if names[_OPTIONS_LISTED:] else '.'}"
