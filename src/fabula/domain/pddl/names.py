"""The types, objects and predicates of a PDDL world. Names ignore case and keep the spelling first declared."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import groupby

from fabula.domain.model import ANY_TYPE, NUMBER, TEXT, Entity, Fluent, Slot
from fabula.domain.pddl.syntax import Form, Node, Word, form, word
from fabula.errors import suggest

_DASHES = "-–—"
_LONGEST_ALIAS = 4  # words; a longer comment is a remark


class Names:
    def __init__(self) -> None:
        self.types: dict[str, tuple[str, ...]] = {}
        self.entities: dict[str, Entity] = {}  # by key, as are the fluents
        self.fluents: dict[str, Fluent] = {}
        self.undeclared: list[str] = []  # predicates that were only used
        self._spellings = {ANY_TYPE: ANY_TYPE}

    def typed(self, items: Sequence[Node]) -> Iterator[tuple[Word, tuple[str, ...]]]:
        """Each name of `a b - type c`, with its type or the members of its `either`."""
        waiting: list[Word] = []
        nodes = iter(items)
        for node in nodes:
            name = word(node, "a name")
            if name.text[0] not in _DASHES:
                waiting.append(name)
                continue
            kind = replace(name, text=name.text[1:]) if name.text[1:] else next(nodes, None)
            if kind is None or not waiting:
                raise name.error("A '-' needs names before it and their type after it.")
            members = kind.rest if isinstance(kind, Form) and kind.head == "either" and kind.rest else (kind,)
            types = tuple(self._type(word(member, "a type")) for member in members)
            yield from ((each, types) for each in waiting)
            waiting = []
        yield from ((each, (ANY_TYPE,)) for each in waiting)

    def either(self, members: Iterable[str]) -> str:
        """One type that stands for any of these."""
        names = sorted(set(members))
        if ANY_TYPE in names or len(names) == 1:
            return ANY_TYPE if ANY_TYPE in names else names[0]
        union = " or ".join(names)
        self.types.setdefault(union, ())
        for name in names:
            self._add_parents(name, (union,))
        return union

    def declare_types(self, section: Form) -> None:
        for name, parents in self.typed(section.rest):
            self._add_parents(self._type(name), parents)
        try:
            TopologicalSorter(self.types).prepare()
        except CycleError as cycle:
            raise section.error(f"Types descend from each other: {' - '.join(cycle.args[1])}. Remove a link.") from None

    def declare_objects(self, section: Form, declared_types: Sequence[str]) -> None:
        lines = [list(group) for _, group in groupby(self.typed(section.rest), key=lambda pair: pair[0].line)]
        for line, following in zip(lines, [*lines[1:], None], strict=False):
            for name, types in line:
                if name.text[0] in "?:":
                    raise name.error(
                        f"'{name.text}' cannot name an object. Check the brackets, or drop its first sign."
                    )
                for kind in (kind for kind in types if kind not in declared_types):
                    problem = f"'{name.text}' has the type '{kind}', which is not in :types."
                    raise name.error(f"{problem} Declare it there, or use another. {suggest(kind, declared_types)}")
                # A comment over several objects of one type is a heading, such as "; the villagers".
                heads_more = following is not None and following[0][1] == types and not following[0][0].above
                comment = name.beside or ("" if heads_more or name.line == section.line else name.above)
                self.add_object(name, types, _aliases(comment, types) if len(line) == 1 else ())

    def add_object(self, name: Word, types: tuple[str, ...], aliases: tuple[str, ...] = ()) -> None:
        known = self.entities.get(name.key, Entity(name.text, ()))
        kinds = tuple(kind for kind in dict.fromkeys(known.types + types) if kind != ANY_TYPE)
        self.entities[name.key] = replace(known, types=kinds or (ANY_TYPE,), aliases=known.aliases + aliases)

    def declare_predicates(self, section: Form) -> None:
        for node in section.rest:
            # A comment above the section's own line is about the section.
            self.declare_predicate(node, node.beside or (node.above if node.line > section.line else ""))

    def declare_predicate(self, node: Node, description: str = "") -> Fluent:
        """A predicate that is declared again for other types takes them all."""
        declaration = form(node, "a predicate")
        if not declaration.head:
            raise node.error("A predicate begins with its name, as in (at ?who ?place).")
        slots = [(name.text, self.either(types)) for name, types in self.typed(declaration.rest)]
        if declaration.head in self.fluents:
            known = self.fluent(declaration, len(slots))
            pairs = zip(known.slots, slots, strict=True)
            fluent = replace(
                known, slots=tuple(replace(old, type=self.either((old.type, new))) for old, (_, new) in pairs)
            )
        else:
            fluent = Fluent(word(declaration.items[0], "a name").text, _slots(slots), description)
        self.fluents[declaration.head] = fluent
        return fluent

    def fluent(self, use: Form, arity: int) -> Fluent:
        """The predicate that `use` begins with. Its first use declares it, if nothing else has."""
        if use.head not in self.fluents:
            terms = [word(term, "an object or a variable").text for term in use.rest]
            slots = _slots([(term if term[0] == "?" else "thing", ANY_TYPE) for term in terms])
            self.fluents[use.head] = Fluent(word(use.items[0], "a name").text, slots)
            self.undeclared.append(self.fluents[use.head].name)
        fluent = self.fluents[use.head]
        if len(fluent.slots) != arity:
            raise use.error(
                f"'{fluent.name}' has {arity} argument(s) here but {len(fluent.slots)} elsewhere. Make them agree."
            )
        return fluent

    def _type(self, name: Word) -> str:
        # In fabula `number` and `text` take their value from the sentence; in PDDL they are ordinary types.
        spelled = f"{name.text} object" if name.key in (NUMBER, TEXT) else name.text
        spelled = self._spellings.setdefault(name.key, spelled)
        self._add_parents(spelled, ())
        return spelled

    def _add_parents(self, name: str, parents: tuple[str, ...]) -> None:
        if name != ANY_TYPE:
            merged = dict.fromkeys(self.types.get(name, ()) + parents)
            self.types[name] = tuple(parent for parent in merged if parent not in (ANY_TYPE, name))


def _slots(typed: list[tuple[str, str]]) -> tuple[Slot, ...]:
    names = [name.removeprefix("?") for name, _ in typed]
    return tuple(
        Slot(name if names.count(name) == 1 else f"{name}{at + 1}", typed[at][1]) for at, name in enumerate(names)
    )


def _aliases(comment: str, types: tuple[str, ...]) -> tuple[str, ...]:
    """The names in a comment such as "Indy, Dr Jones". A remark, a heading or a declaration gives none."""
    names = [name.strip(" .\"'“”") for name in comment.split(",")]
    headings = {kind.casefold() + ending for kind in types for ending in ("", "s", "es")}
    is_name = [0 < len(name.split()) <= _LONGEST_ALIAS and name.casefold() not in headings for name in names]
    return tuple(names) if all(is_name) and not any(sign in comment for sign in (" - ", "(", ":")) else ()
