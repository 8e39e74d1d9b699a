"""Everything that gets time in the film: the events, and between them the sentences that gave none."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from fabula import lexicon
from fabula.decoding.events import Event
from fabula.decoding.scenes import Scene
from fabula.texts.segments import Segment, Span
from fabula.texts.sluglines import is_camera

NOTHING = ""  # the action of a sentence that gave no event
_DIRECTIONS = {
    "fade_in": re.compile(r"FADE (?:IN|UP)"),
    "fade_out": re.compile(r"FADE (?:OUT|TO)|CUT TO BLACK|BLACKOUT"),
    "close_up": re.compile(r"CLOSE|TIGHT|PUSH IN|ZOOM IN|INSERT|ECU"),
}
_UNSEEN = re.compile(r"[^\n]{1,40}\((?:V\.?O|O\.?[SC])\b")
_FALLS = {
    "rain": {"rain", "rainy", "raindrop", "drizzle", "downpour", "rainstorm", "thunderstorm"},
    "snow": {"snow", "snowy", "snowflake", "snowfall", "snowstorm", "blizzard"},
}
_NOT_FALLING = {"stop", "cease", "end", "melt", "no", "not", "without"}


def outline(events: Sequence[Event], sentences: Sequence[Segment], scenes: Mapping[Span, Scene | None]) -> list[Event]:
    """Each in its scene. Events that were written by hand, with no offsets, are played alone."""
    told = sorted({event.sentence for event in events if event.sentence[1]})
    if not told:
        return list(events)
    reached = list(accumulate((end for _, end in told), max))
    idle = [
        each.span
        for each in reversed(sentences)
        if not (before := bisect_right(told, (each.span[1], -1))) or reached[before - 1] <= each.span[0]
    ]
    # A scene that has events starts with the first of them, so that they play the same when read from a file.
    eventful = {event.scene for event in events}
    played: list[Event] = []
    for event in (*events, None):
        while idle and (event is None or idle[-1][0] < event.sentence[0]):
            span = idle.pop()
            scene = None if scenes.get(span) in eventful else scenes.get(span)
            nothing = Event(source="", id=str(span), sentence=span, span=None, action=NOTHING, args={}, probability=1)
            played.append(replace(nothing, scene=scene))
        played += [event] if event else []
    return _under_headings(played, [each for each in sentences if each.slug])


def _under_headings(events: list[Event], headings: list[Segment]) -> list[Event]:
    starts = [heading.span[0] for heading in headings]
    numbers = [bisect_right(starts, event.sentence[0]) for event in events]
    scenes = {
        number: Scene(number, None, slug.setting, slug.time, slug.heading)
        for number, heading in enumerate(headings, 1)
        if (slug := heading.slug)
    }
    scenes |= {n: event.scene for n, event in zip(numbers, events, strict=True) if n and event.scene}
    return [replace(event, scene=event.scene or scenes.get(n)) for n, event in zip(numbers, events, strict=True)]


def direction(sentence: str) -> str:
    """The film's motion that a screenplay's shot or transition asks for, if any."""
    line = sentence.lstrip("> ")
    return next((name for name, words in _DIRECTIONS.items() if is_camera(line) and words.search(line[:20])), "")


def is_unseen(sentence: str) -> bool:
    """Whether it is a line that is marked as a voice-over, or as spoken off screen."""
    return bool(_UNSEEN.match(sentence))


def weather(sentences: Sequence[Segment]) -> list[tuple[int, str]]:
    """The offsets at which the narration names rain or snow, or its end. Names and similes do not count."""
    changes = []
    for sentence in sentences:
        words = [lexicon.lemma(lexicon.lemma(word.text.lower(), "noun"), "verb") for word in sentence.words]
        for at, name in ((at, name) for at, word in enumerate(words) for name in _FALLS if word in _FALLS[name]):
            is_name = any(word.text.istitle() for word in sentence.words[max(at, 1) : at + 2])
            if not is_name and {"as", "like"}.isdisjoint(
                word.text.lower() for word in sentence.words[max(0, at - 2) : at]
            ):
                falls = _NOT_FALLING.isdisjoint(words[max(0, at - 2) : at + 3])
                changes.append((sentence.span[0], name if falls else ""))
    return changes
