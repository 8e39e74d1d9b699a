"""Corrections through the page's own edits."""

import json
import random

import pytest

from fabula.learning.anchors import Anchors
from fabula.workbench import correcting
from fabula.workbench.ledger import Ledger
from fabula.workbench.tracking import Spell, Splice

PINNED = ["He ran to the mill.", "The wolf huffed.", "He ran to the mill.", "Then she sang, and he ran."]
BETWEEN = ["", " It was late. He ran. ", "\n\nThe wolf huffed. ", " 😀 Nobody came.\n", " He ran to the mill."]
TYPED = ["He ran to the mill. ", " that he had never seen.", "\n\n", "she sang", ". ", "The wolf huffed", "é😀 "]


def reopened(ledger):
    rows = [json.loads(line) for line in ledger.encoded().decode().splitlines()]
    return Ledger.of(list(enumerate(rows, 1)), ledger.name, ledger.text)


def keys(chance, parts):
    """Random typing, deleting and pasting in the parts between the pinned sentences, as (part, start, end, typed)."""
    for _ in range(12):
        part = chance.randrange(0, len(parts), 2)
        at, typed, way = chance.randint(0, len(parts[part])), chance.choice(TYPED), chance.random()
        if way < 0.5:
            yield from ((part, at + n, at + n, key) for n, key in enumerate(typed))
        elif way < 0.8:
            yield from ((part, n - 1, n, "") for n in range(at, max(at - chance.randint(1, 25), 0), -1))
        else:
            yield part, at, chance.randint(at, len(parts[part])), typed


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("seed", range(8))
def test_under_random_edits_elsewhere_every_pin_stays_on_its_words(seed, line_end):
    chance = random.Random(seed)
    parts = [part for between, pinned in zip(BETWEEN, [*PINNED, None], strict=True) for part in (between, pinned)][:-1]
    parts[1::2] = [f" {sentence} " for sentence in PINNED]
    words = dict(zip(range(1, len(parts), 2), ["He", "huffed", "ran", "he ran"], strict=True))

    def in_file(text):
        return text.replace("\n", line_end)

    def spans():
        starts = {at: len(in_file("".join(parts[:at]))) + parts[at].index(f" {word}") + 1 for at, word in words.items()}
        return [(start, start + len(words[at])) for at, start in starts.items()]

    ledger = Ledger("story.txt", in_file("".join(parts)))
    for span in spans():
        ledger = ledger.pin(Anchors(ledger.text).place_of(span), [])
    spell = Spell.begin(ledger)
    for part, start, end, typed in keys(chance, parts):
        before = len("".join(parts[:part]))
        parts[part] = parts[part][:start] + typed + parts[part][end:]
        spell = spell.after([Splice(before + start, before + end, len(typed))])
        if chance.random() < 0.3:  # a pause, and so a save
            ledger = reopened(spell.ledger_for(in_file("".join(parts))))
            assert [(row.span, row.lost) for row in ledger.corrections] == [(span, False) for span in spans()]
            spell = Spell.begin(ledger) if chance.random() < 0.3 else spell


@pytest.mark.parametrize("done_between", [False, True])
def test_a_sentence_that_is_cut_and_pasted_elsewhere_takes_its_pin_along(desk, writer, done_between):
    writer.pin("walked")
    writer.replace(0, 25, "")
    assert [each.sentence for each in desk.view.set_aside] == [desk.view.script.lines[0].sentence.span]
    if done_between:
        desk.end_typing()
    writer.replace(len(desk.view.text), len(desk.view.text), "Ann walked to the river.")
    assert (writer.events()[-1], desk.view.set_aside) == ("dance(subject=ann)", [])
    writer.assert_command_line_agrees()


@pytest.mark.filterwarnings("ignore:.*left out")
@pytest.mark.parametrize("gone", ["laughed", "Bea laughed. "])
def test_a_pin_never_moves_to_a_twin_sentence(desk, writer, open_desk, gone):
    desk.write_story("Bea laughed. Ann sang. Bea laughed.", desk.view.text)
    desk.correct(correcting.delete_event(desk.view, writer.beat("laughed")))
    writer.retype(gone, "")
    assert writer.events()[-1] == "laugh(subject=bea)"
    assert len(open_desk().view.set_aside) == 1
    writer.assert_command_line_agrees()
    desk.end_typing()
    for at, key in enumerate(gone, 4 * (gone == "laughed")):
        writer.replace(at, at, key)
    assert (writer.events(), desk.view.set_aside) == (["sing(subject=ann)", "laugh(subject=bea)"], [])


@pytest.mark.filterwarnings("ignore:.*left out")
def test_a_pin_whose_actor_is_gone_is_set_aside_until_it_is_back_or_kept(desk, writer):
    writer.pin("walked")
    writer.retype("Ann", "Bea")
    [aside] = desk.view.set_aside
    assert "'Ann', is no longer in its sentence" in aside.why and not writer.beat("walked").pinned
    writer.assert_command_line_agrees()
    desk.keep(aside.row)
    assert (writer.events()[0], desk.view.set_aside) == ("dance(subject=ann)", [])


def test_a_pin_holds_when_a_pronoun_gives_way_to_the_name(desk, writer):
    writer.pin("climbed")
    writer.retype("She", "Ann")
    assert writer.beat("climbed").pinned


def test_a_pin_of_an_earlier_release_learns_its_actors_before_the_first_edit(folder, writer):
    row = {"sentence": [0, 24], "span": [4, 10], "action": "dance", "args": {"subject": "ann"}, "pinned": True}
    (folder / "gold.jsonl").write_text(json.dumps(row))
    writer.replace(0, 3, "Bea")
    assert len(writer.desk.view.set_aside) == 1


def test_a_pin_of_an_earlier_release_holds_where_sentences_are_now_cut_otherwise(folder, writer):
    (folder / "story.txt").write_text("ANN (sits down): Go!\nBEA: No.\nANN: Now.\nBEA (laughs): Fine.\n")
    row = {"sentence": [5, 14], "span": [5, 9], "action": "dance", "args": {"subject": "ann"}, "pinned": True}
    (folder / "gold.jsonl").write_text(json.dumps(row))
    writer.desk.refresh()
    writer.pin("laughs", subject="bea")
    assert (writer.beat("sits").pinned, writer.desk.view.set_aside) == (True, [])


@pytest.mark.parametrize("back", ["by relinking", "by unpinning"])
def test_a_pinned_event_outlasts_a_relink_to_nobody(desk, writer, back):
    writer.pin("climbed")
    writer.relink("She")
    assert "now means nobody" in desk.view.set_aside[0].why
    if back == "by relinking":
        writer.relink("She", "ann")
    else:
        desk.correct(correcting.unpin(desk.view, writer.reference("She")))
    assert (writer.events()[1], desk.view.set_aside) == ("dance(subject=ann)", [])


def test_one_undo_takes_back_one_spell_of_typing(desk, writer):
    writer.pin("ate", subject="fox")
    writer.retype("river", "tree")
    desk.end_typing()
    first = desk.view.text
    writer.retype("laughed", "sang")
    desk.undo()
    assert (desk.view.text, len(desk.done), writer.beat("ate").pinned) == (first, 2, True)
