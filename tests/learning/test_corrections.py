"""One correction holds for its wording, with other people and things, and for nothing else."""

import json

import pytest

import fabula
from fabula.domain.loading import parse_domain

DOMAIN = parse_domain("""
include: [storybook]
entities: {ann: {type: person, gender: female}, tom: {type: person, gender: male}, fox: animal, purse: item, key: item}
""")
CORRECTIONS = [
    ("Ann nicked the purse.", "nicked", "steal", {"subject": "ann", "item": "purse"}),
    ("Ann zapped the fox.", "zapped", "shoot", {"subject": "ann", "object": "fox"}),
    ("Ann took off.", "took", "run", {"subject": "ann"}),
    ("Ann kicked the bucket.", "kicked", "die", {"subject": "ann"}),
    ("For Ann it was curtains.", "curtains", "die", {"subject": "ann"}),
    ("Ann threw a fit.", "threw", None, {}),
]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    rows = []
    for text, trigger, action, args in CORRECTIONS:
        place = {"sentence": [0, len(text)], "span": [text.index(trigger), text.index(trigger) + len(trigger)]}
        rows.append({"id": text, "text": text, "events": [place | {"action": action, "args": args, "pinned": True}]})
    corpus = tmp_path_factory.mktemp("corrections") / "corrected.jsonl"
    corpus.write_text("\n".join(map(json.dumps, rows)))
    return fabula.train(corpus, DOMAIN)


def events(text, model=None):
    return list(map(str, fabula.ground(text, DOMAIN, model=model)))


@pytest.mark.parametrize(
    ("text", "taught"),
    [
        ("That night the fox nicked the key.", ["steal(subject=fox, item=key)"]),
        ("Tom zapped Ann.", ["shoot(subject=tom, object=ann)"]),
        ("The fox took off.", ["run(subject=fox)"]),
        ("At last Tom kicked the bucket.", ["die(subject=tom)"]),
        ("For Tom it was curtains.", ["die(subject=tom)"]),
        ("Tom threw a fit.", []),
        ("For Tom it was not curtains.", []),
    ],
)
def test_a_correction_holds_for_other_people_and_things(model, text, taught):
    assert events(text, model) == taught


@pytest.mark.parametrize(
    "text", ["Tom took the key.", "Tom kicked the fox.", "Ann threw the purse.", "Ann opened the curtains."]
)
def test_other_wordings_of_the_same_words_keep_their_events(model, text):
    assert events(text, model) == events(text)


@pytest.mark.parametrize(
    "text", ["Tom did not nick the key.", "For Tom it was not curtains.", "For Tom it would be curtains."]
)
def test_a_taught_wording_can_still_be_denied(model, text):
    assert events(text, model) == []
