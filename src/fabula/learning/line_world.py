"""Fits how much a failed precondition costs a line, from how often the gold events themselves break one."""

import math
from collections.abc import Iterable

from fabula.decoding.options import world_context
from fabula.grounding.model import Model, weights_of, with_tables
from fabula.learning.labels import Labelled
from fabula.world.act import Act
from fabula.world.world import World

_PRIOR_EVENTS = 50  # how many events the weight so far is worth


def fit_line_world(stories: Iterable[Labelled], model: Model) -> Model:
    """Commentary skips events and instructions do not, so the weight is the log-odds of a break in these texts."""
    table = dict(weights_of(model, "decoder").table)
    weights = dict(table.get(world_context(True), {}))
    rate = 1 / (1 + math.exp(-weights.get("broken", 0.0)))
    broken, kept, worlds = _PRIOR_EVENTS * rate, _PRIOR_EVENTS * (1 - rate), dict[int, World]()
    for story in stories:
        if id(story.domain) not in worlds:
            worlds[id(story.domain)] = World(story.domain)
        world = worlds[id(story.domain)]
        state = max(world.first_states(), key=lambda pair: pair[1])[0]
        for label in sorted(story.labels, key=lambda label: label.span):
            if label.action and not (label.partial or label.pinned):
                check = world.check(state, act := Act(label.action, tuple(label.filled.items())))
                broken, kept = broken + bool(check.broken), kept + (check.met > 0 and not check.broken)
                state = world.progress(state, act)
    if not worlds:
        return model
    table[world_context(True)] = weights | {"broken": round(min(math.log(broken / kept), 0.0), 3)}
    return with_tables(model, {"decoder": table})
