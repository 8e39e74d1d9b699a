"""The choices that a caller has in how a text is grounded."""

from dataclasses import dataclass
from typing import Literal

from fabula.errors import InputError

SEARCHES = {"exact": "fabula.grounding.search:exact_search"}
SEARCHES |= {name: f"fabula.papers.searches:by_{name}" for name in ("sga", "ga", "rrhc")}


@dataclass(frozen=True, kw_only=True)
class Settings:
    one_per_line: bool = False
    decoder: Literal["viterbi", "greedy"] = "viterbi"  # greedy is Hajishirzi and Amir's own recurrence
    world: bool = True  # whether the state is evidence
    threshold: float = 0.0  # the least joint probability that the network must give an event
    top: int = 1  # readings reported for each event
    search: Literal["exact", "sga", "ga", "rrhc"] = "exact"  # for each frame's best readings
    seed: int = 0  # of a search that is not exact
    fill_gaps: bool = False
    gpu: bool = False  # whether the reader's network runs on CUDA
    facts: bool = True  # whether what the text states outright changes the state
    corrections: bool = True  # whether a story.txt follows what the workbench left beside it

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise InputError(f"The threshold {self.threshold} is not a probability. Give one from 0 to 1.")
        if self.top < 1:
            raise InputError(f"'top' is {self.top}. Ask for at least 1 reading.")
        if self.search not in SEARCHES:
            raise InputError(f"There is no search '{self.search}'. Use exact, sga, ga or rrhc.")
        if self.seed < 0:
            raise InputError(f"The seed is {self.seed}. Give a whole number from 0 up.")
        if self.decoder not in ("viterbi", "greedy"):
            raise InputError(f"There is no decoder '{self.decoder}'. Use viterbi or greedy.")
