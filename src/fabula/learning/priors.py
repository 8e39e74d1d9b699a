"""How firmly each weight stays where it was: the precision of its Gaussian prior."""

from dataclasses import dataclass, replace

import numpy as np

from fabula import lexicon
from fabula.grounding.features import VERB, WORDING
from fabula.grounding.loglinear import Scores
from fabula.learning.design import Design

_MANY, _AMONG_MANY = 1000, 0.3  # labels, and the stiffness of a wording from then on
_AS_ONE_WORDING = 8  # uses in WordNet's corpus, at which a verb as a whole moves as easily as one of its wordings


@dataclass(frozen=True)
class Stiffness:
    """An infinite one leaves those weights as they are."""

    general: float  # of a weight that is tied to no name in a domain
    named: float  # of one for a name and a word
    broad: float  # of one for a name whatever the words, which touches every clause
    wording: float

    def times(self, factor: float) -> "Stiffness":
        return Stiffness(self.general * factor, self.named * factor, self.broad * factor, self.wording * factor)

    def for_labels(self, count: int) -> "Stiffness":
        """Each of a few labels is meant. Among many, some are slips, so one alone must not settle a wording."""
        return replace(self, wording=max(self.wording, _AMONG_MANY * min(count / _MANY, 1)))

    def for_a_teacher(self) -> "Stiffness":
        """Nobody checked a language model's labels, so even among a few some are slips."""
        return self.for_labels(_MANY)

    def precisions(self, design: Design) -> Scores:
        named = {context: self._of_named(context) for context in {context for context, _ in design.features()}}
        return np.where(design.named, [named[context] for context, _ in design.features()], self.general)

    def _of_named(self, context: str) -> float:
        """A rare verb has one meaning, so what is taught of "nicked it" holds for all of "nick". Not so "took off"."""
        verb, _, rest = context.removeprefix(VERB).partition(" ")
        if context.startswith(VERB) and (not rest or rest.startswith("slot ")):
            uses = max(lexicon.frequency(verb, "verb"), 0) + 1
            return min(self.wording * uses / _AS_ONE_WORDING, self.named)
        if context.startswith(WORDING):
            return self.wording
        return self.broad if context.startswith(("prior", "after ", "slot ")) else self.named


FROM_SCRATCH = Stiffness(general=1.0, named=1.0, broad=1.0, wording=1.0)
# One correction must outweigh a reader that is sure, for its own wording, and leave the rest alone.
ADAPTING = Stiffness(general=25.0, named=1.0, broad=6.0, wording=0.01)
