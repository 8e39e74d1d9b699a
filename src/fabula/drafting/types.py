"""Gives a drafted entity types from the user's own domain, by what their names and slots suggest."""

from collections import Counter
from collections.abc import Iterable

from fabula import lexicon
from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Domain
from fabula.domain.words import split_name
from fabula.grounding.natures import Nature, head_word, noun_nature, slot_roles, type_natures
from fabula.reading.vectors import word_vector

_ALIKE = 0.5  # the cosine at which a type's name is a word for the entity
_WORDS = {"person": ("person", "human"), "animal": ("animal", "creature", "beast"), "being": ("monster", "robot")}
_TOOLS = ("implement", "weapon", "instrument", "device")


class Typist:
    def __init__(self, domain: Domain) -> None:
        self._domain, natures = domain, type_natures(domain)
        slots = [slot for action in domain.actions.values() for slot in action.slots if slot.type not in (NUMBER, TEXT)]
        self._uses = Counter(slot.type for slot in slots)
        names = dict.fromkeys([*self._uses, *domain.types, *(name for own in domain.types.values() for name in own)])
        names.pop(ANY_TYPE, None)
        self._natures = {name: self._nature(name, natures) for name in names}
        # A type above both characters and things says nothing of either.
        mixed = {above for name in names for above in self._above(name) if self._natures[above] != self._natures[name]}
        self._natures = {name: nature for name, nature in self._natures.items() if name not in mixed}
        roles = [(slot_roles(action, natures), action) for action in domain.actions.values()]
        held = Counter(
            slot.type for own, action in roles for slot in action.slots if own.get(slot.name) == "instrument"
        )
        self._tools = [name for name, count in held.most_common() if count > self._uses[name] / 2]

    def types(self, kind: str, nouns: Iterable[str], is_used: bool = False) -> list[str]:
        """For one of the reader's kinds. `is_used` says that something is done with the thing."""
        nature: Nature = "thing" if kind == "thing" else "place" if kind == "place" else "being"
        fitting, nouns = [name for name, own in self._natures.items() if own == nature], list(nouns)
        kinds = {name: _kind_named(name) for name in fitting} if nature == "being" else {}
        found = [name for name in fitting if kinds.get(name) == kind]
        found += [name for name in fitting if not kinds.get(name) and any(_is_word_for(name, noun) for noun in nouns)]
        if nature == "thing" and (is_used or any(lexicon.is_a(noun, _TOOLS) for noun in nouns)):
            found += [name for name in self._tools if name in fitting][:1]
        asked = [name for name in fitting if self._uses[name]] or fitting
        general = [name for name in asked if not set(self._above(name)).intersection(asked)]
        found += sorted(general, key=lambda name: -self._uses[name])[:1]
        implied = {above for name in found for above in self._above(name)}
        return [name for name in dict.fromkeys(found) if name not in implied]

    def _above(self, name: str) -> list[str]:
        parents = [parent for parent in self._domain.types.get(name, ()) if parent != ANY_TYPE]
        return [above for parent in parents for above in (parent, *self._above(parent))]

    def _nature(self, name: str, of_slots: dict[str, Nature]) -> Nature:
        """A type that no slot asks for goes by its parent, unless that holds others too."""
        inherited = next((of_slots[above] for above in self._above(name) if above in of_slots), None)
        return of_slots.get(name) or inherited or noun_nature(head_word(name)) or "thing"


def _kind_named(type_name: str) -> str | None:
    """The kind of character that a type's name is a word for, if any."""
    own = word_vector(head_word(type_name))
    likeness = {kind: max(own @ word_vector(word) for word in words) for kind, words in _WORDS.items()}
    return max(likeness, key=likeness.__getitem__) if max(likeness.values()) > _ALIKE else None


def _is_word_for(type_name: str, noun: str) -> bool:
    words = split_name(type_name).split()
    return any(
        word == noun or lexicon.is_a(noun, (word,)) or word_vector(word) @ word_vector(noun) > _ALIKE for word in words
    )
