"""Runs each page's examples in order, in a folder with the clone's examples and the files that the page asks for.

A block with `title="NAME"` is saved as that file. In a `console` block, the lines under a command are what it prints,
with `...` for anything and any figure for a probability. Every file that an example names must be there.
"""

import ast
import json
import re
import shlex
import shutil
import subprocess
import warnings
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

import fabula
from fabula.cli.main import main
from fabula.domain.document import read_document
from fabula.domain.schema import validate

ROOT = Path(__file__).parents[1]
EXAMPLE = Path(fabula.__file__).parent / "example"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MARKDOWN = MarkdownIt().enable("table")
FILE_NAME = re.compile(r"(?!\w+://)[^\n]*[\w-]\.[a-z]\w+")
NOT_RUN = {"text", "xml", "lisp", "gdscript"}
# These start processes or need a server, and have tests of their own. A command is parsed with them and run without.
COSTLY = re.compile(r" --gpu\b| --(?:workers|scheduler|llm[\w-]*)[ =]\S+")
RECORDED = re.compile(r"(?<= -o )(\S+)\.(?:mp4|png)\b")  # these take minutes to draw, so a page is written instead
RUN_AS_THEY_ARE = {"cat", "echo", "mv"}

# The files that pages ask the reader to bring.
STORY = "Mina climbed the tree. The fox ran to the river.\n"
GOLD = '{"sentence": [0, 22], "span": [5, 12], "action": "climb", "args": {"subject": "mina", "direction": "tree"}}\n'
CAST = "include: [storybook]\nentities: {mina: person, fox: animal, tree: place, river: place}\n"
MATCH = "Pink2 passes to Pink3\nPink3 kicks the ball\n"
CANDIDATES = '{"sentence": [22, 42], "candidates": [{"action": "kick", "args": {"player": "pink3"}}]}'
UNLABELLED = {"story.txt": STORY, "domain.yaml": CAST}


def labelled(folder):
    return {f"{folder}/{name}": text for name, text in (UNLABELLED | {"gold.jsonl": GOLD}).items()}


WITH_A_STORY = ("animation.md", "corpora.md", "formats.md", "llm.md", "reference.md", "xml.md")
BROUGHT = dict.fromkeys(WITH_A_STORY, UNLABELLED) | {
    "learning.md": labelled("stories/one")
    | labelled("held-out/one")
    | {f"match{number}.txt": MATCH for number in (1, 2, 3)}
    | {
        "games/one/story.txt": MATCH,
        "games/one/domain.yaml": "include: [robocup]",
        "games/one/candidates.jsonl": CANDIDATES,
    },
    "papers.md": UNLABELLED | labelled("stories/one"),
    "workbench.md": labelled("my-story"),
}


def plain(output):
    return " ".join(re.sub(r"\b[01]\.\d+", "P", output).split())


def require(names, folders=(Path(),)):
    for name in names:
        assert any((folder / name).exists() for folder in folders), f"The example names {name}, which is missing."


def files_in(value):
    """The strings that look like the names of files, at any depth."""
    if isinstance(value, str):
        return [value] if FILE_NAME.fullmatch(value) else []
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [name for part in parts for name in files_in(part)]


def run_fabula(arguments, given):
    context = main.commands[arguments[0]].make_context(arguments[0], arguments[1:])
    if arguments[0] == "serve":
        require([context.params["folder"]])
        return ""
    line = RECORDED.sub(r"\1.html", COSTLY.sub("", shlex.join(arguments)))
    result = CliRunner().invoke(main, shlex.split(line), given, {"COLUMNS": "110"}, catch_exceptions=False)
    assert result.exit_code == 0, f"fabula {line}\n{result.output}"
    return result.stdout


