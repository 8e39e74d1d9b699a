"""Which places may lie inside which, as far as their names tell."""

from functools import lru_cache

from fabula import lexicon
from fabula.grounding.natures import head_word, noun_nature

_FURNISHINGS = ("furniture", "desk", "table", "window", "fireplace", "shelf", "counter", "kitchen appliance")
_ROOMY = ("vehicle", "facility", "passageway", "road", "lane", "stairway", "deck", "roof")
_ENCLOSING = ("building", "housing", "home", "vehicle")
_REGIONS = ("municipality", "administrative district", "village", "island")


@lru_cache(maxsize=2**12)
def is_fixture(name: str) -> bool:
    """A desk, a bed or a box: whoever is at one is still in the room where it stands."""
    noun = lexicon.lemma(head_word(name), "noun")
    is_thing = noun_nature(noun) == "thing" or lexicon.is_a(noun, _FURNISHINGS)
    return is_thing and not lexicon.is_a(noun, _ROOMY) and lexicon.category(noun, "noun") != "substance"


def is_room_of(inner: str, outer: str) -> bool:
    small, large = (lexicon.lemma(head_word(name), "noun") for name in (inner, outer))
    return lexicon.is_a(small, ("room",)) and not lexicon.is_a(large, ("room",)) and lexicon.is_a(large, _ENCLOSING)


def may_lie_in(inner: str, outer: str) -> bool:
    small, large = (lexicon.is_a(lexicon.lemma(head_word(name), "noun"), _REGIONS) for name in (inner, outer))
    return is_fixture(inner) or is_room_of(inner, outer) or (large and not small)


@lru_cache(maxsize=2**12)
def is_furnishing(name: str) -> bool:
    """A fixture that one reaches without leaving the room. One goes to bed from anywhere."""
    noun = lexicon.lemma(head_word(name), "noun")
    return lexicon.is_a(noun, _FURNISHINGS) and not lexicon.is_a(noun, ("bed",))


@lru_cache(maxsize=2**12)
def is_worn(name: str) -> bool:
    """A pocket, a coat or a hand: what is put there stays with whoever put it."""
    noun = lexicon.lemma(head_word(name), "noun")
    return lexicon.is_a(noun, ("pouch", "clothing", "sleeve", "belt", "backpack", "purse", "external body part"))
