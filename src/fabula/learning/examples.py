"""Training examples for the network's variables, from gold events aligned with frames."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fabula.domain.model import NUMBER, TEXT
from fabula.grounding import fillers
from fabula.grounding.frames import Frame, Linked
from fabula.grounding.links import NOBODY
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
    aligned = [Aligned(frame) for linked in sentences for frame in layout.frames(linked, one_per_line)]
    reviewed, unplaced = set(), []
    for label in labels:
        within = [each for each in aligned if label.sentence[0] <= each.frame.span[0] < label.sentence[1]]
        if label.pinned:
            within = [each for each in within if _overlaps(each.frame, label)]
        reviewed |= {id(each) for each in within}
        if label.action in layout.repertoire.index:
            triggered = [each for each in within if _overlaps(each.frame, label)]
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


def _overlaps(frame: Frame, label: Label) -> bool:
    return _gap(frame, label) < 0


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
            for slot in layout.repertoire.actions[action].slots:
                yield from filler_examples(layout.slot_variable(each.frame, action, slot), labels)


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


def link_examples(layout: Layout, aligned: Sequence[Aligned]) -> Iterator[Example]:
    """Labels name entities, not mentions. A clause's subject is its agent, and its other arguments are the rest."""
    for each in aligned:
        if not each.labels:
            continue
        frame, cast = each.frame, layout.cast
        agents, others = set[int](), set[int]()
        for label in each.labels:
            action = layout.repertoire.index[label.action or ""]
            types = {slot.name: slot.type for slot in layout.repertoire.actions[action].slots}
            for slot, value in label.filled.items():
                if types[slot] not in (NUMBER, TEXT):
                    is_agent = layout.slots.roles(action)[slot] == "agent"
                    (agents if is_agent else others).update(cast.referent(cast.index[str(value)]))
        own = [s for s in fillers.standings(frame) if s.distance == 0]
        for standing in own:
            link = frame.linked.links[standing.link]
            if link.variable is None:
                continue
            is_subject = standing.link in frame.subjects
            rivals = [s.link for s in own if s is not standing and (s.link in frame.subjects) == is_subject]
            claimed = {e for e, chance in frame.chances(rivals).items() if chance > max(0.7, link.entities.get(e, 0))}
            wanted = (agents if is_subject else others) - claimed
            right = [at for at, referent in enumerate(link.candidates) if referent and set(referent) <= wanted]
            right = [at for at in right if set(link.candidates[at]) == wanted and is_subject] or right
            mention = frame.sentence.mentions.get(standing.link)
            if right and (
                is_subject or mention is None or mention.pronoun or _plausible(frame, layout, standing, wanted)
            ):
                yield Example(link.variable, tuple(right))
            elif right:
                yield Example(link.variable, (*right, link.candidates.index(NOBODY)))
            elif (
                mention
                and not is_subject
                and not _is_named(layout, frame, standing)
                and _has_room(layout, each, standing)
            ):
                yield Example(link.variable, (link.candidates.index(NOBODY),), 0.5)


def _plausible(frame: Frame, layout: Layout, standing: fillers.Standing, wanted: set[int]) -> bool:
    """Whether a noun is likely to be what gave a slot its value, which might also have been implied."""
    mention = frame.sentence.mentions[standing.link]
    matches = layout.cast.matches(mention.words, mention.lemma)
    return any(len(matches.get(entity, ())) > 2 for entity in wanted)


def _is_named(layout: Layout, frame: Frame, standing: fillers.Standing) -> bool:
    mention = frame.sentence.mentions[standing.link]
    return any(traits.get("overlap", 0) >= 0.6 for traits in layout.cast.matches(mention.words, mention.lemma).values())


def _has_room(layout: Layout, each: Aligned, standing: fillers.Standing) -> bool:
    """Whether the action would have taken the mention's likeliest entity, had that been what it meant."""
    link, mention = each.frame.linked.links[standing.link], each.frame.sentence.mentions[standing.link]
    if mention.pronoun and mention.lemma != "it":
        return False
    likeliest = next(iter(link.entities), None)
    action = layout.repertoire.index[each.labels[0].action or ""]
    roles = layout.slots.roles(action)
    slots = [slot for slot in layout.repertoire.actions[action].slots if roles.get(slot.name, "agent") != "agent"]
    return likeliest is None or any(likeliest in layout.slots.fitting(s.type, s.required).positions for s in slots)
