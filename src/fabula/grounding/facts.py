"""The facts that a sentence states outright: "The key was in the chest", "Tuk had no knife"."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice, product
from math import prod
from typing import NamedTuple

from fabula import lexicon
from fabula.domain.model import Fact
from fabula.grounding.cast import Cast
from fabula.grounding.places import is_fixture
from fabula.grounding.referents import Link
from fabula.grounding.repertoire import Repertoire, lemma_of
from fabula.grounding.wordings import INDEFINITE, LEAVING, PLACING, Voice, Wordings
from fabula.reading.clauses import clause_at
from fabula.reading.cues import Clause, Sentence
from fabula.reading.tree import Tree
from fabula.texts.numbers import numbered_words
from fabula.texts.segments import Span

_SURE = 0.5  # of a link
_MAX_FACTS = 64  # for one predicate
_POSTURES = frozenset("be lie lay stand sit hang rest remain stay".split())
_STATIVE = frozenset("have own possess belong contain know".split())
_DENIALS = frozenset("not n't no never neither nor".split())
_HEDGES = frozenset("half perhaps maybe probably possibly once formerly often sometimes usually seldom rarely".split())
_MAIN = ("root", "conj")
_BYGONE = frozenset(["ago", "earlier"])
_KNOWING = frozenset("see find know notice discover realize realise learn remember observe perceive".split())
_NOT_NOW = frozenset(["before", "until", "till", "whenever", "as if"])
_MEANWHILE = re.compile(r"\b(?:meanwhile|simultaneously|(?:same|that|very|exact) (?:moment|instant)|the same time)\b")


@dataclass(frozen=True)
class Stated:
    """A fact that the text states outright."""

    offset: int  # it holds for the events whose triggers come after this
    fact: Fact
    value: bool | None
    sentence: Span = field(default=(0, 0), compare=False)
    chance: float = field(default=1.0, compare=False)  # that its mentions mean these entities
    when: str = field(default="later", compare=False)  # or "meanwhile", an hour such as "noon", or "" for no sign
    anew: frozenset[str] = field(default=frozenset(), compare=False)  # what may be another of its kind: "an apple"


class _Predicate(NamedTuple):
    words: tuple[str, ...]
    voice: Voice
    mentions: tuple[int, ...]  # the subject first


class FactFinder:
    def __init__(self, cast: Cast, repertoire: Repertoire, wordings: Wordings) -> None:
        self._cast, self._wordings = cast, wordings
        self._changing = {name for name, fluent in cast.domain.fluents.items() if not fluent.static}
        self._changing -= {derivation.head.name for derivation in cast.domain.derivations}
        self._verbs = wordings.lemmas | _POSTURES
        self._deeds = {verb for meaning in repertoire.meanings for verb in meaning.name_verbs} - _POSTURES - {"have"}

    def facts(self, sentence: Sentence, links: Mapping[int, Link]) -> list[Stated]:
        """In the order of their offsets. Speech is no part of a sentence's tree, so it states nothing."""
        words = sentence.words
        if not self._changing or not links or any(word.text == "?" for word in words[-2:]):
            return []
        heads = {word.head for word in words if word.relation in ("cop", "aux:pass")}
        heads |= {at for at, word in enumerate(words) if word.word_class == "VERB" and self._may_state(word.lemma)}
        heads |= {word.head for word in words if word.relation == "nsubj" and words[word.head].lemma == "be"}
        tree = Tree(words)
        heads |= {other for head in heads for other in tree.children(head, "conj") if words[other].tag == "JJ"}
        found = [stated for head in sorted(heads) for stated in self._stated(sentence, tree, links, head)]
        others = [clause for clause in sentence.clauses if clause.span[0] not in {stated.offset for stated in found}]
        found += [stated for each in others for stated in self._setting(sentence, tree, links, each)]
        return sorted(dict.fromkeys(found), key=lambda stated: stated.offset)

    def _may_state(self, verb: str) -> bool:
        return verb in self._verbs or lemma_of(verb) in self._verbs

    def _stated(self, sentence: Sentence, tree: Tree, links: Mapping[int, Link], head: int) -> Iterator[Stated]:
        word = sentence.words[head]
        # "The key, which was in the chest" tells how things stood before the sentence's events.
        background = word.relation == "acl:relcl" or tree.marker(head) in ("because", "since")
        background |= any(text in ("which", "who", "that") for text in tree.texts(head, "nsubj"))
        offset = sentence.span[0] if background else word.span[0]
        for said in _predicates(sentence, tree, head):
            predicate = self._befalls(sentence, links, head, said)
            if predicate.voice == "finite" and word.lemma in self._deeds:
                continue  # the action's effects say what comes of it
            claimed = self._claimed(sentence, links, predicate)
            truth = _truth(tree, head, predicate) if claimed else None
            # "Not asleep in the barn" denies neither half.
            if (truth or (truth is False and _is_whole(tree, head, predicate))) and _is_present(sentence, tree, head):
                extras = self._extras(sentence, links, predicate, _when(sentence, tree, head))
                yield from (Stated(offset, fact, value == truth, *extras) for fact, value in claimed)

    def _extras(
        self, sentence: Sentence, links: Mapping[int, Link], said: _Predicate, when: str
    ) -> tuple[Span, float, str, frozenset[str]]:
        chance = prod(min(links[head].chance, 1) for head in said.mentions if links[head].chance >= _SURE)
        new = [head for head in said.mentions if sentence.mentions[head].determiner in INDEFINITE]
        return sentence.span, chance, when, frozenset(n for head in new for n in self._names(sentence, links, head))

    def _are_beings(self, sentence: Sentence, links: Mapping[int, Link], head: int) -> list[bool]:
        return ["being" in self._cast.natures[self._cast.index[name]] for name in self._names(sentence, links, head)]

    def _befalls(self, sentence: Sentence, links: Mapping[int, Link], head: int, said: _Predicate) -> _Predicate:
        """ "The vase broke" and "a stone broke the vase" say that it is broken. No event can, for want of an actor."""
        word = sentence.words[head]
        if said.voice != "finite" or any(self._are_beings(sentence, links, said.mentions[0])):
            return said
        objects = [at for at in said.mentions[1:2] if sentence.words[at].relation == "obj"]
        has_object = any(other.head == head and other.relation == "obj" for other in sentence.words)
        if word.tag not in ("VBD", "VBZ") or has_object != bool(objects) or clause_at(sentence, head).unreal:
            return said
        passive = _Predicate(said.words, "passive", said.mentions[len(objects) :])
        facts = [fact for fact, _ in self._claimed(sentence, links, passive)]
        is_change = facts and all(len(fact) == 2 for fact in facts)
        return passive if is_change and not (objects and sentence.mentions[said.mentions[0]].pronoun) else said

    def _setting(self, sentence: Sentence, tree: Tree, links: Mapping[int, Link], clause: Clause) -> Iterator[Stated]:
        """What goes with a deed: where someone is, and what they take along. A planner's world has actions for that."""
        head, subject = clause.trigger, _subject(tree, clause.trigger)
        if subject is None or subject not in sentence.mentions or clause.unreal or clause.time:
            return
        if not any(self._are_beings(sentence, links, subject)) or sentence.words[head].relation not in _MAIN:
            return
        for offset, said in _circumstances(sentence, tree, clause, subject):
            extras = self._extras(sentence, links, said, _when(sentence, tree, head) or "later")
            for fact, value in self._claimed(sentence, links, said) if _truth(tree, head, said) else ():
                is_too_small = said.words != ("carry",) and any(map(is_fixture, fact[2:]))
                if self._cast.domain.fluents[fact[0]].single and not is_too_small:
                    yield Stated(offset, fact, value, *extras)

    def _claimed(self, sentence: Sentence, links: Mapping[int, Link], said: _Predicate) -> list[tuple[Fact, bool]]:
        """A mention is an argument, or else part of the wording, as in "has the ball"."""
        names = [self._names(sentence, links, head) for head in said.mentions]
        attempts = [(said.words, names)]
        if names[1:]:
            last = sentence.mentions[said.mentions[-1]]
            counted = [[str(value)] for words, value in numbered_words(sentence.words) if words[-1] in last.parts][:1]
            attempts.append(((*said.words, last.lemma), names[:-1] + counted))
        for words, options in attempts:
            claimed = [
                ((claim.fluent, *filter(None, claim.terms)), claim.value)
                for arguments in islice(product(*options), _MAX_FACTS)
                if len(set(arguments)) == len(arguments)
                for claim in self._wordings.claims(words, said.voice, arguments)
                if claim.fluent in self._changing and None not in claim.terms
            ]
            if claimed:
                return claimed
        return []

    def _names(self, sentence: Sentence, links: Mapping[int, Link], head: int) -> list[str]:
        names = []
        for member in sentence.mentions[head].conjuncts or (head,):
            link = links[member]
            if link.chance >= _SURE:
                names += [self._cast.names[entity] for entity in link.best]
        return names


