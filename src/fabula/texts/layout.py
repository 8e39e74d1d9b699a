"""Paragraphs, headings, list items and speakers' lines in plain text, however it was wrapped."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from fabula.texts.blocks import Block, stanzas
from fabula.texts.logs import STAMP, is_transcript, with_replies
from fabula.texts.plays import Speakers, is_stage_direction, script_block
from fabula.texts.segments import Span
from fabula.texts.sluglines import is_camera, is_slug, slug_block

_STOPPED = re.compile(r"[.!?…][\"'”’»)\]_*]*$")
_UNFINISHED = re.compile(r"(?:[,;-]|\b(?:the|an?|of|to|and|but|or|with|into|from|at|his|their|my|Mrs?\.|Dr\.|St\.))$")
_BULLET = re.compile(r"(?:[-*+•◦▪]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?|>\s*")
_CHOICE = re.compile(r"[*+][*+ ]*\[[^\[\]]{2,}\]$")  # what a player may pick, in Ink
_RULE = re.compile(r"[=*_~ -]{3,}$")
_NUMBERED = re.compile(r"(?i:chapter|act|part|book)\s+(?:\d+|(?i:[ivxlc]+))\b\s*(?P<title>(?:[.:—–-]|[A-Z]).{0,80})?$")
_CAST_LIST = re.compile(r"(?i)[#*_ ]*(?:(?:cast of )?characters|cast|dramatis person(?:ae|æ))[:.*_]*")
_OPENING_MARKS = "\"'“‘«„"
_LONGEST_TITLE = 12  # words
_SHORTEST_WRAP = 24  # characters


def plain_blocks(text: str, kind: str | None = None) -> Iterator[Block]:
    found = stanzas(text)
    layout = Layout(text, found, kind)
    blocks = list(layout.blocks(found))
    for index, (this, following) in enumerate(pairwise(blocks)):
        if kind != "log" and not layout.is_entry(this) and _is_title(text, this, following, index == 0):
            blocks[index] = replace(this, kind="heading")
    return with_replies(text, blocks)


class Layout:
    """How one text is set out. In the kind `prose` nobody has a line, and in a `log` no line is wrapped."""

    def __init__(self, text: str, found: list[list[Span]], kind: str | None = None) -> None:
        self._text, self._kind, self._entries = text, kind, set[int]()
        lines = [text[start:end] for stanza in found for start, end in stanza]
        self._speakers = Speakers([line[_prefix(line) :] for line in lines], kind == "play")
        self._has_prompt = kind == "log" or (kind != "prose" and is_transcript(lines))
        self._is_wrapped = False
        self._is_wrapped = any(len(self._paragraphs(stanza, cued=False)) < len(stanza) for stanza in found)

    def blocks(self, found: list[list[Span]]) -> Iterator[Block]:
        spans: list[Span] = []
        listed: set[Span] = set()
        for before, stanza in pairwise([[], *found]):
            heads = [stanza[0], *(before if len(before) == 1 and len(stanza) > 1 else ())]
            if any(_CAST_LIST.fullmatch(self._text, *head) for head in heads) and not any(
                is_slug(self._text[slice(*line)]) for line in stanza
            ):
                listed.update(stanza)
            spans += stanza if stanza[0] in listed else self._paragraphs(stanza)
        for span, following in pairwise([*self._with_their_speech(spans), (0, 0)]):
            line = self._text[slice(*span)]
            is_underlined = following[0] - span[1] <= 2 and re.fullmatch("===+|---+", self._text[slice(*following)])
            if span in listed or (is_underlined and not _STOPPED.search(line) and not self._cue(line)):
                yield Block(span, "heading")
            elif not _RULE.match(line):
                yield self._block(span)

    def is_entry(self, block: Block) -> bool:
        """Whether it had a bullet or a time stamp."""
        return block.span[0] in self._entries

    def _cue(self, line: str) -> re.Match[str] | None:
        return None if self._kind == "prose" else self._speakers.cue(line[_prefix(line) :])

    def _paragraphs(self, stanza: list[Span], cued: bool = True) -> list[Span]:
        """All the lines below a name that stands alone are its speech, unless `cued` is off."""
        lines = [self._text[start:end] for start, end in stanza]
        width = max(map(len, lines))
        punctuated = any(_STOPPED.search(line) or line.endswith((":", ",", ";")) for line in lines)
        spans, cue = stanza[:1], self._cue(lines[0])
        for (line, following), span in zip(pairwise(lines), stanza[1:], strict=True):
            next_cue = self._cue(following)
            is_named = cue is not None and cue.end() == len(cue.string)
            if self._stands_alone(line) or self._stands_alone(following) or (cue and next_cue):
                joins = False
            elif is_named:
                joins = cued and not is_stage_direction(following)
            else:
                joins = self._kind != "log" and self._wraps(line, following, bool(next_cue), width, punctuated)
            if joins:
                spans[-1] = (spans[-1][0], span[1])
            else:
                cue = next_cue
                spans.append(span)
        return spans

    def _stands_alone(self, line: str) -> bool:
        is_screenplay = (is_slug(line) or is_camera(line)) and (line.isupper() or len(line) < 2 * _SHORTEST_WRAP)
        return is_screenplay or _is_heading(line) or bool(_RULE.match(line)) or (self._has_prompt and line[0] == ">")

    def _wraps(self, line: str, following: str, is_cue: bool, width: int, punctuated: bool) -> bool:
        """Whether a line break falls inside a paragraph."""
        is_entry = _prefix(following) > 0
        if _UNFINISHED.search(line) and not (is_entry and (_prefix(line) or not following[0].isdigit())):
            return True
        if is_entry or is_slug(following):
            return False
        if _STOPPED.search(line):
            return self._is_wrapped and not is_cue and following[0] not in "—―"
        full = len(line) + len(following.split()[0]) >= 0.85 * width and len(line) >= _SHORTEST_WRAP
        # The longest line is always full. Short ones with a capital below are more likely two sentences.
        is_doubtful = width < 2 * _SHORTEST_WRAP and following[0].isupper() and not self._is_wrapped
        return punctuated and ((full and not is_doubtful) or following[0].islower() or line.endswith(":"))

    def _with_their_speech(self, spans: list[Span]) -> list[Span]:
        """Joins `She said:` to the quotation that is set below it."""
        joined: list[Span] = []
        for start, end in spans:
            if joined and self._text[joined[-1][1] - 1] in ":," and self._text[start] in _OPENING_MARKS:
                start = joined.pop()[0]
            joined.append((start, end))
        return joined

    def _block(self, span: Span) -> Block:
        line = self._text[slice(*span)]
        if _is_heading(line):
            return Block(span, "heading")
        if self._has_prompt and line[0] == ">":
            return Block(span, "command")
        cue, skipped = self._cue(line), _prefix(line)
        span = (span[0] + skipped, span[1])
        self._entries.update(span[:1] if skipped else ())
        if is_slug(line[skipped:]):
            return slug_block(self._text, span)
        if cue:
            return script_block(self._text, span, cue, is_chat=bool(STAMP.match(line)) or "irc" in cue.groupdict())
        return Block(span)


def _prefix(line: str) -> int:
    """The length of its bullet and its time stamp."""
    bullet = _BULLET.match(line)
    found = STAMP.match(line, bullet.end() if bullet else 0) or bullet
    return found.end() if found else 0


def _is_heading(line: str) -> bool:
    if numbered := _NUMBERED.match(line):
        title = (numbered["title"] or "").lstrip(".:—–- ")
        return not is_slug(line) and (not title or not _STOPPED.search(title) or _is_capitalised(title))
    return bool(re.match(r"#{1,6}\s", line) or _CHOICE.match(line))


def _is_capitalised(title: str) -> bool:
    words = title.split()
    if not title[0].isupper() or not all(word[0].isupper() for word in words if len(word) > 4):
        return False
    return sum(word[0].isupper() for word in words) > 0.5 * len(words) and not "".join(words[1:2])[:1].islower()


def _is_title(text: str, this: Block, following: Block, first: bool) -> bool:
    title, body = text[slice(*this.span)], text[slice(*following.span)]
    if this.kind != "prose" or this.slug or len(title.split()) > _LONGEST_TITLE:
        return False
    if title[0] in _OPENING_MARKS + "([—―" or title[-1] in ",:;" or is_camera(title) or is_stage_direction(title):
        return False
    if title.isupper() and not body.isupper() and following.kind != "script" and (first or title[-1].isalnum()):
        return True
    return not _STOPPED.search(title) and _is_capitalised(title)
