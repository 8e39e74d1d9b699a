"""Weak labels: for each sentence, the events among which its own probably is, such as a game's log around it."""

from pathlib import Path

from pydantic import BaseModel, NonNegativeInt, ValidationError

from fabula.domain.model import Domain, Value
from fabula.errors import InputError
from fabula.learning.labels import GOLD_FILE, event_problem, story_rows
from fabula.learning.rounds import Candidates
from fabula.narratives import Narrative
from fabula.world.act import Act

CANDIDATES_FILE = "candidates.jsonl"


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
        try:
            row = _Row.model_validate(written)
        except ValidationError as failure:
            error = failure.errors()[0]
            where = f"'{'.'.join(map(str, error['loc']))}': " if error["loc"] else ""
            remedy = "A row has a 'sentence' as [start, end] and a list of 'candidates', each with 'action' and 'args'."
            raise InputError(f"{where}{error['msg']}. {remedy}", file, line) from None
        if not row.sentence[0] <= row.sentence[1] <= len(narrative.text):
            problem = f"The offsets {list(row.sentence)} are not within the text's {len(narrative.text)} characters."
            raise InputError(f"{problem} If the text was edited, restore it or list the candidates again.", file, line)
        acts = frozenset(_act(candidate, domain, file, line) for candidate in row.candidates)
        found[row.sentence] = found.get(row.sentence, frozenset()) | acts
    return found


def _act(candidate: _Candidate, domain: Domain, file: str | Path | None, line: int | None) -> Act:
    args = {slot: value for slot, value in candidate.args.items() if value is not None}
    if problem := event_problem(candidate.action, args, domain):
        raise InputError(problem, file, line)
    slots = domain.actions[candidate.action].slots
    return Act(candidate.action, tuple((slot.name, args[slot.name]) for slot in slots if slot.name in args))
