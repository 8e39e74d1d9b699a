"""An action's template: the engine's command, with placeholders such as `{who}`, `{to|near}` or `{speech:json}`."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import Formatter

from fabula.domain.names import Names, name_key, refusal
from fabula.domain.quoting import HOLE, Place, places
from fabula.errors import suggest

SPEECH = "speech"
STYLES = ("ink", "json", "raw", "renpy", "shell", "yarn")
_BRACES = "For a brace itself, write {{ or }}."


@dataclass(frozen=True)
class Placeholder:
    names: tuple[str, ...]  # slots or `speech`; the first that has a value is used
    style: str
    place: Place


def parse_template(template: str, slots: Iterable[str]) -> list[str | Placeholder]:
    known = Names("slot", [*slots, SPEECH])
    try:
        fields = list(Formatter().parse(template))
    except ValueError:
        raise refusal(f"A brace of this template has no partner. {_BRACES}", template) from None
    parts: list[str | Placeholder] = []
    found = places("".join(text.replace(HOLE, " ") + ("" if field is None else HOLE) for text, field, *_ in fields))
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
        placeholder = Placeholder(tuple(map(known.resolve, names)), name_key(style or ""), next(found))
        if problem := _unsafe(placeholder):
            raise refusal(f"{{{field}:{style}}} {problem}", template)
        parts.append(placeholder)
    return parts


def _unsafe(placeholder: Placeholder) -> str:
    """Why the quotes that a style adds would not hold in its place, with the remedy."""
    style, place = placeholder.style, placeholder.place
    if (style == "shell" and place.mark) or (style == "json" and place.mark == '"'):
        return "adds its own quotes, which the template's would undo. Move it outside the template's quotes."
    if style == "shell" and (place.is_unclear or place.has_apostrophe):
        return (
            "would not stay quoted in a shell. Put any apostrophe between double quotes, close each quotation, "
            "and keep the value out of a here-document and away from \\ and $."
        )
    return ""
