"""A clause for each word that may name something happening."""

from collections.abc import Sequence

from fabula.reading import factuality, lexicon
from fabula.reading.arguments import find_arguments, helpers, is_passive, tools_used
from fabula.reading.cues import Argument, Clause, Sentence
from fabula.reading.parser import Parse
from fabula.reading.segmentation import SPEECH, is_speaking, join
from fabula.reading.timing import in_order
from fabula.reading.tree import Tree

BARE_SPEECH = "speech with no verb"
_LEAST_VERB_CHANCE = 0.25
_LEAST_EVENT_CHANCE = 0.5  # for a noun or adjective
_TAG_DISTANCE = 6  # words between a quotation and a verb of speaking that is not its head


def find_clauses(sentence: Sentence, tree: Tree, parse: Parse) -> list[Clause]:
    triggers = [index for index in range(len(tree.words)) if _may_happen(tree, parse, index)]
    clauses = {trigger: _clause(sentence, tree, parse, trigger) for trigger in triggers}
    for trigger, clause in clauses.items():
        for tool in tools_used(tree, sentence.mentions, trigger):
            sentence.mentions[tool].preposition = "with"
        clause.phrasal_verb = phrasal_verb(sentence, clause)
        clause.governor = next((above for above in tree.ancestors(trigger) if above in clauses), None)
    _attach_speech(sentence, tree, parse, clauses)
    return in_order(tree, list(clauses.values()))


def _may_happen(tree: Tree, parse: Parse, index: int) -> bool:
    word = tree.words[index]
    if not word.text[0].isalpha() or word.lemma == "be" or word.relation == "case":  # "following that"
        return False
    if word.word_class == "VERB" or parse.verb_chances[index] > _LEAST_VERB_CHANCE:
        return True
    as_verb = word.word_class in ("NOUN", "ADJ", "PROPN") and lexicon.senses(lexicon.lemma(word.lower, "verb"), "verb")
    return bool(as_verb) and parse.real_chances[index] > _LEAST_EVENT_CHANCE and word.relation != "obj"


def _clause(sentence: Sentence, tree: Tree, parse: Parse, trigger: int) -> Clause:
    word = tree.words[trigger]
    complements = [c for c in tree.children(trigger, "xcomp") if tree.words[c].text != SPEECH]
    arguments = find_arguments(tree, sentence.mentions, parse.roles, trigger)
    sharing = set(helpers(tree, sentence.mentions, trigger)) - {argument.mention for argument in arguments}
    arguments += [Argument(head, "subject", inherited=True) for head in sorted(sharing)]
    return Clause(
        trigger,
        word.span,
        word.lemma if word.word_class == "VERB" else lexicon.lemma(word.lower, "verb"),
        particles=tuple(tree.texts(trigger, "compound:prt", "advmod")),
        arguments=arguments,
        roles=dict(parse.roles.get(trigger, {})),
        complement=tree.words[complements[0]].lemma if complements else "",
        form=factuality.form(tree, trigger, is_passive(tree, trigger)),
        unreal=factuality.why_unreal(tree, trigger),
        real_chance=parse.real_chances[trigger],
        verb_chance=parse.verb_chances[trigger],
        vector=parse.vectors[trigger].copy(),  # a view would keep every word's vector in memory
    )


def phrasal_verb(sentence: Sentence, clause: Clause) -> str:
    following = [word.lower for word in sentence.words[clause.trigger + 1 : clause.trigger + 4]]
    objects = [sentence.mentions[head].lemma for head in clause.having("object")]
    return longest_entry(clause.lemma, following, [*clause.particles, *objects])


def longest_entry(verb: str, following: Sequence[str], dependants: Sequence[str] = ()) -> str:
    endings = [" ".join(following[:size]) for size in (3, 2)] + [*dependants, *following[:1]]
    return next((phrase for ending in endings if (phrase := f"{verb} {ending}") in lexicon.phrasal_verbs(verb)), "")


def _attach_speech(sentence: Sentence, tree: Tree, parse: Parse, clauses: dict[int, Clause]) -> None:
    """Gives each quotation to the verb that reports it, or else to a clause of its own."""
    verbs = list(clauses)
    quotations, sentence.quotations = sentence.quotations, []
    for quotation in quotations:
        position, head = quotation.word, tree.words[quotation.word].head
        near = [v for v in verbs if abs(v - position) <= _TAG_DISTANCE and is_speaking(clauses[v].lemma)]
        near += [head] if head in verbs else []
        verb = min(near, key=lambda v: (not is_speaking(clauses[v].lemma), v != head, abs(v - position)), default=None)
        if verb is None and sentence.quotations:
            join(sentence.quotations[-1], quotation)
        elif verb is not None and (earlier := clauses[verb].quotation) is not None:
            join(sentence.quotations[earlier], quotation)
        else:
            if verb is None:
                verb, first = position, next((w for w in quotation.words if w.text[0].isalnum()), quotation.words[0])
                clauses[verb] = Clause(verb, first.span, "say", form=(BARE_SPEECH,), vector=parse.vectors[verb].copy())
            clauses[verb].quotation = len(sentence.quotations)
            sentence.quotations.append(quotation)
