"""Sorts a model's errors by their cause."""

from collections.abc import Iterator, Sequence

from fabula.decoding.events import Event
from fabula.learning.evaluation import is_right, judged
from fabula.learning.labels import Label
from fabula.texts.segments import overlap


def causes(labels: Sequence[Label], events: Sequence[Event]) -> Iterator[tuple[str, Event | Label]]:
    """Each event and each missed label, with what went wrong."""
    pairs = judged(labels, events)
    yield from ((_cause(event, label, labels), event) for event, label in pairs)
    answered, wrong = [label for _, label in pairs], [event.span for event, label in pairs if not label]
    for label in labels:
        if not (label.optional or label in answered or any(span and overlap(span, label.span) for span in wrong)):
            yield "missed event", label


def _cause(event: Event, answered: Label | None, labels: Sequence[Label]) -> str:
    if answered is None:
        rivals = [label for label in labels if event.span and overlap(event.span, label.span)]
        if any(event.action in (label.action, *label.also) for label in rivals):
            return "wrong entity"  # one member of a group too many
        return "wrong action" if rivals else "false event"
    if is_right(event, answered):
        return "right"
    if event.args and next(iter(event.args.items())) not in answered.filled.items():
        return "wrong actor"
    if any(answered.filled.get(slot, value) != value for slot, value in event.args.items()):
        return "wrong entity"
    moved = any(slot not in answered.filled and value in answered.filled.values() for slot, value in event.args.items())
    return "wrong role" if moved else "slot wrongly empty or filled"
