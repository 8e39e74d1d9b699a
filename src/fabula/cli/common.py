"""The options, output and progress bar that the commands share. Slow imports stay inside the commands."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from fabula.errors import InputError
from fabula.texts.segments import KINDS

BAD_INPUT, INTERRUPTED = 2, 130  # exit statuses
Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _complete_domain(context: click.Context, option: click.Parameter, typed: str) -> list[CompletionItem]:
    from fabula.domain.loading import builtin_names

    names = [name for name in builtin_names() if typed and name.startswith(typed) and not any(Path().glob(typed + "*"))]
    return [CompletionItem(name) for name in names] or [CompletionItem(typed, type="file")]


problem_option = click.option("--problem", type=click.Path(), help="The PDDL problem that goes with a PDDL domain.")
text_options = together(
    click.option("--encoding", help="Of the texts, if not UTF-8 or marked UTF-16: cp1252, for example."),
    click.option("--kind", type=click.Choice(KINDS), help="Of the texts. [default: by each one's ending or content]"),
)
output_option = click.option("-o", "--output", type=FILE, help="Write here instead of to standard output.")
model_output_option = click.option("-o", "--output", type=FILE, required=True, help="The model file to write.")
corrections_option = click.option(
    "--corrections/--no-corrections",
    default=True,
    help="Whether a text follows the workbench's corrections and taught model beside it. [default: it does]",
)
spreading_options = together(
    click.option("--workers", type=click.IntRange(1), default=1, metavar="N", help="Spread texts over N processes."),
    click.option("--scheduler", metavar="ADDRESS", help="Spread texts over this Dask cluster."),
)
from_scratch_option = click.option("--from-scratch", is_flag=True, help="Start from the reader's scores alone.")
common_options = together(
    click.option(
        "--domain",
        type=click.Path(),
        shell_complete=_complete_domain,
        help="A YAML file, a built-in name or a PDDL domain. [default: the domain.yaml beside each text, or else "
        "storybook with a drafted cast]",
    ),
    problem_option,
    click.option("--model", type=FILE, help="A model from `train` or `learn`. [default: the shipped one]"),
    click.option("--one-per-line", is_flag=True, help="Each line is a sentence with at most one event."),
    text_options,
)
llm_options = together(
    click.option(
        "--llm", metavar="MODEL", help="Send the passages of which fabula is least sure to this language model."
    ),
    click.option("--llm-url", metavar="URL", help="Its OpenAI-compatible server. A key is taken from FABULA_LLM_KEY."),
    click.option(
        "--llm-share", type=float, default=0.25, show_default=True, help="How much of a text to send; 1 is all."
    ),
    click.option("--llm-timeout", type=float, default=120.0, metavar="SECONDS", help="For one reply. [default: 120]"),
    click.option(
        "--llm-cache", type=click.Path(file_okay=False), help="Keep replies here. [default: your cache folder]"
    ),
)
decoding_options = together(
    click.option(
        "--decoder",
        type=click.Choice(["viterbi", "greedy"]),
        default="viterbi",
        show_default=True,
        help="Greedy is Hajishirzi and Amir's own recurrence.",
    ),
    click.option("--world/--no-world", default=True, help="Whether the world's state is evidence. [default: it is]"),
    click.option(
        "--facts/--no-facts",
        default=True,
        help='Whether sentences such as "The key was in the chest" change the state. [default: they do]',
    ),
    click.option(
        "--threshold", type=click.FloatRange(0, 1), default=0.0, help="Drop events whose joint probability is lower."
    ),
    click.option(
        "--search",
        type=click.Choice(["exact", "sga", "ga", "rrhc"]),
        default="exact",
        show_default=True,
        help="For each clause's best readings: Ludwig et al.'s genetic algorithm, a plain one, or hill climbing.",
    ),
    click.option("--seed", type=click.IntRange(min=0), default=0, help="Of a search that is not exact. [default: 0]"),
    llm_options,
)


def tell(message: str) -> None:
    """To standard error, without the control characters that a file's name or content may hold."""
    click.echo("".join(s if s.isprintable() or s == "\n" else repr(s)[1:-1] for s in message), err=True)


def reserve(output: Path | None) -> None:
    """For the rest of the command. Call it first, so that a bad output is refused before the work is done."""
    from fabula.outputs import reserving

    if output is not None and str(output) != "-":
        click.get_current_context().with_resource(reserving(output))


def is_file(output: Path | None) -> bool:
    from fabula.outputs import is_stream

    return output is not None and str(output) != "-" and not is_stream(output)


def keep_if_all_failed(output: Path | None, failed: int, texts: int) -> None:
    """Raised inside `writing`, this leaves an earlier file in place."""
    if 0 < texts <= failed and is_file(output):
        raise InputError("No row could be used, so this file is not written. Mend the rows named above.", output)


@contextmanager
def writing(output: Path | None) -> Iterator[Callable[[str], None]]:
    """Writes UTF-8 to standard output as it comes, or to a file that appears only when whole."""
    from fabula.outputs import replacing

    def to_standard_output(text: str) -> None:
        sys.stdout.buffer.write(text.encode(errors="replace"))
        sys.stdout.buffer.flush()

    if output is None or str(output) == "-":
        yield to_standard_output
        return
    with replacing(output) as stream:
        yield lambda text: stream.writelines([text.encode(errors="replace")])


@contextmanager
def progress_bar(shown: bool = True) -> Iterator[Callable[[str, int, int], None]]:
    if not shown or not sys.stderr.isatty():
        yield lambda task, done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        bar = progress.add_task("Starting", total=None)
        yield lambda task, done, total: progress.update(bar, description=task, completed=done, total=total)
