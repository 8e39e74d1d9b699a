"""RoBERTa over windows, and the heads that need no domain: tags, trees, roles, and what each word is."""

from collections.abc import Sequence

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from fabula.reading.outputs import CLASSES

PRETRAINED = "FacebookAI/roberta-base"
HIDDEN, HEADS, LAYERS, WORD = 768, 12, 12, 512
FROZEN, SYNTAX = 3, 8  # the layers that are not trained, and those that the heads of grammar see
START, END, LONGEST = 0, 2, 510  # pieces
_DROPOUT = 0.1
_TABLE_STEPS = 3.5  # a standard deviation; the table is rounded before training, so that shipping it loses nothing


def tokenizer() -> Tokenizer:
    return Tokenizer.from_file(hf_hub_download(PRETRAINED, "tokenizer.json"))


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


class Layer(nn.Module):
    def __init__(self, width: int, heads: int, inner: int) -> None:
        super().__init__()
        self.heads, self.width, self.dropout = heads, width, nn.Dropout(0.0)
        self.attend, self.mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.widen, self.narrow = nn.Linear(width, inner), nn.Linear(inner, width)
        self.first_norm, self.second_norm = nn.LayerNorm(width), nn.LayerNorm(width)

    def attention(self, projected: Tensor, bias: Tensor | None = None) -> Tensor:
        """[batch, length, 3 × width] to [batch, length, width]."""
        size = self.width // self.heads
        query, key, value = projected.view(projected.shape[0], -1, 3, self.heads, size).permute(2, 0, 3, 1, 4).unbind()
        scores = (query * size**-0.5) @ key.transpose(2, 3)
        mixed = (scores if bias is None else scores + bias).softmax(-1) @ value
        return mixed.transpose(1, 2).flatten(2)

    def finish(self, hidden: Tensor, attended: Tensor) -> Tensor:
        hidden = self.first_norm(hidden + self.dropout(self.mix(attended)))
        return self.second_norm(hidden + self.dropout(self.narrow(functional.gelu(self.widen(hidden)))))

    def forward(self, hidden: Tensor, lengths: Sequence[int] = ()) -> Tensor:
        """[pieces, width]. Windows lie end to end, which makes the matrix products larger and needs no padding."""
        projected = self.attend(hidden)
        parts = projected.split(list(lengths)) if lengths else [projected]
        return self.finish(hidden, torch.cat([self.attention(part[None])[0] for part in parts]))


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        stored = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        weights = {name.removeprefix("roberta."): tensor for name, tensor in stored.items()}
        table = weights["embeddings.word_embeddings.weight"]
        self.table_step = float(table.std()) / _TABLE_STEPS
        self.table = (table / self.table_step).round().clamp(-127, 127).to(torch.int8)
        positions = weights["embeddings.position_embeddings.weight"][2:]
        self.register_buffer("positions", positions + weights["embeddings.token_type_embeddings.weight"][0])
        self.norm = nn.LayerNorm(HIDDEN)
        self.norm.load_state_dict({part: weights[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias")})
        self.layers = nn.ModuleList(Layer(HIDDEN, HEADS, 4 * HIDDEN) for _ in range(LAYERS))
        sources = {
            "attend": [f"attention.self.{name}" for name in ("query", "key", "value")],
            "mix": ["attention.output.dense"],
            "first_norm": ["attention.output.LayerNorm"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "second_norm": ["output.LayerNorm"],
        }
        self.layers.load_state_dict(
            {
                f"{at}.{own}.{part}": torch.cat([weights[f"encoder.layer.{at}.{name}.{part}"] for name in names])
                for at in range(LAYERS)
                for own, names in sources.items()
                for part in ("weight", "bias")
            }
        )
        self.norm.requires_grad_(False)
        self.layers[:FROZEN].requires_grad_(False)
        for layer in self.layers[FROZEN:]:
            layer.dropout.p = _DROPOUT

    def embed(self, rows: Tensor) -> Tensor:
        """From one window's rows of the table."""
        return self.norm(rows.float() * self.table_step + self.positions[: rows.shape[0]])

    def forward(self, hidden: Tensor, lengths: Sequence[int] = (), depth: int = LAYERS) -> Tensor:
        """[pieces, 2 × HIDDEN]: the layer that grammar sees, and the last that is run."""
        for at, layer in enumerate(self.layers[:depth], 1):
            hidden = layer(hidden, lengths)
            if at == SYNTAX:
                middle = hidden
        return torch.cat([middle, hidden], -1)


class Words(nn.Module):
    """Turns the pieces at the ends of each word into its vectors."""

    def __init__(self, tags: int) -> None:
        super().__init__()
        self.grammar = nn.Sequential(nn.Linear(2 * HIDDEN, 384), nn.GELU())
        self.meaning = nn.Sequential(nn.Linear(2 * HIDDEN, WORD), nn.LayerNorm(WORD))
        self.spoken = nn.Parameter(torch.zeros(WORD))
        self.tag = nn.Linear(384, tags)
        self.classes = mlp(WORD, 256, sum(map(len, CLASSES.values())))
        self.reports = nn.Linear(WORD, 128)
        # A few of RoBERTa's coordinates are huge and nearly constant, and would drown the others.
        self.register_buffer("mean", torch.zeros(2 * HIDDEN))
        self.register_buffer("deviation", torch.ones(2 * HIDDEN))

    def forward(self, first: Tensor, last: Tensor, spoken: Tensor) -> tuple[Tensor, ...]:
        first, last = (((ends - self.mean) / self.deviation).clamp(-6, 6) for ends in (first, last))
        grammar = self.grammar(torch.cat([first[:, :HIDDEN], last[:, :HIDDEN]], -1))
        vectors = self.meaning(first + last) + spoken[:, None] * self.spoken
        vectors = functional.dropout(vectors, 0.1, self.training)
        quotation, verb = self.reports(vectors).chunk(2, -1)
        return vectors, grammar, self.tag(grammar), self.classes(vectors), quotation @ verb.T / 8


class Trees(nn.Module):
    """A biaffine parser. A root is its own head."""

    def __init__(self, relations: int) -> None:
        super().__init__()
        self.child, self.head = nn.Linear(384, 256 + 33), nn.Linear(384, 256)
        self.as_child, self.as_head = nn.Linear(384, 192), nn.Linear(384, 192)
        self.root, self.relation = nn.Parameter(torch.zeros(192)), nn.Linear(192, relations)

    def arcs(self, grammar: Tensor, positions: Tensor) -> Tensor:
        """[child, head]"""
        query, by_distance = self.child(grammar).split([256, 33], -1)
        distances = (positions - positions[:, None]).clamp(-16, 16) + 16
        return query @ self.head(grammar).T / 4 + 3 * by_distance.gather(1, distances)

    def relations(self, grammar: Tensor, heads: Tensor) -> Tensor:
        is_root = (heads == torch.arange(heads.shape[0]))[:, None]
        return self.relation(
            functional.gelu(self.as_child(grammar) + self.as_head(grammar)[heads] + is_root * self.root)
        )


class Roles(nn.Module):
    def __init__(self, roles: int) -> None:
        super().__init__()
        self.predicate, self.argument = nn.Linear(384, 256), nn.Linear(384, 256)
        self.distance, self.kinship, self.role = nn.Embedding(33, 128), nn.Embedding(8, 128), nn.Linear(128, roles)

    def forward(self, grammar: Tensor, heads: Tensor, predicates: Tensor, arguments: Tensor) -> Tensor:
        """[pairs, roles]"""
        own, gate = self.predicate(grammar)[predicates].chunk(2, -1)
        other, gated = self.argument(grammar)[arguments].chunk(2, -1)
        above, below = heads[predicates], heads[arguments]
        kinship = (below == predicates).long() + 2 * (above == arguments).long() + 4 * (above == below).long()
        apart = self.distance((arguments - predicates).clamp(-16, 16) + 16)
        return 2 * self.role(functional.gelu(own + other + gate * gated + 0.3 * apart + 0.5 * self.kinship(kinship)))
