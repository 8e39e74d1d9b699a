"""How each mention of a sentence stands to a clause, and so what could fill its slots."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from fabula.domain.model import Value
from fabula.grounding.frames import Frame
from fabula.grounding.loglinear import Traits, flags
from fabula.reading import lexicon, numbers
from fabula.reading.cues import Argument, Sentence, Span
from fabula.reading.mentions import numbered_words
from fabula.reading.phrases import word_vector

_SURE = 0.5
_LACKING = ("without", "instead of", "rather than")


class Standing(NamedTuple):
    link: int  # the key of its link
    labels: tuple[str, ...]  # the first says most
    distance: int  # 0 for the clause's own arguments


def _label(sentence: Sentence, argument: Argument) -> str:
    preposition = sentence.mentions[argument.mention].preposition
    return f"oblique {preposition}" if argument.function == "oblique" else argument.function


def _own_arguments(frame: Frame) -> list[Argument]:
    """ "Gave the dog a pat" has those of "patted the dog", and "had a look at it" those of "looked at it"."""
    deed, arguments = frame.deed, frame.clause.arguments
    if deed is None:
        return arguments
    own = [
        replace(a, function="object") if a.function == "indirect" else a for a in arguments if a.mention != deed.head
    ]
    return own + [Argument(m.head, "oblique") for m in frame.sentence.mentions.values() if m.parent == deed.head]


def _own_labels(frame: Frame, argument: Argument) -> tuple[str, ...]:
    sentence, clause, verb = frame.sentence, frame.clause, frame.verb
    label, function = _label(sentence, argument), argument.function
    labels = [label, f"{function} {argument.role}", f"{label} of {verb}"]
    labels += [f"{label} of a verb of {lexicon.category(verb, 'verb')}"]
    labels += [f"{function} inherited"] * argument.inherited
    labels += [f"{function} with {particle}" for particle in clause.particles if function != "subject"]
    if function == "oblique" and not clause.having("object"):
        preposition = sentence.mentions[argument.mention].preposition
        labels += ["after a phrasal verb"] * bool(lexicon.senses(f"{clause.lemma} {preposition}", "verb"))
    if function == "oblique":
        labels += ["oblique", "oblique before the verb" if argument.mention < clause.trigger else "oblique after it"]
    elif function == "object":
        labels += [f"object beside {other.function}" for other in clause.arguments if other.mention > argument.mention]
    if sentence.words[argument.mention].lower.endswith(("self", "selves")):
        labels = [f"reflexive {function}"]
    elif sentence.mentions[argument.mention].reciprocal:
        labels = [f"reciprocal {function}"]
    return tuple(labels)


def standings(frame: Frame) -> list[Standing]:
    """The nearest first."""
    if "standings" not in frame.cache:
        frame.cache["standings"] = _standings(frame)
    found: list[Standing] = frame.cache["standings"]
    return found


def _standings(frame: Frame) -> list[Standing]:
    sentence, clause = frame.sentence, frame.clause
    found = {a.mention: Standing(a.mention, _own_labels(frame, a), 0) for a in _own_arguments(frame)}
    if not clause.having("subject") and frame.subjects:
        found[clause.trigger] = Standing(clause.trigger, ("subject", "subject not written"), 0)
    for argument in clause.arguments:
        label = _label(sentence, argument)
        category = lexicon.category(sentence.mentions[argument.mention].lemma, "noun")
        within = "linked" if frame.linked.links[argument.mention].best else f"unlinked {category}"
        for head, kind in _dependants(sentence, argument.mention):
            wholes = (argument.function, label, f"{within} {argument.function}")
            found.setdefault(head, Standing(head, tuple(f"{kind} of {whole}" for whole in wholes), 1))
    for other in sorted(sentence.clauses, key=lambda other: abs(other.trigger - clause.trigger)):
        side = "earlier" if other.trigger < clause.trigger else "later"
        kin = (
            "governing"
            if other.trigger == clause.governor
            else "dependent"
            if other.governor == clause.trigger
            else side
        )
        relation = sentence.words[other.trigger if kin == "dependent" else clause.trigger].relation
        for argument in (argument for argument in other.arguments if argument.mention not in found):
            labels: tuple[str, ...] = (
                f"{argument.function} of {kin} clause",
                f"{_label(sentence, argument)} of {side} clause",
                f"{argument.function} of {kin} clause by {relation}",
            )
            if 0 < other.trigger - clause.trigger <= 2 and argument.function != "subject":  # "bit and scratched it"
                labels += (f"{argument.function} of the very next verb",)
            elif not clause.having("object") and argument.function == "object":
                labels += (f"object of {kin} clause, with none of its own",)
            found[argument.mention] = Standing(argument.mention, labels, 2)
    for head, mention in ((head, mention) for head, mention in sentence.mentions.items() if head not in found):
        side = ("just " if abs(head - clause.trigger) <= 5 else "") + ("before" if head < clause.trigger else "after")
        found[head] = Standing(head, (f"elsewhere {side}", f"elsewhere with {mention.preposition}"), 3)
    for head, role in clause.roles.items():
        if head in found and found[head].distance:
            found[head] = Standing(head, (*found[head].labels, f"only by role {role}"), found[head].distance)
    if not any(frame.linked.links[head].best for head in frame.subjects):
        for head, standing in found.items():
            found[head] = standing._replace(labels=(*standing.labels, f"{standing.labels[0]} with no known subject"))
    return list(found.values())


def _dependants(sentence: Sentence, head: int) -> Iterator[tuple[int, str]]:
    for other in sentence.mentions.values():
        if sentence.mentions[head].possessor == other.head:
            yield other.head, "possessor"
        elif other.same_as == head:
            yield other.head, "apposition"
        elif other.parent == head:
            yield other.head, f"phrase {other.preposition}"
            yield from ((deeper, "inner phrase") for deeper, _ in _dependants(sentence, other.head))


def lacking(frame: Frame) -> list[int]:
    """The mentions of what a clause does without: "without the knife", "instead of the axe", "not using a spoon"."""
    sentence, own = frame.sentence, {frame.clause.trigger, *(a.mention for a in frame.clause.arguments)}
    phrases = (head for head, mention in sentence.mentions.items() if mention.preposition in _LACKING)
    unused = (clause for clause in sentence.clauses if clause.lemma == "use" and clause.unreal == "negated")
    heads = [head for head in phrases if own.intersection(_governors(sentence, head))]
    return heads + [head for clause in unused for head in clause.having("object")]


def _governors(sentence: Sentence, head: int) -> list[int]:
    """In "without the knife or the axe", the axe hangs on the knife."""
    word = sentence.words[head]
    return [word.head, *(_governors(sentence, word.head) if word.relation == "conj" and word.head != head else ())]


def denied(frame: Frame) -> set[int]:
    return {entity for head in lacking(frame) for entity in frame.linked.links[head].best}


def entity_traits(frame: Frame) -> dict[int, Traits]:
    """For the entities that are mentioned in the sentence or still in mind."""
    rows: dict[int, Traits] = {}
    claimed: dict[int, float] = {}
    for standing in standings(frame):
        for entity, chance in frame.linked.links[standing.link].entities.items():
            if standing.distance > 1 and claimed.get(entity, 0) > _SURE:
                continue
            traits = rows.setdefault(entity, {})
            for label in standing.labels:
                traits[label] = max(traits.get(label, 0), chance**0.5)
            if chance > claimed.get(entity, 0):
                claimed[entity] = chance
                traits["log link"] = math.log(chance) / 2
    linked, clause = frame.linked, frame.clause
    spoken = linked.named_in_speech[clause.quotation] if clause.quotation is not None else {}
    speaking = "in speech" if clause.quotation is not None else "in narration"
    for entity in {*linked.in_mind, *spoken, *(linked.after.speakers if linked.after else ())}:
        traits = rows.setdefault(entity, {})
        if claimed.get(entity, 0) < _SURE or not any(label in traits for label in ("subject", "object", "indirect")):
            memory = linked.in_mind.get(entity, {})
            traits |= memory | {f"{trait} {speaking}": 1 for trait in memory if trait.startswith("spoke")}
            traits |= flags(
                entity in spoken and ("called to" if spoken[entity] else "spoken of"),
                linked.after is not None and entity in linked.after.speakers and f"speaks next {speaking}",
            )
    return rows


def source_of(frame: Frame, entity: int, as_agent: bool) -> Standing | None:
    """The mention through which an entity most likely came to fill a slot."""

    best, most = None, 0.0
    for standing in standings(frame):
        if chance := frame.linked.links[standing.link].entities.get(entity):
            weight = chance * (1.0 if (standing.labels[0] == "subject") == as_agent else 0.3) / (1 + standing.distance)
            best, most = (standing, weight) if weight > most else (best, most)
    return best


@dataclass(frozen=True, slots=True)
class Literal:
    """A number or a piece of text that a slot might take."""

    value: Value
    span: Span
    traits: Traits
    word: str = ""  # the noun that a number counts

    def likeness(self, slot_words: list[str]) -> float:
        return max((float(word_vector(self.word) @ word_vector(word)) for word in slot_words), default=0.0)


def number_literals(frame: Frame) -> list[Literal]:
    sentence, clause, found = frame.sentence, frame.clause, []
    for standing in standings(frame):
        mention = sentence.mentions.get(standing.link)
        if mention and (mention.number is not None or (mention.determiner in ("a", "an") and standing.distance == 0)):
            kind = "article" if mention.number is None else f"number at {standing.distance}"
            traits = flags(kind, f"number {standing.labels[0]}", f"{kind} of {lexicon.category(mention.lemma, 'noun')}")
            found.append(Literal(1 if mention.number is None else mention.number, mention.span, traits, mention.lemma))
    for covered, value in numbered_words(sentence.words):
        first, last = sentence.words[covered[0]], sentence.words[covered[-1]]
        span = (first.span[0], last.span[1])
        if not any(f.span[0] < span[1] and span[0] < f.span[1] and "article" not in f.traits for f in found):
            is_own = any(sentence.words[at].head == clause.trigger for at in covered)
            counted = [after.lemma for after in sentence.words[covered.stop : covered.stop + 1]]
            noun = "time" if last.lower in numbers.REPEATS else "".join(counted)
            found.append(Literal(value, span, flags(f"number at {0 if is_own else 3}", "number alone"), noun))
    return found


def text_literals(frame: Frame) -> list[Literal]:
    sentence, clause = frame.sentence, frame.clause
    found = [
        Literal(quotation.said, quotation.parts[0], flags("own speech" if at == clause.quotation else "other speech"))
        for at, quotation in enumerate(sentence.quotations)
    ]
    for standing in standings(frame):
        if (mention := sentence.mentions.get(standing.link)) and not mention.pronoun and standing.distance < 2:
            words = [
                w for w in sentence.words if mention.span[0] <= w.span[0] < mention.span[1] and w.relation != "det"
            ]
            linked = "linked" if frame.linked.links[standing.link].best else "unlinked"
            traits = flags(f"text {standing.labels[0]}", f"text {linked}", mention.proper and "text of a name")
            found.append(Literal(" ".join(word.text for word in words), mention.span, traits, mention.lemma))
    return found
