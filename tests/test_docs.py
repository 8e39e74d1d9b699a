"""Runs each page's examples in order, in a folder that starts with the example story and its domain.

A block with `title="NAME"` is saved as that file. In a `console` block, the lines under a command are what it prints,
with `...` for anything and any figure for a probability.
"""

import json
import re
import shlex
import shutil
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main
from fabula.domain.document import read_document
from fabula.domain.schema import validate

ROOT = Path(__file__).parents[1]
EXAMPLE = Path(fabula.__file__).parent / "example"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="(.+)")?\n((?s:.*?))^```$|(?<=\n\n)((?:    .*\n)+)', re.MULTILINE)
# These start servers or processes, and have tests of their own.
ONLY_PARSED = {"serve", "--workers", "--scheduler", "--gpu", "--llm"}
RECORDED = (".mp4", ".png")  # so do these, which take minutes to draw at full size
# These pages bring their own story, whose cast is drafted.
OWN_STORY = {"tutorial.md", "questions.md"}
# The files that pages ask the reader to bring.
STORY = "Mina climbed the tree. The fox ran to the river.\n"
GOLD = '{"sentence": [0, 22], "span": [5, 12], "action": "climb", "args": {"subject": "mina", "direction": "tree"}}\n'
CAST = "include: [storybook]\nentities: {mina: person, fox: animal, tree: place, river: place}\n"
MATCH = "Pink2 passes to Pink3\nPink3 kicks the ball\n"
CANDIDATES = '{"sentence": [22, 42], "candidates": [{"action": "kick", "args": {"player": "pink3"}}]}'
LABELLED = {"story.txt": STORY, "domain.yaml": CAST, "gold.jsonl": GOLD}
BROUGHT = {
    "learning.md": {
        f"{folder}/one/{name}": text for folder in ("stories", "held-out") for name, text in LABELLED.items()
    }
    | {f"match{number}.txt": MATCH for number in (1, 2, 3)}
    | {
        "games/one/story.txt": MATCH,
        "games/one/domain.yaml": "include: [robocup]",
        "games/one/candidates.jsonl": CANDIDATES,
    },
    "papers.md": {f"stories/one/{name}": text for name, text in LABELLED.items()},
    "llm.md": LABELLED,
    "xml.md": {"cast.yaml": CAST},
}


def plain(output):
    return " ".join(re.sub(r"\b[01]\.\d+", "P", output).split())


def run(line, expected):
    words = shlex.split(line, comments=True)
    if not words or Path(words[0]).name != "fabula":
        return
    arguments = words[1 : next((at for at, word in enumerate(words) if word in ("|", ">", "&&")), None)]
    if ONLY_PARSED & set(arguments) or any(word.endswith(RECORDED) for word in arguments):
        main.commands[arguments[0]].make_context(arguments[0], arguments[1:])
        return
    result = CliRunner().invoke(main, arguments, catch_exceptions=False, env={"COLUMNS": "110"})
    assert result.exit_code == 0, f"{line}\n{result.output}"
    if expected:
        pattern = ".*".join(re.escape(plain(part)) for part in re.split(r"\.\.\.|…", expected))
        assert re.fullmatch(pattern, plain(result.stdout)), f"{line}\n{result.stdout}"


def commands(code, language):
    if code.startswith("$ "):
        return [command.split("\n", 1) for command in re.split(r"(?m)^\$ ", code)[1:]]
    lines = re.findall(r"(?m)^\S*fabula .*", code.replace("\\\n", " ")) if language != "console" else []
    return [(line, "") for line in lines]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, rig, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EXAMPLE, "src/fabula/example")
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copytree(ROOT / "docs", "docs", ignore=shutil.ignore_patterns("images"))
    if page.name not in OWN_STORY:
        shutil.copytree(EXAMPLE, ".", dirs_exist_ok=True)
    for name, text in BROUGHT.get(page.name, {}).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    Path("knight.glb").write_bytes(rig)
    names = {"fabula": fabula, "Path": Path}
    for language, title, fenced, indented in BLOCK.findall(page.read_text()):
        code = fenced or textwrap.dedent(indented)
        if title:
            Path(title).write_text(code)
        if language == "python":
            exec(compile(code, str(page), "exec"), names)
        elif language == "yaml":
            validate(read_document(code, page.name), page.name)
        elif language == "json":
            json.loads("[" + re.sub(r"}\n(?={)", "},", code) + "]")
        elif language in ("", "sh", "bash", "console"):
            for line, expected in commands(code, language):
                run(line, expected)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text())):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_reference_names_every_command_option_of_ground_and_public_name():
    reference = (ROOT / "docs" / "reference.md").read_text()
    options = [(each.secondary_opts or each.opts)[0] for each in main.commands["ground"].params[1:]]
    assert [name for name in (*main.commands, *options, *fabula.__all__) if f"`{name}" not in reference] == []


def test_the_index_links_every_page():
    index = (ROOT / "docs" / "index.md").read_text()
    assert [page.name for page in PAGES[1:] if f"({page.name})" not in index] == ["index.md"]
