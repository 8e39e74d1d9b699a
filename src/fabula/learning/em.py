"""Expectation maximisation: the decoder's posteriors, which know the world, teach the network, which does not."""

from collections.abc import Iterator

import numpy as np

from fabula.decoding.decoder import best_path
from fabula.decoding.options import Options
from fabula.grounding.network import Network
from fabula.learning.rounds import Judgement, Study


def posteriors(study: Study, network: Network, round_number: int) -> Iterator[Judgement]:
    steps = (Options(network.scored(frame), study.world, study.settings) for frame in study.frames)
    for decision in best_path(steps, Options.expand, study.world, study.settings):
        scored, chances = decision.step.scored, decision.posteriors
        actions = np.bincount([each.action for each in chances], list(chances.values()), len(scored.actions()))
        yield Judgement(scored, decision.before.previous, actions, chances)
