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
    "-o", "--output", type=FILE, required=True, help="The file to write: .html to watch, or .glb for an engine."
)
@click.option("--events", type=FILE, help="Play this .jsonl, as `ground` wrote it or as edited, instead of grounding.")
@common_options
@click.option("--fill-gaps", is_flag=True, help="Also play the steps that the text skips.")
@click.option("--all-times", is_flag=True, help="Also play flashbacks, habits and dreams.")
@decoding_options
@corrections_option
def animate(source: str, output: Path, **options: Any) -> None:
    """Turn a text into a 3-D animation.

    \b
    Example:
      fabula animate story.txt -o story.html
      fabula animate story.txt --events corrected.jsonl -o story.glb
    """
    from fabula.api import animation

    with progress_bar():
        animation.animate(Path(source), output, **options)
    tell(f"Wrote {output}")
