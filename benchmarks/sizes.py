"""Seconds by the clock for every command, the API and the page, on a sentence, a scene and a book. Casts are drafted.

python -m benchmarks.sizes DATA [commands] [labelled] [api] [page]
"""

import argparse
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import fabula
from benchmarks.speed import FABULA, cost
from fabula.files import read_text

Timings = Iterator[tuple[str, float]]

SENTENCE = "The fox's cub ran to the river."
SCENE, BOOK = "scenes/dev/cold-berth/story.txt", "texts/wizard-of-oz.txt"
_PATIENCE = 600_000  # milliseconds


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def commands(story: Path) -> Timings:
    for command, *rest in (["ground"], ["ask", "Who ran?"], ["verify"], ["read"], ["draft"]):
        yield f"`{command}`", cost(FABULA, command, story, *rest).seconds
    yield "`animate`", cost(FABULA, "animate", story, "-o", story.with_suffix(".html")).seconds


def labelled(story: Path) -> Timings:
    """fabula's own draft and events stand in for a user's domain and labels."""
    own = Path(shutil.copytree(story.parent, story.parent.with_suffix(".labelled")))
    cost(FABULA, "draft", story, "-o", own / "domain.yaml")
    yield "`check`", cost(FABULA, "check", own / "domain.yaml").seconds
    cost(FABULA, "ground", own / story.name, "--format", "jsonl", "-o", own / "events.jsonl")
    (own / "events.jsonl").rename(own / "gold.jsonl")
    yield "`evaluate`", cost(FABULA, "evaluate", own).seconds
    for command in ("train", "learn"):
        yield f"`{command}`", cost(FABULA, command, own, "-o", own / f"{command}.model").seconds


def api(story: Path) -> Timings:
    fabula.ground("A heron flew to the bank.")
    yield "`fabula.ground`, in a warm process", timed(lambda: fabula.ground(story))


def page(story: Path) -> Timings:
    with subprocess.Popen([FABULA, "serve", story.parent, "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stderr.readline())[0]
            with sync_playwright() as playwright:
                yield from _in_the_browser(
                    playwright.chromium.launch(executable_path=shutil.which("chromium")), address
                )
        finally:
            server.kill()


def _in_the_browser(browser: Browser, address: str) -> Timings:
    tab = browser.new_page()
    tab.set_default_timeout(_PATIENCE)

    def until(selector: str, doing: Callable[[], object]) -> float:
        return timed(lambda: (doing(), tab.wait_for_selector(selector)))

    yield "The page: the first events", until(".script .event", lambda: tab.goto(address))
    yield "The page: choosing an event", until("button:has-text('Accept')", tab.locator(".script .event").first.click)
    yield "The page: accepting it", until(".script .pinned", lambda: tab.keyboard.press("a"))


def main() -> None:
    measures = {measure.__name__: measure for measure in (commands, labelled, api, page)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("measures", nargs="*", default=list(measures))
    options = parser.parse_args()
    texts = [SENTENCE, read_text(options.data / SCENE), read_text(options.data / BOOK)]
    print("| Words |", " | ".join(f"{len(text.split()):,}" for text in texts), "|\n|---|---|---|---|")
    for name in options.measures:
        with tempfile.TemporaryDirectory() as scratch:
            stories = [Path(scratch, str(number), "story.txt") for number in range(len(texts))]
            for story, text in zip(stories, texts, strict=True):
                story.parent.mkdir()
                story.write_text(text, "utf-8", newline="")
            for row in zip(*[list(measures[name](story)) for story in stories], strict=True):
                print(f"| {row[0][0]} |", " | ".join(f"{seconds:.2f}" for _, seconds in row), "|", flush=True)


if __name__ == "__main__":
    main()
