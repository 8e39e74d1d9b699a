"""The workbench's logic, without a page."""

import json
import os
from xml.etree import ElementTree

import pytest

import fabula
from fabula import DomainError, InputError
from fabula.reading.encoder import Encoder
from fabula.workbench import changes, correcting, domain_editing, evidence
from fabula.workbench.desk import DomainEdit, wanted_file
from fabula.workbench.exports import FORMATS, export
from fabula.workbench.folder import INCLUDABLE, Conflict
from fabula.workbench.teaching import teach
from fabula.world.act import Act

DANCE = Act("dance", (("subject", "ann"),))


def beat(desk, word):
    return next(b for b in desk.view.script.beats if b.span and desk.view.text[slice(*b.span)] == word)


def reference(desk, word):
    references = (each for line in desk.view.script.lines for each in line.references)
    return next(each for each in references if desk.view.text[slice(*each.place.span)] == word)


def correct(desk, word="walked", act=DANCE):
    desk.correct(correcting.replace_event(desk.view, beat(desk, word), act))


def rename(desk, yaml, old, new):
    domain = desk.view.script.domain
    desk.edit_domain(DomainEdit("renaming", lambda _: yaml, lambda ledger: ledger.renamed(old, new, domain)))


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_command_line_agrees(desk):
    def shown(events):
        return [(event.span, str(event), event.probability) for event in events]

    assert shown(fabula.ground(desk.folder.root / "story.txt")) == shown(desk.view.script.events)


def test_a_correction_is_one_row(desk, folder):
    correct(desk)
    assert json.loads((folder / "gold.jsonl").read_text()) == {
        "sentence": [0, 24],
        "span": [4, 10],
        "action": "dance",
        "args": {"subject": "ann"},
        "fillers": {"subject": "Ann"},
        "pinned": True,
        "quote": ["Ann ", "walked", " to the river. She climbed the tree.\n\nThe fox ate the "],
    }
    assert (beat(desk, "walked").act, beat(desk, "walked").pinned) == (DANCE, True)
    assert_command_line_agrees(desk)


def test_each_step_can_be_undone_and_redone(desk, folder):
    states = [contents(folder)]
    for make in (
        lambda: correcting.accept(desk.view, beat(desk, "climbed")),
        lambda: correcting.add_event(desk.view, beat(desk, "climbed").place, DANCE),
        lambda: correcting.delete_event(desk.view, beat(desk, "laughed")),
        lambda: correcting.relink(desk.view, reference(desk, "She"), ["bea"]),
    ):
        desk.correct(make())
        states.append(contents(folder))
    assert [event.action for event in desk.view.script.events] == ["walk", "climb", "dance", "eat"]
    assert_command_line_agrees(desk)
    for state in states[-2::-1]:
        desk.undo()
        assert contents(folder) == state
    for state in states[1:]:
        desk.redo()
        assert contents(folder) == state


def test_a_double_click_is_one_correction(desk):
    view, walked = desk.view, beat(desk, "walked")
    desk.correct(correcting.accept(view, walked))
    desk.correct(correcting.accept(view, walked))
    assert len(desk.done) == len(desk.view.ledger.corrections) == 1


def test_numbers_and_text_can_be_pinned(desk):
    action = "actions: {knock: {params: {who: person}, optional: {times: number, words: text}}}\n"
    desk.write_domain(desk.view.yaml + action, desk.view.yaml)
    correct(desk, act=correcting.act_of(desk.view, "knock", {"words": "ann\u2028", "times": 3, "who": "ann"}))
    assert beat(desk, "walked").event.args == {"who": "ann", "times": 3, "words": "ann\u2028"}
    assert_command_line_agrees(desk)


@pytest.mark.parametrize("accepted", [False, True])
def test_relinking_updates_the_events_that_use_the_mention(desk, accepted):
    if accepted:
        desk.correct(correcting.accept(desk.view, beat(desk, "climbed")))
    desk.correct(correcting.relink(desk.view, reference(desk, "She"), ["bea", "fox"]))
    climbs = [str(event) for event in desk.view.script.events if event.action == "climb"]
    assert climbs == ["climb(subject=bea, direction=tree)", "climb(subject=fox, direction=tree)"]


