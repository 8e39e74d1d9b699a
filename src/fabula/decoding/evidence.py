"""What the state of the world says for and against an event, as traits for the decoder's weights."""

from functools import lru_cache

from fabula.decoding.holes import leeway_of
from fabula.domain.logic import Formula, literals
from fabula.grounding.loglinear import Traits
from fabula.world.act import Act
from fabula.world.completion import suppliable
from fabula.world.gaps import Bound, mends, needed_facts
from fabula.world.state import State
from fabula.world.world import World

_QUICK = Bound(nodes=5000)
_ONE_SLIP = 0.7  # as a power of the count, since one slip often breaks several preconditions
# What a mend counts for, in broken preconditions; and a fixed one, such as the road of a journey told as one step.
_A_GAP, _A_STEP, _A_JUMP = 0.3, 0.05, 0.6
# A hole costs no more than a gap, or its cause would rather be misread. The verdict weighs the other readings again.
_A_HOLE = 0.3


@lru_cache(maxsize=2**13)  # a whole chapter's, so that decoding it again after an edit finds them
def played(world: World, state: State, act: Act, filling_gaps: bool) -> tuple[State, Traits]:
    """The state after the act, and how well the act fitted the one before."""
    check = world.check(state, act)
    impossible = _impossibilities(world, act) if check.broken else 0
    doubt = float(max(len(check.broken) - (1 - _A_JUMP) * impossible, 0) ** _ONE_SLIP)
    if (
        doubt
        and filling_gaps
        and (found := mends(world, state, act, _QUICK, leeway_of(world, act, state.cells.keys())).best)
    ):
        for step in found[0]:
            state = world.progress(state, step)
        doubt = _A_GAP + _A_STEP * len(found[0])
    elif doubt:  # one plot hole must not cost so much that the event before it is rather left out
        before, state = state, _forgiven(world, state, act)
        is_guided = state == before and len(suppliable(world.domain.actions[act.action], world.domain)) > 1
        doubt = min(doubt, 1.0 if is_guided or impossible else _A_HOLE) if filling_gaps else doubt
    return world.progress(state, act), {"broken": doubt, "met": check.met, "impossible": impossible}


def _forgiven(world: World, state: State, act: Act) -> State:
    """Whoever acts though dead is alive from then on. Or each later deed would argue that the killing was misread."""
    for fact, value in needed_facts(world, act):
        if world.domain.fluents[fact[0]].default is value:
            state = world.tell(state, fact, None)
    return state


def _impossibilities(world: World, act: Act) -> int:
    """How many preconditions fail in every state. A text that skips an event cannot explain those."""
    state, args = world.first_states()[0][0], dict(act.args)
    return sum(world.holds(state, formula, args) is False for formula in _unchanging(world, act.action))


@lru_cache(maxsize=2**10)
def _unchanging(world: World, action: str) -> list[Formula]:
    fluents, preconditions = world.domain.fluents, world.domain.actions[action].preconditions
    return [formula for formula in preconditions if all(fluents[atom.name].static for atom, _ in literals(formula))]
