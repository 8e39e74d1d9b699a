"""A line that starts with its speaker: `MARA: Hush.`, `MARA. Hush.` or `Mara (to Tuk): Hush. [She sits.]`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from fabula import lexicon
from fabula.lexicon import FUNCTION_WORDS
from fabula.texts.blocks import Block, Part, trimmed
from fabula.texts.logs import CHAT_NAME, is_time
from fabula.texts.quotes import PERSONAL
from fabula.texts.segments import Span
from fabula.texts.sluglines import is_camera, is_slug

_TITLE = r"(?i:mrs?|ms|dr|st|prof|capt|lt|sgt|col|rev)\."
_WORD = rf"(?>{_TITLE}|(?:[A-Z]\.)+(?=\s?[^\W\d_])|[^\W\d_][\w\u0300-\u036f'’-]*)"
_ASIDE = r"(?P<asides>(?:\s*+(?:\([^()]*\)|\[[^\[\]]*\]))*+)"
_NAME = rf"[*_]*+(?P<name>{_WORD}(?:(?:\s++|[./])(?:{_WORD}|#?\d+|&)){{0,3}})[*_]*+"
_WITH_COLON = re.compile(rf"{_NAME}{_ASIDE}\s*+:(?:[*_]++(?=\s|$))?(?=\s|$|[^\W\d]|[\"“(\[])")
_WITH_STOP = re.compile(rf"[*_]*+(?P<name>{_WORD}(?: (?:{_WORD}|\d+)){{0,2}})[*_]*+{_ASIDE}\.[*_]*+(?=\s|$)")
_DIRECTION = re.compile(r"[*_]*(?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])(?:[*_]+|[.,:](?=\s|$))?")
_QUOTED = re.compile(r'["“]([^"“”]*)["”]')
_NUMERAL = re.compile(r"\s+(?:[IVXL]+|\d+)\.(?!\S)")  # "CHAP. II." is no speech
_JOINERS = ("and", "of", "the", "de", "van", "von")
# What scripts put before a colon when nobody speaks.
_LABELS = re.compile(
    r"(?i)setting|time|place|location|at rise|sfx|fx|vfx|sound|music|lights|lighting|super|caption|action|[ivx]+"
)
_LEAST_SHARE = 0.15  # of a play's lines that start with a speaker


def is_namelike(name: str) -> bool:
    """Whether one of its words is no common word, or means someone."""

    def fits(word: str) -> bool:
        shares = lexicon.categories(noun := lexicon.lemma(word, "noun"), "noun")
        is_common = lexicon.frequency(noun, "noun") + lexicon.frequency(lexicon.lemma(word, "verb"), "verb") > 0
        return not is_common or shares.get("person", 0) + shares.get("animal", 0) >= 0.2

    return any(fits(word) for word in re.findall(r"[^\W\d_]{2,}", name.lower()) if word not in FUNCTION_WORDS)


class Speakers:
    """Tells a speaker from a label such as "Day 1:" or a noise such as "BANG.", by how the whole text uses it."""

    def __init__(self, lines: Sequence[str], is_play: bool = False) -> None:
        self._counts = Counter(found["name"] for line in lines if (found := _WITH_COLON.match(line)))
        cues = [found for line in lines if (found := _cue(_WITH_STOP, line))]
        stopped = Counter(found["name"] for found in cues)
        addresses = any(PERSONAL.search(found.string, found.end()) for found in cues)
        shouted = {name: count for name, count in stopped.items() if name.isupper() and not name[-1].isdigit()}
        titled = {name: count for name, count in stopped.items() if name.istitle() and is_namelike(name)}
        recurs = len(shouted) > 1 and (max(shouted.values()) > 1 or addresses)
        self._stopped: set[str] = set(stopped) if is_play else set()
        if sum(shouted.values()) >= max(_LEAST_SHARE * len(lines), self._counts.total()) and (
            recurs or any(map(is_namelike, shouted))
        ):
            self._stopped |= {name for name in stopped if name.isupper()}
        if len(titled) > 1 and sum(titled.values()) > len(lines) / 2 and addresses:
            self._stopped |= set(titled)

    def cue(self, line: str) -> re.Match[str] | None:
        """The name, its asides and the mark after them."""
        if found := CHAT_NAME.match(line):
            return found
        found = _cue(_WITH_STOP, line) if self._stopped else None
        if not (found and found["name"] in self._stopped):
            found = _cue(_WITH_COLON, line)
        is_odd = found and re.search(r"\s(?:#?\d+|[IVX]+)(?!\S)|(?:\s+\S+){3}$", found["name"])  # numbered, or long
        if found and is_odd and self._counts[found["name"]] < 2 and not is_namelike(found["name"].split()[0]):
            return None
        return found


def _cue(pattern: re.Pattern[str], line: str) -> re.Match[str] | None:
    found = pattern.match(line)
    if not found or is_slug(line) or is_camera(line) or is_time(found["name"]) or _LABELS.fullmatch(found["name"]):
        return None
    if pattern is _WITH_STOP and _NUMERAL.match(line, found.end()):
        return None
    words = found["name"].split()
    if words[1:] and (words[0][0].islower() or any(w[0].islower() and w not in _JOINERS for w in words)):
        return None
    return None if is_stage_direction(line) or words[-1] in _JOINERS else found


def is_stage_direction(line: str) -> bool:
    return bool(re.match(r"(?i:(?:re-?)?enter|exit|exeunt)\b(?!:)", line))


def script_block(text: str, span: Span, cue: re.Match[str], is_chat: bool = False) -> Block:
    """`cue` was matched from the start of `span`. In a chat, brackets are part of the message."""
    start, end = span
    asides = _DIRECTION.finditer(text, *(start + at for at in cue.span("asides"))) if cue["asides"] else ()
    parts = [Part(aside.span(), True) for aside in asides if not is_time(aside[0].strip("()[]"))]
    done = start + cue.end()
    for direction in () if is_chat else _directions(text, done, end):
        parts += [_speech(text, (done, direction[0])), Part(direction, True)]
        done = direction[1]
    parts.append(_speech(text, (done, end)))
    return Block(span, "script", (start + cue.start("name"), start + cue.end("name")), tuple(parts))


def _directions(text: str, start: int, end: int) -> Iterator[Span]:
    """Round brackets in mid-sentence may be the speaker's own: "It costs ten (maybe twelve) pounds"."""
    for found in _DIRECTION.finditer(text, start, end):
        before = text[max(found.start() - 3, start) : found.start()]
        first = "".join(re.findall(r"\w+", found[0])[:1])
        acts = first in ("to", "with", "he", "she", "they", "a", "aside") or first.endswith("ly") or first.istitle()
        acts = (acts and first != "I") or bool(lexicon.senses(lexicon.lemma(first.lower(), "verb"), "verb"))
        is_attached = before[-1:].isalnum() or before[-1:] == "$"
        if not is_attached and (found[0][0] != "(" or acts or not before.rstrip()[-1:].isalnum()):
            yield found.start(), found.end() - (found[0][-1] in ".,:" and before.rstrip()[-1:].isalnum())


def _speech(text: str, span: Span) -> Part:
    span = trimmed(text, span)
    quoted = _QUOTED.fullmatch(text, *span)
    return Part(quoted.span(1) if quoted else span)
