"""Fitting a model without gold labels."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal

from fabula.api.resolving import Domains, DomainSource, FilePath, ModelSource, model_of, narratives_of
from fabula.api.spread_learning import spread_harvests
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.errors import InputError
from fabula.grounding.model import Model
from fabula.learning.candidates import read_candidates
from fabula.learning.em import posteriors
from fabula.learning.rounds import Teacher, Unlabelled, harvests, learn_in_rounds, studies_of
from fabula.learning.supervised import Progress, silent
from fabula.narratives import Narrative
from fabula.papers.voting import Voters
from fabula.running.workers import pool_of
from fabula.texts.segments import Kind


def learn(
    paths: FilePath | Iterable[FilePath],
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    from_scratch: bool = False,
    method: Literal["em", "paper"] = "em",
    seed: int = 0,
    one_per_line: bool = False,
    encoding: str | None = None,
    kind: Kind | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    progress: Progress = silent,
) -> Model:
    """Fits a model to text files and corpora, by what the domain says that actions need and do. It reads no labels.

    It starts from `model`, or else from the shipped weights. `method="paper"` is Hajishirzi and Amir's own learner.
    """
    if method not in ("em", "paper"):
        raise InputError(f"There is no method '{method}'. Use em or paper.")
    if from_scratch and model is not None:
        raise InputError("Learning starts either from scratch or from a model. Leave one of the two out.")
    if method == "paper" and (workers > 1 or scheduler is not None):
        raise InputError("The paper's learner samples in one sequence. Leave out --workers and --scheduler.")
    start, domains = Model() if from_scratch else model_of(model), Domains(domain, problem)
    texts = [
        _unlabelled(narrative, domains.of(narrative), one_per_line)
        for narrative in narratives_of(paths, encoding, kind)
    ]
    teacher: Teacher = posteriors if method == "em" else Voters(seed)
    with pool_of(workers, scheduler) as pool:
        gather = harvests if pool is None else partial(spread_harvests, pool)
        studies = studies_of(texts, start, Settings(one_per_line=one_per_line))
        return learn_in_rounds(studies, teacher, seed, progress, gather)


def train_on_candidates(
    narratives: Sequence[Narrative], domains: Domains, start: Model, one_per_line: bool, progress: Progress
) -> Model:
    texts = [
        _unlabelled(narrative, domains.of(narrative), one_per_line, with_candidates=True) for narrative in narratives
    ]
    if not any(text.candidates for text in texts):
        raise InputError("There are no candidates to train on. List some, or use `fabula learn`.")
    return learn_in_rounds(studies_of(texts, start, Settings(one_per_line=one_per_line)), posteriors, 0, progress)


def _unlabelled(narrative: Narrative, domain: Domain, one_per_line: bool, with_candidates: bool = False) -> Unlabelled:
    candidates = read_candidates(narrative, domain) if with_candidates else {}
    return Unlabelled(domain, len(narrative.text.strip()), partial(narrative.sentences, one_per_line), candidates)
