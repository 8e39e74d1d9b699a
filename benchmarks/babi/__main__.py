"""Answers bAbI's questions with the shipped reader and weights, and the domain file beside this one.

Usage: python -m benchmarks.babi DATA/babi [--part train] [--stories N] [--storybook]
"""

import gzip
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import click

import fabula
from fabula.domain.loading import parse_domain
from fabula.domain.model import Domain

DOMAIN = Path(__file__).with_name("domain.yaml")
_COUNTS = {"none": "0", "one": "1", "two": "2", "three": "3"}


class Asked(NamedTuple):
    after: int  # sentences
    question: str
    answer: frozenset[str]


def stories(path: Path) -> Iterator[tuple[list[str], list[Asked]]]:
    text = gzip.decompress(path.read_bytes()).decode()
    for story in re.split(r"(?m)^(?=1 )", text)[1:]:
        sentences, questions = [], []
        for line in story.splitlines():
            words, *rest = line.partition(" ")[2].split("\t")
            if rest:
                questions.append(Asked(len(sentences), words, frozenset(_COUNTS.get(rest[0], rest[0]).split(","))))
            else:
                sentences.append(words)
        yield sentences, questions


def on_storybook(domain: Domain) -> Domain:
    """The same cast with the actions of `storybook`."""
    cast = (
        f"  {e.name}: {{type: {e.types[0].replace('room', 'place')}, gender: {e.gender or 'neuter'}}}\n"
        for e in domain.entities.values()
    )
    return parse_domain("include: [storybook]\nentities:\n" + "".join(cast), "the cast")


def by_last_mention(sentences: list[str], question: str, answers: Counter[frozenset[str]]) -> frozenset[str]:
    """The last possible answer in the latest sentence that shares a name with the question, or else the commonest."""
    asked, possible = re.findall(r"\w+", question), {word for answer in answers for word in answer}
    names = {word for before, word in pairwise(asked) if word.istitle() or before == "the"}
    for words in (re.findall(r"\w+", sentence) for sentence in reversed(sentences)):
        if names & set(words) and (found := [word for word in words if word in possible - names - {"no"}]):
            return frozenset(found[-1:])
    return answers.most_common(1)[0][0]


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--part", type=click.Choice(["train", "test"]), default="test")
@click.option("--stories", "limit", type=int, help="Only the first N stories of each task.")
@click.option("--task", "tasks", multiple=True, help="Only this task.")
@click.option("--storybook", is_flag=True, help="Use the built-in actions instead of the domain file's four.")
@click.option("--errors", is_flag=True, help="Print each wrong answer.")
def main(folder: Path, part: str, limit: int | None, tasks: tuple[str, ...], storybook: bool, errors: bool) -> None:
    domain = on_storybook(fabula.load_domain(DOMAIN)) if storybook else fabula.load_domain(DOMAIN)
    rows = []
    print("| Task | fabula | Baseline |\n|---|---|---|")
    for path in sorted(folder.glob(f"qa*_{part}.txt.gz"), key=lambda path: int(path.name.partition("_")[0][2:])):
        number, name, _ = path.name.split("_")
        if tasks and number[2:] not in tasks:
            continue
        training = stories(path.with_name(path.name.replace("_test", "_train")))
        answers, tally = Counter(asked.answer for _, questions in training for asked in questions), Counter[str]()
        for sentences, questions in list(stories(path))[:limit]:
            story = fabula.ground(" ".join(sentences), domain)
            for after, question, answer in questions:
                given = fabula.ask(story, question, at=after)
                right = frozenset(given.text.split(", ")) == answer
                tally.update(
                    asked=1, right=right, baseline=by_last_mention(sentences[:after], question, answers) == answer
                )
                if errors and not right:
                    print(f"{question} {given}, not {set(answer)}: {given.support}")
        rows.append((tally["right"] / tally["asked"], tally["baseline"] / tally["asked"]))
        print(f"| {number[2:]} {name.replace('-', ' ')} | {rows[-1][0]:.3f} | {rows[-1][1]:.3f} |", flush=True)
    print("| Mean |", " | ".join(f"{sum(column) / len(rows):.3f}" for column in zip(*rows, strict=True)), "|")


if __name__ == "__main__":
    main()
