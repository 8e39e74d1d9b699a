"""How soon the workbench has new events after one sentence of a 2,000-word story is edited, in CPU seconds.

python -m benchmarks.workbench DATA
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import fabula
from fabula.cli.main import tune_process
from fabula.workbench.desk import Desk
from fabula.workbench.folder import Folder
from fabula.workbench.page.markup import story_markup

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
        edited, afresh = [], []
        for line in lines[:: len(lines) // EDITS][:EDITS]:
            desk.write_story(text, desk.view.text)
            # A new clause with a new mention, which changes what is in mind for the rest of the story.
            start, began = line.sentence.span[0], time.process_time()
            desk.write_story(f"{text[:start]}The wolf laughed, and {text[start:]}", desk.view.text)
            story_markup(desk.view.grounded.lines, desk.view.text)
            edited.append(time.process_time() - began)
        for _ in range(3):
            began = time.process_time()
            fabula.ground(path)
            afresh.append(time.process_time() - began)
    print(f"{len(text.split())} words, {len(lines)} sentences, {len(desk.view.grounded.events)} events\n")
    print("| After an edit | Median | Slowest |\n|---|---|---|")
    for label, times in (("The whole story", edited), ("`fabula.ground` afresh", afresh)):
        print(f"| {label} | {median(times):.2f} s | {max(times):.2f} s |")


if __name__ == "__main__":
    tune_process()  # as `fabula serve` does
    main(Path(sys.argv[1]))
