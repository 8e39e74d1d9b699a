"""A PDDL domain and problem, as one Domain."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from fabula.domain.logic import And, Atom, Derivation, Effect, Exists, Formula, conjuncts, literals
from fabula.domain.model import ANY_TYPE, Action, Domain, Fact, FirstState, Slot
from fabula.domain.pddl.formulas import Scope
from fabula.domain.pddl.guards import with_guard_types
from fabula.domain.pddl.names import Names
from fabula.domain.pddl.syntax import Form, Node, Word, fields, form, parse, word
from fabula.errors import DomainError, FabulaWarning, suggest

_SECTIONS = {
    "domain": ":requirements :types :constants :predicates :functions :action :axiom :derived".split(),
    "problem": ":domain :requirements :objects :init :goal :metric :length".split(),
}
_UNSUPPORTED = ":durative-action :process :event :constraints :task :method :htn :extends :timeless".split()
_CONSENT = (":agents", ":consent", ":consenting")  # who must want an action, for a story planner


def read_pddl(domain: Path, problem: Path | None = None) -> Domain:
    """Reads both files, and warns once of all that it passes over. The domain's file may also hold the problem."""
    definitions = _definitions(domain, "domain")
    if problem is not None:
        definitions["problem"] = _definitions(problem, "problem")["problem"]
    reader = _Reader(definitions)
    result = reader.read()
    notes = [f"Ignored: {', '.join(reader.scope.ignored)}."] if reader.scope.ignored else []
    if reader.names.undeclared:
        notes.append(f"Used without being in :predicates: {', '.join(reader.names.undeclared)}.")
    if notes:
        warnings.warn(f"{domain}: {' '.join(notes)}", FabulaWarning, stacklevel=2)
    return result


def _definitions(path: Path, needed: str) -> dict[str, Form]:
    found: dict[str, Form] = {}
    for node in parse(path):
        definition = form(node, "a definition")
        if definition.head == "in-package":  # a relic of Lisp
            continue
        title = definition.rest[0] if definition.head == "define" and definition.rest else None
        if not isinstance(title, Form) or title.head not in _SECTIONS:
            raise node.error(f"This is outside (define ({needed} NAME) ...). Move it inside, or check the brackets.")
        if found.setdefault(title.head, definition) is not definition:
            raise node.error(f"This is a second {title.head}. Keep one in each file.")
    if needed not in found:
        raise DomainError(f"This file has no (define ({needed} NAME) ...). Give a PDDL {needed} here.", path)
    return found


