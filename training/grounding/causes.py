"""Sorts a model's errors by their cause."""

from collections import Counter
from collections.abc import Iterable, Sequence

from fabula.decoding.events import Event
from fabula.decoding.pins import overlap
from fabula.learning.evaluation import Case, is_right, judged
from fabula.learning.labels import Label


def causes(cases: Iterable[Case]) -> list[tuple[str, int]]:
    counts = Counter[str]()
    for labels, events in cases:
        pairs = judged(labels, events)
        counts.update(_cause(event, label, labels) for event, label in pairs)
        answered, wrong = [label for _, label in pairs], [event.span for event, label in pairs if not label]
        counts["missed event"] += sum(
            not (label.optional or label in answered or any(span and overlap(span, label.span) for span in wrong))
            for label in labels
        )
    return counts.most_common()


def _cause(event: Event, answered: Label | None, labels: Sequence[Label]) -> str:
    if answered is None:
        rivals = [label for label in labels if event.span and overlap(event.span, label.span)]
        if any(event.action in (label.action, *label.also) for label in rivals):
            return "wrong entity"  # one member of a group too many
        return "wrong action" if rivals else "false event"
    if is_right(event, answered):
        return "right"
    if any(answered.filled.get(slot, value) != value for slot, value in event.args.items()):
        return "wrong entity"
    moved = any(slot not in answered.filled and value in answered.filled.values() for slot, value in event.args.items())
    return "wrong role" if moved else "slot wrongly empty or filled"
