"""What fabula writes, it reads back: now, and in every later release."""

import gzip
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fabula
from fabula.domain.loading import parse_domain
from fabula.domain.model import Action, Domain, Slot
from fabula.drafting.cast import Drafted
from fabula.files import read_text
from fabula.formats.cast import cast_yaml
from fabula.formats.edited import read_events
from fabula.formats.jsonl import event_row
from fabula.grounding.model import Model, weights_of, with_tables
from fabula.narratives import Narrative, corpus_rows

PARTS = ("link", "action", "slot", "decoder")
FORMAT_1 = Path(__file__).with_name("format-1.model")  # never to be written again
seeded = settings(derandomize=True, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck))
words = st.text(st.characters(exclude_categories=["Cs"]), max_size=8)
weights = st.integers(-(10**7), 10**7).filter(bool).map(lambda thousandths: thousandths / 1000)
tables = st.dictionaries(words, st.dictionaries(words, weights, min_size=1, max_size=3), max_size=3)


@seeded
@given(st.fixed_dictionaries(dict.fromkeys(PARTS, tables)))
def test_a_model_comes_back_whole_and_saves_to_the_same_bytes(tmp_path, parts):
    Model(parts).save(tmp_path / "first")
    loaded = Model.load(tmp_path / "first")
    loaded.save(tmp_path / "second")
    assert {part: weights_of(loaded, part).table for part in PARTS} == parts
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()


def test_a_model_holds_only_what_was_taught(tmp_path):
    taught = {"action": {"verb=zap": {"shoot": 8.0}}}
    with_tables(Model(), {"action": {**weights_of(Model(), "action").table, **taught["action"]}}).save(tmp_path / "m")
    stored = json.loads(gzip.decompress((tmp_path / "m").read_bytes()))
    assert (stored["version"], {part: table for part, table in stored["weights"].items() if table}) == (2, taught)


@seeded
@given(st.integers(10, FORMAT_1.stat().st_size - 10), st.booleans())
def test_a_cut_or_damaged_model_is_refused(tmp_path, at, cut):
    data = FORMAT_1.read_bytes()
    (tmp_path / "damaged").write_bytes(data[:at] if cut else data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :])
    with pytest.raises(fabula.ModelError, match="damaged"):
        Model.load(tmp_path / "damaged")


def test_a_model_of_format_1_opens_and_still_knows_what_it_was_taught():
    domain = parse_domain("""
entities: {ola: unit, piet: unit}
actions: {Clip8: {params: {who: unit}}, Clip9: {params: {who: unit}}}
""")
    with pytest.warns(
        fabula.FabulaWarning, match=r"format-1.model.*left out: \d+ on actions.*repeat the `fabula train`"
    ):
        story = fabula.ground("Ola hiccupped. Piet sneezed.", domain, model=FORMAT_1)
    assert list(map(str, story)) == ["Clip9(who=ola)", "Clip8(who=piet)"]


@seeded
@given(
    st.lists(st.sampled_from(["no", "007", "null", "~", "1e3", "zoë", "o'er", "a: b", "#x", "*", "[a]"]), unique=True)
)
def test_a_drafted_cast_comes_back_as_it_was_spelt(names):
    cast = parse_domain(cast_yaml([Drafted(name, ["person"], aliases=[name]) for name in names])).entities
    assert [(entity.name, *entity.aliases) for entity in cast.values()] == [(name, name) for name in names]


@seeded
@given(words.filter(bool), words.filter(bool), st.integers(0, 99))
def test_an_event_comes_back_from_its_row(tmp_path, speech, said, times):
    domain = Domain(actions={"say": Action("say", (Slot("words", "text"), Slot("times", "number")))})
    place = {"source": "s", "id": "e1", "sentence": (0, 4), "span": (1, 2), "mentions": {"times": (2, 3)}}
    event = fabula.Event(**place, action="say", args={"words": said, "times": times}, probability=0.5, speech=speech)
    (tmp_path / "e.jsonl").write_text(json.dumps(event_row(event)))
    assert read_events(tmp_path / "e.jsonl", Narrative("s", "four"), domain) == [event]


@seeded
@given(st.text("Ann ran. \r\n\x85\u2028“é狐🦊", max_size=30), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_a_text_comes_back_from_a_file_and_from_a_corpus(tmp_path, text, encoding):
    (tmp_path / "story.txt").write_bytes(text.encode(encoding))
    (tmp_path / "c.jsonl").write_bytes(json.dumps({"id": 1, "text": text}, ensure_ascii=False).encode(encoding))
    named = None if encoding.startswith("utf-8") else encoding
    assert read_text(tmp_path / "story.txt", named) == text
    assert [row.text for row in corpus_rows(tmp_path / "c.jsonl", named)] == [text]
