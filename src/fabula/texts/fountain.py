"""Screenplays in Fountain 1.1 (fountain.io/syntax)."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from fabula.texts.blocks import Block, Part, stanzas, trimmed
from fabula.texts.comments import BONEYARD, NOTE, removal
from fabula.texts.layout import Layout
from fabula.texts.logs import is_time
from fabula.texts.plays import Speakers, is_namelike, is_stage_direction
from fabula.texts.quotes import PERSONAL
from fabula.texts.revisions import Edit
from fabula.texts.segments import Span
from fabula.texts.sluglines import is_camera, is_slug, slug_block

_TITLE_KEY = re.compile(r"(?i)(?:title|credit|authors?|source|draft date|date|contact|copyright|notes|revision)\s*:")
_CUE = re.compile(r"(?P<forced>@)?[*_]*(?P<name>[^()^]*?)[*_]*(?P<extensions>(?:\s*+\([^()]*\))*+)\s*+(?P<dual>\^)?")
_BRACKETS = re.compile(r"\([^()]*\)")
_PARENTHETICAL = re.compile(r"(?:^|(?<=[\r\n]))[ \t*_]*(\((?:[^()]|\([^()]*\))*\))[*_]*(?=[ \t]*(?:[\r\n]|$))")
_PAGE_MARK = re.compile(r"(?i)\(\s*(?:cont['’]?d|cont|continued|continuing|more)\.?\s*\)")
_HIDDEN = re.compile(r"\\(?=[*_])")
_SUNG = re.compile(r"(?<=[\r\n])[ \t]*(~)")
_NO_NAME = re.compile(
    r"(?:CHAPTER|PART|BOOK|ACT|PROLOGUE|EPILOGUE|CHARACTERS|CAST|DRAMATIS)\b|[IVXLC]+$|[#=>!.~\"“-]|.*(?:[!?:,;]|\w{3}\.)$"
)
_LONGEST_CUE = 80  # characters
_LONGEST_LONE_SPEECH = 200


def is_fountain(text: str) -> bool:
    """One name above a paragraph may be a story's title, so it needs something else of a screenplay beside it."""
    found = [[text[start:end] for start, end in stanza] for stanza in stanzas(text)]
    if found and (_is_title_page(found[0]) or any(_is_screen_heading(stanza[0]) for stanza in found)):
        return True
    cues = [(cue, " ".join(stanza[1:])) for stanza in found if (cue := _cue(stanza))]
    if not cues or len(cues) < len(found) / 10:
        return False
    speakers = Speakers(lines := [line for stanza in found if not _cue(stanza) for line in stanza])
    if sum(bool(speakers.cue(line)) for line in lines) > len(cues):
        return False
    names = Counter(cue["name"] for cue, _ in cues)
    return any(names[cue["name"]] > 1 or _is_surely_cue(cue, speech) for cue, speech in cues)


def _is_screen_heading(line: str) -> bool:
    return (is_slug(line) and not line.lower().startswith(("scene", "act"))) or line == "FADE IN:"


def _is_surely_cue(cue: re.Match[str], speech: str) -> bool:
    if cue["extensions"] or cue["dual"] or speech.startswith("("):
        return True
    words = cue["name"].split()
    is_someone = is_namelike(cue["name"]) or bool(PERSONAL.search(speech))
    is_short = len(words) <= 3 and len(speech) <= _LONGEST_LONE_SPEECH and not re.search('["“]', speech)
    return is_short and words[0] not in ("THE", "A", "AN") and not is_time(cue["name"]) and is_someone


def _is_title_page(lines: Sequence[str]) -> bool:
    keys = sum(bool(_TITLE_KEY.match(line)) for line in lines)
    return bool(re.match(r"[\w ]+:", lines[0])) and (keys > 1 or lines[0].lower().startswith("title:"))


def _cue(lines: Sequence[str]) -> re.Match[str] | None:
    """The character's line, if these lines are dialogue."""
    first = lines[0]
    found = _CUE.fullmatch(first) if lines[1:] and len(first) <= _LONGEST_CUE else None
    if not found or not found["name"].strip():
        return None
    if found["forced"]:
        return found
    is_name = found["name"].isupper() and not _NO_NAME.match(found["name"])
    is_other = is_slug(first) or is_camera(first) or is_stage_direction(first)
    is_subtitle = not found["extensions"] and bool(_BRACKETS.fullmatch(" ".join(lines[1:]))) and " " in first
    return found if is_name and not is_other and not is_subtitle else None


