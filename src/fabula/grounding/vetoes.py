"""The clauses that give no event whatever the weights say, because a likely verb could outvote a plain reason."""

from fabula.grounding import fillers
from fabula.grounding.frames import Frame
from fabula.grounding.natures import noun_nature
from fabula.reading.factuality import POSSIBLE

NOT_IN_CAST = "an actor who is not in the cast"

# Purposes are left to the weights, since "to" also marks results: "she looked up to see a crow".
_UNREAL = ("negated", "only attempted", "only wished", "only said", "only supposed", "asked")
_SENSES = ("see", "hear", "smell")  # who could see something saw it
_LEAST_LINK = 0.2


def veto(frame: Frame) -> str:
    """The reason, or empty."""
    clause = frame.clause
    perceived = clause.lemma in _SENSES and "auxiliary=could VB" in clause.form
    if clause.unreal in _UNREAL or (clause.unreal == POSSIBLE and not perceived):
        return clause.unreal
    subjects = [frame.sentence.mentions[head] for head in clause.having("subject")]
    if subjects and all(not s.pronoun and (s.proper or noun_nature(s.lemma)) for s in subjects):
        near = [s.link for s in fillers.standings(frame) if s.distance < 2 and s.labels[0].endswith("subject")]
        if sum(frame.chances(near).values()) < _LEAST_LINK:
            return NOT_IN_CAST
    return ""
