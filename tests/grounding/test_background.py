"""What a domain's relations, owners, parts and kinds make a text mean."""

from pathlib import Path

import pytest

import fabula
from fabula.domain.loading import parse_domain
from fabula.grounding.model import shipped_model
from fabula.grounding.network import Network
from fabula.grounding.relatives import Relatives
from fabula.reading.reader import read

DOMAIN = fabula.load_domain(Path(__file__).with_name("background.yaml"))
MISREAD = pytest.mark.xfail(strict=True, reason="the reader leaves out the one who is helped")


def events(text, domain=DOMAIN):
    return sorted(f"{event.action}({', '.join(event.args.values())})" for event in fabula.ground(text, domain))


@pytest.mark.parametrize(
    ("text", "action", "workers", "things"),
    [
        ("Tuk helped his father take care of his hunting tools.", "SharpenItem", "nanuk tuk", "knife spear"),
        ("Tuk helped his father to sharpen the spear.", "SharpenItem", "nanuk tuk", "spear"),
        ("Tuk helped his mother look after her sewing things.", "WashItem", "sedna tuk", "needle thimble"),
        ("Mira assisted her aunt in carrying the sled.", "CarryItem", "mira yura", "sled"),
        pytest.param("Mira helped her father see to the parka.", "MendItem", "amka mira", "parka", marks=MISREAD),
        ("Yura helped Sedna wash the parka.", "WashItem", "sedna yura", "parka"),
        ("Sedna helped her son carry the boats.", "CarryItem", "sedna tuk", "kayak umiak"),
        ("Nanuk took care of the knife.", "SharpenItem", "nanuk", "knife"),
        ("Tuk washed the hunting tools.", "WashItem", "tuk", "knife spear"),
    ],
)
def test_each_worker_does_the_work_to_each_thing_of_the_kind(text, action, workers, things):
    assert events(text) == [f"{action}({who}, {what})" for who in workers.split() for what in things.split()]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Tuk hugged his father.", "nanuk"),
        ("Mira hugged her father.", "amka"),
        ("Tuk hugged his dad.", "nanuk"),
        ("Tuk hugged his parents.", "nanuk sedna"),
        ("Nanuk hugged his son.", "tuk"),
        ("Amka hugged his daughter.", "mira"),
        ("Yura hugged her niece.", "mira"),
        ("Tuk hugged his teacher.", "amka"),
        ("Tuk hugged his best friend.", "mira"),
        ("Sedna hugged Mira's father.", "amka"),
        ("Amka carried his boat.", "umiak"),
        ("Tuk carried his father's boat.", "kayak"),
        ("Tuk opened the door of the shed.", "door_2"),
        ("Tuk opened the hut's door.", "door_1"),
        ("Tuk opened the shed door.", "door_2"),
    ],
)
def test_relatives_belongings_and_parts_are_found(text, meant):
    [linked] = Network.of(DOMAIN, shipped_model()).link(read(text))
    head = next(at for at, word in enumerate(linked.sentence.words) if word.relation == "obj")
    assert sorted(list(DOMAIN.entities)[entity] for entity in linked.links[head].best) == meant.split()


def test_kin_follow_from_the_declared_relations():
    relatives = Relatives(
        parse_domain(
            "entities:\n  ann: {type: person, gender: female}\n  bob: {type: person, gender: male}\n"
            "  cy: person\n  di: person\n"
            "relations:\n- has_mother(ann, cy)\n- son_of(bob, cy)\n- fatherOf(di, cy)\n- squire(bob, di)\n",
            "test",
        )
    )
    asked = ["ann brother", "ann sister", "cy daughter", "cy child", "bob grandpa", "bob granny", "di squire", "cy mom"]
    assert [sorted(relatives.of(*question.split())) for question in asked] == [
        ["bob"], [], ["ann"], ["ann", "bob"], ["di"], [], ["bob"], []
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "event"),
    [
        ("Tuk cut up animals.", "Cut(tuk, animals, knife)"),
        ("Tuk dug the snow.", "Dig(tuk, snow)"),
        ("Mira swept the hut.", "Sweep(mira, hut)"),
        ("Tuk cut up animals without the knife.", "Cut(tuk, animals)"),
        ("Without the knife, Tuk cut up animals.", "Cut(tuk, animals)"),
        ("Tuk cut up animals without using the knife.", "Cut(tuk, animals)"),
        ("Tuk cut up animals without any tool.", "Cut(tuk, animals)"),
        ("Tuk cut up animals with his hands.", "Cut(tuk, animals)"),
        ("Tuk cut up animals with the spear.", "Cut(tuk, animals, spear)"),
        ("Mira swept the hut with her hands.", "Sweep(mira, hut)"),
        ("Tuk practiced.", "Practice(tuk)"),
    ],
)
def test_only_a_declared_tool_fills_in_and_the_text_overrules_it(text, event):
    assert events(text) == [event]


def test_a_required_tool_that_the_text_rules_out_gives_no_event():
    domain = parse_domain("""
entities: {tuk: person, rope: item, knife: {type: tool, kinds: [cutting tool]}}
actions: {Cut: {params: {subject: person, item: item, tool: tool}}}
""")
    assert events("Tuk cut the rope.", domain) == ["Cut(tuk, rope, knife)"]
    assert events("Tuk cut the rope without the knife.", domain) == []


def test_the_example_in_the_manual():
    domain = fabula.load_domain(Path(__file__).parents[2] / "docs" / "hunters.yaml")
    text = "Tuk helped his father take care of his hunting tools. He cut up animals. Tuk listened to his father."
    found = events(text, domain)
    assert [each for each in found if not each.startswith("Cut")] == [
        "Listen(tuk, nanuk)",
        *(f"SharpenItem({who}, {what})" for who in ("nanuk", "tuk") for what in ("knife", "spear")),
        "Talk(nanuk, tuk)",
    ]
    assert found[0].endswith("animals, knife)")
