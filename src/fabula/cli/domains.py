"""`fabula draft` and `fabula check`."""

from pathlib import Path

import click

import fabula
from fabula.cli.common import output_option, problem_option, reserve, tell, text_options, writing
from fabula.texts.segments import Kind


@click.command()
@click.argument("text", metavar="INPUT", type=click.Path(allow_dash=True, path_type=Path))
@click.option("--domain", type=click.Path(), help="Draft in its types, and only what it lacks.  [default: storybook]")
@problem_option
@text_options
@output_option
def draft(
    text: Path, domain: str | None, problem: str | None, encoding: str | None, kind: Kind | None, output: Path | None
) -> None:
    """Print a domain with the text's cast, to edit.

    \b
    Example:
      fabula draft story.txt -o cast.yaml
      fabula draft scene.fountain --domain commands.yaml -o cast.yaml
      fabula draft hero.glb -o actions.yaml    # an action for each clip
    """
    from fabula.api.resolving import drafted_yaml, narrative_of

    reserve(output)
    if text.suffix.lower() == ".glb":
        from fabula.stage.drafting import actions_yaml

        drafted = actions_yaml(text)
    else:
        drafted = drafted_yaml(narrative_of(text, encoding, kind), domain, problem, output.parent if output else Path())
    with writing(output) as write:
        write(drafted)


@click.command()
@click.argument("domain", type=click.Path())
@problem_option
def check(domain: str, problem: str | None) -> None:
    """Validate a domain, and warn of what can never be used.

    \b
    Example:
      fabula check cast.yaml
    """
    loaded = fabula.load_domain(domain, problem)
    found = fabula.check(loaded)
    for warning in found:
        tell(f"Warning: {domain}: {warning}")
    counts = {"actions": loaded.actions, "entities": loaded.entities, "fluents": loaded.fluents, "warnings": found}
    with writing(None) as write:
        write(f"The domain is valid ({', '.join(f'{kind}: {len(each)}' for kind, each in counts.items())}).\n")
