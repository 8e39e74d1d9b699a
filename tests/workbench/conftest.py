import os
import re
import subprocess
import sys

import pytest

import fabula
from fabula.workbench import correcting
from fabula.workbench.desk import Desk, DomainEdit
from fabula.workbench.folder import Folder
from fabula.workbench.tracking import Splice
from fabula.world.act import Act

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


class Writer:
    """Does at a desk what the page would."""

    def __init__(self, desk):
        self.desk = desk

    def beat(self, word, number=0):
        view = self.desk.view
        return [b for b in view.script.beats if b.span and view.text[slice(*b.span)] == word][number]

    def reference(self, word, number=0):
        view = self.desk.view
        references = (each for line in view.script.lines for each in line.references)
        return [each for each in references if view.text[slice(*each.place.span)] == word][number]

    def pin(self, word, action="dance", **args):
        act = Act(action, tuple((args or {"subject": "ann"}).items()))
        self.desk.correct(correcting.pin(self.desk.view, "pinning", self.beat(word).place, [act]))

    def relink(self, word, *entities):
        self.desk.correct(correcting.relink(self.desk.view, self.reference(word), entities))

    def replace(self, start, end, typed):
        """One edit, saved at once."""
        text = self.desk.view.text
        self.desk.write_story(text[:start] + typed + text[end:], text, [Splice(start, end, len(typed))])

    def retype(self, old, new):
        """Deletes the first `old` with the backspace key, and types `new`. Each key is saved."""
        start = self.desk.view.text.index(old)
        for at in reversed(range(start, start + len(old))):
            self.replace(at, at + 1, "")
        for at, key in enumerate(new, start):
            self.replace(at, at, key)

    def edit_domain(self, edit, *more, **keys):
        self.desk.edit_domain(DomainEdit("editing", lambda source: edit(source, *more, **keys)))

    def events(self):
        return [str(event) for event in self.desk.view.script.events]

    def assert_command_line_agrees(self):
        def shown(events):
            return [(event.span, str(event), event.probability) for event in events]

        view = self.desk.current()
        assert shown(fabula.ground(self.desk.folder.root / view.name)) == shown(view.script.events)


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

    def start(folder, port=0):
        command = [sys.executable, "-c", "from fabula.cli.main import main; main()", "serve", folder]
        command += ["--port", str(port)]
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


@pytest.fixture
def writer(desk):
    return Writer(desk)
