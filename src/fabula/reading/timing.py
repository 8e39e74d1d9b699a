"""Puts a sentence's clauses in the order in which they happen."""

from fabula.reading.cues import Clause
from fabula.reading.tree import Tree

_EARLIER = frozenset("after once since because".split())  # the marked clause comes first
_JUST_BEFORE = frozenset("after once when soon".split())
_LATER = frozenset("before until till".split())
_TOGETHER = frozenset("while whilst as".split())


def in_order(tree: Tree, clauses: list[Clause]) -> list[Clause]:
    """Also notes, on the later of two clauses that happen at once, which the other is."""
    by_trigger = {clause.trigger: clause for clause in clauses}
    times = {trigger: float(trigger) for trigger in by_trigger}
    for trigger, clause in by_trigger.items():
        word = tree.words[trigger]
        if clause.governor is None or word.relation not in ("advcl", "xcomp"):
            continue
        marker = set(tree.marker(trigger).split() + tree.texts(trigger, "advmod"))
        auxiliaries = tree.texts(trigger, "aux")
        joined = [trigger, *(verb for verb in tree.children(trigger, "conj") if verb in times)]
        if clause.time == "flashback" and marker & _JUST_BEFORE:
            for verb in joined:  # "After she had closed the gate, she ran" is one stretch of time
                by_trigger[verb].time = by_trigger[clause.governor].time
        if marker & _LATER:
            last = max([clause.governor, *tree.children(clause.governor, "conj")])
            times |= {verb: last + 0.5 + verb / 1e4 for verb in joined if trigger < last}
        elif marker & _EARLIER or "soon" in marker or "having" in auxiliaries or "had" in auxiliaries:
            times |= {verb: clause.governor - 0.5 + verb / 1e4 for verb in joined if trigger > clause.governor}
        elif marker & _TOGETHER or (word.tag == "VBG" and trigger > clause.governor and not tree.marker(trigger)):
            first, second = sorted((trigger, clause.governor))
            by_trigger[second].during = first
    return sorted(clauses, key=lambda clause: times[clause.trigger])
