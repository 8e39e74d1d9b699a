"""The shipped model on the dev stories: F1, calibration, drafted casts and the learning curve.

python -m benchmarks.stories DATA
"""

import argparse
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

import fabula
from fabula import lexicon
from fabula.api.resolving import Domains
from fabula.decoding.events import Event
from fabula.domain.loading import parse_domain
from fabula.domain.words import split_name
from fabula.grounding.cast import name_words
from fabula.grounding.model import shipped_model
from fabula.learning.evaluation import Case, is_right, judged, story_figures
from fabula.learning.labels import Labelled
from fabula.learning.priors import ADAPTING
from fabula.learning.supervised import train_model

_CORRECTIONS = (20, 50)


def name_matching(story: Labelled) -> Case:
    """The baseline: a word that starts an action's name, done by the last one named who can do it."""
    domain, events, named = story.domain, [], []
    actions = {split_name(action.name).split()[0]: action for action in reversed(domain.actions.values())}
    entities = {
        name_words(name)[-1]: each.name for each in domain.entities.values() for name in (each.name, *each.aliases)
    }
    for word in re.finditer(r"\w+", story.narrative.text):
        lower = word.group().lower()
        if entity := entities.get(lexicon.lemma(lower, "noun")):
            named.insert(0, entity)
        elif action := actions.get(lexicon.lemma(lower, "verb")):
            args = {
                slot.name: e for slot in action.slots[:1] for e in reversed(named) if e in domain.of_type(slot.type)
            }
            place = {"sentence": word.span(), "span": word.span()}
            events.append(Event(source="", id="", action=action.name, args=args, probability=1, **place))
    return story.labels, events


def grounded(story: Labelled, model: fabula.Model | None = None) -> Case:
    return story.labels, fabula.ground(story.narrative.text, story.domain, model=model).events


def calibration_error(cases: Sequence[Case], bins: int = 10) -> float:
    """The expected gap between probability and accuracy, over bins of equal width."""
    pairs = [pair for case in cases for pair in judged(*case)]
    chances = np.array([event.probability for event, _ in pairs])
    gaps = chances - [is_right(*pair) for pair in pairs]
    return float(np.abs(np.bincount(np.minimum(chances * bins, bins - 1).astype(int), gaps)).sum() / len(pairs))


def subjects_drafted(stories: Sequence[Labelled]) -> tuple[int, int]:
    """A subject is found if a drafted character has the last word of its name or of an alias."""
    found = []
    for story in stories:
        cast = parse_domain(fabula.draft(story.narrative.text))
        drafted = {word for name in cast.of_type("character") for word in name_words(name)[-1:]}
        for subject in {label.args["subject"] for label in story.labels if not label.optional}:
            names = (subject, *story.domain.entities[subject].aliases)
            found.append(any(name_words(name)[-1] in drafted for name in names))
    return sum(found), len(found)


def corrected(stories: Sequence[Labelled], count: int) -> list[Labelled]:
    """The stories with only their first sentences reviewed, as many as hold `count` events between them."""
    firsts = sorted(
        (number, at, label.sentence)
        for at, story in enumerate(stories)
        for number, label in enumerate(label for label in story.labels if not label.optional)
    )
    reviewed = {(at, sentence) for _, at, sentence in firsts[:count]}
    return [
        replace(
            story,
            labels=tuple(x.model_copy(update={"partial": True}) for x in story.labels if (at, x.sentence) in reviewed),
        )
        for at, story in enumerate(stories)
    ]


def row(name: str, cases: Sequence[Case], keys: Sequence[str]) -> None:
    figures = story_figures(cases)
    print(f"| {name} |", *(f"{figures[key]['f1']:.3f} |" for key in keys), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    sets = {name: Domains().labelled(data / name) for name in ("modern/dev", "stories/dev", "stories/dev-engine")}
    cases, (_, dev, engine) = {}, sets.values()
    for name, stories in sets.items():
        slots = ["subject", "object", "item", "direction"] if stories is dev else []
        keys, cases[name] = ["action", *slots, "event"], list(map(grounded, stories))
        print(f"\n| {name} |", *(f"{key} |" for key in keys), "\n|" + "---|" * (len(keys) + 1))
        row("Name matching", list(map(name_matching, stories)), keys)
        row("fabula", cases[name], keys)
    for count in _CORRECTIONS:
        taught = []
        for story in engine:
            others = corrected([other for other in engine if other is not story], count)
            taught.append(grounded(story, train_model(others, shipped_model(), ADAPTING, one_per_line=False)))
        row(f"fabula, {count} events corrected in the other stories", taught, ["action", "event"])
    print("\nExpected calibration error:", *(f"{name} {calibration_error(each):.3f}" for name, each in cases.items()))
    print("Subjects that draft finds: {} of {}".format(*subjects_drafted(dev)))


if __name__ == "__main__":
    main()
