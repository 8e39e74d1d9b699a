"""The noun phrases and pronouns of a sentence."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from fabula.reading import numbers
from fabula.reading.cues import Mention, Word
from fabula.reading.factuality import is_ruled_out
from fabula.reading.tree import Tree


def _forms(**groups: str) -> dict[str, str]:
    return {form: pronoun for pronoun, forms in groups.items() for form in (pronoun, *forms.split())}


PERSONAL = _forms(
    i="me my mine myself",
    we="us our ours ourselves",
    you="your yours yourself yourselves thou thee thy thine ye",
    he="him his himself",
    she="her hers herself",
    it="its itself",
    they="them their theirs themselves",
)
RELATIVE = frozenset("who whom whose which that where".split())
_NOMINAL = ("NOUN", "PROPN", "PRON")
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "nmod", "appos", "vocative")
_PART_OF_NAME = ("compound", "flat", "amod", "nummod", "fixed", "goeswith")
_PLACE_ADVERBS = frozenset("there here where home upstairs downstairs outside outdoors".split())
_PLURAL_WORDS = frozenset("we they both all these those others".split())


def find_mentions(tree: Tree, mention_types: Sequence[str]) -> dict[int, Mention]:
    heads = [index for index in range(len(tree.words)) if _heads_mention(tree, index)]
    counted = numbered_words(tree.words)
    mentions = {head: _mention(tree, head, mention_types[head], counted) for head in heads}
    for head, mention in mentions.items():
        word = tree.words[head]
        mention.possessor = next((owner for owner in tree.children(head, "nmod:poss") if owner in mentions), None)
        if word.head != head and word.head in mentions:
            if word.relation == "appos":
                mention.same_as = word.head
            elif word.relation == "nmod":
                mention.parent = word.head
        if word.lower in RELATIVE:
            clauses = (above for above in tree.ancestors(head) if tree.words[above].relation == "acl:relcl")
            mention.same_as = next((tree.words[c].head for c in clauses if tree.words[c].head in mentions), None)
        if not mention.conjuncts and (others := [other for other in tree.children(head, "conj") if other in mentions]):
            for member in (head, *others):
                mentions[member].conjuncts = tuple(each for each in (head, *others) if not is_ruled_out(tree, each))
                mentions[member].preposition = mentions[member].preposition or mention.preposition
    return mentions


def _heads_mention(tree: Tree, index: int) -> bool:
    word = tree.words[index]
    relation = word.relation.partition(":")[0]
    if word.tag == "QUOTE" or not word.text[0].isalnum() or word.tag == "EX":
        return False
    if relation in _PART_OF_NAME and tree.words[word.head].word_class != "VERB" and word.head != index:
        return False
    if word.lower in _PLACE_ADVERBS and relation == "advmod":
        return True
    return word.word_class in _NOMINAL or (relation in _ARGUMENTS and word.word_class not in ("VERB", "AUX", "ADP"))


def numbered_words(words: Sequence[Word]) -> list[tuple[range, int | float]]:
    """Each number of a sentence, with the words that it covers."""
    text, starts = "", []
    for at, word in enumerate(words):
        text += " " if at and words[at - 1].span[1] != word.span[0] else ""
        starts.append(len(text))
        text += word.text
    return [
        (range(bisect_right(starts, start) - 1, bisect_left(starts, end)), value)
        for value, (start, end) in numbers.numbers_in(text)
    ]


def _mention(tree: Tree, head: int, category: str, counted: Sequence[tuple[range, int | float]]) -> Mention:
    word = tree.words[head]
    parts = [head]
    for part in parts:
        parts += [child for child in tree.children(part, *_PART_OF_NAME) if tree.words[child].text[0].isalnum()]
    determiners = tree.children(head, "det")
    extent = [tree.words[index].span for index in parts + determiners]
    counts = [n for count in tree.children(head, "nummod") for n in (count, *tree.children(count, "compound", "conj"))]
    number = next((value for covered, value in counted if any(n in covered for n in counts or parts)), None)
    pronoun = word.lower in PERSONAL and not tree.children(head, "det", "nmod:poss", "compound")  # not "the mine"
    lemma = PERSONAL[word.lower] if pronoun else word.lemma
    return Mention(
        head,
        span=(min(start for start, _ in extent), max(end for _, end in extent)),
        words=tuple(tree.words[part].lemma if part == head else tree.words[part].lower for part in sorted(parts)),
        lemma=lemma,
        pronoun=pronoun,
        proper=word.word_class == "PROPN",
        plural=word.tag in ("NNS", "NNPS") or lemma in _PLURAL_WORDS or (word.tag == "CD" and (number or 0) > 1),
        reciprocal=_is_reciprocal(tree, head),
        determiner=tree.words[determiners[-1]].lower if determiners else "",
        category=category,
        number=number,
        preposition=tree.marker(head),
    )


def _is_reciprocal(tree: Tree, head: int) -> bool:
    """The reader may take either word for the head."""
    pairs = (" ".join(word.lower for word in tree.words[start : start + 2]) for start in (head - 1, head))
    return any(pair in ("each other", "one another") for pair in pairs)
