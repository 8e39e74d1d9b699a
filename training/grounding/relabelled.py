"""The training stories again, labelled on other lists of actions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from fabula.domain.loading import load_domain
from fabula.grounding.network import Layout
from fabula.learning.labels import Label
from fabula.learning.supervised import Lesson
from training.passages.expand import parse_act

_LISTS = Path(__file__).parents[1] / "labels" / "lists"


def story_name(lesson: Lesson) -> str:
    return Path(lesson.labelled.narrative.source).parent.name


def relabelled(stories: Sequence[Lesson]) -> Iterator[Lesson]:
    """Each list puts its own types above the casts' types, so a story keeps its cast."""
    by_name = {story_name(story): story for story in stories}
    for file in sorted(_LISTS.glob("*.txt")):
        actions = load_domain(file.with_suffix(".yaml"))
        for part in re.split(r"^# ", file.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            name, *lines = part.splitlines()
            if story := by_name.get(name):
                domain = replace(story.labelled.domain, types=actions.types, actions=actions.actions)
                labels = tuple(Label(**_place(line, story), **parse_act(line, domain)) for line in lines)
                labelled = replace(story.labelled, domain=domain, labels=labels)
                yield replace(story, labelled=labelled, layout=Layout(domain))


def _place(line: str, story: Lesson) -> dict[str, tuple[int, int]]:
    start, end = map(int, line.removeprefix("? ").partition(":")[0].split("-"))
    sentence = next(each.span for each in reversed(story.sentences) if each.span[0] <= start)
    return {"span": (start, end), "sentence": sentence}
