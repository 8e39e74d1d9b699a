"""What a domain's types and slots are for, judged by their names and members."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from fabula import lexicon
from fabula.domain.logic import Atom, conjuncts
from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Action, Domain, Entity, Role, Slot
from fabula.domain.words import split_name
from fabula.reading.cues import Mention, Sentence
from fabula.reading.outputs import is_being
from fabula.reading.vectors import word_vector

Nature = Literal["being", "thing", "place"]

_PROTOTYPES: dict[Nature, str] = {
    "being": "character person agent actor creature animal player npc who someone unit speaker listener human hero",
    "thing": "item thing object prop tool weapon food container what goods loot equipment resource clothing gear",
    "place": "place location room area spot site where destination zone region position scene tile waypoint from to",
}
_PLACE_WORDS = ("structure", "location", "way", "room", "body of water", "vegetation")
_ROLE_WORDS: dict[Role, str] = {
    "source": "from source src origin start old current giver seller owner",
    "destination": "to dest dst destination into onto in on goal toward towards new next receptacle container surface",
    "instrument": "with using tool weapon instrument key utensil implement means via vehicle mount",
    "recipient": "recipient receiver listener addressee audience hearer buyer beneficiary",
    "location": "at",
    "patient": "target victim patient object obj whom other prey enemy foe opponent",
}
_AT = ("at", "is at", "located", "located at")
_MOVING = ("go", "come", "leave", "enter", "reach", "return")
_ROLE_BY_WORD = {word: role for role, words in _ROLE_WORDS.items() for word in words.split()}


@lru_cache(maxsize=2**14)
def noun_nature(noun: str) -> Nature | None:
    """None for an abstract noun, and for a word that WordNet lacks."""
    lemma = lexicon.lemma(noun, "noun")
    category = lexicon.category(lemma, "noun")
    if category in ("person", "animal") or lemma in ("person", "people", "animal", "creature", "beast"):
        return "being"
    if category in ("location", "object") or lexicon.is_a(lemma, _PLACE_WORDS):
        return "place"
    return "thing" if category in ("artifact", "food", "plant", "substance", "possession", "body") else None


def is_character(sentence: Sentence, mention: Mention) -> bool:
    """The reader learnt from casts that leave minor characters out, so a noun for someone counts whatever it says."""
    kinds = sentence.encoded.chances("kind")[sentence.rows[mention.head]]
    takes_part = sentence.words[mention.head].relation in ("nsubj", "obj", "iobj", "nsubj:pass")
    return is_being(kinds) and bool(kinds[-1] < 0.5 or (takes_part and noun_nature(mention.lemma) == "being"))


def head_word(name: str) -> str:
    """ "key" for `iron_key_2`, and "king" for `king_of_the_hill`."""
    words = split_name(name).partition(" of ")[0].split()
    return next((word for word in reversed(words) if not word.isdigit() and word[1:]), "".join(words[-1:]))


def _entity_nature(entity: Entity) -> Nature | None:
    return "being" if entity.gender in ("male", "female") else noun_nature(head_word(entity.name))


@lru_cache(maxsize=2**12)
def _likeness(name: str, nature: Nature) -> float:
    words = split_name(name).split()
    similarities = [float(word_vector(a) @ word_vector(b)) for a in words for b in _PROTOTYPES[nature].split()]
    return max(similarities, default=0.0) ** 2 + 0.25 * (noun_nature(head_word(name)) == nature)


def _types_stood_in(action: Action) -> Iterator[str]:
    """The type of `x`, if the action needs at(who, x) of its first slot."""
    types = {f"?{slot.name}": slot.type for slot in action.slots}
    for part in (part for formula in action.preconditions for part in conjuncts(formula)):
        placing = isinstance(part, Atom) and split_name(part.name) in _AT
        if placing and isinstance(part, Atom) and part.terms[:-1] == tuple(types)[:1] and part.terms[-1] in types:
            yield types[part.terms[-1]]


def type_natures(domain: Domain) -> dict[str, Nature]:
    """The nature of each type that a slot asks for."""
    slot_names: dict[str, Counter[str]] = {}
    for action in domain.actions.values():
        for slot in action.slots:
            slot_names.setdefault(slot.type, Counter())[slot.name] += 1
    leading = Counter(action.slots[0].type for action in domain.actions.values() if action.slots)
    stood_in = {kind for action in domain.actions.values() for kind in _types_stood_in(action)} - {ANY_TYPE}
    stood_in |= {
        name for name in slot_names for kind in stood_in if set(domain.of_type(name)) <= set(domain.of_type(kind))
    }

    def evidence(type_name: str, nature: Nature) -> float:
        members = [_entity_nature(domain.entities[entity]) for entity in domain.of_type(type_name)[:50]]
        names = slot_names[type_name]
        return (
            1.2 * members.count(nature) / (len(members) + 1)
            + max(_likeness(name, nature) for name in (type_name, *domain.types.get(type_name, ())[:1]))
            + 0.7 * sum(count * _likeness(name, nature) for name, count in names.items()) / names.total()
            + 0.7 * (nature == "being" and type_name != ANY_TYPE) * leading[type_name] / len(domain.actions)
            + (nature == "place" and bool(stood_in)) * (1.0 if type_name in stood_in else -1.2)
        )

    entity_types = [name for name in slot_names if name not in (NUMBER, TEXT)]
    natures = {name: max(_PROTOTYPES, key=lambda nature: evidence(name, nature)) for name in entity_types}
    things = {name: evidence(name, "place") - evidence(name, "thing") for name in natures if natures[name] == "thing"}
    if "place" not in natures.values() and len(things) > 1 and max(things.values()) > -0.3:
        natures[max(things, key=things.__getitem__)] = "place"  # few worlds have several kinds of thing but no places
    return natures


def entity_natures(domain: Domain, entity: Entity, natures: dict[str, Nature]) -> frozenset[Nature]:
    by_type = frozenset(natures[name] for name in domain.types_of(entity.name) - {ANY_TYPE} if name in natures)
    return by_type or frozenset([_entity_nature(entity) or "thing"])


def _named_role(names: Iterable[str]) -> Role | None:
    return next((_ROLE_BY_WORD[w] for name in names for w in split_name(name).split() if w in _ROLE_BY_WORD), None)


def _shown_roles(action: Action, agent: Slot, natures: dict[str, Nature]) -> dict[str, Role]:
    """The roles of required slots that preconditions and effects give away, whatever the slots are called."""
    slots = {f"?{s.name}": s for s in action.slots if s.required and s is not agent and s.type in natures}
    doer = f"?{agent.name}"
    needed = [p for formula in action.preconditions for p in conjuncts(formula) if isinstance(p, Atom) and p.terms[1:]]
    plain = [effect for effect in action.effects if not effect.variables]
    made = [effect.atom for effect in plain if effect.value]
    used_up = [effect.atom for effect in plain if effect.value is False and effect.atom in needed]
    gained = {term for atom in made if doer in atom.terms for term in atom.terms}
    changed = {term for effect in action.effects if effect.atom.terms[1:] for term in effect.atom.terms}
    roles: dict[str, Role] = {}
    for term, slot in slots.items():
        is_place, is_used = natures[slot.type] == "place", any(a.terms == (doer, term) for a in needed)
        # at(who, x) is undone, or has(x, key) gives way to has(who, key).
        left = any(term in a.terms and (is_place if doer in a.terms else gained & set(a.terms)) for a in used_up)
        stays = is_place and is_used and all(atom.terms != (doer, term) for atom in used_up)
        if left and not stays and (is_place or term not in gained):
            roles[slot.name] = "source"
        elif is_place and any(atom.terms == (doer, term) for atom in made):
            roles[slot.name] = "destination"
        elif natures[slot.type] == "thing" and is_used and term not in changed and _has_target(slots, term, natures):
            roles[slot.name] = "instrument"
    return roles


def implied_examples(action: Action, others: Iterable[Action]) -> tuple[str, ...]:
    """An action that trades its actor's place for another is also told by verbs that its name is nothing like."""
    if action.examples or len(set(_types_stood_in(action))) != 1:
        return ()
    actor = f"?{action.slots[0].name}"
    moves = {(e.atom.name, e.value) for e in action.effects if e.atom.terms[:-1] == (actor,) and not e.variables}
    if not any((name, not value) in moves and split_name(name) in _AT for name, value in moves):
        return ()
    taken = {word for other in others for word in split_name(other.name).split()}
    return tuple(verb for verb in _MOVING if verb not in taken)


