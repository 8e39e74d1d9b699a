"""Drafts a cast from a text: its characters, props and places, with what the text says of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import get_args

from fabula import lexicon
from fabula.domain.loading import load_domain
from fabula.domain.model import ANY_TYPE, Domain, Entity, Fluent, Gender, Slot
from fabula.domain.names import name_key
from fabula.drafting.chains import Chain, find_chains
from fabula.drafting.types import Typist
from fabula.grounding.model import shipped_model
from fabula.grounding.network import Network
from fabula.grounding.relatives import is_relative
from fabula.reading.cues import Sentence
from fabula.reading.outputs import GENDERS, KINDS, is_being

MAX_ENTITIES = 400
DEFAULT_ACTIONS = "storybook"
NARRATOR, ADDRESSEE = "narrator", "you"

_BY_PRONOUN = {"i": NARRATOR, "you": ADDRESSEE, "he": "man", "she": "woman"}
_TITLES = {"mr": "male", "sir": "male", "mrs": "female", "ms": "female"}  # which the lexicon lacks
_WORTH = {True: 0.5, False: 0.1}  # a false character takes others' events, but a spare prop costs little
_SURE = 0.75
_ALSO = 0.1  # the share of a thing's chances that makes it a place too, and the other way round
_NOT_PLACING = {
    "with",
    "for",
    "of",
    "about",
    "like",
    "as",
    "without",
    "obj",
    "nsubj",
    "nsubj:pass",
    "nmod:poss",
    "conj",
    "appos",
    "root",
}


@dataclass
class Drafted:
    name: str
    types: list[str] = field(default_factory=list)
    gender: Gender | None = None
    aliases: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    owner: str | None = None
    members: list[str] = field(default_factory=list)
    relations: list[tuple[str, str]] = field(default_factory=list)  # it is the ("sister", of "martin")
    speaks_as: str | None = None  # "narrator" or "addressee"
    is_being: bool = True
    chain: Chain = field(default_factory=Chain, repr=False, compare=False)


@cache
def default_domain() -> Domain:
    return load_domain(DEFAULT_ACTIONS)


def draft_cast(sentences: Iterable[Sentence], domain: Domain | None = None) -> list[Drafted]:
    """What the domain lacks, in the domain's own types. Characters come first."""
    domain = domain or default_domain()
    if domain.entities:
        sentences = list(sentences)
    chains = staged_chains(sentences)
    return cast_of(chains, _declared(chains, sentences, domain) if domain.entities else {}, domain)


def staged_chains(sentences: Iterable[Sentence]) -> list[Chain]:
    return [each for each in find_chains(sentences) if each.worth > _WORTH[is_being(each.kinds) and not each.names]]


def cast_of(chains: Sequence[Chain], declared: dict[Chain, str], domain: Domain) -> list[Drafted]:
    """An entity for each chain but those that are `declared` to be one of the domain's."""
    kept = set(sorted((c for c in chains if c not in declared), key=lambda chain: -len(chain.heads))[:MAX_ENTITIES])
    typist, taken, drafted = Typist(domain), {name_key(name) for name in domain.entities}, dict[Chain, Drafted]()
    for chain in sorted((chain for chain in chains if chain in kept), key=lambda chain: not chain.names):
        if name := next((name for name in _names(chain) if name_key(name) not in taken), None):
            taken.add(name_key(name))
            drafted[chain] = _described(name, chain, typist)
    ids = declared | {chain: each.name for chain, each in drafted.items()}
    for chain, each in drafted.items():
        _relate(each, chain, ids, domain)
    for role, pronoun in (("narrator", "i"), ("addressee", "you")):
        free = (chain for chain, each in drafted.items() if not each.speaks_as)
        best = max(free, key=lambda chain: chain.pronouns[pronoun], default=None)
        if best and best.pronouns[pronoun] and not getattr(domain, role):
            drafted[best].speaks_as = role
    return sorted(drafted.values(), key=lambda each: (not each.is_being, each.chain.heads[0]))


def with_cast(domain: Domain, cast: Sequence[Drafted]) -> Domain:
    """The domain that the drafted file would load as."""
    entities = {
        each.name: Entity(
            each.name,
            tuple(each.types),
            each.gender,
            tuple(each.aliases),
            tuple(each.members),
            tuple(each.kinds),
            each.owner,
        )
        for each in cast
    }
    relations = {(noun, each.name, other) for each in cast for noun, other in each.relations}
    fluents = {
        name: Fluent(name, (Slot("arg1", ANY_TYPE), Slot("arg2", ANY_TYPE)), static=True)
        for name, *_ in sorted(relations)
    }
    speakers = {each.speaks_as: each.name for each in cast}
    return replace(
        domain,
        entities={**domain.entities, **entities},
        fluents={**domain.fluents, **fluents},
        relations=domain.relations | relations,
        narrator=speakers.get("narrator", domain.narrator),
        addressee=speakers.get("addressee", domain.addressee),
    )


