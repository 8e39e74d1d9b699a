"""Whether stories can be played in their worlds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from typing import NamedTuple, Unpack

from fabula.api.grounding import Options
from fabula.api.jobs import Job
from fabula.api.resolving import DomainSource, FilePath, ModelSource
from fabula.api.runs import planned
from fabula.decoding.events import Event
from fabula.decoding.pipeline import SentenceStart
from fabula.decoding.playthrough import Outcome, Step, sentence_number, verdict
from fabula.errors import InputError
from fabula.texts.segments import Kind, Span
from fabula.world.world import World


class PlotHole(NamedTuple):
    sentence: int  # counted from 1
    event: Event
    needs: str  # the precondition that was false, such as "alive(wolf)"
    message: str


@dataclass(frozen=True)
class Verdict:
    source: str
    goal: Outcome  # reached, missed, unknown, or none if the domain has no goal
    unmet: tuple[str, ...]  # the parts of the goal that are not known to hold at the end
    events: tuple[Event, ...]  # with the gaps in their places
    holes: tuple[PlotHole, ...]

    @property
    def playable(self) -> bool:
        return not self.holes

    @property
    def gaps(self) -> tuple[Event, ...]:
        return tuple(event for event in self.events if event.origin == "gap")


def verify(
    paths: FilePath | Iterable[FilePath],
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    encoding: str | None = None,
    kind: Kind | None = None,
    **options: Unpack[Options],
) -> Iterator[Verdict]:
    """A verdict for each text file and corpus row. Gaps are filled, unless `fill_gaps` is False."""
    names = [paths] if isinstance(paths, str | PathLike) else paths
    _, jobs = planned(names, domain, problem, model, encoding, kind, **(Options(fill_gaps=True) | options))
    for job in jobs:
        if not isinstance(job, Job):
            raise InputError(job[0].value)
        yield verdict_of(job)


def verdict_of(job: Job) -> Verdict:
    domain, items = job.start()
    sentences: list[Span] = []
    events: list[Event] = []

    def steps() -> Iterator[Step]:
        for item in items:
            if isinstance(item, SentenceStart):
                sentences.append(item.span)
            elif isinstance(item, Step):
                if isinstance(item.what, Event):
                    events.append(item.what)
                yield item

    found = verdict(World(domain), steps())
    holes = tuple(
        PlotHole(
            sentence_number(sentences, hole.event.sentence[0]), hole.event, hole.condition, hole.describe(sentences)
        )
        for hole in found.holes
    )
    return Verdict(job.narrative.source, found.goal, found.unmet, tuple(events), holes)