@pytest.mark.parametrize("in_the_page", [False, True])
def test_corrections_stay_pinned_when_the_text_is_edited(desk, folder, in_the_page):
    correct(desk, "ate")
    desk.correct(correcting.relink(desk.view, reference(desk, "She"), ["bea"]))
    text = "Bea sang. " + desk.view.text.replace("The fox ate", "Then the hungry fox ate")
    if in_the_page:
        desk.write_story(text, desk.view.text)
    else:
        (folder / "story.txt").write_text(text)
        assert desk.is_stale
        desk.refresh()
    assert (beat(desk, "ate").act, reference(desk, "She").entities) == (DANCE, ("bea",))
    assert_command_line_agrees(desk)


def test_a_correction_whose_word_is_gone_waits_for_it(desk):
    correct(desk)
    text = desk.view.text
    desk.write_story(text.replace("walked", "wal"), text)
    assert [each.row.action for each in desk.view.set_aside] == ["dance"]
    desk.write_story("It was late. " + text, desk.view.text)
    assert (beat(desk, "walked").act, desk.view.set_aside) == (DANCE, [])
    desk.undo()
    assert desk.view.text == text


def test_an_edit_reads_only_its_window_and_gives_the_events_of_a_fresh_reading(desk, monkeypatch):
    text = "".join(f'Ann counted {n} stones by the river. "Go on," said Bea, "to {n + 1}."\n\n' for n in range(30))
    desk.write_story(text, desk.view.text)
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, window: (encoded.append(window), encode(self, window))[1])
    desk.write_story(text.replace("counted 2 ", "quickly threw 2 "), text)
    assert len({sentence.window for sentence in desk.view.sentences}) > 1
    assert ["quickly threw" in window.text for window in encoded] == [True]
    assert_command_line_agrees(desk)


def test_scores_are_kept_up_to_the_window_of_a_change(desk):
    text = "".join(f'Ann counted {n} stones by the river. "Go on," said Bea, "to {n + 1}."\n\n' for n in range(30))
    desk.write_story(text, desk.view.text)
    before = desk.view.script.scored
    desk.write_story(text + "She climbed the tree.", text)
    kept = [span for span, scored in desk.view.script.scored.items() if before.get(span) is scored]
    assert 0 < len(kept) < len(before)
    desk.correct(correcting.relink(desk.view, reference(desk, "Ann"), ["fox"]))
    assert_command_line_agrees(desk)


def test_between_keystrokes_later_events_move_along_and_are_then_made_exact(desk, writer):
    text = "".join(f'Ann threw {n} apples at the tree. "Go on," said Bea, "to {n + 1}."\n\n' for n in range(40))
    desk.write_story(text, desk.view.text)
    writer.replace(0, 0, "The fox sang. ")
    hasty = desk.view
    assert hasty.is_hasty and not desk.current().is_hasty
    assert [(str(e), e.mentions) for e in hasty.script.events] == [
        (str(e), e.mentions) for e in desk.view.script.events
    ]
    assert_command_line_agrees(desk)


def test_a_pronouns_other_choices_put_people_first(desk):
    assert evidence.rivals(desk.view.script, reference(desk, "She"))[:2] == ["bea", "fox"]


def test_a_stage_direction_stands_with_its_spoken_line(desk):
    desk.write_story("ANN (sits down): Drop it!\nBEA: No.\nANN: Go.\nBEA: Fine.\n", desk.view.text)
    sits = beat(desk, "sits")
    assert sits in desk.view.script.lines[0].beats and sits.act.action == "sit"


