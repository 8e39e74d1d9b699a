"""Tunes the matcher on the vectors of the shipped reader, and writes it into the package.

python -m training.matcher DATA build/passages build/matcher.npz

With the reader fixed, many more epochs are affordable, and the matcher meets the rounded vectors that it will be given.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from fabula.grounding.matcher import MATCHER_FILE, verb_vectors
from fabula.reading.parser import shipped_parser
from fabula.reading.phrases import WIDTH
from training import wordnet
from training.passages.expand import UNREAD
from training.reader.corpora import Example
from training.reader.deeds import litbank_with_deeds, passages_with_deeds, sentences_with_deeds
from training.reader.framings import framings
from training.reader.narrative import Generator
from training.reader.network import CONTEXT_SCALE, WORD_SCALE

_EPOCHS, _RATE, _DECAY, _DROPOUT, _WARM_UP = 8, 1e-3, 0.01, 0.25, 50
_LISTS_A_STEP, _VERBS_A_LIST = 4, 64
_FRAMINGS = 6000
_UNDESCRIBED_SHARE = 0.15  # many lists have no descriptions
_SCALES = {"context": CONTEXT_SCALE, "verb": WORD_SCALE, "action": WORD_SCALE, "cosines": 10}  # of each layer's steps
_TUNED_SHARE = 0.75  # weights part of the way from the start score better on held-out stories

Layers = dict[str, Tensor]


class Verbs(NamedTuple):
    """Labelled verbs on one list of actions."""

    actions: Tensor
    contexts: Tensor
    verbs: Tensor
    right: Tensor  # for each action, and last for no event

    def part(self, rows: Tensor) -> "Verbs":
        return Verbs(self.actions, self.contexts[rows], self.verbs[rows], self.right[rows])


def by_list(examples: Iterable[Example]) -> list[Verbs]:
    actions, rows = {}, defaultdict(list)
    for example in (example for example in examples if example.deeds):
        vectors = shipped_parser().parse([word.lower() for word in example.words]).vectors
        for deed in example.deeds:
            actions[id(deed.actions)] = deed.actions
            right = np.isin(np.arange(len(deed.actions) + 1), deed.right)
            verb = verb_vectors(deed.lemma, deed.phrasal_verb).ravel()
            rows[id(deed.actions)].append((vectors[deed.word].copy(), verb, right))
    return [
        Verbs(*(torch.tensor(np.array(column)) for column in (actions[key], *zip(*own, strict=True))))
        for key, own in rows.items()
    ]


def scores(layers: Layers, batch: Verbs, training: bool = False) -> Tensor:
    """What `fabula.grounding.matcher` computes, with gradients."""

    def through(name: str, values: Tensor) -> Tensor:
        return functional.linear(functional.dropout(values, _DROPOUT, training), layers[name])

    actions = batch.actions
    if training and random.random() < _UNDESCRIBED_SHARE:
        actions = functional.pad(actions[:, :WIDTH], (0, WIDTH))
    keys = through("key", (through("action", actions) + layers["action bias"]).relu()) + layers["key bias"]
    hidden = (through("context", batch.contexts) + through("verb", batch.verbs) + layers["bias"]).relu()
    learnt = (through("query", hidden) + layers["query bias"]) @ torch.cat([keys, layers["nothing"]]).T
    plain = batch.verbs @ (layers["cosines"] @ actions.unflatten(1, (2, -1))).flatten(1).T
    return learnt + torch.cat([plain, layers["nothing bias"].expand(len(plain), 1)], 1)


def _loss(layers: Layers, batch: Verbs) -> Tensor:
    return -scores(layers, batch, training=True).log_softmax(1).masked_fill(~batch.right, -1e4).logsumexp(1).sum()


def accuracy(layers: Layers, lists: list[Verbs]) -> float:
    """Of the best action, for the verbs that have one."""
    events = (each.part(~each.right[:, -1]) for each in lists)
    hits = [each.right.gather(1, scores(layers, each)[:, :-1].argmax(1, keepdim=True)) for each in events]
    return torch.cat(hits).float().mean().item()


def tuned(start: Layers, lists: list[Verbs]) -> Layers:
    layers = {name: layer.clone().requires_grad_() for name, layer in start.items()}
    scaled = ((layer, _SCALES.get(name, 1)) for name, layer in layers.items())
    optimiser = torch.optim.AdamW([{"params": [p], "lr": _RATE * s, "weight_decay": _DECAY / s} for p, s in scaled])
    batches = []
    for _ in range(_EPOCHS):
        epoch = [(each, rows) for each in lists for rows in torch.randperm(len(each.right)).split(_VERBS_A_LIST)]
        batches += random.sample(epoch, len(epoch))
    steps = range(0, len(batches), _LISTS_A_STEP)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / _WARM_UP, 1 - at / len(steps)))
    for at in steps:
        losses = [_loss(layers, each.part(rows)) for each, rows in batches[at : at + _LISTS_A_STEP]]
        optimiser.zero_grad()
        (torch.stack(losses).mean() / _VERBS_A_LIST).backward()
        optimiser.step()
        schedule.step()
    return {name: torch.lerp(start[name], layer.detach(), _TUNED_SHARE) for name, layer in layers.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("passages", type=Path)
    parser.add_argument("matcher", type=Path)
    parser.add_argument("--wordnet", type=Path, default=wordnet.DEFAULT_FOLDER)
    options = parser.parse_args()
    torch.manual_seed(0)
    random.seed(0)
    framed = framings(Generator(options.wordnet, seed=0), _FRAMINGS, random.Random(0))
    own = (*sentences_with_deeds(), *passages_with_deeds(options.passages), *framed)
    start = {name: torch.tensor(layer).float() for name, layer in np.load(options.matcher).items()}
    layers = tuned(start, by_list((*own, *litbank_with_deeds(options.data))))
    np.savez(MATCHER_FILE, **{name: layer.half().numpy() for name, layer in layers.items()})
    published = options.data / "stories"
    for folder in (published / "train", published / "train-engines", options.passages / UNREAD):
        held_out = by_list(passages_with_deeds(folder))
        print(f"{folder.name}: accuracy from {accuracy(start, held_out):.3f} to {accuracy(layers, held_out):.3f}")


if __name__ == "__main__":
    main()
