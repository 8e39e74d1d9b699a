"""An output never destroys anything."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main

COMMAND = [sys.executable, "-c", "from fabula.cli.main import main; main()"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("story.txt").write_text("Ola ran.")
    Path("domain.yaml").write_text("include: [actions.yaml]\nentities: {ola: unit}")
    Path("actions.yaml").write_text("actions: {Run: {params: {who: unit}}}")
    label = {"sentence": [0, 8], "span": [4, 7], "action": "Run", "args": {"who": "ola"}, "pinned": True}
    Path("gold.jsonl").write_text(json.dumps(label))
    Path("own.yaml").write_text("include: [domain.yaml]")
    rows = [{"id": 1, "text": "Ola ran."}, {"id": 2, "text": "Ola ran.", "domain": "own.yaml"}]
    Path("corpus.jsonl").write_text("\n".join(map(json.dumps, rows)))
    Path("link").symlink_to("domain.yaml")
    fabula.Model().save("taught.model")


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def refusal(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 2
    return result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "ground story.txt -o story.txt",
        "ground story.txt -o gold.jsonl",
        "ground story.txt -o domain.yaml",
        "ground story.txt -o actions.yaml",
        "ground story.txt -o taught.model",
        "ground story.txt -o link",
        "ground corpus.jsonl -o corpus.jsonl",
        "verify corpus.jsonl -o own.yaml",
        "ask story.txt who -o gold.jsonl",
        "train . -o gold.jsonl",
        "train . --model taught.model -o taught.model",
        "learn story.txt -o actions.yaml",
        "evaluate . -o gold.jsonl",
        "draft story.txt -o story.txt",
        "read story.txt -o story.txt",
    ],
)
def test_a_file_that_is_read_is_never_the_output(command):
    before = contents()
    assert "also an input" in refusal(*command.split())
    assert contents() == before


def test_nor_is_the_file_on_standard_input():
    with Path("story.txt").open() as text:
        result = subprocess.run([*COMMAND, "ground", "-", "-o", "story.txt"], stdin=text, capture_output=True)
    assert (result.returncode, Path("story.txt").read_text()) == (2, "Ola ran.")


@pytest.mark.parametrize("command", ["ground", "verify"])
def test_a_run_that_can_use_no_row_keeps_the_earlier_output(command):
    Path("out").write_text("earlier")
    Path("corpus.jsonl").write_text('{"id": 1}\n{"id": 2}')
    before = contents()
    assert "No row could be used" in refusal(command, "corpus.jsonl", "-o", "out")
    assert contents() == before


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_standard_output_is_written_to_and_not_replaced(name):
    Path("log").write_text("earlier\n")
    with Path("log").open("a") as log:
        subprocess.run([*COMMAND, "schema", "event", "-o", name], stdout=log, check=True)
    assert Path("log").read_text().startswith("earlier\n{")


def test_an_unwritable_output_is_refused_before_anything_is_read(monkeypatch):
    Path("nowhere").symlink_to("gone/out")
    assert "nowhere: Cannot write" in refusal("train", "missing", "-o", "nowhere")
    assert "folder does not exist" in refusal("train", "missing", "-o", "gone/out")
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)  # root may write to anything
    assert "Permission denied" in refusal("train", "missing", "-o", "taught.model")


def test_a_killed_run_leaves_nothing():
    before = contents()
    code = "with fabula.outputs.replacing(pathlib.Path('out')) as f: f.write(b'x'); f.flush(); os.kill(os.getpid(), 9)"
    assert subprocess.run([sys.executable, "-c", f"import fabula.outputs, os, pathlib\n{code}"]).returncode == -9
    assert contents() == before


def test_the_draft_of_a_run_killed_at_its_very_end_goes_with_the_next():
    Path(".out.0123abcd.part").touch()
    fabula.Model().save("out")
    assert not list(Path().glob(".*"))