def only_states(clause: Clause, facts: Iterable[Stated], cast: Cast) -> bool:
    """Whether a clause tells how things stand and no more, as "Tuk had a knife" and "The key lay on the table" do."""
    own = [stated.fact for stated in facts if stated.offset == clause.span[0]]
    if clause.lemma in _POSTURES and own:
        return not any("being" in cast.natures[cast.index[name]] for fact in own for name in fact[1:2])
    return bool(own) and clause.lemma in _STATIVE


def _subject(tree: Tree, head: int) -> int | None:
    word = tree.words[head]
    inherited = _subject(tree, word.head) if word.relation == "conj" and word.head != head else None
    # A copula's subject stands right before it, even where a long sentence's tree hangs it on another word.
    before = [at - 1 for at in tree.children(head, "cop") if at and tree.words[at - 1].relation == "nsubj"]
    after = tree.children(head, "obj") if tree.children(head, "expl") else []  # "There was a key"
    if any(min(head, word.head) < at < max(head, word.head) for at in tree.children(head, "cop")):
        after += [word.head] * (word.relation in ("nmod", "obl", "nsubj", "root"))  # the other side of the copula
    own = [at for at in tree.children(head, "nsubj") if not tree.children(at, "case")]
    return next(iter(own or before or after), inherited)


