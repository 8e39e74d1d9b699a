"""Rebuilds the shipped model, in the package, and prints its scores under cross-validation.

python -m training.grounding.train DATA build/passages
"""

import argparse
import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from fabula.api.resolving import Domains
from fabula.grounding.action_features import MATCHER
from fabula.grounding.loglinear import Grid, Identity, Rows, Table, Variable
from fabula.grounding.model import SHIPPED_FILE, Model, Part, weights_of, with_tables
from fabula.grounding.vetoes import veto
from fabula.learning.examples import Aligned, Example, action_examples, link_examples, slot_examples
from fabula.learning.supervised import Lesson, Stiffness, fit, prepare
from training.grounding.calibration import calibrated
from training.grounding.folds import ALWAYS, FOLDS, NO_FOLD, Text, fit_folds
from training.grounding.referents import referent_examples, with_fewer_genders
from training.grounding.relabelled import relabelled, story_name
from training.grounding.strangers import stranger_links, strangers_frames, without_someone
from training.passages.expand import UNREAD

# The precisions of the priors, for general weights and for named ones.
_STIFFNESS: dict[Part, tuple[float, float]] = {"link": (15, float("inf")), "action": (6, 3), "slot": (7, 7)}
_PUBLISHED_WEIGHT, _RELABELLED_WEIGHT, _UNREAD_WEIGHT = 1.3, 0.8, 1.0  # against an example from our own passages
_LESSER_LINK_WEIGHT = 0.4
_LEAST_WEIGHT = 0.03  # two thirds of the weights are smaller: they slow every start, and change no score
_STRANGER_SHARE = 0.3
# Our passages are denser in events than real tales, and the matcher has seen them. These weights take that up, and are
# dropped.
_OF_PASSAGES = "only in passages"
_PASSAGE_TRAITS = ("bias", "empty", "unreal")
# Tales open with scene-setting, but a user's single sentence does not.
_AT_THE_START = ("after the start",)

Models = Sequence[Model]  # with each fold held out, and last with none
Frames = list[tuple[Text, list[Aligned]]]


def _prepared(text: Text, example: Example) -> tuple[Text, Example]:
    blocks = [b for b in example.variable.blocks if not (isinstance(b, Identity) and b.contexts == _AT_THE_START)]
    if text.fold == ALWAYS:
        rows = {
            value: own
            for block in blocks
            if isinstance(block, Rows) and not block.named
            for value, traits in block.rows.items()
            if (own := {trait: traits[trait] for trait in _PASSAGE_TRAITS if trait in traits})
        }
        matched = [isinstance(block, Grid) and block.contexts == (MATCHER,) for block in blocks]
        blocks = [
            replace(b, contexts=(_OF_PASSAGES,)) if moved else b for b, moved in zip(blocks, matched, strict=True)
        ]
        blocks.append(Rows((_OF_PASSAGES,), rows))
    return text, replace(example, variable=Variable(example.variable.size, blocks))


def _shipped(table: Table) -> Table:
    rows = (
        (context, {trait: round(weight, 2) for trait, weight in row.items() if abs(weight) >= _LEAST_WEIGHT})
        for context, row in table.items()
    )
    return {context: row for context, row in rows if row and context != _OF_PASSAGES}


def _fitted(models: Models, part: Part, examples: Iterable[tuple[Text, Example]]) -> Models:
    print(f"fitting {part} weights", flush=True)
    tables = map(_shipped, fit_folds(examples, weights_of(Model(), part).table, *_STIFFNESS[part]))
    return [with_tables(model, {part: table}) for model, table in zip(models, tables, strict=True)]


def _is_of_he_or_she(example: Example) -> bool:
    return any(isinstance(block, Rows) and "he or she" in block.contexts for block in example.variable.blocks)


