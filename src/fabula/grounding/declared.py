"""Mentions that the domain settles outright: "his father", "Nanuk's boat", "the shed door", "the hunting tools"."""

from collections.abc import Mapping

from fabula.grounding.cast import Cast, Referent, name_words
from fabula.reading.cues import Mention

_LEAST_OWNER = 0.2  # a likelier owner who has no such thing gives way to one with this chance
_MOST_MEMBERS = 12


def numbered_referent(cast: Cast, mention: Mention) -> Referent:
    """Where there are `guard_1` and `guard_2`: "the second guard" is one, and "the guards" are both."""
    numbered = [e for e in cast.with_word(mention.lemma) if cast.spellings[e][0][-1].isdigit()]
    words = set(name_words(" ".join(mention.words))) if numbered else set()
    if exact := [entity for entity in numbered if set(cast.spellings[entity][0]) == words]:
        return () if mention.plural else tuple(exact[:1])
    is_all = mention.plural and mention.determiner in ("the", "all", "both") and len(words) == 1
    alike = [entity for entity in numbered if set(cast.spellings[entity][0][:-1]) == words]
    return tuple(alike) if is_all and 1 < len(alike) == len(cast.with_word(mention.lemma)) <= _MOST_MEMBERS else ()


def declared_referent(cast: Cast, mention: Mention, owners: Mapping[int, float]) -> Referent:
    """Empty where the domain leaves it open. The likeliest owner is first."""
    modifiers = [word for word in mention.words if word != mention.lemma]
    named = [entity for word in modifiers if (entity := cast.named(*name_words(word))) is not None]
    sharing, kind = cast.namesakes(mention.words), cast.of_kind(mention.words)
    options = []
    for owner in (*named, *(owner for owner, chance in owners.items() if chance >= _LEAST_OWNER)):
        owned = [e for e in sharing or kind if cast.names[owner] in (cast.entities[e].owner, cast.entities[e].part_of)]
        options.append(([] if named else cast.related(mention.lemma, owner)) or owned)
    if not sharing and mention.plural and mention.determiner in ("the", "these", "those", "all", ""):
        options.append([entity for entity in kind if cast.entities[entity].kinds])
    found = tuple(
        dict.fromkeys(member for entity in next(filter(None, options), ()) for member in cast.referent(entity))
    )
    return found if len(found) <= (_MOST_MEMBERS if mention.plural else 1) else ()