def test_other_labels_are_kept_and_follow_an_edit(open_desk, folder):
    label = {"sentence": [25, 46], "span": [29, 36], "action": "sing", "args": {"subject": "ann"}, "note": "mine"}
    (folder / "gold.jsonl").write_text(json.dumps(label) + "\n")
    desk = open_desk()
    correct(desk)
    assert json.loads((folder / "gold.jsonl").read_text().splitlines()[1]) == label
    desk.write_story("Hi. " + desk.view.text, desk.view.text)
    moved = json.loads((folder / "gold.jsonl").read_text().splitlines()[1])
    assert (moved["span"], moved["note"], beat(desk, "climbed").act.action) == ([33, 40], "mine", "climb")


def test_windows_line_ends_are_kept(open_desk, folder):
    (folder / "story.txt").write_bytes(b"Ann walked.\r\n\r\nBea laughed.\r\n")
    desk = open_desk()
    desk.write_story("Ann ran.\n\nBea laughed.\n", desk.view.text)
    assert (folder / "story.txt").read_bytes() == b"Ann ran.\r\n\r\nBea laughed.\r\n"


def test_a_drafted_cast_is_that_of_the_command_line_and_is_saved_with_the_first_correction(open_desk, folder):
    (folder / "domain.yaml").unlink()
    desk = open_desk()
    assert_command_line_agrees(desk)
    assert list(contents(folder)) == ["story.txt"]
    correct(desk)
    assert (folder / "domain.yaml").read_text() == fabula.draft(folder / "story.txt")


def test_renaming_reaches_the_corrections(desk):
    correct(desk)
    view, member = desk.view, domain_editing.Member("queen", ("person",), "female")
    yaml = domain_editing.change_entity(view.yaml, view.script.domain, "ann", member)
    rename(desk, yaml, "ann", "queen")
    assert str(beat(desk, "walked").act) == "dance(subject=queen)"
    assert str(beat(desk, "climbed").act) == "climb(subject=queen, direction=tree)"


def test_corrections_outlast_a_change_of_letter_case(desk, folder, open_desk):
    correct(desk)
    desk.correct(correcting.relink(desk.view, reference(desk, "Bea"), ["ann"]))
    (folder / "domain.yaml").write_text(desk.view.yaml.replace("ann:", "Ann:"))
    desk = open_desk()
    assert (str(beat(desk, "walked").act), desk.view.set_aside) == ("dance(subject=Ann)", [])
    assert reference(desk, "Bea").entities == ("Ann",)
    rename(desk, desk.view.yaml.replace("Ann:", "queen:"), "Ann", "queen")
    assert (str(beat(desk, "walked").act), reference(desk, "Bea").entities) == ("dance(subject=queen)", ("queen",))


def test_a_constraint_is_previewed_without_being_saved(desk, folder):
    desk.correct(correcting.accept(desk.view, beat(desk, "walked")))
    before = contents(folder)
    preview = desk.preview([("subject", ["person"]), ("action", ["walk", "climb", "swim"])])
    assert preview.pairs == 6
    assert [desk.view.text[slice(*each.place.span)] for each in preview.changed] == ["climbed"]
    assert [each.act.action for each in preview.overruled] == ["walk"]
    assert contents(folder) == before


def test_a_preview_counts_the_events_that_rules_add(desk):
    desk.write_story("Ann chased the fox.", desk.view.text)
    [changed] = desk.preview([("subject", ["animal"]), ("action", ["flee"])]).changed
    assert ([act.action for act in changed.before], changed.after, changed.events) == (["flee"], [], 1)


def test_one_correction_is_taught_and_the_shipped_model_stays_one_step_away(desk):
    text = "Ann legged it to the river. Bea laughed. The fox legged it to the tree."
    desk.write_story(text, desk.view.text)
    desk.correct(correcting.pin(desk.view, "", beat(desk, "legged").place, [Act("swim", (("subject", "ann"),))]))
    untaught, stages = [str(event) for event in desk.view.script.events], []
    [changed] = teach(desk, lambda task, done, total: stages.append(task))
    assert [(act.action, dict(act.args)["subject"]) for act in changed.after] == [("swim", "fox")]
    assert stages and beat(desk, "laughed").act.action == "laugh"
    assert_command_line_agrees(desk)
    desk.correct(correcting.accept(desk.view, beat(desk, "laughed")))
    teach(desk, lambda *_: None)
    second = desk.view.files["taught.model"]
    desk.apply(changes.use_shipped_model(desk.view))
    assert [str(event) for event in desk.view.script.events] == untaught
    assert_command_line_agrees(desk)
    desk.apply(changes.use_earlier_model(desk.view))
    assert desk.view.files["taught.model"] == second


