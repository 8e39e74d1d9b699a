"""A story's states in order, and which sentence made each fact so. Moment 0 is the first state."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from fabula.decoding.events import Event
from fabula.decoding.pipeline import Item, SentenceStart
from fabula.decoding.playthrough import Step, likeliest_first
from fabula.domain.model import Fact
from fabula.grounding.facts import Stated
from fabula.texts.segments import Span
from fabula.world.world import World


class Found(NamedTuple):
    """An answer, and the moments that support it."""

    values: tuple[str, ...] | bool | None  # None is unknown
    moments: frozenset[int] = frozenset()
    sentences: frozenset[int] = frozenset()  # those that support it without an event or a fact


def moments_of(parts: Iterable[Found]) -> frozenset[int]:
    return frozenset(moment for part in parts for moment in part.moments)


def _first(moments: Iterable[int]) -> frozenset[int]:
    return frozenset(islice(moments, 1))


def _start(what: Event | Stated) -> int:
    return what.offset if isinstance(what, Stated) else (what.span or what.sentence)[0]


class Timeline:
    def __init__(self, world: World, text: str, items: Iterable[Item]) -> None:
        self.world, self.text = world, text
        self.states = likeliest_first(world)[:1]
        self.steps: dict[int, Step] = {}
        self.sentence_of = [0]  # the number of each moment's sentence
        self.sentences: list[Span] = []
        self.overruled: set[int] = set()  # where the clauses start that someone corrected to no event
        for item in items:
            if isinstance(item, SentenceStart):
                self.sentences.append(item.span)
            elif isinstance(item, Step):
                self.steps[len(self.states)] = item
                self.states.append(item.state)
                self.sentence_of.append(len(self.sentences))
            elif item.reason == "corrected to no event":
                self.overruled.add(item.span[0])

    def moment_at(self, offset: int) -> int:
        """The last whose words start no later."""
        found = (at for at, step in self.steps.items() if _start(step.what) <= offset)
        return max(found, default=0)

    def event(self, moment: int) -> Event | None:
        what = self.steps[moment].what if moment else None
        return what if isinstance(what, Event) else None

    def since(self, now: int, look: Callable[[int], object]) -> frozenset[int]:
        """The moment at which `look` came to give what it gives now, unless it always has."""
        seen = look(now)
        changed = (at for at in range(now, 0, -1) if self.states[at] != self.states[at - 1] and look(at - 1) != seen)
        return _first(changed)

    def support(self, now: int, facts: Iterable[Fact]) -> frozenset[int]:
        return frozenset().union(*(self._support(now, fact) for fact in facts))

    def _support(self, now: int, fact: Fact) -> frozenset[int]:
        moments = self.since(now, lambda moment: self.world.value(self.states[moment], fact))
        told = (at for at in range(now, 0, -1) if isinstance(what := self.steps[at].what, Stated) and what.fact == fact)
        return moments or _first(told)
