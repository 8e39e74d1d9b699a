"""Who is whose father, daughter or friend, from a domain's relations and from what the words for kin imply."""

from collections import defaultdict
from collections.abc import Iterator

from fabula import lexicon
from fabula.domain.model import Domain
from fabula.domain.words import split_name
from fabula.lexicon import FUNCTION_WORDS

# Each tie with its converse, and its words: those for anyone, for a man, and for a woman.
_TIES = {
    "parent": ("child", "parent / father dad daddy papa pa / mother mom mum mommy mummy mama mamma ma"),
    "child": ("parent", "child kid / son / daughter"),
    "sibling": ("sibling", "sibling twin / brother / sister"),
    "spouse": ("spouse", "spouse married / husband / wife"),
    "grandparent": ("grandchild", "grandparent / grandfather grandpa granddad / grandmother grandma granny"),
    "grandchild": ("grandparent", "grandchild / grandson / granddaughter"),
    "uncle": ("nephew", "/ uncle / aunt auntie"),
    "nephew": ("uncle", "/ nephew / niece"),
    "cousin": ("cousin", "cousin //"),
    "friend": ("friend", "friend pal //"),
    "neighbour": ("neighbour", "neighbour neighbor //"),
    "enemy": ("enemy", "enemy foe //"),
    "teacher": ("pupil", "teacher tutor mentor //"),
    "pupil": ("teacher", "pupil student //"),
}
_WORDS = {
    word: (tie, gender)
    for tie, (_, groups) in _TIES.items()
    for gender, group in zip((None, "male", "female"), groups.split("/"), strict=True)
    for word in group.split()
}


def is_relative(noun: str) -> bool:
    return noun in _WORDS


class Relatives:
    """`father(nanuk, tuk)`, `father_of(nanuk, tuk)` and `has_father(tuk, nanuk)` all make Nanuk Tuk's father."""

    def __init__(self, domain: Domain) -> None:
        self._genders = {name: entity.gender for name, entity in domain.entities.items()}
        # For a tie and someone who has it: each who is that to them, with the gender that the relation's name gives.
        self._known = defaultdict[tuple[str, str], dict[str, str | None]](dict)
        for name, *pair in sorted(domain.relations):
            words = split_name(name).split()
            if len(pair) == 2 and (nouns := [word for word in words if word not in FUNCTION_WORDS]):
                self._add(lexicon.lemma(nouns[-1], "noun"), *(pair[::-1] if words[0] == "has" else pair))

    def of(self, owner: str, noun: str) -> list[str]:
        tie, wanted = _WORDS.get(noun, (noun, None))
        found = dict(self._implied(tie, owner)) | self._known.get((tie, owner), {})
        genders = {name: gender or self._genders[name] for name, gender in found.items() if name in self._genders}
        return [name for name, gender in genders.items() if wanted is None or gender in (wanted, None)]

    def _add(self, noun: str, relative: str, owner: str) -> None:
        tie, gender = _WORDS.get(noun, (noun, None))
        self._known[tie, owner][relative] = gender
        if tie in _TIES:
            self._known[_TIES[tie][0], relative].setdefault(owner, None)

    def _implied(self, tie: str, owner: str) -> Iterator[tuple[str, str | None]]:
        steps = {
            "sibling": ("parent", "child"),
            "grandparent": ("parent", "parent"),
            "grandchild": ("child", "child"),
            "uncle": ("parent", "sibling"),
            "nephew": ("sibling", "child"),
        }
        if tie in steps:
            for between in self._known.get((steps[tie][0], owner), ()):
                yield from (each for each in self._known.get((steps[tie][1], between), {}).items() if each[0] != owner)
