"""MiniLM with one head a task: tags, arcs, relations, predicates, roles, real events, mention types,
antecedents and the senses of verbs."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from fabula.reading.phrases import WIDTH as WORD_WIDTH

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
CONTEXT_SCALE, WORD_SCALE = 0.5, 6.0  # they bring the reader's vectors and the lexicon's unit vectors to one size
NO_EVENT_SCORE = 4.0  # in the place of the cosines
_WIDTH = 384
_MAX_DISTANCE = 24


@dataclass(frozen=True)
class Labels:
    tags: list[str]
    relations: list[str]
    roles: list[str]  # the first is "no role"
    mention_types: list[str]  # the first is "no mention"


class PairScorer(nn.Module):
    """Labels for pairs of words, from their sum, their product and the distance between them."""

    def __init__(self, hidden: int, labels: int) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(_WIDTH, 2 * hidden), nn.Linear(_WIDTH, 2 * hidden)
        self.distance = nn.Embedding(2 * _MAX_DISTANCE + 1, hidden)
        nn.init.normal_(self.distance.weight, std=0.1)
        self.out = nn.Linear(hidden, labels)

    def forward(self, first: Tensor, second: Tensor, offset: Tensor, extra: Tensor | float = 0.0) -> Tensor:
        """`first` and `second` are already projected, so that each word is projected once."""
        (a, gate_a), (b, gate_b) = first.chunk(2, -1), second.chunk(2, -1)
        distance = self.distance(offset.clamp(-_MAX_DISTANCE, _MAX_DISTANCE) + _MAX_DISTANCE)
        return self.out(torch.relu(a + b + gate_a * gate_b + distance + extra))


class SenseScorer(nn.Module):
    """How well each action of a list, or none, shows a word in its sentence."""

    def __init__(self) -> None:
        super().__init__()
        self.word, self.action = (
            nn.Sequential(nn.Dropout(0.15), nn.Linear(width, 384), nn.ReLU(), nn.Dropout(0.15), nn.Linear(384, 128))
            for width in (_WIDTH + WORD_WIDTH, 2 * WORD_WIDTH)
        )
        self.nothing = nn.Parameter(torch.zeros(1, 128))
        self.cosines = nn.Parameter(torch.tensor([6.0, 4.0]))  # of the verb with the name, and with the description

    def forward(self, words: Tensor, verbs: Tensor, actions: Tensor) -> Tensor:
        if self.training and torch.rand(()) < 0.15:  # many lists have no descriptions
            actions = functional.pad(actions[:, :WORD_WIDTH], (0, WORD_WIDTH))
        keys = torch.cat([self.action(WORD_SCALE * actions), self.nothing])
        plain = verbs @ (actions.unflatten(1, (2, -1)).transpose(1, 2) @ self.cosines).T
        return self.word(torch.cat([CONTEXT_SCALE * words, WORD_SCALE * verbs], 1)) @ keys.T + functional.pad(
            plain, (0, 1), value=NO_EVENT_SCORE
        )


class ReaderNetwork(nn.Module):
    def __init__(self, labels: Labels) -> None:
        super().__init__()
        self.labels = labels
        self.bert = AutoModel.from_pretrained(ENCODER, add_pooling_layer=False, attention_probs_dropout_prob=0.0)
        # Frozen, so that the reader and the phrase encoder can share one table of word pieces.
        self.bert.embeddings.word_embeddings.weight.requires_grad_(False)
        self.join = nn.Sequential(nn.Linear(2 * _WIDTH, _WIDTH), nn.LayerNorm(_WIDTH))
        self.tag = nn.Linear(_WIDTH, len(labels.tags))
        self.flags = nn.Linear(_WIDTH, 2)  # is a predicate, is a real event
        self.mention = nn.Linear(_WIDTH, len(labels.mention_types))
        self.child = nn.Sequential(nn.Linear(_WIDTH, 256), nn.GELU(), nn.Linear(256, 256))
        self.parent = nn.Sequential(nn.Linear(_WIDTH, 256), nn.GELU())
        self.arc_distance = nn.Linear(_WIDTH, 2 * _MAX_DISTANCE + 1)
        self.relation = PairScorer(192, len(labels.relations))
        self.role = PairScorer(192, len(labels.roles))
        self.role_syntax = nn.Linear(4, 192, bias=False)
        self.antecedent = PairScorer(96, 1)
        self.sense = SenseScorer()

    def words(self, pieces: Tensor, first: Tensor, last: Tensor) -> Tensor:
        ends = [pieces.gather(1, index[..., None].expand(-1, -1, _WIDTH)) for index in (first, last)]
        return self.join(torch.cat(ends, -1)) * 0.5 + (ends[0] + ends[1])

    def arcs(self, words: Tensor) -> Tensor:
        """Scores [batch, child, head]; the diagonal stands for the root."""
        position = torch.arange(words.shape[1])
        offset = (position[None] - position[:, None]).clamp(-_MAX_DISTANCE, _MAX_DISTANCE) + _MAX_DISTANCE
        distance = self.arc_distance(words).gather(2, offset[None].expand(words.shape[0], -1, -1))
        return self.child(words) @ self.parent(words).transpose(1, 2) * 0.25 + distance

    def relations(self, words: Tensor, heads: Tensor) -> Tensor:
        parents = words.gather(1, heads[..., None].expand(-1, -1, _WIDTH))
        offset = heads - torch.arange(words.shape[1])
        return self.relation(self.relation.first(words), self.relation.second(parents), offset)

    def roles(self, words: Tensor, arcs: Tensor, sentence: Tensor, predicate: Tensor) -> Tensor:
        """Scores [predicate, word, role]. Soft paths through the tree say how the two words are related."""
        up = functional.softmax(arcs.detach(), -1)
        down = up.transpose(1, 2)
        paths = torch.stack([up, down, up @ down, up @ up @ down], -1)[sentence, predicate]
        offset = torch.arange(words.shape[1])[None] - predicate[:, None]
        verbs = self.role.first(words[sentence, predicate])[:, None]
        return self.role(verbs, self.role.second(words)[sentence], offset, self.role_syntax(paths))

    def antecedents(self, words: Tensor, sentence: Tensor, pronoun: Tensor) -> Tensor:
        """The log-odds [pronoun, word] that the two stand for one entity."""
        offset = torch.arange(words.shape[1])[None] - pronoun[:, None]
        pronouns = self.antecedent.first(words[sentence, pronoun])[:, None]
        return self.antecedent(pronouns, self.antecedent.second(words)[sentence], offset)[..., 0]
