"""What the benchmarks with one event a line share. Each text is read once, and then learnt from and scored often."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from fabula.decoding.decoder import decode
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.grounding.frames import Frame
from fabula.grounding.lines import named_spots
from fabula.grounding.model import Model
from fabula.grounding.network import Network
from fabula.learning.examples import Aligned
from fabula.learning.labels import Label, Labelled, read_labels
from fabula.learning.priors import ADAPTING
from fabula.learning.rounds import Study, Unlabelled, studies_of
from fabula.learning.supervised import Lesson, fit_network
from fabula.narratives import read_input, strictly
from fabula.world.act import Act

SETTINGS = Settings(one_per_line=True)


@dataclass(frozen=True)
class Text:
    gold: Labelled
    study: Study  # which holds no labels

    @property
    def frames(self) -> list[Frame]:
        return [frame for own in self.study.frames for frame in own]

    @property
    def network(self) -> Network:
        return self.study.start.network

    def labelled_frames(self) -> list[tuple[Frame, Label | None]]:
        labels = {at: label for label in self.gold.labels for at in range(*label.sentence)}
        return [(frame, labels.get(frame.span[0])) for frame in self.frames]

    def names(self, frame: Frame) -> list[str]:
        """The entities that a line names, in order."""
        layout = self.network.layout
        return [layout.cast.names[min(spot.entities)] for spot in named_spots(layout.encoded, frame.linked)]


def texts_of(path: Path, domain: Domain, start: Model, every: int = 1) -> list[Text]:
    narratives = list(strictly(read_input(path)))[::every]
    raw = [Unlabelled(domain, len(each.text), partial(each.sentences, True)) for each in narratives]
    studies = studies_of(raw, start, SETTINGS)
    return [Text(read_labels(each, domain), study) for each, study in zip(narratives, studies, strict=True)]


def names_only(domain: Domain) -> Domain:
    return replace(domain, actions={name: replace(each, description="") for name, each in domain.actions.items()})


@dataclass(frozen=True)
class _Lesson(Lesson):
    text: Text

    def aligned(self, model: Model) -> list[Aligned]:
        return [Aligned(frame, [label] * bool(label.action)) for frame, label in self.text.labelled_frames() if label]


def trained(texts: Sequence[Text]) -> Model:
    lessons = [_Lesson(text.gold, text.network.layout, list, True, text) for text in texts]
    return fit_network(lessons, texts[0].network.model, ADAPTING)


def decoded(text: Text, model: Model, settings: Settings = SETTINGS) -> list[Act | None]:
    lines = decode(Network(text.network.layout, model), text.study.start.world, text.study.sentences, settings)
    return [next(iter(each.option.acts), None) for _, outcomes in lines for each in outcomes]


def right(text: Text, acts: Iterable[Act | None]) -> int:
    """How many labelled lines get just their event, or none where they have none."""
    return sum(
        (label.action, label.filled) == ((act.action, dict(act.args)) if act else (None, {}))
        for (_, label), act in zip(text.labelled_frames(), acts, strict=True)
        if label
    )


def row(*cells: str | float) -> None:
    print("|", " | ".join(cell if isinstance(cell, str) else f"{cell:.3f}" for cell in cells), "|", flush=True)
