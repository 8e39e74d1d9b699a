import os
import re
import subprocess
import sys

import pytest

from fabula.workbench.desk import Desk
from fabula.workbench.folder import Folder

STORY = "Ann walked to the river. She climbed the tree.\n\nThe fox ate the apple. Bea laughed.\n"
DOMAIN = """\
# My little world
include: [storybook]
entities:
  ann: {type: person, gender: female}  # the heroine
  # her friend
  bea: {type: person, gender: female}
  fox: {type: animal}
  apple: item
  river: place
  tree: place
"""


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "tale"
    path.mkdir()
    (path / "story.txt").write_text(STORY)
    (path / "domain.yaml").write_text(DOMAIN)
    return path


@pytest.fixture
def open_desk(folder):
    def opened():
        desk = Desk(Folder(folder))
        desk.refresh()
        return desk

    return opened


@pytest.fixture
def desk(open_desk):
    return open_desk()


@pytest.fixture(scope="module")
def start_server():
    """Starts `fabula serve` on a free loopback port, and gives its process and address."""
    processes = []

    def start(folder):
        command = [sys.executable, "-c", "from fabula.cli.main import main; main()", "serve", folder, "--port", "0"]
        # NiceGUI behaves differently when it finds itself under pytest.
        clean = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST")}
        processes.append(process := subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=clean))
        line = process.stderr.readline()
        found = re.search(r"http://\S+", line)
        assert found, line + process.stderr.read()
        return process, found[0]

    yield start
    for process in processes:
        process.kill()
    assert [log for process in processes if "Traceback" in (log := process.communicate()[1])] == []
