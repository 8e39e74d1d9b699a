import pytest

from fabula import Domain, Event
from fabula.decoding.pipeline import SentenceStart
from fabula.decoding.playthrough import Step
from fabula.formats.output import Output
from fabula.formats.table import table_lines


@pytest.mark.parametrize(
    ("broken", "note"),
    [
        ("alive(ann)", "but not alive(ann)"),
        ("not asleep(ann)", "but asleep(ann)"),
        ("not asleep(ann) or night", "but not (not asleep(ann) or night)"),
        ("alive(ann) and night", "but not (alive(ann) and night)"),
    ],
)
def test_a_broken_precondition_is_denied_as_a_whole(broken, note):
    place = {"source": "s", "id": "e1", "sentence": (0, 8), "span": (4, 7)}
    event = Event(**place, action="run", args={}, probability=1, broken=(broken,))
    lines = list(table_lines([SentenceStart((0, 8)), Step(event, None, {})], Output("s", "Ann ran.", Domain())))
    assert lines[1].strip() == note