def run_program(words, given):
    """Gives what it prints. Another's program, such as pip or Godot, only has its files looked for."""
    if Path(words[0]).name == "fabula":
        return run_fabula(words[1:], given)
    if words[0] in RUN_AS_THEY_ARE:
        result = subprocess.run(words, input=given, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr
        return result.stdout
    assert "fabula" not in words, "Start the command with fabula, so that it is run."
    names = [module_file(word) if flag == "-m" else word for flag, word in pairwise(words)]
    paths = [name for name in names if FILE_NAME.fullmatch(name) or re.fullmatch(r"[\w./-]+/[\w./-]*", name)]
    require((path for path in paths if not is_for_a_benchmark(path, words)), (Path(), ROOT))
    return ""


def module_file(module):
    path = module.replace(".", "/")
    return f"{path}/__main__.py" if (ROOT / path).is_dir() else f"{path}.py"


def is_for_a_benchmark(path, words):
    """The data sets are not in the clone, nor are the files that a benchmark makes of them."""
    return any(word.startswith("DATA") for word in words) and not path.endswith(".py")


def split_at(words, *marks):
    ends = [-1, *(at for at, word in enumerate(words) if word in marks), len(words)]
    return [words[start + 1 : end] for start, end in pairwise(ends) if end > start + 1]


def redirected(words, *marks):
    """The command without that redirection, and the file that it names."""
    at = next((at for at, word in enumerate(words) if word in marks), None)
    return (words, None) if at is None else (words[:at] + words[at + 2 :], Path(words[at + 1]))


def run_line(line):
    """A small shell, so that fabula runs in this process and loads its reader once."""
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    printed = ""
    for pipeline in split_at(list(lexer), "&&", "||", ";", "&"):
        piped = ""
        for command in split_at(pipeline, "|"):
            words, source = redirected(command, "<")
            words, target = redirected(words, ">", ">>")
            piped = run_program(words, source.read_text() if source else piped)
            if target:
                with target.open("a" if ">>" in command else "w") as file:
                    file.write(piped)
                piped = ""
        printed += piped
    return printed


def run_commands(code):
    code = code.replace("\\\n", " ")
    if not re.search(r"(?m)^\$ ", code):
        for line in code.splitlines():
            run_line(line)
    for line, expected in (command.split("\n", 1) for command in re.split(r"(?m)^\$ ", code)[1:]):
        printed = run_line(line)
        pattern = ".*".join(re.escape(plain(part)) for part in re.split(r"\.\.\.|…", expected))
        assert not expected or re.fullmatch(pattern, plain(printed)), f"{line}\n{printed}"


def run_python(code, names):
    """A string is taken for the story itself, and a generator may never start, so neither would miss its file."""
    with warnings.catch_warnings():
        warnings.simplefilter("error", fabula.FabulaWarning)
        exec(code, names)
    require(files_in([node.value for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Constant)]))


def run_block(info, code, names):
    language, title = re.fullmatch(r'(\w*)(?: title="(.+)")?', info).groups()
    if title:
        Path(title).write_text(code)
    if language == "python":
        run_python(code, names)
    elif language == "yaml":
        validate(document := read_document(code, "example"), "example")
        require(files_in(document))
    elif language == "json":
        require(files_in(json.loads("[" + re.sub(r"}\n(?={)", "},", code) + "]")))
    elif language not in NOT_RUN:
        assert language in ("", "sh", "bash", "console"), f"Nothing checks a block of {language}."
        run_commands(code)


def run_page(page):
    tokens, names = MARKDOWN.parse(page), {"fabula": fabula, "Path": Path}
    for block in (token for token in tokens if token.type in ("fence", "code_block")):
        run_block(block.info, block.content, names)
    for code in (child.content for child in inline(tokens, "code_inline") if child.content.startswith("fabula ")):
        require(files_in([word for flag, word in pairwise(code.split()) if flag != "-o"]))


def inline(tokens, *kinds):
    return [child for token in tokens for child in token.children or () if child.type in kinds]


def bring(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, rig, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EXAMPLE, "src/fabula/example")
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copytree(ROOT / "docs", "docs", ignore=shutil.ignore_patterns("images"))
    bring(BROUGHT.get(page.name, {}))
    if page.name == "animation.md":
        Path("knight.glb").write_bytes(rig)
    run_page(page.read_text())


