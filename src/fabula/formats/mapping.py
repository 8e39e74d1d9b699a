"""Events as XML that follows mapping.xsd."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from fabula.decoding.events import Event, Skipped
from fabula.decoding.pipeline import Item, SentenceStart
from fabula.decoding.playthrough import Step
from fabula.domain.model import Value
from fabula.formats.jsonl import fact_text
from fabula.formats.output import Output
from fabula.formats.tags import DECLARATION, branch, leaf, offsets
from fabula.texts.segments import Span

SCHEMA = Path(__file__).parent / "data" / "mapping.xsd"
HEAD, TAIL = DECLARATION + "<mapping>\n", "</mapping>\n"

_ELEMENTS = {"subject": "char-subj", "object": "char-obj", "item": "item", "tool": "tool", "direction": "direction"}
_TRUTH = {True: "true", False: "false", None: None}


def sentence_elements(items: Iterable[Item], output: Output) -> Iterator[str]:
    """One text's sentences, each as soon as it is whole."""
    for span, parts in groupby(_parts(items, output), key=lambda part: part[0]):
        children = [leaf("text", {}, output.text[slice(*span)]), *(child for _, own in parts for child in own)]
        yield "  " + branch("sentence", {"source": output.source} | offsets(span), children, 1)


def _parts(items: Iterable[Item], output: Output) -> Iterator[tuple[Span, list[str]]]:
    sentence = (0, 0)
    for item in items:
        if isinstance(item, SentenceStart):
            yield (sentence := item.span), []
        elif isinstance(item, Skipped):
            if output.skipped:
                yield item.sentence, [leaf("skipped", {"reason": item.reason} | offsets(item.span))]
        elif isinstance(item.what, Event):
            yield item.what.sentence, [_action(item.what, _changes(item, output))]
        else:
            yield sentence, _changes(item, output)


def _changes(step: Step, output: Output) -> list[str]:
    changes = step.changes.items() if output.states else ()
    return [leaf("change", {"fact": fact_text(fact), "value": _TRUTH[value]}) for fact, value in changes]


def _action(event: Event, changes: list[str]) -> str:
    children = [*_slots(event.args, event.mentions), leaf("JointProb", {}, f"{event.probability:.4f}")]
    children += [leaf("speech", {}, event.speech)] if event.speech else []
    children += [*(leaf("broken", {}, condition) for condition in event.broken), *changes]
    for reading in event.alternatives:
        events = [branch("event", {"name": action}, _slots(args, {}), 4) for action, args in reading.events]
        children.append(branch("reading", {"share": f"{reading.share:.4f}"}, events, 3))
    attributes = {"name": event.action, "id": event.id, "origin": event.origin, "with": event.with_}
    attributes |= {"time": event.time, "from": event.from_}
    return branch("action", attributes | offsets(event.span), children, 2)


def _slots(args: Mapping[str, Value], mentions: Mapping[str, Span]) -> list[str]:
    """The paper's five in its order, and then the others as declared."""
    known = [leaf(name, offsets(mentions.get(slot)), args[slot]) for slot, name in _ELEMENTS.items() if slot in args]
    others = (slot for slot in args if slot not in _ELEMENTS)
    return known + [leaf("slot", {"name": slot} | offsets(mentions.get(slot)), args[slot]) for slot in others]
