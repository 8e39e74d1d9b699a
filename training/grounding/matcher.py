"""Trains the matcher on what the log-linear features leave unexplained."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from fabula.reading.phrases import WIDTH

_HIDDEN, _SHARED = 256, 96
_STORIES_A_STEP = 6


@dataclass
class StoryChoices:
    """The action choices of one story."""

    actions: np.ndarray  # inputs, a row for each action
    clauses: np.ndarray  # inputs, a row for each frame
    offsets: np.ndarray  # the log-linear scores, [frame, action or none]
    right: np.ndarray  # in the same shape
    weights: np.ndarray


class Tower(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.hidden, self.out, self.dropout = (
            nn.Linear(width, _HIDDEN),
            nn.Linear(_HIDDEN, _SHARED),
            nn.Dropout(dropout),
        )
        nn.init.normal_(self.hidden.weight, std=0.25)  # the inputs are unit vectors

    def forward(self, inputs: Tensor) -> Tensor:
        return self.out(self.dropout(torch.relu(self.hidden(self.dropout(inputs)))))


class MatcherNetwork(nn.Module):
    def __init__(self, clause_width: int, dropout: float) -> None:
        super().__init__()
        self.clause, self.action = Tower(clause_width, dropout), Tower(2 * WIDTH, dropout)
        self.nothing = nn.Parameter(torch.zeros(1, _SHARED))
        self.trust = nn.Parameter(torch.ones(()))  # in the log-linear scores

    def forward(self, stories: Sequence[StoryChoices]) -> Iterator[Tensor]:
        """Each story's log-probabilities."""
        clauses = torch.from_numpy(np.concatenate([story.clauses for story in stories])).float()
        actions = torch.from_numpy(np.concatenate([story.actions for story in stories]))
        if self.training:  # many lists have no descriptions
            actions = torch.cat([actions[:, :WIDTH], actions[:, WIDTH:] * (torch.rand(len(actions), 1) > 0.15)], 1)
        queries = self.clause(clauses).split([len(story.clauses) for story in stories])
        keys = self.action(actions).split([len(story.actions) for story in stories])
        for story, query, key in zip(stories, queries, keys, strict=True):
            scores = self.trust * torch.from_numpy(story.offsets) + query @ torch.cat([key, self.nothing]).T
            yield scores.log_softmax(1)


def loss(story: StoryChoices, log_probabilities: Tensor) -> Tensor:
    right = log_probabilities.masked_fill(~torch.from_numpy(story.right), -1e4).logsumexp(1)
    return -right @ torch.from_numpy(story.weights)


def train_matcher(
    stories: Sequence[StoryChoices], epochs: int = 10, dropout: float = 0.4, decay: float = 0.3, rate: float = 2e-3
) -> MatcherNetwork:
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    network = MatcherNetwork(stories[0].clauses.shape[1], dropout)
    towers = [weight for name, weight in network.named_parameters() if name != "trust"]
    groups = [{"params": towers, "weight_decay": decay}, {"params": [network.trust], "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    steps = len(stories) // _STORIES_A_STEP
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=epochs * steps, pct_start=0.1)
    for _ in range(epochs):
        for numbers in np.array_split(random.permutation(len(stories)), steps):
            batch = [stories[number] for number in numbers]
            total = sum(map(loss, batch, network(batch))) / 200
            optimiser.zero_grad()
            total.backward()
            optimiser.step()
            schedule.step()
    return network.eval()


def layers(network: MatcherNetwork) -> dict[str, np.ndarray]:
    return {name: weight.numpy().astype(np.float16) for name, weight in network.state_dict().items() if name != "trust"}
