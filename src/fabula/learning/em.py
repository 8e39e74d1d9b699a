"""Expectation maximisation: the decoder's posteriors, which know the world, teach the network, which does not."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from fabula.decoding.decoder import best_path
from fabula.decoding.lines import LineOptions
from fabula.decoding.options import Option, Options, Path
from fabula.grounding.frames import Frame
from fabula.grounding.line_features import fit_of, has_fits, spots_of
from fabula.grounding.loglinear import Scores, log_softmax
from fabula.grounding.network import Network, Scored
from fabula.grounding.readings import Reading
from fabula.learning.rounds import Judgement, Study
from fabula.world.act import Act

# How far each way of sharing a word with an action shows that a line means it.
_WORDINGS = {"whole name": 1, "example": 1, "only taker": 1, "share of the name": 0.8, "name synonym": 1}
_WORDINGS |= {"name parent": 0.7, "description same": 0.9, "description synonym": 0.6, "word of the description": 0.3}

# Votes, in log-odds. They are cast again in every round, so the weights cannot drift away from them.
_EVENT_BY_WORDING = 6.0
_EVENT_BY_NAMES = (-4.0, -3.4, 0.4)  # by how many of the line's names one action can take
_FOR_AN_ACTION = {"wording": 3.5, "name": 3.5}
_NAME_LEFT_OUT = -1.0
_CANDIDATE = (0.0, 0.5, 2.0)  # by its number of arguments, since more are less likely to match by chance
_NO_CANDIDATE = -3.0

_TRUST = (0.25, 0.7)  # in the network's own choice of a line's action: in the first round, and later
# To say nothing breaks no precondition, and an invented event can mend any gap. So the world is a poor judge of whether
# there is an event at all, though a good one of which it is.
_SAY_ON_NOTHING = 0.3


class _VotedActions(Scored):
    """A line's actions after the votes. The network counts for less, so that a confident mistake can be outvoted."""

    def __init__(self, network: Network, frame: Frame, trust: float) -> None:
        super().__init__(network, frame)
        self._trust, self._voted = trust, dict[int | None, Scores]()

    @cached_property
    def names_used(self) -> Scores:
        return fit_of(self.frame, "names used")

    @cached_property
    def _wording(self) -> Scores:
        shares = [share * fit_of(self.frame, trait)[:-1] for trait, share in _WORDINGS.items()]
        wording: Scores = np.minimum(np.max(shares, axis=0), 1)
        return wording

    def actions(self, previous: int | None = None) -> Scores:
        if previous not in self._voted:
            own, names = super().actions(previous), self.names_used[:-1]
            which = _FOR_AN_ACTION["wording"] * self._wording + _FOR_AN_ACTION["name"] * names
            odds = _EVENT_BY_WORDING * self._wording.max() + _EVENT_BY_NAMES[min(int(names.max()), 2)]
            odds += self._trust * (np.logaddexp.reduce(own[:-1]) - own[-1])
            self._voted[previous] = log_softmax(np.append(log_softmax(self._trust * own[:-1] + which) + odds, 0))
        return self._voted[previous]


class _VotedOptions(Options):
    """A frame's options after the votes on the names that they use, and on whether they are candidates."""

    def __init__(self, scored: Scored, study: Study) -> None:
        self._listed = study.candidates(scored.frame)
        super().__init__(scored, study.world, study.settings)
        names = scored.layout.cast.names
        self._named = {frozenset(names[entity] for entity in spot.entities) for spot in spots_of(scored.frame)}
        self._votes: dict[Option, float] = {}

    def expand(self, path: Path) -> Iterator[tuple[Option, Path, float]]:
        for option, after, weight in super().expand(path):
            if option not in self._votes:
                self._votes[option] = self._vote(option)
            yield option, after, weight + self._votes[option]

    def chances(self, previous: int, posteriors: dict[Option, float]) -> Scores:
        """Of each action. Only its best readings were decoded, and the rest are taken to fare as those did.

        So where the world has nothing to say, these are the network's own chances, and no weight moves.
        """
        own, alone = np.exp(self.scored.actions(previous)), self.scored.actions()
        before, after = np.zeros(len(own)), np.zeros(len(own))
        for reading in self.readings:
            before[reading.action] += own[reading.action] * np.exp(reading.log_probability - alone[reading.action])
        before[-1] = own[-1] * np.exp(self._arguments + self._bias)
        for option, chance in posteriors.items():
            after[option.action] += chance
        gains = np.divide(after * before.sum(), before, out=np.ones(len(own)), where=before > 0)
        if self._listed is None and after[:-1].any():
            of_events = after[:-1].sum() * before.sum() / before[:-1].sum()
            gains[-1] = gains[-1] ** _SAY_ON_NOTHING * of_events ** (1 - _SAY_ON_NOTHING)
        chances: Scores = own * gains / (own @ gains)
        return chances

    def _vote(self, option: Option) -> float:
        used, vote = {value for act in option.acts for _, value in act.args}, 0.0
        if isinstance(self.scored, _VotedActions):
            count = sum(not used.isdisjoint(name) for name in self._named)
            vote += _NAME_LEFT_OUT * max(min(self.scored.names_used[option.action], len(used)) - count, 0)
        if self._listed is not None and option.acts:
            vote += _CANDIDATE[min(len(used), 2)] if self._listed.issuperset(option.acts) else _NO_CANDIDATE
        return vote

    def _search(self) -> list[Reading]:
        """The candidates join the network's best readings, however little it thinks of them."""
        found = {(reading.action, reading.values): reading for reading in super()._search()}
        for reading in filter(None, map(self._reading, sorted(self._listed or (), key=str))):
            found.setdefault((reading.action, reading.values), reading)
        return list(found.values())

    def _reading(self, act: Act) -> Reading | None:
        action, args = self.scored.layout.repertoire.index.get(act.action), dict(act.args)
        if action is None:
            return None
        slots = self.scored.slots(action)
        if any(args.get(each.slot.name) not in each.values for each, _ in slots):
            return None
        values = tuple(each.values.index(args.get(each.slot.name)) for each, _ in slots)
        arguments = sum(float(scores[at]) for (_, scores), at in zip(slots, values, strict=True))
        return Reading(float(self.scored.actions()[action]) + arguments, action, values)


class _VotedLineOptions(_VotedOptions, LineOptions):
    """The votes, on top of a line's own way with the world."""


def posteriors(study: Study, network: Network, round_number: int) -> Iterator[Judgement]:
    def step(frame: Frame) -> _VotedOptions:
        network.layout.action_variable(frame)  # which measures the line
        can_vote = bool(network.layout.repertoire.actions) and has_fits(frame)
        trust = _TRUST[min(round_number, len(_TRUST) - 1)]
        options = _VotedLineOptions if frame.whole_line else _VotedOptions
        return options(_VotedActions(network, frame, trust) if can_vote else Scored(network, frame), study)

    for decision in best_path(map(step, study.frames), _VotedOptions.expand, study.world, study.settings):
        options, previous, chances = decision.step, decision.before.previous, dict(decision.posteriors)
        yield Judgement(options.scored, previous, options.chances(previous, chances), chances)
