"""Trains the reader in stages. Run again after an interruption, it goes on from its last checkpoint.

python -m training.reader.train DATA build/passages build/reader.pt
"""

import argparse
import pickle
import random
import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import torch
from torch import nn

from training.reader import public, stories
from training.reader.encoder import SYNTAX
from training.reader.lessons import Lesson
from training.reader.losses import Examination, grammar_losses
from training.reader.network import Reader, labels_of
from training.reader.public import Parsed
from training.reader.stories import Story

Text = Story | Parsed

# Each stage's learning rate at its start and end, as a share of the peak, and how often it goes over each source.
STAGES = [
    (1.0, 1.0, "treebank 0.3"),
    (1.0, 1.0, "treebank 0.7 litbank 0.63 passages 0.63 semcor 0.79 sentences 0.79 modern 0.79 tales 0.79"),
    (1.0, 1.0, "prose 1 written 2 treebank 0.06 litbank 0.1"),
    (1.0, 0.65, "prose 1 modern 1 tales 1 written 1.5 treebank 0.04 short 1"),
    (0.65, 0.35, "more-prose 1 written 2 tales 0.6 sentences 0.25 passages 0.25 litbank 0.15 treebank 0.03 short 0.4"),
    (0.35, 0.0, "more-prose 0.9 prose 0.15 modern 0.7 tales 0.8 written 2 treebank 0.01 short 0.3"),
    (0.0, 0.7, "treebank 0.08 litbank 0.1 passages 0.1"),
    (0.7, 0.6, "prose 0.33 more-prose 0.17 litbank 0.2 modern 0.23 tales 0.33 written 0.33 passages 0.07 short 0.17"),
    (0.6, 0.3, "prose 0.7 more-prose 0.6 litbank 0.6 modern 0.6 tales 0.8 written 0.6 more-written 2 treebank 0.08"),
    (0.3, 0.2, "prose 0.6 more-prose 0.6 litbank 0.3 modern 0.5 sentences 0.2 more-written 1 treebank 0.3 short 1"),
    (0.2, 0.0, "prose 0.6 more-prose 0.7 litbank 0.2 modern 0.8 tales 1 written 1.5 more-written 1.5 short 0.7"),
]
_END_OF_FIRST_CYCLE = 5  # a stage
_PEAKS = (7e-5, 8e-4)  # the encoder's, and the heads'
_WARM_UP = 40  # steps
_WORDS_A_STEP = 600
_SAVE_EVERY = 300  # seconds


def sources(data: Path, passages: Path) -> dict[str, Callable[[], Iterable[Text]]]:
    return {
        "treebank": lambda: public.treebank(data, "train"),
        "short": lambda: public.lone_sentences(data),
        "litbank": lambda: public.litbank(data),
        "semcor": lambda: public.semcor(data),
        "sentences": stories.sentences,
        "passages": lambda: stories.folders(passages),
        "modern": lambda: stories.folders(data / "modern" / "train"),
        "tales": lambda: [
            story for part in ("train", "train-engines") for story in stories.folders(data / "stories" / part)
        ],
        "prose": lambda: stories.prose(data, "prose/*.jsonl"),
        "more-prose": lambda: stories.prose(data, "more-prose/*.jsonl"),
        "written": lambda: stories.prose(data, "written/*.jsonl"),
        "more-written": lambda: stories.prose(data, "more-written/*.jsonl"),
    }


def cached(name: str, read: Callable[[], Iterable[Text]], folder: Path) -> list[Text]:
    if not (file := folder / f"{name}.pickle").exists():
        file.write_bytes(pickle.dumps(list(read())))
    return pickle.loads(file.read_bytes())


def steps(texts: dict[str, list[Text]], passes: dict[str, float], seed: int) -> list[list[Text]]:
    """Each source is spread evenly over the stage, and gone through once before any of its texts comes again."""
    rng, timed = random.Random(seed), []
    for name, times in passes.items():
        dealt = [text for _ in range(int(times) + 1) for text in rng.sample(texts[name], len(texts[name]))]
        count = round(times * len(texts[name]))
        timed += [((at + rng.random()) / count, text) for at, text in enumerate(dealt[:count])]
    batches: list[list[Text]] = [[]]
    for _, text in sorted(timed, key=lambda pair: pair[0]):
        if sum(map(_size, batches[-1])) >= _WORDS_A_STEP:
            batches.append([])
        batches[-1].append(text)
    return batches


def _size(text: Text) -> int:
    return len(text.window.words) if isinstance(text, Parsed) else len(text.text) // 5


