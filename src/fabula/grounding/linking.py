"""Links each mention to the cast, left to right, and keeps several referents for it."""

from collections.abc import Iterator, Mapping

import numpy as np

from fabula.grounding.cast import Cast, Referent
from fabula.grounding.declared import declared_referent
from fabula.grounding.descriptions import Descriptions
from fabula.grounding.discourse import Discourse
from fabula.grounding.links import NOBODY, Link, Position
from fabula.grounding.loglinear import Rows, Traits, Variable, Weights
from fabula.grounding.natures import noun_nature
from fabula.grounding.pronouns import Pronouns
from fabula.grounding.rivals import RECENT, is_anaphor, speaks
from fabula.reading import lexicon
from fabula.reading.cues import Clause, Mention, Quotation, Sentence

_LEAST_KEPT = 0.02


class Linker:
    """Reads one text. A subject that is not written, of an order or of bare speech, is linked under its trigger."""

    def __init__(self, cast: Cast, weights: Weights) -> None:
        self.cast, self._weights, self.discourse = cast, weights, Discourse()
        domain = cast.domain
        self.pronouns, self._descriptions = Pronouns(cast, self.discourse), Descriptions(cast, self.discourse)
        self.narrator = cast.index[domain.narrator] if domain.narrator else cast.named("narrator", "me", "i")
        self.addressee = cast.index[domain.addressee] if domain.addressee else cast.named("you", "player")

    def link(self, sentence: Sentence) -> dict[int, Link]:
        self.discourse.next_sentence(sentence.paragraph, list(map(self._named_in, sentence.quotations)))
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
            where = Position(sentence, links, clause, "possessor" if relation == "nmod:poss" else function)
            links[head] = self._link(mention, where)
            self._remember(mention, where)
        for clause in sentence.clauses:
            self._note_subjects(clause, links)
            if self.addressee is not None and clause.form[0] == "tag=VB" and not clause.having("subject"):
                links[clause.trigger] = Link({self.cast.referent(self.addressee): 1.0})
            if clause.quotation is not None:
                self._note_speech(sentence, clause, links)
        return links

    def _named_in(self, quotation: Quotation) -> dict[int, bool]:
        """The entities that speech names, and for each whether it is called to ("Run, Tuk!")."""
        named: dict[int, bool] = {}
        for index, word in enumerate(quotation.words):
            for entity in self.cast.with_word(word.lower) if word.text[0].isalpha() else ():
                ends = not any(after.text[0].isalnum() for after in quotation.words[index + 1 : index + 2])
                begins = index < 3 or any(before.text in ",.!?" for before in quotation.words[index - 3 : index])
                named[entity] = named.get(entity, False) or (begins and ends)
        return named

    def _link(self, mention: Mention, where: Position) -> Link:
        earlier = where.links.get(mention.same_as) if mention.same_as is not None else None
        if earlier and (earlier.best or where.sentence.words[mention.head].relation != "appos"):
            return Link(earlier.referents)
        person = {"i": self.narrator, "you": self.addressee}.get(mention.lemma) if mention.pronoun else None
        if person is not None:
            return Link({self.cast.referent(person): 1.0})
        if mention.lemma == "we" and self.narrator is not None:
            return Link({self._company(self.narrator): 1.0})
        if mention.reciprocal and where.clause:
            actors = (where.links[head].best for head in where.clause.having("subject") if head in where.links)
            group = tuple(dict.fromkeys(entity for referent in actors for entity in referent))
            return Link({group: 1.0} if group[1:] else {})
        if mention.pronoun:
            return self._choose(mention, where, self.pronouns.rows(mention, where))
        link = self._declared(mention, where) or self._choose(mention, where, self._descriptions.rows(mention, where))
        if earlier and mention.same_as is not None and link.best:
            where.links[mention.same_as] = Link(link.referents)  # "her friend, Tuk"
        return link

    def _declared(self, mention: Mention, where: Position) -> Link | None:
        if any(other.same_as == mention.head and other.proper for other in where.sentence.mentions.values()):
            return None  # "his friend Bea" may be another friend than the declared one
        owners = where.links[mention.possessor].referents if mention.possessor in where.links else {}
        if not owners and (after := self._descriptions.owner_after(mention, where.sentence)):
            owners = {after: 1.0}
        if owners and mention.lemma == "voice" and speaks(where):
            return Link(dict(owners))
        referent = declared_referent(self.cast, mention, where.sentence.words[mention.head].lower, owners)
        return Link({referent: 1.0}) if referent else None

    def _company(self, narrator: int) -> Referent:
        declared = [self.cast.referent(entity) for entity in range(len(self.cast.names))]
        groups = [group for group in (*self.discourse.groups, *declared) if narrator in group and group[1:]]
        others = [e for e in self.discourse.recent() if e != narrator and "being" in self.cast.natures[e]]
        return groups[0] if groups else (narrator, *others[:1])

    def _choose(self, mention: Mention | None, where: Position, rows: dict[Referent, Traits]) -> Link:
        if len(rows) == 1:
            return Link({})
        candidates, contexts = list(rows), _contexts(mention, where)
        if (
            mention
            and "nobody named" in rows.get(NOBODY, ())
            and not any(r.get("same last word") for r in rows.values())
        ):
            contexts += tuple(_unnamed(mention))
        variable = Variable(len(rows), [Rows(contexts, dict(enumerate(rows.values())))])
        chances = zip(candidates, np.exp(variable.log_probabilities(self._weights)).tolist(), strict=True)
        kept = dict(sorted((each for each in chances if each[0] and each[1] >= _LEAST_KEPT), key=lambda each: -each[1]))
        return Link(kept, candidates, variable)

    def _remember(self, mention: Mention, where: Position) -> None:
        referent, words = where.links[mention.head].best, where.sentence.words
        if not (mention.pronoun and where.function == "possessor"):  # they say little, and their errors would spread
            self.discourse.mention(referent, mention.lemma, where.function)
        if mention.pronoun and referent and where.function == "subject":
            self.discourse.pronouns[mention.lemma] = referent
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
            beings = [e for e in self.discourse.recent() if "being" in self.cast.natures[e]][:RECENT]
            where = Position(sentence, links, clause, "subject")
            links[clause.trigger] = self._choose(
                None, where, self.pronouns.ranked(beings, where) | {NOBODY: {"nobody": 1}}
            )
            if quotation.continues and self.discourse.speakers:
                links[clause.trigger] = Link({(self.discourse.speakers[0],): 1.0})
            speakers = list(links[clause.trigger].best)
            self.discourse.mention(tuple(speakers), "", "subject")
        self.discourse.speech(next(iter(speakers), None), clause.quotation)


