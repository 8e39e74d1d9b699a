"""Casts drafted by the shipped reader."""

from collections import Counter

import numpy as np
import pytest
from click.testing import CliRunner

import fabula
from fabula.cli.main import main
from fabula.domain.loading import parse_domain
from fabula.drafting.cast import cast_of, default_domain
from fabula.drafting.chains import Chain
from fabula.reading.outputs import KINDS

COMMANDS = """
types: {hero: unit, creature: unit, weapon: pickup}
actions:
  MoveTo: {params: {who: unit}, optional: {to: zone}}
  Grab: {params: {who: unit, what: pickup}}
  Attack: {params: {attacker: unit, victim: unit}, optional: {with: weapon}}
"""


def drafted(text):
    return parse_domain(fabula.draft(text))


def characters(text):
    domain = drafted(text)
    return {name: domain.entities[name] for name in domain.of_type("character")}


def test_a_draft_does_not_give_a_stranger_the_gender_of_a_nearby_pronoun():
    cast = parse_domain(fabula.draft("Kira sat down. She drank. A thief took her bag. He ran.")).entities
    assert (cast["kira"].gender, cast["thief"].gender) == ("female", "male")


def test_a_drafted_cast_has_the_characters_props_and_places():
    text = "Mrs. Tull took a basket and walked to the river. She met Jonas. He gave her a knife. A heron watched them."
    cast = parse_domain(fabula.draft(text)).entities
    assert {name: entity.types[0] for name, entity in cast.items()} == {
        "mrs_tull": "person",
        "jonas": "person",
        "heron": "animal",
        "knife": "tool",
        "basket": "item",
        "river": "place",
    }
    assert (cast["mrs_tull"].gender, cast["jonas"].gender) == ("female", "male")


def test_a_draft_takes_a_noun_in_the_sense_that_the_story_needs():
    text = "One of the geese found a ring. A pair of otters ran to the village. The idea pleased them."
    cast = parse_domain(fabula.draft(text)).entities
    assert {name: entity.types[0] for name, entity in cast.items()} == {
        "geese": "animal",
        "otters": "animal",
        "ring": "item",
        "village": "place",
    }


@pytest.mark.parametrize(("text", "place"), [("A cat climbed an oak.", "oak"), ("A man boarded the boat.", "boat")])
def test_a_thing_that_someone_goes_to_is_drafted_as_a_place_too(text, place):
    assert parse_domain(fabula.draft(text)).entities[place].types == ("item", "place")


def test_a_name_and_its_description_are_one_character():
    cast = characters("A little rabbit named Pip lived under an oak. Pip met his friend Daisy the duck. She waved.")
    assert {name: (each.types, each.kinds) for name, each in cast.items()} == {
        "pip": (("animal",), ("rabbit",)),
        "daisy": (("animal",), ("duck",)),
    }


@pytest.mark.parametrize(
    ("text", "names", "relation"),
    [
        ("Rosa met her friend, the goose. The goose flew to the barn.", {"rosa", "goose"}, ("friend", "goose", "rosa")),
        ("Martin hugs his sister CLARA. She runs away.", {"martin", "clara"}, ("sister", "clara", "martin")),
    ],
)
def test_a_stated_relative_is_drafted_once_with_the_relation(text, names, relation):
    assert (characters(text).keys(), drafted(text).relations) == (names, {relation})


def test_a_title_and_a_surname_are_one_person_and_two_titles_are_two():
    cast = characters("Captain Reyes met Mr. Orr and Mrs. Orr on Monday. Reyes smiled.")
    assert {name: each.aliases for name, each in cast.items()} == {
        "captain_reyes": ("reyes",),
        "mr_orr": (),
        "mrs_orr": (),
    }


def test_owners_groups_and_the_narrator_are_drafted():
    domain = drafted("I met the twins, Ada and Eva, by the pond. Ada dropped her basket. I picked it up.")
    assert (domain.narrator, domain.entities["twins"].members) == ("narrator", ("ada", "eva"))
    assert domain.entities["basket"].owner == "ada"


def test_a_screenplay_gives_its_speakers_and_sets():
    text = (
        "Title: Salt Road\nAuthor: A. Writer\n\nINT. OLD BARN - LOFT - DAY\n\nIDA (V.O.)\nA long year.\n\nIda sits.\n"
    )
    cast = drafted(text).entities
    assert {name: each.types for name, each in cast.items()} == {
        "ida": ("person",),
        "old_barn": ("place",),
        "loft": ("place",),
    }


def test_a_list_of_actions_alone_gets_a_cast_in_its_own_types():
    story = fabula.ground("Nia picked up a sword and ran to the cellar.", parse_domain(COMMANDS))
    assert list(map(str, story)) == ["Grab(who=nia, what=sword)", "MoveTo(who=nia, to=cellar)"]
    assert story.domain.entities["sword"].types == ("weapon",)


def test_the_printed_draft_adds_only_what_is_missing_and_loads_from_where_it_is_saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "casts").mkdir()
    (tmp_path / "game.yaml").write_text(COMMANDS + "entities: {PC: {type: hero, aliases: [Nia]}}")
    (tmp_path / "story.txt").write_text("Nia attacked a wolf.")
    assert CliRunner().invoke(main, "draft story.txt --domain game.yaml -o casts/cast.yaml").exit_code == 0
    assert {name: each.types for name, each in fabula.load_domain("casts/cast.yaml").entities.items()} == {
        "PC": ("hero",),
        "wolf": ("creature",),
    }


def test_the_cast_that_grounding_drafts_is_the_one_that_is_printed():
    text = "Sam's mom drove him home. He gave his kite to a dog."
    assert fabula.ground(text).domain == drafted(text)


def test_a_stranger_is_not_replaced_and_is_named_in_the_summary(tmp_path):
    (tmp_path / "domain.yaml").write_text(
        "include: [storybook]\nentities: {elena: person, wizard: person, staff: tool}"
    )
    (tmp_path / "story.txt").write_text("The wizard sat down. Elena hit the wolf. The wolf ran away.")
    events = [str(event) for event in fabula.ground(tmp_path / "story.txt") if event.origin == "stated"]
    assert events == ["sit(subject=wizard)", "hit(subject=elena)"]
    assert "the cast lacks them: wolf." in CliRunner().invoke(main, ["ground", str(tmp_path / "story.txt")]).stderr


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Tom helped Sarah carry the box.", {"tom", "sarah"}),
        ("It was Miss Taylor's loss which first brought grief. Miss Taylor left.", {"miss_taylor"}),
    ],
)
def test_a_name_does_not_run_on_over_a_verb_or_a_possessive(text, names):
    assert set(characters(text)) == names


def test_the_second_of_a_kind_is_not_the_first():
    text = "A goat crossed the bridge. The troll ate the goat. The second goat ran away. The third goat laughed."
    assert set(characters(text)) == {"goat", "troll", "second_goat", "third_goat"}
    assert {event.broken for event in fabula.ground(text)} == {()}


def test_a_narrator_who_is_also_called_you_is_still_the_narrator():
    chain = Chain(pronouns=Counter(i=5, you=1), kinds=np.eye(len(KINDS))[0], heads=[(0, 1)])
    assert [each.speaks_as for each in cast_of([chain], {}, default_domain())] == ["narrator"]
