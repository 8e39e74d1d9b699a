"""Labelled texts from every source, in one form."""

import gzip
import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from fabula.domain.loading import load_domain
from fabula.domain.model import TEXT, Action, Domain, Entity, Slot
from fabula.domain.words import split_name
from fabula.texts.segments import Span
from training.passages.expand import parse_act

LABELS = Path(__file__).parents[1] / "labels"
Row = dict[str, Any]

_MARKED = re.compile(r"([^{]*)(?:\{([^:]+): ([^}]+)\})?")  # text, and then a word with its actions
_PRONOUNS = "i me my mine we us our you your he him his she her hers it its they them their one that this who which"
_SENTENCES_A_TEXT = 12
# These have the names of lists of the dev part. They are other lists, but nothing should hang on that.
NAMESAKES_OF_DEV = ("animgraph", "pointclick", "previz")


@dataclass
class View:
    """A text's events on one list of actions."""

    domain: Domain
    events: list[Row]
    has_slots: bool = True  # else only the actions are labelled
    has_status: bool = False  # whether what does not happen is labelled too, with the reason
    complete: bool = True  # whether a word without a label fits no action


@dataclass
class Story:
    name: str
    text: str
    views: list[View]
    mentions: dict[int, list[str]] = field(default_factory=dict)  # by offset; none is nobody
    all_mentions: bool = False  # whether a noun without a label is nobody
    speakers: list[tuple[Span, str | None]] = field(default_factory=list)
    kinds: dict[str, str] = field(default_factory=dict)
    scenes: list[Row] | None = None
    real: set[int] | None = None


def json_rows(path: Path) -> list[Row]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@cache
def action_list(path: Path) -> Domain:
    """Quicker than `load_domain`, for lists that are known to be plain."""
    listed = YAML(typ="safe").load(path)

    def slots(entry: Row) -> Iterator[Slot]:
        for key in ("params", "optional"):
            for name, kind in entry.get(key, {}).items():
                values = tuple(kind) if isinstance(kind, list) else ()
                yield Slot(name, TEXT if values else kind, key == "params", values=values)

    actions = {name: Action(name, tuple(slots(x)), x.get("description", "")) for name, x in listed["actions"].items()}
    return Domain({child: (parent,) for child, parent in listed["types"].items()}, actions=actions)


def prose(data: Path, pattern: str) -> Iterator[Story]:
    book = cache(lambda name: (data / "prose" / name).read_text("utf-8"))
    for file in sorted(LABELS.glob(pattern)):
        for row in json_rows(file):
            yield _story(row, row["text"] if "text" in row else book(row["book"])[slice(*row["range"])])


def _story(row: Row, text: str) -> Story:
    cast = {
        name: Entity(name, (), entry.get("gender"), _aliases(name, row, text), tuple(entry.get("members", ())))
        for name, entry in row["cast"].items()
    }
    views = [
        View(
            replace(
                action_list(LABELS / "engines" / f"{view['list']}.yaml"),
                entities={name: replace(entity, types=tuple(view["types"][name])) for name, entity in cast.items()},
                narrator=row.get("narrator"),
                addressee=row.get("addressee"),
            ),
            [event | {"args": _with_words(event["args"], text)} for event in view["events"]],
            has_status=True,
        )
        for view in row["views"]
    ]
    mentions = {start: names for start, _, names in row["mentions"]}
    speakers = [(tuple(speech["within"]), speech["speaker"]) for speech in row["speeches"]]
    kinds = {name: entry["kind"] for name, entry in row["cast"].items()}
    return Story(row["id"], text, views, mentions, True, speakers, kinds, row["scenes"] or None)


def _with_words(args: Row, text: str) -> Row:
    """A `text` slot's value is stored as offsets too."""
    return {slot: text[slice(*value)] if isinstance(value, list) else value for slot, value in args.items()}


def _aliases(name: str, row: Row, text: str) -> tuple[str, ...]:
    """Users declare most of the other names of an entity, and a few of its nouns."""
    rng, own = random.Random(row["id"] + name), [*split_name(name).split(), *_PRONOUNS.split()]
    words = {text[start:end] for start, end, names in row["mentions"] if names == [name]}
    others = sorted(word for word in words if word.lower().removesuffix("s") not in own and word.lower() not in own)
    others = [word for word in others if not word.lower().endswith(("self", "selves"))]
    return tuple(
        word for word in others if rng.random() < (0.7 if word.istitle() and word.lower() not in words else 0.25)
    )[:2]


def folders(folder: Path) -> Iterator[Story]:
    referents = json.loads((LABELS / "referents.json").read_bytes())
    for file in sorted(folder.rglob("gold.jsonl")):
        name, own = file.parent.name, file.with_name("referents.json")
        domain, text = load_domain(file.with_name("domain.yaml")), file.with_name("story.txt").read_text("utf-8")
        mentions = json.loads(own.read_bytes()) if own.exists() else referents.get(name, {})
        views = [View(domain, json_rows(file)), *_relabelled(name, domain)]
        yield Story(name, text, views, {int(offset): names.split() for offset, names in mentions.items()})


@cache
def _blocks(file: Path, mark: str) -> list[list[str]]:
    return [block.splitlines() for block in re.split(f"^{mark} ", file.read_text("utf-8"), flags=re.MULTILINE)[1:]]


@cache
def earlier_list(name: str) -> Domain:
    return load_domain(name if name == "storybook" else LABELS / "lists" / f"{name}.yaml")


def _relabelled(story: str, cast: Domain) -> Iterator[View]:
    """Each list puts its own types above the cast's, so a story keeps its cast."""
    for file in sorted(LABELS.glob("lists/*.txt")):
        for _, *lines in (block for block in _blocks(file, "#") if block[0] == story):
            domain = replace(cast, types=earlier_list(file.stem).types, actions=earlier_list(file.stem).actions)
            spans = [[int(end) for end in line.removeprefix("? ").partition(":")[0].split("-")] for line in lines]
            yield View(
                domain, [{"span": span} | parse_act(line, domain) for span, line in zip(spans, lines, strict=True)]
            )


def unfilled(span: Span, actions: list[str]) -> Row:
    """A label that gives only the actions that fit, if any."""
    return {"span": span, "action": next(iter(actions), None), "also": actions[1:], "args": {}}


def sentences() -> Iterator[Story]:
    for file in sorted(LABELS.glob("sentences/*.txt")):
        for heading, *lines in _blocks(file, "@"):
            for first in range(0, len(lines), _SENTENCES_A_TEXT):
                text, marks = "", []
                for before, word, actions in _MARKED.findall("\n\n".join(lines[first : first + _SENTENCES_A_TEXT])):
                    text += before + word
                    marks += [((len(text) - len(word), len(text)), actions.split(", "))] if word else []
                views = [
                    View(
                        earlier_list(name),
                        [unfilled(span, each[at].split("|")) for span, each in marks],
                        has_slots=False,
                    )
                    for at, name in enumerate(heading.split())
                    if name not in NAMESAKES_OF_DEV
                ]
                if views:
                    yield Story(f"{file.stem}-{first}", text, views)
