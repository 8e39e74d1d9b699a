"""The entities of a domain, indexed by the words that may refer to them."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from fabula import lexicon
from fabula.domain.model import ANY_TYPE, Domain, Value
from fabula.domain.words import split_name
from fabula.grounding.loglinear import Names
from fabula.grounding.natures import Nature, entity_natures, head_word, type_natures
from fabula.grounding.relatives import Relatives
from fabula.lexicon import FUNCTION_WORDS
from fabula.reading.vectors import WIDTH, mean_vector, word_vector
from fabula.reading.windows import Integers
from fabula.texts.numbers import ORDINALS, value_of

EMPTY = "(empty)"
Referent = tuple[int, ...]  # one entity, or each member of a group


class Fitting(NamedTuple):
    """The entities of one type, which are a slot's first values."""

    entities: Integers
    positions: dict[int, int]


@lru_cache(maxsize=2**15)
def name_words(name: str) -> tuple[str, ...]:
    """The words that count in a name, in a form where "the second Guards" meets `guard_2`."""
    words = split_name(name).split()
    kept = [word for word in words if word not in FUNCTION_WORDS or word is words[-1]]
    values = [ORDINALS.get(word) or value_of(word) for word in kept]
    return tuple(lexicon.lemma(word, "noun") if n is None else str(n) for word, n in zip(kept, values, strict=True))


