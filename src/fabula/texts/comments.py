"""The notes that writers leave in a plain text, in the manner of Fountain or of a program."""

import re
from collections.abc import Iterable, Iterator

from fabula.texts.blocks import stanzas
from fabula.texts.plays import Speakers
from fabula.texts.revisions import Edit
from fabula.texts.segments import Span

BONEYARD = re.compile(r"/\*(?:[^*/]++|\*(?!/)|/(?!\*))*+\*/")
NOTE = re.compile(r"\[\[(?:[^\[\]\r\n]++|\[(?!\[)|\](?!\])|(?:\r\n?+|\n)(?![\r\n]))*+\]\]")
_LINE_COMMENT = re.compile(r"(?:^|(?<=[\r\n])|(?<=[.!?] ))[ \t]*+//[^\r\n]*")
_WIKI_LINK = re.compile(r"\[\[(?:[^|\]]*\|)?(?P<words>[A-Z][\w'’-]*(?: [\w'’-]+){0,2}|\w+)\]\]")
_REST_OF_LINE = re.compile(r"[ \t]*(?:\r\n?|\n|$)")
_BETWEEN_NOTES = re.compile(r"\[\[|((?:[^\[]|\[(?!\[))+)")
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”|«[^«»]*»')


def removal(text: str, span: Span) -> Edit:
    """What had a line to itself takes the line with it."""
    start = span[0]
    while start and text[start - 1] in " \t":
        start -= 1
    rest = _REST_OF_LINE.match(text, span[1])
    return Edit(start, rest.end()) if rest and (not start or text[start - 1] in "\r\n") else Edit(*span)


def comment_edits(text: str) -> Iterator[Edit]:
    for pattern in (BONEYARD, NOTE, _LINE_COMMENT) if re.search(r"/[*/]|\[\[", text) else ():
        for found in pattern.finditer(text):
            edit, link = removal(text, found.span()), _WIKI_LINK.fullmatch(text, *found.span())
            if link and edit[:2] == found.span():
                yield from (Edit(edit.start, link.start("words")), Edit(link.end("words"), edit.end))
            else:
                yield edit


def outside_speech(text: str, edits: Iterable[Edit]) -> list[Edit]:
    """Where markup is only guessed at, what someone says stays as it was typed."""
    if not (edits := list(edits)):
        return edits
    found, is_spoken = stanzas(text), bytearray(len(text) + 1)
    speakers = Speakers([text[start:end] for stanza in found for start, end in stanza])
    for stanza in found:
        spans = [quoted.span() for quoted in _QUOTED.finditer(text, stanza[0][0], stanza[-1][1])]
        for start, end in stanza:
            if cue := speakers.cue(text[start:end]):
                spans += [part.span() for part in _BETWEEN_NOTES.finditer(text, start + cue.end(), end) if part[1]]
        for start, end in spans:
            is_spoken[start:end] = b"\1" * (end - start)
    return [edit for edit in edits if not is_spoken[edit.start]]
