"""The entities and groups that a pronoun might mean, with their traits."""

import math
from functools import cache

from fabula.grounding.cast import Cast, Referent
from fabula.grounding.discourse import Discourse
from fabula.grounding.links import NOBODY, Position
from fabula.grounding.loglinear import Traits, flags
from fabula.grounding.rivals import RECENT, SMALL_CAST, Rivals, nobody_traits
from fabula.reading.cues import Mention
from fabula.reading.tree import ancestors

_GENDERS = {"he": "male", "she": "female", "it": "neuter", "they": "plural"}


class Pronouns(Rivals):
    def __init__(self, cast: Cast, discourse: Discourse) -> None:
        super().__init__(cast, discourse)
        self._genderless = not any(entity.gender in ("male", "female") for entity in cast.entities)
        self._agreeing = cache(lambda pronoun: {e for e in range(len(cast.names)) if self._agrees(e, pronoun)})

    def rows(self, mention: Mention, where: Position) -> dict[Referent, Traits]:
        cast, later, spoken_of = self.cast, self._named_later(mention, where), self.discourse.just_spoken_of()
        entities = [
            *self.discourse.recent(),
            *later,
            *spoken_of,
            *(range(len(cast.names)) if len(cast.names) <= SMALL_CAST else ()),
        ]
        agreeing = list(filter(self._agreeing(mention.lemma).__contains__, dict.fromkeys(entities)))
        agreeing = [entity for entity in agreeing if not self.discourse.is_i_or_you(entity)]
        agreeing[RECENT:] = [entity for entity in agreeing[RECENT:] if entity in spoken_of or entity in later]
        rows, traces = self.ranked(agreeing, where), self.discourse.traces
        for entity, traits in self._by_grammar(mention, where).items():
            if entity in agreeing:
                rows[cast.referent(entity)] |= traits
        fresh = [e for e in agreeing if e in traces and traces[e].sentence >= self.discourse.sentence - 1]
        for entity, (_, head) in later.items():
            if entity in agreeing and head in mention.antecedents:
                rows[cast.referent(entity)]["reads as a later name"] = math.tanh(mention.antecedents[head] / 4)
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
                where.function != "possessor" and entity in later and later[entity][0],
                entity in spoken_of and "just spoken of",
                len(agreeing) == 1 and "the only one to agree",
                any(called.get(other) for other in _GENDERS if other != mention.lemma) and "called otherwise before",
            )
        if mention.plural:
            rows = self.group_rows(where) | rows
        sentence, gender = self.discourse.stranger or (-2, "")
        stranger = sentence >= self.discourse.sentence - 1 and (
            gender == _GENDERS.get(mention.lemma) if gender else not mention.plural
        )
        return rows | {NOBODY: flags("nobody", stranger and "a stranger acted last") | nobody_traits(mention, where)}

    def _by_grammar(self, mention: Mention, where: Position) -> dict[int, Traits]:
        """How the earlier mentions of the sentence stand to the pronoun."""
        words, found = where.sentence.words, dict[int, Traits]()
        above = {word: steps for steps, word in enumerate(ancestors(words, mention.head))}
        verbs = sorted(
            (clause for clause in where.sentence.clauses if clause.trigger in above), key=lambda c: above[c.trigger]
        )
        nearest = verbs[0].having("subject") if verbs else []
        for head, link in where.links.items():
            other, word = where.sentence.mentions[head], words[head]
            kind = "the same pronoun" if other.lemma == mention.lemma else "a pronoun" if other.pronoun else "a noun"
            commands = word.head in above
            traits = flags(
                f"{kind} as {word.relation} {'above it' if commands else 'aside'}",
                head in nearest and "subject of the verb above",
                commands and word.relation == "nsubj" and f"subject {min(above[word.head], 3)} steps above",
                head in above and "the noun above",
                mention.head in other.conjuncts and "joined to it",
                words[mention.head].head in other.conjuncts and "joined to what it owns",
            )
            if head in mention.antecedents:
                same = 1 / (1 + math.exp(-mention.antecedents[head] / 2))
                traits |= {"reads as the same": same, "reads as another": 1 - same}
            for entity, chance in link.entities.items():
                own = found.setdefault(entity, {})
                own |= {trait: max(chance * amount, own.get(trait, 0)) for trait, amount in traits.items()}
                own["words back"] = math.log(mention.head - head) / 2
        return found

    def _agrees(self, entity: int, pronoun: str) -> bool:
        declared, being = self.cast.entities[entity].gender, "being" in self.cast.natures[entity]
        if pronoun in ("he", "she"):
            return declared == _GENDERS[pronoun] or (being and declared in (None, "neuter"))
        if pronoun == "they":
            return declared not in ("male", "female") and (being or self._is_many(entity))
        return being if pronoun != "it" else declared != "plural" or not being

    def _named_later(self, mention: Mention, where: Position) -> dict[int, tuple[str, int]]:
        """Each with its trait and its mention.

        In "he saw the wolf", he is not the wolf; in "as he ran, the wolf howled", he may be.
        """
        own = {argument.mention for argument in where.clause.arguments} if where.clause else set()
        words, named = where.sentence.words, {}
        for other in reversed(where.sentence.mentions.values()):
            if other.head > mention.head and not other.pronoun:
                for entity in self.cast.named_by(other.words, other.lemma):
                    is_own = bool(own & {other.head, other.parent, words[other.head].head})
                    is_above = where.clause is not None and words[other.head].head == where.clause.governor
                    place = "its clause" if is_own else "the clause above" if is_above else "the sentence"
                    named[entity] = f"named later in {place}", other.head
        return named


def _assume_gender(traits: Traits, gender: str) -> None:
    """In a cast without genders, as in PDDL, the lack of one says nothing against a pronoun."""
    for trait in [trait for trait in traits if "perhaps any" in trait or f"perhaps {gender}" in trait]:
        traits[trait.replace("perhaps any", gender).replace("perhaps ", "")] = traits.pop(trait)
