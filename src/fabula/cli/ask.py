"""`fabula ask`."""

from pathlib import Path
from typing import Any

import click

from fabula.cli.common import common_options, corrections_option, decoding_options, output_option, reserve, writing


@click.command()
@click.argument("source", metavar="INPUT", type=click.Path(allow_dash=True))
@click.argument("question")
@click.option("--at", type=int, metavar="N", help="Answer after sentence N, counted from 1. [default: at the end]")
@common_options
@output_option
@click.option("--fill-gaps", is_flag=True, help="First insert the steps that the text skips.")
@decoding_options
@corrections_option
def ask(source: str, question: str, output: Path | None, **options: Any) -> None:
    """Answer a question about a story.

    The first line is the bare answer, or "unknown". The sentences that support it follow.

    \b
    Example:
      fabula ask story.txt "Where is the apple?" --at 5
      fabula ask story.txt "Who gave the apple to the fox?"
      fabula ask story.txt "holds(?who, apple) and not asleep(?who)"
    """
    from fabula.api import asking
    from fabula.formats.output import printable

    reserve(output)
    answer = asking.ask(Path(source), question, **options)
    with writing(output) as write:
        write(printable(answer.text) + "\n")
        for number, sentence in answer.support:
            write(f"{number:>4}  {printable(sentence)}\n")
