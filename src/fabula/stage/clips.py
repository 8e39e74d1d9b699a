"""Chooses among a model's clips by what their names mean."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from fabula import lexicon
from fabula.domain.model import Domain, Entity
from fabula.domain.names import refusal
from fabula.domain.words import split_name
from fabula.errors import suggest
from fabula.reading.vectors import embed
from fabula.stage import gestures, motions
from fabula.stage.models import Model

IDLE = "idle"
_FITS = 0.72  # the least likeness between a clip's name and what is wanted
_EXTRA_WORD = 0.04  # of two fitting names the plainer wins
_STILLS = {"pose", "tpose", "bind"}


@cache
def words_of(name: str) -> tuple[str, ...]:
    """Without an exporter's prefix, and a variant's letter or number: `Armature|Walking_A` is "walk"."""
    words = split_name(name.rpartition("|")[2]).split()
    return tuple(
        lexicon.lemma(word, "verb", word.endswith("ing") or None) for word in words if word[1:] and word.isalpha()
    )


def is_still(name: str) -> bool:
    return not _STILLS.isdisjoint(words_of(name))


def asked(entity: Entity, model: Model, domain: Domain) -> dict[str, str]:
    """The clips that the domain names, by action or motion."""
    known = [*domain.actions, *motions.library()["story"], IDLE]
    for key, clip in entity.look.clips:
        if key not in known:
            raise refusal(
                f"'{entity.name}' has a clip for '{key}', which is no action or motion. {suggest(key, known)}",
                key,
            )
        if clip not in model.clips:
            remedy = suggest(clip, model.clips) if model.clips else "Export it with its skin and animations."
            raise refusal(f"The model of '{entity.name}' has no clip '{clip}'. {remedy}", clip)
    return {str(key): str(clip) for key, clip in entity.look.clips}


@cache
def _likeness(phrase: str, clip: str) -> float:
    """How well the clip's words cover the phrase's."""
    wanted, has = phrase.split(), words_of(clip)
    if "".join(wanted) in ("".join(has), *has):
        return 1.0
    alike = embed([f"to {word}" for word in wanted]) @ embed([f"to {word}" for word in has]).T
    alike = np.maximum(alike, np.equal.outer(wanted, has)) if has else np.zeros((len(wanted), 1))
    # The verb counts most, so that "sit down" takes `Sit` and not `Lie_Down`.
    return float(np.average(alike.max(axis=1), weights=[4 * len(wanted) - 3, *[1] * (len(wanted) - 1)]))


def nearest(clips: Iterable[str], *wishes: Sequence[str]) -> str | None:
    """The clip that best meets the wishes together, if it fits any. Each lists phrases, the likeliest first."""
    scores = {}
    for clip in clips:
        fits = [max(_likeness(phrase, clip) - 0.02 * min(at, 5) for at, phrase in enumerate(wish)) for wish in wishes]
        if max(fits) >= _FITS:
            words = words_of(clip)
            partial = 0.3 * is_still(clip) + 0.1 * (IDLE in words)  # `Jump_Idle` is only the middle of a jump
            scores[clip] = sum(fit for fit in fits if fit >= _FITS) - _EXTRA_WORD * len(words) - partial
    return max(scores, key=lambda clip: scores[clip], default=None)


def choose(
    clips: Sequence[str], named: dict[str, str], gesture: str, deed: tuple[str, str] | None, raised: bool
) -> str | None:
    """For a gesture, which may be the heart of an action and its motion."""
    action, motion = deed or ("", "")
    for key in (action, motion, {"dead": "die", "lie": "lie_down"}.get(gesture, gesture)):
        if key in named:
            return named[key]
    if same := next(
        (
            clip
            for clip in clips
            if action and words_of(action) and split_name(clip.rpartition("|")[2]) == split_name(action)
        ),
        None,
    ):
        return same
    wishes = [gestures.library()[gesture].get("clip", [split_name(gesture)])]
    if gesture == "sit":
        clips = [clip for clip in clips if ("floor" if raised else "chair") not in words_of(clip)] or clips
    if (known := motions.library()["story"].get(motion)) and gesture not in ("walk", "nod"):
        wishes.append(known.words)
    return nearest(clips, *wishes)
