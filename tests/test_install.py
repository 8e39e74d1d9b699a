"""The package installs outside the checkout, with its weights, and does its main job there."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]  # the dependencies are installed already


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def built_wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    assert wheel.stat().st_size < 100e6
    return wheel


def git_url(folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_copy_grounds_and_animates(tmp_path, source):
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--no-compile", "--target", site, source(tmp_path))
    (tmp_path / "story.txt").write_text("The fox ate the apple.")
    there = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    rows = run(site / "bin" / "fabula", "ground", "story.txt", "--format", "jsonl", **there).splitlines()
    assert (json.loads(rows[0])["action"], json.loads(rows[0])["args"]["subject"]) == ("eat", "fox")
    code = "import fabula; fabula.animate('The fox ran.', 'fox.html'); print(fabula.__file__)"
    assert Path(run(sys.executable, "-c", code, **there).strip()).is_relative_to(site)
    assert (tmp_path / "fox.html").stat().st_size > 10_000
