"""Text to a 3-D animation."""

from pathlib import Path
from typing import Literal, Unpack

from fabula.api.grounding import Options, ground
from fabula.api.resolving import Domains, DomainSource, FilePath, ModelSource, Text, narrative_of
from fabula.api.story import Story
from fabula.errors import InputError
from fabula.formats.edited import read_events
from fabula.narratives import STANDARD_INPUT, STORY_FILE, Narrative
from fabula.outputs import replacing, reserving
from fabula.stage.export import render
from fabula.texts.segments import Kind

_KINDS: dict[str, Literal["html", "glb"]] = {".html": "html", ".htm": "html", ".glb": "glb"}


def animate(
    story: Story | Text,
    output: FilePath,
    domain: DomainSource = None,
    *,
    problem: FilePath | None = None,
    model: ModelSource = None,
    events: FilePath | None = None,
    all_times: bool = False,
    encoding: str | None = None,
    kind: Kind | None = None,
    **options: Unpack[Options],
) -> None:
    """Writes a story as a page that plays it (`.html`) or as glTF (`.glb`).

    `story` is the result of `ground`, or what `ground` takes. `events` names a `.jsonl` file whose events are played
    in place of the story's own. Flashbacks, habits and dreams are played only with `all_times`.
    """
    path = Path(output)
    if (form := _KINDS.get(path.suffix.lower())) is None:
        raise InputError("An animation is a page or a glTF file. End its name in .html or .glb.", path)
    with reserving(path):
        if isinstance(story, Story):
            if domain or problem or model or options:
                raise InputError("This story is already grounded. Pass the domain, model and options to `ground`.")
        elif events is None:
            story = ground(story, domain, problem=problem, model=model, encoding=encoding, kind=kind, **options)
        if isinstance(story, Story):
            narrative, world, played = Narrative(story.source, story.text), story.domain, list(story)
        else:
            narrative = narrative_of(story, encoding, kind)
            world = Domains(domain, problem).of(narrative)
        if events is not None:
            played = read_events(Path(events), narrative, world)
        if not played:
            remedy = "`fabula ground --all` says why for each clause."
            raise InputError(f"The text gave no events, so there is nothing to animate. {remedy}", narrative.source)
        if not (played := [event for event in played if all_times or not event.time]):
            problem = "The text has only flashbacks, habits and dreams. Add --all-times to animate those."
            raise InputError(problem, narrative.source)
        animation = render(narrative.text, world, played, form, _title(narrative.source))
    with replacing(path) as stream:
        stream.write(animation)


def _title(source: str) -> str:
    path = Path(source)
    name = path.parent.name if path.name == STORY_FILE else "" if source == STANDARD_INPUT else path.stem
    words = name.replace("-", " ").replace("_", " ").strip(". ") or "story"
    return words[0].upper() + words[1:]
