"""What WordNet says of nouns and verbs. Words are in lower case, without accents."""

import sqlite3
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, Literal

Part = Literal["noun", "verb"]

FUNCTION_WORDS = frozenset(
    "a an the this that these those some any of to or and but for by with at in on as is are be it its one ones "
    "oneself someone something somebody somewhere another other their his her them they who what which when s".split()
)

_FILE = Path(__file__).parent / "data" / "lexicon.sqlite"
_IN_USE = Lock()  # the reader's threads share one connection
_CACHED = 2**15
_CATEGORIES = (
    "- - - top act animal artifact attribute body cognition communication event feeling food group location motive "
    "object person phenomenon plant possession process quantity relation shape state substance time "
    "body change cognition communication competition consumption contact creation emotion motion perception "
    "possession social stative weather"
).split()
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es: ed:e ed: ied:y ing:e ing: eth:e eth:",
}


@dataclass(frozen=True, slots=True)
class Synset:
    category: str  # such as animal, artifact, motion or communication
    gender: str
    parents: tuple[int, ...]
    related: tuple[int, ...]  # verbs that it entails, causes or is grouped with
    gloss: tuple[str, ...]  # the first words of a verb's definition


@cache
def _database() -> sqlite3.Connection:
    return sqlite3.connect(f"{_FILE.as_uri()}?immutable=1", uri=True, check_same_thread=False)


def _row(query: str, *keys: str | int) -> Any:
    # A lone surrogate, which JSON can hold, is not valid in SQLite's text.
    valid = [key.encode(errors="replace").decode() if isinstance(key, str) else key for key in keys]
    with _IN_USE:
        return _database().execute(query, valid).fetchone()


@lru_cache(maxsize=_CACHED)
def _entry(word: str, part: Part) -> tuple[int, dict[int, float]]:
    count, listed = _row("select count, synsets from senses where word = ? and part = ?", word, part) or (-1, "")
    return count, {int(sense): float(share) for sense, share in (pair.split(":") for pair in listed.split())}


def senses(word: str, part: Part) -> dict[int, float]:
    """A lemma's synsets with the share of its uses that each has, the commonest first."""
    return _entry(word, part)[1]


@lru_cache(maxsize=_CACHED)
def phrasal_verbs(verb: str) -> frozenset[str]:
    """The entries of several words that start with it."""
    query = "select group_concat(word, '|') from senses where word > ? and word < ? and part = 'verb'"
    return frozenset((_row(query, f"{verb} ", f"{verb}!")[0] or "").split("|"))


def common_verbs() -> list[str]:
    """Those met more than once in WordNet's tagged corpus, the commonest first."""
    ranked = "select word from senses where part = 'verb' and count > 1 order by count desc"
    return list(_row(f"select group_concat(word, '|') from ({ranked})")[0].split("|"))


def frequency(word: str, part: Part) -> int:
    """How often the lemma was met in WordNet's tagged corpus, or -1 if it is unknown."""
    return _entry(word, part)[0]


@lru_cache(maxsize=_CACHED)
def synset(number: int) -> Synset:
    category, gender, parents, related, gloss = _row(
        "select category, gender, parents, related, gloss from synsets where id = ?", number
    )
    links = [tuple(map(int, listed.split())) for listed in (parents, related)]
    return Synset(_CATEGORIES[category], gender, links[0], links[1], tuple(gloss.split()))


@lru_cache(maxsize=_CACHED)
def ancestors(number: int) -> dict[int, int]:
    """The synset and all that it is a kind of, each with its distance."""
    found = {number: 0}
    level = [number]
    while level := [parent for child in level for parent in synset(child).parents if parent not in found]:
        found |= dict.fromkeys(level, max(found.values()) + 1)
    return found


def is_a(noun: str, kinds: tuple[str, ...]) -> bool:
    """Whether the noun is one of these kinds of thing, each word taken in its usual sense."""
    above = {ancestor for sense in list(senses(noun, "noun"))[:1] for ancestor in ancestors(sense)}
    return any(next(iter(senses(kind, "noun")), 0) in above for kind in kinds)


@lru_cache(maxsize=_CACHED)
def categories(word: str, part: Part) -> dict[str, float]:
    shares: dict[str, float] = {}
    for sense, share in senses(word, part).items():
        shares[synset(sense).category] = shares.get(synset(sense).category, 0) + share
    return shares


@lru_cache(maxsize=_CACHED)
def category(word: str, part: Part) -> str:
    shares = categories(word, part)
    return max(shares, key=shares.__getitem__, default="unknown")


def gender(noun: str) -> str:
    """ "male" or "female" if the noun's usual sense says so, and else empty."""
    return next((synset(sense).gender for sense in senses(noun, "noun")), "")


@lru_cache(maxsize=_CACHED)
def lemma(word: str, part: Part, inflected: bool | None = None) -> str:
    """The dictionary form. Whether the word is `inflected` settles "saw" and "glasses"; else the commoner wins."""
    if inflected is False and frequency(word, part) >= 0:
        return word
    (irregular,) = _row("select lemmas from forms where form = ? and part = ?", word, part) or ("",)
    endings = (rule.split(":") for rule in _ENDINGS[part].split())
    options = irregular.split() or [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
    if not inflected or word.endswith("ss"):
        options.insert(0, word)
    best = max(options, key=lambda option: frequency(option, part), default=word)
    return best if frequency(best, part) >= 0 else word


def stored_vector(entry: str) -> bytes | None:
    (vector,) = _row("select vector from vectors where word = ?", entry) or (None,)
    return vector if isinstance(vector, bytes) else None