def test_relinks_alone_can_be_taught(desk):
    desk.correct(correcting.relink(desk.view, reference(desk, "She"), ["bea"]))
    teach(desk, lambda *_: None)
    assert beat(desk, "laughed").act.action == "laugh"
    assert desk.view.files["taught.model"]


def test_evidence_and_other_readings(desk):
    climbed = beat(desk, "climbed")
    scored = desk.view.script.scored[climbed.span]
    clues = {clue.words: clue for clue in evidence.clues(desk.view.script, climbed, desk.view.text)}
    assert clues["“climbed” means climb here"].chance > 0.5
    assert clues["subject: ann, from “She”"].chance > 0.5
    readings = evidence.readings(scored)
    assert readings[0] == (climbed.act,)
    assert len({reading[0].action for reading in readings[:6]}) >= 3


def test_evidence_tells_what_the_world_says_of_each_precondition(desk):
    world = "fluents: {wet: {params: {who: person}, default: false}}\nactions:\n  walk: {effects: [wet(subject)]}\n"
    world += "  climb: {preconditions: [wet(subject)]}\n  laugh: {preconditions: [wet(subject)]}\n"
    desk.write_domain(desk.view.yaml + world, desk.view.yaml)
    clues = [c for w in ("climbed", "laughed") for c in evidence.clues(desk.view.script, beat(desk, w), desk.view.text)]
    assert [(clue.words, clue.against) for clue in clues if clue.about == "world"] == [
        ("needs wet(ann), which holds", False),
        ("needs wet(bea), which is false", True),
    ]


def test_every_format_is_exported(desk):
    correct(desk)
    desk.write_domain(desk.view.yaml + "actions: {dance: {template: 'dance {subject}'}}\n", desk.view.yaml)
    with pytest.warns(fabula.FabulaWarning, match="no template"):
        files = {form: export(desk.view, form, "tale") for form in FORMATS}
    assert ElementTree.fromstring(files["xml"]) is not None
    assert files["glb"].startswith(b"glTF")
    assert [form for form, content in files.items() if b"dance" not in content] in ([], ["glb"])


