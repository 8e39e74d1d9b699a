"""Writes a trained reader into the package, as ONNX graphs with int8 weights.

python -m training.reader.export DATA build/reader.pt src/fabula/reading/data
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from fabula.grounding.inputs import ACTION_MEASURES
from fabula.grounding.names import MATCHES
from fabula.reading.outputs import COLUMNS
from fabula.reading.vectors import WIDTH
from training.reader import public
from training.reader.encoder import HIDDEN, WORD
from training.reader.heads import PHRASE
from training.reader.network import Reader
from training.reader.quantising import quantise

_COMMON, _NEARLY_ALWAYS = 30, 0.99
_CLOSED_CLASSES = ("PRON", "DET", "ADP", "CCONJ")


def graphs(reader: Reader) -> dict[str, tuple[Callable[..., Any], dict[str, tuple]]]:
    """Each graph's function, and its inputs with their types and shapes. A named size may vary."""

    def words(hidden: Tensor, first: Tensor, last: Tensor, spoken: Tensor) -> tuple[Tensor, ...]:
        vectors, grammar, tags, classes, reports = reader.words(hidden[first], hidden[last], spoken)
        chances = torch.cat([classes[:, columns].softmax(-1) for columns in COLUMNS.values()], -1)
        return vectors, grammar, tags.softmax(-1), chances, reports

    def actions(*given: Tensor) -> tuple[Tensor, ...]:
        return *reader.actions(*given), reader.slots.trigger(given[0]), reader.slots.mention(given[2])

    def slots(trigger: Tensor, mentions: Tensor, codes: Tensor, *given: Tensor) -> tuple[Tensor, ...]:
        return reader.slots(trigger, mentions, *reader.slots.pairs(codes), *given)

    real, whole, grammar = torch.float32, torch.int64, {"grammar": (torch.float32, "rows", 384)}
    return {
        "encoder": (lambda rows: reader.encoder(reader.encoder.embed(rows)), {"rows": (torch.int8, "pieces", HIDDEN)}),
        "words": (
            words,
            {
                "hidden": (real, "pieces", 2 * HIDDEN),
                "first": (whole, "rows"),
                "last": (whole, "rows"),
                "spoken": (real, "rows"),
            },
        ),
        "arcs": (reader.trees.arcs, grammar | {"positions": (whole, "rows")}),
        "relations": (reader.trees.relations, grammar | {"heads": (whole, "rows")}),
        "roles": (
            reader.roles,
            grammar | {"heads": (whole, "rows"), "predicates": (whole, "pairs"), "arguments": (whole, "pairs")},
        ),
        "phrases": (
            reader.phrases,
            {
                "vocabulary": (real, "words", 2 * WIDTH + HIDDEN),
                "words": (whole, "phrases", "length"),
                "fields": (whole, "phrases", "length"),
            },
        ),
        "action_keys": (reader.actions.keys, {"names": (real, "names", PHRASE), "static": (real, "names", 2 * WIDTH)}),
        "slot_keys": (reader.slots.slot, {"slots": (real, "slots", 2 * PHRASE)}),
        "antecedents": (
            reader.antecedents,
            {
                "mentions": (real, "mentions", WORD),
                "others": (real, "others", WORD),
                "codes": (whole, "mentions", "others"),
            },
        ),
        "links": (
            reader.links,
            {
                "mentions": (real, "mentions", WORD),
                "entities": (real, "entities", PHRASE),
                "matches": (real, "mentions", "entities", len(MATCHES)),
            },
        ),
        "actions": (
            actions,
            {
                "triggers": (real, "triggers", WORD),
                "verbs": (real, "triggers", 2 * WIDTH),
                "mentions": (real, "mentions", WORD),
                "codes": (whole, "triggers", "mentions"),
                "reach": (torch.bool, "triggers", "mentions"),
                "links": (real, "mentions", "referents"),
                "fits": (real, "referents", "actions", 3),
                "keys": (real, "actions", "names", 256),
                "static": (real, "actions", 2 * WIDTH),
                "measures": (real, "triggers", "actions", ACTION_MEASURES),
            },
        ),
        "slots": (
            slots,
            {
                "trigger": (real, 1, 256),
                "mentions": (real, "mentions", 256),
                "codes": (whole, 1, "mentions"),
                "slots": (real, "slots", 256),
                "fits": (real, "slots", "mentions", 2),
            },
        ),
    }


class _Graph(nn.Module):
    def __init__(self, reader: Reader, function: Callable[..., Any]) -> None:
        super().__init__()
        self.reader, self.function = reader, function

    def forward(self, *given: Tensor) -> Any:
        return self.function(*given)


def write_graph(reader: Reader, function: Callable[..., Any], inputs: dict[str, tuple], file: Path) -> None:
    sizes: dict[str, int] = {}
    shapes = [
        [sizes.setdefault(n, 5 + len(sizes)) if isinstance(n, str) else n for n in shape]
        for _, *shape in inputs.values()
    ]
    examples = tuple(torch.ones(shape, dtype=kind) for shape, (kind, *_) in zip(shapes, inputs.values(), strict=True))
    axes = {name: {at: n for at, n in enumerate(shape) if isinstance(n, str)} for name, (_, *shape) in inputs.items()}
    options = {
        "opset_version": 20,
        "dynamo": False,
        "do_constant_folding": False,
        "custom_opsets": {"com.microsoft": 1},
    }
    torch.onnx.export(
        _Graph(reader, function).eval(), examples, file, input_names=list(inputs), dynamic_axes=axes, **options
    )


def load_reader(checkpoint: Path) -> Reader:
    saved = torch.load(checkpoint, mmap=True)
    reader = Reader(saved["labels"]).eval().requires_grad_(False)
    reader.load_state_dict(saved["reader"])
    return reader


def only_tags(data: Path, tags: list[str]) -> dict[str, int]:
    """The common words that have one tag in the treebank. Now and then the encoder blanks out such a word."""
    seen = defaultdict[str, Counter[str]](Counter)
    for word in (word for parsed in public.treebank(data, "train") for word in parsed.window.words):
        seen[word.text][f"{word.word_class}|{word.tag}"] += 1
    commonest = {word: own.most_common(1)[0] for word, own in sorted(seen.items())}
    return {
        word: tags.index(tag)
        for word, (tag, count) in commonest.items()
        if count >= max(_COMMON, _NEARLY_ALWAYS * seen[word].total()) and tag.startswith(_CLOSED_CLASSES)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "checkpoint", "output"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    reader = load_reader(options.checkpoint)
    quantise(reader, options.data)
    for name, (function, inputs) in graphs(reader).items():
        write_graph(reader, function, inputs, options.output / f"{name}.onnx")
    np.save(options.output / "pieces.npy", reader.encoder.table.numpy())
    reader.tokenizer.save(str(options.output / "tokenizer.json"), pretty=False)
    for name, content in (("labels", reader.labels), ("only_tags", only_tags(options.data, reader.labels["tags"]))):
        (options.output / f"{name}.json").write_text(json.dumps(content) + "\n", "utf-8")


if __name__ == "__main__":
    main()
