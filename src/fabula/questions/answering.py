"""From a question to its answer: finds the moment that it is about, and who can answer it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fabula import lexicon
from fabula.domain.logic import literals
from fabula.domain.model import Domain
from fabula.domain.words import fold, split_name
from fabula.errors import InputError
from fabula.grounding.network import Network
from fabula.grounding.wordings import PLACING, Wordings
from fabula.questions.clauses import Clauses
from fabula.questions.happenings import Happenings
from fabula.questions.parsing import Question, QuestionReader, is_grammar, tokens
from fabula.questions.people import People
from fabula.questions.propositions import ASKING
from fabula.questions.reasons import as_reasons, enablers
from fabula.questions.refusals import lacking_fluent, name_words, no_entity, refusal, unknown_noun
from fabula.questions.states import Look, States
from fabula.questions.timeline import Found, Timeline, moments_of
from fabula.texts import numbers
from fabula.world.query import parse_query, run_query

UNKNOWN = "unknown"

_MAX_WORDS = 60
_AT_START = re.compile(
    r" (?:(?:at|in) the (?:very )?(?:start|beginning)|(?:at )?first$|at first|initially|originally)\b"
)
_AT_END = re.compile(r" (?:(?:at|in|by) the end|at the moment|at present|(?:of|in) the story|at that (?:point|time))\b")
_AT_SENTENCE = re.compile(r" (after|at|in|before) (?:sentence|line) (\w+)$")
_RELATIVE = ("before", "after", "when")
_TITLES = frozenset("mr mrs ms miss dr sir".split())
_PRONOUNS = frozenset("he she it they him her them".split())


@dataclass(frozen=True)
class Answer:
    """`str()` gives the bare answer."""

    text: str  # names with commas between, a number, yes, no, nobody, nothing or unknown
    values: tuple[str, ...]  # the names or the number, one by one
    support: tuple[tuple[int, str], ...]  # the sentences that it rests on, each with its number

    def __str__(self) -> str:
        return self.text


class Answerer:
    """Serves one story."""

    def __init__(self, timeline: Timeline, network: Network, wordings: Wordings) -> None:
        layout = network.layout
        self._timeline, self._wordings, self._reader = timeline, wordings, QuestionReader(layout.cast)
        self._states = States(timeline, layout.cast, wordings)
        self._whereabouts = self._states.whereabouts
        self._clauses = Clauses(timeline, network, self._whereabouts)
        self._happenings = Happenings(timeline, layout, wordings, self._whereabouts, self._clauses)
        self._people = People(timeline, layout, self._whereabouts)
        self._names = name_words(layout.domain)

    def answer(self, text: str, at: int | None = None) -> Answer:
        domain, now = self._timeline.world.domain, self._moment(at)
        if _is_formal(text, domain):
            return self._worded(self._query(_without_pddl(text), now), "none")
        said = _AT_END.sub("", " ".join(tokens(text)))
        if _AT_START.search(said):
            said, now = _AT_START.sub("", said), -1
        elif (sentence := _AT_SENTENCE.search(said)) and (number := numbers.value_of(sentence[2])) is not None:
            said, now = said[: sentence.start()], self._moment(int(number), sentence[1] == "before")
            at = int(number) - (sentence[1] == "before")
        if len(words := said.split()) > _MAX_WORDS or not words:
            raise refusal(text, "")
        if (stranger := self._stranger(text)) is not None:
            raise refusal(text, no_entity(stranger, domain))
        cut = next((at for at, word in enumerate(words) if at > 1 and word in _RELATIVE), len(words))
        readings = [replace(each, latest="last" in words, text=text) for each in self._reader.readings(words[:cut])]
        found = self._by_world(readings, words[cut:], now)
        told = len(self._timeline.sentences) if at is None else at
        if self._needs_the_text(found, readings, words):
            found = self._clauses.answer(text, told) or found
        elif found and found.values is None and (thing := self._lost_thing(readings[0], words[cut:], now)):
            found = self._clauses.last_place(thing, told) or found
        if found is None or found.values is None:
            self._refuse_if_lacking(text, words, readings, found is None)
        return self._worded(found or Found(None), "nobody" if readings and readings[0].asks == "who" else "nothing")

    def _stranger(self, text: str) -> str | None:
        """A word that is written as a name, outside quotes, but is nobody's and not one of the story's."""
        bare = re.sub(r"[\"“].*[\"”]", "", _AT_SENTENCE.sub("", text))
        words = re.findall(r"[^\W\d_]+", bare)[1:]
        if all(word[0].isupper() for word in words if is_grammar(word.lower())) and sum(map(str.istitle, words)) > 2:
            return None  # a title's capitals say nothing
        written = (word for word in words if word.istitle() and word != "I" and not is_grammar(word.lower()))
        unknown = (word for word in written if not self._names.issuperset(split_name(word).split()))
        return next((word for word in unknown if not self._is_told_and_no_being(word)), None)

    def _is_told_and_no_being(self, word: str) -> bool:
        """Such as "Monday" or "Mrs", or a word of the domain's own."""
        is_common = lexicon.category(word.lower(), "noun") in ("time", "communication") or word.lower() in _TITLES
        return is_common or bool(self._wordings.mentioning([word.lower()]))

    def _by_world(self, readings: list[Question], tail: list[str], now: int) -> Found | None:
        for question in readings:
            found = self._related(question, tail, now) if tail else self._found(question, now)
            if found is not None:
                return self._counted(question, found if tail else self._or_holder(question, found, now))
        return None

    def _or_holder(self, question: Question, found: Found, now: int) -> Found:
        if found.values is not None or question.asks != "where" or question.words or not question.subject or now < 0:
            return found
        holder = self._whereabouts.holder(now, question.subject.entities[0])
        return holder._replace(values=(f"with {holder.values[0]}",)) if isinstance(holder.values, tuple) else found

    def _lost_thing(self, question: Question, tail: list[str], now: int) -> str | None:
        """What is asked for by "Where is …?", if the world could place it but no event or fact ever has."""
        if question.asks != "where" or question.words or tail or not question.subject or not self._whereabouts.placing:
            return None
        thing = question.subject.entities[0]
        is_placed = any(self._whereabouts.place(moment, thing) for moment in range(now + 1))
        return None if is_placed or now < 0 or thing in self._people.beings else thing

    def _needs_the_text(self, found: Found | None, readings: list[Question], words: list[str]) -> bool:
        """The domain's own fluents have the last word on how things stand, since a clause may be out of date."""
        if not readings:
            return words[0] in ASKING
        if readings[0].asks == "how often":
            return found is None or found.values in (("0",), ("1",))  # one event may stand for "seven times"
        if readings[0].asks == "why" or (readings[0].asks == "how many" and any(each.kind for each in readings)):
            return found is None or readings[0].asks == "why" or any(self._counts_things(q, found) for q in readings)
        is_lasting = readings[0].voice != "passive" or readings[0].asks == "where"
        is_state = any(map(self._states.look, readings)) or (is_lasting and lacking_fluent(readings[0], self._wordings))
        is_deed = (
            readings[0].past
            and readings[0].voice == "finite"
            and readings[0].words[:1] not in ((), ("has",), ("have",))
        )
        return (is_deed or not is_state) and (found is None or not found.values)

    def _counts_things(self, question: Question, found: Found) -> bool:
        """Whether "how many apples" was answered by counting entities, though one may stand for three."""
        return found.values in (None, ("0",), ("1",)) and self._reader.entity(list(question.kind)) is not None

    def _refuse_if_lacking(self, text: str, words: list[str], readings: list[Question], is_unread: bool) -> None:
        lacking = lacking_fluent(readings[0], self._wordings) if readings else ""
        noun = unknown_noun(words, self._names) if is_unread else None
        if noun and not (readings and noun in readings[0].words[-1:] and lacking and readings[0].subject):
            raise refusal(text, no_entity(noun, self._timeline.world.domain))
        if lacking and (is_unread or (readings[0].subject and PLACING.issuperset(readings[0].words))):
            raise refusal(text, lacking)
        if is_unread:
            raise refusal(text, "")

    def _moment(self, sentence: int | None, before: bool = False) -> int:
        count = len(self._timeline.sentences)
        if sentence is not None and not 0 <= sentence <= count:
            raise InputError(f"There is no sentence {sentence}. Give 1 to {count}, or 0 for the start.")
        last_told = count if sentence is None else max(sentence - before, 0)
        return bisect_right(self._timeline.sentence_of, last_told) - 1

    def _found(self, question: Question, now: int) -> Found | None:
        """A `now` of -1 asks for the first that is known."""
        last = len(self._timeline.states) - 1
        if question.asks == "why":
            return self._why(question, last if now < 0 else now)
        return self._people.answer(question, last if now < 0 else now) or self._by_states_and_events(question, now)

    def _why(self, question: Question, now: int) -> Found | None:
        plain = replace(question, asks="whether")
        look = self._states.look(plain)
        moments = None if look and question.voice != "finite" else self._happenings.moments(plain, now)
        if moments and not question.negated:
            return as_reasons(self._timeline, enablers(self._timeline, moments[-1]))
        if look is None:
            return None if moments is None else Found(None)
        return as_reasons(self._timeline, look(now).moments if look(now).values else ())

    def _by_states_and_events(self, question: Question, now: int) -> Found | None:
        look, last = self._states.look(question), len(self._timeline.states) - 1
        if look is None or (question.past and question.words):
            sought = self._states.sought(question)
            asked = replace(question, words=(*question.words, "first")) if now < 0 else question
            told = None if sought is None else self._happenings.answer(asked, sought, last if now < 0 else now)
            # "Was the door closed?" asks how it stood, unless nothing is known of that.
            stands = look is not None and question.voice != "finite" and look(max(now, 0)).values is not None
            stands &= not any(each.preposition == "by" for each in question.others) and question.preposition != "by"
            if look is None or (told is not None and told.values and not stands):
                return told
        if now < 0:
            history = list(self._history(look, range(last + 1)))
            return next((found for found in history if found.values != ()), history[0] if history else Found(None))
        if question.perfect and question.asks in ("where", "whether", "who"):
            return _ever(list(self._history(look, range(now + 1))))
        if question.latest and question.asks != "whether":
            return next((found for found in self._history(look, range(now, -1, -1)) if found.values), Found(None))
        return look(now)

    def _history(self, look: Look, moments: range) -> Iterator[Found]:
        states = self._timeline.states
        found = (look(at) for at in moments if at == moments[0] or states[at] != states[at - moments.step])
        return (each for each in found if each.values is not None)

    def _related(self, question: Question, tail: list[str], now: int) -> Found | None:
        """ "Before the garden" is before that was last the answer; "before Ann left" is before she last did."""
        side, look = tail[0], self._states.look(question)
        if question.asks == "where" and question.words[:1] == ("go",) and self._reader.entity(tail[1:]):
            look = self._states.look(replace(question, words=()))
        if (name := self._reader.entity(tail[1:])) is not None and look is not None and side != "when":
            return self._neighbour(look, name, side == "before", now)
        if tail[1:] in ([], ["that"], ["this"]) and look is not None and side == "before":
            current = look(now).values
            return self._neighbour(look, current[0], True, now) if isinstance(current, tuple) and current else None
        own = [name for named in (question.subject, *question.others) if named for name in named.entities]
        readings = [tail[1:]] if _PRONOUNS.isdisjoint(tail) else []
        readings += [[w for word in tail[1:] for w in (tokens(n) if word in _PRONOUNS else [word])] for n in own]
        readings += [[*tokens(n), *tail[1:]] for n in own[:1]]  # "before going to the garden"
        anchors = (each for words in readings for each in self._reader.readings(_as_question(words)))
        each_moments = (self._anchors(replace(anchor, text=question.text), now) for anchor in anchors)
        if moments := next((each for each in each_moments if each is not None), None):
            found = self._around(question, side, moments[-1], now)
            return found and found._replace(moments=found.moments | {moments[-1]})
        if told := self._clauses.anchor(question.text, self._timeline.sentence_of[now] + 1):
            return self._around(question, side, self._timeline.moment_at(told.offset - 1) + (side == "before"), now)
        return None if moments is None else self._found(question, now) and Found(None)

    def _anchors(self, anchor: Question, now: int) -> list[int] | None:
        moments = self._happenings.moments(replace(anchor, past=True), now)
        if moments is not None or (look := self._states.look(anchor)) is None:
            return moments
        holds = [look(at).values is True for at in range(now + 1)]
        return [at for at in range(1, now + 1) if holds[at] and not holds[at - 1]]

    def _around(self, question: Question, side: str, moment: int, now: int) -> Found | None:
        if side != "when" and (nearest := self._happenings.next_to(question, moment, side == "before", now)):
            return nearest
        if side == "after" and self._states.look(question) is None and question.asks == "whether":
            deeds = self._happenings.moments(question, now)
            later_ones = frozenset(at for at in deeds or () if at > moment)
            return None if deeds is None else Found(bool(later_ones), later_ones)
        if side == "after" and self._states.look(question) is None:
            later = (self._found(question, at) for at in range(moment + 1, now + 1))
            return next((each for each in later if each is None or max(each.moments or [0]) > moment), Found(None))
        return self._found(question, moment - (side == "before"))

    def _neighbour(self, look: Look, name: str, earlier: bool, now: int) -> Found:
        seen: Found | None = None
        following = Found(None)
        for found in self._history(look, range(now, -1, -1)):
            if not isinstance(found.values, tuple) or not found.values:
                continue
            if name in found.values:
                if not earlier and following.values:
                    return following._replace(moments=following.moments | found.moments)
                seen = found
            elif seen and earlier:
                return found._replace(moments=found.moments | seen.moments)
            else:
                following = found
        return Found(None)

    def _counted(self, question: Question, found: Found) -> Found:
        if question.asks != "how many" or not isinstance(found.values, tuple):
            return found
        if found.values and found.values[0] not in self._timeline.world.domain.entities:
            return found
        return found._replace(values=(str(len(found.values)),))

    def _query(self, text: str, now: int) -> Found:
        timeline, world = self._timeline, self._timeline.world
        query, result = parse_query(world.domain, text), run_query(world, timeline.states[now], text)
        atoms = [atom for atom, _ in literals(query.formula)]
        facts = {
            (atom.name, *(binding.get(term[1:], term) if term[0] == "?" else term for term in atom.terms))
            for binding in result.bindings or ({},)
            for atom in atoms
        }
        moments = timeline.support(now, (fact for fact in facts if not any(term[0] == "?" for term in fact)))
        moments = moments or timeline.since(now, lambda at: run_query(world, timeline.states[at], text))
        if not query.variables or result.value is None:
            return Found(result.value, moments)
        rows = [" ".join(f"{k}={v}" if len(row) > 1 else v for k, v in row.items()) for row in result.bindings]
        return Found(tuple(rows), moments)

    def _worded(self, found: Found, empty: str) -> Answer:
        timeline, values = self._timeline, found.values
        told = sorted({timeline.sentence_of[moment] for moment in found.moments}.union(found.sentences) - {0})
        support = tuple((number, timeline.text[slice(*timeline.sentences[number - 1])]) for number in told)
        if isinstance(values, tuple):
            return Answer(", ".join(values) or empty, values, support)
        return Answer(UNKNOWN if values is None else "yes" if values else "no", (), support)


