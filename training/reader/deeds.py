"""Sentences whose verbs are labelled with actions. The published stories stay out, so that they can judge a change."""

import json
from functools import cache
from itertools import product
from pathlib import Path

from fabula.api.resolving import Domains
from fabula.domain.loading import load_domain
from fabula.grounding.matcher import action_inputs
from fabula.grounding.repertoire import Repertoire, repertoire_of
from fabula.reading import lexicon
from fabula.reading.reader import shown_words
from training.reader.corpora import Deed, Example, litbank_documents, litbank_sentences

_TRAINING = Path(__file__).parents[1]
_vectors = cache(action_inputs)


@cache
def _repertoire(name: str) -> Repertoire:
    domain = load_domain(name if name == "storybook" else _TRAINING / "passages" / f"{name}.yaml")
    return Repertoire(tuple(domain.actions.values()))


def litbank_with_deeds(data: Path) -> list[Example]:
    """A real event without a label fits no action of that list."""
    labels = json.loads((_TRAINING / "labels" / "litbank-actions.json").read_text("utf-8"))
    examples = []
    for document in litbank_documents(data, "train"):
        start = 0
        for example in litbank_sentences(document):
            for word, (name, actions) in product(example.events or (), labels[document["id"]].items()):
                repertoire, lemma = _repertoire(name), lexicon.lemma(example.words[word].lower(), "verb")
                right = tuple(repertoire.index[action] for action in actions.get(str(start + word), "").split())
                example.deeds.append(Deed(word, lemma, _vectors(repertoire), right or (repertoire.nothing,)))
            examples.append(example)
            start += len(example.words)
    return examples


def passages_with_deeds(folder: Path) -> list[Example]:
    """The shipped reader finds the words that could have had a label."""
    examples = []
    for story in Domains().labelled(folder):
        repertoire = repertoire_of(story.domain)
        for sentence in story.narrative.sentences():
            example, verbs = Example(shown_words(sentence)), {clause.trigger for clause in sentence.clauses}
            for at, word in enumerate(sentence.words):
                own = (label for label in story.labels if word.span[0] <= label.span[0] < word.span[1])
                names = {name for label in own for name in (label.action, *label.also)} & repertoire.index.keys()
                if names or at in verbs:
                    right = tuple(repertoire.index[name] for name in sorted(names)) or (repertoire.nothing,)
                    example.deeds.append(Deed(at, lexicon.lemma(word.lower, "verb"), _vectors(repertoire), right))
            examples += [example] * bool(example.deeds)
    return examples
