"""Measures the gap filler alone, on ALFRED's gold events.

Usage: python -m benchmarks.gaps_from_gold DATA/alfred/dev.jsonl.gz
"""

import gzip
import json
import random
import sys
from collections import Counter
from pathlib import Path

from fabula.decoding.events import Event
from fabula.decoding.playthrough import replay, verdict
from fabula.domain.loading import load_domain
from fabula.world.world import World


def main(corpus: Path) -> None:
    world, generator = World(load_domain("household")), random.Random(0)
    tally: Counter[str] = Counter()
    for line in gzip.decompress(corpus.read_bytes()).splitlines():
        row = json.loads(line)
        events = [Event(source=row["id"], id=str(at), probability=1, **gold) for at, gold in enumerate(row["events"])]
        intact = verdict(world, replay(world, events, fill_gaps=True))
        tally.update(narratives=1, events=len(events), false_gaps=len(intact.gaps), holes=len(intact.holes))
        tally.update(with_false_gap=bool(intact.gaps))
        tally.update(f"false {gap.action}" for gap in intact.gaps)
        if pickups := [event for event in events if event.action == "PickupObject"]:
            removed = generator.choice(pickups)
            rest = [event for event in events if event is not removed]
            gaps = verdict(world, replay(world, rest, fill_gaps=True)).gaps
            # A gap that the intact narrative also has is not the removed event coming back.
            new = Counter(map(str, gaps)) - Counter(map(str, intact.gaps))
            following = (
                event.args["object"] for event in rest if int(event.id) > int(removed.id) and "object" in event.args
            )
            tally.update(
                removed=1, restored=str(removed) in new, baseline=next(following, None) == removed.args["object"]
            )
    print(f"restored: {tally['restored'] / tally['removed']:.3f}")
    print(
        f"baseline, told where the gap is, picks up the next object named: {tally['baseline'] / tally['removed']:.3f}"
    )
    print(json.dumps(tally, indent=2))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
