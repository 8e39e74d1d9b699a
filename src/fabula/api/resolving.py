"""Turns what a caller passes into texts, domains, models and pipelines."""

import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache
from os import PathLike
from os.path import relpath
from pathlib import Path

from fabula.decoding.pipeline import Pipeline
from fabula.decoding.settings import Settings
from fabula.domain.loading import builtin_path, load_domain
from fabula.domain.model import NUMBER, TEXT, Domain
from fabula.drafting.cast import DEFAULT_ACTIONS, default_domain, draft_cast, with_cast
from fabula.drafting.likes import proposed_likes
from fabula.errors import FabulaWarning, InputError
from fabula.formats.cast import cast_yaml
from fabula.grounding.model import Model, shipped_model
from fabula.learning.labels import Labelled, read_labels
from fabula.narratives import Narrative, read_input, strictly
from fabula.reading.cues import Sentence
from fabula.running.parcels import Parcel
from fabula.texts.kinds import kind_by_ending
from fabula.texts.language import warn_unless_english
from fabula.texts.segments import Kind

FilePath = str | PathLike[str]
Text = str | PathLike[str]  # a string is the story itself, and a path names its file
DomainSource = Domain | FilePath | None
ModelSource = Model | FilePath | None

DOMAIN_FILE = "domain.yaml"
_TEXT_SOURCE = "text"
_OTHER_ENDINGS = (".txt", ".docx", ".xml", ".jsonl", ".jsonl.gz")  # of inputs, beside those that give a kind


def narrative_of(text: Text, encoding: str | None = None, kind: Kind | None = None) -> Narrative:
    if not isinstance(text, str):
        return only_narrative(text, encoding, kind)
    if len(text.split()) == 1 and (text.lower().endswith(_OTHER_ENDINGS) or kind_by_ending(text)):
        warnings.warn(f"'{text}' is read as a story. To read that file, pass Path({text!r}).", FabulaWarning, 3)
    warn_unless_english(text, _TEXT_SOURCE)
    return Narrative(_TEXT_SOURCE, text.removeprefix("\ufeff")).as_kind(kind)


def only_narrative(path: FilePath, encoding: str | None = None, kind: Kind | None = None) -> Narrative:
    found = list(narratives_of(path, encoding, kind))
    if len(found) != 1:
        raise InputError(f"This holds {len(found)} texts, and just one is needed. Name a single text file.", path)
    return found[0]


def narratives_of(
    paths: FilePath | Iterable[FilePath], encoding: str | None = None, kind: Kind | None = None
) -> Iterator[Narrative]:
    for path in [paths] if isinstance(paths, str | PathLike) else paths:
        for narrative in strictly(read_input(path if isinstance(path, str) else Path(path), encoding, kind)):
            warn_unless_english(narrative.text, narrative.source)
            yield narrative


def model_of(model: ModelSource) -> Model:
    return shipped_model() if model is None else model if isinstance(model, Model) else Model.load(model)


def given_model(model: ModelSource) -> Model | None:
    return None if model is None else model_of(model)


def drafted_yaml(narrative: Narrative, domain: FilePath | None, problem: FilePath | None, folder: Path = Path()) -> str:
    """For a file that will be saved in `folder`."""
    sources = [str(source) for source in (domain or DEFAULT_ACTIONS, problem) if source]
    includes = [each if builtin_path(each) or Path(each).is_absolute() else relpath(each, folder) for each in sources]
    actions = load_domain(sources[0], sources[1] if problem else None)
    return cast_yaml(draft_cast(narrative.sentences(), actions), includes, proposed_likes(actions))


def lacks_a_cast(domain: Domain) -> bool:
    return not domain.entities and any(s.type not in (NUMBER, TEXT) for a in domain.actions.values() for s in a.slots)


def drafted_domain(sentences: Iterable[Sentence], domain: Domain) -> Domain:
    return with_cast(domain, draft_cast(sentences, domain))


class Domains:
    """Finds each text's domain: its row's own, the given one, the domain.yaml beside it, or a drafted cast."""

    def __init__(self, given: DomainSource = None, problem: FilePath | None = None) -> None:
        self._given, self._problem = given, problem
        self._load = lru_cache(maxsize=64)(load_domain)

    def of(self, narrative: Narrative) -> Domain:
        domain = self.declared(narrative)
        return drafted_domain(narrative.sentences(), domain) if lacks_a_cast(domain) else domain

    def declared(self, narrative: Narrative) -> Domain:
        """Before any cast is drafted."""
        source = self._named_by_row(narrative, "domain")
        problem: FilePath | None = self._named_by_row(narrative, "problem")
        if source is None and isinstance(self._given, Domain):
            if problem or self._problem:
                raise InputError("A problem needs the path of its PDDL domain. Pass that path.", narrative.source)
            return self._given
        beside = narrative.folder / DOMAIN_FILE if narrative.folder else None
        chosen = source or self._given or (beside if beside and beside.exists() else None)
        problem = problem or (self._problem if source is None or source.endswith(".pddl") else None)
        if chosen is None and problem:
            raise InputError("A problem needs its PDDL domain. Name that with --domain.", problem)
        if chosen is None:
            return default_domain()
        assert not isinstance(chosen, Domain)
        return self._load(str(chosen), str(problem) if problem else None)

    def labelled(
        self, paths: FilePath | Iterable[FilePath], encoding: str | None = None, kind: Kind | None = None
    ) -> list[Labelled]:
        return [read_labels(narrative, self.of(narrative)) for narrative in narratives_of(paths, encoding, kind)]

    def _named_by_row(self, narrative: Narrative, key: str) -> str | None:
        name = narrative.row.get(key)
        if name is None or (isinstance(name, str) and builtin_path(name)):
            return name
        if not isinstance(name, str) or "\0" in name:
            problem = f"The '{key}' of row '{narrative.source}' is not a path. Give it as a string."
            raise InputError(problem, narrative.file, narrative.line)
        return str((narrative.folder or Path()) / name)


@lru_cache(maxsize=4)
def _pipeline(domain: Parcel[Domain], model: Model, settings: Settings) -> Pipeline:
    return Pipeline(domain.content, model, settings)


def pipeline_for(domain: Domain, model: Model, settings: Settings) -> Pipeline:
    """Indexing a domain takes far longer than grounding a sentence, so the last few are kept."""
    return _pipeline(Parcel(domain), model, settings)
