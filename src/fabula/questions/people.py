"""Questions on the characters: who they are, whom they met, and what they said."""

from fabula.decoding.events import Event
from fabula.domain.words import split_name
from fabula.grounding.network import Layout
from fabula.grounding.repertoire import lemma_of
from fabula.lexicon import FUNCTION_WORDS
from fabula.questions.parsing import Question
from fabula.questions.timeline import Found, Timeline
from fabula.questions.whereabouts import Whereabouts

_CAST = frozenset("character people person cast main appear animal name story there".split())
_SAYING = frozenset("say tell speak".split())
_MOST_SPEECHES = 5


class People:
    def __init__(self, timeline: Timeline, layout: Layout, whereabouts: Whereabouts) -> None:
        self._timeline, self._layout, self._whereabouts, cast = timeline, layout, whereabouts, layout.cast
        pairs = zip(cast.entities, cast.natures, strict=True)
        self.beings = [entity.name for entity, natures in pairs if "being" in natures and not entity.members]

    def answer(self, question: Question, now: int) -> Found | None:
        """None if it is not such a question."""
        lemmas = [lemma_of(word) for word in (*question.kind, *question.words) if word not in FUNCTION_WORDS]
        named = [name for each in (question.subject, *question.others) if each for name in each.entities]
        if question.negated:
            return None
        if not named and _CAST.issuperset(lemmas) and question.asks in ("who", "what", "how many"):
            return self._cast(lemmas, now) if lemmas or "story" in question.text.casefold() else None
        if question.asks in ("who", "what") and question.subject and len(named) == 1 and not question.words:
            return self._who_is(named[0]) if question.voice == "passive" and not question.kind else None
        if (
            question.asks == "what"
            and len(named) == 1
            and lemmas in (["name"], ["call"])
            and question.voice != "finite"
        ):
            return Found((named[0],))
        if lemmas == ["meet"] and question.asks == "who" and len(named) == 1:
            return self._met(named[0], now)
        return self._speech(question, lemmas, now) if lemmas else None

    def _events(self, now: int) -> dict[int, Event]:
        return {at: event for at in range(1, now + 1) if (event := self._timeline.event(at)) and event.time != "dream"}

    def _cast(self, lemmas: list[str], now: int) -> Found:
        """Those who take part in an event or a stated fact, as they come in."""
        domain, first = self._layout.domain, dict[str, int]()
        for at in range(1, now + 1):
            what = self._timeline.steps[at].what
            for name in what.args.values() if isinstance(what, Event) else what.fact[1:]:
                if name in self.beings and ("animal" not in lemmas or "animal" in domain.types_of(str(name))):
                    first.setdefault(str(name), at)
        return Found(tuple(first) or None, frozenset(first.values()))

    def _who_is(self, name: str) -> Found:
        domain = self._layout.domain
        entity = domain.entities[name]
        ties = [f"{fact[0]} of {fact[2]}" for fact in sorted(domain.relations) if fact[1:2] == (name,) and fact[2:]]
        return Found((*entity.kinds, *ties) or None)

    def _met(self, name: str, now: int) -> Found:
        """By an event of that name, or else by having to do with them or being in one place."""
        events = {at: event for at, event in self._events(now).items() if name in event.args.values()}
        meetings = {at: event for at, event in events.items() if self._is_told_as(event, "meet")}
        met: dict[str, int] = {}
        for at, event in (meetings or events).items():
            place = None if meetings else self._whereabouts.place(at, name)
            for other in (*event.args.values(), *(self._whereabouts.within(at, place) if place else ())):
                if other != name and other in self.beings:
                    met.setdefault(str(other), at)
        return Found(tuple(met) or None, frozenset(met.values()))

    def _is_told_as(self, event: Event, verb: str) -> bool:
        trigger = self._timeline.text[slice(*event.span or (0, 0))]
        return verb in map(lemma_of, split_name(f"{event.action} {trigger}").split())

    def _speech(self, question: Question, lemmas: list[str], now: int) -> Found | None:
        spoken = {at: event for at, event in self._events(now).items() if event.speech}
        verb, about = lemmas[0], set(lemmas[1:]) - {"about", "first"}
        exact = {at: event for at, event in spoken.items() if self._is_told_as(event, verb)}
        if verb not in _SAYING and not exact:
            return None
        spoken = spoken if verb in _SAYING else exact
        if question.asks == "who" and question.subject is None:
            return self._speaker(question, spoken, verb)
        if question.asks != "what" or question.subject is None or question.kind:
            return None
        own = {at: e for at, e in spoken.items() if self._doer(e) in question.subject.entities and about <= _gist(e)}
        for other in question.others:
            heard = {at: e for at, e in own.items() if not set(other.entities).isdisjoint(e.args.values())}
            named = {at: e for at, e in own.items() if any(lemma_of(split_name(n)) in _gist(e) for n in other.entities)}
            to_anyone = {at: e for at, e in own.items() if len(e.args) == 1 and other.entities[0] in self.beings}
            own = heard or named or to_anyone
        last = (
            sorted(own)[:1] if "first" in question.words else sorted(own)[-1 if question.latest else -_MOST_SPEECHES :]
        )
        return Found(tuple(own[at].speech or "" for at in last), frozenset(last)) if last else None

    def _speaker(self, question: Question, spoken: dict[int, Event], verb: str) -> Found | None:
        words = set(map(lemma_of, split_name(question.text).split())) - FUNCTION_WORDS - {verb, "who"}
        shares = {at: len(words & _gist(event)) / len(words) for at, event in spoken.items() if words}
        best = max(shares, key=shares.__getitem__, default=None)
        speaker = self._doer(spoken[best]) if best and shares[best] > 0.7 else None
        return Found((speaker,), frozenset([best])) if best and speaker else None

    def _doer(self, event: Event) -> str | None:
        index = self._layout.repertoire.index
        roles = self._layout.roles(index[event.action]) if event.action in index else {}
        return next((str(value) for slot, value in event.args.items() if roles.get(slot) == "agent"), None)


def _gist(event: Event) -> set[str]:
    return set(map(lemma_of, split_name(event.speech or "").split()))
