"""Why something could happen: the earlier events and stated facts that met its preconditions."""

from collections.abc import Iterable

from fabula.decoding.events import Event
from fabula.decoding.holes import act_of
from fabula.domain.logic import Atom, Formula, Not
from fabula.domain.syntax import show
from fabula.questions.timeline import Found, Timeline
from fabula.world.gaps import preconditions


def enablers(timeline: Timeline, moment: int) -> frozenset[int]:
    """An event that a rule added is there because of the one that implies it."""
    world, event = timeline.world, timeline.event(moment)
    if event is None or event.time:
        return frozenset()
    if event.origin == "rule":
        near = (at for at in range(moment - 1, 0, -1) if (other := timeline.event(at)) and other.origin == "stated")
        return frozenset(
            at for at in [next(near, 0)] if at and timeline.sentence_of[at] == timeline.sentence_of[moment]
        )
    act = act_of(world, event)

    def since(part: Formula) -> frozenset[int]:
        def holds(at: int) -> bool | None:
            return world.holds(timeline.states[at], part, dict(act.args))

        return timeline.since(moment - 1, holds) if holds(moment - 1) else frozenset()

    return frozenset().union(*map(since, preconditions(world, act)))


def as_reasons(timeline: Timeline, moments: Iterable[int]) -> Found:
    ordered, reasons = sorted(moments), []
    for what in (timeline.steps[at].what for at in ordered):
        if isinstance(what, Event):
            reasons.append(str(what))
        else:
            atom = Atom(what.fact[0], what.fact[1:])
            reasons.append(show(atom if what.value else Not(atom)))
    return Found(tuple(reasons) or None, frozenset(ordered))