def _placing(mention: Mention, where: Position) -> Iterator[str]:
    words = where.sentence.words
    yield from ["he or she"] * (mention.lemma in ("he", "she"))
    if not where.links:
        yield "pronoun before any mention"
    if where.function == "subject":
        yield f"pronoun as subject of {words[words[mention.head].head].relation}"


def _unnamed(mention: Mention) -> Iterator[str]:
    """ "The poor creature" and "the other" find their referents more as a pronoun does than as a name."""
    if is_anaphor(mention):
        yield f"anaphor {mention.lemma}"
    elif mention.determiner in ("the", "this", "that") and noun_nature(mention.lemma) == "being":
        yield "epithet"


def _contexts(mention: Mention | None, where: Position) -> tuple[str, ...]:
    speaking = ("speaker",) if speaks(where) else ()
    if mention is None:
        return ("any", "pronoun", "unnamed speaker", *speaking)
    if mention.pronoun:
        reflexive = where.sentence.words[mention.head].lower.endswith(("self", "selves"))
        function = "reflexive" if reflexive else where.function
        return (
            "any",
            "pronoun",
            mention.lemma,
            f"pronoun as {function}",
            f"{mention.lemma} as {function}",
            *speaking,
            *_placing(mention, where),
        )
    definite = "indefinite" if mention.determiner in ("a", "an", "some", "another", "no") else "definite"
    kind = "anaphor" if is_anaphor(mention) else "name" if mention.proper else f"{definite} noun"
    return ("any", "noun", kind, f"noun as {where.function}", *speaking)
