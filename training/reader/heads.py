"""The heads that meet a domain: its phrases, and the scores of referents, actions and slots."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from fabula.grounding.inputs import ACTION_MEASURES, PAIR_CODES, SHARED_WORDS
from fabula.grounding.names import MATCHES
from fabula.grounding.phrases import FIELDS, LONGEST
from fabula.grounding.repertoire import LIKENESS
from fabula.reading.vectors import WIDTH
from training.reader.encoder import HIDDEN, WORD, Layer, mlp

PHRASE = 256
_POINTERS = 3  # the first looks for the actor, and the others for whatever helps
_UNIT = WIDTH**0.5  # brings a unit vector's coordinates to about 1
_IMPOSSIBLE = -1e4


class Pairs(nn.Module):
    """Vectors for how two words stand to each other. The last coordinate is a score, which starts as nearness."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.table = nn.Parameter(0.1 * torch.randn(sum(PAIR_CODES), width + 1))
        self.table.data[:, -1] = 0
        self.table.data[:27, -1] = -0.1 * torch.arange(-13, 14).abs()

    def forward(self, codes: Tensor) -> tuple[Tensor, Tensor]:
        if self.training:  # the gradient of a product is far quicker than that of a look-up
            parts = zip(torch.unravel_index(codes, PAIR_CODES), PAIR_CODES, strict=True)
            summed = torch.cat([torch.eye(size)[part] for part, size in parts], -1) @ self.table
            return summed[..., :-1], 3 * summed[..., -1]
        every, *others = self.table.split(list(PAIR_CODES))
        for other in others:  # a constant, which onnxruntime works out as it loads
            every = (every[:, None] + other).flatten(0, 1)
        return every[:, :-1][codes], (3 * every[:, -1])[codes]


