"""Text to events."""

import warnings
from collections.abc import Iterable, Iterator
from os import PathLike
from typing import Literal, TypedDict, Unpack

from fabula.api.jobs import Job
from fabula.api.resolving import (
    Domains,
    DomainSource,
    FilePath,
    ModelSource,
    Text,
    drafted_yaml,
    given_model,
    narrative_of,
)
from fabula.api.runs import Form, planned, run
from fabula.api.story import Story
from fabula.decoding.events import Event
from fabula.decoding.settings import Settings
from fabula.errors import FabulaWarning
from fabula.running.workers import pool_of
from fabula.texts.segments import Kind


class LlmOptions(TypedDict, total=False):
    llm: str | None
    llm_url: str | None
    llm_share: float
    llm_timeout: float
    llm_cache: FilePath | None


class Options(LlmOptions, total=False):
    """The options of `fabula ground`, under the same names."""

    one_per_line: bool
    decoder: Literal["viterbi", "greedy"]
    world: bool
    threshold: float
    top: int
    search: Literal["exact", "sga", "ga", "rrhc"]
    seed: int
    fill_gaps: bool
    gpu: bool
    facts: bool
    corrections: bool


def ground(
    text: Text,
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    encoding: str | None = None,
    kind: Kind | None = None,
    **options: Unpack[Options],
) -> Story:
    """Grounds one story: a string, or the `Path` of a text file.

    `domain` is a `Domain`, a file or a built-in name. Without it, a file uses the domain.yaml beside it, and otherwise
    `storybook` with a drafted cast. For many calls, load the domain and the model once and pass them in.
    """
    narrative, settings = narrative_of(text, encoding, kind), Settings(**options)
    job = Job.of(narrative, Domains(domain, problem), given_model(model), settings)
    return Story(narrative.source, narrative.text, *job.start())


def stream(
    paths: FilePath | Iterable[FilePath],
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    encoding: str | None = None,
    kind: Kind | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Iterator[Event]:
    """The events of text files and corpora, in order, as they become final. A bad row gives a `FabulaWarning`.

    `workers` spreads the texts over that many processes, and `scheduler` over the Dask cluster at that address.
    """
    names = [paths] if isinstance(paths, str | PathLike) else paths
    _, jobs = planned(names, domain, problem, model, encoding, kind, **options)
    with pool_of(workers, scheduler) as pool:
        for report, value in run(jobs, Form(), pool):
            if report == "output":
                yield value
            elif report == "failure":
                warnings.warn(value, FabulaWarning, 2)


def draft(
    text: Text,
    domain: FilePath | None = None,
    *,
    problem: FilePath | None = None,
    encoding: str | None = None,
    kind: Kind | None = None,
) -> str:
    """A domain with the text's cast, as YAML to edit. It includes `domain`, and adds only what that lacks."""
    return drafted_yaml(narrative_of(text, encoding, kind), domain, problem)
