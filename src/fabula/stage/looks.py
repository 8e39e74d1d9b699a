"""Which shape an entity takes, and in which colours."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Literal

from fabula import lexicon
from fabula.domain.model import ANY_TYPE, Domain, Entity
from fabula.domain.names import refusal
from fabula.domain.words import split_name
from fabula.errors import suggest
from fabula.stage import rigs
from fabula.stage.forms import PALETTE, linear_color
from fabula.stage.rigs import Rig, Shape

Use = Literal["figure", "place", "thing"]
_SETS = ("scenery", "building", "furniture", "vehicle", "fitting", "nowhere")
_KINDS = {
    "figure": (("creature",),),
    "place": (_SETS, ("prop",), ("creature",)),
    "thing": (("prop",), _SETS, ("creature",)),
}
_STAND_INS = {"figure": "man", "place": "signpost", "thing": "parcel"}
_LIVING = ("person", "animal")
_SCENIC = ("artifact", "plant", "object", "location", "group", "top")
_PHYSICAL = (*_SCENIC, "food", "possession", "substance")
_NO_PROPS = ("body", "phenomenon", "feeling", "time")  # a nose, a sunbeam
_CLOTHES = "red blue green yellow purple teal orange pink navy lime".split()
_WALLS, _ROOFS = "cream mint sky pink yellow".split(), "red slate bark navy".split()
_TROUSERS = "navy bark slate".split()
_SKINS_AND_HAIR = [
    ("#f3c9a5", "bark"), ("#e0ad80", "ink"), ("#f7d7bd", "rust"), ("#c08a5c", "ink"), ("#f3c9a5", "gold"),
    ("#9c6a45", "ink"), ("#e8b98f", "bark"),
]  # fmt: skip
_FURTHEST_KIND = 3  # steps up WordNet, beyond which a stand-in is better than a wrong shape
_NOT_HUMAN = ("monkey", "robot", "alien", "monster", "giant")
_YOUNG = ("baby", "boy", "girl")
_SIZES = {"baby": 0.6, "little": 0.85, "small": 0.8, "tiny": 0.6, "young": 0.85, "big": 1.25, "great": 1.2, "huge": 1.5}


def endings(name: str) -> Iterator[str]:
    """The name and its shorter endings, so that the head noun decides: "little red cap", "red cap", "cap"."""
    words = [word for word in re.split(" (?:of|in|with) ", split_name(name))[0].split() if not word.isdigit()]
    for start in range(len(words)):
        yield " ".join(words[start:])


def _head(entity: Entity) -> str:
    return lexicon.lemma(["", *endings(entity.name)][-1], "noun")


@cache
def _index(kinds: tuple[str, ...]) -> tuple[dict[str, Shape], dict[int, Shape]]:
    """The shapes of these kinds by word, and by each word's usual sense."""
    listed = [(word, shape) for shape in rigs.shapes().values() if shape.kind in kinds for word in shape.words]
    by_sense: dict[int, Shape] = {}
    for word, shape in [(word, shape) for word, shape in listed if shape.kind != "nowhere"]:
        wanted = {"creature": ("animal", "top"), "prop": _PHYSICAL}.get(shape.kind, _SCENIC)
        if shape.plan == "person" and shape.name != "monkey":
            wanted = ("person", "top")
        for sense in lexicon.senses(word, "noun"):
            if lexicon.synset(sense).category in wanted:
                by_sense.setdefault(sense, shape)
                break
    return {word.replace(" ", ""): shape for word, shape in reversed(listed)}, by_sense


def _listed(phrase: str, kinds: tuple[str, ...]) -> Shape | None:
    by_word = _index(kinds)[0]
    return by_word.get(phrase.replace(" ", "")) or by_word.get(lexicon.lemma(phrase, "noun", True).replace(" ", ""))


