"""Text to cues."""

from fabula.api.resolving import Text, narrative_of, narratives_of
from fabula.formats.cues import cues_lines
from fabula.texts.segments import Kind


def read(text: Text, *, one_per_line: bool = False, encoding: str | None = None, kind: Kind | None = None) -> str:
    """The predicates and PropBank roles of a string, or of the texts at a `Path`, as XML that `ground` accepts."""
    narratives = [narrative_of(text, kind=kind)] if isinstance(text, str) else narratives_of(text, encoding, kind)
    return "".join(cues_lines(narratives, one_per_line))
