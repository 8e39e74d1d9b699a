"""Fits the decoder's own weights on held-out stories: how readily it gives an event, and how sure it says it is."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.optimize import minimize

from fabula.decoding.decoder import calibration_context, decode
from fabula.decoding.events import Event
from fabula.decoding.narration import Narrator
from fabula.decoding.settings import Settings
from fabula.grounding.loglinear import Traits
from fabula.grounding.model import Model, weights_of, with_tables
from fabula.grounding.network import Network
from fabula.learning.evaluation import Case, is_right, judged, story_figures
from fabula.learning.supervised import Lesson
from fabula.world.world import World
from training.grounding.causes import causes
from training.grounding.folds import NO_FOLD, Text

_BIASES = (-0.2, 0.2, 0.6)  # towards no event


def _with_decoder(model: Model, context: str, row: Traits) -> Model:
    return with_tables(model, {"decoder": {**weights_of(model, "decoder").table, context: row}})


def _ground(lesson: Lesson, model: Model, doubts: dict[int, Traits]) -> Case:
    domain, network, events = lesson.labelled.domain, Network(lesson.layout, model), []
    narrator = Narrator("", domain, Settings())
    for linked, outcomes in decode(network, World(domain), network.link(lesson.sentences), Settings()):
        by_span = {each.options.scored.frame.span: each for each in outcomes}
        for event in narrator.rows(linked, outcomes):
            if isinstance(event, Event) and event.span:
                events.append(event)
                doubts[id(event)] = by_span[event.span].doubts(by_span[event.span].option)
    return lesson.labelled.labels, events


def _logistic(rows: list[Traits], right: list[bool]) -> Traits:
    matrix, signs = np.array([list(row.values()) for row in rows], float), np.where(right, 1, -1)
    fitted = minimize(lambda w: np.logaddexp(0, -signs * (matrix @ w)).sum() + w @ w, np.zeros(matrix.shape[1]))
    return dict(zip(rows[0], fitted.x.round(3).tolist(), strict=True))


def calibrated(models: Sequence[Model], held_out: Mapping[str, Sequence[Text]]) -> Model:
    """Each text is grounded by the model of its fold. The result is the model that has seen them all."""
    trials = []
    for bias in _BIASES:
        biased = [_with_decoder(model, "clause", {"nothing": bias}) for model in models]
        doubts, cases, merit = {}, {}, 0.0
        for name, texts in held_out.items():
            cases[name] = [_ground(text.lesson, biased[text.fold], doubts) for text in texts]
            figures = story_figures(cases[name])
            merit += figures["action"]["f1"] + figures["event"]["f1"]
        trials.append((merit, biased[NO_FOLD], doubts, cases))
    _, model, doubts, cases = max(trials, key=lambda trial: trial[0])
    for name, own in cases.items():
        figures = story_figures(own)
        print(f"{name}:", *(f"{key} {figures[key]['f1']:.3f}" for key in ("action", "event")), dict(causes(own)))
    pairs = [pair for own in cases.values() for labels, events in own for pair in judged(labels, events)]
    weights = _logistic([doubts[id(event)] for event, _ in pairs], [is_right(*pair) for pair in pairs])
    return _with_decoder(model, calibration_context(one_per_line=False), weights)
