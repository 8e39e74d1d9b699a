"""The noun phrases and pronouns of a sentence, from its tree."""

from fabula.reading.cues import Mention
from fabula.reading.tree import Tree
from fabula.texts.segments import SPEECH

_NOMINAL = ("NOUN", "PROPN", "PRON")
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "nmod", "appos", "vocative")
_PART_OF_NAME = ("compound", "flat", "amod", "nummod", "fixed", "goeswith")


def find_mentions(tree: Tree) -> dict[int, Mention]:
    mentions = {head: _mention(tree, head) for head in range(len(tree.words)) if _heads_mention(tree, head)}
    for head, mention in mentions.items():
        owners = tree.children(head, "nmod:poss") + [n for n in tree.children(head, "nmod") if tree.marker(n) == "of"]
        mention.possessor = next((owner for owner in owners if owner in mentions), None)
        if not mention.conjuncts and (others := [other for other in tree.children(head, "conj") if other in mentions]):
            for member in (head, *others):
                mentions[member].conjuncts = (head, *others)
                mentions[member].preposition = mentions[member].preposition or mention.preposition
    return mentions


def _heads_mention(tree: Tree, index: int) -> bool:
    word = tree.words[index]
    relation = word.relation.partition(":")[0]
    if word.text == SPEECH or not word.text[0].isalnum() or word.tag == "EX":
        return False
    if relation in _PART_OF_NAME and tree.words[word.head].word_class != "VERB" and word.head != index:
        return False
    if word.lower in ("there", "home") and relation == "advmod":
        return True
    return word.word_class in _NOMINAL or (relation in _ARGUMENTS and word.word_class not in ("VERB", "AUX", "ADP"))


def _mention(tree: Tree, head: int) -> Mention:
    word, parts = tree.words[head], [head]
    for part in parts:
        parts += [child for child in tree.children(part, *_PART_OF_NAME) if tree.words[child].text[0].isalnum()]
    determiners = tree.children(head, "det")
    extent = [tree.words[index].span for index in parts + determiners]
    return Mention(
        head,
        span=(min(start for start, _ in extent), max(end for _, end in extent)),
        parts=tuple(sorted(parts)),
        words=tuple(tree.words[part].lemma if part == head else tree.words[part].lower for part in sorted(parts)),
        lemma=word.lemma,
        pronoun=word.word_class == "PRON",
        plural=word.tag in ("NNS", "NNPS"),
        determiner=tree.words[determiners[-1]].lower if determiners else "",
        preposition=tree.marker(head),
    )
