"""What several folders of tests use. Without an outside tool its tests are skipped, except in CI."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from fabula.stage.glb import INDICES, VERTICES, Glb

VALIDATOR = Path(__file__).parents[1] / ".venv" / "node_modules" / "gltf-validator"
VALIDATE = """
require(process.argv[1]).validateBytes(new Uint8Array(require("fs").readFileSync(0)), {maxIssues: 0})
  .then((report) => console.log(JSON.stringify(report.issues.messages.filter((issue) => issue.severity < 2))));
"""
PATIENCE = 90_000  # milliseconds: other tests may have the processor
# Painting in software takes seconds a frame. The rest of WebGL, with the compiling of shaders, runs as it is.
PAINT_ON_REQUEST = """
for (const name of ["clear", "drawArrays", "drawElements"]) {
  const paint = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...values) { if (window.paints) paint.apply(this, values) };
}
"""
# Each clip holds the hand at a height of its own, which tells what is being played.
HEIGHTS = {"Idle": 1.0, "Rig|Walking_A": 1.2, "Death_A": 0.2, "Sit_Chair_Down": 0.6, "Flourish": 1.8, "T-Pose": 1.4}

expect.set_options(timeout=PATIENCE)


def require(present, remedy):
    if not present:
        (pytest.fail if os.environ.get("FABULA_NO_SKIPS") else pytest.skip)(remedy)


@pytest.fixture(scope="session")
def chromium():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    require(program, "Browser tests need chromium on the PATH.")
    return program


@pytest.fixture(scope="module")
def browser(chromium):
    """For one module only, since Playwright keeps an event loop running in this thread."""
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=["--enable-unsafe-swiftshader"])
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens pages that close with the test. Their WebGL paints only while `window.paints` is set."""

    def opened(**options):
        context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(PAINT_ON_REQUEST)
        return context.new_page()

    yield opened
    for context in browser.contexts:
        context.close()


@pytest.fixture(scope="session")
def gltf_issues():
    """Gives the errors and warnings of Khronos's validator for the bytes of a .glb."""
    require(shutil.which("node") and VALIDATOR.is_dir(), "Run `npm install --prefix .venv gltf-validator`.")

    def validate(glb):
        run = subprocess.run(["node", "-e", VALIDATE, str(VALIDATOR)], input=glb, capture_output=True, check=True)
        return json.loads(run.stdout)

    return validate


@pytest.fixture(scope="session")
def inkjs():
    module = VALIDATOR.with_name("inkjs")
    require(shutil.which("node") and module.is_dir(), "Run `npm install --prefix .venv inkjs`.")
    return module / "dist" / "ink-full.js"


@pytest.fixture(scope="session")
def renpy_folder():
    folder = Path("/usr/share/games/renpy")
    require(folder.is_dir(), "Install Debian's renpy.")
    return folder


@pytest.fixture(scope="session")
def godot():
    require(program := shutil.which("godot3-server"), "Install Debian's godot3-server.")
    return program


@pytest.fixture(scope="session")
def rig():
    """A triangle two units high, on two bones."""
    file = Glb({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 2]}]})
    attributes = {
        "POSITION": file.store(np.array([(-0.4, 0, 0), (0.4, 0, 0.2), (0, 2, 0)], "<f4"), VERTICES, bounded=True),
        "NORMAL": file.store(np.array([(0, 0, 1)] * 3, "<f4"), VERTICES),
        "JOINTS_0": file.store(np.array([(0, 0, 0, 0)] * 2 + [(1, 0, 0, 0)], "<u2"), VERTICES),
        "WEIGHTS_0": file.store(np.array([(1, 0, 0, 0)] * 3, "<f4"), VERTICES),
    }
    file.add(
        "meshes",
        {"primitives": [{"attributes": attributes, "indices": file.store(np.arange(3, dtype="<u2"), INDICES)}]},
    )
    binds = np.tile(np.eye(4, dtype="<f4"), (2, 1, 1))
    binds[1, 3, :3] = 0.5, -1.4, 0
    file.add("skins", {"joints": [0, 1], "inverseBindMatrices": file.store(binds)})
    hand = {"name": "mixamorig:RightHand", "translation": [-0.5, 1.4, 0]}
    file.json["nodes"] = [{"name": "Hips", "children": [1]}, hand, {"name": "Skin", "mesh": 0, "skin": 0}]
    times = file.store(np.array([0, 1], "<f4"), bounded=True)
    for name, height in HEIGHTS.items():
        sampler = {"input": times, "output": file.store(np.array([(-0.5, height, 0)] * 2, "<f4"))}
        channel = {"sampler": 0, "target": {"node": 1, "path": "translation"}}
        file.add("animations", {"name": name, "samplers": [sampler], "channels": [channel]})
    return bytes(file)
