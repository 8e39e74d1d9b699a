"""Grounds a story that is still being told. What a part gives is final at once, and the cast may grow between parts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from fabula.decoding.events import Event, Skipped
from fabula.decoding.narration import Narrator
from fabula.decoding.options import Path
from fabula.decoding.pipeline import Item, Pipeline, SentenceStart, Telling
from fabula.decoding.playthrough import Player, Step, replay
from fabula.decoding.scenes import Scenes
from fabula.grounding.facts import Stated
from fabula.grounding.frames import Linked, link_sentences
from fabula.grounding.model import weights_of
from fabula.grounding.network import START
from fabula.grounding.referents import Linker
from fabula.reading.cues import Sentence
from fabula.texts.segments import Span

Told = SentenceStart | Event | Stated | Skipped
Meant = Mapping[Span, tuple[str, ...]]  # the entities of each mention, by its head word


class Continuation:
    def __init__(self, source: str, pipeline: Pipeline, told: Iterable[Told] = ()) -> None:
        """What was `told` is played through the world again, but not read again."""
        self.pipeline, self._source = pipeline, source
        self.items: list[Item] = []
        self.events: list[Event] = []
        self._linker, self._last = self._new_linker({}), list[Linked]()
        player = Player(pipeline.world)
        for each in told:
            self._keep(replay(pipeline.world, [each], player=player) if isinstance(each, Event | Stated) else [each])
        self._telling = self._resumed(player)

    def recast(self, pipeline: Pipeline) -> None:
        """The new domain has the old one's entities, and then more."""
        self.pipeline, self._last = pipeline, []
        self._linker = self._linker_ahead({})
        self._telling = self._resumed(self._telling.player.moved_to(pipeline.world))

    def recall(self, sentences: Sequence[Sentence], meant: Meant) -> None:
        """Brings back the memory of sentences that are already told."""
        self._linker = self._linker_ahead(meant)
        self._last = self._link(sentences, self._linker)[-1:] or self._last

    def preview(self, sentences: Sequence[Sentence]) -> Meant:
        """Whom the mentions would mean. It leaves no trace."""
        return self._meant(self._link(sentences, self._linker_ahead({})))

    def tell(self, sentences: Sequence[Sentence]) -> tuple[list[Item], Meant]:
        if not (links := [self.pipeline.with_facts(each) for each in self._link(sentences, self._linker)]):
            return [], {}
        if self._last:
            links[0].before = self._last[0]
        self._last = [replace(links[-1], before=None)]
        last = next((event.action for event in reversed(self.events) if event.origin == "stated"), None)
        if last is not None or any(isinstance(item, Step) for item in self.items):
            previous = self.pipeline.network.layout.repertoire.index.get(last or "", START)
            self._telling.start = {Path(state, previous): 0.0 for state in self._telling.player.states}
        items = list(self.pipeline.tell(links, self._telling))
        self._keep(items)
        return items, self._meant(links)

    def _keep(self, items: Iterable[Item]) -> None:
        for item in items:
            # A hole would keep its whole world alive, and a growing cast makes many worlds.
            self.items.append(replace(item, holes=(), doubts=()) if isinstance(item, Step) else item)
            if isinstance(item, Step) and isinstance(item.what, Event):
                self.events.append(item.what)

    def _resumed(self, player: Player) -> Telling:
        pipeline = self.pipeline
        scene = next((item.scene for item in reversed(self.items) if isinstance(item, SentenceStart)), None)
        narrator = Narrator(self._source, pipeline.domain, pipeline.settings, self.events)
        return Telling(narrator, Scenes(pipeline.network.layout.cast, scene), player)

    def _new_linker(self, meant: Meant) -> Linker:
        network = self.pipeline.network
        return Linker(network.layout.encoded, weights_of(network.model, "link"), meant)

    def _linker_ahead(self, meant: Meant) -> Linker:
        linker = self._new_linker(meant)
        linker.follow(self._linker)
        return linker

    def _link(self, sentences: Sequence[Sentence], linker: Linker) -> list[Linked]:
        return list(link_sentences(sentences, self.pipeline.network.layout.encoded, linker))

    def _meant(self, links: Sequence[Linked]) -> Meant:
        names = self.pipeline.network.layout.cast.names
        return {
            linked.sentence.words[head].span: tuple(names[entity] for entity in linked.links[head].best)
            for linked in links
            for head in linked.sentence.mentions
        }
