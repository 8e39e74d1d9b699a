import json
import unicodedata
import warnings
from pathlib import Path

import pytest

import fabula
from fabula import files
from fabula.domain.loading import parse_domain
from fabula.learning.labels import read_labels
from fabula.narratives import Narrative, json_rows, read_input
from fabula.texts.language import warn_unless_english
from fabula.texts.segmentation import LONGEST_LINE, LONGEST_SENTENCE, segment

DOMAIN = parse_domain("""
entities:
  Zoë: {type: unit, gender: female}
  piet: {type: unit, gender: male}
  loaf: {type: prop}
actions:
  Eat: {params: {who: unit}, optional: {what: prop}}
  Run: {params: {who: unit}}
""")
STORY = 'Zoë ate the loaf at the café.\n\nPiet didn\'t eat. "Wait!" he thought. Then Piet ran.\n'


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (STORY.replace("\n", "\r\n"), "utf-8-sig"),
        (STORY.replace("'", "’").replace('"Wait!"', "“Wait!”"), "cp1252"),
        ("# The Loaf\n\n" + STORY.replace(" ", "\xa0"), "utf-16"),
        (unicodedata.normalize("NFD", STORY).replace(" ", "  ").replace("the  loaf", "the\nloaf"), "utf-8"),
    ],
)
def test_a_story_gives_the_same_events_at_exact_offsets_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "saved.txt").write_bytes(text.encode(encoding))
    story = fabula.ground(tmp_path / "saved.txt", DOMAIN, encoding=None if encoding.startswith("utf") else encoding)
    found = [(str(event), text[slice(*event.span)]) for event in story]
    assert found == [("Eat(who=Zoë, what=loaf)", "ate"), ("Run(who=piet)", "ran")]


@pytest.mark.parametrize(
    "text",
    [
        "Il était une fois un renard qui avait très faim. Il vit des raisins.",
        "Es war einmal ein Fuchs, der hatte großen Hunger und lief in den Wald.",
        "El zorro comió la manzana y corrió hacia el río.",
        "Лиса съела яблоко и убежала в лес.",
        "狐狸吃了苹果，然后跑进了森林。它再也没有回来。",
    ],
)
def test_another_language_gets_a_warning(text):
    with pytest.warns(fabula.FabulaWarning, match="does not look like English"):
        fabula.ground(text, DOMAIN)


@pytest.mark.parametrize(
    "text", [STORY, STORY.upper(), "purple7 passes to pink2\npink goalie kicks", "Xiuhtecuhtli ran."]
)
def test_terse_english_and_foreign_names_get_none(text):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        warn_unless_english(text, "story.txt")
    assert not caught


def test_words_without_a_stop_are_all_read_in_sentences_of_bounded_length():
    text = "then she ran up the hill and ate " * 2000
    sentences = list(segment(text))
    assert max(len(sentence.words) for sentence in sentences) <= LONGEST_SENTENCE
    assert [word.text for sentence in sentences for word in sentence.words] == text.split()


def test_a_sentence_longer_than_the_window_is_read_to_its_end():
    story = fabula.ground("The day was long and the sky was grey, " * 40 + "and Piet ate the loaf.", DOMAIN)
    assert str(story.events[-1]) == "Eat(who=piet, what=loaf)"


@pytest.mark.parametrize(
    "text", ["Piet" + " " * 200_000 + "ran", '"Hi!" ' * 3000, "(" * 5000 + "Piet ran", "'hi " * 3000]
)
def test_long_runs_of_spaces_quotes_and_brackets_make_one_sentence(text):
    assert len(list(segment(text))) == 1


