"""Drafts a cast from a text: its characters, props and places."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import cast

from fabula import lexicon
from fabula.domain.model import Gender
from fabula.drafting.chains import Chain, find_chains
from fabula.reading.cues import Sentence
from fabula.reading.outputs import GENDERS, KINDS

MAX_ENTITIES = 400
NARRATOR, ADDRESSEE = "narrator", "you"

_TYPES = {"person": "person", "animal": "animal", "being": "character", "thing": "item", "place": "place"}
_BY_PRONOUN = {"i": NARRATOR, "you": ADDRESSEE, "he": "man", "she": "woman"}


@dataclass
class Drafted:
    name: str
    types: list[str] = field(default_factory=list)
    gender: Gender | None = None
    aliases: list[str] = field(default_factory=list)


def draft_cast(sentences: Iterable[Sentence]) -> list[Drafted]:
    """Types are those of the built-in `storybook`."""
    chains = [chain for chain in find_chains(sentences) if chain.kinds[-1] < 0.75 * chain.kinds.sum() or chain.names]
    kept = set(sorted(chains, key=lambda chain: -len(chain.heads))[:MAX_ENTITIES])
    drafted: dict[str, Drafted] = {}
    for each in filter(None, (_drafted(chain) for chain in chains if chain in kept)):
        drafted.setdefault(each.name, each)
    return sorted(
        drafted.values(),
        key=lambda each: ("person", "animal", "character", "tool", "item", "place").index(each.types[0]),
    )


def _drafted(chain: Chain) -> Drafted | None:
    names = sorted(chain.names, key=len, reverse=True) or [noun for noun, _ in chain.nouns.most_common(1)]
    names = names or [(_BY_PRONOUN[word],) for word in _BY_PRONOUN if chain.pronouns[word]][:1]
    if not names:
        return None
    types = [_TYPES[KINDS[int(chain.kinds[:-1].argmax())]]]
    drafted = Drafted("_".join(names[0]), types, aliases=[" ".join(name) for name in names[1:]])
    if chain.is_being:
        sure = chain.genders.max() > 0.7 * chain.genders.sum()
        drafted.gender = cast(Gender, GENDERS[int(chain.genders.argmax())]) if sure else None
    elif types == ["item"]:
        is_tool = chain.prepositions["with"] or lexicon.is_a(
            names[0][-1], ("implement", "weapon", "instrument", "device")
        )
        is_place = (
            chain.prepositions.keys() - {"with", "for", "of", "obj", "nsubj"}
            or chain.kinds[KINDS.index("place")] > 0.15 * chain.kinds.sum()
        )
        drafted.types = ["tool" if is_tool else "item", *(["place"] if is_place else [])]
    elif chain.prepositions["obj"]:
        drafted.types.append("item")
    return drafted
