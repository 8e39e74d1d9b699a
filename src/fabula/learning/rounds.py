"""The loop that learning without gold labels shares: a teacher judges the texts, and the weights are fitted to that."""

import math
import random
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from fabula.decoding.options import Option
from fabula.decoding.pipeline import Pipeline
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.errors import InputError
from fabula.grounding.frames import Frame, Linked
from fabula.grounding.loglinear import Scores, Variable
from fabula.grounding.model import Model, with_tables
from fabula.grounding.network import Network, Scored
from fabula.learning.examples import Example
from fabula.learning.priors import Stiffness
from fabula.learning.supervised import Progress, fit, silent
from fabula.reading.cues import Sentence
from fabula.texts.segments import Span
from fabula.world.act import Act

Candidates = Mapping[Span, frozenset[Act]]  # by sentence

_ROUNDS = 4
_BATCH = 150_000  # characters a round, so that memory does not grow with the corpus
_SETTLED = 0.003  # the share of frames that change their action in a round
_LEAST_SHARE = 0.005  # of the likeliest value's chance, for another to count as partly right
_LEAST_FOR_SLOTS = 0.3  # an action's chance, for its slots to be learnt from
# The reader learnt from labelled prose, and knows it better than the world does. It has seen no labelled lines.
_CLAUSE_STIFFNESS = Stiffness(general=math.inf, named=5.0, broad=50.0, wording=5.0)
_LINE_STIFFNESS = Stiffness(general=math.inf, named=1.0, broad=1.0, wording=1.0)
_SLOT_STIFFNESS = Stiffness(general=math.inf, named=3.0, broad=3.0, wording=3.0)


@dataclass(frozen=True)
class Unlabelled:
    domain: Domain
    size: int  # in characters
    sentences: Callable[[], Iterable[Sentence]]
    candidates: Candidates = field(default_factory=dict)


@dataclass
class Study:
    """A text, read and linked when it is first needed."""

    text: Unlabelled
    start: Pipeline  # with the weights that learning starts from

    @cached_property
    def sentences(self) -> list[Linked]:
        return list(self.start.link(self.text.sentences()))

    @cached_property
    def frames(self) -> list[list[Frame]]:
        """Those of each sentence."""
        return [self.start.network.frames(each, self.start.settings.one_per_line) for each in self.sentences]

    def candidates(self, frame: Frame) -> frozenset[Act] | None:
        """None where nothing is said of the frame's sentence."""
        at = bisect_left(self._listed, (frame.span[0] + 1,)) - 1
        return self.text.candidates[self._listed[at]] if at >= 0 and frame.span[0] < self._listed[at][1] else None

    @cached_property
    def _listed(self) -> list[Span]:
        return sorted(self.text.candidates)


@dataclass(frozen=True)
class Judgement:
    """What a teacher makes of one frame."""

    scored: Scored
    previous: int
    actions: Scores  # the chance of each, and of no event
    options: Mapping[Option, float]


Teacher = Callable[[Study, Network, int], Iterable[Judgement]]  # the number is that of the round, from 0


@dataclass(frozen=True)
class Harvest:
    """What a round learns from one text. Unlike a judgement, it can be sent between processes."""

    choices: dict[tuple[Span, int], int]  # each frame's likeliest action
    actions: list[Example]
    slots: list[Example]


def harvests(studies: Sequence[Study], model: Model, teacher: Teacher, round_number: int) -> Iterator[Harvest]:
    networks = {id(study.start): Network(study.start.network.layout, model) for study in studies}
    for study in studies:
        judgements = list(teacher(study, networks[id(study.start)], round_number))
        yield Harvest(
            {
                (each.scored.frame.span, each.scored.frame.clause.trigger): int(each.actions.argmax())
                for each in judgements
            },
            list(map(_action_example, judgements)),
            [
                each
                for judgement in judgements
                if study.start.settings.one_per_line
                for each in _slot_examples(judgement)
            ],
        )


def studies_of(texts: Sequence[Unlabelled], start: Model, settings: Settings) -> list[Study]:
    if not any(text.size for text in texts):
        raise InputError("There is no text to learn from. Name a file with some sentences in it.")
    domains = {id(text.domain): text.domain for text in texts}
    known = {key: Pipeline(domain, start, settings) for key, domain in domains.items()}
    return [Study(text, known[id(text.domain)]) for text in texts]


def learn_in_rounds(
    studies: list[Study],
    teacher: Teacher,
    seed: int,
    progress: Progress = silent,
    gather: Callable[[Sequence[Study], Model, Teacher, int], Iterable[Harvest]] = harvests,
) -> Model:
    """The seed deals a large corpus into batches, one for each round. A small one is gone over until it settles.

    The list is emptied, so that what was read for a batch can be freed.
    """
    model, one_per_line = studies[0].start.network.model, studies[0].start.settings.one_per_line
    count = min(max(round(sum(study.text.size for study in studies) / _BATCH), 1), len(studies))
    if count > 1:
        random.Random(seed).shuffle(studies)
    batches, total = [studies[first::count] for first in range(count)], max(count, _ROUNDS)
    studies.clear()
    choices: dict[tuple[int, tuple[Span, int]], int] = {}
    for done in range(total):
        progress("Learning", done, total)
        batch = batches[done % count]
        found = list(gather(batch, model, teacher, done))
        earlier = choices
        choices = {(at, frame): action for at, each in enumerate(found) for frame, action in each.choices.items()}
        model = _refitted(model, found, one_per_line)
        changed = sum(earlier.get(frame) != action for frame, action in choices.items())
        if count == 1 and done > 1 and changed < _SETTLED * len(choices):
            break
        if done + count >= total:
            batch.clear()
    return model


def _refitted(model: Model, found: Sequence[Harvest], one_per_line: bool) -> Model:
    stiffness = _LINE_STIFFNESS if one_per_line else _CLAUSE_STIFFNESS
    actions = fit((example for each in found for example in each.actions), model, "action", stiffness)
    if not one_per_line:
        return with_tables(model, {"action": actions})
    slots = fit((example for each in found for example in each.slots), model, "slot", _SLOT_STIFFNESS)
    return with_tables(model, {"action": actions, "slot": slots})


def _example(variable: Variable, chances: Scores, weight: float) -> Example:
    right = np.flatnonzero(chances >= _LEAST_SHARE * chances.max())
    return Example(variable, tuple(right.tolist()), weight, tuple((chances[right] / chances[right].sum()).tolist()))


def _action_example(judgement: Judgement) -> Example:
    alone, transition = judgement.scored.action_variable, judgement.scored.layout.transition(judgement.previous)
    return _example(Variable(alone.size, [*alone.blocks, transition]), judgement.actions, 1.0)


def _slot_examples(judgement: Judgement) -> Iterator[Example]:
    for action in np.flatnonzero(judgement.actions[:-1] >= _LEAST_FOR_SLOTS).tolist():
        events = [
            (dict(o.acts[0].args), chance) for o, chance in judgement.options.items() if o.action == action and o.acts
        ]
        for each, _ in judgement.scored.slots(action) if events else ():
            chances = np.zeros(len(each.values))
            for args, chance in events:
                chances[each.values.index(args.get(each.slot.name))] += chance
            yield _example(each.variable, chances, float(judgement.actions[action]))
