"""Tables XIII to XV of Ludwig et al.: train from scratch on one story, and test on it and on two others.

Usage: python -m benchmarks.one_story DATA/stories/train [TRIPLES]
"""

import random
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean, pstdev, stdev

from benchmarks.story_exclusions import with_true_exclusions
from fabula.api.resolving import Domains
from fabula.api.story import Story
from fabula.decoding.pipeline import Pipeline
from fabula.decoding.settings import Settings
from fabula.grounding.model import Model, with_tables
from fabula.grounding.network import Layout
from fabula.learning.evaluation import Case, Figures, story_figures
from fabula.learning.priors import FROM_SCRATCH
from fabula.learning.supervised import Lesson, fit_network, prepare
from fabula.papers.constrained import Constraints

ELEMENTS = ("action", "subject", "object", "item", "tool", "direction", "event")
FEW = (5, 15)  # labels
LIKELIHOOD, CONSTRAINED, NO_EXCLUSIONS = "likelihood", "constrained", "constrained, no exclusions"
Results = dict[tuple[str, str, int | None, str], list[Figures]]  # by features, method, labels and test


def shortened(lesson: Lesson, labels: int | None) -> Lesson:
    """The story up to the end of the sentence that holds this many labels."""
    if labels is None:
        return lesson
    end = sorted(label.sentence[1] for label in lesson.labelled.labels)[:labels][-1]
    kept = tuple(label for label in lesson.labelled.labels if label.sentence[1] <= end)
    sentences = [sentence for sentence in lesson.sentences() if sentence.span[0] < end]
    return replace(lesson, labelled=replace(lesson.labelled, labels=kept), sentences=sentences.copy)


def trained(lesson: Lesson, features: str, method: str) -> Model:
    """As `fabula train --from-scratch` does, though the reader itself has met all these stories."""
    domain = replace(lesson.labelled.domain, exclusions=()) if method == NO_EXCLUSIONS else lesson.labelled.domain
    lessons = [replace(lesson, layout=Layout(domain, features))]
    model = with_tables(Model(), {}, features)
    return fit_network(lessons, model, FROM_SCRATCH, None if method == LIKELIHOOD else Constraints())


def case(lesson: Lesson, model: Model) -> Case:
    story = lesson.labelled
    items = Pipeline(story.domain, model, Settings()).run_cues("", lesson.sentences())
    return story.labels, Story("", story.narrative.text, story.domain, items).events


def run_triple(own: Lesson, others: Sequence[Lesson], results: Results) -> None:
    for features in ("paper", "full"):
        for labels in (None, *FEW):
            for method in (LIKELIHOOD, CONSTRAINED, *[NO_EXCLUSIONS] * (labels is None)):
                model = trained(shortened(own, labels), features, method)
                for test, lessons in {"others": others, **({} if labels else {"same": [own]})}.items():
                    results[features, method, labels, test].append(story_figures(case(each, model) for each in lessons))


def values(runs: list[Figures], element: str, measure: str = "f1") -> list[float]:
    """A slot that a test has no label for is left out, as in the paper."""
    return [run[element][measure] for run in runs if element in run and run[element]["gold"]]


def spread(numbers: list[float]) -> str:
    return f"{fmean(numbers):.2f} ± {pstdev(numbers):.2f}" if numbers else "–"


def gain(results: Results, features: str, labels: int | None, baseline: str) -> str:
    """In event F1 on the other stories, with the standard error of the paired differences."""
    with_, without = (
        values(results[features, method, labels, "others"], "event") for method in (CONSTRAINED, baseline)
    )
    differences = [first - second for first, second in zip(with_, without, strict=True)]
    return f"{fmean(differences):+.3f} ± {stdev(differences) / len(differences) ** 0.5:.3f}"


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print("\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, ["---"] * len(header), *rows)), end="\n\n")


def report(results: Results) -> None:
    whole = {key: runs for key, runs in sorted(results.items(), key=lambda item: item[0][3]) if key[2] is None}
    header = ["Test", "Features", "Method", *(element.capitalize() for element in ELEMENTS)]
    print("F1\n")
    table(header, [[t, f, m, *(spread(values(runs, e)) for e in ELEMENTS)] for (f, m, _, t), runs in whole.items()])
    print("Precision / recall\n")
    rows = []
    for (features, method, _, test), runs in whole.items():
        means = [[fmean(values(runs, e, measure) or [0]) for measure in ("precision", "recall")] for e in ELEMENTS]
        rows += [[test, features, method, *(f"{p:.2f} / {r:.2f}" for p, r in means)]] * (method != NO_EXCLUSIONS)
    table(header, rows)
    print("Event F1 on the other stories\n")
    rows = []
    for features in ("paper", "full"):
        for labels in (*FEW, None):
            cells = [spread(values(results[features, m, labels, "others"], "event")) for m in (LIKELIHOOD, CONSTRAINED)]
            own = "" if labels else gain(results, features, labels, NO_EXCLUSIONS)
            rows.append([features, labels or "all", *cells, gain(results, features, labels, LIKELIHOOD), own])
    table(["Features", "Labels", "Likelihood", "Constrained", "Difference", "Due to the exclusions"], rows)


def main(folder: Path, triples: int = 10) -> None:
    chosen = random.Random(0).sample(Domains().labelled(folder), 3 * triples)
    results: Results = defaultdict(list)
    for first in range(0, len(chosen), 3):
        lessons = prepare(with_true_exclusions(chosen[first : first + 3]), "full", False)
        own, *others = (replace(lesson, sentences=list(lesson.sentences()).copy) for lesson in lessons)
        counts = len(own.labelled.labels), len(own.labelled.domain.exclusions)
        print(f"{own.labelled.narrative.source}: {counts[0]} labels, {counts[1]} exclusions", file=sys.stderr)
        run_triple(own, others, results)
    report(results)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
