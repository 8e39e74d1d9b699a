"""Fine-tunes the reader: mostly on grammar, then mostly on stories. A rerun resumes after the last whole epoch.

python -m training.reader.train DATA build/passages build/reader.pt
"""

import argparse
import random
import time
from collections import Counter
from copy import deepcopy
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from tokenizers import Tokenizer

from training import wordnet
from training.reader.batches import Encoded, encode, make_batches
from training.reader.corpora import Example, read_ewt
from training.reader.deeds import litbank_with_deeds, passages_with_deeds, sentences_with_deeds
from training.reader.framings import framings
from training.reader.losses import batch_loss
from training.reader.narrative import Generator
from training.reader.network import ENCODER, Labels, ReaderNetwork

_RETOLD_SHARE = 0.25
_LONGEST = 120  # words


@dataclass(frozen=True)
class Stage:
    epochs: int
    rates: tuple[float, float]  # the peaks, for the encoder and for the heads
    frozen_layers: int
    ewt_parts: int  # an epoch takes one of this many parts
    litbank_parts: int
    eventless: float  # the share that is kept of its sentences without an event
    generated: int
    own_texts: bool


_STAGES = (
    Stage(
        6, (3e-4, 1.5e-3), frozen_layers=0, ewt_parts=1, litbank_parts=4, eventless=1, generated=2200, own_texts=False
    ),
    Stage(4, (2e-4, 1e-3), frozen_layers=2, ewt_parts=2, litbank_parts=1, eventless=1, generated=1500, own_texts=True),
    Stage(
        3, (1.5e-4, 1e-3), frozen_layers=2, ewt_parts=4, litbank_parts=1, eventless=0.35, generated=1200, own_texts=True
    ),
)


def collect_labels(examples: list[Example]) -> Labels:
    def common(values: list[str]) -> list[str]:
        return sorted(value for value, count in Counter(values).items() if count >= 5)

    return Labels(
        tags=common([tag for e in examples for tag in e.tags or ()]),
        relations=common([relation for e in examples for relation in e.relations or ()]),
        roles=["", *common([role for e in examples for f in (e.frames or {}).values() for role in f.values()])],
        mention_types=["", *common([kind for e in examples for *_, kind in e.mentions or ()])],
    )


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


def train_epoch(
    network: ReaderNetwork, optimiser: torch.optim.AdamW, batches: list[list[Encoded]], stage: Stage, epoch: int
) -> None:
    for module in [network.bert.embeddings, *network.bert.encoder.layer[: stage.frozen_layers]] * bool(
        stage.frozen_layers
    ):
        module.requires_grad_(False)
    network.train()
    started = time.monotonic()
    for step, batch in enumerate(batches):
        progress = (epoch + step / len(batches)) / stage.epochs
        for group, peak in zip(optimiser.param_groups, stage.rates, strict=True):
            group["lr"] = peak * min(progress / 0.03, (1 - progress) / 0.8, 1)
        loss = batch_loss(network, batch, network.labels)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % 50 == 0:
            print(f"step {step}/{len(batches)} loss {loss:.3f} {time.monotonic() - started:.0f} s", flush=True)
    network.eval()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("passages", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--wordnet", type=Path, default=wordnet.DEFAULT_FOLDER)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)

    tokenizer = Tokenizer.from_pretrained(ENCODER)
    tokenizer.no_padding()
    ewt = read_ewt(options.data, "train")
    own = [example for example in (*passages_with_deeds(options.passages), *sentences_with_deeds()) if example.deeds]
    litbank = [example for example in litbank_with_deeds(options.data) if len(example.words) <= _LONGEST]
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
    done, earlier = 0, None
    if options.checkpoint.exists():
        saved = torch.load(options.checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done, earlier = saved["epochs"], saved["earlier"]

    epochs = [(stage, epoch) for stage in _STAGES for epoch in range(stage.epochs)]
    for number, (stage, epoch) in list(enumerate(epochs))[done:]:
        earlier = deepcopy(network.state_dict()) if epoch == 0 else earlier
        rng, generator = random.Random(number), Generator(options.wordnet, seed=number)
        grammar = ewt[epoch % stage.ewt_parts :: stage.ewt_parts]
        examples = [generator.retell(example) if rng.random() < _RETOLD_SHARE else example for example in grammar]
        novels = litbank[epoch % stage.litbank_parts :: stage.litbank_parts]
        examples += (generator.as_fable(each) for each in novels if each.events or rng.random() < stage.eventless)
        examples += [generator.sentence() for _ in range(stage.generated)]
        examples += [*own, *framings(generator, stage.generated, rng)] * stage.own_texts
        train_epoch(network, optimiser, make_batches(examples, tokenizer, rng), stage, epoch)
        print(f"epoch {number + 1}: dev LAS {attachment_score(network, dev, labels):.4f}", flush=True)
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "labels": asdict(labels)}
        torch.save(state | {"epochs": number + 1, "earlier": earlier}, options.checkpoint.with_suffix(".part"))
        options.checkpoint.with_suffix(".part").replace(options.checkpoint)


if __name__ == "__main__":
    main()
