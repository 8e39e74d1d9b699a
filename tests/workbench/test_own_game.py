"""Actions, types and looks of the writer's own, and folders of several texts."""

import io
import json
import zipfile
from dataclasses import replace
from functools import partial

import pytest

import fabula
from fabula import DomainError, InputError
from fabula.domain.model import Look, Slot
from fabula.workbench import action_editing, action_sets, domain_editing
from fabula.workbench.action_editing import Definition
from fabula.workbench.dangling import Dangling
from fabula.workbench.desk import DomainEdit
from fabula.workbench.domain_editing import Member
from fabula.workbench.exports import export_all, formats_for, story_of
from fabula.workbench.ledger import Ledger
from fabula.workbench.project import Project
from fabula.workbench.teaching import teach

SCENE = "EXT. RIVER - DAY\n\nBea climbs the tree.\n\nBEA\nCome up!\n"


def change(desk, old, renamed=None, without=(), **keys):
    """As the dialog does: `renamed` and `without` are about slots."""
    start = Definition.of(desk.source, old)
    names = {slot.name: (renamed or {}).get(slot.name, slot.name) for slot in start.slots if slot.name not in without}
    slots = tuple(replace(slot, name=names[slot.name]) for slot in start.slots if slot.name in names)
    new = replace(start, **{"slots": slots, "slot_names": names} | keys)
    mend = partial(Ledger.with_action_renamed, old=old, new=new.name, slots=names)
    desk.edit_domain(DomainEdit("", partial(action_editing.change_action, name=old, new=new), mend))
    return desk.view.script.domain


def test_an_included_action_gets_only_the_keys_that_differ(desk):
    yaml, walk = desk.view.yaml, desk.view.script.domain.actions["walk"]
    domain = change(desk, "walk", examples=(*walk.examples, "toddle off"))
    assert desk.view.yaml == yaml + "actions:\n  walk: {examples: [toddle off]}\n"
    assert domain.actions["walk"] == replace(walk, examples=(*walk.examples, "toddle off"))
    assert change(desk, "walk", preconditions=()).actions["walk"].preconditions == ()


@pytest.mark.parametrize("slots", [{"renamed": {"subject": "who", "direction": "to"}}, {"without": ["object"]}])
def test_walking_keeps_its_effects_when_its_slots_change(desk, slots):
    change(desk, "walk", **slots)
    assert str(fabula.ask(story_of(desk.view), "Where is Ann?", at=1)) == "river"


def test_a_new_description_takes_nothing_else_from_an_action(desk):
    name = next(name for name, entry in desk.source.included.actions.items() if entry.fallback)
    before = desk.view.script.domain.actions[name]
    assert change(desk, name, description="my own").actions[name] == replace(before, description="my own")


def test_a_built_in_action_can_be_renamed_with_its_slots(desk):
    source = desk.source
    for name in ("give", "eat", "fight", "buy", "ride", "feed"):
        old = Definition.of(source, name)
        names = {slot.name: f"the_{slot.name}" for slot in old.slots}
        slots = tuple(replace(slot, name=names[slot.name]) for slot in old.slots)
        yaml = action_editing.change_action(source, name, replace(old, name="Op", slots=slots, slot_names=names))
        domain = desk.viewer.domain(yaml)
        assert repr(domain.actions["Op"].effects).replace("?the_", "?") == repr(source.domain.actions[name].effects)
        assert name not in domain.actions and len(domain.rules) == len(source.domain.rules)


def test_a_new_name_reaches_corrections_constraints_and_the_template(desk, writer):
    desk.write_domain(desk.view.yaml + "exclusions: {tame: {subject: fox, action: walk}}\n", desk.view.yaml)
    writer.pin("walked", "walk", subject="ann", direction="river")
    change(desk, "walk", template="<<go {subject} {direction|object}>>")
    change(desk, "walk", name="Go", renamed={"subject": "who"})
    domain = change(desk, "Go", name="Move", renamed={"direction": "to"})
    assert (writer.events()[0], desk.view.set_aside) == ("Move(who=ann, to=river)", [])
    assert (domain.actions["Move"].template, domain.exclusions[0].second.values) == (
        "<<go {who} {to|object}>>",
        {"Move"},
    )


def test_an_action_is_turned_off_and_on_and_a_built_in_name_is_free(desk, writer):
    yaml = desk.view.yaml
    writer.edit_domain(action_editing.turn_off, "walk")
    assert "walk" not in desk.view.script.domain.actions and action_editing.turned_off(desk.source) == ["walk"]
    writer.edit_domain(action_editing.turn_on, "walk")
    assert desk.view.yaml == yaml + "actions:\n"
    slots = (Slot("subject", "character"), Slot("times", "number", required=False))
    writer.edit_domain(action_editing.add_action, Definition("Attack", "curse, or jinx", slots=slots))
    actions = desk.view.script.domain.actions
    assert "attack" not in actions and (actions["Attack"].description, actions["Attack"].slots) == (
        "curse, or jinx",
        slots,
    )
    with pytest.raises(InputError, match="'Attack' is taken"):
        writer.edit_domain(action_editing.add_action, Definition("attack"))


def test_a_pasted_list_takes_the_place_of_the_built_in_actions_and_back(desk, writer):
    change(desk, "walk", description="stroll")
    listed = "Walk(who, to: place)\n\n- Eat(who: character, what) - have a meal\nWait\n"
    writer.edit_domain(action_sets.use_list, action_sets.parse_list(listed))
    domain = desk.view.script.domain
    assert list(domain.actions) == ["Walk", "Eat", "Wait"] and "at" in domain.fluents
    assert {"Walk(who=ann, to=river)", "Eat(who=fox, what=apple)"} <= set(writer.events())
    writer.edit_domain(action_sets.use_builtin)
    actions = desk.view.script.domain.actions
    assert "climb" in actions and actions["Walk"] == domain.actions["Walk"]


