"""Paragraphs, headings and script lines, however the text was wrapped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from fabula.texts.segments import Span

_LINE = re.compile(r"[^\r\n\x85\u2028\u2029\f]*(?:\r\n|[\r\n\x85\u2028\u2029\f]|$)")
_STOPPED = re.compile(r"[.!?…][\"'”’»)\]_*]*$")
_UNFINISHED = re.compile(r"(?:[,;-]|\b(?:the|an?|of|to|and|but|or|with|into|from|at|his|their|my|Mrs?\.|Dr\.|St\.))$")
_BULLET = re.compile(r"(?:[-*•>]|\d{1,3}[.)]|\[[\d:. -]+\]|\d\d?:\d\d(?::\d\d)?)\s+")
_MARKED_HEADING = re.compile(
    r"#{1,6}\s|[=*_~ -]{3,}$|(?i:(?:chapter|act|scene|part|book)\s+(?:\d+|[ivxlc]+)\b).{0,80}$"
)
_NAME_WORD = r"[^\W\d_][\w\u0300-\u036f.'’-]*"
SCRIPT_LINE = re.compile(
    rf"[*_]*+(?P<name>{_NAME_WORD}(?:\s++(?:{_NAME_WORD}|\d+)){{0,2}})[*_]*+\s*+(?:[(\[](?P<aside>[^()\[\]]*)[)\]])?"
    r"\s*+:[*_]*(?=\s|$|[^\W\d])"
)
_OPENING_MARKS = "\"'“‘«„"
_LONGEST_TITLE = 12  # words
_SHORTEST_WRAP = 24  # characters


@dataclass(frozen=True, slots=True)
class Paragraph:
    span: Span
    kind: Literal["prose", "script", "heading"] = "prose"


def lines(text: str) -> Iterator[Span]:
    """Every line without the space around it, the empty ones too."""
    for line in _LINE.finditer(text):
        start = line.end() - len(line.group().lstrip())
        yield start, start + len(line.group().strip())


def paragraphs(text: str) -> list[Paragraph]:
    blocks: list[list[Span]] = [[]]
    for start, end in lines(text):
        if start < end:
            blocks[-1].append((start, end))
        elif blocks[-1]:
            blocks.append([])
    wraps = [_wraps([text[start:end] for start, end in block]) for block in blocks]
    wrapped = any(map(any, wraps))
    spans: list[Span] = []
    for block, block_wraps in zip(blocks, wraps, strict=True):
        spans += block[:1]
        for (before, (start, end)), wrap in zip(pairwise(block), block_wraps, strict=True):
            if wrap or (wrapped and _STOPPED.search(text, *before) and not _starts_afresh(text[start:end])):
                spans[-1] = (spans[-1][0], end)
            else:
                spans.append((start, end))
    found = [_paragraph(text, span) for span in _with_their_speech(text, spans)]
    return [
        Paragraph(this.span, "heading") if following and _is_title(text, this, following, index == 0) else this
        for index, (this, following) in enumerate(zip(found, [*found[1:], None], strict=False))
    ]


def _with_their_speech(text: str, spans: list[Span]) -> list[Span]:
    """Joins `She said:` to the quotation that is set below it."""
    joined: list[Span] = []
    for start, end in spans:
        if joined and text[joined[-1][1] - 1] in ":," and text[start] in _OPENING_MARKS:
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _wraps(block: list[str]) -> list[bool]:
    """For each line break, whether it falls inside a sentence."""
    width = max(map(len, block), default=0)
    punctuated = any(_STOPPED.search(line) or line.endswith((":", ",", ";")) for line in block)

    def wraps(line: str, following: str) -> bool:
        if _MARKED_HEADING.match(line) or _MARKED_HEADING.match(following):
            return False
        if _UNFINISHED.search(line):
            return True
        if _STOPPED.search(line) or _BULLET.match(following) or (_is_script(line) and _is_script(following)):
            return False
        full = len(line) + len(following.split()[0]) >= 0.85 * width and len(line) >= _SHORTEST_WRAP
        return punctuated and (full or following[0].islower() or line.endswith(":"))

    return [wraps(line, following) for line, following in pairwise(block)]


def _is_script(line: str) -> bool:
    found = SCRIPT_LINE.match(line)
    names = found["name"].split() if found else []
    return len(names) == 1 or (bool(names) and not any(name[0].islower() for name in names))


def _starts_afresh(line: str) -> bool:
    return bool(_is_script(line) or _BULLET.match(line) or _MARKED_HEADING.match(line))


def _paragraph(text: str, span: Span) -> Paragraph:
    if _MARKED_HEADING.match(text, *span):
        return Paragraph(span, "heading")
    bullet = _BULLET.match(text, *span)
    start = bullet.end() if bullet else span[0]
    return Paragraph((start, span[1]), "script" if _is_script(text[start : span[1]]) else "prose")


def _is_title(text: str, this: Paragraph, following: Paragraph, first: bool) -> bool:
    title, body = text[slice(*this.span)], text[slice(*following.span)]
    words = title.split()
    if this.kind != "prose" or len(words) > _LONGEST_TITLE or title[0] in _OPENING_MARKS + "([" or title[-1] in ",:;":
        return False
    if title.isupper() and not body.isupper() and following.kind != "script" and (first or title[-1].isalnum()):
        return True
    capitalised = all(word[0].isupper() for word in words if len(word) > 4) and title[0].isupper()
    capitalised &= sum(word[0].isupper() for word in words) > 0.5 * len(words)
    if _STOPPED.search(title):
        return False
    return (capitalised and (len(words) == 1 or words[1][0].isupper())) or (first and bool(_STOPPED.search(body)))
