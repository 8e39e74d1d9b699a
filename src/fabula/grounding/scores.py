"""The reader's scores for a window's triggers: which action each names, and which mention each slot points at."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fabula.grounding.encoding import EncodedDomain
from fabula.grounding.inputs import pair_codes, trigger_vectors, within_reach
from fabula.grounding.loglinear import softmax
from fabula.grounding.referents import Referents
from fabula.reading.cues import Sentence
from fabula.reading.encoder import shipped_encoder
from fabula.reading.vectors import Vector
from fabula.reading.windows import Integers

_AT_ONCE = 2**14  # triggers times actions, which bounds the memory
_MEANT = 0.03  # the least chance with which a word must mean an entity, to state it


class Pointers(NamedTuple):
    """The scores of an action's slots. Each is [slots, …]."""

    scores: Vector  # of each mention in reach, then of staying empty, then of holding what is not mentioned
    several: Vector  # log-odds of holding more than one entity
    queries: Vector  # for entities that are not mentioned, and for listed values
    fitting: Vector  # the chance that each mention is of the slot's type


@dataclass(frozen=True, eq=False)
class Trigger:
    """A word, and the mentions in its reach."""

    actions: Vector  # [actions + 1], the chances if it happens; no action last
    stranger: float  # the chance that its actor is nobody in the cast
    links: Vector  # [mentions, entities + 1]
    several: Vector  # [mentions]
    word: int  # in its sentence
    words: Integers  # [mentions], likewise; -1 for one that stands elsewhere
    inputs: tuple[Vector, Vector, Integers]

    @cached_property
    def own(self) -> Integers:
        """The mentions that its sentence narrates."""
        return np.flatnonzero(self.words >= 0)

    @cached_property
    def meant(self) -> list[int]:
        """The entities that those may mean."""
        meant: list[int] = np.flatnonzero((self.links[self.own, :-1] > _MEANT).any(0)).tolist()
        return meant

    @cached_property
    def _numbers(self) -> dict[int, int]:
        return dict(zip(self.words[self.own].tolist(), self.own.tolist(), strict=True))

    def at(self, words: Iterable[int]) -> list[int]:
        """The mentions among some words of its sentence."""
        return [self._numbers[word] for word in dict.fromkeys(words) if word in self._numbers]

    def pointers(self, domain: EncodedDomain, action: int) -> Pointers:
        fitting = domain.allowed(action) @ self.links[:, :-1].T
        fits = np.empty((*fitting.shape, 2), np.float32)
        fits[..., 0], fits[..., 1] = fitting, self.links[:, -1]
        mentions, others, queries = shipped_encoder().run("slots", *self.inputs, domain.slots(action), fits)
        return Pointers(np.concatenate([mentions, others[:, :2]], 1), others[:, 2], queries, fitting)


class WindowScores:
    def __init__(self, domain: EncodedDomain, sentences: Sequence[Sentence], referents: Referents) -> None:
        self._domain, self._referents, self._triggers = domain, referents, dict[int, Trigger]()
        self._window, self._encoded = sentences[0].window, sentences[0].encoded
        self._likely = [each.rows[clause.trigger] for each in sentences for clause in each.clauses]

    def __getitem__(self, row: int) -> Trigger:
        """All the likely triggers are scored together. Another word can be, for a correction."""
        if row not in self._triggers:
            rows = self._likely if row in self._likely else [row]
            size = _AT_ONCE // (self._domain.repertoire.nothing + 1) + 1
            for first in range(0, len(rows), size):
                self._triggers.update(
                    zip(rows[first : first + size], self._score(rows[first : first + size]), strict=True)
                )
        return self._triggers[row]

    def _score(self, rows: list[int]) -> Iterable[Trigger]:
        domain, found, words = self._domain, self._referents, self._window.words
        places = found.words.of(rows)
        codes, reach = pair_codes(places, found.places), within_reach(places.position, found.places.position)
        scores, actors, triggers, mentions = shipped_encoder().run(
            "actions",
            self._encoded.vectors[rows].astype(np.float32),
            trigger_vectors(words, rows),
            found.vectors,
            codes,
            reach,
            found.links,
            domain.fits,
            domain.actions.keys,
            domain.actions.static,
            domain.actions.measures(words, rows),
        )
        in_sentence = np.concatenate([np.full(found.remembered, -1), self._window.word_of[found.rows]])
        own = np.where(places.sentence[:, None] == found.places.sentence, in_sentence, -1)
        for at, (chances, stranger) in enumerate(
            zip(softmax(scores), (actors @ found.links[:, -1]).tolist(), strict=True)
        ):
            near = slice(first := int(reach[at].argmax()), first + int(reach[at].sum()))
            inputs = triggers[at : at + 1], mentions[near], codes[at : at + 1, near].copy()
            word = int(self._window.word_of[rows[at]])
            yield Trigger(chances, stranger, found.links[near], found.several[near], word, own[at, near], inputs)
