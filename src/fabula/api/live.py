"""A story that arrives a line at a time."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, Unpack

from fabula.api.asking import ask
from fabula.api.grounding import Options
from fabula.api.resolving import Domains, DomainSource, FilePath, ModelSource, lacks_a_cast, model_of, pipeline_for
from fabula.api.story import Story
from fabula.decoding.continuing import Continuation
from fabula.decoding.events import Event
from fabula.decoding.pipeline import Item, Pipeline
from fabula.decoding.playthrough import Step
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.drafting.cast import Drafted, with_cast
from fabula.drafting.newcomers import draft_newcomers
from fabula.errors import InputError
from fabula.formats.saved_story import VERSION, Addition, Entry, Member, SavedStory
from fabula.narratives import Narrative
from fabula.questions.answering import Answer
from fabula.reading.cues import Sentence
from fabula.reading.encoder import shipped_encoder
from fabula.reading.feed import Feed
from fabula.texts.language import warn_unless_english
from fabula.texts.segmentation import check_lines
from fabula.texts.segments import Kind

_RECALLED = 1500  # characters that are read again after `load`, to know who "he" is
_SAMPLE = 300  # characters by which the language is judged, once; a single line is too few
_DRAFTED_FROM = 6  # earlier sentences, which show whether a mention is of someone new


class LiveStory:
    """Is fed text, and keeps the cast and the world. A domain with no entities gets them as the text brings them in."""

    def __init__(
        self,
        domain: DomainSource = None,
        *,
        problem: FilePath | None = None,
        model: ModelSource = None,
        kind: Kind | None = None,
        source: str = "text",
        **options: Unpack[Options],
    ) -> None:
        blank = Narrative(source, "").as_kind(kind)
        self._source, self._settings, self._model = source, Settings(**options), model_of(model)
        if self._settings.llm:
            raise InputError("A live story answers at once, and asks no language model. Leave out --llm.")
        declared = Domains(domain, problem).declared(blank)
        self._drafts, self._cast = lacks_a_cast(declared), list[Member]()
        self._feed = Feed(shipped_encoder(self._settings.gpu).encode, self._settings.one_per_line, blank.kind)
        self._told = Continuation(source, pipeline_for(declared, self._model, self._settings))
        self._parts, self._length = list[str](), 0
        self._recent, self._sentences = deque[Addition](), deque[Sentence](maxlen=_DRAFTED_FROM)
        self._story: Story | None = None

    @property
    def domain(self) -> Domain:
        """With the cast so far."""
        return self._told.pipeline.domain

    @property
    def story(self) -> Story:
        """All that has been told, as `ground` would give it. Later text does not change it."""
        if self._story is None:
            self._story = Story(self._source, "".join(self._parts), self.domain, self._told.items)
        return self._story

    def feed(self, text: str) -> tuple[Event, ...]:
        """The events of whole sentences. `text` joins `story.text`, with a line end if it has none."""
        steps = (item.what for item in feed_items(self, text) if isinstance(item, Step))
        return tuple(what for what in steps if isinstance(what, Event))

    def ask(self, question: str, at: int | None = None) -> Answer:
        """Answers after sentence `at` (from 1), or as things stand."""
        return ask(self.story, question, at=at)

    def save(self, path: FilePath) -> None:
        SavedStory(
            format="fabula-live-story",
            version=VERSION,
            source=self._source,
            text="".join(self._parts),
            cast=self._cast,
            entries=[Entry.of(item.what if isinstance(item, Step) else item) for item in self._told.items],
            recent=list(self._recent),
        ).write(Path(path))

    @classmethod
    def load(cls, path: FilePath, domain: DomainSource = None, **arguments: Any) -> Self:
        """Takes the arguments of `LiveStory` again. The domain may have gained entities and actions since."""
        saved = SavedStory.read(Path(path))
        arguments.setdefault("source", saved.source)
        live = cls(domain, **arguments)
        live._cast = [each for each in saved.cast if each.name not in live.domain.entities]
        pipeline = live._pipeline_with(live._cast)
        if problem := saved.problem(pipeline.domain):
            raise InputError(f"This story was told in another domain. Give that one. {problem}", path)
        live._told = Continuation(live._source, pipeline, filter(None, (each.told for each in saved.entries)))
        live._parts, live._length, live._recent = [saved.text], len(saved.text), deque(saved.recent)
        for each in saved.recent:
            sentences = live._feed.read(saved.text[each.start : each.end], each.start)
            live._told.recall(sentences, dict(each.meant))
            live._sentences += sentences
        return live

    def _pipeline_with(self, newcomers: Sequence[Member]) -> Pipeline:
        if not newcomers:
            return self._told.pipeline
        domain = with_cast(self.domain, [Drafted(**each.model_dump()) for each in newcomers])
        return Pipeline(domain, self._model, self._settings)

    def _draft(self, sentences: Sequence[Sentence]) -> None:
        meant = {span: names for each in self._recent for span, names in each.meant} | {**self._told.preview(sentences)}
        if drafted := draft_newcomers([*self._sentences, *sentences], self._length, meant, self.domain):
            newcomers = [Member.model_validate(each) for each in drafted]
            self._told.recast(self._pipeline_with(newcomers))
            self._cast += newcomers


def feed_items(live: LiveStory, text: str) -> list[Item]:
    """Also the sentences, stated facts and skipped clauses."""
    if not isinstance(text, str):
        raise InputError(f"A live story is fed a string, not {type(text).__name__}. Decode or read it first.")
    text = (text if live._length else text.removeprefix("\ufeff")) + "\n" * (not text.endswith("\n"))
    if live._settings.one_per_line:
        check_lines(text, live._source)
    if live._length < _SAMPLE <= live._length + len(text):
        warn_unless_english("".join([*live._parts, text]), live._source)
    sentences = live._feed.read(text, live._length)
    if live._drafts and sentences:
        live._draft(sentences)
    items, meant = live._told.tell(sentences)
    start, live._length, live._story = live._length, live._length + len(text), None
    live._parts.append(text)
    live._sentences += sentences
    if sentences:
        live._recent.append(Addition(start=start, end=live._length, meant=list(meant.items())))
        while live._recent[0].end < live._length - _RECALLED:
            live._recent.popleft()
    return items
