"""A story that is fed a line at a time, in Python and over a pipe."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main
from fabula.domain.loading import parse_domain

CAST = """
include: [storybook]
entities:
  tom: {type: person, gender: male}
  ann: {type: person, gender: female}
  lantern: {type: item}
  barn: {type: place}
  mill: {type: place}
"""
DOMAIN = parse_domain(CAST)
LINES = ["Tom walked to the barn.", "He took the lantern.", "Ann ran to the mill."]


def told(domain=DOMAIN):
    live = fabula.LiveStory(domain)
    return live, [[str(event) for event in live.feed(line)] for line in LINES]


@pytest.mark.parametrize("domain", [DOMAIN, None], ids=["declared", "drafted"])
def test_each_line_gives_its_own_events_and_the_story_remembers(domain):
    live, events = told(domain)
    assert events[1:] == [["take(subject=tom, item=lantern)"], ["run(subject=ann, direction=mill)"]]
    assert [live.story.text[slice(*event.span)] for event in live.story] == ["walked", "took", "ran"]
    assert [event.id for event in live.story] == ["e1", "e2", "e3"]
    assert live.ask("Where is the lantern?").text == "barn"
    live.feed("Tom ran to the mill.")
    assert (live.ask("Where is the lantern?").text, live.ask("Where is Tom?", at=1).text) == ("mill", "barn")
    assert set(live.domain.entities) == set(DOMAIN.entities)


def test_a_newcomer_is_not_taken_for_someone_already_there():
    live = fabula.LiveStory()
    live.feed("Brann walked into the tavern.")
    assert [event.args["subject"] for event in live.feed("A goblin jumped onto the table.")] == ["goblin"]


@pytest.mark.parametrize("domain", [DOMAIN, None], ids=["declared", "drafted"])
def test_a_restored_story_goes_on_as_the_original_does(domain, tmp_path):
    live, _ = told(domain)
    assert live.feed("") == live.feed("\ud83d") == ()
    live.save(tmp_path / "s.json")
    restored = fabula.LiveStory.load(tmp_path / "s.json", domain)
    assert (restored.story.text, restored.story.events) == (live.story.text, live.story.events)
    for each in (live, restored):
        assert [(e.id, str(e)) for e in each.feed("He dropped the lantern.")] == [
            ("e4", "drop(subject=tom, item=lantern)")
        ]
        assert each.ask("Where is the lantern?").text == "barn"


def test_a_file_of_format_1_opens():
    live = fabula.LiveStory.load(Path(__file__).with_name("live-format-1.json"))
    assert live.ask("Who has the lantern?").text == "tom"
    assert [str(event) for event in live.feed("She jumped.")] == ["jump(subject=ann)"]


def test_a_wrong_file_or_domain_is_refused(tmp_path):
    told()[0].save(path := tmp_path / "s.json")
    with pytest.raises(fabula.InputError, match=r"another domain.*no entity 'tom'"):
        fabula.LiveStory.load(path, parse_domain(CAST.replace("tom", "bob")))
    path.write_text(path.read_text()[:-9])
    with pytest.raises(fabula.InputError, match="damaged"):
        fabula.LiveStory.load(path, DOMAIN)


def test_the_pipe_answers_before_its_input_ends():
    command = [sys.executable, "-c", "from fabula.cli.main import main; main()", "ground", "-", "--live"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for line, action in zip(LINES, ["walk", "take"], strict=False):
            print(line, file=process.stdin, flush=True)
            row = json.loads(process.stdout.readline())
            assert (row["action"], row["args"]["subject"]) == (action, "tom")
    assert process.returncode == 0


def test_each_request_gets_one_line_and_a_second_run_goes_on(tmp_path):
    def run(*lines):
        arguments = ["ground", "-", "--live", "--save", str(tmp_path / "s.json")]
        result = CliRunner().invoke(main, arguments, input=b"\n".join(lines), catch_exceptions=False)
        return [json.loads(line) for line in result.stdout.splitlines()], result.stderr

    rows, errors = run(b'{"text": "Tom walked to the barn."}', b"\xff", b'{"text": ""}', b"{oops", b'{"save": "x"}')
    assert [len(rows[0]["events"]), rows[1], *map(list, rows[2:])] == [1, {"events": []}, ["error"], ["error"]]
    assert "standard input:2" in errors
    (event, answer, saved), _ = run(b"He took the lantern.", b'{"ask": "Where is the lantern?"}', b'{"save": true}')
    assert (event["id"], event["args"]["subject"], answer["answer"], list(saved)) == ("e2", "tom", "barn", ["saved"])


@pytest.mark.parametrize("arguments", ["a.txt --live", "- --live --format xml", "- --live -o x", "- --save x"])
def test_options_that_cannot_be_live_are_refused(arguments):
    result = CliRunner().invoke(main, ["ground", *arguments.split()], input="")
    assert (result.exit_code, "--live" in result.stderr) == (2, True)