class _Reader:
    def __init__(self, definitions: dict[str, Form]) -> None:
        self.names = Names()
        self.scope = Scope(self.names, {}, objects_known="problem" in definitions)
        self.sections: defaultdict[str, list[Form]] = defaultdict(list)
        for kind, definition in definitions.items():
            for node in definition.rest[1:]:
                section = form(node, "a section")
                if section.head in _UNSUPPORTED:
                    raise node.error(f"'{section.head}' is not supported. Restate it with plain actions and facts.")
                if section.head not in _SECTIONS[kind]:
                    raise node.error(f"A {kind} has no '{section.head}'. {suggest(section.head, _SECTIONS[kind])}")
                self.sections[section.head].append(section)
        name = _title(form(definitions["domain"].rest[0], "a title"))
        for section in self.sections[":domain"]:
            if _title(section) != name:
                self.scope.ignored[f"that the problem is for the domain '{_title(section)}', not '{name}'"] = None

    def read(self) -> Domain:
        for section in self.sections[":types"]:
            self.names.declare_types(section)
        declared = [ANY_TYPE, *self.names.types]
        for section in self.sections[":constants"] + self.sections[":objects"]:
            self.names.declare_objects(section, declared)
        for section in self.sections[":predicates"]:
            self.names.declare_predicates(section)
        derivations = [self._derivation(section) for section in self.sections[":derived"]]
        actions = self._actions()
        axioms = [effect for section in self.sections[":axiom"] for effect in self._axiom(section)]
        facts = self._first_facts()
        goals = [self.scope.condition(item) for section in self.sections[":goal"] for item in section.rest]
        for section in self.sections[":metric"] + self.sections[":length"]:
            is_least = any(isinstance(item, Word) and item.key == "minimize" for item in section.rest)
            if not (is_least and any(map(_is_total_cost, section.rest))):
                self.scope.ignored[section.head] = None

        effects = [effect for action in actions for effect in action.effects]
        stored = {effect.atom.name for effect in effects} | {fact[0] for fact in facts} | _triggered(axioms)
        self._check_derived(derivations, stored)
        derivations += [_as_derivation(axiom) for axiom in axioms if axiom.atom.name not in stored]
        changing = {effect.atom.name for effect in effects + axioms} | {each.head.name for each in derivations}
        domain = Domain(
            types=self.names.types,
            entities={entity.name: entity for entity in self.names.entities.values()},
            actions={action.name: action for action in actions},
            fluents={f.name: replace(f, static=f.name not in changing) for f in self.names.fluents.values()},
            relations=frozenset(fact for fact in facts if fact[0] not in changing),
            derivations=tuple(derivations),
            axioms=tuple(axiom for axiom in axioms if axiom.atom.name in stored),
            first_states=(FirstState({fact: True for fact in facts if fact[0] in changing}, complete=True),),
            goal=And(tuple(part for goal in goals for part in conjuncts(goal))) if goals else None,
        )
        return with_guard_types(domain)

    def _actions(self) -> list[Action]:
        actions: dict[str, Action] = {}
        costs: dict[str, list[float]] = {}
        for section in self.sections[":action"]:
            if not section.rest or (name := word(section.rest[0], "the action's name")).text[0] in ":?":
                raise section.error("This action has no name. Put one after :action.")
            if name.key in actions:
                raise name.error(f"There is already an action '{name.text}'. Rename one of them.")
            parts = fields(section.rest[1:], (":parameters", ":precondition", ":effect"), _CONSENT)
            self.scope.ignored.update({key: None for key in _CONSENT if key in parts})
            empty = replace(section, items=())
            scope, variables = self.scope.binding(form(parts.get(":parameters", empty), "parameters").items)
            effects = list(_and_parts(parts.get(":effect", empty)))
            costs[name.key] = [self._cost(effect) for effect in effects if _is_charge(effect)]
            actions[name.key] = Action(
                name.text,
                tuple(Slot(variable[1:], kind) for variable, kind in variables),
                section.above or name.beside or parts.get(":parameters", empty).above,
                preconditions=conjuncts(scope.condition(parts.get(":precondition", empty))),
                effects=tuple(each for effect in effects if not _is_charge(effect) for each in scope.effects(effect)),
            )
        # Once any action has a cost, PDDL makes the others free.
        charged = any(costs.values())
        return [replace(action, cost=float(sum(costs[key])) if charged else 1.0) for key, action in actions.items()]

    def _cost(self, charge: Form) -> float:
        _, amount = charge.operands(2, "(increase (total-cost) NUMBER)")
        if not isinstance(amount, Word):
            self.scope.ignored["costs that depend on the arguments (each counts as 1)"] = None
            return 1.0
        if not re.fullmatch(r"\d{1,15}(\.\d*)?|\.\d+", amount.text):
            raise amount.error(f"'{amount.text}' is not a cost. Use a number, 0 or more.")
        return float(amount.text)

    def _derivation(self, section: Form) -> Derivation:
        first, body = section.operands(2, "(:derived (NAME ?x - type) CONDITION)")
        head = form(first, "a predicate")
        scope, variables = self.scope.binding(head.rest)
        if head.head not in self.names.fluents:
            self.names.declare_predicate(head, section.above)
        atom = Atom(self.names.fluent(head, len(variables)).name, tuple(variable for variable, _ in variables))
        return Derivation(atom, variables, scope.condition(body))

    def _axiom(self, section: Form) -> Iterator[Effect]:
        parts = fields(section.rest, (":vars", ":context", ":implies"))
        if ":implies" not in parts:
            raise section.error("This axiom says nothing. Add :implies and a fact.")
        empty = replace(section, items=())
        scope, variables = self.scope.binding(form(parts.get(":vars", empty), "variables").items)
        context = conjuncts(scope.condition(parts.get(":context", empty)))
        for effect in scope.effects(parts[":implies"]):
            condition = And(context + conjuncts(effect.condition))
            yield replace(effect, condition=condition, variables=variables + effect.variables)

    def _first_facts(self) -> list[Fact]:
        facts: dict[Fact, bool] = {}
        for listed in (
            part for section in self.sections[":init"] for item in section.rest for part in _and_parts(item)
        ):
            value = listed.head != "not"
            source = listed if value else form(listed.operands(1, "(not FACT)")[0], "a fact")
            # A number can only be a cost, since anything else that uses one is refused.
            if source.head == "=" or self.scope.skips_intention(source):
                continue
            strangers = [term for term in source.rest if isinstance(term, Word) and term.key not in self.names.entities]
            if strangers and all(isinstance(term, Word) for term in source.rest):
                place = f"{source.file.name}:{source.line}"
                self.scope.ignored[f"a fact about '{strangers[0].text}', which is not in :objects ({place})"] = None
                continue
            atom = self.scope.atom(source)
            if facts.setdefault((atom.name, *atom.terms), value) != value:
                raise source.error("This fact is both true and false in :init. Remove one of the two.")
        return [fact for fact, value in facts.items() if value]

    def _check_derived(self, derivations: list[Derivation], stored: set[str]) -> None:
        for section, derivation in zip(self.sections[":derived"], derivations, strict=True):
            name = derivation.head.name
            if name in stored:
                raise section.error(f"'{name}' is derived, so no effect or :init may set it. Remove it there.")
            if _denies_itself(name, [(each.head.name, each.body) for each in derivations]):
                raise section.error(f"'{name}' is derived from its own negation, which has no meaning. Break the loop.")


