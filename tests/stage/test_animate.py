import json
import re
import shutil
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pygltflib as gl
import pytest
from click.testing import CliRunner
from imageio_ffmpeg import get_ffmpeg_exe, read_frames
from PIL import Image

import fabula
from fabula.cli.main import main

WALK = '{"action": "walk", "args": {"subject": "mina", "direction": "tree"}}'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name in ("story.txt", "domain.yaml"):
        shutil.copy(files("fabula") / "example" / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(*arguments, **options):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


def events_in(page):
    story = re.search(r'<script id="story"[^>]*>(.*?)</script>', page.read_text("utf-8"))[1]
    return [cue["event"] for cue in json.loads(story)["cues"] if cue["event"]]


def test_grounded_events_play_the_same_when_read_back(folder):
    assert run("animate", "story.txt", "-o", "direct.html").exit_code == 0
    run("ground", "story.txt", "--all", "--states", "--format", "jsonl", "-o", "events.jsonl")
    assert run("animate", "story.txt", "--events", "events.jsonl", "-o", "again.html").exit_code == 0
    assert "chase(subject=mina, object=fox)" in events_in(folder / "direct.html")
    assert (folder / "again.html").read_bytes() == (folder / "direct.html").read_bytes()


def test_a_story_object_becomes_gltf(folder):
    fabula.animate(fabula.ground("The fox ran to the river.", "domain.yaml"), "Fox.GLB")
    assert {"fox", "river"} <= {node.name for node in gl.GLTF2.load_from_bytes((folder / "Fox.GLB").read_bytes()).nodes}


def test_standard_input(folder):
    run("animate", "-", "--domain", "domain.yaml", "-o", "out.html", input="The fox ran to the river.")
    assert events_in(folder / "out.html") == ["run(subject=fox, direction=river)"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_rows_as_people_type_them(folder, encoding):
    rows = [
        WALK,
        "",
        '{"origin": "skipped"}',
        '{"origin": "mention", "span": [0, 4], "entities": ["mina"]}',
        '{"action": "Give", "args": {"item": "Apple", "Subject": "Mina", "object": null}}',
    ]
    (folder / "events.jsonl").write_bytes("\r\n".join(rows).encode(encoding))
    run("animate", "story.txt", "--events", "events.jsonl", "-o", "out.html")
    assert events_in(folder / "out.html") == ["walk(subject=mina, direction=tree)", "give(subject=mina, item=apple)"]


def test_every_fault_is_reported_with_its_line(folder):
    faults = {
        WALK.replace("walk", "wallk"): "Did you mean 'walk'?",
        WALK.replace("mina", "nina"): "Did you mean 'mina'?",
        WALK.replace("direction", "directon"): "Did you mean 'direction'?",
        WALK.replace("args", "arg"): "Did you mean 'args'?",
        WALK.replace("mina", "apple"): "takes the type 'character'",
        WALK[:-1]: "not valid JSON",
        WALK[:-1] + ', "span": [5, 99999]}': "not within story.txt",
        '{"action": "walk"}': "needs the slot 'subject'",
        '{"args": {}}': "'action': Field required",
    }
    (folder / "events.jsonl").write_text("\n".join([WALK, *faults]))
    result = run("animate", "story.txt", "--events", "events.jsonl", "-o", "out.html")
    assert result.exit_code == 2 and not (folder / "out.html").exists()
    for number, (message, remedy) in enumerate(zip(result.stderr.splitlines(), faults.values(), strict=True), 2):
        assert f"events.jsonl:{number}: " in message and remedy in message


@pytest.mark.parametrize(
    ("entity", "action", "message"),
    [
        ("{}", "{motion: wallk}", "own.yaml:5: The action 'run' asks for the unknown motion 'wallk'. Did you mean"),
        ("{look: {shape: wolff}}", "{}", "own.yaml:3: The entity 'fox' asks for the unknown shape 'wolff'. Did you"),
        ("{look: {color: gren}}", "{}", "own.yaml:3: The entity 'fox' asks for the unknown colour 'gren'. Did you"),
        ("{look: {set: kichen}}", "{}", "own.yaml:3: The entity 'fox' asks for the unknown set 'kichen'. Did you"),
        ("{look: {model: fox.glb}}", "{}", "fox.glb: This is not a whole binary glTF"),
        ("{look: {shape: Wolf, color: '#F80'}}", "{motion: Lie_Down}", "The domain is valid"),
    ],
)
def test_check_knows_motions_and_looks(folder, entity, action, message):
    (folder / "fox.glb").write_text("solid cube")
    (folder / "own.yaml").write_text(f"include: domain.yaml\nentities:\n  fox: {entity}\nactions:\n  run: {action}")
    result = run("check", "own.yaml")
    assert message in result.output and result.exit_code == (0 if "valid" in message else 2)


def test_only_this_texts_events_are_played(folder):
    rows = [json.loads(WALK) | {"source": source} for source in ("other.txt", "story.txt", "third.txt")]
    (folder / "events.jsonl").write_text("\n".join(map(json.dumps, rows)))
    run("animate", "story.txt", "--events", "events.jsonl", "-o", "out.html")
    assert len(events_in(folder / "out.html")) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("empty.txt", "-o", "out.html"), "empty.txt: The text gave no events"),
        (("story.txt", "-o", "out.avi"), "out.avi: This is no kind of animation"),
        (("story.txt", "-o", "out.mp4", "--fps", "0"), "Give a height from 90"),
        (("story.txt", "--events", "empty.txt", "-o", "out.html"), "empty.txt: There are no events in this file"),
    ],
)
def test_bad_input_gets_one_message(folder, arguments, message):
    (folder / "empty.txt").write_text("\n")
    result = run("animate", *arguments)
    assert result.exit_code == 2 and result.stderr.startswith(f"Error: {message}") and not list(folder.glob("out*"))


def one_sentence(folder, words):
    (folder / "short.txt").write_text(words)
    (folder / "events.jsonl").write_text(json.dumps(json.loads(WALK) | {"sentence": [0, len(words)]}))
    return "animate", "short.txt", "--events", "events.jsonl", "--height", "90"


@pytest.mark.usefixtures("chromium")
def test_a_video_moves_and_has_subtitles(folder):
    assert (
        run(*one_sentence(folder, "Mina walked 2 < 3 {yards} & stopped."), "--fps", "1", "-o", "out.mp4").exit_code == 0
    )
    details, first, *_, last = read_frames(folder / "out.mp4")
    assert details["size"] == (160, 104) and np.abs(np.subtract(list(first), list(last))).mean() > 3
    track = subprocess.run([get_ffmpeg_exe(), "-i", "out.mp4", "-f", "srt", "-"], capture_output=True, text=True)
    assert "Mina walked 2 < 3 ｛yards｝ & stopped." in track.stdout


@pytest.mark.usefixtures("chromium")
def test_a_storyboard_has_the_picture(folder):
    assert run(*one_sentence(folder, "Mina walked."), "-o", "out.png").exit_code == 0
    red, green, blue = np.moveaxis(np.array(Image.open(folder / "out.png").convert("RGB"), dtype=int), 2, 0)
    assert 0.3 * 160 * 90 < ((green > red + 15) & (green > blue)).sum() < 160 * 90


def test_a_missing_extra_says_what_to_install(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    result = run("animate", "story.txt", "-o", "out.mp4")
    assert result.exit_code == 2 and "pip install 'fabula[video]'" in result.stderr and not list(folder.glob("out*"))
