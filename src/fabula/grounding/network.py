"""Ludwig's network for one frame: the previous action, then the action, then each argument on its own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fabula.domain.model import NUMBER, TEXT, Domain, Slot, Value
from fabula.grounding import fillers
from fabula.grounding.action_features import ActionFeatures
from fabula.grounding.cast import Cast
from fabula.grounding.features import FEATURE_SETS
from fabula.grounding.frames import Frame, Linked, clause_frames, line_frames, link_sentences
from fabula.grounding.linking import Linker
from fabula.grounding.loglinear import Block, Scores, Variable, log_softmax
from fabula.grounding.model import Model, features_of, weights_of
from fabula.grounding.repertoire import repertoire_of
from fabula.grounding.slot_features import SlotFeatures
from fabula.reading.cues import Sentence, Span

START = -1  # the previous action, before there is one


@dataclass(slots=True)
class SlotVariable:
    slot: Slot
    values: list[Value | None]  # None is empty
    variable: Variable
    spans: list[Span]  # of the values of a number or text slot


class Layout:
    """The variables and features of a domain, which do not depend on weights."""

    def __init__(self, domain: Domain, features: str = "full") -> None:
        self.domain, self.cast, self.repertoire = domain, Cast(domain), repertoire_of(domain)
        self.slots = SlotFeatures(self.cast, self.repertoire)
        self._actions = ActionFeatures(self.cast, self.repertoire, self.slots)
        self._features = FEATURE_SETS[features](self.cast, self.repertoire, self._actions, self.slots)
        self._values: dict[tuple[str, bool], list[Value | None]] = {}

    def frames(self, linked: Linked, one_per_line: bool) -> list[Frame]:
        return line_frames(linked, self._actions.promise) if one_per_line else clause_frames(linked)

    def action_variable(self, frame: Frame) -> Variable:
        return Variable(self.repertoire.nothing + 1, self._features.action(frame))

    def transition(self, previous: int) -> Block:
        """The features that join the action of the last event to this one."""
        return self._features.transition(None if previous == START else previous)

    def slot_variable(self, frame: Frame, action: int, slot: Slot) -> SlotVariable:
        if slot.type in (NUMBER, TEXT):
            literals = fillers.number_literals(frame) if slot.type == NUMBER else fillers.text_literals(frame)
            variable = Variable(len(literals) + 1, self.slots.literal_blocks(frame, action, slot, literals))
            return SlotVariable(slot, [*(x.value for x in literals), None], variable, [x.span for x in literals])
        if (key := (slot.type, slot.required)) not in self._values:
            names = [self.cast.names[entity] for entity in self.slots.fitting(*key).entities]
            self._values[key] = [*names] if slot.required else [*names, None]
        values = self._values[key]
        return SlotVariable(slot, values, Variable(len(values), self._features.slot(frame, action, slot)), [])


class Network:
    def __init__(self, layout: Layout, model: Model) -> None:
        self.layout, self.model = layout, model
        self._transitions: dict[int, Scores] = {}

    @classmethod
    def of(cls, domain: Domain, model: Model) -> "Network":
        return cls(Layout(domain, features_of(model)), model)

    def link(self, sentences: Iterable[Sentence]) -> Iterator[Linked]:
        return link_sentences(sentences, Linker(self.layout.cast, weights_of(self.model, "link")))

    def scored(self, frame: Frame) -> "Scored":
        return Scored(self, frame)

    def transition(self, previous: int) -> Scores:
        if previous not in self._transitions:
            variable = Variable(self.layout.repertoire.nothing + 1, [self.layout.transition(previous)])
            self._transitions[previous] = variable.scores(weights_of(self.model, "action"))
        return self._transitions[previous]


class Scored:
    """A frame's distributions. Those of an action's slots are computed when first asked for."""

    def __init__(self, network: Network, frame: Frame) -> None:
        self.network, self.frame, self.layout = network, frame, network.layout
        self._actions: dict[int | None, Scores] = {}
        self._slots: dict[int, list[tuple[SlotVariable, Scores]]] = {}
        self._best: dict[int, float] = {}

    @cached_property
    def action_variable(self) -> Variable:
        return self.layout.action_variable(self.frame)

    @cached_property
    def _action_scores(self) -> Scores:
        return self.action_variable.scores(weights_of(self.network.model, "action"))

    def actions(self, previous: int | None = None) -> Scores:
        """Log-probabilities, with no event last. Without `previous`, the frame is taken on its own."""
        if previous not in self._actions:
            transition = np.zeros(1) if previous is None else self.network.transition(previous)
            self._actions[previous] = log_softmax(self._action_scores + transition)
        return self._actions[previous]

    def slots(self, action: int) -> list[tuple[SlotVariable, Scores]]:
        """Each slot of the action with the log-probabilities of its values."""
        if action not in self._slots:
            weights, repertoire = weights_of(self.network.model, "slot"), self.layout.repertoire
            slots = repertoire.actions[action].slots if action != repertoire.nothing else ()
            variables = [self.layout.slot_variable(self.frame, action, slot) for slot in slots]
            self._slots[action] = [(each, each.variable.log_probabilities(weights)) for each in variables]
        return self._slots[action]

    def best_arguments(self, action: int) -> float:
        """The log-probability of the action's likeliest values."""
        if action not in self._best:
            self._best[action] = sum(float(scores[scores.argmax()]) for _, scores in self.slots(action))
        return self._best[action]
