"""Whole commands, from start to exit: a book beside spaCy, a cold start, ten times the text, ten times the domain.

python -m benchmarks.speed DATA SPACY_MODEL [book] [cold] [text] [domain]
"""

import argparse
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import fabula
from fabula import lexicon
from fabula.files import read_text

FABULA = str(Path(sys.executable).with_name("fabula"))
_LIBRARIES = "import click, lark, numpy, onnxruntime, pydantic, ruamel.yaml, tokenizers"
_SPACY = """
import sys, spacy
text = open(sys.argv[2], encoding="utf-8").read()
paragraphs = (" ".join(part.split()) for part in text.split("\\n\\n"))
for doc in spacy.load(sys.argv[1]).pipe(paragraphs, batch_size=64, n_process=int(sys.argv[3])): pass
"""
_SHARE = """
import time
from fabula.cli.main import main, tune_process
tune_process()
from fabula.reading.encoder import Encoder
spent, encode = [], Encoder.encode
def timed(*given):
    start, encoded = time.thread_time(), encode(*given)
    spent.append(time.thread_time() - start)
    return encoded
Encoder.encode = timed
main(standalone_mode=False)
print(1 - sum(spent) / time.process_time())
"""
_BOOKS = ("wizard-of-oz.txt", "grimm.txt", "jacobs-english-fairy-tales.txt")
_TYPES = {"person": "person", "animal": "animal", "artifact": "item", "location": "place"}


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float  # of the largest process

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu:.2f} s of CPU), {self.megabytes:.0f} MB"


def cost(*command: str | Path, repeats: int = 1) -> Cost:
    """The run with the median time."""
    costs = []
    for _ in range(repeats):
        start = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        assert status == 0, command
        costs.append(Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return sorted(costs)[repeats // 2]


def ground(text: Path, *options: str | Path, repeats: int = 1) -> Cost:
    return cost(FABULA, "ground", text, "--format", "jsonl", *options, repeats=repeats)


def opening(data: Path, words: int, scratch: Path) -> Path:
    text = "\n\n".join(read_text(data / "texts" / name) for name in _BOOKS)
    path = scratch / f"{words}.txt"
    path.write_text(text[: next(islice(re.finditer(r"\S+", text), words, None)).start()], newline="")
    return path


def drafted(text: Path) -> Path:
    cost(FABULA, "draft", text, "-o", text.with_suffix(".yaml"))
    return text.with_suffix(".yaml")


def book(data: Path, scratch: Path, spacy_model: str) -> Iterator[tuple[str, str]]:
    (path := scratch / "book.txt").write_text(read_text(data / "texts" / _BOOKS[0]).replace("\r\n", "\n"))
    words = len(path.read_text().split())
    costs = {f"spaCy, `n_process={n}`": cost(sys.executable, "-c", _SPACY, spacy_model, path, str(n)) for n in (1, 2)}
    costs |= {"given cast": ground(path, "--domain", drafted(path)), "drafted cast": ground(path)}
    for name, each in costs.items():
        yield f"Book of {words:,} words: {name}", f"{words / each.seconds:,.0f} words/s; {each}"
    for name, options in (("given", ["--domain", path.with_suffix(".yaml")]), ("drafted", [])):
        run = [sys.executable, "-c", _SHARE, "ground", path, "--format", "jsonl", *options]
        share = float(subprocess.run(run, capture_output=True, text=True, check=True).stdout.splitlines()[-1])
        yield f"Processor time outside the encoder, {name} cast", f"{share:.0%}"


def cold(data: Path, scratch: Path, spacy_model: str) -> Iterator[tuple[str, str]]:
    (path := scratch / "sentence.txt").write_text("The fox's cub ran to the river.")
    yield "One sentence", str(ground(path, repeats=5))
    yield "Importing the libraries that it needs", str(cost(sys.executable, "-c", _LIBRARIES, repeats=5))
    yield "`--help`", str(cost(FABULA, "--help", repeats=5))


def text(data: Path, scratch: Path, spacy_model: str) -> Iterator[tuple[str, str]]:
    small, large = (ground(opening(data, words, scratch)) for words in (20_000, 200_000))
    yield "20,000 words", str(small)
    yield "200,000 words", f"{large}: {large.seconds / small.seconds:.1f} times the time"


def _commonest(part: str) -> list[str]:
    with sqlite3.connect(Path(lexicon.__file__).parent / "data" / "lexicon.sqlite") as database:
        rows = database.execute("select word from senses where part = ? order by count desc, word limit 8000", (part,))
        return [word for (word,) in rows if word.isalpha() and len(word) > 2]


def sized_domain(cast: Path, size: int) -> Path:
    """`storybook` and the text's own cast, cut or filled up with WordNet's commonest verbs and concrete nouns."""
    base = fabula.load_domain(cast)
    entities = {name: {"type": each.types, "gender": each.gender} for name, each in base.entities.items()}
    for noun in _commonest("noun"):
        if kind := _TYPES.get(lexicon.category(noun, "noun")):
            entities.setdefault(noun, {"type": kind})
    slots = {"params": {"subject": "character"}, "optional": {"object": "character", "item": "item", "to": "place"}}
    verbs = [verb for verb in _commonest("verb") if verb not in base.actions][: size - len(base.actions)]
    actions = {verb: slots | {"preconditions": "alive(subject)"} for verb in verbs}
    names = list(entities)
    kept = names[: len(base.entities)][:: -(-len(base.entities) // size)] + names[len(base.entities) :]
    content = {"include": "storybook", "entities": {name: entities[name] for name in kept[:size]}, "actions": actions}
    (path := cast.with_name(f"domain-{size}.yaml")).write_text(json.dumps(content, indent=1))
    loaded = fabula.load_domain(path)
    assert len(loaded.entities) == len(loaded.actions) == size
    return path


def domain(data: Path, scratch: Path, spacy_model: str) -> Iterator[tuple[str, str]]:
    cast = drafted(path := opening(data, 20_000, scratch))
    sizes = [times * len(fabula.load_domain(cast).actions) for times in (1, 10)]
    small, large = (ground(path, "--domain", sized_domain(cast, size)) for size in sizes)
    yield f"{sizes[0]:,} actions, and as many entities", str(small)
    yield f"{sizes[1]:,} of each", f"{large}: {large.seconds / small.seconds:.1f} times the time"


def main() -> None:
    measures = {measure.__name__: measure for measure in (book, cold, text, domain)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("spacy_model", help="the name or folder of en_core_web_sm")
    parser.add_argument("measures", nargs="*", default=list(measures))
    options = parser.parse_args()
    print("| Run | Result |\n|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.measures:
            for row in measures[name](options.data, Path(scratch), options.spacy_model):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
