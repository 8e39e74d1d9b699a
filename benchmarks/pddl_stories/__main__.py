"""Scores the shipped model on the stories beside this file.

Usage: python -m benchmarks.pddl_stories DATA/pddl
"""

import sys
import warnings
from collections import Counter
from pathlib import Path

import fabula
from benchmarks.pddl_stories import rows


def main(worlds: Path) -> None:
    """An event is right if its sentence, its action and every argument are."""
    warnings.simplefilter("ignore", fabula.FabulaWarning)
    total = Counter[str]()

    def show(name: str, tally: Counter[str]) -> None:
        shares = (tally["True"] / tally["labels"], tally["True"] / tally["given"], tally["False"] / tally["labels"])
        print(f"| {name} | {tally['labels']} |", " | ".join(f"{share:.2f}" for share in shares), "|")

    print("| World | Events | Accuracy | Precision | Accuracy without the state |\n|---|---|---|---|---|")
    for row in rows(worlds):
        labels = Counter((label["sentence"][0], label["action"], *label["args"].items()) for label in row["events"])
        tally = Counter(labels=labels.total())
        for world in (False, True):
            story = fabula.ground(row["text"], row["domain"], problem=row["problem"], world=world)
            given = Counter((event.sentence[0], event.action, *event.args.items()) for event in story)
            tally[str(world)], tally["given"] = (given & labels).total(), given.total()
        show(row["id"], tally)
        total += tally
    show("All", total)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
