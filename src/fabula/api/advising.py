"""Brings in a language model if the settings name one. Its client is an extra, and slow to import."""

from collections.abc import Iterable

from fabula.decoding.advice import Advice
from fabula.decoding.pins import NO_PINS, Pins
from fabula.decoding.pipeline import Pipeline
from fabula.decoding.settings import Settings
from fabula.reading.cues import Sentence


def announce(settings: Settings) -> None:
    """Says where the text goes, once. Call it in the user's own process, not on a worker."""
    if settings.llm:
        from fabula.consulting import consultation

        consultation.announce(settings)


def advice_for(
    pipeline: Pipeline, source: str, text: str, sentences: Iterable[Sentence], pins: Pins = NO_PINS, asks: bool = True
) -> Advice:
    """Without a language model, `sentences` is left untouched."""
    if not pipeline.settings.llm:
        return {}
    from fabula.consulting import consultation

    return consultation.consult(pipeline, source, text, sentences, pins, asks)
