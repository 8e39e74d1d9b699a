import pytest

import fabula
from fabula.grounding.lines import named_spots
from fabula.grounding.model import Model
from fabula.grounding.network import Network
from fabula.reading.reader import read


@pytest.mark.parametrize(
    ("domain", "line", "expected"),
    [
        ("robocup", "PINK1's pass finds pink 11", [("PINK1", "pink1"), ("pink 11", "pink11")]),
        ("robocup", "Purpel7 to the pink goalie", [("Purpel7", "purple7"), ("pink goalie", "pink1")]),
        ("robocup", "A corner for the pink side", [("corner for the pink", "corner_kick_r")]),
        ("robocup", "The pink side will throw in", [("pink side will throw in", "kick_in_r")]),
        ("robocup", "The pink side kicks the ball in anger", []),
        ("robocup", "Two pink players chase Pink12", []),
        (
            "household",
            "Put the butter knives on the night stand",
            [("butter knives", "butterknife"), ("night stand", "sidetable")],
        ),
        ("household", "Turn on the lamp", [("lamp", "desklamp floorlamp")]),
    ],
)
def test_names_are_found_on_the_words(domain, line, expected):
    network = Network.of(fabula.load_domain(domain), Model())
    (linked,), cast = network.link(read(line, True)), network.layout.cast
    words, spots = linked.sentence.words, named_spots(network.layout.encoded, linked)
    found = [
        (line[words[s.start].span[0] : words[s.end - 1].span[1]], " ".join(cast.names[e] for e in s.entities))
        for s in spots
    ]
    assert found == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [("Pink3 kicks to Pink8", ["pass(passer=pink3, receiver=pink8)"]), ("Pink3 has a look at the goal", [])],
)
def test_an_event_accounts_for_the_people_named_and_needs_more_than_a_hint(line, expected):
    assert list(map(str, fabula.ground(line, "robocup", one_per_line=True))) == expected
