"""Table XVI of Ludwig et al.: the four searches on the same frames, with the shipped weights.

Usage: python -m benchmarks.searches DATA/stories/dev [FRAMES]
"""

import math
import random
import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean, pstdev

from benchmarks.one_story import table
from fabula.api.resolving import Domains
from fabula.grounding.model import shipped_model
from fabula.grounding.network import Network, Scored
from fabula.grounding.search import exact_search
from fabula.learning.supervised import prepare
from fabula.papers import ga, rrhc, sga
from fabula.papers.evolution import Evolution
from fabula.papers.landscape import Explorer, Landscape, generator_for

FRAMES = 200
TARGET = 0.95
THRESHOLD = 0.01
Trial = tuple[float, int, bool]  # seconds, evaluations, and whether it found the optimum


def sample(folder: Path, count: int) -> list[Scored]:
    """Frames that have a labelled event."""
    frames = []
    for lesson in prepare(Domains().labelled(folder), "full", False):
        network = Network(lesson.layout, shipped_model())
        frames += [Scored(network, each.frame) for each in lesson.aligned(shipped_model()) if each.labels]
    return random.Random(0).sample(frames, min(count, len(frames)))


def trials(frames: Iterable[Scored], explorer: Explorer | None, floor: float, afresh: bool) -> Iterator[Trial]:
    """`afresh` makes a search pay for the slots that it scores. The actions' own scores are the same for all."""
    for known in frames:
        best, scored = exact_search(known, 1, floor), Scored(known.network, replace(known.frame)) if afresh else known
        scored.actions()
        start, evaluations = time.process_time(), 0
        if explorer is None:
            found = exact_search(scored, 1, floor)
            evaluations = int((scored.actions()[:-1] >= (found[0].log_probability if found else floor)).sum())
        else:
            landscape = Landscape(scored, floor)
            if landscape.sizes[0]:
                explorer(landscape, generator_for(scored, 0))
            found, evaluations = landscape.readings(1), landscape.evaluations
        seconds = time.process_time() - start
        yield (
            seconds,
            evaluations,
            not best or (bool(found) and found[0].log_probability > best[0].log_probability - 1e-9),
        )


def row(name: str, setting: str, results: Iterable[Trial], timed: bool = True) -> list[str]:
    seconds, evaluations, found = zip(*results, strict=True)
    taken = f"{1000 * fmean(seconds):.1f} ± {1000 * pstdev(seconds):.1f}" if timed else ""
    return [name, setting, taken, f"{fmean(evaluations):,.0f}", f"{fmean(found):.3f}"]


def cheapest(name: str, frames: list[Scored], settings: dict[str, Explorer]) -> list[str]:
    """The first of these ever dearer settings that reaches the target, or else the last."""
    for setting, explorer in settings.items():
        result = row(name, f"least for {TARGET:.0%}: {setting}", trials(frames, explorer, -math.inf, False), False)
        if float(result[-1]) >= TARGET:
            break
    return result


def main(folder: Path, count: int = FRAMES) -> None:
    frames = sample(folder, count)
    defaults = {"exact": None, "SGA": sga.sga, "GA": ga.ga, "RRHC": rrhc.rrhc}
    papers = {
        "SGA": ("the paper's: 40 × 15, no mutation", partial(sga.sga, evolution=Evolution(40, 15, 3.0, 0))),
        "GA": ("the paper's: 100 × 20, no mutation", partial(ga.ga, evolution=Evolution(100, 20, 3.0, 0))),
    }
    sizes = [(50, 10), (100, 20), (200, 20), (400, 20), (400, 40), (800, 40), (1600, 40)]
    populations = {
        f"{n} × {g}": partial(ga.ga, evolution=replace(ga.DEFAULT, individuals=n, generations=g)) for n, g in sizes
    }
    restarts = {f"{n} restarts": partial(rrhc.rrhc, restarts=n) for n in (1, 2, 3, 5, 8, 12, 25, 50, 100)}
    rows = [row(name, "default", trials(frames, each, -math.inf, True)) for name, each in defaults.items()]
    rows += [row(name, text, trials(frames, each, -math.inf, False), False) for name, (text, each) in papers.items()]
    rows += [cheapest("GA", frames, populations), cheapest("RRHC", frames, restarts)]
    pruned = f"default, `--threshold {THRESHOLD}`"
    rows += [row(name, pruned, trials(frames, each, math.log(THRESHOLD), True)) for name, each in defaults.items()]
    print(f"{len(frames)} frames\n")
    table(["Search", "Setting", "CPU ms a frame", "Evaluations", "Optima found"], rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
