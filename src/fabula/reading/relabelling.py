"""Reads a text that another role labeller has marked. Where the marks and the reader disagree, the marks win."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from fabula.reading.clauses import clause_at
from fabula.reading.cues import Clause, Sentence
from fabula.reading.marks import MarkedSentence, Predicate
from fabula.reading.reader import Encode, analyse
from fabula.reading.roles import roles_of
from fabula.reading.timing import in_order
from fabula.reading.tree import Tree
from fabula.texts.segmentation import segment
from fabula.texts.segments import SPEECH, Kind, Segment, Span


def marks_of(sentence: Sentence) -> MarkedSentence:
    """The reader's own marks. Speech without a verb needs none, since quotations are always found anew."""
    tree = Tree(sentence.words)
    clauses = sorted((c for c in sentence.clauses if not _is_speech(sentence, c)), key=lambda clause: clause.trigger)
    return MarkedSentence(
        sentence.span,
        tuple(Predicate(c.span, tuple(_role_heads(sentence, tree, c)), c.lemma, c.unreal or None) for c in clauses),
    )


def read_marked(
    text: str, marks: Sequence[MarkedSentence], one_per_line: bool, encode: Encode | None, kind: Kind | None = None
) -> Iterator[Sentence]:
    """The reader supplies the words, the tree, the mentions and the speech."""
    marked = [pair for pair in _cut(list(segment(text, one_per_line, kind)), marks) if pair[0].words]
    for sentence, (_, predicates) in zip(analyse((bare for bare, _ in marked), encode), marked, strict=True):
        known, tree = {clause.trigger: clause for clause in sentence.clauses}, Tree(sentence.words)
        kept = {trigger: clause for trigger, clause in known.items() if _is_speech(sentence, clause)}
        for predicate in predicates if sentence.kind != "heading" else ():
            words = [at for at in _words_in(sentence, predicate.span) if at not in kept]
            if words := [at for at in words if sentence.words[at].text != SPEECH]:
                at = min(words, key=lambda at: (at not in known, sentence.words[at].word_class != "VERB"))
                kept[at] = _overruled(sentence, tree, known.get(at) or clause_at(sentence, at), predicate)
        for clause in kept.values():
            clause.governor, clause.during = clause.governor if clause.governor in kept else None, None
        sentence.clauses = in_order(tree, [kept[trigger] for trigger in sorted(kept)])
        yield sentence


def _is_speech(sentence: Sentence, clause: Clause) -> bool:
    return sentence.words[clause.trigger].text == SPEECH


def _cut(own: list[Segment], marks: Iterable[MarkedSentence]) -> Iterator[tuple[Segment, Sequence[Predicate]]]:
    """The reader's words, in the labeller's sentences. A heading or a script's line is never cut."""
    by_span = defaultdict[Span, list[Segment]](list)
    for sentence in own:
        by_span[sentence.span].append(sentence)
    whole = sorted((s for s in own if s.kind != "prose"), key=lambda sentence: sentence.span[0])
    placed = [(_anchor(s, at), s, at) for s in own if s.kind == "prose" for at in range(len(s.words))]
    for marked in marks:
        if by_span[marked.span]:
            yield by_span[marked.span].pop(0), marked.predicates
            continue
        first, last = (bisect_left(whole, edge, key=lambda sentence: sentence.span[0]) for edge in marked.span)
        yield from ((sentence, marked.predicates) for sentence in whole[first:last])
        first, last = (bisect_left(placed, edge, key=lambda entry: entry[0]) for edge in marked.span)
        if taken := placed[first:last]:
            quotations = [
                replace(quotation, word=position)
                for position, (_, sentence, at) in enumerate(taken)
                for quotation in sentence.quotations
                if quotation.word == at
            ]
            words = [sentence.words[at] for _, sentence, at in taken]
            yield Segment(marked.span, words, taken[0][1].paragraph, quotations=quotations), marked.predicates


def _anchor(sentence: Segment, at: int) -> int:
    """The offset that decides a word's sentence. A labeller may cut inside speech, which goes with its narration."""
    narration = [other for other, word in enumerate(sentence.words) if word.text != SPEECH] or [at]
    return sentence.words[max((other for other in narration if other <= at), default=narration[0])].span[0]


def _words_in(sentence: Sentence, span: Span) -> list[int]:
    return [at for at, word in enumerate(sentence.words) if word.span[0] < span[1] and span[0] < word.span[1]]


def _role_heads(sentence: Sentence, tree: Tree, clause: Clause) -> dict[tuple[str, Span], int]:
    """Each role with its whole phrase, less the predicate's own clause where that lies inside the phrase."""
    heads, roles = {}, roles_of(sentence, clause)
    for head, role in sorted(roles.items()):
        phrase, stops = [head], {clause.trigger, *tree.ancestors(clause.trigger)}
        for word in phrase:
            phrase += [child for child in tree.children(word) if child not in stops and child not in roles]
        spans = [tree.words[word].span for word in phrase if word == head or tree.words[word].word_class != "PUNCT"]
        heads[role, (min(start for start, _ in spans), max(end for _, end in spans))] = head
    return heads


def _overruled(sentence: Sentence, tree: Tree, clause: Clause, predicate: Predicate) -> Clause:
    own, unreal = _role_heads(sentence, tree, clause), clause.unreal
    if own.keys() != set(predicate.roles):
        heads = ((own.get(role, _head(sentence, tree, clause, role[1])), role[0]) for role in predicate.roles)
        clause.roles = {head: name for head, name in heads if head is not None and name not in ("V", "C-V")}
        unreal = "negated" if "ARGM-NEG" in clause.roles.values() else unreal
    unreal = unreal if predicate.unreal is None else predicate.unreal
    happens = clause.happens if unreal == clause.unreal else float(not unreal)
    return replace(clause, lemma=predicate.lemma or clause.lemma, unreal=unreal, happens=happens)


def _head(sentence: Sentence, tree: Tree, clause: Clause, span: Span) -> int | None:
    """The word of a phrase that is nearest to the root. A mention goes before all but the verb of a whole clause."""

    def rank(at: int) -> tuple[bool, int]:
        return at not in sentence.mentions and sentence.words[at].word_class != "VERB", len(list(tree.ancestors(at)))

    return min((at for at in _words_in(sentence, span) if at != clause.trigger), key=rank, default=None)
