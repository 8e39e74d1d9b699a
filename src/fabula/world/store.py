"""Reads and writes the stored facts of a state."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from typing import cast

from fabula.domain.model import NUMBER, TEXT, Domain, Fact, FirstState
from fabula.world.state import Content, State

Terms = tuple[str | None, ...]  # a fact's arguments, with None for any value
Change = tuple[str, Terms, bool | None]  # only a single-valued slot can be None, and only to clear it
_NOTHING_RULED_OUT: frozenset[str] = frozenset()


class Store:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._members = cache(lambda type_name: frozenset(domain.of_type(type_name)))
        self._types = {name: [slot.type for slot in fluent.slots] for name, fluent in domain.fluents.items()}
        self._defaults = {name: False if fluent.static else fluent.default for name, fluent in domain.fluents.items()}
        self.single_at = {  # the position, among the arguments, of each fluent's single-valued slot
            name: [slot.name for slot in fluent.slots].index(fluent.single)
            for name, fluent in domain.fluents.items()
            if fluent.single
        }
        self._shared: dict[Fact, Content] = {}
        self._initial = lru_cache(maxsize=2**16)(self._at_first)
        starts = [self._start(first) for first in domain.first_states]
        self._shared = {
            cell: content
            for cell, content in starts[0].cells.items()
            if all(other.cells.get(cell, ...) == content for other in starts[1:])
        }
        self._initial.cache_clear()
        self.first_states = [self._with(State({}, start.complete), dict(start.cells)) for start in starts]
        self._index: dict[tuple[str, int, str | None], list[Fact]] = {}
        for fact in sorted(self._true_in(self._shared)):
            for position, term in ((-1, None), *enumerate(fact[1:])):
                self._index.setdefault((fact[0], position, term), []).append(fact)

    def default(self, state: State, name: str) -> bool | None:
        """The value of a fact of which nothing has been said."""
        default = self._defaults.get(name, False)
        return False if default is None and state.complete else default

    def value(self, state: State, fact: Fact) -> bool | None:
        name = fact[0]
        if (at := self.single_at.get(name)) is None:
            return cast("bool | None", self._content(state, fact))
        content = self._content(state, fact[: at + 1] + fact[at + 2 :])
        if isinstance(content, frozenset):
            is_open = fact[at + 1] not in content and self._domain.admits(self._types[name][at], fact[at + 1])
            return None if is_open else False
        return content == fact[at + 1]

    def known(self, state: State, name: str, terms: Terms) -> list[Fact]:
        """The matching facts that have been made true, in order. Those that are true by default are not listed."""
        if (pattern := (name, *terms)) not in state.found:
            state.found[pattern] = self._known(state, name, terms)
        return state.found[pattern]

    def _known(self, state: State, name: str, terms: Terms) -> list[Fact]:
        if (at := self.single_at.get(name)) is not None and None not in (key := terms[:at] + terms[at + 1 :]):
            cell = cast(Fact, (name, *key))
            found = self._true_in({cell: self._content(state, cell)})
        else:
            position, term = next(((i, term) for i, term in enumerate(terms) if term is not None), (-1, None))
            shared = self._index.get((name, position, term), ())
            wanted = True if at is None else terms[at]
            own = {cell: held for cell, held in state.cells.items() if cell[0] == name and wanted in (None, held)}
            found = [fact for fact in shared if self._cell(fact) not in state.cells] + self._true_in(own)
        return sorted(f for f in found if all(term in (None, f[i]) for i, term in enumerate(terms, 1)))

    def well_typed(self, name: str, terms: Terms) -> Iterator[Fact]:
        """Every matching fact that the types allow, true or not."""
        kinds = zip(terms, self._types[name], strict=True)
        return product((name,), *(self._domain.of_type(kind) if term is None else (term,) for term, kind in kinds))

    def is_endless(self, name: str, terms: Terms) -> bool:
        """Whether a number or a text is left open, so that `well_typed` cannot list the facts."""
        return any(term is None and kind in (NUMBER, TEXT) for term, kind in zip(terms, self._types[name], strict=True))

    def changed(self, state: State, changes: Iterable[Change]) -> State:
        """Applies the changes in order. None puts a fact back to its default, which is unknown unless declared."""
        writes: dict[Fact, Content] = {}
        for name, terms, value in changes:
            at = self.single_at.get(name)
            key = terms if at is None else terms[:at] + terms[at + 1 :]
            cell = cast(Fact, (name, *key))
            if at is None:
                writes[cell] = self._silent(state, cell) if value is None else value
            elif (term := terms[at]) is None:
                writes[cell] = self._silent(state, cell) if value is None else False
            elif value:
                writes[cell] = term
            else:
                old = writes[cell] if cell in writes else self._content(state, cell)
                writes[cell] = self._without(old, term, self._types[name][at], value, self._silent(state, cell))
        return self._with(state, writes)

    def differences(self, before: State, after: State) -> dict[Fact, bool | None]:
        if before is after:
            return {}
        found: dict[Fact, bool | None] = {}
        for cell in sorted({cell for cell, _ in before.cells.items() ^ after.cells.items()}):
            old, new = self._content(before, cell), self._content(after, cell)
            facts = [cell]
            if (at := self.single_at.get(cell[0])) is not None:
                values = [content for content in (old, new) if isinstance(content, str)]
                if isinstance(new, frozenset):
                    values += sorted(new ^ old if isinstance(old, frozenset) else new)
                facts = [(*cell[: at + 1], value, *cell[at + 1 :]) for value in values]
            found |= {fact: now for fact in facts if (now := self.value(after, fact)) != self.value(before, fact)}
        return found

    def _without(self, old: Content, term: str, kind: str, value: bool | None, silent: Content) -> Content:
        """A shared cell's content once `term` is false or forgotten."""
        if value is False or silent is False:
            if not isinstance(old, frozenset):
                return False if old == term else old
            ruled_out = old | {term} if self._domain.admits(kind, term) else old
            return False if kind not in (NUMBER, TEXT) and ruled_out == self._members(kind) else ruled_out
        if isinstance(old, frozenset):
            return old - {term}
        if old is False:
            return self._members(kind) - {term}
        return silent if old == term else old  # the other values were false only because this one was true

    def _start(self, first: FirstState) -> State:
        facts = [*((fact, True) for fact in self._domain.relations), *first.facts.items()]
        return self.changed(State({}, first.complete), ((fact[0], fact[1:], value) for fact, value in facts))

    def _with(self, state: State, writes: dict[Fact, Content]) -> State:
        news = {
            cell: ... if content == self._initial(cell, state.complete) else content
            for cell, content in writes.items()
            if content != self._content(state, cell)
        }
        return state.replaced(news) if news else state

    def _content(self, state: State, cell: Fact) -> Content:
        content = state.cells.get(cell, ...)
        return self._initial(cell, state.complete) if content is ... else content

    def _at_first(self, cell: Fact, complete: bool) -> Content:
        content = self._shared.get(cell, ...)
        return self._silent(State({}, complete), cell) if content is ... else content

    def _silent(self, state: State, cell: Fact) -> Content:
        if (default := self.default(state, cell[0])) is False:
            return False
        kinds = self._types[cell[0]]
        if (at := self.single_at.get(cell[0])) is None:
            return default if all(map(self._domain.admits, kinds, cell[1:])) else False
        kinds, single = kinds[:at] + kinds[at + 1 :], kinds[at]
        open_ended = single in (NUMBER, TEXT) or self._members(single)
        return _NOTHING_RULED_OUT if open_ended and all(map(self._domain.admits, kinds, cell[1:])) else False

    def _cell(self, fact: Fact) -> Fact:
        return fact if (at := self.single_at.get(fact[0])) is None else fact[: at + 1] + fact[at + 2 :]

    def _true_in(self, cells: Mapping[Fact, Content]) -> list[Fact]:
        facts = []
        for cell, content in cells.items():
            if content is True:
                facts.append(cell)
            elif isinstance(content, str):
                at = self.single_at[cell[0]] + 1
                facts.append((*cell[:at], content, *cell[at:]))
        return facts