def _title(section: Form) -> str:
    return " ".join(word(item, "a name").key for item in section.rest)


def _and_parts(node: Node) -> Iterator[Form]:
    source = form(node, "a fact or an effect")
    if source.head == "and":
        for item in source.rest:
            yield from _and_parts(item)
    elif source.items:
        yield source


def _is_total_cost(node: Node) -> bool:
    return (node.head if isinstance(node, Form) else word(node, "a name").key) == "total-cost"


def _is_charge(effect: Form) -> bool:
    return effect.head == "increase" and any(map(_is_total_cost, effect.rest[:1]))


def _denies_itself(name: str, rules: list[tuple[str, Formula]]) -> bool:
    """Whether the predicate depends on itself through a negation."""
    reached, waiting = set(), [(name, False)]
    while waiting:
        current, negated = waiting.pop()
        for atom, positive in (literal for head, body in rules if head == current for literal in literals(body)):
            if (step := (atom.name, negated or not positive)) not in reached:
                reached.add(step)
                waiting.append(step)
    return (name, True) in reached


def _triggered(axioms: list[Effect]) -> set[str]:
    """The predicates that axioms switch on and off, as in story planners, rather than define, as in PDDL 1.2."""
    rules = [(axiom.atom.name, axiom.condition) for axiom in axioms]
    return {axiom.atom.name for axiom in axioms if not axiom.value or _denies_itself(axiom.atom.name, rules)}


def _as_derivation(axiom: Effect) -> Derivation:
    named = tuple(pair for pair in axiom.variables if pair[0] in axiom.atom.terms)
    others = tuple(pair for pair in axiom.variables if pair not in named)
    return Derivation(axiom.atom, named, Exists(others, axiom.condition) if others else axiom.condition)
