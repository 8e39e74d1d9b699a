"""Files that were stored with a release still do what they were taught. They are never written again."""

from pathlib import Path

import fabula

FOLDER = Path(__file__).parent / "5721a6b" / "folder"


def test_a_corrected_folder_gives_its_events():
    assert list(map(str, fabula.ground(FOLDER / "story.txt"))) == [
        "Dash(who=rook, to=bridge)",
        "Op7(who=rook, what=apple)",
        "Op9(who=witch, what=bread)",
        "Op7(who=witch, what=bread)",
        "Op9(who=rook, what=apple)",
        "Wave(who=witch, at=rook)",
    ]


def test_a_taught_model_reads_a_new_text():
    text = "The witch polished the apple. Rook sniffed the bread."
    story = fabula.ground(text, FOLDER / "domain.yaml", model=FOLDER / "taught.model")
    assert list(map(str, story)) == ["Op7(who=witch, what=apple)", "Op9(who=rook, what=bread)"]
