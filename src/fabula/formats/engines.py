"""How a value is written in each story language. `before` is the template's line so far."""

import re
from collections.abc import Callable

from fabula.domain.model import Value

# Yarn Spinner has no escapes inside a command, where `{` starts an expression and `>` ends the text.
_YARN_COMMAND_SIGNS = re.compile(r"[{>]")
_YARN_LINE_SIGNS = re.compile(r"[\\<>{}#/\[\]]")
# The compiler strips comments before it reads escapes, so `//` and `/*` are parted by escaping the second sign too.
_INK_SIGNS = re.compile(r"[\\{}|#\[\]<>/*~]|-$")
_INK_LINE_START = re.compile(r"^(?:[-+=(]|(?=TODO|VAR|CONST|LIST|INCLUDE|EXTERNAL).)")
_INK_LOGIC = re.compile(r"\s*(?:~|VAR\b|CONST\b)|.*(?:->|<-|\{)\s*[\w.]+\([^)]*$")
# Ren'Py takes the rest of a `$` line, and the arguments of `call` and the like, for Python.
_RENPY_PYTHON = re.compile(r"\s*(?:\$|(?:define|default|if|elif|while)\b)|.*\w\([^)]*$")
_RENPY_NAMES = re.compile(r"\s*(?:show|hide|scene|jump|call|with)\b(?!.*\b(?:expression|text)\b)")
_RENPY_FILE = re.compile(r"\s*(?:play|queue|voice)\b")
_RENPY_SIGNS = re.compile(r"[\\{\[%]")
_RENPY_STRING = re.compile(r"""(["'])(?:\\.|(?!\1)[^\\])*\1""")


def backslashed(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"')


def _is_quoted(before: str) -> bool:
    return re.sub(r"\\.", "", before).count('"') % 2 == 1


def _for_yarn(value: Value | None, before: str, is_name: bool) -> str:
    text = "" if value is None else str(value)
    if before.rfind("<<") <= before.rfind(">>"):
        return re.sub(r"^=(?===)", '{"="}', _YARN_LINE_SIGNS.sub(r"\\\g<0>", text))  # === would end the node
    escaped = _YARN_COMMAND_SIGNS.sub(r'{"\g<0>"}', backslashed(text))
    return escaped if is_name or _is_quoted(before[before.rfind("<<") :]) else f'"{escaped}"'


def _for_ink(value: Value | None, before: str, is_name: bool) -> str:
    if isinstance(value, int | float):
        return _INK_LINE_START.sub(r"\\\g<0>", str(value)) if not before.strip() else str(value)
    escaped = _INK_SIGNS.sub(r"\\\g<0>", value or "")
    if not _INK_LOGIC.match(before):
        is_divert = is_name and before.rstrip().endswith("->")
        return escaped if is_divert or re.search(r"\w", before) else _INK_LINE_START.sub(r"\\\g<0>", escaped)
    escaped = escaped.replace('"', '\\"')
    return escaped if _is_quoted(before) else f'"{escaped}"'


def _for_renpy(value: Value | None, before: str, is_name: bool) -> str:
    """Its lexer renames `[__x` even inside a string, so that is never written."""
    text, code = "" if value is None else str(value), _RENPY_STRING.sub("x", before)
    mark = next((sign for sign in code if sign in "\"'"), "")  # of a string that is still open
    code = code.partition(mark)[0] if mark else code
    if _RENPY_PYTHON.match(code) or _RENPY_FILE.match(code):
        if not mark and not isinstance(value, str):
            return str(value)
        escaped = text.replace("\\", "\\\\").replace("[__", "[\\x5f_")
    elif _RENPY_NAMES.match(code) and not mark:
        return re.sub(r"\W+", "_", text)
    elif not mark and (is_name or value is None):  # as the speaker and the mood in `mara happy "Hello"`
        return text
    else:
        escaped = _RENPY_SIGNS.sub(r"\\\g<0>", text).replace("[__", "[\\__")
    return escaped.replace(mark, f"\\{mark}") if mark else '"{}"'.format(escaped.replace('"', '\\"'))


# `is_name` says that the value is a number, or one word that the domain declares.
LANGUAGES: dict[str, Callable[[Value | None, str, bool], str]] = {
    "ink": _for_ink,
    "renpy": _for_renpy,
    "yarn": _for_yarn,
}
