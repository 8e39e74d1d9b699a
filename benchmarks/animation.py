"""Measures the export of 200 gold events, each case in a new process.

Usage: python -m benchmarks.animation DATA
"""

import multiprocessing
import sys
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from fabula.api.resolving import Domains, only_narrative
from fabula.formats.edited import read_events
from fabula.stage.export import render

EVENTS = 200
CASES = ["stories/dev/little-red-cap", "stories/dev/the-story-of-the-three-little-pigs", "robocup/2001"]


def measure(folder: Path, kind: str) -> str:
    narrative = only_narrative(folder)
    domain = Domains().of(narrative)
    gold = read_events(folder / "gold.jsonl", narrative, domain)
    # A story with fewer events is told again. Nobody dies in it, since the dead would have nothing left to do.
    gold = [event for event in gold if event.action not in ("die", "kill")]
    events = [replace(event, id=str(number)) for number, event in enumerate(islice(cycle(gold), EVENTS))]
    text = narrative.text[: max(event.sentence[1] for event in events)]
    wall, processor = time.perf_counter(), time.process_time()
    size = len(render(text, domain, events, kind, folder.name))
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    return f"{folder.name:36} {kind:4} {wall:5.1f} s ({processor:.1f} s of processor time) {size / 1e6:5.1f} MB"


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for case in CASES:
            for kind in ("html", "glb"):
                print(pool.apply(measure, (Path(sys.argv[1], case), kind)))
