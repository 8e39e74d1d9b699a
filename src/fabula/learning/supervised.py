"""Fits a model to labels: first the links, then the actions and slots that depend on them."""

import itertools
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from fabula.errors import FabulaWarning, InputError
from fabula.grounding.loglinear import Part, Table
from fabula.grounding.model import Model, features_of, weights_of, with_tables
from fabula.grounding.network import Layout, Network
from fabula.grounding.readings import repeats
from fabula.learning.corrections import pins_of
from fabula.learning.design import Design
from fabula.learning.examples import Aligned, Example, action_examples, align, slot_examples
from fabula.learning.labels import Labelled
from fabula.learning.likelihood import maximise_likelihood
from fabula.learning.line_world import fit_line_world
from fabula.learning.priors import Stiffness
from fabula.papers.constrained import Constraints, excluded_labels, fit_constrained
from fabula.reading.cues import Sentence
from fabula.world.act import Act

Progress = Callable[[str, int, int], None]  # what is being done, and how many of how many steps are done

_LINES_AT_ONCE = 15_000  # a line has thousands of features, so a larger corpus is fitted in batches
_NOUNS = Stiffness(general=np.inf, named=0.02, broad=np.inf, wording=np.inf)


def silent(task: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


@dataclass(frozen=True)
class Lesson:
    """A labelled story. It is read when it is needed and then let go, since the reader's vectors are large."""

    labelled: Labelled
    layout: Layout
    sentences: Callable[[], Iterable[Sentence]]
    one_per_line: bool

    def aligned(self, model: Model) -> list[Aligned]:
        if self.labelled.relinks and not self.labelled.labels:
            return []
        network, pins = Network(self.layout, model), pins_of(self.labelled.relinks, self.labelled.domain)
        return align(network, network.link(self.sentences(), pins.links), self.labelled.labels, self.one_per_line)

    def relinked(self) -> Iterator[Example]:
        """The mentions whose referent a person chose."""
        pins, cast = pins_of(self.labelled.relinks, self.labelled.domain).links, self.layout.cast
        for linked in Network(self.layout, Model()).link(self.sentences()) if pins else ():
            for head, link in linked.links.items():
                if link.variable and (names := pins.get(linked.sentence.words[head].span)) is not None:
                    yield Example(link.variable, tuple(cast.index[name] for name in names) or (len(cast.names),))


def prepare(stories: Sequence[Labelled], features: str, one_per_line: bool) -> list[Lesson]:
    domains = {id(story.domain): story.domain for story in stories}
    layouts = {key: Layout(domain, features) for key, domain in domains.items()}
    return [
        Lesson(story, layouts[id(story.domain)], partial(story.narrative.sentences, by_line), by_line)
        for story in stories
        for by_line in [one_per_line or story.whole_lines]
    ]


def fit(examples: Iterable[Example], model: Model, part: Part, stiffness: Stiffness) -> Table:
    general, named = stiffness.general < np.inf, stiffness.named < np.inf
    design = Design(list(examples), weights_of(model, part), general=general, named=named)
    return design.table(maximise_likelihood(design, stiffness.precisions(design)))


def fit_links(lessons: Sequence[Lesson], model: Model) -> Model:
    examples = (example for lesson in lessons for example in lesson.relinked())
    return with_tables(model, {"link": fit(examples, model, "link", _NOUNS)})


def fit_repeats(lessons: Sequence[Lesson], model: Model) -> Model:
    """One entity seldom fills two slots, but for some actions it always does."""
    counts: dict[str, list[bool]] = {}
    for lesson in lessons:
        repertoire = lesson.layout.repertoire
        for label in lesson.labelled.labels:
            if label.action in repertoire.index and len(label.filled) > 1:
                key = repertoire.keys[repertoire.index[label.action]]
                counts.setdefault(key, []).append(repeats(Act(label.action, tuple(label.filled.items()))))
    table = dict(weights_of(model, "decoder").table)
    for key, repeated in counts.items():
        if sum(repeated) > len(repeated) / 2:
            table[f"reading of {key}"] = {"repeat": -table.get("reading", {}).get("repeat", 0.0)}
    return with_tables(model, {"decoder": table})


def train_model(
    stories: Sequence[Labelled],
    start: Model,
    stiffness: Stiffness,
    one_per_line: bool,
    progress: Progress = silent,
    *,
    constraints: Constraints | None = None,
) -> Model:
    if not any(story.labels or story.relinks for story in stories):
        raise InputError("There are no labels to train on. Label some events, or use `fabula learn`.")
    for story in stories:
        for error in excluded_labels(story):
            if constraints:
                raise error
            warnings.warn(str(error), FabulaWarning, 2)
    lessons = prepare(stories, features_of(start), one_per_line)
    stiffness = stiffness.for_labels(sum(not label.pinned for story in stories for label in story.labels))
    if all(label.read_by for story in stories for label in story.labels):
        stiffness = stiffness.for_a_teacher()
    model, read = fit_links(lessons, start), itertools.count()
    lines = sum(len(lesson.labelled.labels) for lesson in lessons if lesson.one_per_line)
    count = 1 if constraints else min(lines // _LINES_AT_ONCE + 1, len(lessons))
    for done in range(count):
        firmer = stiffness.times((done + 1) ** 0.5)  # the weights so far stand for the earlier batches
        model = fit_network(
            lessons[done::count], model, firmer, constraints, lambda: progress("Training", next(read), len(lessons))
        )
    return model


def fit_network(
    lessons: Sequence[Lesson],
    model: Model,
    stiffness: Stiffness,
    constraints: Constraints | None = None,
    before_each: Callable[[], None] = lambda: None,
) -> Model:
    """Fits the actions and slots, by maximum likelihood unless there are `constraints`."""

    def aligned() -> Iterator[tuple[Layout, list[Aligned]]]:
        for lesson in lessons:
            before_each()
            yield lesson.layout, lesson.aligned(model)

    if constraints:
        tables = fit_constrained(aligned(), model, stiffness, constraints)
    else:
        actions, slots = list[Example](), list[Example]()
        for layout, frames in aligned():
            actions += action_examples(layout, frames)
            slots += slot_examples(layout, frames)
        tables = {"action": fit(actions, model, "action", stiffness), "slot": fit(slots, model, "slot", stiffness)}
    fitted = fit_line_world((lesson.labelled for lesson in lessons if lesson.one_per_line), model)
    return fit_repeats(lessons, with_tables(fitted, tables))
