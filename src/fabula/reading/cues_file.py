"""Opens a cues file: XML that follows cues.xsd."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lxml import etree

from fabula.errors import InputError
from fabula.reading.marks import MarkedSentence, Predicate
from fabula.texts.segments import Span

SCHEMA = Path(__file__).parent / "data" / "cues.xsd"

_PROLOG = r"[\s\ufeff]*+(?:<\?.*?\?>\s*|<!--.*?-->\s*)*+"
_OPENING = re.compile(_PROLOG + r"<(?:!DOCTYPE\s+)?cues[\s>/\[]", re.DOTALL)
_DOCTYPE = re.compile(_PROLOG + "<!DOCTYPE", re.DOTALL)
_REMEDY = "`fabula read` writes an example, and `fabula schema cues` the schema."


def is_cues(name: str, content: str) -> bool:
    return name.lower().endswith(".xml") or bool(_OPENING.match(content))


def parse_cues(content: str, file: str) -> Iterator[tuple[str | None, str, tuple[MarkedSentence, ...]]]:
    """Each story's source, text and marks."""
    root = _root(content, file)
    for story in root:
        written, *sentences = story
        text = _text(written)
        yield story.get("source"), text, tuple(_sentence(sentence, text, file) for sentence in sentences)


@cache
def _schema() -> etree.XMLSchema:
    return etree.XMLSchema(etree.fromstring(SCHEMA.read_bytes()))


def _root(content: str, file: str) -> etree._Element:
    if doctype := _DOCTYPE.match(content):
        problem = (
            "A cues file has no DOCTYPE, because entities are never expanded. Delete it, and write their text out."
        )
        raise InputError(problem, file, doctype.group().count("\n") + 1)
    # The text is decoded already, whatever its declaration says.
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, huge_tree=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(content.encode(errors="replace"), parser)
        _schema().assertValid(root)
    except etree.XMLSyntaxError as failure:
        problem = f"This is not well-formed XML: {failure.msg}. Close every tag, and write & as &amp;, < as &lt;."
        raise InputError(problem, file, failure.lineno) from None
    except etree.DocumentInvalid as failure:
        first = failure.error_log[0]  # type: ignore[index]
        raise InputError(f"This is not a valid cues file. {first.message} {_REMEDY}", file, first.line) from None
    return root


def _text(element: etree._Element) -> str:
    return (element.text or "") + "".join(chr(int(char.attrib["code"])) + (char.tail or "") for char in element)


def _sentence(element: etree._Element, text: str, file: str) -> MarkedSentence:
    span = _span(element, text, (0, len(text)), file)
    return MarkedSentence(
        span,
        tuple(
            Predicate(
                _span(predicate, text, span, file),
                tuple((_role(role.get("name", "")), _span(role, text, span, file)) for role in predicate),
                predicate.get("lemma"),
                predicate.get("unreal"),
            )
            for predicate in element
        ),
    )


def _role(name: str) -> str:
    """CoNLL's A0 and AM-LOC are PropBank's ARG0 and ARGM-LOC."""
    return re.sub(r"^([RC]-)?A(?=[\dM])", r"\1ARG", name.upper())


def _span(element: etree._Element, text: str, within: Span, file: str) -> Span:
    start, end, words = int(element.attrib["start"]), int(element.attrib["end"]), element.get("words")
    if not start < end <= len(text):
        problem = f"are not a part of the text, which has {len(text)} characters"
    elif words is not None and _letters(words) != _letters(text[start:end]):
        problem = f"hold {text[start:end][:60]!r}, not {words[:60]!r}"
    elif words is None and not (within[0] <= start and end <= within[1]):  # in a script, a name may stand outside
        problem = f"lie outside its sentence, [{within[0]}, {within[1]}]"
    else:
        return start, end
    remedy = "Count code points from 0 at the start of <text>, up to but not including the end."
    line = element.sourceline
    raise InputError(f"This {element.tag}'s offsets [{start}, {end}] {problem}. {remedy}", file, line)  # type: ignore[arg-type]


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, words))
