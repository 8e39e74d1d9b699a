"""Real sentences through the shipped weights."""

import re
from pathlib import Path

import pytest

import fabula
from fabula.domain.loading import parse_domain

HERE = Path(__file__).parent
FARM = fabula.load_domain(HERE / "farm.yaml")
CASES = re.findall(r"^([^#\s].*)\n((?: {4}.*\n)*)", (HERE / "wordings.txt").read_text("utf-8"), re.MULTILINE)
MISREAD = {
    "Imre met Ola. They ran to the barn.": "the reader does not link the pronoun to both",
}
GAME = parse_domain("""
narrator: scout
addressee: hero
types: {wizard: unit}
entities:
  scout: {type: unit}
  hero: {type: unit}
  Merla: {type: wizard, gender: female}
  guard_1: {type: unit}
  guard_2: {type: unit}
  RedPotion: {type: pickup}
  tower: {type: zone}
  cellar: {type: zone}
actions:
  MoveTo: {params: {who: unit}, optional: {from: zone, to: zone}}
  CastSpell: {description: work magic on someone, params: {caster: wizard}, optional: {target: unit}}
  Quaff: {description: drink a potion, params: {who: unit, what: pickup}}
  Attack: {params: {attacker: unit, victim: unit}}
  Pay: {params: {payer: unit, payee: unit, amount: number}}
  Wait: {params: {who: unit}, optional: {seconds: number}}
  Say: {params: {speaker: unit}, optional: {listener: unit, line: text}}
  Emote7: {examples: [twirl], params: {who: unit}}
""")


def stated(text, domain):
    return [event for event in fabula.ground(text, domain) if event.origin == "stated"]


@pytest.mark.parametrize(("text", "expected"), CASES, ids=[text for text, _ in CASES])
def test_wording(text, expected, request):
    if text in MISREAD:
        request.applymarker(pytest.mark.xfail(strict=True, reason=MISREAD[text]))
    events, lines = stated(text.replace("\\n", "\n"), FARM), [line.split() for line in expected.splitlines()]
    assert len(events) == len(lines), list(map(str, events))
    for event, (actions, *slots) in zip(events, lines, strict=True):
        assert event.action in actions.split("|"), str(event)
        assert dict(slot.split("=") for slot in slots).items() <= event.args.items(), str(event)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I hurried from the cellar to the tower.", ["MoveTo(who=scout, from=cellar, to=tower)"]),
        ("You drink the red potion.", ["Quaff(who=hero, what=RedPotion)"]),
        ("Merla cast a spell on the second guard.", ["CastSpell(caster=Merla, target=guard_2)"]),
        ("The guards attack you.", ["Attack(attacker=guard_1, victim=hero)", "Attack(attacker=guard_2, victim=hero)"]),
        ("Merla pays the scout 50 gold.", ["Pay(payer=Merla, payee=scout, amount=50)"]),
        ("Merla waits two seconds.", ["Wait(who=Merla, seconds=2)"]),
        ('"Stand back," Merla told the scout.', ["Say(speaker=Merla, listener=scout, line=Stand back)"]),
        ("Merla twirled.", ["Emote7(who=Merla)"]),
        ("Merla sneezed.", []),
    ],
)
def test_an_action_list_that_the_weights_never_met(text, expected):
    assert list(map(str, stated(text, GAME))) == expected


def test_of_several_namesakes_the_one_last_met_is_meant():
    events = stated("The second guard waited. The guard attacked Merla.", GAME)
    assert str(events[-1]) == "Attack(attacker=guard_2, victim=Merla)"


def test_an_event_points_to_its_words():
    text = "Rain fell. 🦊 Ola gave the\r\nloaf to him, for Piet was hungry."
    (event,) = stated(text, FARM)
    assert text[slice(*event.span)] == "gave"
    assert {slot: text[slice(*span)] for slot, span in event.mentions.items()} == {
        "subject": "Ola",
        "object": "him",
        "item": "the\r\nloaf",
    }


def test_simultaneous_events_name_each_other():
    first, second = stated("Ola sang while Piet danced.", FARM)
    assert (first.with_, second.with_) == (None, first.id)


def test_a_crowd_does_not_push_others_out_of_mind():
    guards = "".join(f"  guard_{number}: {{type: person}}\n" for number in range(1, 10))
    domain = parse_domain(f"include: [storybook]\nentities:\n  ola: {{type: person, gender: female}}\n{guards}")
    assert str(stated("Ola saw the guards. She laughed.", domain)[-1]) == "laugh(subject=ola)"


