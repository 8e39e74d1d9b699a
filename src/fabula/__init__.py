"""Turns narrative text into the actions of your own world. Only the names in `__all__` are public."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from fabula.errors import DomainError, FabulaError, FabulaWarning, InputError, ModelError

# Unless this is set before it loads, onnxruntime reports to Microsoft and stores a device id. Every process that runs
# the reader, a worker on another machine included, imports this module first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

if TYPE_CHECKING:
    from fabula.api.animation import animate
    from fabula.api.asking import ask
    from fabula.api.checking import check, load_domain
    from fabula.api.grounding import draft, ground, stream
    from fabula.api.learning import learn
    from fabula.api.live import LiveStory
    from fabula.api.reading import read
    from fabula.api.serving import serve
    from fabula.api.story import Story
    from fabula.api.training import evaluate, train
    from fabula.api.verifying import Verdict, verify
    from fabula.decoding.events import Event, Skipped
    from fabula.decoding.scenes import Scene
    from fabula.domain.model import Domain
    from fabula.grounding.model import Model
    from fabula.questions.answering import Answer

__all__ = [
    "Answer",
    "Domain",
    "DomainError",
    "Event",
    "FabulaError",
    "FabulaWarning",
    "InputError",
    "LiveStory",
    "Model",
    "ModelError",
    "Scene",
    "Skipped",
    "Story",
    "Verdict",
    "animate",
    "ask",
    "check",
    "draft",
    "evaluate",
    "ground",
    "learn",
    "load_domain",
    "read",
    "serve",
    "stream",
    "train",
    "verify",
]

# Loaded on first use, so that `fabula --help` need not wait for NumPy and the reader.
_MODULES = {
    "api.animation": ("animate",),
    "api.asking": ("ask",),
    "api.checking": ("check", "load_domain"),
    "api.grounding": ("draft", "ground", "stream"),
    "api.learning": ("learn",),
    "api.live": ("LiveStory",),
    "api.reading": ("read",),
    "api.serving": ("serve",),
    "api.story": ("Story",),
    "api.training": ("evaluate", "train"),
    "api.verifying": ("Verdict", "verify"),
    "decoding.events": ("Event", "Skipped"),
    "decoding.scenes": ("Scene",),
    "domain.model": ("Domain",),
    "grounding.model": ("Model",),
    "questions.answering": ("Answer",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"fabula.{module}"), name)
        raise AttributeError(f"module 'fabula' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return __all__
