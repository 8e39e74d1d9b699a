"""Encodes a long text once, however often it is read. Its vectors would fill the memory, so they wait on the disk."""

import os
import pickle
import weakref
from collections.abc import Hashable
from tempfile import TemporaryFile
from threading import Lock

from fabula.reading.encoder import Encoded
from fabula.reading.reader import Encode
from fabula.reading.windows import Window


class Recording:
    def __init__(self, encode: Encode) -> None:
        self._encode, self._lock = encode, Lock()
        self._file = TemporaryFile()  # noqa: SIM115 - it lasts as long as the streams that read from it
        self._offsets: dict[Hashable, int] = {}
        weakref.finalize(self, self._file.close)

    def encode(self, window: Window) -> Encoded:
        with self._lock:
            if window.content in self._offsets:
                self._file.seek(self._offsets[window.content])
                encoded: Encoded = pickle.load(self._file)
                return encoded
        encoded = self._encode(window)
        with self._lock:
            self._offsets[window.content] = self._file.seek(0, os.SEEK_END)
            pickle.dump(encoded, self._file)
        return encoded
