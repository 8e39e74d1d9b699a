"""A model: the weights of the log-linear layer over the reader's scores, and its file."""

import gzip
import io
import json
import warnings
import zlib
from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, FiniteFloat, ValidationError
from pydantic_core import from_json

from fabula.errors import FabulaWarning, ModelError
from fabula.files import MAX_FILE_BYTES, read_bytes
from fabula.grounding.loglinear import Part, Table, Tables, Weights, combined
from fabula.grounding.migration import from_format_1
from fabula.outputs import replacing

FORMAT_VERSION = 2
FEATURE_SETS = {"full": "fabula.grounding.features:FullFeatures", "paper": "fabula.papers.features:PaperFeatures"}
SHIPPED_FILE = Path(__file__).parent / "data" / "shipped.json"

_PARTS: tuple[Part, ...] = ("link", "action", "slot", "decoder")


class _Header(BaseModel):
    format: Literal["fabula-model"]
    version: int


class _Content(_Header):
    features: str
    weights: dict[Part, dict[str, dict[str, FiniteFloat]]]


class Model:
    """Weights over named features. `train` and `learn` make one, and `Model.load` opens one.

    Its file holds only the differences from the shipped weights, so it outlives them and the reader.
    """

    def __init__(self, _tables: Tables | None = None, _features: str = "full") -> None:
        tables = _shipped() if _tables is None else _tables
        self._features = _features
        self._weights = {part: Weights(tables.get(part, {})) for part in _PARTS}

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        remedy = "Give a file written by `fabula train` or `fabula learn`, or restore it from a copy."
        try:
            with gzip.open(io.BytesIO(read_bytes(Path(path), ModelError))) as packed:
                stored = from_json(packed.read(MAX_FILE_BYTES))  # a longer one is cut, and so refused
            version = _Header.model_validate(stored).version
            if version > FORMAT_VERSION:
                raise ModelError(f"This model has format {version}, from a later fabula. Upgrade fabula.", path)
            content = _Content.model_validate(stored)
        except (OSError, EOFError, zlib.error, ValueError, RecursionError, ValidationError):
            raise ModelError(f"This is not a fabula model, or it is damaged. {remedy}", path) from None
        if content.features not in FEATURE_SETS:
            raise ModelError(f"This fabula lacks the feature set '{content.features}'. Upgrade fabula.", path)
        taught: Tables = content.weights
        if version == 1:
            taught, notice = from_format_1(taught, content.features)
            if notice:
                warnings.warn(f"{path}: {notice}", FabulaWarning, 2)
        return cls(combined(_shipped(), taught), content.features)

    def save(self, path: str | PathLike[str]) -> None:
        """The same weights always give the same bytes."""
        with replacing(Path(path)) as stream:
            stream.write(model_bytes(self))


@cache
def _shipped() -> Tables:
    tables: Tables = json.loads(SHIPPED_FILE.read_bytes())
    return tables


def _tables(model: Model) -> dict[Part, Table]:
    return {part: weights.table for part, weights in model._weights.items()}


def model_bytes(model: Model) -> bytes:
    taught = combined(_tables(model), _shipped(), -1)
    content = {"format": "fabula-model", "version": FORMAT_VERSION, "features": model._features, "weights": taught}
    text = json.dumps(content, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return gzip.compress(text.encode(errors="replace"), mtime=0)  # a lone surrogate is not valid in JSON


def weights_of(model: Model, part: Part) -> Weights:
    return model._weights[part]


def features_of(model: Model) -> str:
    return model._features


def with_tables(model: Model, tables: Mapping[Part, Table], features: str | None = None) -> Model:
    return Model(_tables(model) | dict(tables), features or model._features)


@cache
def shipped_model() -> Model:
    return Model()
