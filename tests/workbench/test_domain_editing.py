from dataclasses import replace
from pathlib import Path

import pytest

from fabula import InputError
from fabula.domain.loading import declarations, parse_domain
from fabula.workbench import domain_editing as editing
from fabula.workbench.domain_editing import Member
from fabula.workbench.yaml_editing import put, remove

YAML = """\
# The top
include: [storybook]
narrator: ann   # who tells it

entities:
    ann:   { type: person, gender: female }  # aligned by hand
    # about the girl
    girl:
        type: person
        aliases:
            - lass  # Scots
            - maid
    007: person
    wand: {type: tool, owner: ann}
    tower: place  # tall

# The start
first_state: [at(ann, tower), holds(ann, wand)]
exclusions:
    quiet: {subject: [ann, girl], action: sing}
"""
DOMAIN = parse_domain(YAML)


def changed(name, /, **keys):
    return editing.change_entity(YAML, DOMAIN, name, replace(Member.of(DOMAIN, name), **keys))


def test_a_change_touches_only_its_own_value():
    assert changed("ann", types=("animal",)) == YAML.replace("{ type: person,", "{ type: animal,")
    assert changed("ann", gender=None) == YAML.replace("person, gender: female }", "person }")
    assert changed("tower", aliases=("keep",)) == YAML.replace("place  #", "{type: place, aliases: [keep]}  #")
    assert changed("007", gender="male") == YAML.replace("007: person", "007: {type: person, gender: male}")
    assert changed("girl", gender="female") == YAML.replace("- maid\n", "- maid\n        gender: female\n")
    assert changed("girl") == YAML


def test_the_comments_of_a_replaced_list_are_kept():
    old = "aliases:\n            - lass  # Scots\n            - maid"
    assert changed("girl", aliases=("lass",)) == YAML.replace(old, "# Scots\n        aliases: [lass]")


def test_renaming_reaches_every_use():
    yaml = changed("ann", name="Queen Anne")
    domain = parse_domain(yaml)
    assert list(domain.entities) == ["Queen Anne", "girl", "007", "wand", "tower"]
    assert (domain.narrator, domain.entities["wand"].owner) == ("Queen Anne", "Queen Anne")
    assert domain.entities["Queen Anne"].aliases == ("ann",)
    assert set(domain.first_states[0].facts) == {("at", "Queen Anne", "tower"), ("holds", "Queen Anne", "wand")}
    assert domain.exclusions[0].first.values == {"Queen Anne", "girl"}
    assert yaml.count("#") == YAML.count("#")


def test_merging_keeps_the_names_as_aliases():
    yaml = editing.merge_entity(YAML, DOMAIN, "girl", "ann")
    domain = parse_domain(yaml)
    assert "girl" not in domain.entities and domain.entities["ann"].aliases == ("girl", "lass", "maid")
    assert "# about the girl" in yaml and "# The start" in yaml


def test_deleting_an_entity_takes_it_out_of_owners_groups_and_relations():
    more = "    pair: {type: person, members: [girl, 007]}\n    hat: {type: item, owner: girl}\n"
    yaml = YAML.replace("    tower:", f"{more}    tower:").replace("[ann, girl]", "ann")
    yaml += "relations: [sister(girl, ann), friend(ann, 007)]\n"
    domain = parse_domain(editing.delete_entity(yaml, parse_domain(yaml), "girl"))
    assert (domain.entities["pair"].members, domain.entities["hat"].owner) == (("007",), None)
    assert domain.relations == {("friend", "ann", "007")}


def test_deleting_the_last_entity_keeps_the_comment_of_the_next_section():
    assert editing.delete_entity(YAML, DOMAIN, "tower") == YAML.replace("    tower: place  # tall\n", "")


@pytest.mark.parametrize(
    "name", ["no", "null", "1.10", "a: b", "#1", "<b>x</b>", 'say "hi"', "Zoë", "a, b", "*x", "😀"]
)
def test_any_name_is_saved_as_typed(name):
    domain = parse_domain(editing.add_entity(YAML, DOMAIN, Member(name, ("person",), None, (name + "!",))))
    assert (list(domain.entities)[-1], domain.entities[name].aliases) == (name, (name + "!",))


def test_a_name_that_is_taken_is_refused():
    with pytest.raises(InputError, match="'girl' is taken"):
        changed("ann", name="GIRL")


def test_constraints_are_added_and_deleted():
    yaml = editing.add_exclusion(YAML, DOMAIN, "mute", [("subject", ["person"]), ("action", ["talk", "ask"])])
    assert yaml == YAML + "    mute: {subject: [person], action: [talk, ask]}\n"
    assert editing.delete_entry(yaml, "exclusions", "mute", declarations(yaml, Path("domain.yaml"))[0]) == YAML


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a: b", "a: b\nentities:\n  x: {type: t}"),
        ("a: b\r\n", "a: b\r\nentities:\r\n  x: {type: t}\r\n"),
        ("entities:  # none yet\na: b\n", "entities:  # none yet\n  x: {type: t}\na: b\n"),
        ("entities: {}\n", "entities: {x: {type: t}}\n"),
        ('{"Entities": {"y": "u"}}', '{"Entities": {"y": "u", x: {type: t}}}'),
        ("entities:\n  x:\n  y: u\n", "entities:\n  x: {type: t}\n  y: u\n"),
        ("entities:\n  y: &y {type: u}\n  x: *y\n", "entities:\n  y: &y {type: u}\n  x: {<<: *y, type: t}\n"),
        ("---\nentities:\n  😀: u\n...\n", "---\nentities:\n  😀: u\n  x: {type: t}\n...\n"),
    ],
)
def test_files_in_other_styles(before, after):
    assert put(before, ("entities", "x", "type"), "t") == after


def test_removing_from_brackets():
    assert [remove("m: {a: 1, b: 2, c: 3}", ("m", key)) for key in "abc"] == [
        "m: {b: 2, c: 3}",
        "m: {a: 1, c: 3}",
        "m: {a: 1, b: 2}",
    ]


def test_a_name_with_an_apostrophe_can_be_given_and_taken_back():
    yaml = changed("ann", name="O'Neil")
    domain = parse_domain(yaml)
    assert """first_state: [at("O'Neil", tower), holds("O'Neil", wand)]""" in yaml
    again = editing.change_entity(yaml, domain, "O'Neil", replace(Member.of(domain, "O'Neil"), name="ann"))
    assert "first_state: [at(ann, tower), holds(ann, wand)]" in again


@pytest.mark.parametrize(
    "yaml",
    [
        "include: [storybook]\nentities:\n  ann:\tperson\t# aligned with tabs\n",
        "actions:\n  <<: {run: {params: {who: person}}}\nentities:\n  ann: person\n",
    ],
)
def test_unusual_yaml_that_loads_can_be_edited(yaml):
    domain = parse_domain(yaml)
    assert editing.change_entity(yaml, domain, "ann", Member("Ann", ("person",))) == yaml.replace("ann", "Ann")