def _has_target(slots: dict[str, Slot], tool: str, natures: dict[str, Nature]) -> bool:
    return any(natures[slot.type] != "place" for term, slot in slots.items() if term != tool)


def slot_roles(action: Action, natures: dict[str, Nature]) -> dict[str, Role]:
    """The declared role of each slot for an entity, or else the likeliest."""
    slots = [slot for slot in action.slots if slot.type in natures]
    beings = [slot for slot in slots if natures[slot.type] == "being" and slot.role is None]
    agents = [slot for slot in slots if slot.role == "agent"]
    agents += [slot for slot in beings[:1] if slot is slots[0] and slot.required and action.preconditions]
    agents += [slot for slot in beings if _named_role([slot.name]) in (None, "source") and slot.required]
    agents += [slot for slot in beings if slot is slots[0] and slot.required]
    places = [slot for slot in slots if natures[slot.type] == "place"]
    shown = _shown_roles(action, agents[0], natures) if agents else {}

    def likeliest(slot: Slot) -> Role:
        nature, named = natures[slot.type], _named_role([slot.name])
        if slot in agents[:1]:
            return "agent"
        if slot.name in shown:
            return shown[slot.name]
        if nature == "being":
            return "recipient" if named == "destination" else named or "patient"
        if nature == "thing":
            by_type = _named_role([slot.type]) == "instrument" and slot is not slots[min(1, len(slots) - 1)]
            return named or ("instrument" if by_type else "patient")
        if (
            named is None
            and len(places) == 2
            and not action.preconditions
            and all(_named_role([other.name]) is None for other in places)
        ):
            return "source" if slot is places[0] else "destination"
        return named if named in ("source", "destination") else "location"

    return {slot.name: slot.role or likeliest(slot) for slot in slots}
