"""LitBank, SemCor and the English Web Treebank, as the reader trains on them."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from fabula import lexicon
from fabula.domain.model import Action, Domain, Entity
from fabula.reading.windows import Window, windows
from fabula.texts.segments import Segment, Span, Word
from training.reader.stories import LABELS, NAMESAKES_OF_DEV, Row, Story, View, earlier_list, json_rows, unfilled

_CLINGS = re.compile(r"[.,;:!?)”’]+|['’](s|d|m|ll|re|ve)|n['’]t", re.IGNORECASE)
_ENDS_HEAD = frozenset("of in on at with who whom whose that which , from to for by and where".split())
_LITBANK_WORDS, _SEMCOR_SENTENCES = 340, 12
_SHORT = range(3, 15)  # words
_TYPES = {"PER": "person", "VEH": "vehicle", "ORG": "group"}
_GENDERS = dict.fromkeys(("he", "him", "his"), "male") | dict.fromkeys(("she", "her"), "female")
_VISIBLE = ("motion", "contact", "body", "consumption", "perception", "possession", "competition")


def litbank_documents(data: Path, part: str) -> list[Row]:
    """The documents of one part of fold 0."""
    wanted = set(json.loads((data / "litbank" / "folds.json").read_text("utf-8"))[0][part])
    return [row for row in json_rows(data / "litbank" / "litbank.jsonl.gz") if row["id"] in wanted]


def as_text(sentences: list[list[str]]) -> tuple[str, list[Span]]:
    """Spaces tokens as prose, and gives each one's span. Paragraphs are lost, so each turn of speech starts one."""
    text, spans = "", []
    for words in sentences:
        for at, word in enumerate(words):
            if text and word in ("“", "‘") and (text[-1] in "”’" or (at == 0 and text[-1] in ".!?" and _is_turn(text))):
                text += "\n\n"
            elif text and not _CLINGS.fullmatch(word) and text[-1] not in "“‘(":
                text += " "
            spans.append((len(text), len(text) + len(word)))
            text += word
    return text, spans


def _is_turn(text: str) -> bool:
    """Not after a short tag, as in `"No," he said. "Never."`"""
    return len(text) - max(text.rfind("”"), text.rfind("’ ")) > 60


def mention_head(mention: Row, words: list[str]) -> int:
    inside = range(mention["start"] + 1, mention["end"])
    return next((at for at in inside if words[at].lower() in _ENDS_HEAD), mention["end"]) - 1


def litbank(data: Path) -> Iterator[Story]:
    actions = json.loads((LABELS / "litbank-actions.json").read_bytes())
    for document in litbank_documents(data, "train"):
        quoted = {at for quote in document["quotes"] for at in range(quote["start"], quote["end"] - 1)}
        start, end, waiting = 0, 0, []
        for sentence in document["sentences"]:
            waiting, end = [*waiting, sentence], end + len(sentence)
            if end - start >= _LITBANK_WORDS and end - 1 not in quoted:
                yield _litbank_story(document, waiting, range(start, end), quoted, actions[document["id"]])
                start, waiting = end, []


def _litbank_story(document: Row, sentences: list[list[str]], within: range, quoted: set[int], actions: Row) -> Story:
    words = [word for sentence in document["sentences"] for word in sentence]
    text, own = as_text(sentences)
    spans = dict(zip(within, own, strict=True))
    mentions = [m for m in document["mentions"] if m["entity"] and not (m["form"] == "PRON" and m["start"] in quoted)]
    quotes = [quote for quote in document["quotes"] if quote["start"] in within and quote["end"] - 1 in within]
    present = {m["entity"] for m in mentions if m["start"] in within} | {quote["speaker"] for quote in quotes}
    cast, narrator = {}, None
    for key in sorted(present):
        chain = [mention for mention in mentions if mention["entity"] == key]
        if chain[1:] and (entity := _entity(chain, words)).name not in [each.name for each in cast.values()]:
            cast[key] = entity
            narrator = entity.name if any(mention["text"] == "I" for mention in chain) else narrator
    meant = {
        spans[head][0]: [cast[mention["entity"]].name] if mention["entity"] in cast else []
        for mention in mentions
        if (head := mention_head(mention, words)) in within
    }
    events = [at for at in document["events"] if at in within]
    views = [View(Domain(entities={each.name: each for each in cast.values()}, narrator=narrator), [], complete=False)]
    views += [
        View(
            earlier_list(name),
            [unfilled(spans[at], fit.get(str(at), "").split()) for at in events],
            False,
            complete=False,
        )
        for name, fit in actions.items()
        if name not in NAMESAKES_OF_DEV
    ]
    speakers = [
        ((spans[quote["start"]][0], spans[quote["end"] - 1][1]), cast[quote["speaker"]].name)
        for quote in quotes
        if quote["speaker"] in cast
    ]
    name, real = f"{document['id']}-{within.start}", {spans[at][0] for at in events}
    return Story(name, text, views, meant, speakers=speakers, real=real)


