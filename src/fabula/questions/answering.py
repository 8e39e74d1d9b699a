"""From a question to its answer: finds the moment that it is about, and who can answer it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from fabula import lexicon
from fabula.domain.logic import literals
from fabula.domain.model import Domain
from fabula.domain.words import fold, split_name
from fabula.errors import InputError, suggest
from fabula.grounding.network import Layout
from fabula.grounding.wordings import Wordings
from fabula.questions.happenings import Happenings
from fabula.questions.parsing import Question, QuestionReader, is_grammar, tokens
from fabula.questions.states import Look, States
from fabula.questions.timeline import Found, Timeline, moments_of
from fabula.texts import numbers
from fabula.world.query import parse_query, run_query

UNKNOWN = "unknown"
KINDS = """It can read these kinds of question, about the domain's entities, fluents and actions:
  Where is X?   Is X in Y?   Who is in Y?   Where was X before Y?   Where has X been?
  Who has X?   What does X carry?   How many things does X carry?   Is X open?   Who is asleep?
  Who gave X to Y?   What did X give to Y?   Did X take Y?   When did X take Y?   What did X do?
  A formal query, such as: at(X, ?where) and not asleep(X)"""

_MAX_WORDS = 60
_AT_START = re.compile(
    r" (?:(?:at|in) the (?:very )?(?:start|beginning)|(?:at )?first$|at first|initially|originally)\b"
)
_AT_END = re.compile(r" (?:(?:at|in|by) the end|at the moment|at present|(?:of|in) the story)\b")
_AT_SENTENCE = re.compile(r" (after|at|in|before) (?:sentence|line) (\w+)$")
_RELATIVE = ("before", "after", "when")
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

    def __init__(self, timeline: Timeline, layout: Layout, wordings: Wordings, reader: QuestionReader) -> None:
        self._timeline, self._reader = timeline, reader
        self._states = States(timeline, layout.cast, wordings)
        self._happenings = Happenings(timeline, layout, wordings, self._states.whereabouts)

    def answer(self, text: str, at: int | None = None) -> Answer:
        domain, now = self._timeline.world.domain, self._moment(at)
        if _is_formal(text, domain):
            return self._worded(self._query(_without_pddl(text), now), "none")
        said = _AT_END.sub("", " ".join(tokens(text)))
        if _AT_START.search(said):
            said, now = _AT_START.sub("", said), -1
        elif (sentence := _AT_SENTENCE.search(said)) and (number := numbers.value_of(sentence[2])) is not None:
            said, now = said[: sentence.start()], self._moment(int(number), sentence[1] == "before")
        words = said.split()
        cut = next((at for at, word in enumerate(words) if at > 1 and word in _RELATIVE), len(words))
        for question in self._reader.readings(words[:cut]) if len(words) <= _MAX_WORDS else ():
            question = replace(question, latest="last" in words)
            found = self._related(question, words[cut:], now) if words[cut:] else self._found(question, now)
            if found is not None:
                return self._worded(self._counted(question, found), "nobody" if question.asks == "who" else "nothing")
        raise InputError(f"The question '{text.strip()[:200]}' cannot be read. {_hint(words, domain)}{KINDS}")

    def _moment(self, sentence: int | None, before: bool = False) -> int:
        count = len(self._timeline.sentences)
        if sentence is not None and not 0 <= sentence <= count:
            raise InputError(f"There is no sentence {sentence}. Give 1 to {count}, or 0 for the start.")
        last_told = count if sentence is None else max(sentence - before, 0)
        return bisect_right(self._timeline.sentence_of, last_told) - 1

    def _found(self, question: Question, now: int) -> Found | None:
        """A `now` of -1 asks for the first that is known."""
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
        for anchor in (each for words in readings for each in self._reader.readings(_as_question(words))):
            if (moments := self._anchors(anchor, now)) is not None:
                if not moments:
                    return self._found(question, now) and Found(None)
                found = self._around(question, side, moments[-1], now)
                return found and found._replace(moments=found.moments | {moments[-1]})
        return None

    def _anchors(self, anchor: Question, now: int) -> list[int] | None:
        moments = self._happenings.moments(replace(anchor, past=True), now)
        if moments is not None or (look := self._states.look(anchor)) is None:
            return moments
        holds = [look(at).values is True for at in range(now + 1)]
        return [at for at in range(1, now + 1) if holds[at] and not holds[at - 1]]

    def _around(self, question: Question, side: str, moment: int, now: int) -> Found | None:
        if side == "after" and self._states.look(question) is None and question.asks != "whether":
            later = (self._found(question, at) for at in range(moment + 1, now + 1))
            return next((found for found in later if found is None or max(found.moments or [0]) > moment), Found(None))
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
        told = sorted({timeline.sentence_of[moment] for moment in found.moments} - {0})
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


def _hint(words: list[str], domain: Domain) -> str:
    """Names the word that is most likely at fault."""
    known = {
        word for e in domain.entities.values() for name in (e.name, *e.aliases) for word in split_name(name).split()
    }
    for before, word in pairwise(words):
        unheard = max(lexicon.frequency(lexicon.lemma(word, part), part) for part in ("noun", "verb")) <= 0
        nominal = before == "the" or (before in ("is", "was", "did", "does") and (unheard or words[0] == "where"))
        if nominal and word not in known and not is_grammar(word):
            return f"No entity is called '{word}'. {suggest(word, domain.entities)}\n"
    return ""
