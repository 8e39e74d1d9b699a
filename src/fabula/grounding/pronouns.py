"""The entities and groups that a pronoun might mean, with their traits."""

from functools import cached_property

from fabula.grounding.cast import Referent
from fabula.grounding.links import NOBODY, Position
from fabula.grounding.loglinear import Traits, flags
from fabula.grounding.rivals import RECENT, SMALL_CAST, Rivals, nobody_traits
from fabula.reading.cues import Mention

_GENDERS = {"he": "male", "she": "female", "it": "neuter", "they": "plural"}


class Pronouns(Rivals):
    @cached_property
    def _genderless(self) -> bool:
        return not any(entity.gender in ("male", "female") for entity in self.cast.entities)

    def rows(self, mention: Mention, where: Position) -> dict[Referent, Traits]:
        cast, later = self.cast, self._named_later(mention, where)
        entities = [
            *self.discourse.recent(),
            *later,
            *(range(len(cast.names)) if len(cast.names) <= SMALL_CAST else ()),
        ]
        agreeing = [entity for entity in dict.fromkeys(entities) if self._agrees(entity, mention.lemma)][:RECENT]
        rows, traces = self.ranked(agreeing, where), self.discourse.traces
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
            rows = self.group_rows(where) | rows
        sentence, gender = self.discourse.stranger or (-2, "")
        stranger = sentence >= self.discourse.sentence - 1 and (
            gender == _GENDERS.get(mention.lemma) if gender else not mention.plural
        )
        return rows | {NOBODY: flags("nobody", stranger and "a stranger acted last") | nobody_traits(mention, where)}

    def _agrees(self, entity: int, pronoun: str) -> bool:
        declared, being = self.cast.entities[entity].gender, "being" in self.cast.natures[entity]
        if pronoun in ("he", "she"):
            return declared == _GENDERS[pronoun] or (being and declared in (None, "neuter"))
        if pronoun == "they":
            return declared not in ("male", "female") and (being or "gender=plural" in self.cast.profiles[entity])
        return being if pronoun != "it" else declared != "plural" or not being

    def _named_later(self, mention: Mention, where: Position) -> dict[int, str]:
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


def _assume_gender(traits: Traits, gender: str) -> None:
    """In a cast without genders, as in PDDL, the lack of one says nothing against a pronoun."""
    for trait in [trait for trait in traits if "perhaps any" in trait or f"perhaps {gender}" in trait]:
        traits[trait.replace("perhaps any", gender).replace("perhaps ", "")] = traits.pop(trait)
