"""The fluents of a domain, indexed by the words in which a sentence or a question may put them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Literal, NamedTuple

from fabula import lexicon
from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Domain, Fluent
from fabula.domain.words import split_name
from fabula.grounding.repertoire import lemma_of, respelt
from fabula.lexicon import FUNCTION_WORDS

Voice = Literal["finite", "progressive", "passive"]  # "holds", "is holding", and "is held" or an adjective
Terms = tuple[str | None, ...]  # a fact's arguments, with None for those left open

PLACING = frozenset("in at on inside within upon atop aboard".split())
INDEFINITE = frozenset(["a", "an", "another"])
LEAVING = frozenset(["from", "out", "off"])
PREPOSITIONS = PLACING | frozenset("to into onto from of with by for toward towards through under near".split())
_PLACE_NOUNS = frozenset("location locate loc position pos place situate whereabouts where".split())
_EMPTY = (FUNCTION_WORDS - PREPOSITIONS) | frozenset("was were been am has whether if true currently thing two".split())
# Each group of words says the same of two things, but a word after "~" says it of them in the other order.
_ALIKE = (
    "in at on inside within upon atop aboard ~contain",
    "have hold carry possess ~with",
    "have own possess ~belong",
)
# Exactly one side of each pair holds.
_OPPOSITES = (
    ("alive living", "dead deceased lifeless"),
    ("asleep sleeping", "awake"),
    ("open opened ajar", "closed shut"),
    ("hidden concealed", "visible"),
    ("hurt injured wounded", "unhurt unharmed"),
    ("on lit", "off"),
    ("clean", "dirty"),
    ("wet", "dry"),
    ("broken", "intact"),
    ("present", "absent"),
    ("free", "captive"),
    ("tied", "free"),
    ("caged", "free"),
)


class Claim(NamedTuple):
    """What some words say of a fluent."""

    fluent: str
    terms: Terms
    value: bool  # False for "dead", if the fluent is `alive`
    slots: tuple[int, ...]  # where each of the arguments went


class _Wording(NamedTuple):
    fluent: str
    voice: Voice
    value: bool = True
    turned: bool = False
    own: bool = True  # whether the domain itself puts it so


def voice_of(word: str) -> Voice:
    verb = lexicon.lemma(word, "verb", inflected=True)
    if word.endswith("ing") and verb != word:
        return "progressive"
    return "finite" if word == "have" or (word.endswith("s") and verb != word) else "passive"


def _key(words: Iterable[str]) -> frozenset[str]:
    """The lemmas that carry the meaning. A preposition does only if it is alone."""
    lemmas = [lemma_of(word) for word in words if word not in _EMPTY or word == "has"]
    content = [lemma for lemma in lemmas if lemma not in PREPOSITIONS]
    return frozenset(content or lemmas[:1])


class Wordings:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._by_key: dict[frozenset[str], list[_Wording]] = {}
        for fluent in domain.fluents.values():
            for key, voice in _own_wordings(fluent):
                self._file(key, _Wording(fluent.name, voice))
        for key, wordings in [(key, list(wordings)) for key, wordings in self._by_key.items()]:
            for wording in wordings:
                for other, derived in _variants(key, wording, len(domain.fluents[wording.fluent].slots)):
                    self._file(other, derived)
        self.lemmas = frozenset().union(*self._by_key)
        self._usual = _usual_arguments(domain)
        self.claims = lru_cache(maxsize=2**12)(self._claims)

    def _file(self, key: frozenset[str], wording: _Wording) -> None:
        if key and wording not in self._by_key.setdefault(key, []):
            self._by_key[key].append(wording)

    def relating(self, word: str) -> list[tuple[str, int]]:
        """The fluents of two slots that a word can stand for, each with the slot of the word's subject."""
        found: dict[str, int] = {}
        for wording in self._by_key.get(frozenset([word]), ()):
            if len(self._domain.fluents[wording.fluent].slots) == 2:
                found.setdefault(wording.fluent, self._subject_slot(wording, word))
        return list(found.items())

    def _subject_slot(self, wording: _Wording, word: str) -> int:
        """A place or a holder is what has one value at a time."""
        fluent = self._domain.fluents[wording.fluent]
        if fluent.single:
            return int((fluent.single == fluent.slots[0].name) == (word in PLACING))
        return int(wording.turned != (word not in PLACING and _is_passive(wording)))

    def mentioning(self, words: Iterable[str]) -> list[str]:
        """The fluents that are put with all these words, as `has_ball` is with "ball"."""
        wanted = _key(words)
        found = (w.fluent for key, wordings in self._by_key.items() if wanted and wanted <= key for w in wordings)
        return list(dict.fromkeys(found))

    def _claims(self, words: tuple[str, ...], voice: Voice, arguments: Terms) -> tuple[Claim, ...]:
        """The likeliest things that the words say of the arguments, whose first is the subject.

        There are several if they speak of `open` and of `closed` at once. Slots beyond the arguments stay open.
        """
        key = _key(words)
        ranked: dict[Claim, tuple[int, ...]] = {}
        # One has a score or an age, and a fluent is named after that alone.
        for wording in self._by_key.get(key) or self._by_key.get(key - {"have"}) or ():
            slots = self._domain.fluents[wording.fluent].slots
            if key not in self._by_key and not any(slot.type in (NUMBER, TEXT) for slot in slots):
                continue
            if len(arguments) == len(slots) == 1 and len(key) == 1 and not _agree(voice, wording.voice):
                continue
            turned = wording.turned != (key.isdisjoint(PREPOSITIONS) and (voice == "passive") != _is_passive(wording))
            natural = tuple(range(len(arguments)))
            natural = (1, 0, *natural[2:]) if turned and natural[1:] else natural
            for order in permutations(range(len(slots)), len(arguments)):
                placed = [(at, name) for at, name in zip(order, arguments, strict=True) if name is not None]
                if not all(self._fits(name, slots[at].type) for at, name in placed):
                    continue
                # "The chest is in the key" does not mean the converse, whatever the types allow.
                if key <= PLACING and order[:1] != (self._subject_slot(wording, "in"),) and len(slots) == 2:
                    continue
                usual = sum(name in self._usual[wording.fluent][at] for at, name in placed[key <= PLACING :])
                terms = tuple(dict(placed).get(at) for at in range(len(slots)))
                rank = (len(arguments) - len(slots), order == natural, usual, wording.own)
                claim = Claim(wording.fluent, terms, wording.value, order)
                ranked[claim] = max(rank, ranked.get(claim, rank))
        best = sorted(ranked, key=ranked.__getitem__, reverse=True)
        # To be free is to be neither tied nor caged.
        denied = [claim for claim in best[1:] if len(claim.terms) == 1 and not claim.value]
        return (*best[:1], *(claim for claim in best[1:] if claim.value != best[0].value or claim in denied))

    def _fits(self, name: str, type_name: str) -> bool:
        if name not in self._domain.entities:
            return type_name in (NUMBER, TEXT)
        return type_name in self._domain.types_of(name)


