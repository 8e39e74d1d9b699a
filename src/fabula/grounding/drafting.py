"""Drafts a cast from a text: its characters, props and places."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from fabula.domain.model import Gender
from fabula.domain.words import fold
from fabula.grounding.natures import Nature, noun_nature
from fabula.grounding.rivals import is_anaphor
from fabula.grounding.wordings import PLACING
from fabula.reading import lexicon
from fabula.reading.cues import Mention, Sentence, Word

MAX_ENTITIES = 400
NARRATOR, ADDRESSEE = "narrator", "you"

_IN_MIND = 3
_LEAST_SHARE = 0.03
_LEAST_SENSE, _ANIMAL_SHARE = 0.12, 0.3  # of a noun's uses
_THINGS, _PLACES = ("artifact", "food", "plant", "substance"), ("location", "object")
_TITLES: dict[str, Gender | None] = {"mr": "male", "sir": "male", "dr": None, "st": None}
_TITLES |= dict.fromkeys(("mrs", "miss", "ms", "madam"), "female")
_GENDERS: dict[str, Gender] = {"he": "male", "she": "female"}
_DISTINGUISHING = frozenset("first second third other eldest youngest elder younger".split())
_LIVELY = ("communication", "cognition", "perception", "consumption", "emotion", "competition")
_VAGUE = {
    *"one thing way part kind sort side end other place rest lot bit piece".split(),
    *"body creature fellow member voice soul".split(),
}
_TOOL_WORDS = ("implement", "weapon", "instrument", "device")
_STATES = frozenset("be open shut closed dead alive asleep awake hidden".split())
_GOING_TO = frozenset("climb scale ascend descend enter exit cross reach approach board mount".split())
_ALSO_PLACES = ("furniture", "container", "tree", "shrub", "barrier", "vehicle")


@dataclass
class Drafted:
    name: str
    types: list[str] = field(default_factory=list)
    gender: Gender | None = None
    aliases: list[str] = field(default_factory=list)


@dataclass
class _Evidence:
    head: str
    count: int = 0
    names: int = 0  # how often it is written as a name
    articles: int = 0
    indefinite: int = 0
    plurals: int = 0
    acts: float = 0  # how often it does what only someone alive does
    handled: int = 0
    visited: int = 0
    inside: int = 0
    categories: Counter[str] = field(default_factory=Counter)
    genders: Counter[Gender] = field(default_factory=Counter)
    spellings: Counter[str] = field(default_factory=Counter)


def draft_cast(sentences: Iterable[Sentence]) -> list[Drafted]:
    """Types are those of the built-in `storybook`."""
    found: dict[tuple[str, ...], _Evidence] = {}
    persons = Counter[str]()
    subjects: list[_Evidence] = []  # the latest first, with the last other being behind it
    for sentence in sentences:
        for mention in sentence.mentions.values():
            if mention.pronoun:
                persons[mention.lemma] += sentence.words[mention.head].relation == "nsubj"
                if mention.lemma in _GENDERS and sentence.words[mention.head].relation not in ("obj", "obl", "iobj"):
                    _vote(subjects, _GENDERS[mention.lemma])
            elif words := _key(sentence, mention):
                evidence = found.setdefault(tuple(map(fold, words)), _Evidence(mention.lemma))
                _note(evidence, sentence, mention, words)
                if _nature(evidence) == "being" and not any(each is evidence for each in subjects[:1]):
                    is_subject = sentence.words[mention.head].relation == "nsubj"
                    subjects.insert(0 if is_subject else 1, evidence)
                    del subjects[_IN_MIND:]
    aliases = _merge(found)
    ranked = sorted(found, key=lambda key: -found[key].count - 5 * found[key].acts)
    kept = set([key for key in ranked if _nature(found[key])][:MAX_ENTITIES])
    cast = [_drafted(evidence, aliases.get(key, [])) for key, evidence in found.items() if key in kept]
    least = _LEAST_SHARE * sum(evidence.count for evidence in found.values())  # an aside is no narrator
    speakers = [NARRATOR] * (persons["i"] + persons["we"] > least) + [ADDRESSEE] * (persons["you"] > least)
    if not any("person" in each.types or "animal" in each.types for each in cast):
        cast += [Drafted(name, ["person"], _GENDERS[p]) for p, name in (("he", "man"), ("she", "woman")) if persons[p]]
    unique = {each.name: each for each in [*cast, *(Drafted(name, ["person"]) for name in speakers)]}
    return sorted(
        unique.values(),
        key=lambda each: ("person", "animal", "character", "tool", "item", "place").index(each.types[0]),
    )


def _vote(subjects: Iterable[_Evidence], gender: Gender) -> None:
    """For the latest subject who could have this gender; but "a thief took her bag" says nothing of the thief."""
    possible = [each for each in subjects if lexicon.gender(each.head) in ("", gender) or each.names]
    possible = [each for each in possible if each.genders.total() <= 2 * each.genders[gender]]
    known = [each for each in possible if each.genders[gender] or lexicon.gender(each.head) == gender]
    if possible and (possible[0].names or not known or known[0] is possible[0]):
        possible[0].genders[gender] += 1


def _key(sentence: Sentence, mention: Mention) -> list[str]:
    """The words that tell it from others: all of a name, but of a description only its noun and "second" or "other"."""
    head = sentence.words[mention.head]
    if (head.word_class not in ("NOUN", "PROPN") and head.lower != "home") or not head.text[0].isalpha():
        return []
    described = any(other.parent == mention.head and other.preposition == "of" for other in sentence.mentions.values())
    if described and _is_portion(mention) and not mention.proper:
        return []
    inside = [w for w in sentence.words if mention.span[0] <= w.span[0] < mention.span[1] and w.text[0].isalnum()]
    if _is_name(sentence, head):
        return [word.text.rstrip(".").lower() for word in inside if _is_name(sentence, word)]
    if not lexicon.senses(head.lemma, "noun") and not mention.determiner:
        return []
    marks = [word.lower for word in inside if word.lower in _DISTINGUISHING and noun_nature(head.lemma) == "being"]
    return [*marks, head.text.lower()]


def _is_name(sentence: Sentence, word: Word) -> bool:
    """Capitals decide, but for the first word, and in a sentence typed all in one case."""
    written = "".join(each.text for each in sentence.words)
    if written.islower() or written.isupper():
        return word.word_class == "PROPN"
    if word is sentence.words[0]:
        return word.word_class == "PROPN"
    return word.text[0].isupper() and word.relation != "det"


def _note(evidence: _Evidence, sentence: Sentence, mention: Mention, words: list[str]) -> None:
    head = sentence.words[mention.head]
    evidence.count += 1
    evidence.names += _is_name(sentence, head)
    evidence.articles += bool(mention.determiner)
    evidence.indefinite += mention.determiner in ("a", "an", "some")
    evidence.plurals += mention.plural
    evidence.categories[mention.category] += 1
    evidence.spellings["_".join(words)] += 1
    if title := _TITLES.get(words[0]):
        evidence.genders[title] += 10
    # "The key was in the chest" and "The door was open" are facts that the world can keep.
    above = sentence.words[head.head]
    copulas = {word.head for word in sentence.words if word.relation == "cop"}
    placed = head.head in copulas and head.head in sentence.mentions and sentence.mentions[head.head].preposition
    evidence.handled += head.relation == "nsubj" and (placed in PLACING or above.lemma in _STATES)
    evidence.inside += mention.preposition in ("in", "inside", "into") and mention.determiner in ("the", "a")
    evidence.visited += mention.preposition in PLACING and (mention.head in copulas or above.lemma in _STATES)
    evidence.visited += head.lower == "home"
    part = sentence.mentions.get(mention.parent) if mention.preposition == "of" and mention.parent is not None else None
    heads = {mention.head, *([part.head] if part and _is_portion(part) else [])}
    for clause in sentence.clauses:
        for argument in (argument for argument in clause.arguments if argument.mention in heads):
            preposition = sentence.mentions[argument.mention].preposition
            if argument.function == "subject":
                lively = lexicon.category(clause.lemma, "verb") in _LIVELY
                evidence.acts += 1 if clause.quotation is not None else 0.4 if lively or head.text.istitle() else 0.1
            if argument.function == "object" and clause.lemma in _GOING_TO:
                evidence.visited += 1
            else:
                evidence.handled += argument.function == "object" or preposition == "with"
            evidence.visited += argument.function == "oblique" and preposition not in ("with", "for", "of", "")


def _is_portion(mention: Mention) -> bool:
    """What "one of the oxen" or "a pair of ducks" does, oxen or ducks do."""
    is_measure = lexicon.category(mention.lemma, "noun") in ("quantity", "group")
    return is_measure or is_anaphor(mention) or mention.number is not None or mention.lemma in _VAGUE


def _merge(found: dict[tuple[str, ...], _Evidence]) -> dict[tuple[str, ...], list[str]]:
    """Folds "Robin" into "Robin Hood", where no other name has that word."""
    aliases: dict[tuple[str, ...], list[str]] = {}
    having: dict[str, list[tuple[str, ...]]] = {}
    for key in found:
        for word in set(key):
            having.setdefault(word, []).append(key)
    for key in sorted(found, key=len):
        sharing = (other for other in having[key[-1]] if other in found)
        longer = [other for other in sharing if len(other) > len(key) and set(key) <= set(other) and found[other].names]
        if (
            len(longer) == 1
            and found[key].names
            and not (longer[0][0] in _TITLES and found[key].acts > found[longer[0]].acts)
        ):
            part, whole = found.pop(key), found[longer[0]]
            whole.count, whole.names, whole.acts = (
                whole.count + part.count,
                whole.names + part.names,
                whole.acts + part.acts,
            )
            whole.genders += part.genders
            whole.categories += part.categories
            aliases.setdefault(longer[0], []).append(" ".join(key))
    return aliases


def _nature(evidence: _Evidence) -> Nature | None:
    by_word, categories = noun_nature(evidence.head), evidence.categories
    is_name = evidence.names > evidence.count / 2
    if not is_name and (evidence.head in _VAGUE or _is_limb(evidence)):
        return None
    if evidence.acts >= 1 and (is_name or evidence.acts >= evidence.count / 4):
        return "being"
    if is_name and by_word != "being":
        if evidence.visited > evidence.acts and any(categories[kind] for kind in ("GPE", "LOC", "FAC")):
            return "place"
        if evidence.acts or categories["PER"] > evidence.count / 2 or by_word is None:
            return "being"
    if by_word == "being":
        return "being" if evidence.acts or evidence.handled or evidence.visited or is_name else None
    may_be_animal = (
        lexicon.categories(evidence.head, "noun").get("animal", 0) > _ANIMAL_SHARE
    )  # an otter is first a fur
    if evidence.acts and (may_be_animal or categories["PER"] > evidence.count / 2):
        return "being"
    return (by_word or _rarer_nature(evidence)) if evidence.handled or evidence.visited else None


def _is_limb(evidence: _Evidence) -> bool:
    """Not in "in the chest", nor in "a bone"."""
    usual = list(lexicon.senses(evidence.head, "noun"))[:1]
    above = {lexicon.synset(ancestor).category for sense in usual for ancestor in lexicon.ancestors(sense)}
    is_box = evidence.inside and "artifact" in lexicon.categories(evidence.head, "noun")
    return "body" in above and not is_box and evidence.indefinite <= evidence.count / 3


def _rarer_nature(evidence: _Evidence) -> Nature | None:
    """To WordNet a ring is first a sound and a village a community, but not in a story that handles or visits one."""
    if not evidence.articles and evidence.head != "home":
        return None
    shares = lexicon.categories(evidence.head, "noun")
    thing, place = (sum(shares.get(category, 0) for category in kinds) for kinds in (_THINGS, _PLACES))
    if any(evidence.categories[kind] for kind in ("GPE", "LOC", "FAC")) or (place >= _LEAST_SENSE and evidence.visited):
        return "place"
    return "thing" if thing + place >= _LEAST_SENSE else None


def _drafted(evidence: _Evidence, aliases: list[str]) -> Drafted:
    drafted, nature = Drafted(evidence.spellings.most_common(1)[0][0], aliases=aliases), _nature(evidence)
    if nature == "being":
        # A name that WordNet happens to list as a bird is still a person's, unless it comes with "the".
        is_name = evidence.names > evidence.count / 2 and not evidence.articles
        share = lexicon.categories(evidence.head, "noun").get("animal", 0)
        animal = share > (0.5 if lexicon.frequency(evidence.head, "noun") > 0 else _ANIMAL_SHARE) and not is_name
        person = noun_nature(evidence.head) == "being" or is_name
        animal |= not is_name and lexicon.is_a(evidence.head, ("animal",))
        human = lexicon.categories(evidence.head, "noun").get("person", 0) > 0.3 and lexicon.gender(evidence.head)
        drafted.types = ["animal" if animal and not human else "person" if person else "character"]
        votes = evidence.genders.most_common(1)
        clear = votes and votes[0][1] >= max(1, 0.75 * evidence.genders.total())
        by_word: Gender | None = {"male": _GENDERS["he"], "female": _GENDERS["she"]}.get(lexicon.gender(evidence.head))
        drafted.gender = (
            "plural" if evidence.plurals > evidence.count / 2 else by_word or (votes[0][0] if clear else None)
        )
    elif nature == "place":
        drafted.types = ["place"] + ["item"] * (
            evidence.handled > 0 and lexicon.category(evidence.head, "noun") != "location"
        )
    else:
        also_place = evidence.visited and (
            lexicon.is_a(evidence.head, _ALSO_PLACES) or evidence.visited > evidence.handled
        )
        drafted.types = ["tool" if lexicon.is_a(evidence.head, _TOOL_WORDS) else "item"] + ["place"] * bool(also_place)
    return drafted
