from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

import fabula
from fabula.domain.arguments import event_problem, respelt
from fabula.domain.loading import declarations, parse_domain
from fabula.domain.model import TEXT, Slot
from fabula.domain.schema import domain_schema
from fabula.workbench.action_editing import Definition, change_action
from fabula.workbench.domain_editing import Source
from fabula.world.act import Act
from fabula.world.rules import consequences

YAML = """\
entities:
  mara: {type: person, gender: female}
  rex: {type: animal}
actions:
  Emote:
    params: {who: person, mood: [Happy, sad, angry]}
  Say: {params: {who: person}, optional: {words: text}}
"""
DOMAIN = parse_domain(YAML)


def test_a_slot_may_list_its_values():
    assert DOMAIN.actions["Emote"].slots[1] == Slot("mood", TEXT, values=("Happy", "sad", "angry"))
    jsonschema.validate({"actions": {"Emote": {"params": {"mood": ["happy", 1]}}}}, domain_schema())


@pytest.mark.parametrize(
    ("listed", "message"),
    [
        ("[]", "needs a type, or values"),
        ("[sad, Sad]", "lists a value twice"),
        ("[person, animal]", "common parent"),
        ("[[sad]]", "one name or piece of text"),
        ("{sad: 1}", "one name or piece of text"),
    ],
)
def test_a_wrong_list_is_refused_with_its_line(listed, message):
    with pytest.raises(fabula.DomainError, match=message) as caught:
        parse_domain(YAML.replace("[Happy, sad, angry]", listed))
    assert caught.value.line == 6


def test_values_in_quotes_may_be_spelt_like_types():
    domain = parse_domain(YAML.replace("[Happy, sad, angry]", "['person', 'animal']"))
    assert domain.actions["Emote"].slots[1].values == ("person", "animal")


def test_a_label_must_use_a_listed_value_in_any_case():
    assert respelt("emote", {"mood": "HAPPY"}, DOMAIN) == ("Emote", {"mood": "Happy"})
    assert event_problem("Emote", {"mood": "Happy"}, DOMAIN) is None
    assert "Did you mean 'angry'?" in event_problem("Emote", {"mood": "angri"}, DOMAIN)


def test_rules_and_exclusions_keep_to_the_list():
    rule = "rules: {felt: {if: 'Say(who=X, words=Y)', then: 'Emote(who=X, mood=Y)'}}\n"
    domain = parse_domain(YAML + rule + "exclusions: {calm: {who: mara, mood: ANGRY}}")
    acts = [Act("Say", (("who", "mara"), ("words", words))) for words in ("hello", "sad", "angry")]
    assert [dict(act.args)["mood"] for _, act, _ in consequences(domain, acts, [])] == ["sad"]
    with pytest.raises(fabula.DomainError, match="Did you mean 'sad'"):
        parse_domain(YAML + rule.replace("mood=Y", "mood=saad"))


def test_the_workbench_keeps_the_list_when_another_slot_changes():
    source = Source(YAML, DOMAIN, *declarations(YAML, Path("domain.yaml")))
    old = Definition.of(source, "Emote")
    slots = (replace(old.slots[0], name="performer"), *old.slots[1:])
    saved = parse_domain(change_action(source, "Emote", replace(old, slots=slots)))
    assert saved.actions["Emote"].slots[1] == DOMAIN.actions["Emote"].slots[1]


def test_an_event_takes_one_of_the_values():
    domain = parse_domain(YAML.replace("Emote", "Smile"))
    (event,) = fabula.ground("Mara smiles.", domain)
    assert event.args["mood"] in ("Happy", "sad", "angry")
