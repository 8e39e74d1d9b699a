"""Files that were stored with a release still do what they were taught. They are never written again."""

from pathlib import Path

import pytest

import fabula

FOLDER = Path(__file__).parent / "5721a6b" / "folder"
pytestmark = pytest.mark.filterwarnings("ignore:.*This model is from fabula 0.1")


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


def test_a_migrated_model_is_small_and_opens_without_a_notice(tmp_path, recwarn):
    with pytest.warns(fabula.FabulaWarning, match="left out: 12 on actions"):
        fabula.Model.load(FOLDER / "taught.model").save(saved := tmp_path / "new.model")
    story = fabula.ground("Rook sniffed the bread.", FOLDER / "domain.yaml", model=saved)
    assert (list(map(str, story)), list(recwarn)) == (["Op9(who=rook, what=bread)"], [])
    assert saved.stat().st_size < 2000
