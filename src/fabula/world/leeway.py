"""What a teller may leave out before an act: the doings of its own actor, if they undo nothing that was told."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass

from fabula.domain.model import Fact, Value
from fabula.world.act import Act
from fabula.world.relevance import Pattern
from fabula.world.state import State
from fabula.world.world import World


@dataclass(frozen=True)
class Leeway:
    world: World
    actor_slots: Mapping[str, str]  # by action, for those that someone does
    characters: Set[str]  # all who can fill such a slot
    actor: Value | None
    established: Set[Fact]  # the facts that the text has given their present value

    @property
    def is_strict(self) -> bool:
        """Whether all gaps are one actor's. A teller skips no plan in which one step prepares to repair another."""
        return self.actor is not None and all(action.gap != "any" for action in self.world.domain.actions.values())

    def narrowed(self, pattern: Pattern) -> Pattern | None:
        """With the actor in its slot, or None if the pattern is someone else's doing."""
        action, slots = self.world.domain.actions[pattern[0]], dict(pattern[1])
        own = self.actor_slots.get(action.name)
        if action.gap == "any" or (own is None and self.actor is None):
            return pattern
        if own is None or self.actor is None or slots.get(own) not in (None, self.actor):
            return None
        slots[own] = str(self.actor)
        filled = [slot for slot in action.slots if slot.name in slots]
        fits = all(self.world.domain.admits(slot.type, str(self.actor)) for slot in filled if slot.name == own)
        return (action.name, tuple((slot.name, slots[slot.name]) for slot in filled)) if fits else None

    def allows(self, state: State, act: Act) -> bool:
        return all(map(self._is_own_move, self._undone(state, act)))

    def rules_out(self, state: State, facts: Iterable[tuple[Fact, bool]]) -> bool:
        """Whether one of these could get its value only by undoing what was told, so that no search is needed."""
        fluents = self.world.domain.fluents
        wrong = (fact for fact, value in facts if fact in self.established and self.world.value(state, fact) != value)
        return self.is_strict and any(not (fluents[fact[0]].fleeting or self._is_own_move(fact)) for fact in wrong)

    def is_errand(self, state: State, acts: Sequence[Act]) -> bool:
        """Whether the acts go from where the text has the actor, to fetch what it left elsewhere, and come back."""
        end, undone = state, set[Fact]()
        for act in acts:
            undone.update(fact for fact in self._undone(end, act) if self.world.value(state, fact))
            end = self.world.progress(end, act)
        return self.actor is not None and {bool(self.world.value(end, fact)) for fact in undone} == {True, False}

    def _undone(self, state: State, act: Act) -> list[Fact]:
        if self.world.domain.actions[act.action].gap == "any":
            return []
        changes, fluents = self.world.changes(state, self.world.progress(state, act)), self.world.domain.fluents
        return [fact for fact in changes if fact in self.established and not fluents[fact[0]].fleeting]

    def _is_own_move(self, fact: Fact) -> bool:
        """Where the actor is and what they have. A world with no actors has one implied in every fact."""
        is_relation = len(fact[1:]) + (self.actor is None) > 1 or self.world.domain.fluents[fact[0]].single is not None
        return is_relation and all(name == self.actor or name not in self.characters for name in fact[1:])
