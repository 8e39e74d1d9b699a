"""How the story so far ranks the entities that a mention might mean."""

from collections import defaultdict

from fabula.grounding.cast import Cast, Referent
from fabula.grounding.discourse import Discourse
from fabula.grounding.links import Position
from fabula.grounding.loglinear import Traits, flags
from fabula.reading import lexicon
from fabula.reading.cues import Mention
from fabula.reading.phrases import verb_vector

RECENT = 7  # entities that a pronoun may mean, besides those named later in its sentence
SMALL_CAST = 12
_ANAPHORS = frozenset(
    "one two three pair other another both all each this that these those who which latter former there thing".split()
)


class Rivals:
    def __init__(self, cast: Cast, discourse: Discourse) -> None:
        self.cast, self.discourse = cast, discourse

    def ranked(self, entities: list[int], where: Position, profiles: bool = True) -> dict[Referent, Traits]:
        """Traits of rival entities, which come with the most recently mentioned first."""
        cast, discourse, clause = self.cast, self.discourse, where.clause
        subjects = [entity for entity in discourse.subjects if entity in entities]
        topics = [entity for entity in discourse.topics if entity in entities]
        traces = {entity: discourse.traces[entity] for entity in entities if entity in discourse.traces}
        acting = sum(trace.as_subject for trace in traces.values()) + 1
        salience = sum(map(discourse.salience, traces.values())) + 0.05
        fellows, governing = self._fellow_arguments(where), self._governing_arguments(where)
        spoken = discourse.named_in_speech[clause.quotation or 0] if speaks(where) and clause else {}
        own: defaultdict[int, Traits] = defaultdict(dict)
        for kind, ranking in (("subject", subjects), ("topic", topics)):
            for rank, entity in enumerate(ranking[:2]):
                own[entity][f"{kind} rank {rank}"] = 1
        for entity, trait in (
            *((entity, f"{function} of the same clause") for entity, function in fellows.items()),
            *governing.items(),
            *((entity, "named in the speech") for entity in spoken),
            *((entity, "called to in the last speech") for entity in discourse.called_by_name),
            *discourse.turns().items(),
        ):
            own[entity][trait] = 1
        if clause and entities:
            category = lexicon.category(clause.lemma, "verb")
            for entity, cosine in zip(
                entities, (cast.vectors[entities] @ verb_vector(clause.lemma)).tolist(), strict=True
            ):
                own[entity] |= {
                    f"{cast.nature_names[entity]} for a verb of {category}": 1,
                    "goes with the verb": cosine,
                }
        rows = {}
        for rank, entity in enumerate(entities):
            rows[cast.referent(entity)] = traits = discourse.traits(entity) | own[entity]
            if profiles:
                traits |= cast.profiles[entity]
            if entity in traces:
                traits[f"recency rank {min(rank, 3)}"] = 1
                traits["share of the acting"] = traces[entity].as_subject / acting
                traits["share of the salience"] = discourse.salience(traces[entity]) / salience
        return rows

    def group_rows(self, where: Position) -> dict[Referent, Traits]:
        discourse, fellows = self.discourse, self._fellow_arguments(where)
        beings = [entity for entity in discourse.recent() if "being" in self.cast.natures[entity]]
        groups = {group: f"group rank {rank}" for rank, group in enumerate(discourse.groups)}
        actors = [entity for entity in discourse.subjects[:3] if entity in beings and not self._is_many(entity)]
        for members, size, kind in ((beings, 2, "beings"), (beings, 3, "beings"), (actors, 2, "to act")):
            if len(members) >= size and not any(set(group) == set(members[:size]) for group in groups):
                groups[tuple(reversed(members[:size]))] = f"the last {size} {kind}"
        return {
            group: {
                f"group {trait}": amount / len(group) for e in group for trait, amount in discourse.traits(e).items()
            }
            | flags(
                origin,
                "group of beings" if set(group) <= set(beings) else "group of things",
                set(group) == set(beings[: len(group)]) and "group of the latest",
                any(map(self._is_many, group)) and "group with a plural member",
                set(group) == set(actors[:2]) and "group of the last to act",
                any(entity in fellows for entity in group) and "group in the same clause",
                group == discourse.pronouns.get("they") and "group meant by they last time",
            )
            for group, origin in groups.items()
        }

    def _is_many(self, entity: int) -> bool:
        return "gender=plural" in self.cast.profiles[entity]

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


def is_anaphor(mention: Mention) -> bool:
    return mention.lemma in _ANAPHORS


def speaks(where: Position) -> bool:
    return where.clause is not None and where.clause.quotation is not None and where.function == "subject"


def nobody_traits(mention: Mention, where: Position) -> Traits:
    word = where.sentence.words[mention.head]
    return flags(
        f"nobody for {mention.lemma}",
        f"nobody for a word of {lexicon.category(mention.lemma, 'noun')}",
        f"nobody as {word.relation} of {where.sentence.words[word.head].word_class}",
        mention.lemma == "it" and f"nobody with {where.sentence.words[word.head].lemma}",
    )
