"""The entities and groups that a name or a description might mean, with their traits."""

from collections.abc import Mapping

from fabula.grounding.cast import Referent, name_words
from fabula.grounding.links import NOBODY, Position
from fabula.grounding.loglinear import Traits, flags
from fabula.grounding.natures import noun_nature
from fabula.grounding.rivals import SMALL_CAST, Rivals, is_anaphor, nobody_traits
from fabula.reading import lexicon
from fabula.reading.cues import Mention, Sentence

_HEAD_ONLY = 0.3  # the least overlap of a name that shares the head word
_NAMED = 0.6  # the least overlap of a mention that names an entity
_HAS_THE_HEAD = {"whole name with the head", "part of the name with the head"}
_DEFINITE = ("the", "this", "that")
_TIE = 0.15  # in overlap with the words of a mention
_DESCRIBING_WORDS = 6
_RECENT_FOR_NOUN = 3
_MOST_MATCHES = 8


class Descriptions(Rivals):
    def rows(self, mention: Mention, where: Position) -> dict[Referent, Traits]:
        cast, discourse = self.cast, self.discourse
        matches = cast.matches(mention.words, mention.lemma)
        named = any(traits.get("overlap", 0) >= _NAMED for traits in matches.values())
        nature = "being" if mention.category == "PER" else noun_nature(mention.lemma)
        owners = where.links[mention.possessor].best if mention.possessor in where.links else NOBODY
        owners = owners or self.owner_after(mention, where.sentence)
        relatives = [relative for owner in owners for relative in cast.related(mention.lemma, owner)]
        anaphor, wholes = is_anaphor(mention), {} if named else self._wholes(mention, where.sentence)
        kind = nature or ("being" if where.function == "subject" and mention.determiner in _DEFINITE else None)
        recent = [] if named else [e for e in discourse.recent() if anaphor or kind in cast.natures[e]]
        entities = {*self._likeliest(matches), *relatives, *wholes, *recent[:_RECENT_FOR_NOUN]}
        if not entities:
            return {NOBODY: {}}
        ordered = [entity for entity in discourse.recent() if entity in entities]
        ordered += sorted(entities.difference(ordered))
        rows, gender = {}, lexicon.gender(mention.lemma)
        history = self.ranked(ordered, where, profiles=False)
        namesakes = self._namesakes(mention, where, ordered, matches)
        called_so = [e for e in ordered if e in discourse.traces and _HAS_THE_HEAD & matches.get(e, {}).keys()]
        saliences = {entity: discourse.salience(discourse.traces[entity]) for entity in called_so}
        for entity, salience in saliences.items() if called_so[1:] else ():
            history[cast.referent(entity)]["share of its namesakes' salience"] = salience / (
                sum(saliences.values()) + 0.01
            )
        for entity in ordered:
            declared = cast.entities[entity]
            traits = history[cast.referent(entity)]
            trace = discourse.traces.get(entity)
            whose = cast.index.get(declared.owner or declared.part_of or "")
            rows[cast.referent(entity)] = traits | matches.get(entity, {"no word in common": 1})
            rows[cast.referent(entity)] |= flags(
                f"{nature} word for {cast.nature_names[entity]}",
                self._is_many(entity) != mention.plural and f"{'plural' if mention.plural else 'singular'} clash",
                bool(gender) and declared.gender in ("male", "female") and f"same gender {gender == declared.gender}",
                trace is not None and trace.called[mention.lemma] > 0 and "called so before",
                entity in owners and "is its possessor",
                bool(relatives) and ("is that relative" if entity in relatives else "is not that relative"),
                bool(owners) and whose is not None and ("is theirs" if whose in owners else "is another's"),
                entity in recent[:1] and "latest of its nature",
                len(cast.referent(entity)) > 1 and not mention.plural and self._is_plural(entity) and "group for one",
                bool(called_so) and entity not in called_so and "a namesake is in mind",
                entity in called_so[:1] and "the latest so called",
                *namesakes.get(entity, ()),
                *wholes.get(entity, ()),
                bool(owners) and self._named_after(entity, owners),
                named and entity in discourse.just_spoken_of() and "just spoken of",
            )
        if mention.plural:
            rows |= self._plural_rows(mention, where, matches, owners)
        unnamed = {} if named else flags("nobody named", f"nobody for a {nature}") | nobody_traits(mention, where)
        return rows | {NOBODY: {"nobody": 1} | unnamed}

    def _likeliest(self, matches: Mapping[int, Traits]) -> list[int]:
        """In a large cast, "the man" or "the thing" matches dozens."""

        def promise(entity: int) -> float:
            traits = matches[entity]
            return traits.get("overlap", 0) + traits["similarity"] + 0.4 * (entity in self.discourse.traces)

        return sorted(matches, key=promise)[-_MOST_MATCHES:]

    def _wholes(self, mention: Mention, sentence: Sentence) -> dict[int, tuple[str, ...]]:
        """ "A pair of boots" is the boots and "the top of the hill" the hill, but "the smell of bread" is no bread."""
        category = "number" if mention.number else lexicon.category(mention.lemma, "noun")
        return dict.fromkeys(
            self._named_by_of(mention, sentence, _NAMED),
            ("is its whole", f"whole of a word of {category}", f"whole of {mention.lemma}"),
        )

    def _named_after(self, entity: int, owners: Referent) -> str | None:
        """Whose `anns_sword` is."""
        modifiers = (word for word in self.cast.spellings[entity][0][:-1])
        after = {
            other
            for word in modifiers
            for other in (*self.cast.with_word(word), *self.cast.with_word(word.removesuffix("s")))
            if other != entity and "being" in self.cast.natures[other]
        }
        return ("named after its owner" if after.intersection(owners) else "named after another") if after else None

    def _is_plural(self, entity: int) -> bool:
        """ "The twins" are, but "the family" is not."""
        return lexicon.lemma(self.cast.heads[entity], "noun") != self.cast.heads[entity]

    def _namesakes(
        self, mention: Mention, where: Position, ordered: list[int], matches: Mapping[int, Traits]
    ) -> dict[int, list[str]]:
        """Of several guards, "the guard" is the last one met and "a guard" a new one, unless more is said."""
        cast, traces = self.cast, self.discourse.traces
        single = [
            entity
            for entity in ordered
            if len(cast.referent(entity)) == 1 and matches.get(entity, {}).get("overlap", 0) > _HEAD_ONLY
        ]
        best = max((matches[entity]["overlap"] for entity in single), default=0)
        tied = [entity for entity in single if matches[entity]["overlap"] > best - _TIE]
        if len(tied) < 2:
            return {}
        following = where.sentence.words[mention.head + 1 : mention.head + 1 + _DESCRIBING_WORDS]
        around = {word for each in following for word in name_words(each.lower)} - set(mention.words)
        telling = around - set.intersection(*(set(cast.spellings[entity][0]) for entity in tied))
        singled_out = [entity for entity in tied if telling.intersection(cast.spellings[entity][0])]
        met, new = [e for e in tied if e in traces], [e for e in tied if e not in traces]
        found: dict[int, list[str]] = {}
        for trait, entities in (
            ("described namesake", singled_out),
            ("latest namesake", met[:1]),
            ("next namesake", new[:1]),
        ):
            for entity in entities:
                found.setdefault(entity, []).append(trait)
        return found

    def owner_after(self, mention: Mention, sentence: Sentence) -> Referent:
        """Tuk, in "the father of Tuk"."""
        return self._named_by_of(mention, sentence, 1)

    def _named_by_of(self, mention: Mention, sentence: Sentence, least_overlap: float) -> Referent:
        return tuple(
            entity
            for other in sentence.mentions.values()
            if other.parent == mention.head and other.preposition == "of"
            for entity, traits in self.cast.matches(other.words, other.lemma).items()
            if traits.get("overlap", 0) >= least_overlap
        )

    def _plural_rows(
        self, mention: Mention, where: Position, matches: Mapping[int, Traits], owners: Referent
    ) -> dict[Referent, Traits]:
        """ "The guards" and "his tools" are each of them, unless one entity has that very name."""
        cast = self.cast
        sharing = [entity for entity, traits in matches.items() if traits.get("same last word")]
        if any(map(self._is_many, sharing)):
            return {}
        rows = self.group_rows(where) if noun_nature(mention.lemma) == "being" or is_anaphor(mention) else {}
        kind = cast.of_kind(mention.words)
        declared = any(cast.entities[entity].kinds for entity in kind)
        for trait, members in (("all of the kind" if declared else "all of the type", kind), ("all so named", sharing)):
            owned = [entity for entity in members if cast.index.get(cast.entities[entity].owner or "") in owners]
            if 1 < len(owned or members) <= SMALL_CAST:
                rows[tuple(owned or members)] = {trait: 1}
        return rows
