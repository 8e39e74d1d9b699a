"""What the features of a line weigh before any training. The shipped weights are fitted to prose, which has none."""

from fabula.grounding.loglinear import Table

_TOWARDS = {f"preposition {word}": 1.5 for word in ("to", "toward", "towards", "into", "onto", "in", "inside", "on")}
# Where someone goes is often where the next thing happens.
_SCENE_OF_THE_NEXT = {f"next line: preposition {word}": 2.0 for word in ("from", "off", "in", "inside", "into", "on")}
_SCENE_OF_THE_NEXT |= {"next line: name": 1.5}

ACTION: Table = {
    "line": {"whole name": 2, "share of the name": 1, "example": 3, "word of the description": 1}
    | {"name same": 0.5, "name synonym": 1, "name parent": 1, "description same": 1, "description synonym": 0.5}
    | {"meaning cosine": 1, "names used": 1.5, "names unused": -1, "slots unnamed": -1.5, "only taker": 2}
    | {"nothing": 4},
}
SLOT: Table = {
    "line slot": {"name": 5, "description": 2, "pronoun": 2, "all words of a name": 3, "some words of a name": 1}
    | {"empty": 3},
    "line slot, only of its type": {"rank 0": 1},
    "line slot, first of its type": {"rank 0": 2},
    "line slot, later of its type": {"rank 0 of 2": -1, "rank 0 of 3": -1, "last of several": 1.5},
    "line agent": {"preposition none": 1},
    "line patient": {"preposition none": 1},
    "line recipient": {"preposition to": 1},
    "line destination": _TOWARDS | _SCENE_OF_THE_NEXT,
    "line source": {"preposition from": 1.5, "preposition off": 1.5},
    "line instrument": {"preposition with": 1.5},
}
DECODER: Table = {"line world": {"broken": -1.2, "met": 0.3, "impossible": -5}}
