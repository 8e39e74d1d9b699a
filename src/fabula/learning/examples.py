"""Training examples for the network's variables, from gold events aligned with frames."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fabula.domain.model import TEXT
from fabula.grounding.frames import Frame, Linked, frames_of
from fabula.grounding.loglinear import Variable
from fabula.grounding.network import START, Layout, SlotVariable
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


def align(layout: Layout, sentences: Sequence[Linked], labels: Sequence[Label], one_per_line: bool) -> list[Aligned]:
    """The frames whose meaning the labels settle, in the order of decoding."""
    aligned = [Aligned(frame) for linked in sentences for frame in frames_of(linked, one_per_line)]
    reviewed, unplaced = set(), []
    for label in labels:
        within = [each for each in aligned if label.sentence[0] <= each.frame.span[0] < label.sentence[1]]
        if label.pinned:
            within = [each for each in within if each.frame.covers(label.span)]
        reviewed |= {id(each) for each in within}
        if label.action in layout.repertoire.index:
            triggered = [each for each in within if each.frame.covers(label.span)]
            if triggered or (one_per_line and within):
                (triggered or within)[0].labels.append(label)
            else:
                unplaced.append((label, within))
    taken = {id(each) for each in aligned if each.labels}
    for label, within in unplaced:
        free = [each for each in within if id(each) not in taken and _gap(each.frame, label) <= _NEAREST_TRIGGER]
        if free:
            min(free, key=lambda each: _gap(each.frame, label)).labels.append(label)
    only_corrected = bool(labels) and all(label.pinned for label in labels)
    if one_per_line or only_corrected or any(label.partial for label in labels):
        return [each for each in aligned if id(each) in reviewed]
    return aligned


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
