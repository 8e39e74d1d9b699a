"""Drafts those whom the latest sentences of a growing text bring in."""

from collections import Counter
from collections.abc import Mapping, Sequence

from fabula.domain.model import Domain
from fabula.drafting.cast import Drafted, cast_of, staged_chains
from fabula.drafting.chains import Chain
from fabula.grounding.cast import name_words
from fabula.reading.cues import Sentence
from fabula.texts.segments import Span


def draft_newcomers(
    sentences: Sequence[Sentence], start: int, meant: Mapping[Span, tuple[str, ...]], domain: Domain
) -> list[Drafted]:
    """The new sentences begin at `start`. `meant` gives the entities that each head word is linked to."""
    chains = staged_chains(sentences)
    known = {chain: name for chain in chains if (name := _known(chain, start, meant, domain))}
    chains = [chain for chain in chains if chain in known or chain.heads[-1][0] >= start]
    return cast_of(chains, known, domain) if len(chains) > len(known) else []


def _known(chain: Chain, start: int, meant: Mapping[Span, tuple[str, ...]], domain: Domain) -> str | None:
    """The linker expects a whole cast, and takes a stranger for one of it. So it has no say on a new name or noun."""
    is_bare = not (chain.names or chain.nouns)
    if is_bare and (chain.pronouns["i"] or chain.pronouns["you"]):
        return domain.narrator if chain.pronouns["i"] else domain.addressee
    votes = Counter(name for head in chain.heads if is_bare or head[0] < start for name in meant.get(head, ()))
    return next((name for name, _ in votes.most_common(1)), None) or _namesake(chain, domain)


def _namesake(chain: Chain, domain: Domain) -> str | None:
    """ "Reyes" is "Captain Reyes", and "the key" is the `iron_key`."""
    own = [set(name_words(" ".join(words))) for words in chain.names or chain.nouns]
    for entity in reversed(list(domain.entities.values())):
        theirs = [set(name_words(name)) for name in (entity.name, *entity.aliases, *entity.kinds)]
        if any(mine <= other or (chain.names and other <= mine) for mine in own for other in theirs if mine and other):
            return entity.name
    return None
