"""The whole way from a text to its events and states."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from fabula.decoding.advice import Advice
from fabula.decoding.decoder import decode
from fabula.decoding.events import Event, Skipped
from fabula.decoding.narration import Narrator
from fabula.decoding.options import Path
from fabula.decoding.pins import NO_PINS, Pins
from fabula.decoding.playthrough import Player, Step, interleaved, replay
from fabula.decoding.scenes import Scene, Scenes
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.grounding.facts import FactFinder, Stated
from fabula.grounding.frames import Linked
from fabula.grounding.model import Model
from fabula.grounding.network import Network
from fabula.grounding.wordings import Wordings
from fabula.reading.cues import Sentence
from fabula.reading.encoder import shipped_encoder
from fabula.reading.reader import read
from fabula.texts.segments import Span
from fabula.world.world import World


@dataclass(frozen=True)
class SentenceStart:
    span: Span
    scene: Scene | None = None
    strangers: tuple[str, ...] = ()  # who takes part in it, but is not in the cast


Item = SentenceStart | Step | Skipped


@dataclass
class Telling:
    """What one story carries from a sentence to the next."""

    narrator: Narrator
    scenes: Scenes
    player: Player
    start: Mapping[Path, float] | None = None  # of decoding, if not the first states


class Pipeline:
    """Grounds any number of texts in one domain."""

    def __init__(self, domain: Domain, model: Model, settings: Settings) -> None:
        self.domain, self.settings = domain, settings
        self.network, self.world = Network.of(domain, model), World(domain)
        self.wordings = Wordings(domain)
        self._finder = FactFinder(self.network.layout.cast, self.network.layout.repertoire, self.wordings)

    def run(self, source: str, text: str, pins: Pins = NO_PINS) -> Iterator[Item]:
        return self.run_cues(
            source, read(text, self.settings.one_per_line, shipped_encoder(self.settings.gpu).encode), pins
        )

    def run_cues(
        self, source: str, sentences: Iterable[Sentence], pins: Pins = NO_PINS, advice: Advice | None = None
    ) -> Iterator[Item]:
        """Items come as soon as they are final, each sentence's start before what it gives."""
        narrator, scenes = Narrator(source, self.domain, self.settings), Scenes(self.network.layout.cast)
        return self.tell(self.link(sentences, pins), Telling(narrator, scenes, Player(self.world)), pins, advice)

    def tell(
        self, links: Iterable[Linked], telling: Telling, pins: Pins = NO_PINS, advice: Advice | None = None
    ) -> Iterator[Item]:
        narrator, scenes = telling.narrator, telling.scenes
        passing: deque[SentenceStart | Skipped] = deque()

        def story() -> Iterator[Event | Stated]:
            for linked, outcomes in decode(self.network, self.world, links, self.settings, pins, telling.start, advice):
                scene = None if self.settings.one_per_line else scenes.of(linked)
                if linked.sentence.kind != "heading":
                    passing.append(SentenceStart(linked.sentence.span, scene, linked.strangers()))
                for row in interleaved(narrator.rows(linked, outcomes, scene), linked.facts):
                    if isinstance(row, Skipped):
                        passing.append(row)
                    else:
                        yield row

        for step in replay(self.world, story(), fill_gaps=self.settings.fill_gaps, player=telling.player):
            while passing:
                yield passing.popleft()
            yield step
        yield from passing

    def link(self, sentences: Iterable[Sentence], pins: Pins = NO_PINS) -> Iterator[Linked]:
        """Each sentence with whom its mentions mean, and the facts that it states."""
        return map(self.with_facts, self.network.link(sentences, pins.links))

    def with_facts(self, linked: Linked) -> Linked:
        linked.facts = self._finder.facts(linked.sentence, linked.links) if self.settings.facts else []
        return linked
