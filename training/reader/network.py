"""The whole reader, and the vocabularies of its heads of grammar."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
import torch
from torch import Tensor, nn

from fabula.grounding.phrases import Phrase, phrase_inputs
from fabula.reading.encoder import embedded_word, runs
from fabula.reading.outputs import NOMINAL
from fabula.reading.windows import Window
from training.reader.encoder import LAYERS, Encoder, Roles, Trees, Words, tokenizer
from training.reader.heads import Actions, Antecedents, Links, Phrases, Slots
from training.reader.public import Parsed

_LEAST_COUNT = 20


def labels_of(treebank: Iterable[Parsed]) -> dict[str, list[str]]:
    counts = {name: Counter[str]() for name in ("tags", "relations", "roles")}
    for parsed in treebank:
        counts["tags"].update(f"{word.word_class}|{word.tag}" for word in parsed.window.words)
        counts["relations"].update(word.relation for word in parsed.window.words)
        counts["roles"].update(role for frames in parsed.roles for frame in frames.values() for role in frame.values())
    labels = {name: sorted(label for label in own if own[label] >= _LEAST_COUNT) for name, own in counts.items()}
    return labels | {"roles": ["", *labels["roles"]]}


class Reader(nn.Module):
    def __init__(self, labels: dict[str, list[str]]) -> None:
        super().__init__()
        self.labels, self.tokenizer = labels, tokenizer()
        self.encoder, self.words = Encoder(), Words(len(labels["tags"]))
        self.trees, self.roles = Trees(len(labels["relations"])), Roles(len(labels["roles"]))
        self.phrases, self.antecedents, self.links = Phrases(), Antecedents(), Links()
        self.actions, self.slots = Actions(), Slots()
        classes = [tag.partition("|")[0] for tag in labels["tags"]]
        self.is_verb, self.is_nominal = (
            torch.tensor([each in own for each in classes]).float() for own in (["VERB"], NOMINAL)
        )
        self._embedded = cache(lambda word: embedded_word(word, self.tokenizer, self.encoder.table.numpy()))

    def ends(self, windows: Sequence[Window], depth: int = LAYERS) -> list[tuple[Tensor, Tensor]]:
        """For each window, the encoder's vectors of each word's first piece and of its last."""
        pieces = [window.pieces(self.tokenizer) for window in windows]
        parts = [runs(each.ids) for each in pieces]
        ids = [torch.from_numpy(run) for own in parts for run in own]
        lengths = [len(run) for run in ids]
        with torch.autocast("cpu", torch.bfloat16):
            hidden = self.encoder(
                torch.cat([self.encoder.embed(self.encoder.table[run]) for run in ids]), lengths, depth
            )
        inner = torch.cat([run[1:-1] for run in hidden.float().split(lengths)]).split(
            [len(each.ids) for each in pieces]
        )
        return [(own[each.first], own[each.last]) for own, each in zip(inner, pieces, strict=True)]

    def encode(self, phrases: Sequence[Phrase]) -> Tensor:
        distinct = {phrase: at for at, phrase in enumerate(dict.fromkeys(phrases))}
        with torch.autocast("cpu", torch.bfloat16):
            encoded = self.phrases(*map(torch.from_numpy, phrase_inputs(list(distinct), self._embedded)))
        return encoded.float()[np.array([distinct[phrase] for phrase in phrases], np.int64)]
