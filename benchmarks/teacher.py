"""A language model's replies on `modern/dev`: event F1 by the share that is sent, and what `train` gains from them.

python -m benchmarks.teacher DATA --save REQUESTS.jsonl
python -m benchmarks.teacher DATA --replay REPLIES.jsonl

The first writes every request, and opens no label. Add a `reply` to each row, from any model, and the second serves
those on loopback to the real client. A request does not depend on the reader's weights, so the replies outlive them.
"""

import argparse
import json
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import fabula
from fabula.api.advising import advice_for
from fabula.api.resolving import Domains, narratives_of
from fabula.cli.main import tune_process
from fabula.consulting.passages import passages
from fabula.consulting.prompts import instructions, question
from fabula.decoding.pipeline import Pipeline
from fabula.decoding.settings import Settings
from fabula.formats.jsonl import event_row
from fabula.grounding.model import shipped_model
from fabula.grounding.repertoire import repertoire_of
from fabula.learning.evaluation import story_figures
from fabula.learning.labels import Label, Labelled
from fabula.learning.priors import ADAPTING
from fabula.learning.supervised import train_model
from fabula.reading.cues import Sentence
from fabula.texts.segmentation import segment

Events = list[tuple[fabula.Event, ...]]  # for each story


def requests(folder: Path) -> Iterator[dict[str, Any]]:
    domains = Domains()
    for narrative in narratives_of(folder):
        domain = domains.of(narrative)
        for passage in passages([each for each in segment(narrative.text, kind=narrative.kind) if each.words]):
            yield {
                "story": Path(narrative.source).parent.name,
                "sentences": [each.span for each in passage.sentences],
                "system": instructions(domain, repertoire_of(domain).actions, one_per_line=False),
                "user": question(passage, narrative.text),
            }


@contextmanager
def replaying(path: Path) -> Iterator[str]:
    replies = {row["user"]: row["reply"] for row in map(json.loads, path.read_text().splitlines())}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][1]["content"]
            found = max((user for user in replies if asked.startswith(user)), key=len, default=None)
            self.send_response(200 if found else 404)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": replies.get(found)}}]}).encode())

        def log_message(self, *_: Any) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def grounded(
    story: Labelled, sentences: list[Sentence], model: fabula.Model, settings: Settings
) -> tuple[tuple[fabula.Event, ...], int]:
    """With the characters that the language model read."""
    pipeline, source, text = Pipeline(story.domain, model, settings), story.narrative.source, story.narrative.text
    advice = advice_for(pipeline, source, text, sentences)
    events = fabula.Story(source, text, story.domain, pipeline.run_cues(source, sentences, advice=advice)).events
    return events, sum(end - start for start, end in advice)


def row(name: str, stories: list[Labelled], events: Events) -> None:
    figures = story_figures(zip((each.labels for each in stories), events, strict=True))
    print(f"| {name} | {figures['action']['f1']:.3f} | {figures['event']['f1']:.3f} |", flush=True)


def taught(stories: list[Labelled], read: list[list[Sentence]], events: Events) -> Events:
    """Each half of a list's passages is read offline, after training on the replayed events of the other half."""
    lists, found = defaultdict(list), {}
    for at, story in enumerate(stories):
        lists[tuple(story.domain.actions)].append(at)
    for own in lists.values():
        for teaching, tested in ((own[::2], own[1::2]), (own[1::2], own[::2])):
            labels = {at: [Label(**event_row(e)) for e in events[at] if e.origin == "stated"] for at in teaching}
            examples = [replace(stories[at], labels=tuple(labels[at])) for at in teaching]
            model = train_model(examples, shipped_model(), ADAPTING, one_per_line=False)
            found |= {at: grounded(stories[at], read[at], model, Settings())[0] for at in tested}
    return [found[at] for at in range(len(stories))]


def measure(folder: Path, replies: Path) -> None:
    tune_process()
    stories = Domains().labelled(folder)
    read = [list(each.narrative.sentences()) for each in stories]
    size = sum(each.span[1] - each.span[0] for sentences in read for each in sentences)
    print("| modern/dev | Action F1 | Event F1 |\n|---|---|---|")
    with replaying(replies) as url, TemporaryDirectory() as cache:
        for share in (0, 0.25, 0.5, 1):
            settings = Settings(llm="replayed", llm_url=url, llm_share=share, llm_cache=cache)
            results = [grounded(*pair, shipped_model(), settings) for pair in zip(stories, read, strict=True)]
            events = [found for found, _ in results]
            row(f"--llm-share {share} ({sum(sent for _, sent in results) / size:.0%} read by it)", stories, events)
    row("Offline, after `train` on its events in other passages", stories, taught(stories, read, events))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--save", type=Path)
    task.add_argument("--replay", type=Path)
    options = parser.parse_args()
    folder = options.data / "modern" / "dev"
    if options.save:
        options.save.write_text("".join(json.dumps(each) + "\n" for each in requests(folder)))
    else:
        measure(folder, options.replay)


if __name__ == "__main__":
    main()
