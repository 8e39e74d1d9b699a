"""The shipped network: from a sentence's words to their tags, tree, semantic roles and antecedents."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from fabula.errors import InputError
from fabula.reading.mentions import PERSONAL

_CUDA = "CUDAExecutionProvider"
_FILE = Path(__file__).parent / "data" / "reader.onnx"
_START, _END, _UNKNOWN = 101, 102, 100
_MAX_WORD_PIECES = 6
_WINDOW = 84  # words; at six pieces each they still fit the encoder's 512 positions
_RESOLVED = ("he", "she", "it", "they")
_BREAKS = {";": 3, ":": 3, "--": 2, ",": 1}


@dataclass
class Parse:
    classes: list[str] = field(default_factory=list)  # universal tags
    tags: list[str] = field(default_factory=list)  # Penn tags
    heads: list[int] = field(default_factory=list)  # a root is its own head
    relations: list[str] = field(default_factory=list)
    mention_types: list[str] = field(default_factory=list)
    verb_chances: list[float] = field(default_factory=list)
    real_chances: list[float] = field(default_factory=list)  # that the word names an event that really happens
    roles: dict[int, dict[int, str]] = field(default_factory=dict)  # predicate: {argument's head: role}
    antecedents: dict[int, dict[int, float]] = field(default_factory=dict)  # pronoun: {word: log-odds of one entity}
    vectors: list[NDArray[np.float32]] = field(default_factory=list)


class Parser:
    """Sentences are run singly, because int8 scales computed over a batch would let one sentence change another."""

    def __init__(self, gpu: bool = False) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        if gpu and _CUDA not in onnxruntime.get_available_providers():
            remedy = "Leave out --gpu, or run: pip uninstall onnxruntime && pip install onnxruntime-gpu"
            raise InputError(f"This onnxruntime was built without CUDA. {remedy}")
        self._session = onnxruntime.InferenceSession(str(_FILE), options, [_CUDA] * gpu + ["CPUExecutionProvider"])
        if gpu and _CUDA not in self._session.get_providers():
            raise InputError("onnxruntime cannot use a GPU here. Check the driver, CUDA and cuDNN, or leave out --gpu.")
        stored = self._session.get_modelmeta().custom_metadata_map
        self._labels: dict[str, list[str]] = json.loads(stored["labels"])
        self._tags = [tag.split("|") for tag in self._labels["tags"]]
        self._is_verb = np.array([word_class == "VERB" for word_class, _ in self._tags], np.float32)
        self._tokenizer = Tokenizer.from_str(stored["tokenizer"])
        self._pieces = lru_cache(maxsize=2**16)(self._split)

    def parse(self, words: Sequence[str]) -> Parse:
        parse = Parse()
        while (start := len(parse.heads)) < len(words):
            end = len(words)
            if end - start > _WINDOW:
                ends = range(start + _WINDOW // 3, start + _WINDOW + 1)
                end = max(ends, key=lambda end: (_BREAKS.get(words[end - 1], 0), end))
            self._extend(parse, words[start:end])
        return parse

    def _split(self, word: str) -> list[int]:
        valid = word.encode(errors="replace").decode()
        return self._tokenizer.encode(valid, add_special_tokens=False).ids[:_MAX_WORD_PIECES] or [_UNKNOWN]

    def _extend(self, parse: Parse, words: Sequence[str]) -> None:
        start, pieces = len(parse.heads), [self._pieces(word) for word in words]
        sizes = np.array([[len(word) for word in pieces]], np.int64)
        ids = np.array([[_START, *(piece for word in pieces for piece in word), _END]], np.int64)
        pronouns = [at for at, word in enumerate(words) if PERSONAL.get(word) in _RESOLVED]
        inputs = {"ids": ids, "first": sizes.cumsum(1) - sizes + 1, "last": sizes.cumsum(1)}
        inputs["pronouns"] = np.array(pronouns or [0], np.int64)  # some operators refuse an empty batch
        outputs = self._session.run(None, inputs)
        vectors, tags, arcs, relations, flags, mention_types, predicates, roles, antecedents = outputs
        best_tags = [self._tags[tag] for tag in tags.argmax(1).tolist()]
        parse.classes += [word_class for word_class, _ in best_tags]
        parse.tags += [tag for _, tag in best_tags]
        parse.heads += [start + head for head in best_forest(arcs)]
        parse.relations += [self._labels["relations"][label] for label in relations.tolist()]
        parse.mention_types += [self._labels["mention_types"][label] for label in mention_types.tolist()]
        parse.verb_chances += (tags @ self._is_verb).tolist()
        parse.real_chances += flags[:, 1].tolist()
        parse.vectors += list(vectors)
        for pronoun, row in zip(pronouns, antecedents.tolist(), strict=False):
            parse.antecedents[start + pronoun] = dict(enumerate(row, start))
        for predicate, row in zip(predicates.tolist(), roles.tolist(), strict=True):
            found = {start + word: self._labels["roles"][label] for word, label in enumerate(row) if label}
            parse.roles[start + predicate] = found


def best_forest(arcs: NDArray[np.float32]) -> list[int]:
    """Each word's best head. A cycle is broken by the cheapest change to a head that already reaches a root."""
    heads: list[int] = arcs.argmax(1).tolist()
    rooted = {word for word, head in enumerate(heads) if word == head}
    for word in range(len(heads)):
        path: list[int] = []
        while word not in rooted and word not in path:
            path.append(word)
            word = heads[word]
        if word not in rooted:
            changes = [(child, head) for child in path[path.index(word) :] for head in sorted(rooted) or [child]]
            child, head = max(changes, key=lambda arc: arcs[arc] - arcs[arc[0], heads[arc[0]]])
            heads[child] = head
        rooted.update(path)
    return heads


_shipped = cache(Parser)


def shipped_parser(gpu: bool = False) -> Parser:
    return _shipped(gpu)