def test_an_overlong_line_is_refused_only_where_it_must_be_one_event():
    with pytest.raises(fabula.InputError, match="Line 2 has 10,004 characters"):
        fabula.ground("Piet ran\nPiet" + " ran" * (LONGEST_LINE // 4), DOMAIN, one_per_line=True)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("story.docx", "PK", "not a Word document"),
        ("story.doc", "PK", "export it as plain text"),
        ("story.fdx", "<FinalDraft>\n<Content>", "story.fdx:2: This Final Draft file is damaged"),
        ("story.fdx", "INT. BARN", "not a Final Draft file"),
        ("story.PDF", "%PDF", "export it as plain text"),
        ("story.txt", "x" * 101, "Split it into parts"),
        ("corpus.jsonl", "x" * 101, "A line is longer than"),
        ("corpus.jsonl", '[\n{"id": 1}\n]', "corpus.jsonl:1: This is one JSON value"),
        ("corpus.json", "{}", "ends in .jsonl"),
        ("corpus.jsonl.gz", "{}", "not a whole gzip file"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(tmp_path, monkeypatch, name, content, message):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 100)
    (tmp_path / name).write_text(content)
    with pytest.raises(fabula.InputError, match=message):
        list(fabula.stream(tmp_path / name, DOMAIN))


@pytest.mark.parametrize("shift", range(3))
def test_a_large_corpus_keeps_its_encoding_and_loses_only_a_damaged_row(tmp_path, shift):
    path, text = Path(tmp_path / "c.jsonl"), "x" * shift + ("“" * 50 + " ") * 8000
    path.write_bytes(json.dumps({"text": text}, ensure_ascii=False).encode() + b'\n"\xe9"\n```\n{}')
    first, damaged, last = (row for _, row in json_rows(path))
    assert first == {"text": text} and "c.jsonl:2: The byte 0xE9 in column 2" in str(damaged) and last == {}


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_corpus_with_a_byte_order_mark_needs_no_option(tmp_path, encoding):
    (tmp_path / "c.jsonl").write_bytes('\ufeff{"text": "Zoë"}\r\n{}\r\n'.encode(encoding))
    assert list(json_rows(tmp_path / "c.jsonl")) == [(1, {"text": "Zoë"}), (2, {})]


def test_the_ending_gives_the_kind_and_the_option_overrides_it(tmp_path):
    def kinds(name, **options):
        (tmp_path / name).write_text("THE BAKER\nPiet ran.\n")
        return [sentence.kind for sentence in next(read_input(tmp_path / name, **options)).sentences()]

    assert kinds("a.txt") == kinds("a.fountain", kind="prose") == ["heading", "prose"]
    assert kinds("a.FOUNTAIN") == kinds("a.txt", kind="fountain") == ["script"]
    with pytest.raises(fabula.InputError, match=r"no kind of text 'fountian'.*fountain"):
        fabula.ground("Piet ran.", DOMAIN, kind="fountian")


def test_a_label_may_spell_a_name_in_another_case_or_form():
    args = {"WHO": unicodedata.normalize("NFD", " zoë"), "what": "Loaf"}
    row = {"events": [{"sentence": [0, 29], "span": [4, 7], "action": "eat", "args": args}]}
    (label,) = read_labels(Narrative("a", STORY, row=row, line=1), DOMAIN).labels
    assert (label.action, label.args) == ("Eat", {"who": "Zoë", "what": "loaf"})


@pytest.mark.parametrize(
    ("written", "value"), [("1500", 1500), (" 1,500", 1500), ("0.5", 0.5), ("lots", None), ("1,5", None)]
)
def test_a_number_in_a_label_may_be_a_string(written, value):
    domain = parse_domain("actions: {Pay: {params: {amount: number}}}")
    row = {"events": [{"sentence": [0, 4], "span": [0, 4], "action": "Pay", "args": {"amount": written}}]}
    if value is None:
        with pytest.raises(fabula.InputError, match="not a number"):
            read_labels(Narrative("a", STORY, row=row, line=1), domain)
    else:
        assert read_labels(Narrative("a", STORY, row=row, line=1), domain).labels[0].args == {"amount": value}
