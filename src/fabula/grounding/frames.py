"""A frame is one clause, or one line, with its linked mentions and the reader's scores."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, groupby, pairwise

import numpy as np

from fabula.grounding.encoding import EncodedDomain
from fabula.grounding.facts import Stated
from fabula.grounding.natures import is_character
from fabula.grounding.referents import Link, Linker
from fabula.grounding.scores import Trigger, WindowScores
from fabula.reading.clauses import clause_at
from fabula.reading.cues import Clause, Sentence, Time
from fabula.reading.outputs import STATUSES
from fabula.reading.vectors import Vector
from fabula.texts.segments import SPEECH, Span, overlap

_OVERLOOKED = 0.02  # at most the chance that a word is a trigger, if the reader takes it for none
_RULED_OUT = 0.1  # the reader only guesses whether such a word happens, so nothing but a firm no counts


@dataclass
class Linked:
    """A sentence with what its mentions mean."""

    sentence: Sentence
    links: Mapping[int, Link]  # by word
    scores: WindowScores
    naming: frozenset[int] = frozenset()  # words of a declared kind: nobody sews in "her sewing things"
    facts: list[Stated] = field(default_factory=list)
    # The neighbours have no neighbours of their own, so that a long text is not kept in memory.
    before: "Linked | None" = None
    after: "Linked | None" = None

    def strangers(self) -> tuple[str, ...]:
        """The characters that a verb of the sentence takes, and that the cast lacks."""
        sentence = self.sentence
        verbs = {clause.trigger for clause in sentence.clauses if not clause.unreal}
        return tuple(
            " ".join(sentence.words[at].text for at in mention.parts)
            for head, mention in sentence.mentions.items()
            if not mention.pronoun and sentence.words[head].head in verbs and not self.links[head].best
            if is_character(sentence, mention)
        )

    def trigger(self, clause: Clause) -> Trigger:
        return self.scores[self.sentence.rows[clause.trigger]]


@dataclass(eq=False)
class Frame:
    linked: Linked
    clauses: list[Clause]  # the one that may give an event; or all of a line's, which give at most one between them
    whole_line: bool = False
    overlooked: bool = False  # the reader took its word for no trigger

    @property
    def sentence(self) -> Sentence:
        return self.linked.sentence

    @cached_property
    def clause(self) -> Clause:
        """The likeliest to give an event."""
        return self.clauses[int(self._by_clause[:, -1].argmin()) if self.clauses[1:] else 0]

    @cached_property
    def dependents(self) -> dict[int, str]:
        """The words that hang from the clause's trigger, with their relations."""
        trigger = self.clause.trigger
        return {at: word.relation for at, word in enumerate(self.sentence.words) if word.head == trigger != at}

    @property
    def span(self) -> Span:
        return self.clause.span

    @property
    def speech(self) -> str | None:
        return None if self.clause.quotation is None else self.sentence.quotations[self.clause.quotation].said

    @property
    def unreal(self) -> str:
        """Why it gives no event whatever its action. Orders and commentary tell of deeds in every mood but one."""
        return self.clause.unreal if not self.whole_line or self.clause.unreal == STATUSES["negated"] else ""

    @property
    def time(self) -> Time | None:
        """Orders and commentary have only a present."""
        return None if self.whole_line else self.clause.time

    @cached_property
    def actions(self) -> Vector:
        """[actions + 1]: the reader's chances, no event last."""
        events, nothing = self._by_clause[:, :-1].sum(0), self._by_clause[:, -1].prod()
        return np.append(events / max(events.sum(), 1e-30) * (1 - nothing), nothing)

    def covers(self, span: Span) -> bool:
        """Whether a label on these words is about this frame. Any part of a speech with no verb stands for it."""
        trigger = self.sentence.words[self.clause.trigger].span
        return any(overlap(span, own) for own in ([self.sentence.span] if self.whole_line else [self.span, trigger]))

    def clause_for(self, action: int) -> Clause:
        return self.clauses[int(self._by_clause[:, action].argmax())]

    @cached_property
    def _by_clause(self) -> Vector:
        chances = np.array([self.linked.trigger(clause).actions for clause in self.clauses])
        if not self.whole_line:
            chances[:, :-1] *= [[clause.happens * (_OVERLOOKED if self.overlooked else 1)] for clause in self.clauses]
            chances[:, -1] = (1 - chances[:, :-1].sum(1)).clip(0)
        return chances


def link_sentences(sentences: Iterable[Sentence], domain: EncodedDomain, linker: Linker) -> Iterator[Linked]:
    before = this = None
    for after in chain(_linked(sentences, domain, linker), [None]):
        if this is not None:
            yield replace(this, before=before, after=after)
        before, this = this, after


def _linked(sentences: Iterable[Sentence], domain: EncodedDomain, linker: Linker) -> Iterator[Linked]:
    for _, same_window in groupby(sentences, lambda sentence: sentence.window):
        referents, links = linker.link(own := list(same_window))
        scores = WindowScores(domain, own, referents)
        for sentence, found in zip(own, links, strict=True):
            pairs = enumerate(pairwise(word.lower for word in sentence.words)) if domain.cast.has_background else ()
            yield Linked(sentence, found, scores, frozenset(at for at, pair in pairs if domain.cast.is_kind(pair)))


def frame_at(linked: Linked, span: Span) -> Frame:
    """For words that the reader took for no trigger. Their head stands for them."""
    words = linked.sentence.words
    first = max((at for at, word in enumerate(words) if word.span[0] <= span[0]), default=0)
    own = [first, *(at for at in range(first + 1, len(words)) if words[at].span[1] <= span[1])]
    trigger = next((at for at in own if words[at].head == at or words[at].head not in own), first)
    is_speech = words[trigger].text == SPEECH
    clause = Clause(trigger, span, "say") if is_speech else replace(clause_at(linked.sentence, trigger), span=span)
    return Frame(linked, [clause if clause.happens < _RULED_OUT else replace(clause, unreal="")], overlooked=True)


def with_frame(frames: list[Frame], frame: Frame) -> list[Frame]:
    """It goes before the first that stands after it in the text."""
    later = next((at for at, other in enumerate(frames) if other.span > frame.span), len(frames))
    return [*frames[:later], frame, *frames[later:]]


def frames_of(linked: Linked, one_per_line: bool) -> list[Frame]:
    sentence = linked.sentence
    if not one_per_line:
        return [Frame(linked, [clause]) for clause in sentence.clauses if clause.trigger not in linked.naming]
    whole = (sentence.words[0].span[0], sentence.words[-1].span[1])
    return [Frame(linked, sentence.clauses or [replace(clause_at(sentence, 0), span=whole)], whole_line=True)]
