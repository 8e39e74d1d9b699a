"""Stories with one character struck from the cast. Labelled casts are complete, but users' casts seldom are."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from fabula.grounding.links import NOBODY
from fabula.grounding.loglinear import Rows
from fabula.grounding.network import Layout
from fabula.learning.examples import Aligned, Example
from fabula.learning.labels import Label
from fabula.learning.supervised import Lesson


def _agent(label: Label) -> object:
    return next(iter(label.filled.values()), None)


def without_someone(lesson: Lesson, rng: random.Random) -> Lesson | None:
    """What the stranger does keeps a label, but one with no action."""
    domain, labels = lesson.labelled.domain, lesson.labelled.labels
    kept = {domain.narrator, domain.addressee, *(name for e in domain.entities.values() for name in e.members)}
    agents = [
        name for name, _ in Counter(map(_agent, labels)).most_common()[1:] if name in domain.entities.keys() - kept
    ]
    if not agents:
        return None
    stranger = rng.choice(agents)
    domain = replace(domain, entities={name: e for name, e in domain.entities.items() if name != stranger})
    labels = tuple(
        label.model_copy(
            update={"action": None, "args": {}}
            if _agent(label) == stranger
            else {"args": {slot: value for slot, value in label.args.items() if value != stranger}}
        )
        for label in labels
    )
    return replace(lesson, labelled=replace(lesson.labelled, domain=domain, labels=labels), layout=Layout(domain))


def strangers_frames(lesson: Lesson, aligned: list[Aligned]) -> list[Aligned]:
    spans = {label.span for label in lesson.labelled.labels if label.action is None}
    return [each for each in aligned if each.frame.span in spans and not each.labels]


def stranger_links(lesson: Lesson, aligned: list[Aligned]) -> Iterator[Example]:
    """Pronouns count only just after the stranger is named: further on, they would teach doubt of every pronoun."""
    for each in strangers_frames(lesson, aligned):
        for link in (each.frame.linked.links[head] for head in each.frame.subjects):
            if link.variable and isinstance(block := link.variable.blocks[0], Rows):
                nobody = link.candidates.index(NOBODY)
                if "noun" in block.contexts or "a stranger acted last" in block.rows[nobody]:
                    yield Example(link.variable, (nobody,), 0.6)
