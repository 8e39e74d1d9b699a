"""Takes a question apart by its word order. It needs no tree, so letter case and a missing "?" do not matter."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fabula import lexicon
from fabula.domain.words import split_name
from fabula.grounding.cast import Cast, name_words
from fabula.grounding.names import NameMatcher
from fabula.grounding.wordings import PREPOSITIONS, Voice, voice_of

_AUXILIARY = "(?:is|are|was|were|do|does|did|has|have|had)"
_PLAINER = (
    (r"'s got\b", " has got"),
    (r"\b(who|what|where)'?s\b", r"\1 is"),
    (rf"\b((?:whom?|what|which|where|when|how)\b.*\b{_AUXILIARY})n'?t\b", r"\1 not"),
    (rf"\b({_AUXILIARY})n'?t\b", r"\1"),  # "Isn't she here?" has the answer of "Is she here?"
    (r"(?<=\w)'s\b|(?<=s)'(?!\w)", " s"),
    (r"\bin possession of\b", "holding"),
    (r"\bbeen to\b", "been in"),
    (r"\binside of\b", "inside"),
    (r"\bhow come\b", "why"),
    (r"\bwhy (?:could|(?:was|were)(?= .+ able to))", "why did"),
    (r"\bable to\b", ""),
    (r"\bpreviously\b", "before"),
    (r"\b(with|on) (him|her|them)\W*$", ""),
    (r"\bwhat (is|was) the (current )?(location|position) of\b|\bwhere can \w+ find\b", "where is"),
    (r"\bwhere did (.+) end up\b", r"where is \1"),
    (r"^\W*((?:before|after|at|in) [^,]+),(.+)", r"\2 \1"),
)
_OPENING = re.compile(r"^(?:(?:so|and|please|(?:can|could) you|tell me|do you know)\b ?)+")
_ASKING = {word: word for word in ("who", "what", "where", "when", "why")} | {"whom": "who", "which": "what"}
_BE = frozenset("is are was were am be been being".split())
_DO = frozenset("do does did".split())
_HAVE = frozenset("has have had".split())
_IDLE = frozenset(
    "a an the any some his her their its now currently still right presently today last latest finally ever exactly "
    "really just all there please then again already else anything something located situated".split()
)
_ANYONE = frozenset("anyone anybody someone somebody".split())
_MAX_NAME = 6  # words
_MAX_LENGTH = 2000  # characters


class Named(NamedTuple):
    entities: tuple[str, ...]  # the members, if it names a group
    preposition: str = ""  # "s" for a possessor


@dataclass(frozen=True)
class Question:
    asks: str  # who, what, where, when, why, how many, how often, or whether
    words: tuple[str, ...]  # all that is not a name or an auxiliary
    subject: Named | None  # None if that is what is asked for
    others: tuple[Named, ...]
    voice: Voice
    past: bool
    perfect: bool = False  # "Where has Ann been?"
    negated: bool = False
    preposition: str = ""  # of what is asked for: "from", in "Where did she come from?"
    kind: tuple[str, ...] = ()  # "tools", in "Which tools does Ann have?"
    latest: bool = False  # "Who last had the lamp?"
    text: str = ""  # as it was asked


def tokens(text: str) -> list[str]:
    text = text[:_MAX_LENGTH].casefold().replace("’", "'")
    for pattern, replacement in _PLAINER:
        text = re.sub(pattern, replacement, text)
    return _OPENING.sub("", split_name(text)).split()


class QuestionReader:
    def __init__(self, cast: Cast) -> None:
        self._cast, self._matcher = cast, NameMatcher(cast)
        self._names: dict[str, int] = {}
        for rank in (slice(0, 1), slice(1, None)):  # a name outranks another's alias
            for entity, spellings in enumerate(cast.spellings):
                for words in spellings[rank]:
                    self._names.setdefault("".join(words), entity)
        kinds = [("".join(name_words(kind)), at) for at, entity in enumerate(cast.entities) for kind in entity.kinds]
        sharing = Counter(kind for kind, _ in set(kinds))
        self._kinds = {kind: entity for kind, entity in kinds if sharing[kind] == 1}  # "the robot"
        self._exact = {split_name(name): entity for entity, name in enumerate(cast.names)}
        for word, name in (("i", cast.domain.narrator), ("me", cast.domain.narrator), ("you", cast.domain.addressee)):
            if name:
                self._exact.setdefault(word, cast.index[name])

    def readings(self, words: list[str]) -> Iterator[Question]:
        """The likeliest first. A name may also be a plain word, as `left` is in "Who left the lobby?"."""
        for loosely in (False, True):
            spans = self._spans(words, loosely)
            for plain in (None, *spans):
                items: list[str | Named] = list(words)
                for (start, end), entity in reversed(spans.items()):
                    if (start, end) != plain:
                        items[start:end] = [Named(tuple(self._cast.names[e] for e in self._cast.referent(entity)))]
                yield from _questions(_joined(items))

    def entity(self, words: list[str]) -> str | None:
        """The one that the words name, if they do no more than that."""
        words = [word for word in words if word not in _IDLE and word not in PREPOSITIONS]
        found = self._spans(words, False).get((0, len(words)), self._spans(words, True).get((0, len(words))))
        return None if found is None else self._cast.names[found]

    def _spans(self, words: list[str], loosely: bool) -> dict[tuple[int, int], int]:
        spans, start = {}, 0
        while start < len(words):
            ends = range(min(start + _MAX_NAME, len(words)), start, -1)
            found = ((end, self._named(words[start:end], loosely)) for end in ends)
            end, entity = next(((end, entity) for end, entity in found if entity is not None), (start + 1, None))
            if entity is not None:
                spans[start, end] = entity
            start = end
        return spans

    def _named(self, words: list[str], loosely: bool) -> int | None:
        phrase = " ".join(words)
        if phrase in self._exact and phrase not in ("a", "who", "where", "s"):
            return self._exact[phrase]
        if any(is_grammar(word) for word in (words[0], words[-1])):
            return None
        parts = name_words(phrase)
        if (entity := self._names.get("".join(parts))) is not None:
            return entity
        if not loosely or any(map(is_grammar, words)):
            return None
        if "".join(parts) in self._kinds:
            return self._kinds["".join(parts)]
        # Part of a name, a name with an adjective or a slip of the pen, if only one entity fits best.
        if any(lexicon.lemma(word, "verb", inflected=True) != word for word in words[:-1]):
            return None
        overlaps = {entity: share for entity, share in self._matcher.shares(words).items() if share >= 0.4}
        best = [entity for entity, overlap in overlaps.items() if overlap == max(overlaps.values())]
        verbal = any(lexicon.frequency(word, "verb") > max(lexicon.frequency(word, "noun"), 5) for word in words[:-1])
        ends_in_name = (
            len(words) == 1 or self._named(words[-1:], True) is not None or bool(best and words[-1].isdigit())
        )
        return best[0] if len(best) == 1 and ends_in_name and not verbal else None


def is_grammar(word: str) -> bool:
    groups = (_ASKING, _BE, _DO, _HAVE, _IDLE, _ANYONE, PREPOSITIONS, ("and", "or", "s", "not", "no", "how", "many"))
    return any(word in group for group in groups)


def _joined(items: list[str | Named]) -> list[str | Named]:
    """Without idle words, and with "Ann and Bea" as one."""
    kept: list[str | Named] = []
    for item in items:
        if isinstance(item, Named) and kept[1:] and isinstance(first := kept[-2], Named) and kept[-1] in ("and", "s"):
            # In "Ann's knife", Ann only says which knife.
            kept[-2:] = [Named(first.entities + item.entities) if kept[-1] == "and" else item]
        elif item not in _IDLE:
            kept.append(item)
    return kept


def _questions(items: list[str | Named]) -> Iterator[Question]:
    preposition = ""
    if items and items[0] in PREPOSITIONS:
        preposition, items = str(items[0]), items[1:]
    if items[:3] == ["how", "many", "times"] or items[:2] == ["how", "often"]:
        asks, items = "how often", items[3 if items[1] == "many" else 2 :]
    elif items[:2] in (["how", "many"], ["how", "much"]):
        asks, items = "how many", items[2:]
    elif items and items[0] in _ASKING:
        asks, items = _ASKING[str(items[0])], items[1:]
    elif items and items[0] in _BE | _DO | _HAVE:
        asks = "whether"
    else:
        return
    if items[-1:] and items[-1] in PREPOSITIONS and asks != "whether":
        preposition = str(items[-1])
    # The words before the verb may say what kind of thing is asked for.
    nouns = next((at for at, item in enumerate(items) if isinstance(item, Named) or is_grammar(item)), len(items))
    for size in range(min(nouns, 3), -1, -1) if asks in ("what", "how many") else [0]:
        if items[size:] and not (size and isinstance(items[size], Named)):
            yield _question(asks, tuple(map(str, items[:size])), preposition, items[size:])


def _question(asks: str, kind: tuple[str, ...], preposition: str, items: list[str | Named]) -> Question:
    plain = [item for item in items if isinstance(item, str)]
    opener = str(items[0]) if items[0] in _BE | _DO | _HAVE else ""
    negated = "not" in plain or "no" in plain or "longer" in plain
    content = [w for w in plain[bool(opener) :] if w not in _BE | _ANYONE | PREPOSITIONS | {"not", "no", "longer", "s"}]
    # "Has" is the verb itself in "Who has the ball?", and only helps in "Who has taken it?".
    helps = "been" in plain or any(lexicon.lemma(w, "verb", inflected=True) != w != "got" for w in content[:1])
    if opener in _HAVE and not helps:
        items = ["has" if item == "got" else item for item in items[1:]] if "got" in plain else ["has", *items[1:]]
        content = ["has", *(word for word in content if word != "got")]
    elif opener:
        items = items[1:]
    subject, others, words = None, list[Named](), list[str]()
    for at, item in enumerate(items):
        before = items[at - 1] if at else ""
        if isinstance(item, str):
            words += [item] if item in content or item in PREPOSITIONS else []
        elif items[at + 1 : at + 2] == ["s"]:
            others.append(item._replace(preposition="s"))
        elif subject is None and not others and (not words or (asks == "whether" and words == ["has"])):
            subject = None if _ANYONE.intersection(items[:at]) else item
            others += [] if subject else [item]
        else:
            others.append(item._replace(preposition=str(before) if before in PREPOSITIONS else ""))
    if preposition and preposition not in words:
        words.append(preposition)
    kind = kind or ("people",) * (subject is None and not _ANYONE.isdisjoint(plain))
    verb = content[0] if content else ""
    stative = opener in _BE or "been" in plain
    voice: Voice = "finite" if not stative else "progressive" if voice_of(verb) == "progressive" else "passive"
    past = opener in ("did", "was", "were", "had") or (opener in ("", *_HAVE) and voice_of(verb) == "passive")
    return Question(
        asks, tuple(words), subject, tuple(others), voice, past, "been" in plain, negated, preposition, kind
    )
