"""The default features: the reader's scores, what the user declared, and words by name.

The weights of words by name are all that a user's model holds, so a name that was released must keep its meaning.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Protocol
from weakref import WeakKeyDictionary

from fabula import lexicon
from fabula.domain.model import NUMBER, TEXT, Slot
from fabula.domain.words import split_name
from fabula.grounding.cast import EMPTY
from fabula.grounding.frames import Frame
from fabula.grounding.lines import LineFeatures
from fabula.grounding.loglinear import Block, Fixed, Identity, Names, Rows, Traits, Weights, floored
from fabula.grounding.repertoire import NOTHING
from fabula.grounding.slots import Choices
from fabula.reading.cues import Sentence
from fabula.reading.vectors import Vector
from fabula.texts.segments import Word

if TYPE_CHECKING:
    from fabula.grounding.network import Layout

VERB = "verb="  # starts each context that holds for one verb only
WORDING = "wording="  # and each that holds for one wording of it
TRIGGER = "trigger="  # and each that makes a word a trigger

_FUNCTIONS = {"nsubj": "subject", "obj": "object", "iobj": "indirect", "obl": "oblique"}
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
        self._lines = LineFeatures(layout.encoded, layout.choices)
        self._known_wordings = WeakKeyDictionary[Frame, list[str]]()  # each slot of each of a frame's actions asks

    def action(self, frame: Frame) -> list[Block]:
        reader, names = Fixed(floored(self._read_actions(frame))), self._repertoire.names
        if frame.unreal:
            return [reader, Identity((despite_context(frame),), names)]
        words = [word.lower for word in frame.sentence.words]
        # An object belongs to its verb's event: "take care" is one.
        verbs = [each for each in frame.clauses if frame.sentence.words[each.trigger].relation != "obj"]
        told = [action for each in verbs for action in self._repertoire.told_by_example(each.lemma, words)]
        examples = Rows(("declared",), {action: {"example": 1} for action in told})
        if frame.whole_line:
            return [*self._lines.action(frame), examples]
        named = Rows(("declared",), {at: {"own name": 1} for at in self._repertoire.named.get(frame.clause.lemma, ())})
        return [reader, examples, named, Identity(tuple(dict.fromkeys(self._clause_contexts(frame))), names)]

    def _read_actions(self, frame: Frame) -> Vector:
        """Nobody does anything in "INT. KITCHEN - NIGHT", though a command with no actor may change the scene."""
        if not frame.sentence.is_slugline:
            return frame.actions
        chances = frame.actions.copy()
        acted = [at for at in range(self._repertoire.nothing) if "agent" in self._layout.roles(at).values()]
        chances[-1] += chances[acted].sum()
        chances[acted] = 0
        return chances

    def transition(self, previous: int | None) -> Block:
        name = "the start" if previous is None else self._repertoire.keys[previous]
        return Identity((f"after {name}",), self._repertoire.names)

    def slot(self, frame: Frame, action: int, slot: Slot, choices: Choices) -> list[Block]:
        is_entity = slot.type not in (NUMBER, TEXT)
        if frame.whole_line and is_entity:
            blocks = self._lines.slot(frame, action, slot, choices)
        else:
            name = f"slot {split_name(slot.name)} of {self._repertoire.keys[action]}"
            rows = {at: _standing(frame, word) for at, word in choices.words.items()}
            if choices.values[-1] is None:
                rows[len(choices.values) - 1] = {"empty": 1}
            contexts = name, f"{VERB}{frame.clause.lemma} {name}", *(f"{each} {name}" for each in self._wordings(frame))
            blocks = [Fixed(floored(choices.chances)), Rows(contexts, rows, named=True)]
            if is_entity:
                blocks.append(Identity((name,), self._cast.value_names(slot.type, slot.required)))
            elif slot.values:
                listed = (EMPTY if value is None else split_name(str(value)) for value in choices.values)
                blocks.append(Identity(contexts, Names(listed)))
        tools = self._layout.tools(action, slot) if is_entity else []
        if tools and not _speaks_of_means(frame.sentence) and choices.stated.sum() < 0.5:
            blocks.append(Rows(("declared",), {tool: {"tool": 1} for tool in tools}))
        return blocks

    def _clause_contexts(self, frame: Frame) -> Iterator[str]:
        verb, word = f"{VERB}{frame.clause.lemma}", frame.sentence.words[frame.clause.trigger]
        yield from ("prior", *self._wordings(frame))
        if frame.overlooked:
            yield trigger_context(word)
        if _is_verb(frame):
            yield from (verb, *(f"{verb} {cue}" for cue in self._company(frame)))

    def _wordings(self, frame: Frame) -> list[str]:
        if frame not in self._known_wordings:
            self._known_wordings[frame] = self._find_wordings(frame)
        return self._known_wordings[frame]

    def _find_wordings(self, frame: Frame) -> list[str]:
        """An object that the cast names is no part of a wording. Another may be an idiom's, even if it is linked."""
        at = next((at for at, relation in frame.dependents.items() if relation == "obj"), None)
        if at is None or (word := frame.sentence.words[at]).lower == "it" or not _entities(frame, at):
            return [WORDING + _wording(frame)]
        is_name = word.word_class in ("PRON", "PROPN") or self._cast.with_word(word.lemma)
        return [WORDING + _wording(frame, each) for each in (["(name)"] if is_name else ["(name)", None])]

    def _company(self, frame: Frame) -> Iterator[str]:
        """What comes with the verb."""
        sentence, dependents = frame.sentence, frame.dependents
        if frame.speech is not None:
            yield "speech"
        if "obj" not in dependents.values():
            yield "no object"
        for at, relation in dependents.items():
            if relation in ("compound:prt", "advmod"):
                yield f"particle={sentence.words[at].lower}"
            elif relation == "xcomp":
                yield f"complement={sentence.words[at].lemma}"
            elif relation == "obl" and at in sentence.mentions:
                yield f"with {sentence.mentions[at].preposition}"
            elif relation == "obj":
                yield f"object={sentence.words[at].lemma}"
                yield from (f"object is {'+'.join(sorted(self._cast.natures[e]))}" for e in _entities(frame, at)[:1])


