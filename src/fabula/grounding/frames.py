"""A frame is one clause, or one line, with its linked mentions and what the story has shown so far."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import Any

from fabula.grounding.facts import Stated
from fabula.grounding.linking import Linker
from fabula.grounding.links import Link
from fabula.grounding.loglinear import Traits, flags
from fabula.grounding.natures import noun_nature
from fabula.reading import lexicon
from fabula.reading.cues import Clause, Mention, Sentence, Span

_IN_MIND = 7  # entities
_LIGHT_VERBS = ("give", "take", "make", "have", "let", "utter", "heave", "deal", "do", "get", "go")
_TENSES = {"tag=VBD": "past", "tag=VBZ": "present", "tag=VBP": "present", "tag=VB": "imperative"}


@dataclass
class Linked:
    """A sentence, and the state of the discourse around it."""

    sentence: Sentence
    links: Mapping[int, Link]
    in_mind: Mapping[int, Traits]  # the entities mentioned lately, the latest first
    named_in_speech: list[dict[int, bool]]  # for each quotation
    tense: str  # of the narration up to here
    speakers: list[int] = field(default_factory=list)
    facts: list[Stated] = field(default_factory=list)
    # The neighbours have no neighbours of their own, so that a long text is not kept in memory.
    before: "Linked | None" = None
    after: "Linked | None" = None
    cache: dict[str, Any] = field(default_factory=dict)  # shared with the copy that its neighbours hold


@dataclass
class Frame:
    linked: Linked
    clause: Clause
    whole_line: bool = False
    cache: dict[str, Any] = field(default_factory=dict)  # for what a feature set derives from it

    @property
    def sentence(self) -> Sentence:
        return self.linked.sentence

    @property
    def span(self) -> Span:
        return self.clause.span

    @property
    def speech(self) -> str | None:
        return None if self.clause.quotation is None else self.sentence.quotations[self.clause.quotation].said

    @property
    def subjects(self) -> list[int]:
        """The links of whoever acts, written or not."""
        return self.clause.having("subject") or [self.clause.trigger] * (self.clause.trigger in self.linked.links)

    @cached_property
    def deed(self) -> Mention | None:
        """What carries the meaning of "gave a laugh", "took a sip" or "went for a swim"."""
        if self.clause.lemma not in _LIGHT_VERBS:
            return None
        for argument in self.clause.arguments:
            noun = self.sentence.mentions[argument.mention]
            placed = noun.preposition == "for" if self.clause.lemma == "go" else argument.function == "object"
            indefinite = noun.determiner in ("a", "an", "another") or noun.number
            is_thing = self.linked.links[noun.head].best or noun_nature(noun.lemma)
            if placed and indefinite and not is_thing and lexicon.senses(noun.lemma, "verb"):
                return noun
        return None

    @property
    def verb(self) -> str:
        return self.deed.lemma if self.deed else self.clause.lemma

    def chances(self, heads: Iterable[int]) -> dict[int, float]:
        """For each entity, the best chance that one of these mentions refers to it."""
        best: dict[int, float] = {}
        for head in heads:
            for entity, chance in self.linked.links[head].entities.items():
                best[entity] = max(chance, best.get(entity, 0.0))
        return best


def link_sentences(sentences: Iterable[Sentence], linker: Linker) -> Iterator[Linked]:
    """Runs one sentence ahead, because the next speaker is often the one now spoken to."""
    before = this = None
    for after in chain(_linked(sentences, linker), [None]):
        if this is not None:
            yield replace(this, before=before, after=after)
        before, this = this, after


def _linked(sentences: Iterable[Sentence], linker: Linker) -> Iterator[Linked]:
    discourse, tenses = linker.discourse, Counter[str]()
    for sentence in sentences:
        if sentence.kind == "heading":
            yield Linked(sentence, {}, {}, [], "")
            continue
        turns = discourse.turns()
        links = linker.link(sentence)
        in_mind = {
            entity: discourse.traits(entity) | flags(turns.get(entity)) for entity in discourse.recent()[:_IN_MIND]
        }
        for clause in sentence.clauses:
            if clause.governor is None and clause.form[0] in _TENSES and sentence.kind == "prose":
                tenses = Counter({tense: 0.8 * count for tense, count in tenses.items()})
                tenses[_TENSES[clause.form[0]]] += 1
        spoken = [clause for clause in sentence.clauses if clause.quotation is not None]
        heads = [head for clause in spoken for head in clause.having("subject") or [clause.trigger] if head in links]
        speakers = [entity for head in heads for entity in links[head].best]
        tense = max(tenses, key=tenses.__getitem__, default="")
        yield Linked(sentence, links, in_mind, discourse.named_in_speech, tense, speakers)


def clause_frames(linked: Linked) -> list[Frame]:
    return [Frame(linked, clause) for clause in linked.sentence.clauses]


def line_frames(linked: Linked, promise: Callable[[Frame], float]) -> list[Frame]:
    """One frame, around the line's most promising clause."""
    words = linked.sentence.words
    verbless = Frame(linked, Clause(0, (words[0].span[0], words[-1].span[1]), "", form=("no verb",)))
    return [Frame(linked, max(clause_frames(linked), key=promise, default=verbless).clause, whole_line=True)]
