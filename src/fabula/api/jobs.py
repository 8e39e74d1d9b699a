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
from fabula.reading.recording import Recording
from fabula.running.parcels import Parcel, parcel_of

_LONGEST_KEPT = 300_000  # characters; the cues of a longer text would fill the memory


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
        text, by_line = self.narrative.text, self.settings.one_per_line
        encode = shipped_encoder(self.settings.gpu).encode
        drafts = lacks_a_cast(domain := self.domain.content)
        is_read_again, is_long = bool(drafts or self.settings.llm), len(text) > _LONGEST_KEPT
        encode = Recording(encode).encode if is_read_again and is_long else encode
        sentences: Iterable[Sentence] = self.narrative.sentences(by_line, encode)
        is_kept = is_read_again and not is_long and not by_line
        sentences = list(sentences) if is_kept else sentences
        if drafts:
            domain = drafted_domain(sentences if is_kept else self.narrative.sentences(encode=encode), domain)
        pipeline = pipeline_for(domain, model_of(self.model.content if self.model else None), self.settings)
        source, advice = self.narrative.source, None
        if self.settings.llm:
            again = sentences if is_kept else self.narrative.sentences(by_line, encode)
            advice = advice_for(pipeline, source, text, again, self.pins)
        return domain, pipeline.run_cues(source, sentences, self.pins, advice)

    def prepare(self) -> None:
        """Raises what is wrong with this machine, which is no fault of the text."""
        shipped_encoder(self.settings.gpu)
