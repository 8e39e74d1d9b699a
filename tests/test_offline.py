"""fabula and its dependencies keep nothing about the user, and send nothing."""

import json
import os
import subprocess
import sys

import pytest

# onnxruntime's uploader is native code. It stores its device id before it sends, so the home folder gives it away.
WATCHED = """
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and sys.exit(event))
from fabula.cli.main import main
main()
"""


@pytest.mark.parametrize(
    "arguments",
    [["ground", "c.jsonl"], ["ground", "c.jsonl", "--workers", "2"], ["animate", "c.jsonl", "-o", "a.html"]],
)
def test_a_run_leaves_an_empty_home_folder_empty(tmp_path, arguments):
    home = tmp_path / "home"
    home.mkdir()
    (tmp_path / "c.jsonl").write_text(json.dumps({"id": 1, "text": "The fox's cub ate the apple."}))
    # Nothing is inherited: this process has the switch set, and CI's own variables may silence telemetry too.
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    subprocess.run([sys.executable, "-c", WATCHED, *arguments], cwd=tmp_path, env=environment, check=True)
    assert list(home.iterdir()) == []
