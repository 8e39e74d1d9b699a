"""Mentions that the domain settles outright: "his father", "Nanuk's boat", "the shed door", "the hunting tools"."""

from collections.abc import Mapping

from fabula.grounding.cast import Cast, Referent, name_words
from fabula.reading import lexicon
from fabula.reading.cues import Mention

_LEAST_OWNER = 0.2  # a likelier owner who has no such thing gives way to one with this chance
_MOST_MEMBERS = 12


def declared_referent(cast: Cast, mention: Mention, written: str, owners: Mapping[Referent, float]) -> Referent:
    """Empty where the domain leaves it open. `written` is the head as in the text. The likeliest owner is first."""
    plural = mention.plural or lexicon.lemma(written, "noun", True) != written
    modifiers = [word for word in mention.words if word != mention.lemma]
    named = tuple(entity for word in modifiers if (entity := cast.named(*name_words(word))) is not None)
    likely = [owner for owner, chance in owners.items() if chance >= _LEAST_OWNER]
    if not likely and not named and not plural:
        return ()
    matches, kind = cast.matches(mention.words, mention.lemma), cast.of_kind(mention.words)
    overlaps = {entity: traits["overlap"] for entity, traits in matches.items() if traits.get("same last word")}
    sharing = [entity for entity, overlap in overlaps.items() if overlap == max(overlaps.values())]
    options = []
    for owner in [named, *likely]:
        relatives = [] if named else [each for entity in owner for each in cast.related(mention.lemma, entity)]
        whose = {cast.names[entity] for entity in owner}
        owned = [e for e in sharing or kind if whose & {cast.entities[e].owner, cast.entities[e].part_of}]
        options.append(relatives or owned)
    if not sharing and mention.determiner in ("the", "these", "those", "all", "") and plural:
        options.append([entity for entity in kind if cast.entities[entity].kinds])
    found = tuple(
        dict.fromkeys(member for entity in next(filter(None, options), ()) for member in cast.referent(entity))
    )
    return found if len(found) <= (_MOST_MEMBERS if plural else 1) and mention.number in (None, len(found)) else ()
