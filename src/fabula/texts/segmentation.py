"""Splits a text into sentences of narration, in which each quotation is one word."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain, pairwise

from fabula.errors import InputError
from fabula.texts import quotes, tokens
from fabula.texts.blocks import Block, lines
from fabula.texts.dashes import dash_speech
from fabula.texts.initials import with_stops_after_letters
from fabula.texts.kinds import read_blocks
from fabula.texts.quotes import is_reporting, is_speaking
from fabula.texts.segments import SPEECH, Kind, Quotation, Segment, Span, Word

LONGEST_SENTENCE = 300  # words and marks
LONGEST_LINE = 10_000  # characters
_LONGEST_WITH_SPEECH, _MOST_SHOWN = 600, 36  # the reader sees only the ends of a long speech
_PAUSES = {")": 4, ";": 3, ":": 3, "--": 2, ",": 1}
_OPENERS = frozenset("then but he she they we i".split())
_STOPS = frozenset((".", "!", "?", "..."))
_ROUND = {"[": "(", "]": ")"}
_LONGEST_ASIDE = 20  # words
_TAG_LENGTH = 4  # words between a quotation and its verb of speaking

_Narration = tuple[list[Word], dict[Span, Quotation]]  # the words outside speech, and what each stand-in stands for


def segment(text: str, one_per_line: bool = False, kind: Kind | None = None) -> Iterator[Segment]:
    if one_per_line:
        for number, span in enumerate(span for span in lines(text) if span[0] < span[1]):
            words, spoken = _narration(text, span)
            if words:
                yield Segment(span, words, number, quotations=_placed(words, spoken))
        return
    page, blocks = read_blocks(text, kind)
    is_open = False
    for number, (block, following) in enumerate(pairwise(chain(blocks, [Block((0, 0))]))):
        may_go_on = any(mark in page.text[slice(*following.span)] for mark in '"“”«»')
        sentences = _sentences(page.text, block, is_open, may_go_on)
        if last := next((each for each in reversed(sentences) if each.quotations), None):
            is_open = last.kind == "prose" and last.quotations[-1].parts[-1][1] == last.span[1]
        for sentence in sentences:
            sentence.paragraph = number
            yield page.restored(sentence)


def _sentences(text: str, block: Block, is_open: bool, may_go_on: bool) -> list[Segment]:
    if block.kind == "script":
        return list(_script(text, block))
    if block.kind == "heading":
        return [Segment(block.span, tokens.words(text, block.span)[:LONGEST_SENTENCE], kind="heading")]
    words, spoken = _narration(text, block.span, is_open, may_go_on)
    if block.kind == "command" and words[1:] and words[0].text == ">":  # the prompt stands for the player
        words[0] = Word("You", words[0].span, "you")
    sentences = _prose(words, spoken, block.unbroken)
    for first in sentences[:1]:
        first.slug = block.slug
    return sentences


def _quotation(text: str, inside: Sequence[Word], within: Span) -> Quotation:
    """`within` also holds any marks of emphasis around the words."""
    span = (inside[0].span[0], inside[-1].span[1])
    return Quotation(0, [span], list(inside), " ".join(text[within[0] : within[1]].split()))


def _narration(text: str, span: Span, is_open: bool = False, may_go_on: bool = True) -> _Narration:
    words = with_stops_after_letters(tokens.words(text, span))
    if stretches := dash_speech(text, words):
        return _around_dashes(text, words, stretches)
    narration: list[Word] = []
    spoken, done = {}, 0
    for opening, closing in quotes.quotations(text, words, is_open, may_go_on):
        narration += words[done : max(opening, 0)]
        inside, done = words[opening + 1 : closing], closing + 1
        if quotes.is_name(words, opening, closing):
            narration += inside
        elif inside:
            marks = (words[max(opening, 0)].span[0], words[min(closing, len(words) - 1)].span[1])
            start = words[opening].span[1] if opening >= 0 else span[0]
            narration.append(Word(SPEECH, marks, SPEECH))
            spoken[marks] = _quotation(
                text, inside, (start, words[closing].span[0] if words[closing:done] else span[1])
            )
            if done + 1 < len(words) and words[done].text == ",":  # British style: the comma follows the mark
                done += 1
    return narration + words[done:], spoken


def _around_dashes(text: str, words: list[Word], stretches: list[range]) -> _Narration:
    narration: list[Word] = []
    spoken, done = {}, 0
    for stretch in stretches:
        inside = words[stretch.start : stretch.stop]
        span = (inside[0].span[0], inside[-1].span[1])
        marks = span if done else (words[0].span[0], span[1])
        narration += [*(word for word in words[done : stretch.start] if word.text != "--"), Word(SPEECH, marks, SPEECH)]
        spoken[marks], done = _quotation(text, inside, span), stretch.stop
    return narration + words[done + (words[done:][:1] != [] and words[done].text == "--") :], spoken


def _placed(words: Sequence[Word], spoken: dict[Span, Quotation]) -> list[Quotation]:
    for index, word in enumerate(words):
        if word.text == SPEECH:
            spoken[word.span].word = index
    return [spoken[word.span] for word in words if word.text == SPEECH]


def _prose(words: list[Word], spoken: dict[Span, Quotation], unbroken: int) -> list[Segment]:
    sentences: list[Segment] = []
    for start, end in _sentence_bounds(words, spoken, unbroken):
        own, whole = words[start:end], (words[start].span[0], words[end - 1].span[1])
        if [word.text for word in own] == [SPEECH] and sentences and sentences[-1].quotations:
            last = sentences[-1]
            first = _stopped(last.quotations[-1]) if last.words[-1].text == "." else last.quotations[-1]
            last.quotations[-1], last.span = first.joined(spoken[own[0].span]), (last.span[0], whole[1])
        elif any(word.text == SPEECH or word.text[0].isalnum() for word in own):
            sentences.append(Segment(whole, own, quotations=_placed(own, spoken)))
    return sentences


def _stopped(quotation: Quotation) -> Quotation:
    """In `"Tea," she says. "No milk."`, the comma stands for the full stop that the tag took."""
    is_unstopped = quotation.text[-1] == "," or quotation.text[-1].isalnum()
    return replace(quotation, text=f"{quotation.said}.") if is_unstopped else quotation


def _sentence_bounds(words: Sequence[Word], spoken: dict[Span, Quotation], unbroken: int) -> Iterator[tuple[int, int]]:
    start = 0
    for end in range(1, len(words) + 1):
        if end == len(words) or (words[end - 1].span[1] > unbroken and _ends_sentence(words, start, end, spoken)):
            yield from _short_enough(words, spoken, start, end)
            start = end


def _short_enough(
    words: Sequence[Word], spoken: dict[Span, Quotation], start: int, end: int
) -> Iterator[tuple[int, int]]:
    """Words that run on are read as several sentences, because a sentence costs its length squared."""

    def size(word: Word) -> int:
        return 1 + min(len(spoken[word.span].words), _MOST_SHOWN) if word.text == SPEECH else 1

    while True:
        sizes = accumulate(map(size, words[start : min(end, start + LONGEST_SENTENCE)]))
        room = sum(total <= _LONGEST_WITH_SPEECH for total in sizes)
        if start + room == end:
            break
        cuts = range(start + room // 2, start + room)
        cut = max(cuts, key=lambda at: (_PAUSES.get(words[at - 1].text, 0), words[at].lower in _OPENERS, at))
        yield start, cut
        start = cut
    yield start, end


def check_lines(text: str, source: str) -> None:
    """With one event a line, a line cannot be divided."""
    for number, (start, end) in enumerate(lines(text), 1):
        if end - start > LONGEST_LINE:
            problem = f"Line {number} has {end - start:,} characters, and one event a line allows {LONGEST_LINE:,}."
            raise InputError(f"{problem} Break it up, or leave out --one-per-line.", source)


def _ends_sentence(words: Sequence[Word], start: int, end: int, spoken: dict[Span, Quotation]) -> bool:
    last, following = words[end - 1], words[end].text
    if following in _STOPS or following in (")", "]", "'", ",", ";"):
        return False
    if (last.text in (")", "]") and following[0].islower()) or (last.text in _STOPS and _in_aside(words, start, end)):
        return False
    if last.text in (")", "]", "'") and end - start > 1:
        last = words[end - 2]
    if last.text in _STOPS:
        return last.text == "." or not following[0].islower()
    return last.text == SPEECH and _ends_with_speech(words, start, end, spoken[last.span])


def _ends_with_speech(words: Sequence[Word], start: int, end: int, speech: Quotation) -> bool:
    following = words[end].text
    if following[0].islower() or following == "--":
        return False
    if not any(word.text in _STOPS or word.text == "--" for word in speech.words[-2:]):
        return False
    if end - start > 1 or following == SPEECH:
        return True
    for word in words[end + 1 : end + 1 + _TAG_LENGTH]:
        if word.text in _STOPS or word.text == SPEECH:
            break
        if not word.text.istitle() and is_speaking(word.lower):
            return False
    return not is_reporting(words[end].lower)


def _in_aside(words: Sequence[Word], start: int, end: int) -> bool:
    """Whether this is inside short brackets that interrupt a sentence."""
    before = [word.text for word in words[max(start + 1, end - _LONGEST_ASIDE) : end] if word.text in ("(", ")")]
    after = [word.text for word in words[end : end + _LONGEST_ASIDE] if word.text in ("(", ")")]
    return before[-1:] == ["("] and after[:1] == [")"]


def _script(text: str, block: Block) -> Iterator[Segment]:
    """However it was set out, it is read as `MARA: (to Tuk) "Drop it!" (She draws.)`. A long line is cut up."""
    assert block.speaker
    words, spoken = _after_the_cue(text, block)
    for start, end in _short_enough(words, spoken, 0, len(words)):
        own = [
            *tokens.words(text, block.speaker),
            Word(":", (block.speaker[1], block.speaker[1]), ":"),
            *words[start:end],
        ]
        span = (
            words[start].span[0] if start else block.span[0],
            words[end - 1].span[1] if words[end:] else block.span[1],
        )
        yield Segment(span, own, 0, "script", _placed(own, spoken), block.speaker, block.simultaneous and not start)


def _after_the_cue(text: str, block: Block) -> _Narration:
    words: list[Word] = []
    spoken: dict[Span, Quotation] = {}
    for span, is_direction in block.parts:
        inside = tokens.words(text, span)
        if is_direction:
            words += [Word(_ROUND[w.text], w.span, _ROUND[w.text]) if w.text in _ROUND else w for w in inside]
        elif inside and words and words[-1].text == SPEECH:
            spoken[words[-1].span] = spoken[words[-1].span].joined(_quotation(text, inside, span))
        elif inside:
            quotation = _quotation(text, inside, span)
            words.append(Word(SPEECH, quotation.parts[0], SPEECH))
            spoken[words[-1].span] = quotation
    return words, spoken
