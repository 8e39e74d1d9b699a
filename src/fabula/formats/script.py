"""Events as an engine's own commands. Whatever a value holds, it stays one value of one command."""

import json
import re
import shlex
import textwrap
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from fabula.decoding.events import Event, Skipped
from fabula.domain.model import TEXT, Action, Domain, Value
from fabula.domain.quoting import Place
from fabula.domain.templates import SPEECH, Placeholder, parse_template
from fabula.errors import FabulaWarning, InputError
from fabula.formats.engines import LANGUAGES, backslashed
from fabula.formats.output import printable

_ONE_WORD = re.compile(r"\w+(?:[.-]\w+)*")
_EXPANSION = re.compile(r"`|\$(?![\d\s])")  # a price can run nothing, and stays legible
_ANY_SIGN = re.compile(r"[!-+/:-@\[-^`{-~]")


def script_lines(
    rows: Iterable[Event | Skipped], domain: Domain, source: str, all_times: bool = False
) -> Iterator[str]:
    """Without a style, a domain is taken to be for Yarn Spinner if a line of one of its templates starts with `<<`."""
    written = {name: action.template for name, action in domain.actions.items() if action.template}
    if not written:
        raise InputError("No action has a template. Give each one its command, as in 'template: <<walk {who} {to}>>'.")
    is_yarn = any(re.search(r"(?m)^\s*<<", template) for template in written.values())
    style = domain.script.style or ("yarn" if is_yarn else "")
    left_out = Counter[str]()
    for event in (row for row in rows if isinstance(row, Event) and (all_times or not row.time)):
        if event.action in written:
            action = domain.actions[event.action]
            parts = parse_template(written[event.action], (slot.name for slot in action.slots))
            yield textwrap.indent(_filled(parts, event, action, style), " " * domain.script.indent) + "\n"
        else:
            left_out[event.action] += 1
    if left_out:
        counts = ", ".join(f"{name} ({count})" for name, count in left_out.most_common())
        warnings.warn(f"{source}: The script leaves out the actions that have no template: {counts}.", FabulaWarning, 2)


def _filled(parts: Sequence[str | Placeholder], event: Event, action: Action, usual_style: str) -> str:
    values: dict[str, Value | None] = {SPEECH: event.speech, **event.args}
    spoken = {SPEECH, *(slot.name for slot in action.slots if slot.type == TEXT and not slot.values)}
    before, result = "", []
    for part in parts:
        if isinstance(part, str):
            before = (before + part).rpartition("\n")[2]
            result.append(part)
            continue
        name = next((name for name in part.names if values.get(name) is not None), part.names[0])
        result.append(_quoted(values.get(name), part.style or usual_style, part.place, before, name in spoken))
        before += "x"
    return "".join(result)


def _quoted(value: Value | None, style: str, place: Place, before: str, is_words: bool) -> str:
    """`before` is the template's line so far, which may have opened a command."""
    text = "" if value is None else printable(str(value))
    if style == "raw":
        return text
    if style == "shell":
        return shlex.quote(text)
    if style == "json":
        return f'"{_escaped(text, place)}"' if isinstance(value, str) else json.dumps(value)
    is_bare = not is_words and bool(isinstance(value, int | float) or _ONE_WORD.fullmatch(text))
    if style in LANGUAGES:
        return LANGUAGES[style](
            text if isinstance(value, str) or (is_words and value is None) else value, before, is_bare
        )
    if is_bare:
        return text
    return _escaped(text, place) if place.mark else f'"{_escaped(text, place)}"'


def _escaped(text: str, place: Place) -> str:
    """The language is not known. JSON, Python, JavaScript and C# read \\uXXXX as the sign, and a shell runs nothing."""
    if place.is_unclear:
        return _ANY_SIGN.sub(_as_code, text)
    escaped = _EXPANSION.sub(_as_code, backslashed(text))
    return re.sub("'", _as_code, escaped) if place.mark == "'" or place.has_apostrophe else escaped


def _as_code(sign: re.Match[str]) -> str:
    return f"\\u{ord(sign[0]):04x}"
