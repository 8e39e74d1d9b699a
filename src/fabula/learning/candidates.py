"""Weak labels: for each sentence, the events among which its own probably is, such as a game's log around it."""

from pathlib import Path

from pydantic import BaseModel, NonNegativeInt

from fabula.domain.arguments import event_problem, respelt
from fabula.domain.model import Domain, Value
from fabula.errors import InputError
from fabula.learning.labels import GOLD_FILE, in_slot_order, offsets_problem, story_rows, validated
from fabula.learning.rounds import Candidates
from fabula.narratives import Narrative
from fabula.world.act import Act

CANDIDATES_FILE = "candidates.jsonl"
_SHAPE = "A row has a 'sentence' as [start, end] and a list of 'candidates', each with 'action' and 'args'."


class _Candidate(BaseModel):
    action: str
    args: dict[str, Value | None] = {}


class _Row(BaseModel):
    sentence: tuple[NonNegativeInt, NonNegativeInt]
    candidates: list[_Candidate]


def has_only_candidates(narrative: Narrative) -> bool:
    if narrative.line is not None:
        return "candidates" in narrative.row and "events" not in narrative.row
    folder = narrative.folder
    return folder is not None and (folder / CANDIDATES_FILE).exists() and not (folder / GOLD_FILE).exists()


def read_candidates(narrative: Narrative, domain: Domain) -> Candidates:
    found: dict[tuple[int, int], frozenset[Act]] = {}
    rows = story_rows(narrative, "candidates", CANDIDATES_FILE, "'candidates'. Give it a list of them")
    for file, line, written in rows:
        row = validated(_Row, (file, line, written), _SHAPE)
        if problem := offsets_problem(narrative.text, row.sentence):
            raise InputError(problem, file, line)
        acts = frozenset(_act(candidate, domain, file, line) for candidate in row.candidates)
        found[row.sentence] = found.get(row.sentence, frozenset()) | acts
    return found


def _act(candidate: _Candidate, domain: Domain, file: str | Path | None, line: int | None) -> Act:
    filled = {slot: value for slot, value in candidate.args.items() if value is not None}
    action, args = respelt(candidate.action, filled, domain)
    if problem := event_problem(action, args, domain):
        raise InputError(problem, file, line)
    return in_slot_order(action, args, domain)
