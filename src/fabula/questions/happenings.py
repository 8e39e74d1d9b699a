"""Questions on what happened: who gave what to whom, whether, when and how often."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fabula import lexicon
from fabula.decoding.events import Event
from fabula.domain.model import Role
from fabula.domain.words import split_name
from fabula.grounding.network import Layout
from fabula.grounding.repertoire import LIKENESS, lemma_of
from fabula.grounding.wordings import PREPOSITIONS, Wordings
from fabula.questions.clauses import Clauses
from fabula.questions.parsing import Named, Question
from fabula.questions.timeline import Found, Timeline
from fabula.questions.whereabouts import Whereabouts

_RECEIVING = frozenset("receive get obtain acquire accept".split())
_GOING = frozenset("go move come travel".split())
_LETTING_GO = frozenset("leave drop discard".split())
_ANY_DEED = frozenset(["do", "happen"])
_ADVERBS = frozenset("up down out off away back over first".split())
_MOST_DEEDS = 4
_CLOSE = 0.15
_ROLES: dict[str, tuple[Role, ...]] = {"from": ("source",), "with": ("instrument",), "to": ("recipient", "destination")}


class _Deed(NamedTuple):
    """An event, as a question sees it."""

    moment: int
    parts: tuple[tuple[Role | None, str], ...]

    @property
    def agents(self) -> list[str]:
        return [name for role, name in self.parts if role == "agent"]


class Happenings:
    def __init__(
        self, timeline: Timeline, layout: Layout, wordings: Wordings, whereabouts: Whereabouts, clauses: Clauses
    ) -> None:
        self._clauses = clauses
        self._timeline, self._layout, self._whereabouts = timeline, layout, whereabouts
        self._holding = dict(wordings.relating("carry"))

    def moments(self, question: Question, now: int) -> list[int] | None:
        """When it happened. None if the question is not about any action."""
        deeds = self._deeds(question, now)
        return None if deeds is None else [deed.moment for deed in deeds]

    def answer(self, question: Question, sought: frozenset[str], now: int) -> Found | None:
        """Of several events that fit, the last one answers, unless the question says "first"."""
        deeds = self._deeds(question, now)
        if deeds is None or question.negated:
            return None
        every = frozenset(deed.moment for deed in deeds)
        if question.asks == "whether":
            return Found(bool(deeds), every)
        if question.asks == "how often":
            return Found((str(len(deeds)),), every)
        answers = [(deed.moment, values) for deed in deeds if (values := self._asked(question, sought, deed))]
        if answers and question.asks != "how many":
            chosen = answers[0 if "first" in question.words else -1][0]
            answers = [(moment, values) for moment, values in answers if self._together(moment, chosen)]
        names = tuple(dict.fromkeys(name for _, values in answers for name in values))
        return Found(names or None, frozenset(moment for moment, _ in answers))

    def next_to(self, question: Question, moment: int, earlier: bool, now: int) -> Found | None:
        """For "What did she do before …?": her deeds on that side, in the moment's sentence and the nearest other."""
        if question.asks != "what" or [*map(lemma_of, question.words)] not in (["do"], ["happen"]):
            return None
        timeline, anchor = self._timeline, self._timeline.event(moment)
        deeds = [deed for deed in self._deeds(question, now) or () if self._asked(question, frozenset(), deed)]
        side = [d.moment for d in deeds if (d.moment < moment) == earlier and not self._together(d.moment, moment)]
        nearest = (side[::-1] if earlier else side)[:_MOST_DEEDS]
        own = timeline.sentence_of[moment] if anchor else None
        limit = next((timeline.sentence_of[at] for at in nearest if timeline.sentence_of[at] != own), own)
        chosen = sorted(at for at in nearest if timeline.sentence_of[at] in (own, limit))
        return Found(tuple(map(self._in_words, chosen)) or None, frozenset(chosen))

    def _in_words(self, moment: int) -> str:
        """The event, and the story's words from its trigger to its last argument."""
        event = self._timeline.event(moment)
        if event is None or event.span is None:
            return str(event)
        ends = [end for _, end in event.mentions.values() if end <= event.sentence[1]]
        words = " ".join(self._timeline.text[event.span[0] : max([event.span[1], *ends])].split())
        return f'{event} "{words}"'

    def _together(self, first: int, second: int) -> bool:
        one, other = self._timeline.event(first), self._timeline.event(second)
        return first == second or bool(one and other and one.span and one.span == other.span)

    def _deeds(self, question: Question, now: int) -> list[_Deed] | None:
        words = [lemma_of(word) for word in question.words if word not in PREPOSITIONS]
        verb = lexicon.lemma(question.words[0], "verb", inflected=question.past or None) if question.words else ""
        events = {
            at: event for at in range(1, now + 1) if (event := self._timeline.event(at)) and event.time != "dream"
        }
        actions = (
            self._actions(verb, words[1:], question) if verb not in _ANY_DEED else set(self._layout.domain.actions)
        )
        told = {e.action for e in events.values() if e.span and self._trigger(e) == verb and not actions}
        deeds = [
            self._deed(at, event)
            for at, event in events.items()
            if event.action in actions | told
            or (event.span and self._trigger(event) == verb)
            or (verb in _GOING and self._moves(at, event))
            or (verb in _LETTING_GO and self._lets_go(at, event))
        ]
        known = bool(actions or deeds)
        if verb in _RECEIVING and self._holding:
            own = deeds if verb != "receive" else []
            known, deeds = True, sorted([*own, *self._receipts(events)], key=lambda deed: deed.moment)
        meant = {word for name in actions | told for word in self._words_of(name)} | _ADVERBS
        if not known or not meant.issuperset(words[1:]):
            return None
        return [deed for deed in deeds if _fits(question, deed, verb == "happen")]

    def _words_of(self, action: str) -> set[str]:
        declared = self._layout.domain.actions[action]
        return set(map(lemma_of, split_name(" ".join([action, declared.description, *declared.examples])).split()))

    def _trigger(self, event: Event) -> str:
        words = split_name(self._timeline.text[slice(*event.span or (0, 0))]).split()
        return lexicon.lemma(words[0], "verb", inflected=True) if words else ""

    def _actions(self, verb: str, rest: list[str], question: Question) -> set[str]:
        """Those that the domain puts with this verb, or else the one that the reader takes it for."""
        repertoire = self._layout.repertoire
        if not verb or verb in ("have", "be") or not repertoire.actions:
            return set()
        particles = [word for word in question.words[1:] if word in _ADVERBS or word in ("on", "in")]
        verbs = [*(phrase for word in particles if lexicon.senses(phrase := f"{verb} {word}", "verb")), verb]
        named = {a.name for a in repertoire.actions if lemma_of(split_name(a.name).partition(" ")[0]) == verb}
        for columns in (("name same",), ("description same",)):
            for each in verbs:
                scores = repertoire.likeness(each)[:, [LIKENESS.index(name) for name in columns]].max(1)
                if scores.max() >= _CLOSE:
                    best = {a.name for a, s in zip(repertoire.actions, scores, strict=True) if s >= 0.8 * scores.max()}
                    return {name for name in best if self._words_of(name) >= set(rest)} or best
            if named:
                break
        return named or set(filter(None, [self._clauses.action(question.text, verb)]))

    def _deed(self, moment: int, event: Event) -> _Deed:
        layout, action = self._layout, self._layout.domain.actions[event.action]
        roles = layout.roles(layout.repertoire.index[event.action]) if action.name in layout.repertoire.index else {}
        parts = [
            ("source" if value == event.from_ else roles.get(slot), str(value)) for slot, value in event.args.items()
        ]
        parts += [("source", event.from_)] if event.from_ and event.from_ not in event.args.values() else []
        # `open-ark` has no slot for the ark.
        fixed = {term for effect in action.effects for term in effect.atom.terms if term in layout.domain.entities}
        parts += [("patient", name) for name in sorted(fixed) if split_name(name) in split_name(action.name)]
        return _Deed(moment, tuple(parts))

    def _moves(self, moment: int, event: Event) -> bool:
        agents, place = self._deed(moment, event).agents, self._whereabouts.place
        return any(place(moment, name) not in (None, place(moment - 1, name)) for name in agents)

    def _lets_go(self, moment: int, event: Event) -> bool:
        changes = [value for fact, value in self._timeline.steps[moment].changes.items() if fact[0] in self._holding]
        places = self._whereabouts.placing
        placed = any(effect.atom.name in dict(places) for effect in self._layout.domain.actions[event.action].effects)
        return placed and set(changes) == {False}

    def _receipts(self, events: Mapping[int, Event]) -> Iterator[_Deed]:
        """Each time that one's deed left another holding something."""
        for moment, event in events.items():
            givers = self._deed(moment, event).agents
            for fact in self._gained(moment, event):
                holder, thing = fact[1 + self._holding[fact[0]]], fact[2 - self._holding[fact[0]]]
                if givers and holder not in givers:
                    yield _Deed(moment, (("agent", holder), ("patient", thing), ("source", givers[0])))

    def _gained(self, moment: int, event: Event) -> list[tuple[str, ...]]:
        state, named = self._timeline.states[moment], set(event.args.values())
        facts = (fact for name in self._holding for fact in self._timeline.world.true_facts(state, name))
        changes = self._timeline.steps[moment].changes
        return [fact for fact in facts if fact in changes and named.issuperset(fact[1:])]

    def _asked(self, question: Question, sought: frozenset[str], deed: _Deed) -> list[str]:
        event = self._timeline.event(deed.moment)
        if question.asks == "when":
            return [f"sentence {self._timeline.sentence_of[deed.moment]}"]
        if lemma_of(question.words[0]) in _ANY_DEED:
            return [str(event)] if event and event.origin != "rule" and not event.time else []
        if event and event.speech and question.asks == "what" and question.subject and not question.kind:
            return [event.speech]
        if event and event.from_ and question.asks == "where" and question.preposition == "from":
            return [event.from_]
        named = {name for each in (question.subject, *question.others) if each for name in each.entities}
        cast, passive = self._layout.cast, question.voice == "passive"
        agent = question.preposition == "by" or (question.subject is None and not passive and question.asks != "where")
        natures = {name: cast.natures[cast.index[name]] for _, name in deed.parts if name in cast.index}
        parts = [
            (role, name)
            for role, name in deed.parts
            if name not in named and (role == "agent") == agent and (name in sought or name not in natures)
        ]
        placed = [(role, name) for role, name in parts if role in ("source", "destination", "location")]
        if question.asks == "where":
            leaving = question.preposition == "from"
            places = [name for role, name in placed if (role == "source") == leaving and "being" not in natures[name]]
            stood = (self._whereabouts.place(deed.moment - leaving, name) for name in deed.agents)
            return places[:1] or [place for place in stood if place]
        preferred = _ROLES.get(question.preposition, ("patient",))

        def rank(part: tuple[Role | None, str]) -> tuple[bool, bool]:
            return question.asks == "what" and "being" in natures.get(part[1], ()), part[0] not in preferred

        if question.preposition == "with" and question.asks == "what":
            parts = [part for part in parts if part[0] == "instrument"]
        elif question.asks == "what" and not question.preposition and not question.kind and not agent:
            parts = [part for part in parts if part not in placed] or (parts if len(deed.parts) == 2 else [])
        return [name for _, name in sorted(parts, key=rank)[:1]]


def _fits(question: Question, deed: _Deed, any_part: bool) -> bool:
    agents = set(deed.agents)

    def takes_part(named: Named, acts: bool) -> bool:
        barred = {"from": "destination", "to": "source", "into": "source"}.get(named.preposition, "agent")
        others = {name for role, name in deed.parts if role not in ("agent", barred)}
        return not (agents | others if any_part else agents if acts and agents else others).isdisjoint(named.entities)

    passive = question.voice == "passive"
    return (question.subject is None or takes_part(question.subject, not passive)) and all(
        takes_part(named, passive and named.preposition == "by") for named in question.others
    )
