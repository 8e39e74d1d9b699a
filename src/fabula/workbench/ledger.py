"""The rows of a gold.jsonl, to read and to change. Rows and keys that the workbench did not write are kept."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from fabula.domain.arguments import spelt
from fabula.domain.model import NUMBER, TEXT, Domain
from fabula.domain.names import name_key
from fabula.learning.anchors import Anchors, Place
from fabula.learning.labels import GOLD_FILE, RELINK, Label, Relink, placed_rows
from fabula.texts.segments import Span, overlap
from fabula.world.act import Act

Json = dict[str, Any]


@dataclass(frozen=True)
class Entry:
    raw: Json
    row: Label | Relink | None  # None for a row that is no label, such as an event that a rule added


@dataclass(frozen=True)
class Ledger:
    text: str
    entries: tuple[Entry, ...] = ()

    @classmethod
    def of(cls, rows: Sequence[tuple[int, Json]], text: str) -> "Ledger":
        placed = {line: row for _, line, row in placed_rows(((GOLD_FILE, *row) for row in rows), text)}
        return cls(text, tuple(Entry(raw, placed.get(line)) for line, raw in rows))

    @property
    def corrections(self) -> list[Label | Relink]:
        return [entry.row for entry in self.entries if entry.row and entry.row.pinned]

    @property
    def other_labels(self) -> int:
        return sum(not entry.row.pinned for entry in self.entries if entry.row)

    def pin(self, place: Place, acts: Sequence[Act]) -> "Ledger":
        """These are all the events of the trigger at `place`."""
        rows: list[Json] = [{"action": act.action, "args": dict(act.args)} for act in acts]
        return self.unpin(place.span, Label)._plus(place, rows or [{"action": None, "args": {}}])

    def relink(self, place: Place, entities: Sequence[str]) -> "Ledger":
        return self.unpin(place.span, Relink)._plus(place, [{"origin": RELINK, "entities": list(entities)}])

    def unpin(self, span: Span, kind: type[Label] | type[Relink]) -> "Ledger":
        return self.without(lambda row: isinstance(row, kind) and not row.lost and overlap(row.span, span))

    def without(self, unwanted: Callable[[Label | Relink], bool]) -> "Ledger":
        """Only corrections are ever removed."""
        return Ledger(self.text, tuple(e for e in self.entries if not (e.row and e.row.pinned and unwanted(e.row))))

    def renamed(self, old: str, new: str, domain: Domain) -> "Ledger":
        def swapped(name: Any) -> Any:
            return new if name_key(str(name)) == name_key(old) else name

        def changed(raw: Json) -> Json:
            if raw.get("origin") == RELINK:
                return raw | {"entities": list(dict.fromkeys(map(swapped, raw["entities"])))}
            action = domain.actions.get(spelt(raw["action"] or "", domain.actions))
            if action is None or "args" not in raw:
                return raw
            slots = {name_key(slot.name) for slot in action.slots if slot.type not in (NUMBER, TEXT)}
            args = {
                slot: swapped(v) if v is not None and name_key(slot) in slots else v for slot, v in raw["args"].items()
            }
            return raw | {"args": args}

        return self._of(changed(entry.raw) if entry.row else entry.raw for entry in self.entries)

    def moved_to(self, text: str) -> "Ledger":
        """After an edit. Other labels get a quote too, or else they would point at the wrong words."""
        return Ledger.of(list(enumerate(self._rows(quote_all=True), 1)), text)

    def encoded(self) -> bytes | None:
        lines = (json.dumps(row, ensure_ascii=False) for row in self._rows())
        # As in `ground`'s own output, what a line splitter might trip over is escaped.
        safe = (line if line.isprintable() else json.dumps(json.loads(line)) for line in lines)
        return "".join(f"{line}\n" for line in safe).encode() or None

    def _rows(self, quote_all: bool = False) -> list[Json]:
        anchors, rows = Anchors(self.text), []
        for entry in self.entries:
            row = entry.row
            if (
                row is None
                or row.lost
                or row.sentence[1] > len(self.text)
                or not (row.quote or row.pinned or quote_all)
            ):
                rows.append(entry.raw)
            else:
                place = Place(row.sentence, row.span)
                rows.append(entry.raw | place._asdict() | {"quote": anchors.quote(place)})
        return rows

    def _plus(self, place: Place, rows: Iterable[Json]) -> "Ledger":
        """In the order of the text, so that the file reads like the story."""
        added = self._of(place._asdict() | row | {"pinned": True} for row in rows).entries
        later = (at for at, entry in enumerate(self.entries) if entry.row and entry.row.span > place.span)
        at = next(later, len(self.entries))
        return Ledger(self.text, (*self.entries[:at], *added, *self.entries[at:]))

    def _of(self, rows: Iterable[Json]) -> "Ledger":
        return Ledger.of(list(enumerate(rows, 1)), self.text)
