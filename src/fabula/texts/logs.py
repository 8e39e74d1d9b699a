"""Logs, chats and the transcripts of text games."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from fabula import lexicon
from fabula.lexicon import FUNCTION_WORDS
from fabula.texts.blocks import Block

_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s?(?i:[ap]\.?m\b\.?))?(?:Z|\s?UTC|[+-]\d\d:?\d\d)?"
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
_DATE = rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|(?:{_MONTH} +\d\d?|\d\d? {_MONTH})(?:,? \d{{4}})?)"
_MOMENT = rf"(?:(?:{_DATE}|Today|Yesterday)(?:,?\s+|T|\sat\s))?{_CLOCK}"
_LEVEL = r"(?:\[?(?:INFO|DEBUG|WARN|WARNING|ERROR|TRACE)\]?:?\s+)?"
STAMP = re.compile(
    rf"(?:\[(?:{_MOMENT}|{_DATE}|[\d:. -]+)\]:?|\({_MOMENT}\)"
    rf"|{_MOMENT}(?::|\s[-–—|])?|{_DATE}(?::|\s[-–—|]))\s+{_LEVEL}"
)
# IRC's `<mara> hello`, and the line that Discord and Slack put above a message.
CHAT_NAME = re.compile(
    rf"(?:(?P<irc><)[@+]?|(?=[^\r\n]{{1,40}}?(?:\s[—–-]\s|\s\s|\s\[){_MOMENT}\]?[ \t]*(?:[\r\n]|$)))"
    rf"(?P<name>[^\W\d][\w.-]*(?: [A-Z][\w.-]*)?)(?P<asides>)(?(irc)>(?=\s)|[\s—–\[-]+{_MOMENT}\]?)"
)
_PERIOD = (
    "(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)?day|mon|tue|wed|thu|fri|week|month|year|morning|afternoon"
    "|evening|night|noon|midnight|tonight|later|earlier|meanwhile|then|finally"
)
_TIME = re.compile(rf"{_MOMENT}|{_DATE}|(?i:(?:(?:the|that|next|early|late) )*(?:{_PERIOD})(?: \w+)?)")
_COMMAND = re.compile(r">\s*(?P<verb>[A-Za-z]+)(?: [\w'’,-]+){0,7}(?P<stop>\.?)")
_REFUSAL = re.compile(r"\b(?:can['’]t|cannot|don['’]t)\b")


def is_time(label: str) -> bool:
    """Whether it dates an entry: "10:15", "Monday", "Day 2"."""
    return bool(_TIME.fullmatch(label))


def is_transcript(lines: Sequence[str]) -> bool:
    """Whether the lines that start with `>` are orders typed at a prompt, and no quotation."""
    marked = [line for line in lines if line.startswith(">")]
    orders = [found for line in marked if (found := _COMMAND.fullmatch(line)) and _is_order(found)]
    return len(orders) > len(marked) / 2


def _is_order(found: re.Match[str]) -> bool:
    verb = found["verb"].lower()
    is_verb = verb not in FUNCTION_WORDS and lexicon.frequency(verb, "verb") > lexicon.frequency(verb, "noun") / 4
    if not found["verb"].istitle():
        return not found["stop"] and (is_verb or len(found[0].split()) <= 3)
    second = "".join(found[0].lstrip("> ").split()[1:2]).rstrip(".")
    return is_verb and not found["stop"] and not second.endswith(("s", "ed"))  # "Mark opens the door" is none


def with_replies(text: str, blocks: Iterable[Block]) -> Iterator[Block]:
    """A command and its reply tell of one deed. "Taken." adds nothing, and "You can't take it" has the last word."""
    last = None
    for block in blocks:
        if last and last.kind == "command" and block.kind != "command":
            reply, order = (re.findall(r"[\w'’]+", text[slice(*each.span)].lower()) for each in (block, last))
            if len(reply) == 1:
                block = replace(block, kind="heading")
            elif reply[:1] == ["you"] and (set(order[:1]) & set(reply[1:5]) or _REFUSAL.search(" ".join(reply[:3]))):
                last = replace(last, kind="heading")
        yield from [last] if last else []
        last = block
    yield from [last] if last else []
