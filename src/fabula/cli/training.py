"""`fabula train` and `fabula evaluate`."""

from pathlib import Path
from typing import Any

import click

import fabula
from fabula.cli.common import (
    common_options,
    decoding_options,
    from_scratch_option,
    model_output_option,
    output_option,
    progress_bar,
    reserve,
    tell,
    writing,
)

_labelled = click.argument("labelled", nargs=-1, required=True, type=click.Path())


@click.command()
@_labelled
@model_output_option
@common_options
@from_scratch_option
@click.option("--candidates", is_flag=True, help="Learn from the candidates.jsonl beside each story, not from gold.")
@click.option(
    "--features",
    type=click.Choice(["full", "paper"]),
    help="Paper is Ludwig et al.'s set. Another set than the starting model's keeps only that model's entity linker. "
    "[default: the starting model's, which is full]",
)
@click.option(
    "--method",
    type=click.Choice(["likelihood", "constrained"]),
    default="likelihood",
    show_default=True,
    help="Constrained is Ludwig et al.'s convex problem, with the domain's exclusions.",
)
@click.option(
    "--solver",
    type=click.Choice(["interior-point", "active-set"]),
    help="For the constrained method. [default: active-set]",
)
@click.option(
    "--bound",
    type=click.FloatRange(0, 1),
    help="For the constrained method: how likely an excluded pair may be. [default: 0.05]",
)
def train(labelled: tuple[str, ...], output: Path, **options: Any) -> None:
    """Fit a model to labels.

    LABELLED is a story folder (story.txt, domain.yaml, gold.jsonl), a folder of them, or a corpus with events.

    \b
    Example:
      fabula train stories/ -o my.model
      fabula ground new.txt --domain cast.yaml --model my.model
    """
    reserve(output)
    with progress_bar() as progress:
        fabula.train(labelled, progress=progress, **options).save(output)
    tell(f"Wrote {output}.")


@click.command()
@_labelled
@common_options
@decoding_options
@output_option
def evaluate(labelled: tuple[str, ...], output: Path | None, **options: Any) -> None:
    """Score a model against labels.

    \b
    Example:
      fabula evaluate stories/ --model my.model
    """
    from fabula.formats.output import printable

    reserve(output)
    with progress_bar() as progress:
        scores = fabula.evaluate(labelled, progress=progress, **options)
    with writing(output) as write:
        for key, figures in scores.items():
            cells = [f"{name} {round(figure, 3):<6}" for name, figure in figures.items()]
            write(f"{printable(key):12} {' '.join(cells)}".rstrip() + "\n")
