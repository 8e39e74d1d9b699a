"""An action's template: the engine's command, with placeholders such as `{who}`, `{to|near}` or `{speech:json}`."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import Formatter

from fabula.domain.names import Names, name_key, refusal
from fabula.errors import suggest

SPEECH = "speech"
STYLES = ("json", "raw", "shell", "yarn")
_BRACES = "For a brace itself, write {{ or }}."


@dataclass(frozen=True)
class Placeholder:
    names: tuple[str, ...]  # slots or `speech`; the first that has a value is used
    style: str = ""


def parse_template(template: str, slots: Iterable[str]) -> list[str | Placeholder]:
    known = Names("slot", [*slots, SPEECH])
    try:
        fields = list(Formatter().parse(template))
    except ValueError:
        raise refusal(f"A brace of this template has no partner. {_BRACES}", template) from None
    parts: list[str | Placeholder] = []
    for literal, field, style, conversion in fields:
        parts.append(literal)
        if field is None:
            continue
        names = [
            name.strip().removeprefix("?") for name in (field + (f"!{conversion}" if conversion else "")).split("|")
        ]
        for name in names:
            if known.get(name) is None:
                problem = f"The template has {{{name}}}, which is not a slot of its action."
                raise refusal(f"{problem} {suggest(name, known)} {_BRACES}", template)
        if style and name_key(style) not in STYLES:
            raise refusal(f"There is no quoting style '{style}'. {suggest(style, STYLES)}", template)
        parts.append(Placeholder(tuple(map(known.resolve, names)), name_key(style or "")))
    return parts
