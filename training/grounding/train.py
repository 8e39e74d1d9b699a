"""Rebuilds the shipped model and matcher, in the package.

python -m training.passages.expand build/passages
python -m training.grounding.train DATA build/passages --hold-out   # scores held-out stories, and fits the decoder
python -m training.grounding.train DATA build/passages              # uses every story, and keeps that decoder
"""

import argparse
import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from fabula.api.resolving import Domains
from fabula.grounding import matcher
from fabula.grounding.action_features import MATCHER
from fabula.grounding.loglinear import Grid, Identity, Rows, Table, Variable
from fabula.grounding.model import SHIPPED_FILE, Model, Part, weights_of, with_tables
from fabula.grounding.vetoes import veto
from fabula.learning.examples import Aligned, Example, action_examples, link_examples, slot_examples
from fabula.learning.supervised import Lesson, Stiffness, fit, prepare
from training.grounding import calibration
from training.grounding.matcher import StoryChoices, layers, train_matcher
from training.grounding.strangers import stranger_links, strangers_frames, without_someone

# General weights are fitted first and alone, so that they must do all the work, as they will on an unseen list.
_GENERAL = {"link": Stiffness(12, np.inf), "action": Stiffness(4, np.inf), "slot": Stiffness(6, np.inf)}
_NAMED = {"action": Stiffness(np.inf, 2.5), "slot": Stiffness(np.inf, 10)}
_PUBLISHED_WEIGHT = 1.7  # of a published story's example, against one from our own passages
_PASSAGE_LINK_WEIGHT = 0.4
_STRANGER_SHARE = 0.3
# Our passages are denser in events than real tales. These weights take that up, and are dropped.
_OF_PASSAGES = "only in passages"
# Tales open with scene-setting, but a user's single sentence does not.
_AT_THE_START = "after the start"
_PASSAGE_TRAITS = ("bias", "empty", "unreal")

Frames = list[tuple[Lesson, list[Aligned]]]


def _is_passage(lesson: Lesson, passages: Path) -> bool:
    return Path(lesson.labelled.narrative.source).is_relative_to(passages)


def weighted(lesson: Lesson, examples: Iterable[Example], passages: Path) -> Iterable[Example]:
    if not _is_passage(lesson, passages):
        return [replace(example, weight=example.weight * _PUBLISHED_WEIGHT) for example in examples]
    return [replace(example, variable=_marked(example.variable)) for example in examples]


def _marked(variable: Variable) -> Variable:
    rows = {
        value: own
        for block in variable.blocks
        if isinstance(block, Rows) and not block.named
        for value, traits in block.rows.items()
        if (own := {trait: traits[trait] for trait in _PASSAGE_TRAITS if trait in traits})
    }
    return Variable(variable.size, [*variable.blocks, Rows((_OF_PASSAGES,), rows)])


def _with_match(example: Example, scores: np.ndarray) -> Example:
    blocks = [
        replace(block, matrix=scores[:, None]) if isinstance(block, Grid) and block.contexts == (MATCHER,) else block
        for block in example.variable.blocks
        if not (isinstance(block, Identity) and block.contexts == (_AT_THE_START,))
    ]
    return replace(example, variable=Variable(example.variable.size, blocks))


def fitted(model: Model, part: Part, examples: Iterable[Example], stiffness: Stiffness) -> Model:
    print(f"fitting {part} weights", flush=True)
    return with_tables(model, {part: fit(examples, model, part, stiffness)})


def fit_links(lessons: Sequence[Lesson], strangers: Sequence[Lesson], passages: Path) -> Model:
    """Twice, because a link's features depend on the links before it.

    "He" and "she" are learnt from published stories alone: held-out accuracy falls if our passages are added.
    """
    model = Model()
    for chosen in ([lesson for lesson in lessons if not _is_passage(lesson, passages)], lessons):
        examples = [
            replace(example, weight=example.weight * (_PASSAGE_LINK_WEIGHT if _is_passage(lesson, passages) else 1))
            for lesson in chosen
            for example in link_examples(lesson.layout, lesson.aligned(model))
            if not (_is_passage(lesson, passages) and {"he", "she"} & set(example.variable.blocks[0].contexts))
        ]
        examples += [example for lesson in strangers for example in stranger_links(lesson, lesson.aligned(model))]
        model = fitted(Model(), "link", examples, _GENERAL["link"])
    return model


