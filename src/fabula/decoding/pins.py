"""What a person has settled, and decoding must keep: the events of a trigger, and whom a mention means."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from fabula.decoding.events import Span
from fabula.decoding.options import Option, Options, Path
from fabula.decoding.settings import Settings
from fabula.grounding import fillers
from fabula.grounding.frames import Frame, Linked, link_sentences
from fabula.grounding.linking import Linker
from fabula.grounding.links import Link, Position
from fabula.grounding.model import weights_of
from fabula.grounding.network import Network, Scored
from fabula.grounding.readings import Filled
from fabula.reading.cues import Clause, Mention, Sentence
from fabula.world.act import Act
from fabula.world.world import World


@dataclass(frozen=True)
class Pins:
    events: Mapping[Span, tuple[Act, ...]] = field(default_factory=dict)  # by trigger; none says that nothing happens
    links: Mapping[Span, tuple[str, ...]] = field(default_factory=dict)  # by a mention's head word; none is nobody

    def link(self, network: Network, sentences: Iterable[Sentence]) -> Iterator[Linked]:
        if not self.links:
            return network.link(sentences)
        return link_sentences(sentences, _PinnedLinker(network, self.links))

    def frames(self, linked: Linked, frames: list[Frame]) -> list[tuple[Frame, tuple[Act, ...] | None]]:
        """Each frame with its pinned events, if any. A pin on a word that heads no clause gets a frame of its own."""
        paired: list[tuple[Frame, tuple[Act, ...] | None]] = [(frame, None) for frame in frames]
        for span, acts in self.events.items():
            if not overlap(span, linked.sentence.span):
                continue
            at = next((at for at, (frame, _) in enumerate(paired) if overlap(frame.span, span)), None)
            if at is not None:
                paired[at] = (paired[at][0], (paired[at][1] or ()) + acts)
            elif acts and linked.sentence.span[0] <= span[0] and _touches_words(linked.sentence, span):
                later = next((at for at, (frame, _) in enumerate(paired) if frame.span > span), len(paired))
                paired.insert(later, (Frame(linked, _clause_at(linked.sentence, span)), acts))
        return paired


NO_PINS = Pins()


def overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]


def _touches_words(sentence: Sentence, span: Span) -> bool:
    """A script's spoken line also spans its stage directions, which are sentences of their own."""
    spoken = (part for quotation in sentence.quotations for part in quotation.parts)
    return any(overlap(own, span) for own in (*(word.span for word in sentence.words), *spoken))


def _clause_at(sentence: Sentence, span: Span) -> Clause:
    trigger = max((at for at, word in enumerate(sentence.words) if word.span[0] <= span[0]), default=0)
    return Clause(trigger, span, sentence.words[trigger].lemma, form=("no verb",))


class _PinnedLinker(Linker):
    """Later pronouns follow a relinked mention as they would any other."""

    def __init__(self, network: Network, links: Mapping[Span, tuple[str, ...]]) -> None:
        super().__init__(network.layout.cast, weights_of(network.model, "link"))
        self._pinned = links

    def _link(self, mention: Mention, where: Position) -> Link:
        link, names = super()._link(mention, where), self._pinned.get(where.sentence.words[mention.head].span)
        if names is None:
            return link
        referent = tuple(member for name in names for member in self.cast.referent(self.cast.index[name]))
        return replace(link, referents={referent: 1.0} if referent else {})


class PinnedOptions(Options):
    """A frame's one option. It changes the world, and so the readings around it, like any other."""

    pinned = True

    def __init__(self, scored: Scored, world: World, settings: Settings, acts: tuple[Act, ...]) -> None:
        super().__init__(scored, world, settings)
        repertoire = scored.layout.repertoire
        self._only = Option(repertoire.index.get(acts[0].action if acts else "", repertoire.nothing), acts)
        self.filled[self._only] = [Filled(act, self._mentions(act)) for act in acts]

    def expand(self, path: Path) -> Iterator[tuple[Option, Path, float]]:
        state, known = path.state, self._only.action != self.scored.layout.repertoire.nothing
        for act in self._only.acts if self._settings.world else ():
            state = self._world.progress(state, act)
        yield self._only, Path(state, self._only.action if known else path.previous), 0.0

    def _mentions(self, act: Act) -> dict[str, Span]:
        frame, layout, spans = self.scored.frame, self.scored.layout, {}
        roles = layout.slots.roles(layout.repertoire.index[act.action]) if act.action in layout.repertoire.index else {}
        for slot, value in act.args:
            if slot in roles:
                entity = layout.cast.index[str(value)]
                source = fillers.source_of(frame, entity, roles[slot] == "agent")
                if source and source.link in frame.sentence.mentions and entity in frame.linked.links[source.link].best:
                    spans[slot] = frame.sentence.mentions[source.link].span
        return spans
