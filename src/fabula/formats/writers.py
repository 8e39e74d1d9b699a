"""Each output format by name."""

from collections.abc import Callable, Iterable, Iterator

from fabula.decoding.events import Event, Skipped
from fabula.decoding.pipeline import Item
from fabula.decoding.playthrough import Step
from fabula.domain.model import Domain
from fabula.formats import mapping
from fabula.formats.jsonl import jsonl_lines
from fabula.formats.output import Output
from fabula.formats.plan import comment, plan_lines
from fabula.formats.script import script_lines
from fabula.formats.table import table_lines


def rows_of(items: Iterable[Item], output: Output) -> Iterator[Event | Skipped]:
    for item in items:
        if isinstance(item, Step) and isinstance(item.what, Event):
            yield item.what
        elif isinstance(item, Skipped) and output.skipped:
            yield item


def _plan(items: Iterable[Item], output: Output) -> Iterator[str]:
    yield comment(output.source)
    yield from plan_lines(rows_of(items, output), output.domain, output.text)


def wrapping(form: str, domain: Domain | None = None) -> tuple[str, str]:
    """What goes before the first text and after the last."""
    if form == "script" and domain:
        header, footer = (part and part.rstrip("\n") + "\n" for part in (domain.script.header, domain.script.footer))
        return header, footer
    return (mapping.HEAD, mapping.TAIL) if form == "xml" else ("", "")


WRITERS: dict[str, Callable[[Iterable[Item], Output], Iterator[str]]] = {
    "table": table_lines,
    "jsonl": jsonl_lines,
    "xml": mapping.sentence_elements,
    "pddl": _plan,
    "script": lambda items, output: script_lines(
        rows_of(items, output), output.domain, output.source, output.all_times
    ),
}
