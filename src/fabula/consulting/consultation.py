"""Chooses the passages of which fabula is least sure, and asks about each."""

import logging
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cache

from fabula.consulting.passages import Passage, least_sure, passages
from fabula.consulting.prompts import instructions, question, reply_schema
from fabula.consulting.replies import Checked, checked
from fabula.consulting.server import NoReply, Request, Server, request_for
from fabula.decoding.advice import Advice, Advised
from fabula.decoding.decoder import Decided, decode
from fabula.decoding.pins import Pins
from fabula.decoding.pipeline import Pipeline
from fabula.decoding.settings import Settings
from fabula.errors import FabulaWarning
from fabula.reading.cues import Sentence
from fabula.texts.segments import Segment, Span

_ATTEMPTS = 3  # at a sound reply
_PATIENCE = 3  # passages in a row with no reply at all, after which the rest of the text is not sent

_log = logging.getLogger("fabula")


def announce(settings: Settings) -> None:
    _announce(settings.llm, settings.llm_url, settings.llm_share)


@cache
def _announce(model: str, url: str, share: float) -> None:
    part = "all of each text" if share == 1 else f"about {share:.0%} of each text, with the sentences before each part,"
    if share:
        _log.warning("Sending %s and the domain to %s at %s.", part, model, url)


def consult(
    pipeline: Pipeline, source: str, text: str, sentences: Iterable[Sentence], pins: Pins, asks: bool = True
) -> Advice:
    """A sentence that gets no sound reply has no advice, so fabula's own reading of it stands.

    Unless it `asks`, only the replies that are already kept are used.
    """
    settings, domain, actions = pipeline.settings, pipeline.domain, pipeline.network.layout.repertoire.actions
    if not settings.llm_share or not actions:
        return {}
    server, chosen = Server(settings), _chosen(pipeline, sentences, pins)
    task, schema = instructions(domain, actions, settings.one_per_line), reply_schema(domain, actions)
    advice, faults, silences = dict[Span, Advised](), list[str](), 0
    for passage in chosen:
        request = request_for(settings, task, question(passage, text), schema)
        kept = server.kept(request)
        found = Checked({}) if kept is None else checked(kept, passage, text, domain)
        if asks and not found.advice and silences < _PATIENCE:
            try:
                found, silences = _asked(server, request, passage, text, pipeline), 0
            except NoReply as failure:
                found, silences = Checked({}, (str(failure),)), silences + 1
        advice |= found.advice
        faults += found.faults
    if faults:
        count = sum(each.kind != "heading" for passage in chosen for each in passage.sentences)
        problem = f"{settings.llm} gave no usable reply for {count - len(advice)} of {count} sentences"
        warnings.warn(f"{source}: {problem}, so fabula's own reading of them stands. {faults[0]}", FabulaWarning, 2)
    return advice


def _asked(server: Server, request: Request, passage: Passage, text: str, pipeline: Pipeline) -> Checked:
    """A faulty reply is asked for again, with its faults. The one that serves the most sentences is kept."""
    best, asking = Checked({}), request
    for _ in range(_ATTEMPTS):
        try:
            reply = server.reply(asking)
        except NoReply:
            if best.advice:
                break
            raise
        found = checked(reply, passage, text, pipeline.domain)
        if len(found.advice) >= len(best.advice):
            best = found
            if found.advice:
                server.keep(request, reply)
        if not found.faults:
            break
        system, user = request["messages"]
        complaint = "\n".join(["", "", "An earlier reply had these faults. Avoid them.", *found.faults])
        asking = request | {"messages": [system, user | {"content": user["content"] + complaint}]}
    return best


def _chosen(pipeline: Pipeline, sentences: Iterable[Sentence], pins: Pins) -> list[Passage]:
    if pipeline.settings.llm_share == 1:
        return list(passages([_bare(each) for each in sentences]))
    weighed = list(_with_doubts(pipeline, sentences, pins))
    doubts = {sentence.span: doubt for sentence, doubt in weighed}
    return least_sure(list(passages([sentence for sentence, _ in weighed])), doubts, pipeline.settings.llm_share)


def _with_doubts(pipeline: Pipeline, sentences: Iterable[Sentence], pins: Pins) -> Iterator[tuple[Segment, float]]:
    """Each sentence, with the number of its clauses that fabula expects to get wrong."""
    links = pipeline.link(sentences, pins)
    for linked, outcomes in decode(pipeline.network, pipeline.world, links, pipeline.settings, pins):
        yield _bare(linked.sentence), sum(1 - _sureness(each) for each in outcomes)


def _sureness(decided: Decided) -> float:
    return decided.probability(decided.option) if decided.option.acts else decided.posteriors[decided.option]


def _bare(sentence: Sentence) -> Segment:
    """Without the reader's vectors, which a book has too many of to keep."""
    return Segment(**{field.name: getattr(sentence, field.name) for field in fields(Segment)})
