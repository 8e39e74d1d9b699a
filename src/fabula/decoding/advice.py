"""What a language model found in some sentences. Unlike a pin, it is evidence and can be outweighed."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from fabula.decoding.options import Option, Options, Path
from fabula.decoding.pins import stated_mentions
from fabula.decoding.settings import Settings
from fabula.grounding.frames import Frame, Linked, frame_at, with_frame
from fabula.grounding.network import Scored
from fabula.grounding.readings import Filled
from fabula.texts.segments import Span
from fabula.world.act import Act
from fabula.world.world import World

TRUST = 0.85  # its share of a frame's chances; the rest is spread as fabula itself reads the frame

Advised = Sequence[tuple[Span, Act]]  # each event with its trigger word. None at all says that nothing happens
Advice = Mapping[Span, Advised]  # by sentence


def placed(linked: Linked, frames: list[Frame], advised: Advised) -> dict[Frame, tuple[Act, ...]]:
    """Every frame in order, with the events that fall to it. A word that heads no clause gets a frame of its own."""
    acts: dict[Frame, tuple[Act, ...]] = {}
    for span, act in advised:
        said = next((at for at, q in enumerate(linked.sentence.quotations) if _is_at(linked, q.word, span)), None)
        own = (frame for frame in frames if frame.covers(span) or (said is not None and frame.clause.quotation == said))
        if (frame := next(own, None)) is None:
            frame = frame_at(linked, span)
            frame = replace(frame, clauses=[replace(frame.clause, quotation=said)])
            frames = with_frame(frames, frame)
        if act not in acts.get(frame, ()) and not (frame.whole_line and frame in acts):
            acts[frame] = (*acts.get(frame, ()), act)
    return {frame: acts.get(frame, ()) for frame in frames}


def _is_at(linked: Linked, word: int, span: Span) -> bool:
    return linked.sentence.words[word].span == span


class AdvisedOptions(Options):
    """The frame's own options, mixed with the advised one. The world then judges them all alike."""

    def __init__(self, scored: Scored, world: World, settings: Settings, acts: tuple[Act, ...]) -> None:
        super().__init__(scored, world, settings)
        is_offered = acts and settings.threshold <= TRUST
        self.advised = Option(scored.layout.repertoire.index[acts[0].action], acts) if is_offered else self.nothing

    @property
    def may_happen(self) -> bool:
        return self.advised != self.nothing or super().may_happen

    def by_words(self, path: Path) -> dict[Option, float]:
        assert self.advised is not None
        own = super().by_words(path) if self.sketches else {self.nothing: 0.0}
        shift = math.log(1 - TRUST) - float(np.logaddexp.reduce(list(own.values())))
        weights = {option: weight + shift for option, weight in own.items()}
        weights[self.advised] = float(np.logaddexp(weights.get(self.advised, -math.inf), math.log(TRUST)))
        if self.advised not in self.filled:
            self.filled[self.advised] = [Filled(act, stated_mentions(self.scored, act)) for act in self.advised.acts]
        weights[self.nothing] = weights.pop(self.nothing)  # it comes last
        return weights