def _predicates(sentence: Sentence, tree: Tree, head: int) -> Iterator[_Predicate]:
    word, mentions = sentence.words[head], sentence.mentions
    verbs = (*tree.children(head, "cop"), head)
    obliques = [child for verb in verbs for child in tree.children(verb, "obl", "nmod", "advmod") if child in mentions]
    obliques += [child for child in tree.children(head, "nsubj") if child in mentions and mentions[child].preposition]
    subject = _subject(tree, head)
    if subject is None and head in mentions and obliques and obliques[0] < head:
        yield from _placed(sentence, head, obliques[:1])  # "In the chest was a key"
    if subject is None or subject not in mentions:
        return
    objects = [child for child in tree.children(head, "obj") if child in mentions and child != subject]
    if head in mentions:
        if preposition := mentions[head].preposition:
            yield _Predicate(tuple(preposition.split()[-1:]), "passive", (subject, head))
            yield from _surroundings(sentence, head)
        elif word.lower in ("home", "there", "upstairs", "downstairs"):
            yield _Predicate(("at",), "passive", (subject, head))
        else:
            owners = [owner for owner in (mentions[head].possessor, *obliques) if owner is not None]
            yield _Predicate((word.lemma,), "passive", (subject, *owners[:1]))
        return
    if word.lemma in _POSTURES and not objects:
        for complement in tree.children(head, "xcomp"):
            yield _Predicate((tree.words[complement].lower,), "passive", (subject,))
        within = [child for child in tree.children(subject, "nmod") if child in mentions and word.lemma == "be"]
        yield from _placed(sentence, subject, obliques + within)
    elif word.word_class != "VERB":
        yield from _placed(sentence, subject, obliques if word.lower in ("asleep", "back", "alone", "safe") else [])
    passive = word.word_class != "VERB" or bool(tree.children(head, "aux:pass", "cop"))
    voice: Voice = "progressive" if word.tag == "VBG" else "passive" if passive else "finite"
    words = (word.lower if passive else word.lemma, *tree.texts(head, "compound:prt"))
    yield _Predicate(words, voice, (subject, *objects[:1]))
    for other in obliques:
        yield _Predicate(words, voice, (subject, *objects[:1], other))


def _placed(sentence: Sentence, subject: int, phrases: list[int]) -> Iterator[_Predicate]:
    for phrase in phrases:
        if phrase != phrases[0] and _is_at(sentence, phrases[0]) and is_fixture(sentence.mentions[phrases[0]].lemma):
            subject = phrases[0]  # "sat at a desk, in the office"
        if (preposition := sentence.mentions[phrase].preposition) in PLACING:
            yield _Predicate((preposition,), "passive", (subject, phrase))
            yield from _surroundings(sentence, phrase)


def _surroundings(sentence: Sentence, place: int) -> Iterator[_Predicate]:
    """ "At a desk in the office" also says where the desk is."""
    for outer, mention in sentence.mentions.items():
        word = sentence.words[outer]
        if (word.head, word.relation) == (place, "nmod") and mention.preposition in PLACING:
            yield _Predicate((mention.preposition,), "passive", (place, outer))


def _is_whole(tree: Tree, head: int, predicate: _Predicate) -> bool:
    """Whether the predicate is all that its clause says."""
    word, phrases = tree.words[head], tree.children(head, "obl")
    if predicate.words[0] in PLACING and word.lemma not in _POSTURES and head not in predicate.mentions:
        return False
    return word.lemma == "have" or all(phrase in predicate.mentions for phrase in phrases)


