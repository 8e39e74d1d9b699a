"""Names as the user typed them, and the declarations that they mean."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import Self

from fabula.errors import DomainError, suggest


class Typed(str):
    """A piece of a file that remembers where it stood."""

    file: str | None
    line: int | None

    def __new__(cls, text: str, file: str | None = None, line: int | None = None) -> Self:
        self = super().__new__(cls, text)
        self.file, self.line = file, line
        return self


class Unquoted(Typed):
    """A piece that stood without quotes, so its commas and a `null` may be syntax."""


def refusal(problem: str, place: str) -> DomainError:
    """An error that points at `place`, if that came from a file."""
    return DomainError(problem, place.file, place.line) if isinstance(place, Typed) else DomainError(problem)


def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their letter case, spacing and encoding of accents."""
    return " ".join(unicodedata.normalize("NFKD", name).casefold().split())


class Names:
    """The declared names of one kind."""

    def __init__(self, kind: str, names: Iterable[str]) -> None:
        self._kind = kind
        self._spellings: dict[str, str] = {}
        for name in names:
            self._spellings.setdefault(name_key(name), str(name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._spellings.values())

    def get(self, name: str) -> str | None:
        return self._spellings.get(name_key(name))

    def resolve(self, name: str, place: str | None = None) -> str:
        """The declared spelling of `name`, which stands in the text `place`."""
        if (found := self.get(name)) is None:
            remedy = suggest(name, self)
            raise refusal(f"There is no {self._kind} '{name}'. {remedy}", name if place is None else place)
        return found