def _entity(chain: list[Row], words: list[str]) -> Entity:
    names = Counter(" ".join(words[m["start"] : mention_head(m, words) + 1]) for m in chain if m["form"] == "PROP")
    nouns = Counter(words[mention_head(m, words)].lower() for m in chain if m["form"] == "NOM")
    genders = Counter(_GENDERS[m["text"].lower()] for m in chain if m["text"].lower() in _GENDERS)
    name, *aliases = [name for name, _ in (names or nouns).most_common(2)] or ["narrator"]
    return Entity(
        name, (_TYPES.get(chain[0]["type"], "place"),), max(genders, key=genders.get, default=None), tuple(aliases)
    )


def semcor(data: Path) -> Iterator[Story]:
    """A text's list is the senses of its verbs of action, each known by its definition, so rivals are hard to tell."""
    rows = [row for row in json_rows(data / "semcor" / "fiction.jsonl.gz") if len(row["words"]) < 24]
    rows = [row for row in rows if sum(map(bool, map(_visible_sense, row["verbs"]))) > 1]
    for first in range(0, len(rows), _SEMCOR_SENTENCES):
        text, events, actions = "", [], {}
        for row in rows[first : first + _SEMCOR_SENTENCES]:
            own, spans = as_text(
                [[word.replace("_", " ").replace("``", "").replace("''", "") for word in row["words"]]]
            )
            for verb in (verb for verb in row["verbs"] if _visible_sense(verb)):
                for sense in (_visible_sense(verb), *list(lexicon.senses(verb["lemma"].replace("_", " "), "verb"))[:5]):
                    actions[f"op{sense}"] = Action(f"op{sense}", description=" ".join(lexicon.synset(sense).gloss))
                start = len(text) + spans[verb["at"]][0]
                events.append(unfilled((start, start + 1), [f"op{_visible_sense(verb)}"]))
            text += own + "\n\n"
        yield Story(f"semcor-{first}", text, [View(Domain(actions=actions), events, False, complete=False)])


def _visible_sense(verb: Row) -> int | None:
    senses = list(lexicon.senses(verb["lemma"].replace("_", " "), "verb"))
    rank = verb["senses"][0] - 1 if verb["senses"] else -1
    return senses[rank] if 0 <= rank < len(senses) and lexicon.synset(senses[rank]).category in _VISIBLE else None


@dataclass
class Parsed:
    """A window of the treebank. Its words have their tags, heads and relations."""

    window: Window
    roles: list[dict[int, dict[int, str]]]  # for each sentence, predicate: {argument's head: role}


def treebank(data: Path, part: str) -> Iterator[Parsed]:
    """A role sits on the word of its span that is nearest to the root."""
    sentences, roles = [], {}
    for number, (_, rows) in enumerate(
        groupby(json_rows(data / "srl-ewt" / f"{part}.jsonl.gz"), lambda row: row["doc"])
    ):
        for at, row in enumerate(rows):
            heads = [head - 1 if head else word for word, head in enumerate(row["heads"])]
            columns = zip(row["words"], row["lemmas"], row["upos"], row["xpos"], heads, row["deprels"], strict=True)
            words = [Word(text, (0, 0), text.lower(), *rest) for text, *rest in columns]
            sentences.append(Segment((0, 0), words, 1000 * number + at // 4))
            rank = [(tag == "PUNCT", _depth(heads, word)) for word, tag in enumerate(row["upos"])]
            roles[id(sentences[-1])] = {
                predicate["index"]: {
                    min(range(argument["start"], argument["end"]), key=rank.__getitem__): argument["role"]
                    for argument in predicate["args"]
                    if argument["role"] not in ("V", "C-V")
                }
                for predicate in row["predicates"]
            }
    for window in windows(sentences):
        yield Parsed(Window(window.sentences), [roles[id(sentence)] for sentence in window.sentences])


def lone_sentences(data: Path) -> Iterator[Parsed]:
    """Users type a sentence at a time. Trained on long windows alone, the encoder blanks out words in short ones."""
    for parsed in treebank(data, "train"):
        for sentence, roles in zip(parsed.window.sentences, parsed.roles, strict=True):
            if (
                len(sentence.words) in _SHORT
                and roles
                and any(word.tag == "PRP$" or word.tag == "VBD" for word in sentence.words)
            ):
                yield Parsed(Window([sentence]), [roles])


def _depth(heads: list[int], word: int) -> int:
    return 0 if heads[word] == word else 1 + _depth(heads, heads[word])
