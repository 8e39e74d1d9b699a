"""RoboCup commentary, leaving one game out: Table 1 of Hajishirzi and Amir, and what each part is worth.

Usage: python -m benchmarks.robocup DATA/robocup [--brief] [--ablations GAME...] [--save FOLDER]
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from benchmarks.lines import SETTINGS, Text, decoded, names_only, right, row, texts_of, trained
from fabula.domain.loading import load_domain
from fabula.grounding.frames import Frame
from fabula.grounding.model import Model, shipped_model
from fabula.learning.candidates import read_candidates
from fabula.learning.em import posteriors
from fabula.learning.rounds import Study, learn_in_rounds
from fabula.papers.voting import Voters, spelt_alike
from fabula.world.act import Act

Reader = Callable[[Text], list[Act | None]]


def rule(game: Text) -> list[Act | None]:
    """Two team-mates: a pass. Two opponents: a bad pass. Else nothing."""

    def read(frame: Frame) -> Act | None:
        players = [name for name in game.names(frame) if name in game.gold.domain.of_type("player")]
        if len(players) < 2:
            return None
        if ("teammates", players[0], players[-1]) in game.gold.domain.relations:
            return Act("pass", (("passer", players[0]), ("receiver", players[-1])))
        return Act("badPass", (("passer", players[0]), ("interceptor", players[-1])))

    return [read(frame) for frame in game.frames]


def possible(game: Text, frame: Frame, by_spelling: bool) -> Iterator[Act]:
    """Events over the line's names, whose action is spelt like one of its words or else takes just those names."""
    repertoire, names = game.network.layout.repertoire, list(dict.fromkeys(game.names(frame)))
    close = spelt_alike(repertoire, frame) if by_spelling else []
    for at, action in enumerate(repertoire.actions):
        if at in close if by_spelling else len(action.slots) == len(names) > 0:
            for values in permutations(names, len(action.slots)):
                pairs = list(zip(action.slots, values, strict=True))
                if all(value in game.gold.domain.of_type(slot.type) for slot, value in pairs):
                    yield Act(action.name, tuple((slot.name, value) for slot, value in pairs))


def baseline(by_spelling: bool, inference: bool) -> Reader:
    """The paper does not say how ties are broken. Here the first declared action wins."""

    def read(game: Text) -> list[Act | None]:
        world, acts = game.study.start.world, []
        state = world.first_states()[0][0]
        for frame in game.frames:
            losses = {a: inference * len(world.check(state, a).broken) for a in possible(game, frame, by_spelling)}
            acts.append(act := min(losses, key=losses.__getitem__, default=None))
            state = world.progress(state, act) if act else state
        return acts

    return read


def with_candidates(game: Text) -> Study:
    text = replace(game.study.text, candidates=read_candidates(game.gold.narrative, game.gold.domain))
    study = replace(game.study, text=text)
    study.sentences = game.study.sentences
    return study


class Table:
    def __init__(self, games: list[Text], tested: list[str]) -> None:
        self.games = games
        self.tested = {year(game): game for game in games if not tested or year(game) in tested}

    def fixed(self, name: str, read: Reader) -> None:
        counts = [(right(game, read(game)), len(game.gold.labels)) for game in self.tested.values()]
        row(name, *(good / lines for good, lines in counts), sum(c[0] for c in counts) / sum(c[1] for c in counts))

    def fitted(self, name: str, fit: Callable[[list[Text]], Model], variants: bool = False) -> dict[str, Model]:
        models = {key: fit([g for g in self.games if g is not game]) for key, game in self.tested.items()}
        self.fixed(name, lambda game: decoded(game, models[year(game)]))
        for how, change in {
            "without the world": {"world": False},
            "the paper's recurrence": {"decoder": "greedy"},
        }.items():
            if variants:
                settings = replace(SETTINGS, **change)
                self.fixed(f"… {how}", lambda game, settings=settings: decoded(game, models[year(game)], settings))
        return models


def year(game: Text) -> str:
    return Path(game.gold.narrative.source).parent.name


def learnt(games: list[Text]) -> Model:
    return learn_in_rounds([game.study for game in games], posteriors, 0)


def main_table(folder: Path, brief: bool, save: Path | None) -> None:
    table = Table(texts_of(folder, load_domain("robocup"), shipped_model()), [])
    row("Method", *table.tested, "All")
    table.fixed("Rule with no learning", rule)
    table.fixed("Inference", baseline(by_spelling=True, inference=True))
    table.fixed("Entity", baseline(by_spelling=False, inference=False))
    table.fixed("Entity-Inference", baseline(by_spelling=False, inference=True))
    table.fixed("Before learning", lambda game: decoded(game, shipped_model()))
    for key, model in table.fitted("`learn`", learnt, variants=not brief).items():
        if save:
            model.save(save / f"robocup-learned-{key}.model")
    if brief:
        return
    table.fitted("`train`", trained, variants=True)
    table.fitted("`train --candidates`", lambda games: learn_in_rounds([*map(with_candidates, games)], posteriors, 0))
    table.fitted("`learn --method paper`", lambda games: learn_in_rounds([g.study for g in games], Voters(0), 0))


def ablations(folder: Path, tested: list[str]) -> None:
    table = Table(texts_of(folder, names_only(load_domain("robocup")), shipped_model()), tested)
    table.fixed("Names only, before learning", lambda game: decoded(game, shipped_model()))
    table.fitted("Names only, after `learn`", learnt)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--brief", action="store_true", help="only the baselines and `learn`")
    parser.add_argument("--ablations", nargs="*", metavar="GAME", help="the games to hold out; all, if none is named")
    parser.add_argument("--save", type=Path, help="a folder for the models that are learnt without labels")
    arguments = parser.parse_args()
    if arguments.ablations is None:
        main_table(arguments.folder, arguments.brief, arguments.save)
    else:
        ablations(arguments.folder, arguments.ablations)
