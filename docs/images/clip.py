"""Records the README's clip from a short screenplay. It needs chromium on the PATH.

Usage: python docs/images/clip.py
"""

import io
import shutil
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

import fabula

STORY = """EXT. FOREST - DAY

Mina picks up an apple. A fox runs to her. She gives the apple to the fox.

INT. KITCHEN - NIGHT

Mina enters. The fox follows her.

MINA
Still hungry?

She dances with the fox.
"""
SPEED, FRAME_RATE, COLORS = 2.0, 7, 96
SIZE = {"width": 448, "height": 290}


def record(page_file: Path) -> list[Image.Image]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page = browser.new_page(viewport=SIZE)
        page.goto(f"{page_file.as_uri()}#t=0&film=38")
        page.wait_for_function("() => window.player")
        frames = []
        for time in np.arange(1, page.evaluate("player.story.duration") - 1, SPEED / FRAME_RATE):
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
        fabula.animate(STORY, Path(folder, "story.html"))
        save(record(Path(folder, "story.html")), Path(__file__).with_name("example.gif"))
