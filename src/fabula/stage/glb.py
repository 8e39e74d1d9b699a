"""Binary glTF as plain dictionaries. An object for each of a rig's 40,000 entries would take many seconds to make."""

import json
import struct
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabula.stage.forms import Floats

VERTICES, INDICES = 34962, 34963
_COMPONENTS = {5120: "int8", 5121: "uint8", 5122: "int16", 5123: "uint16", 5125: "uint32", 5126: "float32"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_CODES = {value: key for table in (_COMPONENTS, _WIDTHS) for key, value in table.items()}


@dataclass
class Glb:
    json: dict[str, Any]
    blob: bytearray = field(default_factory=bytearray)
    _stored: dict[tuple[Any, ...], int] = field(default_factory=dict)

    @classmethod
    def parse(cls, data: bytes) -> "Glb":
        magic, version, length, size = struct.unpack_from("<4sIII", data)
        if magic != b"glTF" or version != 2 or length > len(data):
            raise ValueError("not a whole glb")
        return cls(json.loads(data[20 : 20 + size]), bytearray(data[28 + size : length]))

    def __bytes__(self) -> bytes:
        text = json.dumps(self.json | {"buffers": [{"byteLength": len(self.blob)}]}, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.blob), len(text), b"JSON")
        return header + text + struct.pack("<I4s", len(self.blob), b"BIN") + self.blob

    def add(self, kind: str, entry: dict[str, Any]) -> int:
        self.json.setdefault(kind, []).append(entry)
        return len(self.json[kind]) - 1

    def view(self, data: bytes | bytearray, fields: dict[str, Any]) -> int:
        index = self.add("bufferViews", fields | {"buffer": 0, "byteOffset": len(self.blob), "byteLength": len(data)})
        self.blob += data + bytes(-len(data) % 4)
        return index

    def store(self, array: NDArray[Any], target: int | None = None, bounded: bool = False) -> int:
        """An accessor, which equal arrays share."""
        rows = array.reshape(len(array), -1)
        key = rows.tobytes(), rows.shape, rows.dtype.name, target, bounded
        if key not in self._stored:
            accessor = {
                "bufferView": self.view(key[0], {"target": target} if target else {}),
                "componentType": _CODES[rows.dtype.name],
                "count": len(rows),
                "type": _CODES[rows.shape[1]],
            }
            bounds = {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()} if bounded else {}
            self._stored[key] = self.add("accessors", accessor | bounds)
        return self._stored[key]

    def read(self, index: int) -> Floats:
        """An accessor's rows."""
        accessor = self.json["accessors"][index]
        view, kind = self.json["bufferViews"][accessor["bufferView"]], np.dtype(_COMPONENTS[accessor["componentType"]])
        shape = accessor["count"], _WIDTHS[accessor["type"]]
        offset = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        strides = view.get("byteStride", shape[1] * kind.itemsize), kind.itemsize
        rows = np.ndarray(shape, kind, self.blob, offset, strides).astype(float)
        return rows / np.iinfo(kind).max if accessor.get("normalized") else rows
