"""The shipped model on screenplays, plays, quests and logs: F1, and who says what.

python -m benchmarks.scenes DATA [--errors]
"""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks.stories import grounded, name_matching, row
from fabula.api.resolving import Domains
from fabula.decoding.events import Event
from fabula.learning.evaluation import Case, is_right, judged
from fabula.learning.labels import GOLD_FILE, Labelled


def speeches(story: Labelled) -> Iterator[dict[str, Any]]:
    rows = map(json.loads, Path(story.narrative.source).with_name(GOLD_FILE).read_text("utf-8").splitlines())
    return (each for each in rows if "speech" in each and not each.get("optional"))


def is_spoken(gold: dict[str, Any], events: Sequence[Event]) -> bool:
    """By the right speaker, under any action. Punctuation is ignored, for the labels keep the comma before a tag."""
    wanted = [re.findall(r"\w+", gold[key]) for key in ("speech", "speech_whole") if key in gold]
    start, end = gold["sentence"]
    return any(
        re.findall(r"\w+", event.speech or "") in wanted and [*event.args.values()][:1] == [*gold["args"].values()][:1]
        for event in events
        if event.span and start <= event.span[0] < end
    )


def errors(story: Labelled, case: Case) -> Iterator[str]:
    text, pairs = story.narrative.text, judged(*case)
    for event, label in (pair for pair in pairs if not is_right(*pair)):
        yield f"{text[slice(*event.sentence)][:60]!r}: {event}, " + (f"not {label.args}" if label else "unlabelled")
    for label in (each for each in story.labels if not each.optional and all(each is not pair[1] for pair in pairs)):
        yield f"{text[slice(*label.sentence)][:60]!r}: missed {label.action}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--errors", action="store_true", help="also list each wrong or missed event")
    arguments = parser.parse_args()
    stories = Domains().labelled(arguments.data / "scenes" / "dev")
    cases = list(map(grounded, stories))
    print("| scenes/dev | action | event |\n|---|---|---|")
    row("Name matching", list(map(name_matching, stories)), ["action", "event"])
    row("fabula", cases, ["action", "event"])
    right = [is_spoken(gold, case[1]) for story, case in zip(stories, cases, strict=True) for gold in speeches(story)]
    print(f"\nSpeeches with the right speaker and words: {sum(right)} of {len(right)} ({sum(right) / len(right):.3f})")
    for story, case in zip(stories, cases, strict=True) if arguments.errors else ():
        print(*errors(story, case), sep="\n")


if __name__ == "__main__":
    main()
