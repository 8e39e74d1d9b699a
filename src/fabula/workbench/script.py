"""A grounded story, laid out for review: each sentence with its events, skipped clauses and mentions."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from fabula.api.advising import advice_for
from fabula.decoding.events import Event, Skipped
from fabula.decoding.holes import Hole
from fabula.decoding.pins import Pins
from fabula.decoding.pipeline import Item, Pipeline
from fabula.decoding.playthrough import Step, likeliest_first
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.grounding.frames import Linked
from fabula.grounding.model import Model
from fabula.grounding.network import Layout, Scored
from fabula.learning.anchors import Place
from fabula.reading.cues import Sentence
from fabula.texts.segments import Span, overlap
from fabula.workbench.rescoring import Rescorer
from fabula.world.act import Act
from fabula.world.state import State
from fabula.world.world import World

DOUBTFUL = 0.6  # what is less likely to be right stands out
_SAID = "only said"
_NEGLIGIBLE = 0.05


@dataclass(frozen=True)
class Beat:
    """An event, or a clause that gave none."""

    key: str  # stays the same while the text does
    sentence: Span
    span: Span | None  # None for an event that a rule added
    step: Step | None
    reason: str = ""
    pinned: bool = False
    sureness: float = 1.0  # the chance that the event is wholly right, or that the clause rightly gave none
    holes: tuple[Hole, ...] = ()  # those that no skipped step explains

    @property
    def event(self) -> Event | None:
        return self.step.what if self.step and isinstance(self.step.what, Event) else None

    @property
    def act(self) -> Act | None:
        return Act(self.event.action, tuple(self.event.args.items())) if self.event else None

    @property
    def place(self) -> Place:
        return Place(self.sentence, self.span or self.sentence)

    @property
    def doubtful(self) -> bool:
        return self.span is not None and self.sureness < DOUBTFUL


@dataclass(frozen=True)
class Reference:
    """A mention, and whom it is taken to mean."""

    key: str
    place: Place  # of its head word
    phrase: Span
    entities: tuple[str, ...]
    likely: tuple[str, ...]  # the entities that it might mean, the likeliest first
    pinned: bool


@dataclass(frozen=True)
class Line:
    number: int  # from 1; a heading has 0
    sentence: Sentence
    beats: list[Beat] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Script:
    source: str
    domain: Domain
    model: Model
    world: World
    items: list[Item]
    lines: list[Line]
    scored: dict[Span, Scored]

    @cached_property
    def beats(self) -> list[Beat]:
        return [beat for line in self.lines for beat in line.beats]

    @cached_property
    def events(self) -> list[Event]:
        return [beat.event for beat in self.beats if beat.event]

    @cached_property
    def by_key(self) -> dict[str, Beat | Reference]:
        references = (reference for line in self.lines for reference in line.references)
        return {beat.key: beat for beat in self.beats} | {reference.key: reference for reference in references}

    @cached_property
    def acts(self) -> dict[Place, list[Act]]:
        """The events of each trigger, in the order of the script."""
        found: dict[Place, list[Act]] = {}
        for beat in (beat for beat in self.beats if beat.span):
            found.setdefault(beat.place, []).extend([beat.act] if beat.act else [])
        return found

    @cached_property
    def implied(self) -> dict[Place, list[Act]]:
        """The events that rules add to each sentence, at an empty span."""
        found: dict[Place, list[Act]] = {}
        for beat in self.beats:
            if beat.act and not beat.span:
                found.setdefault(Place(beat.sentence, (beat.sentence[1],) * 2), []).append(beat.act)
        return found

    def line_of(self, sentence: Span) -> Line:
        return next(line for line in self.lines if line.sentence.span == sentence)

    def line_at(self, offset: int) -> Line:
        """The last that starts there or before, or else the first."""
        begun = (line for line in self.lines if line.sentence.span[0] <= offset)
        return max(begun, key=lambda line: line.sentence.span[0], default=self.lines[0])

    def state_before(self, beat: Beat) -> State:
        steps = takewhile(lambda item: item is not beat.step, self.items)
        return [likeliest_first(self.world)[0], *(item.state for item in steps if isinstance(item, Step))][-1]


class Grounder:
    """Runs the pipeline as `fabula ground` does, but encodes a domain and scores a clause again only if it must."""

    def __init__(self) -> None:
        self._last: tuple[Pipeline, Rescorer] | None = None
        self._explained: dict[tuple[str, str], bool] = {}  # by event and condition

    def script(
        self,
        source: str,
        sentences: Sequence[Sentence],
        domain: Domain,
        model: Model,
        pins: Pins,
        in_haste: bool = False,
        settings: Settings | None = None,
        text: str = "",
    ) -> Script:
        if self._last is None or self._last[0].domain is not domain or self._last[1].model is not model:
            pipeline = Pipeline(domain, model, settings or Settings())
            pipeline.network = network = Rescorer(pipeline.network.layout, model)
            self._last = pipeline, network
        pipeline, network = self._last
        network.in_haste = in_haste
        advice = advice_for(pipeline, source, text, sentences, pins, asks=not in_haste)
        items = list(pipeline.run_cues(source, sentences, pins, advice))
        lines, number = {}, 0
        for each in network.linked:
            number += (is_prose := each.sentence.kind != "heading")
            references = list(_references(each, network.layout, pins))
            lines[each.sentence.span] = Line(number * is_prose, each.sentence, [], references)
        for beat in _beats(items, pins, network.scores):
            holes = (hole for hole in (beat.step.holes if beat.step else ()) if not self._is_explained(hole, in_haste))
            lines[beat.sentence].beats.append(replace(beat, holes=tuple(holes)))
        return Script(source, domain, model, pipeline.world, items, list(lines.values()), network.scores)

    def _is_explained(self, hole: Hole, in_haste: bool) -> bool:
        """The search for a skipped step is slow, so in haste its last answer stands."""
        key = str(hole.event), hole.condition
        if not in_haste or key not in self._explained:
            self._explained[key] = hole.is_skipped_step
        return self._explained[key]


def _beats(items: Iterable[Item], pins: Pins, frames: Mapping[Span, Scored]) -> Iterator[Beat]:
    counts = Counter[str]()
    for item in items:
        what = item.what if isinstance(item, Step) else item
        if isinstance(what, Event) or (isinstance(what, Skipped) and what.span in frames and what.reason != _SAID):
            stem = f"t{what.span[0]}" if what.span else f"r{what.sentence[0]}"
            counts[stem] += 1
            pinned = what.span is not None and any(overlap(what.span, span) for span in pins.events)
            if isinstance(what, Event):
                step, reason, sureness = item if isinstance(item, Step) else None, "", what.probability
            else:
                step, reason, sureness = None, what.reason, 1.0 if pinned else 1 - _chance_of_event(frames[what.span])
            yield Beat(f"{stem}-{counts[stem]}", what.sentence, what.span, step, reason, pinned, sureness)


def _chance_of_event(scored: Scored) -> float:
    scores = scored.actions()
    chance = 1 - math.exp(scores[-1])
    return chance * scored.in_cast(int(scores[:-1].argmax())) if chance > _NEGLIGIBLE else chance


def _references(linked: Linked, layout: Layout, pins: Pins) -> Iterator[Reference]:
    sentence, names = linked.sentence, layout.cast.names
    for head, mention in sorted(sentence.mentions.items()):
        span, link = sentence.words[head].span, linked.links[head]
        best, likely = (tuple(names[entity] for entity in some) for some in (link.best, link.entities))
        yield Reference(f"m{span[0]}", Place(sentence.span, span), mention.span, best, likely, span in pins.links)


@dataclass(frozen=True)
class Difference:
    place: Place
    before: list[Act]
    after: list[Act]

    @property
    def events(self) -> int:
        """How many go, come or are replaced."""
        return max(len(set(self.before) - set(self.after)), len(set(self.after) - set(self.before)))


def differences(before: Script, after: Script) -> list[Difference]:
    """The triggers that two scripts of one text read differently, and the sentences to which rules add differently."""
    old, new = before.acts | before.implied, after.acts | after.implied
    found = (Difference(place, old.get(place, []), new.get(place, [])) for place in sorted(old | new))
    return [difference for difference in found if difference.events]
