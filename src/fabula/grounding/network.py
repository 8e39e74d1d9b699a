"""Ludwig's network for one frame: the previous action, then the action, then each argument on its own."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pkgutil import resolve_name
from weakref import WeakKeyDictionary

import numpy as np

from fabula import lexicon
from fabula.domain.model import Domain, Role, Slot, Value
from fabula.domain.words import split_name
from fabula.grounding.cast import Cast
from fabula.grounding.encoding import EncodedDomain
from fabula.grounding.features import TRIGGER, Features, trigger_context
from fabula.grounding.frames import Frame, Linked, frame_at, frames_of, link_sentences, with_frame
from fabula.grounding.loglinear import Block, Scores, Variable, log_softmax
from fabula.grounding.model import FEATURE_SETS, Model, features_of, weights_of
from fabula.grounding.natures import slot_roles
from fabula.grounding.referents import Linker
from fabula.grounding.repertoire import repertoire_of
from fabula.grounding.slots import Choices, slot_choices
from fabula.reading.cues import Sentence
from fabula.texts.segments import Span

START = -1  # the previous action, before there is one


@dataclass(slots=True)
class SlotVariable:
    slot: Slot
    choices: Choices
    variable: Variable

    @property
    def values(self) -> list[Value | None]:
        return self.choices.values


class Layout:
    """The variables and features of a domain, which do not depend on weights."""

    def __init__(self, domain: Domain, features: str = "full") -> None:
        self.domain, self.cast, self.repertoire = domain, Cast(domain), repertoire_of(domain)
        self.encoded = EncodedDomain(self.cast, self.repertoire)
        self.roles, self.tools, self.setting = cache(self._roles), cache(self._tools), cache(self._setting)
        self._choices = WeakKeyDictionary[Frame, dict[int, list[Choices]]]()
        self._features: Features = resolve_name(FEATURE_SETS[features])(self)

    def action_variable(self, frame: Frame) -> Variable:
        blocks = self._features.action(frame) if self.repertoire.actions else []
        return Variable(self.repertoire.nothing + 1, blocks)

    def transition(self, previous: int) -> Block:
        """The features that join the action of the last event to this one."""
        return self._features.transition(None if previous == START else previous)

    def slot_variables(self, frame: Frame, action: int) -> list[SlotVariable]:
        slots = self.repertoire.actions[action].slots
        return [
            SlotVariable(slot, each, Variable(len(each.values), self._features.slot(frame, action, slot, each)))
            for slot, each in zip(slots, self.choices(frame, action), strict=True)
        ]

    def choices(self, frame: Frame, action: int) -> list[Choices]:
        """They are kept for as long as the frame is, since learning goes over it often."""
        known = self._choices.setdefault(frame, {})
        if action not in known:
            roles = {} if frame.clause.roles is None else self.roles(action)
            known[action] = list(slot_choices(self.encoded, frame, action, roles))
        return known[action]

    def _roles(self, action: int) -> dict[str, Role]:
        return slot_roles(self.repertoire.actions[action], self.cast.type_natures)

    def _setting(self, action: int) -> frozenset[str]:
        """The slots that only say where something is done to something else. The state knows that, not the words."""
        roles = self.roles(action)
        places = {name for name, role in roles.items() if role == "location"}
        return self.encoded.supplied(action) & places if len(roles) - len(places) > 1 else frozenset()

    def _tools(self, action: int, slot: Slot) -> list[int]:
        """The slot's values that are declared for the action, as a "sewing tool" is."""
        verbs = self.repertoire.meanings[action].name_verbs
        verb = max(verbs, key=verbs.__getitem__, default="")
        found = [
            position
            for entity, position in self.cast.fitting(slot.type).positions.items()
            for word in split_name(" ".join(self.cast.entities[entity].kinds)).split()
            if word.endswith("ing") and lexicon.lemma(word, "verb", True) == verb
        ]
        return found if found and self.roles(action)[slot.name] == "instrument" else []


class Network:
    def __init__(self, layout: Layout, model: Model) -> None:
        self.layout, self.model = layout, model
        self.transition, self.as_weighed = cache(self._transition), cache(self._as_weighed)
        self._has_taught_triggers = any(context.startswith(TRIGGER) for context in weights_of(model, "action").table)

    @classmethod
    def of(cls, domain: Domain, model: Model) -> "Network":
        return cls(Layout(domain, features_of(model)), model)

    def link(
        self, sentences: Iterable[Sentence], pins: Mapping[Span, tuple[str, ...]] | None = None
    ) -> Iterator[Linked]:
        """`pins` gives the entities of a mention by the span of its head word."""
        encoded = self.layout.encoded
        return link_sentences(sentences, encoded, Linker(encoded, weights_of(self.model, "link"), pins or {}))

    def frames(self, linked: Linked, one_per_line: bool) -> list[Frame]:
        """The reader's, and one for each other word that the model was taught to take for a trigger."""
        frames, taught = frames_of(linked, one_per_line), weights_of(self.model, "action").table
        if one_per_line or linked.sentence.kind == "heading" or not self._has_taught_triggers:
            return frames
        for word in linked.sentence.words:
            if trigger_context(word) in taught and not any(frame.covers(word.span) for frame in frames):
                frames = with_frame(frames, frame_at(linked, word.span))
        return frames

    def scored(self, frame: Frame) -> "Scored":
        return Scored(self, frame)

    def _transition(self, previous: int) -> Scores:
        variable = Variable(self.layout.repertoire.nothing + 1, [self.layout.transition(previous)])
        return variable.scores(weights_of(self.model, "action"))

    def _as_weighed(self, previous: int | None) -> int | None:
        """None for a previous action that no weight speaks of."""
        return previous if previous is not None and self.transition(previous).any() else None


class Scored:
    """A frame's distributions: all that decoding knows of the text. Slots are scored when first asked for."""

    def __init__(self, network: Network, frame: Frame) -> None:
        self.network, self.frame, self.layout = network, frame, network.layout
        self._actions: dict[int | None, Scores] = {}
        self._slots: dict[int, list[tuple[SlotVariable, Scores]]] = {self.layout.repertoire.nothing: []}

    @cached_property
    def action_variable(self) -> Variable:
        return self.layout.action_variable(self.frame)

    @cached_property
    def _action_scores(self) -> Scores:
        return self.action_variable.scores(weights_of(self.network.model, "action"))

    def actions(self, previous: int | None = None) -> Scores:
        """Log-probabilities, with no event last. Without `previous`, the frame is taken on its own."""
        if (previous := self.network.as_weighed(previous)) not in self._actions:
            transition = np.zeros(1) if previous is None else self.network.transition(previous)
            self._actions[previous] = log_softmax(self._action_scores + transition)
        return self._actions[previous]

    def slots(self, action: int) -> list[tuple[SlotVariable, Scores]]:
        """Each slot of the action with the log-probabilities of its values."""
        if action not in self._slots:
            weights, variables = weights_of(self.network.model, "slot"), self.layout.slot_variables(self.frame, action)
            self._slots[action] = [(each, each.variable.log_probabilities(weights)) for each in variables]
        return self._slots[action]

    def best_arguments(self, action: int) -> float:
        """The log-probability of the action's likeliest values."""
        return sum(float(scores[scores.argmax()]) for _, scores in self.slots(action))

    def in_cast(self, action: int) -> float:
        """The chance that the cast has all that the action needs. A line's actions allow for it already."""
        if self.frame.whole_line:
            return 1.0
        setting = self.layout.setting(action)
        return math.prod(1 - each.choices.stranger for each, _ in self.slots(action) if each.slot.name not in setting)
