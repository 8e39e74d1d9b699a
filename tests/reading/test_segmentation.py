import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabula.texts.segmentation import segment
from fabula.texts.segments import KINDS

STORY = (
    "Zoë found the old boat beside the mill, and she dragged it down to the water with Mr. Finch. "
    '"Don\'t let go," she said, "or we\'ll lose it."\n\n'
    "The miller's dog barked twice -- then it ran home. \"Who's there?\" called the miller.\n"
)


def narration(text):
    return [" ".join(word.text for word in sentence.words) for sentence in segment(text) if sentence.kind != "heading"]


def speech(text):
    return [quotation.text for sentence in segment(text) for quotation in sentence.quotations]


def curly(text):
    opened = text.replace('"D', "“D").replace('"o', "“o").replace('"W', "“W")
    return opened.replace('"', "”").replace("'", "’").replace(" -- ", "—")


def wrapped(width):
    return lambda text: "\n\n".join(textwrap.fill(part, width) for part in text.split("\n\n"))


SAVED_DIFFERENTLY = {
    "crlf": lambda text: wrapped(60)(text).replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "curly": curly,
    "double spaces": lambda text: text.replace(" ", "  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "title": lambda text: "The Boat and the Mill\n\n" + text,
    "title just above": lambda text: "THE BOAT\n" + text,
    "title with a stop": lambda text: "THE BOAT.\n\n" + text,
    "markdown": lambda text: "# Tales\n## Zoë takes the boat\n" + text,
    "indented": lambda text: textwrap.indent(wrapped(50)(text), "    "),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
} | {f"wrapped at {width}": wrapped(width) for width in range(20, 90, 3)}


@pytest.mark.parametrize("change", SAVED_DIFFERENTLY.values(), ids=SAVED_DIFFERENTLY)
def test_the_same_story_has_the_same_words_and_paragraphs_however_it_was_saved(change):
    assert narration(change(STORY)) == narration(STORY)
    numbers = [sentence.paragraph for sentence in segment(change(STORY)) if sentence.kind != "heading"]
    assert [each - numbers[0] for each in numbers] == [0, 0, 1, 1]


def test_sentences_end_at_stops_but_not_at_abbreviations_or_inside_speech():
    assert narration('Dr. Imre sat. "Go. Now!" Ola shouted. "Hurry!" He ran.') == [
        "Dr. Imre sat .",
        '"" Ola shouted .',
        "He ran .",
    ]


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("'It's the boys' turn,' said Ola.", ["It's the boys' turn,"]),
        ("«Wait», said Ola.", ["Wait"]),
        ("„Wait!“ said Ola.", ["Wait!"]),
        ("\"He said 'no' to me,\" said Ola.", ["He said 'no' to me,"]),
        ('Ola said, "First this.\n\n"And then that."', ["First this.", "And then that."]),
        ("The boys' dog ran, and 'twas gone.", []),
        ('Ola "Spider" Brandt sat down.', []),
        ("OLA (to Imre): Put it down! (She draws.) Now.", ["Put it down!", "Now."]),
        ("OLA:\nPut it down!", ["Put it down!"]),
        ('"Oat latte," she says. "Biggest you\'ve got."', ["Oat latte. Biggest you've got."]),
        ('"Why?" she says. "Tell me."', ["Why? Tell me."]),
        ('"*Now* is *best*," said Ola.', ["*Now* is *best*,"]),
        ("``Go,'' said Ola. ``Now.''", ["Go. Now."]),
        ("— I took it, said the fox.", ["I took it,"]),
        ("—Who is there? Ola asked. She opened the door.", ["Who is there?"]),
        ("— Come in — said the cook — and sit.", ["Come in", "and sit."]),
        ("— Well, I told you so.\n— You did not.", ["Well, I told you so.", "You did not."]),
        ("-- and a crate falls.", []),
        ('The fox ran." Ola chased it.', []),
        ('Ola opened the "door. The fox ran.', []),
        ('The fox ran. "Ola chased it.', []),
        ('"The fox ran.\n\n"It hid."', ["The fox ran.", "It hid."]),
        ('Come here," said Ola.', ["Come here,"]),
        ('Ola said," Come here."', ["Come here."]),
        ('Ola sang, "One\n\nand two."', ["One", "and two."]),
    ],
)
def test_speech_is_found_with_any_marks(text, spoken):
    assert speech(text) == spoken


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("The wolf at-\ntacked a well-\r\nknown man.", ["The wolf attacked a well - known man ."]),
        ("Ola did not . . . open it.", ["Ola did not ... open it ."]),
        ("Ola gave the rope (It was wet. So wet.) to Imre.", ["Ola gave the rope ( It was wet . So wet . ) to Imre ."]),
        ('"Where?" Asked Ola.', ['"" Asked Ola .']),
        ("ola cant go, as she was wont to", ["ola ca n't go , as she was wont to"]),
        ("Ola climbed the tree\nThe fox ran to the river.", ["Ola climbed the tree", "The fox ran to the river ."]),
    ],
)
def test_typing_habits_do_not_break_a_sentence(text, sentences):
    assert narration(text) == sentences


@pytest.mark.parametrize("shape", ["OLA: {}", 'Ola said "{}"'])
def test_a_line_with_many_speeches_is_read_in_bounded_pieces_and_loses_none(shape):
    between = " (She sits.) " if shape.startswith("OLA") else '" and then "'
    sentences = list(segment(shape.format(between.join(["on and " * 15 + "on"] * 150))))
    assert max(len(s.words) + sum(len(each.words) for each in s.quotations) for s in sentences) < 610
    assert sum(len(sentence.quotations) for sentence in sentences) == 150


def test_a_whole_paragraph_is_no_heading_because_it_starts_like_one():
    text = "Chapter 1 " + "Ola opened the gate and ran to the barn. " * 3
    assert len(narration(text)) == 3
    assert narration("Chapter 1. The Gate\nOla ran.") == ["Ola ran ."]


def test_each_line_of_a_log_is_a_sentence():
    assert narration("[10:02] ola opens the gate\n[10:03] imre runs") == ["ola opens the gate", "imre runs"]
    assert narration("ola opens the gate\nimre runs away\n") == ["ola opens the gate", "imre runs away"]


PIECES = [*" \n\r\t\xa0\u0301\u200b\"'“”«»()[]:.,!?—-_*#@^~>=`\\aeoIZé1🦊", "\n\n", "INT. ", "OLA\n", "OLA: ", "said "]
PIECES += ["[[", "]]", "/*", "*/", "<p>", "</p>", "<!--", "-->", "&amp;", "](a)", "```\n", "10:15 ", "<![", "---\n"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.booleans(), st.sampled_from([None, *KINDS]))
def test_offsets_are_exact_in_any_text(text, one_per_line, kind):
    for sentence in segment(text, one_per_line, kind):
        assert 0 <= sentence.span[0] < sentence.span[1] <= len(text)
        for word in sentence.words:
            written = text[slice(*word.span)]
            assert sentence.span[0] <= word.span[0] <= word.span[1] <= sentence.span[1]
            if word.text.isalpha() and written.isalpha():
                assert unicodedata.normalize("NFC", written) == word.text
