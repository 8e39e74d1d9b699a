"""From linked sentences to the likeliest sequence of options."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from fabula.decoding.advice import Advice, Advised, AdvisedOptions, placed
from fabula.decoding.options import Option, Options, Path
from fabula.decoding.pins import NO_PINS, PinnedOptions, Pins
from fabula.decoding.playthrough import interleaved
from fabula.decoding.settings import Settings
from fabula.decoding.viterbi import Decision, viterbi
from fabula.grounding.facts import Stated
from fabula.grounding.frames import Linked
from fabula.grounding.loglinear import Traits
from fabula.grounding.model import weights_of
from fabula.grounding.network import START, Network
from fabula.world.world import World

LAG = 24  # frames
_BEAM, _MARGIN = 6, 4.0  # how many paths survive a step, and how far behind the best
_LEAST = 1e-4

Step = TypeVar("Step")
Choice = TypeVar("Choice", bound=Hashable)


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
        return {
            "bias": 1,
            "odds": _logit(self.posteriors[option]),
            "odds of the action": _logit(action / max(event, _LEAST)),
            "odds of an event": _logit(event),
            "odds of the arguments": _logit(self.posteriors[option] / max(action, _LEAST)),
            "arguments": max(self.options.scored.best_arguments(option.action), -5),
            "several": len(option.acts) > 1,
        }

    def probability(self, option: Option) -> float:
        """The chance that the option is wholly right. The network's own figure is too sure or too shy."""
        if self.options.pinned:
            return 1.0
        scored = self.options.scored
        weights = weights_of(scored.network.model, "decoder").table.get(calibration_context(scored.frame.whole_line))
        if not weights or self.options.advised is not None:
            return self.posteriors[option]
        score = sum(weights.get(trait, 0) * amount for trait, amount in self.doubts(option).items())
        return 1 / (1 + math.exp(-score))


def calibration_context(one_per_line: bool) -> str:
    return "calibration of a line" if one_per_line else "calibration of a clause"


def _logit(chance: float) -> float:
    chance = min(max(chance, _LEAST), 1 - _LEAST)
    return math.log(chance / (1 - chance))


def best_path(
    steps: Iterable[Step],
    expand: Callable[[Step, Path], Iterable[tuple[Choice, Path, float]]],
    world: World,
    settings: Settings,
    start: Mapping[Path, float] | None = None,
) -> Iterator[Decision[Step, Path, Choice]]:
    start = start or {Path(state, START): math.log(weight) for state, weight in world.first_states() if weight}
    beam = 1 if settings.decoder == "greedy" else max(_BEAM, len(start))
    return viterbi(steps, start, expand, beam=beam, lag=LAG, margin=_MARGIN)


def _options(
    network: Network, world: World, linked: Linked, settings: Settings, pins: Pins, said: Advised | None
) -> Iterator[Options]:
    own = network.frames(linked, settings.one_per_line)
    advised = {} if said is None else placed(linked, own, said)
    for frame, acts in pins.frames(linked, list(advised) or own):
        scored = network.scored(frame)
        if acts is not None:
            yield PinnedOptions(scored, world, settings, acts)
        elif frame in advised:
            yield AdvisedOptions(scored, world, settings, advised[frame])
        else:
            yield Options(scored, world, settings)


def decode(
    network: Network,
    world: World,
    sentences: Iterable[Linked],
    settings: Settings,
    pins: Pins = NO_PINS,
    start: Mapping[Path, float] | None = None,
    advice: Advice | None = None,
) -> Iterator[tuple[Linked, list[Decided]]]:
    """Each sentence, in order, with the outcomes of its frames. It begins at `start`, or else in the first states."""

    def steps() -> Iterator[Options | Stated | Linked]:
        for linked in sentences:
            frames = _options(network, world, linked, settings, pins, (advice or {}).get(linked.sentence.span))
            facts = linked.facts if settings.world else ()
            yield from interleaved(frames, facts, lambda each: each.scored.frame.span[0])
            yield linked

    def expand(step: Options | Stated | Linked, path: Path) -> Iterable[tuple[Option | None, Path, float]]:
        if isinstance(step, Stated):
            return [(None, path._replace(state=world.tell(path.state, step.fact, step.value)), 0.0)]
        return step.expand(path) if isinstance(step, Options) else [(None, path, 0.0)]

    decided: list[Decided] = []
    for decision in best_path(steps(), expand, world, settings, start):
        if isinstance(decision.step, Linked):
            yield decision.step, decided
            decided = []
        elif isinstance(decision.step, Options) and decision.option is not None:
            posteriors = {option: chance for option, chance in decision.posteriors.items() if option is not None}
            decided.append(Decided(decision.step, decision.option, posteriors, decision.before))
