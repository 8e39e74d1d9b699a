"""Markdown as plain text. Bullets, the signs of headings and emphasis stay, since plain text has them too."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from html import unescape
from typing import Any

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline

from fabula.texts.html import html_edits
from fabula.texts.revisions import Edit

Rule = Callable[[StateInline, bool], bool]

_TAG = r"</?(?:a|b|br|cite|code|em|font|i|img|mark|small|span|strong|sub|sup|u)\b"
_SIGNS = re.compile(rf"(?:^|[\r\n])[ \t]*+(?:>|~~~)|\A---|`|\]\(|<!--|&#?\w+;|~~\w|{_TAG}")
_FRONT_MATTER = re.compile(r"---[ \t]*[\r\n]+\w+:.*?[\r\n](?:---|\.\.\.)[ \t]*(?=[\r\n]|$)", re.DOTALL)
_QUOTE_MARKS = re.compile(r"(?:[ \t]*>)+ ?")
_STRUCK = re.compile(r"~~(?=\S)[^~\r\n]+~~")
_INLINE_SIGNS = re.compile(r"[`\[<&\\]")
_KNOWN_HTML = re.compile(rf"<!--|{_TAG}", re.IGNORECASE)


def is_markdown(text: str) -> bool:
    return bool(_SIGNS.search(text))


def block_edits(text: str, keeps_prompts: bool) -> Iterator[Edit]:
    """Takes out front matter, code, links' addresses and the marks of block quotations, and unwraps HTML."""
    if front := _FRONT_MATTER.match(text):
        yield Edit(*front.span())
    starts = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", text)), len(text)]
    env: dict[str, Any] = {}
    tokens = _parser().parse(text, env)
    for token in tokens:
        first, last = token.map or (0, 0)
        start, end = starts[first], starts[last]
        if token.type == "fence" and tokens[1:] and token.content.count("\n") + 2 <= last - first:
            yield Edit(start, end, "\n")
        elif token.type == "fence":  # the whole text was pasted into one, or it is never closed
            yield Edit(start, starts[first + 1])
            yield from [Edit(starts[last - 1], end)] if token.markup in text[starts[last - 1] : end] else []
        elif token.type == "html_block" and re.search(r"</|<!--|<(?:img|hr|br|div|p)\b", token.content):
            yield from _html_block(text, start, end)
        elif token.type == "blockquote_open" and not token.level and not keeps_prompts:
            marks = (_QUOTE_MARKS.match(text, at) for at in starts[first:last])
            yield from (Edit(*found.span()) for found in marks if found)
    for reference in env.get("references", {}).values():
        if re.search(r"[/#]|\.\w", reference["href"]):
            yield Edit(*(starts[line] for line in reference["map"]))


def _html_block(text: str, start: int, end: int) -> Iterator[Edit]:
    """Its line breaks stay, for text may follow a tag without an empty line."""
    for edit in html_edits(block := text[start:end]):
        if not block[edit.start : edit.end].isspace():
            yield Edit(start + edit.start, start + edit.end, edit.replacement)


def inline_edits(text: str, is_guess: bool) -> list[Edit]:
    """Takes out images, comments, tags, struck words and the marks of links and code, and spells out entities."""
    edits = [Edit(*found.span()) for found in _STRUCK.finditer(text)]
    for paragraph in re.finditer(r"(?:[^\r\n]++(?:\r\n?|\n)?)++", text):
        if _INLINE_SIGNS.search(source := paragraph[0]):
            env: dict[str, Any] = {"source": source, "edits": [], "is_guess": is_guess}
            _parser().inline.parse(source, _parser(), env, [])
            edits += [Edit(paragraph.start() + start, paragraph.start() + end, new) for start, end, new in env["edits"]]
    return edits


@cache
def _parser() -> MarkdownIt:
    """Indented prose is no code. The parser gives lines but no columns, so its inline rules note where they apply."""
    parser = MarkdownIt("commonmark").disable(["code", "lheading", "inline", "text_join"])
    rules: dict[str, Rule] = {"backticks": rules_inline.backtick}
    rules |= {name: getattr(rules_inline, name) for name in ("escape", "entity", "image", "link", "html_inline")}
    for name, rule in rules.items():
        parser.inline.ruler.at(name, _noting(name, rule))
    return parser


def _noting(name: str, rule: Rule) -> Rule:
    def noted(state: StateInline, silent: bool) -> bool:
        start = state.pos
        applies = rule(state, silent)
        if applies and not silent and state.src is state.env["source"]:
            state.env["edits"] += _edits(name, state, start)
        return applies

    return noted


def _edits(rule: str, state: StateInline, start: int) -> list[Edit]:
    end, is_guess = state.pos, state.env["is_guess"]
    written = state.src[start:end]
    if rule == "link":
        return [Edit(start, start + 1), Edit(state.md.helpers.parseLinkLabel(state, start, True), end)]
    if rule == "backticks":
        size = len(written) - len(written.lstrip("`"))
        is_quotation = size == len(written) or (is_guess and re.search(r"'(?!\w)", written))  # ``so,'' or `so,'
        return [] if is_quotation else [Edit(start, start + size), Edit(end - size, end)]
    if rule == "escape":
        return [] if is_guess or written[-1].isalnum() else [Edit(start, start + 1)]
    if rule == "html_inline" and not _KNOWN_HTML.match(written):
        return []
    return [Edit(start, end, unescape(written) if rule == "entity" else "\n" * written.lower().startswith("<br"))]