def test_speakers_take_turns():
    events = stated('"Is the gate shut?" Ola asked Piet.\n\n"No," he said.\n\n"Then shut it."', FARM)
    assert [(event.args["subject"], event.speech) for event in events] == [
        ("ola", "Is the gate shut?"),
        ("piet", "No"),
        ("ola", "Then shut it."),
    ]


@pytest.mark.parametrize("text", ['"Stop!" cried the voice of Piet.', '"Stop!" said Piet\'s voice.'])
def test_a_voice_speaks_for_its_owner(text):
    assert [event.args["subject"] for event in stated(f"Ola ran. {text}", FARM)] == ["ola", "piet"]


@pytest.mark.parametrize("person", ["I", "You"])
def test_i_and_you_are_never_he(person):
    text = f"The first guard waited. {person} drank the potion. {person} waited. {person} twirled. He attacked Merla."
    assert str(stated(text, GAME)[-1]) == "Attack(attacker=guard_1, victim=Merla)"


def test_i_before_a_full_stop_is_no_initial():
    events = stated('"Stand back," said I. Merla twirled.', GAME)
    assert list(map(str, events)) == ["Say(speaker=scout, line=Stand back)", "Emote7(who=Merla)"]


def test_what_gives_no_event_says_why():
    text = "Ola did not sing. A passing soldier opened the gate. Piet tried to swim."
    reasons = {text[slice(*row.span)]: row.reason for row in fabula.ground(text, FARM).skipped}
    assert reasons.items() >= {"sing": "negated", "opened": "an actor who is not in the cast"}.items()
    assert reasons["swim"] == "only attempted"


def test_a_pronoun_does_not_favour_whoever_has_a_declared_gender():
    cast = parse_domain("""
include: [storybook]
entities: {piet: {type: person, gender: male}, smith: person, barn: place}
""")
    assert stated("Piet slept. The smith walked to the barn. He sat down.", cast)[-1].args["subject"] == "smith"


@pytest.mark.parametrize("heading", ["INT. KITCHEN - NIGHT", "EXT. BARN - MOVING - DAY"])
def test_nobody_acts_in_a_scene_heading(heading):
    events = fabula.ground(f"{heading}\n\nMina enters. She opens the door.\n", domain="storybook")
    assert events and all(event.span[0] >= len(heading) for event in events)


def test_a_large_cast_reads_as_a_small_one_does():
    def domain(extras):
        cast = "".join(f"  villager_{number}: person\n  crate_{number}: item\n" for number in range(extras))
        return parse_domain(f"include: [storybook]\nentities:\n{cast}  oksana: person\n  lamp: item\n  shed: place\n")

    text = "Oksana took the lamp. She carried it to the shed."
    small, large = ([str(event) for event in stated(text, domain(extras))] for extras in (0, 150))
    assert large == small
    assert small[0] == "take(subject=oksana, item=lamp)"
    assert "subject=oksana, item=lamp" in small[1]


def test_a_passage_can_name_more_entities_than_its_shortlist_holds():
    cast = "".join(f"  guard_{number}: unit\n" for number in range(60))
    domain = parse_domain(f"entities:\n{cast}actions:\n  Jump: {{params: {{who: unit}}}}\n")
    events = stated(" ".join(f"Guard {number} jumped." for number in range(10, 50)), domain)
    assert [event.args["who"] for event in events] == [f"guard_{number}" for number in range(10, 50)]


def test_an_idiom_in_a_description_is_found():
    domain = parse_domain("""
    entities: {merlin: person, ann: person}
    actions:
      Go: {description: walk somewhere, params: {who: person}}
      CastSpell: {description: put someone to sleep by magic, params: {caster: person}, optional: {target: person}}
    """)
    assert list(map(str, stated("Merlin put Ann to sleep.", domain))) == ["CastSpell(caster=merlin, target=ann)"]


def test_the_declared_narrator_is_every_i_outside_speech():
    text = 'Old Cotter sat by the fire. I waited. "I pay nobody," said Merla. My uncle laughed, and I attacked guard 1.'
    assert [next(iter(event.args.values())) for event in stated(text, GAME) if event.action != "Say"][-2:] == [
        "scout"
    ] * 2
