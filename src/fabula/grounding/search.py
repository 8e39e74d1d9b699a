"""Exact best-first search. No argument raises a reading's probability, so most actions' slots are never scored."""

import heapq
from collections.abc import Sequence

import numpy as np

from fabula.grounding.loglinear import Scores
from fabula.grounding.network import Scored
from fabula.grounding.readings import Reading, is_allowed

_MAX_FORBIDDEN = 20_000  # readings passed over for one frame


def exact_search(
    scored: Scored, limit: int, floor: float = -np.inf, seed: int = 0, among: Sequence[int] | None = None
) -> list[Reading]:
    """The `limit` likeliest allowed readings that name an event and reach the log-probability `floor`, best first.

    It takes a seed only because the other searches do.
    """
    actions = scored.actions()[:-1]
    hopeful = np.flatnonzero(actions >= floor)
    if among is not None:
        hopeful = hopeful[np.isin(hopeful, among)]
    # An entry is an action whose slots are not yet scored, or a reading with the rank of each slot's value.
    heap: list[tuple[float, int, bool, tuple[int, ...], int]] = [
        (-float(actions[action]), action, False, (), 0) for action in hopeful.tolist()
    ]
    heapq.heapify(heap)
    ranked: dict[int, list[tuple[list[int], list[float]]]] = {}
    found: list[Reading] = []
    for _ in range(limit + len(heap) + _MAX_FORBIDDEN):
        if not heap or len(found) == limit or -heap[0][0] < floor:
            break
        cost, action, is_reading, ranks, first_free = heapq.heappop(heap)
        if not is_reading:
            ranked[action] = [_ranked(scores, floor + cost) for _, scores in scored.slots(action)]
            if not all(order for order, _ in ranked[action]):
                continue
            best = sum(scores[0] for _, scores in ranked[action])
            heapq.heappush(heap, (cost - best, action, True, (0,) * len(ranked[action]), 0))
            continue
        values = tuple(order[rank] for (order, _), rank in zip(ranked[action], ranks, strict=True))
        if is_allowed(scored, action, values):
            found.append(Reading(-cost, action, values))
        # Only slots from the last one changed onwards may change, so that each reading is reached once.
        for slot in range(first_free, len(ranks)):
            scores, rank = ranked[action][slot][1], ranks[slot]
            if rank + 1 < len(scores):
                following = (*ranks[:slot], rank + 1, *ranks[slot + 1 :])
                heapq.heappush(heap, (cost + scores[rank] - scores[rank + 1], action, True, following, slot))
    return found


def _ranked(scores: Scores, least: float) -> tuple[list[int], list[float]]:
    """The values that score at least this, best first, and their scores."""
    kept = (scores >= least).nonzero()[0]
    if len(kept) > 1:
        kept = kept[(-scores[kept]).argsort(kind="stable")]
    return kept.tolist(), scores[kept].tolist()
