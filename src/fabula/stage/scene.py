"""The stage at the moment being directed, and what has been recorded so far."""

from dataclasses import dataclass, field

from fabula.domain.words import split_name
from fabula.stage.bodies import Body
from fabula.stage.casting import Beat, Cast
from fabula.stage.floor import Floor
from fabula.stage.setting import Setting


@dataclass(frozen=True)
class Speech:
    start: float
    end: float
    speaker: Body | None  # None for an announcement
    words: str
    silent: bool = False


@dataclass
class Scene:
    cast: Cast
    setting: Setting
    floor: Floor
    beats: list[Beat]
    index: int = 0
    speeches: list[Speech] = field(default_factory=list)
    signs: dict[tuple[str, Body], Body] = field(default_factory=dict)
    borrowed: list[Body] = field(default_factory=list)  # tools that appeared for this beat alone
    ruins: set[Body] = field(default_factory=set)  # buildings that stay open to the sky
    last_actor: Body | None = None

    @property
    def beat(self) -> Beat:
        return self.beats[self.index]

    def next_goal(self, body: Body) -> Body | None:
        """What the body's next few beats take it to."""
        ahead = [beat for beat in self.beats[self.index + 1 : self.index + 12] if beat.roles.get("actor") is body]
        goals = (beat.roles.get(role) for beat in ahead for role in ("place", "thing", "other"))
        return next((goal for goal in goals if goal and goal.placed and goal.carrier is not body), None)

    def is_needed(self, body: Body) -> bool:
        return any(body in (*beat.roles.values(), *beat.company) for beat in self.beats[self.index + 1 :])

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
