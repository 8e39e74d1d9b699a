"""Trains a folder's model on its corrections, and says what that changed."""

from dataclasses import dataclass

from fabula.api.training import train
from fabula.errors import InputError
from fabula.grounding.model import model_bytes
from fabula.learning.supervised import Progress
from fabula.narratives import STORY_FILE
from fabula.workbench import changes
from fabula.workbench.desk import Desk
from fabula.workbench.script import Difference, Script, differences


@dataclass(frozen=True)
class Outcome:
    text: str
    changed: list[Difference]  # among the triggers that nobody has reviewed
    corrected: int  # triggers
    known_before: int  # how many of those the model read so without being told
    known_after: int


def teach(desk: Desk, progress: Progress) -> Outcome:
    """Always starts from the shipped weights, as `fabula train` does, so a correction taken back is unlearned."""
    view, before = desk.view, desk.view.grounded
    if len(view.unusable()) == len(view.corrections.corrections) and not view.corrections.other_labels:
        raise InputError("There is nothing to learn from yet. Accept or correct some events first.")
    model = train(desk.folder.path(STORY_FILE).parent, before.domain, progress=progress)
    progress("Comparing", 0, 1)
    old, new = (desk.viewer.script(view, before.domain, each, pinned=False) for each in (before.model, model))
    changed = differences(before, desk.viewer.script(view, before.domain, model))
    desk.apply(changes.adopt_model(view, model_bytes(model)))
    corrected = {beat.place for beat in before.beats if beat.pinned}

    def known(script: Script) -> int:
        return len(corrected - {difference.place for difference in differences(before, script)})

    return Outcome(view.text, changed, len(corrected), known(old), known(new))
