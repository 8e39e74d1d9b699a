"""The outside tools that tests use. Without one its tests are skipped, except in CI."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

VALIDATOR = Path(__file__).parents[1] / ".venv" / "node_modules" / "gltf-validator"
VALIDATE = """
require(process.argv[1]).validateBytes(new Uint8Array(require("fs").readFileSync(0)), {maxIssues: 0})
  .then((report) => console.log(JSON.stringify(report.issues.messages.filter((issue) => issue.severity < 2))));
"""


def require(present, remedy):
    if not present:
        (pytest.fail if os.environ.get("FABULA_NO_SKIPS") else pytest.skip)(remedy)


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium, through Playwright. WebGL is drawn in software, so keep the pages small."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    require(program, "Browser tests need chromium on the PATH.")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--enable-unsafe-swiftshader"])
        yield chromium
        chromium.close()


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
