"""Links each mention to the cast, left to right, and keeps several referents for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from fabula.grounding.cast import Cast, Referent
from fabula.grounding.declared import declared_referent
from fabula.grounding.discourse import Discourse
from fabula.grounding.loglinear import Rows, Traits, Variable, Weights, flags
from fabula.grounding.natures import noun_nature
from fabula.reading import lexicon
from fabula.reading.cues import Clause, Mention, Quotation, Sentence
from fabula.reading.phrases import verb_vector

NOBODY: Referent = ()

_LEAST_KEPT = 0.02
_LEAST_REMEMBERED = 0.35
_RECENT = 10  # entities that a pronoun may mean, besides those named later in its sentence
_RECENT_FOR_NOUN = 4
_SMALL_CAST = 12
_GENDERS = {"he": "male", "she": "female", "it": "neuter", "they": "plural"}
_ANAPHORS = frozenset("one other another both all each this that these those who which latter former there".split())


@dataclass(frozen=True)
class Link:
    referents: Mapping[Referent, float]  # the likeliest first
    # The choice behind it, for training. A link that follows from another has none.
    candidates: list[Referent] = field(default_factory=list)
    variable: Variable | None = None

    @property
    def best(self) -> Referent:
        referent, chance = next(iter(self.referents.items()), (NOBODY, 0.0))
        return referent if chance >= _LEAST_REMEMBERED else NOBODY

    @cached_property
    def entities(self) -> dict[int, float]:
        chances: dict[int, float] = {}
        for referent, chance in self.referents.items():
            for entity in referent:
                chances[entity] = chances.get(entity, 0.0) + chance
        return chances


@dataclass(frozen=True, slots=True)
class _Position:
    """Where a mention stands."""

    sentence: Sentence
    links: dict[int, Link]
    clause: Clause | None
    function: str


class Linker:
    """Reads one text. A subject that is not written, of an order or of bare speech, is linked under its trigger."""

    def __init__(self, cast: Cast, weights: Weights) -> None:
        self.cast, self._weights, self.discourse = cast, weights, Discourse()
        domain = cast.domain
        self._genderless = not any(entity.gender in ("male", "female") for entity in cast.entities)
        self.narrator = cast.index[domain.narrator] if domain.narrator else cast.named("narrator", "me", "i")
        self.addressee = cast.index[domain.addressee] if domain.addressee else cast.named("you", "player")

    def link(self, sentence: Sentence) -> dict[int, Link]:
        self.discourse.next_sentence(sentence.paragraph)
        links: dict[int, Link] = {}
        parts = {
            argument.mention: (clause, argument.function)
            for inherited in (True, False)
            for clause in sentence.clauses
            for argument in clause.arguments
            if argument.inherited == inherited
        }
        for head, mention in sorted(sentence.mentions.items()):
            relation = sentence.words[head].relation
            owned = sentence.words[head].head if relation == "nmod:poss" else head
            clause, function = parts.get(owned, (None, "subject" if relation == "nsubj" else "other"))
            where = _Position(sentence, links, clause, "possessor" if relation == "nmod:poss" else function)
            links[head] = self._link(mention, where)
            self._remember(mention, where)
        for clause in sentence.clauses:
            self._note_subjects(clause, links)
            if self.addressee is not None and clause.form[0] == "tag=VB" and not clause.having("subject"):
                links[clause.trigger] = Link({self.cast.referent(self.addressee): 1.0})
            if clause.quotation is not None:
                self._note_speech(sentence, clause, links)
        return links

    def named_in(self, quotation: Quotation) -> dict[int, bool]:
        """The entities that speech names, and for each whether it is called to ("Run, Tuk!")."""
        named: dict[int, bool] = {}
        for index, word in enumerate(quotation.words):
            if word.text[0].isalpha():
                ends = not any(after.text[0].isalnum() for after in quotation.words[index + 1 : index + 2])
                begins = index < 3 or any(before.text in ",.!?" for before in quotation.words[index - 3 : index])
                for entity in self.cast.with_word(word.lower):
                    named[entity] = named.get(entity, False) or (begins and ends)
        return named

    def _link(self, mention: Mention, where: _Position) -> Link:
        earlier = where.links.get(mention.same_as) if mention.same_as is not None else None
        if earlier and (earlier.best or where.sentence.words[mention.head].relation != "appos"):
            return Link(earlier.referents)
        person = {"i": self.narrator, "you": self.addressee}.get(mention.lemma) if mention.pronoun else None
        if person is not None:
            return Link({self.cast.referent(person): 1.0})
        if mention.lemma == "we" and self.narrator is not None:
            return Link({self._company(self.narrator): 1.0})
        if mention.pronoun:
            return self._choose(mention, where, self._pronoun_rows(mention, where))
        link = self._declared(mention, where) or self._choose(mention, where, self._noun_rows(mention, where))
        if earlier and mention.same_as is not None and link.best:
            where.links[mention.same_as] = Link(link.referents)  # "her friend, Tuk"
        return link

    def _declared(self, mention: Mention, where: _Position) -> Link | None:
        if any(other.same_as == mention.head and other.proper for other in where.sentence.mentions.values()):
            return None  # "his friend Bea" may be another friend than the declared one
        owners = where.links[mention.possessor].referents if mention.possessor in where.links else {}
        if not owners and (after := self._owner_after(mention, where.sentence)):
            owners = {after: 1.0}
        referent = declared_referent(self.cast, mention, where.sentence.words[mention.head].lower, owners)
        return Link({referent: 1.0}) if referent else None

    def _company(self, narrator: int) -> Referent:
        declared = [self.cast.referent(entity) for entity in range(len(self.cast.names))]
        groups = [group for group in (*self.discourse.groups, *declared) if narrator in group and group[1:]]
        others = [e for e in self.discourse.recent() if e != narrator and "being" in self.cast.natures[e]]
        return groups[0] if groups else (narrator, *others[:1])

    def _choose(self, mention: Mention | None, where: _Position, rows: dict[Referent, Traits]) -> Link:
        if len(rows) == 1:
            return Link({})
        candidates = list(rows)
        variable = Variable(len(rows), [Rows(_contexts(mention, where), dict(enumerate(rows.values())))])
        chances = np.exp(variable.log_probabilities(self._weights))
        order = np.argsort(-chances, kind="stable").tolist()
        kept = {candidates[i]: float(chances[i]) for i in order if chances[i] >= _LEAST_KEPT and candidates[i]}
        return Link(kept, candidates, variable)

    def _pronoun_rows(self, mention: Mention, where: _Position) -> dict[Referent, Traits]:
        cast, later = self.cast, self._named_later(mention, where)
        entities = [
            *self.discourse.recent(),
            *later,
            *(range(len(cast.names)) if len(cast.names) <= _SMALL_CAST else ()),
        ]
        agreeing = [entity for entity in dict.fromkeys(entities) if self._agrees(entity, mention.lemma)][:_RECENT]
        rows, traces = self._ranked(agreeing, where), self.discourse.traces
        fresh = [e for e in agreeing if e in traces and traces[e].sentence >= self.discourse.sentence - 1]
        for entity in agreeing:
            called = self.discourse.traces[entity].called if entity in self.discourse.traces else {}
            if mention.lemma in ("he", "she") and self._genderless:
                _assume_gender(rows[cast.referent(entity)], _GENDERS[mention.lemma])
            rows[cast.referent(entity)] |= flags(
                entity in later and entity not in self.discourse.traces and "first named later in the sentence",
                fresh == [entity] and "the only one just mentioned",
                fresh == [entity] and self.discourse.subjects[:1] == fresh and "the only one, and the last subject",
                # It tells nothing that a declared gender does not, and would favour whoever came first.
                bool(called.get(mention.lemma)) and cast.entities[entity].gender is None and "called so before",
                cast.referent(entity) == self.discourse.pronouns.get(mention.lemma) and "meant by it last time",
                where.function != "possessor" and later.get(entity),
                len(agreeing) == 1 and "the only one to agree",
                any(called.get(other) for other in _GENDERS if other != mention.lemma) and "called otherwise before",
            )
        if mention.plural:
            rows = self._group_rows(where) | rows
        sentence, gender = self.discourse.stranger or (-2, "")
        stranger = sentence >= self.discourse.sentence - 1 and (
            gender == _GENDERS.get(mention.lemma) if gender else not mention.plural
        )
        return rows | {NOBODY: flags("nobody", stranger and "a stranger acted last") | _nobody_traits(mention, where)}

    def _agrees(self, entity: int, pronoun: str) -> bool:
        declared, being = self.cast.entities[entity].gender, "being" in self.cast.natures[entity]
        if pronoun in ("he", "she"):
            return declared == _GENDERS[pronoun] or (being and declared in (None, "neuter"))
        if pronoun == "they":
            return declared not in ("male", "female") and (being or "gender=plural" in self.cast.profiles[entity])
        return being if pronoun != "it" else declared != "plural" or not being

    def _named_later(self, mention: Mention, where: _Position) -> dict[int, str]:
        """In "he saw the wolf", he is not the wolf; in "as he ran, the wolf howled", he may be."""
        own = {argument.mention for argument in where.clause.arguments} if where.clause else set()
        words, named = where.sentence.words, {}
        for other in reversed(where.sentence.mentions.values()):
            if other.head > mention.head and not other.pronoun:
                is_own = bool(own & {other.head, other.parent, words[other.head].head})
                is_above = where.clause is not None and words[other.head].head == where.clause.governor
                place = "its clause" if is_own else "the clause above" if is_above else "the sentence"
                for entity, traits in self.cast.matches(other.words, other.lemma).items():
                    if traits.get("overlap", 0) >= 0.75 and not traits["overlap below the best"]:
                        named[entity] = f"named later in {place}"
        return named

    def _ranked(self, entities: list[int], where: _Position) -> dict[Referent, Traits]:
        """Traits of rival entities, which come with the most recently mentioned first."""
        cast, discourse, clause = self.cast, self.discourse, where.clause
        subjects = [entity for entity in discourse.subjects if entity in entities]
        topics = [entity for entity in discourse.topics if entity in entities]
        traces = {entity: discourse.traces[entity] for entity in entities if entity in discourse.traces}
        acting = sum(trace.as_subject for trace in traces.values()) + 1
        salience = sum(map(discourse.salience, traces.values())) + 0.05
        fellows, governing = self._fellow_arguments(where), self._governing_arguments(where)
        spoken = self.named_in(where.sentence.quotations[clause.quotation]) if _speaks(where) and clause else {}
        rows = {}
        for rank, entity in enumerate(entities):
            traits = cast.profiles[entity] | discourse.traits(entity)
            traits |= flags(
                entity in discourse.traces and f"recency rank {min(rank, 3)}",
                entity in subjects[:2] and f"subject rank {subjects.index(entity)}",
                entity in topics[:2] and f"topic rank {topics.index(entity)}",
                entity in fellows and f"{fellows[entity]} of the same clause",
                governing.get(entity),
                entity in spoken and "named in the speech",
                entity in discourse.called_by_name and "called to in the last speech",
                discourse.turn(entity),
                clause is not None and f"{'+'.join(sorted(cast.natures[entity]))} for a verb of {_category(clause)}",
            )
            if entity in traces:
                traits["share of the acting"] = traces[entity].as_subject / acting
                traits["share of the salience"] = discourse.salience(traces[entity]) / salience
            if clause:
                traits["goes with the verb"] = float(cast.vectors[entity] @ verb_vector(clause.lemma))
            rows[cast.referent(entity)] = traits
        return rows

    def _fellow_arguments(self, where: _Position) -> dict[int, str]:
        arguments = where.clause.arguments if where.clause else []
        return {e: a.function for a in arguments if a.mention in where.links for e in where.links[a.mention].best}

    def _governing_arguments(self, where: _Position) -> dict[int, str]:
        if where.clause is None:
            return {}
        relation = where.sentence.words[where.clause.trigger].relation
        return {
            entity: f"{argument.function} of the clause above, by {relation}"
            for above in where.sentence.clauses
            if above.trigger == where.clause.governor
            for argument in above.arguments
            if argument.mention in where.links
            for entity in where.links[argument.mention].best
        }

    def _group_rows(self, where: _Position) -> dict[Referent, Traits]:
        discourse, fellows = self.discourse, self._fellow_arguments(where)
        beings = [entity for entity in discourse.recent() if "being" in self.cast.natures[entity]]
        groups = {group: f"group rank {rank}" for rank, group in enumerate(discourse.groups)}
        for size in (2, 3):
            if len(beings) >= size and not any(set(group) == set(beings[:size]) for group in groups):
                groups[tuple(reversed(beings[:size]))] = f"the last {size} beings"
        return {
            group: {
                f"group {trait}": amount / len(group) for e in group for trait, amount in discourse.traits(e).items()
            }
            | flags(
                origin,
                "group of beings" if set(group) <= set(beings) else "group of things",
                set(group) == set(beings[: len(group)]) and "group of the latest",
                any(entity in fellows for entity in group) and "group in the same clause",
                group == discourse.pronouns.get("they") and "group meant by they last time",
            )
            for group, origin in groups.items()
        }

    def _noun_rows(self, mention: Mention, where: _Position) -> dict[Referent, Traits]:
        cast, discourse = self.cast, self.discourse
        matches = cast.matches(mention.words, mention.lemma)
        named = any(traits.get("overlap", 0) >= 0.6 for traits in matches.values())
        nature = "being" if mention.category == "PER" else noun_nature(mention.lemma)
        owners = where.links[mention.possessor].best if mention.possessor in where.links else NOBODY
        owners = owners or self._owner_after(mention, where.sentence)
        relatives = [relative for owner in owners for relative in cast.related(mention.lemma, owner)]
        recent = [e for e in discourse.recent() if nature in cast.natures[e] or mention.lemma in _ANAPHORS]
        entities = {*matches, *relatives, *([] if named else recent[:_RECENT_FOR_NOUN])}
        if not entities:
            return {NOBODY: {}}
        ordered = [entity for entity in discourse.recent() if entity in entities]
        ordered += sorted(entities.difference(ordered))
        rows, gender = {}, lexicon.gender(mention.lemma)
        history = self._ranked(ordered, where)
        for entity in ordered:
            declared, profile = cast.entities[entity], cast.profiles[entity]
            traits = {t: amount for t, amount in history[cast.referent(entity)].items() if t not in profile}
            trace = discourse.traces.get(entity)
            whose = cast.index.get(declared.owner or declared.part_of or "")
            rows[cast.referent(entity)] = traits | matches.get(entity, {"no word in common": 1})
            rows[cast.referent(entity)] |= flags(
                f"{nature} word for {'+'.join(sorted(cast.natures[entity]))}",
                ("gender=plural" in profile) != mention.plural
                and f"{'plural' if mention.plural else 'singular'} clash",
                bool(gender) and declared.gender in ("male", "female") and f"same gender {gender == declared.gender}",
                trace is not None and trace.called[mention.lemma] > 0 and "called so before",
                entity in owners and "is its possessor",
                bool(relatives) and ("is that relative" if entity in relatives else "is not that relative"),
                bool(owners) and whose is not None and ("is theirs" if whose in owners else "is another's"),
                entity in recent[:1] and "latest of its nature",
            )
        if mention.plural:
            rows |= self._plural_rows(mention, where, matches, owners)
        unnamed = {} if named else flags("nobody named", f"nobody for a {nature}") | _nobody_traits(mention, where)
        return rows | {NOBODY: {"nobody": 1} | unnamed}

    def _owner_after(self, mention: Mention, sentence: Sentence) -> Referent:
        """Tuk, in "the father of Tuk"."""
        return tuple(
            entity
            for other in sentence.mentions.values()
            if other.parent == mention.head and other.preposition == "of"
            for entity, traits in self.cast.matches(other.words, other.lemma).items()
            if traits.get("overlap", 0) >= 1
        )

    def _plural_rows(
        self, mention: Mention, where: _Position, matches: Mapping[int, Traits], owners: Referent
    ) -> dict[Referent, Traits]:
        """ "The guards" and "his tools" are each of them, unless one entity has that very name."""
        cast = self.cast
        sharing = [entity for entity, traits in matches.items() if traits.get("same last word")]
        if any("gender=plural" in cast.profiles[entity] for entity in sharing):
            return {}
        rows = self._group_rows(where) if noun_nature(mention.lemma) == "being" or mention.lemma in _ANAPHORS else {}
        kind = cast.of_kind(mention.words)
        declared = any(cast.entities[entity].kinds for entity in kind)
        for trait, members in (("all of the kind" if declared else "all of the type", kind), ("all so named", sharing)):
            owned = [entity for entity in members if cast.index.get(cast.entities[entity].owner or "") in owners]
            if 1 < len(owned or members) <= _SMALL_CAST:
                rows[tuple(owned or members)] = {trait: 1}
        return rows

    def _remember(self, mention: Mention, where: _Position) -> None:
        referent = where.links[mention.head].best
        if not (mention.pronoun and where.function == "possessor"):  # no label checks those, so errors would spread
            self.discourse.mention(referent, mention.lemma, where.function)
        if mention.pronoun and referent and where.function == "subject":
            self.discourse.pronouns[mention.lemma] = referent
        words = where.sentence.words
        if where.function == "subject" and words[words[mention.head].head].relation in ("root", "conj", "parataxis"):
            self.discourse.topic(referent)
        is_someone = mention.proper or noun_nature(mention.lemma) == "being"
        if not referent and where.function == "subject" and is_someone and not mention.pronoun:
            gender = "plural" if mention.plural else lexicon.gender(mention.lemma)
            self.discourse.stranger = (self.discourse.sentence, gender)
        if mention.conjuncts[-1:] == (mention.head,):
            members = (entity for head in mention.conjuncts if head in where.links for entity in where.links[head].best)
            self.discourse.group(tuple(dict.fromkeys(members)))

    def _note_subjects(self, clause: Clause, links: Mapping[int, Link]) -> None:
        """A subject that is handed on to a later clause stays in mind."""
        for argument in clause.arguments:
            if argument.function == "subject" and argument.inherited and not clause.unreal:
                self.discourse.subjects[:0] = links[argument.mention].best
                self.discourse.subjects = list(dict.fromkeys(self.discourse.subjects))

    def _note_speech(self, sentence: Sentence, clause: Clause, links: dict[int, Link]) -> None:
        assert clause.quotation is not None
        quotation = sentence.quotations[clause.quotation]
        speakers = [entity for head in clause.having("subject") for entity in links[head].best]
        if not clause.having("subject"):
            beings = [e for e in self.discourse.recent() if "being" in self.cast.natures[e]][:_RECENT]
            where = _Position(sentence, links, clause, "subject")
            links[clause.trigger] = self._choose(None, where, self._ranked(beings, where) | {NOBODY: {"nobody": 1}})
            if quotation.continues and self.discourse.speakers:
                links[clause.trigger] = Link({(self.discourse.speakers[0],): 1.0})
            speakers = list(links[clause.trigger].best)
            self.discourse.mention(tuple(speakers), "", "subject")
        called = {entity for entity, is_called in self.named_in(quotation).items() if is_called}
        self.discourse.speech(next(iter(speakers), None), called)


def _assume_gender(traits: Traits, gender: str) -> None:
    """In a cast without genders, as in PDDL, the lack of one says nothing against a pronoun."""
    for trait in [trait for trait in traits if "perhaps any" in trait or f"perhaps {gender}" in trait]:
        traits[trait.replace("perhaps any", gender).replace("perhaps ", "")] = traits.pop(trait)


def _speaks(where: _Position) -> bool:
    return where.clause is not None and where.clause.quotation is not None and where.function == "subject"


def _category(clause: Clause) -> str:
    return lexicon.category(clause.lemma, "verb")


def _contexts(mention: Mention | None, where: _Position) -> tuple[str, ...]:
    speaking = ("speaker",) if _speaks(where) else ()
    if mention is None:
        return ("any", "pronoun", "unnamed speaker", *speaking)
    if mention.pronoun:
        reflexive = where.sentence.words[mention.head].lower.endswith(("self", "selves"))
        function = "reflexive" if reflexive else where.function
        return ("any", "pronoun", mention.lemma, f"pronoun as {function}", f"{mention.lemma} as {function}", *speaking)
    definite = "indefinite" if mention.determiner in ("a", "an", "some", "another", "no") else "definite"
    kind = "anaphor" if mention.lemma in _ANAPHORS else "name" if mention.proper else f"{definite} noun"
    return ("any", "noun", kind, f"noun as {where.function}", *speaking)


def _nobody_traits(mention: Mention, where: _Position) -> Traits:
    word = where.sentence.words[mention.head]
    return flags(
        f"nobody for {mention.lemma}",
        f"nobody for a word of {lexicon.category(mention.lemma, 'noun')}",
        f"nobody as {word.relation} of {where.sentence.words[word.head].word_class}",
        mention.lemma == "it" and f"nobody with {where.sentence.words[word.head].lemma}",
    )
