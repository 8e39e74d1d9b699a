"""Text to events."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypedDict, Unpack

from fabula.api.resolving import (
    Domains,
    DomainSource,
    FilePath,
    ModelSource,
    Text,
    drafted_yaml,
    model_of,
    narrative_of,
    narratives_of,
    pipeline_for,
)
from fabula.api.story import Story
from fabula.decoding.events import Event
from fabula.decoding.playthrough import Step
from fabula.decoding.settings import Settings


class Options(TypedDict, total=False):
    """The options of `fabula ground`, under the same names."""

    one_per_line: bool
    decoder: Literal["viterbi", "greedy"]
    world: bool
    threshold: float
    top: int
    fill_gaps: bool


def ground(
    text: Text,
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    encoding: str | None = None,
    **options: Unpack[Options],
) -> Story:
    """Grounds one story: a string, or the `Path` of a text file.

    `domain` is a `Domain`, a file or a built-in name. Without it, a file uses the domain.yaml beside it, and otherwise
    `storybook` with a drafted cast. For many calls, load the domain and the model once and pass them in.
    """
    narrative, settings = narrative_of(text, encoding), Settings(**options)
    pipeline = pipeline_for(Domains(domain, problem).of(narrative), model_of(model), settings)
    return Story(narrative.source, narrative.text, pipeline.domain, pipeline.run(narrative.source, narrative.text))


def stream(
    paths: FilePath | Iterable[FilePath],
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    encoding: str | None = None,
    **options: Unpack[Options],
) -> Iterator[Event]:
    """The events of text files and corpora, each as soon as it is final."""
    domains, loaded, settings = Domains(domain, problem), model_of(model), Settings(**options)
    for narrative in narratives_of(paths, encoding):
        for item in pipeline_for(domains.of(narrative), loaded, settings).run(narrative.source, narrative.text):
            if isinstance(item, Step) and isinstance(item.what, Event):
                yield item.what


def draft(text: Text, *, encoding: str | None = None) -> str:
    """A domain with the text's cast, as YAML to edit."""
    return drafted_yaml(narrative_of(text, encoding))
