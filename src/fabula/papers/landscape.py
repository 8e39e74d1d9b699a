"""One frame's objective as arrays, so that a whole population is scored at once."""

import zlib
from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fabula.domain.model import Choice
from fabula.grounding.loglinear import Scores
from fabula.grounding.network import Scored
from fabula.grounding.readings import Reading
from fabula.grounding.search import exact_search

Genes = NDArray[np.int64]  # a row for each individual


class Landscape:
    """An individual's first gene is its action. Each slot's name has a gene, which actions without that slot ignore.

    Actions that cannot reach `floor` are left out in advance (property 6). The landscape remembers what was evaluated,
    and `readings` gives the best of that.
    """

    def __init__(self, scored: Scored, floor: float = -np.inf) -> None:
        self._scored, self._floor, self.evaluations = scored, floor, 0
        self._actions: list[int] = np.flatnonzero(scored.actions()[:-1] >= floor).tolist()
        self._slots = [scored.slots(action) for action in self._actions]
        sizes: dict[tuple[str, str], int] = {}
        for each, scores in (slot for slots in self._slots for slot in slots):
            sizes[each.slot.name, each.slot.type] = max(len(scores), sizes.get((each.slot.name, each.slot.type), 0))
        genes = {key: gene for gene, key in enumerate(sizes, 1)}
        self.sizes = np.array([len(self._actions), *sizes.values()])
        # By action, position of the slot and value. A position that an action lacks adds nothing.
        shape = (len(self._actions), max([1, *map(len, self._slots)]), max([1, *sizes.values()]))
        self._table, self._gene_at = np.zeros(shape), np.zeros(shape[:2], np.int64)
        for row, slots in enumerate(self._slots):
            for position, (each, scores) in enumerate(slots):
                self._table[row, position] = -np.inf
                self._table[row, position, : len(scores)] = scores
                self._gene_at[row, position] = genes[each.slot.name, each.slot.type]
        self._own = scored.actions()[self._actions]
        self._exclusions = [(self._makes(e.first), self._makes(e.second)) for e in scored.layout.domain.exclusions]
        self._tried: list[tuple[Genes, Genes, Scores]] = []
        self._tried_actions: set[int] = set()

    def random(self, count: int, generator: np.random.Generator) -> Genes:
        return generator.integers(self.sizes, size=(count, len(self.sizes)))

    def matters(self, population: Genes, gene: int) -> NDArray[np.bool_]:
        """Whether each individual's action makes use of the gene."""
        used: NDArray[np.bool_] = (self._gene_at[population[:, 0]] == gene).any(1) | (gene == 0)
        return used

    def fitness(self, population: Genes) -> Scores:
        """The joint log-probability, which is minus infinity for a forbidden reading."""
        rows = population[:, 0]
        genes = self._gene_at[rows]
        values = np.take_along_axis(population, genes, 1) * (genes > 0)
        self.evaluations += len(population)
        self._tried.append((rows.copy(), values, fitness := self._joint(rows, values)))
        return fitness

    def fitness_of_actions(self, population: Genes) -> Scores:
        """For individuals that hold only an action. Each slot takes its best value under it (equation 19)."""
        self.evaluations += len(population)
        self._tried_actions.update(population[:, 0].tolist())
        return self._completed[population[:, 0]]

    def readings(self, limit: int) -> list[Reading]:
        """Best first. An action that was evaluated on its own stands for all of its readings."""
        among = [self._actions[row] for row in sorted(self._tried_actions)]
        found = {(r.action, r.values): r for r in exact_search(self._scored, limit, self._floor, among=among)}
        if self._tried:
            rows, values, fitness = (np.concatenate(parts) for parts in zip(*self._tried, strict=True))
            least = max(np.unique(fitness)[-limit:][0], self._floor)
            good = np.flatnonzero((fitness >= least) & np.isfinite(fitness))
            firsts = good[np.unique(np.column_stack([rows[good], values[good]]), axis=0, return_index=True)[1]]
            for at in firsts[np.argsort(-fitness[firsts], kind="stable")[:limit]].tolist():
                key = self._actions[rows[at]], tuple(values[at, : len(self._slots[rows[at]])].tolist())
                found[key] = Reading(float(fitness[at]), *key)
        return sorted(found.values(), key=lambda reading: -reading.log_probability)[:limit]

    @cached_property
    def _completed(self) -> Scores:
        fitness = self._joint(np.arange(len(self._actions)), self._table.argmax(2))
        for row in np.flatnonzero(np.isinf(fitness)).tolist():  # an exclusion makes its slots depend on each other
            for best in exact_search(self._scored, 1, among=[self._actions[row]]):
                fitness[row] = best.log_probability
        return fitness

    def _joint(self, rows: Genes, values: Genes) -> Scores:
        cells = rows[:, None], np.arange(values.shape[1]), values
        joint: Scores = self._own[rows] + self._table[cells].sum(1)
        for first, second in self._exclusions:
            joint[first[cells].any(1) & second[cells].any(1)] = -np.inf
        return joint

    def _makes(self, choice: Choice) -> NDArray[np.bool_]:
        """The cells of the table that make this choice."""
        made, actions = np.zeros(self._table.shape, bool), self._scored.layout.repertoire.actions
        for row, slots in enumerate(self._slots):
            made[row] = choice.variable is None and actions[self._actions[row]].name in choice.values
            for position, (each, _) in enumerate(slots):
                if each.slot.name == choice.variable:
                    made[row, position, : len(each.values)] = [value in choice.values for value in each.values]
        return made


Explorer = Callable[[Landscape, np.random.Generator], None]


def generator_for(scored: Scored, seed: int) -> np.random.Generator:
    """Each frame has its own numbers, which depend on its words and not on where in a file it stands."""
    words = " ".join(word.lower for word in scored.frame.sentence.words).encode(errors="replace")
    return np.random.default_rng([seed, zlib.crc32(words), scored.frame.clause.trigger])
