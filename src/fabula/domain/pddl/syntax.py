"""A PDDL file as nested forms, each with its line and the comment that belongs to it."""

import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import cast

from lark import Lark, Token, Tree

from fabula.errors import DomainError, suggest
from fabula.files import read_text

MAX_NESTING = 100

# Dialects disagree on keywords but not on brackets, so the grammar knows only those.
_GRAMMAR = r"""
start: _item*
form: OPEN _item* ")"
_item: form | WORD
OPEN: "("
WORD: /\?[^\s();?]*|[^\s();?]+/
%ignore /\s+/
%ignore /;[^\n]*/
"""
_FIELDS = {":parameters", ":precondition", ":effect", ":agents", ":vars", ":context", ":implies"}


@dataclass(frozen=True, kw_only=True)
class Node:
    file: Path
    line: int
    above: str = ""  # the comment on the lines just before this one
    beside: str = ""  # the comment that ends this line

    def error(self, problem: str) -> DomainError:
        return DomainError(problem, self.file, self.line)


@dataclass(frozen=True)
class Word(Node):
    text: str

    @property
    def key(self) -> str:
        return self.text.casefold()


@dataclass(frozen=True)
class Form(Node):
    items: tuple[Node, ...]

    @property
    def head(self) -> str:
        """The first word in lower case, or nothing if the form does not begin with a word."""
        return self.items[0].key if self.items and isinstance(self.items[0], Word) else ""

    @property
    def rest(self) -> tuple[Node, ...]:
        return self.items[1:]

    def operands(self, count: int, shape: str) -> tuple[Node, ...]:
        if len(self.rest) != count:
            raise self.error(f"'{self.head}' has {len(self.rest)} parts here, not {count}. Write {shape}.")
        return self.rest


def word(node: Node, what: str) -> Word:
    if not isinstance(node, Word):
        raise node.error(f"Expected {what}, but found a bracket. Put a plain name here.")
    return node


def form(node: Node, what: str) -> Form:
    if isinstance(node, Word):
        raise node.error(f"Expected {what} in brackets, but found '{node.text}'. A comment begins with ';'.")
    return cast(Form, node)


def fields(items: Sequence[Node], known: Sequence[str], ignorable: Container[str] = ()) -> dict[str, Node]:
    """The value after each `:keyword`."""
    found: dict[str, Node] = {}
    for at in range(0, len(items), 2):
        name = items[at]
        if not isinstance(name, Word):
            raise name.error("Each keyword takes one form. Join several with (and ...), or check the brackets.")
        if name.key not in known and name.key not in ignorable:
            raise name.error(f"'{name.text}' is not supported here. {suggest(name.text, known)}")
        if name.key in found or at + 1 == len(items):
            raise name.error(f"'{name.text}' must come once, with a value after it.")
        found[name.key] = items[at + 1]
    return found


def parse(path: Path) -> tuple[Node, ...]:
    text = re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", read_text(path, error=DomainError)))
    text = re.sub("[\u00ad\u200b\u2060\ufeff]", "", text)  # pasted from the web, and invisible in an editor
    if control := re.search(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise DomainError(f"This line has the control character U+{ord(control[0]):04X}. Remove it.", path, line)
    _check_brackets(list(_parser().lex(text)), path)
    comments = _comments(text)

    def convert(item: Tree[Token] | Token) -> Node:
        line = _line(item if isinstance(item, Token) else cast(Token, item.children[0]))
        above, beside = comments[line - 1]
        if isinstance(item, Token):
            return Word(str(item), file=path, line=line, above=above, beside=beside)
        return Form(tuple(map(convert, item.children[1:])), file=path, line=line, above=above, beside=beside)

    return tuple(map(convert, _parser().parse(text).children))


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic")


def _line(token: Token) -> int:
    return token.line or 1


def _check_brackets(tokens: list[Token], path: Path) -> None:
    """Counting alone blames the file's first or last line. Keywords have known depths, and so narrow it down."""
    opened: list[Token] = []
    section: Token | None = None
    suspect: tuple[str, int] | None = None
    unclosed = "A '(' in the part that begins here is never closed. Add the missing ')'."
    overclosed = "The part that begins here has one ')' too many. Remove it, or add the missing '('."
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token == "(":
            opened.append(token)
            if len(opened) > MAX_NESTING:
                raise DomainError(f"Brackets nest more than {MAX_NESTING} deep. Flatten them.", path, _line(token))
        elif token == ")":
            if not opened:
                problem, line = suspect or ("This ')' closes nothing. Remove it, or add the missing '('.", _line(token))
                raise DomainError(problem, path, line)
            opened.pop()
        elif token.lower() in _FIELDS or (before == "(" and token.startswith(":")):
            if len(opened) != 2 and section is not None and suspect is None:
                suspect = (unclosed if len(opened) > 2 else overclosed, _line(section))
            section = token
    if opened:
        problem, line = suspect or (unclosed, _line(section or opened[-1]))
        raise DomainError(problem, path, line)


def _comments(text: str) -> list[tuple[str, str]]:
    """The prose above and beside each line, without banners or code that is commented out."""
    found = []
    block: list[str] = []
    for line in text.split("\n"):
        code, mark, comment = line.partition(";")
        prose = " ".join(comment.strip().strip(";-=*#_ \t").split())
        if prose.startswith(("(", ")", ":", "?")):
            prose = ""
        found.append((" ".join(filter(None, block)), prose))
        block = [*block[-20:], prose] if mark and not code.strip() else []
    return found
