"""All the texts of a folder, and what is left to review in each."""

from dataclasses import dataclass
from functools import lru_cache

from fabula.decoding.playthrough import Step
from fabula.grounding.facts import Stated
from fabula.workbench.desk import Desk
from fabula.workbench.view import View, files_of


@dataclass(frozen=True)
class Summary:
    name: str
    events: int = 0
    pinned: int = 0
    doubtful: int = 0
    holes: int = 0
    set_aside: int = 0
    newcomers: int = 0  # characters
    problem: str = ""

    @classmethod
    def of(cls, view: View) -> "Summary":
        beats, items = (view.script.beats, view.script.items) if view.script else ([], [])
        facts = (item for item in items if isinstance(item, Step) and isinstance(item.what, Stated))
        return cls(
            view.name,
            events=sum(beat.event is not None for beat in beats),
            pinned=sum(beat.pinned and beat.event is not None for beat in beats),
            doubtful=sum(beat.doubtful for beat in beats),
            holes=sum(bool(beat.holes) for beat in beats) + sum(bool(step.holes) for step in facts),
            set_aside=len(view.set_aside),
            newcomers=sum(each.drafted.is_being for each in view.newcomers),
            problem=next((error.problem for error in view.errors), ""),
        )

    @property
    def left(self) -> list[str]:
        """What is left to review, in words."""
        counts = [
            f"{self.doubtful} doubtful" * bool(self.doubtful),
            counted(self.holes, "plot hole") * bool(self.holes),
            f"{counted(self.set_aside, 'correction')} set aside" * bool(self.set_aside),
            counted(self.newcomers, "new character") * bool(self.newcomers),
        ]
        return list(filter(None, counts))


class Project:
    """A text is read again only when its files or the shared ones have changed."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._summary = lru_cache(maxsize=2**10)(lambda name, stamps: Summary.of(self.view(name)))

    def view(self, name: str) -> View:
        return self._desk.current() if name == self._desk.view.name else self._desk.viewer.look(name)

    def summary(self, name: str) -> Summary:
        return self._summary(name, tuple(sorted(self._desk.folder.stamps(*files_of(name)).items())))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
