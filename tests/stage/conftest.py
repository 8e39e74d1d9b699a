import pytest

from fabula.decoding.events import Event
from fabula.domain.loading import parse_domain

CAST = """
include: [storybook]
entities:
  ann: {type: person, gender: female}
  bob: {type: person, gender: male}
  pair: {type: person, gender: plural, members: [ann, bob]}
  villagers: {type: person, gender: plural}
  wolf: {type: animal}
  sparrow: {type: animal}
  horse: {type: animal}
  apple: {type: item}
  hat: {type: item}
  zorp: {type: item}
  door: {type: item}
  basket: {type: [item, place]}
  knife: {type: tool}
  net: {type: tool}
  tree: {type: [place, item]}
  cottage: {type: [place, item]}
  bed: {type: place}
  table: {type: place}
  river: {type: place}
  well: {type: place}
"""


@pytest.fixture(scope="session")
def domain():
    return parse_domain(CAST)


@pytest.fixture(scope="session")
def script():
    """Turns lines such as "give subject=ann item=apple" into a text and its events. "+" plays one with the last."""

    def parse(*lines):
        text, events = "", []
        for number, line in enumerate(lines):
            line, _, speech = line.partition(": ")
            action, *pairs = line.lstrip("+").split()
            event = Event(
                source="test",
                id=str(number),
                sentence=(len(text), len(text) + len(line)),
                span=(len(text), len(text) + len(action)),
                action=action,
                args=dict(pair.split("=", 1) for pair in pairs),
                probability=1.0,
                with_=str(number - 1) if line.startswith("+") else None,
                speech=speech or None,
            )
            text += line + "\n"
            events.append(event)
        return text, events

    return parse