class TestSafety:
    def test_another_tabs_correction_of_the_same_event_is_not_overwritten(self, desk, open_desk, folder):
        correct(open_desk(), act=Act("sing", (("subject", "ann"),)))
        with pytest.raises(Conflict, match=r"gold\.jsonl"):
            correct(desk)
        assert beat(desk, "walked").act.action == "sing"

    def test_another_tabs_change_to_something_else_does_no_harm(self, desk, open_desk):
        other = open_desk()
        correct(other, "ate")
        other.write_story("Bea sang. " + other.view.text, other.view.text)
        other.write_domain(other.view.yaml + "  stone: item\n", other.view.yaml)
        correct(desk)
        assert [beat(desk, word).act for word in ("walked", "ate")] == [DANCE, DANCE]

    @pytest.mark.parametrize("seen", [False, True])
    @pytest.mark.parametrize("name", ["story.txt", "domain.yaml"])
    def test_an_editors_change_is_not_overwritten(self, desk, folder, name, seen):
        base = (folder / name).read_text()
        (folder / name).write_text(base + "# theirs\n")
        if seen:
            desk.refresh()
        with pytest.raises(Conflict, match=name):
            (desk.write_story if name == "story.txt" else desk.write_domain)(base + "# mine\n", base)
        assert (folder / name).read_text() == base + "# theirs\n"

    def test_undo_does_not_overwrite_a_later_change(self, desk, open_desk, folder):
        correct(desk)
        correct(open_desk(), "ate")
        before = contents(folder)
        with pytest.raises(Conflict):
            desk.undo()
        assert contents(folder) == before

    def test_a_save_that_fails_leaves_the_old_file_whole(self, desk, folder, monkeypatch):
        correct(desk)
        before = contents(folder)

        def full_disk(_):
            raise OSError(28, "No space left on device")

        monkeypatch.setattr(os, "fsync", full_disk)
        with pytest.raises(InputError, match="No space"):
            correct(desk, "ate")
        assert contents(folder) == before

    def test_a_broken_domain_is_not_saved(self, desk, folder):
        before = contents(folder)
        with pytest.raises(DomainError, match=r"domain.yaml:11: .*'nobody'"):
            desk.write_domain(desk.view.yaml + "narrator: nobody\n", desk.view.yaml)
        assert contents(folder) == before

    def test_a_story_that_cannot_be_read_is_not_replaced(self, open_desk, folder):
        (folder / "story.txt").write_bytes(b"PK\0\0\3")
        with pytest.raises(InputError, match="not a text file"):
            open_desk().write_story("Mine.", "")
        with pytest.raises(InputError, match="not a text file"):
            changes.use_example(open_desk().view)
        assert (folder / "story.txt").read_bytes() == b"PK\0\0\3"

    def test_the_example_does_not_replace_a_story_that_came_meanwhile(self, desk):
        with pytest.raises(Conflict, match=r"story\.txt"):
            changes.use_example(desk.view)

    def test_a_broken_gold_file_is_shown_and_never_written(self, open_desk, folder):
        (folder / "gold.jsonl").write_text("<<<<<<< HEAD\n")
        desk = open_desk()
        assert "gold.jsonl:1: This is not valid JSON" in str(desk.view.errors[0])
        with pytest.raises(InputError, match="Nothing can be saved"):
            correct(desk)
        assert (folder / "gold.jsonl").read_text() == "<<<<<<< HEAD\n"

    @pytest.mark.parametrize("name", ["story.txt", "domain.yaml", "gold.jsonl", "taught.model", "earlier.model"])
    def test_a_link_to_outside_is_neither_read_nor_written(self, open_desk, folder, name):
        (outside := folder.parent / "private.txt").write_text("A secret.")
        (folder / name).unlink(missing_ok=True)
        (folder / name).symlink_to(outside)
        desk = open_desk()
        assert "leads outside the folder" in str(desk.view.errors[0]) and "secret" not in repr(desk.view)
        with pytest.raises(InputError, match="leads outside"):
            desk.write_story("Mine.", "")
        assert outside.read_text() == "A secret."

    @pytest.mark.parametrize(
        ("uploaded", "saved"),
        [
            ("world.yaml", "world.yaml"),
            ("../../evil.yaml", "evil.yaml"),
            ("..\\..\\evil.yaml", "evil.yaml"),
            ("/somewhere/else.YML", "else.yml"),
            ("domain.yaml", "domain-2.yaml"),
            (".a\0: b.yaml", "a_b.yaml"),
        ],
    )
    def test_an_include_from_outside_is_refused_and_can_be_uploaded(self, open_desk, folder, uploaded, saved):
        (folder.parent / "world.yaml").write_text("include: [storybook]\n")
        yaml = (folder / "domain.yaml").read_text()
        (folder / "domain.yaml").write_text(yaml.replace("storybook", "../world.yaml"))
        desk = open_desk()
        assert (desk.view.script, wanted_file(desk.view.errors[0])) == (None, "../world.yaml")
        desk.supply(desk.view.errors[0], uploaded, b"include: [storybook]\n")
        assert (folder / "domain.yaml").read_text() == yaml.replace("storybook", saved)
        assert set(contents(folder.parent)) == {"world.yaml", "tale/story.txt", "tale/domain.yaml", f"tale/{saved}"}
        assert beat(desk, "walked").act.action == "walk"

    @pytest.mark.parametrize("uploaded", ["story.txt", "run.sh", "..", ""])
    def test_other_uploads_are_refused(self, desk, uploaded):
        with pytest.raises(InputError, match="cannot be used here"):
            desk.folder.free_name(uploaded, INCLUDABLE)