def _declared(chains: list[Chain], sentences: Iterable[Sentence], domain: Domain) -> dict[Chain, str]:
    """The chains that the cast already has: most of their mentions mean one entity."""
    network = Network.of(domain, shipped_model())
    meant = {
        linked.sentence.words[at].span: network.layout.cast.names[link.best[0]]
        for linked in network.link(sentences)
        for at, link in linked.links.items()
        if link.best
    }
    votes = {chain: Counter(map(meant.get, chain.heads)).most_common(1)[0][0] for chain in chains}
    return {chain: name for chain, name in votes.items() if name}


def _names(chain: Chain) -> list[str]:
    """The best first. A noun that says what it is beats one that says whose it is: "her friend, the goose"."""
    if chain.names:
        longest = max(chain.names, key=len)
        return ["_".join(longest)]
    nouns = sorted(chain.nouns, key=lambda noun: (is_relative(noun[-1]), -chain.nouns[noun]))
    if chain.pronouns["i"] and chain.pronouns["i"] >= chain.nouns.total():
        return [NARRATOR]
    if not nouns:
        return [name for pronoun, name in _BY_PRONOUN.items() if chain.pronouns[pronoun]][:1]
    return ["_".join((*adjectives, *nouns[0])) for adjectives in ((), *chain.adjectives)]


def _described(name: str, chain: Chain, typist: Typist) -> Drafted:
    lemmas = [lexicon.lemma(noun[-1], "noun") for noun, _ in chain.nouns.most_common(3)]
    kinds, being = chain.kinds[:-1] / chain.kinds[:-1].sum(), is_being(chain.kinds)
    kind = _being(chain, lemmas) if being else max(("thing", "place"), key=lambda name: kinds[KINDS.index(name)])
    types = typist.types(kind, lemmas, is_used=chain.functions["with"] > 0)
    if kind == "thing" and (chain.functions.keys() - _NOT_PLACING or kinds[KINDS.index("place")] > _ALSO):
        types += typist.types("place", lemmas)
    if kind == "place" and kinds[KINDS.index("thing")] > _ALSO:
        types += typist.types("thing", lemmas)
    return Drafted(
        name,
        types or [ANY_TYPE],
        _gender(chain, lemmas) if being else None,
        aliases=[" ".join(words) for words in chain.names if "_".join(words) != name],
        kinds=[noun for noun in lemmas if noun not in name.split("_") and not is_relative(noun)] if chain.names else [],
        is_being=being,
        chain=chain,
    )


def _being(chain: Chain, nouns: list[str]) -> str:
    """The reader tells an animal from a person less surely than the lexicon does, where the text gives a noun."""
    chances = dict(zip(KINDS, (chain.kinds / chain.kinds[:-1].sum()).tolist(), strict=True))
    natures = {lexicon.category(noun, "noun") for noun in nouns}
    if "animal" in natures or (chances["animal"] > _SURE and (not nouns or "artifact" not in natures)):
        return "animal"
    return "being" if chances["being"] > chances["person"] or natures == {"artifact"} else "person"


def _gender(chain: Chain, nouns: list[str]) -> Gender | None:
    """A wrong gender misleads every pronoun, and a missing one hardly any. A title or a noun such as "aunt" says it."""
    genders: dict[str, Gender] = {each: each for each in get_args(Gender)}
    reader = GENDERS[int(chain.genders.argmax())] if chain.genders.max() > _SURE * chain.genders.sum() else ""
    titles = (name[0] for name in chain.names if name[1:])
    told = {_TITLES.get(word) or lexicon.gender(word) for word in (*nouns, *titles)} - {""}
    return genders.get(told.pop() if len(told) == 1 and reader != "plural" else reader)


def _relate(drafted: Drafted, chain: Chain, ids: dict[Chain, str], domain: Domain) -> None:
    owners = [(noun, ids[owner]) for noun, owner in chain.owners if owner in ids and is_being(owner.kinds)]
    if drafted.is_being:
        drafted.relations = [
            (noun, owner) for noun, owner in owners if is_relative(noun) and noun not in domain.fluents
        ]
    elif len({owner for _, owner in owners}) == 1:
        drafted.owner = owners[0][1]
    if all(member in ids and not member.members for member in chain.members):
        drafted.members = list(dict.fromkeys(ids[member] for member in chain.members))
