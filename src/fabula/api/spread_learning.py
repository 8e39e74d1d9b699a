"""A round of learning on workers. They read, decode and make the examples, and this process fits the weights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from fabula.decoding.pipeline import Pipeline
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.grounding.model import Model
from fabula.learning.rounds import Harvest, Study, Teacher, Unlabelled, harvests
from fabula.running.parcels import Parcel, parcel_of
from fabula.running.workers import Pool, batches

_Text = tuple[Parcel[Domain], Unlabelled]  # the domain travels apart, so that a worker indexes it only once


@dataclass(frozen=True)
class _Round:
    start: Parcel[Model]
    model: Parcel[Model]
    teacher: Teacher
    number: int
    settings: Settings

    def __call__(self, texts: list[_Text]) -> list[Harvest]:
        """A worker keeps no text between rounds, so any other can take its place."""
        studies = [
            Study(replace(text, domain=domain.content), _indexed(domain, self.start, self.settings))
            for domain, text in texts
        ]
        return list(harvests(studies, self.model.content, self.teacher, self.number))


@lru_cache(maxsize=4)
def _indexed(domain: Parcel[Domain], start: Parcel[Model], settings: Settings) -> Pipeline:
    return Pipeline(domain.content, start.content, settings)


def spread_harvests(
    pool: Pool, studies: Sequence[Study], model: Model, teacher: Teacher, number: int
) -> Iterator[Harvest]:
    work = _Round(parcel_of(studies[0].start.network.model), Parcel(model), teacher, number, studies[0].start.settings)
    texts = ((parcel_of(study.text.domain), replace(study.text, domain=Domain())) for study in studies)
    for found in pool.map(work, batches(texts, lambda text: text[1].size)):
        yield from found
