"""Writes a trained reader into the package, as ONNX graphs with int8 weights.

python -m training.reader.export DATA build/reader.pt src/fabula/reading/data

The encoder's weights use few of int8's levels, so that the wheel's own compression stores each in about 5 bits and
nothing has to be unpacked on loading.
"""

import argparse
import json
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
from training.reader import stories
from training.reader.encoder import HIDDEN, WORD
from training.reader.heads import PHRASE
from training.reader.lessons import Lesson
from training.reader.network import Reader

_STEPS = 6.5  # to a standard deviation of the encoder's weights
_LARGEST = 63  # seven bits cannot overflow the 16-bit sums of processors without VNNI
_SAMPLES = 8  # passages that show the range of each layer's inputs


class _IntegerProduct(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, values: Tensor, weight: Tensor, scale: Tensor, zero: Tensor, bias: Tensor) -> Tensor:
        return values @ weight.float() * scale + bias

    @staticmethod
    def symbolic(graph: Any, values: Any, *constants: Any) -> Any:
        product = graph.op("com.microsoft::DynamicQuantizeMatMul", values, *constants)
        return product.setType(values.type().with_sizes([None, None]))


class IntegerLinear(nn.Module):
    """Inputs are rounded to 8 bits on one scale, so those few that are huge are first evened out, as in SmoothQuant."""

    def __init__(self, layer: nn.Linear, inputs: Tensor) -> None:
        super().__init__()
        reach = inputs.abs().amax(0)
        evening = (reach / reach.quantile(0.9)).clamp(min=1) ** 0.7
        weight = layer.weight * evening
        scale = torch.maximum(layer.weight.std(1) / _STEPS, weight.abs().amax(1) / _LARGEST)
        rounded = (weight / scale[:, None]).round()
        drift = (weight - rounded * scale[:, None]) @ (inputs.mean(0) / evening)
        self.register_buffer("shrink", 1 / evening)
        self.register_buffer("weight", rounded.T.contiguous().to(torch.int8))
        self.register_buffer("scale", scale)
        self.register_buffer("zero", torch.zeros(len(scale), dtype=torch.int8))
        self.register_buffer("bias", layer.bias + drift)

    def forward(self, values: Tensor) -> Tensor:
        return _IntegerProduct.apply(values * self.shrink, self.weight, self.scale, self.zero, self.bias)


class PackedLinear(nn.Module):
    """Stored in int8, and widened when the graph is loaded."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        scale = layer.weight.abs().amax(1).clamp(min=1e-8) / 127
        self.register_buffer("weight", (layer.weight.T / scale).round().to(torch.int8))
        self.register_buffer("scale", scale)
        self.register_buffer("bias", layer.bias.detach())

    def forward(self, values: Tensor) -> Tensor:
        return values @ (self.weight.float() * self.scale) + self.bias


def quantise(reader: Reader, data: Path) -> None:
    seen: dict[nn.Module, list[Tensor]] = {each: [] for each in reader.encoder.modules() if isinstance(each, nn.Linear)}
    for layer, inputs in seen.items():
        layer.register_forward_pre_hook(lambda _, given, inputs=inputs: inputs.append(given[0].float()))
    for story in list(stories.folders(data / "modern" / "train"))[::30][:_SAMPLES]:
        reader.ends(Lesson(story).windows)
    for parent in list(reader.modules()):
        for name, layer in parent.named_children():
            if isinstance(layer, nn.Linear):
                packed = IntegerLinear(layer, torch.cat(seen[layer])) if layer in seen else PackedLinear(layer)
                setattr(parent, name, packed)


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
        "antecedents": (
            reader.antecedents,
            {
                "mentions": (real, "mentions", WORD),
                "others": (real, "others", WORD),
                "codes": (whole, "mentions", "others", 4),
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
                "codes": (whole, "triggers", "mentions", 4),
                "reach": (torch.bool, "triggers", "mentions"),
                "links": (real, "mentions", "referents"),
                "fits": (real, "referents", "actions", 3),
                "names": (real, "actions", "names", PHRASE + 2 * WIDTH),
                "measures": (real, "triggers", "actions", ACTION_MEASURES),
            },
        ),
        "slots": (
            slots,
            {
                "trigger": (real, 1, 256),
                "mentions": (real, "mentions", 256),
                "codes": (whole, 1, "mentions", 4),
                "slots": (real, "slots", 2 * PHRASE),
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
    (options.output / "labels.json").write_text(json.dumps(reader.labels) + "\n", "utf-8")


if __name__ == "__main__":
    main()
