"""What a reader remembers of the story so far: who was mentioned, how lately, and who spoke."""

from collections import Counter, deque
from dataclasses import dataclass, field

from fabula.grounding.cast import Referent
from fabula.grounding.loglinear import Traits

_DECAY = 0.75  # of salience, for each sentence
_PROMINENCE = {"subject": 1.0, "object": 0.6, "indirect": 0.6}
_REMEMBERED = 40  # entities; those mentioned less lately are in no one's mind
_GROUPS = 3
_CROWD = 4
_SPOKEN_OF = 3


@dataclass
class Trace:
    sentence: int = 0
    paragraph: int = 0
    function: str = ""
    salience: float = 0.0
    count: int = 0
    as_subject: int = 0
    called: Counter[str] = field(default_factory=Counter)  # the pronouns and nouns that were used for it


class Discourse:
    def __init__(self) -> None:
        self.sentence = 0
        self.paragraph = 0
        self.traces: dict[int, Trace] = {}  # the entity mentioned last comes last
        self.subjects: list[int] = []  # the latest first, each once
        self.topics: list[int] = []  # the subjects of main clauses
        self.pronouns: dict[str, Referent] = {}  # what each last meant
        self.speakers: list[int] = []
        self.spoke_in = (-1, -1)  # the paragraph and sentence of the last speech
        self.called_by_name: set[int] = set()  # in the last speech
        self.spoken_of: list[int] = []
        self.named_in_speech: list[dict[int, bool]] = []  # for each quotation of this sentence
        self.groups: deque[Referent] = deque(maxlen=_GROUPS)
        self.stranger: tuple[int, str] | None = None  # the sentence and gender of a latest subject not in the cast
        self._forgotten: dict[int, Trace] = {}
        self._crowd: dict[int, None] = {}  # those last mentioned as one of many

    def next_sentence(self, paragraph: int, named_in_speech: list[dict[int, bool]]) -> None:
        self.sentence += 1
        self.paragraph, self.named_in_speech = paragraph, named_in_speech

    def recent(self) -> list[int]:
        """The latest first, except that the members of a crowd would push everyone else out of mind."""
        return [e for e in reversed(self.traces) if e not in self._crowd] + [e for e in self._crowd if e in self.traces]

    def mention(self, referent: Referent, word: str, function: str) -> None:
        if len(referent) >= _CROWD:
            self._crowd = dict.fromkeys(referent)
        for entity in referent:
            if len(referent) < _CROWD:
                self._crowd.pop(entity, None)
            trace = self.traces.pop(entity, None) or self._forgotten.pop(entity, None) or Trace()
            trace.salience = self.salience(trace) + _PROMINENCE.get(function, 0.35) / len(referent)
            trace.sentence, trace.paragraph, trace.function = self.sentence, self.paragraph, function
            trace.count += 1
            trace.as_subject += function == "subject"
            trace.called[word] += len(referent) == 1
            self.traces[entity] = trace
            if function == "subject":
                self.subjects, self.stranger = _first(entity, self.subjects), None
        while len(self.traces) > _REMEMBERED:
            oldest = next(iter(self.traces))
            self._forgotten[oldest] = self.traces.pop(oldest)
        self.group(referent)

    def topic(self, referent: Referent) -> None:
        for entity in referent:
            self.topics = _first(entity, self.topics)

    def group(self, referent: Referent) -> None:
        if len(referent) > 1:
            if referent in self.groups:
                self.groups.remove(referent)
            self.groups.appendleft(referent)

    def speech(self, speaker: int | None, quotation: int) -> None:
        named = self.named_in_speech[quotation]
        if speaker is not None:
            self.speakers = _first(speaker, self.speakers)
        self.spoke_in, self.spoken_of = (self.paragraph, self.sentence), list(named)[: -_SPOKEN_OF - 1 : -1]
        self.called_by_name = {entity for entity, is_called in named.items() if is_called}

    def just_spoken_of(self) -> list[int]:
        return self.spoken_of if self.sentence - self.spoke_in[1] <= 1 else []

    def is_i_or_you(self, entity: int) -> bool:
        """Whoever the narration mostly calls so is not its "he" or "she"."""
        trace = self.traces.get(entity)
        return trace is not None and trace.called["i"] + trace.called["you"] > trace.called.total() / 2

    def salience(self, trace: Trace) -> float:
        return trace.salience * _DECAY ** (self.sentence - trace.sentence)

    def traits(self, entity: int) -> Traits:
        trace = self.traces.get(entity)
        if trace is None:
            return {"mentioned long ago" if entity in self._forgotten else "never mentioned": 1}
        distance = self.sentence - trace.sentence
        bucket = distance if distance < 3 else "a few" if distance < 7 else "many"
        return {
            f"{bucket} sentences ago": 1,
            f"last as {trace.function}": 1,
            "in this paragraph": float(trace.paragraph == self.paragraph),
            "salience": min(self.salience(trace), 4) ** 0.5,
            "frequency": min(trace.count / (self.sentence + 3), 1),
        }

    def turns(self) -> dict[int, str]:
        """The places of the last two speakers in the conversation."""
        paragraph, sentence = self.spoke_in
        lately = "in this paragraph" if paragraph == self.paragraph else "just now"
        when = lately if self.sentence - sentence <= 2 else "earlier"
        return dict(zip(self.speakers, (f"spoke last {when}", f"spoke last but one {when}"), strict=False))


def _first(entity: int, others: list[int]) -> list[int]:
    return [entity, *(other for other in others[:_REMEMBERED] if other != entity)]
