"""Reads a text again after an edit. A window's scores depend on its own words alone, so only new windows cost time."""

from collections.abc import Hashable

from fabula.reading.cues import Sentence
from fabula.reading.encoder import Encoded, shipped_encoder
from fabula.reading.reader import read
from fabula.reading.windows import Window
from fabula.texts.segments import Kind


class Rereader:
    def __init__(self) -> None:
        self._known: dict[Hashable, Encoded] = {}  # the windows of the last text

    def read(self, text: str, kind: Kind | None) -> list[Sentence]:
        known, used = self._known, dict[Hashable, Encoded]()

        def encode(window: Window) -> Encoded:
            key = window.content
            used[key] = known.get(key) or shipped_encoder().encode(window)
            return used[key]

        sentences = list(read(text, encode=encode, kind=kind))
        self._known = used
        return sentences
