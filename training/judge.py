"""Scores the packaged reader on passages and lists that it never trained on, and sorts its errors by cause.

python -m training.judge DATA [--show CAUSE] [--calibrate]

`--calibrate` also fits `probability` to those passages, and writes its weights into the package.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from fabula.decoding.decoder import calibration_context, decode
from fabula.decoding.events import Event
from fabula.decoding.narration import Narrator
from fabula.decoding.settings import Settings
from fabula.grounding.loglinear import Traits
from fabula.grounding.model import SHIPPED_FILE, shipped_model
from fabula.grounding.network import Network
from fabula.learning.evaluation import Case, is_right, judged, story_figures
from fabula.learning.labels import Label
from fabula.reading.cues import Sentence
from fabula.reading.reader import read
from fabula.texts.segments import Span, overlap
from fabula.world.world import World
from training.causes import causes
from training.reader.stories import View, prose

_EARLIER = ("flashback", "habit", "dream")  # the other labelled sets make these optional


def labels_of(view: View) -> list[Label]:
    events = (event for event in view.events if event.get("status", _EARLIER[0]) in _EARLIER)
    return [Label(**event | {"optional": "optional" in event or "status" in event}) for event in events]


def grounded(view: View, sentences: list[Sentence]) -> tuple[list[Event], dict[Span, Traits]]:
    """The events, and what calibration weighs of each, by its trigger."""
    network, settings = Network.of(view.domain, shipped_model()), Settings()
    narrator, events, doubts = Narrator("", view.domain, settings), [], {}
    for linked, outcomes in decode(network, World(view.domain), network.link(sentences), settings):
        events += [row for row in narrator.rows(linked, outcomes) if isinstance(row, Event)]
        doubts |= {each.options.scored.frame.span: each.doubts(each.option) for each in outcomes if each.option.acts}
    return events, doubts


def calibration(cases: list[Case], doubts: list[dict[Span, Traits]]) -> Traits:
    pairs = [
        (own[event.span], is_right(event, label))
        for case, own in zip(cases, doubts, strict=True)
        for event, label in judged(*case)
    ]
    inputs = np.array([list(traits.values()) for traits, _ in pairs], np.float64)
    signs = np.array([1 if right else -1 for _, right in pairs])
    fitted = minimize(lambda w: np.logaddexp(0, -signs * (inputs @ w)).sum() + w @ w, np.zeros(inputs.shape[1])).x
    return dict(zip(pairs[0][0], fitted.round(3).tolist(), strict=True))


def shown(text: str, case: Case, cause: str) -> Iterator[str]:
    for row in (row for found, row in causes(*case) if found == cause):
        start, end = row.span
        gold = [f"{each.action}{each.args}" for each in case[0] if overlap(each.span, row.span)]
        around = f"{text[max(start - 110, 0) : start]}[{text[start:end]}]{text[end : end + 60]}"
        yield f"{' '.join(around.split())}\n    wanted {' '.join(gold)}" + (
            f", got {row}" if isinstance(row, Event) else ""
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", nargs="*", default=[], metavar="CAUSE")
    parser.add_argument("--calibrate", action="store_true")
    options, cases, doubts = parser.parse_args(), list[Case](), []
    for story in prose(options.data, "held-out/*.jsonl"):
        sentences = list(read(story.text))
        for view in story.views:
            events, own = grounded(view, sentences)
            cases.append((labels_of(view), events))
            doubts.append(own)
            for cause in options.show:
                print(*(f"{cause}: {line}\n" for line in shown(story.text, cases[-1], cause)), sep="", end="")
    figures = story_figures(cases)
    print({key: {name: round(x, 3) for name, x in figures[key].items()} for key in ("action", "event")})
    print(dict(Counter(cause for case in cases for cause, _ in causes(*case)).most_common()))
    if options.calibrate:
        shipped = json.loads(SHIPPED_FILE.read_bytes())
        shipped["decoder"][calibration_context(one_per_line=False)] = calibration(cases, doubts)
        SHIPPED_FILE.write_text(json.dumps(shipped, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
