"""PDDL conditions and effects, as fabula's logic."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from fabula.domain.logic import TRUE, And, Atom, Effect, Equals, Exists, ForAll, Formula, Not, Or, Variables, conjuncts
from fabula.domain.model import ANY_TYPE
from fabula.domain.pddl.names import Names
from fabula.domain.pddl.syntax import Form, Node, Word, form
from fabula.errors import suggest

_CONNECTIVES = {"and", "or", "not", "imply", "exists", "forall", "when", "="}
_UNSUPPORTED = {
    **dict.fromkeys("< > <= >= increase decrease assign scale-up scale-down".split(), "Numeric fluents"),
    **dict.fromkeys("oneof probabilistic unknown".split(), "Uncertain facts and effects"),
    **dict.fromkeys("intends believes".split(), "Conditions on intentions and beliefs"),
    "preference": "Preferences",
}


@dataclass(frozen=True)
class Scope:
    """Reads formulas in which the given variables are bound."""

    names: Names
    ignored: dict[str, None]  # an ordered set of what has been passed over
    objects_known: bool = True  # without a problem, an unknown name may well be one of its objects
    bound: Mapping[str, str] = field(default_factory=dict)

    def binding(self, items: Sequence[Node]) -> tuple["Scope", Variables]:
        """The scope inside a list of variables. One that hides another is renamed, since effects are flattened."""
        fresh: dict[str, tuple[str, str]] = {}
        for name, types in self.names.typed(items):
            if name.text[0] != "?" or name.text == "?" or name.key in fresh:
                raise name.error(f"'{name.text}' is not a new variable. Give each its own name, as in ?who - person.")
            variable = name.text
            while variable in self.bound.values() or any(variable == other for other, _ in fresh.values()):
                variable += "'"
            fresh[name.key] = (variable, self.names.either(types))
        # A hidden variable stays listed, under a key that no word can match, so that its name is not used again.
        hidden = {f" {variable}": variable for variable in self.bound.values()}
        bound = {**hidden, **self.bound, **{key: variable for key, (variable, _) in fresh.items()}}
        return replace(self, bound=bound), tuple(fresh.values())

    def condition(self, node: Node) -> Formula:
        source = form(node, "a condition")
        match source.head:
            case "" if not source.items:
                return TRUE
            case "and":
                return And(tuple(part for item in source.rest for part in conjuncts(self.condition(item))))
            case "or":
                return Or(tuple(map(self.condition, source.rest)))
            case "not":
                return Not(self.condition(*source.operands(1, "(not CONDITION)")))
            case "imply":
                premise, conclusion = map(self.condition, source.operands(2, "(imply CONDITION CONDITION)"))
                return Or((Not(premise), conclusion))
            case "exists" | "forall":
                inner, variables, body = self._quantified(source)
                return (Exists if source.head == "exists" else ForAll)(variables, inner.condition(body))
            case "=":
                return Equals(*map(self._term, source.operands(2, "(= NAME NAME)")))
        return self.atom(source)

    def effects(self, node: Node) -> Iterator[Effect]:
        source = form(node, "an effect")
        if not source.items or self.skips_intention(source):
            return
        match source.head:
            case "and":
                for item in source.rest:
                    yield from self.effects(item)
            case "not":
                [operand] = source.operands(1, "(not FACT)")
                if not self.skips_intention(form(operand, "a fact")):
                    yield Effect(self.atom(operand), False)
            case "when":
                test, body = source.operands(2, "(when CONDITION EFFECT)")
                condition = conjuncts(self.condition(test))
                for effect in self.effects(body):
                    yield replace(effect, condition=And(condition + conjuncts(effect.condition)))
            case "forall":
                inner, variables, body = self._quantified(source)
                for effect in inner.effects(body):
                    yield replace(effect, variables=variables + effect.variables)
            case _:
                yield Effect(self.atom(source))

    def atom(self, node: Node) -> Atom:
        source = form(node, "a fact")
        if source.head in _UNSUPPORTED and source.head not in self.names.fluents:
            raise source.error(f"{_UNSUPPORTED[source.head]} ('{source.head}') are not supported. Use plain facts.")
        if not source.head or source.head in _CONNECTIVES or source.head[0] in "?:":
            raise source.error("Only a plain fact, such as (at ann home), can stand here. Check the brackets.")
        terms = tuple(map(self._term, source.rest))
        return Atom(self.names.fluent(source, len(terms)).name, terms)

    def skips_intention(self, source: Form) -> bool:
        """Intentions steer a story planner's search. No condition may test one, so they change nothing here."""
        is_predicate = source.head in self.names.fluents and all(isinstance(item, Word) for item in source.rest)
        if source.head == "intends" and not is_predicate:
            self.ignored["intentions"] = None
            return True
        return False

    def _quantified(self, source: Form) -> tuple["Scope", Variables, Node]:
        variables, body = source.operands(2, f"({source.head} (?x - type) BODY)")
        return *self.binding(form(variables, "variables").items), body

    def _term(self, name: Node) -> str:
        if not isinstance(name, Word):
            raise name.error("An argument is a name or a variable. Functions and timed facts are not supported.")
        if name.text[0] == "?":
            if name.key not in self.bound:
                visible = [variable for key, variable in self.bound.items() if key[0] == "?"]
                raise name.error(f"The variable '{name.text}' is not declared. {suggest(name.text, visible)}")
            return self.bound[name.key]
        if name.key not in self.names.entities:
            if self.objects_known:
                options = [*(entity.name for entity in self.names.entities.values()), *self.bound.values()]
                raise name.error(f"'{name.text}' is not in :objects or :constants. {suggest(name.text, options)}")
            self.names.add_object(name, (ANY_TYPE,))
        return self.names.entities[name.key].name
