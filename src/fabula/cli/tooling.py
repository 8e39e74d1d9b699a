"""`fabula schema` and `fabula completion`."""

import json
from pathlib import Path

import click
from click.shell_completion import get_completion_class

from fabula.cli.common import output_option, reserve, writing


@click.command()
@click.argument("kind", type=click.Choice(["domain", "event", "mapping", "cues"]))
@output_option
def schema(kind: str, output: Path | None) -> None:
    """Print the JSON Schema of a domain file or of an event row, or the XSD of XML events or of a cues file.

    \b
    Example:
      fabula schema domain -o domain.schema.json
    Then start a domain with this line, and a YAML editor completes and checks it:
      # yaml-language-server: $schema=domain.schema.json
    """
    from fabula.domain.schema import domain_schema
    from fabula.formats import mapping
    from fabula.formats.event_schema import event_schema
    from fabula.reading import cues_file

    reserve(output)
    with writing(output) as write:
        if kind in ("mapping", "cues"):
            write((mapping if kind == "mapping" else cues_file).SCHEMA.read_text("utf-8"))
        else:
            write(json.dumps(domain_schema() if kind == "domain" else event_schema(), indent=2) + "\n")


@click.command()
@click.argument("shell", type=click.Choice(["bash", "fish", "zsh"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that makes a shell complete fabula's commands.

    \b
    Example, for ~/.bashrc:
      eval "$(fabula completion bash)"
    """
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(context.find_root().command, {}, "fabula", "_FABULA_COMPLETE").source())
