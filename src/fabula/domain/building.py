"""Turns merged files into a checked `Domain`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from statistics import median

from fabula.domain import facts
from fabula.domain.declarations import declare
from fabula.domain.likeness import with_likes
from fabula.domain.logic import And, Atom, Derivation, Effect, dependencies, literals
from fabula.domain.model import Action, Choice, Domain, Exclusion, Rule
from fabula.domain.names import Names, name_key, refusal
from fabula.domain.schema import ActionEntry, DomainFile, RuleEntry
from fabula.domain.vocabulary import Scope, Vocabulary, scope_of
from fabula.errors import suggest

MAX_DERIVED_INPUTS = 50


def build(file: DomainFile, base: Domain, storybook: Callable[[], Domain]) -> Domain:
    """`base` is the PDDL world that the files include, or else empty. `storybook` loads what `like` refers to."""
    domain = facts.with_relations_declared(_with_gaps(declare(file, base), file, base), file.relations)
    if any(entry.like for entry in file.actions.values()):
        domain = with_likes(domain, file, storybook())
    vocabulary = Vocabulary(domain)
    domain = replace(domain, derivations=_derivations(file, domain, vocabulary))
    actions = dict(domain.actions)
    for name, entry in file.actions.items():
        action = actions[vocabulary.actions.resolve(name)]
        actions[action.name] = _with_formulas(action, entry, domain, vocabulary)
    goals = tuple(vocabulary.formula(text, {}) for text in file.goal)
    states = tuple(facts.first_state(entry, base.first_states[0], domain, vocabulary) for entry in file.first_state)
    rules = [_rule(name, rule, domain, vocabulary) for name, rule in file.rules.items() if rule.model_fields_set]
    off = {vocabulary.actions.resolve(name) for name, entry in file.actions.items() if not entry.enabled}
    return replace(
        domain,
        actions={name: action for name, action in actions.items() if name not in off},
        relations=facts.relations(file.relations, domain, vocabulary),
        first_states=states or base.first_states,
        goal=(And(goals) if goals[1:] else goals[0]) if goals else base.goal,
        exclusions=tuple(_exclusion(*item, domain, vocabulary) for item in file.exclusions.items() if item[1]),
        rules=tuple(rule for rule in rules if off.isdisjoint((rule.cause.action, rule.result.action))),
    )


def _with_gaps(domain: Domain, file: DomainFile, base: Domain) -> Domain:
    """A teller leaves out only cheap doings. A planner's actions are all fair game."""
    cheap = max(1, median([action.cost for action in domain.actions.values()] or [1]))
    unsaid = {name_key(name) for name, entry in file.actions.items() if entry.gap is None}
    actions = {
        name: replace(action, gap="own" if action.cost <= cheap else "never")
        for name, action in domain.actions.items()
        if name_key(name) in unsaid and name not in base.actions
    }
    return replace(domain, actions={**domain.actions, **actions})


def _derivations(file: DomainFile, domain: Domain, vocabulary: Vocabulary) -> tuple[Derivation, ...]:
    written = {}
    for name, entry in file.fluents.items():
        if entry.means:
            fluent = domain.fluents[vocabulary.fluents.resolve(name)]
            variables = tuple((f"?{slot.name}", slot.type) for slot in fluent.slots)
            head = Atom(fluent.name, tuple(variable for variable, _ in variables))
            written[Derivation(head, variables, vocabulary.formula(entry.means, scope_of(variables)))] = entry.means
    derivations = (*domain.derivations, *written)
    reach = dependencies(derivations)
    for derivation, text in written.items():
        name = derivation.head.name
        if len(reach[name] & reach.keys()) > MAX_DERIVED_INPUTS:
            raise refusal(f"'{name}' rests on more than {MAX_DERIVED_INPUTS} derived fluents. Use fewer.", text)
        if any(not positive and name in reach.get(atom.name, ()) for atom, positive in literals(derivation.body)):
            raise refusal(f"'{name}' depends on its own negation, so it has no one meaning. Break the circle.", text)
    return derivations


