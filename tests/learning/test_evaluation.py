import pytest

from fabula.decoding.events import Event
from fabula.learning.evaluation import line_figures, story_figures
from fabula.learning.labels import Label


def label(action, span=(0, 3), sentence=(0, 20), **more):
    keys = {key: more.pop(key) for key in ("also", "implied", "optional", "partial") if key in more}
    return Label(sentence=sentence, span=span, action=action, args=more, **keys)


def event(action, start=0, origin="stated", **args):
    place = {"sentence": (0, 20), "span": (start, start + 3) if origin == "stated" else None}
    return Event(source="s", id="e", action=action, args=args, probability=1, origin=origin, **place)


def test_a_slot_counts_only_under_a_right_action():
    labels = [label("eat", who="a", what="b"), label("run", who="a")]
    figures = story_figures([(labels, [event("eat", who="a", what="c"), event("walk", who="a")])])
    assert {key: value["f1"] for key, value in figures.items()} == {"action": 0.5, "event": 0, "who": 0.5, "what": 0}


def test_alternatives_implied_slots_optional_events_and_rules_cost_nothing():
    labels = [label("run", also=["walk"], implied=["to"], who="a", to="b"), label("sing", optional=True, who="a")]
    events = [event("walk", who="a"), event("sing", who="b"), event("talk", origin="rule", who="a")]
    assert story_figures([(labels, events)])["event"] == {"precision": 1, "recall": 1, "f1": 1, "gold": 1}


def test_an_event_in_another_sentence_is_a_false_alarm_unless_that_one_was_not_reviewed():
    events = [event("run", who="a"), event("run", start=30, who="a")]
    assert story_figures([([label("run", who="a")], events)])["action"]["precision"] == 0.5
    assert story_figures([([label("run", partial=True, who="a")], events)])["action"]["precision"] == 1


def test_a_line_is_right_with_just_its_event():
    labels = [label("run", who="a"), label(None, sentence=(20, 30)), label("eat", sentence=(30, 40), who="a")]
    figures = line_figures([(labels, [event("run", who="a"), event("eat", start=30, who="b")])])
    assert figures == {"action": {"accuracy": 1, "gold": 3}, "event": {"accuracy": pytest.approx(2 / 3), "gold": 3}}