def _is_passive(wording: _Wording) -> bool:
    return wording.voice == "passive"


def _agree(said: Voice, declared: Voice) -> bool:
    """ "Is stalked" is not "is stalking", and "opened" tells an event, not how things stand."""
    return said == declared or (said, declared) == ("progressive", "finite")


def _own_wordings(fluent: Fluent) -> Iterator[tuple[frozenset[str], Voice]]:
    stand_ins = {word for slot in fluent.slots for word in split_name(f"{slot.name} {slot.type}").split()}
    for phrase in (fluent.name, *fluent.phrases, fluent.description):
        words = [respelt(word) for word in split_name(phrase).split()]
        plain = [word for word in words if word in PREPOSITIONS or word not in stand_ins]
        for kept in [plain] if phrase is fluent.description else [words, plain]:
            key = _key(kept)
            if len(fluent.slots) == 2 and key and key <= _PLACE_NOUNS:
                key = frozenset(["at"])
            yield key, _voice(kept)


def _voice(words: Sequence[str]) -> Voice:
    voices = (voice_of(word) for word in words if word not in ("is", "was") and word not in FUNCTION_WORDS)
    return next((voice for voice in voices if voice != "passive"), "passive")


def _variants(key: frozenset[str], wording: _Wording, arity: int) -> Iterator[tuple[frozenset[str], _Wording]]:
    """Other ways to say it, and ways to say the opposite."""
    wording = wording._replace(own=False)
    for group in _ALIKE:
        turns = {word.lstrip("~"): word[0] == "~" for word in group.split()}
        for word in key & turns.keys() if arity > 1 or len(key) > 1 else ():
            for other, turned in turns.items():
                # A preposition has no voice, so the order that the wording's own voice implies is settled here.
                backwards = (turned != turns[word]) != (word not in PREPOSITIONS and _is_passive(wording))
                yield key - {word} | {other}, wording._replace(voice="finite", turned=backwards)
    if len(key) == 1:
        yield from _opposites(key, wording, arity)


def _opposites(key: frozenset[str], wording: _Wording, arity: int) -> Iterator[tuple[frozenset[str], _Wording]]:
    for sides in _OPPOSITES if arity == 1 else ():
        for same, opposite in (sides, sides[::-1]):
            if any(key == _key([word]) and voice_of(word) == wording.voice for word in same.split()):
                for words, value in ((same, True), (opposite, False)):
                    yield from ((_key([w]), wording._replace(voice=voice_of(w), value=value)) for w in words.split())
    if _is_passive(wording) and key.isdisjoint(PREPOSITIONS):
        (word,) = key
        for other in (f"un{word}", *(f"un{name}" for name in split_name(wording.fluent).split()[-1:])):
            yield _key([other]), wording._replace(value=False)


def _usual_arguments(domain: Domain) -> dict[str, list[set[str]]]:
    """What the first state and the effects put in each slot. It tells `in` from `at` where neither has types."""
    usual = {
        name: [set(domain.of_type(slot.type) if slot.type != ANY_TYPE else ()) for slot in fluent.slots]
        for name, fluent in domain.fluents.items()
    }
    for fact in (*domain.relations, *(fact for first in domain.first_states for fact in first.facts)):
        for seen, name in zip(usual[fact[0]], fact[1:], strict=True):
            seen.add(name)
    for action in domain.actions.values():
        types = {f"?{slot.name}": slot.type for slot in action.slots if slot.type != ANY_TYPE}
        for effect in action.effects:
            for seen, term in zip(usual[effect.atom.name], effect.atom.terms, strict=True):
                seen.update(domain.of_type(types[term]) if term in types else ())
    return usual
