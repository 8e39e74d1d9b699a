"""Questions on how things stand: where someone is, who has what, whether a door is open."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import product

from fabula import lexicon
from fabula.domain.logic import Atom, Exists
from fabula.domain.model import NUMBER, TEXT
from fabula.grounding.cast import Cast
from fabula.grounding.wordings import PLACING, Claim, Terms, Wordings
from fabula.questions.parsing import Question
from fabula.questions.timeline import Found, Timeline, moments_of
from fabula.questions.whereabouts import Whereabouts

Look = Callable[[int], Found]  # the answer at each moment

_ANYTHING = frozenset("thing things object objects item items entity entities".split())
_ANYONE = frozenset("people person persons character characters".split())


class States:
    def __init__(self, timeline: Timeline, cast: Cast, wordings: Wordings) -> None:
        self._timeline, self._world, self._cast, self._wordings = timeline, timeline.world, cast, wordings
        self.whereabouts = Whereabouts(timeline, cast, wordings)

    def look(self, question: Question) -> Look | None:
        """None if the question is not about any fluent."""
        if question.asks in ("when", "why", "how often"):
            return None
        if question.words in (("die",), ("died",)):
            question = replace(question, words=("dead",), voice="passive")
        return (
            self._of_place(question)
            or self._with_contents(question, self._of_fluent(question))
            or self._of_wording(question)
        )

    def sought(self, question: Question) -> frozenset[str] | None:
        """The entities that can be the answer, or None if the question names a kind that the domain lacks."""
        cast, kind = self._cast, question.kind
        if kind and (members := cast.of_kind(kind)) and kind[-1] not in ("object", "objects"):
            return frozenset(cast.names[entity] for entity in members)
        beings = frozenset(name for name, natures in zip(cast.names, cast.natures, strict=True) if "being" in natures)
        if question.asks == "who" or (kind and kind[-1] in _ANYONE):
            return beings or frozenset(cast.names)
        if not kind or kind[-1] in _ANYTHING:
            return frozenset(cast.names)
        if kind[-1] in ("place", "places", "room", "rooms", "location"):
            return frozenset(n for n, natures in zip(cast.names, cast.natures, strict=True) if "place" in natures)
        noun = lexicon.lemma(kind[-1], "noun")
        fitting = [*cast.with_word(noun), *(entity for entity, how in cast.kindred(noun) if how == "wider word")]
        return frozenset(cast.names[entity] for entity in fitting) or None

    def _of_place(self, question: Question) -> Look | None:
        subject, others, where = question.subject, question.others, self.whereabouts
        beings = self.sought(replace(question, asks="who", kind=())) or frozenset()
        named = [name for each in (subject, *others) if each for name in each.entities]
        if question.words == ("with",) and others and question.asks in ("who", "whether") and beings.issuperset(named):
            return partial(self._company, others[0].entities[0], subject.entities if subject else None, beings)
        if not PLACING.issuperset(question.words) or not (question.words or question.asks == "where"):
            return None
        if subject and not others and question.asks in ("where", "what"):
            return lambda now: _agreed(where.where(now, name) for name in subject.entities)
        if len(others) != 1 or not where.placing or (sought := self.sought(question)) is None:
            return None
        if subject and question.asks == "whether":
            pairs = list(product(subject.entities, others[0].entities))
            return lambda now: _all((where.is_in(now, *pair) for pair in pairs), question.negated)
        if subject or question.negated:
            return None
        if question.asks != "who" and (not question.kind or question.kind[-1] in _ANYTHING):
            things = {n for n in sought if self._cast.natures[self._cast.index[n]] != {"being"}}
            sought = sought if question.asks == "whether" else frozenset(things)
        return partial(self._occupants, others[0].entities[0], sought, question.asks == "whether")

    def _company(self, being: str, guessed: tuple[str, ...] | None, beings: frozenset[str], now: int) -> Found:
        own = self.whereabouts.where(now, being)
        if not isinstance(own.values, tuple):
            return own
        if guessed:
            found = _all((self.whereabouts.is_in(now, name, own.values[0]) for name in guessed), negated=False)
        else:
            found = self._occupants(own.values[0], beings - {being}, False, now)
        return found._replace(moments=found.moments | own.moments)

    def _occupants(self, place: str, sought: frozenset[str], whether: bool, now: int) -> Found:
        def inside(moment: int) -> list[str]:
            return [name for name in self.whereabouts.within(moment, place) if name in sought]

        names = inside(now)
        moments = moments_of(self.whereabouts.is_in(now, name, place) for name in names)
        moments = moments if names else self._timeline.since(now, inside)
        known = names or moments or all(self.whereabouts.is_in(now, n, place).values is False for n in sought)
        return Found((bool(names) if whether else tuple(names)) if known else None, moments)

    def _of_fluent(self, question: Question) -> Look | None:
        named: list[Terms] = [each.entities for each in question.others]
        wordings, words, sought = self._wordings, question.words, self.sought(question)
        if question.asks == "whether":
            subjects: list[Terms] = [question.subject.entities] if question.subject else []
            for arguments in [subjects + named] if subjects else [named, [(None,), *named]]:
                found = [wordings.claims(words, question.voice, each)[:1] for each in product(*arguments)]
                if all(found):
                    return partial(self._whether_all, [claim for (claim,) in found], question.negated)
            return None
        asked = 1 if question.subject else 0
        parts = [question.subject.entities, (None,), *named] if question.subject else [(None,), *named]
        # "How many coins does Ann have?" may ask for the number in coins(ann, 3).
        for said, among in (((*words, *question.kind), None), (words, sought))[not question.kind :]:
            found = [wordings.claims(said, question.voice, each)[:1] for each in product(*parts)]
            if all(found) and (among is not None or said != words):
                claims = [claim._replace(value=claim.value != question.negated) for (claim,) in found]
                return lambda now: _united(self._which(c, c.slots[asked], among, now) for c in claims)
        return None

    def _with_contents(self, question: Question, look: Look | None) -> Look | None:
        """Whoever has the basket has what is in it."""
        holding = {name for name, _ in self._wordings.relating("carry")}
        if look is None or question.negated or holding.isdisjoint(self._wordings.mentioning(question.words)):
            return look
        things = [name for each in question.others for name in each.entities]
        if (
            len(things) != 1
            or question.asks not in ("who", "whether")
            or (question.asks == "who") == bool(question.subject)
        ):
            return look

        def deeper(now: int) -> Found:
            found, holder = look(now), self.whereabouts.holder(now, things[0])
            if found.values or not isinstance(holder.values, tuple):
                return found
            return holder._replace(values=holder.values[0] in question.subject.entities) if question.subject else holder

        return deeper

    def _of_wording(self, question: Question) -> Look | None:
        """ "Where is the ball?", if the ball is no entity but only a word in `has_ball(player)`."""
        if question.subject or question.others or question.asks != "where":
            return None
        fluents = self._world.domain.fluents
        single = [name for name in self._wordings.mentioning(question.words) if fluents[name].single]
        for name in sorted(single, key=lambda name: "place" not in (fluents[name].single or "")):
            if len(fluents[name].slots) == 1:
                return lambda now: _known(self._which(Claim(name, (None,), True, (0,)), 0, None, now))
        return None

    def _whether_all(self, claims: list[Claim], negated: bool, now: int) -> Found:
        return _all((self._whether(claim, now) for claim in claims), negated)

    def _whether(self, claim: Claim, now: int) -> Found:
        state = self._timeline.states[now]
        value = self._world.holds(state, self._formula(claim))
        facts = self._world.true_facts(state, claim.fluent, claim.terms)
        if not facts and None not in claim.terms:
            facts = ((claim.fluent, *filter(None, claim.terms)),)
        moments = self._timeline.support(now, facts) or self._timeline.since(
            now, lambda at: self._world.true_facts(self._timeline.states[at], claim.fluent, claim.terms)
        )
        return Found(None if value is None else value == claim.value, moments)

    def _formula(self, claim: Claim) -> Exists:
        slots = self._world.domain.fluents[claim.fluent].slots
        terms = tuple(term or f"?{slot.name}" for term, slot in zip(claim.terms, slots, strict=True))
        variables = tuple((f"?{slot.name}", slot.type) for t, slot in zip(claim.terms, slots, strict=True) if not t)
        return Exists(variables, Atom(claim.fluent, terms))

    def _which(self, claim: Claim, at: int, among: frozenset[str] | None, now: int) -> Found:
        world, timeline, fluent = self._world, self._timeline, self._world.domain.fluents[claim.fluent]
        slot = fluent.slots[at]
        typed = world.domain.of_type(slot.type)
        allowed = None if slot.type in (NUMBER, TEXT) else (among or frozenset()).intersection(typed) or set(typed)
        if among is not None and allowed is not None and among.isdisjoint(typed) and len(among) < len(typed):
            allowed = set()

        def facts(moment: int) -> list[tuple[str, ...]]:
            state = timeline.states[moment]
            if claim.value:
                true = world.true_facts(state, claim.fluent, claim.terms)
                return [fact for fact in true if allowed is None or fact[at + 1] in allowed]
            each = (claim._replace(terms=(*claim.terms[:at], n, *claim.terms[at + 1 :])) for n in sorted(allowed or ()))
            false = (c for c in each if world.holds(state, self._formula(c)) is False)
            return [(claim.fluent, *(term or "" for term in c.terms)) for c in false]

        if found := facts(now):
            return Found(tuple(dict.fromkeys(fact[at + 1] for fact in found)), timeline.support(now, found))
        # Whoever has put down all that the story gave them carries nothing, though the story never says so.
        moments = timeline.since(now, facts)
        settled = world.holds(timeline.states[now], self._formula(claim)) is not None
        return Found(() if settled or (moments and fluent.single != slot.name) else None, moments)


def _known(found: Found) -> Found:
    return found._replace(values=found.values or None)


def _all(each: Iterable[Found], negated: bool) -> Found:
    parts = list(each)
    values = {None if part.values is None else part.values != negated for part in parts}
    return Found(False if False in values else None if None in values else True, moments_of(parts))


def _united(each: Iterable[Found]) -> Found:
    parts = list(each)
    known = [part.values for part in parts if isinstance(part.values, tuple)]
    return Found(tuple(dict.fromkeys(name for names in known for name in names)) if known else None, moments_of(parts))


def _agreed(each: Iterable[Found]) -> Found:
    """Where the members of a group are, if that is known of all."""
    parts = list(each)
    return _united(parts) if all(part.values for part in parts) else Found(None, moments_of(parts))
