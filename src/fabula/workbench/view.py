"""One text of a folder at one moment: its files, and the script that they give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from fabula.api.checking import check
from fabula.api.folders import TAUGHT_MODEL
from fabula.api.resolving import DOMAIN_FILE, lacks_a_cast
from fabula.domain.loading import declarations, parse_domain
from fabula.domain.model import Domain
from fabula.drafting.cast import DEFAULT_ACTIONS, draft_cast
from fabula.errors import DomainError, FabulaError, InputError
from fabula.files import decode
from fabula.formats.cast import cast_yaml
from fabula.grounding.model import Model, shipped_model
from fabula.learning.anchors import Anchors
from fabula.learning.corrections import pins_of
from fabula.learning.labels import Label, Relink, checked_row, gold_name
from fabula.narratives import STORY_FILE, json_rows
from fabula.reading.cues import Sentence
from fabula.texts.kinds import kind_by_ending
from fabula.texts.language import warn_unless_english
from fabula.texts.segments import Span
from fabula.workbench.domain_editing import Source
from fabula.workbench.folder import Contents, Folder
from fabula.workbench.ledger import Json, Ledger
from fabula.workbench.newcomers import Newcomer, newcomers, with_drafted
from fabula.workbench.rereading import Rereader
from fabula.workbench.script import Grounder, Script

EARLIER_MODEL = "earlier.model"
SHARED_FILES = (DOMAIN_FILE, TAUGHT_MODEL, EARLIER_MODEL)

_TEXTS_KEPT = 8  # in memory, as they were read


def files_of(name: str) -> tuple[str, ...]:
    return name, gold_name(name), *SHARED_FILES


@dataclass(frozen=True)
class SetAside:
    """A correction that no longer fits the text or the domain."""

    row: Label | Relink
    why: str
    sentence: Span | None


@dataclass(frozen=True)
class View:
    name: str = STORY_FILE
    texts: Sequence[str] = ()  # all that the folder has
    files: Contents = field(default_factory=dict)
    text: str = ""
    sentences: Sequence[Sentence] = ()
    yaml: str = ""  # the domain file's text, with a drafted cast if it has none
    is_drafted: bool = False
    is_hasty: bool = False  # made between keystrokes: later windows have their old scores, and no cast was drafted
    ledger: Ledger | None = None  # None if the file cannot be read, and so must not be written
    script: Script | None = None  # None without a story, or with a broken domain
    errors: Sequence[FabulaError] = ()
    warnings: Sequence[str] = ()  # about the domain
    newcomers: Sequence[Newcomer] = ()

    @property
    def gold_name(self) -> str:
        return gold_name(self.name)

    @property
    def anchors(self) -> Anchors:
        return Anchors(self.text, kind_by_ending(self.name))

    @property
    def saved_yaml(self) -> str:
        """Without a cast that is only drafted."""
        saved = self.files.get(DOMAIN_FILE)
        return f"include: [{DEFAULT_ACTIONS}]\n" if saved is None else decode(saved, DOMAIN_FILE, error=DomainError)

    @property
    def grounded(self) -> Script:
        if self.script is None:
            raise InputError("There is no script yet. Add a story, and mend any error that the page shows.")
        return self.script

    @property
    def corrections(self) -> Ledger:
        if self.ledger is None:
            raise InputError("Nothing can be saved while this file has an error. Mend it in an editor.", self.gold_name)
        return self.ledger

    @cached_property
    def set_aside(self) -> list[SetAside]:
        rows = self.ledger.corrections if self.ledger and self.script else ()
        problems = ((row, checked_row(row, self.text, self.grounded.domain)[1]) for row in rows)
        return [SetAside(row, why, self._sentence_of(row)) for row, why in problems if why]

    def _sentence_of(self, row: Label | Relink) -> Span | None:
        span = row.gap if row.lost else row.span
        span = span or (row.anchor and self.anchors.likest_sentence(row.anchor))
        return self.grounded.line_at(span[0]).sentence.span if span and self.grounded.lines else None


@dataclass
class _Memory:
    """What is kept of one text from one view to the next."""

    last: View = field(default_factory=View)
    rereader: Rereader = field(default_factory=Rereader)
    grounder: Grounder = field(default_factory=Grounder)


class Viewer:
    """Makes one view after another, and does again only what a change calls for."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._domain = lru_cache(4)(lambda yaml, stamps: parse_domain(yaml, folder.path(DOMAIN_FILE), folder.root))
        self._warnings = lru_cache(2)(lambda yaml, stamps: _warnings(self._domain(yaml, stamps)))
        self._model = lru_cache(2)(lambda content: Model.load(folder.path(TAUGHT_MODEL)))
        self._memory = lru_cache(_TEXTS_KEPT)(lambda name: _Memory())

    @property
    def included(self) -> object:
        """What differs once a file that the domain may include has changed."""
        return tuple(sorted(stamp for stamp in self.folder.stamps().items() if stamp[0] != DOMAIN_FILE))

    def domain(self, yaml: str) -> Domain:
        return self._domain(yaml, self.included)

    def source(self, yaml: str) -> Source:
        return Source(yaml, self.domain(yaml), *declarations(yaml, self.folder.path(DOMAIN_FILE), self.folder.root))

    def look(self, name: str, in_haste: bool = False) -> View:
        view, memory = (
            View(name, self.folder.texts(), is_hasty=in_haste and bool(self._memory(name).last.script)),
            self._memory(name),
        )
        try:
            view = replace(view, files={each: self.folder.read(each) for each in files_of(name)})
            view = replace(view, text=decode(view.files[name] or b"", name))
            try:
                view = replace(view, ledger=self.ledger(name, view.text))
            except InputError as error:
                view = replace(view, errors=[error])
            view = replace(view, sentences=_sentences(view, memory))
            view = replace(view, yaml=view.saved_yaml)
            view = self._with_cast(view, memory.last)
            if view.text.strip():
                view = self._grounded(view, memory.last)
        except FabulaError as error:
            view = replace(view, errors=[*view.errors, error])
        memory.last = view
        return view

    def _with_cast(self, view: View, last: View) -> View:
        if not lacks_a_cast(domain := self.domain(view.yaml)):
            return view
        if view.is_hasty and last.is_drafted and last.files[DOMAIN_FILE] == view.files[DOMAIN_FILE]:
            return replace(view, yaml=last.yaml, is_drafted=True)
        cast = draft_cast(view.sentences, domain)
        yaml = cast_yaml(cast) if view.files[DOMAIN_FILE] is None else with_drafted(view.yaml, cast)
        return replace(view, yaml=yaml, is_drafted=True)

    def _grounded(self, view: View, last: View) -> View:
        view = replace(view, script=self.script(view, self.domain(view.yaml), self._model_of(view)))
        found = (
            []
            if view.is_drafted
            else _still_there(last, view)
            if view.is_hasty
            else newcomers(view.grounded, view.sentences)
        )
        warnings = () if view.files[DOMAIN_FILE] is None else self._warnings(view.yaml, self.included)
        return replace(view, newcomers=found, warnings=warnings)

    def script(self, view: View, domain: Domain, model: Model) -> Script:
        checked = (checked_row(row, view.text, domain) for row in (view.ledger.corrections if view.ledger else ()))
        pins = pins_of((row for row, problem in checked if not problem), domain)
        return self._memory(view.name).grounder.script(
            view.name, view.sentences, domain, model, pins, view.is_hasty, self.folder.settings, view.text
        )

    def ledger(self, name: str, text: str) -> Ledger:
        return Ledger.of(list(self._gold_rows(gold_name(name))), name, text)

    def _model_of(self, view: View) -> Model:
        content = view.files[TAUGHT_MODEL]
        return shipped_model() if content is None else self._model(content)

    def _gold_rows(self, name: str) -> Iterator[tuple[int, Json]]:
        for line, row in json_rows(self.folder.path(name)) if self.folder.read(name) else ():
            if isinstance(row, InputError):
                raise row
            yield line, row


def _sentences(view: View, memory: _Memory) -> Sequence[Sentence]:
    if view.text == memory.last.text:
        return memory.last.sentences
    if not memory.last.text:
        warn_unless_english(view.text, view.name)
    return memory.rereader.read(view.text, kind_by_ending(view.name))


def _still_there(last: View, view: View) -> list[Newcomer]:
    spans = {view.text[slice(*each.span)]: each.span for each in reversed(view.sentences)}
    moved = ((each, spans.get(last.text[slice(*each.sentence)])) for each in last.newcomers)
    return [each._replace(sentence=span) for each, span in moved if span]


def _warnings(domain: Domain) -> list[str]:
    """A look or a motion that is unknown keeps only the animation from working."""
    try:
        return check(domain)
    except DomainError as error:
        return [error.problem]