def _inherited(phrase: str, kinds: tuple[str, ...], categories: tuple[str, ...]) -> Shape | None:
    by_sense = _index(kinds)[1]
    senses = lexicon.senses(lexicon.lemma(phrase, "noun"), "noun")
    # Most first names are also some rare word for a person, and most nouns have some rare physical sense.
    usual = list(senses)[: 1 if categories == ("person",) else None if categories == ("animal",) else 3]
    for sense in [sense for sense in usual if lexicon.synset(sense).category in categories][:2]:
        for ancestor, steps in lexicon.ancestors(sense).items():
            if ancestor in by_sense and (steps <= _FURTHEST_KIND or by_sense[ancestor].kind == "creature"):
                return by_sense[ancestor]
    return None


def _matches(name: str, use: Use, categories: tuple[str, ...]) -> Iterator[Shape | None]:
    for phrase in endings(name):
        yield from (_listed(phrase, kinds) for kinds in _KINDS[use])
        if use == "place":  # where one goes is an oak tree, not oak wood
            yield _inherited(phrase, _SETS, categories)
        yield _inherited(phrase, tuple(kind for kinds in _KINDS[use][:2] for kind in kinds), categories)
    if use == "thing":  # "gold piece"
        yield from (_listed(word, ("prop",)) for word in split_name(name).split()[:-1])
    if name.isalpha() and use != "figure":  # words run together, as in "winebottle"
        for start in range(3, len(name) - 2):
            if lexicon.frequency(name[:start].lower(), "noun") >= 0:
                yield from (_listed(name[start:].lower(), kinds) for kinds in _KINDS[use][:2])
        yield _inherited(name.lower(), ("creature",), ("animal",))


def _living_type(entity: Entity, domain: Domain) -> str | None:
    """Gives "person" or "animal" if one of the entity's types says so, and "" if it only says that it lives."""
    heads = [name.split()[-1] for kind in _types(entity, domain) if (name := split_name(kind))]
    for head in heads:
        if head in ("person", "human", "humanoid"):
            return "person"
        if head in ("animal", "creature", "beast"):
            return "animal"
    alive = any(head in ("character", "agent") or lexicon.category(head, "noun") in _LIVING for head in heads)
    return "" if alive else None


def _types(entity: Entity, domain: Domain) -> list[str]:
    return [*entity.types, *sorted(domain.types_of(entity.name) - {ANY_TYPE, *entity.types})]


def asked_shape(entity: Entity) -> Shape | None:
    if (name := entity.look.shape) is None:
        return None
    known = {name: shape for name, shape in rigs.shapes().items() if shape.kind != "piece"}
    if shape := known.get(split_name(name).replace(" ", "_")):
        return shape
    raise refusal(f"The entity '{entity.name}' asks for the unknown shape '{name}'. {suggest(name, known)}", name)


def asked_color(entity: Entity) -> str | None:
    if (color := entity.look.color) and linear_color(color) is None:
        remedy = f"{suggest(color, PALETTE)} A code such as '#ff8800' also works."
        raise refusal(f"The entity '{entity.name}' asks for the unknown colour '{color}'. {remedy}", color)
    return color


def is_living(entity: Entity, domain: Domain, acts: bool) -> bool:
    """Whether it is a character. One that `acts` is, unless its name is that of a thing."""
    if shape := asked_shape(entity):
        return shape.kind == "creature"
    if entity.gender in ("male", "female") or _living_type(entity, domain) is not None:
        return True
    category = lexicon.category(_head(entity), "noun")
    if entity.types and entity.types != (ANY_TYPE,):
        return acts
    return category in _LIVING or (acts and category not in _PHYSICAL)


def _age_or_kind(entity: Entity) -> Shape | None:
    """A kind outranks a proper name and a type: Pip is a rabbit though he is a person, and a baby sister is a baby."""
    if (own := _listed(_head(entity), ("creature",))) and own.plan != "person":
        return None
    for kind in entity.kinds:
        shape = next(filter(None, _matches(kind, "figure", _LIVING)), None)
        if shape and shape.name not in ("man", "woman", "animal", "goat", "bee") and not own:
            return shape
    words = [word for name in (entity.name, *entity.kinds) for word in next(endings(name), "").split()[:-1]]
    is_person = lexicon.category(_head(entity), "noun") != "animal"
    return next((rigs.shapes()[word] for word in words if word in _YOUNG and is_person), None)


