"""A learned match between a verb in its sentence and an action's name and description.

Its weights are tuned to the reader, whose hidden coordinates it takes. A model sees only the scores that it gives.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from fabula.grounding.loglinear import Names, log_softmax
from fabula.grounding.repertoire import Repertoire
from fabula.reading.cues import Clause
from fabula.reading.phrases import WIDTH, Vector, verb_vector

MATCH = Names(["among the actions", "odds of no event", "no action stands out"])
MATCHER_FILE = Path(__file__).parent / "data" / "matcher.npz"
_LEAST = -9.0  # a log-probability; below it the matcher only guesses


@cache
def _layers() -> Mapping[str, Vector]:
    with np.load(MATCHER_FILE) as layers:
        return {name: layer.astype(np.float32) for name, layer in layers.items()}


def verb_vectors(lemma: str, phrasal_verb: str) -> Vector:
    """Of the verb, and of what its particle adds: "give up" less "give"."""
    return np.array([verb_vector(lemma), verb_vector(phrasal_verb or lemma) - verb_vector(lemma)])


class Matcher:
    """Two small networks, one for the verb and one for the action, whose outputs meet in a dot product.

    An example phrase is scored as another name, and the action gets the best of its names' scores.
    """

    def __init__(self, repertoire: Repertoire) -> None:
        layers = self._layers = _layers()
        named = [(meaning.name_vector, *meaning.example_vectors) for meaning in repertoire.meanings]
        self._starts = np.cumsum([0, *map(len, named)])
        names = np.array([name for own in named for name in own], np.float32).reshape(-1, WIDTH)
        descriptions = repertoire.description_vectors.repeat(np.diff(self._starts), 0)
        hidden = np.maximum(np.hstack([names, descriptions]) @ layers["action"].T + layers["action bias"], 0)
        keys = np.vstack([hidden @ layers["key"].T + layers["key bias"], layers["nothing"]])
        self._keys, self._offsets = keys @ layers["query"], keys @ layers["query bias"]
        self._words = np.hstack([by_name * names + by_text * descriptions for by_name, by_text in layers["cosines"]])
        self._of_verb = lru_cache(maxsize=2**11)(self._verb_terms)

    def scores(self, clause: Clause) -> Vector:
        """The traits of `MATCH`, for each action and last for no event."""
        hidden, offsets = self._of_verb(clause.lemma, clause.phrasal_verb)
        matrix = np.zeros((len(self._starts), len(MATCH.names)), np.float32)
        if clause.vector is not None and len(offsets) > 1:
            scores = self._keys @ np.maximum(self._layers["context"] @ clause.vector + hidden, 0) + offsets
            scores = np.maximum.reduceat(scores, self._starts)
            actions = log_softmax(scores[:-1].astype(float))
            best = actions.argmax()
            matrix[:-1, 0] = np.maximum(actions, _LEAST)
            matrix[-1, 1:] = min(max(scores[-1] - scores[best] + actions[best], _LEAST), -_LEAST), -actions[best]
        return matrix

    def _verb_terms(self, lemma: str, phrasal_verb: str) -> tuple[Vector, Vector]:
        vector = verb_vectors(lemma, phrasal_verb).ravel()
        offsets = self._offsets + np.append(self._words @ vector, self._layers["nothing bias"])
        return self._layers["verb"] @ vector + self._layers["bias"], offsets


matcher_of = lru_cache(maxsize=8)(Matcher)
