"""Turns a trained reader's layers into the int8 ones that onnxruntime runs.

The encoder's weights use few of int8's levels, so that the wheel's own compression stores each in about 5 bits and
nothing has to be unpacked on loading.
"""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from fabula.reading.windows import windows
from fabula.texts.segmentation import segment
from training.reader import stories
from training.reader.encoder import HEADS, HIDDEN
from training.reader.network import Reader

_STEPS = 7.0  # to a standard deviation of the encoder's weights
_LARGEST = 63  # seven bits cannot overflow the 16-bit sums of processors without VNNI
_SAMPLES = 40  # passages that show each layer's inputs
_DAMPING, _BLOCK = 0.05, 128


class _IntegerProduct(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, values: Tensor, weight: Tensor, scale: Tensor, zero: Tensor, bias: Tensor) -> Tensor:
        return values @ weight.float() * scale + bias

    @staticmethod
    def symbolic(graph: Any, values: Any, *constants: Any) -> Any:
        product = graph.op("com.microsoft::DynamicQuantizeMatMul", values, *constants)
        return product.setType(values.type().with_sizes([None, None]))


class _Attention(torch.autograd.Function):
    """onnxruntime's own, which never holds all of a window's scores at once."""

    @staticmethod
    def forward(_: Any, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        heads = (each.unflatten(-1, (HEADS, -1)).transpose(1, 2) for each in (query, key, value))
        return nn.functional.scaled_dot_product_attention(*heads).transpose(1, 2).flatten(2)

    @staticmethod
    def symbolic(graph: Any, query: Any, key: Any, value: Any) -> Any:
        attended = graph.op("com.microsoft::MultiHeadAttention", query, key, value, num_heads_i=HEADS)
        return attended.setType(query.type().with_sizes([1, None, HIDDEN]))


def _rounded(weight: Tensor, inputs: Tensor) -> Tensor:
    """[inputs, outputs]. As in GPTQ, the rows not yet rounded make up for each row's error, the weightiest first."""
    products = torch.from_numpy(np.cov(inputs.numpy(), rowvar=False, dtype=np.float32))
    order = products.diagonal().argsort(descending=True)
    products = products[order][:, order] + _DAMPING * products.diagonal().mean() * torch.eye(len(order))
    spread = torch.linalg.cholesky(torch.cholesky_inverse(torch.linalg.cholesky(products)), upper=True)
    weight = weight[order].contiguous()
    for first in range(0, len(weight), _BLOCK):
        end, errors = first + _BLOCK, torch.empty(_BLOCK, weight.shape[1])
        for row in range(first, end):
            whole = weight[row].round().clamp(-_LARGEST, _LARGEST)
            errors[row - first], weight[row] = (weight[row] - whole) / spread[row, row], whole
            weight[row + 1 : end] -= spread[row, row + 1 : end, None] * errors[row - first]
        weight[end:] -= spread[first:end, end:].T @ errors
    return weight[order.argsort()]


class IntegerLinear(nn.Module):
    """Inputs are rounded to 8 bits on one scale, so those few that are huge are first evened out, as in SmoothQuant."""

    def __init__(self, layer: nn.Linear, inputs: Tensor) -> None:
        super().__init__()
        reach = inputs.abs().amax(0)
        evening = (reach / reach.quantile(0.9)).clamp(min=1) ** 0.7
        weight = layer.weight * evening
        scale = torch.maximum(layer.weight.std(1) / _STEPS, weight.abs().amax(1) / _LARGEST)
        rounded = _rounded((weight / scale[:, None]).T, inputs / evening).T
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
        layer.register_forward_pre_hook(lambda _, given, inputs=inputs: inputs.append(given[0].bfloat16()))
    for story in list(stories.folders(data / "modern" / "train"))[::6][:_SAMPLES]:
        reader.ends(list(windows(segment(story.text))))
    for parent in list(reader.modules()):
        for name, layer in parent.named_children():
            if isinstance(layer, nn.Linear):
                packed = IntegerLinear(layer, torch.cat(seen[layer]).float()) if layer in seen else PackedLinear(layer)
                setattr(parent, name, packed)
    for layer in reader.encoder.layers:
        layer.attention = lambda projected: _Attention.apply(*projected.split(HIDDEN, -1))
