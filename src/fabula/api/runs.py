"""Grounds many texts in order: in this process or on workers, and past the rows that cannot be used."""

import warnings
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from fabula.api.jobs import Job
from fabula.api.resolving import Domains, DomainSource, FilePath, ModelSource, given_model
from fabula.decoding.pipeline import Item, SentenceStart
from fabula.decoding.playthrough import Step
from fabula.decoding.settings import Settings
from fabula.errors import FabulaError, InputError, OverwriteError
from fabula.formats.output import Output
from fabula.formats.writers import WRITERS, rows_of, wrapping
from fabula.grounding.model import Model
from fabula.narratives import STANDARD_INPUT, Narrative, read_input
from fabula.running.journal import Journal
from fabula.running.parcels import digest
from fabula.running.workers import Pool, batches
from fabula.texts.language import warn_unless_english
from fabula.texts.segments import Kind, Span

_STRANGERS_NAMED = 12


class Piece(NamedTuple):
    """What a run gives: output, what goes around it, a note for the user, a row's failure, or the characters done."""

    kind: Literal["output", "note", "failure", "progress", "wrapping"]
    value: Any


@dataclass(frozen=True)
class Form:
    name: str | None = None  # of a format; without one, the output is the events themselves
    skipped: bool = False
    states: bool = False
    width: int = 120
    all_times: bool = False


class Inputs:
    """Goes through the files once beforehand, so that a missing one is refused before any work is done."""

    def __init__(self, names: Iterable[FilePath], encoding: str | None = None, kind: Kind | None = None) -> None:
        self._names, self._encoding = [name if isinstance(name, str) else Path(name) for name in names], encoding
        self._kind = kind
        # A pipe can be read only once.
        pipes = [name for name in self._names if name == STANDARD_INPUT or not Path(name).is_file()]
        self._kept = {name: list(read_input(name, encoding, kind)) for name in dict.fromkeys(pipes)}
        self.count = self.size = 0
        for each in self:
            self.count, self.size = self.count + 1, self.size + (len(each.text) if isinstance(each, Narrative) else 0)

    def __iter__(self) -> Iterator[Narrative | InputError]:
        for name in self._names:
            yield from self._kept[name] if name in self._kept else read_input(name, self._encoding, self._kind)


def jobs_of(inputs: Inputs, domains: Domains, model: Model | None, settings: Settings) -> Iterator[Job | list[Piece]]:
    """A row that cannot be used gives its failure in place of a job."""
    for narrative in inputs:
        if isinstance(narrative, InputError):
            yield [Piece("failure", str(narrative))]
            continue
        warn_unless_english(narrative.text, narrative.source)
        try:
            yield Job.of(narrative, domains, model, settings)
        except FabulaError as error:
            if isinstance(error, OverwriteError) or not narrative.row.keys() & {"domain", "problem"}:
                raise
            yield [failure_of(narrative, str(error))]


def planned(
    paths: Iterable[FilePath],
    domain: DomainSource,
    problem: FilePath | None,
    model: ModelSource,
    encoding: str | None,
    kind: Kind | None = None,
    **options: Any,
) -> tuple[Inputs, Iterator[Job | list[Piece]]]:
    """The texts, and their jobs under a command's options."""
    loaded, inputs = given_model(model), Inputs(paths, encoding, kind)
    return inputs, jobs_of(inputs, Domains(domain, problem), loaded, Settings(**options))


def run(
    jobs: Iterable[Job | list[Piece]], form: Form, pool: Pool | None = None, journal: Journal | None = None
) -> Iterator[Piece]:
    """The texts that a `journal` holds are taken from it, and the others are added to it."""
    keys: deque[str | None] = deque()

    def remaining() -> Iterator[Job | list[Piece]]:
        for job in jobs:
            key = digest((job, form)) if journal is not None and isinstance(job, Job) else None
            found = journal.get(key) if journal is not None and key else None
            keys.append(None if found else key)
            yield [Piece(*piece) for piece in found] if found else job

    results: Iterable[Iterable[Piece]]
    if pool is None:
        results = (_pieces(job, form) for job in remaining())
    else:
        results = (each for batch in pool.map(partial(_work, form), batches(remaining(), _size)) for each in batch)
    for pieces in results:
        key, kept = keys.popleft(), []
        for piece in pieces:
            kept += [piece] if key else []
            yield piece
        if journal is not None and key and not any(piece.kind == "failure" for piece in kept):
            journal.put(key, kept)


def _size(job: Job | list[Piece]) -> int:
    return len(job.narrative.text) if isinstance(job, Job) else 0


def _work(form: Form, batch: Sequence[Job | list[Piece]]) -> list[list[Piece]]:
    results = []
    for job in batch:
        with warnings.catch_warnings(record=True) as caught:
            pieces = list(_pieces(job, form))
        results.append([Piece("note", f"Warning: {each.message}") for each in caught] + pieces)
    return results


def _pieces(job: Job | list[Piece], form: Form) -> Iterable[Piece]:
    """A file's output streams. A row's is held until it is whole, so that a row which fails leaves nothing."""
    if not isinstance(job, Job):
        return job
    if job.narrative.line is None:
        return _grounded(job, form)
    job.prepare()
    try:
        return list(_grounded(job, form))
    except FabulaError as error:
        return [failure_of(job.narrative, str(error))]
    except Exception as fault:
        return [failure_of(job.narrative, f"fabula failed on it with {fault!r}. Please report this, with the row.")]


def failure_of(narrative: Narrative, problem: str) -> Piece:
    return Piece("failure", f"{narrative.file}:{narrative.line}: Row '{narrative.source}' is left out. {problem}")


def _grounded(job: Job, form: Form) -> Iterator[Piece]:
    narrative, aside, sentences = job.narrative, list[Piece](), list[Span]()
    (domain, items), reached, strangers = job.start(), 0, Counter[str]()

    def watched() -> Iterator[Item]:
        nonlocal reached
        for item in items:
            if isinstance(item, SentenceStart):
                aside.append(Piece("progress", item.span[0] - reached))
                reached = item.span[0]
                sentences.append(item.span)
                strangers.update(item.strangers)
            for hole in item.holes if isinstance(item, Step) and job.settings.fill_gaps else ():
                aside.append(Piece("note", f"Plot hole: {narrative.source}: {hole.describe(sentences)}"))
            yield item

    writer: Callable[[Iterable[Item], Output], Iterator[Any]] = rows_of if form.name is None else WRITERS[form.name]
    output = Output(narrative.source, narrative.text, domain, all_times=form.all_times)
    if form.name:
        yield Piece("wrapping", wrapping(form.name, domain))
    for value in writer(watched(), replace(output, skipped=form.skipped, states=form.states, width=form.width)):
        yield from aside
        aside.clear()
        yield Piece("output", value)
    yield from aside
    if strangers and narrative.line is None:
        names = ", ".join(name for name, _ in strangers.most_common(_STRANGERS_NAMED)) + ", …" * (
            len(strangers) > _STRANGERS_NAMED
        )
        yield Piece(
            "note", f"{narrative.source}: Left out, because the cast lacks them: {names}. See `fabula draft --domain`."
        )
    yield Piece("progress", len(narrative.text) - reached)