def closing_up(text: str) -> list[Edit]:
    """A screenplay that was pasted from a page may have an empty line under every cue and parenthetical."""
    found = stanzas(text)
    lines = [text[stanza[0][0] : stanza[-1][1]] if len(stanza) == 1 else "" for stanza in found]
    cues = {at: cue["name"] for at, line in enumerate(lines[:-1]) if line and (cue := _cue([line, "Speech"]))}
    names = Counter(name for name in cues.values() if len(name.split()) <= 3 and not name.startswith(("THE ", "A ")))
    if len(names) < 2 or names.total() < len(found) / 5 or max(names.values()) < 2 or not any(map(is_namelike, names)):
        return []
    edits, in_dialogue = [], False
    for at, (above, below) in enumerate(pairwise(found)):
        is_bracketed = any(_BRACKETS.fullmatch(line) for line in lines[at : at + 2])
        in_dialogue = (cues.get(at) in names or (in_dialogue and is_bracketed)) and at + 1 not in cues
        edits += [Edit(above[-1][1], below[0][0], "\n")] * in_dialogue
    return edits


def fountain_edits(text: str) -> Iterator[Edit]:
    """Takes out the boneyard, notes, escapes and the tildes of lyrics within dialogue."""
    yield from (removal(text, found.span()) for pattern in (BONEYARD, NOTE) for found in pattern.finditer(text))
    yield from (Edit(*found.span()) for found in _HIDDEN.finditer(text))
    for stanza in stanzas(text) if "~" in text else ():
        if _cue([text[start:end] for start, end in stanza]):
            yield from (Edit(*found.span(1)) for found in _SUNG.finditer(text, stanza[0][1], stanza[-1][1]))


def fountain_blocks(text: str) -> Iterator[Block]:
    found = _stanzas(text)
    cues = [_cue([text[start:end] for start, end in stanza]) for stanza in found]
    # A screenplay without cues may have its speakers before colons.
    layout = Layout(text, found, "prose" if any(cues) else None)
    for stanza, cue in zip(found, cues, strict=True):
        if cue:
            yield dialogue_block(text, stanza[0], _parts(text, (stanza[1][0], stanza[-1][1])))
            continue
        for is_action, group in groupby(stanza, lambda line: not _is_marked(text[slice(*line)])):
            lines = list(group)
            yield from layout.blocks([lines]) if is_action else _marked(text, lines)


def _stanzas(text: str) -> list[list[Span]]:
    """Without the title page. Two spaces on an empty line keep dialogue going."""
    found: list[list[Span]] = []
    for number, stanza in enumerate(stanzas(text)):
        lines = [text[start:end] for start, end in stanza]
        if number == 0 and _is_title_page(lines):
            continue
        gap = text[found[-1][-1][1] : stanza[0][0]].splitlines() if found else []
        if gap[1:] == ["  "] and not _cue(lines) and _cue([text[start:end] for start, end in found[-1][:2]]):
            found[-1] += stanza
        elif is_slug(lines[0], any_case=True) and _cue(lines[1:] or [""]):
            found += [stanza[:1], stanza[1:]]
        else:
            found.append(stanza)
    return found


def _is_marked(line: str) -> bool:
    return line[0] in "!>~=#" or bool(re.match(r"\.\w", line)) or (is_slug(line, any_case=True) and not is_slug(line))


def _marked(text: str, lines: list[Span]) -> Iterator[Block]:
    """Sections, centred text and lyrics are context. A synopsis and a page break are not story at all."""
    for start, end in lines:
        mark, rest = text[start], trimmed(text, (start + 1, end))
        if mark in "#~" or (mark == ">" and text[end - 1] == "<"):
            yield Block((start, end), "heading")
        elif mark in "!>":
            yield Block(rest)
        elif mark != "=":
            yield slug_block(text, rest if mark == "." else (start, end))


def _parts(text: str, span: Span) -> Iterator[Part]:
    """A parenthetical has its own line, or opens the speech."""
    start, done = span[0], span[0]
    found = [each.span(1) for each in _PARENTHETICAL.finditer(text[start : span[1]])]
    opening = _BRACKETS.match(text, *span)
    for first, last in [(0, opening.end() - start), *found] if opening else found:
        if start + first >= done:
            yield from (Part((done, start + first)), Part((start + first, start + last), True))
            done = start + last
    yield Part((done, span[1]))


def dialogue_block(text: str, cue: Span, parts: Iterator[Part], simultaneous: bool = False) -> Block:
    found = _CUE.fullmatch(text, *cue) if cue[1] - cue[0] <= _LONGEST_CUE else None
    extensions = _BRACKETS.finditer(text, *found.span("extensions")) if found else ()
    every = [*(Part(each.span(), True) for each in extensions), *parts]
    kept = tuple(part for part in every if not (part.is_direction and _PAGE_MARK.fullmatch(text, *part.span)))
    name = trimmed(text, found.span("name")) if found else cue
    end = max([cue[1], *(part.span[1] for part in every)])
    return Block((cue[0], end), "script", name, kept, simultaneous or bool(found and found["dual"]))
