"""Splits a text into sentences of narration, in which each quotation is one word."""

import re
from collections.abc import Iterator, Sequence

from fabula.errors import InputError
from fabula.reading import lexicon, quotes, tokens
from fabula.reading.cues import Quotation, Sentence, Span, Word
from fabula.reading.initials import with_stops_after_letters
from fabula.reading.layout import SCRIPT_LINE, lines, paragraphs

SPEECH = '""'
LONGEST_SENTENCE = 300  # words and marks
LONGEST_LINE = 10_000  # characters
_PAUSES = {";": 3, ":": 3, "--": 2, ",": 1}
_OPENERS = frozenset("then but he she they we i".split())
_STOPS = frozenset((".", "!", "?", "..."))
_DIRECTION = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TAG_LENGTH = 4  # words between a quotation and its verb of speaking
_MIN_SPEAKING_SHARE = 0.3


def segment(text: str, one_per_line: bool = False) -> Iterator[Sentence]:
    if one_per_line:
        for number, span in enumerate(span for span in lines(text) if span[0] < span[1]):
            words, spoken = _narration(text, span)
            if words:
                yield Sentence(span, words, number, quotations=_placed(words, spoken))
        return
    left_open = False
    for number, paragraph in enumerate(paragraphs(text)):
        if paragraph.kind == "heading":
            sentences = [Sentence(paragraph.span, [], kind="heading")]
        elif paragraph.kind == "script":
            sentences = list(_script(text, paragraph.span))
        else:
            sentences = _prose(text, paragraph.span)
        for sentence in sentences:
            sentence.paragraph = number
            for quotation in sentence.quotations:
                quotation.continues = left_open and sentence is sentences[0] and len(sentence.words) == 1
            yield sentence
        last = sentences[-1].quotations[-1:] if sentences and paragraph.kind == "prose" else []
        left_open = any(quotation.parts[-1][1] == paragraph.span[1] for quotation in last)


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


def _prose(text: str, span: Span) -> list[Sentence]:
    words, spoken = _narration(text, span)
    sentences: list[Sentence] = []
    for start, end in _sentence_bounds(words, spoken):
        own = [word for word in words[start:end] if word.text not in "()[]"]
        whole = (words[start].span[0], words[end - 1].span[1])
        if [word.text for word in own] == [SPEECH] and sentences and sentences[-1].quotations:
            join(sentences[-1].quotations[-1], spoken[own[0].span])
            sentences[-1].span = (sentences[-1].span[0], whole[1])
        elif any(word.text == SPEECH or word.text[0].isalnum() for word in own):
            sentences.append(Sentence(whole, own, quotations=_placed(own, spoken)))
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


def join(quotation: Quotation, rest: Quotation) -> None:
    quotation.parts += rest.parts
    quotation.words += rest.words
    quotation.text += " " + rest.text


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


def _script(text: str, span: Span) -> Iterator[Sentence]:
    """`MARA (to Tuk): Drop it!` is read as `Mara says to Tuk "Drop it!"`, and other directions as sentences."""
    found = SCRIPT_LINE.match(text, *span)
    assert found
    name_span = found.span("name")
    aside = tokens.words(text, found.span("aside")) if found["aside"] else []
    directions = [direction.span() for direction in _DIRECTION.finditer(text, found.end(), span[1])]
    verb = Word("says", name_span, "says")
    if aside and _is_verb(aside[0].lower) and is_speaking(aside[0].lower):
        verb.text = verb.lower = lexicon.lemma(aside.pop(0).lower, "verb") + "s"
    elif aside and any(_is_verb(word.lower) for word in aside[:2]):
        yield from _direction(text, found.span("aside"), name_span)
        aside = []
    edges = [found.end(), *(edge for direction in directions for edge in direction), span[1]]
    parts = [tokens.words(text, part) for part in zip(edges[::2], edges[1::2], strict=True)]
    parts = [part[1:-1] if part[1:] and part[0].text == part[-1].text == '"' else part for part in parts]
    leading = directions[:1] if not parts[0] else []
    for direction in leading:
        yield from _direction(text, direction, name_span)
    if spoken := [_quotation(text, part) for part in parts if part]:
        for rest in spoken[1:]:
            join(spoken[0], rest)
        words = [*tokens.words(text, name_span), verb, *aside, Word(SPEECH, spoken[0].parts[0], SPEECH)]
        spoken[0].word = len(words) - 1
        yield Sentence(span, words, kind="script", quotations=spoken[:1])
    for direction in directions[len(leading) :]:
        yield from _direction(text, direction, name_span)


def _is_verb(word: str) -> bool:
    return word.endswith(("s", "ing")) and lexicon.lemma(word, "verb") != word


def _direction(text: str, span: Span, name_span: Span) -> Iterator[Sentence]:
    for sentence in _prose(text, span):
        if _is_verb(sentence.words[0].lower):
            name = tokens.words(text, name_span)
            auxiliary = [Word("is", name_span, "is")] * sentence.words[0].lower.endswith("ing")
            sentence.words[:0] = name + auxiliary
            for quotation in sentence.quotations:
                quotation.word += len(name + auxiliary)
        yield sentence
