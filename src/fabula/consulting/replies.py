"""Checks a reply against the domain and the text. Nothing that a server says is used unchecked."""

from collections import Counter
from dataclasses import dataclass

from pydantic import BaseModel, FiniteFloat, StrictInt, ValidationError

from fabula.consulting.passages import Passage
from fabula.decoding.advice import Advice
from fabula.domain.arguments import event_problem, respelt, slots_problem
from fabula.domain.model import NUMBER, TEXT, Domain, Slot, Value
from fabula.errors import InputError
from fabula.texts import tokens
from fabula.texts.numbers import numbered_words
from fabula.texts.segments import Segment, Span
from fabula.world.act import Act


class _Row(BaseModel):
    sentence: int
    trigger: str
    action: str
    args: dict[str, str | StrictInt | FiniteFloat | None] = {}


class _Reply(BaseModel):
    events: list[_Row]


@dataclass(frozen=True)
class Checked:
    advice: Advice  # for each sentence whose events are all sound
    faults: tuple[str, ...] = ()


def checked(reply: str, passage: Passage, text: str, domain: Domain) -> Checked:
    try:
        rows = _Reply.model_validate_json(reply).events
    except ValidationError:
        return Checked({}, ("The reply is not JSON of the form that was asked for.",))
    sentences = dict(enumerate(passage.sentences, 1))
    if stray := next((row for row in rows if row.sentence not in sentences), None):
        return Checked({}, (f"There is no sentence {stray.sentence}.",))
    advice, faults = {}, []
    for number, sentence in sentences.items():
        own = [row for row in rows if row.sentence == number]
        try:
            acts = [_act(row, sentence, text, domain) for row in own]
            if sentence.kind != "heading":
                advice[sentence.span] = list(zip(_triggers(own, sentence), acts, strict=True))
        except InputError as fault:
            faults.append(f"Sentence {number}: {fault.problem}")
    return Checked(advice, tuple(faults))


def _act(row: _Row, sentence: Segment, text: str, domain: Domain) -> Act:
    action, args = respelt(
        row.action, {slot: value for slot, value in row.args.items() if value is not None and value != ""}, domain
    )
    if problem := event_problem(action or "''", args, domain) or slots_problem(action, args, domain):
        raise InputError(problem)
    if any(exclusion.forbids(action, args) for exclusion in domain.exclusions):
        raise InputError(f"The domain excludes {Act(action, tuple(args.items()))}.")
    filled = (slot for slot in domain.actions[action].slots if slot.name in args)
    return Act(action, tuple((slot.name, _stated(slot, args[slot.name], sentence, text)) for slot in filled))


def _stated(slot: Slot, value: Value, sentence: Segment, text: str) -> Value:
    """A free value must be the sentence's own. "A sword" counts one."""
    if slot.type == NUMBER:
        found: list[Value] = [n for n in (1, *(n for _, n in numbered_words(sentence.words))) if n == value]
    elif slot.type == TEXT and not slot.values:
        sources = (" ".join(text[slice(*sentence.span)].split()), *(each.text for each in sentence.quotations))
        words = " ".join(str(value).split())
        found = [words for source in sources if words and words in source]
    else:
        return value
    if not found:
        raise InputError(f"The sentence does not have '{value}', the '{slot.name}'. Copy it exactly.")
    return found[0]


def _triggers(rows: list[_Row], sentence: Segment) -> list[Span]:
    """The nth event with one trigger has that word's nth occurrence, or else its last."""
    seen, spans = Counter[tuple[Span, ...]](), []
    for row in rows:
        if not (found := _occurrences(row.trigger.strip(), sentence)):
            raise InputError(f"Its narration does not have the trigger '{row.trigger}'. Copy one word exactly.")
        spans.append(found[min(seen[found], len(found) - 1)])
        seen[found] += 1
    return spans


def _occurrences(trigger: str, sentence: Segment) -> tuple[Span, ...]:
    """A quotation mark, or the name before a script's line, stands for a speech."""
    first = "".join(word.lower for word in tokens.words(trigger, (0, len(trigger)))[:1])
    found = tuple(word.span for word in sentence.words if word.lower == first)
    is_cue = found and sentence.speaker and found[-1][1] <= sentence.speaker[1]
    if is_cue or first in ('"', "'"):
        return tuple(sentence.words[each.word].span for each in sentence.quotations)
    return found
