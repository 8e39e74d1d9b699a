"""Reads a text that another role labeller has marked. Where the marks and the reader disagree, the marks win."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace

from fabula.reading.clauses import BARE_SPEECH, phrasal_verb
from fabula.reading.cues import Argument, Clause, Function, Sentence, Span
from fabula.reading.marks import MarkedSentence, Predicate
from fabula.reading.parser import Parser
from fabula.reading.reader import annotate, parse_sentence
from fabula.reading.segmentation import SPEECH, segment
from fabula.reading.tree import Tree


def marks_of(sentence: Sentence) -> MarkedSentence:
    """The reader's own marks. Speech without a verb needs none, since quotations are always found anew."""
    tree = Tree(sentence.words)
    clauses = sorted((c for c in sentence.clauses if BARE_SPEECH not in c.form), key=lambda clause: clause.trigger)
    return MarkedSentence(
        sentence.span,
        tuple(Predicate(c.span, tuple(_role_heads(sentence, tree, c)), c.lemma, c.unreal) for c in clauses),
    )


def read_marked(text: str, marks: Sequence[MarkedSentence], one_per_line: bool, parser: Parser) -> Iterator[Sentence]:
    """The reader supplies the words, the tree, the mentions, the speech and the arguments that have no role."""
    for bare, predicates in _cut(list(segment(text, one_per_line)), marks):
        parse = parse_sentence(parser, bare)
        sentence = annotate(deepcopy(bare), parse)
        known = {clause.trigger for clause in sentence.clauses}
        by_trigger: dict[int, Predicate] = {}
        for predicate in predicates:
            words = [at for at in _words_in(sentence, predicate.span) if at not in by_trigger]
            if words := [at for at in words if sentence.words[at].text != SPEECH]:
                by_trigger[min(words, key=lambda at: (at not in known, sentence.words[at].word_class != "VERB"))] = (
                    predicate
                )
        if added := by_trigger.keys() - known:
            chances = [1.0 if at in added else chance for at, chance in enumerate(parse.verb_chances)]
            sentence = annotate(deepcopy(bare), replace(parse, verb_chances=chances))
        sentence.clauses = [c for c in sentence.clauses if c.trigger in by_trigger or BARE_SPEECH in c.form]
        for clause in sentence.clauses:
            if clause.trigger in by_trigger:
                _overrule(sentence, clause, by_trigger[clause.trigger])
        yield sentence


def _cut(own: list[Sentence], marks: Iterable[MarkedSentence]) -> Iterator[tuple[Sentence, Sequence[Predicate]]]:
    """The reader's words, in the labeller's sentences. A heading or a script's line is never cut."""
    by_span = defaultdict[Span, list[Sentence]](list)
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
            yield Sentence(marked.span, words, taken[0][1].paragraph, quotations=quotations), marked.predicates


def _anchor(sentence: Sentence, at: int) -> int:
    """The offset that decides a word's sentence. A labeller may cut inside speech, which goes with its narration."""
    narration = [other for other, word in enumerate(sentence.words) if word.text != SPEECH] or [at]
    return sentence.words[max((other for other in narration if other <= at), default=narration[0])].span[0]


def _words_in(sentence: Sentence, span: Span) -> list[int]:
    return [at for at, word in enumerate(sentence.words) if word.span[0] < span[1] and span[0] < word.span[1]]


def _role_heads(sentence: Sentence, tree: Tree, clause: Clause) -> dict[tuple[str, Span], int]:
    """Each role with its whole phrase, less the predicate's own clause where that lies inside the phrase."""
    heads = {}
    for head, role in sorted(clause.roles.items()):
        phrase, stops = [head], {clause.trigger, *tree.ancestors(clause.trigger)}
        for word in phrase:
            phrase += [child for child in tree.children(word) if child not in stops and child not in clause.roles]
        spans = [tree.words[word].span for word in phrase if word == head or tree.words[word].word_class != "PUNCT"]
        heads[role, (min(start for start, _ in spans), max(end for _, end in spans))] = head
    return heads


def _overrule(sentence: Sentence, clause: Clause, predicate: Predicate) -> None:
    tree = Tree(sentence.words)
    own = _role_heads(sentence, tree, clause)
    if own.keys() != set(predicate.roles):
        heads = ((own.get(role, _head(sentence, tree, clause, role[1])), role[0]) for role in predicate.roles)
        roles = {head: name for head, name in heads if head is not None and name not in ("V", "C-V")}
        clause.arguments, clause.roles = _arguments(sentence, clause, roles), roles
        clause.unreal = "negated" if "ARGM-NEG" in roles.values() else clause.unreal
    clause.lemma = predicate.lemma or clause.lemma
    clause.phrasal_verb = phrasal_verb(sentence, clause)
    clause.unreal = clause.unreal if predicate.unreal is None else predicate.unreal


def _head(sentence: Sentence, tree: Tree, clause: Clause, span: Span) -> int | None:
    """The word of a phrase that is nearest to the root. A mention goes before all but the verb of a whole clause."""

    def rank(at: int) -> tuple[bool, int]:
        return at not in sentence.mentions and sentence.words[at].word_class != "VERB", len(list(tree.ancestors(at)))

    return min((at for at in _words_in(sentence, span) if at != clause.trigger), key=rank, default=None)


def _arguments(sentence: Sentence, clause: Clause, roles: dict[int, str]) -> list[Argument]:
    before = {argument.mention: argument for argument in clause.arguments}
    marked: dict[int, Argument] = {}
    for head, role in roles.items():
        if head in sentence.mentions and not role.startswith(("R-", "C-")):
            function = _function(role, roles, bool(sentence.mentions[head].preposition), before.get(head))
            for member in sentence.mentions[head].conjuncts or (head,):
                marked.setdefault(
                    member, Argument(member, function, role, member in before and before[member].inherited)
                )
    # The reader's other subjects or objects stay only if it had the labeller's too, as with a helper.
    disputed = {a.function for a in marked.values() if a.mention not in clause.having(a.function)} - {"oblique"}
    kept = [replace(a, role="") for a in before.values() if a.mention not in marked and a.function not in disputed]
    return sorted([*marked.values(), *kept], key=lambda argument: argument.mention)


def _function(role: str, roles: dict[int, str], has_preposition: bool, before: Argument | None) -> Function:
    if role == "ARG0":
        return "subject"
    if before and before.function == "subject" and "ARG0" not in roles.values():
        return "subject"  # "the door opened"
    if has_preposition or role.startswith("ARGM"):
        return "oblique"
    if role == "ARG1":
        return "object" if before or "ARG0" in roles.values() else "subject"
    return "indirect" if "ARG1" in roles.values() else "object"