@pytest.mark.parametrize("listed", ["Go(who)\nGive(who, what", "Go\ngo(who)", "Go\nHit(who, Who)", "Go\nHit(a: b: c)"])
def test_a_bad_list_names_its_line(listed):
    with pytest.raises(InputError, match="Line 2 of the list"):
        action_sets.parse_list(listed)


def test_a_file_of_actions_is_included_and_a_bad_one_leaves_nothing(desk, folder):
    with pytest.raises(DomainError, match=r"game\.yaml:1"):
        desk.include("game.yaml", b"actons: {}")
    assert not (folder / "game.yaml").exists()
    desk.include("game.yaml", b"actions: {Go: {params: {who: person}}}")
    assert list(desk.view.script.domain.actions) == ["Go"]
    assert any("'apple' fits no slot" in warning for warning in desk.view.warnings)
    desk.undo()
    assert not (folder / "game.yaml").exists() and "walk" in desk.view.script.domain.actions


def test_types_and_looks(desk, writer):
    def dress(source, **look):
        return domain_editing.change_entity(
            source.yaml, source.domain, "apple", Member("apple", ("fruit",), look=Look(**look))
        )

    writer.edit_domain(dress, color="#ff8800", size=2)
    assert any("'apple' fits no slot" in warning for warning in desk.view.warnings)
    writer.edit_domain(domain_editing.save_type, "fruit", ["item"])
    assert not any("apple" in warning for warning in desk.view.warnings)
    assert desk.view.script.domain.entities["apple"].look == Look(color="#ff8800", size=2)
    with pytest.raises(DomainError, match="unknown shape 'blob'"):
        writer.edit_domain(dress, shape="blob")


def test_deleting_what_a_constraint_names_offers_to_remove_both(desk, writer):
    constraints = "exclusions:\n  mute: {subject: fox, action: talk}\n  dry: {subject: [fox, ann], action: swim}\n"
    desk.write_domain(desk.view.yaml + constraints, desk.view.yaml)
    with pytest.raises(Dangling, match="the constraint 'mute' and the constraint 'dry'") as refused:
        writer.edit_domain(lambda source: domain_editing.delete_entity(source.yaml, source.domain, "fox"))
    assert "fox" in desk.view.script.domain.entities
    refused.value.anyway()
    assert [(each.name, each.first.values) for each in desk.view.script.domain.exclusions] == [("dry", {"ann"})]


def test_a_character_who_comes_after_the_first_correction_is_offered(folder, writer):
    (folder / "domain.yaml").unlink()
    writer.desk.refresh()
    writer.pin("walked")
    text = writer.desk.view.text
    writer.replace(len(text), len(text), "Then Gareth climbed the tree.")
    offered = {each.member.name: each.sentence[0] for each in writer.desk.current().newcomers if each.drafted.is_being}
    assert offered["gareth"] == len(text) and "ann" not in offered


def test_a_drafted_cast_is_drafted_anew_in_the_types_of_a_file_of_actions(desk, writer, folder):
    (folder / "domain.yaml").unlink()
    desk.include("game.yaml", b"actions: {Go: {params: {who: hero}, optional: {to: location}}}")
    assert desk.view.is_drafted and writer.events()[0] == "Go(who=ann, to=river)"
    writer.assert_command_line_agrees()
    writer.pin("walked", "Go", who="ann")
    assert not desk.view.is_drafted and fabula.load_domain(folder / "domain.yaml").entities["ann"].types == ("hero",)


def test_only_formats_that_can_work_are_offered(desk):
    assert "script" not in formats_for(desk.view) and "glb" in formats_for(desk.view)
    change(desk, "walk", template="<<walk {subject}>>")
    desk.write_story("It was a day.", desk.view.text)
    assert "script" in formats_for(desk.view) and "glb" not in formats_for(desk.view)


def test_texts_have_their_own_corrections_and_share_the_domain_and_the_model(desk, writer, folder):
    writer.pin("walked")
    desk.add_text("scene 2.fountain", SCENE.encode())
    writer.pin("climbs", "jump", subject="bea")
    assert desk.view.texts == ["story.txt", "scene_2.fountain"]
    assert [
        len((folder / name).read_text().splitlines()) for name in ("gold.jsonl", "scene_2.fountain.gold.jsonl")
    ] == [1, 1]
    teach(desk, lambda *_: None)
    writer.assert_command_line_agrees()
    (folder / "third.txt").write_text("Ann climbed the tree. Bea walked to the river.")
    assert [event.action for event in fabula.ground(folder / "third.txt")] == ["jump", "dance"]

    domain = desk.view.script.domain
    renaming = partial(domain_editing.change_entity, domain=domain, name="ann", member=Member("queen", ("person",)))
    desk.edit_domain(DomainEdit("", lambda now: renaming(now.yaml), lambda each: each.renamed("ann", "queen", domain)))
    project = Project(desk)
    assert [project.summary(name).pinned for name in desk.view.texts] == [1, 1, 0]
    archive = zipfile.ZipFile(io.BytesIO(export_all(map(project.view, desk.view.texts), "jsonl")))
    assert len(archive.namelist()) == 3
    assert json.loads(archive.read("story.txt.events.jsonl").splitlines()[0])["args"] == {"subject": "queen"}
