"""Edits YAML as text, so that every line that an edit does not concern stays as its author wrote it."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from ruamel.yaml import YAML, events

from fabula.domain.names import name_key

Data: TypeAlias = "str | Sequence[Data] | Mapping[str, Data]"

_PLAIN = re.compile(r"\w(?:[\w .'-]*\w)?")
_LONGEST_VALUE = 90  # characters
_NULLS = ("", "~", "null")


@dataclass
class Node:
    kind: Literal["scalar", "alias", "list", "map"]
    start: int
    end: int
    value: str = ""
    flow: bool = False  # a collection in brackets, or a scalar in quotes
    children: list["Node"] = field(default_factory=list)  # of a map: each key, then its value

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True)) if self.kind == "map" else []

    def pair(self, key: str) -> tuple["Node", "Node"] | None:
        return next((pair for pair in self.pairs if name_key(pair[0].value) == name_key(key)), None)

    def at(self, *path: str) -> "Node | None":
        return self if not path else (pair := self.pair(path[0])) and pair[1].at(*path[1:])

    def scalars(self) -> Iterator["Node"]:
        """Values alone, without keys."""
        yield from [self] * (self.kind == "scalar" and (self.flow or self.value.lower() not in _NULLS))
        for child in self.children[1::2] if self.kind == "map" else self.children:
            yield from child.scalars()


def outline(text: str) -> Node:
    """The text must be a domain that loads. This parser is the stricter one, so it is shown only plain spaces."""
    stream = YAML(typ="safe", pure=True).parse(re.sub("[\t\N{NO-BREAK SPACE}]", " ", text))
    documents = [_node(next(stream), stream, text) for e in stream if isinstance(e, events.DocumentStartEvent)]
    return next(node for node in documents if node.kind == "map")


def _node(event: Any, stream: Iterator[Any], text: str) -> Node:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, events.AliasEvent):
        return Node("alias", start, end)
    if isinstance(event, events.ScalarEvent):
        return Node("scalar", start, start + len(text[start:end].rstrip()), event.value.strip(), bool(event.style))
    node = Node("map" if isinstance(event, events.MappingStartEvent) else "list", start, end, flow=event.flow_style)
    while not isinstance(child := next(stream), events.CollectionEndEvent):
        node.children.append(_node(child, stream, text))
    for key, value in node.pairs:
        if value.start == value.end:  # the parser puts an empty value at whatever comes next
            colon = re.compile(r"\s*:").match(text, key.end)
            value.start = value.end = colon.end() if colon else key.end
    node.end = child.end_mark.index if node.flow else node.children[-1].end
    return node


def written(data: Data) -> str:
    if isinstance(data, str):
        plain = _PLAIN.fullmatch(data) and data.lower() not in _NULLS
        return data if plain else json.dumps(data, ensure_ascii=not data.isprintable())
    if isinstance(data, Mapping):
        return "{" + ", ".join(f"{written(key)}: {written(value)}" for key, value in data.items()) + "}"
    return f"[{', '.join(map(written, data))}]"


def put(text: str, path: Sequence[str], data: Data) -> str:
    """Sets the value at `path`. What is new goes after its siblings."""
    node, depth = outline(text), 0
    while pair := node.pair(path[depth]):
        (key, value), depth = pair, depth + 1
        if depth == len(path) or value.kind != "map":
            return _replaced(text, node, key, value, _nested(path[depth:], data), merge=depth < len(path))
        node = value
    name, rest = written(path[depth]), _nested(path[depth + 1 :], data)
    if node.flow:
        at = node.children[-1].end if node.children else node.end - 1
        return f"{text[:at]}{', ' * bool(node.children)}{name}: {written(rest)}{text[at:]}"
    at, indent = _line_end(text, node.end), _break(text) + " " * _column(text, node.children[0].start)
    return f"{text[:at]}{indent}{name}:{_value(rest, indent, is_section=depth == 0)}{text[at:]}"


def put_all(text: str, section: str, entries: Mapping[str, Data]) -> str:
    """A section that is new is written in one go, since each `put` reads the whole text."""
    if entries and outline(text).at(section) is None:
        return put(text, (section,), entries)
    for name, data in entries.items():
        text = put(text, (section, name), data)
    return text


def remove(text: str, path: Sequence[str]) -> str:
    """Comments on lines of their own stay."""
    node = outline(text).at(*path[:-1])
    if node is None or (pair := node.pair(path[-1])) is None:
        return text
    key, value = pair
    if node.flow:
        earlier = [child.end for child in node.children if child.end <= key.start and child is not value]
        if earlier:
            return text[: earlier[-1]] + text[value.end :]
        return text[: key.start] + re.sub(r"^\s*,? *", "", text[value.end :])
    first, last = key.start - _column(text, key.start), _line_end(text, value.end) + len(_break(text))
    kept = [line for line in text[first:last].splitlines(keepends=True) if line.lstrip().startswith("#")]
    return text[:first] + "".join(kept) + text[last:]


def rewritten(text: str, values: Sequence[tuple[Node, str]]) -> str:
    """Gives scalars new source text."""
    for node, source in sorted(values, key=lambda pair: -pair[0].start):
        text = text[: node.start] + source + text[node.end :]
    return text


def _nested(path: Sequence[str], data: Data) -> Data:
    return {path[0]: _nested(path[1:], data)} if path else data


def _value(data: Data, indent: str, is_section: bool) -> str:
    """On one line, unless it is a whole section or too long."""
    is_long = len(written(data)) > _LONGEST_VALUE
    if isinstance(data, Mapping) and (is_section or is_long):
        return "".join(f"{indent}  {written(key)}:{_value(value, indent + '  ', False)}" for key, value in data.items())
    if is_long and not isinstance(data, str):
        return "".join(f"{indent}  - {written(each)}" for each in data)
    return f" {written(data)}"


def _replaced(text: str, parent: Node, key: Node, value: Node, data: Data, merge: bool) -> str:
    indent = _break(text) + " " * _column(text, key.start)
    if merge and value.kind == "alias":
        return rewritten(text, [(value, f"{{<<: {text[value.start : value.end]}, {written(data)[1:]}")])
    anchor = re.compile(r"&\S+").match(text, value.start)
    if value.start == value.end and not parent.flow and len(indent) == len(_break(text)):
        at = _line_end(text, value.end)
        return text[:at] + _value(data, indent, is_section=True) + text[at:]
    # A value on several lines becomes one line, and its comments move above it.
    edges = [key.end, *(edge for leaf in _leaves(value) for edge in (leaf.start, leaf.end)), value.end]
    gaps = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    comments = "".join(comment + indent for gap in gaps for comment in re.findall(r"#[^\r\n]*", gap))
    source = f"{text[key.start : key.end]}: {anchor[0] + ' ' if anchor else ''}{written(data)}"
    return text[: key.start] + comments + source + text[value.end :]


def _leaves(node: Node) -> Iterator[Node]:
    yield from [node] * (node.kind in ("scalar", "alias"))
    for child in node.children:
        yield from _leaves(child)


def _column(text: str, at: int) -> int:
    return at - max(text.rfind("\n", 0, at), text.rfind("\r", 0, at)) - 1


def _line_end(text: str, at: int) -> int:
    return at + len(re.split(r"[\r\n]", text[at:], maxsplit=1)[0])


def _break(text: str) -> str:
    found = re.search(r"\r\n?|\n", text)
    return found[0] if found else "\n"
