"""The shipped reader on EWT's test part, given its words.

python -m benchmarks.reader DATA
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from training.reader.corpora import read_ewt

from fabula.reading.encoder import shipped_encoder

_LUDWIG = {"ARG0": 0.75, "ARG1": 0.74, "ARG2": 0.49, "ARGM-LOC": 0.44, "ARGM-TMP": 0.64, "ARGM-MNR": 0.53}
_LUDWIG |= {"ARGM-DIR": 0.58}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    attached, chained, roles = [], [], defaultdict(Counter)
    for example in read_ewt(parser.parse_args().data, "test"):
        parse = shipped_encoder().parse([word.lower() for word in example.words])
        for word, gold in enumerate(zip(example.heads, example.relations, strict=True)):
            attached.append((parse.heads[word], parse.relations[word]) == gold)
            chained.append(gold[0] == word + 1)
        for predicate, gold_roles in example.frames.items():
            found = parse.roles.get(predicate, {})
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
