"""Answers from the story's own clauses, for what no action or fluent of the domain records."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache

from fabula import lexicon
from fabula.decoding.holes import sentence_number
from fabula.grounding.network import Network
from fabula.grounding.wordings import LEAVING
from fabula.questions.propositions import (
    ATTRIBUTE,
    CONTENT,
    OBJECT,
    SUBJECT,
    Meant,
    Phrase,
    Proposition,
    are_synonyms,
    propositions_of,
)
from fabula.questions.timeline import Found, Timeline
from fabula.questions.whereabouts import Whereabouts
from fabula.reading.reader import read
from fabula.texts.segments import Span

_SIDES = ("before", "after", "when", "while")
_NOT_OF_PLACE = frozenset([SUBJECT, OBJECT, ATTRIBUTE, CONTENT, "", "with", "for", "about", "of", "like", "without"])
_RESTING = frozenset("in into inside on onto upon under beneath behind beside".split())
_PLAINER = {"into": "in", "inside": "in", "onto": "on", "upon": "on", CONTENT: OBJECT}


class Clauses:
    """The story is read again only if a question needs that."""

    def __init__(self, timeline: Timeline, network: Network, whereabouts: Whereabouts) -> None:
        self._whereabouts = whereabouts
        self._timeline, self._network, self._cast = timeline, network, network.layout.cast
        self.asked = lru_cache(maxsize=64)(lambda question: self._read(question, {}))

    @cached_property
    def _told(self) -> list[Proposition]:
        meant: dict[Span, tuple[str, ...]] = {}
        for event in filter(None, map(self._timeline.event, self._timeline.steps)):
            for slot, span in event.mentions.items():
                if (name := str(event.args.get(slot))) in self._cast.index and name not in meant.get(span, ()):
                    meant[span] = (*meant.get(span, ()), name)
        told = self._read(self._timeline.text, meant)
        return [each for each in told if each.is_real and each.offset not in self._timeline.overruled]

    def _read(self, text: str, meant: Meant) -> list[Proposition]:
        links = self._network.link(read(text))
        return [each for linked in links for each in propositions_of(linked, self._cast, text, meant)]

    def action(self, question: str, verb: str) -> str | None:
        """The one that the reader takes a verb of the question for."""
        meant = (each.action for each in self.asked(question) if each.verb == verb and each.action is not None)
        return next((self._network.layout.repertoire.actions[at].name for at in meant), None)

    def anchor(self, question: str, sentences: int) -> Proposition | None:
        """The last clause that fits the question's "before …", "after …" or "when …"."""
        asked = next((each for each in self.asked(question) if each.marker in _SIDES and each.relation != "root"), None)
        main = [phrase for each in self.asked(question) if each is not asked for phrase in each.phrases]
        fitting = self._fitting(asked, sentences, main) if asked else []
        return next((each for each in reversed(fitting) if not each.is_denied), None)

    def answer(self, question: str, sentences: int) -> Found | None:
        """From the first so many sentences. None if no clause says."""
        asked = next((each for each in self.asked(question) if each.relation == "root"), None)
        if asked is None or asked.is_denied or not (asked.phrases[1:] or (asked.phrases and asked.verb != "be")):
            return None
        sought = next((phrase for phrase in asked.phrases if phrase.asks), None)
        purposes = [each for each in self.asked(question) if each.marker == "to"]
        if sought and sought.role == OBJECT and asked.verb == "use" and purposes:
            asked, sought = purposes[0], replace(sought, role="with")  # "What did she use to cut it?"
        for told in self._in_turn(asked, question, sentences):
            where = frozenset([self._number(told)])
            if sought is None:
                return Found(not told.is_denied, sentences=where)
            if not told.is_denied and (values := self._sought(sought, asked, told)):
                return Found(values, sentences=where)
        return self._described(sought, asked, sentences) if sought and asked.verb in ("be", "have") else None

    def last_place(self, thing: str, sentences: int) -> Found | None:
        """Where the last clause about a thing has it, if that says."""
        about = (
            told
            for told in reversed(self._told)
            if self._number(told) <= sentences
            and any(each.role in (SUBJECT, OBJECT) and thing in each.entities for each in told.phrases)
        )
        if (last := next(about, None)) is None or last.is_denied:
            return None
        places = [name for each in last.phrases if each.role in _RESTING for name in each.entities if name != thing]
        places = [name for name in places if "being" not in self._cast.natures[self._cast.index[name]]]
        return Found((places[0],), sentences=frozenset([self._number(last)])) if places else None

    def _in_turn(self, asked: Proposition, question: str, sentences: int) -> list[Proposition]:
        """The clauses that fit, the one that should answer first."""
        fitting = self._fitting(asked, sentences, [])
        side = next((each.marker for each in self.asked(question) if each is not asked and each.marker in _SIDES), None)
        if side is None:
            return fitting if "first" in question.casefold().split(" ")[-1] else fitting[::-1]
        if (anchor := self.anchor(question, sentences)) is None:
            return []
        if side == "before":
            return [each for each in reversed(fitting) if each.offset < anchor.offset]
        near = (each for each in fitting if side == "after" or self._number(each) <= self._number(anchor) + 1)
        start = anchor.offset if side == "after" and anchor.marker != "after" else anchor.sentence[0] - 1
        return [each for each in near if each.offset > start and each is not anchor]

    def _number(self, told: Proposition) -> int:
        return sentence_number(self._timeline.sentences, told.offset)

    def _fitting(self, asked: Proposition, sentences: int, antecedents: list[Phrase]) -> list[Proposition]:
        """With the question's own verb, or else with one of like meaning."""
        likenesses: list[Callable[[Proposition], bool]] = [
            lambda told: told.verb == asked.verb and asked.particles <= told.particles,
            lambda told: asked.verb not in ("be", "have", "do") and _means_alike(asked, told),
        ]
        given = [phrase for phrase in asked.phrases if not phrase.asks]
        for is_alike in likenesses:
            fitting = [
                told
                for told in self._told
                if is_alike(told)
                and self._number(told) <= sentences
                and all(self._has(told, phrase, antecedents) for phrase in given)
            ]
            if fitting:
                return fitting
        return []

    def _has(self, told: Proposition, wanted: Phrase, antecedents: list[Phrase]) -> bool:
        own = [each for each in told.phrases if (each.role == SUBJECT) == (wanted.role == SUBJECT)]
        if wanted.is_pronoun and wanted.lemma not in ("i", "me", "you"):
            antecedents = [wanted] if wanted.entities else antecedents
            return not antecedents or any(_is_same(other, each) for other in antecedents for each in own)
        if any(_is_same(wanted, each) and _agree(wanted.role, each.role) for each in own):
            return True
        # "At the pond" may be where the story has its subject, though this clause does not say so.
        moment, is_in = self._timeline.moment_at(told.offset), self._whereabouts.is_in
        doers = [name for each in told.phrases if each.role == SUBJECT for name in each.entities]
        places = wanted.entities if wanted.role in ("in", "at", "on", "by") else ()
        return any(is_in(moment, name, place).values for name in doers for place in places)

    def _sought(self, sought: Phrase, asked: Proposition, told: Proposition) -> tuple[str, ...]:
        given = [phrase for phrase in asked.phrases if not phrase.asks]
        rest = [each for each in told.phrases if not any(_is_same(phrase, each) for phrase in given)]
        if sought.asks == "why":
            return (told.reason,) if told.reason else ()
        if sought.asks == "how many":
            counted = (each for each in rest if sought.words & each.words or each.lemma == each.text.split()[0])
            counts = [each.count for each in counted if each.count is not None][:1] or told.counts_of(sought.words)
            return (str(counts[0]),) if len(counts) == 1 else ()
        if sought.asks == "whose":
            return tuple(self._named(each.owner) for each in rest if each.owner and sought.words & each.words)[:1]
        found = [each for each in rest if self._can_answer(sought, each)]
        found = [each for each in found if each.role == found[0].role and (each.entities or not each.is_pronoun)]
        return tuple(dict.fromkeys(map(self._named, found)))

    def _can_answer(self, sought: Phrase, phrase: Phrase) -> bool:
        is_time = lexicon.category(phrase.lemma, "noun") == "time"
        if sought.asks in ("when", "how"):
            return sought.asks == "when" and is_time and phrase.role not in (SUBJECT, OBJECT)
        natures = [self._cast.natures[self._cast.index[name]] for name in phrase.entities]
        is_being = any("being" in each for each in natures)
        if sought.asks == "where":
            leaves = not LEAVING.isdisjoint(phrase.role.split()) and not phrase.role.endswith("to")
            is_place = bool(natures) and not is_being and not is_time and phrase.role not in _NOT_OF_PLACE
            return is_place and leaves == (sought.role == "from")
        if sought.words and not _is_kind(phrase, sought.words):
            return False
        if sought.asks in ("who", "whom") and not is_being:
            return False
        return _PLAINER.get(sought.role, sought.role) == _PLAINER.get(phrase.role, phrase.role)

    def _named(self, phrase: Phrase) -> str:
        return ", ".join(phrase.entities) if phrase.entities and phrase.role != CONTENT else phrase.text

    def _described(self, sought: Phrase, asked: Proposition, sentences: int) -> Found | None:
        """ "How many apples were there?" and "What colour was the door?" may be told in passing, if only one way."""
        given = [phrase for phrase in asked.phrases if not phrase.asks]
        phrases = [(each, self._number(told)) for told in self._told for each in told.phrases]
        found: dict[str, int] = {}
        for phrase, number in (pair for pair in phrases if pair[1] <= sentences):
            if sought.asks == "how many" and phrase.count is not None and sought.words & phrase.words and not given:
                found.setdefault(str(phrase.count), number)
            elif sought.asks in ("what", "which") and sought.words and len(given) == 1 and _is_same(given[0], phrase):
                kinds = tuple(word.replace("colour", "color") for word in sought.words)
                found |= {word: number for word in phrase.words - given[0].words if lexicon.is_a(word, kinds)}
        return Found(tuple(found), sentences=frozenset(found.values())) if len(found) == 1 else None


def _means_alike(asked: Proposition, told: Proposition) -> bool:
    if told.verb in ("be", "have", "do"):
        return False
    if asked.action is not None and told.action is not None:
        return asked.action == told.action
    return are_synonyms(asked.verb, told.verb)


def _is_same(wanted: Phrase, phrase: Phrase) -> bool:
    if wanted.role != CONTENT and not set(wanted.entities).isdisjoint(phrase.entities):
        return True
    return bool(wanted.words) and wanted.words <= phrase.words


def _agree(wanted: str, own: str) -> bool:
    """Only where from and where to must not be mixed up."""
    return LEAVING.isdisjoint(wanted.split()) == LEAVING.isdisjoint(own.split()) or OBJECT in (wanted, own)


def _is_kind(phrase: Phrase, kinds: frozenset[str]) -> bool:
    nouns = {*phrase.words, *(name.rpartition("_")[2] for name in phrase.entities)}
    return bool(nouns & kinds) or any(lexicon.is_a(noun, tuple(kinds)) for noun in nouns)