def shape_of(entity: Entity, domain: Domain, use: Use) -> Shape:
    if asked := asked_shape(entity):
        return asked
    if use == "figure" and (told := _age_or_kind(entity)):
        return _gendered(told, entity)
    living = _living_type(entity, domain) if use == "figure" else None
    categories = _PHYSICAL if use != "figure" else (living,) if living else _LIVING
    vague = None
    for name in (entity.name, *entity.aliases, *entity.kinds, *_types(entity, domain)):
        for shape in filter(None, _matches(name, use, categories)):
            if shape.kind == "nowhere" and name != entity.name:
                continue
            if living == "animal" and shape.plan == "person" and shape.name not in _NOT_HUMAN:
                continue
            if living == "person" and shape.name in ("goat", "animal", "bee"):  # "kid" and the like, said of people
                continue
            if shape.name not in ("man", "woman", "animal"):
                return _gendered(shape, entity)
            vague = vague or shape
    if use != "figure" and not entity.look.model and lexicon.category(_head(entity), "noun") in _NO_PROPS:
        return rigs.shapes()["nowhere"]
    return _gendered(vague or rigs.shapes()[_STAND_INS[use]], entity)


def _gendered(shape: Shape, entity: Entity) -> Shape:
    gender = entity.gender if entity.gender in ("male", "female") else lexicon.gender(_head(entity))
    female = {"man": "woman", "boy": "girl", "grandfather": "grandmother", "king": "queen", "prince": "queen"}
    swaps = female if gender == "female" else {"woman": "man", "hooded": "hunter"} if gender == "male" else {}
    return rigs.shapes()[swaps.get(shape.name, shape.name)]


class Wardrobe:
    """Dresses a cast so that no two of a shape look alike, unless their names give them one colour."""

    def __init__(self, domain: Domain) -> None:
        self._seen: Counter[str] = Counter()
        spoken_for = {word for name in domain.entities for word in split_name(name).split()[:-1]}
        spoken_for |= {(entity.look.color or "").lower() for entity in domain.entities.values()}
        self._clothes = [color for color in _CLOTHES if color not in spoken_for] or _CLOTHES

    def dress(self, entity: Entity, shape: Shape) -> Rig:
        words = split_name(entity.name).split()
        colors = rigs.own_colors(shape)
        parts = shape.parts
        if shape.plan == "person":
            turn = self._next("person")
            colors = colors or {"main": self._clothes[turn % len(self._clothes)], "trim": _TROUSERS[turn % 3]}
            skin, hair = _SKINS_AND_HAIR[turn % len(_SKINS_AND_HAIR)]
            colors |= {"skin": shape.skin or skin, "hair": shape.hair or hair}
        elif shape.kind == "creature":
            colors.setdefault("paw", colors["main"])
        elif shape.name in ("house", "room"):
            turn = self._next("house")
            colors = {"main": _WALLS[turn % len(_WALLS)], "trim": _ROOFS[turn % len(_ROOFS)]}
        if shape.kind == "creature" and shape.colors and (earlier := self._next(shape.name)):
            parts += f"; on head; ring .56,.11,.56 0,0,-.03 25,0,0 {_CLOTHES[(earlier - 1) % len(_CLOTHES)]}"
        # The last word is the thing itself: an "orange" or some "straw" is not a colour.
        if color := asked_color(entity) or next((word for word in words[:-1] if word in PALETTE), None):
            colors["main"] = color
        size = entity.look.size or next((_SIZES[w] for w in words[:-1] if w in _SIZES and w != shape.name), 1.0)
        return rigs.build(parts, colors, shape.size * size)

    def _next(self, kind: str) -> int:
        self._seen[kind] += 1
        return self._seen[kind] - 1