def losses(reader: Reader, batch: list[Text]) -> Iterator[dict[str, torch.Tensor]]:
    parsed = [text for text in batch if isinstance(text, Parsed)]
    for text, ends in zip(parsed, reader.ends([each.window for each in parsed], SYNTAX) if parsed else (), strict=True):
        yield grammar_losses(reader, text, *ends)
    lessons = [Lesson(text) for text in batch if isinstance(text, Story)]
    ends = iter(reader.ends([window for lesson in lessons for window in lesson.windows]) if lessons else ())
    for lesson in lessons:
        firsts, lasts = zip(*(next(ends) for _ in lesson.windows), strict=True)
        yield Examination(reader, lesson, torch.cat(firsts), torch.cat(lasts)).losses


@torch.no_grad()
def standardise(reader: Reader, treebank: list[Parsed]) -> None:
    firsts = torch.cat([first for first, _ in reader.ends([each.window for each in treebank[::100]])])
    reader.words.mean.copy_(firsts.mean(0))
    reader.words.deviation.copy_(firsts.std(0))


class Run:
    def __init__(self, treebank: list[Parsed], file: Path) -> None:
        torch.manual_seed(0)
        self.file, self.reader, self.place = file, Reader(labels_of(treebank)).train(), (0, 0)
        trained = [(name, each) for name, each in self.reader.named_parameters() if each.requires_grad]
        groups = [
            {"params": [each for name, each in trained if name.startswith("encoder") == own]} for own in (True, False)
        ]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.03, fused=True)
        if file.exists():
            saved = torch.load(file)
            self.reader.load_state_dict(saved["reader"])
            self.optimiser.load_state_dict(saved["optimiser"])
            self.place = saved["place"]
        else:
            standardise(self.reader, treebank)

    def save(self) -> None:
        saved = {"reader": self.reader.state_dict(), "optimiser": self.optimiser.state_dict(), "place": self.place}
        torch.save(saved | {"labels": self.reader.labels}, partial := self.file.with_suffix(".partial"))
        partial.replace(self.file)

    def step(self, batch: list[Text], rate: float) -> Counter[str]:
        parts = [pair for own in losses(self.reader, batch) for pair in own.items()]
        (sum(loss for _, loss in parts) / 100).backward()
        for group, peak in zip(self.optimiser.param_groups, _PEAKS, strict=True):
            group["lr"] = peak * rate
        if nn.utils.clip_grad_norm_(self.reader.parameters(), 3.0, foreach=True).isfinite():
            self.optimiser.step()
        self.optimiser.zero_grad()
        totals = Counter(words=sum(map(_size, batch)))
        for name, loss in parts:
            totals[name] += float(loss.detach())
        return totals

    def stage(self, number: int, batches: list[list[Text]], rates: list[float]) -> None:
        totals, since, saved = Counter[str](), time.time(), time.time()
        for at in range(self.place[1], len(batches)):
            random.seed(f"{number} {at}")
            torch.manual_seed(random.getrandbits(32))
            warmth = min((at + 1) / _WARM_UP, 1) if number < 2 else 1
            totals += self.step(batches[at], warmth * (rates[0] + (rates[1] - rates[0]) * at / len(batches)))
            self.place = (number, at + 1)
            if at % 50 == 9:
                words = totals.pop("words")
                shown = " ".join(f"{name} {1000 * total / words:.0f}" for name, total in sorted(totals.items()))
                print(
                    f"stage {number} step {at}/{len(batches)}, {words / (time.time() - since):.0f} words/s: {shown}",
                    flush=True,
                )
                totals, since = Counter(), time.time()
            if time.time() - saved > _SAVE_EVERY:
                self.save()
                saved = time.time()
        self.place = (number + 1, 0)
        self.save()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "passages", "checkpoint"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    readers, folder = sources(options.data, options.passages), options.checkpoint.parent
    run = Run(cached("treebank", readers["treebank"], folder), options.checkpoint)
    for number, (*rates, listed) in enumerate(STAGES):
        if number >= run.place[0]:
            passes = dict(zip(listed.split()[::2], map(float, listed.split()[1::2]), strict=True))
            texts = {name: cached(name, readers[name], folder) for name in passes}
            run.stage(number, steps(texts, passes, number), rates)
            if number == _END_OF_FIRST_CYCLE:
                shutil.copyfile(options.checkpoint, folder / "first-cycle.pt")


if __name__ == "__main__":
    main()
