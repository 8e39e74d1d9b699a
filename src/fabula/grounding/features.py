"""The default features: the reader's scores, what the user declared, and words by name.

The weights of words by name are all that a user's model holds, so a name that was released must keep its meaning.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Protocol

from fabula.domain.model import NUMBER, TEXT, Slot
from fabula.domain.words import split_name
from fabula.grounding.frames import Frame, Linked
from fabula.grounding.loglinear import Block, Fixed, Identity, Rows, Traits, floored
from fabula.grounding.repertoire import lemma_of
from fabula.grounding.slots import Choices
from fabula.lexicon import FUNCTION_WORDS
from fabula.reading.cues import Sentence

if TYPE_CHECKING:
    from fabula.grounding.network import Layout

_NAME = "(name)"
_MAX_WORDS = 80  # of a line that count, so that a paragraph on one line costs no more than a long sentence
_MEANS = ("with", "by", "without", "instead", "use")


class Features(Protocol):
    def action(self, frame: Frame) -> list[Block]:
        """Over the repertoire's actions, and then no event."""

    def transition(self, previous: int | None) -> Block:
        """What joins the action of the last event, if there was one, to each of those."""

    def slot(self, frame: Frame, action: int, slot: Slot, choices: Choices) -> list[Block]:
        """Over the choices' values."""


class FullFeatures:
    def __init__(self, layout: "Layout") -> None:
        self._layout, self._repertoire, self._cast = layout, layout.repertoire, layout.cast

    def action(self, frame: Frame) -> list[Block]:
        contexts = _line_contexts(frame.linked) if frame.whole_line else _clause_contexts(frame)
        words = [word.lower for word in frame.sentence.words]
        told = [action for each in frame.clauses for action in self._repertoire.told_by_example(each.lemma, words)]
        return [
            Fixed(floored(frame.actions)),
            Rows(("declared",), {action: {"example": 1} for action in told}),
            Identity(tuple(dict.fromkeys(contexts)), self._repertoire.names),
        ]

    def transition(self, previous: int | None) -> Block:
        name = "the start" if previous is None else self._repertoire.keys[previous]
        return Identity((f"after {name}",), self._repertoire.names)

    def slot(self, frame: Frame, action: int, slot: Slot, choices: Choices) -> list[Block]:
        name = f"slot {split_name(slot.name)} of {self._repertoire.keys[action]}"
        rows = {at: _standing(frame, word) for at, word in choices.words.items()}
        if choices.values[-1] is None:
            rows[len(choices.values) - 1] = {"empty": 1}
        blocks: list[Block] = [Fixed(floored(choices.chances)), Rows((name,), rows, named=True)]
        if slot.type in (NUMBER, TEXT):
            return blocks
        contexts = [name, *_line_slot_contexts(frame.linked, name)] if frame.whole_line else [name]
        blocks.append(Identity(tuple(dict.fromkeys(contexts)), self._cast.value_names(slot.type, slot.required)))
        tools = self._layout.tools(action, slot)
        if tools and not _speaks_of_means(frame.sentence) and choices.stated.sum() < 0.5:
            blocks.append(Rows(("declared",), {tool: {"tool": 1} for tool in tools}))
        return blocks


def _clause_contexts(frame: Frame) -> Iterator[str]:
    clause, words = frame.clause, frame.sentence.words
    yield from ("prior", verb := f"verb={clause.lemma}")
    for word in (word for at, word in enumerate(words) if word.head == clause.trigger != at):
        if word.relation in ("compound:prt", "advmod"):
            yield f"{verb} particle={word.lower}"
        elif word.relation == "obj":
            yield f"{verb} object={word.lemma}"
        elif word.relation == "xcomp":
            yield f"{verb} complement={word.lemma}"


def _standing(frame: Frame, at: int) -> Traits:
    """How the word through which an entity comes stands in the sentence."""
    sentence, word = frame.sentence, frame.sentence.words[at]
    head = next((each for each in sentence.mentions.values() if at in each.parts), None)
    relation = sentence.words[head.head].relation if head else word.relation
    side = "before" if at < frame.clause.trigger else "after"
    return {"mentioned": 1, f"{side} the verb": 1, f"{relation} {head.preposition if head else ''}".strip(): 1}


def _tokens(linked: Linked) -> list[str]:
    """A lemma for each word, with one token for each name."""
    tokens: list[str] = []
    for at, word in enumerate(linked.sentence.words[:_MAX_WORDS]):
        is_name = at in linked.links and linked.links[at].best and word.word_class != "PRON"
        token = _NAME if is_name else word.lower if word.lower in FUNCTION_WORDS else lemma_of(word.lower)
        if token not in (".", "the", "a", "an") and not (is_name and tokens[-1:] == [_NAME]):
            tokens.append(token)
    return tokens


def _content(linked: Linked | None) -> list[str]:
    words = linked.sentence.words[:_MAX_WORDS] if linked else []
    return [lemma_of(word.lower) for word in words if word.lower[0].isalpha() and word.lower not in FUNCTION_WORDS]


def _line_contexts(linked: Linked) -> Iterator[str]:
    tokens = _tokens(linked)
    yield from ("line prior", f"line with {min(tokens.count(_NAME), 3)} names")
    yield from (f"line with word {token}" for token in tokens if token != _NAME)
    yield from (f"line with pair {one} {other}" for one, other in pairwise(["(start)", *tokens, "(end)"]))
    for side, other in (("last", linked.before), ("next", linked.after)):
        verbs = [clause.lemma for clause in other.sentence.clauses[:1]] if other else []
        yield f"line with {side} verb {''.join(verbs)}" if other else f"line with no {side} line"


def _line_slot_contexts(linked: Linked, name: str) -> Iterator[str]:
    for side, other in (("", linked), (" last", linked.before), (" next", linked.after)):
        yield from (f"{name} with {word}{side}" for word in _content(other))
        yield from (f"line near {word}" for word in _content(other))
    yield from (f"line saying {word}" for word in _content(linked))


def _speaks_of_means(sentence: Sentence) -> bool:
    """The text overrules a declared tool."""
    return any(word.lemma in _MEANS for word in sentence.words)
