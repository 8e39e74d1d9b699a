"""Training examples for the network's variables, from gold events aligned with frames."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from fabula.domain.model import TEXT
from fabula.grounding.frames import Frame, Linked, frame_at, with_frame
from fabula.grounding.loglinear import Fixed, Variable, floored
from fabula.grounding.network import START, Layout, Network, SlotVariable
from fabula.learning.labels import Label
from fabula.lexicon import FUNCTION_WORDS
from fabula.texts.segments import SPEECH, overlap

_NEAREST_TRIGGER = 14  # characters between a label's trigger and a frame's, where they are not the same word
_UNTHOUGHT = 1e-9  # the reader's chance for an action that it sees nothing of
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
    corrected: bool = False  # a person settled this very frame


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
        for each in aligned:
            reviewing = [label for label in own if _reviews(label, each.frame)] + each.labels
            if is_complete or reviewing:
                found.append(replace(each, corrected=any(label.pinned for label in reviewing)))
    # What is taught of a wording that the reader doubted must hold too where it does not doubt.
    return found + [replace(each, frame=_undoubted(each.frame)) for each in found if each.labels and each.frame.unreal]


def _undoubted(frame: Frame) -> Frame:
    return replace(frame, clauses=[replace(clause, happens=1.0, unreal="") for clause in frame.clauses])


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
        if frame is None and not one_per_line and (frame := _overlooked(linked, label)):
            frames = with_frame(frames, frame)
        if frame is not None:
            placed.setdefault(frame, []).append(label)
    return [Aligned(frame, placed.get(frame, [])) for frame in frames]


def _overlooked(linked: Linked, label: Label) -> Frame | None:
    frame = frame_at(linked, label.span)
    word = linked.sentence.words[frame.clause.trigger]
    is_telling = word.text != SPEECH and word.lower not in FUNCTION_WORDS and overlap(word.span, label.span)
    return frame if is_telling and not label.optional else None


def _gap(frame: Frame, label: Label) -> int:
    return max(frame.span[0] - label.span[1], label.span[0] - frame.span[1])


def action_examples(layout: Layout, aligned: Sequence[Aligned]) -> Iterator[Example]:
    repertoire, previous = layout.repertoire, START
    for each in aligned:
        alone = layout.action_variable(each.frame)
        names = [name for label in each.labels for name in (label.action, *label.also) if name in repertoire.index]
        right = tuple(dict.fromkeys(repertoire.index[name] for name in names if name)) or (repertoire.nothing,)
        is_optional = each.labels and all(label.optional for label in each.labels) and each.frame.speech is None
        blocks = [*alone.blocks, layout.transition(previous), *_handicap(each, right)]
        yield Example(Variable(alone.size, blocks), right, _OPTIONAL_WEIGHT if is_optional else 1.0)
        previous = right[0] if names else previous


def _handicap(aligned: Aligned, right: tuple[int, ...]) -> list[Fixed]:
    """A correction must hold in other sentences, where the reader may think still less of it than it does here."""
    frame = aligned.frame
    if not aligned.corrected or frame.whole_line or frame.actions.argmax() in right:
        return []
    scores = floored(frame.actions)
    return [
        Fixed(
            np.where(
                np.isin(np.arange(len(scores)), right), floored(np.full_like(frame.actions, _UNTHOUGHT)) - scores, 0
            )
        )
    ]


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
