"""Examples of like length, padded and encoded together."""

import random

import torch
from tokenizers import Tokenizer
from torch import Tensor

from training.reader.corpora import Example
from training.reader.network import ReaderNetwork

BATCH_PIECES = 640
_MAX_WORD_PIECES = 6

Encoded = tuple[Example, list[list[int]]]


def make_batches(examples: list[Example], tokenizer: Tokenizer, rng: random.Random) -> list[list[Encoded]]:
    vocabulary = {word for example in examples for word in example.words}
    pieces = {w: tokenizer.encode(w, add_special_tokens=False).ids[:_MAX_WORD_PIECES] or [100] for w in vocabulary}
    encoded = [(example, [pieces[word] for word in example.words]) for example in examples]
    sized = sorted(((sum(map(len, row[1])) + 2, rng.random(), row) for row in encoded), key=lambda row: row[:2])
    batches: list[list[Encoded]] = [[]]
    for size, _, row in sized:
        if batches[-1] and size * (len(batches[-1]) + 1) > BATCH_PIECES:
            batches.append([])
        batches[-1].append(row)
    rng.shuffle(batches)
    return batches


def padded(rows: list[list[int]], fill: int, width: int = 0) -> Tensor:
    width = width or max(map(len, rows))
    return torch.tensor([row + [fill] * (width - len(row)) for row in rows])


def encode(network: ReaderNetwork, batch: list[Encoded]) -> tuple[Tensor, Tensor]:
    """Word vectors and arc scores."""
    ids = padded([[101, *(piece for word in words for piece in word), 102] for _, words in batch], 0)
    sizes = padded([[len(word) for word in words] for _, words in batch], 0)
    last = sizes.cumsum(1)
    pieces = network.bert(ids, attention_mask=ids > 0).last_hidden_state
    words = network.words(pieces, last - sizes + 1, last)
    return words, network.arcs(words).masked_fill(sizes[:, None] == 0, -1e4)
