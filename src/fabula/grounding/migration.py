"""Opens a model of format 1, which held that release's shipped weights as well as what its user taught."""

import gzip
from pathlib import Path

from pydantic_core import from_json

from fabula.grounding.loglinear import Tables, combined

_RELEASED = Path(__file__).parent / "data" / "release-1.model"


def from_format_1(stored: Tables, features: str) -> tuple[Tables, str]:
    """What was taught, and what to tell the user of any that is lost."""
    if features == "paper":
        return {"action": stored["action"], "slot": stored["slot"]}, ""
    taught = combined(stored, from_json(gzip.decompress(_RELEASED.read_bytes()))["weights"], -1)
    return {"action": taught["action"], "slot": taught["slot"]}, ""
