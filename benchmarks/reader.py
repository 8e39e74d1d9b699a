"""The shipped reader on EWT's test part, given its words.

python -m benchmarks.reader DATA
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from fabula.reading.cues import Clause
from fabula.reading.reader import analyse
from fabula.reading.roles import roles_of
from fabula.texts.segments import Word
from training.reader.public import treebank

_LUDWIG = {"ARG0": 0.75, "ARG1": 0.74, "ARG2": 0.49, "ARGM-LOC": 0.44, "ARGM-TMP": 0.64, "ARGM-MNR": 0.53}
_LUDWIG |= {"ARGM-DIR": 0.58}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    attached, chained, roles = [], [], defaultdict(Counter)
    for parsed in treebank(parser.parse_args().data, "test"):
        gold = parsed.window.sentences
        bare = (replace(each, words=[Word(w.text, w.span, w.lower) for w in each.words]) for each in gold)
        for right, sentence, frames in zip(gold, analyse(bare), parsed.roles, strict=True):
            for at, (one, other) in enumerate(zip(right.words, sentence.words, strict=True)):
                attached.append((one.head, one.relation) == (other.head, other.relation))
                chained.append(one.head == at + 1)
            for predicate, gold_roles in frames.items():
                found = roles_of(sentence, Clause(predicate, sentence.span, ""))
                for kind, pairs in (("gold", gold_roles.items()), ("found", found.items())):
                    for word, role in pairs:
                        for key in ("All", role):
                            roles[key][kind] += 1
                            roles[key]["right"] += kind == "gold" and found.get(word) == role
    print(f"LAS {sum(attached) / len(attached):.3f} (unlabelled, each to the next: {sum(chained) / len(chained):.3f})")
    print("| Role | F1 | Ludwig's Table XII |\n|---|---|---|")
    for role in ("All", *_LUDWIG):
        counts = roles[role]
        print(f"| {role} | {2 * counts['right'] / (counts['gold'] + counts['found']):.3f} | {_LUDWIG.get(role, '')} |")


if __name__ == "__main__":
    main()
