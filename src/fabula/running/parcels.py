"""Domains and models on their way to other processes."""

import hashlib
import pickle
import zlib
from collections.abc import Callable, Mapping, Set
from dataclasses import fields, is_dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, Generic, TypeVar

Content = TypeVar("Content")
_KEPT, _OPENED = 64, 3


class Parcel(Generic[Content]):
    """Packed once, and opened once by each worker, which can therefore keep what it builds from the content.

    It is hashed by its content's identity, and so also serves as a cache's key for a domain.
    """

    def __init__(self, content: Content) -> None:
        self.content = content

    def __hash__(self) -> int:
        return id(self.content)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parcel) and other.content is self.content

    def __reduce__(self) -> tuple[Any, ...]:
        return _opened, (type(self.content).__name__, self._packed)

    @cached_property
    def _packed(self) -> bytes:
        return zlib.compress(pickle.dumps(self.content), 1)

    @cached_property
    def digest(self) -> str:
        return digest(self.content) if is_dataclass(self.content) else hashlib.sha256(self._packed).hexdigest()


def parcel_of(content: Content) -> Parcel[Content]:
    return _first_equal(Parcel(content))


@lru_cache(maxsize=_KEPT)
def _first_equal(parcel: Parcel[Any]) -> Parcel[Any]:
    return parcel


def _opened(kind: str, packed: bytes) -> Parcel[Any]:
    return _opener(kind)(packed)


@cache
def _opener(kind: str) -> Callable[[bytes], Parcel[Any]]:
    """One for each kind of content, so that many domains do not push the model out."""
    return lru_cache(_OPENED)(lambda packed: Parcel(pickle.loads(zlib.decompress(packed))))


def digest(value: object) -> str:
    """The same for equal values in every process. A pickle is not, because the order of a set varies."""
    return hashlib.sha256(ascii(_plain(value)).encode()).hexdigest()


def _plain(value: Any) -> object:
    if isinstance(value, Parcel):
        return value.digest
    if is_dataclass(value):
        return [type(value).__name__, *(_plain(getattr(value, field.name)) for field in fields(value))]
    if isinstance(value, Set):
        return sorted(ascii(_plain(each)) for each in value)
    if isinstance(value, Mapping | list | tuple):
        return [_plain(each) for each in (value.items() if isinstance(value, Mapping) else value)]
    return value
