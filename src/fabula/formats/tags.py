"""Writes XML piece by piece, in a form that is also safe to print on a terminal."""

import re
from collections.abc import Mapping
from xml.sax.saxutils import escape

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

_ILLEGAL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # even as a reference
_UNSEEN = re.compile("[\r\x7f-\x9f\u2028-\u202e\u2066-\u2069]")  # a parser or a terminal would act on these
_IN_ATTRIBUTES = {'"': "&quot;", "\n": "&#10;", "\t": "&#9;"}


def _text(value: object, in_attribute: bool = False) -> str:
    """A character that XML cannot hold becomes U+FFFD, so that the length stays."""
    return _ILLEGAL.sub("\N{REPLACEMENT CHARACTER}", _escaped(str(value), in_attribute))


def exact_text(value: str) -> str:
    """A character that XML cannot hold becomes an element."""
    return _ILLEGAL.sub(lambda found: f'<char code="{ord(found.group())}"/>', _escaped(value, False))


def _escaped(value: str, in_attribute: bool) -> str:
    escaped = escape(value, _IN_ATTRIBUTES if in_attribute else {})
    return _UNSEEN.sub(lambda found: f"&#{ord(found.group())};", escaped)


def opening(name: str, attributes: Mapping[str, object]) -> str:
    """An attribute that is None is left out."""
    given = (f' {key}="{_text(value, True)}"' for key, value in attributes.items() if value is not None)
    return f"<{name}{''.join(given)}>"


def leaf(name: str, attributes: Mapping[str, object], content: object = None) -> str:
    start = opening(name, attributes)
    return f"{start[:-1]}/>\n" if content is None else f"{start}{_text(content)}</{name}>\n"


def branch(name: str, attributes: Mapping[str, object], children: list[str], depth: int) -> str:
    """`depth` is the branch's own, and the caller indents its first line."""
    if not children:
        return leaf(name, attributes)
    inside = "".join("  " * (depth + 1) + child for child in children)
    return f"{opening(name, attributes)}\n{inside}{'  ' * depth}</{name}>\n"


def offsets(span: tuple[int, int] | None) -> dict[str, object]:
    return {"start": span[0], "end": span[1]} if span else {}
