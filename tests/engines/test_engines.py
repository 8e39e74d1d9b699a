"""The examples in the real Ink, Ren'Py and Godot."""

import json
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main
from fabula.decoding.playthrough import Step
from fabula.formats.jsonl import jsonl_lines
from fabula.formats.output import Output
from fabula.formats.script import script_lines
from fabula.formats.writers import wrapping

HERE = Path(__file__).parent
EXAMPLES = HERE.parents[1] / "examples"
SPOKEN = [
    ("Tomas", "Ticket #2 // one way. It says {old} money only."),
    ("Ilse", 'That\'s 100% forged. Who wrote "paid" on it?'),
    ("Tomas", "I did."),
    ("Ilse", "I never did collect that fare."),
]
SIGNS = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
HOSTILE = [
    *("{old}", "#2 // page 3", "a /* b */ c", "-> END", "<- x", "a <> b", "{a|b}", "* [pick]", "=== k ===", "~ x = 1"),
    *("TODO: x", "VAR x = 1", "INCLUDE x", "- (a) b", "[name] [[x]] [__y] {b}x{/b}", "100% %s %(x)s", '"""', "\\"),
    *('\\" ) + cue("', "\\n \\u0041", "it's", "Zoë 狐 🦊 \U0001f469\u200d\U0001f680", SIGNS, *SIGNS),
]


def event(action, speech=None, number=1, with_=None, **args):
    place = {"source": "s", "id": f"e{number}", "sentence": (0, 1), "span": (0, 1)}
    return fabula.Event(**place, action=action, args=args, probability=1, speech=speech, with_=with_)


def example_script(engine, texts=1):
    files = [str(EXAMPLES / "ferry.fountain")] * texts
    result = CliRunner().invoke(main, ["ground", *files, "--domain", EXAMPLES / f"{engine}.yaml", "--format", "script"])
    assert result.exit_code == 0, result.output
    return result.stdout


def hostile_script(engine, template):
    domain = fabula.load_domain(EXAMPLES / f"{engine}.yaml")
    domain = replace(domain, actions={"say": replace(domain.actions["say"], template=template)})
    header, footer = wrapping("script", domain)
    return header + "".join(script_lines([event("say", each, who="Ilse") for each in HOSTILE], domain, "s")) + footer


def output(command, script=""):
    run = subprocess.run(command, input=script.encode(), capture_output=True, timeout=60)
    assert run.returncode == 0, run.stderr.decode()
    return run.stdout.decode()


def ink(inkjs, script):
    return json.loads(output(["node", HERE / "play_ink.js", inkjs], script))


def renpy(folder, script):
    return json.loads(output(["/usr/bin/python3", HERE / "parse_renpy.py", folder], script))


def test_ink_plays_the_screenplay(inkjs):
    played = ink(inkjs, example_script("ink"))
    assert [line[1] for line in played if line[0] == "say"] == [f"{who}: {words}" for who, words in SPOKEN]
    assert ["cue", "pick_up", "Ilse", "lantern", ""] in played


def test_several_texts_share_one_header_and_footer():
    script = example_script("yarn", texts=2)
    assert script.startswith("title: Start\n---\n") and script.endswith("\n===\n")
    assert (script.count("title: Start"), script.count("==="), script.count("Tomas: I did.")) == (1, 1, 2)


def test_hostile_speech_comes_out_of_ink_unchanged(inkjs):
    template = '{speech}\n{who}: {speech} #{speech}\n~ cue({who}, {speech}, "{speech}", {mood})'
    rows = [[["say", s], ["say", f"Ilse: {s}", s], ["cue", "Ilse", s, s, ""]] for s in HOSTILE]
    assert ink(inkjs, hostile_script("ink", template)) == [row for three in rows for row in three]


def test_renpy_parses_the_screenplay(renpy_folder):
    played = renpy(renpy_folder, example_script("renpy"))
    assert [tuple(line[1:]) for line in played if line[0] == "say"] == SPOKEN
    assert ["cue", "Ilse", "picks up", "lantern"] in played and played[-1] == ["Return"]


def test_hostile_speech_comes_out_of_renpy_unchanged(renpy_folder):
    template = "{who} {mood} {speech}\n\"{who}\" \"{speech}\"\n{who} '{speech}'\n$ cue({speech}, '{speech}', {mood})"
    rows = [[["say", "Ilse", s], ["say", '"Ilse"', s], ["say", "Ilse", s], ["cue", s, s, None]] for s in HOSTILE]
    assert renpy(renpy_folder, hostile_script("renpy", template))[:-1] == [row for four in rows for row in four]


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    return shutil.copytree(EXAMPLES / "godot", tmp_path / "project")


def play(godot, project):
    """With a fixed frame rate, timers do not wait for the clock."""
    return output([godot, "--path", project, "--fixed-fps", "10"]).splitlines()


def write_events(project, events):
    lines = jsonl_lines([Step(each, None, {}) for each in events], Output("s", "", fabula.Domain()))
    (project / "events.jsonl").write_text("".join(lines), "utf-8")


@pytest.mark.parametrize("is_fresh", [False, True], ids=["as shipped", "grounded anew"])
def test_godot_plays_the_demo(godot, project, is_fresh):
    if is_fresh:
        write_events(project, fabula.ground(EXAMPLES / "ferry.fountain", EXAMPLES / "godot.yaml"))
    printed = play(godot, project)
    lines = [line.split(": ", 1) for line in printed if line.startswith(("Ilse", "Tomas"))]
    assert [(who.split()[0], words) for who, words in lines] == SPOKEN
    assert "[Ilse picks up the lantern]" in printed


def test_hostile_speech_comes_out_of_godot_unchanged(godot, project):
    write_events(project, [event("say", each, who="Ilse") for each in HOSTILE])
    assert [line[6:] for line in play(godot, project) if line.startswith("Ilse: ")] == HOSTILE


RECORDER = """extends ColorRect

func _ready():
	$Player.connect("finished", get_tree(), "quit")
	$Player.connect("unhandled", self, "_note")
	$Player.play()

func _note(event):
	print("> no ", event.action)

func blink(_args, _event):
	print("> blink")

func walk(args, _event):
	print("> start ", args.who)
	yield(get_tree().create_timer(args.seconds), "timeout")
	print("> end ", args.who)
"""


def test_godot_awaits_each_event_and_starts_together_what_happens_together(godot, project):
    (project / "stage.gd").write_text(RECORDER)
    walks = [("a", 3, None), ("b", 1, "e0"), ("c", 2, "e1"), ("d", 1, None)]
    events = [event("walk", None, at, other, who=who, seconds=time) for at, (who, time, other) in enumerate(walks)]
    write_events(project, [*events, *(event(name, number=9) for name in ("free", "queue_free", "_ready", "blink"))])
    assert [line[2:] for line in play(godot, project) if line.startswith("> ")] == [
        *("start a", "start b", "start c", "end b", "end c", "end a", "start d", "end d"),
        *("no free", "no queue_free", "no _ready", "blink"),
    ]
