"""The shipped network, as onnxruntime runs it: one encoder, and a small graph for each head."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from fabula.errors import InputError
from fabula.reading.outputs import COLUMNS, NOMINAL
from fabula.reading.tree import best_tree
from fabula.reading.vectors import Vector, unit
from fabula.reading.windows import Integers, Window

_FOLDER = Path(__file__).parent / "data"
_CUDA = "CUDAExecutionProvider"
_START, _END, _LONGEST = 0, 2, 510  # pieces
_BREAKS = (",", ":", "POS", "VBD", "VBZ", "VBP", "MD")


@dataclass(frozen=True, eq=False)
class Encoded:
    """What the encoder makes of a window. Each array has a row for each of its words."""

    vectors: NDArray[np.float16]  # hidden coordinates, like the next: never a feature of a user's model
    grammar: NDArray[np.float16]
    tags: list[tuple[str, str]]  # universal, and Penn
    verb: Vector  # the chance of being one
    nominal: Vector
    classes: Vector
    heads: Integers  # in the same sentence; a root is its own head
    relations: list[str]
    reporters: dict[int, int]  # for each quotation, the word that says that it is spoken, or else itself

    def chances(self, name: str) -> Vector:
        """[rows, CLASSES[name]]"""
        return self.classes[:, COLUMNS[name]]


def runs(ids: Integers) -> list[Integers]:
    """A window's pieces between the marks of a start and an end. One of unusually many is read in parts."""
    return [np.hstack([_START, part, _END]) for part in np.array_split(ids, -(-len(ids) // _LONGEST))]


def embedded_word(word: str, tokenizer: Tokenizer, table: NDArray[np.int8]) -> Vector:
    """The word's pieces in the encoder's own table, as one unit vector. Zero for no word."""
    ids = tokenizer.encode(f" {word}".encode(errors="replace").decode(), add_special_tokens=False).ids if word else []
    return unit(table[ids].sum(0, dtype=np.float32))


class Encoder:
    """Windows are run singly, because int8 scales computed over a batch would let one window change another."""

    def __init__(self, gpu: bool = False) -> None:
        if gpu and _CUDA not in onnxruntime.get_available_providers():
            remedy = "Leave out --gpu, or run: pip uninstall onnxruntime && pip install onnxruntime-gpu"
            raise InputError(f"This onnxruntime was built without CUDA. {remedy}")
        self._gpu, self._graphs, self._loading = gpu, dict[str, tuple[Any, list[str]]](), Lock()
        if gpu and _CUDA not in self._graph("encoder")[0].get_providers():
            raise InputError("onnxruntime cannot use a GPU here. Check the driver, CUDA and cuDNN, or leave out --gpu.")
        self.labels: dict[str, list[str]] = json.loads((_FOLDER / "labels.json").read_bytes())
        self._tags = [(label.partition("|")[0], label.partition("|")[2]) for label in self.labels["tags"]]
        self._classes = np.array([(own == "VERB", own in NOMINAL) for own, _ in self._tags], np.float32)
        self._is_break = np.array([tag in _BREAKS for _, tag in self._tags])
        self._unbroken = [self.labels["relations"].index(name) for name in ("flat", "compound")]
        self._only_tags: dict[str, int] = json.loads((_FOLDER / "only_tags.json").read_bytes())
        self._tokenizer = Tokenizer.from_file(str(_FOLDER / "tokenizer.json"))
        self._table: NDArray[np.int8] = np.load(_FOLDER / "pieces.npy", mmap_mode="r")
        self.embedded = lru_cache(maxsize=2**12)(lambda word: embedded_word(word, self._tokenizer, self._table))

    def run(self, graph: str, *inputs: NDArray[Any]) -> list[Vector]:
        """`training/reader/export.py` lists each graph's inputs."""
        session, names = self._graph(graph)
        outputs: list[Vector] = session.run(None, dict(zip(names, inputs, strict=True)))
        return outputs

    def encode(self, window: Window) -> Encoded:
        pieces, spoken = window.pieces(self._tokenizer), (~window.narrated).astype(np.float32)
        hidden = np.concatenate([self.run("encoder", self._table[run])[0][1:-1] for run in runs(pieces.ids)])
        vectors, grammar, tags, classes, reports = self.run("words", hidden, pieces.first, pieces.last, spoken)
        heads, reporters = self._heads(window, grammar), {}
        for rows in window.rows:
            for row in (row for row in rows if window.stand_ins[row]):
                heads[row] = reporters[row] = rows[int(reports[row, rows].argmax())]
        for row, word in enumerate(window.words):
            if (tag := self._only_tags.get(word.text)) is not None:
                tags[row], tags[row, tag] = 0, 1
        relations, (verb, nominal) = self._relations(grammar, heads, tags.argmax(1)), (tags @ self._classes).T
        return Encoded(
            vectors.astype(np.float16),
            grammar.astype(np.float16),
            [self._tags[tag] for tag in tags.argmax(1).tolist()],
            verb,
            nominal,
            classes,
            np.where(window.stand_ins & window.stand_ins[heads], np.arange(len(heads)), heads),
            relations,
            reporters,
        )

    def _heads(self, window: Window, grammar: Vector) -> Integers:
        """The tree is that of the narration, as if its quotations were not there."""
        told = np.flatnonzero(window.narrated & ~window.stand_ins)
        heads, sentences = np.arange(len(grammar)), window.sentence_of[told]
        if len(told):
            (arcs,) = self.run("arcs", grammar[told], np.arange(len(told)))
            for own in np.split(np.arange(len(told)), np.flatnonzero(np.diff(sentences)) + 1):
                first, end = own[0], own[-1] + 1
                heads[told[own]] = told[own][best_tree(arcs[first:end, first:end])]
        return heads

    def _relations(self, grammar: Vector, heads: Integers, tags: Integers) -> list[str]:
        """A name or compound is unbroken: no comma, "'s" or finite verb stands inside it."""
        (scores,), breaks = self.run("relations", grammar, heads), self._is_break[tags].cumsum()
        scores[np.ix_(breaks != breaks[heads], self._unbroken)] = -np.inf
        return [self.labels["relations"][label] for label in scores.argmax(1).tolist()]

    def _graph(self, name: str) -> tuple[Any, list[str]]:
        if name not in self._graphs:
            with self._loading:
                if name not in self._graphs:
                    self._graphs[name] = self._load(name)
        return self._graphs[name]

    def _load(self, name: str) -> tuple[Any, list[str]]:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        options.enable_mem_pattern = False  # no two windows have one size
        providers = [_CUDA] * (self._gpu and name == "encoder") + ["CPUExecutionProvider"]
        session = onnxruntime.InferenceSession(str(_FOLDER / f"{name}.onnx"), options, providers)
        return session, [each.name for each in session.get_inputs()]


_shipped = cache(Encoder)


def shipped_encoder(gpu: bool = False) -> Encoder:
    return _shipped(gpu)
