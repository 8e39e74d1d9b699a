"""The texts that a command is given: files, standard input and corpora."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fabula.errors import InputError, suggest
from fabula.files import MAX_FILE_BYTES, bad_byte, read_bytes, read_lines, read_standard_input, read_text
from fabula.reading.cues import Sentence
from fabula.reading.cues_file import is_cues, parse_cues
from fabula.reading.marks import MarkedSentence
from fabula.reading.reader import Encode, read
from fabula.reading.relabelling import read_marked
from fabula.texts.docx import docx_text
from fabula.texts.fdx import check_fdx, is_fdx
from fabula.texts.kinds import kind_by_ending
from fabula.texts.segmentation import check_lines
from fabula.texts.segments import KINDS, Kind

STANDARD_INPUT = "-"
STORY_FILE = "story.txt"


@dataclass(frozen=True)
class Narrative:
    source: str
    text: str
    folder: Path | None = None  # where a domain.yaml may lie beside it
    row: Mapping[str, Any] = field(default_factory=dict)  # of a corpus
    file: str | None = None
    line: int | None = None
    marks: tuple[MarkedSentence, ...] | None = None  # of a cues file
    kind: Kind | None = None  # None if the content is to decide

    def as_kind(self, kind: Kind | None) -> "Narrative":
        """Without a kind, a file's ending gives it."""
        if kind is not None and kind not in KINDS:
            raise InputError(f"There is no kind of text '{kind}'. {suggest(kind, KINDS)}")
        kind = kind or (kind_by_ending(self.source) if self.line is None else None)
        if self.line is None and (kind == "fdx" or (kind is None and is_fdx(self.text))):
            check_fdx(self.text, self.source)
        return replace(self, kind=kind)

    def sentences(self, one_per_line: bool = False, encode: Encode | None = None) -> Iterator[Sentence]:
        if one_per_line:
            check_lines(self.text, self.source)
        if self.marks is None:
            return read(self.text, one_per_line, encode, self.kind)
        return read_marked(self.text, self.marks, one_per_line, encode, self.kind)


def is_corpus(path: Path) -> bool:
    return path.name.lower().endswith((".jsonl", ".jsonl.gz"))


def json_rows(path: Path, encoding: str | None = None) -> Iterator[tuple[int, dict[str, Any] | InputError]]:
    """Each object of a JSON Lines file with its line, or what is wrong with that line."""
    is_first = True
    for number, line in enumerate(read_lines(path, encoding), 1):
        if not (line := line.removeprefix("\ufeff").strip()) or line.startswith("```"):  # as copied from Markdown
            continue
        if is_first and (line in ("[", "{") or line.replace(" ", "").startswith("[{")):
            remedy = "Put one object on each line, as `jq -c '.[]'` does for an array."
            raise InputError(f"This is one JSON value, not JSON Lines. {remedy}", path, number)
        is_first = False
        try:
            line.encode()
            row = json.loads(line, strict=False)
        except UnicodeEncodeError as failure:
            byte = ord(line[failure.start]) & 0xFF  # its surrogate is U+DC00 plus the byte
            yield number, InputError(bad_byte(byte, failure.start + 1, encoding), path, number)
        except (ValueError, RecursionError) as failure:
            detail = f" ({failure.msg} at column {failure.colno})" if isinstance(failure, json.JSONDecodeError) else ""
            yield number, InputError(f"This is not valid JSON{detail}. Put one object on each line.", path, number)
        else:
            wrong = InputError("This is not a JSON object. Put one {…} on each line.", path, number)
            yield number, row if isinstance(row, dict) else wrong


def corpus_rows(path: Path, encoding: str | None = None) -> Iterator[Narrative | InputError]:
    seen: dict[str, int] = {}
    for number, row in json_rows(path, encoding):
        if isinstance(row, InputError):
            yield row
        elif not isinstance(row.get("id"), str | int):
            yield InputError("This row has no 'id'. Give each row an 'id' and a 'text'.", path, number)
        elif not isinstance(row.get("text"), str):
            yield InputError(f"Row '{row['id']}' has no 'text'. Give the story as a string.", path, number)
        elif (first := seen.setdefault(str(row["id"]), number)) != number:
            yield InputError(f"The id '{row['id']}' is also on line {first}. Give each row its own.", path, number)
        else:
            yield Narrative(str(row["id"]), row["text"], path.parent, row, str(path), number)


def read_input(
    name: str | Path, encoding: str | None = None, kind: Kind | None = None
) -> Iterator[Narrative | InputError]:
    """A bad row of a corpus is yielded, not raised, so that the caller can go on to the rest."""
    return (each.as_kind(kind) if isinstance(each, Narrative) else each for each in _narratives(name, encoding))


def _narratives(name: str | Path, encoding: str | None) -> Iterator[Narrative | InputError]:
    path = Path(name)
    if str(name) == STANDARD_INPUT:
        yield from _unpacked(Narrative(STANDARD_INPUT, read_standard_input(encoding)))
    elif is_corpus(path):
        yield from corpus_rows(path, encoding)
    elif path.suffix.lower() in (".json", ".ndjson") and not path.is_dir():
        raise InputError("A corpus has one JSON object on each line, and a name that ends in .jsonl. Rename it.", path)
    elif path.is_dir():
        stories = story_files(path)
        if not stories:
            raise InputError(f"This folder has no {STORY_FILE}, and no folder in it has. Name a text file.", path)
        for story in stories:
            yield from _narratives(story, encoding)
    elif path.suffix.lower() == ".docx":
        yield Narrative(str(name), docx_text(read_bytes(path), str(name), MAX_FILE_BYTES), path.parent, file=str(name))
    else:
        yield from _unpacked(Narrative(str(name), read_text(path, encoding), path.parent, file=str(name)))


def _unpacked(whole: Narrative) -> list[Narrative]:
    """The stories of a cues file, or else the text itself."""
    if not is_cues(whole.source, whole.text):
        return [whole]
    stories = list(parse_cues(whole.text, whole.file or "standard input"))
    return [
        replace(whole, source=source or whole.source + f"#{number}" * (len(stories) > 1), text=text, marks=marks)
        for number, (source, text, marks) in enumerate(stories, 1)
    ]


def story_files(folder: Path) -> list[Path]:
    return [folder / STORY_FILE] if (folder / STORY_FILE).exists() else sorted(folder.glob(f"*/{STORY_FILE}"))


def strictly(narratives: Iterator[Narrative | InputError]) -> Iterator[Narrative]:
    for narrative in narratives:
        if isinstance(narrative, InputError):
            raise narrative
        yield narrative
