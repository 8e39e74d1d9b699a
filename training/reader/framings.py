"""Short sentences that use an action's own verb, in framings that do or do not make it happen.

Users try such sentences first, and the labelled texts have few of them.
"""

import random
from collections.abc import Iterator, Sequence

from training.reader.corpora import Deed, Example
from training.reader.deeds import repertoires, vectors_of
from training.reader.narrative import Generator

# The words before the verb, by the verb's tag.
_HAPPENS = {
    "VBD": ", , , then, quickly",
    "VBZ": ", ",
    "VB": "managed to, manages to, began to, started to, continued to, proceeded to, went on to, did, was able to, "
    "remembered to, dared to, did not forget to, did not fail to, used it to, stopped to",
    "VBG": "succeeded in, kept, kept on, began, started, was, is, went on, finished, practised, would not stop, "
    "could not help, could not resist, carried on",
}
_DOES_NOT = {
    "VBD": "never, almost, no longer",
    "VB": "tried to, wanted to, failed to, did not, refused to, would, meant to, hoped to, forgot to, is going to, "
    "was about to, was not able to, used to",
    "VBG": "avoided, thought of, was afraid of, dreamed of",
}


def framings(generator: Generator, count: int, rng: random.Random) -> Iterator[Example]:
    named = [
        (repertoire, action, meaning.name_words[0])
        for repertoire in repertoires()
        for action, meaning in enumerate(repertoire.meanings)
        if len(meaning.name_words) == 1 and meaning.name_verbs.get(meaning.name_words[0]) == 1
    ]
    for repertoire, action, verb in rng.choices(named, k=count):
        happens = rng.random() < 0.7
        tag, before = rng.choice(_flat(_HAPPENS if happens else _DOES_NOT))
        words = [*generator.phrase("WHO"), *before.split()]
        deed = Deed(len(words), verb, "", vectors_of(repertoire), (action if happens else repertoire.nothing,))
        rest = rng.choice([(), ("WHAT",), ("WHAT",), ("WHO_OBJECT",), ("PREP", "WHAT")])
        words += [generator.inflected(verb, tag)[0], *(word for kind in rest for word in generator.phrase(kind)), "."]
        yield Example(words, deeds=[deed])


def _flat(framed: dict[str, str]) -> Sequence[tuple[str, str]]:
    return [(tag, before) for tag, options in framed.items() for before in options.split(",")]
