"""Fine-tunes the reader, with a checkpoint after each epoch from which a rerun resumes.

python -m training.reader.train DATA build/reader.pt
"""

import argparse
import random
import time
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from training import wordnet
from training.reader.corpora import Example, read_ewt, read_litbank
from training.reader.narrative import Generator
from training.reader.network import ENCODER, Labels, ReaderNetwork

_BATCH_PIECES = 640
_MAX_WORD_PIECES = 6
_IGNORED = -100
_LITBANK_SHARE = 0.25  # of its sentences in each epoch
_GENERATED = 2200
_RETOLD_SHARE = 0.25

Encoded = tuple[Example, list[list[int]]]


def collect_labels(examples: list[Example]) -> Labels:
    def common(values: list[str]) -> list[str]:
        return sorted(value for value, count in Counter(values).items() if count >= 5)

    return Labels(
        tags=common([tag for e in examples for tag in e.tags or ()]),
        relations=common([relation for e in examples for relation in e.relations or ()]),
        roles=["", *common([role for e in examples for f in (e.frames or {}).values() for role in f.values()])],
        mention_types=["", *common([kind for e in examples for *_, kind in e.mentions or ()])],
    )


def make_batches(examples: list[Example], tokenizer: Tokenizer, rng: random.Random) -> list[list[Encoded]]:
    vocabulary = {word for example in examples for word in example.words}
    pieces = {w: tokenizer.encode(w, add_special_tokens=False).ids[:_MAX_WORD_PIECES] or [100] for w in vocabulary}
    encoded = [(example, [pieces[word] for word in example.words]) for example in examples]
    sized = sorted(((sum(map(len, row[1])) + 2, rng.random(), row) for row in encoded), key=lambda row: row[:2])
    batches: list[list[Encoded]] = [[]]
    for size, _, row in sized:
        if batches[-1] and size * (len(batches[-1]) + 1) > _BATCH_PIECES:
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


def mention_targets(example: Example, heads: list[int], labels: Labels) -> list[int]:
    """LitBank has no trees, so a mention's type goes on the head that the network itself finds."""
    targets = [0] * len(example.words)
    for start, end, kind in sorted(example.mentions or (), key=lambda mention: mention[0] - mention[1]):
        tops = [w for w in range(start, end) if (heads[w] == w or not start <= heads[w] < end)]
        tops = [w for w in tops if example.words[w][0].isalpha()] or [end - 1]
        targets[max(tops, key=heads[start:end].count)] = labels.mention_types.index(kind)
    return targets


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
    mentions = [
        [] if example.mentions is None else mention_targets(example, found, labels)
        for example, found in zip(examples, arcs.argmax(-1).tolist(), strict=True)
    ]
    total = (
        0.7 * loss(network.tag(words), [indices(e.tags, labels.tags) for e in examples])
        + loss(arcs, heads)
        + loss(
            network.relations(words, padded(heads, 0, width)),
            [indices(e.relations, labels.relations) for e in examples],
        )
        + flag_loss(flags[..., 0], [None if e.frames is None else set(e.frames) for e in examples])
        + flag_loss(flags[..., 1], [e.events for e in examples])
        + 0.5 * loss(network.mention(words), mentions)
    )
    frames = [(row, verb, roles) for row, e in enumerate(examples) for verb, roles in (e.frames or {}).items()]
    if frames:
        scores = network.roles(words, arcs, *torch.tensor([frame[:2] for frame in frames]).T)
        targets = [[roles.get(w, "") for w in range(len(examples[row].words))] for row, _, roles in frames]
        total = total + 1.2 * loss(scores, [indices(row, labels.roles) for row in targets])
    return total / _BATCH_PIECES


@torch.no_grad()
def attachment_score(network: ReaderNetwork, batches: list[list[Encoded]], labels: Labels) -> float:
    right = []
    for batch in batches:
        words, arcs = encode(network, batch)
        heads = arcs.argmax(-1)
        relations = network.relations(words, heads).argmax(-1)
        for (example, _), found, named in zip(batch, heads.tolist(), relations.tolist(), strict=True):
            gold = zip(example.heads or (), example.relations or (), strict=True)
            right += [(found[w], labels.relations[named[w]]) == pair for w, pair in enumerate(gold)]
    return sum(right) / len(right)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--wordnet", type=Path, default=wordnet.DEFAULT_FOLDER)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)

    tokenizer = Tokenizer.from_pretrained(ENCODER)
    tokenizer.no_padding()
    ewt = read_ewt(options.data, "train")
    litbank = [example for example in read_litbank(options.data, "train") if len(example.words) <= 120]
    random.Random(0).shuffle(litbank)
    generator = Generator(options.wordnet, seed=0)
    labels = collect_labels(ewt + litbank + [generator.sentence() for _ in range(100)])
    dev = make_batches(read_ewt(options.data, "dev")[::2], tokenizer, random.Random(0))

    network = ReaderNetwork(labels)
    groups = [
        {"params": [p for n, p in network.named_parameters() if p.requires_grad and n.startswith("bert") == encoder]}
        for encoder in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    done = 0
    if options.checkpoint.exists():
        saved = torch.load(options.checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["epochs"]

    for epoch in range(done, options.epochs):
        rng, generator, started = random.Random(epoch), Generator(options.wordnet, seed=epoch), time.monotonic()
        parts = round(1 / _LITBANK_SHARE)
        examples = [generator.retell(example) if rng.random() < _RETOLD_SHARE else example for example in ewt]
        examples += litbank[epoch % parts :: parts] + [generator.sentence() for _ in range(_GENERATED)]
        batches = make_batches(examples, tokenizer, rng)
        network.train()
        for step, batch in enumerate(batches):
            progress = (epoch + step / len(batches)) / options.epochs
            for group, peak in zip(optimiser.param_groups, (3e-4, 1.5e-3), strict=True):
                group["lr"] = peak * min(progress / 0.03, (1 - progress) / 0.8, 1)
            loss = batch_loss(network, batch, labels)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            optimiser.zero_grad()
            if step % 50 == 0:
                print(f"step {step}/{len(batches)} loss {loss:.3f} {time.monotonic() - started:.0f} s", flush=True)
        network.eval()
        print(f"epoch {epoch + 1}: dev LAS {attachment_score(network, dev, labels):.4f}", flush=True)
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "labels": asdict(labels)}
        torch.save(state | {"epochs": epoch + 1}, options.checkpoint.with_suffix(".part"))
        options.checkpoint.with_suffix(".part").replace(options.checkpoint)


if __name__ == "__main__":
    main()
