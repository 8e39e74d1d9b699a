"""From linked sentences to the likeliest sequence of options."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from fabula.decoding.options import Option, Options, Path
from fabula.decoding.settings import Settings
from fabula.decoding.viterbi import viterbi
from fabula.grounding.frames import Linked
from fabula.grounding.loglinear import Traits
from fabula.grounding.model import weights_of
from fabula.grounding.network import START, Network, Scored
from fabula.world.world import World

LAG = 24  # frames
_BEAM = {False: 4, True: 24}  # paths, for prose and for one event a line
_MARGIN = {False: 3.5, True: 9.0}
_LEAST = 1e-4


@dataclass(frozen=True)
class Decided:
    """One frame's outcome."""

    options: Options
    option: Option
    posteriors: dict[Option, float]
    before: Path

    def doubts(self, option: Option) -> Traits:
        """What calibration weighs."""
        chances = self.posteriors.items()
        action = sum(chance for other, chance in chances if other.action == option.action)
        event = sum(chance for other, chance in chances if other.acts)
        scored = self.options.scored
        arguments = sum(float(scores.max()) for _, scores in scored.slots(option.action))
        keys = scored.layout.repertoire.keys
        return {
            "bias": 1,
            "odds": _logit(self.posteriors[option]),
            "odds of the action": _logit(action / max(event, _LEAST)),
            "odds of an event": _logit(1 - math.exp(scored.actions(self.before.previous)[-1])),
            "action alone": max(float(scored.actions(self.before.previous)[option.action]), -5),
            "arguments": max(arguments, -5),
            "several": len(option.acts) > 1,
            "known action": f"after {keys[option.action]}" in weights_of(scored.network.model, "action").table,
        }

    def probability(self, option: Option) -> float:
        """The chance that the option is wholly right. The network's own figure is too sure or too shy."""
        scored = self.options.scored
        weights = weights_of(scored.network.model, "decoder").table.get(calibration_context(scored.frame.whole_line))
        if not weights:
            return self.posteriors[option]
        score = sum(weights.get(trait, 0) * amount for trait, amount in self.doubts(option).items())
        return 1 / (1 + math.exp(-score))


def calibration_context(one_per_line: bool) -> str:
    return "calibration of a line" if one_per_line else "calibration of a clause"


def _logit(chance: float) -> float:
    chance = min(max(chance, _LEAST), 1 - _LEAST)
    return math.log(chance / (1 - chance))


def decode(
    network: Network, world: World, sentences: Iterable[Linked], settings: Settings
) -> Iterator[tuple[Linked, list[Decided]]]:
    """Each sentence, in order, with the outcomes of its frames."""

    def steps() -> Iterator[Options | Linked]:
        for linked in sentences:
            for frame in network.layout.frames(linked, settings.one_per_line):
                yield Options(Scored(network, frame), world, settings)
            yield linked

    def expand(step: Options | Linked, path: Path) -> Iterable[tuple[Option | None, Path, float]]:
        return step.expand(path) if isinstance(step, Options) else [(None, path, 0.0)]

    start = {Path(state, START): math.log(weight) for state, weight in world.first_states() if weight}
    beam = 1 if settings.decoder == "greedy" else max(_BEAM[settings.one_per_line], len(start))
    decided: list[Decided] = []
    for decision in viterbi(steps(), start, expand, beam=beam, lag=LAG, margin=_MARGIN[settings.one_per_line]):
        if isinstance(decision.step, Linked):
            yield decision.step, decided
            decided = []
        elif decision.option is not None:
            posteriors = {option: chance for option, chance in decision.posteriors.items() if option is not None}
            decided.append(Decided(decision.step, decision.option, posteriors, decision.before))
