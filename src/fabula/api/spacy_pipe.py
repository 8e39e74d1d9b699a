"""fabula as a spaCy component. spaCy imports this whenever it builds a pipeline, so the rest loads only on use."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from spacy.language import Language
from spacy.tokens import Doc

if TYPE_CHECKING:
    from fabula.api.bundles import Bundle

SPANS = "fabula"
Doc.set_extension("fabula_events", default=None, force=True)


@Language.factory(
    "fabula",
    assigns=["doc.spans", "doc._.fabula_events"],
    default_config={"domain": None, "problem": None, "model": None, "options": {}},
)
class Grounder:
    """Sets `doc._.fabula_events` to the rows of `--format jsonl`, and `doc.spans["fabula"]` to their triggers.

    Both are plain data, so a `Doc` can still be saved or sent between processes.
    """

    def __init__(
        self,
        nlp: Language,
        name: str,
        domain: str | None,
        problem: str | None,
        model: str | None,
        options: dict[str, object],
    ) -> None:
        from fabula.api.grounding import Options
        from fabula.decoding.settings import Settings
        from fabula.errors import FabulaError, InputError, suggest

        for key in options.keys() - Options.__annotations__.keys():
            raise InputError(f"There is no option '{key}'. {suggest(key, Options.__annotations__)}")
        self._sources, self._settings = (domain, problem, model), Settings(**options)  # type: ignore[arg-type]
        # `spacy.load` builds the component before it calls `from_disk`, perhaps where these paths mean nothing.
        with suppress(FabulaError):
            self._bundle  # noqa: B018

    @cached_property
    def _bundle(self) -> "Bundle":
        from fabula.api.bundles import Bundle

        return Bundle.of(*self._sources)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        self._bundle.save(Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        from fabula.api.bundles import Bundle

        if Path(path).exists():  # a pipeline that has only a config uses the paths there
            self._bundle = Bundle.load(Path(path))
        return self

    def __call__(self, doc: Doc) -> Doc:
        from fabula.api.jobs import Job
        from fabula.api.resolving import Domains
        from fabula.api.story import Story
        from fabula.formats.jsonl import event_row
        from fabula.narratives import Narrative
        from fabula.texts.language import warn_unless_english

        narrative = Narrative("text", doc.text)
        warn_unless_english(narrative.text, narrative.source)
        job = Job.of(narrative, Domains(self._bundle.domain), self._bundle.model, self._settings)
        story = Story(narrative.source, narrative.text, *job.start())
        doc._.fabula_events = [event_row(event) for event in story]
        triggers = (
            doc.char_span(*event.span, label=event.action, span_id=event.id, alignment_mode="expand")
            for event in story
            if event.span
        )
        doc.spans[SPANS] = [span for span in triggers if span is not None]
        return doc
