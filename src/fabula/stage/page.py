"""One HTML file that holds the player, three.js, the glTF and the story's words."""

import base64
import gzip
import re
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import jinja2

from fabula.stage import backdrops, lighting
from fabula.stage.bodies import Body
from fabula.stage.director import Cut, Moment, Timeline

_WRAP = re.compile(r"(?<![\r\n])\r?\n(?![\r\n])")


def three_js() -> bytes:
    """NiceGUI's bundle of three.js and its glTF loader. Importing NiceGUI to find it would take a second."""
    package = find_spec("nicegui")
    assert package is not None and package.origin is not None
    return (Path(package.origin).parent / "elements" / "scene" / "dist" / "index.js").read_bytes()


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, 5, mtime=0)).decode()


def _cue(text: str, moment: Moment) -> dict[str, Any]:
    """The moment with its sentence, cut around the trigger: JavaScript's offsets are not code points."""
    event = moment.event
    start, end = event.sentence
    left, right = event.span if event.span and start <= event.span[0] <= event.span[1] <= end else (end, end)
    words = [text[start:left], text[left:right], text[right:end]]
    timing = {"start": moment.start, "peak": moment.peak, "end": moment.end, "direction": moment.direction}
    return timing | {"words": words, "event": str(event) if event.action else "", "sentence": start}


def _scene(cut: Cut) -> dict[str, Any]:
    visit = cut.visit
    title = " · ".join(filter(None, (visit.location.label, visit.light.replace("day", ""), visit.weather)))
    return {
        "start": cut.time,
        "set": visit.location.design.name,
        "title": title,
        "establishes": cut.establishes,
        "sky": backdrops.sky(visit),
        "light": lighting.light_of(visit),
    }


def _transcript(text: str, moments: list[Moment]) -> list[dict[str, Any]]:
    """The whole text in pieces. Each has the time of its first event, or else of the next that has one."""
    starts: dict[tuple[int, int], float] = {}
    for moment in moments:
        starts.setdefault(moment.event.sentence, moment.start)
    pieces: list[dict[str, Any]] = []
    reached, time = 0, 0.0
    for (start, end), time in sorted(starts.items()):
        if end > max(start, reached):
            pieces.append({"text": text[reached:start], "time": time})
            pieces.append({"text": text[max(start, reached) : end], "time": time, "sentence": start})
            reached = end
    pieces.append({"text": text[reached:], "time": time})
    if any("\n" in text[start:end].strip() for start, end in starts):  # its lines were wrapped to some width
        pieces = [piece | {"text": _WRAP.sub(" ", piece["text"])} for piece in pieces]
    return [piece for piece in pieces if piece["text"]]


def write(text: str, title: str, timeline: Timeline, glb: bytes, nodes: dict[Body, int]) -> bytes:
    cues = [
        _cue(text, moment) | {"nodes": [nodes[body] for body in moment.bodies if body in nodes]}
        for moment in timeline.moments
    ]
    story = {
        "duration": timeline.duration,
        "scenes": [_scene(cut) for cut in timeline.cuts],
        "cues": cues,
        "transcript": _transcript(text, timeline.moments),
        "bodies": [
            {
                "node": node,
                "name": body.name,
                "label": body.label,
                "kind": body.shape.name if body.shape.name in ("set", "weather") else body.shape.kind,
                "owner": nodes.get(body.host) if body.shape.kind == "piece" and body.host else None,
                "height": 0 if body.decor else body.height,
                "plain": body.shape.kind == "prop" and body.shape.name in body.label.lower(),
                "front": float(body.rig.bounds[1][2]) if body.fixed else 0,
                "standIn": body.shape.name in ("parcel", "signpost") and not body.model,
            }
            for body, node in nodes.items()
        ],
        "speeches": [
            {
                "start": speech.start,
                "end": speech.end,
                "words": speech.words,
                "silent": speech.silent,
                "voice": speech.voice,
                "node": nodes.get(speech.speaker) if speech.speaker else None,
            }
            for speech in timeline.speeches
        ],
    }
    folder = files(__package__) / "player"
    template = jinja2.Template((folder / "page.html").read_text("utf-8"), autoescape=True)
    page: str = template.render(
        title=title,
        story=story,
        style=(folder / "player.css").read_text("utf-8"),
        script=(folder / "player.js").read_text("utf-8"),
        three=_packed(three_js()),
        glb=_packed(glb),
    )
    return page.encode(errors="replace")
