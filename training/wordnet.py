"""Reads the WordNet 3.0 database files, as Debian's `wordnet-base` installs them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DEFAULT_FOLDER = Path("/usr/share/wordnet")
_SENSE_KEY_TYPE = {"noun": "1", "verb": "2"}


@dataclass(frozen=True)
class Synset:
    offset: int
    category: int  # the lexicographer file, such as noun.animal or verb.motion
    words: tuple[str, ...]
    pointers: tuple[tuple[str, int, str], ...]  # symbol, offset, part of speech
    definition: str


def _rows(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def synsets(folder: Path, part: str) -> dict[int, Synset]:
    found = {}
    for row in _rows(folder / f"data.{part}"):
        data, _, gloss = row.partition("|")
        fields = data.split()
        words_end = 4 + 2 * int(fields[3], 16)
        links = fields[words_end + 1 : words_end + 1 + 4 * int(fields[words_end])]
        found[int(fields[0])] = Synset(
            offset=int(fields[0]),
            category=int(fields[1]),
            words=tuple(word.lower().replace("_", " ") for word in fields[4:words_end:2]),
            pointers=tuple(zip(links[::4], map(int, links[1::4]), links[2::4], strict=True)),
            definition=gloss.split('"')[0].strip(" ;"),
        )
    return found


def senses(folder: Path, part: str) -> dict[str, list[int]]:
    """Each word's synsets, the commonest first."""
    rows = (row.split() for row in _rows(folder / f"index.{part}"))
    return {row[0].replace("_", " "): [int(offset) for offset in row[-int(row[2]) :]] for row in rows}


def irregular_forms(folder: Path, part: str) -> dict[str, list[str]]:
    rows = (row.split() for row in _rows(folder / f"{part}.exc"))
    return {form: lemmas for form, *lemmas in rows}


def sense_counts(folder: Path, part: str) -> Counter[tuple[str, int]]:
    """How often each (word, sense number) was met in WordNet's tagged corpus."""
    counts: Counter[tuple[str, int]] = Counter()
    for key, number, count in map(str.split, _rows(folder / "cntlist.rev")):
        word, _, rest = key.partition("%")
        if rest[0] == _SENSE_KEY_TYPE[part]:
            counts[word.replace("_", " "), int(number)] += int(count)
    return counts
