"""`fabula animate`."""

from pathlib import Path
from typing import Any

import click

from fabula.cli.common import (
    FILE,
    common_options,
    corrections_option,
    decoding_options,
    progress_bar,
    tell,
)


@click.command()
@click.argument("source", metavar="INPUT", type=click.Path(allow_dash=True))
@click.option(
    "-o", "--output", type=FILE, required=True, help="A page (.html), glTF (.glb), video (.mp4) or storyboard (.png)."
)
@click.option("--events", type=FILE, help="Play this .jsonl, as `ground` wrote it or as edited, instead of grounding.")
@common_options
@click.option("--fill-gaps", is_flag=True, help="Also play the steps that the text skips.")
@click.option("--all-times", is_flag=True, help="Also play flashbacks, habits and dreams.")
@click.option("--height", type=int, help="Of a frame, in pixels.  [default: 540 in a video, 270 in a storyboard]")
@click.option("--fps", type=int, default=15, show_default=True, help="A video's frames a second.")
@decoding_options
@corrections_option
def animate(source: str, output: Path, **options: Any) -> None:
    """Turn a text into a 3-D animation.

    \b
    Example:
      fabula animate story.txt -o story.html
      fabula animate script.fountain -o storyboard.png
      fabula animate story.txt --events corrected.jsonl -o story.glb
    """
    from fabula.api import animation

    with progress_bar() as progress:
        animation.animate(Path(source), output, progress=progress, **options)
    tell(f"Wrote {output}")
