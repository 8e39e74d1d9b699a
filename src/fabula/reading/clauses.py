"""A clause for each word that may name something happening."""

from fabula import lexicon
from fabula.reading.cues import Clause, Sentence, Time
from fabula.reading.outputs import HAPPENING, STATUSES, trigger_rows
from fabula.reading.timing import in_order
from fabula.reading.tree import Tree
from fabula.texts.segments import SPEECH, Quotation

_REASONS = tuple(STATUSES.values())
_TIMES: tuple[Time | None, ...] = (None, "flashback", "habit", "dream")  # of the statuses that happen


def find_clauses(sentence: Sentence, tree: Tree) -> list[Clause]:
    encoded, words = sentence.encoded, sentence.words
    possible = trigger_rows(sentence.window, encoded.verb, encoded.chances("trigger")[:, 1])[sentence.rows]
    triggers = [at for at, word in enumerate(words) if possible[at] and word.text[0].isalnum()]
    clauses = {at: clause_at(sentence, at) for at in triggers if not _names_the_speaker(sentence, at)}
    _attach_speech(sentence, clauses)
    for trigger, clause in clauses.items():
        clause.governor = next((above for above in tree.ancestors(trigger) if above in clauses), None)
    return in_order(tree, list(clauses.values()))


def clause_at(sentence: Sentence, trigger: int) -> Clause:
    word, row, encoded = sentence.words[trigger], sentence.rows[trigger], sentence.encoded
    if word.text == SPEECH:
        spoken = next(each.words for each in sentence.quotations if each.word == trigger)
        first = next((inner for inner in spoken if inner.text[0].isalnum()), spoken[0])
        # A script says outright who speaks.
        name = [at for at in sentence.mentions if _names_the_speaker(sentence, at)]
        return Clause(trigger, sentence.speaker or first.span, "say", roles=dict.fromkeys(name, "ARG0") or None)
    statuses = encoded.chances("status")[row]
    happens = float(statuses[:HAPPENING].sum())
    return Clause(
        trigger,
        word.span,
        word.lemma if word.word_class == "VERB" else lexicon.lemma(word.lower, "verb"),
        happens,
        _REASONS[HAPPENING + int(statuses[HAPPENING:].argmax())] if happens < 0.5 else "",
        is_plain=(word.word_class == "VERB" and word.lemma != "be") or encoded.chances("trigger")[row, 1] > 0.5,
        time=_TIMES[int(statuses[:HAPPENING].argmax())] if happens >= 0.5 else None,
    )


def _names_the_speaker(sentence: Sentence, at: int) -> bool:
    return (
        sentence.speaker is not None and bool(sentence.quotations) and sentence.words[at].span[1] <= sentence.speaker[1]
    )


def _attach_speech(sentence: Sentence, clauses: dict[int, Clause]) -> None:
    """Gives each quotation to the word that reports it, or else to a clause of its own. Parts of one are joined."""
    spoken, owners = list[Quotation](), list[int]()
    for quotation in sentence.quotations:
        owner = sentence.rows.index(sentence.encoded.reporters[sentence.rows[quotation.word]])
        if sentence.speaker or not sentence.words[owner].text[0].isalpha():
            owner = owners[-1] if owners else quotation.word
        if owner in owners:
            spoken[owners.index(owner)] = spoken[owners.index(owner)].joined(quotation)
        else:
            clauses[owner] = clauses.get(owner) or clause_at(sentence, owner)
            clauses[owner].quotation, clauses[owner].is_plain = len(spoken), True
            spoken.append(quotation)
            owners.append(owner)
    sentence.quotations = spoken
