"""What the reader finds in a sentence. A word is named by its index in the sentence, and a mention by its head."""

from dataclasses import dataclass, field
from typing import Literal

from fabula.reading.encoder import Encoded
from fabula.reading.windows import Window
from fabula.texts.segments import Segment, Span

Time = Literal["flashback", "habit", "dream"]


@dataclass(slots=True)
class Mention:
    head: int
    span: Span
    parts: tuple[int, ...]  # its noun, and the names and adjectives around it
    words: tuple[str, ...]  # those parts, the noun as its lemma
    lemma: str
    pronoun: bool = False
    plural: bool = False
    determiner: str = ""
    preposition: str = ""
    possessor: int | None = None  # as in "the shed's door" and "the door of the shed"
    conjuncts: tuple[int, ...] = ()  # all of "Ann, Bea and the fox", itself included


@dataclass(slots=True)
class Clause:
    """A word that may name an event."""

    trigger: int
    span: Span
    lemma: str
    happens: float = 1.0  # the chance that it does, if it names one
    unreal: str = ""  # why it probably does not: "negated", "only wished", …
    is_plain: bool = True  # whether a reader would ask why it gave no event
    quotation: int | None = None  # the index of the quotation that it reports
    governor: int | None = None  # the trigger of the clause that it depends on
    during: int | None = None  # the trigger of a clause that happens at the same time
    roles: dict[int, str] | None = None  # PropBank's, by head word, where another labeller overruled the reader
    time: Time | None = None  # None for the story's present


@dataclass(slots=True, kw_only=True)
class Sentence(Segment):
    window: Window
    encoded: Encoded
    rows: list[int]  # each word's, in those two
    mentions: dict[int, Mention] = field(default_factory=dict)
    mention_of: dict[int, Mention] = field(default_factory=dict)  # by each word that is a part of one
    clauses: list[Clause] = field(default_factory=list)  # in the order in which they happen

    def is_passive(self, clause: Clause) -> bool:
        return any(word.head == clause.trigger and word.relation == "aux:pass" for word in self.words)
