"""How the story so far ranks the entities that a mention might mean."""

from fabula.grounding.cast import Cast, Referent
from fabula.grounding.discourse import Discourse
from fabula.grounding.links import Position
from fabula.grounding.loglinear import Traits, flags
from fabula.reading import lexicon
from fabula.reading.cues import Clause, Mention, Quotation
from fabula.reading.phrases import verb_vector

RECENT = 10  # entities that a pronoun may mean, besides those named later in its sentence
SMALL_CAST = 12
ANAPHORS = frozenset("one other another both all each this that these those who which latter former there".split())


class Rivals:
    def __init__(self, cast: Cast, discourse: Discourse) -> None:
        self.cast, self.discourse = cast, discourse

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

    def ranked(self, entities: list[int], where: Position) -> dict[Referent, Traits]:
        """Traits of rival entities, which come with the most recently mentioned first."""
        cast, discourse, clause = self.cast, self.discourse, where.clause
        subjects = [entity for entity in discourse.subjects if entity in entities]
        topics = [entity for entity in discourse.topics if entity in entities]
        traces = {entity: discourse.traces[entity] for entity in entities if entity in discourse.traces}
        acting = sum(trace.as_subject for trace in traces.values()) + 1
        salience = sum(map(discourse.salience, traces.values())) + 0.05
        fellows, governing = self._fellow_arguments(where), self._governing_arguments(where)
        spoken = self.named_in(where.sentence.quotations[clause.quotation or 0]) if speaks(where) and clause else {}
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

    def group_rows(self, where: Position) -> dict[Referent, Traits]:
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

    def _fellow_arguments(self, where: Position) -> dict[int, str]:
        arguments = where.clause.arguments if where.clause else []
        return {e: a.function for a in arguments if a.mention in where.links for e in where.links[a.mention].best}

    def _governing_arguments(self, where: Position) -> dict[int, str]:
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


def speaks(where: Position) -> bool:
    return where.clause is not None and where.clause.quotation is not None and where.function == "subject"


def _category(clause: Clause) -> str:
    return lexicon.category(clause.lemma, "verb")


def nobody_traits(mention: Mention, where: Position) -> Traits:
    word = where.sentence.words[mention.head]
    return flags(
        f"nobody for {mention.lemma}",
        f"nobody for a word of {lexicon.category(mention.lemma, 'noun')}",
        f"nobody as {word.relation} of {where.sentence.words[word.head].word_class}",
        mention.lemma == "it" and f"nobody with {where.sentence.words[word.head].lemma}",
    )
