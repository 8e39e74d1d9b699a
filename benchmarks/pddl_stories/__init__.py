"""Model-labelled stories for five PDDL worlds."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


def rows(worlds: Path) -> Iterator[dict[str, Any]]:
    """The stories as rows of a labelled corpus. `worlds` holds a folder for each, named as the row's id."""
    for world, sentences in YAML(typ="safe").load(Path(__file__).with_name("stories.yaml")).items():
        text, events = "", []
        for entry in sentences:
            [(sentence, labels)] = entry.items()
            start = len(text)
            for trigger, action, args in labels:
                [at] = (start + found.start() for found in re.finditer(rf"\b{trigger}\b", sentence))
                place = {"sentence": [start, start + len(sentence)], "span": [at, at + len(trigger)]}
                events.append({**place, "action": action, "args": args})
            text += sentence + " "
        files = {name: str(worlds / world / f"{name}.pddl") for name in ("domain", "problem")}
        yield {"id": world, "text": text.rstrip(), "events": events, **files}
