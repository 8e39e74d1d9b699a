"""Hajishirzi and Amir's learner: sample histories, and let each vote for the events that are feasible in it."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise, product

import numpy as np
from rapidfuzz.distance import Levenshtein

from fabula.decoding.options import Option, Path
from fabula.grounding.frames import Frame
from fabula.grounding.model import weights_of
from fabula.grounding.network import START, Network, Scored
from fabula.grounding.readings import act_of, is_allowed, repeats
from fabula.grounding.repertoire import Repertoire
from fabula.learning.rounds import Judgement, Study
from fabula.world.world import World

_HISTORIES = 4
_LIKELIEST = 3  # actions that the classifier offers for a frame
_GROUNDINGS = 3  # of each
_VALUES = 2  # of each slot, from which the groundings are drawn
_COMBINATIONS = 64  # of those values that are tried
_CLOSE = 0.75  # one less the edit distance as a share of the length
_INFEASIBLE = 0.1  # how much less often a history takes an event whose precondition fails


def spelt_alike(repertoire: Repertoire, frame: Frame) -> list[int]:
    """The actions whose names are close in edit distance to a word of the line, or to the clause's verb."""
    words = [word.lemma for word in frame.sentence.words] if frame.whole_line else [frame.clause.lemma]
    words += [word + later for word, later in pairwise(words)]
    return [
        action
        for action, meaning in enumerate(repertoire.meanings)
        for names in [("".join(meaning.name_words), *meaning.name_verbs)]
        if any(Levenshtein.normalized_similarity(name, word) >= _CLOSE for name in names for word in words)
    ]


def groundings(scored: Scored, action: int) -> dict[Option, float]:
    """The action with the likeliest arguments that the sentence offers, each with their log-probability."""
    slots = [scores for _, scores in scored.slots(action)]
    choices = product(*(np.argsort(-scores, kind="stable")[:_VALUES].tolist() for scores in slots))
    weights = {
        values: sum(float(scores[at]) for scores, at in zip(slots, values, strict=True))
        for values in islice(choices, _COMBINATIONS)
        if is_allowed(scored, action, values)
    }
    best = sorted(weights, key=lambda values: -weights[values])[:_GROUNDINGS]
    acts = {act_of(scored, action, values): weights[values] for values in best}
    repeat = weights_of(scored.network.model, "decoder").summed(("reading",))["repeat"]
    return {Option(action, (act,)): weight + repeat * repeats(act) for act, weight in acts.items()}


class Voters:
    """A teacher. First votes go by spelling, and later ones by the classifier."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def __call__(self, study: Study, network: Network, round_number: int) -> Iterator[Judgement]:
        repertoire = network.layout.repertoire
        states, weights = zip(*study.start.world.first_states(), strict=True)
        histories = [Path(state, START) for state in self._random.choices(states, weights, k=_HISTORIES)]
        for frame in chain.from_iterable(study.frames):
            scored, previous = Scored(network, frame), histories[0].previous
            offers = _offers(scored, previous) if round_number else _first_offers(scored)
            votes = Counter[Option]()
            for at, history in enumerate(histories):
                feasible = [option for option in offers if _is_feasible(study.start.world, history, option)]
                # A history that has gone astray finds the likeliest action infeasible, and abstains.
                best = max(feasible, key=offers.__getitem__, default=None)
                if best is not None and offers[best] >= max(offers.values()) + math.log(_INFEASIBLE):
                    votes[best] += 1
                histories[at] = self._continued(study.start.world, history, offers, feasible)
            if votes:
                shares = np.bincount([vote.action for vote in votes.elements()], minlength=repertoire.nothing + 1)
                options = {option: count / votes.total() for option, count in votes.items()}
                yield Judgement(scored, previous, shares / votes.total(), options)

    def _continued(self, world: World, history: Path, offers: dict[Option, float], feasible: Sequence[Option]) -> Path:
        top = max(offers.values())
        weights = [
            math.exp(score - top) * (1 if option in feasible else _INFEASIBLE) for option, score in offers.items()
        ]
        (option,) = self._random.choices(list(offers), weights)
        return Path(world.progress(history.state, option.acts[0]), option.action) if option.acts else history


def _first_offers(scored: Scored) -> dict[Option, float]:
    repertoire = scored.layout.repertoire
    if scored.frame.unreal:
        return {Option(repertoire.nothing, ()): 0.0}
    close = spelt_alike(repertoire, scored.frame)
    # Of two names that are both in the sentence, the longer says more: "bad pass" beside "pass".
    offers = {
        option: score + len(repertoire.meanings[action].name_words)
        for action in close
        for option, score in groundings(scored, action).items()
    }
    return offers or _offers(scored, START)


def _offers(scored: Scored, previous: int) -> dict[Option, float]:
    actions = scored.actions(previous)
    offers = {
        option: score + float(actions[action])
        for action in np.argsort(-actions[:-1], kind="stable")[:_LIKELIEST].tolist()
        for option, score in groundings(scored, action).items()
    }
    return offers | {Option(scored.layout.repertoire.nothing, ()): float(actions[-1])}


def _is_feasible(world: World, history: Path, option: Option) -> bool:
    return not any(world.check(history.state, act).broken for act in option.acts)
