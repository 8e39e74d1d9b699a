"""Measures what the film shows of gold events, from the exported page alone: its glTF is posed, and rays are cast.

Usage: python -m benchmarks.film DATA [--tuning] [--grounded] [--world] [--verbose]

`--tuning` takes the stories that the staging was tried on, and `--grounded` plays the reader's events.
`--world` also compares the picture with the world's state, in the tales of stories/dev.
"""

import base64
import gzip
import json
import re
import struct
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

import fabula
from fabula.api.resolving import Domains, only_narrative
from fabula.domain.loading import parse_domain
from fabula.formats.edited import read_events
from fabula.stage import facts
from fabula.stage.export import render

KINDS = {5123: "<u2", 5125: "<u4", 5126: "<f4"}
REST = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}


class Film:
    """A page's story and glTF, with nothing of fabula's own geometry."""

    def __init__(self, page: bytes) -> None:
        blocks = dict(re.findall(r'<script id="(\w+)"[^>]*>(.*?)</script>', page.decode()))
        self.story, data = json.loads(blocks["story"]), gzip.decompress(base64.b64decode(blocks["glb"]))
        [size] = struct.unpack_from("<I", data, 12)
        self.file, self.blob = json.loads(data[20 : 20 + size]), data[28 + size :]
        self.nodes = self.file["nodes"]
        self.named = {node["name"]: index for index, node in enumerate(self.nodes)}
        self.parents = {child: index for index, node in enumerate(self.nodes) for child in node.get("children", ())}
        [animation] = self.file["animations"]
        self.tracks = {
            (channel["target"]["node"], channel["target"]["path"]): animation["samplers"][channel["sampler"]]
            for channel in animation["channels"]
        }
        self.meshes = [
            np.concatenate(
                [
                    self.read(p["attributes"]["POSITION"])[self.read(p["indices"]).reshape(-1, 3)]
                    for p in mesh["primitives"]
                ]
            )
            for mesh in self.file["meshes"]
        ]
        self.figures = [body for body in self.story["bodies"] if body["kind"] == "creature"]

    def read(self, index: int) -> np.ndarray:
        accessor = self.file["accessors"][index]
        width = 1 if accessor["type"] == "SCALAR" else int(accessor["type"][-1])
        offset = self.file["bufferViews"][accessor["bufferView"]]["byteOffset"]
        return np.frombuffer(self.blob, KINDS[accessor["componentType"]], accessor["count"] * width, offset).reshape(
            -1, width
        )

    def pose(self, times: np.ndarray) -> None:
        """Sets `world`, as [node, time, 4, 4]."""
        self.world = np.tile(np.eye(4), (len(self.nodes), len(times), 1, 1))
        self.roots = list(range(len(self.nodes)))
        for index, node in enumerate(self.nodes):  # parents come first
            values = {path: np.tile(node.get(path) or rest, (len(times), 1)) for path, rest in REST.items()}
            for path in (path for path in REST if (index, path) in self.tracks):
                keys, rows = (self.read(self.tracks[index, path][side]) for side in ("input", "output"))
                values[path] = np.stack([np.interp(times, keys[:, 0], column) for column in rows.T], axis=1)
            self.world[index, :, :3, :3] = Rotation.from_quat(values["rotation"]).as_matrix() * values["scale"][:, None]
            self.world[index, :, :3, 3] = values["translation"]
            if index in self.parents:
                self.world[index] = self.world[self.parents[index]] @ self.world[index]
                self.roots[index] = self.roots[self.parents[index]]
        drawn = [index for index, node in enumerate(self.nodes) if node.get("mesh") is not None]
        self.drawn, meshes = np.array(drawn), [self.meshes[self.nodes[index]["mesh"]] for index in drawn]
        self.reach = np.array([np.linalg.norm(mesh, axis=2).max() for mesh in meshes])

    def shown(self, node: int, at: int) -> bool:
        return np.linalg.norm(self.world[node, at, :3, 0]) > 0.5

    def triangles(self, node: int, at: int) -> np.ndarray:
        return self.meshes[self.nodes[node]["mesh"]] @ self.world[node, at, :3, :3].T + self.world[node, at, :3, 3]

    def part(self, body: int, joint: str, at: int) -> np.ndarray:
        """The corners of that joint's mesh, or else of all the body's."""
        node = self.named.get(f"{self.nodes[body]['name']}.{joint}")
        own = [node] if node in self.drawn else [each for each in self.drawn if self.roots[each] == body]
        return np.concatenate([self.triangles(each, at).reshape(-1, 3) for each in own])

    def sees(self, body: int, at: int) -> bool:
        """Whether the middle of its head is in the picture, with no triangle of anything else before it."""
        if not self.shown(body, at):
            return False
        head, camera = self.part(body, "head", at), self.world[self.named["camera"], at]
        target, eye = (head.min(axis=0) + head.max(axis=0)) / 2, camera[:3, 3]
        x, y, z = (target - eye) @ camera[:3, :3]
        lens = self.file["cameras"][0]["perspective"]
        half = -z * np.tan(lens["yfov"] / 2)
        if abs(y) > half or abs(x) > half * lens["aspectRatio"]:
            return False
        ray, scales = target - eye, np.linalg.norm(self.world[self.drawn, at, :3, :3], axis=1).max(axis=1)
        aside = np.linalg.norm(np.cross(self.world[self.drawn, at, :3, 3] - eye, ray), axis=1) / np.linalg.norm(ray)
        near = self.drawn[(aside < self.reach * scales) & (scales > 0.01)]
        others = (
            node
            for node in near
            if self.roots[node] != body and not self.nodes[self.roots[node]]["name"].endswith(".fall")
        )
        return not any(crosses(eye, ray, self.triangles(node, at)) for node in others)

    def overlaps(self, at: int) -> list[tuple[str, str]]:
        """Pairs of figures whose heads or trunks, taken as the largest balls in their bounds, cut into each other."""
        balls = {}
        for body in (body for body in self.figures if self.shown(body["node"], at)):
            parts = [self.part(body["node"], joint, at) for joint in ("head", "torso")]
            balls[body["name"]] = [((p.min(axis=0) + p.max(axis=0)) / 2, np.ptp(p, axis=0).min() / 2) for p in parts]
        return [
            (one, other)
            for one, other in combinations(balls, 2)
            if any(np.linalg.norm(a - b) < r + s for a, r in balls[one] for b, s in balls[other])
        ]


