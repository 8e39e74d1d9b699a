"""Sentences whose verbs are labelled with actions. The published stories stay out, so that they can judge a change."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np

from fabula.api.resolving import Domains
from fabula.domain.loading import load_domain
from fabula.grounding.repertoire import Repertoire, repertoire_of
from fabula.reading import lexicon
from fabula.reading.clauses import longest_entry
from fabula.reading.cues import Sentence, Word
from fabula.reading.reader import read, shown_words
from training.reader.corpora import Deed, Example, litbank_documents, litbank_sentences

_LABELS = Path(__file__).parents[1] / "labels"
_MARKED = re.compile(r"([^{]*)(?:\{([^:]+): ([^}]+)\})?")  # text, and then a word with its actions


@cache
def vectors_of(repertoire: Repertoire) -> np.ndarray:
    return np.hstack([repertoire.name_vectors, repertoire.description_vectors])


@cache
def _repertoire(name: str) -> Repertoire:
    domain = load_domain(name if name == "storybook" else _LABELS / "lists" / f"{name}.yaml")
    return Repertoire(tuple(domain.actions.values()))


def repertoires() -> list[Repertoire]:
    return [_repertoire(name) for name in ("storybook", *sorted(file.stem for file in _LABELS.glob("lists/*.yaml")))]


def litbank_with_deeds(data: Path) -> list[Example]:
    """A real event without a label fits no action of that list."""
    labels = json.loads((_LABELS / "litbank-actions.json").read_text("utf-8"))
    examples = []
    for document in litbank_documents(data, "train"):
        start = 0
        for example in litbank_sentences(document):
            for word, (name, actions) in product(example.events or (), labels[document["id"]].items()):
                repertoire, lemma = _repertoire(name), lexicon.lemma(example.words[word].lower(), "verb")
                right = tuple(repertoire.index[action] for action in actions.get(str(start + word), "").split())
                phrase = longest_entry(lemma, [each.lower() for each in example.words[word + 1 :]])
                example.deeds.append(Deed(word, lemma, phrase, vectors_of(repertoire), right or (repertoire.nothing,)))
            examples.append(example)
            start += len(example.words)
    return examples


def _is_at(word: Word, offset: int) -> bool:
    return word.span[0] <= offset < word.span[1]


def _example(sentence: Sentence, labels: Mapping[Repertoire, Sequence[tuple[int, Iterable[str]]]]) -> Example:
    """Each label is an offset with its actions. The shipped reader finds the other words that could have had one."""
    example, verbs = Example(shown_words(sentence)), {each.trigger: each.phrasal_verb for each in sentence.clauses}
    for (repertoire, own), (at, word) in product(labels.items(), enumerate(sentence.words)):
        names = {name for offset, names in own if _is_at(word, offset) for name in names} & repertoire.index.keys()
        if names or at in verbs:
            right = tuple(repertoire.index[name] for name in sorted(names)) or (repertoire.nothing,)
            lemma = lexicon.lemma(word.lower, "verb")
            example.deeds.append(Deed(at, lemma, verbs.get(at, ""), vectors_of(repertoire), right))
    return example


def sentences_with_deeds() -> Iterator[Example]:
    for file in sorted((_LABELS / "sentences").glob("*.txt")):
        for block in re.split(r"^@ ", file.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            heading, *lines = block.splitlines()
            for line in lines:
                text, marks = "", []
                for before, word, actions in _MARKED.findall(line):
                    text += before
                    marks += [(len(text), actions.split(", "))] * bool(word)
                    text += word
                labels = {
                    _repertoire(name): [(offset, actions[at].split("|")) for offset, actions in marks]
                    for at, name in enumerate(heading.split())
                }
                yield from (_example(sentence, labels) for sentence in read(text))


def passages_with_deeds(folder: Path) -> Iterator[Example]:
    for story in Domains().labelled(folder):
        labels = {repertoire_of(story.domain): [(x.span[0], (x.action or "", *x.also)) for x in story.labels]}
        yield from (_example(sentence, labels) for sentence in story.narrative.sentences())
