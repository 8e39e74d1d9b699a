"""A model: every weight that grounding and decoding use, and its file."""

import gzip
import io
import json
import zlib
from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, FiniteFloat, ValidationError
from pydantic_core import from_json

from fabula.errors import ModelError
from fabula.files import MAX_FILE_BYTES, read_bytes
from fabula.grounding import line_weights
from fabula.grounding.features import FEATURE_SETS
from fabula.grounding.loglinear import Table, Weights
from fabula.outputs import replacing

FORMAT_VERSION = 1
Part = Literal["link", "action", "slot", "decoder"]

SHIPPED_FILE = Path(__file__).parent / "data" / "shipped.model"
_PARTS: tuple[Part, ...] = ("link", "action", "slot", "decoder")
# What holds before any training: a name refers to whoever has it, and a pronoun to someone in mind.
_UNTRAINED: dict[Part, Table] = {
    "link": {
        "noun": {"overlap": 7, "nobody": 3.5, "usually a synonym": 3, "usually a wider word": 2.5, "salience": 0.5}
        | {"is that relative": 8, "is not that relative": -2, "is theirs": 2, "is another's": -4}
        | {"of the kind": 5, "all of the kind": 8, "all so named": 7, "all of the type": 3},
        "pronoun": {"salience": 1.5, "subject rank 0": 1, "never mentioned": -2, "group salience": 1.5}
        | {"named later in its clause": -3, "named later in the sentence": -1},
        "definite noun": {"latest namesake": 2.5, "described namesake": 4, "group for one": -6},
        "indefinite noun": {"next namesake": 2.5, "described namesake": 4, "group for one": -6},
        "name": {"latest namesake": 2.5, "described namesake": 4, "group for one": -6},
        "pronoun as object": {"subject of the same clause": -4},
        "pronoun as indirect": {"subject of the same clause": -4},
        "pronoun as oblique": {"subject of the same clause": -2},
        "pronoun as possessor": {"subject of the same clause": 2.5},
        "pronoun as reflexive": {"subject of the same clause": 6},
        "he": {"gender=male": 2},
        "she": {"gender=female": 2},
        "it": {"is thing": 2, "gender=male": -2, "gender=female": -2},
        "they": {"gender=plural": 2, "group rank 0": 2, "the last 2 beings": 2},
    },
    "action": {"words": {"example": 4}},
    "decoder": {"world": {"broken": -2.0, "met": 0.1}, "reading": {"repeat": -3}},
}
_OF_LINES: dict[Part, Table] = {
    "action": line_weights.ACTION,
    "slot": line_weights.SLOT,
    "decoder": line_weights.DECODER,
}
_UNTRAINED |= {part: {**_UNTRAINED.get(part, {}), **table} for part, table in _OF_LINES.items()}


class _Header(BaseModel):
    format: Literal["fabula-model"]
    version: int


class _Content(_Header):
    features: str
    weights: dict[Part, dict[str, dict[str, FiniteFloat]]]


class Model:
    """Weights over named features. `train` and `learn` make one, and `Model.load` opens one."""

    def __init__(self, _tables: Mapping[Part, Table] = _UNTRAINED, _features: str = "full") -> None:
        self._features = _features
        self._weights = {part: Weights(_tables.get(part, {})) for part in _PARTS}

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
        return cls(content.weights, content.features)

    def save(self, path: str | PathLike[str]) -> None:
        """The same weights always give the same bytes."""
        with replacing(Path(path)) as stream:
            stream.write(model_bytes(self))


def model_bytes(model: Model) -> bytes:
    weights = {
        part: {context: {trait: float(weight) for trait, weight in row.items()} for context, row in rows}
        for part, rows in ((part, weights.table.items()) for part, weights in model._weights.items())
    }
    content = {"format": "fabula-model", "version": FORMAT_VERSION, "features": model._features, "weights": weights}
    text = json.dumps(content, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return gzip.compress(text.encode(errors="replace"), mtime=0)  # a lone surrogate is not valid in JSON


def weights_of(model: Model, part: Part) -> Weights:
    return model._weights[part]


def features_of(model: Model) -> str:
    return model._features


def with_tables(model: Model, tables: Mapping[Part, Table], features: str | None = None) -> Model:
    return Model(
        {part: weights.table for part, weights in model._weights.items()} | dict(tables), features or model._features
    )


@cache
def shipped_model() -> Model:
    """Its file is fitted to prose alone, so the weights of a line's features are the untrained ones."""
    stored = from_json(gzip.decompress(SHIPPED_FILE.read_bytes()))  # not validated, which would slow every start
    model = Model(stored["weights"], stored["features"])
    return with_tables(model, {part: {**weights_of(model, part).table, **table} for part, table in _OF_LINES.items()})
