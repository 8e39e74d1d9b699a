"""The stage at the moment being directed, and what has been recorded so far."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from fabula.domain.words import split_name
from fabula.stage.bodies import Body
from fabula.stage.casting import Beat, Cast
from fabula.stage.floor import Floor
from fabula.stage.locations import Location, Visit
from fabula.stage.setting import Setting


@dataclass(frozen=True)
class Speech:
    start: float
    end: float
    speaker: Body | None  # None for an announcement
    words: str
    silent: bool = False
    voice: str = ""  # the name of a speaker who is not seen


@dataclass
class Scene:
    cast: Cast
    setting: Setting
    floor: Floor
    beats: list[Beat]
    visits: list[Visit]  # of each beat
    visit: Visit
    index: int = 0
    first_index: int = 0  # of the beats since the set was opened
    opened: float = 0.0  # when that was
    settings: dict[Location, Setting] = field(default_factory=dict)
    backdrops: dict[tuple[Location, str, str], list[Body]] = field(default_factory=dict)
    stored: dict[Body, tuple[Visit | None, float]] = field(default_factory=dict)  # where each was left, and its scale
    jumps: list[float] = field(default_factory=list)  # the times at which something moves in an instant
    speeches: list[Speech] = field(default_factory=list)
    signs: dict[tuple[str, Body], Body] = field(default_factory=dict)
    borrowed: list[Body] = field(default_factory=list)  # tools that appeared for this beat alone
    ruins: set[Body] = field(default_factory=set)  # buildings that stay open to the sky
    last_actor: Body | None = None

    @property
    def beat(self) -> Beat:
        return self.beats[self.index]

    @property
    def fresh(self) -> bool:
        """Whether nobody has acted since the set was opened."""
        return not any("actor" in beat.roles for beat in self.beats[self.first_index : self.index])

    def ahead(self, skipped: int = 1) -> Iterator[Beat]:
        """The beats until the set is struck."""
        for index in range(self.index + skipped, len(self.beats)):
            if not self.visits[index].continues(self.visit):
                return
            yield self.beats[index]

    def here(self, name: str) -> list[Body]:
        """An entity's bodies, as this set has them."""
        return [self.visit.location.fixtures.get(body, body) for body in self.cast.known(name)]

    def send_off(self, body: Body, time: float) -> None:
        for each in self.cast.bodies:
            if each.visible and body.carries(each):
                self.stored[each] = None, float(each.scale.last[0])
                each.show(time, False)

    def bring_back(self, body: Body, time: float) -> None:
        """With all that it carries."""
        for each in [each for each in self.stored if body.carries(each)]:
            each.cut(time, self.stored.pop(each)[1])
            each.placed = each.shape.kind != "piece"

    def next_goal(self, body: Body) -> Body | None:
        """What the body's next few beats take it to."""
        ahead = [beat for beat in islice(self.ahead(), 11) if beat.roles.get("actor") is body]
        goals = (beat.roles.get(role) for beat in ahead for role in ("place", "thing", "other"))
        return next((goal for goal in goals if goal and goal.placed and goal.carrier is not body), None)

    def is_needed(self, body: Body) -> bool:
        return any(body in (*beat.roles.values(), *beat.company) for beat in self.beats[self.index + 1 :])

    def is_in(self, body: Body, anywhere: bool = False) -> bool:
        """Whether it has a part on this set, or else `anywhere` in the film."""
        return any(body in beat.roles.values() for beat in (self.beats if anywhere else self.ahead(0)))

    def is_needed_here(self, body: Body) -> bool:
        return any(body in (*beat.roles.values(), *beat.company, beat.listener) for beat in self.ahead())

    def announce(self, time: float, duration: float) -> float:
        self.speeches.append(Speech(time, time + duration, None, self.beat.words or split_name(self.beat.event.action)))
        return time + duration

    def sign(self, name: str, owner: Body) -> Body:
        """The sign of that name which hangs over `owner`."""
        if (name, owner) not in self.signs:
            size = min(1.25, max(0.7, 0.5 + 0.4 * owner.height))
            sign = self.signs[name, owner] = self.cast.extra(name, f"{owner.name}.{name}", size)
            sign.link(0, 0, owner, owner.first_spot("above", "top", "in"))
            owner.load.remove(sign)
        return self.signs[name, owner]