# Each names one file that the test takes away. The others are story.txt and domain.yaml.
EXAMPLES_OF_EVERY_KIND = [
    ("gone.txt", "```console\n$ fabula ground gone.txt\n...\n```"),
    ("gone.txt", "```console\nfabula ground gone.txt\n```"),
    ("gone.txt", "```sh\nfabula ground \\\n  gone.txt  # a comment\n```"),
    ("gone.txt", "Run:\n\n    fabula ground gone.txt\n"),
    ("gone.txt", "1. Run:\n   ```sh\n   fabula ground gone.txt\n   ```"),
    ("gone.txt", "| Command |\n|---|\n| `fabula ground gone.txt -o new.jsonl` |"),
    ("gone.txt", "```sh\nfabula ground gone.txt --workers 8\n```"),
    ("gone.txt", "```sh\nfabula ground gone.txt --scheduler tcp://HOST:8786 --gpu\n```"),
    ("gone.txt", "```sh\nfabula ground gone.txt --llm some --llm-url http://HOST/v1\n```"),
    ("gone.yaml", "```sh\nfabula ground story.txt --domain gone.yaml --workers 8\n```"),
    ("gone.txt", "```sh\nfabula animate gone.txt -o film.mp4\n```"),
    ("gone.txt", "```sh\nfabula animate gone.txt -o board.png\n```"),
    ("gone", "```sh\nfabula serve gone\n```"),
    ("gone.yaml", "```sh\necho 'Mina sang.' | fabula ground - --domain gone.yaml\n```"),
    ("gone.txt", "```sh\ncat gone.txt|fabula ground -\n```"),
    ("gone.txt", "```sh\nfabula ground - < gone.txt > events.txt\n```"),
    ("gone.txt", "```console\n$ fabula check domain.yaml && fabula ground gone.txt\n```"),
    ("gone.txt", "```sh\nfabula check domain.yaml; fabula ground gone.txt\n```"),
    ("gone.txt", "```sh\nmv gone.txt other.txt\n```"),
    ("games/gone", "```sh\ngodot3 --path games/gone\n```"),
    ("gone.py", "```sh\npython gone.py DATA/stories\n```"),
    ("benchmarks/gone.py", "```sh\npython -m benchmarks.gone DATA\n```"),
    ("gone.txt", "```python\nfabula.ground(Path('gone.txt'))\n```"),
    ("gone.yaml", "```python\nfabula.ground('Mina sang.', 'gone.yaml')\n```"),
    ("gone.txt", "```python\nevents = fabula.stream('gone.txt')\n```"),
    ("all gone.text", "```python\nfabula.LiveStory().feed('all gone.text')\n```"),
    ("gone.yaml", "```yaml\ninclude: [gone.yaml]\n```"),
    ("gone.glb", "```yaml\nentities: {hero: {type: person, look: {model: gone.glb}}}\n```"),
    ("gone.yaml", '```json\n{"id": 1, "text": "Mina sang.", "domain": "gone.yaml"}\n```'),
]


@pytest.mark.parametrize(("name", "example"), EXAMPLES_OF_EVERY_KIND)
def test_an_example_fails_until_its_file_is_there(name, example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bring(UNLABELLED)
    with pytest.raises((AssertionError, FileNotFoundError, fabula.FabulaError), match="gone"):
        run_page(example)
    bring({name: CAST if name.endswith(".yaml") else STORY})
    run_page(example)


@pytest.mark.parametrize("name", ["story.txt", "gone.txt", "gone.fountain", "scenes/gone.md", "gone.docx"])
def test_an_example_fails_if_a_file_s_name_is_taken_for_the_story(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bring(UNLABELLED)
    with pytest.raises(fabula.FabulaWarning, match=f"pass Path\\('{name}'\\)"):
        run_page(f"```python\nfabula.ground('{name}')\n```")


@pytest.mark.parametrize("example", ["```shell\nfabula ground gone.txt\n```", "```sh\ntime fabula serve gone\n```"])
def test_no_command_is_passed_over(example):
    with pytest.raises(AssertionError, match=r"Nothing checks|so that it is run"):
        run_page(example)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = [
        each.attrs.get("href") or each.attrs["src"]
        for each in inline(MARKDOWN.parse(page.read_text()), "link_open", "image")
    ]
    for path, _, anchor in (link.partition("#") for link in links if not link.startswith("http")):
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
