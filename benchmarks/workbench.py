"""How soon the workbench has new events after one sentence of a 2,000-word story is edited, in CPU seconds.

python -m benchmarks.workbench DATA
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import fabula
from fabula.workbench.desk import Desk
from fabula.workbench.folder import Folder
from fabula.workbench.page.markup import rows
from fabula.workbench.view import Glimpse

WORDS, EDITS = 2000, 9


def story(data: Path) -> str:
    """The longest dev stories, cut at the first paragraph end after 2,000 words."""
    texts = sorted((path.read_text("utf-8") for path in data.glob("stories/dev/*/story.txt")), key=len, reverse=True)
    kept: list[str] = []
    for paragraph in "\n\n".join(texts).split("\n\n"):
        if len(" ".join(kept).split()) < WORDS:
            kept.append(paragraph)
    return "\n\n".join(kept)


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        path, text = Path(name) / "story.txt", story(data)
        path.write_text(text, "utf-8")
        path.with_name("domain.yaml").write_text(fabula.draft(path), "utf-8")
        desk = Desk(Folder(path.parent))
        desk.refresh()
        lines = [line for line in desk.view.grounded.lines if line.number]
        glimpses: list[Glimpse] = []
        first, settled, afresh, agreeing = [], [], [], 0

        def glimpsed(glimpse: Glimpse) -> None:
            rows(glimpse.lines, glimpse.text)
            glimpses.append(glimpse)
            first.append(time.process_time() - began)

        for line in lines[:: len(lines) // EDITS][:EDITS]:
            desk.viewer.on_glimpse = None
            desk.write_story(text, desk.view.text)
            desk.viewer.on_glimpse = glimpsed
            # A new clause with a new mention, which changes what is in mind for the rest of the story.
            start, began = line.sentence.span[0], time.process_time()
            desk.write_story(f"{text[:start]}The wolf laughed, and {text[start:]}", desk.view.text)
            rows(desk.view.grounded.lines, desk.view.text)
            settled.append(time.process_time() - began)
            final = desk.view.grounded.acts
            beats = [beat for each in glimpses[-1].lines for beat in each.beats if beat.span]
            agreeing += all(beat.act in (final[beat.place] or [None]) for beat in beats)
        for _ in range(3):
            began = time.process_time()
            fabula.ground(path)
            afresh.append(time.process_time() - began)
    print(f"{len(text.split())} words, {len(lines)} sentences, {len(desk.view.grounded.events)} events\n")
    print("| After an edit | Median | Slowest |\n|---|---|---|")
    for label, times in (
        ("The edited sentence", first),
        ("The whole story", settled),
        ("`fabula.ground` afresh", afresh),
    ):
        print(f"| {label} | {median(times):.2f} s | {max(times):.2f} s |")
    print(f"\nThe edited sentence kept its first events in {agreeing} of {EDITS} edits.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