def _for_real_texts(model: Model, part: Part) -> Model:
    table: Table = {context: row for context, row in weights_of(model, part).table.items() if context != _OF_PASSAGES}
    return with_tables(model, {part: table})


def fit_slots(frames: Frames, model: Model, passages: Path) -> Model:
    examples = [e for x, aligned in frames for e in weighted(x, slot_examples(x.layout, aligned), passages)]
    model = fitted(fitted(model, "slot", examples, _GENERAL["slot"]), "slot", examples, _NAMED["slot"])
    return _for_real_texts(model, "slot")


def fit_actions(frames: Frames, model: Model, passages: Path) -> Model:
    frames = [(lesson, [each for each in aligned if not veto(each.frame)]) for lesson, aligned in frames]
    frames = [(lesson, aligned) for lesson, aligned in frames if aligned]
    stories = [
        [
            _with_match(e, np.zeros(e.variable.size, np.float32))
            for e in weighted(x, action_examples(x.layout, a), passages)
        ]
        for x, a in frames
    ]
    model = fitted(model, "action", [example for story in stories for example in story], _GENERAL["action"])
    general = weights_of(model, "action")
    choices = [
        StoryChoices(
            matcher.action_inputs(lesson.layout.repertoire),
            np.array([matcher.clause_input(each.frame.sentence, each.frame.clause) for each in aligned], np.float16),
            np.array([example.variable.scores(general) for example in story], np.float32),
            np.array([np.isin(np.arange(example.variable.size), example.right) for example in story]),
            np.array([example.weight for example in story], np.float32),
        )
        for (lesson, aligned), story in zip(frames, stories, strict=True)
    ]
    print("fitting the matcher", flush=True)
    network = train_matcher(choices)
    np.savez(matcher.FILE, **layers(network))
    matcher.shipped_matcher.cache_clear()
    trust, untrained = network.trust.item(), weights_of(Model(), "action").table
    table = {
        context: {trait: round(trust * weight, 3) for trait, weight in row.items()}
        for context, row in general.table.items()
        if row != untrained.get(context)
    }
    model = with_tables(model, {"action": {**untrained, **table, MATCHER: {"score": 1.0}}})
    score = matcher.shipped_matcher().scores
    examples = [
        _with_match(example, score(each.frame.sentence, each.frame.clause, lesson.layout.repertoire))
        for (lesson, aligned), story in zip(frames, stories, strict=True)
        for each, example in zip(aligned, story, strict=True)
    ]
    return _for_real_texts(fitted(model, "action", examples, _NAMED["action"]), "action")


def train(lessons: Sequence[Lesson], passages: Path) -> Model:
    rng = random.Random(0)
    strangers = [lesson for x in lessons if rng.random() < _STRANGER_SHARE and (lesson := without_someone(x, rng))]
    model = fit_links(lessons, strangers, passages)
    frames = [(lesson, lesson.aligned(model)) for lesson in lessons]
    model = fit_slots(frames, model, passages)
    for lesson in strangers:
        acted = strangers_frames(lesson, lesson.aligned(model))
        frames.append((lesson, [each for each in acted if sum(each.frame.chances(each.frame.subjects).values()) < 0.5]))
    return fit_actions(frames, model, passages)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("passages", type=Path)
    parser.add_argument("--hold-out", action="store_true", help="a third of train, and all of train-engines")
    options = parser.parse_args()
    folders = (options.data / "stories" / "train", options.data / "stories" / "train-engines", options.passages)
    stories, engines, passages = (prepare(Domains().labelled(folder), "full", False) for folder in folders)
    if options.hold_out:
        model = train([story for at, story in enumerate(stories) if at % 3] + passages, options.passages)
        model.save(SHIPPED_FILE)
        model = calibration.calibrated(model, {"held-out stories": stories[::3], "unseen lists": engines})
    else:
        decoder = weights_of(Model.load(SHIPPED_FILE), "decoder").table
        model = with_tables(train(stories + engines + passages, options.passages), {"decoder": decoder})
    model.save(SHIPPED_FILE)


if __name__ == "__main__":
    main()