def _is_formal(text: str, domain: Domain) -> bool:
    bare = fold(text).strip(" ?.").removeprefix("not ")
    return bool(re.search(r"^\s*\(|[\w-]\(|\?[^\W\d]|=", text)) or any(bare == fold(name) for name in domain.fluents)


def _without_pddl(text: str) -> str:
    """`(and (at ann barn) (not (open door)))` in the notation of a YAML domain. Braces mark what is done."""
    if not text.lstrip().startswith("(") or re.search(r"[,{}]|\w\(", text):
        return text
    parts: list[str] = []

    def convert(found: re.Match[str]) -> str:
        head, *rest = found[1].split() or [""]
        rest = [parts[int(term[1:-1])] if term[0] == "{" else term for term in rest]
        forms = {"not": f"not {' '.join(rest)}", "=": " = ".join(rest)}
        forms |= {joint: f" {joint} ".join(rest) for joint in ("and", "or")}
        atom = f"{head}({', '.join(rest)})" if rest else head
        parts.append(f"({forms.get(head.lower(), atom)})")
        return f" {{{len(parts) - 1}}} "

    rest = text
    while "(" in rest and rest != (rest := re.sub(r"\(([^()]*)\)", convert, rest)):
        pass
    return parts[-1] if rest.strip(" ?.") == f"{{{len(parts) - 1}}}" else text


def _as_question(clause: list[str]) -> list[str]:
    copula = next((word for word in clause if word in ("is", "was", "were")), None)
    return [copula, *(word for word in clause if word != copula)] if copula else ["did", *clause]


def _ever(history: list[Found]) -> Found:
    held = [found for found in history if found.values]
    if not held:
        return Found(history[-1].values if history else None)
    names = tuple(dict.fromkeys(name for found in held if isinstance(found.values, tuple) for name in found.values))
    return Found(names or True, moments_of(held))