class Compare(nn.Module):
    """Scores pairs by a small network over their sum and product, and whatever else is known of each pair."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.width, self.score = width, nn.Linear(width, 1)

    def forward(self, these: Tensor, those: Tensor, known: Tensor) -> Tensor:
        """[these, 2 × width] and [those, 2 × width] to [these, those]."""
        (own, gate), (other, gated) = these.split(self.width, -1), those.split(self.width, -1)
        return 2 * self.score(functional.relu(own[:, None] + other + gate[:, None] * gated + known))[..., 0]


class Phrases(nn.Module):
    """Encodes actions, slots, entities and listed values, apart from any text."""

    def __init__(self) -> None:
        super().__init__()
        self.word = nn.Linear(2 * WIDTH + HIDDEN, PHRASE)
        self.field, self.position = nn.Embedding(len(FIELDS), PHRASE), nn.Embedding(LONGEST, PHRASE)
        self.position.weight.data *= 0.1
        self.field.weight.data *= 0.3
        self.layer, self.pool = Layer(PHRASE, 4, 2 * PHRASE), nn.Linear(PHRASE, 1)

    def forward(self, vocabulary: Tensor, words: Tensor, fields: Tensor) -> Tensor:
        known = self.word(functional.dropout(vocabulary * _UNIT, 0.15, self.training))
        hidden = known[words] + self.field(fields) + self.position.weight[: words.shape[1]]
        padding = (fields == 0) * _IMPOSSIBLE
        hidden = self.layer.finish(hidden, self.layer.attention(self.layer.attend(hidden), padding[:, None, None]))
        return ((self.pool(hidden)[..., 0] + padding).softmax(-1)[:, None] @ hidden)[:, 0]


class Antecedents(nn.Module):
    """Whether a mention repeats another. It needs no cast, so that one can be drafted."""

    def __init__(self) -> None:
        super().__init__()
        self.own, self.other = mlp(WORD, 256, 128 + 64 + 1), mlp(WORD, 256, 128 + 64)
        self.pairs, self.compare = Pairs(64), Compare(64)

    def forward(self, mentions: Tensor, others: Tensor, codes: Tensor) -> tuple[Tensor, Tensor]:
        """[mentions, others], and [mentions] for being the first of its chain."""
        (own, query, first), (other, key) = (
            self.own(mentions).split([128, 64, 1], -1),
            self.other(others).split([128, 64], -1),
        )
        known, nearness = self.pairs(codes)
        return self.compare(own, other, known) + query @ key.T / 4 + nearness + 1, 2 * first[:, 0] + 1


class Links(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.mention, self.entity = mlp(WORD, 256, 128 + 1), mlp(PHRASE, 256, 128)
        self.matches, self.compare, self.agree = nn.Linear(len(MATCHES), 64), Compare(64), Compare(64)
        start = {"in a name": 1.5, "ends a name": 1, "whole name": 1, "longest name": 2, "declared speaker": 3}
        self.weights = nn.Parameter(torch.tensor([start.get(name, 0.3) for name in MATCHES]))

    def forward(self, mentions: Tensor, entities: Tensor, matches: Tensor) -> tuple[Tensor, Tensor]:
        """[mentions, entities + 1], nobody last: for naming each outright, and for agreeing with it however reached."""
        (own, nobody), other = self.mention(mentions).split([128, 1], -1), self.entity(entities)
        known = self.matches(matches)
        direct = self.compare(own, other, known) + 2 * matches @ self.weights - 3
        agreement = self.agree(own, other, known).clamp(-8, 8)
        return torch.cat([direct, 2 * nobody + 2], -1), torch.cat([agreement, 0 * nobody], -1)


class Actions(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pointer, self.pointed = nn.Linear(WORD, 64 * _POINTERS), nn.Linear(WORD, 64 * _POINTERS)
        self.pairs = Pairs(_POINTERS)
        self.query = mlp(WORD + 2 * WIDTH + _POINTERS, 768, 256 + 32 + 1)
        self.sense = nn.Linear(WORD, WIDTH)
        self.sense.weight.data *= 0.1
        self.key = mlp(PHRASE + 2 * WIDTH, 512, 256)
        self.measures, self.judge = nn.Linear(ACTION_MEASURES + 3 * _POINTERS + 2, 32), nn.Linear(32, 1)
        start = {"name same": 1, "name synonym": 0.7, "name cosine": 1, "meaning cosine": 1, "description same": 0.7}
        weights = 2 * [start.get(name, 0.1) for name in LIKENESS] + [0.3] * len(SHARED_WORDS) + [0.0] * 3 * _POINTERS
        self.weights = nn.Parameter(torch.tensor([*weights, 1.5, 1.5]))

    def keys(self, encoded: Tensor, static: Tensor) -> Tensor:
        """[names, 256]. They do not depend on the text."""
        return self.key(functional.dropout(torch.cat([encoded, static * _UNIT / 2], -1), 0.1, self.training))

    def forward(
        self,
        triggers: Tensor,  # [triggers, WORD]
        verbs: Tensor,  # [triggers, 2 × WIDTH]
        mentions: Tensor,  # [mentions, WORD]
        codes: Tensor,  # [triggers, mentions]
        reach: Tensor,  # [triggers, mentions]
        links: Tensor,  # [mentions, entities + 1]
        fits: Tensor,  # [entities + 1, actions, 3]
        keys: Tensor,  # [actions, names, 256]
        static: Tensor,  # [actions, 2 × WIDTH], the lexicon's vectors of the name and the description
        measures: Tensor,  # [triggers, actions, ACTION_MEASURES]
    ) -> tuple[Tensor, Tensor]:
        """Scores [triggers, actions + 1], no action last; and the chance that each mention is the actor."""
        asking = self.pointer(triggers).view(-1, _POINTERS, 64).transpose(0, 1)
        offering = self.pointed(mentions).view(-1, _POINTERS, 64).permute(1, 2, 0)
        own, nearness = self.pairs(codes)
        pointers = (asking @ offering / 8 + 3 * own.permute(2, 0, 1) + nearness + ~reach * _IMPOSSIBLE).softmax(-1)
        meant = pointers @ links
        fitting = (meant @ fits.flatten(1)).view(_POINTERS, triggers.shape[0], -1, 3).permute(1, 2, 0, 3).flatten(2)
        asked = self.query(torch.cat([triggers, verbs * _UNIT / 2, 4 * meant[..., -1].T], -1))
        query, gate, nothing = asked.split([256, 32, 1], -1)
        sense = functional.normalize(verbs[:, :WIDTH] + self.sense(triggers) / _UNIT, dim=-1)
        cosines = (static.reshape(-1, 2, WIDTH) @ sense.T).permute(2, 0, 1)
        known = torch.cat([measures, fitting, cosines], -1)
        judged = self.judge(functional.relu(self.measures(known) + gate[:, None]))[..., 0]
        scores = (keys @ query.T).amax(1).T / 4 + 2 * known @ self.weights + 3 * judged
        return torch.cat([scores, 2 * nothing + 8 + 3 * meant[0, :, -1:]], -1), pointers[0]


class Slots(nn.Module):
    """A slot points at a mention, at nothing, or at an entity that is not mentioned."""

    def __init__(self) -> None:
        super().__init__()
        self.trigger, self.mention = nn.Linear(WORD, 256), mlp(WORD, 384, 192 + 64)
        self.slot = mlp(2 * PHRASE, 384, 256)
        self.query = mlp(512, 384, 192 + 64 + 3 + PHRASE)
        self.pairs, self.fits, self.compare = Pairs(96), nn.Linear(2, 96), Compare(96)

    def prepare(self, triggers: Tensor, mentions: Tensor, codes: Tensor) -> tuple[Tensor, ...]:
        """What does not depend on the slot."""
        return self.trigger(triggers), self.mention(mentions), *self.pairs(codes)

    def forward(
        self,
        triggers: Tensor,  # [slots, 256]; it and the next three are prepared
        mentions: Tensor,  # [mentions, 256]
        known: Tensor,  # [slots, mentions, 96]
        nearness: Tensor,  # [slots, mentions]
        slots: Tensor,  # [slots, 256], as `slot` makes them from their phrases and their actions'
        fits: Tensor,  # [slots, mentions, 2]: the chance that the mention is of the slot's type, and that it is nobody
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Scores of the mentions; of empty, unmentioned and several; and a query for entities and listed values."""
        own, query, others, value = self.query(torch.cat([slots + triggers, slots * triggers], -1)).split(
            [192, 64, 3, PHRASE], -1
        )
        other, key = mentions.split([192, 64], -1)
        pointer = self.compare(own, other, known + self.fits(fits)) + query @ key.T / 4 + nearness + 2 * fits[..., 0]
        return pointer, 2 * others + torch.tensor([3.0, -4, -3]), value / 4
