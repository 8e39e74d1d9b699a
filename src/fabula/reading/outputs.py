"""What the encoder says of each word, whatever the domain."""

import numpy as np
from numpy.typing import NDArray

from fabula.reading.vectors import Vector
from fabula.reading.windows import Window

# Whether and when what a word names happens, each with the reason that a skipped clause gives.
STATUSES = {
    "now": "",
    "flashback": "happened earlier",
    "habit": "only a habit",
    "dream": "only dreamt",
    "negated": "negated",
    "wished": "only wished",
    "tried": "only attempted",
    "future": "still to come",
    "supposed": "only supposed",
}
HAPPENING = 4  # how many of those, from the first, give an event
KINDS = ("person", "animal", "being", "thing", "place", "nothing")
GENDERS = ("male", "female", "neuter", "plural")
CLASSES = {
    "trigger": ("no", "yes"),  # whether some engine might have an action for it
    "real": ("no", "yes"),  # LitBank's sense of a real event
    "status": tuple(STATUSES),
    "mention": ("no", "yes"),
    "kind": KINDS,
    "gender": GENDERS,
    "several": ("no", "yes"),  # whether it means more than one entity
    "scene": ("same", "new"),  # on a sentence's first word, as are the next two
    "setting": ("inside", "outside"),
    "time": ("day", "night"),
}
_ENDS = np.cumsum([len(classes) for classes in CLASSES.values()]).tolist()
COLUMNS = {name: slice(end - len(CLASSES[name]), end) for name, end in zip(CLASSES, _ENDS, strict=True)}
NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")

_LEAST_TAG, _LEAST_TRIGGER, _LEAST_MENTION = 0.3, 0.03, 0.15


def is_being(kinds: Vector) -> bool:
    """From the chances of KINDS: whether it is likelier someone than a thing or a place."""
    things = KINDS.index("thing")
    return bool(kinds[:things].sum() > kinds[things:-1].sum())


def trigger_rows(window: Window, verb: Vector, trigger: Vector) -> NDArray[np.bool_]:
    """[rows], from each one's chances. Any word of the narration can be a trigger, and any quotation."""
    return window.narrated & ((verb > _LEAST_TAG) | (trigger > _LEAST_TRIGGER) | window.stand_ins)


def mention_rows(window: Window, nominal: Vector, mention: Vector) -> NDArray[np.bool_]:
    """[rows], from each one's chances. A quotation counts as a mention of its speaker."""
    return (window.narrated & (nominal > _LEAST_TAG)) | (mention > _LEAST_MENTION) | window.stand_ins
