"""Turns a sentence's outcomes into events, skipped clauses and the events that rules add."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from fabula.decoding.arguments import doubts_of, place_left
from fabula.decoding.decoder import Decided
from fabula.decoding.events import Alternative, Event, Skipped
from fabula.decoding.scenes import Scene
from fabula.decoding.settings import Settings
from fabula.domain.model import Domain
from fabula.grounding.facts import only_states
from fabula.grounding.frames import Frame, Linked
from fabula.world.act import Act
from fabula.world.rules import consequences

NOT_IN_CAST = "an actor who is not in the cast"
_RECALLED = 3  # events; a rule does not add what has only just been told


def _echoes(this: Decided, other: Decided) -> bool:
    """Whether a word only completes its verb's own event, as in "fell asleep" and "gave a laugh"."""
    frame, verb = this.options.scored.frame, other.options.scored.frame.clause.trigger
    word = frame.sentence.words[frame.clause.trigger]
    completes = word.head == verb != frame.clause.trigger and word.relation in ("xcomp", "obj", "compound:prt")
    return completes and this.option == other.option and bool(this.option.acts) and not this.options.pinned


class Narrator:
    """Serves one text."""

    def __init__(self, source: str, domain: Domain, settings: Settings, told: Iterable[Event] = ()) -> None:
        """It goes on after the events already `told`."""
        self._source, self._domain, self._settings = source, domain, settings
        self._counts = Counter[str]()
        self._recent: deque[Act] = deque(maxlen=_RECALLED)
        self._last_line: str | None = None  # the id of the event that spoke the sentence before
        for event in told:
            self._counts[event.id[0]] += event.origin != "gap"
            if event.origin == "stated":
                self._recent.append(Act(event.action, tuple(event.args.items())))

    def rows(self, linked: Linked, outcomes: list[Decided], scene: Scene | None = None) -> Iterator[Event | Skipped]:
        sentence = linked.sentence
        if sentence.kind == "heading":
            yield Skipped(source=self._source, sentence=sentence.span, span=sentence.span, reason="a heading")
        rows: list[Event | Skipped] = []
        first_ids: dict[int, str] = {}
        over, self._last_line = self._last_line if sentence.simultaneous else None, None
        for decided in (each for each in outcomes if not any(_echoes(each, other) for other in outcomes)):
            frame = decided.options.scored.frame
            events = [replace(event, scene=scene) for event in self._events(decided, first_ids)]
            if events and frame.speech is not None:
                events[0], self._last_line = replace(events[0], with_=over or events[0].with_), events[0].id
            if events or frame.clause.is_plain or frame.whole_line or decided.options.pinned:
                rows += events or [self._skipped(frame, self._reason(decided))]
            if frame.clause.quotation is not None:
                parts = sentence.quotations[frame.clause.quotation].parts
                rows.append(replace(self._skipped(frame, "only said"), span=(parts[0][0], parts[-1][1])))
        yield from self._with_consequences(rows)

    def _id(self, prefix: str) -> str:
        self._counts[prefix] += 1
        return f"{prefix}{self._counts[prefix]}"

    def _events(self, decided: Decided, first_ids: dict[int, str]) -> list[Event]:
        frame, events = decided.options.scored.frame, []
        clause, others = frame.clause, frame.sentence.clauses
        partners = [clause.during, *(other.trigger for other in others if other.during == clause.trigger)]
        for filled in decided.options.filled[decided.option]:
            together = (first_ids[key] for key in (clause.trigger, *partners) if key is not None and key in first_ids)
            events.append(
                Event(
                    source=self._source,
                    id=self._id("e"),
                    sentence=frame.sentence.span,
                    span=frame.span,
                    action=filled.act.action,
                    args=dict(filled.act.args),
                    probability=round(decided.probability(decided.option), 4),
                    with_=next(together, None),
                    mentions=filled.mentions,
                    speech=frame.speech,
                    alternatives=self._alternatives(decided),
                    time=frame.time,
                    from_=place_left(frame, filled, decided.options.scored.layout.cast),
                    read_by=self._read_by(decided),
                    doubts=doubts_of(decided, filled),
                )
            )
            first_ids.setdefault(clause.trigger, events[-1].id)
        return events

    def _read_by(self, decided: Decided) -> str | None:
        if not self._settings.llm or decided.option == decided.options.advised:
            return self._settings.llm
        return "correction" if decided.options.pinned else "fabula"

    def _alternatives(self, decided: Decided) -> tuple[Alternative, ...]:
        if self._settings.top == 1:
            return ()
        ranked = sorted(decided.posteriors.items(), key=lambda item: (item[0] != decided.option, -item[1]))
        return tuple(
            Alternative(tuple((act.action, dict(act.args)) for act in option.acts), round(chance, 4))
            for option, chance in ranked
            if option.acts
        )[: self._settings.top]

    def _skipped(self, frame: Frame, reason: str) -> Skipped:
        return Skipped(source=self._source, sentence=frame.sentence.span, span=frame.span, reason=reason)

    def _reason(self, decided: Decided) -> str:
        scored = decided.options.scored
        frame = scored.frame
        if decided.options.pinned:
            return "corrected to no event"
        if frame.sentence.is_slugline:
            return "a heading"
        if only_states(frame.clause, frame.linked.facts, scored.layout.cast):
            return "states a fact"
        if frame.unreal or not scored.layout.repertoire.actions:
            return frame.unreal or "no fitting action"
        if slot := decided.options.lacking.get(decided.option.action):
            return f"no value for the required slot '{slot}'"
        best = int(scored.actions().argmax())
        if frame.linked.trigger(frame.clause).stranger > 0.5:
            return "no known actor" if frame.sentence.is_passive(frame.clause) else NOT_IN_CAST
        for each, _ in (slot for slot in scored.slots(best) if slot[0].choices.stranger > 0.5):
            return f"no value for the required slot '{each.slot.name}'"
        return (
            "below the threshold" if self._settings.threshold and best != decided.option.action else "no fitting action"
        )

    def _with_consequences(self, rows: list[Event | Skipped]) -> Iterator[Event | Skipped]:
        events = [row for row in rows if isinstance(row, Event)]
        acts = [Act(event.action, tuple(event.args.items())) for event in events]
        added: dict[tuple[str, bool], list[Event]] = {}
        for cause, act, timing in consequences(self._domain, acts, self._recent):
            event = events[cause]
            added.setdefault((event.id, timing == "before"), []).append(
                Event(
                    source=self._source,
                    id=self._id("r"),
                    sentence=event.sentence,
                    span=None,
                    action=act.action,
                    args=dict(act.args),
                    probability=event.probability,
                    origin="rule",
                    scene=event.scene,
                    with_=event.id if timing == "with" else None,
                    time=event.time,
                    read_by=event.read_by,
                    doubts=replace(event.doubts, rivals=()),
                )
            )
        self._recent.extend(acts)
        for row in rows:
            if isinstance(row, Event):
                yield from (*added.get((row.id, True), ()), row, *added.get((row.id, False), ()))
            else:
                yield row
