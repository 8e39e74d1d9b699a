"""A live story against a whole one: the time of a line as the story grows, and event F1.

python -m benchmarks.live DATA [--words 2000 20000] [--every N]
"""

import argparse
import time
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import fabula
from fabula.api.resolving import Domains
from fabula.learning.evaluation import story_figures
from fabula.learning.labels import Labelled
from fabula.texts.segmentation import segment

_TIMED = 30  # lines


def lines_of(text: str) -> list[str]:
    """One for each sentence. Together they are as long as the text, so its offsets hold."""
    starts = [0, *(each.span[0] for each in list(segment(text))[1:] if text[each.span[0] - 1].isspace())]
    return [text[start:end][:-1] + "\n" for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def accuracy(stories: list[Labelled]) -> None:
    whole = [fabula.ground(each.narrative.text, each.domain).events for each in stories]
    live = []
    for each in stories:
        story = fabula.LiveStory(each.domain)
        live.append([event for line in lines_of(each.narrative.text + "\n") for event in story.feed(line)])
    for name, events in (("Whole", whole), ("A sentence at a time", live)):
        figures = story_figures(zip((each.labels for each in stories), events, strict=True))["event"]
        print(f"{name}: event F1 {figures['f1']:.3f} of {figures['gold']} events", flush=True)


def speed(stories: list[Labelled], sizes: list[int]) -> None:
    """The cast is drafted as it goes, which is the slower case. The same lines are timed at each size."""
    story, words = fabula.LiveStory(), 0
    texts = (each.narrative.text for each in cycle(stories[:-3]))  # the timed ones stay new
    timed = [line for each in reversed(stories) for line in lines_of(each.narrative.text + "\n")][:_TIMED]
    for size in sizes:
        while words < size:
            story.feed(text := next(texts))
            words += len(text.split())
        with TemporaryDirectory() as folder:
            story.save(Path(folder, "story.json"))
            start = time.process_time()
            copy, seconds = fabula.LiveStory.load(Path(folder, "story.json")), []
            loading = time.process_time() - start
        for line in timed:
            start = time.process_time()
            copy.feed(line)
            seconds.append(time.process_time() - start)
        print(
            f"After {words} words, with {len(story.domain.entities)} entities: a line {median(seconds):.3f} CPU s "
            f"(nine in ten under {quantiles(seconds, n=10)[-1]:.3f}), and load {loading:.2f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--words", type=int, nargs="*", default=[2000, 20000])
    parser.add_argument("--every", type=int, default=1, help="Score only every Nth passage; 0 scores none.")
    options = parser.parse_args()
    stories = Domains().labelled(options.data / "modern" / "dev")
    if options.every:
        accuracy(stories[:: options.every])
    speed(stories, options.words)


if __name__ == "__main__":
    main()
