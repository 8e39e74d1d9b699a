"""Who holds the ball after each labelled line of RoboCup commentary, with a model learned from the other games' text.

Usage: python -m benchmarks.ball_holder DATA/robocup [--models 'robocup-learned-{year}.model']
"""

import json
import re
from bisect import bisect_right
from collections import Counter
from pathlib import Path

import click

import fabula
from fabula.world.act import Act
from fabula.world.world import World


def score(game: Path, model: fabula.Model) -> Counter[str]:
    """The gold events are played through the same world. They ignore stated facts, so those are left out."""
    story = fabula.ground(game / "story.txt", model=model, one_per_line=True, facts=False, corrections=False)
    world, starts = World(story.domain), [start for start, _ in story.sentences]
    state, tally = world.first_states()[0][0], Counter[str]()
    for label in map(json.loads, (game / "gold.jsonl").read_text(encoding="utf-8").splitlines()):
        if label["action"]:
            state = world.progress(state, Act(label["action"], tuple(label["args"].items())))
        holder = tuple(fact[1] for fact in world.true_facts(state, "has_ball"))
        answer = fabula.ask(story, "Who has the ball?", at=bisect_right(starts, label["sentence"][0]))
        named = re.findall(r"(pink|purple) ?(\d+|goalie)", story.text[: label["sentence"][1]].lower())
        last = tuple(team + number.replace("goalie", "1") for team, number in named[-1:])
        tally.update(lines=1, right=answer.values == holder, baseline=last == holder)
    return tally


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--models", help="Ready models, with {year} for the game that each has not seen.")
@click.option("--game", "years", multiple=True, help="Score only this game.")
def main(folder: Path, models: str | None, years: tuple[str, ...]) -> None:
    games, total = sorted(path.parent for path in folder.glob("*/story.txt")), Counter[str]()

    def show(name: str, tally: Counter[str]) -> None:
        shares = " | ".join(f"{tally[key] / tally['lines']:.3f}" for key in ("right", "baseline"))
        print(f"| {name} | {tally['lines']:,} | {shares} |", flush=True)

    print("| Game | Lines | fabula | The last player named |\n|---|---|---|---|")
    for game in [game for game in games if game.name in years] or games:
        others = [other / "story.txt" for other in games if other != game]
        model = fabula.Model.load(models.format(year=game.name)) if models else fabula.learn(others, one_per_line=True)
        show(game.name, tally := score(game, model))
        total += tally
    show("All", total)


if __name__ == "__main__":
    main()
