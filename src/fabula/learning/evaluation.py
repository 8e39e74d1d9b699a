"""Scores events against labels. Counts are pooled over all narratives, and only stated events count."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from fabula.decoding.events import Event
from fabula.domain.model import Value
from fabula.learning.labels import Label
from fabula.texts.segments import overlap

Case = tuple[Sequence[Label], Sequence[Event]]
Figures = dict[str, dict[str, float]]


def _wanted(label: Label, args: Iterable[str]) -> dict[str, Value]:
    """To leave an implied slot empty is no error."""
    return {slot: value for slot, value in label.filled.items() if slot in args or slot not in label.implied}


def _in_sentence(event: Event, label: Label) -> bool:
    return event.span is not None and label.sentence[0] <= event.span[0] < label.sentence[1]


def _reviewed(event: Event, label: Label) -> bool:
    return _in_sentence(event, label) and (not label.pinned or overlap(event.span or (0, 0), label.span))


def pair(labels: Sequence[Label], events: Sequence[Event]) -> dict[int, int]:
    """The event that answers each label: one of its sentence and action, taking the closest agreements first."""
    offers = sorted(
        (
            len(_wanted(label, event.args).items() ^ event.args.items()),
            abs(event.span[0] - label.span[0]),
            label.optional,
            at,
            position,
        )
        for at, label in enumerate(labels)
        for position, event in enumerate(events)
        if event.span and _in_sentence(event, label) and event.action in (label.action, *label.also)
    )
    pairs: dict[int, int] = {}
    for *_, at, position in offers:
        if at not in pairs and position not in pairs.values():
            pairs[at] = position
    return pairs


def judged(labels: Sequence[Label], events: Sequence[Event]) -> list[tuple[Event, Label | None]]:
    """The events that count, each with its label if it has one."""
    answers = {position: labels[at] for at, position in pair(labels, events).items()}
    partial = any(label.partial for label in labels) or (bool(labels) and all(label.pinned for label in labels))
    return [
        (event, answers.get(position))
        for position, event in enumerate(events)
        if event.origin == "stated"
        and not (position in answers and answers[position].optional)
        and (not partial or any(_reviewed(event, label) for label in labels))
    ]


def is_right(event: Event, label: Label | None) -> bool:
    return label is not None and _wanted(label, event.args) == event.args


def story_figures(cases: Iterable[Case]) -> Figures:
    """Precision, recall and F1 of the action, of the whole event, and of each slot under a right action."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter, action=Counter(), event=Counter())
    for labels, events in cases:
        answered = {}
        for event, label in judged(labels, events):
            for key in ("action", "event", *event.args):
                counts[key]["predicted"] += 1
            if label is not None:
                answered[id(label)] = event.args
                slots = [slot for slot, _ in label.filled.items() & event.args.items()]
                for key in ["action", *slots] + ["event"] * is_right(event, label):
                    counts[key]["right"] += 1
        for label in labels:
            if label.action and not label.optional:
                for key in ("action", "event", *_wanted(label, answered.get(id(label), ()))):
                    counts[key]["gold"] += 1
    return {
        key: {
            "precision": count["right"] / max(count["predicted"], 1),
            "recall": count["right"] / max(count["gold"], 1),
            "f1": 2 * count["right"] / max(count["predicted"] + count["gold"], 1),
            "gold": count["gold"],
        }
        for key, count in counts.items()
    }


def line_figures(cases: Iterable[Case]) -> Figures:
    """The share of labelled lines that get just their event, or none where they have none."""
    counts = Counter[str]()
    for labels, events in cases:
        for label in labels:
            found = [event for event in events if event.origin == "stated" and _in_sentence(event, label)]
            same_action = [event.action for event in found] == ([label.action] if label.action else [])
            counts["lines"] += 1
            counts["action"] += same_action
            counts["event"] += same_action and all(event.args == label.filled for event in found)
    lines = counts["lines"]
    return {key: {"accuracy": counts[key] / max(lines, 1), "gold": lines} for key in ("action", "event")}
