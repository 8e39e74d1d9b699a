"""The reader's loss: each example teaches the layers that it has labels for."""

from collections import defaultdict

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from fabula.reading.mentions import PERSONAL
from fabula.reading.phrases import verb_vector
from training.reader.batches import BATCH_PIECES, Encoded, encode, padded
from training.reader.corpora import Example
from training.reader.network import Labels, ReaderNetwork

_IGNORED = -100


def mention_heads(example: Example, heads: list[int]) -> dict[int, int]:
    """Each head word with the number of its shortest mention. LitBank has no trees, so the network's own are used."""
    found = {}
    for number, (start, end, _) in sorted(enumerate(example.mentions or ()), key=lambda each: each[1][0] - each[1][1]):
        tops = [w for w in range(start, end) if (heads[w] == w or not start <= heads[w] < end)]
        tops = [w for w in tops if example.words[w][0].isalpha()] or [end - 1]
        found[max(tops, key=heads[start:end].count)] = number
    return found


def mention_targets(example: Example, tops: dict[int, int], labels: Labels) -> list[int]:
    if example.mentions is None:
        return []
    kinds = (example.mentions[tops[word]][2] if word in tops else "" for word in range(len(example.words)))
    return list(map(labels.mention_types.index, kinds))


def antecedent_loss(
    network: ReaderNetwork, words: Tensor, examples: list[Example], tops: list[dict[int, int]]
) -> Tensor | float:
    pronouns, targets = [], []
    for row, (example, own) in enumerate(zip(examples, tops, strict=True)):
        entities = {word: entity for word, number in own.items() if (entity := example.entities[number])}
        for word, entity in entities.items():
            if entities.keys() - {word} and PERSONAL.get(example.words[word].lower()) in ("he", "she", "it", "they"):
                others = {other: int(same == entity) for other, same in entities.items() if other != word}
                pronouns.append((row, word))
                targets.append([others.get(other, _IGNORED) for other in range(words.shape[1])])
    if not pronouns:
        return 0.0
    scores, same = network.antecedents(words, *torch.tensor(pronouns).T), torch.tensor(targets)
    return binary_cross_entropy_with_logits(scores[same >= 0], same[same >= 0].float(), reduction="sum")


def sense_loss(network: ReaderNetwork, words: Tensor, examples: list[Example]) -> Tensor | float:
    by_list = defaultdict(list)
    for row, example in enumerate(examples):
        for deed in example.deeds:
            by_list[id(deed.actions)].append((row, deed))
    total: Tensor | float = 0.0
    for pairs in by_list.values():
        rows, deeds = zip(*pairs, strict=True)
        verbs = torch.from_numpy(np.array([verb_vector(deed.lemma) for deed in deeds]))
        chosen = words[list(rows), [deed.word for deed in deeds]]
        scores = network.sense(chosen, verbs, torch.from_numpy(deeds[0].actions)).log_softmax(1)
        right = torch.from_numpy(np.array([np.isin(np.arange(scores.shape[1]), deed.right) for deed in deeds]))
        total = total - scores.masked_fill(~right, -1e4).logsumexp(1).sum()
    return total


def batch_loss(network: ReaderNetwork, batch: list[Encoded], labels: Labels) -> Tensor:
    words, arcs = encode(network, batch)
    examples, width = [example for example, _ in batch], words.shape[1]

    def indices(values: list[str] | None, names: list[str]) -> list[int]:
        return [names.index(value) if value in names else _IGNORED for value in values or ()]

    def loss(scores: Tensor, targets: list[list[int]]) -> Tensor:
        return cross_entropy(scores.flatten(0, 1), padded(targets, _IGNORED, width).flatten(), reduction="sum")

    def flag_loss(scores: Tensor, marked: list[set[int] | None]) -> Tensor:
        rows = [
            [] if m is None else [int(w in m) for w in range(len(e.words))]
            for e, m in zip(examples, marked, strict=True)
        ]
        targets = padded(rows, _IGNORED, width)
        return binary_cross_entropy_with_logits(scores[targets >= 0], targets[targets >= 0].float(), reduction="sum")

    heads, flags = [example.heads or [] for example in examples], network.flags(words)
    tops = [mention_heads(example, found) for example, found in zip(examples, arcs.argmax(-1).tolist(), strict=True)]
    mentions = [mention_targets(example, own, labels) for example, own in zip(examples, tops, strict=True)]
    total = (
        0.7 * loss(network.tag(words), [indices(e.tags, labels.tags) for e in examples])
        + loss(arcs, heads)
        + loss(
            network.relations(words, padded(heads, 0, width)),
            [indices(e.relations, labels.relations) for e in examples],
        )
        + flag_loss(flags[..., 0], [None if e.frames is None else set(e.frames) for e in examples])
        + 2 * flag_loss(flags[..., 1], [e.events for e in examples])
        + 0.5 * loss(network.mention(words), mentions)
        + 0.5 * antecedent_loss(network, words, examples, tops)
        + sense_loss(network, words, examples)
    )
    frames = [(row, verb, roles) for row, e in enumerate(examples) for verb, roles in (e.frames or {}).items()]
    if frames:
        scores = network.roles(words, arcs, *torch.tensor([frame[:2] for frame in frames]).T)
        targets = [[roles.get(w, "") for w in range(len(examples[row].words))] for row, _, roles in frames]
        total = total + 1.2 * loss(scores, [indices(row, labels.roles) for row in targets])
    return total / BATCH_PIECES
