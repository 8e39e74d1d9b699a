"""Counts the plot holes that the built-in world finds in published tales, all of which are taken to be false.

Usage: python -m benchmarks.false_holes DATA/stories/dev
"""

import sys
from dataclasses import replace
from pathlib import Path

import fabula
from fabula.domain.loading import storybook


def main(folder: Path) -> None:
    """With each tale's own cast, and with a drafted one."""
    print("| Cast | Events | Holes | Doubts |\n|---|---|---|---|")
    for name in ("declared", "drafted"):
        verdicts = []
        for story in sorted(folder.glob("*/story.txt")):
            entities = fabula.load_domain(story.with_name("domain.yaml")).entities if name == "declared" else {}
            verdicts += fabula.verify(story, replace(storybook(), entities=entities))
        counts = (sum(len(getattr(each, part)) for each in verdicts) for part in ("events", "holes", "doubts"))
        print(f"| {name} |", " | ".join(map(str, counts)), "|")
        for hole in (hole for each in verdicts for hole in each.holes):
            print(f"{hole.message} ({hole.probability}): {hole.text}", file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
