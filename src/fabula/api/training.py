"""Fitting a model to labels, and scoring one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Unpack

from fabula.api.grounding import Options
from fabula.api.resolving import Domains, DomainSource, FilePath, ModelSource, model_of, pipeline_for
from fabula.api.story import Story
from fabula.decoding.settings import Settings
from fabula.errors import InputError
from fabula.grounding.model import Model
from fabula.learning.evaluation import Figures, line_figures, story_figures
from fabula.learning.supervised import ADAPTING, FROM_SCRATCH, Progress, silent, train_model


def train(
    labelled: FilePath | Iterable[FilePath],
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    from_scratch: bool = False,
    one_per_line: bool = False,
    encoding: str | None = None,
    progress: Progress = silent,
) -> Model:
    """Fits a model to story folders or labelled corpora, starting from `model` or else from the shipped weights."""
    if from_scratch and model is not None:
        raise InputError("Training starts either from scratch or from a model. Leave one of the two out.")
    start, stiffness = (Model(), FROM_SCRATCH) if from_scratch else (model_of(model), ADAPTING)
    return train_model(Domains(domain, problem).labelled(labelled, encoding), start, stiffness, one_per_line, progress)


def evaluate(
    labelled: FilePath | Iterable[FilePath],
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    encoding: str | None = None,
    progress: Progress = silent,
    **options: Unpack[Options],
) -> Figures:
    """Precision, recall and F1 of actions, slots and whole events; or, with one event a line, accuracy."""
    stories, loaded, settings = (
        Domains(domain, problem).labelled(labelled, encoding),
        model_of(model),
        Settings(**options),
    )
    if not any(story.labels for story in stories):
        raise InputError("There are no labels to score against. Label some events first.")
    if all(story.whole_lines for story in stories if story.labels):
        settings = replace(settings, one_per_line=True)
    cases = []
    for done, story in enumerate(stories):
        progress("Grounding", done, len(stories))
        source, text = story.narrative.source, story.narrative.text
        items = pipeline_for(story.domain, loaded, settings).run(source, text)
        cases.append((story.labels, Story(source, text, story.domain, items).events))
    return line_figures(cases) if settings.one_per_line else story_figures(cases)
