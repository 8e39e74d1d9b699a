"""A text's sentences before they are read. A word is named by its index in its sentence."""

from dataclasses import dataclass, field
from typing import Literal, get_args

Span = tuple[int, int]  # half-open code point offsets into the text
SPEECH = '""'  # the word that stands for a quotation in the narration
Kind = Literal["prose", "markdown", "html", "fountain", "fdx", "play", "log"]
KINDS = get_args(Kind)
Setting = Literal["inside", "outside"]


@dataclass(frozen=True, slots=True)
class Slug:
    """What a scene heading says outright."""

    heading: str
    setting: Setting | None = None
    time: str | None = None
    continues: bool = False  # at the time of the scene before
    is_free: bool = False  # a play's, in the writer's own words
    places: tuple[str, ...] = field(default=(), compare=False)  # parts of the heading, the widest first


@dataclass(slots=True)
class Word:
    text: str  # with plain quotes and composed accents
    span: Span
    lower: str = ""
    # The reader fills in the rest.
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

    @property
    def said(self) -> str:
        """Without the comma that only leads to its tag."""
        return self.text.removesuffix(",")

    def joined(self, rest: "Quotation") -> "Quotation":
        return Quotation(self.word, self.parts + rest.parts, self.words + rest.words, f"{self.text} {rest.text}")


@dataclass(slots=True)
class Segment:
    """A sentence of narration, in which each quotation is one word. A script's line is one, directions and all."""

    span: Span
    words: list[Word]
    paragraph: int = 0
    kind: Literal["prose", "script", "heading"] = "prose"  # a heading is read, but gives no event
    quotations: list[Quotation] = field(default_factory=list)
    speaker: Span | None = None  # the name before a script's line
    simultaneous: bool = False  # spoken over the line before it
    slug: Slug | None = None  # if it is a scene heading

    @property
    def is_slugline(self) -> bool:
        """A screenplay's scene heading, and not a play's, which may narrate."""
        return self.slug is not None and not self.slug.is_free


def overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]