def crosses(origin: np.ndarray, ray: np.ndarray, triangles: np.ndarray) -> bool:
    """Möller and Trumbore's test, for a segment."""
    first, second, start = (
        triangles[:, 1] - triangles[:, 0],
        triangles[:, 2] - triangles[:, 0],
        origin - triangles[:, 0],
    )
    across, turned = np.cross(ray, second), np.cross(start, first)
    with np.errstate(all="ignore"):
        u, v, t = np.array([(start * across).sum(1), turned @ ray, (second * turned).sum(1)]) / (first * across).sum(1)
        return bool(((u >= 0) & (v >= 0) & (u + v <= 1) & (t > 0) & (t < 1)).any())


def measure(film: Film, note=lambda *words: None) -> Counter:
    """Counts over the events that a figure performs."""
    figures = {body["node"] for body in film.figures}
    cues = [cue for cue in film.story["cues"] if cue["event"] and figures.intersection(cue["nodes"][:1])]
    film.pose(np.array([time for cue in cues for time in (cue["start"], (cue["start"] + cue["end"]) / 2)] or [0.0]))
    counts = Counter(events=len(cues))
    for number, cue in enumerate(cues):
        start, middle, actor = 2 * number, 2 * number + 1, cue["nodes"][0]
        passed = {
            "seen": film.sees(actor, middle),
            "seen when paused": film.sees(actor, start),
            "apart": not film.overlaps(middle),
        }
        counts.update(name for name in passed if passed[name])
        for name in (name for name in passed if not passed[name]):
            note("not", name, f"{cue['start']:.1f}-{cue['end']:.1f}", cue["event"], film.overlaps(middle))
    return counts


def agreement(film: Film, text: str, domain, events, note) -> Counter:
    """Whenever an event tells the world where something is or who has it, whether the picture then shows that."""
    cues = [cue for cue in film.story["cues"] if cue["event"]]
    ends = {(cue["event"], cue["sentence"]): cue["end"] for cue in cues}
    film.pose(np.array([ends[str(event), event.sentence[0]] + 0.1 for event in events]))
    counts = Counter()
    for at, sights in enumerate(facts.follow(domain, events)[1]):
        for sight in (sight for sight in sights if sight.kind in ("at", "held") and sight.subject in film.named):
            subject = film.named[sight.subject]
            copies = [
                node
                for name, node in film.named.items()
                if re.fullmatch(rf"(set\.)?{re.escape(sight.host)}(_\d+|\.night|\.dusk|\.rain|\.snow)*", name)
            ]
            hosts = [node for node in copies if node not in film.parents and film.shown(node, at)]
            if not copies or not film.shown(subject, at):
                counts["not shown"] += 1
                continue
            place = film.world[subject, at, :3, 3]
            gaps = [
                0
                if film.nodes[host]["name"].startswith("set.")
                else np.linalg.norm(np.clip(place, part.min(axis=0), part.max(axis=0)) - place)
                for host in hosts
                for part in [film.part(host, "", at)]
            ]
            agrees = min(gaps, default=np.inf) < (0.5 if sight.kind == "held" else 3)
            counts.update({sight.kind: 1, f"{sight.kind} agrees": int(agrees)})
            if not agrees:
                note("disagrees", sight, events[at], gaps)
    return counts


def filmed(folder: Path, grounded: bool, domain=None):
    narrative = only_narrative(folder)
    domain = domain or Domains().of(narrative)
    events = fabula.ground(folder / "story.txt") if grounded else read_events(folder / "gold.jsonl", narrative, domain)
    events = [event for event in events if not getattr(event, "time", None)]
    return Film(render(narrative.text, domain, events, "html", folder.name)), narrative.text, domain, events


def with_fluents(folder: Path):
    """The story's cast in the built-in storybook, whose actions have effects."""
    return parse_domain(re.sub(r"include: .*", "include: [storybook]", (folder / "domain.yaml").read_text()))


def main(data: Path, options: list[str]) -> None:
    modern, scenes, stories = (sorted((data / name / "dev").iterdir()) for name in ("modern", "scenes", "stories"))
    held_out = modern[::5] + modern[2::5] + scenes[3:]
    tuning = "--tuning" in options
    note = print if "--verbose" in options else lambda *words: None
    totals = Counter()
    for folder in modern[1::5] + modern[3::5] + scenes[:3] if tuning else held_out:
        note(folder.name)
        totals += measure(filmed(folder, "--grounded" in options)[0], note)
    print(
        f"{totals['events']} events:",
        *(f"{name} {totals[name] / totals['events']:.3f}," for name in ("seen", "apart", "seen when paused")),
    )
    if "--world" in options:
        totals = sum(
            (agreement(*filmed(folder, False, with_fluents(folder)), note) for folder in stories[not tuning :: 2][:8]),
            Counter(),
        )
        print(
            *(f"{kind}: {totals[kind + ' agrees']} of {totals[kind]} agree," for kind in ("at", "held")),
            totals["not shown"],
            "not shown",
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
