"""Questions about a story."""

from functools import lru_cache
from typing import Unpack

from fabula.api.grounding import Options, ground
from fabula.api.resolving import DomainSource, FilePath, ModelSource, Text, model_of, pipeline_for
from fabula.api.story import Story, items_of
from fabula.decoding.settings import Settings
from fabula.errors import InputError
from fabula.questions.answering import Answer, Answerer
from fabula.questions.timeline import Timeline
from fabula.texts.segments import Kind


def ask(
    story: Story | Text,
    question: str,
    domain: DomainSource = None,
    *,
    at: int | None = None,
    problem: FilePath | None = None,
    model: ModelSource = None,
    encoding: str | None = None,
    kind: Kind | None = None,
    **options: Unpack[Options],
) -> Answer:
    """Answers an English question or a formal query, after sentence `at` (from 1) or at the end.

    `story` is a string, the `Path` of a text file, or a `Story` from `ground`, which is not read again.
    """
    if not isinstance(story, Story):
        story = ground(story, domain, problem=problem, model=model, encoding=encoding, kind=kind, **options)
    elif options or any(given is not None for given in (domain, problem, model, encoding, kind)):
        raise InputError("This story is already grounded. Give the domain, model and options to `ground` instead.")
    return _answerer(story).answer(question, at)


@lru_cache(maxsize=2)
def _answerer(story: Story) -> Answerer:
    pipeline = pipeline_for(story.domain, model_of(None), Settings())
    return Answerer(Timeline(pipeline.world, story.text, items_of(story)), pipeline.network, pipeline.wordings)
