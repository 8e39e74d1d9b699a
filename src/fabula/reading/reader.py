"""Text to sentences with their cues."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from fabula.reading import lexicon
from fabula.reading.clauses import find_clauses
from fabula.reading.cues import Sentence, Word
from fabula.reading.mentions import find_mentions
from fabula.reading.parser import Parse, Parser, shipped_parser
from fabula.reading.phrases import word_vector
from fabula.reading.segmentation import SPEECH, segment
from fabula.reading.tree import Tree

_READ_AHEAD = 16  # sentences
_MAX_THREADS = 4
_COMMON_NAME = "john"
_AFTER_AN_OBJECT = frozenset(". ! , and at down from in into off on onto to under up with".split())
_SHORT_FORMS = {"'s": "be", "'re": "be", "'m": "be", "'ve": "have", "quoth": "say"}


def read(text: str, one_per_line: bool = False, parser: Parser | None = None) -> Iterator[Sentence]:
    return analyse(segment(text, one_per_line), parser)


def analyse(sentences: Iterable[Sentence], parser: Parser | None = None) -> Iterator[Sentence]:
    """Fills in sentences that have only their words. The network runs ahead of the caller, on other threads."""
    parser = parser or shipped_parser()
    waiting: deque[tuple[Sentence, Future[Parse]]] = deque()
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as threads:
        for sentence in sentences:
            waiting.append((sentence, threads.submit(parse_sentence, parser, sentence)))
            if len(waiting) > _READ_AHEAD:
                first, parse = waiting.popleft()
                yield annotate(first, parse.result())
        for sentence, parse in waiting:
            yield annotate(sentence, parse.result())


def parse_sentence(parser: Parser, sentence: Sentence) -> Parse:
    """The network ignores capitals. Where it takes a name for a verb, or "Piet ran" for one name, it is asked again."""
    words, shown = sentence.words, shown_words(sentence)
    if _orders_a_letter(words):
        return _with_names(parser.parse((shown[0], "it", *shown[2:])), [1])
    parse = parser.parse(tuple(shown))
    if mistaken := [at for at, word_class in enumerate(parse.classes) if word_class == "VERB" and _is_name(words, at)]:
        shown = [_COMMON_NAME if at in mistaken else word for at, word in enumerate(shown)]
        parse = parser.parse(tuple(shown))
    has_verb = not {"VERB", "AUX"}.isdisjoint(parse.classes)
    names = [
        at
        for at, (name, verb) in enumerate(pairwise(words))
        if parse.classes[at] == "PROPN" and name.text[0].isupper() and verb.text.islower()
        if parse.classes[at + 1] == "PROPN" or parse.relations[at + 1] == "flat" or not has_verb
        if lexicon.lemma(verb.lower, "verb", inflected=True) != verb.lower
    ]
    if not names:
        return parse
    return _with_names(parser.parse(tuple("he" if at in names else word for at, word in enumerate(shown))), names)


def _orders_a_letter(words: list[Word]) -> bool:
    """The network takes "Stack B on A" for a noun phrase, as "Plan B" is in "Plan B failed"."""
    if len(words) < 2 or len(words[1].text) > 1 or not words[1].text.isalpha() or words[1].text == "I":
        return False
    after = words[2].lower if words[2:] else "."
    return after in _AFTER_AN_OBJECT and bool(lexicon.senses(words[0].lower, "verb"))


def _with_names(parse: Parse, names: list[int]) -> Parse:
    classes = ["PROPN" if at in names else word_class for at, word_class in enumerate(parse.classes)]
    return replace(parse, classes=classes, tags=["NNP" if at in names else tag for at, tag in enumerate(parse.tags)])


def _is_name(words: list[Word], at: int) -> bool:
    """Whether its capital says so: it is no verb, or it follows a plain word where most words have none."""
    if not words[at].text.istitle():
        return False
    if not lexicon.senses(lexicon.lemma(words[at].lower, "verb"), "verb"):
        return not words[at].lower.endswith("ing")
    return at > 0 and words[at - 1].text.isalpha() and sum(word.text.islower() for word in words) > len(words) / 3


def shown_words(sentence: Sentence) -> list[str]:
    """The network takes an invented name for any kind of word, so it is shown a common one instead."""
    return [_COMMON_NAME if word.text[0].isupper() and _is_new(word.lower) else word.lower for word in sentence.words]


@lru_cache(maxsize=2**14)
def _is_new(word: str) -> bool:
    known = word_vector(word).any() or lexicon.senses(lexicon.lemma(word, "noun"), "noun")
    return word.isalnum() and len(word) > 2 and not known and not word.endswith(("ly", "ing", "ed"))


def annotate(sentence: Sentence, parse: Parse) -> Sentence:
    for index, word in enumerate(sentence.words):
        word.word_class, word.tag = ("X", "QUOTE") if word.text == SPEECH else (parse.classes[index], parse.tags[index])
        word.head, word.relation = parse.heads[index], parse.relations[index]
        if word.word_class in ("NOUN", "PROPN") and _is_adverb(word.text):  # as in "said he piteously"
            word.word_class, word.tag, word.relation = "ADV", "RB", "advmod"
        word.lemma = _lemma(word.lower, word.word_class, word.tag)
    _join_stray_nouns(sentence.words)
    tree = Tree(sentence.words)
    sentence.mentions = find_mentions(tree, parse.mention_types)
    for head in parse.antecedents.keys() & sentence.mentions.keys():
        odds = parse.antecedents[head]
        sentence.mentions[head].antecedents = {at: odds[at] for at in sentence.mentions if at in odds and at != head}
    sentence.clauses = find_clauses(sentence, tree, parse)
    return sentence


def _join_stray_nouns(words: list[Word]) -> None:
    """In "dropped the candle and the loaf", the loaf goes with the candle, though the network may say with the verb."""
    for at, word in enumerate(words):
        is_noun = word.word_class in ("NOUN", "PROPN") and word.relation in ("conj", "obj")
        if is_noun and words[word.head].word_class == "VERB":
            own = {other.relation for other in words if other.head == at}
            fellows = [other for other in range(word.head, at) if words[other].head == word.head]
            before = [other for other in fellows if words[other].relation in ("obj", "obl")]
            if before and "cc" in own and own.isdisjoint(("nsubj", "cop", "case")):
                word.head, word.relation = before[-1], "conj"


def _is_adverb(text: str) -> bool:
    return text.islower() and text.endswith("ly") and len(text) > 5 and not lexicon.senses(text, "noun")


def _lemma(word: str, word_class: str, tag: str) -> str:
    if word_class in ("VERB", "AUX"):
        return _SHORT_FORMS.get(word) or lexicon.lemma(word, "verb", inflected=tag not in ("VB", "VBP", "MD"))
    if word_class in ("NOUN", "PROPN"):
        return lexicon.lemma(word, "noun", inflected=tag.endswith("S"))
    return word
