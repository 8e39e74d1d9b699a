"""How far a second, blind labelling of the held-out passages agrees with the first, given the same lists and casts.

python -m training.agreement DATA
"""

import argparse
from pathlib import Path

from fabula.decoding.events import Event
from fabula.learning.evaluation import story_figures
from training.judge import labels_of
from training.reader.lessons import Lesson
from training.reader.stories import prose


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data, cases, speakers = parser.parse_args().data, [], []
    firsts = {story.name: story for story in prose(data, "held-out/*.jsonl")}
    for second in prose(data, "second/*.jsonl"):
        first = firsts[second.name]
        sure = [label for label in labels_of(second.views[0]) if not label.optional]
        events = [
            Event(source="", id="", probability=1, **x.model_dump(include={"sentence", "span", "action", "args"}))
            for x in sure
        ]
        cases.append((labels_of(first.views[0]), events))
        one, other = Lesson(first), Lesson(second)
        speakers += [names == other.referents.get(row) for row, names in one.referents.items() if one.stand_ins[row]]
    figures = story_figures(cases)
    print(f"{len(cases)} passages; F1:", *(f"{key} {figures[key]['f1']:.3f}" for key in ("action", "event")))
    print(f"The same speaker for {sum(speakers) / len(speakers):.3f} of {len(speakers)} quotations")


if __name__ == "__main__":
    main()
