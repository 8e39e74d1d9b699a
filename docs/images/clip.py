"""Records the README's clip from the example story. It needs chromium on the PATH.

Usage: python docs/images/clip.py
"""

import io
import shutil
import tempfile
from importlib.resources import files
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

import fabula

FIRST, LAST = "crawl", "fall"  # the actions that the clip starts and ends with
SPEED, FRAME_RATE, COLORS = 2.0, 8, 64
SIZE = {"width": 448, "height": 290}
STYLE = """
aside, #controls { display: none } body { display: block } main { height: 100% }
#caption { height: 56px; padding: 2px 8px } #sentence, .bubble { font-size: 13px } #event { font-size: 10px }
"""


def record(page_file: Path) -> list[Image.Image]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page = browser.new_page(viewport=SIZE)
        page.goto(f"{page_file.as_uri()}#t=0")
        page.add_style_tag(content=STYLE)
        page.wait_for_function("() => window.player")
        cues = {cue["event"].partition("(")[0]: cue for cue in page.evaluate("player.story.cues")}
        frames = []
        for time in np.arange(cues[FIRST]["start"], cues[LAST]["end"], SPEED / FRAME_RATE):
            page.evaluate("time => player.show(time)", float(time))
            frames.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
        return frames


def save(frames: list[Image.Image], path: Path) -> None:
    # One palette and no dithering keep flat colours flat, which is what GIF compresses.
    sample = Image.fromarray(np.concatenate(frames[::6]))
    palette = sample.quantize(COLORS, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 // FRAME_RATE, loop=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fabula.animate(Path(str(files("fabula") / "example" / "story.txt")), Path(folder, "story.html"))
        save(record(Path(folder, "story.html")), Path(__file__).with_name("example.gif"))
