"""Finds who listens to each speech, and which speakers are only heard."""

from collections.abc import Sequence
from itertools import groupby

from fabula.stage import outline
from fabula.stage.casting import Beat
from fabula.stage.locations import Visit

_TURNS = 3  # beats within which two speeches are one dialogue


def arrange(text: str, beats: Sequence[Beat], visits: Sequence[Visit]) -> None:
    for visit, pairs in groupby(zip(beats, visits, strict=True), lambda pair: pair[1]):
        acted = [beat for beat, _ in pairs if "actor" in beat.roles]
        heard = [beat for beat in acted if _is_heard(text, beat)]
        seen = {body for beat in acted if not _is_heard(text, beat) for body in beat.roles.values()}
        for beat in heard:
            if beat.roles["actor"] not in seen:
                beat.voice = beat.roles["actor"].label or beat.roles["actor"].name
                beat.roles.clear()
        _pair([beat for beat in acted if not beat.voice], visit.scripted)


def _is_heard(text: str, beat: Beat) -> bool:
    marked = beat.motion.name == "voice_over" or outline.is_unseen(text[slice(*beat.event.sentence)])
    return marked and bool(beat.words)


def _pair(beats: list[Beat], scripted: bool) -> None:
    speeches = [(at, beat) for at, beat in enumerate(beats) if beat.words and beat.motion.name != "think"]
    for number, (at, beat) in enumerate(speeches):
        around = [*reversed(speeches[max(0, number - _TURNS) : number]), *speeches[number + 1 : number + 2]]
        # One who has yet to come in is not there to listen.
        others = (
            other.roles["actor"]
            for when, other in around
            if abs(when - at) <= _TURNS and when <= at + 1 and other.roles["actor"] is not beat.roles["actor"]
        )
        if "other" not in beat.roles and beat.motion.has("say") and (listener := next(others, None)):
            beat.listener = listener
            if scripted:
                beat.roles["other"] = listener
