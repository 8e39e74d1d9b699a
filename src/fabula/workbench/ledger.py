"""The rows of a gold.jsonl, to read and to change. Rows and keys that the workbench did not write are kept."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fabula.domain.arguments import spelt
from fabula.domain.model import NUMBER, TEXT, Domain
from fabula.domain.names import name_key
from fabula.learning.anchors import Anchors, Place
from fabula.learning.labels import RELINK, Label, Relink, gold_name, placed_rows
from fabula.texts.kinds import kind_by_ending
from fabula.texts.segments import Span, overlap

Json = dict[str, Any]

_OF_THE_PLACE = ("repeated", "lost", "gap")


@dataclass(frozen=True)
class Entry:
    raw: Json
    row: Label | Relink | None  # None for a row that is no label, such as an event that a rule added


@dataclass(frozen=True)
class Ledger:
    name: str  # of the text
    text: str
    entries: tuple[Entry, ...] = ()

    @classmethod
    def of(cls, rows: Sequence[tuple[int, Json]], name: str, text: str) -> "Ledger":
        located = placed_rows(((gold_name(name), *row) for row in rows), text, kind_by_ending(name))
        parsed = {line: row for _, line, row in located}
        return cls(name, text, tuple(Entry(raw, parsed.get(line)) for line, raw in rows))

    @property
    def corrections(self) -> list[Label | Relink]:
        return [entry.row for entry in self.entries if entry.row and entry.row.pinned]

    @property
    def other_labels(self) -> int:
        return sum(not entry.row.pinned for entry in self.entries if entry.row)

    def settled(self, span: Span, kind: type[Label] | type[Relink]) -> list[Any]:
        """The corrections of these words."""
        return [row for row in self.corrections if isinstance(row, kind) and not row.lost and overlap(row.span, span)]

    def pin(self, place: Place, events: Sequence[Json]) -> "Ledger":
        """These are all the events of the trigger at `place`."""
        return self.unpin(place.span, Label)._plus(place, events or [{"action": None, "args": {}}])

    def relink(self, place: Place, entities: Sequence[str], was: Sequence[str]) -> "Ledger":
        row = {"origin": RELINK, "entities": list(entities), "was": list(was)}
        return self.unpin(place.span, Relink)._plus(place, [row])

    def unpin(self, span: Span, kind: type[Label] | type[Relink]) -> "Ledger":
        return self.without(self.settled(span, kind).__contains__)

    def without(self, unwanted: Callable[[Label | Relink], bool]) -> "Ledger":
        """Only corrections are ever removed."""
        return Ledger(
            self.name, self.text, tuple(e for e in self.entries if not (e.row and e.row.pinned and unwanted(e.row)))
        )

    def with_events(self, change: Callable[[Label], Iterable[Json] | None]) -> "Ledger":
        """Gives each pinned event the keys that `change` has for it. With several sets of keys it becomes several."""
        rows: list[Json] = []
        for entry in self.entries:
            changed = change(entry.row) if isinstance(entry.row, Label) and entry.row.pinned else None
            for row in [entry.raw] if changed is None else (entry.raw | keys for keys in changed):
                rows += [row] * (changed is None or row not in rows)
        return self._of(rows)

    def renamed(self, old: str, new: str, domain: Domain) -> "Ledger":
        def swapped(name: Any) -> Any:
            return new if name_key(str(name)) == name_key(old) else name

        def changed(raw: Json) -> Json:
            if raw.get("origin") == RELINK:
                keys = (key for key in ("entities", "was") if raw.get(key))
                return raw | {key: list(dict.fromkeys(map(swapped, raw[key]))) for key in keys}
            action = domain.actions.get(spelt(raw["action"] or "", domain.actions))
            if action is None or "args" not in raw:
                return raw
            slots = {name_key(slot.name) for slot in action.slots if slot.type not in (NUMBER, TEXT)}
            args = {
                slot: swapped(v) if v is not None and name_key(slot) in slots else v for slot, v in raw["args"].items()
            }
            return raw | {"args": args}

        return self._of(changed(entry.raw) if entry.row else entry.raw for entry in self.entries)

    def with_action_renamed(self, old: str, new: str, slots: Mapping[str, str]) -> "Ledger":
        """`slots` has the new name of each old slot."""
        new_names = {name_key(before): after for before, after in slots.items()}

        def changed(raw: Json) -> Json:
            if name_key(raw.get("action") or "") != name_key(old):
                return raw
            tables = {key: raw[key] for key in ("args", "fillers") if key in raw}
            renamed = {key: {new_names.get(name_key(s), s): v for s, v in t.items()} for key, t in tables.items()}
            return raw | {"action": new} | renamed

        return self._of(changed(entry.raw) if isinstance(entry.row, Label) else entry.raw for entry in self.entries)

    def all_quoted(self) -> "Ledger":
        """Before an edit. Other labels get a quote too, or else they would come to point at the wrong words."""
        return self._of(self._rows(quote_all=True))

    def encoded(self) -> bytes | None:
        lines = (json.dumps(row, ensure_ascii=False) for row in self._rows())
        # As in `ground`'s own output, what a line splitter might trip over is escaped.
        safe = (line if line.isprintable() else json.dumps(json.loads(line)) for line in lines)
        return "".join(f"{line}\n" for line in safe).encode() or None

    def _rows(self, quote_all: bool = False) -> list[Json]:
        anchors, rows = Anchors(self.text, kind_by_ending(self.name)), []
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
                rows.append(placed(entry.raw, Place(row.sentence, row.span), anchors))
        return rows

    def _plus(self, place: Place, rows: Iterable[Json]) -> "Ledger":
        """In the order of the text, so that the file reads like the story."""
        added = self._of(place._asdict() | row | {"pinned": True} for row in rows).entries
        later = (at for at, entry in enumerate(self.entries) if entry.row and entry.row.span > place.span)
        at = next(later, len(self.entries))
        return Ledger(self.name, self.text, (*self.entries[:at], *added, *self.entries[at:]))

    def _of(self, rows: Iterable[Json]) -> "Ledger":
        return Ledger.of(list(enumerate(rows, 1)), self.name, self.text)


def placed(raw: Json, place: Place, anchors: Anchors) -> Json:
    """The row at this place, with what will find it again."""
    anchor, kept = anchors.anchor(place), {key: value for key, value in raw.items() if key not in _OF_THE_PLACE}
    return kept | place._asdict() | {"quote": anchor.quote} | ({"repeated": True} if anchor.repeated else {})
