"""Tunes the heads of grammar alone, on a finished encoder. That is read once, so further passes cost little.

python -m training.reader.grammar DATA build/reader.pt build/tuned.pt
"""

import argparse
import random
from pathlib import Path

import torch

from training.reader import public
from training.reader.encoder import SYNTAX
from training.reader.export import load_reader
from training.reader.losses import grammar_losses

_PASSES, _RATE = 4, 7e-4
_SHORT_TOGETHER = 25  # lone sentences in one step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "checkpoint", "output"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    reader, short = load_reader(options.checkpoint), list(public.lone_sentences(options.data))
    batches = [[each] for each in public.treebank(options.data, "train")]
    batches += [short[first : first + _SHORT_TOGETHER] for first in range(0, len(short), _SHORT_TOGETHER)]
    read = [
        [
            (each, first.half(), last.half())
            for each, (first, last) in zip(batch, reader.ends([x.window for x in batch], SYNTAX), strict=True)
        ]
        for batch in batches
    ]
    heads = torch.nn.ModuleList([reader.words.grammar, reader.words.tag, reader.trees, reader.roles]).requires_grad_(
        True
    )
    optimiser = torch.optim.AdamW(heads.parameters(), _RATE, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, _PASSES * len(read))
    for number in range(_PASSES):
        total = 0.0
        for batch in random.Random(number).sample(read, len(read)):
            loss = sum(
                sum(grammar_losses(reader, each, first.float(), last.float()).values()) for each, first, last in batch
            )
            loss.backward()
            torch.nn.utils.clip_grad_norm_(heads.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            total += float(loss.detach())
        print(f"pass {number + 1}: loss {total:.0f}", flush=True)
    torch.save({"reader": reader.state_dict(), "labels": reader.labels}, options.output)


if __name__ == "__main__":
    main()
