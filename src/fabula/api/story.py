"""A grounded story."""

from collections.abc import Iterable, Iterator

from fabula.decoding.events import Event, Skipped
from fabula.decoding.pipeline import Item, SentenceStart
from fabula.decoding.playthrough import Step
from fabula.decoding.scenes import Scene
from fabula.domain.model import Domain
from fabula.formats.markup import story_html
from fabula.texts.segments import Span


class Story:
    """A text with its events, in the order in which they happen. Iterating over it gives the events."""

    def __init__(self, source: str, text: str, domain: Domain, _items: Iterable[Item]) -> None:
        self.source, self.text, self.domain, self._items = source, text, domain, tuple(_items)
        happenings = (item.what for item in self._items if isinstance(item, Step))
        self.events: tuple[Event, ...] = tuple(what for what in happenings if isinstance(what, Event))
        self.skipped: tuple[Skipped, ...] = tuple(item for item in self._items if isinstance(item, Skipped))
        self.sentences: tuple[Span, ...] = tuple(item.span for item in self._items if isinstance(item, SentenceStart))
        self.scenes: tuple[Scene | None, ...] = tuple(i.scene for i in self._items if isinstance(i, SentenceStart))

    def __iter__(self) -> Iterator[Event]:
        return iter(self.events)

    def __len__(self) -> int:
        return len(self.events)

    def __repr__(self) -> str:
        return f"<Story {self.source!r}: {len(self.events)} events in {len(self.sentences)} sentences>"

    def _repr_html_(self) -> str:
        return story_html(self.text, self.events)


def items_of(story: Story) -> tuple[Item, ...]:
    return story._items
