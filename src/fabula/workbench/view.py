"""A story folder at one moment: its files, and the script that they give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from fabula.api.folders import TAUGHT_MODEL
from fabula.api.resolving import DOMAIN_FILE
from fabula.domain.loading import parse_domain
from fabula.domain.model import Domain
from fabula.drafting.cast import draft_cast
from fabula.errors import DomainError, FabulaError, InputError
from fabula.files import decode
from fabula.formats.cast import cast_yaml
from fabula.grounding.model import Model, shipped_model
from fabula.learning.corrections import pins_of
from fabula.learning.labels import GOLD_FILE, Label, Relink, checked_row
from fabula.narratives import STORY_FILE, json_rows
from fabula.reading.cues import Sentence
from fabula.texts.language import warn_unless_english
from fabula.workbench.folder import Contents, Folder
from fabula.workbench.ledger import Json, Ledger
from fabula.workbench.rereading import Rereader
from fabula.workbench.script import Grounder, Script

EARLIER_MODEL = "earlier.model"
FILES = (STORY_FILE, DOMAIN_FILE, GOLD_FILE, TAUGHT_MODEL, EARLIER_MODEL)


@dataclass(frozen=True)
class View:
    files: Contents = field(default_factory=dict)
    text: str = ""
    sentences: Sequence[Sentence] = ()
    yaml: str = ""  # the domain file's text, or else the drafted cast
    ledger: Ledger | None = None  # None if the file cannot be read, and so must not be written
    script: Script | None = None  # None without a story, or with a broken domain
    errors: Sequence[FabulaError] = ()

    @property
    def is_drafted(self) -> bool:
        return self.files.get(DOMAIN_FILE) is None

    @property
    def grounded(self) -> Script:
        if self.script is None:
            raise InputError("There is no script yet. Add a story, and mend any error that the page shows.")
        return self.script

    @property
    def corrections(self) -> Ledger:
        if self.ledger is None:
            raise InputError("Nothing can be saved while this file has an error. Mend it in an editor.", GOLD_FILE)
        return self.ledger

    def unusable(self) -> list[tuple[Label | Relink, str]]:
        """The corrections that no longer fit the text or the domain, each with the reason."""
        rows = self.ledger.corrections if self.ledger and self.script else ()
        return [(row, why) for row in rows if (why := checked_row(row, self.text, self.grounded.domain)[1])]


class Viewer:
    """Makes one view after another, and does again only what a change calls for."""

    def __init__(self, folder: Folder) -> None:
        self.folder, self._last = folder, View()
        self._domain = lru_cache(4)(lambda yaml, stamps: parse_domain(yaml, folder.path(DOMAIN_FILE), folder.root))
        self._model = lru_cache(2)(lambda content: Model.load(folder.path(TAUGHT_MODEL)))
        self._rereader, self._grounder = Rereader(), Grounder()

    def domain(self, yaml: str) -> Domain:
        included = (stamp for stamp in self.folder.stamps().items() if stamp[0] != DOMAIN_FILE)
        return self._domain(yaml, tuple(sorted(included)))

    def look(self) -> View:
        view = View()
        try:
            view = View({name: self.folder.read(name) for name in FILES})
            view = replace(view, text=decode(view.files[STORY_FILE] or b"", STORY_FILE))
            try:
                view = replace(view, ledger=Ledger.of(list(self._gold_rows(view)), view.text))
            except InputError as error:
                view = replace(view, errors=[error])
            view = replace(view, sentences=self._sentences(view.text))
            view = replace(view, yaml=_yaml_of(view))
            if view.text.strip():
                view = replace(view, script=self.script(view, self.domain(view.yaml), self._model_of(view)))
        except FabulaError as error:
            view = replace(view, errors=[*view.errors, error])
        self._last = view
        return view

    def _sentences(self, text: str) -> Sequence[Sentence]:
        if text == self._last.text:
            return self._last.sentences
        if not self._last.text:
            warn_unless_english(text, STORY_FILE)
        return self._rereader.read(text)

    def script(self, view: View, domain: Domain, model: Model, pinned: bool = True) -> Script:
        rows = view.ledger.corrections if view.ledger and pinned else ()
        checked = (checked_row(row, view.text, domain) for row in rows)
        pins = pins_of((row for row, problem in checked if not problem), domain)
        return self._grounder.script(STORY_FILE, view.sentences, domain, model, pins)

    def _model_of(self, view: View) -> Model:
        content = view.files[TAUGHT_MODEL]
        return shipped_model() if content is None else self._model(content)

    def _gold_rows(self, view: View) -> Iterator[tuple[int, Json]]:
        for line, row in json_rows(self.folder.path(GOLD_FILE)) if view.files[GOLD_FILE] else ():
            if isinstance(row, InputError):
                raise row
            yield line, row


def _yaml_of(view: View) -> str:
    saved = view.files[DOMAIN_FILE]
    return cast_yaml(draft_cast(view.sentences)) if saved is None else decode(saved, DOMAIN_FILE, error=DomainError)
