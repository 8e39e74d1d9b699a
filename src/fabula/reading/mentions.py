"""The noun phrases and pronouns of a sentence, from its tree."""

from fabula.reading.cues import Mention, Sentence
from fabula.reading.tree import Tree
from fabula.texts.segments import SPEECH

_NOMINAL = ("NOUN", "PROPN", "PRON")
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "nmod", "appos", "vocative")
_HELPING = ("help", "assist", "aid", "join")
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


def fellows_of(sentence: Sentence, head: int, trigger: int) -> list[int]:
    """The mentions that take the same part in a clause as this one, itself included; or none."""
    words, mention = sentence.words, sentence.mentions.get(head)
    if mention is None:
        return []
    governor = words[trigger].head
    if words[governor].lemma in _HELPING and governor < trigger and words[trigger].relation != "conj":
        helped = [at for at in range(governor, trigger) if words[at].relation in ("obj", "iobj", "nsubj")]
        helpers = [at for at in range(governor) if words[at].head == governor and words[at].relation == "nsubj"]
        if head in helped + helpers:
            return helped[:1] + helpers
    joints = {word.lower for word in words if word.head in mention.conjuncts and word.relation in ("cc", "advmod")}
    return list(mention.conjuncts) if joints == {"and"} else []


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