def fit_links(stories: Sequence[Text], passages: Sequence[Text], strangers: Sequence[Text]) -> Models:
    """The passages have no labelled referents, so their events stand in for those.

    "He" and "she" are learnt from published stories alone: held-out accuracy falls if our passages are added.
    """
    examples = [(text, example) for text in stories for example in referent_examples(text.lesson)]
    rng = random.Random(0)
    examples += [
        (replace(text, weight=_LESSER_LINK_WEIGHT), example)
        for text in stories
        for example in referent_examples(with_fewer_genders(text.lesson, rng))
        if _is_of_he_or_she(example)
    ]
    first = fit((example for _, example in examples), Model(), "link", Stiffness(*_STIFFNESS["link"]))
    model = with_tables(Model(), {"link": first})
    examples += [
        (replace(text, weight=_LESSER_LINK_WEIGHT), example)
        for text in passages
        for example in link_examples(text.lesson.layout, text.lesson.aligned(model))
        if not _is_of_he_or_she(example)
    ]
    examples += [(text, each) for text in strangers for each in stranger_links(text.lesson, text.lesson.aligned(model))]
    return _fitted([Model()] * (FOLDS + 1), "link", examples)


def _aligned(texts: Iterable[Text], models: Models) -> Frames:
    """A story is linked by the model that has not seen it, so that later weights meet real errors."""
    return [(text, text.lesson.aligned(models[NO_FOLD if text.fold == ALWAYS else text.fold])) for text in texts]


def train(stories: Sequence[Text], retold: Sequence[Text], passages: Sequence[Text]) -> Models:
    rng = random.Random(0)
    strangers = [
        replace(text, lesson=lesson)
        for text in (*stories, *passages)
        if rng.random() < _STRANGER_SHARE and (lesson := without_someone(text.lesson, rng))
    ]
    models = fit_links(stories, passages, strangers)
    frames = _aligned((*stories, *retold, *passages), models)
    slots = (_prepared(text, each) for text, own in frames for each in slot_examples(text.lesson.layout, own))
    models = _fitted(models, "slot", slots)
    for text, own in _aligned(strangers, models):
        acted = strangers_frames(text.lesson, own)
        frames.append((text, [each for each in acted if sum(each.frame.chances(each.frame.subjects).values()) < 0.5]))
    actions = (
        _prepared(text, example)
        for text, own in frames
        for example in action_examples(text.lesson.layout, [each for each in own if not veto(each.frame)])
    )
    return _fitted(models, "action", actions)


def _by_story(lessons: Sequence[Lesson], weight: float) -> list[Text]:
    return [Text(lesson, at % FOLDS, weight) for at, lesson in enumerate(lessons)]


def _by_list(lessons: Sequence[Lesson], weight: float) -> list[Text]:
    """Texts on one list of actions are held out together."""
    lists = sorted({tuple(lesson.labelled.domain.actions) for lesson in lessons})
    return [Text(lesson, lists.index(tuple(lesson.labelled.domain.actions)) % FOLDS, weight) for lesson in lessons]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("passages", type=Path)
    options = parser.parse_args()
    published = options.data / "stories"
    folders = (published / "train", published / "train-engines", options.passages, options.passages / UNREAD)
    tales, engines, own, unread = (prepare(Domains().labelled(folder), "full", False) for folder in folders)
    stories, unseen = _by_story(tales, _PUBLISHED_WEIGHT), _by_list(engines, _PUBLISHED_WEIGHT)
    wordings = _by_story([each for each in unread if story_name(each).startswith("storybook.")], _UNREAD_WEIGHT)
    games = _by_list([each for each in unread if not story_name(each).startswith("storybook.")], _UNREAD_WEIGHT)
    folds = {story_name(text.lesson): text.fold for text in stories}
    retold = [Text(lesson, folds[story_name(lesson)], _RELABELLED_WEIGHT) for lesson in relabelled(tales)]
    models = train(stories + unseen, retold, [*(Text(lesson, ALWAYS) for lesson in own), *wordings, *games])
    held_out = {"train": stories, "train-engines": unseen, "unread, on storybook": wordings, "unread, on others": games}
    calibrated(models, held_out).save(SHIPPED_FILE)


if __name__ == "__main__":
    main()
