"""Finding and walking a sentence's dependency tree."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fabula.texts.segments import Word


def best_tree(arcs: NDArray[np.float32]) -> list[int]:
    """Each word's head, from scores [child, head]. A cycle is broken by the cheapest change that reaches the root."""
    root = int((arcs.diagonal() - arcs.max(1)).argmax())
    heads: list[int] = np.where(np.eye(len(arcs), dtype=bool), -np.inf, arcs).argmax(1).tolist()
    heads[root], rooted = root, {root}
    for word in range(len(heads)):
        path: list[int] = []
        while word not in rooted and word not in path:
            path.append(word)
            word = heads[word]
        if word not in rooted:
            changes = [(child, head) for child in path[path.index(word) :] for head in sorted(rooted)]
            child, head = max(changes, key=lambda arc: arcs[arc] - arcs[arc[0], heads[arc[0]]])
            heads[child] = head
        rooted.update(path)
    return heads


def ancestors(words: list[Word], index: int) -> Iterator[int]:
    while words[index].head != index:
        index = words[index].head
        yield index


class Tree:
    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self._children: list[list[int]] = [[] for _ in words]
        for index, word in enumerate(words):
            if word.head != index:
                self._children[word.head].append(index)

    def children(self, index: int, *relations: str) -> list[int]:
        """A relation also stands for its subtypes: "nsubj" finds "nsubj:pass"."""
        if not relations:
            return self._children[index]
        return [
            child
            for child in self._children[index]
            if self.words[child].relation in relations or self.words[child].relation.partition(":")[0] in relations
        ]

    def texts(self, index: int, *relations: str) -> list[str]:
        return [self.words[child].lower for child in self.children(index, *relations)]

    def ancestors(self, index: int) -> Iterator[int]:
        return ancestors(self.words, index)

    def marker(self, index: int) -> str:
        """The preposition or conjunction that introduces a phrase: "out of", "as soon as"."""
        marks = self.children(index, "case", "mark")
        parts = sorted(part for mark in marks for part in (mark, *self.children(mark, "fixed")))
        return " ".join(self.words[part].lower for part in parts if self.words[part].tag != "POS")
