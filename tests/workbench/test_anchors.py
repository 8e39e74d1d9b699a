import pytest

from fabula.learning.anchors import Anchors, Place

TEXT = "Ann walked to the river. Then she ran to the old mill. The fox ran home. Bea laughed at them both."
REFRAIN = "The wolf came to the door and he knocked. Nobody opened it, so he huffed and puffed. It stood firm. "


def found(old, sentence, word, new, occurrence=0):
    """The new text, with brackets around where the word of that sentence is found again."""
    start = -1
    for _ in range(occurrence + 1):
        start = old.index(sentence, start + 1)
    at = start + sentence.index(word)
    place = Place((start, start + len(sentence)), (at, at + len(word)))
    moved = Anchors(new).find(Anchors(old).anchor(place))
    if moved is None:
        return None
    (first, last), (start, end) = moved
    return f"{new[:first]}<{new[first:start]}[{new[start:end]}]{new[end:last]}>{new[last:]}"


@pytest.mark.parametrize(
    "marked",
    [
        "Ann walked to the river. <Then she [ran] to the old mill.> The fox ran home. Bea laughed at them both.",
        "Tom ran. Ann walked to the river. <Then she [ran] to the old mill.> The fox ran home. Bea laughed at them.",
        "Ann walked to the river. <Soon she [ran] quickly to the mill.> The fox ran home. Bea laughed at them both.",
        "All else is new. <Then she [ran] to the old mill.> And so is this.",
        "The fox ran home. Bea laughed at them both. <Then she [ran] to the old mill.>",
        "Ann walked to the river.\r\n\r\n<Then she\r\n[ran] to the old mill.> The fox ran home.",
        "<Ann walked to the river, and then she [ran] to the old mill.> The fox ran home. Bea laughed at them both.",
        "😀 Ann walked to the river. <Then she [ran] to the old mill.> The fox ran home. Bea laughed at them both.",
    ],
)
def test_words_are_found_after_an_edit(marked):
    new = marked.translate(str.maketrans("", "", "<>[]"))
    assert found(TEXT, "Then she ran to the old mill.", "ran", new) == marked


@pytest.mark.parametrize(
    "new",
    [
        "Ann walked to the river. The fox ran home. Bea laughed at them both.",
        "Ann walked to the river. Then she swam to the old mill. The fox ran home. Bea laughed at them both.",
        "Ann walked to the river. Then she rang the old mill. The fox ran home.",
        "",
    ],
)
def test_words_that_are_gone_are_not_found_elsewhere(new):
    assert found(TEXT, "Then she ran to the old mill.", "ran", new) is None


def test_a_like_sentence_that_moves_up_does_not_inherit():
    old = "It rained all day. Ann ran to the mill. Bea ran to the mill. The fox slept."
    assert found(old, "Ann ran to the mill.", "ran", old.replace("Ann ran to the mill. ", "")) is None


def test_the_verses_of_a_refrain_are_told_apart():
    old = f"First the straw. {REFRAIN}Second the sticks. {REFRAIN}Third the bricks. {REFRAIN}"
    new = "A new and rather long opening comes first here. " * 3 + old
    marked = found(old, "Nobody opened it, so he huffed and puffed.", "huffed", new, occurrence=1)
    assert marked.index("Second") < marked.index("[huffed]") < marked.index("Third")


@pytest.mark.parametrize(
    ("sentence", "word", "marked"),
    [
        (
            "MARA (running): Go now. (sits down) Come back soon.",
            "Come",
            "<MARA (running): Go now. (sits down) [Come] back soon.>",
        ),
        (
            "MARA (running): Go now. (sits down) Come back soon.",
            "running",
            "<MARA ([running]): Go now. (sits down) Come back soon.>",
        ),
    ],
)
def test_words_are_found_in_and_after_stage_directions(sentence, word, marked):
    old = "TUK: Wait.\nMARA (running): Go now. (sits down) Come back soon.\nTUK: No."
    assert found(old, sentence, word, old.replace("Wait", "Stay")) == f"TUK: Stay.\n{marked}\nTUK: No."


@pytest.mark.parametrize("edited", ["", "The wolf huff. "])
def test_a_twin_sentence_does_not_inherit(edited):
    twin, rest = "The wolf huffed. ", "The pig only laughed at him. The wolf huffed. At last the house fell down."
    old = f"It was a cold night. {twin}{rest}"
    assert found(old, twin.strip(), "huffed", f"It was a cold night. {edited}{rest}") is None
