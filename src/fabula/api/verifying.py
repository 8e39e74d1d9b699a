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
from fabula.decoding.holes import Hole, act_of, sentence_of
from fabula.decoding.pipeline import SentenceStart
from fabula.decoding.playthrough import Outcome, Step, verdict
from fabula.domain.model import Domain
from fabula.errors import InputError
from fabula.reading.outputs import STATUSES
from fabula.texts.segments import Kind, Span
from fabula.world.gaps import preconditions
from fabula.world.world import World

# The reasons for which a clause was read well enough, and rightly gave no event.
_UNDERSTOOD = frozenset([*STATUSES.values(), "a heading", "only said", "states a fact", "corrected to no event"])


class PlotHole(NamedTuple):
    sentence: int  # counted from 1
    event: Event | None  # None if the sentence states a fact
    needs: str  # the precondition that was false, such as "alive(wolf)", or the fact that is stated
    message: str
    probability: float = 1.0  # that both sentences were read in a way that clashes
    text: str = ""  # of the sentence
    cause_sentence: int | None = None  # the one that it is at odds with; None for the first state
    cause_text: str | None = None


class Unread(NamedTuple):
    """A clause that may tell of something happening, but gave no event, and so was not checked."""

    sentence: int
    words: str
    reason: str


@dataclass(frozen=True)
class Verdict:
    source: str
    goal: Outcome  # reached, missed, unknown, or none if the domain has no goal
    unmet: tuple[str, ...]  # the parts of the goal that are not known to hold at the end
    events: tuple[Event, ...]  # with the gaps in their places
    holes: tuple[PlotHole, ...]
    doubts: tuple[PlotHole, ...] = ()  # clashes that more likely come from a misreading
    checked: int = 0  # how many of the text's events had a precondition to meet
    unread: tuple[Unread, ...] = ()
    unchecked: str | None = None  # why nothing was checked, if so

    @property
    def playable(self) -> bool | None:
        """None if there was nothing to check."""
        return False if self.holes else None if self.unchecked else True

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
    (domain, items), text = job.start(), job.narrative.text
    world = World(domain)
    sentences: list[Span] = []
    events: list[Event] = []
    doubts: list[Hole] = []
    unread: list[Unread] = []

    def steps() -> Iterator[Step]:
        for item in items:
            if isinstance(item, SentenceStart):
                sentences.append(item.span)
            elif isinstance(item, Step):
                events.extend([item.what] if isinstance(item.what, Event) else [])
                doubts.extend(item.doubts)
                yield item
            elif item.reason not in _UNDERSTOOD:
                unread.append(Unread(len(sentences), text[slice(*item.span)], item.reason))

    def placed(hole: Hole) -> PlotHole:
        own, other = (sentence_of(sentences, told) if told else None for told in (hole.event, hole.cause))
        words, other_words = (text[slice(*sentences[number - 1])] if number else None for number in (own, other))
        event = hole.event if isinstance(hole.event, Event) else None
        message = hole.describe(sentences)
        return PlotHole(own or 0, event, hole.condition, message, hole.probability, words or "", other, other_words)

    found = verdict(world, steps())
    told = [event for event in events if event.origin != "gap" and not event.time]
    checked = sum(bool(preconditions(world, act_of(world, event))) for event in told)
    return Verdict(
        job.narrative.source,
        found.goal,
        found.unmet,
        tuple(events),
        tuple(map(placed, found.holes)),
        tuple(map(placed, doubts)),
        checked,
        tuple(unread),
        None if checked else _why_unchecked(domain, told),
    )


def _why_unchecked(domain: Domain, told: list[Event]) -> str:
    if not any(action.preconditions for action in domain.actions.values()):
        return "no action of the domain has a precondition; write some, or say what each action is 'like'"
    return "none of the events has a precondition" if told else "the text gave no events in its present"
