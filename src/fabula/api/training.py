"""Fitting a model to labels, and scoring one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Literal, Unpack

from fabula.api.advising import advice_for, announce
from fabula.api.grounding import Options
from fabula.api.learning import train_on_candidates
from fabula.api.resolving import Domains, DomainSource, FilePath, ModelSource, model_of, narratives_of, pipeline_for
from fabula.api.story import Story
from fabula.decoding.settings import Settings
from fabula.errors import InputError, suggest
from fabula.grounding.model import FEATURE_SETS, Model, features_of, weights_of, with_tables
from fabula.learning.candidates import has_only_candidates
from fabula.learning.evaluation import Figures, line_figures, story_figures
from fabula.learning.labels import read_labels
from fabula.learning.priors import ADAPTING, FROM_SCRATCH
from fabula.learning.supervised import Progress, silent, train_model
from fabula.papers.constrained import Constraints
from fabula.reading.encoder import shipped_encoder
from fabula.texts.segments import Kind


def train(
    labelled: FilePath | Iterable[FilePath],
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    from_scratch: bool = False,
    candidates: bool = False,
    features: Literal["full", "paper"] | None = None,
    method: Literal["likelihood", "constrained"] = "likelihood",
    solver: Literal["interior-point", "active-set"] | None = None,
    bound: float | None = None,
    one_per_line: bool = False,
    encoding: str | None = None,
    kind: Kind | None = None,
    progress: Progress = silent,
) -> Model:
    """Fits a model to story folders or labelled corpora, starting from `model` or else from the shipped weights.

    With other `features` than that model's, actions and slots start from nothing, and its entity linker is kept as it
    is. `solver` and `bound` belong to the constrained method. With `candidates`, or where there are no other labels,
    it learns from the set of candidate events that each sentence has.
    """
    constraints = _constraints(method, solver, bound)
    if features is not None and features not in FEATURE_SETS:
        raise InputError(f"There is no feature set '{features}'. {suggest(features, FEATURE_SETS)}")
    if from_scratch and model is not None:
        raise InputError("Training starts either from scratch or from a model. Leave one of the two out.")
    start, stiffness = (Model(), FROM_SCRATCH) if from_scratch else (model_of(model), ADAPTING)
    if features not in (None, features_of(start)):
        start = with_tables(Model(), {"link": weights_of(start, "link").table, "action": {}, "slot": {}}, features)
        stiffness = FROM_SCRATCH
    domains, narratives = Domains(domain, problem), list(narratives_of(labelled, encoding, kind))
    if candidates or (narratives and all(map(has_only_candidates, narratives))):
        if constraints:
            raise InputError("Constrained training needs gold labels, not candidates. Leave out --method constrained.")
        return train_on_candidates(narratives, domains, start, one_per_line, progress)
    stories = [read_labels(narrative, domains.of(narrative)) for narrative in narratives]
    return train_model(stories, start, stiffness, one_per_line, progress, constraints=constraints)


def _constraints(method: str, solver: str | None, bound: float | None) -> Constraints | None:
    if method == "constrained":
        return Constraints(solver or Constraints.solver, Constraints.bound if bound is None else bound)
    if method != "likelihood":
        raise InputError(f"There is no method '{method}'. Use likelihood or constrained.")
    if solver is not None or bound is not None:
        raise InputError("A solver and a bound belong to constrained training. Add --method constrained.")
    return None


def evaluate(
    labelled: FilePath | Iterable[FilePath],
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    encoding: str | None = None,
    kind: Kind | None = None,
    progress: Progress = silent,
    **options: Unpack[Options],
) -> Figures:
    """Precision, recall and F1 of actions, slots and whole events; or, with one event a line, accuracy."""
    stories = Domains(domain, problem).labelled(labelled, encoding, kind)
    loaded, settings = model_of(model), Settings(**options)
    if not any(story.labels for story in stories):
        raise InputError("There are no labels to score against. Label some events first.")
    if all(story.whole_lines for story in stories if story.labels):
        settings = replace(settings, one_per_line=True)
    announce(settings)
    cases = []
    for done, story in enumerate(stories):
        progress("Grounding", done, len(stories))
        source, text = story.narrative.source, story.narrative.text
        sentences = partial(story.narrative.sentences, settings.one_per_line, shipped_encoder(settings.gpu).encode)
        pipeline = pipeline_for(story.domain, loaded, settings)
        items = pipeline.run_cues(source, sentences(), advice=advice_for(pipeline, source, text, sentences()))
        cases.append((story.labels, Story(source, text, story.domain, items).events))
    return line_figures(cases) if settings.one_per_line else story_figures(cases)
