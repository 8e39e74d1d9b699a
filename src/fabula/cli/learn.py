"""`fabula learn`."""

from pathlib import Path
from typing import Any

import click

import fabula
from fabula.cli.common import (
    common_options,
    from_scratch_option,
    model_output_option,
    progress_bar,
    reserve,
    spreading_options,
    tell,
)


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(allow_dash=True))
@model_output_option
@common_options
@from_scratch_option
@click.option(
    "--method",
    type=click.Choice(["em", "paper"]),
    default="em",
    show_default=True,
    help="Paper is Hajishirzi and Amir's own learner.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed and input give the same model.")
@spreading_options
def learn(inputs: tuple[str, ...], output: Path, **options: Any) -> None:
    """Fit a model without labels, from what the domain's actions need and do.

    INPUT is a text file, a folder of stories, - for standard input, or a corpus. Any labels there are not read.

    \b
    Example:
      fabula learn match1.txt match2.txt --domain robocup --one-per-line -o my.model
      fabula ground match3.txt --domain robocup --one-per-line --model my.model
    """
    reserve(output)
    with progress_bar() as progress:
        fabula.learn(inputs, progress=progress, **options).save(output)
    tell(f"Wrote {output}.")
