"""YAML text to dicts, lists and `Typed` strings. No scalar is converted, so `no` and `007` stay as typed."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from fabula.domain.names import Typed, Unquoted, name_key
from fabula.errors import DomainError

MAX_DEPTH = 32
MAX_ALIASED_VALUES = 1_000_000
_MAX_CUTS = 100
_NULLS = ("", "~", "null", "Null", "NULL")
_SCRIPTED = ("template", "header", "footer")
_PLAIN_TAGS = (None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")))

Node: TypeAlias = "dict[Typed, Node] | list[Node] | Typed | None"


def read_document(text: str, file: str) -> Node:
    try:
        try:
            return _Composer(text, file, pure=False).document()
        except YAMLError:
            # The C parser is ten times as fast, but knows only YAML 1.1, where `[is it?]` is an error.
            return _Composer(text, file, pure=True).document()
    except ReaderError as failure:
        line = text.count("\n", 0, failure.position) + 1
        raise DomainError("This line holds a control character. Remove it.", file, line) from None
    except MarkedYAMLError as failure:
        raise _syntax_error(failure, file) from None
    except AssertionError:  # how the parser refuses a %YAML line with a version that it does not know
        raise DomainError("This YAML version is not supported. Remove the %YAML line.", file, 1) from None


def _syntax_error(failure: MarkedYAMLError, file: str) -> DomainError:
    problem, mark = str(failure.problem), failure.problem_mark
    remedy = "Check the indentation, and put text that holds ':' or starts with a symbol in quotes."
    if "'\\t'" in problem:
        remedy = "Indent with spaces, not tabs."
    elif "'`'" in problem:
        remedy = "Remove the ``` lines of Markdown, or put text that starts with ` in quotes."
    elif any(part in str(failure.context) for part in ("flow sequence", "flow mapping", "quoted scalar")):
        mark = failure.context_mark or mark
        remedy = "Close each bracket and quote that opens on this line, and put text that holds one in quotes."
    return DomainError(f"This is not valid YAML: {problem}. {remedy}", file, mark.line + 1)


class _Composer:
    def __init__(self, text: str, file: str, pure: bool) -> None:
        self._events: Iterator[Any] = YAML(typ="safe", pure=pure).parse(text)
        self._file = file
        self._anchors: dict[str, tuple[Node, int]] = {}  # each with the number of values in it
        self._values = self._aliased = 0

    def document(self) -> Node:
        found: Node = None
        for event in self._events:
            if isinstance(event, events.DocumentStartEvent):
                node = _or_null(self._node(next(self._events), 0))
                if found is not None and node is not None:
                    raise self._error("A second YAML document starts here. Remove the '---' line.", event)
                found = found if node is None else node
        return found

    def _node(self, event: Any, depth: int, is_template: bool = False) -> Node:
        if isinstance(event, events.AliasEvent):
            return self._alias(event)
        if depth > MAX_DEPTH:
            raise self._error(f"The file is nested more than {MAX_DEPTH} levels deep. Flatten it.", event)
        if event.tag not in _PLAIN_TAGS:
            raise self._error(f"YAML tags such as '{event.tag}' are not used here. Put the text in quotes.", event)
        start = self._values
        self._values += 1
        node: Node
        if isinstance(event, events.ScalarEvent):
            kind = Typed if event.style else Unquoted
            text = event.value.rstrip() if is_template else event.value.strip()  # a script's indentation matters
            node = kind(text, self._file, event.start_mark.line + 1)
        else:
            children: list[Node] = []
            is_list = isinstance(event, events.SequenceStartEvent)
            while not isinstance(child := next(self._events), events.CollectionEndEvent):
                key = children[-1] if not is_list and len(children) % 2 else None
                children.append(self._node(child, depth + 1, isinstance(key, str) and name_key(key) in _SCRIPTED))
            children = _rejoined(children, 1 if is_list else 2) if event.flow_style else children
            node = [child for child in children if child != ""] if is_list else self._mapping(children, event)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - start
        return node

    def _alias(self, event: Any) -> Node:
        if event.anchor not in self._anchors:
            raise self._error(f"'*{event.anchor}' needs a finished '&{event.anchor}' above it, or quotes.", event)
        node, size = self._anchors[event.anchor]
        self._values += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_VALUES:
            raise self._error(f"YAML aliases expand to over {MAX_ALIASED_VALUES:,} values. Use fewer.", event)
        return node

    def _mapping(self, children: list[Node], event: Any) -> Node:
        keys: dict[str, Typed] = {}
        mapping: dict[Typed, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Typed) or not key:
                raise self._error("A key here is not a name. Write 'name: value', with any braces in quotes.", event)
            if (first := keys.get(name_key(key))) is not None:
                problem = f"'{key}' is given twice: line {first.line} has '{first}'. Remove or rename one."
                raise DomainError(problem, self._file, key.line)
            keys[name_key(key)] = key
            mapping[key] = _or_null(value)
        if "<<" in keys:
            merged = mapping.pop(keys["<<"])
            for source in merged if isinstance(merged, list) else [merged]:
                if not isinstance(source, dict):
                    raise DomainError("'<<' needs a mapping, such as '<<: *name'.", self._file, keys["<<"].line)
                for key, value in source.items():
                    mapping.setdefault(keys.setdefault(name_key(key), key), value)
        return mapping

    def _error(self, problem: str, event: Any) -> DomainError:
        return DomainError(problem, self._file, event.start_mark.line + 1)


def _or_null(node: Node) -> Node:
    return None if isinstance(node, Unquoted) and node in _NULLS else node


def _rejoined(children: list[Node], stride: int) -> list[Node]:
    """Mends `[at(ann, home)]`, which YAML cuts at the comma. In a mapping, each cut adds a key and an empty value."""
    joined: list[Node] = []
    position = 0
    while position < len(children):
        node = children[position]
        position += 1
        if isinstance(node, Unquoted) and node.count("(") > node.count(")"):
            text = str(node)
            for at in range(position, min(len(children), position + _MAX_CUTS * stride), stride):
                if not isinstance(children[at], Typed) or children[at + 1 : at + stride] != [""] * (stride - 1):
                    break
                text += f", {children[at]}"
                if text.count("(") <= text.count(")"):
                    node, position = Unquoted(text, node.file, node.line), at + stride
                    break
        joined.append(node)
    return joined
