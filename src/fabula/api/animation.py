"""Text to a 3-D animation."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Literal, Unpack

from fabula.api.grounding import Options, ground
from fabula.api.resolving import Domains, DomainSource, FilePath, ModelSource, Text, narrative_of
from fabula.api.story import Story
from fabula.decoding.events import Event
from fabula.errors import InputError
from fabula.formats.edited import read_events
from fabula.narratives import STANDARD_INPUT, STORY_FILE, Narrative
from fabula.outputs import replacing, reserving
from fabula.stage import recording
from fabula.stage.export import render
from fabula.texts.segmentation import segment
from fabula.texts.segments import Kind

_Form = Literal["html", "glb", "mp4", "png"]
_FORMS: dict[str, _Form] = {".html": "html", ".htm": "html", ".glb": "glb", ".mp4": "mp4", ".png": "png"}
_HEIGHTS, _RATES = range(90, 2161), range(1, 61)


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
    height: int | None = None,
    fps: int = recording.FRAME_RATE,
    progress: Callable[[str, int, int], None] | None = None,
    **options: Unpack[Options],
) -> None:
    """Writes a story as a page that plays it (`.html`), glTF (`.glb`), a video (`.mp4`) or a storyboard (`.png`).

    `story` is the result of `ground`, or what `ground` takes. `events` names a `.jsonl` file whose events are played
    in place of the story's own. Flashbacks, habits and dreams are played only with `all_times`. `height` is that of a
    frame of the video or storyboard, in pixels. `progress` is told a task, and how many of its frames are done.
    """
    path = Path(output)
    if (form := _FORMS.get(path.suffix.lower())) is None:
        raise InputError("This is no kind of animation. End its name in .html, .glb, .mp4 or .png.", path)
    if (height is not None and height not in _HEIGHTS) or fps not in _RATES:
        raise InputError("Give a height from 90 to 2160 pixels, and from 1 to 60 frames a second.")
    # The browser is opened first, so that its lack is told before the text is read.
    with reserving(path), recording.screen() if form in recording.HEIGHTS else nullcontext() as browser:
        if isinstance(story, Story):
            if domain or problem or model or options:
                raise InputError("This story is already grounded. Pass the domain, model and options to `ground`.")
        elif events is None:
            story = ground(story, domain, problem=problem, model=model, encoding=encoding, kind=kind, **options)
        if isinstance(story, Story):
            narrative, world, played = Narrative(story.source, story.text).as_kind(kind), story.domain, list(story)
            scenes = dict(zip(story.sentences, story.scenes, strict=True))
        else:
            narrative, scenes = narrative_of(story, encoding, kind), {}
            world = Domains(domain, problem).of(narrative)
        played = _playable(read_events(Path(events), narrative, world) if events else played, all_times, narrative)
        sentences = list(segment(narrative.text, options.get("one_per_line", False), narrative.kind))
        title = _title(narrative.source)
        data = render(narrative.text, world, played, "glb" if form == "glb" else "html", title, sentences, scenes)
        if browser and form == "png":
            data = recording.storyboard(browser, data, title, height or recording.HEIGHTS[form])
        elif browser:
            data = recording.video(browser, data, height or recording.HEIGHTS[form], fps, progress)
    with replacing(path) as stream:
        stream.write(data)


def _playable(events: list[Event], all_times: bool, narrative: Narrative) -> list[Event]:
    if not events:
        remedy = "`fabula ground --all` says why for each clause."
        raise InputError(f"The text gave no events, so there is nothing to animate. {remedy}", narrative.source)
    if not (played := [event for event in events if all_times or not event.time]):
        problem = "The text has only flashbacks, habits and dreams. Add --all-times to animate those."
        raise InputError(problem, narrative.source)
    return played


def _title(source: str) -> str:
    path = Path(source)
    name = path.parent.name if path.name == STORY_FILE else "" if source == STANDARD_INPUT else path.stem
    words = name.replace("-", " ").replace("_", " ").strip(". ") or "story"
    return words[0].upper() + words[1:]
