"""Why a trigger was read as it was, and how else it could be."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from fabula.domain.words import split_name
from fabula.grounding.action_features import MATCHER
from fabula.grounding.loglinear import Block, Grid, Identity, Rows, Scores, Variable, Weights
from fabula.grounding.model import weights_of
from fabula.grounding.network import Scored
from fabula.grounding.readings import fill, is_allowed, repeats
from fabula.grounding.search import exact_search
from fabula.world.act import Act

_SEARCHED, _ACTIONS_TRIED, _FOR_THE_BEST = 24, 6, 3
_LEAST_WEIGHT = 0.15
_FOR_THE_ACTION, _FOR_A_SLOT = 3, 1

# The first pattern that matches "context: trait" words a feature. Features with one wording are added up.
_ACTION_WORDINGS = {
    r"happens: .*(unreal|real in|tag=|narration)": "the tense and grammar of the clause",
    r"happens: ": "how often such a clause is an event",
    r"words: example": "an example phrase of {action} is in the clause",
    r"words: another": "another word of the clause is in the name or description of {action}",
    # These measure one thing in many ways, and their weights make sense only as a sum.
    r"words: |.*: (best )?(name |description |meaning |only one)": "how well “{verb}” matches the words for {action}",
    rf"{MATCHER}: ": "how close the clause is in meaning to {action}",
    r"fit: like": "how well the nouns of the clause go with {action}",
    r"fit: ": "how well those in the clause fit the slots of {action}",
    r"shape": "the kind of verb, and what comes with it",
    r"verb=": "what “{verb}” meant in labelled stories and corrections",
    r"speech": "that words are spoken",
    r"prior": "how common {action} is",
    r"": "what else comes with the verb",
}
_SLOT_WORDINGS = {
    r".*: .*of \w+ clause": "{value} is mentioned in another clause of the sentence",
    r".*: subject not written": "{value} is the likeliest speaker or doer",
    r".*: subject": "{value} is the subject of “{verb}”",
    r".*: (reflexive )?object": "{value} is the object of “{verb}”",
    r".*: indirect": "{value} is the indirect object of “{verb}”",
    r".*: oblique": "{value} follows a preposition after “{verb}”",
    r".*: (possessor|apposition|phrase|inner phrase)": "{value} is part of a phrase in the clause",
    r".*: (elsewhere|only by role)": "{value} is mentioned elsewhere in the sentence",
    r".*: (called to|spoken of)": "{value} is named in the speech",
    r".*: (spoke|speaks)": "{value} takes part in the conversation",
    r".*: .*(ago|last as|paragraph|salience|frequency|rank)": "{value} was mentioned lately",
    r".*: goes with": "{value} goes well with {action}",
    r".*: (number|article|text|own speech|other speech)": "{value} stands in the sentence",
    r"": "{value} often fills this slot",
}


@dataclass(frozen=True)
class Clue:
    about: str  # the action or a slot
    words: str
    weight: float  # in log-odds, over the rival values; below 0 it speaks against


def readings(scored: Scored) -> list[tuple[Act, ...]]:
    """The likeliest first, with only a few for one action, so that other actions get a look in. None is excluded."""
    found = {(each.action, each.values): each.log_probability for each in exact_search(scored, _SEARCHED)}
    for action in np.argsort(-scored.actions()[:-1], kind="stable")[:_ACTIONS_TRIED].tolist():
        slots = [scores for _, scores in scored.slots(action)]
        if all(map(len, slots)) and is_allowed(scored, action, values := tuple(int(s.argmax()) for s in slots)):
            found[action, values] = float(scored.actions()[action] + sum(scores.max() for scores in slots))
    shares: dict[tuple[Act, ...], float] = defaultdict(float)
    for (action, values), log_probability in found.items():
        acts = tuple(filled.act for filled in fill(scored, action, values))
        if acts and not any(map(repeats, acts)):
            shares[acts] += float(np.exp(log_probability))
    seen, kept = Counter[str](), []
    for acts in sorted(shares, key=lambda acts: -shares[acts]):
        seen[acts[0].action] += 1
        if seen[acts[0].action] <= (_FOR_THE_BEST if len(seen) == 1 else 1):
            kept.append(acts)
    return kept


def clues(scored: Scored, act: Act, verb: str) -> list[Clue]:
    """The weightiest features for the action, the weightiest against it, and the weightiest for each argument."""
    model, action = scored.network.model, scored.layout.repertoire.index.get(act.action)
    if action is None:
        return []
    words = {"verb": verb, "action": split_name(act.action)}
    weighed = _weighed(scored.action_variable, weights_of(model, "action"), action, _ACTION_WORDINGS)
    chosen = [pair for pair in weighed[:_FOR_THE_ACTION] if pair[1] > _LEAST_WEIGHT]
    chosen += [pair for pair in weighed[-1:] if pair[1] < -_LEAST_WEIGHT]
    found = [Clue("action", wording.format(**words), weight) for wording, weight in chosen]
    for each, _ in scored.slots(action):
        if (value := dict(act.args).get(each.slot.name)) is not None and value in each.values:
            weighed = _weighed(each.variable, weights_of(model, "slot"), each.values.index(value), _SLOT_WORDINGS)
            found += [
                Clue(each.slot.name, wording.format(value=value, **words), weight)
                for wording, weight in weighed[:_FOR_A_SLOT]
                if weight > _LEAST_WEIGHT
            ]
    return found


def _weighed(variable: Variable, weights: Weights, value: int, wordings: dict[str, str]) -> list[tuple[str, float]]:
    """How far each kind of feature puts the value ahead of its rivals, which count by how likely they are."""
    if variable.size < 2:
        return []
    scores = variable.scores(weights)
    scores[value] = -np.inf
    rivals = np.exp(scores - scores.max())
    lead = -rivals / rivals.sum()
    lead[value] = 1
    totals: dict[str, float] = defaultdict(float)
    true_of_it = set()  # a wording must not claim what only a rival has
    for block in variable.blocks:
        for feature, weight, is_own in _features(block, weights, lead):
            wording = next(words for pattern, words in wordings.items() if re.match(pattern, feature))
            totals[wording] += weight
            true_of_it |= {wording} if is_own or feature.startswith("happens: ") else set()
    return sorted(((wording, totals[wording]) for wording in true_of_it), key=lambda item: (-item[1], item[0]))


def _features(block: Block, weights: Weights, lead: Scores) -> Iterator[tuple[str, float, bool]]:
    if isinstance(block, Rows):
        summed = weights.summed(block.contexts)
        for value, traits in block.rows.items():
            for trait, amount in traits.items():
                yield (
                    f"{block.contexts[0]}: {trait}",
                    float(summed[trait] * amount * lead[value]),
                    bool(lead[value] > 0),
                )
    elif isinstance(block, Grid):
        products = (lead @ block.matrix) * weights.vector(block.contexts, block.names)
        for trait, product in zip(block.names.names, products.tolist(), strict=True):
            yield f"{block.contexts[0]}: {trait}", product, True
    elif isinstance(block, Identity):
        for context in block.contexts:
            yield f"{context}: ", float(lead @ weights.vector((context,), block.names)), True
