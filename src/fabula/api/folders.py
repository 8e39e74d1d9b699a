"""Grounds a text with what the workbench left beside it: pinned corrections and a taught model."""

import logging
from collections.abc import Iterator
from pathlib import Path

from fabula.api.resolving import model_of, pipeline_for
from fabula.decoding.pins import NO_PINS
from fabula.decoding.pipeline import Item
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.grounding.model import Model
from fabula.learning.corrections import read_pins
from fabula.learning.labels import GOLD_FILE
from fabula.narratives import STORY_FILE, Narrative

TAUGHT_MODEL = "taught.model"

_log = logging.getLogger("fabula")


def items_for(narrative: Narrative, domain: Domain, model: Model | None, settings: Settings) -> Iterator[Item]:
    """Without a `model`, a story.txt uses the one taught beside it, and any other text the shipped one."""
    pins, used, folder = NO_PINS, [], narrative.folder
    is_story = narrative.line is None and Path(narrative.source).name == STORY_FILE
    if folder and is_story and settings.corrections and not settings.one_per_line:
        if (folder / GOLD_FILE).is_file():
            pins = read_pins(folder / GOLD_FILE, narrative.text, domain)
        if count := len(pins.events) + len(pins.links):
            used.append(f"{count} correction{'s' * (count > 1)} from {folder / GOLD_FILE}")
        if model is None and (folder / TAUGHT_MODEL).is_file():
            model = Model.load(folder / TAUGHT_MODEL)
            used.append(f"the model {folder / TAUGHT_MODEL}")
    if used:
        _log.info("Using %s. Pass --no-corrections to do without.", " and ".join(used))
    return pipeline_for(domain, model_of(model), settings).run(narrative.source, narrative.text, pins)
