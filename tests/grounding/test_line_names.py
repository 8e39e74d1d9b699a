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
