"""A learned match between a clause in its context and an action's name and description.

Its weights belong to the reader, whose hidden coordinates it takes. A model sees only the one score that it gives.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from fabula.grounding.repertoire import Repertoire
from fabula.reading import lexicon
from fabula.reading.cues import Clause, Sentence
from fabula.reading.phrases import Vector, mean_vector, verb_vector, word_vector

FILE = Path(__file__).parent / "data" / "matcher.npz"
READER_WIDTH = 384


def phrasal_verb(sentence: Sentence, clause: Clause) -> str | None:
    """The longest dictionary entry that the verb starts, such as "pick up" or "catch sight"."""
    following = [word.lower for word in sentence.words[clause.trigger + 1 : clause.trigger + 4]]
    objects = [sentence.mentions[head].lemma for head in clause.having("object")]
    endings = [" ".join(following[:size]) for size in (3, 2)] + [*clause.particles, *objects, *following[:1]]
    phrases = (f"{clause.lemma} {ending}" for ending in endings)
    return next((phrase for phrase in phrases if lexicon.senses(phrase, "verb")), None)


def clause_input(sentence: Sentence, clause: Clause) -> Vector:
    mentions = [(argument.function, sentence.mentions[argument.mention]) for argument in clause.arguments]
    small_words = [*clause.particles, *(word for _, mention in mentions for word in mention.preposition.split())]
    if clause.quotation is not None:
        spoken = sentence.quotations[clause.quotation].text
        small_words += ["question" if "?" in spoken else "exclamation" if "!" in spoken else "statement"]
    objects = [word_vector(mention.lemma) for function, mention in mentions if function in ("object", "indirect")]
    return np.concatenate(
        [
            np.zeros(READER_WIDTH, np.float32) if clause.vector is None else clause.vector / 16,
            verb_vector(clause.lemma),
            verb_vector(phrasal_verb(sentence, clause) or clause.lemma),
            mean_vector([*objects, verb_vector(clause.complement)]),
            mean_vector(map(word_vector, small_words)),
            mean_vector(word_vector(mention.lemma) for function, mention in mentions if function == "oblique"),
        ]
    )


def action_inputs(repertoire: Repertoire) -> Vector:
    return np.hstack([repertoire.name_vectors, repertoire.description_vectors])


class Matcher:
    """Two small networks, one for the clause and one for the action, whose outputs meet in a dot product."""

    def __init__(self, layers: Mapping[str, Vector]) -> None:
        self.keys = lru_cache(maxsize=8)(self._keys)
        self._layers = {name: layer.astype(np.float32) for name, layer in layers.items()}

    def scores(self, sentence: Sentence, clause: Clause, repertoire: Repertoire) -> Vector:
        """For each action, and last for no event."""
        scores: Vector = self.keys(repertoire) @ self._project("clause", clause_input(sentence, clause))
        return scores

    def _keys(self, repertoire: Repertoire) -> Vector:
        return np.vstack([self._project("action", action_inputs(repertoire)), self._layers["nothing"]])

    def _project(self, side: str, inputs: Vector) -> Vector:
        layers = self._layers
        hidden = np.maximum(inputs @ layers[f"{side}.hidden.weight"].T + layers[f"{side}.hidden.bias"], 0)
        projected: Vector = hidden @ layers[f"{side}.out.weight"].T + layers[f"{side}.out.bias"]
        return projected


@cache
def shipped_matcher() -> Matcher:
    with np.load(FILE) as layers:
        return Matcher(layers)
