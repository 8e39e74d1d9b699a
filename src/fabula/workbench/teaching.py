"""Trains a folder's model on the corrections of all its texts, and says what that changed."""

from fabula.api.training import train
from fabula.errors import InputError
from fabula.grounding.model import model_bytes
from fabula.learning.labels import gold_name
from fabula.learning.supervised import Progress
from fabula.workbench import changes
from fabula.workbench.desk import Desk
from fabula.workbench.script import Difference, differences


def teach(desk: Desk, progress: Progress) -> list[Difference]:
    """Always starts from the shipped weights, as `fabula train` does, so a correction taken back is unlearned."""
    view, folder = desk.current(), desk.folder
    labelled = [folder.path(name) for name in view.texts if folder.read(gold_name(name))]
    if not labelled:
        raise InputError("There is nothing to learn from yet. Accept or correct some events first.")
    model = train(labelled, view.grounded.domain, progress=progress)
    progress("Comparing", 0, 1)
    desk.apply(changes.adopt_model(view, "teaching", model_bytes(model)))
    return differences(view.grounded, desk.view.grounded) if desk.view.text == view.text else []
