"""Expectation maximisation: the decoder's posteriors, which know the world, teach the network, which does not."""

from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np

from fabula.decoding.decoder import best_path
from fabula.decoding.options import Option, Options, Path
from fabula.decoding.playthrough import interleaved
from fabula.decoding.sketches import Sketch, exchanges
from fabula.grounding.facts import Stated
from fabula.grounding.loglinear import Scores, log_softmax
from fabula.grounding.network import Network
from fabula.grounding.readings import act_of
from fabula.learning.rounds import Judgement, Study
from fabula.world.act import Act

# In log-odds. A candidate with more arguments is far less likely to be by chance.
_UNLISTED, _LISTED = -3.0, 0.5
_SAY_ON_NOTHING = 0.2  # of the world, as a share of its say on which event a frame means
_EXCHANGED = -0.5  # the least log-odds that two names of a line fill their slots the other way round


class _OpenMinded(Options):
    """The reader may be sure of who does what to whom in an action that is new to it, and wrong every time.

    So the other way round is an option too, which preconditions or candidates can vote for.
    """

    is_learning = True

    @cached_property
    def sketches(self) -> list[Sketch]:
        found = super().sketches
        weights = {(each.action, each.values): each.weight for each in found}
        self._exchanges: list[Act] = []
        for sketch in filter(self._can_be_judged, found):
            for values in exchanges(self.scored, sketch):
                if weights.get((sketch.action, values), -np.inf) < sketch.weight + _EXCHANGED:
                    weights[sketch.action, values] = sketch.weight + _EXCHANGED
                    self._exchanges.append(act_of(self.scored, sketch.action, values))
        return [Sketch(weight, *key) for key, weight in weights.items()]

    def upheld(self, posteriors: Mapping[Option | None, float]) -> dict[Option, float]:
        """Without the exchanges that lost, so that a world which cannot tell leaves the reader as sure as it was."""
        chances = {option: chance for option, chance in posteriors.items() if option}
        winners = {option.action: option for option in sorted(chances, key=chances.__getitem__)}
        return {o: chance for o, chance in chances.items() if o == winners[o.action] or not self.is_exchange(o)}

    def _can_be_judged(self, sketch: Sketch) -> bool:
        action = self.scored.layout.repertoire.actions[sketch.action]
        return self.scored.frame.whole_line and bool(self._offered or action.preconditions)

    def is_exchange(self, option: Option) -> bool:
        return any(
            each.action == act.action and {*each.args} <= {*act.args} for each in self._exchanges for act in option.acts
        )


def posteriors(study: Study, network: Network, round_number: int) -> Iterator[Judgement]:
    world, settings = study.start.world, study.start.settings

    def steps() -> Iterator[Options | Stated]:
        for linked, frames in zip(study.sentences, study.frames, strict=True):
            offers = [(frame, sorted(study.candidates(frame) or (), key=str)) for frame in frames]
            options = (_OpenMinded(network.scored(frame), world, settings, offered) for frame, offered in offers)
            yield from interleaved(options, linked.facts, lambda each: each.scored.frame.span[0])

    def expand(step: Options | Stated, path: Path) -> list[tuple[Option | None, Path, float]]:
        if isinstance(step, Stated):
            return [(None, path._replace(state=world.tell(path.state, step.fact, step.value)), 0.0)]
        listed = study.candidates(step.scored.frame)
        return [(option, after, weight + _listing(option, listed)) for option, after, weight in step.expand(path)]

    for decision in best_path(steps(), expand, world, settings):
        if isinstance(options := decision.step, _OpenMinded) and options.sketches:
            chances = options.upheld(decision.posteriors)
            is_listed = study.candidates(options.scored.frame) is not None
            actions = _actions(options, decision.before, chances, is_listed)
            yield Judgement(options.scored, decision.before.previous, actions, chances)


def _listing(option: Option, listed: frozenset[Act] | None) -> float:
    if listed is None or not option.acts:
        return 0.0
    arguments = {value for _, value in option.acts[0].args}
    return _LISTED * len(arguments) ** 2 if listed.issuperset(option.acts) else _UNLISTED


def _actions(options: _OpenMinded, path: Path, posteriors: Mapping[Option, float], is_listed: bool) -> Scores:
    """The chance of each. Only its best readings were decoded, and the rest are taken to fare as those did.

    So where the world has nothing to say, these are the network's own chances, and no weight moves.
    """
    own, by_words = np.exp(options.scored.actions(path.previous)), options.by_words(path)
    by_words = {
        option: weight for option, weight in by_words.items() if option in posteriors or not options.is_exchange(option)
    }
    shares = np.exp(log_softmax(np.array([*by_words.values()])))
    before = np.bincount([each.action for each in by_words], shares, len(own))
    after = np.bincount([each.action for each in posteriors], [*posteriors.values()], len(own))
    gains = np.divide(after, before, out=np.ones(len(own)), where=before > 0)
    if after[:-1].any() and before[:-1].any() and not is_listed:
        # To say nothing breaks no precondition, and an invented event can mend any gap. So the world is a poor judge
        # of whether there is an event at all, though a good one of which it is.
        gains[-1] = gains[-1] ** _SAY_ON_NOTHING * (after[:-1].sum() / before[:-1].sum()) ** (1 - _SAY_ON_NOTHING)
    chances: Scores = own * gains / (own @ gains)
    return chances