def trigger_context(word: Word) -> str:
    """A model that has it takes such a word for a trigger, as the reader does not: "was toast", but not "ate toast"."""
    part = word.relation if word.relation.partition(":")[0] in _FUNCTIONS else "predicate"
    return f"{TRIGGER}{lexicon.lemma(word.lower, 'verb')} as {part}"


def despite_context(frame: Frame) -> str:
    return f"{WORDING}{_wording(frame, '(object)')} though {frame.unreal}"


def overrules_doubt(weights: Weights, frame: Frame) -> bool:
    """Whether the model was taught that such a clause gives an event, though the reader doubts that it happens."""
    return any(name != NOTHING and weight > 0 for name, weight in weights.table.get(despite_context(frame), {}).items())


def _is_verb(frame: Frame) -> bool:
    """What is taught of "was out cold" or "was toast" says nothing of other uses of those words."""
    return not frame.overlooked and frame.sentence.words[frame.clause.trigger].word_class not in ("ADJ", "NOUN")


def _entities(frame: Frame, at: int) -> tuple[int, ...]:
    return frame.linked.links[at].best if at in frame.linked.links else ()


def _wording(frame: Frame, of_object: str | None = None) -> str:
    """The verb and what completes it: "take off", "kick bucket", "make for"."""
    clause, words = frame.clause, frame.sentence.words
    phrasal = lexicon.phrasal_verbs(clause.lemma)
    rest = [
        of_object if of_object and relation == "obj" else words[at].lemma
        for at, relation in frame.dependents.items()
        if relation in ("compound:prt", "xcomp", "obj")
        or (relation == "advmod" and (not _is_verb(frame) or f"{clause.lemma} {words[at].lower}" in phrasal))
    ]
    beside = words[clause.trigger + 1 :][:1] if _is_verb(frame) else words[: clause.trigger][-1:]
    return " ".join([clause.lemma, *(rest or [word.lower for word in beside if word.word_class in ("ADP", "ADJ")])])


def _standing(frame: Frame, at: int) -> Traits:
    """How the word through which an entity comes stands to the verb."""
    sentence = frame.sentence
    mention = sentence.mention_of.get(at)
    word = sentence.words[mention.head if mention else at]
    if word.head != frame.clause.trigger or word.relation not in _FUNCTIONS:
        return {f"{word.relation} {'before' if at < frame.clause.trigger else 'after'} the verb": 1}
    return {f"{_FUNCTIONS[word.relation]} {mention.preposition if mention else ''}".strip(): 1}


def _speaks_of_means(sentence: Sentence) -> bool:
    """The text overrules a declared tool."""
    return any(word.lemma in _MEANS for word in sentence.words)
