"""Where things are. What is carried is where its holder is, and what is in a box is also where the box is."""

from collections.abc import Iterator
from itertools import islice, product

from fabula.domain.model import Fact
from fabula.grounding.cast import Cast
from fabula.grounding.places import is_fixture, is_furnishing, is_room_of, is_worn
from fabula.grounding.wordings import Wordings
from fabula.questions.timeline import Found, Timeline


class Whereabouts:
    def __init__(self, timeline: Timeline, cast: Cast, wordings: Wordings) -> None:
        self._timeline, self._world, self._cast = timeline, timeline.world, cast
        self.placing = wordings.relating("in")
        self._holding = [(fluent, 1 - holder) for fluent, holder in wordings.relating("carry")]
        self._hosts: dict[str, list[tuple[int, tuple[str, Fact, bool]]]] = {}
        for moment, step in timeline.steps.items():
            for (fact, value), (name, at) in product(step.changes.items(), self.placing):
                if value and fact[0] == name:
                    self._note_hosts(moment, fact, fact[1 + at], fact[2 - at])

    def place(self, now: int, thing: str) -> str | None:
        """The innermost place. In a world without places, that is the holder."""
        return next((outer for outer, _, held in self._around(now, thing) if not held or not self.placing), None)

    def where(self, now: int, thing: str) -> Found:
        place, facts = self.place(now, thing), []
        for outer, fact, _ in self._around(now, thing):
            facts.append(fact)
            if outer == place:
                break
        moments = self._timeline.support(now, facts) or self._timeline.since(now, lambda at: self.place(at, thing))
        return Found(None if place is None else (place,), moments | self._bringer(now, thing, place))

    def holder(self, now: int, thing: str) -> Found:
        facts = []
        for outer, fact, held in self._around(now, thing):
            facts.append(fact)
            if held:
                return Found((outer,), self._timeline.support(now, facts))
        return Found(None)

    def is_in(self, now: int, thing: str, place: str) -> Found:
        facts, outermost = [], thing
        for outermost, fact, _ in self._around(now, thing):
            facts.append(fact)
            if outermost == place:
                return Found(True, self._timeline.support(now, facts))
        natures = self._cast.natures[self._cast.index[outermost]]
        if facts and "place" in natures:
            was_there = (
                self._was_at(now, thing, place) if is_fixture(outermost) or is_room_of(outermost, place) else None
            )
            is_small = is_furnishing(outermost) or (is_fixture(outermost) and not was_there)
            may_be_inside = (is_small and not is_fixture(place)) or (was_there and is_room_of(outermost, place))
            is_open = may_be_inside and self._may_be_in(now, outermost, place)
            return Found(None if is_open else False, self._timeline.support(now, facts))
        open_facts = [(name, *((place, outermost) if at else (outermost, place))) for name, at in self.placing]
        value = None if self._may_be_in(now, outermost, place) else False
        return Found(value, self._timeline.support(now, facts + open_facts))

    def _was_at(self, now: int, thing: str, place: str) -> bool:
        return any(self.place(moment, thing) == place for moment in range(now))

    def within(self, now: int, place: str) -> list[str]:
        return [name for name in self._cast.names if any(place == outer for outer, *_ in self._around(now, name))]

    def _bringer(self, now: int, thing: str, place: str | None) -> frozenset[int]:
        """A thing that was put down is where it is because of where its holder had gone."""
        for moment in range(now, 0, -1) if place else ():
            if self.place(moment - 1, thing) != place:
                break
            holder = next((outer for outer, _, held in self._around(moment - 1, thing) if held), None)
            if holder is not None and self.placing:
                put_down = not any(held for *_, held in self._around(moment, thing))
                return self.where(moment - 1, holder).moments | {moment} if put_down else frozenset()
        return frozenset()

    def _around(self, now: int, thing: str) -> Iterator[tuple[str, Fact, bool]]:
        """Each holder or place around it, from the inside out, with the fact and whether that is one of holding."""
        seen = {thing}
        spare: list[tuple[str, Fact, bool]] = []
        while True:
            usable = [link for link in self._links(now, thing) if link[0] not in seen and link[0] in self._cast.index]
            # Where the holder's place is unknown, the thing's own may still be right.
            usable = usable or [link for link in spare if self._may_be_in(now, thing, link[0])]
            usable = usable or [link for link in self._implied(now, thing) if link[0] not in seen]
            if not usable:
                return
            yield usable[0]
            seen.add(thing := usable[0][0])
            spare = [link for link in usable[1:] if usable[0][2] and not link[2] and link[0] not in seen]

    def _implied(self, now: int, fixture: str) -> list[tuple[str, Fact, bool]]:
        hosts = (link for moment, link in reversed(self._hosts.get(fixture, ())) if moment <= now)
        return [link for link in islice(hosts, 1) if link[2] or self._may_be_in(now, fixture, link[0])]

    def _note_hosts(self, moment: int, fact: Fact, placed: str, fixture: str) -> None:
        """A desk stands where someone was who then sat at it, and a pocket is theirs who put something in it."""
        if not (is_fixture(fixture) or is_worn(fixture)) or any(held for *_, held in self._links(moment, placed)):
            return
        event, cast = self._timeline.event(moment), self._cast
        names = [str(name) for name in (event.args.values() if event else [placed]) if name in cast.index]
        user = next((name for name in names if "being" in cast.natures[cast.index[name]]), None)
        if user is None or (user == placed and not is_furnishing(fixture)):
            return
        rooms = (outer for outer, *_ in self._around(moment - 1, user) if not is_fixture(outer))
        if host := user if is_worn(fixture) else next(rooms, None):
            self._hosts.setdefault(fixture, []).append((moment, (host, fact, host == user)))

    def _links(self, now: int, thing: str) -> Iterator[tuple[str, Fact, bool]]:
        state = self._timeline.states[now]
        for name, at in (*self._holding, *self.placing):
            for fact in self._world.true_facts(state, name, (None, thing) if at else (thing, None)):
                yield fact[2 - at], fact, (name, at) in self._holding

    def _may_be_in(self, now: int, thing: str, place: str) -> bool:
        facts = ((name, *((place, thing) if at else (thing, place))) for name, at in self.placing)
        return any(self._world.value(self._timeline.states[now], fact) is None for fact in facts)
