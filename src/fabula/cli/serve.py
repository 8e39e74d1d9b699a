"""`fabula serve`."""

import sys
from pathlib import Path
from typing import Any

import click

import fabula
from fabula.cli.common import llm_options


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), default=".")
@click.option("--port", type=click.IntRange(0, 65535), default=8642, show_default=True, help="0 takes any free one.")
@click.option("--browser/--no-browser", default=None, help="Whether to open the page. [default: in a terminal]")
@llm_options
def serve(folder: Path, port: int, browser: bool | None, **llm: Any) -> None:
    """Open the workbench: paste a story, correct it, and it learns.

    FOLDER holds story.txt, domain.yaml and gold.jsonl, or will. It is the current one unless named.

    \b
    Example:
      fabula serve my-story
    """
    fabula.serve(folder, port=port, browser=sys.stderr.isatty() if browser is None else browser, **llm)