def _truth(tree: Tree, head: int, predicate: _Predicate) -> bool | None:
    """None unless the narrator vouches for it, or for its denial, as of now."""
    word = tree.words[head]
    near = [child for part in (head, *predicate.mentions) for child in tree.children(part, "advmod", "det", "cc")]
    near += [deeper for child in near for deeper in tree.children(child, "advmod", "det")]
    texts = {tree.words[child].lower for child in near}
    joints = {
        text for m in predicate.mentions for other in tree.children(m, "conj") for text in tree.texts(other, "cc")
    }
    denied = bool(texts & _DENIALS) and "only" not in texts
    earlier = "had" in tree.texts(head, "aux") or tree.marker(head) in _NOT_NOW
    earlier |= any(each.lower in _BYGONE and _clause_of(tree, at) == head for at, each in enumerate(tree.words))
    if earlier or texts & _HEDGES or (not denied and "or" in joints | texts) or not _is_asserted(tree, head):
        return None
    if word.relation == "conj" and not tree.children(head, "nsubj", "cop", "aux") and _is_denied(tree, word.head):
        return None
    if tree.words[head].tag == "VB" and not tree.children(head, "aux"):
        return None
    return not denied


def _circumstances(sentence: Sentence, tree: Tree, clause: Clause, subject: int) -> Iterator[tuple[int, _Predicate]]:
    """Each with the offset from which it holds."""
    head, mentions, before = clause.trigger, sentence.mentions, clause.span[0] - 1
    adverbs = tree.children(head, "advmod", "compound:prt")
    phrases = [*tree.children(head, "obl", "advmod"), *(at for a in adverbs for at in tree.children(a, "obl", "nmod"))]
    phrases += [at for each in phrases if _is_at(sentence, each) for at in tree.children(each, "nmod")]
    is_alone = not tree.children(head, "obj", "ccomp", "xcomp")
    moves = is_alone and lexicon.category(clause.lemma, "verb") == "motion"
    departs = moves and any(tree.words[at].lower in (*LEAVING, "away") for at in adverbs)
    for phrase in () if tree.children(head, "cop") else (at for at in phrases if at in mentions):
        preposition = mentions[phrase].preposition.rpartition(" ")[2]
        if preposition in PLACING and (phrase < subject or (is_alone and preposition in ("in", "inside"))):
            yield min(mentions[phrase].span[0], before), _Predicate((preposition,), "passive", (subject, phrase))
        elif departs and preposition in ("to", "into"):  # whoever goes off to the barn leaves, but also arrives
            yield mentions[phrase].span[0], _Predicate(("at",), "passive", (subject, phrase))
        elif moves and preposition == "with":
            yield before, _Predicate(("carry",), "finite", (subject, phrase))


def _is_at(sentence: Sentence, head: int) -> bool:
    return head in sentence.mentions and sentence.mentions[head].preposition in PLACING


def _is_present(sentence: Sentence, tree: Tree, head: int) -> bool:
    verbs = [next(iter(tree.children(clause, "cop")), clause) for clause in (head, *tree.ancestors(head))]
    return all(clause_at(sentence, verb).time not in ("flashback", "dream") for verb in (verbs[0], verbs[-1]))


def _when(sentence: Sentence, tree: Tree, head: int) -> str:
    """How the statement stands in time to what was told before it."""
    if _MEANWHILE.search(" ".join(word.lower for word in sentence.words)):
        return "meanwhile"
    for mention in sentence.mentions.values():
        is_hour = sentence.words[mention.head].word_class == "NUM" or lexicon.category(mention.lemma, "noun") == "time"
        if is_hour and mention.preposition == "at" and mention.lemma not in ("last", "first", "once", "time"):
            return " ".join(mention.words)
    clauses = (head, *tree.ancestors(head))
    adverbials = [child for clause in clauses for child in tree.children(clause, "advmod", "advcl", "obl", "cc")]
    return "later" if any(sentence.words[at].lower not in ("also", "still") for at in adverbials) else ""


def _clause_of(tree: Tree, at: int) -> int | None:
    return next(
        (up for up in tree.ancestors(at) if tree.words[up].word_class == "VERB" or tree.children(up, "cop")), None
    )


def _is_denied(tree: Tree, head: int) -> bool:
    return not _DENIALS.isdisjoint(tree.texts(head, "advmod"))


def _is_asserted(tree: Tree, head: int) -> bool:
    """Not under a condition, a modal, or a verb such as "think"."""
    for clause in (head, *tree.ancestors(head)):
        word, governor = tree.words[clause], tree.words[tree.words[clause].head]
        if {"if", "unless", "whether", "lest", "to"} & set(tree.texts(clause, "mark")):
            return False
        is_reported = word.relation in ("ccomp", "csubj") or tree.texts(clause, "mark") == ["that"]
        if is_reported and (governor.lemma not in _KNOWING or _is_denied(tree, word.head)):
            return False
        if clause == head and set(tree.texts(clause, "aux")) - set("do does did is are was were has have 's".split()):
            return False
    return True
