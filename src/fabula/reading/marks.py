"""What a role labeller says of a text: its sentences, their predicates, and the span of each PropBank role."""

from dataclasses import dataclass

from fabula.texts.segments import Span


@dataclass(frozen=True)
class Predicate:
    span: Span
    roles: tuple[tuple[str, Span], ...] = ()  # such as ("ARG0", (0, 3))
    lemma: str | None = None  # None leaves this, and the next, to the reader
    unreal: str | None = None


@dataclass(frozen=True)
class MarkedSentence:
    span: Span
    predicates: tuple[Predicate, ...] = ()
