"""Scene headings, transitions and shots, as screenplays and plays write them."""

import re

from fabula.texts.blocks import Block
from fabula.texts.segments import Setting, Slug, Span

_PREFIX = r"(?:INT|EXT)\.?\s?/\s?(?:INT|EXT)|I/E|INT|EXT|EST"
_SLUG = re.compile(rf"(?:\d{{1,3}}[A-Z]?\.?\s+)?(?P<prefix>{_PREFIX}|(?i:int|ext)(?=\.))[. ]")
_ANY_CASE_SLUG = re.compile(rf"(?P<prefix>{_PREFIX})[. ]", re.IGNORECASE)
_ORDINAL = r"(?:\d+[a-z]?|[ivxlc]+|one|two|three|four|five|six|seven|eight|nine|ten)\b"
_SCENE = re.compile(rf"(?i:(?:act\s+{_ORDINAL}[.,:]?\s+)?scene(?:\s+{_ORDINAL}\s*(?:[.:—–-]+|$)|\s*[:—–]))|SCENE\.")
_SCENE_NUMBER = re.compile(r"\s#[\w.-]+#$")
_CAMERA = re.compile(
    r"""[A-Z ]{1,30}\ TO:$
    | (?:(?:SMASH|MATCH|JUMP|HARD|SLOW|QUICK)\ )?(?:FADE|CUT|DISSOLVE|WIPE|IRIS)\ (?:IN|OUT|TO|UP|BACK)\b
    | (?:(?:EXTREME\ )?CLOSE|ANGLE|TIGHT|WIDE|WIDER|PUSH\ IN|ZOOM\ IN|PAN|BACK)\ (?:ON|TO|SHOT)\b
    | (?:EXTREME\ )?CLOSE[- ]?UP\b | (?:INSERT|INTERCUT|MONTAGE|POV|ECU|BLACKOUT)\b""",
    re.VERBOSE,
)
_SETTINGS: dict[str, Setting] = {"INT": "inside", "EXT": "outside", "EST": "outside"}
_TIMES = {name: name for name in "dawn morning day afternoon dusk evening night".split()}
_TIMES |= {"sunrise": "dawn", "noon": "day", "midday": "day", "sunset": "dusk", "twilight": "dusk", "midnight": "night"}
_UNCHANGED = re.compile(r"(?i)\b(?:continuous|later|same)\b")
_DIVIDER = re.compile(r"\s[-–—]+\s|[–—]|--|,\s|(?<!\b\w\w)\.\s")
_LONGEST = 150  # characters


def is_camera(line: str) -> bool:
    """A transition or a shot."""
    return bool(_CAMERA.match(line))


def is_slug(line: str, any_case: bool = False) -> bool:
    return bool(_SLUG.match(line) or _SCENE.match(line) or (any_case and _ANY_CASE_SLUG.match(line)))


def slug_block(text: str, span: Span) -> Block:
    """A screenplay's heading is one sentence. A play's "Scene 2." belongs to the sentence after it."""
    line = _SCENE_NUMBER.sub("", text[span[0] : span[1]]).rstrip()
    start, end = span[0], span[0] + len(line)
    heading = " ".join(line[:_LONGEST].split())
    if label := _SCENE.match(line):
        return Block((start, end), slug=Slug(heading, is_free=True), unbroken=start + label.end())
    prefix = _SLUG.match(line) or _ANY_CASE_SLUG.match(line)
    setting = _SETTINGS.get(prefix["prefix"].upper()) if prefix else None
    parts = _DIVIDER.split(line[prefix.end() if prefix else 0 :].strip())
    after_place = " ".join(parts[1:] or line.split()[2:][-1:])
    times = [_TIMES[word] for word in re.findall(r"\w+", after_place.lower()) if word in _TIMES]
    places = [
        part for part in parts[1:] if _TIMES.keys().isdisjoint(part.lower().split()) and not _UNCHANGED.search(part)
    ]
    slug = Slug(
        heading,
        setting,
        times[-1] if times else None,
        continues=bool(_UNCHANGED.search(after_place)),
        places=(*parts[:1], *places),
    )
    return Block((start, end), slug=slug, unbroken=min(end, start + _LONGEST))
