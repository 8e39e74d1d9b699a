"""Grounds a text with what the workbench left beside it: pinned corrections and a taught model."""

import logging
from pathlib import Path

from fabula.decoding.pins import NO_PINS, Pins
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.grounding.model import Model
from fabula.learning.corrections import read_pins
from fabula.learning.labels import gold_name
from fabula.narratives import Narrative

TAUGHT_MODEL = "taught.model"

_log = logging.getLogger("fabula")


def _corrections_file(narrative: Narrative, settings: Settings) -> Path | None:
    """Where a text's corrections would be, if it is a file that follows them."""
    if narrative.folder is None or narrative.line is not None or not settings.corrections or settings.one_per_line:
        return None
    return narrative.folder / gold_name(Path(narrative.source).name)


def may_have_pins(narrative: Narrative, settings: Settings) -> bool:
    return (path := _corrections_file(narrative, settings)) is not None and path.is_file()


def corrections_for(
    narrative: Narrative, domain: Domain, model: Model | None, settings: Settings
) -> tuple[Pins, Model | None]:
    """Without a `model`, a text uses the one taught in its folder, or else the shipped one."""
    pins, used = NO_PINS, []
    if path := _corrections_file(narrative, settings):
        if path.is_file():
            pins = read_pins(path, narrative.text, domain, narrative.kind)
        if count := len(pins.events) + len(pins.links):
            used.append(f"{count} correction{'s' * (count > 1)} from {path}")
        if model is None and (taught := path.with_name(TAUGHT_MODEL)).is_file():
            model = Model.load(taught)
            used.append(f"the model {taught}")
    if used:
        _log.info("Using %s. Pass --no-corrections to do without.", " and ".join(used))
    return pins, model
