"""Averages the readers that the two cycles of training left, which is a little steadier than the second alone.

python -m training.reader.average build/first-tuned.pt build/tuned.pt build/averaged.pt
"""

import argparse
from pathlib import Path

import torch

_SECOND = 0.75  # its share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("first", "second", "output"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    first, second = (torch.load(file, mmap=True) for file in (options.first, options.second))
    averaged = {name: own.lerp(second["reader"][name], _SECOND) for name, own in first["reader"].items()}
    torch.save({"reader": averaged, "labels": second["labels"]}, options.output)


if __name__ == "__main__":
    main()
