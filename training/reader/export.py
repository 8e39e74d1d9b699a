"""Writes a trained reader into the package, as one int8 ONNX graph for a sentence at a time, and saves its matcher.

python -m training.reader.export build/reader.pt src/fabula build/matcher.npz
"""

import argparse
import json
import tempfile
from dataclasses import asdict
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from fabula.reading.phrases import WIDTH
from training.reader.network import (
    CONTEXT_SCALE,
    ENCODER,
    NO_EVENT_SCORE,
    WORD_SCALE,
    Labels,
    ReaderNetwork,
    SenseScorer,
)

_OUTPUTS = ["words", "tags", "arcs", "relations", "flags", "mention_types", "predicates", "roles", "antecedents"]
# Weights part of the way through the last stage's change score better on dev, in both grammar and real events.
_LAST_STAGE_SHARE = 0.6
_LEAST_PREDICATE_SCORE = -4.0


class SentenceReader(nn.Module):
    """The network without padding or masks, and with its table of word pieces in int8."""

    def __init__(self, network: ReaderNetwork) -> None:
        super().__init__()
        self.network = network
        table = network.bert.embeddings.word_embeddings.weight.detach()
        self.register_buffer("scales", table.abs().amax(1, keepdim=True) / 127)
        self.register_buffer("table", (table / self.scales).round().to(torch.int8))

    def pieces(self, ids: Tensor) -> Tensor:
        embeddings, heads = self.network.bert.embeddings, self.network.bert.config.num_attention_heads
        positions = embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
        hidden = embeddings.LayerNorm(self.table[ids].float() * self.scales[ids] + positions[: ids.shape[0]])
        size = self.table.shape[1] // heads
        for layer in self.network.bert.encoder.layer:
            attention = layer.attention.self
            query, key, value = (
                project(hidden).view(-1, heads, size).transpose(0, 1)
                for project in (attention.query, attention.key, attention.value)
            )
            context = (query @ key.transpose(1, 2) * size**-0.5).softmax(-1) @ value
            hidden = layer.attention.output(context.transpose(0, 1).reshape(-1, heads * size), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return hidden

    def forward(self, ids: Tensor, first: Tensor, last: Tensor, pronouns: Tensor) -> tuple[Tensor, ...]:
        network = self.network
        words = network.words(self.pieces(ids[0])[None], first, last)
        arcs, flags = network.arcs(words), network.flags(words)[0]
        position = torch.arange(words.shape[1])
        loops = position[:, None] == position
        root = (arcs[0].log_softmax(-1) * loops).sum(-1).argmax()
        arcs = arcs - 1e4 * (loops & (position != root))  # a sentence has one root
        relations = network.relations(words, arcs.argmax(-1))[0].argmax(-1)
        scores = flags[:, 0]
        # The best word is always taken, since some operators refuse an empty batch.
        predicates = torch.nonzero((scores > _LEAST_PREDICATE_SCORE) | (scores == scores.max()))[:, 0]
        roles = network.roles(words, arcs, torch.zeros_like(predicates), predicates).argmax(-1)
        tags, mention_types = network.tag(words)[0].softmax(-1), network.mention(words)[0].argmax(-1)
        antecedents = network.antecedents(words, torch.zeros_like(pronouns), pronouns)
        return words[0], tags, arcs[0], relations, flags.sigmoid(), mention_types, predicates, roles, antecedents


def matcher_layers(sense: SenseScorer) -> dict[str, np.ndarray]:
    """With the scales of its inputs folded into the weights, and zeros for particles, which are learnt later."""
    (_, word, _, _, query), (_, action, _, _, key) = sense.word, sense.action
    layers = {
        "context": word.weight[:, :-WIDTH] * CONTEXT_SCALE,
        "verb": functional.pad(word.weight[:, -WIDTH:] * WORD_SCALE, (0, WIDTH)),
        "bias": word.bias,
        "query": query.weight,
        "query bias": query.bias,
        "action": action.weight * WORD_SCALE,
        "action bias": action.bias,
        "key": key.weight,
        "key bias": key.bias,
        "nothing": sense.nothing,
        "nothing bias": torch.tensor([NO_EVENT_SCORE]),
        "cosines": torch.stack([sense.cosines, torch.zeros(2)]),
    }
    return {name: layer.detach().numpy().astype(np.float16) for name, layer in layers.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("package", type=Path)
    parser.add_argument("matcher", type=Path)
    options = parser.parse_args()
    saved = torch.load(options.checkpoint)
    labels = Labels(**saved["labels"])
    network = ReaderNetwork(labels)
    earlier, last = saved["earlier"], saved["network"]
    network.load_state_dict({name: torch.lerp(earlier[name], last[name], _LAST_STAGE_SHARE) for name in last})
    np.savez(options.matcher, **matcher_layers(network.sense))
    tokenizer = Tokenizer.from_pretrained(ENCODER)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    ids = torch.tensor([tokenizer.encode("she ran home and ate").ids])
    positions = torch.arange(1, ids.shape[1] - 1)[None]
    with tempfile.TemporaryDirectory() as scratch:
        exact = Path(scratch) / "reader.onnx"
        torch.onnx.export(
            SentenceReader(network).eval(),
            (ids, positions, positions, torch.tensor([0, 2])),
            exact,
            input_names=["ids", "first", "last", "pronouns"],
            output_names=_OUTPUTS,
            dynamic_axes={"ids": {1: "pieces"}, "first": {1: "length"}, "last": {1: "length"}}
            | {name: {0: f"{name}_rows"} for name in (*_OUTPUTS, "pronouns")}
            | {name: {0: f"{name}_rows", 1: "length"} for name in ("arcs", "roles", "antecedents")},
            opset_version=17,
            dynamo=False,
        )
        graph = onnx.load(exact)
        onnx.helper.set_model_props(graph, {"labels": json.dumps(asdict(labels)), "tokenizer": tokenizer.to_str()})
        # Seven-bit weights cannot overflow the 16-bit sums of processors without VNNI.
        quantize_dynamic(
            graph,
            options.package / "reading" / "data" / "reader.onnx",
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )


if __name__ == "__main__":
    main()
