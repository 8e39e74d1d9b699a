"""What a person has settled, and decoding must keep: the events of a trigger, and whom a mention means."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from fabula.decoding.options import Option, Options, Path
from fabula.decoding.settings import Settings
from fabula.grounding.frames import Frame, Linked, frame_at
from fabula.grounding.network import Scored
from fabula.grounding.readings import Filled
from fabula.texts.segments import Span, overlap
from fabula.world.act import Act
from fabula.world.world import World


@dataclass(frozen=True)
class Pins:
    events: Mapping[Span, tuple[Act, ...]] = field(default_factory=dict)  # by trigger; none says that nothing happens
    links: Mapping[Span, tuple[str, ...]] = field(default_factory=dict)  # by a mention's head word; none is nobody

    def frames(self, linked: Linked, frames: list[Frame]) -> list[tuple[Frame, tuple[Act, ...] | None]]:
        """Each frame with its pinned events, if any. A pin on a word that heads no clause gets a frame of its own."""
        paired: list[tuple[Frame, tuple[Act, ...] | None]] = [(frame, None) for frame in frames]
        for span, acts in self.events.items():
            if not overlap(span, linked.sentence.span):
                continue
            at = next((at for at, (frame, _) in enumerate(paired) if frame.covers(span)), None)
            if at is not None:
                paired[at] = (paired[at][0], (paired[at][1] or ()) + acts)
            elif acts and linked.sentence.span[0] <= span[0]:
                later = next((at for at, (frame, _) in enumerate(paired) if frame.span > span), len(paired))
                paired.insert(later, (frame_at(linked, span), acts))
        return paired


NO_PINS = Pins()


class PinnedOptions(Options):
    """A frame's one option. It changes the world, and so the readings around it, like any other."""

    pinned = True

    def __init__(self, scored: Scored, world: World, settings: Settings, acts: tuple[Act, ...]) -> None:
        super().__init__(scored, world, settings)
        repertoire = scored.layout.repertoire
        self._only = Option(repertoire.index.get(acts[0].action if acts else "", repertoire.nothing), acts)
        self.filled[self._only] = [Filled(act, stated_mentions(scored, act)) for act in acts]

    def expand(self, path: Path) -> Iterator[tuple[Option, Path, float]]:
        state, known = path.state, self._only.action != self.scored.layout.repertoire.nothing
        for act in self._only.acts if self._uses_world else ():
            state = self._world.progress(state, act)
        yield self._only, Path(state, self._only.action if known else path.previous), 0.0


def stated_mentions(scored: Scored, act: Act) -> dict[str, Span]:
    linked, cast = scored.frame.linked, scored.layout.cast
    nearest_last = sorted(linked.sentence.mentions, key=lambda head: -abs(head - scored.frame.clause.trigger))
    spans = {
        cast.names[e]: linked.sentence.mentions[head].span for head in nearest_last for e in linked.links[head].best
    }
    return {slot: spans[value] for slot, value in act.args if value in spans}
