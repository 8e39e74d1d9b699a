"""What the user declared, as the phrases that the domain encoder takes: words, each with the field that it fills."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fabula import lexicon
from fabula.domain.model import ANY_TYPE, Action, Domain, Entity, Slot
from fabula.domain.words import split_name
from fabula.grounding.repertoire import Meaning
from fabula.reading.vectors import Vector, verb_vector, word_vector
from fabula.reading.windows import Integers

Phrase = tuple[tuple[str, str], ...]

_WORDED = ("action", "description", "slots", "slot", "type", "entity", "alias", "value")
_FLAGS = ("male", "female", "neuter", "plural", "group", "narrator", "addressee", "required", "listed", "has words")
_COUNTED = [f"{what} {count}" for what in ("position", "of its type", "among") for count in range(5)]
FIELDS = {field: number for number, field in enumerate(("", *_WORDED, *_FLAGS, *_COUNTED))}
LONGEST = 28  # words


class PhraseInputs(NamedTuple):
    vocabulary: Vector  # [distinct words, width]
    words: Integers  # [phrases, length], rows of the vocabulary
    fields: Integers  # [phrases, length]; 0 pads


def _words(field: str, text: str, most: int) -> Phrase:
    return tuple((field, word) for word in split_name(text).split()[:most])


def _flags(*fields: str | bool | None) -> Phrase:
    return tuple((field, "") for field in fields if isinstance(field, str))


def action_phrases(action: Action, meaning: Meaning) -> list[Phrase]:
    """One for its name, and one for each example and kind, which count as other names."""
    slots = " ".join(slot.name for slot in action.slots)
    rest = (*_words("description", action.description, 14), *_words("slots", slots, 6))
    return [(*_flags("has words"), *_words("action", name, 7), *rest) for name in meaning.names]


def slot_phrase(action: Action, slot: Slot, domain: Domain) -> Phrase:
    position = action.slots.index(slot)
    alike = sum(other.type == slot.type for other in action.slots[:position])
    counts = {"position": position, "of its type": alike, "among": len(action.slots) - 1}
    flags = _flags(slot.required and "required", bool(slot.values) and "listed")
    flags += _flags(*(f"{what} {min(count, 4)}" for what, count in counts.items()))
    types = " ".join((slot.type, *domain.types.get(slot.type, ())[:1]))
    return (*flags, *_words("slot", f"{slot.name} {slot.role or ''}", 5), *_words("type", types, 4))


def entity_phrase(entity: Entity, domain: Domain) -> Phrase:
    speaks = (entity.name == domain.narrator and "narrator", entity.name == domain.addressee and "addressee")
    types = dict.fromkeys((*entity.types, *sorted(domain.types_of(entity.name) - {ANY_TYPE})))
    return (
        *_flags("has words", entity.gender, bool(entity.members) and "group", *speaks),
        *_words("entity", entity.name, 5),
        *_words("alias", " ".join((*entity.aliases, *entity.kinds)), 6),
        *_words("type", " ".join(types), 5),
    )


def value_phrase(value: str) -> Phrase:
    return (*_flags("has words"), *_words("value", value, 5))


def phrase_inputs(phrases: Sequence[Phrase], embedded: Callable[[str], Vector]) -> PhraseInputs:
    """A word is known by the lexicon's vectors of it as a noun and as a verb, and by the reader's of its pieces."""
    numbers = {"": 0}
    cells: NDArray[np.int64] = np.zeros((2, len(phrases), max(map(len, phrases), default=1)), np.int64)
    for row, phrase in enumerate(phrases):
        cells[0, row, : len(phrase)] = [numbers.setdefault(word, len(numbers)) for _, word in phrase]
        cells[1, row, : len(phrase)] = [FIELDS[field] for field, _ in phrase]
    vectors = [np.hstack([word_vector(w), verb_vector(lexicon.lemma(w, "verb")), embedded(w)]) for w in numbers]
    return PhraseInputs(np.array(vectors, np.float32), cells[0], cells[1])
