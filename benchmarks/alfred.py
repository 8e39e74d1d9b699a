"""ALFRED's instructions: learns from a part of train, with and without its labels, and scores on dev.

Usage: python -m benchmarks.alfred DATA/alfred [--every N] [--learn-every N] [--dev-every N] [--brief] [--save FOLDER]
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from benchmarks.lines import SETTINGS, Text, decoded, right, row, texts_of, trained
from fabula.domain.loading import load_domain
from fabula.grounding.model import shipped_model
from fabula.learning.em import posteriors
from fabula.learning.rounds import learn_in_rounds
from fabula.world.act import Act

KEYWORDS = {
    "SliceObject": "slice cut",
    "HeatObject": "heat warm cook",
    "CoolObject": "cool chill",
    "CleanObject": "clean wash rinse",
    "PutObject": "put place set",
    "PickupObject": "pick grab take",
    "ToggleObject": "switch",
}


def keyword_rule(text: Text) -> list[Act | None]:
    """A keyword gives the action, or else it is a move. Each slot takes the first name that fits it."""
    domain, acts = text.gold.domain, []
    for frame in text.frames:
        words, names = [word.lower for word in frame.sentence.words], text.names(frame)
        verbs = {clause.lemma for clause in frame.sentence.clauses} | {words[0]}
        action = next((name for name, keys in KEYWORDS.items() if verbs.intersection(keys.split())), "GotoLocation")
        action = "ToggleObject" if words[0] == "turn" and "on" in (words[1:2] + words[-2:]) else action
        args = {}
        for slot in domain.actions[action].slots:
            fitting = (name for name in names if name in domain.of_type(slot.type) and name not in args.values())
            args[slot.name] = next(fitting, "")
        acts.append(Act(action, tuple(args.items())))
    return acts


def main(folder: Path, every: int, learn_every: int, dev_every: int, brief: bool, save: Path | None) -> None:
    domain, start = load_domain("household"), shipped_model()
    dev = texts_of(folder / "dev.jsonl.gz", domain, start, dev_every)
    train = texts_of(folder / "train.jsonl.gz", domain, start, every)

    def score(name: str, read: Callable[[Text], list[Act | None]]) -> None:
        row(name, sum(right(text, read(text)) for text in dev) / sum(len(text.gold.labels) for text in dev))

    row("Method", f"{sum(len(text.gold.labels) for text in dev):,} lines of dev")
    score("Before learning", lambda text: decoded(text, start))
    unlabelled = [text.study for text in train[:: max(learn_every // every, 1)]]
    name, learnt = f"`learn` on {len(unlabelled)} narratives", learn_in_rounds(unlabelled, posteriors, 0)
    score(name, lambda text: decoded(text, learnt))
    model = trained(train)
    if save:
        model.save(save / "alfred-gold.model")
    score(f"`train` on {len(train)} narratives", lambda text: decoded(text, model))
    score("Keyword rule", keyword_rule)
    if not brief:
        score("`train`, without the world", lambda text: decoded(text, model, replace(SETTINGS, world=False)))
        score("`train`, the paper's recurrence", lambda text: decoded(text, model, replace(SETTINGS, decoder="greedy")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=10, help="use one in so many narratives of train")
    parser.add_argument("--learn-every", type=int, default=40, help="and so many for `learn`; a multiple of --every")
    parser.add_argument("--dev-every", type=int, default=1, help="score one in so many narratives of dev")
    parser.add_argument("--brief", action="store_true", help="leave out the other ways to decode")
    parser.add_argument("--save", type=Path, help="a folder for the model that is trained on labels")
    main(**vars(parser.parse_args()))
