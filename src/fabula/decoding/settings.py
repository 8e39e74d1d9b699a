"""The choices that a caller has in how a text is grounded."""

from dataclasses import dataclass
from os import PathLike
from typing import Literal
from urllib.parse import urlsplit

from fabula.errors import InputError

SEARCHES = {"exact": "fabula.grounding.search:exact_search"}
SEARCHES |= {name: f"fabula.papers.searches:by_{name}" for name in ("sga", "ga", "rrhc")}
_AN_ADDRESS = "http://localhost:8080/v1"
_LONGEST_WAIT = 86_400  # seconds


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
    llm: str | None = None  # the name of a language model to ask
    llm_url: str | None = None  # of its OpenAI-compatible server
    llm_share: float = 0.25  # of each text
    llm_timeout: float = 120.0  # seconds for one reply
    llm_cache: str | PathLike[str] | None = None  # the folder of its replies, if not the user's cache

    def __post_init__(self) -> None:
        self._check_llm()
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

    def _check_llm(self) -> None:
        if bool(self.llm) != bool(self.llm_url):
            raise InputError(f"A language model needs both --llm MODEL and --llm-url URL, such as {_AN_ADDRESS}.")
        if self.llm_url and not _is_plain_address(self.llm_url):
            raise InputError(f"--llm-url takes an address such as {_AN_ADDRESS}. A key goes in FABULA_LLM_KEY.")
        if not 0 <= self.llm_share <= 1:
            raise InputError(f"The share to send is {self.llm_share}. Give one from 0 to 1.")
        if not 0 < self.llm_timeout <= _LONGEST_WAIT:
            raise InputError(f"The time-out is {self.llm_timeout}. Give seconds, above 0 and up to {_LONGEST_WAIT}.")


def _is_plain_address(url: str) -> bool:
    """With no password or query, since it is shown in messages."""
    try:
        parts = urlsplit(url)
        is_whole = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return is_whole and url.isprintable() and not {*url} & {*"@?# "}
