"""Checks the passages and writes them out as story folders.

python -m training.passages.expand build/passages [FILE...]
"""

import argparse
import json
import re
import shlex
import sys
from pathlib import Path
from typing import Any

from fabula.domain.loading import load_domain
from fabula.domain.model import NUMBER, TEXT, Domain
from fabula.errors import FabulaError

FOLDER = Path(__file__).parent


def parse_event(line: str, sentence: str, start: int, domain: Domain) -> dict[str, Any]:
    trigger = line.strip().removeprefix("? ").partition(": ")[0]
    word, _, occurrence = trigger.partition("#")
    found = list(re.finditer(rf"(?<!\w){re.escape(word)}(?!\w)", sentence))[int(occurrence or 1) - 1 :]
    if not found:
        raise ValueError(f"'{trigger}' is not in the sentence")
    span = [start + offset for offset in found[0].span()]
    return {"sentence": [start, start + len(sentence)], "span": span} | parse_act(line, domain)


def parse_act(line: str, domain: Domain) -> dict[str, Any]:
    """All of an event's line but its trigger."""
    actions, *fillers = shlex.split(line.partition(": ")[2])
    action, *also = actions.split("|")
    if unknown := {action, *also} - set(domain.actions):
        raise ValueError(f"no such action: {unknown}")
    slots = {slot.name: slot for slot in domain.actions[action].slots}
    args: dict[str, Any] = dict(filler.removeprefix("~").split("=", 1) for filler in fillers)
    for name, value in args.items():
        if name not in slots:
            raise ValueError(f"{action} has no slot '{name}'")
        if slots[name].type == NUMBER:
            args[name] = json.loads(value)
        elif slots[name].type != TEXT and value not in domain.of_type(slots[name].type):
            raise ValueError(f"'{value}' is not a {slots[name].type} of the cast")
    if missing := [name for name, slot in slots.items() if slot.required and name not in args]:
        raise ValueError(f"{action} needs {missing}")
    extras = {
        "also": also,
        "implied": [filler[1:].partition("=")[0] for filler in fillers if filler.startswith("~")],
        "optional": line.strip().startswith("? "),
    }
    return {"action": action, "args": args} | {key: value for key, value in extras.items() if value}


def write_passage(lines: list[str], actions: str, folder: Path) -> list[str]:
    """Returns what is wrong with it."""
    keys = [line[2:] for line in lines if line.startswith("! ") and line != "! lines"]
    cast = [f"  {line[2:]}" for line in lines if line.startswith("@ ")]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "domain.yaml").write_text("\n".join([f"include: [{actions}]", *keys, "entities:", *cast, ""]), "utf-8")
    try:
        domain = load_domain(folder / "domain.yaml")
    except FabulaError as error:
        return [str(error)]
    text, sentence, start, events, problems = "", "", 0, [], []
    for line in lines:
        if not line.strip():
            text = text.rstrip() + "\n\n" if text else ""
        elif line.startswith(" "):
            try:
                events.append(parse_event(line, sentence, start, domain))
            except ValueError as error:
                problems.append(f"{folder.name}: {line.strip()}: {error}")
        elif not line.startswith(("@ ", "! ")):
            sentence, start = line, len(text)
            text += line + ("\n" if "! lines" in lines else " ")
    (folder / "story.txt").write_text(text.rstrip() + "\n", "utf-8")
    (folder / "gold.jsonl").write_text("".join(json.dumps(event) + "\n" for event in events), "utf-8")
    return problems


def expand(output: Path, files: list[Path]) -> list[str]:
    problems = []
    for file in files or sorted(FOLDER.glob("*.txt")):
        name = file.name.partition(".")[0]
        actions = name if name == "storybook" else json.dumps(str(file.with_name(f"{name}.yaml").resolve()))
        for passage in re.split(r"^# ", file.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            title, *lines = passage.splitlines()
            problems += write_passage(lines, actions, output / f"{file.stem}.{title}")
    return problems


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("files", type=Path, nargs="*")
    sys.exit("\n".join(expand(**vars(parser.parse_args()))) or 0)
