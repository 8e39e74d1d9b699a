"""A domain with an action for each of a model's clips, to edit."""

import io
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from fabula.domain.model import Action
from fabula.errors import InputError
from fabula.stage import clips, models, motions

_NOTE = "# Actions drafted from a model's clips. Delete those that you do not need, and mend the descriptions.\n"
_SLOTS = {
    "other": ("target", "character"),
    "thing": ("item", "item"),
    "tool": ("tool", "item"),
    "place": ("place", "place"),
}


def actions_yaml(path: Path) -> str:
    """Each action has its clip's name, which is how the animation finds the clip again."""
    names = {name.rpartition("|")[2]: clips.words_of(name) for name in models.load(str(path)).clips}
    actions = [
        Action(name, description=" ".join(words)) for name, words in names.items() if words and not clips.is_still(name)
    ]
    if not actions:
        raise InputError("This model has no named clips. Export it with its skin and its animations.", path)
    chosen = motions.choose(actions, "story")
    entries = {action.name: _entry(action, chosen[action.name]) for action in actions}
    writer, stream = YAML(), io.StringIO()
    writer.default_flow_style, writer.width = None, 4096
    writer.dump({"types": {"person": "character", "animal": "character"}, "actions": entries}, stream)
    return _NOTE + stream.getvalue()


def _entry(action: Action, motion: motions.Motion) -> dict[str, Any]:
    tokens = (token for step in motion.steps for token in (step.performer, *step.arguments))
    roles = {role for token in tokens for role in token.rstrip("?").split("|")}
    optional = dict(slot for role, slot in _SLOTS.items() if role in roles)
    entry = {"description": action.description, "params": {"actor": "character"}, "optional": optional}
    return {key: value for key, value in entry.items() if value} | {"motion": motion.name}
