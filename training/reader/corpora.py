"""EWT and LitBank as sentences with whichever layers each one labels."""

import gzip
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np


class Deed(NamedTuple):
    """What a word means on one list of actions."""

    word: int
    lemma: str
    phrasal_verb: str
    actions: np.ndarray  # the vectors of the list's names and descriptions
    right: tuple[int, ...]  # the number after the last action is no event


@dataclass
class Example:
    words: list[str]
    tags: list[str] | None = None  # universal and Penn tag, as "VERB|VBD"
    heads: list[int] | None = None  # a root is its own head
    relations: list[str] | None = None
    frames: dict[int, dict[int, str]] | None = None  # predicate: {argument head: role}
    events: set[int] | None = None
    mentions: list[tuple[int, int, str]] | None = None
    entities: list[str | None] = field(default_factory=list)  # of the mentions
    deeds: list[Deed] = field(default_factory=list)
    lemmas: list[str] | None = None


def read_rows(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _depth(heads: list[int], word: int) -> int:
    return 0 if heads[word] == word else 1 + _depth(heads, heads[word])


def read_ewt(data: Path, part: str) -> list[Example]:
    """A role sits on the word of its span that is nearest to the root."""
    examples = []
    for row in read_rows(data / "srl-ewt" / f"{part}.jsonl.gz"):
        heads = [head - 1 if head else word for word, head in enumerate(row["heads"])]
        rank = [(tag == "PUNCT", _depth(heads, word)) for word, tag in enumerate(row["upos"])]
        frames = {
            predicate["index"]: {
                min(range(argument["start"], argument["end"]), key=rank.__getitem__): argument["role"]
                for argument in predicate["args"]
                if argument["role"] not in ("V", "C-V")
            }
            for predicate in row["predicates"]
        }
        tags = [f"{upos}|{xpos}" for upos, xpos in zip(row["upos"], row["xpos"], strict=True)]
        examples.append(Example(row["words"], tags, heads, row["deprels"], frames, lemmas=row["lemmas"]))
    return examples


def litbank_documents(data: Path, part: str) -> list[dict[str, Any]]:
    """The documents of one part of fold 0."""
    wanted = set(json.loads((data / "litbank" / "folds.json").read_text("utf-8"))[0][part])
    return [row for row in read_rows(data / "litbank" / "litbank.jsonl.gz") if row["id"] in wanted]


def litbank_sentences(document: dict[str, Any]) -> list[Example]:
    examples, start = [], 0
    for words in document["sentences"]:
        end = start + len(words)
        events = {word - start for word in document["events"] if start <= word < end}
        own = [mention for mention in document["mentions"] if start <= mention["start"] and mention["end"] <= end]
        mentions = [(mention["start"] - start, mention["end"] - start, mention["type"]) for mention in own]
        examples.append(Example(words, events=events, mentions=mentions, entities=[each["entity"] for each in own]))
        start = end
    return examples


def read_litbank(data: Path, part: str) -> list[Example]:
    return [example for document in litbank_documents(data, part) for example in litbank_sentences(document)]
