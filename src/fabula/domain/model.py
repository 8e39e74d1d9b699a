"""A domain as the rest of fabula sees it: checked, with its includes merged."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from fabula.domain.logic import Derivation, Effect, Formula, free_variables

ANY_TYPE = "object"  # every entity has it, as in PDDL
NUMBER, TEXT = "number", "text"

Gender = Literal["male", "female", "neuter", "plural"]
Role = Literal["agent", "patient", "recipient", "instrument", "source", "destination", "location"]
Timing = Literal["before", "with", "after"]
Gap = Literal["never", "own", "any"]
Value = str | int | float
Fact = tuple[str, ...]  # a fluent's name, then its arguments


@dataclass(frozen=True)
class Look:
    """How an entity appears in an animation, where its name and type would suggest otherwise."""

    shape: str | None = None
    color: str | None = None
    size: float | None = None
    model: str | None = None  # the absolute path of a .glb file
    set: str | None = None
    clips: tuple[tuple[str, str], ...] = ()  # an action or motion, and the model's clip for it


@dataclass(frozen=True)
class Entity:
    name: str
    types: tuple[str, ...]
    gender: Gender | None = None
    aliases: tuple[str, ...] = ()
    members: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()  # wider names that it shares with others, such as "hunting tool"
    owner: str | None = None
    part_of: str | None = None
    look: Look = Look()


@dataclass(frozen=True)
class Slot:
    name: str
    type: str
    required: bool = True
    role: Role | None = None
    values: tuple[str, ...] = ()  # of a `text` slot that lists what it can hold


@dataclass(frozen=True)
class Action:
    name: str
    slots: tuple[Slot, ...] = ()
    description: str = ""
    examples: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()  # wider names for it, such as "take care of"
    preconditions: tuple[Formula, ...] = ()
    effects: tuple[Effect, ...] = ()
    cost: float = 1.0
    motion: str | None = None
    template: str | None = None
    gap: Gap = "any"  # whether a teller may leave it out; `own` is only as an event's own actor, and undoing nothing
    like: str | None = None  # the built-in action whose world it has
    waivers: tuple[tuple[Formula, tuple[str, ...]], ...] = ()  # preconditions, with the variables that must be empty

    def preconditions_within(self, variables: Set[str]) -> list[Formula]:
        """Those that apply when only the slots of these variables are filled."""
        waived = [formula for formula, without in self.waivers if not variables.isdisjoint(without)]
        return [each for each in self.preconditions if free_variables(each) <= variables and each not in waived]


@dataclass(frozen=True)
class Fluent:
    name: str
    slots: tuple[Slot, ...] = ()
    description: str = ""
    static: bool = False  # a relation: no action changes it, and what is not listed is false
    phrases: tuple[str, ...] = ()  # how a text or a question might put it, such as "is in"
    single: str | None = None  # the slot that has one value at a time, given the others
    default: bool | None = None  # what holds where the first state is silent
    fleeting: bool = False  # whether it changes so readily that a text need not say so


@dataclass(frozen=True)
class FirstState:
    facts: Mapping[Fact, bool] = field(default_factory=dict)
    weight: float = 1.0
    complete: bool = False  # whether an unlisted fact is false, or else unknown


@dataclass(frozen=True)
class Choice:
    variable: str | None  # a slot's name, or None for the action
    values: frozenset[str]

    def is_made(self, action: str, args: Mapping[str, Value]) -> bool:
        return (action if self.variable is None else args.get(self.variable)) in self.values


@dataclass(frozen=True)
class Exclusion:
    """No event makes both choices."""

    name: str
    first: Choice
    second: Choice

    def forbids(self, action: str, args: Mapping[str, Value]) -> bool:
        return self.first.is_made(action, args) and self.second.is_made(action, args)


@dataclass(frozen=True)
class Pattern:
    """The events of an action that fill these slots, each with the given value or with a variable such as `?X`."""

    action: str
    args: tuple[tuple[str, Value], ...] = ()


@dataclass(frozen=True)
class Rule:
    """An event that matches `cause` implies the event `result`."""

    name: str
    cause: Pattern
    result: Pattern
    timing: Timing = "after"  # when the result happens, relative to its cause


@dataclass(frozen=True)
class Script:
    """What the actions' templates are written in, and what makes a whole file of them."""

    style: str | None = None
    header: str = ""
    footer: str = ""
    indent: int = 0  # spaces before each line of a template


@dataclass(frozen=True)
class Domain:
    """What the user's world contains and what can be done in it."""

    types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each type's parents
    entities: Mapping[str, Entity] = field(default_factory=dict)
    actions: Mapping[str, Action] = field(default_factory=dict)
    narrator: str | None = None
    addressee: str | None = None
    fluents: Mapping[str, Fluent] = field(default_factory=dict)
    relations: frozenset[Fact] = frozenset()  # the true facts of the static fluents
    derivations: tuple[Derivation, ...] = ()
    axioms: tuple[Effect, ...] = ()  # applied to the first state and after each event, until they change nothing
    first_states: tuple[FirstState, ...] = (FirstState(),)
    goal: Formula | None = None
    exclusions: tuple[Exclusion, ...] = ()
    rules: tuple[Rule, ...] = ()
    script: Script = Script()

    def types_of(self, entity: str) -> frozenset[str]:
        """The entity's own types and all that they descend from."""
        return self._types_of[entity]

    def admits(self, type_name: str, value: str) -> bool:
        """Whether a slot of this type can hold the value. A `number` or `text` slot takes any."""
        return type_name in (NUMBER, TEXT) or type_name in self._types_of.get(value, ())

    def of_type(self, type_name: str) -> tuple[str, ...]:
        return self._of_type.get(type_name, ())

    @cached_property
    def _types_of(self) -> dict[str, frozenset[str]]:
        def closure(names: tuple[str, ...]) -> frozenset[str]:
            return frozenset((ANY_TYPE, *names)).union(*(closure(self.types.get(name, ())) for name in names))

        return {name: closure(entity.types) for name, entity in self.entities.items()}

    @cached_property
    def _of_type(self) -> dict[str, tuple[str, ...]]:
        members: dict[str, list[str]] = {}
        for entity, types in self._types_of.items():
            for name in types:
                members.setdefault(name, []).append(entity)
        return {name: tuple(entities) for name, entities in members.items()}
