"""Text to events."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypedDict, Unpack

from fabula.api.folders import items_for
from fabula.api.resolving import (
    Domains,
    DomainSource,
    FilePath,
    ModelSource,
    Text,
    drafted_yaml,
    given_model,
    narrative_of,
    narratives_of,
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
    facts: bool
    corrections: bool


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
    world = Domains(domain, problem).of(narrative)
    return Story(narrative.source, narrative.text, world, items_for(narrative, world, given_model(model), settings))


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
    domains, loaded, settings = Domains(domain, problem), given_model(model), Settings(**options)
    for narrative in narratives_of(paths, encoding):
        for item in items_for(narrative, domains.of(narrative), loaded, settings):
            if isinstance(item, Step) and isinstance(item.what, Event):
                yield item.what


def draft(text: Text, *, encoding: str | None = None) -> str:
    """A domain with the text's cast, as YAML to edit."""
    return drafted_yaml(narrative_of(text, encoding))
