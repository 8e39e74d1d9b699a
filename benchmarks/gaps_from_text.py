"""Removes one `PickupObject` line from each ALFRED dev narrative, and sees whether it comes back as a gap.

Usage: python -m benchmarks.gaps_from_text DATA/alfred [--model MODEL]
"""

import gzip
import json
import random
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import fabula


def trained(corpus: Path, every: int) -> fabula.Model:
    with TemporaryDirectory() as folder:
        sample = Path(folder, "sample.jsonl")
        sample.write_bytes(b"\n".join(gzip.decompress(corpus.read_bytes()).splitlines()[::every]))
        return fabula.train(sample, "household", one_per_line=True)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", "ready", help="A model trained on train.jsonl.gz. [default: train one]")
@click.option("--every", default=1, help="Train on every Nth narrative only.")
@click.option("--part", type=click.Choice(["train", "dev"]), default="dev")
@click.option("--stride", default=1, help="Score every Nth narrative only. They are sorted by kind of task.")
def main(folder: Path, ready: str | None, every: int, part: str, stride: int) -> None:
    domain, generator, tally = fabula.load_domain("household"), random.Random(0), Counter[str]()
    model = fabula.Model.load(ready) if ready else trained(folder / "train.jsonl.gz", every)

    def ground(text: str) -> fabula.Story:
        return fabula.ground(text, domain, model=model, one_per_line=True, fill_gaps=True)

    for row in map(json.loads, gzip.decompress((folder / f"{part}.jsonl.gz").read_bytes()).splitlines()[::stride]):
        false = Counter(str(event) for event in ground(row["text"]) if event.origin == "gap")
        tally.update(narratives=1, lines=len(row["events"]), false=false.total(), with_false=bool(false))
        if pickups := [event for event in row["events"] if event["action"] == "PickupObject"]:
            removed = generator.choice(pickups)
            (start, end), wanted = removed["sentence"], removed["args"]["object"]
            story = ground(row["text"][:start] + row["text"][end + 1 :])
            # A gap that the intact narrative also has is not the removed event coming back.
            new = Counter(str(event) for event in story if event.origin == "gap") - false
            later = (e.args["object"] for e in story if e.span and e.sentence[0] >= start and "object" in e.args)
            tally.update(removed=1, back=f"PickupObject(object={wanted})" in new, baseline=next(later, None) == wanted)
    print("| Measure | Result |\n|---|---|")
    print(
        f"| Removed pickups restored | {tally['back'] / tally['removed']:.3f} ({tally['back']} of {tally['removed']}) |"
    )
    print(
        f"| Baseline: told where the gap is, take the next `object` read | {tally['baseline'] / tally['removed']:.3f} |"
    )
    share = tally["with_false"] / tally["narratives"]
    print(
        f"| Intact narratives with a false gap | {share:.3f} ({tally['false']} gaps among {tally['lines']:,} lines) |"
    )


if __name__ == "__main__":
    main()
