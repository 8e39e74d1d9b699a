"""Constructions that stories are full of and web text lacks, generated with their trees.

They are speech tags ("..." said the fox), fronted adverbs, stage directions, invented names and the narrative present.
"""

import random
from dataclasses import replace
from pathlib import Path

from training import wordnet
from training.reader.corpora import Example

SPEECH = '""'  # the reader's stand-in for a quotation

# A node is name:KIND:head:relation[:predicate=role,...]. Kinds in capitals expand; anything else is word/UPOS/XPOS.
_QUOTE = "q:QUOTE:v:ccomp:v=ARG1"
_SUBJECT = "s:WHO:v:nsubj:v=ARG0"
_SHARED_SUBJECT = "s:WHO:v:nsubj:v=ARG0,w=ARG0"
_AND = "c:COMMA:w:punct a:and/CCONJ/CC:w:cc"
_TO = "t:to/ADP/IN:h:case h:WHO:v:obl:v=ARG2"
_OBJECT = "o:WHAT:w:obj:w=ARG1"
_PLACE = "p:PREP:l:case l:WHAT:v:obl"
_WITH_ROLES = [
    f"{_QUOTE} v:SAY:v:root {_SUBJECT}",
    f"{_QUOTE} v:SAY:v:root {_SUBJECT} m:MANNER:v:advmod:v=ARGM-MNR",
    f"{_QUOTE} v:SAY:v:root {_SUBJECT} {_TO}",
    f"{_QUOTE} v:SAY:v:root {_SUBJECT} c:COMMA:v:punct r:QUOTE:v:ccomp:v=C-ARG1",
    f"{_QUOTE} {_SUBJECT} v:SAY:v:root",
    f"{_QUOTE} {_SUBJECT} v:SAY:v:root {_TO}",
    f"{_QUOTE} {_SUBJECT} v:SAY:v:root c:COMMA:v:punct r:QUOTE:v:ccomp:v=C-ARG1",
    f"{_SUBJECT} v:SAY:v:root c:COMMA:v:punct {_QUOTE}",
    f"{_SUBJECT} v:SAY:v:root {_TO} c:COLON:v:punct {_QUOTE}",
    f"{_QUOTE} v:SAY:v:root {_SHARED_SUBJECT} {_AND} w:HANDLE:v:conj {_OBJECT}",
    f"{_QUOTE} v:SAY:v:root {_SHARED_SUBJECT} c:COMMA:w:punct w:HANDLING:v:advcl:v=ARGM-ADV {_OBJECT}",
    f"{_QUOTE} {_SHARED_SUBJECT} v:SAY:v:root c:COMMA:w:punct w:HANDLING:v:advcl:v=ARGM-ADV {_OBJECT}",
    f"{_QUOTE} v:SAY:v:root {_SUBJECT} {_AND} u:WHO:w:nsubj:w=ARG0 w:HANDLE:v:conj {_OBJECT}",
    f"{_QUOTE} v:SAY:v:root {_SUBJECT} c:COMMA:w:punct a:as/SCONJ/IN:w:mark u:WHO:w:nsubj:w=ARG0"
    f" w:HANDLE:v:advcl:v=ARGM-TMP {_OBJECT}",
    f"{_SHARED_SUBJECT} v:HANDLE:v:root o:WHAT:v:obj:v=ARG1 {_AND} w:SAY:v:conj d:COMMA:w:punct q:QUOTE:w:ccomp:w=ARG1",
    f"w:HANDLING:v:advcl:v=ARGM-ADV {_OBJECT} c:COMMA:v:punct {_SHARED_SUBJECT} v:HANDLE:v:root x:WHAT:v:obj:v=ARG1",
    f"{_SUBJECT} v:HANDLE:v:root o:WHO_OBJECT:v:obj:v=ARG1",
    f"{_SHARED_SUBJECT} v:HANDLE:v:root x:WHAT:v:obj:v=ARG1 a:and/CCONJ/CC:w:cc w:HANDLE:v:conj {_OBJECT}",
    "v:ORDER:v:root o:WHAT:v:obj:v=ARG1",
    f"{_QUOTE} {_SUBJECT} v:TELL:v:root h:WHO_OBJECT:v:obj:v=ARG2",
    f"{_QUOTE} {_SUBJECT} v:TELL:v:root h:WHO_OBJECT:v:obj:v=ARG2 m:MANNER:v:advmod:v=ARGM-MNR",
    f"{_SUBJECT} v:TELL:v:root h:WHO_OBJECT:v:obj:v=ARG2 c:COMMA:v:punct {_QUOTE}",
    f"{_SUBJECT} v:GIVE:v:root h:WHO_OBJECT:v:iobj:v=ARG2 o:WHAT:v:obj:v=ARG1",
    f"{_SUBJECT} v:GIVE:v:root h:WHO_OBJECT:v:iobj:v=ARG2 o:WHAT:v:obj:v=ARG1",
    f"{_SUBJECT} v:GIVE:v:root o:WHAT:v:obj:v=ARG1 {_TO}",
    f"{_SUBJECT} v:HANDLE:v:root o:WHAT:v:obj:v=ARG1 p:PARTICLE:v:compound/prt",
    f"t:WHEN:w:mark w:HANDLING:v:advcl:v=ARGM-TMP {_OBJECT} c:COMMA:v:punct {_SHARED_SUBJECT} v:HANDLE:v:root"
    " x:WHAT:v:obj:v=ARG1",
    f"{_SHARED_SUBJECT} v:HANDLE:v:root x:WHAT:v:obj:v=ARG1 t:WHEN:w:mark w:HANDLING:v:advcl:v=ARGM-TMP {_OBJECT}",
]
# The numbering of a mover's role differs from verb to verb, so these teach syntax alone.
_WITHOUT_ROLES = [
    f"{_SUBJECT} v:MOVE:v:root {_PLACE}",
    f"{_SUBJECT} v:MOVE:v:root",
    f"t:WHEN:w:mark w:MOVING:v:advcl c:COMMA:v:punct {_SUBJECT} v:MOVE:v:root {_PLACE}",
    f"{_SUBJECT} v:MOVE:v:root f:from/ADP/IN:k:case k:WHAT:v:obl t:to/ADP/IN:l:case l:WHAT:v:obl",
    f"{_SUBJECT} a:and/CCONJ/CC:u:cc u:WHO:s:conj v:MOVE:v:root {_PLACE}",
    f"t:there/PRON/EX:v:expl v:MOVE:v:root {_SUBJECT}",
    f"m:AWAY:v:advmod v:MOVE:v:root {_SUBJECT}",
    f"m:AWAY:v:advmod {_SUBJECT} v:MOVE:v:root {_PLACE}",
    f"{_PLACE} v:MOVE:v:root {_SUBJECT}",
    f"{_SUBJECT} v:MOVE:v:root {_PLACE} {_AND} w:HANDLE:v:conj {_OBJECT}",
    f"{_SUBJECT} v:HANDLE:v:root o:WHAT:v:obj a:and/CCONJ/CC:w:cc w:MOVE:v:conj p:PREP:l:case l:WHAT:w:obl",
    f"{_SUBJECT} v:HANDLING:v:root o:WHAT:v:obj {_PLACE}",
    f"{_SUBJECT} v:HANDLE:v:root o:WHAT:v:obj t:with/ADP/IN:l:case l:WHAT:v:obl",
    f"{_SUBJECT} v:MOVE:v:root t:to/ADP/IN:h:case h:WHO_OBJECT:v:obl",
]
_SAY = (
    "say say say say cry ask answer reply shout whisper exclaim call growl mutter sigh think beg continue add snap roar"
)
_TELL = "ask ask tell tell answer warn beg urge order greet remind"
_GIVE = "give give hand offer show bring send sell pay lend toss pass serve feed"
_WORDS = {
    "PREP": ("ADP|IN", "to into up down across over under behind through toward towards from on in past along upon"),
    "AWAY": ("ADV|RB", "away off down up out then back along on there"),
    "MANNER": ("ADV|RB", "softly angrily sadly eagerly gently proudly sharply quietly"),
    "WHEN": ("SCONJ|IN", "before after while without on"),
    "PARTICLE": ("ADP|RP", "up down off out away"),
    "COMMA": ("PUNCT|,", ","),
    "COLON": ("PUNCT|:", ":"),
    "QUOTE": ("X|QUOTE", SPEECH),
}
_ADJECTIVES = "old young little poor big wise great small good wicked golden wooden".split()
_NOUN_FILES = {"WHO": (5, 18), "ANIMAL": (5,), "WHAT": (6, 13, 17, 20)}  # animal, person; artifact, food, object, plant
_VERB_FILES = {"HANDLE": (33, 34, 35), "MOVE": (38,)}  # competition, consumption, contact; motion


