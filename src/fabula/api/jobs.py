"""One text with all that grounding it needs, so that any process on any machine can do the work."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from fabula.api.advising import advice_for, announce
from fabula.api.folders import corrections_for, may_have_pins
from fabula.api.resolving import Domains, drafted_domain, lacks_a_cast, model_of, pipeline_for
from fabula.decoding.pins import Pins
from fabula.decoding.pipeline import Item
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.grounding.model import Model
from fabula.narratives import Narrative
from fabula.reading.cues import Sentence
from fabula.reading.encoder import shipped_encoder
from fabula.running.parcels import Parcel, parcel_of

_LONGEST_KEPT = 600_000  # characters; the cues of a longer text would fill the memory, so it is read twice


@dataclass(frozen=True)
class Job:
    narrative: Narrative
    domain: Parcel[Domain]  # its cast is drafted if it has none
    model: Parcel[Model] | None  # None for the shipped one
    pins: Pins
    settings: Settings

    @staticmethod
    def of(narrative: Narrative, domains: Domains, model: Model | None, settings: Settings) -> "Job":
        """Reads every file that the job needs."""
        announce(settings)
        domain = domains.of(narrative) if may_have_pins(narrative, settings) else domains.declared(narrative)
        pins, model = corrections_for(narrative, domain, model, settings)
        parcels = parcel_of(domain), parcel_of(model) if model else None
        return Job(replace(narrative, row={}), *parcels, pins, settings)

    def start(self) -> tuple[Domain, Iterator[Item]]:
        text, by_line, gpu = self.narrative.text, self.settings.one_per_line, self.settings.gpu
        sentences: Iterable[Sentence] = self.narrative.sentences(by_line, gpu)
        drafts = lacks_a_cast(domain := self.domain.content)
        is_kept = bool(drafts or self.settings.llm) and not by_line and len(text) <= _LONGEST_KEPT
        sentences = list(sentences) if is_kept else sentences
        if drafts:
            domain = drafted_domain(sentences if is_kept else self.narrative.sentences(gpu=gpu), domain)
        pipeline = pipeline_for(domain, model_of(self.model.content if self.model else None), self.settings)
        source, advice = self.narrative.source, None
        if self.settings.llm:
            again = sentences if is_kept else self.narrative.sentences(by_line, gpu)
            advice = advice_for(pipeline, source, text, again, self.pins)
        return domain, pipeline.run_cues(source, sentences, self.pins, advice)

    def prepare(self) -> None:
        """Raises what is wrong with this machine, which is no fault of the text."""
        shipped_encoder(self.settings.gpu)
