"""Grounds a text with what the workbench left beside it: pinned corrections and a taught model."""

import logging
from pathlib import Path

from fabula.decoding.pins import NO_PINS, Pins
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.grounding.model import Model
from fabula.learning.corrections import read_pins
from fabula.learning.labels import GOLD_FILE
from fabula.narratives import STORY_FILE, Narrative

TAUGHT_MODEL = "taught.model"

_log = logging.getLogger("fabula")


def _corrected_folder(narrative: Narrative, settings: Settings) -> Path | None:
    is_story = narrative.line is None and Path(narrative.source).name == STORY_FILE
    return narrative.folder if is_story and settings.corrections and not settings.one_per_line else None


def may_have_pins(narrative: Narrative, settings: Settings) -> bool:
    return (folder := _corrected_folder(narrative, settings)) is not None and (folder / GOLD_FILE).is_file()


def corrections_for(
    narrative: Narrative, domain: Domain, model: Model | None, settings: Settings
) -> tuple[Pins, Model | None]:
    """Without a `model`, a story.txt uses the one taught beside it, and any other text the shipped one."""
    pins, used = NO_PINS, []
    if folder := _corrected_folder(narrative, settings):
        if (folder / GOLD_FILE).is_file():
            pins = read_pins(folder / GOLD_FILE, narrative.text, domain)
        if count := len(pins.events) + len(pins.links):
            used.append(f"{count} correction{'s' * (count > 1)} from {folder / GOLD_FILE}")
        if model is None and (folder / TAUGHT_MODEL).is_file():
            model = Model.load(folder / TAUGHT_MODEL)
            used.append(f"the model {folder / TAUGHT_MODEL}")
    if used:
        _log.info("Using %s. Pass --no-corrections to do without.", " and ".join(used))
    return pins, model
