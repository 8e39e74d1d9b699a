"""Walking a sentence's dependency tree."""

from collections.abc import Iterator

from fabula.reading.cues import Word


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
