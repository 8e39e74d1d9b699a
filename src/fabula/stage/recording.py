"""Plays the page in a headless browser, for a video or a storyboard."""

import base64
import html
import shutil
import subprocess
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib.resources import files
from importlib.util import find_spec
from math import ceil, sqrt
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import jinja2

from fabula.errors import InputError

HEIGHTS = {"mp4": 540, "png": 270}  # of a frame, in pixels
FRAME_RATE = 15
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_NOT_MARKUP = str.maketrans("{}\\", "｛｝＼")  # ffmpeg garbles these in subtitles, where they start its style codes
_NO_EXTRA = "A video or a storyboard needs an extra. Install it with: pip install 'fabula[video]'"
_NO_BROWSER = "A video or a storyboard needs Chromium. Install it with: playwright install --with-deps chromium"


class Screen:
    """A browser page. It lives in a thread of its own, for Playwright refuses one with an event loop, as Jupyter's."""

    def __init__(self, thread: ThreadPoolExecutor, page: Any, folder: Path) -> None:
        self._thread, self._page, self.folder = thread, page, folder

    def _do(self, name: str, *arguments: Any, **options: Any) -> Any:
        return self._thread.submit(getattr(self._page, name), *arguments, **options).result()

    def visit(self, content: bytes, width: int, height: int, fragment: str = "") -> None:
        (path := self.folder / f"{len(list(self.folder.iterdir()))}.html").write_bytes(content)
        self._do("set_viewport_size", {"width": width, "height": height})
        self._do("goto", path.as_uri() + fragment, timeout=0)

    def load(self, page: bytes, height: int, captioned: bool) -> dict[str, Any]:
        """Returns the story's data."""
        strip = height // 12 * 2 * captioned
        self.visit(page, round(height * 8 / 9) * 2, height // 2 * 2 + strip, f"#t=0&film={strip}")
        self._do("wait_for_function", "() => window.player", timeout=120_000)
        return dict(self._do("evaluate", "player.story"))

    def frame(self, time: float) -> bytes:
        self._do("evaluate", "time => player.show(time)", time)
        return bytes(self._do("screenshot", type="jpeg", quality=92, timeout=0))

    def whole(self) -> bytes:
        return bytes(self._do("screenshot", full_page=True, timeout=0))


@contextmanager
def screen() -> Iterator[Screen]:
    if not (find_spec("playwright") and find_spec("imageio_ffmpeg")):
        raise InputError(_NO_EXTRA)
    from playwright.sync_api import Error, sync_playwright

    def launch() -> Any:
        program = next(filter(None, map(shutil.which, _BROWSERS)), None)
        chromium = running.enter_context(sync_playwright()).chromium
        try:
            return chromium.launch(executable_path=program, args=["--enable-unsafe-swiftshader"]).new_page()
        except Error:
            raise InputError(_NO_BROWSER) from None

    running = ExitStack()
    with ThreadPoolExecutor(1) as thread, TemporaryDirectory() as folder:
        try:
            yield Screen(thread, thread.submit(launch).result(), Path(folder))
        finally:
            thread.submit(running.close).result()


def _beats(story: dict[str, Any]) -> list[dict[str, Any]]:
    """One cue of those that start together."""
    return list({cue["start"]: cue for cue in reversed(story["cues"])}.values())[::-1]


def storyboard(browser: Screen, page: bytes, title: str, height: int) -> bytes:
    story = browser.load(page, height, captioned=False)
    panels = []
    for cue in (cue for cue in _beats(story) if cue["direction"] not in ("fade_in", "fade_out") or cue["nodes"]):
        scene = [each for each in story["scenes"] if each["start"] <= cue["start"]][-1]
        picture = base64.b64encode(browser.frame(cue["peak"])).decode()
        panels.append({"picture": picture, "words": cue["words"], "scene": scene})
    columns = min(len(panels), max(4, ceil(sqrt(len(panels)) * 0.8))) or 1
    template = jinja2.Template((files(__package__) / "player" / "sheet.html").read_text("utf-8"), autoescape=True)
    sheet = template.render(title=title, panels=panels, columns=columns)
    browser.visit(sheet.encode(errors="replace"), columns * (height * 16 // 9 + 12) + 12, 100)
    return browser.whole()


def subtitles(story: dict[str, Any]) -> str:
    """As WebVTT: each sentence once, for as long as it is played."""
    beats, lines = _beats(story), list[tuple[float, float, str]]()
    for cue, end in zip(beats, [*(cue["start"] for cue in beats[1:]), story["duration"]], strict=True):
        words = " ".join("".join(cue["words"]).translate(_NOT_MARKUP).split())
        start = lines.pop()[0] if lines and lines[-1][2] == words else cue["start"]
        lines.append((start, end, words))

    def clock(time: float) -> str:
        seconds, thousandths = divmod(round(time * 1000), 1000)
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{thousandths:03}"

    cues = (f"{clock(start)} --> {clock(end)}\n{html.escape(words, False)}\n" for start, end, words in lines if words)
    return "\n".join(["WEBVTT\n", *cues])


def video(
    browser: Screen, page: bytes, height: int, rate: int, report: Callable[[str, int, int], None] | None
) -> bytes:
    from imageio_ffmpeg import get_ffmpeg_exe

    story = browser.load(page, height, captioned=True)
    words, film = browser.folder / "words.vtt", browser.folder / "film.mp4"
    words.write_text(subtitles(story), "utf-8", errors="replace")
    command = [get_ffmpeg_exe(), "-v", "error", "-f", "image2pipe", "-c:v", "mjpeg", "-framerate", str(rate), "-i", "-"]
    command += ["-i", str(words), "-c:v", "libx264", "-preset", "veryfast", "-vf", "scale=out_range=tv,format=yuv420p"]
    command += ["-c:s", "mov_text", "-metadata:s:s:0", "language=eng", "-movflags", "+faststart", str(film)]
    count = ceil(story["duration"] * rate)
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin is not None
        for number in range(count):
            encoder.stdin.write(browser.frame(number / rate))
            if report:
                report("Recording", number + 1, count)
    if encoder.returncode:
        raise InputError("ffmpeg could not write the video. Check the free space in the temporary folder.")
    return film.read_bytes()