def _with_formulas(action: Action, entry: ActionEntry, domain: Domain, vocabulary: Vocabulary) -> Action:
    scope = scope_of((slot.name, slot.type) for slot in action.slots)
    if "preconditions" in entry.model_fields_set:
        parts = [vocabulary.precondition(text, scope) for text in entry.preconditions]
        waivers = tuple(part for part in parts if part[1])
        action = replace(action, preconditions=tuple(formula for formula, _ in parts), waivers=waivers)
    if "effects" in entry.model_fields_set:
        action = replace(action, effects=tuple(_effect(text, scope, domain, vocabulary) for text in entry.effects))
    return action


def _effect(text: str, scope: Scope, domain: Domain, vocabulary: Vocabulary) -> Effect:
    effect = vocabulary.effect(text, scope)
    name = effect.atom.name
    if domain.fluents[name].static:
        raise refusal(f"'{name}' is a static relation, which no action changes. Declare it as a plain fluent.", text)
    if any(derivation.head.name == name for derivation in domain.derivations):
        raise refusal(f"'{name}' is derived from other facts. Change those instead.", text)
    return effect


def _exclusion(name: str, sides: Mapping[str, list[str]], domain: Domain, vocabulary: Vocabulary) -> Exclusion:
    if len(sides) != 2:
        raise refusal(f"The exclusion '{name}' needs two keys, as in {{subject: animal, action: [talk, ask]}}.", name)
    return Exclusion(str(name), *(_choice(key, values, domain, vocabulary) for key, values in sides.items()))


def _choice(key: str, names: list[str], domain: Domain, vocabulary: Vocabulary) -> Choice:
    values: set[str] = set()
    if name_key(key) == "action":
        for name in names:
            of_kind = [
                action.name for action in domain.actions.values() if name_key(name) in map(name_key, action.kinds)
            ]
            values.update(of_kind)
            if vocabulary.actions.get(name) or not of_kind:
                values.add(vocabulary.actions.resolve(name))
        return Choice(None, frozenset(values))
    slots = Names("slot", dict.fromkeys(slot.name for action in domain.actions.values() for slot in action.slots))
    own = (slot for action in domain.actions.values() for slot in action.slots if slot.name == slots.get(key))
    listed = Names("value", (value for slot in own for value in slot.values))
    values.update(filter(None, map(listed.get, names)))
    for name in (name for name in names if not listed.get(name)):
        entity, kind = vocabulary.entities.get(name), vocabulary.types.get(name)
        if entity is None and kind is None:
            remedy = suggest(name, [*vocabulary.types, *domain.entities])
            raise refusal(f"'{name}' is neither a type nor an entity. {remedy}", name)
        values.update([entity] if entity else [], domain.of_type(kind) if kind else [])
    return Choice(slots.resolve(key.removeprefix("?"), key), frozenset(values))


def _rule(name: str, entry: RuleEntry, domain: Domain, vocabulary: Vocabulary) -> Rule:
    if not entry.cause or not entry.result:
        raise refusal(f"The rule '{name}' needs both 'if' and 'then'. Add the one that is missing.", name)
    cause, result = vocabulary.pattern(entry.cause), vocabulary.pattern(entry.result)
    bound = [value for _, value in cause.args]
    for _, value in result.args:
        if isinstance(value, str) and value.startswith("?") and value not in bound:
            raise refusal(f"The variable '{value[1:]}' is not in the rule's 'if'. Use one that is.", entry.result)
    for slot in domain.actions[result.action].slots:
        if slot.required and slot.name not in dict(result.args):
            raise refusal(f"'{result.action}' needs its slot '{slot.name}'. Add '{slot.name}=…'.", entry.result)
    return Rule(str(name), cause, result, entry.when)
