"""Expectation maximisation: the decoder's posteriors, which know the world, teach the network, which does not."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from fabula.decoding.decoder import best_path
from fabula.decoding.options import Option, Options, Path
from fabula.grounding.frames import Frame
from fabula.grounding.line_features import fit_of, spots_of
from fabula.grounding.loglinear import Scores, log_softmax
from fabula.grounding.network import Network, Scored
from fabula.grounding.readings import Reading
from fabula.learning.rounds import Study, Verdict
from fabula.world.act import Act

# Votes, in log-odds. They are evidence that the weights cannot explain away, however often they are fitted.
_EVENT = -4.5
_NAME_USED = 3.0
_WORDING = 4.0
_WORDINGS = {"whole name": 1, "example": 1, "only taker": 1, "share of the name": 0.8, "name synonym": 1}
_WORDINGS |= {"name parent": 0.7, "description same": 0.8, "description synonym": 0.6, "word of the description": 0.3}
_WORLD_ON_NOTHING = 0.4
_CANDIDATE = 0.5
_NO_CANDIDATE = -3.0
_TRUST = (0.25, 0.6)  # in the network's own choice of a line's action: in the first round, and later


class _Doubted(Scored):
    """A line's actions after the votes. The network counts for less, so that a confident mistake can be outvoted."""

    def __init__(self, network: Network, frame: Frame, trust: float) -> None:
        super().__init__(network, frame)
        self._trust, self._voted = trust, dict[int | None, Scores]()

    @cached_property
    def names_used(self) -> Scores:
        return fit_of(self.frame, "names used")

    @cached_property
    def _votes(self) -> Scores:
        wording = np.max([share * fit_of(self.frame, trait) for trait, share in _WORDINGS.items()], axis=0)
        votes: Scores = _EVENT + _WORDING * np.minimum(wording, 1) + _NAME_USED * self.names_used
        votes[-1] = 0
        return votes

    def actions(self, previous: int | None = None) -> Scores:
        if previous not in self._voted:
            self._voted[previous] = log_softmax(self._trust * super().actions(previous) + self._votes)
        return self._voted[previous]


class _Voted(Options):
    def __init__(self, scored: Scored, study: Study) -> None:
        self.listed = study.candidates(scored.frame)
        super().__init__(scored, study.world, study.settings)
        names = scored.layout.cast.names
        self._named = {frozenset(names[entity] for entity in spot.entities) for spot in spots_of(scored.frame)}
        self._votes: dict[Option, float] = {}

    def expand(self, path: Path) -> Iterator[tuple[Option, Path, float]]:
        for option, after, weight in super().expand(path):
            if option not in self._votes:
                self._votes[option] = self._vote(option)
            yield option, after, weight + self._votes[option]

    def unvoted(self, previous: int) -> Scores:
        """The weight that the listed options of each action have before the world and the votes are heard."""
        actions, weights = self.scored.actions(previous), np.zeros(self.scored.layout.repertoire.nothing + 1)
        for reading in self.readings:
            weights[reading.action] += np.exp(reading.log_probability - self.scored.actions()[reading.action])
        weights[-1] = np.exp(self._arguments + self._bias)
        return weights * np.exp(actions)

    def _vote(self, option: Option) -> float:
        used, vote = {value for act in option.acts for _, value in act.args}, 0.0
        if isinstance(self.scored, _Doubted):
            # The action was voted for as if it used all the names that it could.
            count = sum(not used.isdisjoint(name) for name in self._named)
            vote += _NAME_USED * min(count - float(self.scored.names_used[option.action]), 0)
        if self.listed is not None and option.acts:
            vote += _CANDIDATE if self.listed.issuperset(option.acts) else _NO_CANDIDATE
        return vote

    def _search(self) -> list[Reading]:
        found = {(reading.action, reading.values): reading for reading in super()._search()}
        for reading in filter(None, map(self._reading, sorted(self.listed or (), key=str))):
            found.setdefault((reading.action, reading.values), reading)
        return list(found.values())

    def _reading(self, act: Act) -> Reading | None:
        action, args = self.scored.layout.repertoire.index.get(act.action), dict(act.args)
        if action is None or any(args.get(each.slot.name) not in each.values for each, _ in self.scored.slots(action)):
            return None
        slots = self.scored.slots(action)
        values = tuple(each.values.index(args.get(each.slot.name)) for each, _ in slots)
        arguments = sum(float(scores[at]) for (_, scores), at in zip(slots, values, strict=True))
        return Reading(float(self.scored.actions()[action]) + arguments, action, values)


def posteriors(study: Study, network: Network, number: int) -> Iterator[Verdict]:
    def step(frame: Frame) -> _Voted:
        trust = _TRUST[min(number, len(_TRUST) - 1)]
        return _Voted(_Doubted(network, frame, trust) if frame.whole_line else Scored(network, frame), study)

    for decision in best_path(map(step, study.frames), _Voted.expand, study.world, study.settings):
        options, previous = decision.step, decision.before.previous
        before, after = options.unvoted(previous), np.zeros(network.layout.repertoire.nothing + 1)
        for option, chance in decision.posteriors.items():
            after[option.action] += chance
        # Only an action's best readings are listed. The rest would fare as they did, so with no evidence nothing moves.
        gains = np.divide(after * before.sum(), before, out=np.ones(len(before)), where=before > 0)
        if options.listed is None and decision.step.scored.frame.whole_line:
            events = after[:-1].sum() * before.sum() / max(before[:-1].sum(), 1e-12)
            gains[-1] = gains[-1] ** _WORLD_ON_NOTHING * events ** (1 - _WORLD_ON_NOTHING) if before[:-1].any() else 1
        chances = gains * np.exp(options.scored.actions(previous))
        yield Verdict(options.scored, previous, chances / chances.sum(), decision.posteriors)
