"""`fabula read`."""

from pathlib import Path

import click

from fabula.cli.common import output_option, reserve, text_options, writing
from fabula.texts.segments import Kind


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(allow_dash=True))
@click.option("--one-per-line", is_flag=True, help="Each line is a sentence.")
@text_options
@output_option
def read(
    inputs: tuple[str, ...], one_per_line: bool, encoding: str | None, kind: Kind | None, output: Path | None
) -> None:
    """Write the texts' predicates and roles as XML.

    `ground` accepts the file, also if you edit it or another role labeller writes it.

    \b
    Example:
      fabula read story.txt -o cues.xml
      fabula ground cues.xml --domain cast.yaml
    """
    from fabula.api.resolving import narratives_of
    from fabula.formats.cues import cues_lines

    reserve(output)
    narratives = list(narratives_of(inputs, encoding, kind))  # so that a missing file is refused before any output
    with writing(output) as write:
        for lines in cues_lines(narratives, one_per_line):
            write(lines)
