import gzip
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main

DOMAIN = """
entities:
  ola: {type: unit, gender: female}
  piet: {type: unit, gender: male}
  loaf: {type: prop}
actions:
  Eat: {params: {who: unit}, optional: {what: prop}}
  Run: {params: {who: unit}}
  Clip9: {params: {who: unit}}
"""
TEXT = "Ola ate the loaf. Piet did not run. Piet hiccupped.\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("domain.yaml").write_text(DOMAIN)
    Path("story.txt").write_text(TEXT)
    labels = [
        {"sentence": [0, 17], "span": [4, 7], "action": "Eat", "args": {"who": "ola", "what": "loaf"}},
        {"sentence": [36, 51], "span": [41, 50], "action": "Clip9", "args": {"who": "piet"}},
    ]
    Path("gold.jsonl").write_text("".join(json.dumps(label) + "\n" for label in labels))


def run(*arguments, code=0, **more):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False, **more)
    assert result.exit_code == code, result.output
    return result


def rows(*arguments, **more):
    return [json.loads(line) for line in run("ground", *arguments, "--format", "jsonl", **more).stdout.splitlines()]


def test_an_event_is_one_line_of_json_from_the_domain_beside_the_text():
    row = rows("story.txt")[0]
    assert 0.5 < row.pop("probability") <= 1
    assert row == {
        "source": "story.txt",
        "id": "e1",
        "sentence": [0, 17],
        "span": [4, 7],
        "action": "Eat",
        "args": {"who": "ola", "what": "loaf"},
        "origin": "stated",
        "mentions": {"who": [0, 3], "what": [8, 16]},
        "scene": {"number": 1},
    }


def test_all_lists_what_was_skipped():
    skipped = {"source": "story.txt", "sentence": [18, 35], "span": [31, 34], "origin": "skipped", "reason": "negated"}
    assert skipped in rows("story.txt", "--all")


def test_the_table_sets_each_event_beside_its_sentence_and_counts_the_rest():
    first, *_, last = run("ground", "story.txt").stdout.splitlines()
    assert "Ola ate the loaf." in first and "Eat(who=ola, what=loaf)" in first
    assert "1 negated" in last


def test_a_story_cannot_control_the_terminal():
    Path("story.txt").write_text("Ola ate the loaf \x1b[2J[bold]\x9b.")
    for form in ("table", "jsonl"):
        printed = run("ground", "story.txt", "--format", form, color=True).stdout
        assert "Eat" in printed and "\x1b" not in printed and "\x9b" not in printed


def test_standard_input_and_corpora():
    assert rows("-", "--domain", "domain.yaml", input=TEXT)[0]["source"] == "-"
    Path("c.jsonl.gz").write_bytes(gzip.compress(b'{"id": "a", "text": "Ola ran."}\n\n{"id": 7, "text": "Piet ran."}'))
    assert [(row["source"], row["args"]["who"]) for row in rows("c.jsonl.gz")] == [("a", "ola"), ("7", "piet")]


def test_an_empty_text_gives_no_events():
    Path("story.txt").write_text("")
    assert rows("story.txt") == []
    Path("domain.yaml").unlink()
    assert rows("story.txt") == []


def test_training_teaches_an_action_whose_name_says_nothing_and_keeps_the_rest():
    run("train", ".", "-o", "my.model")
    assert [row["action"] for row in rows("story.txt", "--model", "my.model")] == ["Eat", "Clip9"]
    assert "f1 1.0" in run("evaluate", ".", "--model", "my.model").stdout.splitlines()[1]
    Path("other.txt").write_text("Piet ran. Ola hiccupped.")
    assert [row["action"] for row in rows("other.txt", "--model", "my.model")] == ["Run", "Clip9"]


def test_a_saved_model_opens_whole():
    fabula.train(".", from_scratch=True).save("first.model")
    fabula.Model.load("first.model").save("second.model")
    assert Path("first.model").read_bytes() == Path("second.model").read_bytes()
    assert rows("story.txt", "--model", "second.model")[0]["action"] == "Eat"


@pytest.mark.parametrize(
    ("file", "content", "arguments", "message"),
    [
        ("x", b"", ["ground", "lost.txt"], "lost.txt: Cannot read"),
        ("x.txt", b"\x89PNG\0\0\0\x01", ["ground", "x.txt"], "x.txt: This is not a text file"),
        ("m", b"\x1f\x8b\x08 cut", ["ground", "story.txt", "--model", "m"], "m: This is not a fabula model"),
        (
            "m",
            gzip.compress(b'{"format": "fabula-model", "version": 99}', mtime=0),
            ["ground", "story.txt", "--model", "m"],
            "Upgrade fabula",
        ),
        ("d.yaml", b"entities: {}\nactons: {}", ["check", "d.yaml"], "d.yaml:2:"),
        ("c.jsonl", b'{"id": "a"}', ["ground", "c.jsonl"], "c.jsonl:1: Row 'a' has no 'text'"),
        (
            "gold.jsonl",
            b'\n{"sentence": [0, 17], "span": [4, 7], "action": "Eats"}',
            ["train", ".", "-o", "m"],
            "gold.jsonl:2: The domain has no action 'Eats'. Did you mean 'Eat'?",
        ),
        ("x", b"", ["ground", "story.txt", "-o", "story.txt"], "also an input"),
    ],
)
def test_bad_input_gets_one_message(file, content, arguments, message):
    Path(file).write_bytes(content)
    result = run(*arguments, code=2)
    assert message in result.stderr and len(result.stderr.splitlines()) == 1


def test_a_failed_run_leaves_the_earlier_output_whole():
    Path("out.jsonl").write_text("earlier")
    run("ground", "story.txt", "lost.txt", "-o", "out.jsonl", code=2)
    assert Path("out.jsonl").read_text() == "earlier"


def test_check_warns_of_a_misspelt_type():
    Path("domain.yaml").write_text(DOMAIN.replace("{type: prop}", "{type: porp}"))
    assert "loaf" in run("check", "domain.yaml").stderr


def test_every_command_shows_an_example():
    for name in main.commands:
        assert f"fabula {name}" in run(name, "--help").stdout.partition("Example")[2]


def test_the_story_of_a_folder_is_not_replaced_by_the_output():
    assert "also an input" in run("ground", ".", "-o", "story.txt", code=2).stderr
    assert Path("story.txt").read_text() == TEXT


def test_verify_goes_on_past_a_row_that_cannot_be_read():
    corpus = [{"id": "long", "text": "Ola ran " * 2000}, {"id": "short", "text": "Piet ran."}]
    Path("corpus.jsonl").write_text("".join(json.dumps(row) + "\n" for row in corpus))
    result = run("verify", "corpus.jsonl", "--one-per-line", "--format", "jsonl", code=2)
    assert "corpus.jsonl:1: Row 'long' is left out" in result.stderr
    assert json.loads(result.stdout)["source"] == "short"
