"""Training examples for the network's variables, from gold events aligned with frames."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from fabula.domain.model import TEXT
from fabula.grounding.frames import Frame, Linked, frame_at, with_frame
from fabula.grounding.loglinear import Variable
from fabula.grounding.network import START, Layout, Network, SlotVariable
from fabula.learning.labels import Label

_NEAREST_TRIGGER = 14  # characters between a label's trigger and a frame's, where they are not the same word
_OPTIONAL_WEIGHT = 0.35
_IMPLIED_WEIGHT = 0.2  # of asking for an implied value outright, beside accepting it or empty


@dataclass(frozen=True, slots=True)
class Example:
    variable: Variable
    right: tuple[int, ...]  # any of these values will do
    weight: float = 1.0
    shares: tuple[float, ...] = ()  # or else each of them is right with this chance


@dataclass
class Aligned:
    """A frame with the labels of its trigger; with none, it holds no event."""

    frame: Frame
    labels: list[Label] = field(default_factory=list)


def align(network: Network, sentences: Iterable[Linked], labels: Sequence[Label], one_per_line: bool) -> list[Aligned]:
    """The frames whose meaning the labels settle, in the order of decoding."""
    only_corrected = bool(labels) and all(label.pinned for label in labels)
    is_complete = not (one_per_line or only_corrected or any(label.partial for label in labels))
    starts, ends = np.array([label.sentence for label in labels]).reshape(-1, 2).T
    found = []
    for linked in sentences:
        first, last = linked.sentence.span
        own = [labels[at] for at in np.flatnonzero((starts < last) & (first < ends)).tolist()]
        events = [label for label in own if label.action in network.layout.repertoire.index]
        aligned = _placed(linked, network.frames(linked, one_per_line), events, one_per_line)
        found += [each for each in aligned if is_complete or any(_reviews(label, each.frame) for label in own)]
    return found


def _reviews(label: Label, frame: Frame) -> bool:
    return label.sentence[0] <= frame.span[0] < label.sentence[1] and (not label.pinned or frame.covers(label.span))


def _placed(linked: Linked, frames: list[Frame], labels: list[Label], one_per_line: bool) -> list[Aligned]:
    """A label on a word that is no trigger goes to a free trigger beside it, or else makes that word one."""
    placed: dict[Frame, list[Label]] = {}
    for label in sorted(labels, key=lambda label: not any(frame.covers(label.span) for frame in frames)):
        within = [frame for frame in frames if _reviews(label, frame)]
        covering = within if one_per_line else [frame for frame in within if frame.covers(label.span)]
        beside = [frame for frame in within if frame not in placed and _gap(frame, label) <= _NEAREST_TRIGGER]
        frame = next(iter(covering), None) or min(beside, key=lambda frame: _gap(frame, label), default=None)
        if frame is None and any(word.span[0] <= label.span[0] < word.span[1] for word in linked.sentence.words):
            frames = with_frame(frames, frame := frame_at(linked, label.span))
        if frame is not None:
            placed.setdefault(frame, []).append(label)
    return [Aligned(frame, placed.get(frame, [])) for frame in frames]


def _gap(frame: Frame, label: Label) -> int:
    return max(frame.span[0] - label.span[1], label.span[0] - frame.span[1])


def action_examples(layout: Layout, aligned: Sequence[Aligned]) -> Iterator[Example]:
    repertoire, previous = layout.repertoire, START
    for each in aligned:
        alone = layout.action_variable(each.frame)
        variable = Variable(alone.size, [*alone.blocks, layout.transition(previous)])
        names = [name for label in each.labels for name in (label.action, *label.also) if name in repertoire.index]
        right = tuple(dict.fromkeys(repertoire.index[name] for name in names if name))
        if not right:
            yield Example(variable, (repertoire.nothing,))
        elif all(label.optional for label in each.labels) and each.frame.speech is None:
            yield Example(variable, right, _OPTIONAL_WEIGHT)
        else:
            yield Example(variable, right)
        previous = right[0] if right else previous


def slot_examples(layout: Layout, aligned: Sequence[Aligned]) -> Iterator[Example]:
    for each in aligned:
        for name in dict.fromkeys(label.action for label in each.labels if label.action):
            action, labels = layout.repertoire.index[name], [label for label in each.labels if label.action == name]
            for variable in layout.slot_variables(each.frame, action):
                yield from filler_examples(variable, labels)


def filler_examples(choice: SlotVariable, labels: list[Label]) -> Iterator[Example]:
    slot = choice.slot
    wanted = {label.filled.get(slot.name) for label in labels}
    if slot.type == TEXT:
        wanted = {value and str(value).strip(" .,!?").casefold() for value in wanted}
        values = [value and str(value).strip(" .,!?").casefold() for value in choice.values]
    else:
        values = choice.values
    right = tuple(at for at, value in enumerate(values) if value in wanted)
    if not right or len(values) == 1:
        return
    if values[-1] is None and len(values) - 1 not in right and all(slot.name in label.implied for label in labels):
        yield Example(choice.variable, (*right, len(values) - 1), 1 - _IMPLIED_WEIGHT)
        yield Example(choice.variable, right, _IMPLIED_WEIGHT)
    else:
        yield Example(choice.variable, right)
