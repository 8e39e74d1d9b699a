"""`fabula ground - --live`: one story over a pipe."""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from fabula.cli.common import tell, writing
from fabula.errors import FabulaError, InputError

if TYPE_CHECKING:
    from fabula.api.live import LiveStory

_NOT_LIVE = ("output", "workers", "scheduler", "all_times")
_REQUESTS = 'Send {"text": "…"}, {"ask": "…"}, {"ask": "…", "at": 3} or {"save": true}.'


def ground_live(
    inputs: tuple[str, ...], form: str, save: Path | None, skipped: bool, states: bool, options: dict[str, Any]
) -> None:
    """A bad line is reported, and the story goes on."""
    from fabula.api.live import LiveStory

    _check(inputs, form)
    lines = _lines(options.pop("encoding"))
    options = {name: value for name, value in options.items() if name not in _NOT_LIVE} | {"source": "-"}
    live = LiveStory.load(save, **options) if save and save.exists() else LiveStory(**options)
    session = _Session(live, save, skipped, states)
    if save:
        live.save(save)  # so that a place which cannot be written is refused before anything is told
    try:
        with writing(None) as write:
            for number, line in enumerate(lines, 1):
                write(session.answer(line, number))
    finally:
        if save:
            live.save(save)


def _check(inputs: tuple[str, ...], form: str) -> None:
    context = click.get_current_context()
    given = {
        p.name: p
        for p in context.command.params
        if context.get_parameter_source(p.name or "") != ParameterSource.DEFAULT
    }
    if inputs != ("-",):
        raise InputError("--live reads standard input. Give - as the only input.")
    if "form" in given and form != "jsonl":
        raise InputError(f"--live writes JSON Lines. Leave out --format {form}.")
    for name in (name for name in _NOT_LIVE if name in given):
        raise InputError(f"--live answers each line at once, on standard output. Leave out {given[name].opts[0]}.")


def _lines(encoding: str | None) -> Iterator[str]:
    try:
        return io.TextIOWrapper(sys.stdin.buffer, encoding or "utf-8-sig", "surrogateescape", newline="\n")
    except LookupError:
        raise InputError(f"'{encoding}' is not a text encoding. Use a name such as utf-8 or latin-1.") from None


class _Session:
    def __init__(self, live: "LiveStory", save: Path | None, skipped: bool, states: bool) -> None:
        self._live, self._save, self._skipped, self._states = live, save, skipped, states

    def answer(self, line: str, number: int) -> str:
        """A line of text gets its rows, if any. A request always gets one line, so that an engine can wait for it."""
        is_request = line.lstrip().startswith("{")
        try:
            if any("\udc80" <= character <= "\udcff" for character in line):
                raise InputError("This line is not in the expected encoding. Send UTF-8, or pass --encoding.")
            return json.dumps(self._reply(line)) + "\n" if is_request else "".join(self._rows(line))
        except FabulaError as error:
            if is_request:
                return json.dumps({"error": str(error)}) + "\n"
            tell(f"Error: standard input:{number}: {error.problem}")
            return ""

    def _reply(self, line: str) -> dict[str, Any]:
        try:
            request = json.loads(line, strict=False)
        except (ValueError, RecursionError):
            raise InputError(f"This starts with {{ but is not valid JSON. {_REQUESTS}") from None
        match request:
            case {"text": str(text), **rest} if not rest:
                return {"events": [json.loads(row) for row in self._rows(text)]}
            case {"ask": str(question), **rest} if rest.keys() <= {"at"} and isinstance(rest.get("at"), int | None):
                answer = self._live.ask(question, request.get("at"))
                return {"answer": answer.text, "values": answer.values, "support": answer.support}
            case {"save": True, **rest} if not rest:
                if self._save is None:
                    raise InputError("There is no file to save to. Start with --save FILE.")
                self._live.save(self._save)
                return {"saved": str(self._save)}
        raise InputError(f"This is not a request. {_REQUESTS}")

    def _rows(self, text: str) -> Iterator[str]:
        from fabula.api.live import feed_items
        from fabula.formats.jsonl import jsonl_lines
        from fabula.formats.output import Output

        items = feed_items(self._live, text)
        return jsonl_lines(items, Output("-", "", self._live.domain, self._skipped, self._states))
