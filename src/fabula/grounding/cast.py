"""The entities of a domain, indexed by the words that may refer to them."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from fabula.domain.model import ANY_TYPE, Domain
from fabula.domain.words import split_name
from fabula.grounding.loglinear import Traits
from fabula.grounding.natures import entity_natures, head_word, type_natures
from fabula.grounding.relatives import Relatives
from fabula.reading import lexicon
from fabula.reading.numbers import ORDINALS, value_of
from fabula.reading.phrases import FUNCTION_WORDS, WIDTH, mean_vector, word_vector

Referent = tuple[int, ...]  # one entity, or each member of a group

_TITLES = frozenset("mr mrs ms miss dr sir st".split())
_RIVALS_OF_A_NAME = frozenset(("overlap", "usually a synonym", "of the kind"))
_SIMILAR = 4  # entities that are candidates by their vectors alone
_MAX_KINDRED = 12  # and by WordNet alone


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
        self.type_natures = type_natures(domain)
        self.natures = [entity_natures(domain, entity, self.type_natures) for entity in self.entities]
        self.nature_names = ["+".join(sorted(natures)) for natures in self.natures]
        self.heads = [head_word(name) for name in self.names]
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
        self.referent: Callable[[int], Referent] = cache(self._referent)
        self.named_by = lru_cache(maxsize=2**12)(self._named_by)
        self.with_word = lru_cache(maxsize=2**14)(self._with_word)
        self.matches = lru_cache(maxsize=2**12)(self._matches)
        self.profiles = [self._profile(position) for position in range(len(self.entities))]

    def _referent(self, entity: int) -> Referent:
        members = self.entities[entity].members
        return tuple(dict.fromkeys(each for name in members for each in self.referent(self.index[name]))) or (entity,)

    def _named_by(self, words: tuple[str, ...], lemma: str) -> list[int]:
        """The entities that a noun phrase names most plainly."""
        matches = self.matches(words, lemma).items()
        return [e for e, traits in matches if traits.get("overlap", 0) >= 0.75 and not traits["overlap below the best"]]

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

    def _profile(self, position: int) -> Traits:
        """What a pronoun or description must agree with."""
        entity, head = self.entities[position], self.heads[position]
        lemma = lexicon.lemma(head, "noun")
        plural = entity.members or (entity.gender is None and lemma != head)
        gender = "plural" if plural else entity.gender or f"perhaps {lexicon.gender(lemma) or 'any'}"
        nature = self.nature_names[position]
        animal = lexicon.category(lemma, "noun") == "animal" or "animal" in self.domain.types_of(entity.name)
        return {f"gender={gender}": 1, f"is {nature}": 1, f"{gender} {'animal' if animal else nature}": 1}

    def _matches(self, mention_words: tuple[str, ...], lemma: str) -> dict[int, Traits]:
        """How each entity's names match a noun phrase, for the entities that match at all."""
        words = name_words(" ".join(mention_words))
        head = "".join(name_words(head_word(lemma)))
        misspelt = {word: nearest for word in words if (nearest := self._misspelling(word))}
        words, head = tuple(misspelt.get(word, word) for word in words), misspelt.get(head, head)
        joined = {"".join(words[start : start + size]) for size in (2, 3) for start in range(len(words) - size + 1)}
        sharing = {entity for word in (*words, *joined) for entity in self._by_word.get(word, ())}
        found = {entity: self._overlap(entity, words, head, joined) for entity in sorted(sharing)}
        for entity, trait in self._kindred(head):
            found.setdefault(entity, {}).setdefault(trait, 1)
        for entity in self.of_kind(mention_words)[:_MAX_KINDRED]:
            found.setdefault(entity, {})["of the kind" if self.entities[entity].kinds else "of the type"] = 1
        similarities = self.vectors @ word_vector(head)
        for entity in sorted(np.flatnonzero(similarities > 0.3).tolist(), key=lambda e: -similarities[e])[:_SIMILAR]:
            found.setdefault(entity, {})
        best = max((traits.get("overlap", 0) for traits in found.values()), default=0)
        if best >= 1:  # beside a whole name, a mere likeness is no rival
            found = {entity: traits for entity, traits in found.items() if traits.keys() & _RIVALS_OF_A_NAME}
        for entity, traits in found.items():
            traits["similarity"] = float(similarities[entity])
            traits["overlap below the best"] = best - traits.get("overlap", 0)
        return found

    def _misspelling(self, word: str) -> str | None:
        if len(word) < 4 or not word.isalpha() or word in self._by_word or lexicon.frequency(word, "noun") > 0:
            return None
        near = process.extractOne(word, self._by_word.keys(), scorer=DamerauLevenshtein.distance, score_cutoff=1)
        known = lexicon.frequency(word, "noun") == 0 or word_vector(word).any()
        return near[0] if near and len(near[0]) >= 4 + known and near[0][0] == word[0] else None

    def _overlap(self, entity: int, words: tuple[str, ...], head: str, joined: set[str]) -> Traits:
        def compare(name: tuple[str, ...]) -> Traits:
            shared = set(name) if "".join(name) in {*words, *joined} else set(name) & set(words)
            whole, has_head = len(shared) == len(set(name)), head in name or head in "".join(name)[-len(head) :]
            foreign = [w for w in words if w not in name and w != head and (w in self._by_word or w.isdigit())]
            if not shared - _TITLES:
                return {}
            return {
                "overlap": (0.5 + 0.5 * has_head) * (len(shared) + whole) / (len(name) + 1) + 0.1 * len(shared),
                f"{'whole' if whole else 'part of the'} name {'with' if has_head else 'without'} the head": 1,
                "same last word": float(head_word(" ".join(name)) == head),
                "another's modifier": float(bool(foreign) and not whole),
            }

        return max(map(compare, self.spellings[entity]), key=lambda traits: traits.get("overlap", 0))

    def _kindred(self, head: str) -> Iterable[tuple[int, str]]:
        for rank, sense in enumerate(lexicon.senses(head, "noun")):
            usual = "usually" if rank == 0 else "sometimes"
            nearest = sorted(self._by_sense.get(sense, {}).items(), key=lambda item: item[1])
            for entity, distance in nearest[:_MAX_KINDRED]:
                yield entity, f"{usual} {'a wider word' if distance else 'a synonym'}"
            for ancestor, steps in lexicon.ancestors(sense).items():
                for entity, distance in self._by_sense.get(ancestor, {}).items() if 0 < steps <= 2 and not rank else ():
                    if distance == 0:
                        yield entity, "a narrower word"
