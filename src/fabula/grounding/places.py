"""Which places may lie inside which, as far as their names tell."""

from functools import lru_cache

from fabula import lexicon
from fabula.grounding.natures import head_word, noun_nature

_ENCLOSING = ("building", "housing", "vehicle", "municipality", "administrative district", "establishment")


@lru_cache(maxsize=2**12)
def is_fixture(name: str) -> bool:
    """A desk, a bed or a box: whoever is at one is still in the room where it stands."""
    noun = lexicon.lemma(head_word(name), "noun")
    is_thing = noun_nature(noun) == "thing" or lexicon.is_a(noun, ("furniture", "window", "door", "fireplace"))
    return is_thing and not lexicon.is_a(noun, ("vehicle", "facility"))


def may_lie_in(inner: str, outer: str) -> bool:
    small, large = (lexicon.lemma(head_word(name), "noun") for name in (inner, outer))
    encloses = [lexicon.is_a(noun, _ENCLOSING) for noun in (small, large)]
    return is_fixture(inner) or (encloses[1] and (not encloses[0] or not lexicon.senses(large, "noun")))
