"""What the command line makes of a folder that the workbench has written."""

import json

import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main
from fabula.grounding.model import shipped_model
from fabula.learning.labels import read_labels
from fabula.learning.supervised import prepare
from fabula.narratives import Narrative

WALKED = {"sentence": [0, 24], "span": [4, 10]}
DANCE = WALKED | {"action": "dance", "args": {"subject": "bea"}}


def write_gold(folder, *rows):
    (folder / "gold.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


def ground(folder, *options):
    result = CliRunner().invoke(main, ["ground", str(folder), "--format", "jsonl", *options])
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def test_a_correction_is_followed_and_announced(folder):
    write_gold(folder, DANCE | {"pinned": True})
    events, said = ground(folder)
    assert (events[0]["action"], events[0]["args"], events[0]["probability"]) == ("dance", {"subject": "bea"}, 1)
    assert "Using 1 correction from" in said and "--no-corrections" in said
    events, said = ground(folder, "--no-corrections")
    assert (events[0]["action"], said) == ("walk", "")


def test_plain_labels_are_never_echoed(folder):
    write_gold(folder, DANCE, DANCE | {"partial": True})
    events, said = ground(folder)
    assert (events[0]["action"], said) == ("walk", "")


def test_other_texts_in_the_folder_are_not_corrected(folder):
    write_gold(folder, DANCE | {"pinned": True})
    (folder / "other.txt").write_text((folder / "story.txt").read_text())
    assert ground(folder / "other.txt")[0][0]["action"] == "walk"


def test_evaluate_uses_no_pins_and_judges_only_the_pinned_clauses(folder):
    write_gold(folder, DANCE | {"pinned": True})
    assert fabula.evaluate(folder)["action"]["f1"] == 0
    write_gold(folder, WALKED | {"action": "walk", "args": {"subject": "ann", "direction": "river"}, "pinned": True})
    assert fabula.evaluate(folder)["action"] == {"precision": 1, "recall": 1, "f1": 1, "gold": 1}


def test_no_event_can_be_pinned(folder):
    write_gold(folder, WALKED | {"action": None, "pinned": True})
    rows, _ = ground(folder, "--all")
    assert (rows[0]["span"], rows[0]["reason"]) == ([4, 10], "corrected to no event")


def test_an_event_can_be_pinned_to_a_word_that_heads_no_clause(folder):
    write_gold(folder, DANCE | {"span": [18, 23], "pinned": True})
    assert [event["action"] for event in ground(folder)[0][:3]] == ["walk", "dance", "climb"]


def test_a_pinned_event_changes_the_world(folder):
    write_gold(folder, WALKED | {"action": "walk", "args": {"subject": "fox", "direction": "tree"}, "pinned": True})
    assert str(fabula.ask(folder / "story.txt", "Where is the fox?", at=1)) == "tree"


def test_a_relinked_mention_changes_its_event(folder):
    assert ground(folder)[0][1]["args"]["subject"] == "ann"
    write_gold(
        folder, {"origin": "mention", "sentence": [25, 46], "span": [25, 28], "entities": ["bea"], "pinned": True}
    )
    assert ground(folder)[0][1]["args"] == {"subject": "bea", "direction": "tree"}


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"args": {"subject": "cy"}}, "no entity 'cy'"),
        ({"action": "juggle"}, "no action 'juggle'"),
        ({"args": {"subject": "river"}}, "takes the type 'character'"),
        ({"args": {}}, "needs its 'subject'"),
        ({"quote": ["Ann ", "skipped", " to the river."]}, "'skipped' are no longer"),
    ],
)
def test_a_correction_that_no_longer_fits_is_left_out_with_a_warning(folder, change, why):
    write_gold(folder, DANCE | {"pinned": True} | change)
    events, said = ground(folder)
    assert events[0]["action"] == "walk"
    assert "gold.jsonl:1: This correction is left out" in said and why in said


def test_training_takes_nothing_from_clauses_that_nobody_reviewed(folder):
    text = "Ann walked to the river and climbed the tree. Bea laughed."
    write_gold(folder, DANCE | {"sentence": [0, 45], "pinned": True})
    labelled = read_labels(Narrative("story.txt", text, folder), fabula.load_domain(folder / "domain.yaml"))
    [lesson] = prepare([labelled], "full", False)
    assert [text[slice(*each.frame.span)] for each in lesson.aligned(shipped_model())] == ["walked"]


def test_in_training_a_correction_replaces_the_label_of_its_trigger(folder):
    write_gold(folder, DANCE | {"action": "sing"}, DANCE | {"pinned": True})
    narrative = Narrative("story.txt", (folder / "story.txt").read_text(), folder)
    labels = read_labels(narrative, fabula.load_domain(folder / "domain.yaml")).labels
    assert [label.action for label in labels] == ["dance"]


def test_a_label_with_an_odd_origin_is_not_dropped_silently(folder):
    write_gold(folder, DANCE | {"origin": None}, DANCE | {"origin": "rule"}, DANCE | {"origin": "mine"})
    narrative = Narrative("story.txt", (folder / "story.txt").read_text(), folder)
    with pytest.warns(fabula.FabulaWarning, match=r"gold.jsonl:3: .*origin is 'mine'") as warned:
        labels = read_labels(narrative, fabula.load_domain(folder / "domain.yaml")).labels
    assert (len(warned), [label.action for label in labels]) == (1, ["dance"])


def test_ask_and_verify_can_do_without_the_corrections(folder):
    write_gold(folder, WALKED | {"action": "walk", "args": {"subject": "ann", "direction": "tree"}, "pinned": True})
    ask = ["ask", str(folder), "Where is Ann?", "--at", "1"]
    answers = [CliRunner().invoke(main, ask + more).stdout.split()[0] for more in ([], ["--no-corrections"])]
    assert answers == ["tree", "river"]
    result = CliRunner().invoke(main, ["verify", str(folder), "--no-corrections"])
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize("word", ["runs", "river", "Hurry"])
def test_a_pin_in_a_script_gives_one_event(folder, word):
    text = "BEA: Go. (runs to the river) Hurry.\nANN: No.\n"
    (folder / "story.txt").write_text(text)
    span = [text.index(word), text.index(word) + len(word)]
    write_gold(folder, DANCE | {"sentence": [0, 35], "span": span, "pinned": True})
    assert [event["span"] for event in ground(folder)[0] if event["action"] == "dance"] == [span]


def test_a_correction_holds_in_any_letter_case(folder):
    write_gold(folder, WALKED | {"action": "Dance", "args": {"Subject": "BEA"}, "pinned": True})
    events, said = ground(folder)
    assert (events[0]["action"], events[0]["args"], "left out" in said) == ("dance", {"subject": "bea"}, False)


def test_a_label_keeps_its_implied_slots_in_any_letter_case(folder):
    write_gold(folder, DANCE | {"implied": ["Subject"]})
    narrative = Narrative("story.txt", (folder / "story.txt").read_text(), folder)
    assert read_labels(narrative, fabula.load_domain(folder / "domain.yaml")).labels[0].implied == ("subject",)