class Cast:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.entities = list(domain.entities.values())
        self.names = list(domain.entities)
        self.index = {name: position for position, name in enumerate(self.names)}
        self.spellings = [[name_words(name) for name in (e.name, *e.aliases)] for e in self.entities]
        self.vectors = np.array(
            [mean_vector(word_vector(word) for words in spellings for word in words) for spellings in self.spellings]
        ).reshape(len(self.names), WIDTH)
        self._relatives = Relatives(domain)
        self._by_word: dict[str, set[int]] = {}
        self._by_sense: dict[int, dict[int, int]] = {}  # synset: {entity: how far below it the entity lies}
        self._by_kind: dict[tuple[str, ...], list[int]] = {}
        self._by_type: dict[tuple[str, ...], list[int]] = {}
        for position in range(len(self.entities)):
            self._file(position)
        self._kind_endings = {word for kind in self._by_kind for word in kind[-1:]}
        self.referent: Callable[[int], Referent] = cache(self._referent)
        self.with_word = lru_cache(maxsize=2**14)(self._with_word)
        self.fitting, self.values, self.value_names = (
            cache(self._fitting),
            cache(self._values),
            cache(self._value_names),
        )
        self.groups = [set(self.referent(at)) for at, entity in enumerate(self.entities) if entity.members]
        self.has_background = bool(domain.relations) or any(e.kinds or e.owner or e.part_of for e in self.entities)

    @cached_property
    def type_natures(self) -> dict[str, Nature]:
        return type_natures(self.domain)

    @cached_property
    def natures(self) -> list[frozenset[Nature]]:
        return [entity_natures(self.domain, entity, self.type_natures) for entity in self.entities]

    def _referent(self, entity: int) -> Referent:
        members = self.entities[entity].members
        return tuple(dict.fromkeys(each for name in members for each in self.referent(self.index[name]))) or (entity,)

    def is_kind(self, words: tuple[str, ...]) -> bool:
        """Whether the words, all of them, are a kind that some entity declares."""
        if self._kind_endings.isdisjoint(name_words(words[-1])):  # most words are told apart at once
            return False
        return len(own := name_words(" ".join(words))) == len(words) and own in self._by_kind

    def of_kind(self, words: tuple[str, ...]) -> list[int]:
        """The entities of the kind or type that a phrase names, such as "hunting tools"."""
        endings = [name_words(" ".join(words[start:])) for start in range(len(words))]
        declared = [members for kind, members in self._by_kind.items() if endings and kind[-1:] == endings[-1][-1:]]
        for options in (self._by_kind, self._by_type):
            if found := next((options[ending] for ending in endings if ending in options), None):
                return found
            if declared:
                return list(dict.fromkeys(member for members in declared for member in members))
        return []

    def related(self, noun: str, owner: int) -> list[int]:
        """Who is the owner's `noun`, by a relation such as father(nanuk, tuk)."""
        return [self.index[name] for name in self._relatives.of(self.names[owner], noun)]

    def _with_word(self, word: str) -> list[int]:
        return [] if word in FUNCTION_WORDS else sorted(self._by_word.get(lexicon.lemma(word, "noun"), ()))

    def named(self, *names: str) -> int | None:
        return next(
            (entity for name in names for entity in self._by_word.get(name, ()) if self._is(entity, name)), None
        )

    def _is(self, entity: int, name: str) -> bool:
        return (name,) in self.spellings[entity]

    def _file(self, position: int) -> None:
        entity = self.entities[position]
        for words in self.spellings[position]:
            for word in (*words, "".join(words)):
                self._by_word.setdefault(word, set()).add(position)
        for name in (entity.name, *entity.aliases):
            for sense in list(lexicon.senses(lexicon.lemma(head_word(name), "noun"), "noun"))[:2]:
                for ancestor, distance in lexicon.ancestors(sense).items():
                    below = self._by_sense.setdefault(ancestor, {})
                    below[position] = min(distance, below.get(position, distance))
        for kind in entity.kinds:
            self._by_kind.setdefault(name_words(kind), []).append(position)
        for type_name in sorted(self.domain.types_of(entity.name) - {ANY_TYPE}):
            self._by_type.setdefault(name_words(type_name), []).append(position)

    def _fitting(self, type_name: str) -> Fitting:
        """A group stands for its members, so it is no value itself unless none of them fits."""
        typed = {self.index[name] for name in self.domain.of_type(type_name)}
        entities = [e for e in sorted(typed) if self.referent(e) == (e,) or not typed.intersection(self.referent(e))]
        return Fitting(np.array(entities, np.int64), {entity: position for position, entity in enumerate(entities)})

    def _values(self, type_name: str, required: bool) -> list[Value | None]:
        return [*(self.names[entity] for entity in self.fitting(type_name).entities), *([] if required else [None])]

    def _value_names(self, type_name: str, required: bool) -> Names:
        return Names(EMPTY if value is None else split_name(str(value)) for value in self.values(type_name, required))

    def stands_for_members(self, group: int) -> bool:
        """Not where it is of another type than all of them, as a crate of apples is."""
        own = set(self.entities[group].types)
        return any(own & self.domain.types_of(self.names[member]) for member in self.referent(group)) or not own

    def is_group(self, chances: Mapping[int, float]) -> bool:
        """Whether the likeliest entities are those of a declared group, and tied as only its mention makes them."""
        best = max(chances.values(), default=0)
        return {entity for entity, chance in chances.items() if chance > 0.97 * best} in self.groups

    def namesakes(self, words: tuple[str, ...]) -> list[int]:
        """The entities whose name ends as a phrase does, numbers apart, and shares the most words with it."""
        wanted = name_words(" ".join(words))
        shared = {
            entity: max(len(set(name) & set(wanted)) for name in self.spellings[entity])
            for entity in sorted(self._by_word.get("".join(wanted[-1:]), ()))
            if any(
                [word for word in name if not word.isdigit()][-1:] == [wanted[-1]] for name in self.spellings[entity]
            )
        }
        return [entity for entity, count in shared.items() if count == max(shared.values())]

    def kindred(self, noun: str) -> Iterator[tuple[int, str]]:
        """The entities that WordNet relates to the noun, each with what the noun is to its name."""
        for rank, sense in enumerate(lexicon.senses(noun, "noun")):
            for entity, distance in self._by_sense.get(sense, {}).items():
                yield entity, "rarer sense" if rank else "wider word" if distance else "synonym"
            for ancestor, steps in lexicon.ancestors(sense).items() if not rank else ():
                below = self._by_sense.get(ancestor, {}) if 0 < steps <= 2 else {}
                yield from ((entity, "narrower word") for entity, distance in below.items() if not distance)
