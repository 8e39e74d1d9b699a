"""Texts with their predicates and roles, as XML that follows cues.xsd."""

from collections.abc import Iterable, Iterator

from fabula.formats.tags import DECLARATION, branch, exact_text, leaf, offsets, opening
from fabula.narratives import Narrative
from fabula.reading.marks import Predicate
from fabula.reading.relabelling import marks_of
from fabula.texts.segments import Span


def cues_lines(narratives: Iterable[Narrative], one_per_line: bool) -> Iterator[str]:
    yield DECLARATION + "<cues>\n"
    for narrative in narratives:
        yield f"  {opening('story', {'source': narrative.source})}\n    <text>{exact_text(narrative.text)}</text>\n"
        for marked in map(marks_of, narrative.sentences(one_per_line)):
            predicates = [_predicate(predicate, narrative.text) for predicate in marked.predicates]
            yield "    " + branch("sentence", offsets(marked.span), predicates, 2)
        yield "  </story>\n"
    yield "</cues>\n"


def _predicate(predicate: Predicate, text: str) -> str:
    def place(span: Span) -> dict[str, object]:
        return offsets(span) | {"words": " ".join(text[slice(*span)].split())}

    roles = [leaf("role", {"name": name} | place(span)) for name, span in predicate.roles]
    attributes = {"lemma": predicate.lemma, "unreal": predicate.unreal or None}
    return branch("predicate", place(predicate.span) | attributes, roles, 3)
