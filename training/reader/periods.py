"""Long sentences as old tales have them, put together from short clauses whose trees and roles are known.

In web text a subject is seldom far from its verb, as in "…; but the hare, who was tired, lay down".
"""

import random
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass

from training.reader.corpora import Example
from training.reader.narrative import Generator

_LONGEST_PREDICATE = 11  # words
_OUTSIDE = ("conj", "parataxis", "cc", "mark", "punct", "discourse")
_LINKS = (", and", ", and", "; and", "; but", ", but", "and", ";", "; so", ", and then")
_SUBORDINATORS = ("when", "as", "while", "because", "though", "until")


@dataclass(eq=False)
class _Node:
    word: str
    tag: str
    relation: str
    head: "_Node | None" = None
    roles: "dict[_Node | None, str] | None" = None  # of a predicate; None stands for the subject


@dataclass
class _Predicate:
    nodes: list[_Node]
    verb: _Node
    lemma: str  # empty if it cannot be made a participle


def _below(heads: list[int], word: int) -> set[int]:
    return {word}.union(*(_below(heads, child) for child, head in enumerate(heads) if head == word != child))


def _predicates(example: Example) -> Iterator[_Predicate]:
    """What follows the subject of each clause in the past tense."""
    tags, heads, relations, frames = example.tags, example.heads, example.relations, example.frames
    assert tags and heads and relations
    for subject, verb in enumerate(heads):
        if relations[subject] != "nsubj" or subject > verb or frames is None or relations[verb] == "acl:relcl":
            continue
        start = max(_below(heads, subject)) + 1
        children = [
            at for at, head in enumerate(heads) if head == verb != at >= start and relations[at] not in _OUTSIDE
        ]
        kept = sorted({verb}.union(*(_below(heads, child) for child in children)))
        is_past = any(tags[at].endswith("VBD") for at in kept if at <= verb)
        if is_past and kept == list(range(start, start + len(kept))) and len(kept) <= _LONGEST_PREDICATE:
            nodes = {at: _Node(example.words[at], tags[at], relations[at]) for at in kept}
            for at, node in nodes.items():
                node.head = nodes.get(heads[at]) if at != verb else None
                if at in frames:
                    node.roles = {nodes.get(w): role for w, role in frames[at].items() if w in nodes or w == subject}
            plain = example.lemmas and verb == start and tags[verb] == "VERB|VBD"
            yield _Predicate(list(nodes.values()), nodes[verb], example.lemmas[verb] if plain else "")


class Periods:
    def __init__(self, examples: Iterable[Example], generator: Generator, rng: random.Random) -> None:
        self._pool = [predicate for example in examples for predicate in _predicates(example)]
        self._plain = [predicate for predicate in self._pool if predicate.lemma]
        self._generator, self._random = generator, rng

    def sentence(self) -> Example:
        nodes, root = self._clause(self._random.random() < 0.3)
        link = self._random.choice(_LINKS).split()
        second, verb = self._clause(self._random.random() < 0.75)
        verb.head, verb.relation = root, "parataxis" if link[-1] in (";", "so") else "conj"
        nodes += [*(_function_word(word, verb) for word in link), *second, _function_word(".", root)]
        place = {node: at for at, node in enumerate(nodes)}
        return Example(
            [node.word for node in nodes],
            [node.tag for node in nodes],
            [place[node.head or node] for node in nodes],
            [node.relation if node.head else "root" for node in nodes],
            {
                place[node]: {place[word]: role for word, role in node.roles.items() if word}
                for node in nodes
                if node.roles is not None
            },
        )

    def _clause(self, interrupted: bool) -> tuple[list[_Node], _Node]:
        subject = self._subject()
        while interrupted and subject[-1].tag.startswith("PRON"):
            subject = self._subject()
        who = subject[-1]
        rest, verb = self._predicate(self._pool, who)
        who.head = verb
        aside = self._aside(who, verb) if interrupted else []
        further = [self._predicate(self._pool, who) for _ in range(self._random.choice((0, 0, 1, 1, 2)))]
        for nodes, other in further:
            other.head, other.relation = verb, "conj"
            link = self._random.choice(("and", ", and")) if other is further[-1][1] else ","
            rest += [*(_function_word(word, other) for word in link.split()), *nodes]
        return subject + aside + rest, verb

    def _aside(self, who: _Node, verb: _Node) -> list[_Node]:
        """A relative clause, a participle or a whole clause, between commas."""
        draw = self._random.random()
        if draw < 0.5:
            nodes, own = self._predicate(self._pool, who)
            own.head, own.relation = who, "acl:relcl"
            nodes.insert(0, _Node("who", "PRON|WP", "nsubj", own))
            if own.roles and who in own.roles:
                own.roles[nodes[0]] = f"R-{own.roles[who]}"
        elif draw < 0.85:
            nodes, own = self._predicate(self._plain, who, participle=True)
            own.head, own.relation = verb, "advcl"
            if verb.roles is not None:
                verb.roles[own] = "ARGM-ADV"
        else:
            nodes, own = self._clause(interrupted=False)
            own.head, own.relation = verb, "advcl"
            nodes.insert(0, _Node(self._random.choice(_SUBORDINATORS), "SCONJ|IN", "mark", own))
        return [_function_word(",", own), *nodes, _function_word(",", own)]

    def _subject(self) -> list[_Node]:
        nodes = [_Node(word, tag, link or "nsubj") for word, tag, link in self._generator.noun_phrase("WHO")]
        for modifier in nodes[:-1]:
            modifier.head = nodes[-1]
        return nodes

    def _predicate(self, pool: list[_Predicate], who: _Node, participle: bool = False) -> tuple[list[_Node], _Node]:
        predicate = deepcopy(self._random.choice(pool))
        for node in predicate.nodes:
            if node.roles and None in node.roles:
                node.roles[who] = node.roles.pop(None)
        if participle:
            predicate.verb.word, predicate.verb.tag = self._generator.inflected(predicate.lemma, "VBG")[0], "VERB|VBG"
        return predicate.nodes, predicate.verb


def _function_word(word: str, head: _Node) -> _Node:
    if word in ("and", "but"):
        return _Node(word, "CCONJ|CC", "cc", head)
    if word.isalpha():
        return _Node(word, "ADV|RB", "advmod", head)
    return _Node(word, "PUNCT|." if word == "." else "PUNCT|,", "punct", head)
