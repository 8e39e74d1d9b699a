"""Cross-validation in which each example's features are worked out once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from fabula.grounding.loglinear import Scores, Table, Weights
from fabula.learning.design import Design
from fabula.learning.examples import Example
from fabula.learning.likelihood import maximise_likelihood
from fabula.learning.supervised import Lesson

FOLDS = 5
NO_FOLD = FOLDS  # to hold this one out is to train on everything
ALWAYS = -1  # the fold of a text that is never held out


@dataclass(frozen=True)
class Text:
    lesson: Lesson
    fold: int
    weight: float = 1.0


def fit_folds(
    examples: Iterable[tuple[Text, Example]], start: Table, general: float, named: float = np.inf
) -> Sequence[Table]:
    """The weights with each fold held out, and last with none. The numbers are the precisions of the priors.

    General weights are fitted first and alone, so that they must do all the work, as they will on an unseen list.
    """
    texts, listed = zip(*examples, strict=True)
    folds = np.array([text.fold for text in texts])
    weights = np.array([text.weight * example.weight for text, example in zip(texts, listed, strict=True)])
    tables, offsets = [start] * (FOLDS + 1), [np.zeros(1)] * (FOLDS + 1)
    for precision, is_named in [(general, False)] + [(named, True)] * (named < np.inf):
        design = Design(listed, Weights(start), general=not is_named, named=is_named)
        unfitted = design.offsets
        for fold in range(FOLDS + 1):
            design.weights, design.offsets = weights * (folds != fold), unfitted + offsets[fold]
            change: Scores = maximise_likelihood(design, np.full(design.matrix.shape[1], precision))
            tables[fold], offsets[fold] = design.table(change, tables[fold]), design.matrix @ change.astype(np.float32)
    return tables
