"""What the reader finds in a text. A word is named by its index in its sentence, and a mention by its head word."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Span = tuple[int, int]  # half-open code point offsets into the text
Function = Literal["subject", "object", "indirect", "oblique"]


@dataclass(slots=True)
class Word:
    text: str  # with plain quotes and composed accents; a quotation is the one word '""'
    span: Span
    lower: str = ""
    lemma: str = ""
    word_class: str = ""  # a universal tag
    tag: str = ""  # a Penn tag
    head: int = 0  # a root is its own head
    relation: str = ""


@dataclass(slots=True)
class Quotation:
    """Words that someone speaks. A split quotation has several parts."""

    word: int  # the first word that stands for it in the narration
    parts: list[Span]
    words: list[Word]
    text: str
    continues: bool = False  # a further paragraph of the speech before it

    @property
    def said(self) -> str:
        """Without the comma that only leads to its tag."""
        return self.text.removesuffix(",")


@dataclass(slots=True)
class Mention:
    head: int
    span: Span
    words: tuple[str, ...]  # the lemmas of its noun and of the names and adjectives around it
    lemma: str
    pronoun: bool = False
    proper: bool = False
    plural: bool = False
    reciprocal: bool = False  # "each other"
    determiner: str = ""
    category: str = ""  # PER, FAC, LOC, GPE, VEH or ORG, if the reader takes it for one
    number: int | float | None = None
    preposition: str = ""
    possessor: int | None = None
    same_as: int | None = None  # the mention that it repeats, in apposition or as a relative pronoun
    conjuncts: tuple[int, ...] = ()  # all of "Ann, Bea and the fox", itself included
    parent: int | None = None  # the mention that it describes, as "house" does in "the door of the house"
    antecedents: dict[int, float] = field(default_factory=dict)  # a pronoun's log-odds of meaning each other mention


@dataclass(frozen=True, slots=True)
class Argument:
    """A mention's part in a clause. Functions are those of the active voice."""

    mention: int
    function: Function
    role: str = ""  # from PropBank
    inherited: bool = False  # taken from another clause, as the subject of "Seizing the stick, he ran" is


@dataclass(slots=True)
class Clause:
    trigger: int
    span: Span
    lemma: str
    particles: tuple[str, ...] = ()  # and adverbs: "up", "away", "softly"
    phrasal_verb: str = ""  # the longest dictionary entry that the verb starts, such as "pick up" or "catch sight"
    arguments: list[Argument] = field(default_factory=list)
    roles: dict[int, str] = field(default_factory=dict)  # PropBank's, by head word, whatever the tree says
    complement: str = ""  # the lemma of the verb or adjective that completes it: "fell asleep", "began to sing"
    governor: int | None = None  # the trigger of the clause that it depends on
    form: tuple[str, ...] = ()  # symbolic cues to whether it happens: its tense, auxiliaries, and how it is attached
    unreal: str = ""  # why it does not happen, if the grammar says so: "negated", "only wished", …
    real_chance: float = 1.0
    verb_chance: float = 1.0
    quotation: int | None = None  # the index of the quotation that it reports
    during: int | None = None  # the trigger of a clause that happens at the same time
    vector: NDArray[np.float32] | None = None  # the reader's hidden coordinates: never a feature of a user's model

    def having(self, function: Function) -> list[int]:
        return [argument.mention for argument in self.arguments if argument.function == function]


@dataclass(slots=True)
class Sentence:
    span: Span
    words: list[Word]
    paragraph: int = 0
    kind: Literal["prose", "script", "heading"] = "prose"
    quotations: list[Quotation] = field(default_factory=list)
    mentions: dict[int, Mention] = field(default_factory=dict)
    clauses: list[Clause] = field(default_factory=list)  # in the order in which they happen
