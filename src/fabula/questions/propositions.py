"""A clause as the reader parsed it: a verb and its phrases. A story's clauses and a question are taken apart alike."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from fabula import lexicon
from fabula.domain.model import Value
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Linked
from fabula.grounding.repertoire import repertoire_of
from fabula.lexicon import FUNCTION_WORDS
from fabula.reading.clauses import clause_at
from fabula.reading.tree import Tree
from fabula.texts.numbers import numbered_words
from fabula.texts.segments import Span

Meant = Mapping[Span, tuple[str, ...]]  # the mentions whose entities the decoder has settled

SUBJECT, OBJECT, ATTRIBUTE, CONTENT = "subject", "object", "attribute", "content"
ASKING = frozenset("who whom whose what which where when why how".split())
_DENIALS = frozenset("not n't never no nobody nothing".split())
_SURE = 0.5  # of a link or an action
_NOT_OF_PHRASE = ("acl", "conj", "cc", "punct", "appos", "parataxis", "cop", "nsubj", "aux", "mark", "advcl", "obl")


@dataclass(frozen=True)
class Phrase:
    role: str  # subject, object, attribute, content (a clause), or else its preposition
    lemma: str
    words: frozenset[str]  # the lemmas that carry its meaning
    entities: tuple[str, ...]
    text: str
    count: Value | None = None
    owner: "Phrase | None" = None
    is_pronoun: bool = False
    asks: str = ""  # "who", "how many" and so on, if it is what a question asks for


class Proposition:
    def __init__(self, linked: Linked, tree: Tree, head: int, cast: Cast, text: str, meant: Meant) -> None:
        self._meant = meant
        self._linked, self._tree, self._cast, self._text, self.head = linked, tree, cast, text, head
        self._words, self._is_copular = tree.words, bool(tree.children(head, "cop"))
        self.offset, self.sentence = tree.words[head].span[0], linked.sentence.span
        self.verb = "be" if self._is_copular else tree.words[head].lemma
        self.particles = frozenset(tree.texts(head, "compound:prt"))
        self.relation, self.is_denied = tree.words[head].relation, self._is_denied(head)
        self.marker = " ".join(
            filter(None, [tree.marker(head), *(w for w in tree.texts(head, "advmod") if w in ASKING)])
        )

    @cached_property
    def is_real(self) -> bool:
        """Whether it is, or was, so. A denial is real too."""
        verb = next(iter(self._tree.children(self.head, "cop")), self.head)
        clause = clause_at(self._linked.sentence, verb)
        return clause.time != "dream" and (not clause.unreal or self.is_denied)

    @cached_property
    def action(self) -> int | None:
        """The one that the reader takes its verb for."""
        clause = next((each for each in self._linked.sentence.clauses if each.trigger == self.head), None)
        if clause is None or not repertoire_of(self._cast.domain).actions:
            return None
        chances = self._linked.trigger(clause).actions[:-1]
        return int(chances.argmax()) if chances.max() > _SURE else None

    @cached_property
    def phrases(self) -> list[Phrase]:
        tree, head = self._tree, self.head
        found = [self._phrase(role, each) for role, at in self._arguments() for each in self._members(at)]
        found += [self._phrase(CONTENT, at) for at in tree.children(head, "ccomp", "xcomp")]
        if self._is_copular:
            found.append(self._phrase(tree.marker(head) or ATTRIBUTE, head))
        return found

    @cached_property
    def reason(self) -> str | None:
        """What the text itself gives as the cause or purpose."""
        for at in self._tree.children(self.head, "advcl", "obl"):
            marker, is_clause = self._tree.marker(at).split(), self._words[at].relation.startswith("advcl")
            if "because" in marker or (is_clause and marker[:1] in (["since"], ["so"], ["to"], ["for"], ["in"])):
                return self._spelt(self._subtree(at, ()))
        return None

    def counts_of(self, nouns: frozenset[str]) -> list[Value]:
        """The numbers that its sentence puts right before one of these nouns."""
        lemmas = [*(lexicon.lemma(word.lower, "noun", inflected=True) for word in self._words), ""]
        return [value for at, value in numbered_words(self._words) if lemmas[at[-1] + 1] in nouns]

    def _arguments(self) -> Iterator[tuple[str, int]]:
        tree, head = self._tree, self.head
        if (subject := self._subject(head)) is not None:
            is_passive = tree.children(head, "aux:pass") or (self._words[head].tag == "VBN" and self.relation == "acl")
            yield OBJECT if is_passive else SUBJECT, subject
        yield from ((OBJECT, at) for at in tree.children(head, "obj"))
        yield from (("to", at) for at in tree.children(head, "iobj"))
        adverbs = tree.children(head, "advmod", "compound:prt")
        for at in (*tree.children(head, "obl"), *(at for each in adverbs for at in tree.children(each, "obl", "nmod"))):
            yield SUBJECT if tree.marker(at) == "by" and tree.children(head, "aux:pass") else tree.marker(at), at
        for each in (*tree.children(head, "obj", "obl"), *([head] if self._is_copular else [])):
            yield from (
                (tree.marker(at), at)
                for at in tree.children(each, "nmod")
                if tree.marker(at) != "of" and self._words[at].relation != "nmod:poss"
            )
        yield from (
            ("at", at) for at in adverbs if self._words[at].lower in ASKING or at in self._linked.sentence.mentions
        )
        if self.relation == "acl:relcl" and subject != self._words[head].head and not tree.children(head, "obj"):
            yield OBJECT, self._words[head].head

    def _subject(self, head: int) -> int | None:
        word = self._words[head]
        if own := self._tree.children(head, "nsubj"):
            return own[0]
        if word.relation.startswith("acl"):
            return word.head
        if word.head == head or word.relation not in ("conj", "xcomp", "advcl", "parataxis"):
            return None
        objects = self._tree.children(word.head, "obj") if word.relation == "xcomp" else []
        objects = [at for at in objects if self._words[at].lower not in ASKING]
        return objects[0] if objects else self._subject(word.head)

    def _members(self, at: int) -> list[int]:
        if self._words[at].lower in ("who", "whom", "which", "that") and self.relation == "acl:relcl":
            at = self._words[self.head].head
        mention = self._linked.sentence.mentions.get(at)
        return list(mention.conjuncts) if mention and mention.conjuncts[:1] == (at,) else [at]

    def _phrase(self, role: str, at: int) -> Phrase:
        tree, word, link = self._tree, self._words[at], self._linked.links.get(at)
        extent = self._subtree(at, () if role == CONTENT else _NOT_OF_PHRASE)
        extent = [
            each for each in extent if not (self._words[each].head == at and self._words[each].relation == "case")
        ]
        own = [at, *tree.children(at, "det", "amod", "nummod", "compound", "flat", "appos")]
        own += [deeper for each in own[1:] for deeper in tree.children(each, "advmod", "compound")]
        counts = [value for words, value in numbered_words(self._words) if words[-1] in own]
        owners = tree.children(at, "nmod:poss")
        own += [each for each in tree.children(at, "nmod") if tree.marker(each) == "of"]  # "a cup of coffee"
        asking = [self._words[each].lower for each in sorted({*own, *owners, *tree.children(at, "advmod")})]
        asks = "how many" if asking[:2] in (["how", "many"], ["how", "much"]) else next(iter(ASKING & set(asking)), "")
        linked = tuple(self._cast.names[entity] for entity in link.best) if link and link.chance >= _SURE else ()
        meaning = own if asks or role != CONTENT else extent
        return Phrase(
            role,
            word.lemma,
            frozenset(self._words[each].lemma for each in meaning) - FUNCTION_WORDS - ASKING - {"many", "much"},
            self._meant.get(word.span) or linked,
            self._spelt(extent),
            counts[0] if counts else None,
            self._phrase("of", owners[0]) if owners else None,
            word.word_class == "PRON",
            "" if role == CONTENT else asks,
        )

    def _subtree(self, at: int, barred: tuple[str, ...]) -> list[int]:
        children = [each for each in self._tree.children(at) if not self._words[each].relation.startswith(barred)]
        return [at, *(below for each in children for below in self._subtree(each, barred))]

    def _spelt(self, extent: list[int]) -> str:
        spans = [self._words[at].span for at in extent if self._words[at].relation != "punct"] or [(0, 0)]
        return " ".join(self._text[min(spans)[0] : max(spans)[1]].split())

    def _is_denied(self, head: int) -> bool:
        tree, parts = self._tree, self._tree.children(head, "nsubj", "obj")
        words = [*tree.texts(head, "advmod", "nsubj", "obj"), *(word for at in parts for word in tree.texts(at, "det"))]
        return not _DENIALS.isdisjoint(words)


def propositions_of(linked: Linked, cast: Cast, text: str, meant: Meant) -> list[Proposition]:
    tree = Tree(linked.sentence.words)
    heads = [
        at
        for at, word in enumerate(tree.words)
        if (word.word_class == "VERB" and word.relation != "amod") or tree.children(at, "cop", "nsubj")
    ]
    return [Proposition(linked, tree, head, cast, text, meant) for head in heads]


def are_synonyms(first: str, second: str) -> bool:
    """In one of the commoner senses of each."""
    senses = [set(list(lexicon.senses(verb, "verb"))[:3]) for verb in (first, second)]
    return bool(senses[0] & senses[1])
