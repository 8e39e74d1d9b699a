from dataclasses import replace

import numpy as np
import pytest

from fabula.decoding.events import Event
from fabula.domain.loading import parse_domain
from fabula.stage.director import direct
from fabula.stage.kinematics import locate, pose
from fabula.texts.segmentation import segment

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


class Play:
    """A timeline, seen at the end of its nth event."""

    def __init__(self, timeline):
        self.timeline, self.bodies = timeline, {body.name: body for body in timeline.bodies}

    @property
    def sets(self):
        return [cut.visit.location.design.name for cut in self.timeline.cuts]

    def times(self, event):
        return np.array([self.timeline.moments[event].end + 0.1])

    def at(self, name, event=-1):
        return locate(self.bodies[name], self.times(event))[0][0]

    def apart(self, first, second, event=-1):
        return np.linalg.norm((self.at(first, event) - self.at(second, event))[::2])

    def holder(self, name, event=-1):
        links = [link for link in self.bodies[name].links if link.start <= self.times(event)[0]]
        return links[-1].host.name if links and links[-1].host else None

    def shown(self, name, event=-1):
        return self.bodies[name].scale.at(self.times(event))[0, 0] > 0.5

    def joint(self, name, joint, event=-1):
        return pose(self.bodies[name], self.times(event)).get(joint, np.zeros((1, 3)))[0]


@pytest.fixture
def play(domain, script):
    def stage(*lines, domain=domain, text=None, **changes):
        """With `text`, each line ends in " @ " and words of its sentence. `changes` are fields of every event."""
        written, events = script(*(line.partition(" @ ")[0] for line in lines))
        sentences = list(segment(text)) if text else []
        for number, line in enumerate(lines if text else ()):
            span = next(each.span for each in sentences if line.partition(" @ ")[2] in text[slice(*each.span)])
            events[number] = replace(events[number], sentence=span, span=None)
        return Play(direct(text or written, domain, [replace(event, **changes) for event in events], sentences))

    return stage
