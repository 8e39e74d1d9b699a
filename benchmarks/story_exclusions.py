"""Common-sense exclusions for the storybook actions, of which a benchmark keeps those that its stories bear out."""

from collections.abc import Sequence
from dataclasses import replace

from fabula.domain.model import Choice, Domain, Exclusion
from fabula.learning.labels import Labelled
from fabula.papers.constrained import excluded_labels

# A slot and a type, and the actions that they do not go with.
_NEVER = {
    "animals do not talk": ("subject", "animal", "talk ask shout whisper thank"),
    "animals do not trade": ("subject", "animal", "buy sell"),
    "animals do not dress": ("subject", "animal", "wear take_off"),
    "animals do not ride or shoot": ("subject", "animal", "ride shoot"),
    "animals keep no house": ("subject", "animal", "cook burn fill pour wash plant"),
    "animals have no craft": ("subject", "animal", "cut sharpen build repair tie"),
    "people do not bite or roar": ("subject", "person", "bite roar"),
    "people do not fly": ("subject", "person", "fly"),
    "people are not ridden, hunted or eaten": ("object", "person", "ride hunt eat"),
}


def _exclusions(domain: Domain) -> list[Exclusion]:
    def members(slot: str, type_name: str) -> Choice:
        return Choice(slot, frozenset(domain.of_type(type_name)))

    return [
        Exclusion("animals use no tools", members("subject", "animal"), members("tool", "tool")),
        *(
            Exclusion(name, members(slot, type_name), Choice(None, frozenset(actions.split())))
            for name, (slot, type_name, actions) in _NEVER.items()
        ),
    ]


def _declaring(story: Labelled, exclusions: Sequence[Exclusion]) -> Labelled:
    return replace(story, domain=replace(story.domain, exclusions=tuple(exclusions)))


def with_true_exclusions(stories: Sequence[Labelled]) -> list[Labelled]:
    """Each story with the exclusions that no label of any of them breaks."""
    broken = {
        exclusion.name
        for story in stories
        for exclusion in _exclusions(story.domain)
        if any(excluded_labels(_declaring(story, [exclusion])))
    }
    return [_declaring(story, [e for e in _exclusions(story.domain) if e.name not in broken]) for story in stories]
