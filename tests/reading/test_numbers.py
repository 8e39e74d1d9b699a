import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabula.texts.numbers import numbers_in


@pytest.mark.parametrize(
    ("written", "value"),
    {
        "1500": 1500, "1,500": 1500, "1 500": 1500, "10\u202f000": 10_000, "1,234,567.5": 1234567.5, "-3": -3,
        ".5": 0.5,
        "2k": 2000, "1.1K": 1100, "2 billion": 2 * 10**9, "2.5 million": 2_500_000, "3 hundred thousand": 300_000,
        "x3": 3, "3x": 3, "twice": 2, "zero": 0, "Twenty-one": 21, "two hundred and five": 205,
        "a hundred and one": 101,
        "nineteen hundred": 1900, "one million two hundred thousand": 1_200_000, "three trillion": 3 * 10**12,
        "a dozen": 12, "two dozen": 24, "half a dozen": 6, "a dozen and a half": 18, "two and a half": 2.5,
        "two and a half thousand": 2500, "a quarter of a million": 250_000, "three quarters": 0.75, "1 1/2": 1.5,
        "2½": 2.5, "one point five": 1.5, "four and twenty": 24,
    }.items(),
)  # fmt: skip
def test_a_number_has_its_value_and_span(written, value):
    (number,) = numbers_in(f"🦊 paid {written} gold.")
    assert number == (value, (7, 7 + len(written))) and type(number.value) is type(value)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("5 or 6", [5, 6]),
        ("two or three", [2, 3]),
        ("two three", [2, 3]),
        ("two and three", [2, 3]),
        ("5-6", [5, 6]),
        ("1, 500", [1, 500]),
        ("3 4000", [3, 4000]),
        ("twenty, one by one", [20, 1, 1]),
        ("between one hundred and two hundred", [100, 200]),
        ("At 3:30 on 1/2/2020, 1,5 or 1.2.3", []),
        ("O, hundreds! A few thousand, and purple7 a third time.", []),
    ],
)
def test_numerals_are_never_added_up_or_guessed(text, values):
    assert [number.value for number in numbers_in(text)] == values


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from("a and half of one twenty dozen point between 0 000 ½ ² ٣ - . / k İ".split()) | st.text())
)
def test_any_text_gives_spans_in_order(words):
    for text in (" ".join(words), "".join(words)):
        edges = [edge for number in numbers_in(text) for edge in number.span]
        assert edges == sorted(edges) and all(edge <= len(text) for edge in edges)