def _third_person(verb: str) -> str:
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")


class Generator:
    def __init__(self, folder: Path, seed: int) -> None:
        self._random = random.Random(seed)
        self._lemmas = {"SAY": _SAY.split(), "TELL": _TELL.split(), "GIVE": _GIVE.split()}
        for part, files in (("noun", _NOUN_FILES), ("verb", _VERB_FILES)):
            synsets, counts = wordnet.synsets(folder, part), wordnet.sense_counts(folder, part)
            common = {w: s[0] for w, s in wordnet.senses(folder, part).items() if counts[w, 1] and w.isalpha()}
            for kind, categories in files.items():
                self._lemmas[kind] = [w for w, s in common.items() if synsets[s].category in categories and w[2:]]
        self._irregular: dict[str, list[str]] = {}
        for form, lemmas in wordnet.irregular_forms(folder, "verb").items():
            self._irregular.setdefault(lemmas[0], []).append(form)

    def sentence(self) -> Example:
        template = self._random.choice(_WITH_ROLES + _WITHOUT_ROLES)
        present = self._random.random() < 0.35
        nodes = [node.split(":") for node in template.split()]
        if self._random.random() < 0.85 and nodes[-1][1] != "QUOTE":
            nodes.append(["end", "./PUNCT/.", "v", "punct"])
        rows: list[tuple[str, str, str, str]] = []
        position = {}
        for name, kind, head, relation, *_ in nodes:
            *modifiers, (word, tag, _) = self._expand(kind, present)
            rows += [(modifier, modifier_tag, name, link) for modifier, modifier_tag, link in modifiers]
            position[name] = len(rows)
            rows.append((word, tag, head, relation.replace("/", ":")))
        frames: dict[int, dict[int, str]] = {position[verb]: {} for verb in "vw" if verb in position}
        for name, *rest in nodes:
            for predicate, role in (pair.split("=") for roles in rest[3:] for pair in roles.split(",")):
                frames[position[predicate]][position[name]] = role
        words, tags, heads, relations = map(list, zip(*rows, strict=True))
        return Example(
            words, tags, [position[h] for h in heads], relations, frames if template in _WITH_ROLES else None
        )

    def retell(self, example: Example) -> Example:
        """The same tree, with names for its pronouns and its past-tense clauses in the narrative present."""
        assert example.tags and example.heads and example.relations and example.lemmas
        words, tags = list(example.words), list(example.tags)
        for word, (head, relation) in enumerate(zip(example.heads, example.relations, strict=True)):
            text = words[word].lower()
            if text in ("him", "her", "me", "them", "us") and relation in ("obj", "iobj", "obl"):
                words[word], tags[word] = self._name(), "PROPN|NNP"
            elif text in ("i", "he", "she") and relation == "nsubj" and tags[head] == "VERB|VBD":
                words[word], tags[word] = self._name(), "PROPN|NNP"
                for verb, lemma in enumerate(example.lemmas):
                    joined = example.heads[verb] == head and example.relations[verb] == "conj"
                    if (verb == head or joined) and tags[verb] == "VERB|VBD" and lemma not in ("be", "have"):
                        words[verb], tags[verb] = _third_person(lemma), "VERB|VBZ"
        return replace(example, words=words, tags=tags)

    def as_fable(self, example: Example) -> Example:
        """Now and then an animal stands for "the old man", since LitBank's characters are all people."""
        words = list(example.words)
        for start, end, kind in example.mentions or ():
            described = 2 <= end - start <= 3 and words[start].lower() == "the" and not words[end - 1].endswith("s")
            if kind == "PER" and described and self._random.random() < 0.3:
                words[end - 1] = self._random.choice(self._lemmas["ANIMAL"])
        return replace(example, words=words)

    def _name(self) -> str:
        pick = self._random.choice
        syllables = (pick("bdfghklmnprstvz") + pick("aeiou") + pick(["", "", *"nrklm"]) for _ in range(pick([1, 2, 2])))
        return "".join(syllables) + pick(["", "k", "a", "n", "wyn", "ric", str(self._random.randint(1, 12))])

    def _expand(self, kind: str, present: bool) -> list[tuple[str, str, str]]:
        """Words with their tags and, for all but the last, their relation to the last."""
        if kind in _WORDS:
            tag, words = _WORDS[kind]
            return [(self._random.choice(words.split()), tag, "")]
        if "/" in kind:
            word, upos, xpos = kind.split("/")
            return [(word, f"{upos}|{xpos}", "")]
        if kind in ("WHO", "WHO_OBJECT", "WHAT"):
            return self._noun_phrase(kind)
        verb = self._random.choice(self._lemmas.get(kind, self._lemmas["MOVE" if kind == "MOVING" else "HANDLE"]))
        tag = "VB" if kind == "ORDER" else "VBG" if kind in ("HANDLING", "MOVING") else "VBZ" if present else "VBD"
        form, tag = self.inflected(verb, tag)
        return [(form, f"VERB|{tag}", "")]

    def inflected(self, verb: str, tag: str) -> tuple[str, str]:
        """The form and its tag, which is the present's where the past is not known."""
        irregular = self._irregular.get(verb, [])
        if tag == "VB":
            return verb, tag
        if tag == "VBG":
            return next((form for form in irregular if form.endswith("ing")), verb.removesuffix("e") + "ing"), tag
        pasts = [form for form in irregular if not form.endswith(("ing", "s", "n", "ne"))]
        if tag == "VBZ" or (irregular and not pasts):
            return _third_person(verb), "VBZ"
        return self._random.choice(pasts or [verb.removesuffix("e") + "ed"]), tag

    def phrase(self, kind: str) -> list[str]:
        return [word for word, *_ in self._expand(kind, present=False)]

    def _noun_phrase(self, kind: str) -> list[tuple[str, str, str]]:
        pick, draw = self._random.choice, self._random.random()
        if kind != "WHAT" and draw < 0.4:
            return [(self._name(), "PROPN|NNP", "")]
        if kind != "WHAT" and draw < 0.55:
            return [(pick(["he", "she"] if kind == "WHO" else ["him", "her"]), "PRON|PRP", "")]
        determiner = pick([("the", "DET|DT", "det")] * 4 + [(pick(["his", "her"]), "PRON|PRP$", "nmod:poss")])
        adjectives = [(pick(_ADJECTIVES), "ADJ|JJ", "amod")] * (self._random.random() < 0.25)
        return [determiner, *adjectives, (pick(self._lemmas[kind.removesuffix("_OBJECT")]), "NOUN|NN", "")]
