"""Splits a text into sentences of narration, in which each quotation is one word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from fabula import lexicon
from fabula.errors import InputError
from fabula.texts import quotes, tokens
from fabula.texts.initials import with_stops_after_letters
from fabula.texts.layout import SCRIPT_LINE, lines, paragraphs
from fabula.texts.segments import SPEECH, Quotation, Segment, Span, Word

LONGEST_SENTENCE = 300  # words and marks
LONGEST_LINE = 10_000  # characters
_PAUSES = {";": 3, ":": 3, "--": 2, ",": 1}
_OPENERS = frozenset("then but he she they we i".split())
_STOPS = frozenset((".", "!", "?", "..."))
_DIRECTION = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TAG_LENGTH = 4  # words between a quotation and its verb of speaking
_MIN_SPEAKING_SHARE = 0.3


def segment(text: str, one_per_line: bool = False) -> Iterator[Segment]:
    if one_per_line:
        for number, span in enumerate(span for span in lines(text) if span[0] < span[1]):
            words, spoken = _narration(text, span)
            if words:
                yield Segment(span, words, number, quotations=_placed(words, spoken))
        return
    for number, paragraph in enumerate(paragraphs(text)):
        if paragraph.kind == "heading":
            sentences = [Segment(paragraph.span, tokens.words(text, paragraph.span), kind="heading")]
        elif paragraph.kind == "script":
            sentences = [_script(text, paragraph.span)]
        else:
            sentences = _prose(text, paragraph.span)
        for sentence in sentences:
            sentence.paragraph = number
            yield sentence


def is_speaking(word: str) -> bool:
    shares = lexicon.categories(lexicon.lemma(word, "verb"), "verb")
    return shares.get("communication", 0) >= _MIN_SPEAKING_SHARE


def _quotation(text: str, inside: Sequence[Word]) -> Quotation:
    span = (inside[0].span[0], inside[-1].span[1])
    return Quotation(0, [span], list(inside), " ".join(text[span[0] : span[1]].split()))


def _narration(text: str, span: Span) -> tuple[list[Word], dict[Span, Quotation]]:
    """The words outside speech, and the quotation behind each stand-in."""
    words = with_stops_after_letters(tokens.words(text, span))
    narration: list[Word] = []
    spoken, done = {}, 0
    for opening, closing in quotes.quotations(text, words):
        narration += words[done : max(opening, 0)]
        inside, done = words[opening + 1 : closing], closing + 1
        if quotes.is_name(words, opening, closing):
            narration += inside
        elif inside:
            marks = (words[max(opening, 0)].span[0], words[min(closing, len(words) - 1)].span[1])
            narration.append(Word(SPEECH, marks, SPEECH))
            spoken[marks] = _quotation(text, inside)
            if done + 1 < len(words) and words[done].text == ",":  # British style: the comma follows the mark
                done += 1
    return narration + words[done:], spoken


def _placed(words: Sequence[Word], spoken: dict[Span, Quotation]) -> list[Quotation]:
    for index, word in enumerate(words):
        if word.text == SPEECH:
            spoken[word.span].word = index
    return [spoken[word.span] for word in words if word.text == SPEECH]


def _prose(text: str, span: Span) -> list[Segment]:
    words, spoken = _narration(text, span)
    sentences: list[Segment] = []
    for start, end in _sentence_bounds(words, spoken):
        own, whole = words[start:end], (words[start].span[0], words[end - 1].span[1])
        if [word.text for word in own] == [SPEECH] and sentences and sentences[-1].quotations:
            sentences[-1].quotations[-1] = sentences[-1].quotations[-1].joined(spoken[own[0].span])
            sentences[-1].span = (sentences[-1].span[0], whole[1])
        elif any(word.text == SPEECH or word.text[0].isalnum() for word in own):
            sentences.append(Segment(whole, own, quotations=_placed(own, spoken)))
    return sentences


def _sentence_bounds(words: Sequence[Word], spoken: dict[Span, Quotation]) -> Iterator[tuple[int, int]]:
    """Words that run on without a stop are read as several sentences, because a sentence costs its length squared."""
    start = 0
    for end in range(1, len(words) + 1):
        if end == len(words) or _ends_sentence(words, start, end, spoken):
            while end - start > LONGEST_SENTENCE:
                cuts = range(start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE)
                cut = max(cuts, key=lambda at: (_PAUSES.get(words[at - 1].text, 0), words[at].lower in _OPENERS, at))
                yield start, cut
                start = cut
            yield start, end
            start = end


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
    if last.text in (")", "]", "'") and end - start > 1:
        last = words[end - 2]
    if last.text in _STOPS:
        return last.text == "." or not following[0].islower()
    if last.text != SPEECH or following[0].islower() or following == "--":
        return False
    if not any(word.text in _STOPS or word.text == "--" for word in spoken[last.span].words[-2:]):
        return False
    if end - start > 1 or following == SPEECH:
        return True
    for word in words[end + 1 : end + 1 + _TAG_LENGTH]:
        if word.text in _STOPS or word.text == SPEECH:
            break
        if not word.text.istitle() and is_speaking(word.lower):
            return False
    return not is_speaking(words[end].lower) or following.istitle()


def _script(text: str, span: Span) -> Segment:
    """In `MARA (to Tuk): Drop it! (She draws.)`, all after the colon is speech but what stands in brackets."""
    found = SCRIPT_LINE.match(text, *span)
    assert found
    line = Segment(span, tokens.words(text, (span[0], found.end())), kind="script", speaker=found.span("name"))
    directions = (direction.span() for direction in _DIRECTION.finditer(text, found.end(), span[1]))
    edges = [found.end(), *(edge for direction in directions for edge in direction), span[1]]
    for number, part in enumerate(pairwise(edges)):
        words = tokens.words(text, part)
        if number % 2:
            line.words += words
        elif words := words[1:-1] if words[1:] and words[0].text == words[-1].text == '"' else words:
            line.quotations.append(replace(_quotation(text, words), word=len(line.words)))
            line.words.append(Word(SPEECH, line.quotations[-1].parts[0], SPEECH))
    return line
