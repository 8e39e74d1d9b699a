import pytest
from fabula.grounding.line_names import Spotter

import fabula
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
    names = [spot for spot in Spotter(cast).spots(linked) if spot.how == "name"]
    assert [(line[slice(*spot.span)], " ".join(cast.names[e] for e in spot.entities)) for spot in names] == expected
