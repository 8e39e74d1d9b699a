"""What the words around an event's arguments add to it: which place is left, and how surely each thing is meant."""

from collections.abc import Iterator

from fabula.decoding.decoder import Decided
from fabula.decoding.events import Alternative, Doubts
from fabula.domain.model import Value
from fabula.grounding.cast import Cast
from fabula.grounding.frames import Frame
from fabula.grounding.places import is_furnishing
from fabula.grounding.readings import Filled
from fabula.grounding.wordings import INDEFINITE, LEAVING
from fabula.reading.cues import Mention, Sentence
from fabula.world.world import destinations

_RIVALS = 6
_DEFINITE = ("the", "this", "that", "these", "those")


def place_left(frame: Frame, filled: Filled, cast: Cast) -> str | None:
    """The place that an action which leads somewhere is said to lead "out of" or "from"."""
    slots = destinations(cast.domain, filled.act.action)
    if frame.whole_line or not slots:
        return None
    words, trigger = frame.sentence.words, frame.clause.trigger
    for head, mention in frame.sentence.mentions.items():
        above = words[words[head].head]
        hangs_on = above.head if above.word_class in ("ADV", "ADP") else words[head].head  # "away from", "out of"
        marks = {*mention.preposition.split(), above.lower if mention.preposition == "of" else ""}
        leaves = not LEAVING.isdisjoint(marks) and marks <= LEAVING | {"", "of", "away"}
        if leaves and hangs_on == trigger and head in frame.linked.links:
            names = (cast.names[e] for e in frame.linked.links[head].best if not is_furnishing(cast.names[e]))
            if left := next((name for name in names for slot in slots if cast.domain.admits(slot.type, name)), None):
                return left
    return None


def doubts_of(decided: Decided, filled: Filled) -> Doubts:
    frame = decided.options.scored.frame
    sentence = frame.sentence
    others = sorted(decided.posteriors.items(), key=lambda item: -item[1])
    rivals = [
        Alternative(tuple((act.action, dict(act.args)) for act in option.acts), chance)
        for option, chance in others
        if option != decided.option
    ]
    heads = {mention.head for *_, mention in _mentions(sentence, filled)}
    in_part = {value for _, value, mention in _mentions(sentence, filled) if _is_some(sentence, mention, heads)}
    anew = {value for _, value, mention in _mentions(sentence, filled) if _is_another(mention)}
    aside = not frame.whole_line and _is_aside(sentence, frame.clause.trigger)
    named = frozenset(slot for slot, _, mention in _mentions(sentence, filled) if not mention.pronoun)
    return Doubts(tuple(rivals[:_RIVALS]), frozenset(in_part), frozenset(anew | in_part), named, aside)


def _mentions(sentence: Sentence, filled: Filled) -> Iterator[tuple[str, Value, Mention]]:
    by_span = {mention.span: mention for mention in sentence.mentions.values()}
    for slot, value in filled.act.args:
        if (span := filled.mentions.get(slot)) in by_span:
            yield slot, value, by_span[span]


def _is_aside(sentence: Sentence, trigger: int) -> bool:
    """A noun, or a clause that describes one in a sentence that says something else."""
    word = sentence.words[trigger]
    has_main = any(
        each.relation == "cop" or (each.relation, each.word_class) == ("root", "VERB") for each in sentence.words
    )
    return word.word_class == "NOUN" or (has_main and word.relation.startswith(("acl", "amod")))


def _is_another(mention: Mention) -> bool:
    """ "An apple", "the other" or "the red one"."""
    return mention.determiner in INDEFINITE or mention.lemma in ("one", "other") or "other" in mention.words


def _is_some(sentence: Sentence, mention: Mention, arguments: set[int]) -> bool:
    """ "Some bread", "two apples" or "a piece of the cake", but not "her bread" or "Tom"."""
    word = sentence.words[mention.head]
    if mention.preposition == "of" and word.head not in arguments:
        return True
    if word.word_class == "PROPN" or word.text[0].isupper() or mention.pronoun or mention.determiner in INDEFINITE:
        return False
    owned = any(other.head == mention.head and other.relation == "nmod:poss" for other in sentence.words)
    return not owned and mention.determiner not in _DEFINITE
